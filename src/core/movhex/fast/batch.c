#include "core/movhex/fast/batch.h"

#include "core/base/parallel.h"

#include <stdatomic.h>

enum {
    /* A plan rests on at least this many searches and this much work, and lasts this many jobs. */
    FEWEST_PROBES = 3,
    PROBE_SETTLED = 32 * 1024,
    JOBS_PER_PLAN = 8 * MOVHEX_LANES,

    CELLS_PER_PATIENCE =
        2048, /* waves clear their tiles for this many while a search settles one */
    SETTLED_PER_THREAD = 64 * 1024, /* a millisecond or so, far more than a thread takes to start */
    VISITS_PER_SETTLED = 24,        /* a sweep visits this many cells while a search settles one */
    VISITS_PER_CELL = 24,           /* of a typical sweep */
    MAX_SCRATCH_BYTES = 512 << 20,  /* for all threads but the first, and for any sweep */
};

/* Jobs that threads share out among themselves. */
typedef struct Plan {
    const Strategy *strategy;
    const MovhexTerrain *terrain;
    const MovhexJob *jobs;
    size_t count;
    bool sweeps;
    uint64_t mean_settled;
    atomic_size_t next;
} Plan;

/* One thread's part in a plan. */
typedef struct Shift {
    Plan *plan;
    MovhexWorker *worker;
    uint64_t settled_count;
    int sweep_score; /* sweeps that worked, less those that did not */
    bool failed;
} Shift;

/* How many hexagons a search may settle before waves take over. */
static uint64_t patience(const Plan *plan)
{
    const MovhexTerrain *terrain = plan->terrain;
    if (plan->strategy != &movhex_fast || !movhex_waves_apply(terrain))
        return ENDLESS;
    return (uint64_t)terrain->columns + (uint64_t)terrain->rows +
           terrain->cell_count / CELLS_PER_PATIENCE;
}

static void search(Shift *shift, const MovhexJob *job)
{
    const MovhexTrip trip = {shift->plan->terrain, *job->command};
    const Strategy *strategy = shift->plan->strategy;
    Run **run = &shift->worker->search;
    if (!*run)
        *run = strategy->start(&trip);
    if (!*run || !movhex_search_restart(*run, &trip)) {
        shift->failed = true;
        return;
    }
    strategy->advance(*run, AT_ROW(patience(shift->plan)));
    shift->settled_count += movhex_search_of(*run)->settled_count;
    if ((*run)->progress == PROGRESS_FINISHED)
        *job->answer = movhex_search_of(*run)->answer;
    else if ((*run)->progress == PROGRESS_OUT_OF_MEMORY ||
             !movhex_waves_answer(&shift->worker->waves, trip.terrain, job->ends, job->answer))
        shift->failed = true;
}

static bool sweep_pays(const Plan *plan, size_t trip_count)
{
    return plan->mean_settled * trip_count * VISITS_PER_SETTLED >=
           (uint64_t)plan->terrain->cell_count * VISITS_PER_CELL;
}

/* Searches for what a sweep cannot tell. A sweep may take twice as long as searching would. */
static void sweep(Shift *shift, const MovhexJob *jobs, size_t count)
{
    const Plan *plan = shift->plan;
    const MovhexJob *lanes[MOVHEX_LANES];
    MovhexRoute trips[MOVHEX_LANES] = {{0}};
    size_t used = 0;
    for (const MovhexJob *job = jobs; job < jobs + count; job++) {
        if (plan->terrain->costs[job->ends.to] == 0) {
            search(shift, job);
        } else {
            lanes[used] = job;
            trips[used++] = job->ends;
        }
    }
    MovhexLanes costs = {{0}};
    if (sweep_pays(plan, used)) {
        const uint64_t max_visits = 2 * plan->mean_settled * used * VISITS_PER_SETTLED;
        const bool swept = movhex_sweep_trips(&shift->worker->sweep, plan->terrain, trips, used,
                                              max_visits, &costs);
        shift->sweep_score += swept ? 1 : -1;
    }
    for (size_t i = 0; i < used; i++) {
        if (costs.lane[i] > 0)
            *lanes[i]->answer = (MovhexAnswer){MOVHEX_SWEPT, costs.lane[i]};
        else
            search(shift, lanes[i]);
    }
}

static size_t jobs_at_a_time(const Plan *plan)
{
    return plan->sweeps ? MOVHEX_LANES : 1;
}

static void work(void *shifts, uint32_t thread)
{
    Shift *shift = (Shift *)shifts + thread;
    Plan *plan = shift->plan;
    while (!shift->failed) {
        const size_t first = atomic_fetch_add(&plan->next, jobs_at_a_time(plan));
        if (first >= plan->count)
            break;
        if (plan->sweeps)
            sweep(shift, plan->jobs + first, MIN(plan->count - first, jobs_at_a_time(plan)));
        else
            search(shift, plan->jobs + first);
    }
}

/* Decides how to do the jobs that are left, and returns the number of threads. */
static uint32_t make_plan(const MovhexBatch *batch, Plan *plan, size_t left)
{
    const uint64_t sweep_bytes = (uint64_t)plan->terrain->cell_count * sizeof(MovhexLanes);
    const uint64_t label_bytes = (uint64_t)plan->terrain->cell_count * sizeof(uint64_t);
    plan->sweeps = !batch->sweeps_fail && sweep_bytes <= MAX_SCRATCH_BYTES &&
                   sweep_pays(plan, MIN(left, MOVHEX_LANES));
    const uint64_t by_memory = MAX_SCRATCH_BYTES / (plan->sweeps ? sweep_bytes : label_bytes) + 1;
    const uint64_t by_work = plan->mean_settled * left / SETTLED_PER_THREAD;
    const uint64_t by_jobs = (left - 1) / jobs_at_a_time(plan) + 1;
    const uint64_t worth_it = MIN(MIN(by_memory, by_work), by_jobs);
    const uint64_t allowed = MIN(batch->thread_limit, MOVHEX_MAX_THREADS);
    return (uint32_t)CLAMP(worth_it, 1, allowed);
}

static bool answer_some(MovhexBatch *batch, Plan *plan, size_t *done)
{
    Shift shifts[MOVHEX_MAX_THREADS] = {{.plan = plan, .worker = batch->workers}};
    size_t probes = 0;
    while (probes < plan->count && !shifts->failed &&
           (plan->strategy != &movhex_fast || probes < FEWEST_PROBES ||
            shifts->settled_count < PROBE_SETTLED))
        search(shifts, &plan->jobs[probes++]);
    const size_t left = MIN(plan->count - probes, JOBS_PER_PLAN);
    Threads team = {.count = 1};
    if (left > 0 && !shifts->failed) {
        plan->count = probes + left;
        plan->mean_settled = shifts->settled_count / probes;
        atomic_store(&plan->next, probes);
        team.count = make_plan(batch, plan, left);
        for (size_t i = 1; i < team.count; i++)
            shifts[i] = (Shift){.plan = plan, .worker = &batch->workers[i]};
        const uint32_t started = parallel_run(team, false, work, shifts);
        batch->max_threads = MAX(batch->max_threads, started);
    }
    *done += plan->count;
    int sweep_score = 0;
    bool failed = false;
    for (size_t i = 0; i < team.count; i++) {
        batch->settled_count += shifts[i].settled_count;
        sweep_score += shifts[i].sweep_score;
        failed |= shifts[i].failed;
    }
    batch->sweeps_fail |= sweep_score < 0;
    return !failed;
}

bool movhex_batch_answer(MovhexBatch *batch, const MovhexTerrain *terrain, const MovhexJob *jobs,
                         size_t count)
{
    for (size_t done = 0; done < count;) {
        Plan plan = {.strategy = batch->strategy,
                     .terrain = terrain,
                     .jobs = jobs + done,
                     .count = count - done};
        if (!answer_some(batch, &plan, &done))
            return false;
    }
    return true;
}

void movhex_batch_free(MovhexBatch *batch)
{
    for (size_t i = 0; i < MOVHEX_MAX_THREADS; i++) {
        run_destroy(batch->workers[i].search);
        movhex_waves_free(&batch->workers[i].waves);
        movhex_sweep_free(&batch->workers[i].sweep);
    }
    *batch = (MovhexBatch){0};
}
