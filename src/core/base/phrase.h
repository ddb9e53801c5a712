/*
 * Short strings for people to read, returned by value so that they nest in a call:
 *     phrase("%s in %s", phrase_count(n, "ant").text, phrase_name(room).text);
 */
#ifndef VIVARIUM_BASE_PHRASE_H
#define VIVARIUM_BASE_PHRASE_H

#include "core/base/text.h"

#include <stdarg.h>

enum { PHRASE_CAPACITY = 320 };

/* Always terminated. What does not fit is cut between characters, and ends in "...". */
typedef struct Phrase {
    char text[PHRASE_CAPACITY];
} Phrase;

Phrase phrase(const char *format, ...) PRINTF_LIKE(1);
void phrase_add(Phrase *to, const char *format, ...) PRINTF_LIKE(2);
void phrase_vadd(Phrase *to, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));

/* Builds "a, b or c" one name at a time, in a phrase that starts empty. */
void phrase_add_choice(Phrase *to, const char *name, bool more_follow);

/* "4,029" */
Phrase phrase_number(uint64_t number);

/* "1 ant", "4,029 ants" */
Phrase phrase_count(uint64_t count, const char *noun);

/* A user's text made safe to show: control characters and invalid UTF-8 become \xNN. */
Phrase phrase_escaped(Text text);

/* Like phrase_escaped, but cut short enough to leave room for a sentence around it. */
Phrase phrase_name(Text text);

#endif
