/* A student at work on a task: its input, the latest reply, and the count of steps. */
#ifndef VIVARIUM_UI_MODEL_TASK_PLAYER_H
#define VIVARIUM_UI_MODEL_TASK_PLAYER_H

#include "render/task.h"

enum { MAX_TASK_SEED = 999999 };

typedef struct TaskChoice {
    const Puzzle *puzzle;
    size_t kind;
    const RuleSet *rules;
    uint64_t seed; /* of a generated input; 0 for one that is given */
} TaskChoice;

/* Starts as {0}, which is closed. */
typedef struct TaskPlayer {
    TaskChoice choice;
    Buffer input;
    Task *task;
    TaskReply reply;
    uint32_t steps;
    uint32_t first_tries; /* the steps that the student made with no wrong one before */
    bool has_missed;      /* the next step has been tried, wrongly */
} TaskPlayer;

/* A puzzle's tasks, which end with one that has no name. NULL if it has none. */
const TaskKind *task_kinds(const Puzzle *puzzle);

/* The index of a kind, or SIZE_MAX. */
size_t task_kind_find(const Puzzle *puzzle, Text name);

/* With a seed, `input` is not used. On failure the player stays as it was. */
bool task_player_open(TaskPlayer *player, TaskChoice choice, Text input, Diagnostic *error);
void task_player_close(TaskPlayer *player);

/* The rest is for an open player. */

static inline TaskStatus task_player_status(const TaskPlayer *player)
{
    return player->task->class->status(player->task);
}

/* The task's own counters, and after the first step the count of steps that were right at the first
 * try. */
Stats task_player_stats(const TaskPlayer *player);

/* The task's own keys. */
const KeyBinding *task_player_keys(const TaskPlayer *player);

/* Paints all of `area`. */
void task_player_draw(const TaskPlayer *player, Frame *frame, Rect area);

/* Takes a step, a hint, "show me" or a new start. False for any other action. */
bool task_player_handle(TaskPlayer *player, Action action, Point pointer);

#endif
