/* The timeline chart: a lane for each thread, showing when it held a lock, waited or skipped. */
#ifndef VIVARIUM_RENDER_JIGSAW_CHART_H
#define VIVARIUM_RENDER_JIGSAW_CHART_H

#include "render/jigsaw/grid_layout.h"

/* The height that the chart needs, up to `most`. */
double jigsaw_chart_height(const JigsawRunState *state, double most);

/*
 * A recorded run is charted whole; a simulation, whose end is open, over its latest steps. If not
 * all lanes fit, they begin as near to `first_thread` as they can.
 */
void jigsaw_chart_draw(Frame *frame, const JigsawLayout *layout, uint32_t first_thread, Rect area);

#endif
