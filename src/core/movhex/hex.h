/* The geometry of a grid whose odd rows sit half a hexagon to the right. Row 0 is at the bottom. */
#ifndef VIVARIUM_MOVHEX_HEX_H
#define VIVARIUM_MOVHEX_HEX_H

#include "core/base/json.h"
#include "core/base/phrase.h"

#include <stdlib.h>

typedef struct MovhexHex {
    int32_t x;
    int32_t y;
} MovhexHex;

static inline bool movhex_hex_equal(MovhexHex a, MovhexHex b)
{
    return a.x == b.x && a.y == b.y;
}

static inline Phrase movhex_hex_name(MovhexHex hex)
{
    return phrase("(%d, %d)", hex.x, hex.y);
}

static inline void movhex_hex_json(Json *json, const char *key, MovhexHex hex)
{
    json_begin_array(json, key);
    json_literal(json, NULL, "%d", hex.x);
    json_literal(json, NULL, "%d", hex.y);
    json_end(json);
}

/* Axial coordinates: along slanted axes, every hexagon has its neighbours at the same offsets. */
typedef struct MovhexAxial {
    int32_t q;
    int32_t r;
} MovhexAxial;

enum { MOVHEX_SIDES = 6 };

/* The step across a side, counted anticlockwise from the east. */
static inline MovhexAxial movhex_side(int side)
{
    static const MovhexAxial steps[] = {{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}};
    return steps[side];
}

/* For a hexagon in row 0 or above. */
static inline MovhexAxial movhex_axial(MovhexHex hex)
{
    return (MovhexAxial){hex.x - hex.y / 2, hex.y};
}

/* The neighbour may lie off the map. */
static inline MovhexHex movhex_neighbour(MovhexHex hex, int side)
{
    const MovhexAxial step = movhex_side(side);
    return (MovhexHex){hex.x + step.q + (step.r + hex.y % 2 + 2) / 2 - 1, hex.y + step.r};
}

/* The fewest land steps between two places. */
static inline int32_t movhex_steps(MovhexAxial a, MovhexAxial b)
{
    const int32_t q = a.q - b.q;
    const int32_t r = a.r - b.r;
    return (abs(q) + abs(r) + abs(q + r)) / 2;
}

#endif
