/*
 * The project is the folder nearest to the top that has a sign, and more in it than documents. With
 * no such folder it may be in an archive. With no archive, it is the folder that holds all the
 * work.
 */
#include "cli/class/project.h"

#include <fnmatch.h>
#include <sys/stat.h>

enum { MAX_DEPTH = 6 };

static const struct {
    const char *tool;
    const char *files;
} build_files[] = {
    {"make", "Makefile makefile GNUmakefile"},
    {"cmake", "CMakeLists.txt"},
    {"go", "go.mod"},
    {"cargo", "Cargo.toml"},
    {"mvn", "pom.xml"},
    {"gradle", "build.gradle"},
    {"npm", "package.json"},
};

size_t archive_ending_length(const char *name)
{
    /* A platform may rename x.tar.gz to x.tar-1.gz. */
    static const char *const endings[] = {".zip",    ".tar.gz", ".tgz", ".tar", ".tar.bz2",
                                          ".tar.xz", ".7z",     ".rar", ".gz"};
    const Text whole = text_of(name);
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        const Text ending = text_of(endings[i]);
        if (whole.length > ending.length &&
            text_equal_any_case(text_from(whole, whole.length - ending.length), ending))
            return ending.length;
    }
    return 0;
}

const char *word_as_path(const char *word)
{
    return text_starts_with(text_of(word), TEXT("./")) ? word + 2 : word;
}

bool project_signs_make(ProjectSigns *signs, const StringList *words, const char *program,
                        const char *puzzle, Diagnostic *error)
{
    for (size_t i = 0; i < COUNT_OF(build_files); i++)
        string_list_add_parts(string_list_has(words, build_files[i].tool) ? &signs->named
                                                                          : &signs->usual,
                              build_files[i].files, " ");
    for (uint32_t i = 0; i < words->count; i++) {
        const char *word = word_as_path(words->items[i]);
        const char *before = i > 0 ? words->items[i - 1] : "";
        if (strcmp(before, "cd") == 0 || strcmp(before, "-C") == 0)
            string_list_add(&signs->named,
                            path_format("%s%s*", word, path_name(word)[0] ? "/" : "").text);
        else if (strcmp(word, "*") != 0)
            string_list_add(&signs->named, word);
    }
    string_list_add(&signs->names, path_name(program));
    string_list_add(&signs->names, puzzle);
    return !(signs->named.arena.failed || signs->usual.arena.failed || signs->names.arena.failed) ||
           FAIL_NO_MEMORY(error);
}

void project_signs_free(ProjectSigns *signs)
{
    string_list_free(&signs->named);
    string_list_free(&signs->usual);
    string_list_free(&signs->names);
}

/* Folders such as .git and .vscode are not the student's work. */
static bool is_visible_file(const TreeEntry *entry)
{
    return !S_ISDIR(entry->mode) && entry->path[0] != '.' && !strstr(entry->path, "/.");
}

/* A report may have a Makefile too, and a Makefile alone builds nothing. */
static bool is_work(const TreeEntry *entry)
{
    static const char *const others[] = {".pdf", ".md",  ".txt", ".rst", ".html", ".docx", ".odt",
                                         ".tex", ".bib", ".sty", ".cls", ".png",  ".jpg",  ".svg"};
    static const char *const names[] = {"Makefile", "README", "LICENSE", "author"};
    bool found = archive_ending_length(entry->path) > 0 || !is_visible_file(entry);
    for (size_t i = 0; !found && i < COUNT_OF(others); i++)
        found = path_has_extension(entry->path, others[i]);
    for (size_t i = 0; !found && i < COUNT_OF(names); i++)
        found = text_equal_any_case(text_of(path_name(entry->path)), text_of(names[i]));
    return !found;
}

/* An archive that has been unpacked is a folder of its own name. */
static bool passes_through_archive(const char *path)
{
    for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/'))
        if (archive_ending_length(path_format("%.*s", (int)(slash - path), path).text) > 0)
            return true;
    return false;
}

static bool has_work(const Tree *tree, const char *folder)
{
    for (const TreeEntry *entry = tree->entries; entry < tree->entries + tree->count; entry++)
        if (text_starts_with(text_of(entry->path), text_of(folder)) && is_work(entry) &&
            !passes_through_archive(entry->path + strlen(folder)))
            return true;
    return false;
}

/* The first `depth` folders of a path that has that many. */
static Path leading_folders(const char *path, uint32_t depth)
{
    size_t length = 0;
    while (depth-- > 0)
        length += strcspn(path + length, "/") + 1;
    return path_format("%.*s", (int)length, path);
}

static bool matches_any(const StringList *patterns, const char *path)
{
    for (uint32_t i = 0; i < patterns->count; i++)
        if (fnmatch(patterns->items[i], path, FNM_PATHNAME) == 0)
            return true;
    return false;
}

/* For an empty list. It stops at a few, since more are no easier to choose from. */
static void find_nearest_folders(const Tree *tree, const StringList *patterns, StringList *folders)
{
    enum { MAX_FOLDERS = 16 };
    for (uint32_t depth = 0; depth <= MAX_DEPTH && folders->count == 0; depth++) {
        for (uint32_t i = 0; i < tree->count && folders->count < MAX_FOLDERS; i++) {
            const TreeEntry *entry = &tree->entries[i];
            if (entry->depth < depth || !is_visible_file(entry))
                continue;
            const Path folder = leading_folders(entry->path, depth);
            if (matches_any(patterns, entry->path + strlen(folder.text)) &&
                !string_list_has(folders, folder.text) && has_work(tree, folder.text))
                string_list_add(folders, folder.text);
        }
    }
}

static Path without_slash(const char *folder)
{
    return path_format("%.*s", (int)strlen(folder) - 1, folder);
}

static bool choose_folder(const StringList *folders, const StringList *names, Path *folder,
                          Diagnostic *error)
{
    Phrase list = {""};
    for (uint32_t i = 0; i < folders->count; i++) {
        *folder = path_format("%s", folders->items[i]);
        if (folders->count == 1 ||
            string_list_has(names, path_name(without_slash(folder->text).text)))
            return true;
        phrase_add_choice(&list, phrase_name(text_of(folder->text)).text, i + 1 < folders->count);
    }
    return FAIL(error, NOWHERE, "cannot tell which project to judge, so leave only one: %s",
                list.text);
}

static void find_nearest_archives(const Tree *tree, StringList *archives)
{
    uint32_t depth = MAX_DEPTH;
    for (uint32_t i = 0; i < tree->count && tree->entries[i].depth <= depth; i++) {
        const TreeEntry *entry = &tree->entries[i];
        if (!S_ISREG(entry->mode) || !is_visible_file(entry) ||
            archive_ending_length(entry->path) == 0)
            continue;
        string_list_add(archives, entry->path);
        depth = entry->depth;
    }
}

static Path parent_of(const Path *folder)
{
    return path_folder(without_slash(folder->text).text);
}

static Path folder_of_all_work(const Tree *tree)
{
    Path folder = {""};
    bool is_first = true;
    for (const TreeEntry *entry = tree->entries; entry < tree->entries + tree->count; entry++) {
        if (!is_work(entry))
            continue;
        if (is_first)
            folder = path_folder(entry->path);
        is_first = false;
        while (!text_starts_with(text_of(entry->path), text_of(folder.text)))
            folder = parent_of(&folder);
    }
    const Path parent = parent_of(&folder);
    return strcmp(folder.text + strlen(parent.text), "src/") == 0 ? parent : folder;
}

bool project_find(const Tree *tree, const ProjectSigns *signs, Path *folder, StringList *archives,
                  Diagnostic *error)
{
    StringList folders = {0};
    find_nearest_folders(tree, &signs->named, &folders);
    if (folders.count == 0)
        find_nearest_archives(tree, archives);
    if (folders.count == 0 && archives->count == 0)
        find_nearest_folders(tree, &signs->usual, &folders);
    bool found = true;
    if (folders.arena.failed || archives->arena.failed)
        found = FAIL_NO_MEMORY(error);
    else if (folders.count > 0)
        found = choose_folder(&folders, &signs->names, folder, error);
    else
        *folder = folder_of_all_work(tree);
    string_list_free(&folders);
    return found;
}
