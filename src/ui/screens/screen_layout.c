#include "ui/screens/screen_layout.h"

enum { SENTENCE_HEIGHT = 52, MARGIN = 20, NARROWEST_PANEL = 272, WIDEST_PANEL = 380 };

double screen_panel_width(double screen_width)
{
    return round(CLAMP(screen_width * 0.236, NARROWEST_PANEL, WIDEST_PANEL));
}

static void draw_reply(Frame *frame, Rect row, const char *reply)
{
    const Rect rect = {row.x, rect_bottom(row) + 6, MIN(button_width(frame, reply), row.w), 26};
    canvas_rounded(frame->canvas, rect, CORNER_RADIUS,
                   theme_tint(frame->theme, frame->theme->warning));
    draw_text(frame, rect_inset(rect, 8, 0), ALIGN_CENTRE, STYLE_CONTROL, frame->theme->warning,
              reply);
}

Rect screen_controls_row(Rect stage)
{
    return (Rect){stage.x + MARGIN, stage.y + 16, stage.w - 2 * MARGIN, CONTROL_HEIGHT};
}

static void draw_sentence(Frame *frame, Rect strip, const char *sentence)
{
    const Rect rect = rect_inset(strip, MARGIN, 2);
    const bool fits = text_width(frame, STYLE_SENTENCE, sentence) <= rect.w;
    canvas_fill(frame->canvas, strip, frame->theme->background);
    draw_paragraph(frame, rect, ALIGN_CENTRE, fits ? STYLE_SENTENCE : STYLE_BODY,
                   frame->theme->text, sentence);
}

Rect screen_begin_panel(Frame *frame, Rect *area)
{
    const Rect panel = rect_cut_left(area, screen_panel_width(area->w));
    canvas_clip(frame->canvas, panel);
    canvas_fill(frame->canvas, panel, frame->theme->panel);
    canvas_fill(frame->canvas, (Rect){rect_right(panel) - 1, panel.y, 1, panel.h},
                frame->theme->border);
    const double top = panel.h > 600 ? 26 : 14;
    return (Rect){panel.x + MARGIN, panel.y + top, panel.w - 2 * MARGIN, panel.h - top - 12};
}

void screen_begin_stage(Frame *frame, Rect *area, const char *sentence)
{
    draw_sentence(frame, rect_cut_bottom(area, SENTENCE_HEIGHT), sentence);
    frame_hotspot(frame, (Hotspot){*area, {ACTION_PICK, 0}, {ACTION_ZOOM, -1}, NULL});
    canvas_clip(frame->canvas, *area);
}

void screen_end_stage(Frame *frame, Rect stage, const char *reply, const Camera *camera)
{
    const Hotspot fit = {stage_fit_button(stage), {ACTION_FIT, 0}, NO_ACTION, "Show it all"};
    if (reply[0])
        draw_reply(frame, screen_controls_row(stage), reply);
    if (!camera_is_fitted(camera))
        button_draw(frame, fit, "Fit", false);
}

Segments screen_strategy_buttons(const Session *session, int kind)
{
    const View *view = session->view;
    const Strategy *const *all = view->class->puzzle->strategies;
    Segments buttons = {.kind = kind, .tip = "Next strategy"};
    for (size_t i = 0; session_features(session).strategies && all[i]; i++)
        segments_add(&buttons, strategy_label(all[i]), i, all[i] == view->options.strategy);
    return buttons;
}
