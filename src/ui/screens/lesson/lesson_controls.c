/* What can be done on a lesson's page: as a line of keys, or as buttons. */
#include "ui/screens/lesson/lesson_parts.h"

#include "render/widgets/row.h"
#include "ui/model/homework/attempt.h"
#include "ui/model/keys.h"

#include <ctype.h>

#define HINT_GAP "     "

const KeyBinding lesson_keys[] = {
    {"R", {ACTION_RERUN, 0}, "play the page again"},
    {"P", {ACTION_PAUSE_PAGE, 0}, "pause the page, or play on"},
    {"J", {ACTION_PAGE_LIST, 0}, "go to any page"},
    {"T", {ACTION_TRY, 0}, "try it in the player"},
    {"N", {ACTION_NOTES, 0}, "the speaker's notes"},
    {"W", {ACTION_PRESENTER, 0}, "the presenter's window"},
    {"Z", {ACTION_RESET_CLOCK, 0}, "reset the presenter's clock"},
    {"K", {ACTION_WORK, 0}, "your work: hand it in, or start again"},
    {"B", {ACTION_BLANK, 0}, "blank the screen"},
    {0},
};

typedef enum ControlName {
    NEXT,
    BACK,
    PAUSE,
    STEP_BACK,
    STEP,
    AGAIN,
    TRY,
    WORK,
    NOTES,
    BLANK,
    LEAVE,
    CONTROL_COUNT
} ControlName;

/* One with no label is not on offer. */
typedef struct Controls {
    Button all[CONTROL_COUNT];
} Controls;

static Button control(bool is_offered, const char *label, int kind, int64_t value, const char *tip)
{
    return (Button){is_offered ? label : NULL, {kind, value}, tip, .look = BUTTON_OUTLINED};
}

static bool is_asking(const LessonPlayer *player)
{
    return lesson_player_page(player)->question.line > 0;
}

static bool is_task_open(const LessonPlayer *player)
{
    return player->task.task && !task_player_status(&player->task).done;
}

static Button next_button(const LessonPlayer *player)
{
    const bool asks = is_asking(player);
    const bool skips = is_task_open(player);
    const bool ends = player->page + 1 == player->lesson.page_count && !player->has_next_lesson;
    const char *label = asks ? "Reveal" : "Next";
    label = skips ? "Skip" : label;
    return (Button){ends ? "Finish" : label,
                    {ACTION_ROW, 1},
                    "Go on",
                    .look = skips || asks ? BUTTON_OUTLINED : BUTTON_DEFAULT};
}

static Controls list_controls(const Frame *frame, const LessonPlayer *player, bool offers_notes)
{
    const Task *task = player->task.task;
    const bool plays = lesson_player_step_count(player) > 0;
    const bool paused = player->paused;
    const char *pause = lesson_player_is_playing(player) ? "Pause" : "Steps";
    const bool has_work = player->student.text[0] || (frame->touch && !player->sequence.loops &&
                                                      lesson_has_homework(&player->lesson));
    /* A note may have the answer, so no button invites a student to it too early. */
    offers_notes &= player->shows_notes || (!is_asking(player) && !is_task_open(player));
    return (Controls){{
        [NEXT] = next_button(player),
        [BACK] = control(player->page > 0, "Back", ACTION_ROW, -1, "The page before"),
        [PAUSE] = control(plays, paused ? "Play on" : pause, ACTION_PAUSE_PAGE, 0,
                          paused ? "Play the rest of the page" : "Go step by step"),
        [STEP_BACK] = control(paused, "Step back", ACTION_SPEED, -1, "One step back"),
        [STEP] = control(paused, "Step", ACTION_SPEED, 1, "One step forward"),
        [AGAIN] = control(task ? task->steps > 0 : plays && !paused, task ? "Start again" : "Again",
                          ACTION_RERUN, 0, "From the start of the page"),
        [TRY] = control(lesson_player_can_try(player) && !paused, "Try it", ACTION_TRY, 0,
                        "Open this input in the player"),
        [WORK] = control(has_work, "Your work", ACTION_WORK, 0, "Hand it in, or start again"),
        [NOTES] = control(offers_notes && lesson_player_page(player)->notes.count > 0, "Notes",
                          ACTION_NOTES, 0, "Show or hide the speaker's notes"),
        [BLANK] = control(true, "Blank", ACTION_BLANK, 0, NULL),
        [LEAVE] = control(true, "Leave", ACTION_ESCAPE, 0, NULL),
    }};
}

/* "Try it" as "try it". */
static Phrase hint_meaning(const Button *button)
{
    return phrase("%c%s", tolower((uint8_t)button->label[0]), button->label + 1);
}

static Phrase hint_text(const Button *button)
{
    return phrase("%s  %s", keys_name(lesson_keys, button->click), hint_meaning(button).text);
}

static void draw_hints(Frame *frame, Rect line, const Controls *controls)
{
    Phrase all = {""};
    for (const Button *hint = controls->all; hint < controls->all + CONTROL_COUNT; hint++)
        if (hint->label)
            phrase_add(&all, "%s", hint_text(hint).text);
    const TextStyle least = {FACE_REGULAR, readable_text_size(frame)};
    size_t count = 0;
    for (size_t i = 0; i < CONTROL_COUNT; i++)
        count += controls->all[i].label != NULL;
    const double gaps = (double)count * text_width(frame, least, HINT_GAP);
    const TextStyle style = style_to_fit_width(frame, STYLE_SLIDE_SMALL, line.w - gaps, all.text);
    const double gap = fmin(text_width(frame, style, HINT_GAP),
                            (line.w - text_width(frame, style, all.text)) / (double)count);
    for (const Button *hint = controls->all; hint < controls->all + CONTROL_COUNT; hint++) {
        if (!hint->label)
            continue;
        const Phrase text = hint_text(hint);
        const Rect rect = rect_cut_left(&line, text_width(frame, style, text.text) + gap);
        const Rect target = {rect.x - gap / 2, rect.y, rect.w, rect.h};
        const bool hovered = frame_button(frame, target, hint->label, hint->click, NULL);
        draw_text(frame, rect, ALIGN_LEFT, style,
                  hovered ? frame->theme->text : frame->theme->muted, text.text);
    }
}

static void add_buttons(ControlRow *row, const Controls *controls, const ControlName *ids,
                        size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (controls->all[ids[i]].label)
            row_button(row, controls->all[ids[i]]);
}

void lesson_controls_draw_line(Frame *frame, Rect line, const LessonPlayer *player,
                               bool offers_notes)
{
    static const ControlName at_left[] = {LEAVE, WORK, NOTES, TRY};
    static const ControlName at_right[] = {NEXT, BACK, PAUSE, AGAIN, STEP, STEP_BACK};
    const Controls controls = list_controls(frame, player, offers_notes);
    if (!frame->touch) {
        draw_hints(frame, line, &controls);
        return;
    }
    ControlRow row = {frame, line, FROM_RIGHT, CONTROL_GAP, .height = CONTROL_HEIGHT};
    add_buttons(&row, &controls, at_right, COUNT_OF(at_right));
    row.from = FROM_LEFT;
    add_buttons(&row, &controls, at_left, COUNT_OF(at_left));
}

/* The outer two share what the middle ones leave. On a paused page they go by steps. */
void lesson_controls_draw_main(Frame *frame, Rect line, const LessonPlayer *player)
{
    static const ControlName middle[] = {AGAIN, PAUSE};
    Controls controls = list_controls(frame, player, false);
    Button back = controls.all[player->paused ? STEP_BACK : BACK];
    Button next = controls.all[player->paused ? STEP : NEXT];
    ControlRow row = {frame, .rest = line, .gap = CONTROL_GAP - 2};
    if (!player->paused)
        controls.all[PAUSE].width = button_width(frame, "Pause"); /* or "Steps", in turn */
    double spare = line.w - row.gap;
    for (size_t i = 0; i < COUNT_OF(middle); i++) {
        const Button *button = &controls.all[middle[i]];
        if (button->label)
            spare -= fmax(button->width, button_width(frame, button->label)) + row.gap;
    }
    back.disabled = !back.label;
    back.label = back.label ? back.label : "Back";
    back.width = floor(fmin(spare / 2, spare - button_width(frame, next.label)));
    next.look = player->paused ? BUTTON_DEFAULT : next.look;
    row_button(&row, back);
    add_buttons(&row, &controls, middle, COUNT_OF(middle));
    button_draw(frame, row.rest, next);
}

void lesson_controls_draw_others(Frame *frame, Rect area, const LessonPlayer *player,
                                 bool offers_notes)
{
    static const ControlName others[] = {TRY, WORK, NOTES};
    Controls controls = list_controls(frame, player, offers_notes);
    if (offers_notes && player->shows_notes)
        controls.all[NOTES].label = "Hide notes";
    ControlRow row = {frame, rect_cut_top(&area, control_height(frame)), .gap = CONTROL_GAP};
    add_buttons(&row, &controls, others, frame->is_export ? 0 : COUNT_OF(others));
}
