/* What lies over the pieces: the threads and their locks, races and holes, and details on hover. */
#ifndef VIVARIUM_RENDER_JIGSAW_OVERLAY_H
#define VIVARIUM_RENDER_JIGSAW_OVERLAY_H

#include "render/jigsaw/grid_layout.h"

/* Where a thread's cursor is, on its way from one cell to the next. */
Point jigsaw_cursor_centre(const JigsawLayout *layout, uint32_t thread);

void jigsaw_draw_threads(Frame *frame, const JigsawLayout *layout);

/* Points at races, holes and waits. Waits pass too quickly to read unless the run is `slow`. */
void jigsaw_draw_callouts(Frame *frame, const JigsawLayout *layout, bool slow);

void jigsaw_draw_details(Frame *frame, const JigsawLayout *layout, uint32_t cell);

#endif
