/* Notices that a file has changed on disk, by looking now and then. */
#ifndef VIVARIUM_BASE_FILE_WATCH_H
#define VIVARIUM_BASE_FILE_WATCH_H

#include "core/base/common.h"

#define FILE_WATCH_SECONDS 0.4

/* Starts as {0}, which watches nothing. Each stamp is a hash of a file's size, time and number. */
typedef struct FileWatch {
    uint64_t read; /* as it was when it was last read */
    uint64_t seen; /* at the latest look */
    double waited;
} FileWatch;

/* Call just before reading the file. Only a plain file is watched. */
void file_watch_start(FileWatch *watch, const char *path);

static inline bool file_watch_is_on(const FileWatch *watch)
{
    return watch->read != 0;
}

/* True once the file has changed and then held still, so that it is not read half written. */
bool file_watch_update(FileWatch *watch, const char *path, double elapsed);

#endif
