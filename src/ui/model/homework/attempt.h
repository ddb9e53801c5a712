/*
 * An attempt is one student's record of one lesson: their place, their answers, and every line that
 * they tried in its tasks. It has no score: that is found by playing the lines again. Its text is
 * both what is kept between runs and what is handed in; docs/reference.md has the format.
 */
#ifndef VIVARIUM_UI_MODEL_HOMEWORK_ATTEMPT_H
#define VIVARIUM_UI_MODEL_HOMEWORK_ATTEMPT_H

#include "ui/model/homework/student.h"
#include "ui/model/lesson/lesson.h"
#include "ui/model/task_player.h"

/* Among a task's lines, this one says that the student started again. */
#define RESTART_LINE "restart"

enum { MAX_ATTEMPT_MIB = 4, MAX_ATTEMPT_BYTES = MAX_ATTEMPT_MIB << 20 };

typedef struct AttemptPage {
    Phrase title;
    size_t answer;   /* the student's first, from 1; or 0 */
    TaskChoice task; /* with no puzzle if the page has no task, and with a seed for homework */
    Buffer input;    /* of a task that has no seed */
    Buffer steps;    /* lines that each end in a newline */
} AttemptPage;

/* Starts as {0}. */
typedef struct Attempt {
    Phrase lesson;  /* the name of its file */
    Phrase student; /* empty until they have given a name */
    Path path;      /* of the lesson, for Resume; may be empty */
    size_t place;   /* the page that was on show last, from 0 */
    bool finished;  /* the student has gone past the last page */
    AttemptPage *pages;
    uint32_t count;
    uint32_t capacity;
    uint32_t unknown_line; /* the first in its text that means nothing, or 0 */
} Attempt;

bool lesson_has_homework(const Lesson *lesson);

/* An attempt with no work in it yet. False when out of memory. Free it either way. */
bool attempt_start(Attempt *attempt, const Lesson *lesson, const char *lesson_name,
                   const char *student);
void attempt_free(Attempt *attempt);

/* Whether two are for one lesson, which its teacher may have corrected in between. */
bool attempt_has_same_lesson(const Attempt *a, const Attempt *b);

/*
 * Whether an attempt that was handed in is plainly for a lesson, which may have got another file
 * name or first title since. `blank` has been started on it, under the name that `given` has.
 */
bool attempt_fits_lesson(const Attempt *given, const Attempt *blank, const char *lesson_name);

/* Whether two lessons' files have one name, but for case, Unicode form and a browser's " (1)". */
bool lesson_names_match(const char *a, const char *b);

/*
 * Moves the work of `from` into an attempt that has just been started on `lesson`. What stays in
 * `from` has no place there: its page has gone, or has another question, task or input.
 */
void attempt_take_work(Attempt *attempt, const Lesson *lesson, Attempt *from);

static inline bool attempt_page_has_work(const AttemptPage *page)
{
    return page->answer > 0 || page->steps.length > 0;
}

/* The lines since the last restart. */
Text attempt_current_steps(const AttemptPage *page);

/* Adds to the page's lines, so that `lines` are the current ones. */
void attempt_follow_steps(AttemptPage *page, Text lines);

/* The rest is in attempt_text.c. */

bool attempt_resembles(Text raw);

/* Free the attempt even on failure. It then has what came before the mistake. */
bool attempt_read(Attempt *attempt, Text raw, Diagnostic *error);

/* The path is left out of what is handed in. */
void attempt_write(const Attempt *attempt, bool with_path, Buffer *out);

/* Takes the text of one attempt off a text of several. It may as well be a damaged part. */
Text attempt_cut_text(Text *rest);

#endif
