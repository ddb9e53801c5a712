/*
 * There are two ways to drive a worker. An unrecorded `index` is lock-free, on atomics alone.
 *
 * Every other run takes its steps, except searches, inside the monitor of the cell. That gives a
 * thread a place to sleep until the cell's lock is free. It also makes a step and its sequence
 * number one action, so the log never shows a thread skipping a cell before another has filled it.
 */
#include "core/jigsaw/solve/threads.h"

#include "core/base/clock.h"
#include "core/jigsaw/solve/lookahead.h"

#include <stdlib.h>

enum {
    MONITORS = 61, /* a prime, so that the cells of a column do not all share one */
    /* Counting each piece at once would have the cores fight over the count's cache line. */
    COUNTING_BATCH = 1024,
    /* Up to this many visits (cells times threads), each skip is an event of its own. */
    SINGLE_SKIPS = 1 << 16,
    /* Pacing adds at most this many pauses, which last about PACED_NANOSECONDS in all. */
    MAX_PAUSES = 2048,
    PACED_NANOSECONDS = 200 * 1000 * 1000,
    LONGEST_PAUSE_NANOSECONDS = 1000 * 1000,
};

typedef struct Monitor {
    pthread_mutex_t mutex;
    pthread_cond_t unlocked;
} Monitor;

typedef struct Shared {
    JigsawBoard board;
    JigsawRecording recording;
    uint32_t *placed;
    JigsawThreadLog *logs;
    Monitor monitors[MONITORS];
    JigsawRecorder recorder;
} Shared;

static void run_lock_free(void *context, uint32_t thread)
{
    Shared *shared = context;
    JigsawBoard *board = &shared->board;
    JigsawWorker worker = jigsaw_worker_start(board, thread);
    /* A later thread follows an earlier one's path, and would only repeat its look-ups. */
    JigsawLookahead lookahead = {0};
    const JigsawVisitOrder whole = worker.order;
    const bool guessing = thread < JIGSAW_DIRECTIONS && jigsaw_lookahead_create(&lookahead, &whole);
    uint32_t placed = 0;
    uint32_t counted = 0;
    while (!jigsaw_state_is_final(worker.state)) {
        if (guessing && worker.state == JIGSAW_SEARCHING)
            worker.piece = jigsaw_lookahead_guess(&lookahead, board, &worker);
        const JigsawEventKind kind = jigsaw_worker_act(&worker, board);
        placed += kind == JIGSAW_PLACED;
        if (placed - counted >= (kind == JIGSAW_SKIPPED ? 1 : COUNTING_BATCH)) {
            board->placed += placed - counted;
            counted = placed;
        }
    }
    board->placed += placed - counted;
    shared->placed[thread] = placed;
    free(lookahead.guesses);
}

/* Pauses differ in length, or the threads would move in lockstep. */
static void pace(uint32_t cell_count, Random *random)
{
    if (random_below(random, cell_count) >= MAX_PAUSES)
        return;
    const uint32_t even = PACED_NANOSECONDS / MIN(cell_count, (uint32_t)MAX_PAUSES);
    const uint32_t mean = MIN(even, (uint32_t)LONGEST_PAUSE_NANOSECONDS);
    nanosleep(&(struct timespec){.tv_nsec = (long)(mean / 2 + random_below(random, mean))}, NULL);
}

static JigsawEventKind step_and_record(Shared *shared, JigsawWorker *worker, JigsawThreadLog *log)
{
    const JigsawEvent event = jigsaw_worker_step(worker, &shared->board);
    if (shared->recording != JIGSAW_UNRECORDED && event.kind != JIGSAW_STILL_BLOCKED)
        jigsaw_log_add(log, &shared->recorder, event);
    return event.kind;
}

static JigsawEventKind step_in_monitor(Shared *shared, JigsawWorker *worker, JigsawThreadLog *log)
{
    Monitor *monitor = &shared->monitors[worker->order.cell % MONITORS];
    pthread_mutex_lock(&monitor->mutex);
    JigsawEventKind kind = step_and_record(shared, worker, log);
    while (worker->state == JIGSAW_WAITING) {
        pthread_cond_wait(&monitor->unlocked, &monitor->mutex);
        kind = step_and_record(shared, worker, log);
    }
    pthread_mutex_unlock(&monitor->mutex);
    if (worker->state == JIGSAW_LOCKING || kind == JIGSAW_UNLOCKED)
        pthread_cond_broadcast(&monitor->unlocked);
    return kind;
}

static void run_monitored(void *context, uint32_t thread)
{
    Shared *shared = context;
    JigsawWorker worker = jigsaw_worker_start(&shared->board, thread);
    JigsawThreadLog log = {0};
    Random random = {random_mix(thread)};
    uint32_t placed = 0;
    while (!jigsaw_state_is_final(worker.state)) {
        if (worker.state == JIGSAW_SEARCHING) {
            if (shared->recording == JIGSAW_PACED)
                pace(shared->board.jigsaw->count, &random);
            step_and_record(shared, &worker, &log);
        } else if (step_in_monitor(shared, &worker, &log) == JIGSAW_PLACED) {
            /* Counted once logged, so that no thread stops for a piece not yet in the log. */
            shared->board.placed++;
            placed++;
        }
    }
    shared->placed[thread] = placed;
    shared->logs[thread] = log;
}

static uint32_t run_with_monitors(Shared *shared, Threads threads)
{
    for (size_t i = 0; i < MONITORS; i++)
        shared->monitors[i] = (Monitor){PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER};
    const bool barrier = shared->recording != JIGSAW_UNRECORDED;
    const uint32_t started = parallel_run(threads, barrier, run_monitored, shared);
    for (size_t i = 0; i < MONITORS; i++) {
        pthread_mutex_destroy(&shared->monitors[i].mutex);
        pthread_cond_destroy(&shared->monitors[i].unlocked);
    }
    return started;
}

/* Simulated threads take steps in an order that the seed picks. */
static uint32_t run_in_turns(Shared *shared, uint32_t count, uint64_t seed)
{
    JigsawWorker workers[MAX_THREADS];
    Random random = {seed};
    for (uint32_t thread = 0; thread < count; thread++)
        workers[thread] = jigsaw_worker_start(&shared->board, thread);
    for (uint32_t working = count; working > 0;) {
        JigsawWorker *worker = &workers[random_below(&random, working)];
        if (jigsaw_state_is_final(worker->state)) {
            *worker = workers[--working];
        } else if (step_and_record(shared, worker, &shared->logs[worker->number]) ==
                   JIGSAW_PLACED) {
            shared->board.placed++;
            shared->placed[worker->number]++;
        }
    }
    return count;
}

static bool fill_grid(JigsawAttempt *attempt, const JigsawIndex *index, JigsawOptions options,
                      Diagnostic *error)
{
    const Jigsaw *jigsaw = attempt->jigsaw;
    const uint32_t threads = options.threads.count;
    const bool locking = options.method == JIGSAW_SCAN;
    const uint32_t skips = (uint32_t)((uint64_t)jigsaw->count * threads / SINGLE_SKIPS);
    Arena *arena = &attempt->arena;
    attempt->grid = HUGE_PAGES_ARRAY(arena, JigsawCell, jigsaw->count);
    attempt->placed = ARENA_ARRAY(arena, uint32_t, threads);
    Shared shared = {
        .board = {jigsaw, index, jigsaw_guard_of(options.method), attempt->grid,
                  locking ? ARENA_ARRAY(arena, atomic_bool, jigsaw->count) : NULL, 0},
        .recording = options.recording,
        .placed = attempt->placed,
        .logs = ARENA_ARRAY(arena, JigsawThreadLog, threads),
        .recorder = {0, options.recording == JIGSAW_TIMED, clock_seconds(),
                     locking ? 1 : skips + 1},
    };
    if (arena->failed)
        return FAIL_NO_MEMORY(error);
    const bool recorded = options.recording != JIGSAW_UNRECORDED;
    if (options.threads.simulated)
        attempt->started = run_in_turns(&shared, threads, options.threads.seed);
    else if (locking || recorded)
        attempt->started = run_with_monitors(&shared, options.threads);
    else
        attempt->started = parallel_run(options.threads, false, run_lock_free, &shared);
    attempt->sweep_seconds = clock_seconds() - shared.recorder.start;
    return !recorded ||
           jigsaw_log_merge(&attempt->log, arena, &shared.recorder, shared.logs, threads, error);
}

bool jigsaw_attempt(JigsawAttempt *attempt, const Jigsaw *jigsaw, JigsawOptions options,
                    Diagnostic *error)
{
    *attempt = (JigsawAttempt){.jigsaw = jigsaw};
    const bool indexed = options.method == JIGSAW_INDEX;
    const double start = clock_seconds();
    /* A scan uses one table, and only to learn of repeats. */
    JigsawIndex index;
    Arena tables = {0};
    const bool built = jigsaw_index_create(&index, &tables, jigsaw,
                                           indexed ? options.threads : (Threads){.count = 1});
    attempt->has_repeats = index.tables[0].has_repeats;
    attempt->index_seconds = clock_seconds() - start;
    const bool done =
        built ? fill_grid(attempt, indexed ? &index : NULL, options, error) : FAIL_NO_MEMORY(error);
    arena_free(&tables);
    if (!done)
        jigsaw_attempt_free(attempt);
    return done;
}

bool jigsaw_attempt_finish(JigsawAttempt *attempt, Threads threads, Diagnostic *error)
{
    return attempt->has_repeats ? jigsaw_backtrack(attempt->jigsaw, attempt->grid, error)
                                : jigsaw_verify(attempt->jigsaw, attempt->grid, threads, error);
}

void jigsaw_attempt_free(JigsawAttempt *attempt)
{
    arena_free(&attempt->arena);
    *attempt = (JigsawAttempt){0};
}
