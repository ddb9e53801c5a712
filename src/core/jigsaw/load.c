#include "core/jigsaw/problem.h"

#include "core/base/files/input.h"

#include <stdatomic.h>
#include <sys/stat.h>
#include <unistd.h>

enum { SLICE_BYTES = 4 * 1024 * 1024, MIN_BYTES = 256 * 1024 };

typedef struct Job {
    int descriptor;
    char *data;
    size_t size;
    atomic_bool failed;
} Job;

static void read_slice(void *context, uint32_t slice, uint32_t worker)
{
    (void)worker;
    Job *job = context;
    const size_t start = (size_t)slice * SLICE_BYTES;
    const size_t size = MIN(job->size - start, (size_t)SLICE_BYTES);
    if (pread(job->descriptor, job->data + start, size, (off_t)start) != (ssize_t)size)
        job->failed = true;
}

/* False, with nothing consumed, for a small or unusual file or an error: left to input_read. */
static bool read_in_slices(int descriptor, Threads threads, JigsawInput *input)
{
    struct stat status;
    if (fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size < MIN_BYTES ||
        status.st_size > INPUT_MAX_BYTES || lseek(descriptor, 0, SEEK_CUR) != 0)
        return false;
    const size_t size = (size_t)status.st_size;
    Job job = {descriptor, HUGE_PAGES_ARRAY(&input->pages, char, size), size, false};
    if (!job.data)
        return false;
    parallel_for(threads, parallel_task_count(size, SLICE_BYTES), read_slice, &job);
    input->text = (Text){job.data, size};
    return !job.failed && lseek(descriptor, status.st_size, SEEK_SET) >= 0;
}

bool jigsaw_load(int descriptor, Threads threads, JigsawInput *input, Diagnostic *error)
{
    *input = (JigsawInput){0};
    if (read_in_slices(descriptor, threads, input))
        return true;
    arena_free(&input->pages);
    const InputWatch watch = {.check_start = jigsaw_check_start};
    const bool done = input_read_watched(descriptor, &input->buffer, watch, error);
    input->text = buffer_text(&input->buffer);
    return done;
}

void jigsaw_unload(JigsawInput *input)
{
    arena_free(&input->pages);
    buffer_free(&input->buffer);
}
