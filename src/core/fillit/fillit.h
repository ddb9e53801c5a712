/* fillit: pack tetrominoes, never turned, into the smallest square. */
#ifndef VIVARIUM_FILLIT_FILLIT_H
#define VIVARIUM_FILLIT_FILLIT_H

#include "core/engine/puzzle.h"
#include "core/fillit/solve/run.h"

/* The points on which the schools disagree. */
typedef struct FillitRules {
    RuleSet set; /* the default has no name */
    FillitStrictness strictness;
    const char *error_text; /* the whole output for a bad file */
    uint32_t column;        /* of its sources in judge/rules.c */
} FillitRules;

extern const FillitRules fillit_rules_default;

/* `set` is one of fillit_puzzle.rules, or NULL for the default. */
static inline const FillitRules *fillit_rules_of(const RuleSet *set)
{
    return set ? (const FillitRules *)set : &fillit_rules_default;
}

extern const Puzzle fillit_puzzle;

/* The places in fillit_puzzle.strategies. */
enum { FILLIT_STRATEGY_FAST, FILLIT_STRATEGY_PRUNE, FILLIT_STRATEGY_BACKTRACK };

/* All strategies start from a FillitProblem, and their runs begin with a FillitRun. */
extern const Strategy fillit_fast;      /* a row ends when a piece is fixed for good */
extern const Strategy fillit_backtrack; /* a row ends at each placement */
extern const Strategy fillit_prune; /* the same, but it prunes if too many cells are walled off */

/* The run of backtrack, or of prune. It owns no memory, so assigning it makes a copy. */
typedef struct FillitBacktrack {
    FillitRun state; /* its depth is also the number of the piece to place next */
    FillitBoard covered;
    uint32_t next_spot; /* one column too far right stands for the start of the next row */
    bool must_prune;    /* the next step lifts the latest piece, which walls off too many cells */
} FillitBacktrack;

/* The empty cells of a square that lie in groups of fewer than four, where no piece fits. */
FillitBoard fillit_walled_off(FillitBoard covered, uint32_t side);

typedef struct FillitProgress {
    double share;    /* 0 to 1 */
    Phrase sentence; /* "3 of 23 pieces are fixed." */
} FillitProgress;

/* How far a run of any strategy has got. */
FillitProgress fillit_progress(const FillitRun *run);

#endif
