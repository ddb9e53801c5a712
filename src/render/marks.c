#include "render/marks.h"

#include "render/draw/text_draw.h"

#include <stdlib.h>

enum { LABEL_DIRECTIONS = 24, LABEL_DISTANCES = 9, LINE_WEIGHT = 2, TEXT_COST = 20 };

/* Marks keep their size on the slide however the stage is magnified. */
static TextStyle label_style(const Frame *frame)
{
    return style_small(frame, (TextStyle){FACE_BOLD, 16});
}

static double pen_width(const Frame *frame)
{
    return label_style(frame).size / 4;
}

static Rect bounds_of(const Outline *outline)
{
    return rect_inset(rect_bounding(outline->points, outline->count), -outline->radius,
                      -outline->radius);
}

/* A link gets a line on each side, so that its own colour and arrow stay in view. */
static void trace(Frame *frame, const Outline *outline, double width, Colour colour)
{
    const Point *points = outline->points;
    const double reach = outline->radius + pen_width(frame);
    if (outline->count == 1)
        canvas_ring(frame->canvas, points[0], reach + width / 2, width, colour);
    for (int side = -1; outline->count == 2 && side <= 1; side += 2) {
        const Point along = point_direction(points[0], points[1]);
        const Point out = {-along.y * reach * side, along.x * reach * side};
        canvas_line(frame->canvas, point_offset(points[0], out.x, out.y),
                    point_offset(points[1], out.x, out.y), width, colour);
    }
    for (size_t i = 0; outline->count > 2 && i < outline->count; i++)
        canvas_line(frame->canvas, points[i], points[(i + 1) % outline->count], width, colour);
}

static int green_of(Colour colour)
{
    return (int)(colour >> 8 & 0xFF);
}

/* From 0 for bare background. Edges count most, since text and lines are made of them. */
static double detail_under(const Frame *frame, Rect rect)
{
    const PixelRect box = canvas_cover(frame->canvas, rect);
    double sum = 0;
    for (int y = box.top + 1; y < box.bottom; y++) {
        const Colour *above = canvas_row(frame->canvas, y - 1);
        const Colour *row = canvas_row(frame->canvas, y);
        for (int x = box.left + 1; x < box.right; x++) {
            const int across = abs(green_of(row[x]) - green_of(row[x - 1]));
            const int down = abs(green_of(row[x]) - green_of(above[x]));
            sum += (across * across + down * down) / 255.0 * frame->canvas->scale +
                   (row[x] != frame->theme->background ? 2 : 0);
        }
    }
    return sum / MAX((box.right - box.left) * (box.bottom - box.top), 1);
}

/* The point of a mark that is nearest to `to`; for a link, beside its middle. */
static Point edge_towards(const Frame *frame, const Outline *outline, Point to)
{
    const Point *points = outline->points;
    Point nearest = outline->count == 2 ? point_lerp(points[0], points[1], 0.5) : points[0];
    if (outline->count <= 2) {
        const Point way = point_direction(nearest, to);
        const double reach = outline->radius + pen_width(frame);
        return point_offset(nearest, way.x * reach, way.y * reach);
    }
    for (size_t i = 0; i < outline->count; i++) {
        const Point point = segment_nearest(points[i], points[(i + 1) % outline->count], to);
        nearest = point_distance(point, to) < point_distance(nearest, to) ? point : nearest;
    }
    return nearest;
}

/* Where the line from a mark's edge ends in its label. */
static Point line_end(Rect label, Point edge)
{
    const Rect inside = rect_inset(label, label.h / 4, label.h / 4);
    return (Point){CLAMP(edge.x, inside.x, rect_right(inside)),
                   CLAMP(edge.y, inside.y, rect_bottom(inside))};
}

/* What the line to a label would cross, on the scale of what the label itself would cover. */
static double detail_under_line(const Frame *frame, Rect label, const Outline *own)
{
    const double side = 2 * pen_width(frame);
    const Point edge = edge_towards(frame, own, rect_centre(label));
    const Point end = line_end(label, edge);
    const double length = point_distance(edge, end);
    double sum = 0;
    for (int i = 1; (i + 0.25) * side < length; i++)
        sum += detail_under(
            frame, rect_around(point_lerp(edge, end, (i + 0.25) * side / length), side, side));
    return sum * side * side / (label.w * label.h);
}

/* Covering text is worst, then crossing it with the line, and then coming close to it. */
static double cost_of_texts(const Frame *frame, const StageTexts *texts, Rect label,
                            const Outline *own)
{
    const Point edge = edge_towards(frame, own, rect_centre(label));
    const Point end = line_end(label, edge);
    double cost = 0;
    for (const Rect *text = texts->places; text < texts->places + texts->count; text++) {
        double enter = 0;
        double leave = 0;
        cost += rect_overlaps(label, *text) ? 3 * TEXT_COST : 0;
        cost += segment_clip(edge, end, rect_inset(*text, -2, 0), &enter, &leave) ? TEXT_COST : 0;
        cost += rect_overlaps(label, rect_inset(*text, -4, -2)) ? TEXT_COST / 8.0 : 0;
    }
    return cost;
}

static Rect place_label(const Frame *frame, const StageTexts *texts, Rect label, const Outline *own,
                        const Rect *taken, size_t taken_count)
{
    const Rect bounds = bounds_of(own);
    const Point centre = rect_centre(bounds);
    const Rect from = own->count == 2 ? rect_around(centre, label.h / 2, label.h / 2) : bounds;
    Rect best = label;
    double least = INFINITY;
    for (int distance = 0; distance < LABEL_DISTANCES; distance++) {
        for (int i = 0; i < LABEL_DIRECTIONS; i++) {
            const double angle = 2 * PI * i / LABEL_DIRECTIONS;
            const Point way = {sin(angle), -cos(angle)};
            const double clear = fmin((from.w + label.w) / 2 / fmax(fabs(way.x), 1e-6),
                                      (from.h + label.h) / 2 / fmax(fabs(way.y), 1e-6));
            const double reach = clear + label.h * 0.5 * (1 + distance);
            const Rect rect = rect_keep_within(
                rect_around(point_offset(centre, way.x * reach, way.y * reach), label.w, label.h),
                canvas_clip_rect(frame->canvas));
            double cost =
                0.3 * distance + 0.2 * fabs(way.x) + cost_of_texts(frame, texts, rect, own);
            for (size_t other = 0; other < taken_count; other++)
                cost += rect_overlaps(rect, taken[other]) ? 1000 : 0;
            if (cost < least)
                cost += LINE_WEIGHT * detail_under_line(frame, rect, own);
            if (cost < least)
                cost += detail_under(frame, rect_inset(rect, -2, -2));
            best = cost < least ? rect : best;
            least = fmin(cost, least);
        }
    }
    return best;
}

/* Returns the label's rectangle. */
static Rect draw_label(Frame *frame, const StageTexts *texts, const char *text,
                       const Outline *outline, const Rect *taken, size_t taken_count)
{
    const Theme *theme = frame->theme;
    const TextStyle style = label_style(frame);
    const Rect size = {0, 0, text_width(frame, style, text) + style.size, style.size * 1.5};
    const Rect rect = place_label(frame, texts, size, outline, taken, taken_count);
    const Point edge = edge_towards(frame, outline, rect_centre(rect));
    canvas_line(frame->canvas, edge, line_end(rect, edge), pen_width(frame) * 0.6, theme->mark);
    canvas_rounded(frame->canvas, rect, rect.h / 4, theme->mark);
    draw_text(frame, rect, ALIGN_CENTRE, style, theme->background, text);
    return rect;
}

static void record_text(void *context, Rect rect, const char *string, bool whole)
{
    StageTexts *texts = context;
    if (string && texts->count < MAX_STAGE_TEXTS)
        texts->places[texts->count++] = rect;
    if (texts->on_text)
        texts->on_text(texts->context, rect, string, whole);
}

static void pass_on_hidden(void *context, Rect rect, const char *string, bool is_control)
{
    const StageTexts *texts = context;
    texts->on_hidden(texts->context, rect, string, is_control);
}

void marks_record_texts(Frame *frame, const Marks *marks, StageTexts *texts)
{
    *texts = (StageTexts){frame->on_text, frame->on_hidden, frame->on_text_context, .count = 0};
    bool has_labels = false;
    for (size_t i = 0; marks && i < marks->count; i++)
        has_labels |= marks->items[i].label.length > 0;
    if (!has_labels)
        return;
    frame->no_cache = true; /* a cached picture does not say where its text is */
    frame->on_text = record_text;
    frame->on_hidden = frame->on_hidden ? pass_on_hidden : NULL;
    frame->on_text_context = texts;
}

void marks_draw(Frame *frame, const Marks *marks, const Outline *outlines, const StageTexts *texts)
{
    Rect taken[2 * MAX_MARKS];
    size_t taken_count = 0;
    for (size_t i = 0; i < marks->count; i++)
        trace(frame, &outlines[i], pen_width(frame) * 1.6, frame->theme->background);
    for (size_t i = 0; i < marks->count; i++) {
        trace(frame, &outlines[i], pen_width(frame), frame->theme->mark);
        if (outlines[i].count > 0 && outlines[i].count != 2)
            taken[taken_count++] = bounds_of(&outlines[i]);
    }
    for (size_t i = 0; i < marks->count; i++) {
        const Text label = marks->items[i].label;
        if (label.length == 0 || outlines[i].count == 0)
            continue;
        taken[taken_count] =
            draw_label(frame, texts, phrase_escaped(label).text, &outlines[i], taken, taken_count);
        taken_count++;
    }
}
