/*
 * A task of the You solve tab: the student makes the algorithm's next step, and the task checks it.
 *
 * A step is a line of text, such as "settle 3 4"; each puzzle's task/rules.h lists its own. Every
 * task also takes "hint", which helps with the next step, and "show", which makes it. Only lines
 * change a task, so the same lines on the same input always lead to the same state and counts.
 */
#ifndef VIVARIUM_ENGINE_TASK_H
#define VIVARIUM_ENGINE_TASK_H

#include "core/engine/puzzle.h"

enum { MAX_TASK_KINDS = 3, MAX_TASK_WORDS = 5 };

/* One of the tasks that a puzzle has. */
typedef struct TaskKind {
    const char *name;      /* after "task:" in a lesson */
    const char *goal;      /* what the whole task is, in a sentence or two */
    const char *chosen_by; /* the strategy or the rules under which the tab opens on it, or NULL */
    const char *label;     /* on its button; NULL for the name */
} TaskKind;

/* What a person does is written as lines of text, such as "thread 1". This is one, taken apart. */
typedef struct TaskLine {
    Text verb;
    Text rest;
    size_t count; /* of the words in `rest`, or MAX_TASK_WORDS + 1 if there are more */
    Text words[MAX_TASK_WORDS];
    uint32_t numbers[MAX_TASK_WORDS]; /* NONE for a word that is missing, or is no number */
} TaskLine;

typedef enum TaskOutcome {
    TASK_NO_STEP,  /* a hint, a step that was shown, or only a part of a step */
    TASK_RIGHT,    /* the step has been made */
    TASK_WRONG,    /* the step has not been made, and the marks show why */
    TASK_BAD_LINE, /* it cannot be read, or names what is not there. Nothing has changed */
} TaskOutcome;

typedef struct TaskReply {
    TaskOutcome outcome;
    Phrase sentence; /* what the step did, or why it is wrong; may be empty for TASK_NO_STEP */
} TaskReply;

/* The first member of every task's own state. */
typedef struct Task {
    const struct TaskRules *rules;
    size_t kind;             /* an index into TaskRules.kinds */
    const RuleSet *rule_set; /* NULL for the default */
    bool done;               /* set by the `play` that makes the last step */
    uint32_t steps;
    uint32_t first_tries; /* the steps that the student made with no wrong one before */
    bool has_missed;      /* the next step has been tried, wrongly */
    TaskOutcome outcome;  /* of the latest line that was not bad; TASK_RIGHT for "show" */
    bool shows_marks;     /* those of that line; the window takes them away at the next action */
} Task;

typedef struct TaskRules {
    size_t size;                        /* of the task's own state */
    TaskKind kinds[MAX_TASK_KINDS + 1]; /* ends with one that has no name */

    /* Adds an input that `open` takes, and that is solved in about two minutes. */
    void (*generate)(size_t kind, uint64_t seed, Buffer *out);

    /*
     * Reads an input, which outlives the task. It refuses one that is too large, by its limit.
     * `task` is `size` bytes that never move, all 0 but for `rules`, `kind` and `rule_set`.
     */
    bool (*open)(Task *task, Text input, Diagnostic *error);

    /* Frees what `open` allocated, even if that failed. May be NULL. */
    void (*close)(Task *task);

    /* What to do next, without its answer; once the task is done, the result. */
    Phrase (*status)(const Task *task);

    /* The rest is only called until the task is done. Both `play` and `hint` set the marks. */
    TaskReply (*play)(Task *task, const TaskLine *line);

    /* For these two, `request` may choose among several next steps, as in "hint 3 4". */
    Phrase (*hint)(Task *task, const TaskLine *request);
    void (*right_line)(const Task *task, const TaskLine *request, Buffer *out);
} TaskRules;

/* A puzzle's tasks, which end with one that has no name. NULL if it has none. */
static inline const TaskKind *task_kinds(const Puzzle *puzzle)
{
    return puzzle->task ? puzzle->task->kinds : NULL;
}

/* The index of a kind, or SIZE_MAX. */
size_t task_kind_find(const Puzzle *puzzle, Text name);

TaskLine task_line_read(Text text);

/* Whether a line is that verb and so many more words. */
static inline bool task_line_is(const TaskLine *line, const char *verb, size_t count)
{
    return text_equal(line->verb, text_of(verb)) && line->count == count;
}

/* Whether a line is `verb`, followed by exactly `count` numbers from 0 to INT32_MAX. */
bool line_is(Text text, const char *verb, int64_t *numbers, size_t count);

/* Plays a line, and counts it. The text may hold any bytes, and the task may be done. */
TaskReply task_play(Task *task, Text text);

static inline bool task_shows_mistake(const Task *task)
{
    return task->shows_marks && task->outcome == TASK_WRONG;
}

#endif
