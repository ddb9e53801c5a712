/* Takes the app from one input to another: opening, reading again, going home, turning pages. */
#ifndef VIVARIUM_UI_APP_NAVIGATION_H
#define VIVARIUM_UI_APP_NAVIGATION_H

#include "ui/app/app.h"

/* Opens what the command line names: a file, the lessons, or nothing. */
bool nav_start(App *app, Diagnostic *error);

/* Goes to a target, but asks first if that would lose unsaved changes. `argument` may be NULL. */
void nav_leave(App *app, NavTarget target, const char *argument);

/* Opens the files of a drop as nav_leave would, or says why they do not belong together. */
void nav_leave_for_drop(App *app, const Drop *drop);

/* Goes to the target of the latest nav_leave, now that nothing will be lost. */
void nav_resume(App *app);

/* For Esc, when the mode has nothing to back out of. */
void nav_go_back(App *app);

/* These do not ask about unsaved changes. */
void nav_go_home(App *app);
void nav_open_file(App *app, const char *path);
void nav_open_case(App *app, uint32_t index);
void nav_reload(App *app);

bool nav_can_reload(const App *app);

/* True once the file on show has changed on disk. Call it now and then. */
bool nav_file_has_changed(App *app, double elapsed);

/* Whether the input is from a regular file, and not from one that comes with the program. */
bool nav_has_own_file(const App *app);

/* Call when session_take_load has been true. */
void nav_on_loaded(App *app);

/* Shows the session's error, and prints it. */
void nav_report_error(App *app);

/* Turns by some pages, into the next lesson or the one before if there is one. */
void nav_turn_page(App *app, int64_t by);
void nav_show_page(App *app, size_t page, bool played);

/* Opens the lesson that was left last, at that page. */
void nav_resume_lesson(App *app);

/* What the catalogue calls the open lesson, or else its file's name. */
Phrase nav_lesson_name(const App *app);

#endif
