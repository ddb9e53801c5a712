/* The list of the judge's cases, with the program's verdict on each. */
#ifndef VIVARIUM_UI_SCREENS_SUITE_SCREEN_H
#define VIVARIUM_UI_SCREENS_SUITE_SCREEN_H

#include "render/draw/frame.h"
#include "ui/model/program/program.h"

/* It keeps the list's scrolling within bounds. */
void suite_screen_draw(Frame *frame, Rect area, Program *program);

#endif
