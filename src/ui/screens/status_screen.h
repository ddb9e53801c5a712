/* What the window shows while it has no view: that it is loading, or why the input was refused. */
#ifndef VIVARIUM_UI_SCREENS_STATUS_SCREEN_H
#define VIVARIUM_UI_SCREENS_STATUS_SCREEN_H

#include "ui/model/session.h"

void status_screen_draw(Frame *frame, Rect area, const Session *session);

#endif
