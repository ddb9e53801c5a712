/* Draws the search over the map layer: the rooms reached, the flow, and the augmenting path. */
#ifndef VIVARIUM_RENDER_LEMIN_SEARCH_OVERLAY_H
#define VIVARIUM_RENDER_LEMIN_SEARCH_OVERLAY_H

#include "core/lemin/search.h"
#include "render/lemin/projection.h"

void lemin_draw_search(Frame *frame, const LeminProjection *projection, const LeminSearch *search,
                       double phase);

/* The legend is centred in the strip. */
void lemin_draw_search_legend(Frame *frame, Rect strip);

/* The pseudocode, and the turns for each number of paths. */
void lemin_draw_search_panel(Frame *frame, const LeminSearch *search, Rect area);

#endif
