#include "cli/class/tree.h"

#include "cli/class/string_list.h"
#include "core/base/array.h"
#include "core/base/files/path.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

bool tree_check_size(uint64_t files, uint64_t bytes, Diagnostic *error)
{
    if (files > SUBMISSION_MAX_FILES)
        return FAIL(error, NOWHERE, "cannot take a submission of over %s",
                    phrase_count(SUBMISSION_MAX_FILES, "file").text);
    return bytes <= (uint64_t)SUBMISSION_MAX_MIB << 20 ||
           FAIL(error, NOWHERE, "cannot take a submission of over %d MiB", SUBMISSION_MAX_MIB);
}

static bool add_entry(Tree *tree, const char *top, const char *path, uint32_t depth,
                      Diagnostic *error)
{
    struct stat status;
    if (!path[0] || lstat(path_format("%s/%s", top, path).text, &status) != 0)
        return FAIL(error, NOWHERE, "cannot read %s: %s", phrase_name(text_of(path)).text,
                    strerror(errno));
    const char *copy = arena_copy_string(&tree->paths, text_of(path));
    TreeEntry *entries =
        array_grow(tree->entries, &tree->capacity, tree->count + 1, sizeof *entries);
    tree->entries = entries ? entries : tree->entries;
    if (!entries || !copy)
        return FAIL_NO_MEMORY(error);
    entries[tree->count++] = (TreeEntry){copy, depth, status.st_mode};
    tree->bytes += S_ISREG(status.st_mode) ? (uint64_t)status.st_size : 0;
    return tree_check_size(tree->count, tree->bytes, error);
}

/* `folder` is "" for the top, and else ends with a slash. */
static bool add_folder(Tree *tree, const char *top, const char *folder, uint32_t depth,
                       Diagnostic *error)
{
    StringList names = {0};
    bool added = string_list_add_folder(&names, path_format("%s/%s", top, folder).text, error);
    for (uint32_t i = 0; added && i < names.count; i++)
        added =
            add_entry(tree, top, path_format("%s%s", folder, names.items[i]).text, depth, error);
    string_list_free(&names);
    return added;
}

bool tree_list(Tree *tree, const char *folder, Diagnostic *error)
{
    tree_free(tree);
    bool listed = add_folder(tree, folder, "", 0, error);
    for (uint32_t i = 0; listed && i < tree->count; i++) {
        const TreeEntry entry = tree->entries[i];
        if (S_ISDIR(entry.mode))
            listed = add_folder(tree, folder, path_format("%s/", entry.path).text, entry.depth + 1,
                                error);
    }
    return listed;
}

void tree_free(Tree *tree)
{
    free(tree->entries);
    arena_free(&tree->paths);
    *tree = (Tree){0};
}
