/* A teacher going through an attempt: its tasks one after another, and each line by line. */
#ifndef VIVARIUM_UI_MODEL_HOMEWORK_REVIEW_H
#define VIVARIUM_UI_MODEL_HOMEWORK_REVIEW_H

#include "ui/model/homework/task_score.h"

/* A row is the start of a task, a line that was tried in it, or the answer to a question. */
typedef struct ReviewRow {
    uint32_t page;
    Text line; /* it has no data in the first row of a page */
    TaskOutcome outcome;
} ReviewRow;

/* Starts as {0}, which is closed. */
typedef struct Review {
    Attempt attempt;
    TaskScore scores[MAX_PAGES];
    ReviewRow *rows;
    uint32_t count; /* 0 if the attempt has no work */
    uint32_t capacity;
    uint32_t row;    /* the one on show, from 0 */
    TaskPlayer task; /* as it is after that row; closed for an answer */
} Review;

/* Close it even on failure. */
bool review_open(Review *review, Text raw, Diagnostic *error);
void review_close(Review *review);

/* Goes to a row, or as near as there is one. */
void review_go_to(Review *review, int64_t row);

/* The next row with a wrong or an illegal step, going round from the end; or NONE. */
uint32_t review_next_mistake(const Review *review);

/* What the student did in a row, in a few words. */
Phrase review_row_text(const Review *review, uint32_t row);

#endif
