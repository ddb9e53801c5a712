/*
 * The order in which a thread visits the cells: from one of four corners, by rows or by columns.
 *
 * A line is a row or a column. In every direction, the two neighbours of a cell that are nearer the
 * corner (the one before it in its line, and the one in the line before) are visited earlier.
 */
#ifndef VIVARIUM_JIGSAW_SOLVE_VISIT_ORDER_H
#define VIVARIUM_JIGSAW_SOLVE_VISIT_ORDER_H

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

typedef struct JigsawVisitOrder {
    uint32_t cell;
    uint32_t offset; /* in its line */
    uint32_t line;
    uint32_t line_length;
    uint32_t line_count;
    uint32_t along; /* added to `cell` for the next cell; a backward step wraps around */
    uint32_t across;
    JigsawSide behind;
    JigsawSide alongside;
    bool over; /* it has passed the last cell, on which `cell` stays */
} JigsawVisitOrder;

JigsawVisitOrder jigsaw_visit_start(const Jigsaw *jigsaw, uint32_t thread);

static inline void jigsaw_visit_next(JigsawVisitOrder *order)
{
    if (order->offset + 1 < order->line_length) {
        order->cell += order->along;
        order->offset++;
    } else if (order->line + 1 < order->line_count) {
        order->cell += order->across - order->offset * order->along;
        order->offset = 0;
        order->line++;
    } else {
        order->over = true;
    }
}

#endif
