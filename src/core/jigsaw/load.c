#include "core/jigsaw/load.h"

#include "core/base/source.h"
#include "core/jigsaw/pages.h"

#include <stdatomic.h>
#include <sys/stat.h>
#include <unistd.h>

enum { SLICE_BYTES = 4 * 1024 * 1024 };

typedef struct Loading {
    int descriptor;
    char *data;
    size_t size;
    atomic_bool failed;
} Loading;

static void read_slice(void *context, uint32_t slice, uint32_t hand)
{
    (void)hand;
    Loading *loading = context;
    const size_t start = (size_t)slice * SLICE_BYTES;
    const size_t size = MIN(loading->size - start, (size_t)SLICE_BYTES);
    if (pread(loading->descriptor, loading->data + start, size, (off_t)start) != (ssize_t)size)
        loading->failed = true;
}

/* False, with nothing consumed, for whatever is unusual: the plain reader knows what to say. */
static bool read_in_slices(int descriptor, JigsawCrew crew, Buffer *into)
{
    struct stat status;
    if (fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode) ||
        status.st_size <= SLICE_BYTES || status.st_size > INPUT_MAX_BYTES ||
        lseek(descriptor, 0, SEEK_CUR) != 0)
        return false;
    const size_t size = (size_t)status.st_size;
    Loading loading = {descriptor, buffer_reserve(into, size), size, false};
    if (!loading.data)
        return false;
    jigsaw_pages_advise(loading.data, size);
    jigsaw_crew_share(crew, jigsaw_task_count(size, SLICE_BYTES), read_slice, &loading);
    into->length = size;
    return !loading.failed && lseek(descriptor, status.st_size, SEEK_SET) >= 0;
}

bool jigsaw_load(int descriptor, JigsawCrew crew, Buffer *into, Diagnostic *error)
{
    if (read_in_slices(descriptor, crew, into))
        return true;
    buffer_free(into);
    return input_read(descriptor, into, error);
}
