#include "core/base/files/file_watch.h"

#include "core/base/random.h"

#include <string.h>
#include <sys/stat.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

static uint64_t file_stamp(const char *path)
{
    struct stat status;
    if (strcmp(path, "-") == 0 || stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return 0;
    const int64_t parts[] = {status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec};
    uint64_t hash = status.st_ino;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        hash = random_mix(hash) + (uint64_t)parts[i];
    return random_mix(hash) | 1;
}

void file_watch_start(FileWatch *watch, const char *path)
{
    const uint64_t now = file_stamp(path);
    *watch = (FileWatch){now, now, 0};
}

void file_watch_expect(FileWatch *watch, const char *path)
{
    enum { NO_FILE = 2 }; /* every real stamp is odd */
    file_watch_start(watch, path);
    watch->read = watch->read != 0 ? watch->read : NO_FILE;
}

bool file_watch_update(FileWatch *watch, const char *path, double elapsed)
{
    watch->waited += elapsed;
    if (!file_watch_is_on(watch) || watch->waited < FILE_WATCH_SECONDS)
        return false;
    const uint64_t before = watch->seen;
    *watch = (FileWatch){watch->read, file_stamp(path), 0};
    return watch->seen != 0 && watch->seen != watch->read && watch->seen == before;
}
