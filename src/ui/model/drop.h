/* Files that are dropped or picked together, and which of them is which. */
#ifndef VIVARIUM_UI_MODEL_DROP_H
#define VIVARIUM_UI_MODEL_DROP_H

#include "ui/model/destination.h"

/* Starts as {0}, which has no files. */
typedef struct Drop {
    bool is_under_way; /* more files may follow */
    bool out_of_memory;
    Path *paths;
    uint32_t count;
    uint32_t capacity;
    Phrase message; /* what the user is told of the other files */
} Drop;

void drop_add(Drop *drop, const char *path);
void drop_free(Drop *drop);

/* For at least one file. Fails if they do not belong together. `to` borrows from the drop. */
bool drop_plan(Drop *drop, const Platform *platform, Destination *to, Diagnostic *error);

#endif
