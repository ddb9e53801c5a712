/* A second, plain model of the simulated threads. It shares no code with them, and has no pieces.
 */
#ifndef VIVARIUM_TESTS_JIGSAW_PLAIN_MODEL_H
#define VIVARIUM_TESTS_JIGSAW_PLAIN_MODEL_H

#include "support/testing.h"

#include "core/jigsaw/solve/simulation.h"

enum { PLAIN_THREADS = 4, PLAIN_CELLS = 6, PLAIN_SLOTS = 1 << 16 };

typedef enum Line { LOCK, LOCK_AGAIN, LOOK, FIND, PUT, READ, WRITE, UNLOCK, STOPPED } Line;

typedef struct PlainSetup {
    int columns;
    int rows;
    int threads;
    JigsawLocking locking;
} PlainSetup;

typedef struct PlainThread {
    int line;
    int visited;
    int waits;
    int read;
} PlainThread;

/* Only ints, so that two states can be compared as bytes. */
typedef struct Plain {
    PlainThread threads[PLAIN_THREADS];
    int filled[PLAIN_CELLS];
    int holder_plus_one[PLAIN_CELLS];
    int count;
    int writes;
} Plain;

static inline int plain_first_line(PlainSetup setup)
{
    return setup.locking == JIGSAW_NO_LOCKS ? LOOK : LOCK;
}

static inline Plain plain_start(PlainSetup setup)
{
    Plain plain = {0};
    for (int thread = 0; thread < setup.threads; thread++)
        plain.threads[thread].line = plain_first_line(setup);
    return plain;
}

/* Threads 1 and 2 go leftward, and threads 1 and 3 upward. */
static inline int plain_cell(PlainSetup setup, int thread, int visited)
{
    const int x = visited % setup.columns;
    const int y = visited / setup.columns;
    return (thread % 2 ? setup.rows - 1 - y : y) * setup.columns +
           (thread == 1 || thread == 2 ? setup.columns - 1 - x : x);
}

static inline bool plain_locks_two(PlainSetup setup, int visited)
{
    return setup.locking >= JIGSAW_NEIGHBOURS && (visited + 1) % setup.columns > 0;
}

/* For a thread that is at LOCK or LOCK_AGAIN. */
static inline int plain_wanted(PlainSetup setup, const Plain *plain, int thread)
{
    const PlainThread self = plain->threads[thread];
    const int cell = plain_cell(setup, thread, self.visited);
    if (!plain_locks_two(setup, self.visited))
        return cell;
    const int next = plain_cell(setup, thread, self.visited + 1);
    const bool next_is_first = setup.locking == JIGSAW_ORDERED && next < cell;
    return next_is_first == (self.line == LOCK) ? next : cell;
}

static inline void plain_leave_cell(PlainSetup setup, Plain *plain, int thread)
{
    for (int cell = 0; cell < PLAIN_CELLS; cell++)
        if (plain->holder_plus_one[cell] == thread + 1)
            plain->holder_plus_one[cell] = 0;
    plain->threads[thread].visited++;
    plain->threads[thread].line = plain_first_line(setup);
}

static inline bool plain_lock(PlainSetup setup, Plain *plain, int thread)
{
    PlainThread *self = &plain->threads[thread];
    int *holder = &plain->holder_plus_one[plain_wanted(setup, plain, thread)];
    const bool waited = self->waits;
    self->waits = *holder != 0;
    if (self->waits)
        return !waited;
    *holder = thread + 1;
    self->line = self->line == LOCK && plain_locks_two(setup, self->visited) ? LOCK_AGAIN : LOOK;
    return true;
}

/* False, with no change, if the thread has stopped or is blocked. */
static inline bool plain_step(PlainSetup setup, Plain *plain, int thread)
{
    PlainThread *self = &plain->threads[thread];
    const int cells = setup.columns * setup.rows;
    const bool checks = setup.locking == JIGSAW_NO_LOCKS || (self->line == LOCK && !self->waits);
    if (self->line == STOPPED)
        return false;
    if (checks && (plain->count >= cells || self->visited == cells)) {
        *self = (PlainThread){.line = STOPPED};
        return true;
    }
    if (self->line == LOCK || self->line == LOCK_AGAIN)
        return plain_lock(setup, plain, thread);
    int *filled = &plain->filled[plain_cell(setup, thread, self->visited)];
    const int line = self->line++;
    if (line == PUT)
        *filled = 1;
    if (line == PUT && setup.locking != JIGSAW_SPLIT_COUNT) {
        plain->writes = ++plain->count;
        self->line = UNLOCK;
    }
    if (line == WRITE) {
        plain->count = self->read + 1;
        plain->writes++;
    }
    self->read = line == READ ? plain->count : 0;
    if ((line == LOOK && *filled) || line == UNLOCK ||
        (line == PUT && setup.locking == JIGSAW_NO_LOCKS))
        plain_leave_cell(setup, plain, thread);
    return true;
}

/* A deadlock is a thread whose waits, followed for as many threads as there are, never end. */
static inline bool plain_is_bad(PlainSetup setup, const Plain *plain)
{
    int stopped = 0;
    int filled = 0;
    for (int thread = 0; thread < setup.threads; thread++) {
        stopped += plain->threads[thread].line == STOPPED;
        int at = thread;
        for (int i = 0; i < setup.threads && at >= 0; i++)
            at = plain->threads[at].waits
                     ? plain->holder_plus_one[plain_wanted(setup, plain, at)] - 1
                     : -1;
        if (at >= 0)
            return true;
    }
    for (int cell = 0; cell < PLAIN_CELLS; cell++)
        filled += plain->filled[cell];
    return plain->count < plain->writes ||
           (stopped == setup.threads && filled < setup.columns * setup.rows);
}

/* Every state that has been asked about, with its distance. Starts as zeros. */
typedef struct PlainTable {
    Plain states[PLAIN_SLOTS];
    uint32_t distances[PLAIN_SLOTS];
    bool used[PLAIN_SLOTS];
    uint32_t count;
} PlainTable;

/* The fewest steps to a bad state, or NONE. It goes depth first, since no schedule has a loop. */
/* NOLINTNEXTLINE(misc-no-recursion): no deeper than a schedule is long */
static inline uint32_t plain_distance(PlainSetup setup, PlainTable *table, const Plain *plain)
{
    if (plain_is_bad(setup, plain))
        return 0;
    size_t slot = text_hash((Text){(const char *)plain, sizeof *plain}) % PLAIN_SLOTS;
    for (; table->used[slot]; slot = (slot + 1) % PLAIN_SLOTS)
        if (memcmp(&table->states[slot], plain, sizeof *plain) == 0)
            return table->distances[slot];
    REQUIRE(++table->count < PLAIN_SLOTS);
    table->used[slot] = true;
    table->states[slot] = *plain;
    uint32_t best = NONE;
    for (int thread = 0; thread < setup.threads; thread++) {
        Plain next = *plain;
        const uint32_t rest =
            plain_step(setup, &next, thread) ? plain_distance(setup, table, &next) : NONE;
        best = rest != NONE ? MIN(best, rest + 1) : best;
    }
    return table->distances[slot] = best;
}

#endif
