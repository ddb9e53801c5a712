#include "ui/screens/player_screen.h"

#include "render/answer_view.h"
#include "ui/screens/screen_layout.h"

enum { CONTROL_GAP = 10, WIDEST_PROMPT = 260 };

static void draw_prompt(Frame *frame, Rect rect, const Prompt *prompt, const char *hint)
{
    const Theme *theme = frame->theme;
    const bool hovered =
        frame_hotspot(frame, (Hotspot){.rect = rect, .click = {ACTION_PROMPT, 0}, .tip = hint});
    if (prompt->active) {
        text_field_draw(frame, rect, prompt->typed.text);
        return;
    }
    const Rect line = rect_inset(rect, 12, 0);
    Phrase label = phrase("/  %s", hint);
    if (text_width(frame, STYLE_LABEL, label.text) > line.w)
        label = phrase("/  %.*s", (int)strcspn(hint, " "), hint);
    canvas_rounded(frame->canvas, rect, CORNER_RADIUS + 1, theme->card);
    draw_text(frame, line, ALIGN_LEFT, STYLE_LABEL, hovered ? theme->text : theme->muted,
              label.text);
}

/* The controls on the stage, and their places. One that is left out has no width. */
typedef struct StageControls {
    Segments layouts;
    Segments strategies;
    Rect layouts_rect;
    Rect strategies_rect;
    Rect prompt_rect;
    Rect free; /* what is left for the view's own controls */
} StageControls;

static Rect place_buttons(const Frame *frame, Rect *row, const Segments *buttons)
{
    if (buttons->count < 2)
        return (Rect){0};
    const Rect rect = rect_cut_right(row, segments_width(frame, buttons));
    rect_cut_right(row, CONTROL_GAP);
    return rect;
}

static StageControls place_controls(const Frame *frame, const Session *session, bool typing,
                                    Rect row)
{
    const View *view = session->view;
    const ViewClass *class = view->class;
    StageControls controls = {
        .layouts = {ACTION_LAYOUT,
                    .tip = class->layouts_only_recolour ? "Next colouring" : "Next layout"},
        .strategies = screen_strategy_buttons(session, ACTION_STRATEGY),
    };
    for (size_t i = 0; class->layouts[i]; i++)
        if (session_features(session).layouts & 1U << i)
            segments_add(&controls.layouts, class->layouts[i], i, i == view_layout(view));
    const double prompt_width = class->prompt ? MIN(WIDEST_PROMPT, row.w) : 0;
    /* In a narrow window, a prompt that is in use takes the place of the buttons. */
    if (!typing || row.w > prompt_width + segments_width(frame, &controls.layouts) +
                               segments_width(frame, &controls.strategies)) {
        controls.layouts_rect = place_buttons(frame, &row, &controls.layouts);
        controls.strategies_rect = place_buttons(frame, &row, &controls.strategies);
    }
    controls.prompt_rect = rect_cut_left(&row, prompt_width);
    controls.free = row;
    return controls;
}

/* The verdict that the panel has on the answer. NULL if it has none, or not in this tab. */
static const Verdict *shown_verdict(const Session *session)
{
    const View *view = session->view;
    const bool is_shown = view->has_verdict || !session_features(session).stage_is_ours;
    return view->options.answer.data && is_shown ? &view->verdict : NULL;
}

/* The program's verdict knows more than the view's: its exit code, a crash, a memory error. */
static void draw_verdict(Frame *frame, Rect *column, const Session *session,
                         const ProgramStatus *program, const StageLabel *label)
{
    const View *view = session->view;
    if (view->has_verdict && (!program->result || program_agrees_with(program, &view->verdict)))
        answer_draw_verdict(frame, column, &view->verdict, session_features(session).mistake > 0);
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
    transport_draw(frame, rect_cut_bottom(&area, BOTTOM_BAR_HEIGHT), session);

    const PixelRect whole = frame->canvas->clip;
    Rect column = screen_begin_panel(frame, &area);
    const Stats stats = view->class->stats(view, &playback);
    panel_stats(frame, &column, &stats);
    const Rect errors = program_panel_draw(frame, &column, program, shown_verdict(session));
    frame->theme = stage_label_theme(label, theme);
    draw_verdict(frame, &column, session, program, label);
    view->class->draw_panel(view, frame, &playback, column);
    frame->canvas->clip = whole;

    stage_label_draw(frame, &area, label);
    screen_begin_stage(frame, &area, stage_label_sentence(label, session).text);
    StageControls controls =
        place_controls(frame, session, prompt->active, screen_controls_row(area));
    view->free_controls = controls.free;
    view->class->draw_stage(view, frame, &playback, area);
    segments_draw(frame, &controls.layouts_rect, &controls.layouts);
    segments_draw(frame, &controls.strategies_rect, &controls.strategies);
    if (view->class->prompt)
        draw_prompt(frame, controls.prompt_rect, prompt, view->class->prompt);
    screen_end_stage(frame, area, session->reply.text, &view->camera);
    frame->canvas->clip = whole;
    frame->theme = theme;
    program_panel_draw_stderr(frame, program, errors, screen);
}
