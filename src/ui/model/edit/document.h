/* A text, and the changes that led to it. */
#ifndef VIVARIUM_UI_MODEL_EDIT_DOCUMENT_H
#define VIVARIUM_UI_MODEL_EDIT_DOCUMENT_H

#include "core/base/buffer.h"

/* Swaps `length` bytes of the text with `absent`. Doing that a second time undoes it. */
typedef struct Splice {
    size_t offset;
    size_t length;
    Buffer absent;
    uint64_t undo_values[2]; /* before the change and after it */
} Splice;

/* Starts as {text}, which counts as saved. */
typedef struct Document {
    Buffer text;
    Splice *splices;
    size_t count;
    size_t done;  /* the splices from this index on have been undone */
    size_t saved; /* what `done` was at the latest save; SIZE_MAX if no undo leads back there */
} Document;

void document_free(Document *document);

/* Records the difference, if there is one, as one change. False when out of memory. */
bool document_change(Document *document, Text text, uint64_t value_before, uint64_t value_after);

/* Both give the undo_value of the text that they arrive at. False if there is nothing to do. */
bool document_undo(Document *document, uint64_t *undo_value);
bool document_redo(Document *document, uint64_t *undo_value);

static inline size_t common_start(Text a, Text b)
{
    size_t length = 0;
    while (length < MIN(a.length, b.length) && a.data[length] == b.data[length])
        length++;
    return length;
}

#endif
