/*
 * Opens destinations. Anything may ask for one, with app_go; only this goes there. It goes in two
 * parts: at once it closes what is open and starts to load the input, and when that has loaded it
 * does the rest, such as entering a mode or turning to a page.
 */
#ifndef VIVARIUM_UI_APP_NAVIGATION_H
#define VIVARIUM_UI_APP_NAVIGATION_H

#include "ui/app/app.h"

/* Opens the app's first destination. It fails only if the catalogue lacks the lessons for it. */
bool nav_start(App *app, Destination start, Diagnostic *error);

/* Closes what is open, and frees the app's destinations. */
void nav_close(App *app);

/* Goes where app_go has asked, if anywhere. If that would lose unsaved changes, it asks first. */
void nav_follow(App *app);

/* As session_take_load, and then goes the rest of the way. */
bool nav_take_load(App *app, bool wait);

/* True once the file on show has changed on disk. Call it now and then. */
bool nav_file_has_changed(App *app, double elapsed);

#endif
