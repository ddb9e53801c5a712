/* The edits that can be made from any tab. */
#ifndef VIVARIUM_UI_APP_EDITING_H
#define VIVARIUM_UI_APP_EDITING_H

#include "ui/app/app.h"

/* The class whose editor can take the open input. NULL if it cannot be edited. */
const ViewClass *edit_view_class(const App *app);

/* Opens app->editing, if it is not open yet. False if the input cannot be edited now. */
bool edit_open(App *app);

/* Makes the edit that a line from the prompt asks for. False, with a reply, if it cannot. */
bool edit_submit(App *app, Text line);

/* For ACTION_UNDO in any tab. It goes to the Edit tab, unless the current tab can edit too. */
void edit_undo(App *app, Action action);

#endif
