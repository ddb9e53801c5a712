/* All the commands of a file with their answers, for the window and the judge. */
#ifndef VIVARIUM_MOVHEX_COMMAND_LIST_H
#define VIVARIUM_MOVHEX_COMMAND_LIST_H

#include "core/base/arena.h"
#include "core/movhex/solve/solver.h"
#include "core/movhex/terrain.h"

typedef struct MovhexLine {
    uint32_t offset; /* in the list's text */
    uint32_t length;
    uint32_t number; /* in the file */
} MovhexLine;

/* The three arrays run in parallel; empty lines are left out. */
typedef struct MovhexCommandList {
    uint32_t count;
    MovhexCommand *commands;
    MovhexAnswer *answers;
    MovhexLine *lines;
    const char *text;
    Arena arena;
} MovhexCommandList;

/* A line that is no command is kept, and answers KO. Free the list even on failure. */
bool movhex_list_parse(MovhexCommandList *list, Text raw, Diagnostic *error);

/* Fills in `answers`, with the fast strategy. False when out of memory. */
bool movhex_list_answer(MovhexCommandList *list, Diagnostic *error);

/* The map after the first `count` commands. Free it even when this is false: out of memory. */
bool movhex_list_terrain(const MovhexCommandList *list, uint32_t count, MovhexTerrain *terrain);

/* A command as it was written. Pass it through phrase_escaped before showing it. */
Text movhex_list_line(const MovhexCommandList *list, uint32_t index);

/* What an answered command did, or why it could not. */
Phrase movhex_list_describe(const MovhexCommandList *list, uint32_t index);

void movhex_list_free(MovhexCommandList *list);

#endif
