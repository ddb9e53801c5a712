/* The parts of a picture of a flow, which the Search and Log tabs and the task draw over the map.
 */
#ifndef VIVARIUM_RENDER_LEMIN_FLOW_LAYER_H
#define VIVARIUM_RENDER_LEMIN_FLOW_LAYER_H

#include "render/lemin/draw.h"

/* What the legend can explain, in its order. */
typedef enum LeminSymbol {
    SYMBOL_SETTLED,    /* by Dijkstra's algorithm */
    SYMBOL_LEFT_QUEUE, /* visited by a breadth-first search */
    SYMBOL_VISITED,    /* by a student's search */
    SYMBOL_NAMED,      /* in a plain line of a log */
    SYMBOL_IN_PRIORITY_QUEUE,
    SYMBOL_QUEUED,
    SYMBOL_LEVEL_GRAPH,
    SYMBOL_PATH,
    SYMBOL_CHANGING_PATH,
    SYMBOL_NEW_PATH,
    SYMBOL_PATH_LEFT, /* an augmenting path that a student's program did not take */
    SYMBOL_UNUSED_LINK,
    SYMBOL_BACKWARD,
    SYMBOL_CANCELLED,
    SYMBOL_CUT,
    SYMBOL_KINDS
} LeminSymbol;

typedef struct LeminPen {
    Frame *frame;
    const LeminProjection *projection;
    const LeminNetwork *network; /* this and the flow are read only by what draws arcs */
    const LeminFlow *flow;
    bool with_costs;         /* a backward link has "−1" on it */
    uint32_t symbols;        /* a bit for each that has been drawn */
    double budget;           /* the length of line that the current part may still draw */
    const LabelSpace *names; /* which costs keep off; may be NULL */
} LeminPen;

#define PART_BUDGET (MAX_LINE_LENGTH / 4)

static inline void lemin_pen_note(LeminPen *pen, LeminSymbol symbol)
{
    pen->symbols |= 1U << symbol;
}

static inline Colour lemin_level_band_colour(const Theme *theme)
{
    return colour_mix(theme->background, theme->accent, 0.22);
}

static inline Colour lemin_unused_link_colour(const Theme *theme)
{
    return colour_mix(theme->line, theme->muted, 0.6);
}

/* Takes a link's length off the budget. False if it is out of view, or the budget is spent. */
bool lemin_pen_spend(LeminPen *pen, uint32_t from, uint32_t to);

/* An arrow between two rooms, with its cost if it goes backward. */
void lemin_pen_arrow(LeminPen *pen, uint32_t from, uint32_t to, LeminArrow arrow);

/* Arrows along the first `links` links of an arc. */
void lemin_pen_arc(LeminPen *pen, uint32_t arc, LeminArrow arrow, double links);

/* A link of a path, and a ring that marks the room that it leads to as taken. */
void lemin_pen_path_link(LeminPen *pen, uint32_t from, uint32_t to, Colour colour);

/* Green if no path in use is shorter, and yellow otherwise. */
Colour lemin_path_colour(const Theme *theme, bool is_shortest);

/* What a search leaves on a link, and in a room. The number is left out of a small room. */
LeminArrow lemin_search_arrow(const LeminPen *pen, bool backward);
void lemin_draw_search_mark(const LeminPen *pen, Point point, LeminNodeState state, bool taken,
                            bool latest);
void lemin_draw_room_number(const LeminPen *pen, Point point, Colour colour, const char *text);

/* The line over the picture. It may be empty. */
void lemin_draw_title(const LeminPen *pen, const char *title);

/* The links that no path uses, as arrows both ways. This is for a farm that lemin_can_watch. */
void lemin_draw_unused_links(LeminPen *pen, bool in_residual_graph);

/* The rest of the residual graph: a backward arrow beside each link of a path. */
void lemin_draw_backward_links(LeminPen *pen);

/* Paths that are being changed, and so are not all whole, have no length yet. They are grey. */
void lemin_draw_flow(LeminPen *pen, bool paths_are_whole);

typedef struct LeminPathStyle {
    double opacity;
    double drawn;   /* the share of its links to draw, from 0 to 1 */
    bool cancelled; /* its backward links are crossed out */
} LeminPathStyle;

void lemin_draw_augmenting_path(LeminPen *pen, const LeminAugmentingPath *path,
                                LeminPathStyle style);
void lemin_draw_cut(LeminPen *pen, const LeminCut *cut);

/* In cut_line.c: dashes through a cut's rooms, if a line from top to bottom parts its two sides. */
void lemin_draw_cut_line(const LeminPen *pen, const LeminCut *cut);

/* In queue_strip.c: the search's queue from front to back, in place of the title. */
void lemin_draw_queue(const LeminPen *pen, const LeminSearch *search);

/* The start, the end, and under the picture a legend of the pen's symbols. */
void lemin_finish_flow_picture(const LeminPen *pen);

#endif
