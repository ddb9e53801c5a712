/*
 * The project is the folder nearest to the top that has a build file, or a file that the build line
 * or the command names. A lone archive that is nearer than that comes first. With neither, it is
 * the folder that holds all the source files.
 */
#include "cli/class/project.h"

#include <fnmatch.h>
#include <sys/stat.h>

enum { MAX_DEPTH = 3 };

#define BUILD_FILES                                                                                \
    "Makefile makefile GNUmakefile CMakeLists.txt go.mod Cargo.toml pom.xml build.gradle "         \
    "package.json"

size_t archive_ending_length(const char *name)
{
    static const char *const endings[] = {".zip", ".tar.gz",  ".tgz", ".tar",
                                          ".7z",  ".tar.bz2", ".rar", ".tar.xz"};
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
    string_list_add_parts(&signs->patterns, BUILD_FILES, " ");
    for (uint32_t i = 0; i < words->count; i++) {
        const char *word = word_as_path(words->items[i]);
        const char *before = i > 0 ? words->items[i - 1] : "";
        if (strcmp(before, "cd") == 0 || strcmp(before, "-C") == 0)
            string_list_add(&signs->patterns,
                            path_format("%s%s*", word, path_name(word)[0] ? "/" : "").text);
        else if (strcmp(word, "*") != 0)
            string_list_add(&signs->patterns, word);
    }
    string_list_add(&signs->names, path_name(program));
    string_list_add(&signs->names, puzzle);
    return !(signs->patterns.arena.failed || signs->names.arena.failed) || FAIL_NO_MEMORY(error);
}

void project_signs_free(ProjectSigns *signs)
{
    string_list_free(&signs->patterns);
    string_list_free(&signs->names);
}

/* Folders such as .git and .vscode are not the student's work. */
static bool is_visible_file(const TreeEntry *entry)
{
    return !S_ISDIR(entry->mode) && entry->path[0] != '.' && !strstr(entry->path, "/.");
}

/* The first `depth` folders of a path that has that many. */
static Path leading_folders(const char *path, uint32_t depth)
{
    size_t length = 0;
    while (depth-- > 0)
        length += strcspn(path + length, "/") + 1;
    return path_format("%.*s", (int)length, path);
}

static void find_signed_folders(const Tree *tree, const StringList *patterns, uint32_t depth,
                                StringList *folders)
{
    for (const TreeEntry *entry = tree->entries; entry < tree->entries + tree->count; entry++) {
        if (entry->depth < depth || !is_visible_file(entry))
            continue;
        const Path folder = leading_folders(entry->path, depth);
        for (uint32_t i = 0; i < patterns->count; i++)
            if (fnmatch(patterns->items[i], entry->path + strlen(folder.text), FNM_PATHNAME) == 0 &&
                !string_list_has(folders, folder.text))
                string_list_add(folders, folder.text);
    }
}

static bool fail_to_choose(const StringList *choices, Diagnostic *error)
{
    Phrase list = {""};
    for (uint32_t i = 0; i < choices->count; i++)
        phrase_add_choice(&list, phrase_name(text_of(choices->items[i])).text,
                          i + 1 < choices->count);
    return FAIL(error, NOWHERE, "cannot tell which one to judge: %s", list.text);
}

static bool choose_folder(const StringList *folders, const StringList *names, Project *project,
                          Diagnostic *error)
{
    for (uint32_t i = 0; i < folders->count; i++) {
        const char *folder = folders->items[i];
        const Path unended = path_format("%.*s", (int)strlen(folder) - 1, folder);
        if (folders->count == 1 || string_list_has(names, path_name(unended.text))) {
            project->folder = path_format("%s", folder);
            return true;
        }
    }
    return fail_to_choose(folders, error);
}

/* Adds those at one depth, and returns the last of them, or NULL. */
static const char *find_archives(const Tree *tree, uint32_t depth, StringList *archives)
{
    const char *last = NULL;
    for (const TreeEntry *entry = tree->entries; entry < tree->entries + tree->count; entry++) {
        if (entry->depth != depth || !S_ISREG(entry->mode) || !is_visible_file(entry) ||
            archive_ending_length(entry->path) == 0)
            continue;
        string_list_add(archives, entry->path);
        last = entry->path;
    }
    return last;
}

static bool is_source(const TreeEntry *entry)
{
    static const char *const endings[] = {".c",  ".h",  ".cc",   ".cpp", ".go",
                                          ".py", ".rs", ".java", ".js",  ".sh"};
    for (size_t i = 0; is_visible_file(entry) && i < COUNT_OF(endings); i++)
        if (path_has_extension(entry->path, endings[i]))
            return true;
    return false;
}

static Path parent_of(const Path *folder)
{
    return path_folder(path_format("%.*s", (int)strlen(folder->text) - 1, folder->text).text);
}

/* False if there are no source files. */
static bool find_source_folder(const Tree *tree, Path *folder)
{
    bool found = false;
    for (const TreeEntry *entry = tree->entries; entry < tree->entries + tree->count; entry++) {
        if (!is_source(entry))
            continue;
        if (!found)
            *folder = path_folder(entry->path);
        found = true;
        while (!text_starts_with(text_of(entry->path), text_of(folder->text)))
            *folder = parent_of(folder);
    }
    const Path parent = parent_of(folder);
    if (strcmp(folder->text + strlen(parent.text), "src/") == 0)
        *folder = parent;
    return found;
}

bool project_find(const Tree *tree, const ProjectSigns *signs, Project *project, Diagnostic *error)
{
    *project = (Project){0};
    StringList folders = {0};
    StringList archives = {0};
    for (uint32_t depth = 0; depth <= MAX_DEPTH && folders.count == 0 && !project->archive;
         depth++) {
        find_signed_folders(tree, &signs->patterns, depth, &folders);
        const char *archive = find_archives(tree, depth, &archives);
        if (folders.count == 0 && archives.count == 1)
            project->archive = archive;
    }
    bool found = true;
    if (folders.arena.failed || archives.arena.failed)
        found = FAIL_NO_MEMORY(error);
    else if (folders.count > 0)
        found = choose_folder(&folders, &signs->names, project, error);
    else if (project->archive)
        project->folder = path_folder(project->archive);
    else if (!find_source_folder(tree, &project->folder) && archives.count > 0)
        found = fail_to_choose(&archives, error);
    string_list_free(&folders);
    string_list_free(&archives);
    return found;
}
