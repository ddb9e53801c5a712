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

/* What the program has printed up to a mark, and the text that this mark announces. */
typedef struct Piece {
    Text unmarked;
    StderrMark mark; /* zeros at the end of stderr */
    Text marked;
} Piece;

static Piece take_piece(Text *rest)
{
    const size_t start = text_search(*rest, TEXT(STDERR_MARK_START));
    Piece piece = {.unmarked = text_before(*rest, start)};
    if (rest->length - start >= sizeof piece.mark)
        memcpy(&piece.mark, rest->data + start, sizeof piece.mark);
    *rest = text_from(*rest, MIN(start + sizeof piece.mark, rest->length));
    piece.marked = text_before(*rest, MIN(piece.mark.length, rest->length));
    *rest = text_from(*rest, piece.marked.length);
    return piece;
}

void thread_stderr_remove_marks(Text errors, Buffer *plain)
{
    while (errors.length > 0) {
        const Piece piece = take_piece(&errors);
        buffer_add(plain, piece.unmarked);
        buffer_add(plain, piece.marked);
    }
}

/* A line that was never finished is left out: half of a number would be another number. */
void thread_history_write_log(const ThreadHistory *history, Text errors, Buffer *log)
{
    Merge merge = {history, log, .printer = UNKNOWN_PRINTER};
    while (errors.length > 0) {
        const Piece piece = take_piece(&errors);
        add_text(&merge, UNKNOWN_PRINTER, piece.unmarked);
        write_events(&merge, piece.mark.records);
        add_text(&merge, MIN(piece.mark.thread, UNKNOWN_PRINTER), piece.marked);
    }
    write_events(&merge, NONE);
    for (size_t i = 0; i < COUNT_OF(merge.pending); i++)
        buffer_free(&merge.pending[i]);
}
