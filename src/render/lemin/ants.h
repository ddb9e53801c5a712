/* The ants of one turn, on their way from room to room. */
#ifndef VIVARIUM_RENDER_LEMIN_ANTS_H
#define VIVARIUM_RENDER_LEMIN_ANTS_H

#include "core/lemin/replay.h"
#include "render/lemin/map_layer.h"

/* A turn, part of the way through. */
typedef struct Parade {
    const Projection *projection;
    const Replay *replay;
    double phase;
} Parade;

/* Where any ant is, whether it walks or rests. */
Point ants_locate(const Parade *parade, uint32_t ant);

/* The ant in sight that is nearest to a point and within `reach` of it, or NULL. */
const Walker *ants_at(const Parade *parade, Point point, double reach);

/* With the start and the end over them. `tags` is scratch space. */
void ants_draw(Frame *frame, const Parade *parade, const Backdrop *backdrop, LabelSpace *tags);

#endif
