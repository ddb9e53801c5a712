/* Adds text to an output: in colour, or a user's so that it stays text in a terminal or a shell. */
#include "cli/judge/report.h"

#include "core/base/source.h"

void output_add_lines(Buffer *output, Text text, uint32_t most)
{
    Scanner scanner = {.rest = text};
    while (scanner.number < most && scanner_next(&scanner))
        buffer_add_format(output, "%s%s\n", scanner.line.length > 0 ? "    " : "",
                          phrase_escaped(scanner.line).text);
    if (scanner.rest.length > 0 || text.length == 0)
        buffer_add(output, text.length > 0 ? TEXT("    ...\n") : TEXT("    (nothing)\n"));
}

uint32_t output_count_lines(Text text)
{
    Scanner scanner = {.rest = text};
    while (scanner_next(&scanner))
        continue;
    return scanner.number;
}

/* With five rows, blocks of four lines and an empty one stand side by side. */
enum { ROWS = 5, MAX_COLUMNS = 10, TERMINAL_WIDTH = 96 };

#define COLUMN_GAP "  |  "

void output_add_columns(Buffer *output, Text text)
{
    Phrase cells[MAX_COLUMNS][ROWS] = {0};
    int widths[MAX_COLUMNS] = {0};
    uint32_t columns = 0;
    Scanner scanner = {.rest = text};
    for (int used = 0; columns < MAX_COLUMNS && scanner.rest.length > 0; columns++) {
        const Scanner before = scanner;
        for (uint32_t row = 0; row < ROWS && scanner_next(&scanner); row++) {
            cells[columns][row] = phrase_escaped(scanner.line);
            widths[columns] = MAX(widths[columns], (int)strlen(cells[columns][row].text));
        }
        used += widths[columns] + (int)strlen(COLUMN_GAP);
        if (used > TERMINAL_WIDTH) {
            scanner = before;
            break;
        }
    }
    if (columns <= 1) {
        output_add_lines(output, text, ROWS + 1);
        return;
    }
    for (uint32_t row = 0; row < ROWS; row++) {
        Phrase line = {""};
        for (uint32_t column = 0; column < columns; column++)
            phrase_add(&line, "%s%-*s", column > 0 ? COLUMN_GAP : "", widths[column],
                       cells[column][row].text);
        size_t end = strlen(line.text);
        while (line.text[end - 1] == ' ')
            end--;
        buffer_add_format(output, "    %.*s\n", (int)end, line.text);
    }
    if (scanner.rest.length > 0)
        buffer_add(output, TEXT("    ...\n"));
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

void report_add_word(const Report *report, Buffer *output, Outcome outcome, const char *word,
                     int width)
{
    enum { RED = 31, GREEN, YELLOW };
    static const int colours[] = {GREEN, YELLOW, RED};
    if (report->colour)
        buffer_add_format(output, "\x1B[1;%dm%-*s\x1B[0m", colours[MIN(outcome, OUTCOME_WRONG)],
                          width, word);
    else
        buffer_add_format(output, "%-*s", width, word);
}
