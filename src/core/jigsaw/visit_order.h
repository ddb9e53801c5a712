/*
 * The order in which a thread visits the cells: from one of four corners, by rows or by columns.
 *
 * Whatever the direction, a sweep is a series of lines, and the two neighbours of a cell that are
 * nearer the corner (the one before it in its line, and the one in the line before) come earlier.
 */
#ifndef VIVARIUM_JIGSAW_VISIT_ORDER_H
#define VIVARIUM_JIGSAW_VISIT_ORDER_H

#include "core/jigsaw/problem.h"

/* Thread i starts at corner i % JIGSAW_CORNERS. */
enum { JIGSAW_CORNERS = 4, JIGSAW_DIRECTIONS = 8 };

/* Which way a thread goes. */
typedef struct JigsawDirection {
    const char *name;     /* "top left, rows →" */
    JigsawSide behind;    /* the side of a cell that faces the start of its line */
    JigsawSide alongside; /* the side that faces the line before */
} JigsawDirection;

JigsawDirection jigsaw_direction(uint32_t thread);

typedef struct JigsawSweep {
    uint32_t cell;
    uint32_t offset; /* in its line */
    uint32_t line;
    uint32_t line_length;
    uint32_t line_count;
    uint32_t along; /* what a step adds to the cell's number; backward ones wrap around */
    uint32_t across;
    JigsawSide behind;
    JigsawSide alongside;
    bool over; /* it has passed the last cell, on which `cell` stays */
} JigsawSweep;

JigsawSweep jigsaw_sweep_start(const Jigsaw *jigsaw, uint32_t thread);

static inline void jigsaw_sweep_next(JigsawSweep *sweep)
{
    if (sweep->offset + 1 < sweep->line_length) {
        sweep->cell += sweep->along;
        sweep->offset++;
    } else if (sweep->line + 1 < sweep->line_count) {
        sweep->cell += sweep->across - sweep->offset * sweep->along;
        sweep->offset = 0;
        sweep->line++;
    } else {
        sweep->over = true;
    }
}

#endif
