/* The pieces on the tray, in as much detail as their size allows. */
#ifndef VIVARIUM_RENDER_JIGSAW_PIECES_H
#define VIVARIUM_RENDER_JIGSAW_PIECES_H

#include "render/jigsaw/grid_layout.h"
#include "render/jigsaw/knob.h"

/* Below so many pixels a piece is a plain square. */
enum { PIECES_MIN_KNOBBED = 9 };

void pieces_draw(Frame *frame, const Tray *tray, Knob *knob);

/* Names and tabs, where they fit. No tab is wider than the string `widest_tab`. */
void pieces_draw_text(Frame *frame, const Tray *tray, const char *widest_tab);

#endif
