/* Fills a grid by running a worker on each of several POSIX threads. */
#ifndef VIVARIUM_JIGSAW_THREADS_H
#define VIVARIUM_JIGSAW_THREADS_H

#include "core/jigsaw/log.h"
#include "core/jigsaw/worker.h"

/* Both kinds of recorded run start at a barrier. */
typedef enum JigsawRecording {
    JIGSAW_UNRECORDED,
    JIGSAW_TIMED, /* at full speed, with the time of each event */
    JIGSAW_PACED, /* searches are drawn out, so that threads meet even in a small puzzle */
} JigsawRecording;

typedef struct JigsawOptions {
    JigsawMethod method;
    Threads threads;
    JigsawRecording recording;
} JigsawOptions;

/* What the threads left behind: a solution if the puzzle is sound, but not yet checked. */
typedef struct JigsawAttempt {
    JigsawCell *grid;
    uint32_t *placed; /* by each thread */
    uint32_t started; /* threads */
    JigsawLog log;
    double index_seconds;
    double sweep_seconds;
    Arena arena;
} JigsawAttempt;

/* Fails only for want of memory, or of room in the log. */
bool jigsaw_attempt(JigsawAttempt *attempt, const Jigsaw *jigsaw, JigsawOptions options,
                    Diagnostic *error);
void jigsaw_attempt_free(JigsawAttempt *attempt);

#endif
