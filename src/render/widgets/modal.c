#include "render/widgets/modal.h"

#include "render/draw/screen_text.h"

enum { TITLE_HEIGHT = 44, MARGIN = 8 };

void modal_cover(Frame *frame, Rect box, const char *title, Action outside)
{
    const Rect screen = canvas_bounds(frame->canvas);
    frame->hotspot_count = 0;
    screen_text_clear(frame);
    frame_button(frame, screen, "Close", outside, NULL);
    frame_hotspot(frame,
                  (Hotspot){box, ROLE_DIALOG, phrase("%s", title), .click = {ACTION_IGNORE, 0}});
    if (frame->on_text)
        frame->on_text(frame->on_text_context, screen, NULL, true);
}

double modal_contents_width(const Frame *frame, double width)
{
    return fmin(width, canvas_bounds(frame->canvas).w - 2 * MARGIN) - 2 * MODAL_PADDING;
}

/* A box may leave little around it to tap, and fingers have no Esc. */
static void draw_close_button(Frame *frame, Rect *heading)
{
    const Point centre = point_offset(rect_centre(rect_cut_right(heading, 28)), 6, 0);
    frame_button(frame, target_around(frame, rect_around(centre, 0, 0)), "Close the box",
                 (Action){ACTION_ESCAPE, 0}, NULL);
    canvas_cross(frame->canvas, centre, 5.5, frame->theme->muted);
}

Rect modal_draw(Frame *frame, double width, double height, const char *title, const char *hint)
{
    const Theme *theme = frame->theme;
    const Rect screen = canvas_bounds(frame->canvas);
    const Rect box = rect_around(rect_centre(screen), MIN(width, screen.w - 2 * MARGIN),
                                 MIN(height, screen.h - 2 * MARGIN));
    modal_cover(frame, box, title, (Action){ACTION_ESCAPE, 0});
    canvas_fill(frame->canvas, screen, colour_fade(theme->background, 0.72));
    canvas_box(frame->canvas, box, 12, theme->panel, 1, theme->border);
    Rect contents = rect_inset(box, MODAL_PADDING, (MODAL_EXTRA_HEIGHT - TITLE_HEIGHT) / 2);
    Rect heading = rect_cut_top(&contents, TITLE_HEIGHT);
    rect_cut_bottom(&heading, 12);
    if (frame->touch)
        draw_close_button(frame, &heading);
    draw_text_and_cut(frame, &heading, ALIGN_LEFT, GROUP_GAP,
                      style_to_fit_width(frame, STYLE_TITLE, heading.w, title), theme->text, title);
    const TextStyle small = style_legible(frame, STYLE_SMALL);
    if (!frame->touch && text_width(frame, small, hint) <= heading.w)
        draw_text(frame, heading, ALIGN_RIGHT, small, theme->muted, hint);
    return contents;
}

void modal_button(Frame *frame, Rect *line, const char *label, Action action, bool is_default)
{
    ControlRow row = {frame, *line, FROM_RIGHT, .gap = CONTROL_GAP};
    row_button(&row, (Button){label, action, .look = is_default ? BUTTON_DEFAULT : BUTTON_USUAL,
                              .width = fmax(button_width(frame, label), NARROWEST_REPLY)});
    *line = row.rest;
}
