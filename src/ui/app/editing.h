/* The edits that can be made from any tab, and saving them. */
#ifndef VIVARIUM_UI_APP_EDITING_H
#define VIVARIUM_UI_APP_EDITING_H

#include "ui/app/modes.h"

/* The class whose editor can take the open input. NULL if it cannot be edited. */
const ViewClass *edit_view_class(const App *app);

/* Opens app->editing, if it is not open yet. False if the input cannot be edited now. */
bool edit_open(App *app);

/* Makes the edit that a line from the prompt asks for. False, with a reply, if it cannot. */
bool edit_submit(App *app, Text line);

/* For ACTION_UNDO in any tab. It goes to the Edit tab, unless the current tab can edit too. */
void edit_undo(App *app, Action action);

/* These are in save_flow.c. */

/* For Ctrl+S. Asks for a name if `ask_name`, or if the input has no file of the user's own. */
void save_flow_start(App *app, bool ask_name);

/* Asks whether to save the changes. Unless the user cancels, the app is then LEAVING_NOW. */
void save_flow_ask(App *app);

/* For the replies to these questions. False if the action is none of them. */
bool save_flow_reply(App *app, Action action);

/* Writes the file, once its name is known. */
void save_flow_finish(App *app, const char *path);

/* The rest is in edit_mode.c. While a number is typed there, it comes before any other action. */
bool edit_is_typing_number(const App *app);

/* Takes the number that is being typed, if any. False, with a reply, if its field refuses it. */
bool edit_take_number(App *app);

/*
 * Call before any action. One that leaves the field takes its number first. True if the action is
 * to go no further: it was for the field, or the number was refused and stays to be corrected.
 */
bool edit_handle_typing(App *app, Action action);

#endif
