#include "ui/screens/task_screen.h"

#include "ui/screens/screen_layout.h"

#define STYLE_QUESTION ((TextStyle){FACE_BOLD, 16})

enum { MARGIN = 20, GAP = 8, REPLY_HEIGHT = 64, QUESTION_HEIGHT = 68, BADGE_RADIUS = 11 };

void task_screen_draw_stage(Frame *frame, Rect area, const TaskPlayer *player)
{
    const PixelRect whole = canvas_clip(frame->canvas, area);
    frame_hotspot(frame, (Hotspot){.rect = area, .click = {ACTION_PICK, 0}});
    task_player_draw(player, frame, area);
    frame->canvas->clip = whole;
}

static void draw_badge(Frame *frame, Rect *row, bool is_right)
{
    const Theme *theme = frame->theme;
    const Point centre = rect_centre(rect_cut_left(row, 2 * BADGE_RADIUS));
    rect_cut_left(row, GAP + 2);
    canvas_disc(frame->canvas, centre, BADGE_RADIUS, is_right ? theme->good : theme->bad);
    (is_right ? canvas_tick : canvas_cross)(frame->canvas, centre, 4.5, theme->on_colour);
}

void task_screen_draw_reply(Frame *frame, Rect strip, const TaskPlayer *player)
{
    const Theme *theme = frame->theme;
    const TaskReply *reply = &player->reply;
    const char *sentence = reply->sentence.text;
    if (!sentence[0])
        return;
    canvas_rounded(frame->canvas, strip, CORNER_RADIUS,
                   reply->outcome == TASK_NO_STEP ? theme->panel
                   : reply->outcome == TASK_RIGHT ? theme_tint(theme, theme->good)
                                                  : theme_tint(theme, theme->bad));
    Rect row = rect_inset(strip, GAP + 4, 1);
    if (reply->outcome != TASK_NO_STEP)
        draw_badge(frame, &row, reply->outcome == TASK_RIGHT);
    draw_paragraph(frame, row, ALIGN_LEFT, style_to_fit_box(frame, STYLE_SENTENCE, row, sentence),
                   theme->text, sentence);
}

static void draw_button(Frame *frame, Rect *row, const char *label, Action action, const char *tip)
{
    const Rect place = rect_cut_right(row, button_width(frame, label));
    const Rect rect = rect_around(rect_centre(place), place.w, CONTROL_HEIGHT + 4);
    button_draw(frame, (Hotspot){rect, action, NO_ACTION, tip}, label, false);
    canvas_outline(frame->canvas, rect, CORNER_RADIUS, 1, frame->theme->line);
    rect_cut_right(row, GAP);
}

void task_screen_draw_question(Frame *frame, Rect row, const TaskPlayer *player)
{
    const TaskStatus status = task_player_status(player);
    if (status.done) {
        draw_badge(frame, &row, true);
    } else {
        draw_button(frame, &row, "Show me", (Action){ACTION_SHOW_STEP, 0}, "Make the step for me");
        draw_button(frame, &row, "Hint", (Action){ACTION_HINT, 0}, "Help with this step");
        rect_cut_right(&row, GAP);
    }
    for (size_t i = MAX_TASK_BUTTONS; !status.done && i-- > 0;) {
        const TaskButton button = status.buttons[i];
        if (button.label)
            draw_button(frame, &row, button.label, button.action, "Or press");
    }
    const char *question = status.question.text;
    draw_paragraph(frame, row, ALIGN_LEFT, style_to_fit_box(frame, STYLE_QUESTION, row, question),
                   frame->theme->text, question);
}

static void draw_panel(Frame *frame, Rect column, const TaskPlayer *player)
{
    const Stats stats = task_player_stats(player);
    const Pseudocode code = task_player_status(player).code;
    const uint64_t seed = player->choice.seed;
    panel_stats(frame, &column, &stats);
    panel_heading(frame, &column, "YOUR TASK",
                  seed > 0 ? phrase("seed %llu", (unsigned long long)seed).text
                           : "on the open input");
    panel_paragraph(frame, &column, STYLE_BODY, frame->theme->text,
                    task_kinds(player->choice.puzzle)[player->choice.kind].goal);
    if (code.lines)
        pseudocode_draw_in_panel(frame, &column, code);
}

static void draw_controls(Frame *frame, Rect row, const TaskPlayer *player)
{
    const TaskKind *all = task_kinds(player->choice.puzzle);
    Segments kinds = {.kind = ACTION_TASK_KIND, .tip = "Next task"};
    for (size_t i = 0; all[1].name && all[i].name; i++)
        segments_add(&kinds, all[i].label ? all[i].label : all[i].name, i,
                     i == player->choice.kind);
    segments_draw(frame, &row, &kinds);
    draw_button(frame, &row, "New", (Action){ACTION_NEW_TASK, 0}, "A new small input");
    if (player->steps > 0)
        draw_button(frame, &row, "Start again", (Action){ACTION_RERUN, 0}, "The same input again");
}

void task_screen_draw(Frame *frame, Rect area, const TaskPlayer *player)
{
    const Theme *theme = frame->theme;
    const Rect bar = rect_cut_bottom(&area, QUESTION_HEIGHT);
    canvas_fill(frame->canvas, bar, theme->panel);
    canvas_fill(frame->canvas, (Rect){bar.x, bar.y, bar.w, 1}, theme->border);
    task_screen_draw_question(frame, rect_inset(bar, MARGIN, 4), player);

    const PixelRect whole = frame->canvas->clip;
    draw_panel(frame, screen_begin_panel(frame, &area), player);
    frame->canvas->clip = whole;

    const Rect controls = rect_cut_top(&area, STAGE_CONTROLS_HEIGHT);
    const Rect reply = rect_cut_bottom(&area, REPLY_HEIGHT + GAP);
    canvas_fill(frame->canvas, controls, theme->background);
    canvas_fill(frame->canvas, reply, theme->background);
    draw_controls(frame, screen_controls_row(controls), player);
    task_screen_draw_reply(frame, rect_inset(reply, MARGIN, GAP), player);
    task_screen_draw_stage(frame, area, player);
}
