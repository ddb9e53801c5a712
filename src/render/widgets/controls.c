#include "render/widgets/controls.h"

#include "render/widgets/panel.h"

#define PADDING 12.0
#define RIM 2.0

double button_width(const Frame *frame, const char *label)
{
    return ceil(text_width(frame, style_small_on_slide(frame, STYLE_CONTROL), label)) + 2 * PADDING;
}

void button_draw(Frame *frame, Hotspot hotspot, const char *label, bool plain)
{
    const Theme *theme = frame->theme;
    const bool hovered = frame_hotspot(frame, hotspot);
    if (hovered || !plain)
        canvas_rounded(frame->canvas, hotspot.rect, CORNER_RADIUS,
                       hovered && !plain ? theme->border : theme->card);
    draw_text(frame, hotspot.rect, ALIGN_CENTRE, style_small_on_slide(frame, STYLE_CONTROL),
              hovered ? theme->text : theme->muted, label);
}

void progress_draw(Frame *frame, Rect rect, double from, double to)
{
    const Rect track = rect_around(rect_centre(rect), rect.w, 5);
    canvas_rounded(frame->canvas, track, 2.5, frame->theme->border);
    canvas_rounded(
        frame->canvas,
        (Rect){track.x + track.w * from, track.y, track.w * (MIN(to, 1.0) - from), track.h}, 2.5,
        frame->theme->accent);
}

void segments_add(Segments *segments, const char *label, size_t value, bool chosen)
{
    if (segments->count == MAX_SEGMENTS)
        return;
    const int initial = label[0] >= 'a' && label[0] <= 'z' ? label[0] - 'a' + 'A' : label[0];
    segments->labels[segments->count] = phrase("%c%s", initial, label + 1);
    segments->values[segments->count] = (int64_t)value;
    if (chosen)
        segments->chosen = segments->count;
    segments->count++;
}

double segments_width(const Frame *frame, const Segments *segments)
{
    double width = segments->count > 0 ? 2 * RIM : 0;
    for (size_t i = 0; i < segments->count; i++)
        width += button_width(frame, segments->labels[i].text);
    return width;
}

void segments_draw(Frame *frame, Rect *area, const Segments *segments)
{
    const Theme *theme = frame->theme;
    const Rect rect = rect_cut_left(area, segments_width(frame, segments));
    if (rect.w <= 0)
        return;
    canvas_rounded(frame->canvas, rect, CORNER_RADIUS + 1, theme->card);
    Rect row = rect_inset(rect, RIM, RIM);
    for (size_t i = 0; i < segments->count; i++) {
        const char *label = segments->labels[i].text;
        const Rect cell = rect_cut_left(&row, button_width(frame, label));
        const Hotspot hotspot = {
            cell, {segments->kind, segments->values[i]}, NO_ACTION, segments->tip};
        const bool lit = frame_hotspot(frame, hotspot) || i == segments->chosen;
        if (i == segments->chosen)
            canvas_rounded(frame->canvas, cell, CORNER_RADIUS - 1, theme->selected);
        draw_text(frame, cell, ALIGN_CENTRE, style_small_on_slide(frame, STYLE_CONTROL),
                  lit ? theme->text : theme->muted, label);
    }
}
