/* The You solve tab, and those parts of it that a lesson shows too. */
#include "ui/screens/screens.h"

#include "render/widgets/scroll.h"
#include "ui/screens/screen_layout.h"

#define STYLE_QUESTION ((TextStyle){FACE_BOLD, 16})
#define STYLE_REPLY ((TextStyle){FACE_REGULAR, 15})
#define BADGE_WIDTH (2 * BADGE_RADIUS + GROUP_GAP)
#define BUTTON_GAP 6.0
#define STAGE_SHARE 0.58   /* of an upright screen */
#define COLUMN_WIDTH 320.0 /* beside the stage of a sideways one */

enum { REPLY_HEIGHT = 72, REPLY_PADDING = 12, QUESTION_HEIGHT = 68, BADGE_RADIUS = 11 };

void task_screen_draw_stage(Frame *frame, Rect area, const TaskPlayer *player)
{
    const PixelRect whole = canvas_clip(frame->canvas, area);
    frame_hotspot(frame, (Hotspot){area, ROLE_STAGE, {"Picture"}, .click = {ACTION_PICK, 0}});
    task_player_draw(player, frame, area);
    frame->canvas->clip = whole;
}

static void draw_badge(Frame *frame, Rect *row, bool is_right)
{
    const Theme *theme = frame->theme;
    const Point centre = rect_centre(rect_cut_left(row, 2 * BADGE_RADIUS));
    rect_cut_left(row, GROUP_GAP);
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
    const Colour tint = theme_tint(theme, reply->outcome == TASK_RIGHT ? theme->good : theme->bad);
    canvas_rounded(frame->canvas, strip, CORNER_RADIUS,
                   reply->outcome == TASK_NO_STEP ? theme->panel : tint);
    Rect row = rect_inset(strip, REPLY_PADDING, 1);
    if (reply->outcome != TASK_NO_STEP)
        draw_badge(frame, &row, reply->outcome == TASK_RIGHT);
    draw_paragraph_to_fit(frame, row, ALIGN_LEFT, style_legible(frame, STYLE_SENTENCE), theme->text,
                          sentence);
}

static ControlRow button_row(Frame *frame, Rect line)
{
    return (ControlRow){frame, line, FROM_RIGHT, CONTROL_GAP, .height = CONTROL_HEIGHT + 4};
}

static Button outlined(const char *label, Action action, const char *tip)
{
    return (Button){label, action, tip, .look = BUTTON_OUTLINED};
}

/* The task's own steps come first. Starts as {0}. */
typedef struct TaskButtons {
    Button all[MAX_TASK_BUTTONS + 2];
    size_t count;
} TaskButtons;

static TaskButtons list_buttons(const TaskStatus *status)
{
    TaskButtons list = {0};
    if (status->done)
        return list;
    for (const TaskButton *own = status->buttons; own < status->buttons + MAX_TASK_BUTTONS; own++)
        if (own->label)
            list.all[list.count++] = outlined(own->label, own->action, "Or press");
    list.all[list.count++] = outlined("Hint", (Action){ACTION_HINT, 0}, "Help with this step");
    list.all[list.count++] =
        outlined("Show me", (Action){ACTION_SHOW_STEP, 0}, "Make the step for me");
    return list;
}

void task_screen_draw_question(Frame *frame, Rect line, const TaskPlayer *player)
{
    ControlRow row = button_row(frame, line);
    const TaskStatus status = task_player_status(player);
    const TaskButtons buttons = list_buttons(&status);
    if (status.done)
        draw_badge(frame, &row.rest, true);
    for (size_t i = buttons.count; i-- > 0;) {
        row_button(&row, buttons.all[i]);
        rect_cut_right(&row.rest, buttons.all[i].click.kind == ACTION_HINT ? CONTROL_GAP : 0);
    }
    draw_paragraph_to_fit(frame, row.rest, ALIGN_LEFT, style_legible(frame, STYLE_QUESTION),
                          frame->theme->text, status.question.text);
}

static double reply_height(const Frame *frame, double width, const TaskPlayer *player)
{
    const TextStyle style = style_legible(frame, STYLE_REPLY);
    const double badge = player->reply.outcome != TASK_NO_STEP ? BADGE_WIDTH : 0;
    const int lines = text_line_count(frame, style, width - 2 * REPLY_PADDING - badge,
                                      player->reply.sentence.text);
    return lines > 0 ? lines * text_line_height(style) + REPLY_PADDING : 0;
}

void task_screen_draw_texts(Frame *frame, Rect *column, const TaskPlayer *player)
{
    const TaskStatus status = task_player_status(player);
    const TextStyle style = style_legible(frame, STYLE_QUESTION);
    const double height = reply_height(frame, column->w, player);
    task_screen_draw_reply(frame, rect_cut_top(column, height), player);
    rect_cut_top(column, height > 0 ? CONTROL_GAP : 0);
    const double width = column->w - (status.done ? BADGE_WIDTH : 0);
    Rect question =
        rect_cut_top(column, panel_paragraph_height(frame, width, style, status.question.text));
    if (status.done)
        draw_badge(frame, &question, true);
    draw_paragraph(frame, question, ALIGN_LEFT, style, frame->theme->text, status.question.text);
    rect_cut_top(column, CONTROL_GAP / 2);
}

static double buttons_width(const Frame *frame, const Button *buttons, size_t count)
{
    double width = -BUTTON_GAP;
    for (size_t i = 0; i < count; i++)
        width += button_width(frame, buttons[i].label) + BUTTON_GAP;
    return width;
}

/* The buttons fill the line. */
static void draw_button_line(Frame *frame, Rect line, const Button *buttons, size_t count)
{
    const double spare = (line.w - buttons_width(frame, buttons, count)) / (double)count;
    ControlRow row = {frame, .rest = line, .gap = BUTTON_GAP};
    for (size_t i = 0; i < count; i++)
        button_draw(frame, row_take(&row, button_width(frame, buttons[i].label) + spare),
                    buttons[i]);
}

void task_screen_draw_buttons(Frame *frame, Rect *area, double margin, const TaskPlayer *player)
{
    const TaskStatus status = task_player_status(player);
    const TaskButtons buttons = list_buttons(&status);
    if (buttons.count == 0)
        return;
    const bool fit = buttons_width(frame, buttons.all, buttons.count) <= area->w - 2 * margin;
    const size_t above = fit ? 0 : buttons.count - 2;
    const double height = control_height(frame);
    const Rect bar =
        screen_draw_bar(frame, area, (above > 0 ? 2 : 1) * (height + BUTTON_GAP) + BUTTON_GAP);
    Rect lines = rect_inset(bar, margin, BUTTON_GAP);
    if (above > 0)
        draw_button_line(frame, rect_cut_top(&lines, height), buttons.all, above);
    draw_button_line(frame, rect_cut_bottom(&lines, height), buttons.all + above,
                     buttons.count - above);
}

static void draw_goal(Frame *frame, Rect *column, const TaskPlayer *player)
{
    const uint64_t seed = player->choice.seed;
    panel_heading(frame, column, "YOUR TASK",
                  seed > 0 ? phrase("seed %llu", (unsigned long long)seed).text
                           : "on the open input");
    panel_paragraph(frame, column, STYLE_BODY, frame->theme->text,
                    task_kinds(player->choice.puzzle)[player->choice.kind].goal);
}

static void draw_stats(Frame *frame, Rect *column, const TaskPlayer *player)
{
    const Stats stats = task_player_stats(player);
    panel_stats(frame, column, &stats);
}

static void draw_code(Frame *frame, Rect *column, const TaskPlayer *player)
{
    const Pseudocode code = task_player_status(player).code;
    if (code.lines)
        pseudocode_draw_in_panel(frame, column, code);
}

/* The tasks have what the buttons leave, with room for both buttons whether or not they show. */
static void draw_controls(Frame *frame, Rect line, const TaskPlayer *player)
{
    const TaskKind *all = task_kinds(player->choice.puzzle);
    const Button buttons[] = {
        outlined("New", (Action){ACTION_NEW_TASK, 0}, "A new small input"),
        outlined("Start again", (Action){ACTION_RERUN, 0}, "The same input again")};
    Segments kinds = {.kind = ACTION_TASK_KIND, .tip = "Next task", .name = "Task"};
    for (size_t i = 0; all[1].name && all[i].name; i++)
        segments_add(&kinds, all[i].label ? all[i].label : all[i].name, i,
                     i == player->choice.kind);
    ControlRow row = button_row(frame, line);
    const double room = line.w - row_buttons_width(&row, buttons, COUNT_OF(buttons)) - row.gap;
    segments_draw(frame, rect_cut_left(&row.rest, segments_width_within(frame, &kinds, room)),
                  &kinds);
    row_buttons_that_fit(&row, buttons, player->task->steps > 0 ? 2 : 1);
}

/* The stage keeps its size as the texts change. They scroll, and go back to the top at each step.
 */
static void draw_small(Frame *frame, Rect area, const TaskPlayer *player)
{
    const double margin = screen_margin(frame);
    const Rect stage = screen_is_stacked(frame) ? rect_cut_top(&area, round(area.h * STAGE_SHARE))
                                                : rect_cut_right(&area, area.w - COLUMN_WIDTH);
    canvas_fill(frame->canvas, area, frame->theme->background);
    task_screen_draw_stage(frame, stage, player);
    canvas_fill(frame->canvas,
                screen_is_stacked(frame) ? (Rect){area.x, area.y, area.w, 1}
                                         : (Rect){rect_right(area) - 1, area.y, 1, area.h},
                frame->theme->border);
    task_screen_draw_buttons(frame, &area, margin, player);
    const Rect all = scroll_begin(frame, SCROLL_PANEL, rect_inset_top(area, 1), SCROLL_ENDLESS,
                                  text_hash(buffer_text(&player->lines)));
    Rect column = rect_inset(all, margin, CONTROL_GAP);
    task_screen_draw_texts(frame, &column, player);
    draw_controls(frame, rect_cut_top(&column, control_height(frame)), player);
    draw_goal(frame, &column, player);
    draw_stats(frame, &column, player);
    column = rect_inset(column, SCREEN_MARGIN - margin, 0);
    draw_code(frame, &column, player);
    scroll_end(frame);
}

void task_screen_draw(Frame *frame, Rect area, const TaskPlayer *player)
{
    if (screen_is_small(frame)) {
        draw_small(frame, area, player);
        return;
    }
    const Rect bar = screen_draw_bar(frame, &area, QUESTION_HEIGHT);
    task_screen_draw_question(frame, rect_inset(bar, SCREEN_MARGIN, 4), player);

    Rect column = screen_begin_panel(frame, &area);
    draw_stats(frame, &column, player);
    draw_goal(frame, &column, player);
    draw_code(frame, &column, player);
    screen_end_panel(frame);

    StageLayout stage = screen_stage(frame, area);
    const Rect reply = rect_cut_bottom(&stage.clear, REPLY_HEIGHT);
    canvas_fill_around(frame->canvas, stage.area, stage.clear, frame->theme->background);
    draw_controls(frame, stage.controls, player);
    task_screen_draw_reply(frame, rect_inset(reply, SCREEN_MARGIN, CONTROL_GAP), player);
    task_screen_draw_stage(frame, stage.clear, player);
}
