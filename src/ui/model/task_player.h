/* A student at work on a task: its input, every line that was tried, and the latest reply. */
#ifndef VIVARIUM_UI_MODEL_TASK_PLAYER_H
#define VIVARIUM_UI_MODEL_TASK_PLAYER_H

#include "render/task.h"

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
    Buffer lines; /* each ends in a newline */
    bool is_used; /* there has been a line, or an action that may have moved the cursor */
    const TaskClass *class;
    Task *task;
    TaskReply reply;
} TaskPlayer;

/* With a seed, `input` is not used. On failure the player stays as it was. */
bool task_player_open(TaskPlayer *player, TaskChoice choice, Text input, Diagnostic *error);
void task_player_close(TaskPlayer *player);

/* The rest is for an open player. */

TaskStatus task_player_status(const TaskPlayer *player);

/* The task's own counters, and after the first step the count of steps that were right at the first
 * try. */
Stats task_player_stats(const TaskPlayer *player);

/* Paints all of `area`. */
void task_player_draw(const TaskPlayer *player, Frame *frame, Rect area);

/* Whether an action is one that makes or chooses a step, while a task is not done. */
bool task_player_takes(Action action);

/* Takes a step, a hint, "show me" or a new start. False for any other action. */
bool task_player_handle(TaskPlayer *player, Action action, Point pointer);

/* Adds the lines, each ending in '\n', that bring a newly opened player of the same choice and
 * input to this state. */
void task_player_write(const TaskPlayer *player, Buffer *out);

/* Plays such lines. Passes over those that it cannot read. */
void task_player_replay(TaskPlayer *player, Text lines);

#endif
