#include "core/base/source.h"

enum { ESCAPE = 0x1B, SCAN_BLOCK = 128 };

typedef struct TextScan {
    uint32_t newlines;
    bool suspect; /* there may be something to normalise */
} TextScan;

/* Looks at `count` bytes, each with the one before it. No branches, so compilers vectorise it. */
static inline void scan_block(TextScan *scan, const char *bytes, size_t count)
{
    uint8_t newlines = 0;
    uint8_t suspect = 0;
    for (size_t i = 0; i < count; i++) {
        const uint8_t before = (uint8_t)bytes[i];
        const uint8_t byte = (uint8_t)bytes[i + 1];
        newlines = (uint8_t)(newlines + (byte == '\n'));
        suspect |= (byte < ' ') & (byte != '\n');
        suspect |= ((before == '\n') & (byte == ' ')) | ((before == ' ') & (byte == '\n'));
        suspect |= ((before == 0xC2) & (byte == 0xA0)) | ((before == 0xE2) & (byte == 0x80));
    }
    scan->newlines += newlines;
    scan->suspect |= suspect != 0;
}

static TextScan scan_text(Text text)
{
    if (text.length == 0)
        return (TextScan){0};
    TextScan scan = {.suspect = text.data[text.length - 1] == ' '};
    scan_block(&scan, (const char[]){'\n', text.data[0]}, 1);
    size_t done = 0;
    for (; done + SCAN_BLOCK < text.length; done += SCAN_BLOCK)
        scan_block(&scan, text.data + done, SCAN_BLOCK);
    scan_block(&scan, text.data + done, text.length - done - 1);
    return scan;
}

void source_note_issue(Source *source, uint32_t line, const char *format_issue)
{
    if (source->format_issue && source->format_issue_line <= line)
        return;
    source->format_issue = format_issue;
    source->format_issue_line = line;
}

/* The length of the no-break space that `rest` starts with, or 0. */
static size_t no_break_space_length(Text rest)
{
    if (text_starts_with(rest, TEXT("\u00A0")))
        return 2;
    return text_starts_with(rest, TEXT("\u202F")) || text_starts_with(rest, TEXT("\u2007")) ? 3 : 0;
}

size_t source_colour_code_length(Text rest)
{
    if (text_starts_with(rest, TEXT("\x1B(B"))) /* part of what `tput sgr0` prints */
        return 3;
    if (!text_starts_with(rest, TEXT("\x1B[")))
        return 0;
    size_t end = 2;
    while (end < rest.length && rest.data[end] >= '0' && rest.data[end] <= '?')
        end++;
    return end < rest.length && rest.data[end] >= '@' && rest.data[end] <= '~' ? end + 1 : 0;
}

/* Takes one character off `rest`, turning any line end into '\n' and any blank into ' '. */
static char take_normalised(Source *source, uint32_t line, Text *rest)
{
    char c = rest->data[0];
    size_t length = (uint8_t)c >= 0x80 ? no_break_space_length(*rest) : 0;
    if (length > 0 || c == '\t') {
        source_note_issue(source, line, c == '\t' ? "a tab" : "a no-break space");
        c = ' ';
    } else if (c == '\r') {
        length = text_starts_with(*rest, TEXT("\r\n")) ? 2 : 1;
        source_note_issue(source, line, length == 2 ? "a CRLF line end" : "a CR line end");
        c = '\n';
    }
    *rest = text_from(*rest, MAX(length, 1));
    return c;
}

/* Normalises one line, newline included, into `out`. Returns the number of bytes written. */
static size_t normalise_line(Source *source, uint32_t line, Normalise normalise, Text *rest,
                             char *out)
{
    size_t length = 0;
    char c = '\0';
    while (rest->length > 0 && c != '\n') {
        const bool may_be_code = normalise == NORMALISE_OUTPUT && rest->data[0] == ESCAPE;
        const size_t code = may_be_code ? source_colour_code_length(*rest) : 0;
        if (code > 0) {
            *rest = text_from(*rest, code);
            continue;
        }
        c = take_normalised(source, line, rest);
        if (c == ' ' && length == 0)
            source_note_issue(source, line, "a space at the start of a line");
        else if (c != '\n')
            out[length++] = c;
    }
    for (; length > 0 && out[length - 1] == ' '; length--)
        source_note_issue(source, line, "a space at the end of a line");
    if (c == '\n')
        out[length++] = c;
    return length;
}

/* Normalising never makes a text longer, so one that is in `storage` is rewritten in place. */
static void normalise_text(Source *source, Normalise normalise)
{
    Text rest = source->text;
    Buffer *storage = &source->storage;
    if (!storage->data && !buffer_reserve(storage, rest.length))
        return;
    storage->length = 0;
    for (source->max_lines = 1; rest.length > 0; source->max_lines++) {
        char *out = storage->data + storage->length;
        storage->length += normalise_line(source, source->max_lines, normalise, &rest, out);
    }
    source->text = buffer_text(storage);
}

static bool decode(Source *source, Diagnostic *error)
{
    const Text raw = source->text;
    if (source_has_utf16_mark(raw)) {
        source_note_issue(source, 1, "UTF-16 encoding");
        if (!source_convert(raw, "UTF-16", 2, &source->storage, error)) {
            source_close(source);
            return false;
        }
        source->text = buffer_text(&source->storage);
    }
    if (text_starts_with(source->text, TEXT("\uFEFF"))) {
        source_note_issue(source, 1, "a byte-order mark");
        source->text = text_from(source->text, 3);
    }
    return true;
}

bool source_open(Source *source, Text raw, Normalise normalise, Diagnostic *error)
{
    *source = (Source){.text = raw};
    if (normalise != NORMALISE_NOTHING && !decode(source, error))
        return false;
    const TextScan scan = scan_text(source->text);
    source->max_lines = scan.newlines + 1;
    if (scan.suspect && normalise >= NORMALISE_FILE)
        normalise_text(source, normalise);
    if (!source->storage.failed)
        return true;
    source_close(source);
    return FAIL_NO_MEMORY(error);
}

void source_close(Source *source)
{
    buffer_free(&source->storage);
    *source = (Source){0};
}

Text source_without_colours(Text line, Phrase *kept)
{
    size_t length = 0;
    while (line.length > 0 && length < sizeof kept->text) {
        const size_t code = source_colour_code_length(line);
        if (code == 0)
            kept->text[length++] = line.data[0];
        line = text_from(line, MAX(code, 1));
    }
    return text_trim((Text){kept->text, length});
}
