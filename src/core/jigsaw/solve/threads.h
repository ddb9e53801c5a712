/*
 * Fills a grid by running a worker on each of several POSIX threads.
 *
 * The grid is checked after the join: all four tabs of every cell, and each piece used once. If it
 * is wrong, or two pieces have the same north and west tabs, one thread fills it again (verify.c).
 * So neither the answer nor a message depends on timing, and a wrong grid is never printed.
 */
#ifndef VIVARIUM_JIGSAW_SOLVE_THREADS_H
#define VIVARIUM_JIGSAW_SOLVE_THREADS_H

#include "core/jigsaw/solve/log.h"

/* Both kinds of recorded run start at a barrier. */
typedef enum JigsawRecording {
    JIGSAW_UNRECORDED,
    JIGSAW_TIMED, /* at full speed, with the time of each event */
    JIGSAW_PACED, /* searches sleep a little, so that threads meet even in a small puzzle */
} JigsawRecording;

typedef struct JigsawOptions {
    JigsawMethod method;
    Threads threads;
    JigsawRecording recording;
} JigsawOptions;

/* The threads' result. The grid is a solution if the puzzle is valid, but is not yet checked. */
typedef struct JigsawAttempt {
    const Jigsaw *jigsaw;
    JigsawCell *grid;
    uint32_t *placed; /* by each thread */
    uint32_t started; /* threads */
    bool has_repeats; /* two pieces have the same north and west, so the grid depends on timing */
    JigsawLog log;
    double index_seconds;
    double sweep_seconds;
    Arena arena;
} JigsawAttempt;

/* Fails only when out of memory, or when the log is full. */
bool jigsaw_attempt(JigsawAttempt *attempt, const Jigsaw *jigsaw, JigsawOptions options,
                    Diagnostic *error);
void jigsaw_attempt_free(JigsawAttempt *attempt);

/* Like jigsaw_verify, but the result never depends on what the threads did. */
bool jigsaw_attempt_finish(JigsawAttempt *attempt, Threads threads, Diagnostic *error);

#endif
