/* The parsed input: the border, and the pile (all the pieces). Cells are numbered row by row. */
#ifndef VIVARIUM_JIGSAW_PROBLEM_H
#define VIVARIUM_JIGSAW_PROBLEM_H

#include "core/base/arena.h"
#include "core/engine/puzzle.h"
#include "core/jigsaw/entries.h"

enum { JIGSAW_MAX_PIECES = 25000000 };

/* In the order of a piece's line. */
typedef enum JigsawSide { JIGSAW_NORTH, JIGSAW_EAST, JIGSAW_SOUTH, JIGSAW_WEST } JigsawSide;
enum { JIGSAW_SIDES = 4 };

/* How a thread finds a piece, and keeps other threads from filling the same cell. */
typedef enum JigsawMethod { JIGSAW_INDEX, JIGSAW_SCAN } JigsawMethod;

typedef struct JigsawPiece {
    int32_t tabs[JIGSAW_SIDES];
} JigsawPiece;

enum { JIGSAW_SHORT_NAME = 15 };

/* A short name is copied here, to save a cache miss when printing. A long one is not. */
typedef union JigsawName {
    struct {
        char bytes[JIGSAW_SHORT_NAME];
        uint8_t length; /* 0 for a long name */
    };
    const char *in_input; /* it runs up to a space */
} JigsawName;

typedef struct Jigsaw {
    uint32_t columns;
    uint32_t rows;
    uint32_t count;                 /* of cells, and of pieces */
    int32_t *borders[JIGSAW_SIDES]; /* from the left, or downward */
    JigsawPiece *pieces;            /* in the file's order */
    JigsawName *names;
    JigsawEntries entries;
    Arena arena;
} Jigsaw;

/* A file as it was read. `text` points into `pages` or `buffer`. */
typedef struct JigsawInput {
    Text text;
    Arena pages;
    Buffer buffer;
} JigsawInput;

/* load.c: reads an input as base/input.h does, but a large file with several threads at once. */
bool jigsaw_load(int descriptor, Threads threads, JigsawInput *input, Diagnostic *error);
void jigsaw_unload(JigsawInput *input);

/* `raw` is the file as it was read, and must outlive the jigsaw. */
bool jigsaw_parse(Jigsaw *jigsaw, Text raw, Threads threads, Diagnostic *error);
void jigsaw_free(Jigsaw *jigsaw);

/* An InputStartCheck. */
bool jigsaw_check_start(Text lines);

Text jigsaw_piece_name(const Jigsaw *jigsaw, uint32_t piece);
LineColumn jigsaw_piece_place(const Jigsaw *jigsaw, uint32_t piece);

/* "2,3": the column, then the row, both from 0. */
Phrase jigsaw_cell_name(const Jigsaw *jigsaw, uint32_t cell);

/* "north" */
const char *jigsaw_side_name(JigsawSide side);

/* "top" */
const char *jigsaw_border_name(JigsawSide side);

/* The border that a word names, in any letter case. */
bool jigsaw_border_named(Text word, JigsawSide *side);

static inline JigsawSide jigsaw_opposite(JigsawSide side)
{
    return (side + 2) % JIGSAW_SIDES;
}

static inline bool jigsaw_is_north_or_south(JigsawSide side)
{
    return side == JIGSAW_NORTH || side == JIGSAW_SOUTH;
}

static inline uint32_t jigsaw_border_length(const Jigsaw *jigsaw, JigsawSide side)
{
    return jigsaw_is_north_or_south(side) ? jigsaw->columns : jigsaw->rows;
}

/* The cell on one side of a cell, or NONE at the border. */
static inline uint32_t jigsaw_neighbour(const Jigsaw *jigsaw, uint32_t cell, JigsawSide side)
{
    const uint32_t columns = jigsaw->columns;
    if (side == JIGSAW_NORTH)
        return cell >= columns ? cell - columns : NONE;
    if (side == JIGSAW_SOUTH)
        return cell + columns < jigsaw->count ? cell + columns : NONE;
    if (side == JIGSAW_WEST)
        return cell % columns > 0 ? cell - 1 : NONE;
    return (cell + 1) % columns > 0 ? cell + 1 : NONE;
}

/* The tab of one border that is in line with a cell. */
static inline int32_t jigsaw_border_tab(const Jigsaw *jigsaw, JigsawSide side, uint32_t cell)
{
    const uint32_t columns = jigsaw->columns;
    return jigsaw->borders[side][jigsaw_is_north_or_south(side) ? cell % columns : cell / columns];
}

#endif
