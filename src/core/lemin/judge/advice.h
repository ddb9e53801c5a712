/*
 * Why legal moves take more turns than they need, and what would help most.
 *
 * The lost turns have two causes. The ants may be shared badly among the solver's own paths, or
 * wait on them. And other paths may be better, however well the ants are shared.
 */
#ifndef VIVARIUM_LEMIN_JUDGE_ADVICE_H
#define VIVARIUM_LEMIN_JUDGE_ADVICE_H

#include "core/lemin/solve/plan.h"

/* A change to a set of paths, as links that go from `a` to `b`. */
typedef struct LeminPathChange {
    LeminLink *added; /* in their order along the new paths */
    LeminLink *dropped;
    uint32_t added_count; /* 0 if there is no change to make */
    uint32_t dropped_count;
    bool adds_path; /* it is an augmenting path; if not, a rerouting */
    uint32_t saves; /* turns, once the ants are shared well. It may be 0 for a first step */
} LeminPathChange;

/* Starts as {0}. */
typedef struct LeminAdvice {
    bool known; /* false unless each ant keeps to one path, and no two paths share a room */
    uint32_t lost_to_sharing;
    uint32_t lost_to_paths;
    uint32_t *ants;      /* how many each route should have; NULL if sharing loses nothing */
    uint32_t ants_moved; /* from one route to another */
    bool ants_wait;
    LeminPathChange change;
    Arena arena;
} LeminAdvice;

struct LeminShownMoves;

/* For legal moves, `excess` turns too long. False when out of memory. Free it either way. */
bool lemin_advice_make(LeminAdvice *advice, const struct LeminShownMoves *shown, uint32_t excess);
void lemin_advice_free(LeminAdvice *advice);

/* A sentence on each: the two causes, the ants to move, the change of paths. Empty if there is
 * none. */
Phrase lemin_advice_causes(const LeminAdvice *advice);
Phrase lemin_advice_sharing(const LeminAdvice *advice, const Farm *farm, const LeminRoute *routes,
                            uint32_t route_count);
Phrase lemin_advice_change(const LeminAdvice *advice, const Farm *farm);

/* In path_change.c. Fills in `change`, once `ants` is known. False when out of memory. */
bool lemin_advice_find_change(LeminAdvice *advice, const struct LeminShownMoves *shown);

#endif
