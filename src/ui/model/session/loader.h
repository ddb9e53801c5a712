/* Reads an input and opens its view on another thread, so that the window never waits. */
#ifndef VIVARIUM_UI_MODEL_SESSION_LOADER_H
#define VIVARIUM_UI_MODEL_SESSION_LOADER_H

#include "core/base/source.h"
#include "ui/model/platform.h"
#include "ui/model/session/view_choices.h"

typedef struct LoadJob LoadJob;

typedef struct LoadRequest {
    Path path; /* "-" for stdin; empty if `input` is given instead */
    Buffer input;
    ViewChoices choices;
    const ViewClass *chosen_for; /* if set, an input of another puzzle ignores the choices */
    size_t previous_tab;         /* a view of the class `chosen_for` will be shown in this tab */
    const ViewClass *class;      /* if set, this class gets the input, whatever it looks like */
    bool needs_inner;            /* --at asked for a step inside a step */
} LoadRequest;

/* Starts as {0}. */
typedef struct LoadResult {
    Buffer input; /* the view points into it, and into the next three */
    Buffer answer;
    Buffer log;
    Diagnosis *diagnosis;
    uint64_t input_hash;
    const ViewClass *class;
    View *view;
    bool is_lesson;   /* a lesson has no view of its own */
    bool is_attempt;  /* nor has a student's attempt */
    Diagnostic error; /* if there is none of these three */
    bool has_verdict; /* the input is invalid, and `verdict` says whether the answer refuses it */
    Verdict verdict;
} LoadResult;

void load_result_free(LoadResult *loaded);

/*
 * Takes over the request's input, and wakes the platform when done. It copies any answer and
 * log, and points the request's choices at the copies. NULL when out of memory.
 */
LoadJob *load_start(LoadRequest *request, const Platform *platform);

typedef struct LoadProgress {
    bool reading;
    bool done;
    size_t bytes;
    size_t total; /* 0 if it is not known */
    double seconds;
} LoadProgress;

LoadProgress load_progress(LoadJob *job);

/* Both free the job. Only load_finish waits for it. */
LoadResult load_finish(LoadJob *job);
void load_abandon(LoadJob *job);

#endif
