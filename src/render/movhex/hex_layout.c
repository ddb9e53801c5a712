#include "render/movhex/hex_layout.h"

#include "render/draw/camera.h"

#define STAGE_SHAPE 1.7 /* width over height, in most windows */
#define MIN_GAP 1.2     /* between bands, in hexagon widths */
#define GAP_SHARE 0.15  /* of a thick band */

enum { FEWEST_BANDS = 3, LONGEST_UNFOLDED = 64 };

static Point extent_of(int32_t columns, int32_t rows)
{
    return (Point){columns + (rows > 1 ? 0.5 : 0),
                   (rows - 1) * MOVHEX_ROW_PITCH + 2 * MOVHEX_HEX_RADIUS};
}

MovhexLayout movhex_layout_fold(int32_t columns, int32_t rows)
{
    const Point whole = extent_of(columns, rows);
    const bool vertical = whole.y > whole.x;
    const int32_t length = vertical ? rows : columns;
    const double thickness = MIN(whole.x, whole.y);
    const double pitch = thickness + MAX(MIN_GAP, thickness * GAP_SHARE);
    /* This number of bands gives the folded map the stage's shape. */
    const double bands =
        round(sqrt((vertical ? whole.y * STAGE_SHAPE : whole.x / STAGE_SHAPE) / pitch));
    MovhexLayout layout = {columns, rows, vertical, length, 1, pitch, .extent = whole};
    if (bands < FEWEST_BANDS || length <= LONGEST_UNFOLDED)
        return layout;
    /* A round length is easy to count by, and an even one starts each band on an even row. */
    const int32_t unit = length / bands < 400 ? 10 : 100;
    layout.length = (int32_t)ceil(length / bands / unit) * unit;
    layout.band_count = (length - 1) / layout.length + 1;
    const double stacked = thickness + (layout.band_count - 1) * pitch;
    layout.extent = vertical ? (Point){stacked, extent_of(columns, layout.length).y}
                             : (Point){extent_of(layout.length, rows).x, stacked};
    return layout;
}

Rect movhex_layout_fit(const MovhexLayout *layout, Rect area, double largest)
{
    const Rect widest =
        rect_around(rect_centre(area), MIN(area.w, layout->extent.x * largest), area.h);
    return rect_fit_aspect(widest, layout->extent.x / layout->extent.y, 1);
}

void movhex_layout_place(MovhexLayout *layout, Rect picture)
{
    layout->corner = (Point){picture.x, picture.y};
    layout->size = picture.w / layout->extent.x;
}

MovhexBand movhex_layout_band(const MovhexLayout *layout, int32_t index)
{
    const int32_t start = index * layout->length;
    MovhexBand band = {.last = {layout->columns - 1, layout->rows - 1}};
    if (layout->vertical) {
        band.first.y = start;
        band.last.y = MIN(band.last.y, start + layout->length - 1);
    } else {
        band.first.x = start;
        band.last.x = MIN(band.last.x, start + layout->length - 1);
    }
    const Point extent = extent_of(band.last.x - band.first.x + 1, band.last.y - band.first.y + 1);
    const double across = index * layout->band_pitch;
    const Point at =
        layout->vertical ? (Point){across, layout->extent.y - extent.y} : (Point){0, across};
    band.rect =
        (Rect){layout->corner.x + at.x * layout->size, layout->corner.y + at.y * layout->size,
               extent.x * layout->size, extent.y * layout->size};
    return band;
}

Point movhex_layout_point(const MovhexLayout *layout, MovhexHex hex)
{
    const MovhexBand band = movhex_layout_band(layout, movhex_layout_band_of(layout, hex));
    const double across = hex.x - band.first.x + (hex.y % 2 == 0 ? 0.5 : 1);
    const double up = (hex.y - band.first.y) * MOVHEX_ROW_PITCH + MOVHEX_HEX_RADIUS;
    return (Point){band.rect.x + across * layout->size, rect_bottom(band.rect) - up * layout->size};
}

/* Clamps before converting, because a zoomed coordinate may be far outside 32 bits. */
static int32_t index_within(double offset, int32_t first, int32_t last)
{
    return (int32_t)CLAMP(first + floor(offset), (double)first, (double)last);
}

bool movhex_layout_crop(const MovhexLayout *layout, Rect rect, MovhexBand *band)
{
    const MovhexBand whole = *band;
    const double left = (rect.x - whole.rect.x) / layout->size;
    const double right = (rect_right(rect) - whole.rect.x) / layout->size;
    const double pitch = layout->size * MOVHEX_ROW_PITCH;
    const double low = (rect_bottom(whole.rect) - rect_bottom(rect)) / pitch;
    const double high = (rect_bottom(whole.rect) - rect.y) / pitch;
    band->first.x = index_within(left - 1, whole.first.x, whole.last.x);
    band->last.x = index_within(right, whole.first.x, whole.last.x);
    band->first.y = index_within(low - 1, whole.first.y, whole.last.y);
    band->last.y = index_within(high, whole.first.y, whole.last.y);
    return rect_overlaps(rect, whole.rect);
}

static bool covers(const MovhexLayout *layout, MovhexHex hex, Point point)
{
    const Point centre = movhex_layout_point(layout, hex);
    const double dx = fabs(point.x - centre.x);
    const double dy = fabs(point.y - centre.y);
    return MAX(dx, dx / 2 + dy * MOVHEX_ROW_PITCH) <= layout->size / 2;
}

bool movhex_layout_hex(const MovhexLayout *layout, Point point, MovhexHex *hex)
{
    const double across =
        layout->vertical ? point.x - layout->corner.x : point.y - layout->corner.y;
    MovhexBand near =
        movhex_layout_band(layout, index_within(across / layout->size / layout->band_pitch, 0,
                                                layout->band_count - 1));
    if (!movhex_layout_crop(layout, rect_around(point, 0, 0), &near))
        return false;
    for (hex->y = near.first.y; hex->y <= near.last.y; hex->y++)
        for (hex->x = near.first.x; hex->x <= near.last.x; hex->x++)
            if (covers(layout, *hex, point))
                return true;
    return false;
}
