/* Draws the pieces, in as much detail as their size allows. */
#ifndef VIVARIUM_RENDER_JIGSAW_PIECES_H
#define VIVARIUM_RENDER_JIGSAW_PIECES_H

#include "render/jigsaw/grid_layout.h"
#include "render/jigsaw/knob.h"

/* Below this many pixels a piece is a plain square. */
enum { JIGSAW_MIN_KNOB_CELL = 9 };

void jigsaw_pieces_draw(Frame *frame, const JigsawLayout *layout, JigsawKnob *knob);

/* Names and tabs, where they fit. No tab is wider than the string `widest_tab`. */
void jigsaw_pieces_draw_text(Frame *frame, const JigsawLayout *layout, const char *widest_tab);

#endif
