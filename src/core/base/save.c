#include "core/base/save.h"

#include "core/base/buffer.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static bool write_all(int file, Text content)
{
    while (content.length > 0) {
        const ssize_t written = write(file, content.data, content.length);
        if (written < 0 && errno != EINTR)
            return false;
        content = text_from(content, written > 0 ? (size_t)written : 0);
    }
    return true;
}

/* Closes a file, and returns the errno of the first thing that failed, or 0. */
static int close_file(int file, bool written)
{
    const int cause = written ? 0 : errno;
    return close(file) != 0 && written ? errno : cause;
}

static int write_in_place(const char *path, Text content)
{
    const int file = open(path, O_WRONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return errno;
    /* O_NONBLOCK was only for open, which would wait for ever on a pipe that nobody reads. */
    return close_file(file, fcntl(file, F_SETFL, 0) == 0 && write_all(file, content));
}

/* `old` is NULL for a new file. */
static int write_via_temp(const char *path, const char *temp, const struct stat *old, Text content)
{
    if (old && access(path, W_OK) != 0)
        return errno;
    const int file = open(temp, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0)
        return errno;
    if (old)
        fchmod(file, old->st_mode & 0777); /* some file systems have no modes, which is no loss */
    int cause = close_file(file, write_all(file, content) && fsync(file) == 0);
    if (cause == 0 && rename(temp, path) != 0)
        cause = errno;
    if (cause != 0)
        unlink(temp);
    return cause;
}

static int replace_file(const char *path, const struct stat *old, Text content)
{
    char *target = old ? realpath(path, NULL) : NULL;
    path = target ? target : path;
    const char *slash = strrchr(path, '/');
    Buffer temp = {0};
    buffer_add(&temp, (Text){path, slash ? (size_t)(slash + 1 - path) : 0});
    buffer_add_format(&temp, ".vivarium-%ld.part%c", (long)getpid(), '\0');
    const int cause = temp.failed ? ENOMEM : write_via_temp(path, temp.data, old, content);
    buffer_free(&temp);
    free(target);
    return cause;
}

bool save_file(const char *path, Text content, Diagnostic *error)
{
    struct stat status;
    const bool exists = stat(path, &status) == 0;
    const int cause = exists && !S_ISREG(status.st_mode)
                          ? write_in_place(path, content)
                          : replace_file(path, exists ? &status : NULL, content);
    return cause == 0 || FAIL(error, NOWHERE, "cannot be written: %s", strerror(cause));
}
