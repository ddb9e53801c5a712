/*
 * Land costs on a strip, which is a map at most two hexagons thick, without a search.
 *
 * Cut the strip into slices across its length. The two hexagons of a slice touch, so a cheapest way
 * never returns to a slice, and a segment of slices comes down to four numbers: the cost from
 * either lane before it through either lane of its last slice. A segment tree joins the segments.
 */
#ifndef VIVARIUM_MOVHEX_FAST_STRIP_H
#define VIVARIUM_MOVHEX_FAST_STRIP_H

#include "core/movhex/terrain.h"

/* The cost of an impossible way. A few of them can be added without overflow. */
#define MOVHEX_INFINITY (INT64_MAX / 8)

/* Starts as {0}, and is built when first needed. */
typedef struct MovhexStrip {
    struct MovhexSegment *tree;
    uint32_t leaf_count;
} MovhexStrip;

/* Does nothing if the tree is already built. False when out of memory. */
bool movhex_strip_build(MovhexStrip *strip, const MovhexTerrain *terrain);

/* Updates the tree after a change_cost. Does nothing if the tree is not built. */
void movhex_strip_update(MovhexStrip *strip, const MovhexTerrain *terrain, MovhexHex centre,
                         int64_t radius);

/* The least cost by land alone, or MOVHEX_INFINITY and more. */
int64_t movhex_strip_cost(const MovhexStrip *strip, const MovhexTerrain *terrain, MovhexHex from,
                          MovhexHex to);

void movhex_strip_free(MovhexStrip *strip);

/* The next two are in shortcut.c, which answers trips on a strip or on a uniform map. */
bool movhex_shortcut_applies(const MovhexTerrain *terrain);

/* Builds the strip if it needs it. False when out of memory. */
bool movhex_shortcut_answer(const MovhexTerrain *terrain, MovhexStrip *strip, MovhexRoute ends,
                            MovhexAnswer *answer);

#endif
