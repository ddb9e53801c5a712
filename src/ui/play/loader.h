/* Reads an input and opens its view on another thread, so that the window never waits. */
#ifndef VIVARIUM_UI_PLAY_LOADER_H
#define VIVARIUM_UI_PLAY_LOADER_H

#include "core/base/source.h"
#include "ui/files/path.h"
#include "ui/play/choices.h"

typedef struct Load Load;

typedef struct Order {
    Path path; /* "-" for stdin; empty if the input is given */
    Buffer input;
    Choices choices;
    const ViewClass *chosen_for; /* if set, any other view ignores the choices */
    const ViewClass *class;      /* if set, it gets the input, whatever that looks like */
    bool needs_inner;            /* a step inside a step was asked for */
    void (*wake)(void);          /* called from the thread when it is done; may be NULL */
} Order;

/* Starts as {0}. */
typedef struct Loaded {
    Buffer input; /* which the view borrows */
    const ViewClass *class;
    View *view;
    bool is_lesson; /* which has no view of its own */

    /* If it is neither: */
    Diagnostic error;
    bool bad_usage; /* the choices were to blame, not the input */
} Loaded;

void loaded_free(Loaded *loaded);

/* Takes over the order's input. NULL when out of memory. */
Load *load_start(const Order *order);

typedef struct LoadProgress {
    bool reading;
    size_t bytes;
    size_t total; /* 0 if it is not known */
    double seconds;
} LoadProgress;

LoadProgress load_progress(Load *load);
bool load_is_done(Load *load);

/* Each ends a load. The first waits for it. */
Loaded load_finish(Load *load);
void load_abandon(Load *load);

#endif
