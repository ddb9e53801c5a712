#include "ui/screens/compare_screen.h"

#include "ui/screens/screen_layout.h"

enum { MARGIN = 20, HEADER_HEIGHT = 118, SENTENCE_HEIGHT = 52, WIDEST_STATS = 400, WIDE_ROW = 300 };

static void draw_name(Frame *frame, Rect *row, const Session *session, int kind)
{
    const Segments strategies = screen_strategy_buttons(session, kind);
    if (strategies.count > 0)
        segments_draw(frame, row, &strategies);
    else
        rect_cut_left(row, draw_text(frame, (Rect){row->x, row->y, row->w / 2, row->h}, ALIGN_LEFT,
                                     STYLE_TITLE, frame->theme->text, session->file.name.text));
}

static void draw_variant(Frame *frame, Rect *row, const View *view, int kind)
{
    const Phrase label = phrase("Rules: %s", view->class->variants[view->options.variant]);
    const char *shown =
        row->w > WIDE_ROW ? label.text : view->class->variants[view->options.variant];
    rect_cut_left(row, 6);
    button_draw(frame,
                (Hotspot){rect_cut_left(row, button_width(frame, shown)),
                          {kind, CHOOSE_NEXT},
                          NO_ACTION,
                          "Next rules"},
                shown, false);
}

/* Where a step has a run inside it, the steps of that inner run are counted. */
static void draw_step_count(Frame *frame, Rect row, const Session *session,
                            const Playback *playback)
{
    const Theme *theme = frame->theme;
    const uint64_t mistake = session_features(session).mistake;
    const bool nested = inner_player_has_steps(&session->inner);
    const Run *run = nested ? playback->inner : playback->run;
    const char *outer_unit = view_tab(session->view)->unit;
    const char *unit = nested ? "step" : outer_unit;
    const Phrase steps = phrase_count(run->position.step, unit);
    rect_cut_left(&row, 10);
    if (mistake > 0 && playback->run->position.step >= mistake)
        draw_text(frame, row, ALIGN_RIGHT, STYLE_STRONG, theme->bad,
                  phrase("Wrong in %s %s", outer_unit, phrase_number(mistake).text).text);
    else if (session->view->shows_answer && session->view->verdict.grade == GRADE_WRONG &&
             mistake == 0)
        draw_text(frame, row, ALIGN_RIGHT, STYLE_STRONG, theme->bad, "Wrong");
    else if (run->progress == PROGRESS_FINISHED && !theme->hides_success)
        draw_text(frame, row, ALIGN_RIGHT, STYLE_STRONG, theme->good,
                  phrase("Done in %s", steps.text).text);
    else
        draw_text(frame, row, ALIGN_RIGHT, STYLE_CODE, theme->muted,
                  phrase("%s %s", unit, phrase_number(run->position.step).text).text);
}

static void draw_side(Frame *frame, const Comparison *comparison, const Session *session,
                      const StageLabel *label, Rect area)
{
    const Theme *theme = frame->theme;
    frame->theme = stage_label_theme(label, theme);
    const Playback playback = comparison_playback(comparison, session);
    const Rect header = rect_cut_top(&area, HEADER_HEIGHT);
    canvas_fill(frame->canvas, header, theme->panel);
    canvas_fill(frame->canvas, area, theme->background);
    Rect rows = rect_inset(header, MARGIN, 0);
    rect_cut_top(&rows, 14);
    Rect row = rect_cut_top(&rows, CONTROL_HEIGHT);
    draw_name(frame, &row, session,
              session == comparison->first ? ACTION_LEFT_STRATEGY : ACTION_STRATEGY);
    if (view_tab(session->view)->is_manual)
        draw_variant(frame, &row, session->view,
                     session == comparison->first ? ACTION_LEFT_VARIANT : ACTION_VARIANT);
    draw_step_count(frame, row, session, &playback);
    rect_cut_top(&rows, 12);
    rows.w = MIN(rows.w, WIDEST_STATS);
    const Stats stats = session_stats(session);
    panel_stats(frame, &rows, &stats);

    const Rect strip = rect_inset(rect_cut_bottom(&area, SENTENCE_HEIGHT), MARGIN, 2);
    const Phrase sentence = stage_label_sentence(label, session);
    draw_paragraph(frame, strip, ALIGN_CENTRE,
                   style_to_fit_box(frame, STYLE_BODY, strip, sentence.text), theme->text,
                   sentence.text);
    stage_label_draw(frame, &area, label);
    frame_hotspot(frame, (Hotspot){area, {ACTION_PICK, 0}, {ACTION_ZOOM, -1}, NULL});
    rect_cut_top(&area, 10);
    view_draw_alone(session->view, frame, playback, area, 1);
    frame->theme = theme;
}

void compare_screen_draw(Frame *frame, Rect area, Comparison *comparison,
                         const StageLabel labels[2])
{
    transport_draw(frame, rect_cut_bottom(&area, BOTTOM_BAR_HEIGHT), comparison->leader);
    const View *view = comparison->first->view;
    if (view_tab(view)->is_manual) {
        const Rect strip = rect_cut_bottom(&area, CONTROL_HEIGHT + 10);
        canvas_fill(frame->canvas, strip, frame->theme->background);
        view->class->draw_step_buttons(
            view, frame,
            (Rect){strip.x + MARGIN, strip.y + 2, strip.w - 2 * MARGIN, CONTROL_HEIGHT});
    }
    comparison->side_width = round(area.w / 2);
    draw_side(frame, comparison, comparison->first, &labels[0],
              rect_cut_left(&area, comparison->side_width));
    draw_side(frame, comparison, &comparison->second, &labels[1], area);
    canvas_fill(frame->canvas, (Rect){area.x, area.y, 1, area.h}, frame->theme->border);
}
