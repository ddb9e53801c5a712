/* Reads the input and opens its view on another thread, so that the window never waits. */
#ifndef VIVARIUM_UI_LOADER_H
#define VIVARIUM_UI_LOADER_H

#include "core/base/source.h"
#include "ui/options.h"

#include <pthread.h>
#include <stdatomic.h>

typedef enum LoadStage { LOAD_READING, LOAD_OPENING, LOAD_DONE } LoadStage;

/* Starts as {options, wake}. While it is `running`, only `stage` may be looked at. */
typedef struct Loader {
    const Options *options;
    void (*wake)(void); /* called from the thread whenever the stage changes; may be NULL */
    bool running;
    bool threaded;
    pthread_t thread;
    _Atomic LoadStage stage;

    Buffer input; /* read once, and kept */
    const ViewClass *class;
    ViewOptions view_options;

    View *view;       /* the caller takes it; NULL if the load failed */
    Diagnostic error; /* why */
    bool bad_usage;   /* the options were to blame, not the input */
    Source lines;     /* of a refused input, to show the error among them */
} Loader;

void loader_start(Loader *loader);

/* Opens the same input with other options. */
void loader_restart(Loader *loader, ViewOptions options);

/* True, once, when a load is over. */
bool loader_finish(Loader *loader, bool wait);

/* Not while it is running: a thread that waits on a pipe can only be left behind. */
void loader_free(Loader *loader);

#endif
