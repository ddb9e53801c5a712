#include "core/jigsaw/solve/visit_order.h"

JigsawDirection jigsaw_direction(uint32_t thread)
{
    static const JigsawDirection directions[JIGSAW_DIRECTIONS] = {
        {"top left, rows →", JIGSAW_WEST, JIGSAW_NORTH},
        {"bottom right, rows ←", JIGSAW_EAST, JIGSAW_SOUTH},
        {"top right, rows ←", JIGSAW_EAST, JIGSAW_NORTH},
        {"bottom left, rows →", JIGSAW_WEST, JIGSAW_SOUTH},
        {"top left, columns ↓", JIGSAW_NORTH, JIGSAW_WEST},
        {"bottom right, columns ↑", JIGSAW_SOUTH, JIGSAW_EAST},
        {"top right, columns ↓", JIGSAW_NORTH, JIGSAW_EAST},
        {"bottom left, columns ↑", JIGSAW_SOUTH, JIGSAW_WEST},
    };
    return directions[thread % JIGSAW_DIRECTIONS];
}

JigsawVisitOrder jigsaw_visit_start(const Jigsaw *jigsaw, uint32_t thread)
{
    const JigsawDirection direction = jigsaw_direction(thread);
    const uint32_t columns = jigsaw->columns;
    /* For each border: how far it lies from the top left cell, and a step away from it. */
    const uint32_t distances[JIGSAW_SIDES] = {0, columns - 1, jigsaw->count - columns, 0};
    const uint32_t steps[JIGSAW_SIDES] = {columns, -1U, -columns, 1};
    return (JigsawVisitOrder){
        .cell = distances[direction.behind] + distances[direction.alongside],
        .line_length = jigsaw_border_length(jigsaw, direction.alongside),
        .line_count = jigsaw_border_length(jigsaw, direction.behind),
        .along = steps[direction.behind],
        .across = steps[direction.alongside],
        .behind = direction.behind,
        .alongside = direction.alongside,
    };
}
