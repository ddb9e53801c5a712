/* Taking the app from one input to another. */
#ifndef VIVARIUM_UI_ERRANDS_H
#define VIVARIUM_UI_ERRANDS_H

#include "ui/app.h"

/* What the command line names: a file, the lessons, or nothing. */
bool errand_begin(App *app, Diagnostic *error);

void errand_go_home(App *app);
void errand_open_file(App *app, const char *path);

/* Text from the clipboard: an input, or the path of one. */
void errand_open_text(App *app, const char *text);
void errand_reload(App *app);

static inline bool errand_can_reload(const App *app)
{
    return app->screen == SCREEN_PLAYER && app->session.path.text[0] &&
           !session_is_piped(&app->session);
}

/* Whether the input is from a plain file, and not one of the program's own. */
bool errand_has_own_file(const App *app);

/* Call when the session has taken over a load. */
void errand_arrive(App *app);

void errand_switch_comparing(App *app);

/* Lets a comparison load, and keeps its sides in step. Does nothing if there is none. */
void errand_keep_comparing(App *app, bool wait);

/* Turns by some pages, into the next lesson or the one before if there is one. */
void errand_turn_page(App *app, int64_t by);
void errand_show_page(App *app, size_t page, bool played);

#endif
