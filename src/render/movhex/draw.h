/* All that one frame shows of a script, and the parts that draw it. */
#ifndef VIVARIUM_RENDER_MOVHEX_DRAW_H
#define VIVARIUM_RENDER_MOVHEX_DRAW_H

#include "core/movhex/inspect.h"
#include "core/movhex/replay.h"
#include "render/movhex/hex_layout.h"
#include "render/view.h"

typedef struct MovhexDrawState {
    const MovhexCommandList *list;
    const Verdict *verdict; /* on someone's answer to one of its commands, or NULL */
    const MovhexTerrain *terrain;
    const MovhexCommand *command; /* the latest, or NULL */
    MovhexAnswer answer;
    double phase;

    /* While a change_cost spreads: the costs beyond its front, which is so many steps out. */
    const MovhexTerrain *before;
    double front;

    const MovhexSearch *search; /* the one on show, or NULL */
    const MovhexSearch
        *route_search;   /* for the route: the same, or one that the answer did not need */
    bool shows_frontier; /* until the answer, which it would only outshine */
    bool shows_flood;    /* while it may yet decide the trip, or once it has */

    bool by_distance;
    uint8_t max_cost; /* the ends of the two colour scales */
    uint64_t max_distance;
} MovhexDrawState;

/* The first or second hexagon that a command names, which must be on the map. */
static inline MovhexHex movhex_named_hex(const MovhexCommand *command, size_t which)
{
    const int64_t *numbers = command->numbers + 2 * which;
    return (MovhexHex){(int32_t)numbers[0], (int32_t)numbers[1]};
}

static inline Phrase movhex_hex_name(MovhexHex hex)
{
    return phrase("(%d, %d)", hex.x, hex.y);
}

/* Green would be lost among the distances. */
static inline Colour movhex_route_colour(const Theme *theme, const MovhexDrawState *state)
{
    return state->by_distance ? theme->solid : theme->good;
}

enum {
    MOVHEX_MAX_ARCS = 300, /* more would hide the map, and take too long */
    MOVHEX_MAX_SEARCHED =
        4000000, /* hexagons: a search takes 8 bytes for each, in every checkpoint */
};

static inline bool movhex_is_too_large_to_search(const MovhexTerrain *terrain)
{
    return (int64_t)terrain->columns * terrain->rows > MOVHEX_MAX_SEARCHED;
}

/* The hexagons, with their numbers if there is room. */
void movhex_tiles_draw(Frame *frame, const MovhexDrawState *state, const MovhexLayout *layout);

/* Air routes, the route of a trip, and where the latest command acts. */
void movhex_overlay_draw(Frame *frame, const MovhexDrawState *state, const MovhexLayout *layout);

/* For an editor: a hexagon that is picked, and an air route or a trip that is being made. */
void movhex_outline_draw(Frame *frame, const MovhexLayout *layout, MovhexHex hex, Colour colour);
void movhex_preview_draw(Frame *frame, const MovhexLayout *layout, MovhexHex from, Point to);

/* The view's commands, and where its hexagons lay in the latest frame. */

const MovhexLayout *movhex_view_layout(const View *view);

/* The details of the hexagon under the pointer. */
void movhex_hover_draw(Frame *frame, const MovhexDrawState *state, const MovhexLayout *layout,
                       Rect area);

/* The part of the stage that a fitted sheet may take, and what is written around it. */
Rect movhex_map_area(const MovhexLayout *layout, Rect area);
void movhex_axis_labels_draw(Frame *frame, const MovhexDrawState *state, const MovhexLayout *layout,
                             Rect area);

Stats movhex_panel_stats(const MovhexDrawState *state, const PlaybackState *playback);
void movhex_panel_draw(Frame *frame, const MovhexDrawState *state, const PlaybackState *playback,
                       Rect area);

double movhex_legend_height(void);
void movhex_legend_draw(Frame *frame, const MovhexDrawState *state, Rect area);

#endif
