/*
 * Where each hexagon lies on the screen.
 *
 * A map of 92,000 by 1 would fit the stage as a hair. So a long, thin map is folded into bands: a
 * wide one like lines of text, a tall one into columns side by side. Any other map is one band.
 */
#ifndef VIVARIUM_RENDER_MOVHEX_HEX_LAYOUT_H
#define VIVARIUM_RENDER_MOVHEX_HEX_LAYOUT_H

#include "core/movhex/hex.h"
#include "render/draw/geometry.h"

/* In hexagon widths: from one row to the next, and from a centre to a corner. */
#define MOVHEX_ROW_PITCH 0.8660254037844386
#define MOVHEX_CORNER_REACH 0.5773502691896258

typedef struct MovhexSheet {
    int32_t columns;
    int32_t rows;
    bool upright;   /* bands are cut between rows, rather than between columns */
    int32_t length; /* of a band, in rows or columns */
    int32_t band_count;
    double band_pitch; /* in hexagon widths, as is `extent` */
    Point extent;
    Point corner; /* at the top left of the sheet, on the screen */
    double size;  /* a hexagon's width on the screen */
} MovhexSheet;

typedef struct MovhexBand {
    MovhexHex first; /* at the bottom left */
    MovhexHex last;
    Rect rect;
} MovhexBand;

/* The folds depend on the map alone, so they stay put when the window changes. */
MovhexSheet movhex_sheet_fold(int32_t columns, int32_t rows);

/* `picture` has the shape of `extent`. */
void movhex_sheet_place(MovhexSheet *sheet, Rect picture);

MovhexBand movhex_sheet_band(const MovhexSheet *sheet, int32_t index);

static inline int32_t movhex_sheet_band_of(const MovhexSheet *sheet, MovhexHex hex)
{
    return (sheet->upright ? hex.y : hex.x) / sheet->length;
}

/* The centre of a hexagon on the map. */
Point movhex_sheet_point(const MovhexSheet *sheet, MovhexHex hex);

/* False if no hexagon is at that point. */
bool movhex_sheet_hex(const MovhexSheet *sheet, Point point, MovhexHex *hex);

/* Narrows a band to the hexagons that may touch a rectangle. False if none does. */
bool movhex_sheet_crop(const MovhexSheet *sheet, Rect rect, MovhexBand *band);

#endif
