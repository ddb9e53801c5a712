/* The player's screen: a view's panel and stage, with their controls and the sentence. */
#include "render/answer_view.h"
#include "render/widgets/controls.h"
#include "render/widgets/text_field.h"
#include "ui/app/app_draw.h"

enum { SENTENCE_HEIGHT = 52, MARGIN = 20, CONTROL_GAP = 10, WIDEST_PROMPT = 260 };

static void draw_prompt(Frame *frame, Rect rect, const Prompt *prompt, const char *invitation)
{
    const Theme *theme = frame->theme;
    const bool hovered = frame_hotspot(
        frame, (Hotspot){.rect = rect, .click = {ACTION_PROMPT, 0}, .tip = invitation});
    if (prompt->active) {
        text_field_draw(frame, rect, prompt->typed.text);
        return;
    }
    const Rect line = rect_inset(rect, 12, 0);
    Phrase label = phrase("/  %s", invitation);
    if (text_width(frame, STYLE_LABEL, label.text) > line.w)
        label = phrase("/  %.*s", (int)strcspn(invitation, " "), invitation);
    canvas_rounded(frame->canvas, rect, CORNER_RADIUS + 1, theme->card);
    draw_text_line(frame, line, ALIGN_LEFT, STYLE_LABEL, hovered ? theme->text : theme->muted,
                   label.text);
}

static void draw_reply(Frame *frame, Rect row, const char *reply)
{
    const Rect rect = {row.x, rect_bottom(row) + 6, MIN(button_width(frame, reply), row.w), 26};
    canvas_rounded(frame->canvas, rect, CORNER_RADIUS,
                   theme_tint(frame->theme, frame->theme->warning));
    draw_text_line(frame, rect_inset(rect, 8, 0), ALIGN_CENTRE, STYLE_CONTROL,
                   frame->theme->warning, reply);
}

static void draw_choices(Frame *frame, Rect *row, const Segments *choices)
{
    if (choices->count < 2)
        return;
    segments_draw(frame, rect_cut_right(row, segments_width(frame, choices)), choices);
    rect_cut_right(row, CONTROL_GAP);
}

static Rect controls_row(Rect stage)
{
    return (Rect){stage.x + MARGIN, stage.y + 16, stage.w - 2 * MARGIN, CONTROL_HEIGHT};
}

static void draw_stage_controls(Frame *frame, const Session *session, const Prompt *prompt,
                                Rect stage)
{
    const View *view = session->view;
    const TabFeatures features = view->class->features(view);
    Segments layouts = {.kind = ACTION_LAYOUT,
                        .tip =
                            view->class->layouts_only_recolour ? "Next colouring" : "Next layout"};
    for (size_t i = 0; view->class->layouts[i]; i++)
        if (features.layouts & 1U << i)
            segments_add(&layouts, view->class->layouts[i], i, i == view_layout(view));
    Segments strategies = {.kind = ACTION_STRATEGY, .tip = "Next strategy"};
    const Strategy *const *all = view->class->puzzle->strategies;
    for (size_t i = 0; features.strategies && all[i]; i++)
        segments_add(&strategies, all[i]->name, i, all[i] == view->options.strategy);

    Rect row = controls_row(stage);
    const double prompt_width = MIN(WIDEST_PROMPT, row.w);
    /* In a narrow window, a prompt that is in use takes the place of the rest. */
    if (!prompt->active || row.w > prompt_width + segments_width(frame, &layouts) +
                                       segments_width(frame, &strategies)) {
        draw_choices(frame, &row, &layouts);
        draw_choices(frame, &row, &strategies);
    }
    if (view->class->prompt)
        draw_prompt(frame, rect_cut_left(&row, prompt_width), prompt, view->class->prompt);
}

static void draw_sentence(Frame *frame, Rect strip, const char *sentence)
{
    const Rect rect = rect_inset(strip, MARGIN, 2);
    const bool fits = text_width(frame, STYLE_SENTENCE, sentence) <= rect.w;
    canvas_fill(frame->canvas, strip, frame->theme->background);
    draw_paragraph(frame, rect, ALIGN_CENTRE, fits ? STYLE_SENTENCE : STYLE_BODY,
                   frame->theme->text, sentence);
}

Rect screen_begin_panel(Frame *frame, Rect *area, double panel_width)
{
    const Rect panel = rect_cut_left(area, panel_width);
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
        draw_reply(frame, controls_row(stage), reply);
    if (!camera_is_fitted(camera))
        button_draw(frame, fit, "Fit", false);
}

void player_screen_draw(Frame *frame, Rect area, double panel_width, Session *session,
                        const Prompt *prompt)
{
    View *view = session->view;
    const PlaybackState playback = session_playback(session);
    transport_draw(frame, rect_cut_bottom(&area, TRANSPORT_HEIGHT), panel_width, view,
                   session_player(session), &session->inner);

    const PixelRect whole = frame->canvas->clip;
    Rect column = screen_begin_panel(frame, &area, panel_width);
    const Stats stats = view->class->stats(view, &playback);
    panel_stats(frame, &column, &stats);
    if (view->has_verdict)
        answer_draw_verdict(frame, &column, &view->verdict, session_features(session).mistake > 0);
    view->class->draw_panel(view, frame, &playback, column);
    frame->canvas->clip = whole;

    screen_begin_stage(frame, &area, session_sentence(session).text);
    view->class->draw_stage(view, frame, &playback, area);
    draw_stage_controls(frame, session, prompt, area);
    screen_end_stage(frame, area, session->reply.text, &view->camera);
    frame->canvas->clip = whole;
}

void compare_screen_draw(Frame *frame, Rect area, double panel_width, Comparison *comparison)
{
    Session *leader = comparison->leader;
    transport_draw(frame, rect_cut_bottom(&area, TRANSPORT_HEIGHT), panel_width, leader->view,
                   session_player(leader), &leader->inner);
    comparison_draw(comparison, frame, area);
}
