#include "render/widgets/controls.h"

#include "render/widgets/menu.h"

#define PADDING 12.0
#define TIGHT_PADDING 7.0
#define ARROW_WIDTH 14.0
#define RIM 2.0

Button button_plus_or_minus(const char *label, int kind, int64_t by, double width)
{
    return (Button){label,        {kind, by},         label,         {kind, -1},
                    BUTTON_PLAIN, by < 0 ? "−" : "+", .width = width};
}

static double cell_width(const Frame *frame, const char *label, double padding)
{
    return fmax(ceil(text_width(frame, style_small(frame, STYLE_CONTROL), label)) + 2 * padding,
                least_target(frame));
}

double button_width(const Frame *frame, const char *label)
{
    return cell_width(frame, label, PADDING);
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

static double width_with(const Frame *frame, const Segments *segments, double padding)
{
    double width = segments->count > 0 ? 2 * RIM : 0;
    for (size_t i = 0; i < segments->count; i++)
        width += cell_width(frame, segments->labels[i].text, padding);
    return width;
}

double segments_width(const Frame *frame, const Segments *segments)
{
    return width_with(frame, segments, PADDING);
}

/* The largest with which they fit a width; or 0 if none does. */
static double padding_within(const Frame *frame, const Segments *segments, double width)
{
    for (int less = 0; less <= (int)(PADDING - TIGHT_PADDING); less++)
        if (width_with(frame, segments, PADDING - less) <= width + 0.01)
            return PADDING - less;
    return 0;
}

static const char *chosen_label(const Segments *segments)
{
    return segments->chosen < segments->count ? segments->labels[segments->chosen].text : "Choose";
}

double segments_width_within(const Frame *frame, const Segments *segments, double room)
{
    const double padding = padding_within(frame, segments, fmax(room, 0));
    return padding > 0 ? width_with(frame, segments, padding)
                       : cell_width(frame, chosen_label(segments), PADDING - RIM) + ARROW_WIDTH;
}

bool segments_offer_menu(Frame *frame, Rect control, const Segments *segments)
{
    const Phrase label = phrase("%s%s%s", segments->name ? segments->name : "",
                                segments->name ? ": " : "", chosen_label(segments));
    Menu *menu = menu_begin(frame, segments->kind, control, label.text);
    for (size_t i = 0; menu && i < segments->count; i++)
        menu->items[menu->count++] = (MenuItem){segments->labels[i],
                                                {segments->kind, segments->values[i]},
                                                .role = ROLE_CHOICE,
                                                .chosen = i == segments->chosen};
    return frame_button(frame, target_around(frame, control), label.text,
                        (Action){ACTION_MENU, segments->kind}, NULL);
}

static void draw_menu_button(Frame *frame, Rect rect, const Segments *segments)
{
    const Theme *theme = frame->theme;
    const bool hovered = segments_offer_menu(frame, rect, segments);
    canvas_rounded(frame->canvas, rect, CORNER_RADIUS + 1, hovered ? theme->border : theme->card);
    Rect line = rect_inset(rect, PADDING - RIM, 0);
    const Point tip = point_offset(rect_centre(rect_cut_right(&line, ARROW_WIDTH)), 3, 2.5);
    canvas_line(frame->canvas, point_offset(tip, -4, -4), tip, 1.5, theme->muted);
    canvas_line(frame->canvas, point_offset(tip, 4, -4), tip, 1.5, theme->muted);
    draw_text(frame, line, ALIGN_LEFT, style_small(frame, STYLE_CONTROL), theme->text,
              chosen_label(segments));
}

void segments_draw(Frame *frame, Rect rect, const Segments *segments)
{
    const Theme *theme = frame->theme;
    if (rect.w <= 0)
        return;
    const double padding = padding_within(frame, segments, rect.w);
    if (padding == 0) {
        draw_menu_button(frame, rect, segments);
        return;
    }
    canvas_rounded(frame->canvas, rect, CORNER_RADIUS + 1, theme->card);
    Rect row = rect_inset(rect, RIM, RIM);
    for (size_t i = 0; i < segments->count; i++) {
        const char *label = segments->labels[i].text;
        const Rect cell = rect_cut_left(&row, cell_width(frame, label, padding));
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
