#include "core/movhex/fast/batch.h"

#include "core/base/parallel.h"

#include <stdatomic.h>

enum {
    /* A batch is planned from a sample of at least this many searches and settled hexagons. */
    MIN_SAMPLES = 3,
    MIN_SAMPLE_SETTLED = 32 * 1024,
    JOBS_PER_BATCH = 8 * MOVHEX_LANES,

    CLEARS_PER_SETTLED = 2048,      /* cells that bit BFS clears in the time to settle one */
    SETTLED_PER_THREAD = 64 * 1024, /* about 1 ms, far more than a thread takes to start */
    VISITS_PER_SETTLED = 24,        /* cells that relaxation visits in the time to settle one */
    VISITS_PER_CELL = 24,           /* in a typical batch relaxation */
    MAX_SCRATCH_BYTES = 512 << 20,  /* for all extra threads together, and for one relaxation */
};

/* Jobs that threads share out among themselves. */
typedef struct Batch {
    const Strategy *strategy;
    const MovhexTerrain *terrain;
    const MovhexJob *jobs;
    size_t count;
    bool relaxes;
    uint64_t mean_settled;
    atomic_size_t next;
} Batch;

/* One thread's part of a batch. */
typedef struct BatchShare {
    Batch *batch;
    MovhexWorker *worker;
    uint64_t settled_count;
    int relax_score; /* relaxations that finished, minus those that gave up */
    bool failed;
} BatchShare;

/* How many hexagons A* may settle before bit BFS takes over the trip. */
static uint64_t settle_limit(const Batch *batch)
{
    const MovhexTerrain *terrain = batch->terrain;
    if (batch->strategy != &movhex_fast || !movhex_bit_bfs_applies(terrain))
        return ENDLESS;
    return (uint64_t)terrain->columns + (uint64_t)terrain->rows +
           terrain->cell_count / CLEARS_PER_SETTLED;
}

static void search(BatchShare *share, const MovhexJob *job)
{
    const MovhexTrip trip = {share->batch->terrain, *job->command};
    const Strategy *strategy = share->batch->strategy;
    Run **run = &share->worker->search;
    if (!*run)
        *run = strategy->start(&trip);
    if (!*run || !movhex_search_restart(*run, &trip)) {
        share->failed = true;
        return;
    }
    strategy->advance(*run, AT_ROW(settle_limit(share->batch)));
    share->settled_count += movhex_search_of(*run)->settled_count;
    if ((*run)->progress == PROGRESS_FINISHED)
        *job->answer = movhex_search_of(*run)->answer;
    else if ((*run)->progress == PROGRESS_OUT_OF_MEMORY ||
             !movhex_bit_bfs_answer(&share->worker->bit_bfs, trip.terrain, job->ends, job->answer))
        share->failed = true;
}

static bool relax_pays(const Batch *batch, size_t trip_count)
{
    return batch->mean_settled * trip_count * VISITS_PER_SETTLED >=
           (uint64_t)batch->terrain->cell_count * VISITS_PER_CELL;
}

/* Relaxes the jobs together, for up to twice the time of searching them. A* answers the rest. */
static void relax(BatchShare *share, const MovhexJob *jobs, size_t count)
{
    const Batch *batch = share->batch;
    const MovhexJob *lanes[MOVHEX_LANES];
    MovhexRoute trips[MOVHEX_LANES] = {{0}};
    size_t used = 0;
    for (const MovhexJob *job = jobs; job < jobs + count; job++) {
        if (batch->terrain->costs[job->ends.to] == 0) {
            search(share, job);
        } else {
            lanes[used] = job;
            trips[used++] = job->ends;
        }
    }
    MovhexLanes costs = {{0}};
    if (relax_pays(batch, used)) {
        const uint64_t max_visits = 2 * batch->mean_settled * used * VISITS_PER_SETTLED;
        const bool relaxed = movhex_relax_trips(&share->worker->relax, batch->terrain, trips, used,
                                                max_visits, &costs);
        share->relax_score += relaxed ? 1 : -1;
    }
    for (size_t i = 0; i < used; i++) {
        if (costs.lane[i] > 0)
            *lanes[i]->answer = (MovhexAnswer){MOVHEX_BY_BATCH_RELAX, costs.lane[i]};
        else
            search(share, lanes[i]);
    }
}

static size_t jobs_at_a_time(const Batch *batch)
{
    return batch->relaxes ? MOVHEX_LANES : 1;
}

static void work(void *shares, uint32_t thread)
{
    BatchShare *share = (BatchShare *)shares + thread;
    Batch *batch = share->batch;
    while (!share->failed) {
        const size_t first = atomic_fetch_add(&batch->next, jobs_at_a_time(batch));
        if (first >= batch->count)
            break;
        if (batch->relaxes)
            relax(share, batch->jobs + first, MIN(batch->count - first, jobs_at_a_time(batch)));
        else
            search(share, batch->jobs + first);
    }
}

/* Decides how to do the jobs that are left, and returns the number of threads. */
static uint32_t plan_batch(const MovhexBatchRunner *runner, Batch *batch, size_t left)
{
    const uint64_t relax_bytes = (uint64_t)batch->terrain->cell_count * sizeof(MovhexLanes);
    const uint64_t label_bytes = (uint64_t)batch->terrain->cell_count * sizeof(uint64_t);
    batch->relaxes = !runner->relax_fails && relax_bytes <= MAX_SCRATCH_BYTES &&
                     relax_pays(batch, MIN(left, MOVHEX_LANES));
    const uint64_t by_memory = MAX_SCRATCH_BYTES / (batch->relaxes ? relax_bytes : label_bytes) + 1;
    const uint64_t by_work = batch->mean_settled * left / SETTLED_PER_THREAD;
    const uint64_t by_jobs = (left - 1) / jobs_at_a_time(batch) + 1;
    const uint64_t worth_it = MIN(MIN(by_memory, by_work), by_jobs);
    const uint64_t allowed = MIN(runner->thread_limit, MOVHEX_MAX_THREADS);
    return (uint32_t)CLAMP(worth_it, 1, allowed);
}

static bool answer_some(MovhexBatchRunner *runner, Batch *batch, size_t *done)
{
    BatchShare shares[MOVHEX_MAX_THREADS] = {{.batch = batch, .worker = runner->workers}};
    size_t samples = 0;
    while (samples < batch->count && !shares->failed &&
           (batch->strategy != &movhex_fast || samples < MIN_SAMPLES ||
            shares->settled_count < MIN_SAMPLE_SETTLED))
        search(shares, &batch->jobs[samples++]);
    const size_t left = MIN(batch->count - samples, JOBS_PER_BATCH);
    Threads threads = {.count = 1};
    if (left > 0 && !shares->failed) {
        batch->count = samples + left;
        batch->mean_settled = shares->settled_count / samples;
        atomic_store(&batch->next, samples);
        threads.count = plan_batch(runner, batch, left);
        for (size_t i = 1; i < threads.count; i++)
            shares[i] = (BatchShare){.batch = batch, .worker = &runner->workers[i]};
        const uint32_t started = parallel_run(threads, false, work, shares);
        runner->max_threads = MAX(runner->max_threads, started);
    }
    *done += batch->count;
    int relax_score = 0;
    bool failed = false;
    for (size_t i = 0; i < threads.count; i++) {
        runner->settled_count += shares[i].settled_count;
        relax_score += shares[i].relax_score;
        failed |= shares[i].failed;
    }
    runner->relax_fails |= relax_score < 0;
    return !failed;
}

bool movhex_batch_answer(MovhexBatchRunner *runner, const MovhexTerrain *terrain,
                         const MovhexJob *jobs, size_t count)
{
    for (size_t done = 0; done < count;) {
        Batch batch = {.strategy = runner->strategy,
                       .terrain = terrain,
                       .jobs = jobs + done,
                       .count = count - done};
        if (!answer_some(runner, &batch, &done))
            return false;
    }
    return true;
}

void movhex_batch_free(MovhexBatchRunner *runner)
{
    for (size_t i = 0; i < MOVHEX_MAX_THREADS; i++) {
        run_destroy(runner->workers[i].search);
        free(runner->workers[i].bit_bfs.block);
        free(runner->workers[i].relax.totals);
    }
    *runner = (MovhexBatchRunner){0};
}
