/* Notices that a file has changed on disk, by looking now and then. */
#ifndef VIVARIUM_UI_PLAY_WATCH_H
#define VIVARIUM_UI_PLAY_WATCH_H

#include "core/base/common.h"

#define WATCH_SECONDS 0.4

/* Starts as {0}, which watches nothing. Each stamp is a hash of a file's size, time and number. */
typedef struct Watch {
    uint64_t read; /* as it was when it was last read */
    uint64_t seen; /* at the latest look */
    double waited;
} Watch;

/* Call just before reading the file. Only a plain file is watched. */
void watch_start(Watch *watch, const char *path);

static inline bool watch_is_on(const Watch *watch)
{
    return watch->read != 0;
}

/* True once the file has changed and then held still, so that it is not read half written. */
bool watch_update(Watch *watch, const char *path, double elapsed);

#endif
