/* The search for paths, drawn over the backdrop: the wave, the flow so far, and the latest trail.
 */
#ifndef VIVARIUM_RENDER_LEMIN_SEARCH_OVERLAY_H
#define VIVARIUM_RENDER_LEMIN_SEARCH_OVERLAY_H

#include "core/lemin/search.h"
#include "render/lemin/projection.h"

void waves_draw(Frame *frame, const Projection *projection, const Search *search, double phase);

/* What the marks mean, centred in a strip. */
void waves_draw_key(Frame *frame, Rect strip);

/* The pseudocode, and the turns for each number of paths. */
void waves_draw_panel(Frame *frame, const Search *search, Rect area);

#endif
