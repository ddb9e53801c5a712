/* What the stage draws: pieces.c, overlay.c and chart.c. */
#ifndef VIVARIUM_RENDER_JIGSAW_DRAW_H
#define VIVARIUM_RENDER_JIGSAW_DRAW_H

#include "render/jigsaw/grid_layout.h"
#include "render/jigsaw/knob.h"

/* Below this many pixels a piece is a plain square. */
enum { JIGSAW_MIN_KNOB_CELL = 9 };

void jigsaw_pieces_draw(Frame *frame, const JigsawLayout *layout, JigsawKnob *knob);

/* Names and tabs, where they fit. No tab is wider than the string `widest_tab`. */
void jigsaw_pieces_draw_text(Frame *frame, const JigsawLayout *layout, const char *widest_tab);

/* Where a thread's cursor is, on its way from one cell to the next. */
Point jigsaw_cursor_centre(const JigsawLayout *layout, uint32_t thread);

void jigsaw_draw_threads(Frame *frame, const JigsawLayout *layout);

/* Points at races, holes and waits. Waits pass too quickly to read unless the run is `slow`. */
void jigsaw_draw_callouts(Frame *frame, const JigsawLayout *layout, bool slow);

void jigsaw_draw_details(Frame *frame, const JigsawLayout *layout, uint32_t cell);

/* The height that the chart needs, up to `most`. */
double jigsaw_chart_height(const JigsawRunState *state, double most);

/*
 * A recorded run is charted whole; a simulation, whose end is open, over its latest steps. If not
 * all lanes fit, they begin as near to `first_thread` as they can.
 */
void jigsaw_chart_draw(Frame *frame, const JigsawLayout *layout, uint32_t first_thread, Rect area);

#endif
