/* The page of keys. A click on a key does what the key does. Fingers get buttons instead. */
#ifndef VIVARIUM_UI_SCREENS_HELP_H
#define VIVARIUM_UI_SCREENS_HELP_H

#include "render/draw/frame.h"

enum { MAX_HELP_ROWS = 40 };

typedef struct HelpKey {
    const char *name;
    Action action;
} HelpKey;

typedef struct HelpRow {
    HelpKey keys[2]; /* the second has no name if there is only one */
    Phrase meaning;
    bool is_gesture;
} HelpRow;

/* Starts as {0}. */
typedef struct HelpList {
    HelpRow rows[MAX_HELP_ROWS];
    size_t count;
} HelpList;

/* Each of these adds one row, or nothing if the meaning is NULL. */
void help_add(HelpList *list, int kind, int64_t value, const char *meaning);
void help_add_two(HelpList *list, Action first, Action second, const char *meaning);

/* The keys for the values -1 and 1. */
void help_add_both_ways(HelpList *list, int kind, const char *meaning);

/* For what has no one action, such as "wheel". `second` may be NULL. */
void help_add_names(HelpList *list, const char *first, const char *second, const char *meaning);

/* For what fingers do, such as "swipe". Only they see it. */
void help_add_gesture(HelpList *list, const char *name, const char *meaning);

/* Adds the keys of a table, which may be NULL, for whose action `wanted` is true or NULL. */
void help_add_table(HelpList *list, const KeyBinding *table, bool (*wanted)(Action action));

void help_draw(Frame *frame, const HelpList *list);

#endif
