#include "ui/model/folder.h"

#include "core/base/array.h"
#include "core/base/files/input.h"
#include "ui/model/homework/attempt.h"
#include "ui/model/program/program_file.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>

enum { LOOK_BYTES = 16384 };

void folder_free(Folder *folder)
{
    for (size_t i = 0; i < folder->count; i++)
        free(folder->entries[i].name);
    free(folder->entries);
    *folder = (Folder){0};
}

static int rank(const FolderEntry *entry)
{
    return (entry->is_folder ? 0 : 1) - (strcmp(entry->name, "..") == 0 ? 1 : 0);
}

static int compare_entries(const void *first, const void *second)
{
    const FolderEntry *a = first;
    const FolderEntry *b = second;
    const int request = rank(a) != rank(b) ? rank(a) - rank(b) : strcasecmp(a->name, b->name);
    return request != 0 ? request : strcmp(a->name, b->name);
}

static bool add_entry(Folder *folder, DIR *stream, const char *name)
{
    FolderEntry *entries =
        array_grow(folder->entries, &folder->capacity, folder->count + 1, sizeof *entries);
    if (!entries)
        return false;
    folder->entries = entries;
    struct stat status;
    const bool is_folder = fstatat(dirfd(stream), name, &status, 0) == 0 && S_ISDIR(status.st_mode);
    entries[folder->count] = (FolderEntry){strdup(name), is_folder, is_folder ? "" : NULL};
    if (!entries[folder->count].name)
        return false;
    folder->count++;
    return true;
}

void folder_list(Folder *folder, const char *path)
{
    folder_free(folder);
    folder->path = path_format("%s", path);
    DIR *stream = opendir(path[0] ? path : ".");
    if (!stream) {
        diagnostic_set(&folder->error, NOWHERE, "This folder cannot be opened: %s",
                       strerror(errno));
        return;
    }
    for (const struct dirent *entry; (entry = readdir(stream));)
        if (strcmp(entry->d_name, ".") != 0 && !add_entry(folder, stream, entry->d_name))
            diagnostic_set(&folder->error, NOWHERE, "There is not enough memory for every file");
    closedir(stream);
    if (folder->count > 0)
        qsort(folder->entries, folder->count, sizeof(FolderEntry), compare_entries);
}

const char *folder_kind(const Folder *folder, FolderEntry *entry)
{
    if (entry->kind)
        return entry->kind;
    char bytes[LOOK_BYTES];
    const Path path = path_format("%s%s", folder->path.text, entry->name);
    const Text start = input_peek(path.text, bytes, sizeof bytes);
    const Puzzle *puzzle = puzzle_identify(start);
    if (lesson_resembles(start))
        entry->kind = "lesson";
    else if (attempt_resembles(start))
        entry->kind = "attempt";
    else if (program_file_is_program(path.text))
        entry->kind = PROGRAM_KIND;
    else
        entry->kind = puzzle ? puzzle->name : "";
    return entry->kind;
}
