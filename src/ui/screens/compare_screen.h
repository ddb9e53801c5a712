/* The two sides of a comparison. Each has its name, counters, stage and sentence. */
#ifndef VIVARIUM_UI_SCREENS_COMPARE_SCREEN_H
#define VIVARIUM_UI_SCREENS_COMPARE_SCREEN_H

#include "ui/model/session/comparison.h"
#include "ui/screens/stage_label.h"

/* For a comparison that has a leader. */
void compare_screen_draw(Frame *frame, Rect area, Comparison *comparison,
                         const StageLabel labels[2]);

#endif
