/* Reads an input and opens its view on another thread, so that the window never waits. */
#ifndef VIVARIUM_UI_MODEL_LOADER_H
#define VIVARIUM_UI_MODEL_LOADER_H

#include "core/base/path.h"
#include "core/base/source.h"
#include "ui/model/view_choices.h"

typedef struct LoadJob LoadJob;

typedef struct LoadRequest {
    Path path; /* "-" for stdin; empty if the input is given */
    Buffer input;
    ViewChoices choices;
    const ViewClass *chosen_for; /* if set, any other view ignores the choices */
    const ViewClass *class;      /* if set, it gets the input, whatever that looks like */
    bool needs_inner;            /* a step inside a step was asked for */
    void (*wake)(void);          /* called from the thread when it is done; may be NULL */
} LoadRequest;

/* Starts as {0}. */
typedef struct LoadResult {
    Buffer input; /* which the view borrows */
    const ViewClass *class;
    View *view;
    bool is_lesson; /* which has no view of its own */

    /* If it is neither: */
    Diagnostic error;
    bool bad_usage; /* the choices were to blame, not the input */
} LoadResult;

void load_result_free(LoadResult *loaded);

/* Takes over the order's input. NULL when out of memory. */
LoadJob *load_start(const LoadRequest *request);

typedef struct LoadProgress {
    bool reading;
    size_t bytes;
    size_t total; /* 0 if it is not known */
    double seconds;
} LoadProgress;

LoadProgress load_progress(LoadJob *load);
bool load_is_done(LoadJob *load);

/* Each ends a load. The first waits for it. */
LoadResult load_finish(LoadJob *load);
void load_abandon(LoadJob *load);

#endif
