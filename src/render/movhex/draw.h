/* The state that one frame of Movhex shows, and the functions that draw its parts. */
#ifndef VIVARIUM_RENDER_MOVHEX_DRAW_H
#define VIVARIUM_RENDER_MOVHEX_DRAW_H

#include "core/movhex/judge/diagnosis.h"
#include "core/movhex/log/log.h"
#include "core/movhex/solve/inspect.h"
#include "core/movhex/solve/replay.h"
#include "core/movhex/task/rules.h"
#include "render/editor.h"
#include "render/movhex/hex_layout.h"
#include "render/task.h"
#include "render/widgets/callout.h"

extern const ViewClass movhex_view;
extern const ViewClass movhex_log_view;
extern const EditorClass movhex_editor;
extern const TaskClass movhex_task;

/* What the hexagons show. The key is what orders the priority queue: the distance, or A*'s f. */
typedef enum MovhexNumberKind {
    MOVHEX_NUMBER_KEY,
    MOVHEX_NUMBER_COST,
    MOVHEX_NUMBER_G,
    MOVHEX_NUMBER_H,
} MovhexNumberKind;

typedef struct MovhexDrawState {
    const MovhexCommandList *list;
    const Verdict *verdict; /* on a program's wrong answer to a command, or NULL */
    const MovhexTerrain *terrain;
    const MovhexCommand *command; /* the latest, or NULL */
    MovhexAnswer answer;
    double phase;

    /* While a change_cost is animated: the old costs, which show beyond `front` steps out. */
    const MovhexTerrain *before;
    double front;

    const MovhexSearch *search;       /* the search on show, or NULL */
    const MovhexSearch *route_search; /* `search`, or a hidden one that only finds the route */
    bool shows_frontier;              /* hidden with the answer, so that the route stands out */
    bool shows_flood;                 /* while the flood may decide the trip, or once it has */
    bool shows_distances;             /* on the hexagons that the search has discovered */
    bool shows_everything;            /* a task needs all of its numbers, however small */

    bool shows_queue;      /* of `search`; the hexagon that is first in it is then filled */
    uint32_t first_queued; /* that hexagon's cell, or NONE */

    const Marks *marks; /* of a slide, which has only the details that it marks; or NULL */
    MovhexNumberKind number_kind;

    /* Instead of a search: a log, and what it has printed of a search or of a change. */
    const MovhexLog *log;
    const MovhexLogState *printed; /* NULL while that is nothing */
    const MovhexPath *way;         /* to the latest hexagon, or NULL */
    const MovhexHex *latest;       /* what the latest line prints, or NULL */
    bool shows_printed_search;     /* and not printed costs */
    bool hides_ends;               /* what is printed is not about the command's S and G */

    const MovhexCommand *listed; /* if S or G has been dragged, the trip as the input has it */
    const MovhexPath *cheapest;  /* if the search or the log has missed it; else NULL */

    const MovhexDiagnosis *diagnosis; /* of the latest command, or NULL */
    const MovhexDiagnosis *errors;    /* the same, if the hexagons are coloured by it */
    double largest_error;

    bool by_distance;
    uint8_t max_cost; /* the ends of the two colour scales */
    uint64_t max_distance;
} MovhexDrawState;

/* The usual green would be hard to see on the colours of the distances. */
static inline Colour movhex_route_colour(const Theme *theme, const MovhexDrawState *state)
{
    return state->by_distance || state->errors ? theme->solid : theme->good;
}

/* The path that a search has found, when there is a cheaper one. */
static inline Colour movhex_dearer_route_colour(const Theme *theme)
{
    return theme->bad;
}

static inline bool movhex_shows_astar(const MovhexDrawState *state)
{
    return state->search && movhex_is_astar(state->search);
}

enum { MOVHEX_MAX_ARCS = 300 }; /* more would hide the map, and take too long */

/* The cost at the high end of the colour scale. */
uint8_t movhex_scale_end(const MovhexTerrain *terrain);

enum { MOVHEX_DISTANCE_SHADES = 256 };

/* hex_colour.c works these out once a frame, so that a hexagon takes a look-up or two. */
typedef struct MovhexHexColours {
    const MovhexDrawState *state;
    const Theme *theme;
    bool bordered;
    Colour by_cost[MOVHEX_MAX_COST + 1];
    Colour settled[MOVHEX_MAX_COST + 1];
    Colour unseen[MOVHEX_MAX_COST + 1];
    Colour by_distance[MOVHEX_DISTANCE_SHADES];
    double shades_per_distance;
    Colour flooded;
} MovhexHexColours;

/*
 * In a search, a settled hexagon has a dark or bright border, and one on the frontier a thick blue
 * ring. Where they are too small for that, the settled ones are hatched and the frontier is filled.
 */
static inline bool movhex_is_bordered(const Frame *frame, const MovhexLayout *layout)
{
    return layout->size * fmin(frame->canvas->scale, 1) >= 8;
}

void movhex_hex_colours_init(MovhexHexColours *palette, const Theme *theme,
                             const MovhexDrawState *state, bool bordered);

/* A border or a line of hatching has the hue of its hexagon, so that the map stays vivid. */
static inline Colour movhex_settled_border_colour(const Theme *theme, Colour fill)
{
    canvas_blend(&fill, theme->solid, theme->ink == theme->solid ? 146 : 108);
    return fill;
}

/* A hexagon's state in the search on show, as it is drawn. */
MovhexHexState movhex_shown_state(const MovhexDrawState *state, MovhexHex hex);

/* A cost's colour in a search from the goal. */
Colour movhex_backward_colour(const MovhexHexColours *palette, uint8_t cost);

/* The colours of `count` hexagons of a row, `stride` apart. */
void movhex_hex_colours_row(const MovhexHexColours *palette, MovhexHex first, uint32_t stride,
                            uint32_t count, Colour *colours);

/* The cost on show, which is the old one until the front of an animated change arrives. */
uint8_t movhex_shown_cost(const MovhexDrawState *state, MovhexHex hex);

/* Paints all of `area`: the hexagons, and the background around them. */
void movhex_tiles_draw(Frame *frame, const MovhexDrawState *state, const MovhexLayout *layout,
                       Rect area);

#define MOVHEX_SMALLEST_NUMBERED 17.0 /* a hexagon's width, in layout units */

/* How the hexagons' numbers look in one frame. */
typedef struct MovhexNumbers {
    Frame *frame;
    const MovhexDrawState *state;
    const MovhexLayout *layout;
    TextStyle style;
    TextStyle small; /* of the lines above and below the number */
    double smallest; /* no text is drawn under this size */
    bool legible;    /* if not, there are no numbers */
    bool in_search;
    bool with_sums;    /* A*'s g+h stands below its f */
    bool with_costs;   /* in a search, "cost 3" stands above the distance */
    bool with_letters; /* S and G stand beside a number, and not in its place */
    bool is_tight;     /* a task's hexagon moves its lines into the place of one that it lacks */
    bool close_up;
} MovhexNumbers;

MovhexNumbers movhex_numbers(Frame *frame, const MovhexDrawState *state,
                             const MovhexLayout *layout);
void movhex_numbers_draw(const MovhexNumbers *numbers);

/* What the numbers on the hexagons are, in a sentence or two; may be empty. */
Phrase movhex_numbers_key(const MovhexNumbers *numbers);

/* "(1, 0) costs 4", for the marked hexagons that are too small to say so themselves; may be empty.
 */
Phrase movhex_marked_costs(const MovhexNumbers *numbers);

/* Whether a number is drawn in the middle of a hexagon. */
bool movhex_has_number(const MovhexNumbers *numbers, MovhexHex hex);

/* In a lesson, the number of a trip's end that is too small for a disc beside it; else empty. */
Phrase movhex_number_of_end(const MovhexNumbers *numbers, MovhexHex hex);

/* Leads a line round a hexagon's number, if it has just one. The number is drawn afterward. */
void movhex_number_ring_draw(const MovhexNumbers *numbers, MovhexHex hex, double width,
                             Colour colour);

/* Air routes, the route of a trip, the numbers, and where the latest command acts. */
void movhex_top_layer_draw(Frame *frame, const MovhexDrawState *state, const MovhexLayout *layout);

/* The outline of one hexagon, and the editor's preview of an air route or a trip. */
void movhex_outline_draw(Frame *frame, const MovhexLayout *layout, MovhexHex hex, Colour colour);
void movhex_preview_draw(Frame *frame, const MovhexLayout *layout, MovhexHex from, Point to);

/* The details of the hexagon under the pointer. With `can_drag`, it says so of S and G. */
void movhex_hover_draw(Frame *frame, const MovhexDrawState *state, const MovhexLayout *layout,
                       Rect area, bool can_drag);

/* For a state with `errors`: tags the first wrong hexagon with both costs. If the tag would hide
 * numbers, it goes in the `row` under the map. */
void movhex_first_wrong_draw(Frame *frame, const MovhexDrawState *state, const MovhexLayout *layout,
                             Rect area, Rect row);

/* The part of `area` that the axes leave for a map. */
Rect movhex_area_inside_axes(const Frame *frame, Rect area);

/* Fits a map to `area`, with room for its axis labels, and lets the camera zoom and move it. */
void movhex_camera_place(const Frame *frame, Camera *camera, MovhexLayout *layout, Rect area);
void movhex_axis_labels_draw(Frame *frame, const MovhexDrawState *state, const MovhexLayout *layout,
                             Rect area);

/* queue.c: the priority queue of the state's search, as cards with the least key first. */
double movhex_queue_row_height(const Frame *frame);
Phrase movhex_queue_key_name(const MovhexSearch *search);
void movhex_queue_draw(Frame *frame, const MovhexDrawState *state, Rect area);

/* The same in one row, after a title. */
void movhex_queue_strip_draw(Frame *frame, const MovhexDrawState *state, Rect strip);

/* Sets `shows_queue` and `first_queued`, for a state with a search. */
void movhex_queue_show(MovhexDrawState *state);

/* marks.c: a lesson marks hexagons, and names the numbers and the queue that its slide shows. */
void movhex_marks_apply(MovhexDrawState *state, const Marks *marks);
bool movhex_marked_hex(const MovhexDrawState *state, size_t mark, MovhexHex *hex);
bool movhex_is_marked(const MovhexDrawState *state, MovhexHex hex);
bool movhex_locate(View *view, const Playback *playback, Text name, Outline *outline);

Stats movhex_panel_stats(const MovhexDrawState *state, const Playback *playback);
void movhex_panel_draw(Frame *frame, const MovhexDrawState *state, const Playback *playback,
                       Rect area);

/* Draws at the bottom of `panel` and cuts that off. */
void movhex_legend_draw(Frame *frame, const MovhexDrawState *state, Rect *panel);

/* For a stage with no panel: the legend in rows. Its height does not change during a search. */
double movhex_stage_legend_height(const Frame *frame, const MovhexDrawState *state, double width);
void movhex_stage_legend_draw(Frame *frame, const MovhexDrawState *state,
                              const MovhexLayout *layout, Rect strip);

/* For a stage with a panel: a row that says what the numbers on the hexagons are. */
void movhex_numbers_key_draw(Frame *frame, const MovhexDrawState *state, const MovhexLayout *layout,
                             Rect row);

/* For the Log tab: the colour scale at the bottom of `panel`, which it cuts off; and the key. */
void movhex_cost_scale_draw(Frame *frame, const MovhexDrawState *state, Rect *panel);
void movhex_log_legend_draw(Frame *frame, const MovhexDrawState *state, const MovhexLayout *layout,
                            Rect strip, const char *title);

/* These are in errors.c. Those that take a state need its `errors`. */

double movhex_largest_error(const MovhexDiagnosis *diagnosis);
Colour movhex_error_colour(const Theme *theme, const MovhexDrawState *state,
                           const MovhexSample *sample);

/* What is written on a sample's hexagon; may be empty. */
Phrase movhex_error_text(const MovhexDiagnosis *diagnosis, const MovhexSample *sample);

/* Draws a dot for each sample, if they do not cover the map. */
void movhex_samples_draw(Frame *frame, const MovhexDrawState *state, const MovhexLayout *layout);
void movhex_error_describe(Card *card, const MovhexDiagnosis *diagnosis, MovhexHex hex);

/* The diagnosis in words, at the top of the panel's `area`. */
void movhex_diagnosis_draw(Frame *frame, const Diagnosis *diagnosis, Rect *area);

/*
 * what_if.c: what the user can try on the trip on show: a weight on h, and another start or goal.
 * Neither changes the input or its answers. A dragged trip is the View.offered_line until it is
 * added to the input, put back, or another command is shown.
 */
typedef struct MovhexWhatIf {
    MovhexWeight weight;   /* it applies only to `astar` */
    uint64_t dragged_step; /* the command whose S or G has been dragged, counted from 1; or 0 */
    MovhexCommand dragged;
    MovhexPath cheapest; /* for the trip on show, once it has been needed */
    int64_t cheapest_cost;
} MovhexWhatIf;

typedef struct MovhexView {
    View view;
    MovhexCommandList list;
    uint64_t first_malformed; /* a step, or 0 */
    Run *previous;            /* a step behind the player: the old costs, to animate a change */
    uint64_t measured_step;   /* the step that `max_cost` is for, or 0 */
    uint8_t max_cost;
    MovhexLayout layout;  /* of the latest frame */
    MovhexWhatIf what_if; /* starts as {0} */
} MovhexView;

extern const KeyBinding movhex_weight_keys[];

/* Whether the search differs from that of the command, so that no cache could have its answer. */
bool movhex_what_if_applies(const MovhexView *self);

/*
 * Call before each new search, with the replay at the command on show. Gives its trip, with the
 * weight and the dragged ends. False if there is nothing to search.
 */
bool movhex_what_if_trip(MovhexView *self, const MovhexReplay *replay, MovhexTrip *trip);

/* For a state with a search: puts in the dragged trip with its answer, and a cheaper route. */
void movhex_what_if_show(MovhexWhatIf *what_if, MovhexDrawState *state);

/* For ViewClass.act: the weight's actions, ACTION_DRAG and ACTION_DESELECT. */
ActionResult movhex_what_if_act(View *view, const Playback *playback, Action action, Point pointer);

/* For ViewClass.write_lines and read_lines: "weight 1.5", and "try COMMAND X Y X Y". */
void movhex_what_if_write(const View *view, Buffer *out);
bool movhex_what_if_read(View *view, Text lines);

void movhex_what_if_draw_weight(const MovhexWhatIf *what_if, Frame *frame, Rect strip);

/* Lets S and G be dragged, and marks where they were. False if there is no such trip on show. */
bool movhex_what_if_draw_ends(Frame *frame, const MovhexDrawState *state,
                              const MovhexLayout *layout);

/* Says that the trip has been dragged, at the top of the panel's `area`. */
void movhex_what_if_draw_banner(Frame *frame, const MovhexDrawState *state, Rect *area);

/* Adds what a search knows about a hexagon to its card. */
void movhex_describe_distance(Card *card, const MovhexSearch *search, MovhexHex hex);

/* Movhex's task in the You solve tab. task.c takes the input, and task_stage.c draws it. */
typedef struct MovhexTaskView {
    MovhexTask state;
    MovhexHex cursor;    /* while neighbours wait, it is on the one that is asked for */
    bool shows_cursor;   /* an arrow has been pressed since the latest click */
    uint32_t typed;      /* or NONE. A wrong number stays on show until the next action */
    MovhexLayout layout; /* of the latest frame */
    double reach;        /* in that frame, a click this far from a hexagon may still take it */
} MovhexTaskView;

void movhex_task_draw(Task *task, Frame *frame, Rect area);

/* What the picture shows of a hexagon, for a screen reader. */
Phrase movhex_task_describe_hex(const MovhexTask *task, MovhexHex hex);

#endif
