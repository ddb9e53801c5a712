/* What keys and the mouse do to a draft, and saving it before anything takes its place. */
#ifndef VIVARIUM_UI_EDIT_EDITING_H
#define VIVARIUM_UI_EDIT_EDITING_H

#include "ui/app.h"

/* The kind of view whose editor the TextEdit tab has; NULL if there is no such tab. */
const ViewClass *editing_class(const App *app);
void editing_start(App *app);
void editing_start_blank(App *app, const ViewClass *class);

/* For any action in the player. False if it has nothing to do with editing. */
bool editing_do(App *app, Action action);

/* The press on the stage has moved from `last`. False if that should pan. */
bool editing_drag(App *app, Point last);
void editing_release(App *app);

/* These are in saving.c. */

/* Asks for a name if it is told to, or if the input has no file of the user's own. */
void saving_start(App *app, bool ask_name);
void saving_finish(App *app, const char *path);

/* Goes somewhere else; but asks first, if that would lose changes. `argument` may be NULL. */
void saving_leave(App *app, Destination destination, const char *argument);

/* For the replies to its questions. False if the action is none of them. */
bool saving_reply(App *app, Action action);

/* In desk.c: the TextEdit tab's screen, under the top bar. */
void desk_draw(Frame *frame, Rect area, double panel_width, Draft *draft, const Prompt *prompt);

#endif
