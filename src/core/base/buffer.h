/* An output buffer: its bytes either collect in memory or stream out through a sink. */
#ifndef VIVARIUM_BASE_BUFFER_H
#define VIVARIUM_BASE_BUFFER_H

#include "core/base/text.h"

/* Writes the bytes to their destination. False on failure. */
typedef bool Sink(void *context, Text bytes);

/* Starts as {0}, or with a sink. After a failure all writes do nothing: check once, at the end. */
typedef struct Buffer {
    char *data;
    size_t length;
    size_t capacity;
    bool failed;
    Sink *sink;
    void *context;
} Buffer;

enum { DECIMAL_MAX_DIGITS = 20 };

bool buffer_make_room(Buffer *buffer, size_t size);

/* Where `size` more bytes can go, or NULL. The caller adds what it wrote to `length`. */
static inline char *buffer_reserve(Buffer *buffer, size_t size)
{
    assert(buffer->length <= buffer->capacity);
    if (size >= buffer->capacity - buffer->length && !buffer_make_room(buffer, size))
        return NULL;
    return buffer->data + buffer->length;
}

static inline Text buffer_text(const Buffer *buffer)
{
    return (Text){buffer->data ? buffer->data : "", buffer->length};
}

void buffer_add(Buffer *buffer, Text text);
void buffer_add_char(Buffer *buffer, char c);
void buffer_add_format(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);

/* Like phrase_escaped, but never cut. */
void buffer_add_escaped(Buffer *buffer, Text text);

/* Writes the digits at `out`, unterminated, and returns their end. */
char *buffer_put_decimal(char *out, uint64_t number);

/* Passes all bytes to the sink, if there is one. False if any write so far has failed. */
bool buffer_flush(Buffer *buffer);
void buffer_free(Buffer *buffer);

#endif
