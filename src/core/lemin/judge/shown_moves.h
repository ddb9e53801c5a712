/*
 * The moves to be shown for an input: a solver's own if it has any, else our plan for its map.
 * A plan's moves are worked out when they are asked for, so any number of ants can be shown.
 */
#ifndef VIVARIUM_LEMIN_JUDGE_SHOWN_MOVES_H
#define VIVARIUM_LEMIN_JUDGE_SHOWN_MOVES_H

#include "core/lemin/judge/transcript.h"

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
    bool like_edmonds_karp; /* a correct one could have chosen paths that lose turns so */
    LeminPathChange change;
} LeminAdvice;

/* Holds pointers to its own members, so it must stay where it was opened. */
typedef struct LeminShownMoves {
    Transcript transcript;
    const Farm *farm;
    LeminPlan best;  /* its turns are the optimum */
    LeminPlan other; /* by the chosen strategy, if that is needed and is not the optimal one */
    const LeminPlan *plan; /* the plan that is shown; NULL if the transcript's moves are */
    /* The optimum if a link carries one ant a turn, where that differs and the school allows more.
     */
    uint32_t best_one_per_link;
    uint32_t turns;
    uint32_t max_active;
    const LeminRoute *routes; /* shortest first */
    uint32_t route_count;
    LeminAdvice advice; /* on a solver's legal moves */
    Arena arena;        /* for the advice */
} LeminShownMoves;

/* The raw text must outlive `shown`. On failure there is nothing to close. */
bool lemin_shown_open(LeminShownMoves *shown, Text raw, const LeminRules *rules,
                      const Strategy *strategy, Diagnostic *error);
void lemin_shown_close(LeminShownMoves *shown);

/* Finishes opening, once `transcript` is read and the rest is zero. Close `shown` either way. */
bool lemin_shown_prepare(LeminShownMoves *shown, const Strategy *strategy, Diagnostic *error);

/* Shows our plan in place of the moves that came with the map. False when out of memory. */
bool lemin_shown_drop_moves(LeminShownMoves *shown, const Strategy *strategy);

/* A turn's line without its first `skipped` words. It may stop at any word after `wanted` bytes.
 * `scratch` has room for `max_active` moves. */
Phrase lemin_shown_turn_text(const LeminShownMoves *shown, uint32_t turn, size_t skipped,
                             size_t wanted, LeminMove *scratch);
size_t lemin_shown_turn_words(const LeminShownMoves *shown, uint32_t turn, LeminMove *scratch);

/* In a turn's line, before the wrong word; 0 if it has none. */
size_t lemin_shown_words_before_mistake(const LeminShownMoves *shown, uint32_t turn);

/* For an ant from 1 to the farm's count. */
LeminJourney lemin_shown_journey(const LeminShownMoves *shown, uint32_t ant);

static inline bool lemin_route_arrives(const LeminShownMoves *shown, const LeminRoute *route)
{
    return route->rooms[route->length] == shown->farm->end;
}

/* Whether legal moves are as few as can be, under either rule for the ants on one link. */
bool lemin_shown_is_optimal(const LeminShownMoves *shown);

/* Whether a solver's moves are shown, and are legal but not optimal. */
bool lemin_shown_is_longer(const LeminShownMoves *shown);

/* "74 turns; the optimum is 72" */
Phrase lemin_shown_comparison(const LeminShownMoves *shown);

/* "L12" */
static inline Phrase lemin_ant_name(const LeminShownMoves *shown, uint32_t ant)
{
    return lemin_name_ant(shown->transcript.ant_letter, ant, shown->transcript.ant_zero);
}

/* In advice.c. For legal moves, `excess` turns too long. False when out of memory. */
bool lemin_advice_make(LeminShownMoves *shown, uint32_t excess);

/* A sentence on each: the two causes, the ants to move, the change of paths. Empty if there is
 * none. */
Phrase lemin_advice_causes(const LeminShownMoves *shown);
Phrase lemin_advice_sharing(const LeminShownMoves *shown);
Phrase lemin_advice_change(const LeminShownMoves *shown);

enum { LEMIN_MAX_NAMED_ROOMS = 8 };

/* Lists the rooms that the mistake or the change of paths names, and returns how many. */
uint32_t lemin_advice_named_rooms(const LeminShownMoves *shown, uint32_t *rooms);

/* In path_change.c. Fills in `change`, once `ants` is known. False when out of memory. */
bool lemin_advice_find_change(LeminShownMoves *shown);

#endif
