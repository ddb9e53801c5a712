#include "core/movhex/solve/fast/worker.h"

#include "core/movhex/solve/label.h"
#include "core/movhex/solve/work.h"

enum {
    CREDIT_PER_ASTAR_SETTLED = 2,
    /* With more routes than this, a uniform strip is quicker as a strip. */
    MAX_ROUTES_OF_UNIFORM_STRIP = 128,
    CLEARS_PER_SETTLED = 1024, /* cells that bit BFS clears in the time to settle one */
    ROWS_PER_CHECK = 64,       /* of A*, between two checks of whether it is still the best */

    MIN_WORK_FOR_TRIAL = 16 * 1024, /* of a shortcut */
    TRIAL_WORK_RATIO = 2, /* a unit of a shortcut's work takes about as long as two of Dial's */
    SHORTCUTS_PER_TRIAL = 16,
    MAX_SAVED_TRIALS = 8,
};

/* One job, on its way through the methods. */
typedef struct Attempt {
    MovhexWorker *worker;
    const MovhexTerrain *terrain;
    const MovhexJob *job;
    Progress progress;
    bool dial_started;
} Attempt;

/* Runs Dial's algorithm, from where it stopped, until it has earned this much more credit. */
static void run_dial(Attempt *attempt, uint64_t credit)
{
    MovhexWorker *worker = attempt->worker;
    MovhexDial *dial = &worker->dial;
    if (!attempt->dial_started)
        movhex_dial_start(dial, attempt->terrain, attempt->job->ends);
    attempt->dial_started = true;
    const uint64_t saved_before = dial->saved_work;
    movhex_dial_advance(dial, credit);
    worker->credit += dial->saved_work - saved_before;
    attempt->progress = dial->progress;
    if (dial->progress == PROGRESS_FINISHED)
        *attempt->job->answer =
            (MovhexAnswer){dial->is_walled_in ? MOVHEX_WALLED_IN : MOVHEX_BY_DIAL, dial->cost};
}

/* Takes the work of a set-up from the credit. False if the attempt ends before there is enough. */
static bool pay(Attempt *attempt, uint64_t work)
{
    MovhexWorker *worker = attempt->worker;
    if (worker->credit < work)
        run_dial(attempt, work - worker->credit);
    if (attempt->progress != PROGRESS_PAUSED)
        return false;
    worker->credit -= work;
    return true;
}

/* Gives Dial's algorithm about the time of the last shortcut. False if the attempt ends in that. */
static bool outlasts_trial(Attempt *attempt)
{
    MovhexWorker *worker = attempt->worker;
    const uint64_t limit = worker->shortcut_work * TRIAL_WORK_RATIO;
    if (worker->shortcut_work < MIN_WORK_FOR_TRIAL || worker->trial_credit < limit)
        return true;
    const uint64_t before = movhex_dial_work(&worker->dial);
    const uint64_t credit = worker->credit;
    uint64_t spent = 0;
    while (attempt->progress == PROGRESS_PAUSED && spent < limit) {
        run_dial(attempt, limit / SHORTCUTS_PER_TRIAL);
        spent = MIN(movhex_dial_work(&worker->dial) - before, limit);
    }
    worker->credit = credit; /* a trial that ends the trip is no reason for set-up */
    const uint64_t gain = attempt->progress == PROGRESS_PAUSED ? 0 : limit;
    worker->trial_credit = MIN(worker->trial_credit - spent + gain, MAX_SAVED_TRIALS * limit);
    return attempt->progress == PROGRESS_PAUSED;
}

/* Past a number of routes, the pairs of them are more work than a search of the whole map. */
static bool counts_steps(const MovhexTerrain *terrain)
{
    return terrain->uniform &&
           (!movhex_is_strip(terrain) || terrain->routes.count <= MAX_ROUTES_OF_UNIFORM_STRIP) &&
           movhex_uniform_max_work(terrain) <=
               (uint64_t)terrain->cell_count * MOVHEX_WORK_PER_SETTLED;
}

bool movhex_shortcut_applies(const MovhexTerrain *terrain)
{
    return counts_steps(terrain) || movhex_is_strip(terrain);
}

bool movhex_worker_shortcut(MovhexWorker *worker, const MovhexTerrain *terrain,
                            MovhexStripGraph *strip, const MovhexJob *job)
{
    Attempt attempt = {worker, terrain, job, PROGRESS_PAUSED, false};
    const bool uniform = counts_steps(terrain);
    if (!outlasts_trial(&attempt) ||
        !pay(&attempt, uniform ? movhex_uniform_max_work(terrain)
                               : movhex_strip_graph_set_up_work(strip, terrain)))
        return attempt.progress == PROGRESS_FINISHED;
    int64_t cost = 0;
    uint64_t work = 0;
    if (uniform ? !movhex_uniform_cost(terrain, job->ends, &cost, &work)
                : !movhex_strip_graph_build(strip, terrain, &worker->work) ||
                      !movhex_strip_graph_cost(strip, terrain, job->ends, &cost, &work))
        return false;
    worker->work += work;
    worker->shortcut_work = work;
    worker->trial_credit += work * TRIAL_WORK_RATIO / SHORTCUTS_PER_TRIAL;
    *job->answer = (MovhexAnswer){uniform ? MOVHEX_UNIFORM_MAP : MOVHEX_STRIP_MAP, cost};
    /* `dijkstra` would have settled every hexagon of the way, and it has at least this many. */
    const uint64_t hexagons = (uint64_t)MAX(cost, 0) / (terrain->raised ? MOVHEX_MAX_COST : 1);
    worker->credit += hexagons * MOVHEX_WORK_PER_SETTLED;
    return true;
}

/*
 * The next three say when A* should give a trip up. On a map of 0s and 1s, that is when it has done
 * more than a clear way needs, and has paid for clearing the memory of bit BFS.
 */
static bool meets_detour(const MovhexSearch *search)
{
    const MovhexTerrain *terrain = search->trip.terrain;
    return !terrain->raised &&
           search->settled_count >= (uint64_t)terrain->columns + (uint64_t)terrain->rows +
                                        terrain->cell_count / CLEARS_PER_SETTLED;
}

/*
 * On other maps, the trip is known to cost a quarter more than the bound said. A* then settles at
 * least a fifth of what Dial's algorithm does, at five times the time for each.
 */
static bool bound_is_weak(const MovhexSearch *search)
{
    const MovhexTerrain *terrain = search->trip.terrain;
    const uint64_t first_key = movhex_bound_at(&search->bound, terrain->vector,
                                               movhex_cell_axial(terrain, search->ends.from));
    return terrain->raised && search->buckets.key > first_key + first_key / 4;
}

/* On a narrow map, using a bound of many targets is more work than settling the whole width. */
static bool bound_is_costly(const MovhexSearch *search)
{
    const MovhexTerrain *terrain = search->trip.terrain;
    const uint64_t width = (uint64_t)MIN(terrain->columns, terrain->rows);
    return (uint64_t)search->settled_count * movhex_bound_group_count(&search->bound) >
           movhex_label_distance(search, search->current) * width * MOVHEX_SIDES;
}

static bool astar_gives_up(const MovhexSearch *search)
{
    return meets_detour(search) || bound_is_weak(search) || bound_is_costly(search);
}

/* Runs the strategy's own search, which is the one that the window steps. */
static void run_search(Attempt *attempt, const Strategy *strategy)
{
    MovhexWorker *worker = attempt->worker;
    const MovhexTrip trip = {attempt->terrain, *attempt->job->command, MOVHEX_WEIGHT_1};
    if (!worker->search)
        worker->search = strategy->start(&trip);
    Run *run = worker->search;
    if (!run || !movhex_search_restart(run, &trip)) {
        attempt->progress = PROGRESS_OUT_OF_MEMORY;
        return;
    }
    const MovhexSearch *search = movhex_search_of(run);
    do
        strategy->advance(run, AT_ROW(run->position.row + ROWS_PER_CHECK));
    while (run->progress == PROGRESS_PAUSED &&
           !(strategy == &movhex_fast && astar_gives_up(search)));
    worker->work += search->work + search->heap.work;
    worker->settled_count += search->settled_count;
    attempt->progress = run->progress;
    if (run->progress == PROGRESS_FINISHED) {
        *attempt->job->answer = search->answer;
        worker->credit += (uint64_t)search->settled_count * CREDIT_PER_ASTAR_SETTLED;
    }
}

bool movhex_worker_search(MovhexWorker *worker, const MovhexTerrain *terrain,
                          const Strategy *strategy, const MovhexJob *job)
{
    Attempt attempt = {worker, terrain, job, PROGRESS_PAUSED, false};
    if (strategy != &movhex_fast ||
        pay(&attempt, movhex_bound_max_work(terrain) + MOVHEX_FLOOD_WORK))
        run_search(&attempt, strategy);
    if (attempt.progress == PROGRESS_PAUSED && meets_detour(movhex_search_of(worker->search))) {
        job->answer->reason = MOVHEX_BY_BIT_BFS;
        return movhex_bit_bfs_cost(&worker->scratch, terrain, job->ends, &job->answer->cost,
                                   &worker->work);
    }
    if (attempt.progress == PROGRESS_PAUSED)
        run_dial(&attempt, INT64_MAX);
    return attempt.progress == PROGRESS_FINISHED;
}

uint64_t movhex_worker_work(const MovhexWorker *worker)
{
    return worker->work + movhex_dial_work(&worker->dial);
}

void movhex_worker_free(MovhexWorker *worker)
{
    run_destroy(worker->search);
    movhex_dial_free(&worker->dial);
    free(worker->scratch.block);
    *worker = (MovhexWorker){0};
}
