#include "core/movhex/solve/solver.h"

#include "core/base/random.h"
#include "core/movhex/solve/fast/batch.h"

#include <unistd.h>

enum { CACHE_SLOTS = 1 << 14, MAX_TRIPS_AT_ONCE = 1024 };

/* The latest trip that hashed to a slot of the cache. */
typedef struct CacheEntry {
    uint64_t version; /* of the map */
    MovhexRoute ends;
    int64_t cost;
    const MovhexAnswer *pending; /* where the cost will be, if the trip has not been searched yet */
} CacheEntry;

/* A cache hit on a trip that has not been searched yet. The cost is copied afterwards. */
typedef struct PendingHit {
    MovhexAnswer *answer;
    const MovhexAnswer *original;
} PendingHit;

struct MovhexSolver {
    MovhexTerrain terrain;
    MovhexStripGraph strip;
    MovhexBatchRunner runner;
    uint64_t version; /* raising it empties the cache */
    uint64_t answer_counts[MOVHEX_REASON_COUNT];
    size_t job_count;
    size_t hit_count;
    MovhexJob jobs[MAX_TRIPS_AT_ONCE];
    PendingHit hits[MAX_TRIPS_AT_ONCE];
    CacheEntry cache[CACHE_SLOTS];
};

MovhexOptions movhex_options(const Strategy *strategy)
{
    const long processors = sysconf(_SC_NPROCESSORS_ONLN);
    return (MovhexOptions){strategy, movhex_vector_best(),
                           (uint32_t)CLAMP(processors, 1, MOVHEX_MAX_THREADS)};
}

MovhexSolver *movhex_solver_create(MovhexOptions options)
{
    MovhexSolver *solver = calloc(1, sizeof *solver);
    if (!solver)
        return NULL;
    solver->terrain.vector = options.vector;
    solver->runner.strategy = options.strategy;
    solver->runner.thread_limit = options.threads;
    solver->runner.workers[0].credit = MOVHEX_FIRST_CREDIT;
    return solver;
}

void movhex_solver_destroy(MovhexSolver *solver)
{
    if (!solver)
        return;
    movhex_terrain_free(&solver->terrain);
    movhex_strip_graph_free(&solver->strip);
    for (size_t i = 0; i < MOVHEX_MAX_THREADS; i++)
        movhex_worker_free(&solver->runner.workers[i]);
    free(solver);
}

static CacheEntry *cache_slot(MovhexSolver *solver, MovhexRoute ends)
{
    return &solver->cache[random_mix((uint64_t)ends.from << 32 | ends.to) % CACHE_SLOTS];
}

/* Answers a trip at once if that takes no search, and otherwise makes a job of it. */
static bool take_trip(MovhexSolver *solver, const MovhexCommand *command, MovhexAnswer *answer)
{
    MovhexRoute ends;
    if (!movhex_terrain_trip(&solver->terrain, command, &ends, answer))
        return true;
    const MovhexJob job = {command, ends, answer};
    CacheEntry *entry = cache_slot(solver, ends);
    if (entry->version == solver->version && entry->ends.from == ends.from &&
        entry->ends.to == ends.to) {
        *answer = (MovhexAnswer){MOVHEX_CACHED, entry->cost};
        if (entry->pending)
            solver->hits[solver->hit_count++] = (PendingHit){answer, entry->pending};
    } else if (solver->runner.strategy == &movhex_fast &&
               movhex_shortcut_applies(&solver->terrain)) {
        if (!movhex_worker_shortcut(solver->runner.workers, &solver->terrain, &solver->strip, &job))
            return false;
        *entry = (CacheEntry){solver->version, ends, answer->cost, NULL};
    } else {
        solver->jobs[solver->job_count++] = job;
        *entry = (CacheEntry){solver->version, ends, 0, answer};
    }
    return true;
}

static bool answer_trips(MovhexSolver *solver, const MovhexCommand *commands, MovhexAnswer *answers,
                         size_t count)
{
    solver->job_count = 0;
    solver->hit_count = 0;
    for (size_t i = 0; i < count; i++)
        if (!take_trip(solver, &commands[i], &answers[i]))
            return false;
    if (!movhex_batch_answer(&solver->runner, &solver->terrain, solver->jobs, solver->job_count))
        return false;
    for (const MovhexJob *job = solver->jobs; job < solver->jobs + solver->job_count; job++)
        *cache_slot(solver, job->ends) =
            (CacheEntry){solver->version, job->ends, job->answer->cost, NULL};
    for (const PendingHit *hit = solver->hits; hit < solver->hits + solver->hit_count; hit++)
        hit->answer->cost = hit->original->cost;
    return true;
}

static bool change_map(MovhexSolver *solver, const MovhexCommand *command, MovhexAnswer *answer)
{
    *answer = (MovhexAnswer){0};
    if (!movhex_terrain_apply(&solver->terrain, command, &answer->reason))
        return false;
    solver->version += movhex_is_ok(answer->reason);
    if (movhex_is_ok(answer->reason))
        solver->strip.is_current = false;
    if (answer->reason == MOVHEX_MAP_MADE) {
        movhex_strip_graph_free(&solver->strip);
        solver->runner.relax_record = MOVHEX_RELAX_UNTRIED;
    } else if (answer->reason == MOVHEX_COSTS_CHANGED) {
        movhex_strip_note_change(&solver->strip.land, &solver->terrain,
                                 movhex_named_hex(command, 0), command->numbers[3]);
    }
    return true;
}

static size_t count_leading_trips(const MovhexCommand *commands, size_t count)
{
    size_t trips = 0;
    while (trips < MIN(count, MAX_TRIPS_AT_ONCE) && commands[trips].verb == MOVHEX_TRAVEL_COST)
        trips++;
    return trips;
}

size_t movhex_solver_run(MovhexSolver *solver, const MovhexCommand *commands, MovhexAnswer *answers,
                         size_t count)
{
    size_t done = 0;
    while (done < count) {
        const size_t trips = count_leading_trips(commands + done, count - done);
        if (trips > 0 ? !answer_trips(solver, commands + done, answers + done, trips)
                      : !change_map(solver, commands + done, answers + done))
            break;
        for (const size_t end = done + MAX(trips, 1); done < end; done++)
            solver->answer_counts[answers[done].reason]++;
    }
    return done;
}

MovhexStatistics movhex_solver_statistics(const MovhexSolver *solver)
{
    MovhexStatistics statistics = {.max_threads = solver->runner.max_threads};
    for (size_t i = 0; i < MOVHEX_MAX_THREADS; i++) {
        const MovhexWorker *worker = &solver->runner.workers[i];
        statistics.settled_count += worker->settled_count + worker->dial.settled_count;
        statistics.meeting_count += worker->dial.meeting_count;
        statistics.work += movhex_worker_work(worker);
    }
    memcpy(statistics.answers, solver->answer_counts, sizeof statistics.answers);
    return statistics;
}
