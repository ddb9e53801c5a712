/*
 * Besides the task's own lines there are two that only the picture needs, and that a writer adds at
 * the end: "cursor ..." says where the cursor is, and "clear" that the marks have been taken away.
 */
#include "ui/model/task_player.h"

#include "core/base/source.h"
#include "ui/model/session/view_choices.h"

#include <stdlib.h>

/* A task is opened while the window waits. */
enum { MAX_INPUT_BYTES = 1 << 20 };

void task_player_close(TaskPlayer *player)
{
    if (player->task && player->class->close)
        player->class->close(player->task);
    if (player->task && player->task->rules->close)
        player->task->rules->close(player->task);
    free(player->task);
    buffer_free(&player->input);
    buffer_free(&player->lines);
    *player = (TaskPlayer){0};
}

bool task_player_open(TaskPlayer *player, TaskChoice choice, Text input, Diagnostic *error)
{
    const TaskRules *rules = choice.puzzle->task;
    const TaskClass *class = view_class_of(choice.puzzle)->task;
    assert(class->size >= rules->size);
    if (choice.seed == 0 && input.length > MAX_INPUT_BYTES)
        return FAIL(error, NOWHERE, "it is over the limit of 1 MiB for a task");
    TaskPlayer opened = {.choice = choice, .class = class, .task = calloc(1, class->size)};
    if (!opened.task)
        return FAIL_NO_MEMORY(error);
    *opened.task = (Task){
        .rules = rules, .kind = choice.kind, .rule_set = choice.seed > 0 ? NULL : choice.rules};
    if (choice.seed > 0)
        rules->generate(choice.kind, choice.seed, &opened.input);
    else
        buffer_add(&opened.input, input);
    const bool is_open = opened.input.failed
                             ? FAIL_NO_MEMORY(error)
                             : rules->open(opened.task, buffer_text(&opened.input), error) &&
                                   class->open(opened.task, error);
    task_player_close(is_open ? player : &opened);
    if (is_open)
        *player = opened;
    return is_open;
}

TaskStatus task_player_status(const TaskPlayer *player)
{
    TaskStatus status = {.done = player->task->done,
                         .question = player->task->rules->status(player->task)};
    player->class->describe(player->task, &status);
    return status;
}

Stats task_player_stats(const TaskPlayer *player)
{
    Stats stats = task_player_status(player).stats;
    if (player->task->steps > 0)
        stats.items[MIN(stats_used(&stats), (size_t)MAX_STATS - 1)] = (Stat){
            phrase("%u of %u", player->task->first_tries, player->task->steps), "right first time"};
    return stats;
}

void task_player_draw(const TaskPlayer *player, Frame *frame, Rect area)
{
    player->class->draw_stage(player->task, frame, area);
}

bool task_player_takes(Action action)
{
    return action_is_for_view(action) || action.kind == ACTION_STEP ||
           action.kind == ACTION_MOVE_DOWN || action.kind == ACTION_ENTER ||
           action.kind == ACTION_ERASE || action.kind == ACTION_HINT ||
           action.kind == ACTION_SHOW_STEP || action.kind == ACTION_PLAY;
}

/* A hint, or what the last step did, is left to be read; the reason for a wrong step is not. */
static void clear_marks(TaskPlayer *player)
{
    if (player->reply.outcome == TASK_WRONG)
        player->reply = (TaskReply){0};
    player->task->shows_marks = false;
}

static void play(TaskPlayer *player, Text text)
{
    const TaskReply reply = task_play(player->task, text);
    if (reply.outcome == TASK_BAD_LINE)
        return;
    if (reply.sentence.text[0] || player->reply.outcome == TASK_WRONG)
        player->reply = reply;
    player->is_used = true;
    buffer_add(&player->lines, text);
    buffer_add_char(&player->lines, '\n');
    const TaskLine line = task_line_read(text);
    if (!player->task->done)
        player->class->follow(player->task, &line, player->task->outcome);
}

bool task_player_handle(TaskPlayer *player, Action action, Point pointer)
{
    if (action.kind == ACTION_RERUN) {
        Diagnostic error;
        if (!task_player_open(player, player->choice, buffer_text(&player->input), &error))
            player->reply = (TaskReply){TASK_NO_STEP, error.message};
        return true;
    }
    if (action.kind == ACTION_PLAY)
        action.kind = ACTION_ENTER;
    if (player->task->done || !task_player_takes(action))
        return false;
    Buffer line = {0};
    if (action.kind == ACTION_HINT || action.kind == ACTION_SHOW_STEP)
        buffer_add(&line, text_of(action.kind == ACTION_HINT ? "hint" : "show"));
    player->class->act(player->task, action, pointer, &line);
    player->is_used = true;
    clear_marks(player);
    if (line.length > 0 && !line.failed)
        play(player, buffer_text(&line));
    buffer_free(&line);
    return true;
}

void task_player_write(const TaskPlayer *player, Buffer *out)
{
    buffer_add(out, buffer_text(&player->lines));
    out->failed |= player->lines.failed;
    if (!player->is_used || player->task->done)
        return;
    buffer_add(out, TEXT("cursor"));
    player->class->write_cursor(player->task, out);
    buffer_add(out, text_of(player->task->shows_marks ? "\n" : "\nclear\n"));
}

void task_player_replay(TaskPlayer *player, Text lines)
{
    for (Scanner scanner = {.rest = lines}; scanner_next(&scanner) && !player->task->done;) {
        const TaskLine line = task_line_read(scanner.line);
        if (text_equal(line.verb, TEXT("cursor"))) {
            player->class->follow(player->task, &line, TASK_NO_STEP);
            player->is_used = true;
        } else if (task_line_is(&line, "clear", 0)) {
            clear_marks(player);
        } else {
            play(player, scanner.line);
        }
    }
}
