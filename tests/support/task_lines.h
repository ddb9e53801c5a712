/* Opens a task with no picture, and plays lines on it. */
#ifndef VIVARIUM_TESTS_TASK_LINES_H
#define VIVARIUM_TESTS_TASK_LINES_H

#include "core/engine/task.h"
#include "support/testing.h"

static inline void close_task(Task *task)
{
    if (task->rules->close)
        task->rules->close(task);
    free(task);
}

/* `first` has the rules, the kind and the rule set. NULL if the input is refused. */
static inline Task *try_to_open_task(Task first, Text input, Diagnostic *error)
{
    Task *task = calloc(1, first.rules->size);
    REQUIRE(task);
    *task = first;
    if (first.rules->open(task, input, error))
        return task;
    close_task(task);
    return NULL;
}

static inline Task *open_task_on(const TaskRules *rules, size_t kind, Text input)
{
    Diagnostic error;
    Task *task = try_to_open_task((Task){.rules = rules, .kind = kind}, input, &error);
    REQUIRE(task);
    return task;
}

/* Adds the input to `input`, which must outlive the task. */
static inline Task *open_task_by_seed(const TaskRules *rules, size_t kind, uint64_t seed,
                                      Buffer *input)
{
    rules->generate(kind, seed, input);
    REQUIRE(!input->failed);
    return open_task_on(rules, kind, buffer_text(input));
}

static inline void assert_input_is_refused(const TaskRules *rules, size_t kind, Text input,
                                           const char *reason)
{
    Diagnostic error;
    REQUIRE(!try_to_open_task((Task){.rules = rules, .kind = kind}, input, &error));
    assert_contains(error.message.text, reason);
}

static inline TaskReply play_line(Task *task, Phrase line)
{
    return task_play(task, text_of(line.text));
}

/* For a line that fits in a phrase. */
static inline Phrase right_line_of(const Task *task)
{
    Buffer line = {0};
    const TaskLine request = task_line_read(TEXT("show"));
    task->rules->right_line(task, &request, &line);
    REQUIRE(!line.failed && line.length < PHRASE_CAPACITY);
    const Phrase result = phrase("%.*s", (int)line.length, buffer_text(&line).data);
    buffer_free(&line);
    return result;
}

#endif
