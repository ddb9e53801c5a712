/* What keys and the mouse do to a draft, and saving it before anything takes its place. */
#ifndef VIVARIUM_UI_APP_EDIT_MODE_H
#define VIVARIUM_UI_APP_EDIT_MODE_H

#include "ui/app/app.h"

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
void save_flow_start(App *app, bool ask_name);
void save_flow_finish(App *app, const char *path);

/* Goes somewhere else; but asks first, if that would lose changes. `argument` may be NULL. */
void nav_leave(App *app, NavTarget target, const char *argument);

/* For the replies to its questions. False if the action is none of them. */
bool save_flow_reply(App *app, Action action);

/* In desk.c: the TextEdit tab's screen, under the top bar. */
void edit_screen_draw(Frame *frame, Rect area, double panel_width, EditSession *editing,
                      const Prompt *prompt);

#endif
