/* Keeps someone's answer on show up to date: that of the student's program, or of a file. */
#ifndef VIVARIUM_UI_APP_ANSWERS_ANSWERS_H
#define VIVARIUM_UI_APP_ANSWERS_ANSWERS_H

#include "ui/app/answers/status.h"

/* Opens the program that the options name, and its suite. It takes the choices' rules and threads.
 */
bool answers_open(App *app, const ViewChoices *choices, Diagnostic *error);

/* Call before an input is opened. It adds the answer of a file, and the rules of the program. */
void answers_expect(App *app, Destination *to);

/* Call when the session has a new view, or has been set playing: ours does not play by itself. */
void answers_check_view(App *app);

/* Takes results, starts runs and watches files. With `wait`, it waits for the run under way. */
void answers_update(App *app, double elapsed, bool wait);

/* Whether answers_update should be called now and then, even if nothing else happens. */
bool answers_are_watched(const App *app);

/* For F5: runs the program again, or reads the answer's file again. */
void answers_refresh(App *app);

#endif
