/*
 * Tries all schedules of a simulation, breadth first, for the shortest that goes wrong. Schedules
 * that lead to the same state (the grid, the locks, the count and each thread's place) are followed
 * only once.
 */
#ifndef VIVARIUM_JIGSAW_SOLVE_SEARCH_H
#define VIVARIUM_JIGSAW_SOLVE_SEARCH_H

#include "core/jigsaw/solve/schedule.h"

enum {
    JIGSAW_SEARCH_PIECES = 16,
    JIGSAW_SEARCH_THREADS = 8,
    JIGSAW_SEARCH_STATES = 250000, /* so that a search ends within a moment */
    /* A thread takes up to eight steps for a cell, and one to stop. */
    JIGSAW_SEARCH_STEPS = JIGSAW_SEARCH_THREADS * (8 * JIGSAW_SEARCH_PIECES + 1),
};

typedef enum JigsawFault {
    JIGSAW_HOLE, /* all threads have stopped, and a cell is empty */
    JIGSAW_LOST_UPDATE,
    JIGSAW_DEADLOCK,
} JigsawFault;

/* "hole", "lost update" or "deadlock" */
const char *jigsaw_fault_name(JigsawFault fault);

typedef enum JigsawSearchOutcome {
    JIGSAW_SEARCH_FOUND,
    JIGSAW_SEARCH_ALL_GOOD,
    JIGSAW_SEARCH_TOO_LARGE, /* by its pieces or threads, if it has no states */
    JIGSAW_SEARCH_NO_MEMORY,
} JigsawSearchOutcome;

typedef struct JigsawSearch {
    JigsawSearchOutcome outcome;
    uint32_t states; /* that it has seen */

    /* What it has found: the thread for each step, the last of which makes the fault. */
    JigsawFault fault;
    uint32_t length;
    uint8_t threads[JIGSAW_SEARCH_STEPS];
} JigsawSearch;

/* Starts after the first `made` choices of the schedule, which must be its first steps. */
JigsawSearch jigsaw_search(const JigsawSchedule *schedule, size_t made);

enum { JIGSAW_GRAPH_STATES = 400 };

typedef struct JigsawGraphState {
    uint16_t depth;                       /* the fewest steps that lead to it */
    uint16_t parent;                      /* the state before the last of those steps */
    uint8_t thread;                       /* that takes the last of those steps */
    uint16_t next[JIGSAW_SEARCH_THREADS]; /* by thread; 0 if it cannot move, or was not tried */
} JigsawGraphState;

/* What a search from the start has seen, in that order. After a fault, the last state is bad. */
typedef struct JigsawStateGraph {
    JigsawSearch search;
    uint32_t count;     /* 0 if the search needs JIGSAW_GRAPH_STATES or more */
    uint64_t schedules; /* the paths from the start to an end, if none is bad; else 0 */
    JigsawGraphState states[JIGSAW_GRAPH_STATES];
} JigsawStateGraph;

void jigsaw_search_graph(const JigsawSchedule *schedule, JigsawStateGraph *graph);

/* Makes what was found the schedule's choices, after `step`. False when out of memory. */
bool jigsaw_search_choose(const JigsawSearch *search, JigsawSchedule *schedule, uint64_t step);

/* The outcome, in a sentence. */
Phrase jigsaw_describe_search(const JigsawSearch *search);

#endif
