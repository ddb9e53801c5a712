#include "render/jigsaw/knob.h"

#include <stdlib.h>

/* In pitches. */
#define FILLET 0.045
#define HALF_WIDTH 0.15

/*
 * How far inside a piece a point is, given how far it is along the edge from the knob, and out from
 * the edge. The neck is what two small circles leave, which touch both the edge and the head.
 */
static double depth_at(double along, double out)
{
    const double rise = KNOB_REACH - FILLET;
    const double slant = KNOB_RADIUS + FILLET;
    const Point fillet = {sqrt(slant * slant - rise * rise), FILLET};
    const Point point = {fabs(along), out};
    if (point.x < fillet.x && out < KNOB_REACH - rise * point.x / fillet.x)
        return point_distance(point, fillet) - FILLET;
    return MAX(KNOB_RADIUS - point_distance(point, (Point){0, KNOB_REACH}), -out);
}

static uint8_t coverage(double depth)
{
    return (uint8_t)(255 * CLAMP(depth + 0.5, 0.0, 1.0));
}

static int mask_size(const Knob *knob)
{
    return 2 * knob->half_width * knob->length;
}

bool knob_shape(Knob *knob, int pitch, int seam)
{
    if (knob->masks && knob->pitch == pitch && knob->seam == seam)
        return true;
    knob_free(knob);
    *knob = (Knob){pitch, seam, (int)ceil(HALF_WIDTH * pitch) + seam,
                   (int)ceil((KNOB_REACH + KNOB_RADIUS) * pitch) + seam + 1, NULL};
    uint8_t *mask = knob->masks = malloc(2 * (size_t)mask_size(knob));
    for (int out = 0; mask && out < knob->length; out++) {
        for (int along = -knob->half_width; along < knob->half_width; along++, mask++) {
            const double depth = pitch * depth_at((along + 0.5) / pitch, (out + 0.5) / pitch);
            mask[0] = coverage(depth);
            mask[mask_size(knob)] = coverage(depth + seam);
        }
    }
    return knob->masks != NULL;
}

void knob_free(Knob *knob)
{
    free(knob->masks);
    *knob = (Knob){0};
}

/* Stamps a mask that stands on one side of a box. */
static void stamp(const Knob *knob, const uint8_t *mask, Canvas *canvas, PixelRect box,
                  JigsawSide side, Colour colour)
{
    const int roots[JIGSAW_SIDES] = {box.top - 1, box.right, box.bottom, box.left - 1};
    const int way = side == JIGSAW_EAST || side == JIGSAW_SOUTH ? 1 : -1;
    const bool upright = jigsaw_is_north_or_south(side);
    const int middle = (upright ? box.left + box.right : box.top + box.bottom) / 2;
    const PixelRect clip = canvas->clip;
    for (int out = 0; out < knob->length; out++) {
        for (int along = -knob->half_width; along < knob->half_width; along++, mask++) {
            const int x = upright ? middle + along : roots[side] + way * out;
            const int y = upright ? roots[side] + way * out : middle + along;
            if (*mask && x >= clip.left && x < clip.right && y >= clip.top && y < clip.bottom)
                canvas_blend(&canvas_row(canvas, y)[x], colour, *mask + 1U);
        }
    }
}

void knob_draw(const Knob *knob, Canvas *canvas, PixelRect body, JigsawSide side, Colour colour)
{
    stamp(knob, knob->masks, canvas, body, side, colour);
}

/* A socket is the outline of the neighbour's knob, which stands a seam away. */
void knob_draw_socket(const Knob *knob, Canvas *canvas, PixelRect body, JigsawSide side,
                      Colour colour)
{
    const int seam = knob->seam;
    const PixelRect inside_out = {body.right + seam, body.bottom + seam, body.left - seam,
                                  body.top - seam};
    stamp(knob, knob->masks + mask_size(knob), canvas, inside_out, jigsaw_opposite(side), colour);
}
