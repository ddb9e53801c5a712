/* Runs commands and answers them, choosing for each trip the cheapest method that is exact. */
#ifndef VIVARIUM_MOVHEX_SOLVE_SOLVER_H
#define VIVARIUM_MOVHEX_SOLVE_SOLVER_H

#include "core/engine/strategy.h"
#include "core/movhex/answer.h"
#include "core/movhex/solve/fast/vector.h"

/* `fast` has this much set-up for free, some microseconds, so that small inputs show its methods.
 */
enum { MOVHEX_FIRST_CREDIT = 2048 };

typedef struct MovhexOptions {
    const Strategy *strategy; /* all but `fast` have only the cache and their search */
    MovhexVector vector;
    uint32_t threads; /* at most */
} MovhexOptions;

typedef struct MovhexStatistics {
    uint64_t answers[MOVHEX_REASON_COUNT];
    uint64_t settled_count;
    uint64_t meeting_count; /* trips on which Dial's algorithm met its search from the goal */
    uint64_t work;          /* on trips, with all set-up: see work.h */
    uint32_t max_threads;   /* the most that searched at once */
} MovhexStatistics;

typedef struct MovhexSolver MovhexSolver;

/* The best vector code and number of threads for this machine. */
MovhexOptions movhex_options(const Strategy *strategy);

/* NULL when out of memory. */
MovhexSolver *movhex_solver_create(MovhexOptions options);
void movhex_solver_destroy(MovhexSolver *solver);

/*
 * Runs the next commands. The more it is given at once, the more trips it can answer together.
 * Returns how many it answered. Fewer than `count` means out of memory: then destroy the solver.
 */
size_t movhex_solver_run(MovhexSolver *solver, const MovhexCommand *commands, MovhexAnswer *answers,
                         size_t count);

MovhexStatistics movhex_solver_statistics(const MovhexSolver *solver);

#endif
