/*
 * Draws the knob of a piece, and the socket that takes it. Their alpha masks are computed once for
 * a cell size, and then drawn on whole pixels, turned to face any side.
 */
#include "render/jigsaw/draw.h"

#include <stdlib.h>

/* As fractions of the cell size. */
#define FILLET 0.045
#define HALF_WIDTH 0.15

/*
 * How far inside a piece a point is, given how far it is along the edge from the knob, and out from
 * the edge. The neck is what two small circles leave, which touch both the edge and the head.
 */
static double depth_at(double along, double out)
{
    const double rise = KNOB_OFFSET - FILLET;
    const double slant = KNOB_RADIUS + FILLET;
    const Point fillet = {sqrt(slant * slant - rise * rise), FILLET};
    const Point point = {fabs(along), out};
    if (point.x < fillet.x && out < KNOB_OFFSET - rise * point.x / fillet.x)
        return point_distance(point, fillet) - FILLET;
    return MAX(KNOB_RADIUS - point_distance(point, (Point){0, KNOB_OFFSET}), -out);
}

static uint8_t coverage(double depth)
{
    return (uint8_t)(255 * CLAMP(depth + 0.5, 0.0, 1.0));
}

static int mask_size(const JigsawKnob *knob)
{
    return 2 * knob->half_width * knob->length;
}

bool jigsaw_knob_resize(JigsawKnob *knob, int size, int gap)
{
    if (knob->masks && knob->size == size && knob->gap == gap)
        return true;
    free(knob->masks);
    *knob = (JigsawKnob){size, gap, (int)ceil(HALF_WIDTH * size) + gap,
                         (int)ceil((KNOB_OFFSET + KNOB_RADIUS) * size) + gap + 1, NULL};
    uint8_t *mask = knob->masks = malloc(2 * (size_t)mask_size(knob));
    for (int out = 0; mask && out < knob->length; out++) {
        for (int along = -knob->half_width; along < knob->half_width; along++, mask++) {
            const double depth = size * depth_at((along + 0.5) / size, (out + 0.5) / size);
            mask[0] = coverage(depth);
            mask[mask_size(knob)] = coverage(depth + gap);
        }
    }
    return knob->masks != NULL;
}

/* Draws a mask that sticks out from one side of a box, in an opaque colour. */
static void draw_mask(const JigsawKnob *knob, const uint8_t *mask, Canvas *canvas, PixelRect box,
                      JigsawSide side, Colour colour)
{
    const int roots[JIGSAW_SIDES] = {box.top - 1, box.right, box.bottom, box.left - 1};
    const int sign = side == JIGSAW_EAST || side == JIGSAW_SOUTH ? 1 : -1;
    const bool upright = jigsaw_is_north_or_south(side);
    const int middle = (upright ? box.left + box.right : box.top + box.bottom) / 2;
    const PixelRect clip = canvas->clip;
    /* Here x runs along the side, and y out from it. */
    const PixelRect bounds =
        upright ? clip : (PixelRect){clip.top, clip.left, clip.bottom, clip.right};
    const ptrdiff_t x_stride = upright ? 1 : canvas->width;
    const ptrdiff_t y_stride = upright ? canvas->width : 1;
    const int left = middle - knob->half_width;
    const int first = MAX(left, bounds.left);
    const int last = MIN(middle + knob->half_width, bounds.right);
    const int top = MIN(roots[side], roots[side] + sign * knob->length);
    const int bottom = top + knob->length + 1;
    const int mask_width = 2 * knob->half_width;
    canvas_touch(canvas, upright ? (PixelRect){first, top, last, bottom}
                                 : (PixelRect){top, first, bottom, last});
    for (int out = knob->length, y = roots[side]; out > 0; out--, y += sign, mask += mask_width) {
        if (y < bounds.top || y >= bounds.bottom)
            continue;
        Colour *row = canvas->pixels + y * y_stride;
        for (int x = first; x < last; x++)
            if (mask[x - left] == UINT8_MAX)
                row[x * x_stride] = colour;
            else if (mask[x - left] != 0)
                canvas_blend(&row[x * x_stride], colour, mask[x - left] + 1U);
    }
}

void jigsaw_knob_draw(const JigsawKnob *knob, Canvas *canvas, PixelRect body, JigsawSide side,
                      Colour colour)
{
    draw_mask(knob, knob->masks, canvas, body, side, colour);
}

/* A socket is the outline of the neighbour's knob, which starts one gap away. */
void jigsaw_socket_draw(const JigsawKnob *knob, Canvas *canvas, PixelRect body, JigsawSide side,
                        Colour colour)
{
    const int gap = knob->gap;
    const PixelRect around = {body.right + gap, body.bottom + gap, body.left - gap, body.top - gap};
    draw_mask(knob, knob->masks + mask_size(knob), canvas, around, jigsaw_opposite(side), colour);
}
