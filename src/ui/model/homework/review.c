#include "ui/model/homework/review.h"

#include "core/base/array.h"

#include <stdlib.h>

typedef struct Reading {
    Review *review;
    uint32_t page;
    bool failed;
} Reading;

static void add_row(void *context, const ScoredLine *line)
{
    Reading *reading = context;
    Review *review = reading->review;
    ReviewRow *rows = array_grow(review->rows, &review->capacity, review->count + 1, sizeof *rows);
    reading->failed |= !rows;
    if (!rows)
        return;
    review->rows = rows;
    rows[review->count++] = (ReviewRow){reading->page, line->text, line->reply.outcome};
}

bool review_open(Review *review, Text raw, Diagnostic *error)
{
    *review = (Review){0};
    if (!attempt_read(&review->attempt, raw, error))
        return false;
    Reading reading = {.review = review};
    for (; reading.page < review->attempt.count; reading.page++) {
        const AttemptPage *page = &review->attempt.pages[reading.page];
        Diagnostic cause;
        if (attempt_page_has_work(page))
            add_row(&reading, &(ScoredLine){0});
        if (!task_score_find(&review->scores[reading.page], page, (LineListener){add_row, &reading},
                             &cause))
            return FAIL(error, NOWHERE, "the task of page %u cannot be played: %s",
                        reading.page + 1, cause.message.text);
    }
    review_go_to(review, 0);
    return !reading.failed || FAIL_NO_MEMORY(error);
}

void review_close(Review *review)
{
    task_player_close(&review->task);
    attempt_free(&review->attempt);
    free(review->rows);
    *review = (Review){0};
}

static bool starts_task(const ReviewRow *row)
{
    return !row->line.data || text_equal(row->line, TEXT(RESTART_LINE));
}

void review_go_to(Review *review, int64_t row)
{
    if (review->count == 0)
        return;
    review->row = (uint32_t)CLAMP(row, 0, (int64_t)review->count - 1);
    const ReviewRow *goal = &review->rows[review->row];
    const AttemptPage *page = &review->attempt.pages[goal->page];
    const ReviewRow *start = goal;
    while (!starts_task(start))
        start--;
    TaskPlayer *task = &review->task;
    task_player_close(task);
    if (page->steps.length == 0 ||
        !task_player_open(task, page->task, buffer_text(&page->input), IGNORED_ERROR))
        return;
    while (start++ < goal)
        if (start->outcome != TASK_BAD_LINE)
            task_player_replay(task, start->line);
    if (goal->outcome == TASK_BAD_LINE) {
        task->task->shows_marks = false;
        task->reply =
            (TaskReply){TASK_WRONG, phrase("This is an illegal step, which the task cannot "
                                           "take. It is left out.")};
    } else if (goal->line.data && starts_task(goal)) {
        task->reply.sentence = phrase("The student started the task again.");
    }
}

uint32_t review_next_mistake(const Review *review)
{
    for (uint32_t i = 1; i <= review->count; i++) {
        const uint32_t row = (review->row + i) % review->count;
        if (review->rows[row].outcome == TASK_WRONG || review->rows[row].outcome == TASK_BAD_LINE)
            return row;
    }
    return NONE;
}

Phrase review_row_text(const Review *review, uint32_t row)
{
    const ReviewRow *own = &review->rows[row];
    const TaskLine line = task_line_read(own->line.data ? own->line : TEXT(""));
    if (!own->line.data)
        return phrase("Page %u: %s", own->page + 1, review->attempt.pages[own->page].title.text);
    if (text_equal(line.verb, TEXT("show")) || text_equal(line.verb, TEXT("hint")))
        return phrase(line.verb.data[0] == 's' ? "Show me" : "Hint");
    return starts_task(own) ? phrase("Start again") : phrase_escaped(own->line);
}
