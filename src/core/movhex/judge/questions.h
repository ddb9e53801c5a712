/* Puts questions to a student's Movhex about the map on which one of its trips was wrong. */
#ifndef VIVARIUM_MOVHEX_JUDGE_QUESTIONS_H
#define VIVARIUM_MOVHEX_JUDGE_QUESTIONS_H

#include "core/base/arena.h"
#include "core/engine/judge.h"
#include "core/movhex/command_list.h"
#include "core/movhex/solve/inspect.h"

/* The wrong trip, and the truth about its map. */
typedef struct MovhexScene {
    Asker asker;
    MovhexCommandList list;
    uint32_t trip; /* an index into the list */
    uint32_t init; /* the latest before the trip */
    MovhexTerrain terrain;
    MovhexPath route; /* a cheapest one for the trip */
    Arena arena;
} MovhexScene;

/* False if the command is not a trip between two different hexagons. Close the scene either way. */
bool movhex_scene_open(MovhexScene *scene, Text input, uint32_t trip, Asker asker);
void movhex_scene_close(MovhexScene *scene);

/* Which of the commands before the trip are played again. */
typedef enum MovhexReplayed {
    MOVHEX_ALL_COMMANDS,
    MOVHEX_NO_TRIPS,
    MOVHEX_NO_TRIPS_OR_USELESS_ROUTES, /* those from hexagons that have cost 0 at the trip */
    MOVHEX_NO_TRIPS_OR_ROUTES,
} MovhexReplayed;

/* A trip to ask for. The caller fills in the first three fields. */
typedef struct MovhexQuestion {
    MovhexHex from;
    MovhexHex to;
    uint32_t after; /* it follows this command; questions are in that order */
    uint32_t place; /* its index among the commands that the program is given */
    int64_t theirs;
    int64_t ours;
} MovhexQuestion;

/* False if the program does not answer them all, or when out of memory. */
bool movhex_scene_ask(const MovhexScene *scene, MovhexReplayed replayed, MovhexQuestion *questions,
                      uint32_t count);

static inline MovhexHex movhex_scene_end(const MovhexScene *scene, size_t which)
{
    return movhex_named_hex(&scene->list.commands[scene->trip], which);
}

#endif
