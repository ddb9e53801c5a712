/* The functions that draw the parts of lem-in's view and editor, and their state. */
#ifndef VIVARIUM_RENDER_LEMIN_DRAW_H
#define VIVARIUM_RENDER_LEMIN_DRAW_H

#include "core/lemin/judge/replay.h"
#include "core/lemin/solve/search.h"
#include "render/draw/draw_cache.h"
#include "render/editor.h"
#include "render/lemin/layout/links.h"
#include "render/task.h"
#include "render/widgets/callout.h"
#include "render/widgets/labels.h"

extern const ViewClass lemin_view;
extern const ViewClass lemin_log_view;
extern const EditorClass lemin_editor;
extern const TaskClass lemin_task;

/* A smaller ant is a plain dot. */
#define MIN_GLYPH_RADIUS 11.5

#define TAG_HEIGHT 13.0
#define SLIDE_QUEUE_GROWTH 9.0 /* on a slide, the queue is this much higher than the title */
#define NO_TAG 99.0F           /* no angle is this large */

/* The part of the stage that stands still: rooms, links, the paths in use, and names. */
typedef struct LeminMapLayer {
    const LeminShownMoves *shown;
    uint32_t least_length; /* of the routes that arrive */
    uint32_t *link_routes; /* the first route to take each link, or NONE */
    uint32_t *room_routes;
    Rect grid;         /* unless it is empty, one cell of a grid of dots to put behind it all */
    bool under_flow;   /* "start" and "end" are written on those two rooms */
    bool names_inside; /* the caller writes each name in its room */
    bool has_numbers;  /* and then a number in the place of the tag */

    /* The fields below are set by the latest drawing. */
    float *tag_angles; /* where each room in view has space for its ant's name, or NO_TAG */
    Phrase note;       /* what was left out; may be empty */
    LabelSpace labels;
    DrawCache cache;
} LeminMapLayer;

/* False when out of memory. */
bool lemin_layer_open(LeminMapLayer *layer, const LeminShownMoves *shown, Arena *arena);
void lemin_layer_close(LeminMapLayer *layer);

/* Paints the projection's whole area. */
void lemin_layer_draw(LeminMapLayer *layer, Frame *frame, const LeminProjection *projection,
                      bool with_routes);

/* The last part of lemin_layer_draw, once the links are in `labels`. It sets `tag_angles`. */
void lemin_draw_names(LeminMapLayer *layer, Frame *frame, const LeminProjection *projection,
                      bool with_routes);

/* In names.c: whether all rooms are whole, and large enough to have their names inside. */
bool lemin_names_fit_inside(const Frame *frame, const LeminProjection *projection);
TextStyle lemin_inside_style(const Frame *frame, const LeminProjection *projection);

/* In names.c: the place for the number of a room that has its name inside. */
Label lemin_number_label(const Frame *frame, const LeminProjection *projection, uint32_t room,
                         double angle);

/* Says what the latest drawing left out, if anything, at the bottom of `area`. */
void lemin_layer_draw_note(const LeminMapLayer *layer, Frame *frame, Rect area);

/* Whether a route arrives, and no shorter one does. */
bool lemin_route_is_shortest(const LeminMapLayer *layer, uint32_t route);

/* Green, yellow, or red for a route that does not arrive. */
Colour lemin_route_colour(const LeminMapLayer *layer, const Theme *theme, uint32_t route);

/* Text in a room. It shrinks to fit, and is left out if it would be too small. */
void lemin_draw_fitted(Frame *frame, Point centre, TextStyle style, double width, Colour colour,
                       const char *text);

/* The start or the end, with a number or a letter on it. */
void lemin_draw_terminal(Frame *frame, const LeminProjection *projection, uint32_t room,
                         const char *text);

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

/* ViewClass.locate, for a room's name or a link such as "a-b". */
bool lemin_locate(const Farm *farm, const LeminProjection *projection, Text name, Outline *outline);

/* Drawn under the ants: the route of a selection that has one. */
void lemin_highlight_route(Frame *frame, const LeminDrawState *state, LeminSelection item);

/* Drawn over the ants: a ring and a name, or a ring and all the details. */
void lemin_draw_selection(Frame *frame, const LeminDrawState *state, LeminSelection item);
void lemin_draw_details(Frame *frame, const LeminDrawState *state, LeminSelection item);

/* A ring round a room, and a message beside it. For NONE, the message is at the top. */
void lemin_draw_fault(Frame *frame, const LeminDrawState *state, uint32_t room, Colour colour,
                      const char *message);

/* A ring, and a card beside it. That of a room starts with its name, its place and its links. */
void lemin_draw_card(Frame *frame, const LeminDrawState *state, LeminSelection item,
                     const Card *card);
void lemin_describe_room(Card *card, const Farm *farm, uint32_t room);

/* The room in which a mistake is shown, or NONE. */
uint32_t lemin_mistake_room(const LeminShownMoves *shown);
void lemin_draw_mistake(Frame *frame, const LeminDrawState *state);

/* The advice on longer moves. The links go under the ants. The tags go over them, with a legend
 * that has the layer's note in it. */
void lemin_draw_advice_links(Frame *frame, const LeminDrawState *state);
void lemin_draw_advice_tags(Frame *frame, const LeminDrawState *state, LabelSpace *tags);

enum {
    ACTION_PICK_ROUTE = ACTION_VIEW_BASE,
    ACTION_SCROLL_ROUTES,
    ACTION_PAGE_MOVES, /* of the current turn, to the move `value` */
    ACTION_TOGGLE_ADVICE,
    ACTION_SHOW_RESIDUAL, /* `value` is 1 for yes, 0 for no, or CHOOSE_NEXT */
    ACTION_SPLIT_ROOMS,   /* likewise */
};

typedef struct LeminMovesPanel {
    const LeminMapLayer *layer;
    LeminMove *scratch;  /* for the moves of a turn */
    int64_t first_route; /* the top route in view; drawing keeps it within the list */
    uint32_t paged_turn; /* the turn whose moves are shown from `first_move` on, or 0 */
    size_t first_move;
    LeminSelection hovered; /* the route under the pointer, as of the latest drawing */
    bool hide_verdict;      /* the judge's verdict is shown in place of this panel's */
} LeminMovesPanel;

void lemin_draw_moves_panel(LeminMovesPanel *panel, Frame *frame, const Run *run,
                            LeminSelection picked, Rect area);

/* In turn_list.c. It cuts up to `height` off the top of `area`. */
void lemin_draw_turn_list(const LeminMovesPanel *panel, Frame *frame, uint32_t current, Rect *area,
                          double height);

/* What the user has chosen to see in the Search tab. */
typedef struct LeminSwitches {
    bool residual;
    bool split;
} LeminSwitches;

/*
 * The search, the flow, the augmenting path and the cut, with their legend and a title or the
 * queue. A `plain` picture leaves out a search that has found its path, and the numbers round a
 * cut.
 */
void lemin_draw_search(Frame *frame, const LeminDrawState *state, const LeminSearch *search,
                       bool with_residual, bool plain);

/* On a narrow stage, takes the space for a second row of the legend off its clear part. A tiny one
 * has no legend. */
StageLayout lemin_leave_room_for_legend(const Frame *frame, StageLayout stage);

/* The strip under the picture. */
Rect lemin_legend_strip(const LeminProjection *projection);

/* `turns` is NONE while there is no path. */
static inline Stat lemin_turns_stat(uint32_t turns)
{
    return turns != NONE ? stat_count(turns, "turn", "turns") : (Stat){phrase("–"), "turns"};
}

/* What a view of lem-in shows. */
const LeminShownMoves *lemin_view_moves(const View *view);

/* The switches, the pseudocode, and the turns for each number of paths. */
void lemin_draw_search_panel(Frame *frame, const LeminSearch *search, LeminSwitches switches,
                             Rect area);

#endif
