/*
 * Land costs on a strip, which is a map at most two hexagons thick, without a search.
 *
 * Cut the strip into slices across its length. The two hexagons of a slice touch, so a cheapest way
 * never returns to a slice, and a segment of slices comes down to four numbers: the cost from
 * either lane before it through either lane of its last slice. A segment tree joins the segments.
 */
#ifndef VIVARIUM_MOVHEX_SOLVE_FAST_STRIP_H
#define VIVARIUM_MOVHEX_SOLVE_FAST_STRIP_H

#include "core/movhex/terrain.h"

/* The cost of an impossible way. A few of them can be added without overflow. */
#define MOVHEX_INFINITY (INT64_MAX / 8)

/* A hexagon of a strip. On a strip one hexagon thick, lane 1 is off the map, and has cost 0. */
typedef struct MovhexStripHex {
    int32_t slice;
    int32_t lane;
} MovhexStripHex;

typedef struct MovhexLeafRange {
    uint32_t first;
    uint32_t last;
} MovhexLeafRange;

/* Starts as {0}. It is built, and brought up to date, only when a trip needs it. */
typedef struct MovhexStrip {
    struct MovhexSegment *tree;
    MovhexLeafRange *changes; /* the leaves that are out of date */
    uint32_t change_count;
    uint32_t change_capacity;
    uint64_t change_work; /* to bring them up to date */
} MovhexStrip;

bool movhex_is_strip(const MovhexTerrain *terrain);
MovhexStripHex movhex_strip_hex(const MovhexTerrain *terrain, uint32_t cell);

/* What it costs to leave a hexagon; MOVHEX_INFINITY for a cost of 0. */
int64_t movhex_strip_leave(const MovhexTerrain *terrain, MovhexStripHex hex);

/* Call after each change_cost. */
void movhex_strip_note_change(MovhexStrip *strip, const MovhexTerrain *terrain, MovhexHex centre,
                              int64_t radius);

/* The most work that movhex_strip_build and movhex_strip_between can take. */
uint64_t movhex_strip_build_work(const MovhexStrip *strip, const MovhexTerrain *terrain);
uint64_t movhex_strip_between_work(const MovhexTerrain *terrain);

/* Builds the tree, or brings it up to date. Adds to `work`. False when out of memory. */
bool movhex_strip_build(MovhexStrip *strip, const MovhexTerrain *terrain, uint64_t *work);

/*
 * The least cost by land of the hexagons strictly between two, which is the same in both
 * directions; or MOVHEX_INFINITY. Adds to `work`.
 */
int64_t movhex_strip_between(const MovhexStrip *strip, const MovhexTerrain *terrain,
                             MovhexStripHex a, MovhexStripHex b, uint64_t *work);

void movhex_strip_free(MovhexStrip *strip);

#endif
