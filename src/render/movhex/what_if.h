/*
 * What the user can try on the trip on show: a weight on h, and another start or goal. Neither
 * changes the input or its answers. A dragged trip is the
 * View.offered_line until it is added to the input, put back, or another command is shown.
 */
#ifndef VIVARIUM_RENDER_MOVHEX_WHAT_IF_H
#define VIVARIUM_RENDER_MOVHEX_WHAT_IF_H

#include "render/movhex/draw.h"

/* Starts as {0}. */
typedef struct MovhexWhatIf {
    MovhexWeight weight;   /* it applies only to `astar` */
    uint64_t dragged_step; /* the command whose S or G has been dragged, counted from 1; or 0 */
    MovhexCommand dragged;
    MovhexPath cheapest; /* for the trip on show, once it has been needed */
    int64_t cheapest_cost;
} MovhexWhatIf;

enum { MOVHEX_WEIGHT_STRIP_HEIGHT = 34 };

extern const KeyBinding movhex_weight_keys[];

void movhex_what_if_free(MovhexWhatIf *what_if);

/* Whether the search differs from that of the command, so that no cache could have its answer. */
bool movhex_what_if_applies(const MovhexWhatIf *what_if, const View *view);

/* Call before each new search, with the replay at the command on show. */
void movhex_what_if_follow(MovhexWhatIf *what_if, View *view, const MovhexReplay *replay);

/* Gives a trip the weight and the dragged ends. True if it has been dragged. */
bool movhex_what_if_apply(const MovhexWhatIf *what_if, const View *view, MovhexTrip *trip);

/* For a state with a search: puts in the dragged trip with its answer, and a cheaper route. */
void movhex_what_if_show(MovhexWhatIf *what_if, MovhexDrawState *state);

/* For the weight's actions, and ACTION_DESELECT. */
ActionResult movhex_what_if_act(MovhexWhatIf *what_if, View *view, Action action);

/* Moves the start (0) or the goal (1) of the replay's latest trip. */
ActionResult movhex_what_if_drag(MovhexWhatIf *what_if, View *view, const MovhexReplay *replay,
                                 size_t which, MovhexHex to);

/* For ViewClass.write_lines and read_lines: "weight 1.5", and "try COMMAND X Y X Y". */
void movhex_what_if_write(const MovhexWhatIf *what_if, Buffer *out);
void movhex_what_if_read(MovhexWhatIf *what_if, View *view, Text lines);

void movhex_what_if_draw_weight(const MovhexWhatIf *what_if, Frame *frame, Rect strip);

/* Lets S and G be dragged, and marks where they were. False if there is no such trip on show. */
bool movhex_what_if_draw_ends(Frame *frame, const MovhexDrawState *state,
                              const MovhexLayout *layout);

/* Says that the trip has been dragged, at the top of the panel's `area`. */
void movhex_what_if_draw_banner(Frame *frame, const MovhexDrawState *state, Rect *area);

#endif
