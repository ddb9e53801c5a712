#include "ui/model/homework/progress.h"

#include "core/base/files/input.h"
#include "core/base/files/save.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

void progress_free(LessonProgress *progress)
{
    buffer_free(&progress->unsaved);
}

/* Fills an empty buffer. A file that is not there yet has no attempts. */
static bool read_stored(const LessonProgress *progress, Buffer *stored, Diagnostic *error)
{
    const char *file = progress->file.text;
    struct stat status;
    if (progress->storage) {
        progress->storage->read(stored);
        return !stored->failed || FAIL_NO_MEMORY(error);
    }
    if (!file[0] || (stat(file, &status) != 0 && errno == ENOENT))
        return true;
    Diagnostic cause = {.message = phrase("is not a file that can be read")};
    return (stat(file, &status) == 0 && S_ISREG(status.st_mode) &&
            input_read_path(file, stored, &cause)) ||
           FAIL(error, NOWHERE, "%s %s", phrase_escaped(text_of(file)).text, cause.message.text);
}

void progress_read(const LessonProgress *progress, Buffer *out)
{
    Buffer stored = {0};
    read_stored(progress, &stored, IGNORED_ERROR);
    buffer_add(out, buffer_text(&progress->unsaved));
    buffer_add(out, buffer_text(&stored));
    buffer_free(&stored);
}

/* Free `read` if true. */
static bool read_if_like(Text text, const Attempt *like, bool by_anyone, Attempt *read)
{
    const bool is_like =
        attempt_read(read, text, IGNORED_ERROR) && attempt_has_same_lesson(read, like) &&
        (by_anyone || student_key(read->student.text) == student_key(like->student.text));
    if (!is_like)
        attempt_free(read);
    return is_like;
}

bool progress_find(const LessonProgress *progress, const Attempt *like, bool by_anyone,
                   Attempt *found)
{
    Buffer all = {0};
    bool is_found = false;
    progress_read(progress, &all);
    for (Text rest = buffer_text(&all); !is_found && rest.length > 0;)
        is_found = read_if_like(attempt_cut_text(&rest), like, by_anyone, found);
    buffer_free(&all);
    return is_found;
}

/* Adds all attempts of a text but those that `latest` replaces. */
static void add_others(Buffer *out, Text all, const Attempt *latest)
{
    while (all.length > 0) {
        Attempt other;
        const Text text = attempt_cut_text(&all);
        if (read_if_like(text, latest, false, &other))
            attempt_free(&other);
        else
            buffer_add(out, text);
    }
}

static bool write_unsaved(const LessonProgress *progress, const Attempt *latest, Diagnostic *error)
{
    Buffer stored = {0};
    Buffer all = {0};
    bool written = read_stored(progress, &stored, error);
    buffer_add(&all, buffer_text(&progress->unsaved));
    add_others(&all, buffer_text(&stored), latest);
    if (written && progress->storage)
        written = (!all.failed && progress->storage->write(buffer_text(&all))) ||
                  FAIL(error, NOWHERE, "the browser's storage is full, or turned off");
    else if (written)
        written = save_buffer(progress->file.text, &all, error);
    buffer_free(&stored);
    buffer_free(&all);
    return written;
}

/* Windows take turns. The lock is on the folder, because saving replaces the file. */
static int lock_folder(const char *file)
{
    const Path path = path_folder(file);
    path_make_folders(path.text, S_IRWXU, IGNORED_ERROR);
    const int folder = open(path.text, O_RDONLY | O_CLOEXEC);
    if (folder >= 0)
        flock(folder, LOCK_EX);
    return folder;
}

bool progress_save(LessonProgress *progress, const Attempt *attempt, Diagnostic *error)
{
    Buffer unsaved = {0};
    attempt_write(attempt, true, &unsaved);
    add_others(&unsaved, buffer_text(&progress->unsaved), attempt);
    buffer_free(unsaved.failed ? &unsaved : &progress->unsaved);
    if (unsaved.length == 0)
        return FAIL_NO_MEMORY(error);
    progress->unsaved = unsaved;
    if (!progress->storage && !progress->file.text[0])
        return true;
    const int folder = progress->storage ? -1 : lock_folder(progress->file.text);
    const bool saved = write_unsaved(progress, attempt, error);
    if (folder >= 0)
        close(folder);
    if (saved)
        buffer_free(&progress->unsaved);
    return saved;
}
