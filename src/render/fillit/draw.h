/* The functions that draw the parts of fillit's view, and the state that they all read. */
#ifndef VIVARIUM_RENDER_FILLIT_DRAW_H
#define VIVARIUM_RENDER_FILLIT_DRAW_H

#include "core/fillit/fast.h"
#include "render/view.h"

typedef struct FillitDrawState {
    const FillitRun *run;
    const FillitFast *fast; /* the same run, or NULL if it is backtrack's */
    double phase;
    double speed;  /* in steps a second */
    bool too_fast; /* too quick for single steps to be seen */
} FillitDrawState;

/* Where the panel has drawn each piece in its tray. */
typedef struct FillitTray {
    Rect cards[FILLIT_MAX_PIECES];
    Rect pieces[FILLIT_MAX_PIECES];
} FillitTray;

/* Where the cells lie on the screen. */
typedef struct FillitGrid {
    Point origin;
    double cell_size;
} FillitGrid;

Stats fillit_stats(const FillitDrawState *state);

/* Draws at the top of `area` and cuts that off. Uses the fewest columns that fit `max_height`. */
void fillit_draw_tray(Frame *frame, const FillitDrawState *state, FillitTray *tray, Rect *area,
                      double max_height);
void fillit_draw_panel(Frame *frame, const FillitDrawState *state, FillitTray *tray, Rect area);

/* The side of the square as it is drawn: a fraction while the square grows. */
double fillit_drawn_side(const FillitDrawState *state);

/* `hover` is a piece, or NONE. */
void fillit_draw_board(Frame *frame, const FillitDrawState *state, FillitGrid grid, uint32_t hover);

/* Animates the latest step. A piece flies to and from `tray`, over the panel, unless it is NULL. */
void fillit_draw_animation(Frame *frame, const FillitDrawState *state, FillitGrid grid,
                           const FillitTray *tray);

/* Whether fillit_draw_animation draws the event's piece, so that fillit_draw_board must not. */
bool fillit_animates_piece(const FillitDrawState *state);

/* Explains the symbols that the fast strategy puts on the board. */
void fillit_draw_legend(Frame *frame, Rect strip);

void fillit_draw_charts(Frame *frame, const FillitDrawState *state, Rect area);

/* Shows how far a long seek has got, with buttons to stop it or to switch strategy. */
void fillit_draw_progress_box(Frame *frame, const FillitDrawState *state, Rect area);

#endif
