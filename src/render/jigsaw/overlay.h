/* What lies over the pieces: the threads and their locks, races and holes, and details on hover. */
#ifndef VIVARIUM_RENDER_JIGSAW_OVERLAY_H
#define VIVARIUM_RENDER_JIGSAW_OVERLAY_H

#include "render/jigsaw/grid_layout.h"

/* Where a thread's cursor is, on its way from one cell to the next. */
Point marks_cursor_place(const Tray *tray, uint32_t thread);

void marks_draw_threads(Frame *frame, const Tray *tray);

/* Points at races, holes and waits. Waits pass too quickly to read unless the run is `slow`. */
void marks_draw_callouts(Frame *frame, const Tray *tray, bool slow);

void marks_draw_details(Frame *frame, const Tray *tray, uint32_t cell);

#endif
