/* A list of strings that grows: paths, names, or the arguments of a command. */
#ifndef VIVARIUM_CLI_CLASS_STRING_LIST_H
#define VIVARIUM_CLI_CLASS_STRING_LIST_H

#include "core/base/arena.h"
#include "core/base/diagnostic.h"

/* Starts as {0}. Running out of memory sets `arena.failed`: check once, at the end. */
typedef struct StringList {
    char **items; /* NULL follows the last, as exec needs */
    uint32_t count;
    uint32_t capacity;
    Arena arena;
} StringList;

/* Adds a copy. */
void string_list_add(StringList *list, const char *string);
bool string_list_has(const StringList *list, const char *string);

/* Adds a copy, unless the list has that string. */
void string_list_add_once(StringList *list, const char *string);

/* Adds the parts of `string` that are between any of the `separators`, and not empty. */
void string_list_add_parts(StringList *list, const char *string, const char *separators);

/* Adds the names that a folder holds, sorted, without "." and "..". */
bool string_list_add_folder(StringList *list, const char *folder, Diagnostic *error);

void string_list_free(StringList *list);

#endif
