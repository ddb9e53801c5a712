/* The player's screen: a view's panel and stage, with the controls and the step's sentence. */
#ifndef VIVARIUM_UI_SCREENS_PLAYER_SCREEN_H
#define VIVARIUM_UI_SCREENS_PLAYER_SCREEN_H

#include "render/widgets/text_field.h"
#include "ui/screens/program_panel.h"
#include "ui/screens/stage_label.h"

void player_screen_draw(Frame *frame, Rect area, const Session *session, const Prompt *prompt,
                        const ProgramStatus *program, const StageLabel *label);

/* In status_screen.c. For a session with no view: that it is loading, or why it was refused. */
void status_screen_draw(Frame *frame, Rect area, const Session *session,
                        const ProgramStatus *program);

#endif
