/* The player's screen: a view's panel and stage, with the controls and the step's sentence. */
#include "ui/screens/screens.h"

#include "render/answer_view.h"
#include "ui/screens/screen_layout.h"

#include <ctype.h>

#define PROMPT_PADDING 12.0
#define LOWEST_STAGE 360.0 /* with its controls and its sentence */

enum {
    WIDEST_PROMPT = 260,
    MANUAL_CONTROLS_WIDTH = 260,
    NARROWEST_MANUAL_ROW = 440,
    RERUN_WIDTH = 90
};

/* The label of a prompt that is not in use: the whole hint, or its first word. */
static Phrase prompt_label(const Frame *frame, const char *hint, bool is_short)
{
    const int length = (int)(is_short ? strcspn(hint, " ") : strlen(hint));
    return frame->touch ? phrase("%c%.*s", toupper((unsigned char)hint[0]), length - 1, hint + 1)
                        : phrase("/  %.*s", length, hint);
}

static double prompt_width(const Frame *frame, const char *hint, bool is_short)
{
    return ceil(text_width(frame, STYLE_LABEL, prompt_label(frame, hint, is_short).text)) +
           2 * PROMPT_PADDING;
}

static void draw_prompt(Frame *frame, Rect rect, const Prompt *prompt, const char *hint)
{
    const Theme *theme = frame->theme;
    const Hotspot field = {
        rect, ROLE_TEXT_FIELD, phrase("%s", hint), {ACTION_PROMPT, 0}, .tip = hint};
    if (prompt->active) {
        text_field_draw(frame, field, prompt->typed.text);
        return;
    }
    const bool hovered = frame_hotspot(frame, field);
    canvas_rounded(frame->canvas, rect, CORNER_RADIUS + 1, theme->card);
    draw_text(frame, rect_inset(rect, PROMPT_PADDING, 0), ALIGN_LEFT, STYLE_LABEL,
              hovered ? theme->text : theme->muted,
              prompt_label(frame, hint, prompt_width(frame, hint, false) > rect.w).text);
}

/* None if there is nothing to choose. */
static Segments layout_buttons(const Session *session)
{
    const ViewClass *class = session->view->class;
    const bool recolours = class->layouts_only_recolour;
    Segments buttons = {ACTION_LAYOUT, recolours ? "Next colouring" : "Next layout",
                        .name = recolours ? "Colouring" : "Layout"};
    for (size_t i = 0; class->layouts[i]; i++)
        if (session_features(session).layouts & 1U << i)
            segments_add(&buttons, class->layouts[i], i, i == view_layout(session->view));
    return buttons.count > 1 ? buttons : (Segments){0};
}

/* What the prompt or the view's own controls need at the left of the row. */
static double width_to_leave(const Frame *frame, const View *view)
{
    if (view->class->prompt)
        return prompt_width(frame, view->class->prompt, true);
    if (view_tab(view)->is_manual)
        return MANUAL_CONTROLS_WIDTH;
    return view->class->max_threads > 0 ? RERUN_WIDTH : 0;
}

/* The wider group gives way first. */
static void place_groups(ControlRow *row, const Segments groups[2], double room, Rect places[2])
{
    const Frame *frame = row->frame;
    const size_t wide = segments_width(frame, &groups[1]) > segments_width(frame, &groups[0]);
    double widths[2];
    room -= ((groups[0].count > 0) + (groups[1].count > 0)) * row->gap;
    widths[wide] =
        segments_width_within(frame, &groups[wide], room - segments_width(frame, &groups[!wide]));
    widths[!wide] = segments_width_within(frame, &groups[!wide], room - widths[wide]);
    for (size_t i = 0; i < 2; i++)
        places[i] = row_take(row, widths[i]);
}

/* The controls get their places first, since the view has the rest of the row, but lie on top. */
static void draw_stage(Frame *frame, StageLayout *stage, const Session *session,
                       const Playback *playback, const Prompt *prompt)
{
    View *view = session->view;
    const ViewClass *class = view->class;
    const Segments groups[] = {layout_buttons(session),
                               screen_strategy_buttons(session, ACTION_STRATEGY)};
    Rect places[COUNT_OF(groups)] = {{0}};
    ControlRow row = {frame, stage->controls, FROM_RIGHT,
                      .gap = screen_is_small(frame) ? CONTROL_GAP : GROUP_GAP};
    const double needed =
        WIDEST_PROMPT + segments_width(frame, &groups[0]) + segments_width(frame, &groups[1]);
    const bool takes_two_rows = view_tab(view)->is_manual && row.rest.w < NARROWEST_MANUAL_ROW;
    /* In a narrow window, a prompt that is in use takes the place of the buttons. */
    if (!prompt->active || row.rest.w > needed)
        place_groups(&row, groups, row.rest.w - (takes_two_rows ? 0 : width_to_leave(frame, view)),
                     places);
    row.from = FROM_LEFT;
    const double widest =
        prompt->active && stage->controls.w <= needed ? row.rest.w : WIDEST_PROMPT;
    const Rect prompt_place = row_take(&row, class->prompt ? widest : 0);
    if (takes_two_rows) {
        const double lower = stage->controls.h + CONTROL_GAP;
        stage->controls.y += lower;
        stage->corner.y += lower;
        rect_cut_top(&stage->clear, lower);
    } else {
        stage->controls = row.rest;
    }
    class->draw_stage(view, frame, playback, *stage);
    for (size_t i = 0; i < COUNT_OF(groups); i++)
        segments_draw(frame, places[i], &groups[i]);
    if (class->prompt)
        draw_prompt(frame, prompt_place, prompt, class->prompt);
}

/* The verdict that the panel has on the answer. NULL if it has none, or not in this tab. */
static const Verdict *shown_verdict(const Session *session)
{
    const View *view = session->view;
    const bool is_shown = view->has_verdict || (view->class->for_answer == view->class &&
                                                !session_features(session).stage_is_ours);
    return view->options.answer.data && is_shown ? &view->verdict : NULL;
}

/* The program's verdict knows more than the view's: its exit code, a crash, a memory error. */
static void draw_verdict(Frame *frame, Rect *column, const Session *session,
                         const ProgramStatus *program, const StageLabel *label)
{
    const View *view = session->view;
    if (view->has_verdict && (!program->result || program_agrees_with(program, &view->verdict)))
        answer_draw_verdict(frame, column, &view->verdict, session_features(session).mistake,
                            session_playback(session).run->position.step);
    if (label->owner == OWNER_OURS_INSTEAD && !view->shows_answer)
        panel_paragraph(frame, column, STYLE_SMALL, frame->theme->muted,
                        program->running ? "Ours is shown until it has an answer."
                                         : "There is no answer, so ours is shown.");
}

/*
 * Returns where stderr is. Little of a small panel is in view, so a program's verdict comes first
 * there; and in one that scrolls, stderr comes last.
 */
static Rect draw_panel(Frame *frame, Rect column, const Session *session,
                       const ProgramStatus *program, const StageLabel *label)
{
    const Theme *theme = frame->theme;
    View *view = session->view;
    const Playback playback = session_playback(session);
    const Stats stats = view->class->stats(view, &playback);
    const bool stats_come_last = program->present && screen_is_small(frame);
    if (!stats_come_last)
        panel_stats(frame, &column, &stats);
    program_panel_draw_outcome(frame, &column, program, shown_verdict(session));
    const Rect errors =
        panel_scrolls(frame) ? (Rect){0} : program_panel_draw_errors(frame, &column, program);
    frame->theme = stage_label_theme(label, theme);
    draw_verdict(frame, &column, session, program, label);
    view->class->draw_panel(view, frame, &playback, column);
    frame->theme = theme;
    column.y = fmax(frame->lowest, column.y) + GROUP_GAP;
    if (stats_come_last)
        panel_stats(frame, &column, &stats);
    if (panel_scrolls(frame))
        program_panel_draw_errors(frame, &column, program);
    return errors;
}

/* Scrolling a panel that lies under the stage first raises its top edge. Returns how far. */
static double let_panel_rise(const Frame *frame, Rect *panel, Rect *stage)
{
    const double most = screen_is_stacked(frame) ? fmax(stage->h - LOWEST_STAGE, 0) : 0;
    const double rise = round(fmin(frame->scrolls[SCROLL_PANEL].offset, most));
    rect_cut_bottom(stage, rise);
    *panel = rect_inset_top(*panel, -rise);
    return rise;
}

static void draw_under_panel(Frame *frame, Rect *panel, const Session *session,
                             const char *sentence)
{
    transport_draw(frame, panel, session);
    screen_draw_sentence(frame, panel, SENTENCE_HEIGHT + 4, STYLE_BODY, sentence);
    Rect gap = rect_cut_bottom(panel, 3);
    canvas_fill(frame->canvas, rect_cut_top(&gap, 1), frame->theme->border);
    canvas_fill(frame->canvas, gap, frame->theme->background);
}

/* On a short screen the sentence and the transport lie under the panel, to leave the stage whole.
 */
void player_screen_draw(Frame *frame, Rect area, const Session *session, const Prompt *prompt,
                        const ProgramStatus *program, const StageLabel *label)
{
    const Rect screen = area;
    const Theme *theme = frame->theme;
    const PixelRect whole = frame->canvas->clip;
    const Playback playback = session_playback(session);
    const Phrase sentence = stage_label_sentence(label, session);
    const bool is_short = screen_is_short(frame);
    if (!is_short)
        transport_draw(frame, &area, session);
    Rect panel = screen_cut_panel(frame, &area);
    if (is_short)
        draw_under_panel(frame, &panel, session, sentence.text);
    const double rise = let_panel_rise(frame, &panel, &area);
    Rect column = screen_begin_panel_at(frame, panel);
    column.y += rise;
    const Rect errors = draw_panel(frame, column, session, program, label);
    screen_end_panel(frame);

    frame->theme = stage_label_theme(label, theme);
    stage_label_draw(frame, &area, label);
    StageLayout stage = screen_begin_stage(frame, area, is_short ? NULL : sentence.text);
    draw_stage(frame, &stage, session, &playback, prompt);
    screen_end_stage(frame, stage, session->reply.text, &session->view->camera);
    frame->canvas->clip = whole;
    frame->theme = theme;
    program_panel_draw_stderr(frame, program, errors, screen);
}
