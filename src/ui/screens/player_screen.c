/* The player's screen: a view's panel and stage, with the controls and the step's sentence. */
#include "ui/screens/screens.h"

#include "render/answer_view.h"
#include "ui/screens/screen_layout.h"

enum { WIDEST_PROMPT = 260 };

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
    const Rect line = rect_inset(rect, 12, 0);
    Phrase label = phrase("/  %s", hint);
    if (text_width(frame, STYLE_LABEL, label.text) > line.w)
        label = phrase("/  %.*s", (int)strcspn(hint, " "), hint);
    canvas_rounded(frame->canvas, rect, CORNER_RADIUS + 1, theme->card);
    draw_text(frame, line, ALIGN_LEFT, STYLE_LABEL, hovered ? theme->text : theme->muted,
              label.text);
}

/* A manual tab needs much of the row for its own controls, so one button may go through layouts. */
static Segments layout_buttons(const Frame *frame, const Session *session, double row_width)
{
    const ViewClass *class = session->view->class;
    Segments buttons = {ACTION_LAYOUT,
                        .tip = class->layouts_only_recolour ? "Next colouring" : "Next layout"};
    for (size_t i = 0; class->layouts[i]; i++)
        if (session_features(session).layouts & 1U << i)
            segments_add(&buttons, class->layouts[i], i, i == view_layout(session->view));
    if (view_tab(session->view)->is_manual && buttons.count > 2 &&
        segments_width(frame, &buttons) > row_width / 3)
        return (Segments){ACTION_LAYOUT, buttons.tip, .count = 1,
                          .labels = {buttons.labels[buttons.chosen]}, .values = {CHOOSE_NEXT}};
    return buttons;
}

/* The controls get their places first, since the view has the rest of the row, but lie on top. */
static void draw_stage(Frame *frame, StageLayout stage, const Session *session,
                       const Playback *playback, const Prompt *prompt)
{
    const ViewClass *class = session->view->class;
    const Segments groups[] = {layout_buttons(frame, session, stage.controls.w),
                               screen_strategy_buttons(session, ACTION_STRATEGY)};
    Rect places[COUNT_OF(groups)] = {{0}};
    ControlRow row = {frame, stage.controls, FROM_RIGHT, .gap = GROUP_GAP};
    const double prompt_width = class->prompt ? MIN(WIDEST_PROMPT, row.rest.w) : 0;
    const double needed =
        prompt_width + segments_width(frame, &groups[0]) + segments_width(frame, &groups[1]);
    /* In a narrow window, a prompt that is in use takes the place of the buttons. */
    const bool with_buttons = !prompt->active || row.rest.w > needed;
    for (size_t i = 0; with_buttons && i < COUNT_OF(groups); i++)
        if (groups[i].count > 1 || groups[i].values[0] == CHOOSE_NEXT)
            places[i] = row_take(&row, segments_width(frame, &groups[i]));
    row.from = FROM_LEFT;
    const Rect prompt_place = row_take(&row, prompt_width);
    stage.controls = row.rest;
    class->draw_stage(session->view, frame, playback, stage);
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

void player_screen_draw(Frame *frame, Rect area, const Session *session, const Prompt *prompt,
                        const ProgramStatus *program, const StageLabel *label)
{
    const Rect screen = area;
    const Theme *theme = frame->theme;
    View *view = session->view;
    const Playback playback = session_playback(session);
    transport_draw(frame, &area, session);

    const PixelRect whole = frame->canvas->clip;
    Rect column = screen_begin_panel(frame, &area);
    const Stats stats = view->class->stats(view, &playback);
    panel_stats(frame, &column, &stats);
    const Rect errors = program_panel_draw(frame, &column, program, shown_verdict(session));
    frame->theme = stage_label_theme(label, theme);
    draw_verdict(frame, &column, session, program, label);
    view->class->draw_panel(view, frame, &playback, column);
    screen_end_panel(frame);

    stage_label_draw(frame, &area, label);
    const StageLayout stage =
        screen_begin_stage(frame, area, stage_label_sentence(label, session).text);
    draw_stage(frame, stage, session, &playback, prompt);
    screen_end_stage(frame, stage, session->reply.text, &view->camera);
    frame->canvas->clip = whole;
    frame->theme = theme;
    program_panel_draw_stderr(frame, program, errors, screen);
}
