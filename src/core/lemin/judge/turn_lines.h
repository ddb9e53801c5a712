/* Finds the turns in a solver's output, whatever else it prints around and between them. */
#ifndef VIVARIUM_LEMIN_JUDGE_TURN_LINES_H
#define VIVARIUM_LEMIN_JUDGE_TURN_LINES_H

#include "core/lemin/parse.h"

/* From the surest to the least sure. An output's turns are its lines of the surest kind. */
typedef enum TurnLineKind {
    TURN_LINE_MOVES,    /* "L1-a L2-b", of which some may be malformed */
    TURN_LINE_LABELLED, /* "Turn 1: L1-a L2-b" */
    TURN_LINE_VAGUE,    /* "L1 goes to a" */
    TURN_LINE_NONE,
} TurnLineKind;

typedef struct TurnLines {
    Scanner
        scanner; /* at first, about to read the first turn; with no text left if there is none */
    TurnLineKind kind;
    char ant_letter;
    bool has_begun;
} TurnLines;

/* The output has been normalised. */
TurnLines turn_lines_find(Text output);

/* Whether an output has moves, and no map before them. */
bool turn_lines_come_first(Text output);

/* Takes the next line that is not empty or a comment. `moves` is empty unless it is a turn. */
bool turn_lines_next(TurnLines *lines, LeminMapLine *line, Text *moves);

#endif
