/* Writes a changed copy of a text, going through the text once from the top. */
#ifndef VIVARIUM_BASE_TEXT_EDIT_H
#define VIVARIUM_BASE_TEXT_EDIT_H

#include "core/base/buffer.h"
#include "core/base/phrase.h"

/* Starts as {text}. */
typedef struct TextEdit {
    Text rest; /* what has not been copied to `out` yet */
    Buffer out;
    bool changed;        /* a change has been written */
    uint64_t undo_value; /* the editor's undo_value once the change is made */
    Phrase refusal;      /* why no change was made, for the user; may be empty */
} TextEdit;

/* Removes `part`, a slice of `rest` that may be empty. Add the new text to the buffer returned. */
static inline Buffer *text_edit_replace(TextEdit *edit, Text part)
{
    const size_t kept = (size_t)(part.data - edit->rest.data);
    buffer_add(&edit->out, text_before(edit->rest, kept));
    edit->rest = text_from(edit->rest, kept + part.length);
    edit->changed = true;
    return &edit->out;
}

static inline Buffer *text_edit_append(TextEdit *edit)
{
    return text_edit_replace(edit, text_from(edit->rest, edit->rest.length));
}

#endif
