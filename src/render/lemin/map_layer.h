/* The part of the stage that stands still: rooms, links, the paths in use, and names. */
#ifndef VIVARIUM_RENDER_LEMIN_MAP_LAYER_H
#define VIVARIUM_RENDER_LEMIN_MAP_LAYER_H

#include "render/draw/draw_cache.h"
#include "render/lemin/projection.h"
#include "render/widgets/labels.h"

#define TAG_HEIGHT 13.0
#define NO_TAG 99.0F /* no angle is this large */

typedef struct LeminMapLayer {
    const LeminShownMoves *shown;
    uint32_t shortest;     /* the first of the shortest routes that arrive, or NONE */
    uint32_t *link_routes; /* the first route to take each link, or NONE */
    uint32_t *room_routes;
    Rect grid; /* unless it is empty, one cell of a grid of dots to put behind it all */

    /* The fields below are set by the latest drawing. */
    float *tag_angles; /* where each room in view has space for its ant's name, or NO_TAG */
    double tag_width;
    Phrase note; /* what was left out; may be empty */
    LabelSpace labels;
    DrawCache cache;
} LeminMapLayer;

/* False when out of memory. */
bool lemin_layer_open(LeminMapLayer *layer, const LeminShownMoves *shown, Arena *arena);
void lemin_layer_close(LeminMapLayer *layer);

/* Paints the projection's whole area. */
void lemin_layer_draw(LeminMapLayer *layer, Frame *frame, const LeminProjection *projection,
                      bool with_routes);

/* Says what the latest drawing left out, if anything, at the bottom of `area`. */
void lemin_layer_draw_note(const LeminMapLayer *layer, Frame *frame, Rect area);

/* Green, yellow, or red for a route that does not arrive. */
Colour lemin_route_colour(const LeminMapLayer *layer, const Theme *theme, uint32_t route);

/* The start or the end, with a number or a letter on it. */
void lemin_draw_terminal(Frame *frame, const LeminProjection *projection, uint32_t room,
                         const char *text);

#endif
