#include "cli/judge/text_output.h"

#include "core/base/source.h"

enum { MAX_LINES_SHOWN = 30 };

void output_add_escaped(Buffer *output, Text text)
{
    while (text.length > 0) {
        const Text from = text;
        text_next_character(&text);
        buffer_add(output,
                   text_of(phrase_escaped(text_before(from, from.length - text.length)).text));
    }
}

void output_add_lines(Buffer *output, Text text)
{
    Scanner scanner = {.rest = text};
    while (scanner.number < MAX_LINES_SHOWN && scanner_next(&scanner))
        buffer_add_format(output, "%s%s\n", scanner.line.length > 0 ? "    " : "",
                          phrase_escaped(scanner.line).text);
    if (scanner.rest.length > 0 || text.length == 0)
        buffer_add(output, text.length > 0 ? TEXT("    ...\n") : TEXT("    (nothing)\n"));
}

bool output_is_shell_safe(char c)
{
    return char_is_digit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') ||
           strchr("./_-", c);
}

void output_add_shell_word(Buffer *output, const char *word)
{
    bool plain = true;
    for (const char *c = word; *c; c++)
        plain &= output_is_shell_safe(*c);
    const Text quote = plain ? TEXT("") : TEXT("'");
    buffer_add(output, quote);
    for (const char *c = word; *c; c++)
        buffer_add(output, *c == '\'' ? TEXT("'\\''") : (Text){c, 1});
    buffer_add(output, quote);
}

/* "007", "1e5" and "3-4" would become other numbers, or dates. A plain number shows as it is. */
static bool would_change(Text text)
{
    enum { EXACT_DIGITS = 11 };
    size_t digits = 0;
    for (size_t i = 0; i < text.length; i++) {
        digits += char_is_digit(text.data[i]);
        if (!char_is_digit(text.data[i]) && !strchr("eE.,-+/:%$() ", text.data[i]))
            return false;
    }
    return digits > 0 && (digits < text.length || digits > EXACT_DIGITS || text.data[0] == '0');
}

void output_add_csv_text(Buffer *output, Text text)
{
    Buffer escaped = {0};
    output_add_escaped(&escaped, text);
    text = buffer_text(&escaped);
    const Text trimmed = text_trim(text);
    buffer_add_char(output, '"');
    if ((trimmed.length > 0 && strchr("=+-@'", trimmed.data[0])) || would_change(text))
        buffer_add_char(output, '\'');
    for (size_t i = 0; i < text.length; i++)
        buffer_add(output, text.data[i] == '"' ? TEXT("\"\"") : (Text){text.data + i, 1});
    buffer_add_char(output, '"');
    output->failed |= escaped.failed;
    buffer_free(&escaped);
}
