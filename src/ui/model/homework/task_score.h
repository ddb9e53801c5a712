/* How a student did in a task, found by playing its lines again with no picture. */
#ifndef VIVARIUM_UI_MODEL_HOMEWORK_TASK_SCORE_H
#define VIVARIUM_UI_MODEL_HOMEWORK_TASK_SCORE_H

#include "ui/model/homework/attempt.h"

/* A restart takes back no mistake: a step counts as it went when the student first came to it. */
typedef struct TaskScore {
    bool done;
    uint32_t steps;
    uint32_t first_tries;
    uint32_t wrong;
    uint32_t hints;
    uint32_t shown;
    uint32_t restarts;
    uint32_t bad_lines; /* that the task cannot take at all, so that no window wrote them */
} TaskScore;

typedef struct ScoredLine {
    Text text;     /* in the page's steps */
    uint32_t step; /* the one that was to be made, from 1 */
    TaskReply reply;
} ScoredLine;

/* Hears of each line, in order. */
typedef struct LineListener {
    void (*hear)(void *context, const ScoredLine *line);
    void *context;
} LineListener;

/* The listener may be {0}. It fails if the task cannot be opened on the page's input. */
bool task_score_find(TaskScore *score, const AttemptPage *page, LineListener listener,
                     Diagnostic *error);

#endif
