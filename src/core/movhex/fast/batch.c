#include "core/movhex/fast/batch.h"

#include "core/base/parallel.h"

#include <stdatomic.h>

enum {
    /* The threads are planned from a sample of at least this many searches and this much work. */
    MIN_SAMPLES = 3,
    MIN_SAMPLE_WORK = 256 * 1024,
    WORK_PER_THREAD = 512 * 1024,  /* about 1 ms, far more than a thread takes to start */
    MAX_SCRATCH_BYTES = 512 << 20, /* for all extra threads together */
    SCRATCH_BYTES_PER_CELL = sizeof(uint64_t) + sizeof(MovhexBucketNode) + sizeof(bool),
};

/* Jobs that threads share out among themselves. */
typedef struct Batch {
    MovhexBatchRunner *runner;
    const MovhexTerrain *terrain;
    const MovhexJob *jobs;
    size_t count;
    atomic_size_t next;
    atomic_bool failed;
} Batch;

/* Each job starts with no credit, so that its method does not depend on which thread takes it. */
static void share_jobs(void *context, uint32_t thread)
{
    Batch *batch = context;
    MovhexWorker *worker = &batch->runner->workers[thread];
    const uint64_t credit = worker->credit;
    for (size_t job = atomic_fetch_add(&batch->next, 1); job < batch->count && !batch->failed;
         job = atomic_fetch_add(&batch->next, 1)) {
        worker->credit = 0;
        if (!movhex_worker_search(worker, batch->terrain, batch->runner->strategy,
                                  &batch->jobs[job]))
            batch->failed = true;
    }
    worker->credit = credit;
}

static Threads plan_threads(const Batch *batch, uint64_t mean_work)
{
    const uint64_t scratch_bytes = (uint64_t)batch->terrain->cell_count * SCRATCH_BYTES_PER_CELL;
    const uint64_t by_memory = MAX_SCRATCH_BYTES / scratch_bytes + 1;
    const uint64_t by_work = mean_work * batch->count / WORK_PER_THREAD;
    const uint64_t worth_it = MIN(MIN(by_memory, by_work), batch->count);
    const uint64_t allowed = MIN(batch->runner->thread_limit, MOVHEX_MAX_THREADS);
    return (Threads){.count = (uint32_t)CLAMP(worth_it, 1, allowed)};
}

bool movhex_batch_answer(MovhexBatchRunner *runner, const MovhexTerrain *terrain,
                         const MovhexJob *jobs, size_t count)
{
    MovhexWorker *worker = runner->workers;
    const uint64_t work_before = movhex_worker_work(worker);
    size_t samples = 0;
    while (samples < count && (runner->strategy != &movhex_fast || samples < MIN_SAMPLES ||
                               movhex_worker_work(worker) - work_before < MIN_SAMPLE_WORK))
        if (!movhex_worker_search(worker, terrain, runner->strategy, &jobs[samples++]))
            return false;
    if (samples == count)
        return true;
    Batch batch = {
        .runner = runner, .terrain = terrain, .jobs = jobs + samples, .count = count - samples};
    const Threads threads =
        plan_threads(&batch, (movhex_worker_work(worker) - work_before) / samples);
    const uint32_t started = parallel_run(threads, false, share_jobs, &batch);
    runner->max_threads = MAX(runner->max_threads, started);
    return !batch.failed;
}

void movhex_batch_free(MovhexBatchRunner *runner)
{
    for (size_t i = 0; i < MOVHEX_MAX_THREADS; i++)
        movhex_worker_free(&runner->workers[i]);
}
