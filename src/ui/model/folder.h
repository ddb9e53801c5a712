/* The files in a folder, for the file dialog. */
#ifndef VIVARIUM_UI_MODEL_FOLDER_H
#define VIVARIUM_UI_MODEL_FOLDER_H

#include "core/base/diagnostic.h"
#include "core/base/files/path.h"

#define PROGRAM_KIND "program"

typedef struct FolderEntry {
    char *name;
    bool is_folder;
    const char *kind; /* such as "lesson", PROGRAM_KIND, a puzzle's name or ""; NULL until known */
} FolderEntry;

/* Starts as {0}. */
typedef struct Folder {
    Path path;            /* ends in a slash */
    FolderEntry *entries; /* "..", the folders, and then the files */
    size_t count;
    uint32_t capacity;
    Diagnostic error; /* why there are none; else its message is empty */
} Folder;

void folder_list(Folder *folder, const char *path);
void folder_free(Folder *folder);

/* Reads the start of the file, the first time that it is asked. */
const char *folder_kind(const Folder *folder, FolderEntry *entry);

#endif
