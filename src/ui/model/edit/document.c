#include "ui/model/edit/document.h"

#include <stdlib.h>

static void forget_from(Document *document, size_t first)
{
    while (document->count > first)
        buffer_free(&document->splices[--document->count].absent);
}

void document_free(Document *document)
{
    forget_from(document, 0);
    free(document->splices);
    buffer_free(&document->text);
    *document = (Document){0};
}

/* Changes nothing if it fails. */
static bool apply(Document *document, Splice *splice)
{
    const Text old = buffer_text(&document->text);
    Buffer text = {0};
    Buffer taken = {0};
    buffer_add(&text, text_before(old, splice->offset));
    buffer_add(&text, buffer_text(&splice->absent));
    buffer_add(&text, text_from(old, splice->offset + splice->length));
    buffer_add(&taken, (Text){old.data + splice->offset, splice->length});
    if (text.failed || taken.failed || splice->absent.failed) {
        buffer_free(&text);
        buffer_free(&taken);
        return false;
    }
    splice->length = splice->absent.length;
    buffer_free(&splice->absent);
    buffer_free(&document->text);
    splice->absent = taken;
    document->text = text;
    return true;
}

static Splice difference(Text old, Text new)
{
    const size_t shorter = MIN(old.length, new.length);
    const size_t head = common_start(old, new);
    size_t tail = 0;
    while (head + tail < shorter &&
           old.data[old.length - 1 - tail] == new.data[new.length - 1 - tail])
        tail++;
    Splice splice = {.offset = head, .length = old.length - head - tail};
    buffer_add(&splice.absent, (Text){new.data + head, new.length - head - tail});
    return splice;
}

bool document_change(Document *document, Text text, uint64_t value_before, uint64_t value_after)
{
    if (text_equal(text, buffer_text(&document->text)))
        return true;
    Splice *splices = realloc(document->splices, (document->count + 1) * sizeof *splices);
    if (!splices)
        return false;
    document->splices = splices;
    Splice splice = difference(buffer_text(&document->text), text);
    splice.undo_values[0] = value_before;
    splice.undo_values[1] = value_after;
    if (!apply(document, &splice)) {
        buffer_free(&splice.absent);
        return false;
    }
    forget_from(document, document->done);
    if (document->saved > document->done)
        document->saved = SIZE_MAX;
    splices[document->count++] = splice;
    document->done++;
    return true;
}

bool document_undo(Document *document, uint64_t *undo_value)
{
    if (document->done == 0 || !apply(document, &document->splices[document->done - 1]))
        return false;
    *undo_value = document->splices[--document->done].undo_values[0];
    return true;
}

bool document_redo(Document *document, uint64_t *undo_value)
{
    if (document->done == document->count || !apply(document, &document->splices[document->done]))
        return false;
    *undo_value = document->splices[document->done++].undo_values[1];
    return true;
}
