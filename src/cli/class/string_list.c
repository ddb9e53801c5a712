#include "cli/class/string_list.h"

#include "core/base/array.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>

static void add_text(StringList *list, Text text)
{
    char *copy = arena_copy_string(&list->arena, text);
    char **items = array_grow(list->items, &list->capacity, list->count + 2, sizeof *items);
    list->items = items ? items : list->items;
    list->arena.failed |= !items;
    if (!items || !copy)
        return;
    items[list->count++] = copy;
    items[list->count] = NULL;
}

void string_list_add(StringList *list, const char *string)
{
    add_text(list, text_of(string));
}

bool string_list_has(const StringList *list, const char *string)
{
    for (uint32_t i = 0; i < list->count; i++)
        if (strcmp(list->items[i], string) == 0)
            return true;
    return false;
}

void string_list_add_once(StringList *list, const char *string)
{
    if (!string_list_has(list, string))
        string_list_add(list, string);
}

void string_list_add_parts(StringList *list, const char *string, const char *separators)
{
    while (*(string += strspn(string, separators))) {
        const Text part = {string, strcspn(string, separators)};
        add_text(list, part);
        string += part.length;
    }
}

bool string_list_add_folder(StringList *list, const char *folder, Diagnostic *error)
{
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, NULL, alphasort);
    if (count < 0)
        return FAIL(error, NOWHERE, "cannot list %s: %s", phrase_escaped(text_of(folder)).text,
                    strerror(errno));
    for (int i = 0; i < count; i++) {
        if (strcmp(entries[i]->d_name, ".") != 0 && strcmp(entries[i]->d_name, "..") != 0)
            string_list_add(list, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    return !list->arena.failed || FAIL_NO_MEMORY(error);
}

void string_list_free(StringList *list)
{
    free(list->items);
    arena_free(&list->arena);
    *list = (StringList){0};
}
