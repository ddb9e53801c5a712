/* The colour of each hexagon: its cost or distance, and its state in a search or an animation. */
#ifndef VIVARIUM_RENDER_MOVHEX_HEX_COLOUR_H
#define VIVARIUM_RENDER_MOVHEX_HEX_COLOUR_H

#include "render/movhex/draw.h"

enum { MOVHEX_DISTANCE_SHADES = 256 };

/* Worked out once a frame, so that a hexagon takes a look-up or two. */
typedef struct MovhexHexColours {
    const MovhexDrawState *state;
    Colour by_cost[MOVHEX_MAX_COST + 1];
    Colour unseen[MOVHEX_MAX_COST + 1];
    Colour by_distance[MOVHEX_DISTANCE_SHADES];
    double shades_per_distance;
    Colour frontier;
    Colour flooded;
    Colour front;
} MovhexHexColours;

void movhex_hex_colours_init(MovhexHexColours *palette, const Theme *theme,
                             const MovhexDrawState *state);

/* The colours of `count` hexagons of a row, `stride` apart. */
void movhex_hex_colours_row(const MovhexHexColours *palette, MovhexHex first, uint32_t stride,
                            uint32_t count, Colour *colours);

/* The cost on show, which is the old one until the front of an animated change arrives. */
uint8_t movhex_shown_cost(const MovhexDrawState *state, MovhexHex hex);

#endif
