/* The program can write to the records' file, so it is never mapped here, and never trusted. */
#include "runner/thread_watch.h"

#include "core/base/files/input.h"
#include "runner/stack/hang.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

static Path records_path(const char *folder)
{
    return path_format("%s/threads", folder);
}

/* LD_PRELOAD cannot hold a path with a space or a colon, so it names a link to the library. */
static Path link_path(const char *folder)
{
    return path_format("%s/" THREAD_LIBRARY_NAME, folder);
}

Path thread_library_find(void)
{
    static const char *const names[] = {THREAD_LIBRARY_NAME,
                                        "../lib/vivarium/" THREAD_LIBRARY_NAME};
    const Path self = path_absolute("/proc/self/exe");
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const Path path = path_beside(self.text, names[i]);
        if (access(path.text, R_OK) == 0)
            return path_absolute(path.text);
    }
    return (Path){""};
}

/* With no room on the disk, a write to the mapped file would kill the program. */
static bool reserve_room(int file)
{
#ifdef __linux__
    return posix_fallocate(file, 0, sizeof(RecordsFile)) == 0;
#else
    (void)file;
    return false;
#endif
}

int thread_watch_begin(const char *library, const char *folder, ThreadWatch watch,
                       Buffer *variables)
{
    if (!watch.is_on || !library[0] || strpbrk(folder, " :"))
        return -1;
    unlink(records_path(folder).text);
    unlink(link_path(folder).text);
    const RecordsHeader header = {RECORDS_VERSION, watch.seed, .marks_stderr = watch.marks_stderr};
    const int file =
        open(records_path(folder).text, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file < 0)
        return -1;
    if (!reserve_room(file) || write(file, &header, sizeof header) != sizeof header ||
        symlink(library, link_path(folder).text) != 0) {
        close(file);
        return -1;
    }
    const char *others = getenv("LD_PRELOAD");
    buffer_add_format(variables, "LD_PRELOAD=%s%s%s%c", link_path(folder).text, others ? ":" : "",
                      others ? others : "", '\0');
    buffer_add_format(variables, RECORDS_VARIABLE "=%s%c", records_path(folder).text, '\0');
    return file;
}

static bool read_header(int file, RecordsHeader *header)
{
    return pread(file, header, sizeof *header, 0) == sizeof *header;
}

/* The loader names a library that it cannot load, such as one for another processor. */
static bool complains_of_library(Text errors)
{
    return text_contains(errors, THREAD_LIBRARY_NAME) ||
           text_contains(errors, "ASan runtime does not come first");
}

void thread_watch_end(int file, Text errors, ThreadRecords *records)
{
    RecordsHeader header;
    if (read_header(file, &header)) {
        const size_t size = MIN(header.count, RECORDS_CAPACITY) * sizeof(Record);
        char *bytes = size > 0 ? buffer_reserve(&records->bytes, size) : NULL;
        if (bytes && pread(file, bytes, size, offsetof(RecordsFile, records)) == (ssize_t)size)
            records->bytes.length = size;
        records->program = path_format("%.*s", RECORDS_PATH_BYTES - 1, header.program);
        records->has_threads = header.threads_created > 0;
        records->has_locks = header.has_locks;
        records->is_cut = header.count > RECORDS_CAPACITY || header.has_forked;
        records->is_refused = header.refused || (!header.process && complains_of_library(errors));
    }
    close(file);
}

DeadlockWatch deadlock_watch_open(const char *folder)
{
    return (DeadlockWatch){
        .file = open(records_path(folder).text, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC)};
}

/* A number that changes whenever a thread stops waiting; or 0 unless all of them wait. */
static uint64_t progress_if_all_wait(int file, pid_t *process)
{
    RecordsHeader header;
    if (!read_header(file, &header) || header.has_forked || header.blocked == 0 ||
        header.blocked + header.threads_ended != header.threads_created + 1)
        return 0;
    *process = header.process;
    return (uint64_t)header.blocked << 32 | header.wakes;
}

/* The handler of a timer, or of a signal from another process, may post a semaphore. */
static bool may_be_woken_by_signal(pid_t process)
{
    static const int wakers[] = {SIGALRM, SIGVTALRM, SIGPROF, SIGUSR1, SIGUSR2, SIGCHLD};
    static const char key[] = "\nSigCgt:";
    enum { FIRST_REAL_TIME_SIGNAL = 34 };
    Buffer status = {0};
    input_read_path(phrase("/proc/%d/status", (int)process).text, &status, IGNORED_ERROR);
    buffer_add_char(&status, '\0');
    const char *line = status.failed ? NULL : strstr(status.data, key);
    const uint64_t caught = line ? strtoull(line + strlen(key), NULL, 16) : UINT64_MAX;
    buffer_free(&status);
    bool may = caught >> (FIRST_REAL_TIME_SIGNAL - 1) != 0;
    for (size_t i = 0; i < COUNT_OF(wakers); i++)
        may |= caught >> (wakers[i] - 1) & 1;
    return may;
}

/* The kernel is asked too, since a thread that has been woken may not have had a core yet. */
bool deadlock_watch_is_certain(DeadlockWatch *watch)
{
    pid_t process = 0;
    const uint64_t before = watch->progress;
    watch->progress = progress_if_all_wait(watch->file, &process);
    return before != 0 && watch->progress == before && !may_be_woken_by_signal(process) &&
           hang_find(process) == HANG_DEADLOCK &&
           progress_if_all_wait(watch->file, &process) == before;
}
