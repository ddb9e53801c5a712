/*
 * The problem that the jigsaw's strategies run: a puzzle, and what decides which thread moves next.
 * That is the log of a run on real threads, or a simulation on this one thread, scheduled by a seed
 * or by hand. In each case the run is a JigsawScene (scene.h), and one step is one event.
 *
 *     Timeline *timeline = timeline_create(jigsaw_script_start(&script), memory_cap);
 */
#ifndef VIVARIUM_JIGSAW_SCRIPT_H
#define VIVARIUM_JIGSAW_SCRIPT_H

#include "core/jigsaw/threads.h"

typedef enum JigsawScheduler { JIGSAW_REAL, JIGSAW_SEEDED, JIGSAW_BY_HAND } JigsawScheduler;

typedef struct JigsawSetup {
    JigsawScheduler scheduler;
    JigsawMethod method;
    JigsawCrew crew; /* a simulation uses only its size */
    bool unguarded;  /* no locks and no compare-and-swap. Real threads ignore it */
    uint64_t seed;   /* for JIGSAW_SEEDED */
} JigsawSetup;

typedef struct JigsawScript {
    const Jigsaw *jigsaw;
    JigsawSetup setup;
    JigsawGuard guard;
    JigsawLog log;     /* of the real run, which was paced */
    JigsawIndex index; /* for a simulated `index` */
    Buffer schedule;   /* by hand: a uint16_t thread number for each step */
} JigsawScript;

/* For JIGSAW_REAL this runs the threads. An unsound puzzle is no failure: its threads get stuck. */
bool jigsaw_script_create(JigsawScript *script, const Jigsaw *jigsaw, JigsawSetup setup,
                          Diagnostic *error);
void jigsaw_script_free(JigsawScript *script);

/* A run under the script's own method. The script must not move. NULL when out of memory. */
Run *jigsaw_script_start(const JigsawScript *script);

/*
 * Keeps the first `step` entries of a hand-made schedule, and adds `thread`. A run ends where its
 * schedule does, so make a new timeline afterwards and seek to its end. Any thread may be chosen:
 * one that is blocked or has stopped spends a step on saying so. False if there is no such thread
 * or step, or no memory.
 */
bool jigsaw_script_choose(JigsawScript *script, uint64_t step, uint32_t thread);

/* How many entries the hand-made schedule has, and the thread in one of them. */
uint64_t jigsaw_script_length(const JigsawScript *script);
uint32_t jigsaw_script_choice(const JigsawScript *script, uint64_t step);

/* By JigsawMethod. A run always follows its script's method, whichever of them starts it. */
extern const Strategy *const jigsaw_strategies[];

static inline JigsawMethod jigsaw_method_of(const Strategy *strategy)
{
    return strategy == jigsaw_strategies[JIGSAW_SCAN] ? JIGSAW_SCAN : JIGSAW_INDEX;
}

#endif
