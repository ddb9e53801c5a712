/* What a person does is written down as lines of text, such as "thread 1". This reads one. */
#ifndef VIVARIUM_ENGINE_LINES_H
#define VIVARIUM_ENGINE_LINES_H

#include "core/base/source.h"

/* Whether a line is `word`, followed by exactly `count` numbers from 0 to INT32_MAX. */
static inline bool line_is(Text line, const char *word, int64_t *numbers, size_t count)
{
    Text part;
    bool matches = text_next_word(&line, &part) && text_equal(part, text_of(word));
    for (size_t i = 0; matches && i < count; i++)
        matches = text_next_word(&line, &part) && text_to_integer(part, 0, INT32_MAX, &numbers[i]);
    return matches && !text_next_word(&line, &part);
}

#endif
