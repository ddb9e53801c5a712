/*
 * What a student's threads did, as events of a log: "jig.c:20: @wait 3 7". The runner writes them.
 * Threads are numbered as they start, and the main thread is 0. Locks are numbered from 1, as they
 * are first used. If the program has no line numbers, the function's name ends the line.
 */
#ifndef VIVARIUM_ENGINE_THREAD_LOG_H
#define VIVARIUM_ENGINE_THREAD_LOG_H

#include "core/engine/log.h"

/* An event with a number as high as these counts as torn. */
enum { THREAD_LOG_MAX_THREADS = 1024, THREAD_LOG_MAX_LOCKS = 1 << 15 };

typedef enum ThreadWord {
    THREAD_WORD_CREATE, /* THREAD OTHER */
    THREAD_WORD_JOIN,   /* THREAD OTHER: it waits for the other to end */
    THREAD_WORD_WAIT,   /* THREAD LOCK: it finds the lock taken, and waits */
    THREAD_WORD_LOCK,   /* THREAD LOCK */
    THREAD_WORD_UNLOCK, /* THREAD LOCK */
    THREAD_WORD_AWAIT,  /* THREAD KIND: it waits for something that has no holder; see Awaited */
    THREAD_WORD_RESUME, /* THREAD: its wait is over, and it has taken no lock */
    THREAD_WORD_DETACH, /* THREAD OTHER: no thread needs to join the other */
    THREAD_WORD_EXIT,   /* THREAD: it ends */
    THREAD_WORD_QUIT,   /* THREAD: it ends the whole program */
    THREAD_WORD_PRINT,  /* [THREAD]: see ThreadState.printer */
    THREAD_WORD_CUT,    /* the program went on, but its threads were no longer recorded */
    THREAD_WORD_COUNT,
} ThreadWord;

/* The KIND of @await. */
typedef enum Awaited {
    AWAITED_SEMAPHORE, /* one that counts or signals; one that is used as a lock is a lock */
    AWAITED_CONDITION,
    AWAITED_BARRIER,
    AWAITED_RWLOCK,
    AWAITED_COUNT,
} Awaited;

bool thread_log_has_thread(Text arguments);
bool thread_log_has_two_threads(Text arguments);
bool thread_log_has_lock(Text arguments);
bool thread_log_has_awaited(Text arguments);
bool thread_log_has_thread_or_nothing(Text arguments);

/* Rows for a puzzle's LogRules.words, in the order of ThreadWord. */
/* clang-format off */
#define THREAD_LOG_WORDS                                                                           \
    {"create", "THREAD OTHER", NULL, thread_log_has_two_threads},                                  \
    {"join", "THREAD OTHER", NULL, thread_log_has_two_threads},                                    \
    {"wait", "THREAD LOCK", NULL, thread_log_has_lock},                                            \
    {"lock", "THREAD LOCK", NULL, thread_log_has_lock},                                            \
    {"unlock", "THREAD LOCK", NULL, thread_log_has_lock},                                          \
    {"await", "THREAD KIND", NULL, thread_log_has_awaited},                                        \
    {"resume", "THREAD", NULL, thread_log_has_thread},                                             \
    {"detach", "THREAD OTHER", NULL, thread_log_has_two_threads},                                  \
    {"exit", "THREAD", NULL, thread_log_has_thread},                                               \
    {"quit", "THREAD", NULL, thread_log_has_thread},                                               \
    {"print", "[THREAD]", NULL, thread_log_has_thread_or_nothing},                                 \
    {"cut", "", NULL, thread_log_has_thread_or_nothing}
/* clang-format on */

/* Where the program made a call. The text is a user's, and is borrowed from the log. */
typedef struct CallPlace {
    Text text; /* "jig.c:20", a function's name, or empty */
    bool is_function;
} CallPlace;

typedef struct ThreadEvent {
    ThreadWord word;
    uint32_t thread; /* NONE if the line has none */
    uint32_t object; /* the other thread, the lock or the Awaited; otherwise 0 */
    uint32_t line;   /* of the log */
    CallPlace place;
} ThreadEvent;

/* False if the line is no event of a thread. */
bool thread_event_read(const LogLine *line, ThreadEvent *event);
void thread_event_write(const ThreadEvent *event, Buffer *out);

typedef enum ThreadStatus {
    THREAD_NOT_STARTED,
    THREAD_RUNNING,
    THREAD_WAITS_FOR_LOCK,
    THREAD_WAITS_FOR_THREAD,
    THREAD_WAITS_FOR_SIGNAL, /* by @await */
    THREAD_ENDED,
} ThreadStatus;

typedef struct LoggedThread {
    ThreadStatus status;
    uint32_t object; /* what it waits for: as ThreadEvent.object */
    uint32_t since;  /* the line that gave it its status */
    uint32_t held;   /* how many locks it holds */
    CallPlace place; /* of its latest event */
    CallPlace created_at;
    bool is_detached;
} LoggedThread;

typedef struct LoggedLock {
    uint32_t since;  /* the line at which it was taken; 0 if it is free */
    uint32_t holder; /* if it is taken. That thread may have ended */
    CallPlace place; /* where it was taken */
} LoggedLock;

/* One more than the highest numbers in a log. With no events of threads, both are 0. */
typedef struct ThreadCounts {
    uint32_t threads;
    uint32_t locks;
} ThreadCounts;

/* What the events so far have done. It starts as zeros, and is copied as bytes. */
typedef struct ThreadState {
    ThreadCounts counts; /* zeros until the first event */
    uint32_t quit_line;  /* of @quit, or 0 */
    uint32_t quitter;
    bool is_cut; /* by @cut. The rest is as it was then, and says nothing about the end */

    /*
     * Whether it is certain which thread printed the program's own lines that come next. "@print
     * THREAD" makes it so, and "@print" alone ends that. In between, each event names the printer.
     */
    bool knows_printer;
    uint32_t printer;

    LoggedThread threads[]; /* the locks follow them */
} ThreadState;

void thread_counts_add(ThreadCounts *counts, const ThreadEvent *event);
size_t thread_state_size(ThreadCounts counts);

/* `counts` are those of the whole log. Events may come in any order. */
void thread_state_play(ThreadState *state, ThreadCounts counts, const ThreadEvent *event);

/* These take any number. What the log does not have is not started, or free. */
LoggedThread thread_state_thread(const ThreadState *state, uint32_t thread);
LoggedLock thread_state_lock(const ThreadState *state, uint32_t lock);

static inline bool thread_is_waiting(ThreadStatus status)
{
    return status > THREAD_RUNNING && status < THREAD_ENDED;
}

/* The thread that holds the lock that this one waits for, or that it joins; or NONE. */
uint32_t thread_state_blocker(const ThreadState *state, uint32_t thread);

/* Whether following the blockers leads back to the thread. */
bool thread_state_in_circle(const ThreadState *state, uint32_t thread);

/* Whether some thread waits, and none runs. At the end of a log, that is a deadlock. */
bool thread_state_all_wait(const ThreadState *state);

/* The rest is in thread_log_text.c. */

/* "thread 3", "the main thread" */
Phrase thread_log_name(uint32_t thread);

/* A sentence, with its capital and full stop. `state` is as the event has left it. */
Phrase thread_event_describe(const ThreadState *state, const ThreadEvent *event);

/*
 * For a thread that waits at the end of a log: "thread 3 waits at jig.c:20 for a lock that thread 1
 * took at jig.c:20 and never gave back".
 */
Phrase thread_state_describe_wait(const ThreadState *state, uint32_t thread);

typedef enum ThreadFindingKind {
    THREAD_FINDING_NONE,
    THREAD_FINDING_CIRCLE,     /* threads wait for each other, or one for itself */
    THREAD_FINDING_LOCK_KEPT,  /* the holder has ended, or waits for what never comes */
    THREAD_FINDING_NO_SIGNAL,  /* all threads wait, and none of them for a lock */
    THREAD_FINDING_NOT_JOINED, /* a thread was still running when the program ended */
} ThreadFindingKind;

typedef struct ThreadFinding {
    ThreadFindingKind kind;
    uint32_t thread; /* that waits, or still runs */
    uint32_t line;   /* at which that began, or of @quit */
    Phrase sentence; /* no capital, no full stop */
} ThreadFinding;

/* What is wrong with the state at the end of a log. A wait that could still end is no finding. */
ThreadFinding thread_state_finding(const ThreadState *state);

#endif
