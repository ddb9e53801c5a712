/* Plays a transcript's turns by the rules. */
#ifndef VIVARIUM_LEMIN_REFEREE_H
#define VIVARIUM_LEMIN_REFEREE_H

#include "core/lemin/transcript.h"

/*
 * Fills in the moves, journeys, routes and first mistake. Play goes on after a mistake, so that
 * the rest can be shown as it was written. False when out of memory.
 */
bool referee_play(Transcript *transcript, size_t max_moves);

#endif
