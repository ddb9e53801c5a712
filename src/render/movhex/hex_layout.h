/*
 * Where each hexagon lies on the screen.
 *
 * Fitted to the stage, a map of 92,000 by 1 would be a thin line. So a long, thin map is folded
 * into bands: a wide one like lines of text, a tall one into columns. Any other map is one band.
 */
#ifndef VIVARIUM_RENDER_MOVHEX_HEX_LAYOUT_H
#define VIVARIUM_RENDER_MOVHEX_HEX_LAYOUT_H

#include "core/movhex/hex.h"
#include "render/draw/geometry.h"

/* In hexagon widths: from one row to the next, and from a centre to a corner. */
#define MOVHEX_ROW_PITCH 0.8660254037844386
#define MOVHEX_HEX_RADIUS 0.5773502691896258

/* A corner of a hexagon, which lies `reach` from its centre. */
static inline Point movhex_corner(Point centre, double reach, int corner)
{
    return point_offset(centre, reach * sin(corner * PI / 3), reach * cos(corner * PI / 3));
}

typedef struct MovhexLayout {
    int32_t columns;
    int32_t rows;
    bool vertical;  /* bands are cut between rows, rather than between columns */
    int32_t length; /* of a band, in rows or columns */
    int32_t band_count;
    double band_pitch; /* in hexagon widths, as is `extent` */
    Point extent;
    Point corner; /* at the top left of the map, on the screen */
    double size;  /* a hexagon's width on the screen */
} MovhexLayout;

typedef struct MovhexBand {
    MovhexHex first; /* at the bottom left */
    MovhexHex last;
    Rect rect;
} MovhexBand;

/* The folds depend on the map alone, so they do not move when the window changes. */
MovhexLayout movhex_layout_fold(int32_t columns, int32_t rows);

/* Where the map lies in the middle of `area`, with hexagons that are at most `largest` wide. */
Rect movhex_layout_fit(const MovhexLayout *layout, Rect area, double largest);

/* `picture` has the shape of `extent`. */
void movhex_layout_place(MovhexLayout *layout, Rect picture);

MovhexBand movhex_layout_band(const MovhexLayout *layout, int32_t index);

static inline int32_t movhex_layout_band_of(const MovhexLayout *layout, MovhexHex hex)
{
    return (layout->vertical ? hex.y : hex.x) / layout->length;
}

/* The centre of a hexagon on the map. */
Point movhex_layout_point(const MovhexLayout *layout, MovhexHex hex);

/* False if no hexagon is at that point. */
bool movhex_layout_hex(const MovhexLayout *layout, Point point, MovhexHex *hex);

/* Narrows a band to the hexagons that may touch a rectangle. False if none does. */
bool movhex_layout_crop(const MovhexLayout *layout, Rect rect, MovhexBand *band);

#endif
