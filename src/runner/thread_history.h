/* Turns the preloaded library's records into the events of core/engine/thread_log.h. */
#ifndef VIVARIUM_RUNNER_THREAD_HISTORY_H
#define VIVARIUM_RUNNER_THREAD_HISTORY_H

#include "core/engine/thread_log.h"
#include "runner/runner.h"

typedef struct RecordedEvent {
    ThreadEvent event;
    uint32_t record; /* the index of the one that it comes from */
    uint32_t caller; /* as Record.caller */
} RecordedEvent;

/* Starts as {0}. */
typedef struct ThreadHistory {
    RecordedEvent *events;
    uint32_t count;
    uint32_t capacity;
    ThreadState *end; /* NULL if there are no events */
    Buffer places;    /* the events' places lie in this */
} ThreadHistory;

/* The events have no places yet. With too little memory, there are no events. */
void thread_history_read(ThreadHistory *history, const ThreadRecords *records);
void thread_history_free(ThreadHistory *history);

/* Gives the events their places, if addr2line is there. */
void thread_history_find_places(ThreadHistory *history, const Runner *runner, const char *program);

/* The rest is in thread_stderr.c. */

void thread_stderr_remove_marks(Text errors, Buffer *plain);

/* Writes the events and the lines of a marked stderr, in their true order. */
void thread_history_write_log(const ThreadHistory *history, Text errors, Buffer *log);

#endif
