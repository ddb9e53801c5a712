/*
 * History for any run: step, step back and seek, in bounded memory.
 *
 * The timeline keeps checkpoints (copies of the run) at even intervals. To seek, it restores the
 * one before the goal and advances. When they fill their memory, every second one is dropped and
 * the interval doubles. A seek can be spread over many calls, so that the window stays responsive.
 */
#ifndef VIVARIUM_ENGINE_TIMELINE_H
#define VIVARIUM_ENGINE_TIMELINE_H

#include "core/engine/strategy.h"

typedef struct Timeline Timeline;

/* Takes over a run that has not stepped yet. NULL, with the run destroyed, when out of memory. */
Timeline *timeline_create(Run *run, size_t memory_cap);
void timeline_destroy(Timeline *timeline);

/* The run at the current position. Valid until the timeline next moves. */
const Run *timeline_run(const Timeline *timeline);

typedef enum Seek { SEEK_ARRIVED, SEEK_UNFINISHED, SEEK_OUT_OF_MEMORY } Seek;

/* Moves toward a goal, or the end if that is first, in at most `effort` steps. */
Seek timeline_seek(Timeline *timeline, Position goal, uint64_t effort);

/* Looks for the end, in at most `effort` steps, without changing the current position. */
Seek timeline_find_end(Timeline *timeline, uint64_t effort);

/* Call when the problem has changed in a way that affects only steps after the current one. */
void timeline_forget_future(Timeline *timeline);

/* The furthest position reached so far, which is the end once timeline_knows_end. */
Position timeline_furthest(const Timeline *timeline);
bool timeline_knows_end(const Timeline *timeline);

/* The bytes held in checkpoints. */
size_t timeline_memory(const Timeline *timeline);

#endif
