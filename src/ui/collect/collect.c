#include "ui/collect/collect.h"

#include "cli/common/command.h"
#include "cli/common/table/table_file.h"
#include "core/base/array.h"
#include "core/base/parallel.h"
#include "ui/model/folder.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

enum { MAX_FILES = 20000 };

typedef struct Job {
    Collection collection;
    const char *lesson_path;
    const char *folder;
    const char *csv;
    atomic_bool is_out_of_memory;
} Job;

/* What systems and archivers leave in a folder, and the teacher's own files. */
static bool is_left_out(const Job *job, const char *path)
{
    static const char *const names[] = {"__MACOSX", "Thumbs.db", "desktop.ini"};
    const char *name = path_name(path);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (text_equal_any_case(text_of(name), text_of(names[i])))
            return true;
    return name[0] == '.' || path_is_same(path, job->lesson_path) || path_is_same(path, job->csv) ||
           path_is_same(path, table_file_unconverted_path(job->csv).text);
}

static bool add_file(Collection *collection, const char *name, Diagnostic *error)
{
    if (collection->count == MAX_FILES)
        return FAIL(error, NOWHERE, "the folder is over the limit of %s",
                    phrase_count(MAX_FILES, "file").text);
    const char *copy = arena_copy_string(&collection->names, text_of(name));
    CollectedFile *files =
        array_grow(collection->files, &collection->capacity, collection->count + 1, sizeof *files);
    collection->files = files ? files : collection->files;
    if (!files || !copy)
        return FAIL_NO_MEMORY(error);
    files[collection->count++] = (CollectedFile){.name = copy};
    return true;
}

/*
 * `below` is "" for the top, and else ends with a slash. The folders in it are added to `waiting`,
 * each with a terminator. A link to a folder is not followed.
 */
static bool add_folder(Job *job, const char *below, Buffer *waiting, Diagnostic *error)
{
    Folder folder = {0};
    const Path top = path_format("%s/%s", job->folder, below);
    folder_list(&folder, top.text);
    bool added = !folder.error.message.text[0] ||
                 FAIL(error, NOWHERE, "%s: %s", phrase_escaped(text_of(top.text)).text,
                      folder.error.message.text);
    for (size_t i = 0; added && i < folder.count; i++) {
        const char *name = folder.entries[i].name;
        const Path path = path_format("%s%s", top.text, name);
        struct stat status;
        if (is_left_out(job, path.text) || lstat(path.text, &status) != 0)
            continue;
        if (S_ISDIR(status.st_mode))
            buffer_add_format(waiting, "%s%s/%c", below, name, '\0');
        else if (stat(path.text, &status) == 0 && S_ISREG(status.st_mode))
            added = add_file(&job->collection, path_format("%s%s", below, name).text, error);
    }
    folder_free(&folder);
    return added;
}

static bool add_all_folders(Job *job, Diagnostic *error)
{
    Buffer waiting = {0};
    bool added = add_folder(job, "", &waiting, error);
    for (size_t at = 0; added && !waiting.failed && at < waiting.length;) {
        const Path below = path_format("%s", waiting.data + at);
        at += strlen(waiting.data + at) + 1;
        added = add_folder(job, below.text, &waiting, error);
    }
    added = added && (!waiting.failed || FAIL_NO_MEMORY(error));
    buffer_free(&waiting);
    return added;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(((const CollectedFile *)a)->name, ((const CollectedFile *)b)->name);
}

static void read_file(void *context, uint32_t index, uint32_t worker)
{
    (void)worker;
    Job *job = context;
    CollectedFile *file = &job->collection.files[index];
    if (!collected_file_read(file, &job->collection,
                             path_format("%s/%s", job->folder, file->name).text))
        job->is_out_of_memory = true;
}

/* An attempt only grows, so the one with the most work is the latest. A copy has a longer name. */
static bool counts_before(const CollectedFile *a, const CollectedFile *b)
{
    if (a->work != b->work)
        return a->work > b->work;
    return strlen(a->name) != strlen(b->name) ? strlen(a->name) < strlen(b->name) : a < b;
}

/* Whether one file has all the work of another, as a student's later file has. */
static bool goes_on_from(const CollectedFile *later, const CollectedFile *earlier, size_t pages)
{
    for (size_t i = 0; i < pages; i++) {
        const PageWork *before = &earlier->pages[i];
        const PageWork *after = &later->pages[i];
        if ((before->answer > 0 && before->answer != after->answer) ||
            !text_starts_with(buffer_text(&after->steps), buffer_text(&before->steps)))
            return false;
    }
    return true;
}

static void mark_second_files(Collection *collection)
{
    CollectedFile *const end = collection->files + collection->count;
    for (CollectedFile *file = collection->files; file < end; file++) {
        const CollectedFile *best = file;
        for (const CollectedFile *other = collection->files; file_is_scored(file) && other < end;
             other++)
            if (other->key == file->key && file_is_scored(other) && counts_before(other, best))
                best = other;
        if (best == file)
            continue;
        file->status = FILE_SECOND;
        file->note = phrase("the one that counts is %s, which has %s work",
                            phrase_escaped(text_of(best->name)).text,
                            best->work > file->work ? "more" : "as much");
        if (!goes_on_from(best, file, collection->lesson->page_count))
            phrase_add(&file->note, "; the work differs, so two students may have this name");
    }
}

static bool read_files(Job *job, Diagnostic *error)
{
    Collection *collection = &job->collection;
    if (!add_all_folders(job, error))
        return false;
    if (collection->count == 0)
        return FAIL(error, NOWHERE, "%s has no files", phrase_escaped(text_of(job->folder)).text);
    qsort(collection->files, collection->count, sizeof *collection->files, compare_names);
    const Threads threads = {.count =
                                 (uint32_t)CLAMP(sysconf(_SC_NPROCESSORS_ONLN), 1, MAX_WORKERS)};
    parallel_for(threads, collection->count, read_file, job);
    if (job->is_out_of_memory)
        return FAIL_NO_MEMORY(error);
    mark_second_files(collection);
    return true;
}

static void free_collection(Collection *collection)
{
    for (uint32_t i = 0; i < collection->count; i++) {
        PageWork *pages = collection->files[i].pages;
        for (size_t page = 0; pages && page < collection->lesson->page_count; page++)
            buffer_free(&pages[page].steps);
        free(pages);
        free(collection->files[i].wrong_steps);
    }
    free(collection->files);
    arena_free(&collection->names);
}

int collect_run(const char *lesson_path, const char *folder, const char *csv, char separator)
{
    Buffer text = {0};
    Lesson lesson = {0};
    Buffer output = command_output();
    Job job = {{&lesson, .lesson_name = phrase_name(text_of(path_name(lesson_path)))},
               lesson_path,
               folder,
               csv,
               false};
    Diagnostic error;
    const bool has_lesson = input_read_path(lesson_path, &text, &error) &&
                            lesson_parse(&lesson, buffer_text(&text), lesson_path, &error);
    bool done = has_lesson && read_files(&job, &error);
    if (done)
        collect_add_summary(&job.collection, &output);
    done = done && collect_update_table(&job.collection, csv, separator, &output, &error);
    const int status = command_finish(&(Command){.name = "visualizer"}, &output,
                                      done ? EXIT_SUCCESS : EXIT_BAD_INPUT);
    if (!done)
        command_report(has_lesson ? name_of_program("visualizer").text : lesson_path, &error);
    free_collection(&job.collection);
    lesson_free(&lesson);
    buffer_free(&text);
    return status;
}
