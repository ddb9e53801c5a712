#include "ui/model/homework/task_score.h"

#include <stdlib.h>

typedef struct Scoring {
    TaskScore *score;
    LineListener listener;
    bool has_missed; /* the step after the furthest has been tried wrongly */
} Scoring;

static void tell(const Scoring *scoring, const ScoredLine *line)
{
    if (scoring->listener.hear)
        scoring->listener.hear(scoring->listener.context, line);
}

static void score_line(Scoring *scoring, Task *task, Text line)
{
    TaskScore *score = scoring->score;
    const uint32_t made = task->steps;
    const bool is_new = !score->done && made == score->steps;
    const TaskReply reply = task_play(task, line);
    tell(scoring, &(ScoredLine){line, made + 1, reply});
    if (reply.outcome == TASK_BAD_LINE) {
        score->bad_lines++;
        return;
    }
    const Text verb = task_line_read(line).verb;
    score->hints += text_equal(verb, TEXT("hint"));
    score->shown += text_equal(verb, TEXT("show"));
    score->wrong += reply.outcome == TASK_WRONG;
    scoring->has_missed |= is_new && reply.outcome == TASK_WRONG;
    if (is_new && task->steps > made) {
        score->steps++;
        score->first_tries += reply.outcome == TASK_RIGHT && !scoring->has_missed;
        scoring->has_missed = false;
    }
    score->done |= task->done;
}

/* Plays the lines up to the next restart, on a new task. */
static bool score_one_start(Scoring *scoring, TaskChoice choice, Text input, Scanner *lines,
                            Diagnostic *error)
{
    const TaskRules *rules = choice.puzzle->task;
    Task *task = calloc(1, rules->size);
    if (!task)
        return FAIL_NO_MEMORY(error);
    *task = (Task){.rules = rules, .kind = choice.kind, .rule_set = choice.rules};
    const bool is_open = rules->open(task, input, error);
    while (is_open && scanner_next(lines)) {
        if (text_equal(lines->line, TEXT(RESTART_LINE))) {
            scoring->score->restarts++;
            tell(scoring, &(ScoredLine){.text = lines->line});
            break;
        }
        score_line(scoring, task, lines->line);
    }
    if (rules->close)
        rules->close(task);
    free(task);
    return is_open;
}

bool task_score_find(TaskScore *score, const AttemptPage *page, LineListener listener,
                     Diagnostic *error)
{
    *score = (TaskScore){0};
    Scoring scoring = {score, listener, false};
    Scanner lines = {.rest = buffer_text(&page->steps)};
    Buffer generated = {0};
    if (page->task.seed > 0 && lines.rest.length > 0)
        page->task.puzzle->task->generate(page->task.kind, page->task.seed, &generated);
    const Text input = buffer_text(page->task.seed > 0 ? &generated : &page->input);
    bool scored = !generated.failed || FAIL_NO_MEMORY(error);
    while (scored && lines.rest.length > 0)
        scored = score_one_start(&scoring, page->task, input, &lines, error);
    buffer_free(&generated);
    return scored;
}
