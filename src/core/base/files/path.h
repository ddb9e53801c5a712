/* File paths, by value. They hold any bytes, so escape them before they are shown. */
#ifndef VIVARIUM_BASE_FILES_PATH_H
#define VIVARIUM_BASE_FILES_PATH_H

#include "core/base/diagnostic.h"

#include <sys/stat.h>

enum { PATH_CAPACITY = 4096 };

/* A path that would be too long is empty instead, and so names no file. */
typedef struct Path {
    char text[PATH_CAPACITY];
} Path;

Path path_format(const char *format, ...) PRINTF_LIKE(1);

/* What follows the last slash. */
const char *path_name(const char *path);
Text path_name_of_text(Text path);

/* The path up to and including its last slash. */
Path path_folder(const char *path);

/* The path without the extension of its file name. */
Path path_stem(const char *path);
bool path_has_extension(const char *path, const char *extension);

/* `name` as seen from the folder that `file` is in. */
Path path_beside(const char *file, const char *name);

/* The absolute path, with links followed. Unchanged if there is no such file. */
Path path_absolute(const char *path);

/* The same for the folder only: a file that is a link keeps its own name. */
Path path_absolute_folder(const char *path);

/* The first replaces the user's home folder by "~/", and the second does the reverse. */
Path path_abbreviate(const char *path);
Path path_expand(const char *path);

/* What follows "FOLDER/" in a path, or NULL if it starts in another way. No link is followed. */
const char *path_below(const char *path, const char *folder);

/* Once links have been followed: whether two paths are one, and whether a file is in a folder. */
bool path_is_same(const char *a, const char *b);
bool path_is_inside(const char *path, const char *folder);
bool path_is_same_or_inside(const char *path, const char *folder);

enum { ANYONE_MAY_USE = S_IRWXU | S_IRWXG | S_IRWXO };

/* Makes a folder, and those that it is in. Each new one has that mode, less the umask. */
bool path_make_folders(const char *path, mode_t mode, Diagnostic *error);

#endif
