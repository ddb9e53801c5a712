/* Joins a program's threads and its own lines into one log, by the marks on its stderr. */
#include "runner/thread_history.h"

enum { UNKNOWN_PRINTER = THREAD_LOG_MAX_THREADS };

typedef struct Merge {
    const ThreadHistory *history;
    Buffer *log;
    uint32_t written; /* events */
    uint32_t printer; /* as ThreadState will have it, or UNKNOWN_PRINTER */
    bool has_stopped; /* the latest event is the last, so no line is credited to a thread */

    /* What each thread has printed of a line, so that another thread cannot tear it. */
    Buffer pending[THREAD_LOG_MAX_THREADS + 1];
} Merge;

static void write_events(Merge *merge, uint32_t records)
{
    const ThreadHistory *history = merge->history;
    for (; merge->written < history->count && history->events[merge->written].record < records;
         merge->written++) {
        const ThreadEvent *event = &history->events[merge->written].event;
        thread_event_write(event, merge->log);
        merge->has_stopped = event->word == THREAD_WORD_CUT || event->word == THREAD_WORD_QUIT;
        if (merge->printer != UNKNOWN_PRINTER)
            merge->printer = MIN(event->thread, UNKNOWN_PRINTER);
    }
}

static void write_line(Merge *merge, uint32_t thread)
{
    const uint32_t printer = merge->has_stopped ? UNKNOWN_PRINTER : thread;
    if (printer != merge->printer)
        thread_event_write(&(ThreadEvent){THREAD_WORD_PRINT,
                                          .thread = printer == UNKNOWN_PRINTER ? NONE : printer},
                           merge->log);
    merge->printer = printer;
    buffer_add(merge->log, buffer_text(&merge->pending[thread]));
    merge->log->failed |= merge->pending[thread].failed;
    merge->pending[thread].length = 0;
}

static void add_text(Merge *merge, uint32_t thread, Text text)
{
    for (size_t end; (end = text_find(text, '\n', 0)) < text.length;
         text = text_from(text, end + 1)) {
        buffer_add(&merge->pending[thread], text_before(text, end + 1));
        write_line(merge, thread);
    }
    buffer_add(&merge->pending[thread], text);
}

/* A line that was never finished is left out: half of a number would be another number. */
void thread_history_write_log(const ThreadHistory *history, Text errors, Buffer *log)
{
    Merge merge = {history, log, .printer = UNKNOWN_PRINTER};
    for (StderrMark mark;;) {
        const size_t start = text_search(errors, TEXT(STDERR_MARK_START));
        add_text(&merge, UNKNOWN_PRINTER, text_before(errors, start));
        if (errors.length - start < sizeof mark)
            break;
        memcpy(&mark, errors.data + start, sizeof mark);
        errors = text_from(errors, start + sizeof mark);
        const Text text = text_before(errors, MIN(mark.length, errors.length));
        errors = text_from(errors, text.length);
        write_events(&merge, mark.records);
        add_text(&merge, MIN(mark.thread, UNKNOWN_PRINTER), text);
    }
    write_events(&merge, NONE);
    for (size_t i = 0; i < COUNT_OF(merge.pending); i++)
        buffer_free(&merge.pending[i]);
}
