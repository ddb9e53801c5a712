/* The visualizer's whole state, and what each action does to it. It needs no window. */
#ifndef VIVARIUM_UI_APP_H
#define VIVARIUM_UI_APP_H

#include "ui/inside.h"
#include "ui/loader.h"

typedef struct Prompt {
    bool active;
    Phrase typed;
    Phrase reply;
} Prompt;

/* A mouse button that is down. */
typedef struct Press {
    bool down;
    bool dragged;
    Point origin;
    Hotspot hotspot;
} Press;

/* Holds pointers to its own members, so it must stay where it was opened. */
typedef struct App {
    Options options;
    Loader loader;
    View *view; /* NULL until the input is open, or if it was refused */
    Player players[MOST_TABS];
    Inside inside;      /* the current step of the current tab */
    ViewOptions wanted; /* the latest that were asked for, while the view is being opened anew */
    bool overtaken;     /* they were asked for after the loader had started */
    Position resume;    /* where to go once the view has been opened anew */
    bool resume_playing;

    Canvas canvas;
    Frame frame;
    Point pointer;
    Press press;
    Prompt prompt;
    bool help;
    bool fullscreen;
    bool quit;
} App;

/* Starts loading, and fails only for want of a font. `wake` is as for the Loader. */
bool app_open(App *app, const Options *options, void (*wake)(void), Diagnostic *error);
void app_close(App *app);

/* `density` is the display's pixels per point. False when out of memory. */
bool app_resize(App *app, int width, int height, double density);

/* Lets time pass, and takes over a load that has finished. */
void app_update(App *app, double elapsed);

/* Waits for the load, and for the player to get where it is going. */
void app_settle(App *app);

/* Whether the next frame would differ with no input. */
bool app_is_busy(const App *app);

void app_do(App *app, Action action);

/* Hands what has been typed at the prompt to the view. */
void app_submit(App *app);

/* For a view that is open. */
static inline Player *app_player(App *app)
{
    return &app->players[app->view->tab];
}

static inline Scene app_scene(App *app)
{
    return inside_scene(&app->inside, app_player(app));
}

static inline bool app_is_piped(const App *app)
{
    return strcmp(app->options.path, "-") == 0;
}

/* The file's name without its folder, or "stdin". */
Phrase app_input_name(const App *app);

/* "diamond - lem-in - turn 3/8 - Vivarium" */
Phrase app_title(const App *app);

/* The exit status that the input, as far as it is known, calls for. */
int app_status(const App *app);

#endif
