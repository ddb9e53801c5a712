/* The states of a thread at work, and the events that take it from one to the next. */
#ifndef VIVARIUM_JIGSAW_EVENT_H
#define VIVARIUM_JIGSAW_EVENT_H

#include "core/base/common.h"

/* What a thread does on its next step. Without locks it is never locking, waiting or unlocking. */
typedef enum JigsawThreadState {
    JIGSAW_LOCKING,
    JIGSAW_WAITING,
    JIGSAW_LOOKING,
    JIGSAW_SEARCHING,
    JIGSAW_PLACING,
    JIGSAW_UNLOCKING,
    JIGSAW_DONE,
    JIGSAW_STUCK, /* it stopped at a cell that no piece fits */
} JigsawThreadState;

typedef enum JigsawEventKind {
    JIGSAW_NOTHING, /* there has been no step yet, or the thread had already stopped */
    JIGSAW_LOCKED,  /* it took the cell's lock */
    JIGSAW_BLOCKED, /* another thread has the lock */
    JIGSAW_STILL_BLOCKED,
    JIGSAW_SKIPPED, /* the cell is filled: it gave up any lock, and moved on */
    JIGSAW_SAW_EMPTY,
    JIGSAW_FOUND,
    JIGSAW_FOUND_NONE,
    JIGSAW_PLACED,
    JIGSAW_LOST, /* its compare-and-swap failed, since another thread filled the cell */
    JIGSAW_UNLOCKED,
    JIGSAW_STOPPED, /* the count says that all are placed, or it has visited every cell */
} JigsawEventKind;

typedef struct JigsawEvent {
    uint32_t cell;
    union {
        uint32_t piece;   /* the piece found for this cell, or NONE */
        uint32_t skipped; /* for JIGSAW_SKIPPED: how many cells, of which `cell` is the last */
    };
    uint16_t thread;
    uint8_t kind;  /* a JigsawEventKind */
    uint8_t state; /* the JigsawThreadState that follows */
} JigsawEvent;

static inline bool jigsaw_state_is_final(JigsawThreadState state)
{
    return state == JIGSAW_DONE || state == JIGSAW_STUCK;
}

#endif
