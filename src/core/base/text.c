#include "core/base/text.h"

static int lower_case(char c)
{
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

bool text_equal_any_case(Text a, Text b)
{
    if (a.length != b.length)
        return false;
    for (size_t i = 0; i < a.length; i++)
        if (lower_case(a.data[i]) != lower_case(b.data[i]))
            return false;
    return true;
}

static Text without_leading_spaces(Text text)
{
    while (text.length > 0 && text.data[0] == ' ')
        text = text_from(text, 1);
    return text;
}

Text text_trim(Text text)
{
    while (text.length > 0 && text.data[text.length - 1] == ' ')
        text.length--;
    return without_leading_spaces(text);
}

bool text_next_word(Text *rest, Text *word)
{
    const Text text = without_leading_spaces(*rest);
    if (text.length == 0)
        return false;
    const size_t end = text_find(text, ' ', 0);
    *word = text_before(text, end);
    *rest = text_from(text, end);
    return true;
}

size_t text_split(Text text, Text *words, size_t capacity)
{
    size_t count = 0;
    for (Text word; count <= capacity && text_next_word(&text, &word); count++)
        if (count < capacity)
            words[count] = word;
    return count;
}

static Text without_sign(Text text)
{
    const bool has_sign = text.length > 0 && (text.data[0] == '-' || text.data[0] == '+');
    return has_sign ? text_from(text, 1) : text;
}

bool text_is_integer(Text text)
{
    const Text digits = without_sign(text);
    for (size_t i = 0; i < digits.length; i++)
        if (!char_is_digit(digits.data[i]))
            return false;
    return digits.length > 0;
}

bool text_to_integer(Text text, int64_t low, int64_t high, int64_t *value)
{
    const Text digits = without_sign(text);
    if (digits.length == 0)
        return false;
    const int sign = text.data[0] == '-' ? -1 : 1;
    int64_t number = 0;
    for (size_t i = 0; i < digits.length; i++)
        if (!char_is_digit(digits.data[i]) || __builtin_mul_overflow(number, 10, &number) ||
            __builtin_add_overflow(number, sign * (digits.data[i] - '0'), &number))
            return false;
    *value = number;
    return *value >= low && *value <= high;
}

uint32_t text_next_character(Text *rest)
{
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    const uint8_t lead = (uint8_t)rest->data[0];
    *rest = text_from(*rest, 1);
    if (lead < 0x80)
        return lead;
    const size_t extra = (lead >= 0xF0 ? 1U : 0U) + (lead >= 0xE0 ? 2U : 1U);
    if (lead < 0xC0 || lead > 0xF4 || rest->length < extra)
        return REPLACEMENT_CHARACTER;
    uint32_t character = lead & (0x3FU >> extra);
    for (size_t i = 0; i < extra; i++) {
        if (!char_is_continuation(rest->data[i]))
            return REPLACEMENT_CHARACTER;
        character = character << 6 | ((uint8_t)rest->data[i] & 0x3FU);
    }
    const bool surrogate = character >= 0xD800 && character < 0xE000;
    if (character < smallest[extra] || character > 0x10FFFF || surrogate)
        return REPLACEMENT_CHARACTER;
    *rest = text_from(*rest, extra);
    return character;
}

bool text_is_utf8(Text text)
{
    while (text.length > 0) {
        const size_t before = text.length;
        if (text_next_character(&text) == REPLACEMENT_CHARACTER && text.length == before - 1)
            return false;
    }
    return true;
}

size_t text_encode_character(uint32_t character, char *out)
{
    static const uint8_t leads[] = {0x00, 0xC0, 0xE0, 0xF0};
    static const uint32_t limits[] = {0x80, 0x800, 0x10000, UINT32_MAX};
    size_t extra = 0;
    while (extra < COUNT_OF(limits) - 1 && character >= limits[extra])
        extra++;
    for (size_t i = extra; i > 0; i--, character >>= 6)
        out[i] = (char)(0x80 | (character & 0x3F));
    out[0] = (char)(leads[extra] | character);
    return extra + 1;
}

/* FNV-1a. Its low bits are its weakest, so we mix in the high ones. */
uint64_t text_hash(Text text)
{
    uint64_t hash = 0xCBF29CE484222325U;
    for (size_t i = 0; i < text.length; i++)
        hash = (hash ^ (uint8_t)text.data[i]) * 0x100000001B3U;
    return hash ^ hash >> 29;
}
