#include "ui/screens/screen_layout.h"

#include "render/widgets/scroll.h"

enum { SCROLLING_PANEL_HEIGHT = 720 };
enum { CONTROLS_TOP = 16, NARROWEST_PANEL = 272, WIDEST_PANEL = 380 };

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

static void draw_sentence(Frame *frame, Rect strip, const char *sentence)
{
    const Rect rect = rect_inset(strip, SCREEN_MARGIN, 2);
    const bool fits = text_width(frame, STYLE_SENTENCE, sentence) <= rect.w;
    canvas_fill(frame->canvas, strip, frame->theme->background);
    draw_paragraph(frame, rect, ALIGN_CENTRE, fits ? STYLE_SENTENCE : STYLE_BODY,
                   frame->theme->text, sentence);
}

Rect screen_draw_bar(Frame *frame, Rect *area, double height)
{
    const Rect bar = rect_cut_bottom(area, height);
    canvas_fill(frame->canvas, bar, frame->theme->panel);
    canvas_fill(frame->canvas, (Rect){bar.x, bar.y, bar.w, 1}, frame->theme->border);
    return bar;
}

Rect screen_begin_panel(Frame *frame, Rect *area)
{
    const bool is_stacked = screen_is_stacked(frame);
    const Rect panel = is_stacked ? rect_cut_bottom(area, round(area->h * 0.3))
                                  : rect_cut_left(area, screen_panel_width(area->w));
    const Rect edge = is_stacked ? (Rect){panel.x, panel.y, panel.w, 1}
                                 : (Rect){rect_right(panel) - 1, panel.y, 1, panel.h};
    canvas_fill(frame->canvas, panel, frame->theme->panel);
    canvas_fill(frame->canvas, edge, frame->theme->border);
    const double height = screen_is_small(frame) ? fmax(panel.h, SCROLLING_PANEL_HEIGHT) : panel.h;
    const Rect all =
        scroll_begin(frame, SCROLL_PANEL, rect_inset_top(panel, is_stacked), height, 0);
    const double top = screen_is_small(frame) ? 8 : panel.h > 600 ? 26 : 14;
    return (Rect){all.x + SCREEN_MARGIN, all.y + top, all.w - 2 * SCREEN_MARGIN, all.h - top - 12};
}

void screen_end_panel(Frame *frame)
{
    scroll_end(frame);
}

StageLayout screen_stage(const Frame *frame, Rect area)
{
    const double top = screen_is_small(frame) ? CONTROL_GAP : CONTROLS_TOP;
    const double margin = screen_margin(frame);
    StageLayout stage = stage_layout(area, top + control_height(frame) + GROUP_GAP);
    stage.controls =
        (Rect){area.x + margin, area.y + top, area.w - 2 * margin, control_height(frame)};
    stage.corner.h = control_height(frame);
    return stage;
}

void screen_add_stage_hotspot(Frame *frame, Rect area)
{
    frame_hotspot(
        frame,
        (Hotspot){
            area, ROLE_STAGE, {"Picture"}, .click = {ACTION_PICK, 0}, .wheel = {ACTION_ZOOM, -1}});
}

StageLayout screen_begin_stage(Frame *frame, Rect area, const char *sentence)
{
    draw_sentence(frame, rect_cut_bottom(&area, SENTENCE_HEIGHT), sentence);
    screen_add_stage_hotspot(frame, area);
    canvas_clip(frame->canvas, area);
    return screen_stage(frame, area);
}

void screen_end_stage(Frame *frame, StageLayout stage, const char *reply, const Camera *camera)
{
    if (reply[0])
        draw_reply(frame, screen_stage(frame, stage.area).controls, reply);
    if (!camera_is_fitted(camera))
        button_draw(frame, stage.corner, (Button){"Fit", {ACTION_FIT, 0}, .tip = "Show it all"});
}

Phrase screen_error_text(const Diagnostic *error)
{
    return error->place.line == 0
               ? error->message
               : phrase("Line %s: %s", phrase_number(error->place.line).text, error->message.text);
}

void screen_draw_error(Frame *frame, Rect *area, const Diagnostic *error)
{
    panel_banner(frame, area, frame->theme->bad, screen_error_text(error).text);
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
