/* Writes a file whole or not at all. Several threads may save at once. */
#ifndef VIVARIUM_BASE_FILES_SAVE_H
#define VIVARIUM_BASE_FILES_SAVE_H

#include "core/base/buffer.h"
#include "core/base/diagnostic.h"

/*
 * A failure, or Ctrl+C, leaves no partial file, and the old file unchanged. Symbolic links are
 * followed, and the file keeps its hard links, its owner, its mode and its extended attributes.
 */
bool save_file(const char *path, Text content, Diagnostic *error);

/* Like save_file, with the path in the message. It fails for a buffer that has failed. */
static inline bool save_buffer(const char *path, const Buffer *content, Diagnostic *error)
{
    Diagnostic cause = diagnostic_no_memory(NOWHERE);
    return (!content->failed && save_file(path, buffer_text(content), &cause)) ||
           FAIL(error, NOWHERE, "%s: %s", phrase_escaped(text_of(path)).text, cause.message.text);
}

/* Adds a file's whole content to a buffer. It may be called twice, and must not save a file. */
typedef void SaveContent(const void *context, Buffer *out);

/* The same for a content that is written as it is made, because it may be huge. */
bool save_streamed(const char *path, SaveContent *content, const void *context, Diagnostic *error);

#endif
