/* Taking the app from one input to another. */
#ifndef VIVARIUM_UI_APP_NAVIGATION_H
#define VIVARIUM_UI_APP_NAVIGATION_H

#include "ui/app/app.h"

/* What the command line names: a file, the lessons, or nothing. */
bool nav_start(App *app, Diagnostic *error);

void nav_go_home(App *app);
void nav_open_file(App *app, const char *path);

/* Text from the clipboard: an input, or the path of one. */
void nav_open_text(App *app, const char *text);
void nav_reload(App *app);

static inline bool nav_can_reload(const App *app)
{
    return app->screen == SCREEN_PLAYER && app->session.path.text[0] &&
           !session_is_piped(&app->session);
}

/* Whether the input is from a plain file, and not one of the program's own. */
bool nav_has_own_file(const App *app);

/* Call when the session has taken over a load. */
void nav_on_loaded(App *app);

void nav_switch_comparing(App *app);

/* Lets a comparison load, and keeps its sides in step. Does nothing if there is none. */
void compare_update(App *app, bool wait);

/* Turns by some pages, into the next lesson or the one before if there is one. */
void nav_turn_page(App *app, int64_t by);
void nav_show_page(App *app, size_t page, bool played);

#endif
