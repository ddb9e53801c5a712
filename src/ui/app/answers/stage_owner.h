/* Decides whose work a stage shows, so that ours is never taken for the student's. */
#ifndef VIVARIUM_UI_APP_ANSWERS_STAGE_OWNER_H
#define VIVARIUM_UI_APP_ANSWERS_STAGE_OWNER_H

#include "ui/app/app.h"
#include "ui/screens/stage_label.h"

/* For the stage of the session's view, if it has one. */
StageLabel stage_owner_of_view(const App *app);

/* For the stage of the Edit tab. */
StageLabel stage_owner_of_editor(App *app);

/* For the two sides of a comparison that has loaded. Either both have a label, or neither has. */
void stage_owner_of_sides(const App *app, StageLabel labels[2]);

#endif
