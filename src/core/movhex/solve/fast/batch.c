#include "core/movhex/solve/fast/batch.h"

#include "core/base/parallel.h"

#include <stdatomic.h>

enum {
    /* A batch is planned from a sample of at least this many searches and this much work. */
    MIN_SAMPLES = 3,
    MIN_SAMPLE_WORK = 256 * 1024,
    JOBS_PER_BATCH = 8 * MOVHEX_LANES,
    /* Relaxation may give up, so it is tried on few jobs, and only among twice as many. */
    JOBS_TO_TRY_RELAX = 2 * MOVHEX_LANES,
    MIN_JOBS_TO_RELAX = 2 * JOBS_TO_TRY_RELAX,

    WORK_PER_THREAD = 512 * 1024, /* about 1 ms, far more than a thread takes to start */
    RELAX_CREDIT_PER_CELL = 16,   /* earned by searches that take as long as a typical relaxation */
    RELAX_WORK_PER_CREDIT = 3,    /* after which it gives up */
    MAX_SCRATCH_BYTES = 512 << 20, /* for all extra threads together, and for one relaxation */
    SEARCH_BYTES_PER_CELL = sizeof(uint64_t) + sizeof(MovhexBucketNode) + 2 * sizeof(uint8_t),
};

/* Jobs that threads share out among themselves. */
typedef struct Batch {
    MovhexBatchRunner *runner;
    const MovhexTerrain *terrain;
    const MovhexJob *jobs;
    size_t count;
    bool relaxes;
    uint64_t mean_work;   /* of the samples */
    uint64_t mean_credit; /* that Dial's algorithm earned on them, which leaves set-up out */
    uint64_t mean_steps;
    atomic_size_t next;
    atomic_int relax_score; /* relaxations that finished, minus those that gave up */
    atomic_bool failed;
} Batch;

static uint64_t steps_of(const Batch *batch, const MovhexJob *job)
{
    return (uint64_t)movhex_steps(movhex_cell_axial(batch->terrain, job->ends.from),
                                  movhex_cell_axial(batch->terrain, job->ends.to));
}

/* A shared job starts with no credit, so that its method does not depend on which thread has it. */
static void search_shared(Batch *batch, MovhexWorker *worker, const MovhexJob *job)
{
    const uint64_t credit = worker->credit;
    worker->credit = 0;
    if (!movhex_worker_search(worker, batch->terrain, batch->runner->strategy, job))
        batch->failed = true;
    worker->credit = credit;
}

static bool relax_pays(const Batch *batch, size_t trip_count)
{
    return batch->mean_credit * trip_count >=
           (uint64_t)batch->terrain->cell_count * RELAX_CREDIT_PER_CELL;
}

/* Relaxes the jobs together, unless they are much shorter than the samples. Searches the rest. */
static void relax(Batch *batch, MovhexWorker *worker, const MovhexJob *jobs, size_t count)
{
    const MovhexJob *lanes[MOVHEX_LANES];
    MovhexRoute trips[MOVHEX_LANES] = {{0}};
    size_t used = 0;
    uint64_t steps = 0;
    for (const MovhexJob *job = jobs; job < jobs + count; job++) {
        if (batch->terrain->costs[job->ends.to] == 0) {
            search_shared(batch, worker, job);
        } else {
            lanes[used] = job;
            trips[used++] = job->ends;
            steps += steps_of(batch, job);
        }
    }
    MovhexLanes costs = {{0}};
    if (relax_pays(batch, used) && 2 * steps >= batch->mean_steps * used) {
        const uint64_t max_work = batch->mean_credit * used * RELAX_WORK_PER_CREDIT;
        const bool relaxed = movhex_relax_trips(&worker->scratch, batch->terrain, trips, used,
                                                max_work, &costs, &worker->work);
        batch->relax_score += relaxed ? 1 : -1;
    }
    for (size_t i = 0; i < used; i++) {
        if (costs.lane[i] > 0)
            *lanes[i]->answer = (MovhexAnswer){MOVHEX_BY_BATCH_RELAX, costs.lane[i]};
        else
            search_shared(batch, worker, lanes[i]);
    }
}

static size_t jobs_at_a_time(const Batch *batch)
{
    return batch->relaxes ? MOVHEX_LANES : 1;
}

static void share_jobs(void *context, uint32_t thread)
{
    Batch *batch = context;
    MovhexWorker *worker = &batch->runner->workers[thread];
    while (!batch->failed) {
        const size_t first = atomic_fetch_add(&batch->next, jobs_at_a_time(batch));
        if (first >= batch->count)
            break;
        if (batch->relaxes)
            relax(batch, worker, batch->jobs + first, MIN(batch->count - first, MOVHEX_LANES));
        else
            search_shared(batch, worker, batch->jobs + first);
    }
}

/* Decides how to do the jobs that are left. */
static Threads plan_batch(Batch *batch, size_t left)
{
    const uint64_t relax_bytes = (uint64_t)batch->terrain->cell_count * sizeof(MovhexLanes);
    const uint64_t search_bytes = (uint64_t)batch->terrain->cell_count * SEARCH_BYTES_PER_CELL;
    batch->relaxes = batch->runner->job_count >= MIN_JOBS_TO_RELAX &&
                     batch->runner->relax_record != MOVHEX_RELAX_TOO_SLOW &&
                     relax_bytes <= MAX_SCRATCH_BYTES && relax_pays(batch, MIN(left, MOVHEX_LANES));
    const uint64_t by_memory =
        MAX_SCRATCH_BYTES / (batch->relaxes ? relax_bytes : search_bytes) + 1;
    const uint64_t by_work = batch->mean_work * left / WORK_PER_THREAD;
    const uint64_t by_jobs = (left - 1) / jobs_at_a_time(batch) + 1;
    const uint64_t worth_it = MIN(MIN(by_memory, by_work), by_jobs);
    const uint64_t allowed = MIN(batch->runner->thread_limit, MOVHEX_MAX_THREADS);
    return (Threads){.count = (uint32_t)CLAMP(worth_it, 1, allowed)};
}

/* Answers the first of the jobs, and sets `count` to how many that is. */
static bool answer_some(Batch *batch)
{
    MovhexBatchRunner *runner = batch->runner;
    MovhexWorker *worker = runner->workers;
    const uint64_t work_before = movhex_worker_work(worker);
    const uint64_t saved_before = worker->dial.saved_work;
    uint64_t steps = 0;
    size_t samples = 0;
    do {
        if (!movhex_worker_search(worker, batch->terrain, runner->strategy, &batch->jobs[samples]))
            return false;
        steps += steps_of(batch, &batch->jobs[samples]);
        if (++samples == batch->count)
            return true;
    } while (runner->strategy != &movhex_fast || samples < MIN_SAMPLES ||
             movhex_worker_work(worker) - work_before < MIN_SAMPLE_WORK);
    batch->mean_work = (movhex_worker_work(worker) - work_before) / samples;
    batch->mean_credit = (worker->dial.saved_work - saved_before) / samples;
    batch->mean_steps = steps / samples;
    batch->next = samples;
    const bool tries_relax =
        runner->relax_record == MOVHEX_RELAX_UNTRIED && relax_pays(batch, MOVHEX_LANES);
    batch->count = MIN(batch->count, samples + (tries_relax ? JOBS_TO_TRY_RELAX : JOBS_PER_BATCH));
    const uint32_t started =
        parallel_run(plan_batch(batch, batch->count - samples), false, share_jobs, batch);
    runner->max_threads = MAX(runner->max_threads, started);
    if (batch->relax_score != 0)
        runner->relax_record = batch->relax_score > 0 ? MOVHEX_RELAX_WORKS : MOVHEX_RELAX_TOO_SLOW;
    return !batch->failed;
}

bool movhex_batch_answer(MovhexBatchRunner *runner, const MovhexTerrain *terrain,
                         const MovhexJob *jobs, size_t count)
{
    runner->job_count += count;
    for (size_t done = 0; done < count;) {
        Batch batch = {
            .runner = runner, .terrain = terrain, .jobs = jobs + done, .count = count - done};
        if (!answer_some(&batch))
            return false;
        done += batch.count;
    }
    return true;
}
