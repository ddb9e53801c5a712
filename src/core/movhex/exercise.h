/*
 * A search whose steps a student makes, for the You solve tab. The student settles a hexagon, and
 * then gives the distance of each of its neighbours that is not settled, in any order.
 */
#ifndef VIVARIUM_MOVHEX_EXERCISE_H
#define VIVARIUM_MOVHEX_EXERCISE_H

#include "core/movhex/inspect.h"

enum { MOVHEX_EXERCISE_COLUMNS = 8, MOVHEX_EXERCISE_ROWS = 6 }; /* at most */

/* Starts as {0}, and must not move once it is open. */
typedef struct MovhexExercise {
    MovhexTerrain terrain;
    MovhexSearch *search; /* holds the distances; its heap is not used */
    MovhexHex waiting[MOVHEX_SIDES + MOVHEX_MAX_DEPARTURES]; /* neighbours that need a distance */
    uint32_t waiting_count;
} MovhexExercise;

/* Takes the input's first trip that needs a search. Close the exercise even if this fails. */
bool movhex_exercise_open(MovhexExercise *exercise, const Strategy *strategy, Text input,
                          Diagnostic *error);
void movhex_exercise_close(MovhexExercise *exercise);

static inline bool movhex_exercise_is_done(const MovhexExercise *exercise)
{
    return exercise->search->stage == MOVHEX_STAGE_ANSWERED;
}

/* The hexagon that was settled last. There must be one. */
static inline MovhexHex movhex_exercise_current(const MovhexExercise *exercise)
{
    return movhex_cell_hex(&exercise->terrain, exercise->search->current);
}

/* "distance", or for A* "g". */
const char *movhex_exercise_distance_word(const MovhexExercise *exercise);

/* The hexagon's place in `waiting`, or NONE. */
uint32_t movhex_exercise_find_waiting(const MovhexExercise *exercise, MovhexHex hex);

/* The rest is for an exercise that is not done, and a hexagon on its map. */

/* A wrong step is false, and changes nothing. The sentence says what it did, or why it is wrong. */
bool movhex_exercise_settle(MovhexExercise *exercise, MovhexHex hex, Phrase *sentence);
bool movhex_exercise_give(MovhexExercise *exercise, MovhexHex hex, uint64_t distance,
                          Phrase *sentence);

/* For these two, `neighbour` is an index into `waiting`, and is ignored if none is waiting. */
Phrase movhex_exercise_hint(const MovhexExercise *exercise, uint32_t neighbour);
Phrase movhex_exercise_make_step(MovhexExercise *exercise, uint32_t neighbour);

/* In exercise_generate.c: adds an input that takes about two minutes with that strategy. */
void movhex_exercise_generate(const Strategy *strategy, uint64_t seed, Buffer *out);

#endif
