/* Reads a file or pipe of up to INPUT_MAX_BYTES: all at once, or lines as they arrive. */
#ifndef VIVARIUM_BASE_FILES_INPUT_H
#define VIVARIUM_BASE_FILES_INPUT_H

#include "core/base/source.h"

/* A descriptor for the caller to close, or -1. The path "-" gives the descriptor `dash`. */
int input_open_or(const char *path, int dash, Diagnostic *error);

/* Up to `size` bytes from the start of a regular file. It is empty for a pipe or a device. */
Text input_peek(const char *path, char *bytes, size_t size);

/* False if no valid input starts with these lines, which are normalised. */
typedef bool InputStartCheck(Text lines);

/* Either callback may be NULL. */
typedef struct InputWatch {
    /* `total` is 0 if it is not known. It returns false to stop the reading, as a failure. */
    bool (*on_progress)(void *context, size_t bytes, size_t total);
    void *context;
    /* A pipe may never end. If its start fails this check, that start is taken as the input. */
    InputStartCheck *check_start;
    size_t enough; /* if not 0, the reading may stop after so many bytes, and is a success */
} InputWatch;

/* These fill an empty buffer, and leave it empty on failure. */
bool input_read(int descriptor, Buffer *into, Diagnostic *error);
bool input_read_watched(int descriptor, Buffer *into, InputWatch watch, Diagnostic *error);
bool input_read_path(const char *path, Buffer *into, Diagnostic *error);

/* Starts as {descriptor}, which stays the caller's to close. */
typedef struct InputStream {
    int descriptor;
    bool ended;
    size_t total; /* the bytes read so far */
    size_t taken; /* the bytes of `raw` that have been returned as lines */
    Buffer raw;
    Source source;
} InputStream;

/*
 * Gives the next whole lines, normalised as by source_open, and waits only if there are none. The
 * lines are valid until the next call. If `ended` is then set, they are the last ones.
 */
bool input_stream_next(InputStream *stream, Text *lines, Diagnostic *error);
void input_stream_free(InputStream *stream);

#endif
