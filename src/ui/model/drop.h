/* Files that are dropped or picked together, and which of them is which. */
#ifndef VIVARIUM_UI_MODEL_DROP_H
#define VIVARIUM_UI_MODEL_DROP_H

#include "core/base/diagnostic.h"
#include "core/base/files/path.h"
#include "ui/model/platform.h"

/* Starts as {0}, which has no files. */
typedef struct Drop {
    bool is_under_way; /* more files may follow */
    bool out_of_memory;
    Path *paths;
    uint32_t count;
    uint32_t capacity;
} Drop;

void drop_add(Drop *drop, const char *path);
void drop_free(Drop *drop);

/* What to open. The paths are the drop's. */
typedef struct DropPlan {
    const char *input;  /* or a lesson */
    const char *answer; /* NULL if there is none */
    Phrase message;     /* what the user should be told of the other files; or empty */
} DropPlan;

/* For a drop of at least one file. Fails if the files do not belong together. */
bool drop_plan(const Drop *drop, const Platform *platform, DropPlan *plan, Diagnostic *error);

#endif
