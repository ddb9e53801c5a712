/* The functions that draw the parts of lem-in's view over the map layer, and their state. */
#ifndef VIVARIUM_RENDER_LEMIN_DRAW_H
#define VIVARIUM_RENDER_LEMIN_DRAW_H

#include "core/lemin/replay.h"
#include "core/lemin/search.h"
#include "render/lemin/map_layer.h"
#include "render/view.h"

/* What a frame shows: a turn, part of the way through. `replay` is NULL in the Search tab. */
typedef struct LeminDrawState {
    const LeminProjection *projection;
    const LeminMapLayer *layer;
    const LeminReplay *replay;
    double phase;
} LeminDrawState;

/* Where any ant is, whether it walks or rests. */
Point lemin_ant_position(const LeminDrawState *state, uint32_t ant);

/* The ant in sight that is nearest to a point and within `reach` of it, or NULL. */
const LeminActiveAnt *lemin_ant_at(const LeminDrawState *state, Point point, double reach);

/* Draws the ants, and the start and the end over them. `tags` is scratch space. */
void lemin_draw_ants(Frame *frame, const LeminDrawState *state, LabelSpace *tags);

typedef enum LeminSelectionKind {
    SELECTED_NONE,
    SELECTED_ROOM,
    SELECTED_ANT,
    SELECTED_ROUTE
} LeminSelectionKind;

typedef struct LeminSelection {
    LeminSelectionKind kind;
    uint32_t number;
} LeminSelection;

#define NO_SELECTION ((LeminSelection){SELECTED_NONE, 0})

LeminSelection lemin_selection_at(const LeminDrawState *state, Point point);

/* A room by its name, in any case if need be, or an ant as "L12" or "12". */
LeminSelection lemin_selection_find(const LeminShownMoves *shown, Text name);

/* Drawn under the ants: the route of a selection that has one. */
void lemin_highlight_route(Frame *frame, const LeminDrawState *state, LeminSelection item);

/* Drawn over the ants: a ring and a name, or a ring and all the details. */
void lemin_draw_selection(Frame *frame, const LeminDrawState *state, LeminSelection item);
void lemin_draw_details(Frame *frame, const LeminDrawState *state, LeminSelection item);

/* The room in which a mistake is shown, or NONE. */
uint32_t lemin_mistake_room(const LeminShownMoves *shown);
void lemin_draw_mistake(Frame *frame, const LeminDrawState *state);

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

/* The rooms reached, the flow, and the augmenting path. */
void lemin_draw_search(Frame *frame, const LeminDrawState *state, const LeminSearch *search);

/* The legend is centred in the strip. */
void lemin_draw_search_legend(Frame *frame, Rect strip);

/* The pseudocode, and the turns for each number of paths. */
void lemin_draw_search_panel(Frame *frame, const LeminSearch *search, Rect area);

#endif
