/* What a screen reader says unasked, whenever it changes. */
#ifndef VIVARIUM_UI_APP_ACCESS_SPOKEN_H
#define VIVARIUM_UI_APP_ACCESS_SPOKEN_H

#include "ui/app/app.h"

/* Adds lines about the last frame. */
void spoken_write(const App *app, Buffer *out);

#endif
