/* Which things in a class's folder are submissions, and what each is called. */
#include "cli/class/class.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* The judge's own files may lie among the submissions. */
static bool is_ours(const Class *class, const char *path)
{
    const char *cases = class->suite->choice.folder;
    return path_is_same(path, class->suite->save) || path_is_same(path, class->options->csv) ||
           path_is_same(path, class_private_record(class).text) ||
           (cases && path_is_same(path, cases));
}

static bool holds(const char *outer, const char *inner)
{
    return outer && inner && path_is_same_or_inside(inner, outer);
}

/* The results of this run, or the feedback that goes with another table. */
static bool holds_results(const Class *class, const char *path)
{
    const char *ending = strrchr(path, '-');
    return holds(path, class->suite->save) ||
           holds(path, path_beside(class->options->csv, ".").text) ||
           (ending && strcmp(ending, "-feedback") == 0 &&
            access(path_format("%.*s.csv", (int)(ending - path), path).text, F_OK) == 0);
}

/* A link directly in the class's folder is the teacher's, and may stand for a submission. */
static bool links_to_private_files(const Class *class, const char *path)
{
    struct stat status;
    if (lstat(path, &status) != 0 || !S_ISLNK(status.st_mode))
        return false;
    const char *cases = class->suite->choice.folder;
    const StringList *homes = &class->environment.homes;
    bool found = holds(path, class->options->folder) || holds(path, cases) || holds(cases, path);
    for (uint32_t i = 0; i < homes->count; i++)
        found |= holds(path, homes->items[i]);
    return found;
}

/* Moodle has a second folder for a student who has also typed a text. */
static bool has_name_of_no_submission(const char *name)
{
    return name[0] == '.' || strcmp(name, "__MACOSX") == 0 ||
           fnmatch("*_assignsubmission_onlinetext*", name, 0) == 0;
}

/* An archive is called without its ending, unless another submission could have that name. */
static Text name_of_archive(const StringList *entries, const char *entry)
{
    const Text whole = text_of(entry);
    const Text stem = text_before(whole, whole.length - archive_ending_length(entry));
    for (uint32_t i = 0; i < entries->count; i++) {
        const Text other = text_of(entries->items[i]);
        if (!text_equal(other, whole) &&
            (text_equal(other, stem) ||
             text_equal(text_before(other, other.length - archive_ending_length(other.data)),
                        stem)))
            return whole;
    }
    return stem;
}

static void add_entry(Class *class, const StringList *entries, const char *entry)
{
    const Path path = path_format("%s/%s", class->options->folder, entry);
    if (is_ours(class, path.text))
        return;
    struct stat status;
    const bool exists = stat(path.text, &status) == 0;
    const bool is_archive = exists && S_ISREG(status.st_mode) && archive_ending_length(entry) > 0;
    if (!(is_archive || (exists && S_ISDIR(status.st_mode))) || has_name_of_no_submission(entry) ||
        holds_results(class, path.text) || links_to_private_files(class, path.text)) {
        string_list_add(&class->left_out, entry);
        return;
    }
    const Text name = is_archive ? name_of_archive(entries, entry) : text_of(entry);
    class->students[class->count++] =
        (Student){arena_copy_string(&class->arena, name),
                  arena_copy_string(&class->arena, text_of(path.text)),
                  arena_take(&class->arena, 1, class_row_bytes(class))};
}

static int compare_students(const void *a, const void *b)
{
    return strcmp(((const Student *)a)->name, ((const Student *)b)->name);
}

bool class_list_students(Class *class, Diagnostic *error)
{
    const char *folder = class->options->folder;
    struct stat status;
    if (archive_ending_length(folder) > 0 && stat(folder, &status) == 0 && S_ISREG(status.st_mode))
        return FAIL(error, NOWHERE, "%s is an archive; unpack it, and give --class the folder",
                    phrase_escaped(text_of(folder)).text);
    StringList entries = {0};
    const bool listed = string_list_add_folder(&entries, folder, error);
    class->students = ARENA_ARRAY(&class->arena, Student, entries.count);
    for (uint32_t i = 0; listed && class->students && i < entries.count; i++)
        add_entry(class, &entries, entries.items[i]);
    string_list_free(&entries);
    if (!listed)
        return false;
    if (!class->students || class->arena.failed || class->left_out.arena.failed)
        return FAIL_NO_MEMORY(error);
    qsort(class->students, class->count, sizeof *class->students, compare_students);
    return class->count > 0 ||
           FAIL(error, NOWHERE, "%s has no folders or archives; each submission needs its own",
                phrase_escaped(text_of(folder)).text);
}
