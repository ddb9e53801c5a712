/* Movhex for the generator and the judge: generate.c, check_answer.c and cases.c. */
#ifndef VIVARIUM_MOVHEX_JUDGE_JUDGE_H
#define VIVARIUM_MOVHEX_JUDGE_JUDGE_H

#include "core/engine/judge.h"
#include "core/movhex/command_list.h"
#include "core/movhex/solve/inspect.h"

typedef enum MovhexStyle {
    MOVHEX_TERRAIN,
    MOVHEX_TRICKY,
    MOVHEX_WALLS, /* the presets begin here */
    MOVHEX_WIDE_STRIPS,
    MOVHEX_TALL_STRIPS,
    MOVHEX_NEW_TRIPS,
    MOVHEX_SAME_TRIPS,
} MovhexStyle;

/* An init and the first changes; then, in each round, some changes, some routes and some trips. */
typedef struct MovhexRecipe {
    uint32_t columns;
    uint32_t rows;
    uint32_t first_changes;
    uint32_t rounds;
    uint32_t changes;
    uint32_t routes;
    uint32_t trips;
    int32_t min_change;
    int32_t max_change;
    uint32_t max_radius;
    uint32_t hubs; /* if not 0, most routes and trips join this many hexagons, so they repeat */
    bool bad_arguments; /* now and then a hexagon is off the map, or a radius is 0 */
    uint64_t seed;
} MovhexRecipe;

/* A recipe gives the same list of commands on every platform. */
void movhex_generate(const MovhexRecipe *recipe, Buffer *out);

/* In presets.c: a list in the shape of one of the course's heavy tests. */
void movhex_generate_preset(MovhexStyle style, uint64_t seed, Buffer *out);

extern const Generator movhex_generator;
extern const Judge movhex_judge;

bool movhex_resembles_answer(Text text);
bool movhex_check_answer(const Answer *answer, Verdict *verdict, Diagnostic *error);
OutputProgress movhex_find_progress(Text input, Text output);

/* In timing.c. */
void movhex_ask_timings(Stopwatch stopwatch, Timings *timings);

/* The map at a trip of an answered list, and a cheapest route. Free both, even when out of memory.
 */
bool movhex_find_route(const MovhexCommandList *list, uint32_t trip, MovhexTerrain *terrain,
                       MovhexPath *path);

#endif
