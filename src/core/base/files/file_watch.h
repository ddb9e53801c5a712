/* Notices that a file has changed on disk, by polling it. */
#ifndef VIVARIUM_BASE_FILES_FILE_WATCH_H
#define VIVARIUM_BASE_FILES_FILE_WATCH_H

#include "core/base/common.h"

#define FILE_WATCH_SECONDS 0.4

/* Starts as {0}, which watches nothing. A stamp is a hash of a file's size, time and inode. */
typedef struct FileWatch {
    uint64_t read; /* the stamp when the file was last read */
    uint64_t seen; /* the stamp at the latest poll */
    double waited;
} FileWatch;

/* Call just before reading the file. Only a regular file is watched. */
void file_watch_start(FileWatch *watch, const char *path);

/* The same for a file that may not exist yet. */
void file_watch_expect(FileWatch *watch, const char *path);

static inline bool file_watch_is_on(const FileWatch *watch)
{
    return watch->read != 0;
}

/* True once the file has changed and then stayed the same, so that it is not read half written. */
bool file_watch_update(FileWatch *watch, const char *path, double elapsed);

#endif
