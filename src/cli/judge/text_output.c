/* Adds a user's text to an output so that it stays text, in a terminal or a shell. */
#include "cli/judge/report.h"

#include "core/base/source.h"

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
    bool plain = word[0] != '\0';
    for (const char *c = word; *c; c++)
        plain &= output_is_shell_safe(*c);
    const Text quote = plain ? TEXT("") : TEXT("'");
    buffer_add(output, quote);
    for (const char *c = word; *c; c++)
        buffer_add(output, *c == '\'' ? TEXT("'\\''") : (Text){c, 1});
    buffer_add(output, quote);
}
