/* The part of the stage that stands still: rooms, links, the paths in use, and names. */
#ifndef VIVARIUM_RENDER_LEMIN_MAP_LAYER_H
#define VIVARIUM_RENDER_LEMIN_MAP_LAYER_H

#include "render/draw/draw_cache.h"
#include "render/lemin/projection.h"
#include "render/widgets/labels.h"

#define TAG_HEIGHT 13.0
#define NO_TAG 99.0F /* no angle is this large */

typedef struct Backdrop {
    const Script *script;
    uint32_t shortest;     /* the first of the shortest routes that arrive, or NONE */
    uint32_t *link_routes; /* the first route to take each link, or NONE */
    uint32_t *room_routes;
    Rect grid; /* unless it is empty, one cell of a grid of dots to put behind it all */

    /* These tell of the latest drawing. */
    float *tag_angles; /* where each room in view has space for its ant's name, or NO_TAG */
    double tag_width;
    Phrase note; /* what was left out; may be empty */
    LabelSpace labels;
    DrawCache cache;
} Backdrop;

/* False when out of memory. */
bool backdrop_open(Backdrop *backdrop, const Script *script, Arena *arena);
void backdrop_close(Backdrop *backdrop);

/* Paints the projection's whole area. */
void backdrop_draw(Backdrop *backdrop, Frame *frame, const Projection *projection,
                   bool with_routes);

/* Says what that left out, if anything, at the bottom of `area`. */
void backdrop_draw_note(const Backdrop *backdrop, Frame *frame, Rect area);

/* Green, yellow, or red for a route that does not arrive. */
Colour backdrop_route_colour(const Backdrop *backdrop, const Theme *theme, uint32_t route);

/* The start or the end, with a number or a letter on it. */
void backdrop_draw_terminal(Frame *frame, const Projection *projection, uint32_t room,
                            const char *text);

#endif
