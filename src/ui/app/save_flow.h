/* Saving the edited input, and the questions that are asked before anything is lost. */
#ifndef VIVARIUM_UI_APP_SAVE_FLOW_H
#define VIVARIUM_UI_APP_SAVE_FLOW_H

#include "ui/app/app.h"

/* For Ctrl+S. Asks for a name if `ask_name`, or if the input has no file of the user's own. */
void save_flow_start(App *app, bool ask_name);

/* Asks whether to save the changes. Unless the user cancels, the app is then LEAVING_NOW. */
void save_flow_ask(App *app);

/* For the replies to these questions. False if the action is none of them. */
bool save_flow_reply(App *app, Action action);

/* Writes the file, once its name is known. */
void save_flow_finish(App *app, const char *path);

#endif
