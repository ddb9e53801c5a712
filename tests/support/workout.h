/*
 * Puts any bytes through all that the core does with one kind of input, for a bounded time: parse,
 * step, seek, describe, print. Aborts if two methods disagree. It needs no cmocka, so that the
 * fuzzer and the test of failing allocations can share it.
 */
#ifndef VIVARIUM_TESTS_WORKOUT_H
#define VIVARIUM_TESTS_WORKOUT_H

#include "core/base/buffer.h"
#include "core/base/diagnostic.h"

/* Adds what it found to `out`, the same on every call. Fails on bad input, or with no memory. */
typedef bool Workout(Text raw, Buffer *out, Diagnostic *error);

Workout workout_lemin;
Workout workout_moves; /* a lem-in solver's output */
Workout workout_fillit;
Workout workout_movhex;
Workout workout_jigsaw;
Workout workout_answer; /* any input, an answer and perhaps a log, with form feeds between */

#endif
