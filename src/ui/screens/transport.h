/* The bar along the bottom of the player: buttons, speed, slider and step counter. */
#ifndef VIVARIUM_UI_SCREENS_TRANSPORT_H
#define VIVARIUM_UI_SCREENS_TRANSPORT_H

#include "ui/model/session.h"

void transport_draw(Frame *frame, Rect bar, const Session *session);

#endif
