#include "render/widgets/modal.h"

#include "render/widgets/controls.h"

enum { PADDING = 24, TITLE_HEIGHT = 44 };

void modal_cover(Frame *frame, Rect box, Action outside)
{
    const Rect screen = canvas_bounds(frame->canvas);
    frame->hotspot_count = 0;
    frame_hotspot(frame, (Hotspot){.rect = screen, .click = outside});
    frame_hotspot(frame, (Hotspot){.rect = box, .click = {ACTION_IGNORE, 0}});
    if (frame->on_text)
        frame->on_text(frame->on_text_context, screen, NULL, true);
}

Rect modal_draw(Frame *frame, double width, double height, const char *title, const char *hint)
{
    const Theme *theme = frame->theme;
    const Rect screen = canvas_bounds(frame->canvas);
    const Rect box =
        rect_around(rect_centre(screen), MIN(width, screen.w - 16), MIN(height, screen.h - 16));
    modal_cover(frame, box, (Action){ACTION_ESCAPE, 0});
    canvas_fill(frame->canvas, screen, colour_fade(theme->background, 0.72));
    canvas_rounded(frame->canvas, box, 12, theme->panel);
    canvas_outline(frame->canvas, box, 12, 1, theme->border);
    Rect contents = rect_inset(box, PADDING, (MODAL_EXTRA_HEIGHT - TITLE_HEIGHT) / 2);
    Rect heading = rect_cut_top(&contents, TITLE_HEIGHT);
    rect_cut_bottom(&heading, 12);
    draw_text(frame, heading, ALIGN_LEFT, STYLE_TITLE, theme->text, title);
    draw_text(frame, heading, ALIGN_RIGHT, STYLE_SMALL, theme->muted, hint);
    return contents;
}

void modal_button(Frame *frame, Rect *row, const char *label, Action action, bool is_default)
{
    const Theme *theme = frame->theme;
    const Hotspot hotspot = {rect_cut_right(row, fmax(button_width(frame, label), 76)), action,
                             NO_ACTION, NULL};
    rect_cut_right(row, 8);
    if (!is_default) {
        button_draw(frame, hotspot, label, false);
        return;
    }
    canvas_rounded(frame->canvas, hotspot.rect, 7,
                   colour_mix(theme->accent, theme->text, frame_hotspot(frame, hotspot) ? 0.2 : 0));
    draw_text(frame, hotspot.rect, ALIGN_CENTRE, STYLE_STRONG, theme->on_colour, label);
}
