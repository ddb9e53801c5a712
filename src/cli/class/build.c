/* Finds the first error in what a failed build printed. */
#include "cli/class/class.h"

#include "cli/judge/report.h"
#include "core/base/source.h"

#include <fnmatch.h>

/* Adds a log as a terminal would show it: with no colour codes, tabs or carriage returns. */
static void add_plain_log(Buffer *out, Text log)
{
    while (log.length > 0) {
        const size_t code = source_colour_code_length(log);
        if (log.data[0] == '\t')
            buffer_add_char(out, ' ');
        else if (log.data[0] == '\r')
            buffer_add(out, text_starts_with(log, TEXT("\r\n")) ? TEXT("") : TEXT("\n"));
        else if (code == 0)
            buffer_add_char(out, log.data[0]);
        log = text_from(log, MAX(code, 1));
    }
}

/* How sure it is that a line is the cause of the failure. */
typedef enum Evidence { EVIDENCE_NONE, EVIDENCE_MAKE, EVIDENCE_SYSTEM, EVIDENCE_COMPILER } Evidence;

/* The first pattern that matches a line counts. */
static const struct {
    const char *pattern;
    Evidence evidence;
} patterns[] = {
    {"*[0-9] | *", EVIDENCE_NONE}, /* a quoted line of source */
    {"*: warning: *", EVIDENCE_NONE},
    {"*: note: *", EVIDENCE_NONE},
    {"*(ignored)", EVIDENCE_NONE},
    {"*: error: *", EVIDENCE_COMPILER},
    {"*: fatal error: *", EVIDENCE_COMPILER},
    {"*undefined reference to*", EVIDENCE_COMPILER},
    {"*multiple definition of*", EVIDENCE_COMPILER},
    {"*ld: cannot find *", EVIDENCE_COMPILER},
    {"error[[:]*", EVIDENCE_COMPILER},          /* Rust */
    {"*.go:[0-9]*: *", EVIDENCE_COMPILER},      /* Go */
    {"[A-Z]*[a-z]Error: *", EVIDENCE_COMPILER}, /* Python */
    {"CMake Error*", EVIDENCE_COMPILER},
    {"*: [*][*][*] *Stop.", EVIDENCE_COMPILER}, /* a mistake in the Makefile */
    {"*: No such file or directory", EVIDENCE_SYSTEM},
    {"*: Permission denied", EVIDENCE_SYSTEM},
    {"*: Read-only file system", EVIDENCE_SYSTEM},
    {"go: *", EVIDENCE_SYSTEM},
    {"[Ee]rror *", EVIDENCE_SYSTEM},
    {"*not found", EVIDENCE_SYSTEM},
    {"*: [*][*][*] *", EVIDENCE_MAKE},
};

static Evidence evidence_of(Text line)
{
    const Phrase start = phrase_escaped(line);
    for (size_t i = 0; i < COUNT_OF(patterns); i++)
        if (fnmatch(patterns[i].pattern, start.text, 0) == 0)
            return patterns[i].evidence;
    return EVIDENCE_NONE;
}

Text build_first_error(Text log)
{
    Text found = log;
    Evidence best = EVIDENCE_NONE;
    for (Scanner scanner = {.rest = log}; best < EVIDENCE_COMPILER && scanner_next(&scanner);) {
        const Evidence evidence = evidence_of(scanner.line);
        if (evidence > best || (best == EVIDENCE_NONE && scanner.line.length > 0))
            found = text_from(log, (size_t)(scanner.line.data - log.data));
        best = MAX(best, evidence);
    }
    return found;
}

static Phrase cause_of(const ProcessResult *result, Text log, double timeout)
{
    if (result->exit_kind == EXIT_KIND_TIMEOUT)
        return phrase("the build was still running after %g s", timeout);
    if (result->exit_kind == EXIT_KIND_ENDLESS)
        return phrase("the build printed without end");
    if (result->exit_kind == EXIT_KIND_SIGNAL)
        return phrase("the build was ended by a signal: %s", strsignal(result->code));
    Scanner scanner = {.rest = build_first_error(log)};
    if (scanner_next(&scanner) && scanner.line.length > 0)
        return phrase("the build failed: %s", phrase_escaped(text_trim(scanner.line)).text);
    return phrase("the build failed with the exit code %d", result->code);
}

static bool is_shown_whole(Text log)
{
    Scanner scanner = {.rest = log};
    while (scanner.number < MAX_LINES_SHOWN && scanner_next(&scanner))
        continue;
    return scanner.rest.length == 0;
}

Phrase build_describe_failure(const ClassOptions *options, const ProcessOutput *output,
                              Buffer *page)
{
    Buffer plain = {0};
    add_plain_log(&plain, buffer_text(&output->out));
    const Text log = buffer_text(&plain);
    const Phrase cause = cause_of(&output->result, log, options->build_timeout);
    buffer_add_format(page, "The build command was: %s\n",
                      phrase_escaped(text_of(options->build)).text);
    if (is_shown_whole(log)) {
        buffer_add(page, TEXT("It printed:\n"));
        output_add_lines(page, log, MAX_LINES_SHOWN);
    } else {
        buffer_add(page,
                   TEXT("All that it printed is in " BUILD_LOG ". From its first error on:\n"));
        output_add_lines(page, build_first_error(log), MAX_LINES_SHOWN);
    }
    buffer_free(&plain);
    return cause;
}
