/* What lesson.c, which reads a lesson's lines, shares with lesson_keys.c, which reads each value.
 */
#ifndef VIVARIUM_UI_MODEL_LESSON_LESSON_READER_H
#define VIVARIUM_UI_MODEL_LESSON_LESSON_READER_H

#include "ui/model/lesson/lesson.h"

/* What the next line with a bar belongs to. */
typedef enum Quote { QUOTE_NOTHING, QUOTE_INPUT, QUOTE_CODE, QUOTE_AFTER_ERROR } Quote;

typedef enum Switch { SWITCH_NOT_GIVEN, SWITCH_YES, SWITCH_NO } Switch;

typedef struct LessonReader {
    Lesson *lesson;
    const char *path;
    Field field;
    Text line;
    Quote quote;
    bool is_full;     /* there is no room for another page, so reading stops */
    Diagnostic error; /* of the current line */

    Page *page; /* NULL before the first */
    Switch picture;
    Switch sentence;
    bool lacks_a_line; /* one of the page could not be read, so nothing is said to be missing */
    bool last_lacks_a_line;
} LessonReader;

#define REFUSE(reader, ...) FAIL(&(reader)->error, (reader)->field.place, __VA_ARGS__)

/* What a key is about, and so what can no longer be checked once it has an error. */
typedef enum KeyKind {
    KEY_WORDS,
    KEY_PICTURE, /* this and the later kinds need an input */
    KEY_STEP,
    KEY_RUN,
} KeyKind;

typedef struct LessonKey {
    const char *name;
    bool (*read)(LessonReader *reader);
    KeyKind kind;
    int64_t since; /* the first version that has it; 0 for all */
} LessonKey;

/* The keys under "page:". Ends with one that has no name. */
extern const LessonKey page_keys[];

/* Adds the field's value to a text, after a space if it has one already. */
bool lesson_read_text(LessonReader *reader, LessonText *text);

/* For a line with a bar after "code:". */
bool lesson_read_code_line(LessonReader *reader);

/* Adds an input that the field's value names. NULL if there are too many. */
LessonInput *lesson_read_input_name(LessonReader *reader, bool quoted);

#endif
