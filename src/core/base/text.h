/* A borrowed slice of bytes, and the ways to take one apart. */
#ifndef VIVARIUM_BASE_TEXT_H
#define VIVARIUM_BASE_TEXT_H

#include "core/base/common.h"

#include <string.h>

/* Not terminated, and free to hold any byte. */
typedef struct Text {
    const char *data;
    size_t length;
} Text;

#define TEXT(literal) ((Text){"" literal, sizeof(literal) - 1})

enum { REPLACEMENT_CHARACTER = 0xFFFD, UTF8_MAX_BYTES = 4 };

static inline Text text_of(const char *string)
{
    return (Text){string, strlen(string)};
}

static inline Text text_before(Text text, size_t offset)
{
    assert(offset <= text.length);
    return (Text){text.data, offset};
}

static inline Text text_from(Text text, size_t offset)
{
    assert(offset <= text.length);
    return (Text){text.data + offset, text.length - offset};
}

static inline bool text_equal(Text a, Text b)
{
    return a.length == b.length && (a.length == 0 || memcmp(a.data, b.data, a.length) == 0);
}

static inline bool text_starts_with(Text text, Text prefix)
{
    return text.length >= prefix.length && text_equal(text_before(text, prefix.length), prefix);
}

static inline bool char_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* True for any byte of a UTF-8 character but its first. */
static inline bool char_is_continuation(char c)
{
    return ((uint8_t)c & 0xC0) == 0x80;
}

/* The offset of the first `wanted` at or after `from`, or the text's length. */
static inline size_t text_find(Text text, char wanted, size_t from)
{
    while (from < text.length && text.data[from] != wanted)
        from++;
    return from;
}

/* The offset of the first `part`, which is not empty, or the text's length. */
static inline size_t text_search(Text text, Text part)
{
    size_t at = text_find(text, part.data[0], 0);
    while (at < text.length && !text_starts_with(text_from(text, at), part))
        at = text_find(text, part.data[0], at + 1);
    return at;
}

static inline bool text_contains(Text text, const char *part)
{
    return text_search(text, text_of(part)) < text.length;
}

/* What follows the first `part`; empty if there is none. */
static inline Text text_after(Text text, const char *part)
{
    return text_from(text, MIN(text_search(text, text_of(part)) + strlen(part), text.length));
}

/* Ignores the case of ASCII letters. */
bool text_equal_any_case(Text a, Text b);

Text text_trim(Text text);

/* Takes the next run of non-spaces off `rest`. False when there is none. */
bool text_next_word(Text *rest, Text *word);

/* Stores the first `capacity` words. Returns their number, or capacity + 1 if there are more. */
size_t text_split(Text text, Text *words, size_t capacity);

/* An optional sign and digits, of any size. */
bool text_is_integer(Text text);

/* False unless the text is an integer from `low` to `high`. */
bool text_to_integer(Text text, int64_t low, int64_t high, int64_t *value);

/* Takes one UTF-8 character off a text that is not empty. An invalid byte reads as U+FFFD. */
uint32_t text_next_character(Text *rest);

bool text_is_utf8(Text text);

/* Writes a character as UTF-8, in up to UTF8_MAX_BYTES. Returns the number of bytes. */
size_t text_encode_character(uint32_t character, char *out);

/* The same in every run. A table uses hash_text instead, since an input can make this collide. */
uint64_t text_hash(Text text);

#endif
