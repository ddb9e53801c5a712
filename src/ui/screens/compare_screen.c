/* The two sides of a comparison. Each has its name, counters, stage and sentence. */
#include "ui/screens/screens.h"

#include "ui/screens/screen_layout.h"

#define UPRIGHT_SHAPE 1.2 /* height over width */

enum {
    HEADER_HEIGHT = 118,
    WIDEST_STATS = 400,
    WIDE_ROW = 300,
    STEP_COUNT_WIDTH = 100,
    SMALL_STATS_WIDTH = 200
};
enum { SMALL_HEADER_HEIGHT = 48, SMALL_SENTENCE_HEIGHT = 42, COUNTER_GAP = 12, HEADER_PADDING = 4 };

/* The strategies leave room for the rules and the counters. */
static void draw_choices(ControlRow *row, const Session *session, const char *name, bool is_left)
{
    Frame *frame = row->frame;
    const View *view = session->view;
    const Segments strategies =
        screen_strategy_buttons(session, is_left ? ACTION_LEFT_STRATEGY : ACTION_STRATEGY);
    const char *rules =
        view_tab(view)->is_manual ? view->class->variants[view->options.variant] : NULL;
    const double room = row->rest.w -
                        (screen_is_small(frame) ? SMALL_STATS_WIDTH : STEP_COUNT_WIDTH) -
                        (rules ? button_width(frame, rules) : 0);
    if (strategies.count > 0) {
        segments_draw(frame, row_take(row, segments_width_within(frame, &strategies, room)),
                      &strategies);
    } else {
        const Rect place = {row->rest.x, row->rest.y, row->rest.w / 2, row->rest.h};
        row_take(row, draw_text(frame, place, ALIGN_LEFT,
                                style_to_fit_width(frame, STYLE_TITLE, place.w, name),
                                frame->theme->text, name));
    }
    if (!rules)
        return;
    const Phrase label = phrase("%s%s", row->rest.w > WIDE_ROW ? "Rules: " : "", rules);
    row_take(row, 6);
    row_button(row, (Button){label.text,
                             {is_left ? ACTION_LEFT_VARIANT : ACTION_VARIANT, CHOOSE_NEXT},
                             .tip = "Next rules"});
}

/* "Done in 12 steps", or only its first word if the rest would be cut. */
static void draw_result(Frame *frame, Rect row, Colour colour, const char *word, Phrase where)
{
    const Phrase whole = phrase("%s in %s", word, where.text);
    const bool fits = text_width(frame, STYLE_STRONG, whole.text) <= row.w;
    draw_text(frame, row, ALIGN_RIGHT, STYLE_STRONG, colour, fits ? whole.text : word);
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
    if (mistake > 0 && playback->run->position.step >= mistake)
        draw_result(frame, row, theme->bad, "Wrong",
                    phrase("%s %s", outer_unit, phrase_number(mistake).text));
    else if (session->view->shows_answer && session->view->verdict.grade == GRADE_WRONG &&
             mistake == 0)
        draw_text(frame, row, ALIGN_RIGHT, STYLE_STRONG, theme->bad, "Wrong");
    else if (run->progress == PROGRESS_FINISHED && !theme->hides_success && !is_log)
        draw_result(frame, row, theme->good, "Done", steps);
    else
        draw_text(frame, row, ALIGN_RIGHT, STYLE_CODE, theme->muted,
                  phrase("%s %s", unit, phrase_number(run->position.step).text).text);
}

/* On one line, from the right. The first are left out if there is no room, since the last tell
 * most. */
static void draw_small_stats(Frame *frame, Rect line, const Stats *stats)
{
    const Theme *theme = frame->theme;
    for (size_t i = stats_used(stats); i-- > 0;) {
        const Stat *stat = &stats->items[i];
        const double width = text_counter_width(frame, STYLE_STRONG, stat->value.text) + 1;
        if (width + HEADER_PADDING + text_width(frame, STYLE_SMALL, stat->label) > line.w)
            return;
        draw_text_and_cut(frame, &line, ALIGN_RIGHT, HEADER_PADDING, STYLE_SMALL, theme->muted,
                          stat->label);
        draw_text(frame, line, ALIGN_RIGHT, STYLE_STRONG, theme->text, stat->value.text);
        rect_cut_right(&line, width + COUNTER_GAP);
    }
}

/* On a small screen the counters lie beside the controls, under the count of steps. */
static void draw_header(Frame *frame, Rect *area, const Comparison *comparison,
                        const Session *session, const char *name)
{
    const bool is_small = screen_is_small(frame);
    const double height =
        is_small ? SMALL_HEADER_HEIGHT : HEADER_HEIGHT - CONTROL_HEIGHT + control_height(frame);
    const Rect header = rect_cut_top(area, height);
    const Playback playback = comparison_playback(comparison, session);
    const Stats stats = session_stats(session);
    canvas_fill(frame->canvas, header, frame->theme->panel);
    Rect rows = rect_inset(header, screen_margin(frame), is_small ? HEADER_PADDING : 0);
    rect_cut_top(&rows, is_small ? 0 : 14);
    ControlRow row = {frame, rect_cut_top(&rows, is_small ? rows.h : control_height(frame)),
                      .height = CONTROL_HEIGHT};
    draw_choices(&row, session, name, session == comparison->first);
    rect_cut_left(&row.rest, GROUP_GAP);
    if (is_small) {
        draw_small_stats(frame, rect_cut_bottom(&row.rest, row.rest.h / 2), &stats);
    } else {
        rect_cut_top(&rows, 12);
        rows.w = MIN(rows.w, WIDEST_STATS);
        panel_stats(frame, &rows, &stats);
    }
    draw_step_count(frame, row.rest, session, &playback);
}

static void draw_side(Frame *frame, const Comparison *comparison, const Session *session,
                      const char *name, const StageLabel *label, Rect area)
{
    const Theme *theme = frame->theme;
    const bool is_small = screen_is_small(frame);
    frame->theme = stage_label_theme(label, theme);
    draw_header(frame, &area, comparison, session, name);
    screen_draw_sentence(frame, &area, is_small ? SMALL_SENTENCE_HEIGHT : SENTENCE_HEIGHT,
                         STYLE_BODY, stage_label_sentence(label, session).text);
    stage_label_draw(frame, &area, label);
    canvas_fill(frame->canvas, area, theme->background);
    screen_add_stage_hotspot(frame, area);
    view_draw_alone(session->view, frame, comparison_playback(comparison, session),
                    rect_inset_top(area, is_small ? 0 : 10), 1);
    frame->theme = theme;
}

/* On a narrow or an upright screen, one side lies over the other. */
void compare_screen_draw(Frame *frame, Rect area, Comparison *comparison, const char *first_name,
                         const StageLabel labels[2])
{
    transport_draw(frame, &area, comparison->leader);
    const View *view = comparison->first->view;
    if (view_tab(view)->is_manual) {
        const Rect strip =
            rect_cut_bottom(&area, control_height(frame) + (screen_is_small(frame) ? 6 : 10));
        canvas_fill(frame->canvas, strip, frame->theme->background);
        Rect line = rect_inset(strip, screen_margin(frame), 2);
        view->class->draw_step_buttons(view, frame, rect_cut_top(&line, control_height(frame)));
    }
    const bool is_stacked = screen_is_stacked(frame) || area.h > UPRIGHT_SHAPE * area.w;
    const Rect first = is_stacked ? rect_cut_top(&area, round(area.h / 2))
                                  : rect_cut_left(&area, round(area.w / 2));
    comparison->second_side = area;
    comparison->side_offset = (Point){area.x - first.x, area.y - first.y};
    draw_side(frame, comparison, comparison->first, first_name, &labels[0], first);
    const View *second = comparison->second.view;
    Phrase name = comparison->second.file.name;
    if (view_is_log(second) && second->options.own_answer)
        phrase_add(&name, ": %s", strategy_label(second->options.strategy));
    draw_side(frame, comparison, &comparison->second, name.text, &labels[1], area);
    canvas_fill(frame->canvas,
                (Rect){area.x, area.y, is_stacked ? area.w : 1, is_stacked ? 1 : area.h},
                frame->theme->border);
}
