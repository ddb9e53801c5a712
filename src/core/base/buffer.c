#include "core/base/buffer.h"

#include "core/base/phrase.h"

#include <stdio.h>
#include <stdlib.h>

/* A streaming buffer matches a pipe's capacity, and stays in the processor's cache. */
enum { FIRST_CAPACITY = 256, STREAM_CAPACITY = 64 * 1024 };

/* Leaves no free space, so that buffer_reserve does not need to test `failed`. */
static bool fail(Buffer *buffer)
{
    buffer->failed = true;
    buffer->capacity = buffer->length;
    return false;
}

bool buffer_flush(Buffer *buffer)
{
    if (buffer->failed || !buffer->sink || buffer->length == 0)
        return !buffer->failed;
    if (!buffer->sink(buffer->context, buffer_text(buffer)))
        return fail(buffer);
    buffer->length = 0;
    return true;
}

bool buffer_make_room(Buffer *buffer, size_t size)
{
    if (!buffer_flush(buffer))
        return false;
    if (size < buffer->capacity - buffer->length)
        return true;
    if (size >= SIZE_MAX / 2 - buffer->length)
        return fail(buffer);
    const size_t minimum = buffer->sink ? STREAM_CAPACITY : FIRST_CAPACITY;
    const size_t capacity = MAX(MAX(minimum, buffer->capacity * 2), buffer->length + size + 1);
    char *data = realloc(buffer->data, capacity);
    if (!data)
        return fail(buffer);
    buffer->data = data;
    buffer->capacity = capacity;
    return true;
}

void buffer_add(Buffer *buffer, Text text)
{
    if (buffer->sink && text.length >= STREAM_CAPACITY) {
        if (buffer_flush(buffer) && !buffer->sink(buffer->context, text))
            fail(buffer);
        return;
    }
    char *out = text.length > 0 ? buffer_reserve(buffer, text.length) : NULL;
    if (!out)
        return;
    memcpy(out, text.data, text.length);
    buffer->length += text.length;
}

void buffer_add_char(Buffer *buffer, char c)
{
    char *out = buffer_reserve(buffer, 1);
    if (!out)
        return;
    *out = c;
    buffer->length++;
}

void buffer_add_format(Buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *out = length >= 0 ? buffer_reserve(buffer, (size_t)length + 1) : NULL;
    if (!out) {
        fail(buffer);
        return;
    }
    va_start(arguments, format);
    vsnprintf(out, (size_t)length + 1, format, arguments);
    va_end(arguments);
    buffer->length += (size_t)length;
}

void buffer_add_escaped(Buffer *buffer, Text text)
{
    while (text.length > 0) {
        const Text from = text;
        text_next_character(&text);
        buffer_add(buffer,
                   text_of(phrase_escaped(text_before(from, from.length - text.length)).text));
    }
}

char *buffer_put_decimal(char *out, uint64_t number)
{
    char *end = out + 1;
    for (uint64_t rest = number; rest >= 10; rest /= 10)
        end++;
    for (char *digit = end; digit > out; number /= 10)
        *--digit = (char)('0' + number % 10);
    return end;
}

void buffer_free(Buffer *buffer)
{
    free(buffer->data);
    *buffer = (Buffer){0};
}
