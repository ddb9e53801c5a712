#include "core/base/files/input.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PIPE_CHUNK = 64 << 10, LONGEST_READ = 16 << 20 };

static bool too_large(Diagnostic *error)
{
    return FAIL(error, NOWHERE, "the input is larger than the limit of 1 GiB");
}

/* Whoever opened a pipe may have left it non-blocking. */
static bool should_retry(int descriptor)
{
    if (errno != EAGAIN)
        return errno == EINTR;
    struct pollfd readable = {.fd = descriptor, .events = POLLIN};
    return poll(&readable, 1, -1) >= 0 || errno == EINTR;
}

/* A last line with no end yet is left out, unless it is already too long for a first line. */
static bool start_is_refused(Text raw, InputStartCheck *check)
{
    Source start;
    if (!source_open(&start, raw, NORMALISE_FILE, IGNORED_ERROR))
        return false;
    size_t end = start.text.length;
    while (end > 0 && start.text.data[end - 1] != '\n')
        end--;
    const bool too_long = start.text.length - end > NAME_MAX_BYTES;
    const bool refused = !check(too_long ? start.text : text_before(start.text, end));
    source_close(&start);
    return refused;
}

static bool read_to_end(int descriptor, Buffer *into, size_t size, InputWatch watch,
                        Diagnostic *error)
{
    for (size_t wanted = size > 0 ? size + 1 : PIPE_CHUNK; into->length <= INPUT_MAX_BYTES;
         wanted = 1) {
        if (watch.on_progress && !watch.on_progress(watch.context, into->length, size))
            return FAIL(error, NOWHERE, "the reading was stopped");
        if (watch.check_start && size == 0 && into->length >= PIPE_CHUNK) {
            if (start_is_refused(buffer_text(into), watch.check_start))
                return true;
            watch.check_start = NULL;
        }
        char *out = buffer_reserve(into, wanted);
        if (!out)
            return FAIL_NO_MEMORY(error);
        const size_t room = MIN(into->capacity, (size_t)INPUT_MAX_BYTES + 1) - into->length;
        const ssize_t got = read(descriptor, out, MIN(room, LONGEST_READ));
        into->length += got > 0 ? (size_t)got : 0;
        if (got == 0 || (watch.enough > 0 && into->length >= watch.enough))
            return true;
        if (got < 0 && !should_retry(descriptor))
            return FAIL(error, NOWHERE, "cannot be read: %s", strerror(errno));
    }
    return too_large(error);
}

bool input_read(int descriptor, Buffer *into, Diagnostic *error)
{
    return input_read_watched(descriptor, into, (InputWatch){0}, error);
}

bool input_read_watched(int descriptor, Buffer *into, InputWatch watch, Diagnostic *error)
{
    struct stat status;
    const bool sized = fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
    if (sized && watch.enough > 0)
        status.st_size = MIN(status.st_size, (off_t)watch.enough);
    if (sized && status.st_size > INPUT_MAX_BYTES)
        return too_large(error);
    if (read_to_end(descriptor, into, sized ? (size_t)status.st_size : 0, watch, error))
        return true;
    buffer_free(into);
    return false;
}

static int input_open(const char *path, Diagnostic *error)
{
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        diagnostic_set(error, NOWHERE, "cannot be opened: %s", strerror(errno));
    return descriptor;
}

int input_open_or(const char *path, int dash, Diagnostic *error)
{
    return strcmp(path, "-") == 0 ? dash : input_open(path, error);
}

/* Opening a pipe or a device could change it, or wait for ever. */
Text input_peek(const char *path, char *bytes, size_t size)
{
    struct stat status;
    const bool regular = stat(path, &status) == 0 && S_ISREG(status.st_mode);
    const int file = regular ? open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC) : -1;
    const ssize_t length = file >= 0 ? read(file, bytes, size) : 0;
    if (file >= 0)
        close(file);
    return (Text){bytes, length > 0 ? (size_t)length : 0};
}

bool input_read_path(const char *path, Buffer *into, Diagnostic *error)
{
    const int descriptor = input_open(path, error);
    if (descriptor < 0)
        return false;
    const bool done = input_read(descriptor, into, error);
    close(descriptor);
    return done;
}

/* Adds whatever one read gives. */
static bool read_more(InputStream *stream, Diagnostic *error)
{
    struct stat status;
    if (stream->total == 0 && fstat(stream->descriptor, &status) == 0 && S_ISREG(status.st_mode) &&
        status.st_size > INPUT_MAX_BYTES)
        return too_large(error);
    const size_t wanted = MIN(PIPE_CHUNK, (size_t)INPUT_MAX_BYTES + 1 - stream->total);
    char *out = buffer_reserve(&stream->raw, wanted);
    if (!out)
        return FAIL_NO_MEMORY(error);
    ssize_t got = 0;
    while ((got = read(stream->descriptor, out, wanted)) < 0)
        if (!should_retry(stream->descriptor))
            return FAIL(error, NOWHERE, "cannot be read: %s", strerror(errno));
    stream->ended = got == 0;
    stream->raw.length += (size_t)got;
    stream->total += (size_t)got;
    return stream->total <= INPUT_MAX_BYTES || too_large(error);
}

/* The bytes in a code unit: 2 after a UTF-16 byte-order mark, and otherwise 1. */
static size_t unit_size(Text raw)
{
    return source_has_utf16_mark(raw) ? 2 : 1;
}

/* The offset just after the last line end, if that is beyond `seen`; otherwise 0. */
static size_t last_line_end(Text raw, size_t seen)
{
    const size_t unit = unit_size(raw);
    const size_t low_byte = unit == 2 && raw.data[0] == '\xFE' ? 1 : 0;
    for (size_t end = raw.length - raw.length % unit; end > seen; end -= unit) {
        const char *bytes = raw.data + end - unit;
        const bool ascii = unit == 1 || bytes[1 - low_byte] == '\0';
        if (ascii && (bytes[low_byte] == '\n' || bytes[low_byte] == '\r'))
            return end;
    }
    return 0;
}

/*
 * Drops the lines already returned, except for a UTF-16 byte-order mark and the last line end. With
 * those the next lines normalise correctly, even if a read split a CRLF. Returns the bytes kept.
 */
static size_t drop_taken(InputStream *stream)
{
    if (stream->taken == 0)
        return 0;
    Buffer *raw = &stream->raw;
    const size_t unit = unit_size(buffer_text(raw));
    const size_t bom = unit == 2 ? 2 : 0;
    const size_t line_end = stream->taken - unit;
    memmove(raw->data + bom, raw->data + line_end, raw->length - line_end);
    raw->length -= line_end - bom;
    return bom + unit;
}

bool input_stream_next(InputStream *stream, Text *lines, Diagnostic *error)
{
    source_close(&stream->source);
    const size_t kept = drop_taken(stream);
    for (stream->taken = 0; stream->taken == 0 && !stream->ended;) {
        const size_t seen = stream->raw.length;
        if (!read_more(stream, error))
            return false;
        const Text raw = buffer_text(&stream->raw);
        stream->taken = stream->ended ? raw.length : last_line_end(raw, seen);
    }
    const Text taken = text_before(buffer_text(&stream->raw), stream->taken);
    if (!source_open(&stream->source, taken, NORMALISE_FILE, error))
        return false;
    *lines = text_from(stream->source.text, kept > 0 ? 1 : 0);
    return true;
}

void input_stream_free(InputStream *stream)
{
    source_close(&stream->source);
    buffer_free(&stream->raw);
}
