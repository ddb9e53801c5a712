/* The two sides of a comparison. Each has its name, counters, stage and sentence. */
#include "ui/screens/screens.h"

#include "ui/screens/screen_layout.h"

enum { HEADER_HEIGHT = 118, WIDEST_STATS = 400, WIDE_ROW = 300 };

static void draw_name(ControlRow *row, const Session *session, const char *name, int kind)
{
    const Segments strategies = screen_strategy_buttons(session, kind);
    const Rect half = {row->rest.x, row->rest.y, row->rest.w / 2, row->rest.h};
    if (strategies.count > 0)
        row_segments(row, &strategies);
    else
        row_take(row, draw_text(row->frame, half, ALIGN_LEFT, STYLE_TITLE, row->frame->theme->text,
                                name));
}

static void draw_variant(ControlRow *row, const View *view, int kind)
{
    const Phrase label = phrase("%s%s", row->rest.w > WIDE_ROW ? "Rules: " : "",
                                view->class->variants[view->options.variant]);
    row_take(row, 6);
    row_button(row, (Button){label.text, {kind, CHOOSE_NEXT}, .tip = "Next rules"});
}

/* Where a step has a run inside it, the steps of that inner run are counted. */
static void draw_step_count(Frame *frame, Rect row, const Session *session,
                            const Playback *playback)
{
    const Theme *theme = frame->theme;
    const TabFeatures features = session_features(session);
    const uint64_t mistake = features.mistake_is_note ? 0 : features.mistake;
    const bool is_log = view_is_log(session->view); /* its end is no success */
    const bool nested = inner_player_has_steps(&session->inner);
    const Run *run = nested ? playback->inner : playback->run;
    const char *outer_unit = view_tab(session->view)->unit;
    const char *unit = nested ? "step" : outer_unit;
    const Phrase steps = phrase_count(run->position.step, unit);
    rect_cut_left(&row, GROUP_GAP);
    if (mistake > 0 && playback->run->position.step >= mistake)
        draw_text(frame, row, ALIGN_RIGHT, STYLE_STRONG, theme->bad,
                  phrase("Wrong in %s %s", outer_unit, phrase_number(mistake).text).text);
    else if (session->view->shows_answer && session->view->verdict.grade == GRADE_WRONG &&
             mistake == 0)
        draw_text(frame, row, ALIGN_RIGHT, STYLE_STRONG, theme->bad, "Wrong");
    else if (run->progress == PROGRESS_FINISHED && !theme->hides_success && !is_log)
        draw_text(frame, row, ALIGN_RIGHT, STYLE_STRONG, theme->good,
                  phrase("Done in %s", steps.text).text);
    else
        draw_text(frame, row, ALIGN_RIGHT, STYLE_CODE, theme->muted,
                  phrase("%s %s", unit, phrase_number(run->position.step).text).text);
}

static void draw_side(Frame *frame, const Comparison *comparison, const Session *session,
                      const char *name, const StageLabel *label, Rect area)
{
    const Theme *theme = frame->theme;
    frame->theme = stage_label_theme(label, theme);
    const Playback playback = comparison_playback(comparison, session);
    const Rect header = rect_cut_top(&area, HEADER_HEIGHT);
    canvas_fill(frame->canvas, header, theme->panel);
    canvas_fill(frame->canvas, area, theme->background);
    Rect rows = rect_inset(header, SCREEN_MARGIN, 0);
    rect_cut_top(&rows, 14);
    const bool is_left = session == comparison->first;
    ControlRow row = {frame, .rest = rect_cut_top(&rows, CONTROL_HEIGHT)};
    draw_name(&row, session, name, is_left ? ACTION_LEFT_STRATEGY : ACTION_STRATEGY);
    if (view_tab(session->view)->is_manual)
        draw_variant(&row, session->view, is_left ? ACTION_LEFT_VARIANT : ACTION_VARIANT);
    draw_step_count(frame, row.rest, session, &playback);
    rect_cut_top(&rows, 12);
    rows.w = MIN(rows.w, WIDEST_STATS);
    const Stats stats = session_stats(session);
    panel_stats(frame, &rows, &stats);

    const Rect strip = rect_inset(rect_cut_bottom(&area, SENTENCE_HEIGHT), SCREEN_MARGIN, 2);
    draw_paragraph_to_fit(frame, strip, ALIGN_CENTRE, STYLE_BODY, theme->text,
                          stage_label_sentence(label, session).text);
    stage_label_draw(frame, &area, label);
    screen_add_stage_hotspot(frame, area);
    view_draw_alone(session->view, frame, playback, rect_inset_top(area, 10), 1);
    frame->theme = theme;
}

void compare_screen_draw(Frame *frame, Rect area, Comparison *comparison, const char *first_name,
                         const StageLabel labels[2])
{
    transport_draw(frame, &area, comparison->leader);
    const View *view = comparison->first->view;
    if (view_tab(view)->is_manual) {
        const Rect strip = rect_cut_bottom(&area, CONTROL_HEIGHT + 10);
        canvas_fill(frame->canvas, strip, frame->theme->background);
        Rect line = rect_inset(strip, SCREEN_MARGIN, 2);
        view->class->draw_step_buttons(view, frame, rect_cut_top(&line, CONTROL_HEIGHT));
    }
    comparison->side_width = round(area.w / 2);
    draw_side(frame, comparison, comparison->first, first_name, &labels[0],
              rect_cut_left(&area, comparison->side_width));
    const View *second = comparison->second.view;
    Phrase name = comparison->second.file.name;
    if (view_is_log(second) && second->options.own_answer)
        phrase_add(&name, ": %s", strategy_label(second->options.strategy));
    draw_side(frame, comparison, &comparison->second, name.text, &labels[1], area);
    canvas_fill(frame->canvas, (Rect){area.x, area.y, 1, area.h}, frame->theme->border);
}
