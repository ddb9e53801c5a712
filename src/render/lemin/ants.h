/* The ants of one turn, on their way from room to room. */
#ifndef VIVARIUM_RENDER_LEMIN_ANTS_H
#define VIVARIUM_RENDER_LEMIN_ANTS_H

#include "core/lemin/replay.h"
#include "render/lemin/map_layer.h"

/* What a frame shows: a turn, part of the way through. `replay` is NULL in the Search tab. */
typedef struct LeminDrawState {
    const LeminProjection *projection;
    const LeminReplay *replay;
    double phase;
} LeminDrawState;

/* Where any ant is, whether it walks or rests. */
Point lemin_ant_position(const LeminDrawState *state, uint32_t ant);

/* The ant in sight that is nearest to a point and within `reach` of it, or NULL. */
const LeminActiveAnt *lemin_ant_at(const LeminDrawState *state, Point point, double reach);

/* Draws the ants, and the start and the end over them. `tags` is scratch space. */
void lemin_draw_ants(Frame *frame, const LeminDrawState *state, const LeminMapLayer *layer,
                     LabelSpace *tags);

#endif
