#include "core/engine/task.h"

size_t task_kind_find(const Puzzle *puzzle, Text name)
{
    for (size_t kind = 0; task_kinds(puzzle)[kind].name; kind++)
        if (text_equal_any_case(name, text_of(task_kinds(puzzle)[kind].name)))
            return kind;
    return SIZE_MAX;
}

TaskLine task_line_read(Text text)
{
    TaskLine line = {.rest = text};
    text_next_word(&line.rest, &line.verb);
    line.count = text_split(line.rest, line.words, MAX_TASK_WORDS);
    for (size_t i = 0; i < MAX_TASK_WORDS; i++) {
        int64_t number;
        const bool is_number =
            i < line.count && text_to_integer(line.words[i], 0, INT32_MAX, &number);
        line.numbers[i] = is_number ? (uint32_t)number : NONE;
    }
    return line;
}

bool line_is(Text text, const char *verb, int64_t *numbers, size_t count)
{
    const TaskLine line = task_line_read(text);
    bool matches = task_line_is(&line, verb, count);
    for (size_t i = 0; matches && i < count; i++)
        matches = text_to_integer(line.words[i], 0, INT32_MAX, &numbers[i]);
    return matches;
}

static TaskReply show_step(Task *task, const TaskLine *request)
{
    Buffer right = {0};
    task->rules->right_line(task, request, &right);
    const TaskLine line = task_line_read(buffer_text(&right));
    const TaskReply reply =
        right.failed ? (TaskReply){TASK_BAD_LINE, phrase("There is not enough memory for a step.")}
                     : task->rules->play(task, &line);
    assert(reply.outcome != TASK_WRONG);
    buffer_free(&right);
    return reply;
}

TaskReply task_play(Task *task, Text text)
{
    const TaskLine line = task_line_read(text);
    const bool shows = text_equal(line.verb, TEXT("show"));
    TaskReply reply = {TASK_NO_STEP, {""}};
    if (task->done)
        reply = (TaskReply){TASK_BAD_LINE, phrase("The task is done.")};
    else if (text_equal(line.verb, TEXT("hint")))
        reply.sentence = task->rules->hint(task, &line);
    else
        reply = shows ? show_step(task, &line) : task->rules->play(task, &line);
    if (reply.outcome == TASK_BAD_LINE)
        return reply;
    task->outcome = reply.outcome;
    task->shows_marks = true;
    task->has_missed |= reply.outcome == TASK_WRONG;
    if (reply.outcome == TASK_RIGHT) {
        task->steps++;
        task->first_tries += !shows && !task->has_missed;
        task->has_missed = false;
    }
    return shows ? (TaskReply){TASK_NO_STEP, reply.sentence} : reply;
}
