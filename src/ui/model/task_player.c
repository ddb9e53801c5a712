#include "ui/model/task_player.h"

#include "ui/model/session/view_choices.h"

#include <stdlib.h>

/* A task is opened while the window waits. */
enum { MAX_INPUT_BYTES = 1 << 20 };

const TaskKind *task_kinds(const Puzzle *puzzle)
{
    const TaskClass *class = view_class_of(puzzle)->task;
    return class ? class->kinds : NULL;
}

size_t task_kind_find(const Puzzle *puzzle, Text name)
{
    for (size_t kind = 0; task_kinds(puzzle)[kind].name; kind++)
        if (text_equal_any_case(name, text_of(task_kinds(puzzle)[kind].name)))
            return kind;
    return SIZE_MAX;
}

void task_player_close(TaskPlayer *player)
{
    if (player->task && player->task->class->close)
        player->task->class->close(player->task);
    free(player->task);
    buffer_free(&player->input);
    *player = (TaskPlayer){0};
}

bool task_player_open(TaskPlayer *player, TaskChoice choice, Text input, Diagnostic *error)
{
    const TaskClass *class = view_class_of(choice.puzzle)->task;
    if (choice.seed == 0 && input.length > MAX_INPUT_BYTES)
        return FAIL(error, NOWHERE, "it is over the limit of 1 MiB for a task");
    TaskPlayer opened = {.choice = choice, .task = calloc(1, class->size)};
    if (!opened.task)
        return FAIL_NO_MEMORY(error);
    *opened.task = (Task){class, choice.kind, choice.seed > 0 ? NULL : choice.rules};
    if (choice.seed > 0)
        class->generate(choice.kind, choice.seed, &opened.input);
    else
        buffer_add(&opened.input, input);
    const bool is_open = opened.input.failed
                             ? FAIL_NO_MEMORY(error)
                             : class->open(opened.task, buffer_text(&opened.input), error);
    task_player_close(is_open ? player : &opened);
    if (is_open)
        *player = opened;
    return is_open;
}

Stats task_player_stats(const TaskPlayer *player)
{
    Stats stats = task_player_status(player).stats;
    if (player->steps > 0)
        stats.items[MIN(stats_used(&stats), (size_t)MAX_STATS - 1)] =
            (Stat){phrase("%u of %u", player->first_tries, player->steps), "right first time"};
    return stats;
}

const KeyBinding *task_player_keys(const TaskPlayer *player)
{
    return player->task->class->keys;
}

void task_player_draw(const TaskPlayer *player, Frame *frame, Rect area)
{
    player->task->class->draw_stage(player->task, frame, area);
}

static void count_step(TaskPlayer *player, bool by_student)
{
    player->steps++;
    player->first_tries += by_student && !player->has_missed;
    player->has_missed = false;
}

static bool is_for_task(Action action)
{
    return action_is_for_view(action) || action.kind == ACTION_STEP ||
           action.kind == ACTION_MOVE_DOWN || action.kind == ACTION_ENTER ||
           action.kind == ACTION_ERASE;
}

/* Moving the cursor leaves a hint, or what the last step did, to be read. */
static void try_step(TaskPlayer *player, Action action, Point pointer)
{
    const TaskReply reply = player->task->class->act(player->task, action, pointer);
    if (reply.sentence.text[0] || player->reply.outcome == TASK_WRONG)
        player->reply = reply;
    player->has_missed |= reply.outcome == TASK_WRONG;
    if (reply.outcome == TASK_RIGHT)
        count_step(player, true);
}

bool task_player_handle(TaskPlayer *player, Action action, Point pointer)
{
    Task *task = player->task;
    if (action.kind == ACTION_RERUN) {
        Diagnostic error;
        if (!task_player_open(player, player->choice, buffer_text(&player->input), &error))
            player->reply = (TaskReply){TASK_NO_STEP, error.message};
        return true;
    }
    if (task_player_status(player).done)
        return false;
    if (action.kind == ACTION_PLAY)
        action.kind = ACTION_ENTER;
    if (action.kind == ACTION_HINT) {
        player->reply = (TaskReply){TASK_NO_STEP, task->class->hint(task)};
    } else if (action.kind == ACTION_SHOW_STEP) {
        player->reply = (TaskReply){TASK_NO_STEP, task->class->show_step(task)};
        count_step(player, false);
    } else if (is_for_task(action)) {
        try_step(player, action, pointer);
    } else {
        return false;
    }
    return true;
}
