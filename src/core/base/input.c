#include "core/base/input.h"

#include "core/base/source.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PIPE_CHUNK = 64 * 1024 };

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

static bool read_to_end(int descriptor, Buffer *into, size_t expected, Diagnostic *error)
{
    for (size_t wanted = expected + 1; into->length <= INPUT_MAX_BYTES; wanted = 1) {
        char *out = buffer_reserve(into, wanted);
        if (!out)
            return FAIL_NO_MEMORY(error);
        const size_t room = MIN(into->capacity, (size_t)INPUT_MAX_BYTES + 1) - into->length;
        const ssize_t got = read(descriptor, out, room);
        if (got == 0)
            return true;
        if (got > 0)
            into->length += (size_t)got;
        else if (!should_retry(descriptor))
            return FAIL(error, NOWHERE, "cannot be read: %s", strerror(errno));
    }
    return too_large(error);
}

bool input_read(int descriptor, Buffer *into, Diagnostic *error)
{
    struct stat status;
    const bool sized = fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
    if (sized && status.st_size > INPUT_MAX_BYTES)
        return too_large(error);
    if (read_to_end(descriptor, into, sized ? (size_t)status.st_size : PIPE_CHUNK, error))
        return true;
    buffer_free(into);
    return false;
}

int input_open(const char *path, Diagnostic *error)
{
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        diagnostic_set(error, NOWHERE, "cannot be opened: %s", strerror(errno));
    return descriptor;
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
