/* The panel of the Moves view: the verdict, the moves and the paths. */
#ifndef VIVARIUM_RENDER_LEMIN_MOVES_PANEL_H
#define VIVARIUM_RENDER_LEMIN_MOVES_PANEL_H

#include "render/lemin/selection.h"

enum { ACTION_PICK_ROUTE = ACTION_VIEW_BASE, ACTION_SCROLL_ROUTES };

typedef struct LeminMovesPanel {
    const LeminMapLayer *layer;
    LeminMove *scratch;     /* for the moves of a turn */
    int64_t first_route;    /* the top route in view; drawing keeps it within the list */
    LeminSelection hovered; /* the route under the pointer, as of the latest drawing */
    bool hide_verdict;      /* the judge's verdict is shown in place of this panel's */
} LeminMovesPanel;

void lemin_draw_moves_panel(LeminMovesPanel *panel, Frame *frame, const Run *run,
                            LeminSelection picked, Rect area);

#endif
