/* The Edit tab: an editor's panel and stage, with the tools, number fields and buttons. */
#ifndef VIVARIUM_UI_SCREENS_EDIT_SCREEN_H
#define VIVARIUM_UI_SCREENS_EDIT_SCREEN_H

#include "render/widgets/text_field.h"
#include "ui/model/edit/edit_session.h"
#include "ui/screens/program_panel.h"
#include "ui/screens/stage_label.h"

void edit_screen_draw(Frame *frame, Rect area, EditSession *editing, const Prompt *prompt,
                      const ProgramStatus *program, const StageLabel *label);

#endif
