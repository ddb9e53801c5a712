/* What the user is looking at: the thing under the pointer, what was picked, and the mistake. */
#ifndef VIVARIUM_RENDER_LEMIN_SELECTION_H
#define VIVARIUM_RENDER_LEMIN_SELECTION_H

#include "render/lemin/ants.h"
#include "render/view.h"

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
void lemin_highlight_route(Frame *frame, const LeminDrawState *state, const LeminMapLayer *layer,
                           LeminSelection item);

/* Drawn over the ants: a ring and a name, or a ring and all the details. */
void lemin_draw_selection(Frame *frame, const LeminDrawState *state, const LeminShownMoves *shown,
                          LeminSelection item);
void lemin_draw_details(Frame *frame, const LeminDrawState *state, const LeminMapLayer *layer,
                        LeminSelection item);

/* The room in which a mistake is shown, or NONE. */
uint32_t lemin_mistake_room(const LeminShownMoves *shown);
void lemin_draw_mistake(Frame *frame, const LeminDrawState *state);

#endif
