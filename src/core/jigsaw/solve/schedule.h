/*
 * A schedule decides which thread moves next, and is the problem that the strategies run. It is
 * either the log of a run on real threads, or a simulation on one thread, in which the user picks
 * the thread for some steps and a seed picks it for the rest. Either way the run is a
 * JigsawRunState (run_state.h), and one step is one event.
 */
#ifndef VIVARIUM_JIGSAW_SOLVE_SCHEDULE_H
#define VIVARIUM_JIGSAW_SOLVE_SCHEDULE_H

#include "core/jigsaw/solve/simulation.h"
#include "core/jigsaw/solve/threads.h"

typedef enum JigsawScheduler { JIGSAW_REAL, JIGSAW_SIMULATED } JigsawScheduler;

typedef struct JigsawSetup {
    JigsawScheduler scheduler;
    JigsawMethod method;
    Threads threads; /* a simulation uses only the count */
    uint64_t seed;   /* for a simulation */
} JigsawSetup;

/* The user's pick of a thread, for the step after `step`. */
typedef struct JigsawChoice {
    uint64_t step;
    uint32_t thread;
} JigsawChoice;

typedef struct JigsawSchedule {
    const Jigsaw *jigsaw;
    JigsawSetup setup;
    JigsawLocking locking;
    JigsawGuard guard;     /* follows from the locking and the method */
    JigsawLog log;         /* of the real run, which was paced */
    bool was_wrong;        /* the real threads left a wrong grid: pieces share two tabs */
    JigsawIndex index;     /* for a simulated `index` */
    JigsawChoice *choices; /* in the order of their steps */
    size_t choice_count;
    Arena arena; /* holds the log or the index */
} JigsawSchedule;

enum {
    JIGSAW_MAX_SHOWN = 5000000,  /* pieces, whose log and tables take about a gigabyte */
    JIGSAW_MAX_SCANNED = 100000, /* pieces, which `scan` solves in a few seconds */
};

/* Fails if the jigsaw is too large for a schedule with that method. */
bool jigsaw_check_size(const Jigsaw *jigsaw, JigsawMethod method, Diagnostic *error);

/* `scan`, unless that would take long. */
const Strategy *jigsaw_default_strategy(const Jigsaw *jigsaw);

/* For JIGSAW_REAL this runs the threads, and fails as the command does if there is no solution. */
bool jigsaw_schedule_create(JigsawSchedule *schedule, const Jigsaw *jigsaw, JigsawSetup setup,
                            Diagnostic *error);
void jigsaw_schedule_free(JigsawSchedule *schedule);

/* For a simulation: fails in the same way, and sets `was_wrong`, but records nothing. */
bool jigsaw_schedule_check(JigsawSchedule *schedule, Diagnostic *error);

/* A run with the schedule's method. It points to the schedule. NULL if out of memory. */
Run *jigsaw_schedule_start(const JigsawSchedule *schedule);

/*
 * Adds a choice to a simulation, in place of any at that step or later. Runs that have not passed
 * the step stay valid. Choosing a blocked or stopped thread uses up the step and changes nothing.
 * False if there is no such thread, or no memory.
 */
bool jigsaw_schedule_choose(JigsawSchedule *schedule, JigsawChoice choice);

/* Drops the choices for the steps after `step`. */
void jigsaw_schedule_forget(JigsawSchedule *schedule, uint64_t step);

/*
 * The choices as lines: "thread 1" picks the thread for one step, and "skip 5" leaves five steps
 * to the seed. They follow "threads 4", since they mean nothing for another number of threads.
 */
void jigsaw_schedule_write(const JigsawSchedule *schedule, Buffer *out);

/* Replaces the choices. It passes over other lines, and is false when out of memory. */
bool jigsaw_schedule_read(JigsawSchedule *schedule, Text lines);

/* For a simulation. It keeps the choices, and invalidates runs. */
void jigsaw_schedule_set_locking(JigsawSchedule *schedule, JigsawLocking locking);

/* Brings a simulation to the start. It must be all zeros, but for the pointers to its arrays. */
void jigsaw_schedule_simulate(const JigsawSchedule *schedule, JigsawSimulation *simulation);

/* By JigsawMethod. A run always follows its schedule's method, whichever strategy starts it. */
extern const Strategy *const jigsaw_strategies[];
extern const Strategy jigsaw_scan_strategy;

static inline JigsawMethod jigsaw_method_of(const Strategy *strategy)
{
    return strategy == jigsaw_strategies[JIGSAW_SCAN] ? JIGSAW_SCAN : JIGSAW_INDEX;
}

#endif
