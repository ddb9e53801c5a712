#include "render/widgets/labels.h"

#include "render/draw/canvas.h"

#include <stdlib.h>
#include <string.h>

#define CELL 3.0
#define LABEL_GAP 4.0

static size_t cell_count(const LabelSpace *space)
{
    return (size_t)space->columns * (size_t)space->rows;
}

void labels_reset(LabelSpace *space, Rect area)
{
    if (!space->cells || !rect_equal(space->area, area)) {
        labels_free(space);
        *space = (LabelSpace){area, (int)(MAX(area.w, 0.0) / CELL) + 1,
                              (int)(MAX(area.h, 0.0) / CELL) + 1, NULL};
        space->cells = malloc(cell_count(space));
    }
    if (space->cells)
        memset(space->cells, LABEL_CELL_FREE, cell_count(space));
}

void labels_free(LabelSpace *space)
{
    free(space->cells);
    *space = (LabelSpace){0};
}

static int cell_at(double offset, int count)
{
    return (int)CLAMP(offset / CELL, 0.0, count - 1.0);
}

static PixelRect cells_under(const LabelSpace *space, Rect rect)
{
    return (PixelRect){cell_at(rect.x - space->area.x, space->columns),
                       cell_at(rect.y - space->area.y, space->rows),
                       cell_at(rect_right(rect) - space->area.x, space->columns) + 1,
                       cell_at(rect_bottom(rect) - space->area.y, space->rows) + 1};
}

static uint8_t *first_cell(const LabelSpace *space, PixelRect box, int row)
{
    return space->cells + (ptrdiff_t)row * space->columns + box.left;
}

void labels_block(LabelSpace *space, Rect rect)
{
    if (!space->cells || !rect_overlaps(space->area, rect))
        return;
    const PixelRect box = cells_under(space, rect);
    for (int row = box.top; row < box.bottom; row++)
        memset(first_cell(space, box, row), LABEL_CELL_TAKEN, (size_t)(box.right - box.left));
}

void labels_avoid(LabelSpace *space, Point a, Point b, LabelCell kind)
{
    double enter = 0;
    double leave = 0;
    if (!space->cells || !segment_clip(a, b, space->area, &enter, &leave))
        return;
    const int steps = (int)((leave - enter) * point_distance(a, b) / (2 * CELL)) + 1;
    for (int i = 0; i <= steps; i++) {
        const Point point = point_lerp(a, b, lerp(enter, leave, (double)i / steps));
        const PixelRect box = cells_under(space, (Rect){point.x, point.y, 0, 0});
        uint8_t *cell = first_cell(space, box, box.top);
        *cell = MAX(*cell, (uint8_t)kind);
    }
}

static bool covers_worse(const LabelSpace *space, Rect rect, LabelCell kind)
{
    const PixelRect box = cells_under(space, rect);
    for (int row = box.top; row < box.bottom; row++)
        for (int column = 0; column < box.right - box.left; column++)
            if (first_cell(space, box, row)[column] > kind)
                return true;
    return false;
}

bool labels_is_taken(const LabelSpace *space, Rect rect)
{
    return space->cells && covers_worse(space, rect, LABEL_CELL_PATH);
}

bool labels_claim(LabelSpace *space, Rect rect)
{
    if (!space->cells || !rect_encloses(space->area, rect) ||
        covers_worse(space, rect, LABEL_CELL_PATH))
        return false;
    labels_block(space, rect);
    return true;
}

/* The label touches the circle with the middle of a side, or with a corner on a diagonal. */
Rect label_rect(const Label *label)
{
    const Point direction = {cos(label->angle), sin(label->angle)};
    const double reach = label->radius + LABEL_GAP;
    const Point centre = {
        label->centre.x + direction.x * reach +
            CLAMP(direction.x * 1.5, -1.0, 1.0) * label->width / 2,
        label->centre.y + direction.y * reach +
            CLAMP(direction.y * 1.5, -1.0, 1.0) * label->height / 2,
    };
    return rect_around(centre, label->width, label->height);
}

bool labels_place(LabelSpace *space, Label *label, LabelCell worst)
{
    static const int eighths[] = {0, 4, 2, -2, 1, -1, 3, -3};
    const double preferred = label->angle;
    for (LabelCell allowed = LABEL_CELL_FREE; space->cells && allowed <= worst; allowed++) {
        const double margin = allowed == LABEL_CELL_FREE ? -1 : 0;
        for (size_t i = 0; i < COUNT_OF(eighths); i++) {
            label->angle = preferred + eighths[i] * PI / 4;
            const Rect rect = label_rect(label);
            if (!covers_worse(space, rect_inset(rect, margin, margin), allowed) &&
                labels_claim(space, rect))
                return true;
        }
    }
    return false;
}
