#include "render/widgets/controls.h"

#define PADDING 12.0
#define RIM 2.0

Button button_plus_or_minus(const char *label, int kind, int64_t by, double width)
{
    return (Button){label,        {kind, by},         label,         {kind, -1},
                    BUTTON_PLAIN, by < 0 ? "−" : "+", .width = width};
}

double button_width(const Frame *frame, const char *label)
{
    return fmax(ceil(text_width(frame, style_small(frame, STYLE_CONTROL), label)) + 2 * PADDING,
                least_target(frame));
}

void button_draw(Frame *frame, Rect rect, Button button)
{
    const Theme *theme = frame->theme;
    const bool hovered =
        frame_hotspot(frame, (Hotspot){rect, ROLE_BUTTON, phrase("%s", button.label),
                                       button.disabled ? NO_ACTION : button.click,
                                       button.disabled ? NULL : button.tip, button.wheel,
                                       .disabled = button.disabled});
    TextStyle style = style_small(frame, STYLE_CONTROL);
    Colour ink = hovered ? theme->text : theme->muted;
    if (button.disabled) {
        ink = theme->line;
    } else if (button.look == BUTTON_DEFAULT) {
        canvas_rounded(frame->canvas, rect, CORNER_RADIUS,
                       colour_mix(theme->accent, theme->text, hovered ? 0.2 : 0));
        style = style_small(frame, STYLE_STRONG);
        ink = theme->on_colour;
    } else if (button.look != BUTTON_PLAIN) {
        canvas_rounded(frame->canvas, rect, CORNER_RADIUS, hovered ? theme->border : theme->card);
    } else if (hovered) {
        canvas_rounded(frame->canvas, rect, CORNER_RADIUS, theme->card);
    }
    draw_text(frame, rect, ALIGN_CENTRE, style, ink, button.sign ? button.sign : button.label);
    if (button.look == BUTTON_OUTLINED)
        canvas_outline(frame->canvas, rect, CORNER_RADIUS, 1, theme->line);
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

void segments_draw(Frame *frame, Rect rect, const Segments *segments)
{
    const Theme *theme = frame->theme;
    if (rect.w <= 0)
        return;
    canvas_rounded(frame->canvas, rect, CORNER_RADIUS + 1, theme->card);
    Rect row = rect_inset(rect, RIM, RIM);
    for (size_t i = 0; i < segments->count; i++) {
        const char *label = segments->labels[i].text;
        const Rect cell = rect_cut_left(&row, button_width(frame, label));
        const Action click = {segments->kind, segments->values[i]};
        const bool chosen = i == segments->chosen;
        const bool hovered = frame_hotspot(frame, (Hotspot){target_around(frame, cell), ROLE_CHOICE,
                                                            segments->labels[i], click,
                                                            segments->tip, .chosen = chosen});
        if (chosen)
            canvas_rounded(frame->canvas, cell, CORNER_RADIUS - 1, theme->selected);
        draw_text(frame, cell, ALIGN_CENTRE, style_small(frame, STYLE_CONTROL),
                  hovered || chosen ? theme->text : theme->muted, label);
    }
}
