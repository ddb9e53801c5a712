/*
 * Which threads can move, as a bit for each. Hundreds may wait for one lock, so they are stopped
 * and let go 64 at a time.
 *
 * A set of waiting threads for each cell would be too large to copy. So there is one for each value
 * of each digit of a cell's number: a thread waits for a cell if it is in the sets of all its
 * digits.
 */
#ifndef VIVARIUM_JIGSAW_SOLVE_MOVABLE_H
#define VIVARIUM_JIGSAW_SOLVE_MOVABLE_H

#include "core/base/block_layout.h"

/* In a block of zeros, all threads can move. */
typedef struct JigsawMovable {
    uint32_t thread_count;
    uint32_t words;    /* in one set */
    uint64_t *unable;  /* the set of threads that are blocked or have stopped */
    uint64_t *waiting; /* sets, by a digit's place and then its value */
} JigsawMovable;

void jigsaw_movable_lay_out(JigsawMovable *movable, uint32_t thread_count, BlockLayout *layout);

/* A thread begins to wait for a cell's lock, or ends that wait. */
void jigsaw_movable_flip_wait(JigsawMovable *movable, uint32_t thread, uint32_t cell);

/* Blocks the threads that wait for a cell's lock, or lets them go. */
void jigsaw_movable_set_locked(JigsawMovable *movable, uint32_t cell, bool is_locked);

/* A thread cannot move: for ever, or if it waits, until its cell is unlocked. */
void jigsaw_movable_stop(JigsawMovable *movable, uint32_t thread);

/* The first thread that can move, from `from` on and then from 0; or NONE. */
uint32_t jigsaw_movable_next(const JigsawMovable *movable, uint32_t from);

#endif
