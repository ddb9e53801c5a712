/*
 * The attempts that are kept between runs: one text that has them all, with the latest first. It is
 * read again before each use, since another window may have changed it. A part that cannot be read,
 * because it is damaged or from a later version, stays as it is.
 */
#ifndef VIVARIUM_UI_MODEL_HOMEWORK_PROGRESS_H
#define VIVARIUM_UI_MODEL_HOMEWORK_PROGRESS_H

#include "ui/model/homework/attempt.h"
#include "ui/model/platform.h"

/* Starts as {0}, which keeps attempts in memory only; or with one of the first two fields. */
typedef struct LessonProgress {
    Path file;
    const Storage *storage;
    Buffer unsaved; /* attempts that are in neither; they come before those that are */
} LessonProgress;

void progress_free(LessonProgress *progress);

/* Adds the text of all attempts, for attempt_cut_text. */
void progress_read(const LessonProgress *progress, Buffer *out);

/* The latest attempt at the same lesson as `like`, by its student or by anyone. Free it if true. */
bool progress_find(const LessonProgress *progress, const Attempt *like, bool by_anyone,
                   Attempt *found);

/* Replaces that student's attempt at that lesson. On failure it is kept until the program ends. */
bool progress_save(LessonProgress *progress, const Attempt *attempt, Diagnostic *error);

#endif
