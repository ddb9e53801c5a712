/*
 * An input's text, normalised for the parsers, and the scanner that splits it into lines.
 *
 * Normalising undoes what editors and shells do to a file: byte-order marks, UTF-16, CR and CRLF,
 * tabs, no-break spaces, and spaces at either end of a line. Every line keeps its number, so empty
 * lines stay. A clean file is never copied.
 */
#ifndef VIVARIUM_BASE_SOURCE_H
#define VIVARIUM_BASE_SOURCE_H

#include "core/base/buffer.h"
#include "core/base/diagnostic.h"

enum { INPUT_MAX_BYTES = 1 << 30, NAME_MAX_BYTES = 4096 };

typedef enum Normalise {
    NORMALISE_NOTHING,
    NORMALISE_ENCODING, /* only byte-order marks and UTF-16 */
    NORMALISE_FILE,
    NORMALISE_OUTPUT, /* also drops a terminal's colour codes */
} Normalise;

typedef struct Source {
    Text text;                /* may borrow the raw input, which must then outlive it */
    uint32_t max_lines;       /* the text has no more lines than this */
    const char *format_issue; /* the first one found, such as "a tab"; NULL for a clean file */
    uint32_t format_issue_line;
    Buffer storage;
} Source;

bool source_open(Source *source, Text raw, Normalise normalise, Diagnostic *error);
void source_close(Source *source);

/* Keeps a format issue, unless the source has one on that line or an earlier one. */
void source_note_issue(Source *source, uint32_t line, const char *format_issue);

static inline bool source_has_utf16_mark(Text raw)
{
    return text_starts_with(raw, TEXT("\xFF\xFE")) || text_starts_with(raw, TEXT("\xFE\xFF"));
}

/* Adds a text as UTF-8. Its encoding has units of `unit` bytes; an invalid one becomes U+FFFD. */
bool source_convert(Text raw, const char *encoding, size_t unit, Buffer *out, Diagnostic *error);

/* The length of the colour code (or any "ESC [ parameters letter") that starts `rest`, or 0. */
size_t source_colour_code_length(Text rest);

/* As much of a line as fits in `kept`, trimmed, and with no such codes. */
Text source_without_colours(Text line, Phrase *kept);

/* Starts as {text}. */
typedef struct Scanner {
    Text rest;
    Text line; /* without its newline */
    uint32_t number;
} Scanner;

/* Moves to the next line. The last one needs no newline. */
static inline bool scanner_next(Scanner *scanner)
{
    const Text rest = scanner->rest;
    if (rest.length == 0)
        return false;
    const char *newline = memchr(rest.data, '\n', rest.length);
    const size_t length = newline ? (size_t)(newline - rest.data) : rest.length;
    scanner->line = text_before(rest, length);
    scanner->rest = text_from(rest, newline ? length + 1 : length);
    scanner->number++;
    return true;
}

/* Moves to the next line that is not empty. */
static inline bool scanner_next_nonempty(Scanner *scanner)
{
    while (scanner_next(scanner))
        if (scanner->line.length > 0)
            return true;
    return false;
}

/* The line and column of `part`, which is a slice of the current line. */
static inline LineColumn scanner_place(const Scanner *scanner, Text part)
{
    return (LineColumn){scanner->number, (uint32_t)(part.data - scanner->line.data) + 1};
}

#endif
