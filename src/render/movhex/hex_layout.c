#include "render/movhex/hex_layout.h"

#define STAGE_SHAPE 1.7 /* width over height, in most windows */
#define MIN_GAP 1.2     /* between bands, in hexagon widths */
#define GAP_SHARE 0.15  /* of a thick band */

enum { FEWEST_BANDS = 3, LONGEST_UNFOLDED = 64 };

static Point extent_of(int32_t columns, int32_t rows)
{
    return (Point){columns + (rows > 1 ? 0.5 : 0),
                   (rows - 1) * MOVHEX_ROW_PITCH + 2 * MOVHEX_CORNER_REACH};
}

MovhexSheet movhex_sheet_fold(int32_t columns, int32_t rows)
{
    const Point whole = extent_of(columns, rows);
    const bool upright = whole.y > whole.x;
    const int32_t length = upright ? rows : columns;
    const double thickness = MIN(whole.x, whole.y);
    const double pitch = thickness + MAX(MIN_GAP, thickness * GAP_SHARE);
    /* So many bands give the sheet the stage's shape. */
    const double bands =
        round(sqrt((upright ? whole.y * STAGE_SHAPE : whole.x / STAGE_SHAPE) / pitch));
    MovhexSheet sheet = {columns, rows, upright, length, 1, pitch, .extent = whole};
    if (bands < FEWEST_BANDS || length <= LONGEST_UNFOLDED)
        return sheet;
    /* A round length is easy to count by, and an even one starts each band on an even row. */
    const int32_t unit = length / bands < 400 ? 10 : 100;
    sheet.length = (int32_t)ceil(length / bands / unit) * unit;
    sheet.band_count = (length - 1) / sheet.length + 1;
    const double stacked = thickness + (sheet.band_count - 1) * pitch;
    sheet.extent = upright ? (Point){stacked, extent_of(columns, sheet.length).y}
                           : (Point){extent_of(sheet.length, rows).x, stacked};
    return sheet;
}

void movhex_sheet_place(MovhexSheet *sheet, Rect picture)
{
    sheet->corner = (Point){picture.x, picture.y};
    sheet->size = picture.w / sheet->extent.x;
}

MovhexBand movhex_sheet_band(const MovhexSheet *sheet, int32_t index)
{
    const int32_t start = index * sheet->length;
    MovhexBand band = {.last = {sheet->columns - 1, sheet->rows - 1}};
    if (sheet->upright) {
        band.first.y = start;
        band.last.y = MIN(band.last.y, start + sheet->length - 1);
    } else {
        band.first.x = start;
        band.last.x = MIN(band.last.x, start + sheet->length - 1);
    }
    const Point extent = extent_of(band.last.x - band.first.x + 1, band.last.y - band.first.y + 1);
    const double across = index * sheet->band_pitch;
    const Point at =
        sheet->upright ? (Point){across, sheet->extent.y - extent.y} : (Point){0, across};
    band.rect = (Rect){sheet->corner.x + at.x * sheet->size, sheet->corner.y + at.y * sheet->size,
                       extent.x * sheet->size, extent.y * sheet->size};
    return band;
}

Point movhex_sheet_point(const MovhexSheet *sheet, MovhexHex hex)
{
    const MovhexBand band = movhex_sheet_band(sheet, movhex_sheet_band_of(sheet, hex));
    const double across = hex.x - band.first.x + (hex.y % 2 == 0 ? 0.5 : 1);
    const double up = (hex.y - band.first.y) * MOVHEX_ROW_PITCH + MOVHEX_CORNER_REACH;
    return (Point){band.rect.x + across * sheet->size, rect_bottom(band.rect) - up * sheet->size};
}

/* Clamps before converting, because a zoomed coordinate may be far outside 32 bits. */
static int32_t index_within(double offset, int32_t first, int32_t last)
{
    return (int32_t)CLAMP(first + floor(offset), (double)first, (double)last);
}

bool movhex_sheet_crop(const MovhexSheet *sheet, Rect rect, MovhexBand *band)
{
    const MovhexBand whole = *band;
    const double left = (rect.x - whole.rect.x) / sheet->size;
    const double right = (rect_right(rect) - whole.rect.x) / sheet->size;
    const double pitch = sheet->size * MOVHEX_ROW_PITCH;
    const double low = (rect_bottom(whole.rect) - rect_bottom(rect)) / pitch;
    const double high = (rect_bottom(whole.rect) - rect.y) / pitch;
    band->first.x = index_within(left - 1, whole.first.x, whole.last.x);
    band->last.x = index_within(right, whole.first.x, whole.last.x);
    band->first.y = index_within(low - 1, whole.first.y, whole.last.y);
    band->last.y = index_within(high, whole.first.y, whole.last.y);
    return rect_overlaps(rect, whole.rect);
}

static bool covers(const MovhexSheet *sheet, MovhexHex hex, Point point)
{
    const Point centre = movhex_sheet_point(sheet, hex);
    const double dx = fabs(point.x - centre.x);
    const double dy = fabs(point.y - centre.y);
    return MAX(dx, dx / 2 + dy * MOVHEX_ROW_PITCH) <= sheet->size / 2;
}

bool movhex_sheet_hex(const MovhexSheet *sheet, Point point, MovhexHex *hex)
{
    const double across = sheet->upright ? point.x - sheet->corner.x : point.y - sheet->corner.y;
    MovhexBand near = movhex_sheet_band(
        sheet, index_within(across / sheet->size / sheet->band_pitch, 0, sheet->band_count - 1));
    if (!movhex_sheet_crop(sheet, rect_around(point, 0, 0), &near))
        return false;
    for (hex->y = near.first.y; hex->y <= near.last.y; hex->y++)
        for (hex->x = near.first.x; hex->x <= near.last.x; hex->x++)
            if (covers(sheet, *hex, point))
                return true;
    return false;
}
