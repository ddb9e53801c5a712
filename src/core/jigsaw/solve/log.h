/*
 * The events of a run on real threads. Each thread writes a log of its own and numbers every entry
 * from one atomic counter; after the join, the logs are merged by those numbers.
 */
#ifndef VIVARIUM_JIGSAW_SOLVE_LOG_H
#define VIVARIUM_JIGSAW_SOLVE_LOG_H

#include "core/jigsaw/solve/worker.h"

enum { JIGSAW_MAX_EVENTS = 32000000 };

typedef struct JigsawLog {
    JigsawEvent *events;
    double *seconds; /* of each event, from the start; NULL unless the run was timed */
    uint32_t count;
} JigsawLog;

/* What the thread logs of one run share. */
typedef struct JigsawRecorder {
    _Atomic uint32_t next_sequence;
    bool timed;
    double start;
    uint32_t longest_skip; /* most skips that one event may stand for; 1 if skips release locks */
} JigsawRecorder;

/* Starts as {0}. */
typedef struct JigsawThreadLog {
    Buffer entries;
    JigsawEvent skips; /* the skips not yet written */
} JigsawThreadLog;

/* A thread's last event is never a skip, so nothing is left unwritten. */
void jigsaw_log_add(JigsawThreadLog *thread_log, JigsawRecorder *recorder, JigsawEvent event);

/* Frees the thread logs, whether it succeeds or not. */
bool jigsaw_log_merge(JigsawLog *log, Arena *arena, const JigsawRecorder *recorder,
                      JigsawThreadLog *logs, uint32_t count, Diagnostic *error);

/* Every trace starts with these bytes. */
#define JIGSAW_TRACE_START "{\"displayTimeUnit\":\"ns\",\"traceEvents\":["

/* trace.c: writes a timed run as Chrome trace JSON, which Perfetto draws as a track per thread. */
void jigsaw_trace(const Jigsaw *jigsaw, const JigsawLog *log, Buffer *output);

#endif
