/* A lesson as its file gives it. The format is in docs/lessons.md. */
#ifndef VIVARIUM_UI_MODEL_LESSON_LESSON_H
#define VIVARIUM_UI_MODEL_LESSON_LESSON_H

#include "core/base/files/fields.h"
#include "ui/model/lesson/step_ref.h"

enum { MAX_PAGES = 99, MAX_OPTIONS = 4, MAX_PARAGRAPHS = 24, MAX_TEXT_CHARACTERS = 280 };
enum { MAX_LESSON_INPUTS = MAX_PAGES, MAX_LESSON_ERRORS = 50 };

/* As a Phrase, but with room for a lesson's longest text in any script, and for its figures. */
typedef struct LongPhrase {
    char text[MAX_TEXT_CHARACTERS * UTF8_MAX_BYTES + PHRASE_CAPACITY];
} LongPhrase;

/* False, with nothing added, if the text does not fit. */
static inline bool long_phrase_add(LongPhrase *to, Text text)
{
    const size_t used = strlen(to->text);
    if (used + text.length >= sizeof to->text)
        return false;
    memcpy(to->text + used, text.data, text.length);
    to->text[used + text.length] = '\0';
    return true;
}

typedef enum TextForm { FORM_PROSE, FORM_BULLET, FORM_NUMBERED, FORM_CODE } TextForm;

/* Text that may name stats in braces, such as {turns}. Its line is 0 if it was not given. */
typedef struct LessonText {
    LongPhrase text;
    uint32_t line;
    TextForm form;
    uint32_t number; /* of an item in a numbered list */
    uint32_t indent; /* in spaces; a line of code has them in its text */
} LessonText;

/* A puzzle's input, quoted in the lesson or read from a file. */
typedef struct LessonInput {
    Text name;
    Buffer text;
    uint32_t line; /* the lesson's line that names the input */
    bool quoted;
    bool has_error; /* some of its lines were not read */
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
    LessonText side_names[2];
    bool has_pseudocode;
    Phrase presses; /* keys that are pressed before the page is shown */
    LessonText counters;
    double magnification; /* of the marks and text on the stage */
    bool cannot_run;      /* one of those settings has an error */

    bool new_run;    /* the page starts a new run, rather than continuing the last page's */
    bool has_digits; /* among the page's own presses */
    bool has_presses;
    StepRef from;
    StepRef to;
    double seconds;    /* 0 to choose by the number of steps */
    bool has_bad_step; /* "from:" or "to:" has an error */

    bool has_picture;
    bool has_sentence; /* that of the step, under the picture */
    Marks marks;
    uint32_t mark_lines[MAX_MARKS];
    Paragraphs text;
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
    int64_t version;
    Page *pages;
    size_t page_count;
    LessonInput *inputs;
    size_t input_count;
    Diagnostic *errors; /* in the order of their lines */
    size_t error_count;
} Lesson;

bool lesson_resembles(Text raw);

/*
 * Files are looked for beside `path`. `raw` must outlive the lesson. Free it even on failure.
 * It reads on after an error: `error` is then the first of the lesson's `errors`.
 */
bool lesson_parse(Lesson *lesson, Text raw, const char *path, Diagnostic *error);
void lesson_free(Lesson *lesson);

/* Keeps the first error of each line, up to the limit. */
void lesson_add_error(Lesson *lesson, const Diagnostic *error);

/* Before version 3, stars and dashes were plain text, and there were no marks. */
static inline bool lesson_has_markup(const Lesson *lesson)
{
    return lesson->version >= 3;
}

static inline bool lesson_field_is_note(const Field *field)
{
    return field_is(field, "note");
}

const LessonInput *lesson_find_input(const Lesson *lesson, Text name);

/* The file of an input that is not quoted, for the lesson at `path`. */
Path lesson_input_path(const LessonInput *input, const char *path);

#endif
