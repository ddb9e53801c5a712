#include "core/base/phrase.h"

#include <inttypes.h>
#include <stdio.h>

enum { NAME_BYTES = 48 };

/* Ends the phrase with "..." so that it takes at most `limit` bytes with its terminator. */
static void end_with_dots(Phrase *long_phrase, size_t limit)
{
    size_t end = limit - sizeof "...";
    while (end > 0 && char_is_continuation(long_phrase->text[end]))
        end--;
    memcpy(long_phrase->text + end, "...", sizeof "...");
}

void phrase_vadd(Phrase *to, const char *format, va_list arguments)
{
    const size_t used = strlen(to->text);
    const bool nearly_full = used + sizeof "..." + UTF8_MAX_BYTES > PHRASE_CAPACITY;
    if (nearly_full && strcmp(to->text + used - strlen("..."), "...") == 0)
        return;
    const int wanted = vsnprintf(to->text + used, PHRASE_CAPACITY - used, format, arguments);
    if (wanted > 0 && used + (size_t)wanted >= PHRASE_CAPACITY)
        end_with_dots(to, PHRASE_CAPACITY);
}

void phrase_add(Phrase *to, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    phrase_vadd(to, format, arguments);
    va_end(arguments);
}

Phrase phrase(const char *format, ...)
{
    Phrase result = {""};
    va_list arguments;
    va_start(arguments, format);
    phrase_vadd(&result, format, arguments);
    va_end(arguments);
    return result;
}

void phrase_add_choice(Phrase *to, const char *name, bool more_follow)
{
    if (to->text[0])
        phrase_add(to, "%s", more_follow ? ", " : " or ");
    phrase_add(to, "%s", name);
}

Phrase phrase_number(uint64_t number)
{
    uint64_t unit = 1;
    while (number / unit >= 1000)
        unit *= 1000;
    Phrase result = phrase("%" PRIu64, number / unit);
    for (unit /= 1000; unit > 0; unit /= 1000)
        phrase_add(&result, ",%03" PRIu64, number / unit % 1000);
    return result;
}

Phrase phrase_count(uint64_t count, const char *noun)
{
    return phrase("%s %s%s", phrase_number(count).text, noun, count == 1 ? "" : "s");
}

static bool is_printable(uint32_t character)
{
    const bool control = character < ' ' || (character >= 0x7F && character < 0xA0);
    return !control && character != REPLACEMENT_CHARACTER && character != 0xFEFF;
}

static Phrase escape(Text text, size_t limit)
{
    enum { LONGEST_ESCAPE = UTF8_MAX_BYTES * 4 + 1 };
    Phrase result = {""};
    size_t used = 0;
    while (text.length > 0 && used < limit && used + LONGEST_ESCAPE <= PHRASE_CAPACITY) {
        const char *byte = text.data;
        const bool printable = is_printable(text_next_character(&text));
        for (; byte < text.data; byte++) {
            if (printable)
                result.text[used++] = *byte;
            else
                used += (size_t)sprintf(result.text + used, "\\x%02x", (uint8_t)*byte);
        }
    }
    if (text.length > 0)
        end_with_dots(&result, used + 1);
    return result;
}

Phrase phrase_escaped(Text text)
{
    return escape(text, PHRASE_CAPACITY);
}

Phrase phrase_name(Text text)
{
    return escape(text, NAME_BYTES);
}
