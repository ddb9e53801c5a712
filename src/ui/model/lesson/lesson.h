/* A lesson as its file gives it. The format is in docs/teaching.md. */
#ifndef VIVARIUM_UI_MODEL_LESSON_LESSON_H
#define VIVARIUM_UI_MODEL_LESSON_LESSON_H

#include "core/base/files/fields.h"
#include "ui/model/lesson/step_ref.h"

enum { MAX_PAGES = 99, MAX_OPTIONS = 4, MAX_PARAGRAPHS = 6, MAX_TEXT_BYTES = 280 };
enum { MAX_LESSON_INPUTS = MAX_PAGES };

/* Text that may name stats in braces, such as {turns}. Its line is 0 if it was not given. */
typedef struct LessonText {
    Phrase text;
    uint32_t line;
} LessonText;

/* A puzzle's input, quoted in the lesson or read from a file. */
typedef struct LessonInput {
    Text name;
    Buffer text;
    uint32_t line; /* the lesson's line that names the input */
    bool quoted;
    FileWatch watch;
} LessonInput;

typedef struct Paragraphs {
    LessonText items[MAX_PARAGRAPHS];
    size_t count;
} Paragraphs;

typedef struct Page {
    LessonText title;

    /* These carry over from the page before. */
    const LessonInput *input;
    ViewChoices choices;
    const char *compare; /* the strategy or rules of a second side, or NULL */
    bool has_pseudocode;
    Phrase presses; /* keys that are pressed before the page is shown */
    LessonText counters;
    double magnification; /* of the marks and text on the stage */

    bool new_run;    /* the page starts a new run, rather than continuing the last page's */
    bool has_digits; /* among the page's own presses */
    bool has_presses;
    StepRef from;
    StepRef to;
    double seconds; /* 0 to choose by the number of steps */

    Paragraphs text; /* if there are any, the page has no picture */
    Paragraphs notes;
    LessonText task;  /* the name of its kind */
    bool is_homework; /* "seed: student": each student gets their own input for the task */
    LessonText say;
    LessonText question;
    LessonText options[MAX_OPTIONS];
    size_t option_count;
    size_t answer; /* to the question on the page before, from 1; or 0 */
} Page;

/* Starts as {0}. */
typedef struct Lesson {
    Source source;
    Page *pages;
    size_t page_count;
    LessonInput *inputs;
    size_t input_count;
} Lesson;

bool lesson_resembles(Text raw);

/* Files are looked for beside `path`. `raw` must outlive the lesson. Free it even on failure. */
bool lesson_parse(Lesson *lesson, Text raw, const char *path, Diagnostic *error);
void lesson_free(Lesson *lesson);

static inline bool lesson_field_is_note(const Field *field)
{
    return field_is(field, "note");
}

const LessonInput *lesson_find_input(const Lesson *lesson, Text name);

/* The file of an input that is not quoted, for the lesson at `path`. */
Path lesson_input_path(const LessonInput *input, const char *path);

#endif
