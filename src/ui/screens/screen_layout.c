#include "ui/screens/screen_layout.h"

#include "render/widgets/scroll.h"

enum { SCROLLING_PANEL_HEIGHT = 960, LOWEST_PANEL = 124 };
enum { CONTROLS_TOP = 16, NARROWEST_PANEL = 272, WIDEST_PANEL = 380 };

double screen_panel_width(double screen_width)
{
    return round(CLAMP(screen_width * 0.236, NARROWEST_PANEL, WIDEST_PANEL));
}

static void draw_reply(Frame *frame, Rect row, const char *reply)
{
    const Point padding = {12, 4};
    const Point size = text_box_size(frame, STYLE_CONTROL, row.w, padding, reply);
    const Rect rect = {row.x, rect_bottom(row) + 6, size.x, size.y};
    canvas_rounded(frame->canvas, rect, CORNER_RADIUS,
                   theme_tint(frame->theme, frame->theme->warning));
    draw_paragraph(frame, rect_inset(rect, padding.x, 0), ALIGN_CENTRE, STYLE_CONTROL,
                   frame->theme->warning, reply);
}

/* The type gets smaller before the strip grows, since the stage then has to move. */
void screen_draw_sentence(Frame *frame, Rect *area, double height, TextStyle style,
                          const char *sentence)
{
    const double margin = screen_margin(frame);
    const double width = area->w - 2 * margin;
    if (text_width(frame, style, sentence) > width)
        style = STYLE_BODY;
    while (style.size > STYLE_SMALL.size &&
           text_line_count(frame, style, width, sentence) * text_line_height(style) > height)
        style.size--;
    const double needed = text_line_count(frame, style, width, sentence) * text_line_height(style);
    const Rect strip = rect_cut_bottom(area, needed > height ? needed + CONTROL_GAP : height);
    canvas_fill(frame->canvas, strip, frame->theme->background);
    draw_paragraph(frame, rect_inset(strip, margin, -0.01), ALIGN_CENTRE, style, frame->theme->text,
                   sentence);
}

Rect screen_draw_bar(Frame *frame, Rect *area, double height)
{
    const Rect bar = rect_cut_bottom(area, height);
    canvas_fill(frame->canvas, bar, frame->theme->panel);
    canvas_fill(frame->canvas, (Rect){bar.x, bar.y, bar.w, 1}, frame->theme->border);
    return bar;
}

/* Under a stage, the panel has what a square picture leaves, within limits. */
Rect screen_cut_panel(const Frame *frame, Rect *area)
{
    if (!screen_is_stacked(frame))
        return rect_cut_left(area, screen_panel_width(area->w));
    const double spare = area->h - area->w - SENTENCE_HEIGHT - control_height(frame) - CONTROLS_TOP;
    const double least = fmax(LOWEST_PANEL, area->h / 4);
    return rect_cut_bottom(area, round(fmax(least, fmin(spare, area->h * 0.4))));
}

Rect screen_begin_panel_at(Frame *frame, Rect panel)
{
    const bool is_stacked = screen_is_stacked(frame);
    const Rect edge = is_stacked ? (Rect){panel.x, panel.y, panel.w, 1}
                                 : (Rect){rect_right(panel) - 1, panel.y, 1, panel.h};
    canvas_fill(frame->canvas, panel, frame->theme->panel);
    canvas_fill(frame->canvas, edge, frame->theme->border);
    frame->verdict.rect.h = 0;
    const double height = panel_scrolls(frame) ? fmax(panel.h, SCROLLING_PANEL_HEIGHT) : panel.h;
    const Rect all =
        scroll_begin(frame, SCROLL_PANEL, rect_inset_top(panel, is_stacked), height, 0);
    const double top = screen_is_small(frame) ? 8 : panel.h > 600 ? 26 : 14;
    return (Rect){all.x + SCREEN_MARGIN, all.y + top, all.w - 2 * SCREEN_MARGIN, all.h - top - 12};
}

Rect screen_begin_panel(Frame *frame, Rect *area)
{
    return screen_begin_panel_at(frame, screen_cut_panel(frame, area));
}

Rect screen_begin_high_panel(Frame *frame, Rect *area)
{
    return screen_is_stacked(frame)
               ? screen_begin_panel_at(frame, rect_cut_bottom(area, round(area->h * 0.45)))
               : screen_begin_panel(frame, area);
}

/* The first words of a verdict that has scrolled away stay at the edge where it has left. */
static void keep_verdict_in_view(Frame *frame, Rect *window)
{
    const Banner *verdict = &frame->verdict;
    const Rect first_line = {0, verdict->rect.y + CONTROL_GAP, 0, text_line_height(STYLE_CONTROL)};
    const bool is_above = first_line.y < window->y;
    if (verdict->rect.h == 0 || (!is_above && rect_bottom(first_line) < rect_bottom(*window)))
        return;
    const double width = window->w - 2 * SCREEN_MARGIN;
    const char *message = verdict->message.text;
    const bool fits = text_width(frame, STYLE_CONTROL, message) <= width;
    const Phrase start =
        phrase("%.*s", (int)(fits ? strlen(message) : strcspn(message, ":")), message);
    const int lines = MIN(text_line_count(frame, STYLE_CONTROL, width, start.text), 3);
    const Rect strip = (is_above ? rect_cut_top : rect_cut_bottom)(
        window, lines * text_line_height(STYLE_CONTROL) + CONTROL_GAP);
    canvas_fill(frame->canvas, strip, theme_tint(frame->theme, verdict->colour));
    draw_paragraph(frame, rect_inset(strip, SCREEN_MARGIN, 0), ALIGN_LEFT, STYLE_CONTROL,
                   verdict->colour, start.text);
}

void screen_end_panel(Frame *frame)
{
    scroll_end(frame);
    if (frame->scrolls[SCROLL_PANEL].most > 0)
        keep_verdict_in_view(frame, &frame->scrolls[SCROLL_PANEL].window);
}

StageLayout screen_stage(const Frame *frame, Rect area)
{
    const double top = screen_is_small(frame) ? CONTROL_GAP : CONTROLS_TOP;
    const double margin = screen_margin(frame);
    StageLayout stage = stage_layout(area, top + control_height(frame) + GROUP_GAP);
    stage.controls =
        (Rect){area.x + margin, area.y + top, area.w - 2 * margin, control_height(frame)};
    stage.corner.h = control_height(frame);
    stage.corner.x += SCREEN_MARGIN - margin;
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
    if (sentence)
        screen_draw_sentence(frame, &area, SENTENCE_HEIGHT, STYLE_SENTENCE, sentence);
    screen_add_stage_hotspot(frame, area);
    canvas_clip(frame->canvas, area);
    return screen_stage(frame, area);
}

void screen_end_stage(Frame *frame, StageLayout stage, const char *reply, const Camera *camera)
{
    Rect row = screen_stage(frame, stage.area).controls;
    row.y = stage.controls.y;
    if (reply[0])
        draw_reply(frame, row, reply);
    if (!camera_is_fitted(camera))
        button_draw(frame, stage.corner, (Button){"Fit", {ACTION_FIT, 0}, .tip = "Show it all"});
}

void screen_add_text(Frame *frame, Rect *area, double height, TextStyle style, Colour colour,
                     const char *text)
{
    const int more_lines = MAX(text_line_count(frame, style, area->w, text), 1) - 1;
    const Rect row = rect_cut_top(area, height + more_lines * text_line_height(style));
    draw_paragraph(frame, row, ALIGN_LEFT, style, colour, text);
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
    Segments buttons = {.kind = kind, .tip = "Next strategy", .name = "Strategy"};
    for (size_t i = 0; session_features(session).strategies && all[i]; i++)
        segments_add(&buttons, strategy_label(all[i]), i, all[i] == view->options.strategy);
    return buttons;
}
