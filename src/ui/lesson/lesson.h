/* A lesson as its file gives it. The format is in docs/teaching.md. */
#ifndef VIVARIUM_UI_LESSON_LESSON_H
#define VIVARIUM_UI_LESSON_LESSON_H

#include "core/base/source.h"
#include "ui/play/choices.h"

enum { MAX_PAGES = 99, MAX_OPTIONS = 4, MAX_PROSE_BYTES = 280 };

/* Text that may hold figures in braces. Its line is 0 if it was not given. */
typedef struct Prose {
    Phrase text;
    uint32_t line;
} Prose;

/* A puzzle's input, quoted in the lesson or read from a file. */
typedef struct Exhibit {
    Text name;
    Buffer text;
    uint32_t line; /* that names it */
    bool quoted;
} Exhibit;

typedef struct Cue {
    Bookmark bookmark;
    bool mistake;  /* the step of the first one, instead */
    uint32_t line; /* 0 if it was not given */
} Cue;

typedef struct Page {
    Prose title;

    /* These carry over from the page before. */
    const Exhibit *exhibit;
    Choices choices;
    Phrase digits; /* pressed before anything is shown */
    Prose counters;
    double magnification; /* of the marks and text on the stage */

    bool fresh; /* it does not go on with the run of the page before */
    bool has_digits;
    Cue from;
    Cue to;
    double seconds; /* 0 to suit the steps */

    Prose say;
    Prose question;
    Prose options[MAX_OPTIONS];
    size_t option_count;
    size_t answer; /* to the question on the page before, from 1; or 0 */
} Page;

/* Starts as {0}. */
typedef struct Lesson {
    Source source;
    Page *pages;
    size_t page_count;
    Exhibit *exhibits;
    size_t exhibit_count;
} Lesson;

bool lesson_resembles(Text raw);

/* Files are looked for beside `path`. The text must outlive the lesson, which is to be freed. */
bool lesson_parse(Lesson *lesson, Text raw, const char *path, Diagnostic *error);
void lesson_free(Lesson *lesson);

#endif
