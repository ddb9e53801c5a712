/* Draws a tetromino as one joined shape, and the symbols that go on cells. */
#ifndef VIVARIUM_RENDER_FILLIT_PIECE_H
#define VIVARIUM_RENDER_FILLIT_PIECE_H

#include "render/fillit/draw.h"

/* All colours are opaque, because the bars that a piece is made of overlap. */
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

void fillit_draw_piece(Frame *frame, const FillitProblem *problem, uint32_t piece, Rect box,
                       FillitStyle style);

void fillit_draw_letter(Frame *frame, Rect cell, uint32_t piece, Colour ink);
void fillit_draw_cell(Frame *frame, Rect cell, Colour colour);
void fillit_draw_hole(Frame *frame, Rect cell, Colour colour);
void fillit_draw_cross(Frame *frame, Rect cell, double size);

#endif
