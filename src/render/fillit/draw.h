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

/* How piece.c draws a piece. All colours are opaque, because the bars of a piece overlap. */
typedef struct FillitStyle {
    Colour fill;
    Colour edge;   /* just inside the outline; 0 for none */
    Colour halo;   /* just outside the outline; 0 for none */
    Colour letter; /* 0 for none */
    double inset;  /* from the lines between cells, as a fraction of a cell */
} FillitStyle;

#define FILLIT_CELL_INSET 0.04

/* A piece's colour, darkened on a light theme so that small or thin shapes still show. */
Colour fillit_thin_colour(const Theme *theme, uint32_t piece);

/* Solid is for a piece that is on the board to stay, and hollow for one that is not. */
FillitStyle fillit_style_solid(const Theme *theme, uint32_t piece);
FillitStyle fillit_style_hollow(const Theme *theme, uint32_t piece);

/* Picks solid or hollow for a piece, with a halo on the piece that is being fixed. */
FillitStyle fillit_style_on_board(const Theme *theme, const FillitDrawState *state, uint32_t piece);

Rect fillit_cell_rect(FillitGrid grid, uint32_t cell);
Rect fillit_piece_box(FillitGrid grid, uint32_t shape, uint32_t spot);

void fillit_draw_piece(Frame *frame, uint32_t piece, uint32_t shape, Rect box, FillitStyle style);

void fillit_draw_letter(Frame *frame, Rect cell, uint32_t piece, Colour ink);
void fillit_draw_cell(Frame *frame, Rect cell, Colour colour);
void fillit_draw_hole(Frame *frame, Rect cell, Colour colour);
void fillit_draw_cross(Frame *frame, Rect cell, double size);

/* For `fast`: the holes of its trial packing; or once every piece lies, all the empty cells. */
FillitBoard fillit_shown_holes(const FillitDrawState *state);

#endif
