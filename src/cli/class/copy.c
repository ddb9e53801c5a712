#include "cli/class/copy.h"

#include "core/base/files/input.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { MAX_ARCHIVES = 5, ASKING_SECONDS = 10, MINUTE = 60, DAY = 24 * 60 * MINUTE };

#define CMAKE_CACHE "CMakeCache.txt"

static bool copy_bytes(FILE *from, FILE *to)
{
    char bytes[1 << 16];
    for (size_t count = 0; (count = fread(bytes, 1, sizeof bytes, from)) > 0;)
        if (fwrite(bytes, 1, count, to) != count)
            return false;
    return !ferror(from);
}

static bool copy_file(const char *from, const char *to, mode_t mode)
{
    FILE *in = fopen(from, "rb");
    if (!in)
        return false;
    FILE *out = fopen(to, "wbx");
    const bool copied = out && copy_bytes(in, out);
    const int cause = errno;
    fclose(in);
    errno = cause;
    return out && fclose(out) == 0 && copied &&
           chmod(to, (mode & S_IRWXU) | S_IRUSR | S_IWUSR) == 0;
}

/* Pipes, sockets and devices are left out. */
static bool copy_entry(const char *from, const char *to, mode_t mode)
{
    if (S_ISDIR(mode))
        return mkdir(to, S_IRWXU) == 0;
    if (!S_ISLNK(mode))
        return !S_ISREG(mode) || copy_file(from, to, mode);
    Path target = {""};
    return readlink(from, target.text, sizeof target.text - 1) > 0 && symlink(target.text, to) == 0;
}

static bool fail_to_copy(const char *path, Diagnostic *error)
{
    return FAIL(error, NOWHERE, "cannot copy %s: %s", phrase_name(text_of(path)).text,
                strerror(errno));
}

static bool copy_original(const char *original, const char *to, Tree *tree, Diagnostic *error)
{
    struct stat status;
    if (stat(original, &status) == 0 && S_ISREG(status.st_mode))
        return tree_check_size(1, (uint64_t)status.st_size, error) &&
               (copy_file(original, path_format("%s/%s", to, path_name(original)).text, 0) ||
                fail_to_copy(path_name(original), error));
    if (!tree_list(tree, original, error))
        return false;
    for (const TreeEntry *entry = tree->entries; entry < tree->entries + tree->count; entry++)
        if (!copy_entry(path_format("%s/%s", original, entry->path).text,
                        path_format("%s/%s", to, entry->path).text, entry->mode))
            return fail_to_copy(entry->path, error);
    return true;
}

/* A program or an object file for Linux or macOS. */
static bool is_machine_code(Text start)
{
    return text_starts_with(start, TEXT("\177ELF")) ||
           text_starts_with(start, TEXT("\xCF\xFA\xED\xFE")) ||
           text_starts_with(start, TEXT("\xCA\xFE\xBA\xBE"));
}

static bool has_built_name(const char *path)
{
    static const char *const endings[] = {".o", ".a", ".gch", ".exe", ".class", ".pyc"};
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (path_has_extension(path, endings[i]))
            return true;
    return strcmp(path_name(path), CMAKE_CACHE) == 0;
}

/* macOS adds a file "._NAME" to an archive for each file, and a build would take it for source. */
static void clean_file(Copy *copy, const TreeEntry *entry)
{
    const Path path = path_format("%s/%s", copy->folders->copy.text, entry->path);
    char bytes[4];
    const Text start = input_peek(path.text, bytes, sizeof bytes);
    if (text_starts_with(text_of(path_name(path.text)), TEXT("._"))) {
        unlink(path.text);
    } else if (copy->build && (is_machine_code(start) || has_built_name(path.text))) {
        unlink(path.text);
        string_list_add(&copy->removed, entry->path);
    } else if (is_machine_code(start) || text_starts_with(start, TEXT("#!"))) {
        chmod(path.text, S_IRWXU); /* uploads and many zip files lose the mode */
    }
}

/* A folder that CMake has built in, beside the source, would stop the usual "mkdir build". */
static void remove_cmake_folder(const Copy *copy, const Tree *tree, const char *cache)
{
    const Path folder = path_folder(cache);
    struct stat status;
    if (!folder.text[0] ||
        lstat(path_format("%s/%sCMakeLists.txt", copy->folders->copy.text, folder.text).text,
              &status) == 0)
        return;
    for (uint32_t i = tree->count; i-- > 0;)
        if (text_starts_with(text_of(path_format("%s/", tree->entries[i].path).text),
                             text_of(folder.text)))
            remove(path_format("%s/%s", copy->folders->copy.text, tree->entries[i].path).text);
}

/* Leaves the tree as the copy is afterwards. */
static bool clean(Copy *copy, Tree *tree, Diagnostic *error)
{
    if (!tree_list(tree, copy->folders->copy.text, error))
        return false;
    for (const TreeEntry *entry = tree->entries; entry < tree->entries + tree->count; entry++)
        if (S_ISREG(entry->mode))
            clean_file(copy, entry);
    for (const TreeEntry *entry = tree->entries; entry < tree->entries + tree->count; entry++)
        if (copy->build && strcmp(path_name(entry->path), CMAKE_CACHE) == 0)
            remove_cmake_folder(copy, tree, entry->path);
    return tree_list(tree, copy->folders->copy.text, error);
}

static bool is_in_command(const Copy *copy, const char *path)
{
    const Text folder = text_of(copy->project.text);
    for (char *const *word = copy->command; *word; word++)
        if (text_starts_with(text_of(path), folder) &&
            strcmp(path + folder.length, word_as_path(*word)) == 0)
            return true;
    return false;
}

/*
 * The times of the files say nothing after a download, and make trusts them. A file that the
 * command names is made the oldest, so that it is built again even if it is a script.
 */
static void set_times(const Copy *copy, const Tree *tree)
{
    const time_t now = time(NULL);
    for (const TreeEntry *entry = tree->entries; entry < tree->entries + tree->count; entry++) {
        const struct timespec when = {now - (is_in_command(copy, entry->path) ? DAY : MINUTE), 0};
        utimensat(AT_FDCWD, path_format("%s/%s", copy->folders->copy.text, entry->path).text,
                  (const struct timespec[]){when, when}, AT_SYMLINK_NOFOLLOW);
    }
}

/* Removes $0 if the Makefile has a rule that makes it, and does not only set its mode. */
#define REMOVE_IF_MADE                                                                             \
    "LC_ALL=C make -rnB \"$0\" 2>/dev/null | grep -Ev '^(make|chmod|echo|printf)' | "              \
    "grep -Fq -- \"$0\" && rm \"$0\""

/*
 * A script, a jar or a link may have been built too, and many a rule has no prerequisites. Only
 * make can tell. It may run the student's code, so this comes last, and the sandbox does the
 * removing.
 */
static bool remove_made_commands(Copy *copy, const Tree *tree, Diagnostic *error)
{
    const Path project = path_format("%s/%s", copy->folders->copy.text, copy->project.text);
    Runner runner = *copy->runner;
    runner.folder = project.text;
    ProcessOutput output = {0};
    bool ran = true;
    for (uint32_t i = 0; ran && i < tree->count; i++) {
        const char *path = tree->entries[i].path;
        if (!is_in_command(copy, path))
            continue;
        ran = runner_run_script(&runner, REMOVE_IF_MADE, path + strlen(copy->project.text),
                                ASKING_SECONDS, &output, error);
        if (ran && process_succeeded(&output.result))
            string_list_add(&copy->removed, path);
    }
    process_output_free(&output);
    return ran;
}

/* The whole copy is listed after each archive, which keeps it within the limits. */
static bool find_project(Copy *copy, Tree *tree, Diagnostic *error)
{
    bool ok = clean(copy, tree, error);
    uint32_t opened = 0;
    for (bool again = true; ok && again;) {
        StringList archives = {0};
        ok = project_find(tree, copy->signs, &copy->project, &archives, error);
        opened += archives.count;
        if (opened > MAX_ARCHIVES)
            ok = FAIL(error, NOWHERE, "cannot unpack more than %d archives", MAX_ARCHIVES);
        for (uint32_t i = 0; ok && i < archives.count; i++)
            ok = copy_unpack(copy, archives.items[i], error) && clean(copy, tree, error);
        again = archives.count > 0;
        string_list_free(&archives);
    }
    return ok;
}

bool copy_make(Copy *copy, const char *original, Diagnostic *error)
{
    Tree tree = {0};
    bool made = copy_original(original, copy->folders->copy.text, &tree, error) &&
                find_project(copy, &tree, error);
    if (made)
        set_times(copy, &tree);
    if (made && copy->build && strstr(copy->build, "make"))
        made = remove_made_commands(copy, &tree, error);
    tree_free(&tree);
    return made;
}
