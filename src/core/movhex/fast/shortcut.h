/*
 * Trips that need no search of the map, because the land cost between any two hexagons is known: on
 * a uniform map it is the number of steps, and on a strip it is in a segment tree. Only the choice
 * of flights is left.
 */
#ifndef VIVARIUM_MOVHEX_FAST_SHORTCUT_H
#define VIVARIUM_MOVHEX_FAST_SHORTCUT_H

#include "core/movhex/fast/strip.h"

bool movhex_shortcut_applies(const MovhexTerrain *terrain);

/* Builds the strip if it needs it. False when out of memory. */
bool movhex_shortcut_answer(const MovhexTerrain *terrain, MovhexStrip *strip, MovhexRoute ends,
                            MovhexAnswer *answer);

#endif
