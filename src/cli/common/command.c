#include "cli/common/command.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* Why the last write to stdout failed, or 0. */
static int write_error;

void command_start(void)
{
    signal(SIGXFSZ, SIG_IGN);
}

void command_usage_error(const Command *command, const char *format, ...)
{
    Phrase problem = {""};
    va_list arguments;
    va_start(arguments, format);
    phrase_vadd(&problem, format, arguments);
    va_end(arguments);
    const Phrase name = name_of_program(command->name);
    Buffer message = {.sink = command_write_file, .context = stderr};
    buffer_add_format(&message, "%s: %s\nusage: ", name.text,
                      phrase_escaped(text_of(problem.text)).text);
    names_add_usage(&message, command->usage, command->name);
    buffer_add_format(&message, "\nTry '%s --help' for more.\n", name.text);
    buffer_flush(&message);
    buffer_free(&message);
    exit(EXIT_BAD_USAGE);
}

void command_bad_value(const Command *command, const char *option, const char *value,
                       const char *choices)
{
    command_usage_error(command, "%s takes %s, not \"%s\"", option, choices, value);
}

int command_count_own(int argc, char **argv)
{
    int count = 1;
    while (count < argc && strcmp(argv[count], "--") != 0)
        count++;
    return count;
}

uint64_t command_number(const Command *command, const char *option, const char *value, uint64_t min,
                        uint64_t max)
{
    int64_t number = 0;
    if (!text_to_integer(text_of(value), (int64_t)min, (int64_t)max, &number))
        command_bad_value(
            command, option, value,
            phrase("a number from %s to %s", phrase_number(min).text, phrase_number(max).text)
                .text);
    return (uint64_t)number;
}

const Puzzle *command_puzzle(const Command *command, const char *name)
{
    for (const Puzzle *const *puzzle = puzzles; *puzzle; puzzle++)
        if (text_equal_any_case(text_of(name), text_of((*puzzle)->name)) ||
            ((*puzzle)->command && strcmp(name, (*puzzle)->command) == 0))
            return *puzzle;
    command_bad_value(command, "PUZZLE", name, puzzle_names().text);
}

const RuleSet *command_rules(const Command *command, const Puzzle *puzzle, const char *name)
{
    const RuleSet *rules = puzzle_rules(puzzle, name);
    if (!puzzle->rules[0])
        command_usage_error(command, "%s has no --rules", puzzle->name);
    if (!rules)
        command_bad_value(command, "--rules", name, puzzle_rule_names(puzzle).text);
    return rules;
}

static bool is_stdin(const char *path)
{
    return strcmp(path, "-") == 0;
}

bool command_read(const char *path, Buffer *into, Diagnostic *error)
{
    return command_read_checked(path, NULL, into, error);
}

bool command_read_checked(const char *path, InputStartCheck *check, Buffer *into, Diagnostic *error)
{
    const int file = input_open_or(path, STDIN_FILENO, error);
    const bool done =
        file >= 0 && input_read_watched(file, into, (InputWatch){.check_start = check}, error);
    if (file >= 0 && !is_stdin(path))
        close(file);
    return done;
}

static void report(const char *path, uint32_t line, const char *kind, const char *message)
{
    Phrase place = is_stdin(path) ? phrase("stdin") : phrase_escaped(text_of(path));
    if (line > 0)
        phrase_add(&place, ":%u", line);
    fprintf(stderr, "%s: %s%s\n", place.text, kind, message);
}

void command_report(const char *path, const Diagnostic *error)
{
    report(path, error->place.line, "", error->message.text);
}

void command_report_notes(const char *path, const Notes *notes)
{
    for (uint32_t i = 0; i < MIN(notes->count, NOTES_KEPT); i++)
        report(path, notes->kept[i].place.line, "note: ", notes->kept[i].message.text);
    if (notes->count > NOTES_KEPT)
        report(path, 0, "and ", phrase_count(notes->count - NOTES_KEPT, "more note").text);
}

bool command_report_other_puzzle(const char *path, Text input, const Puzzle *expected)
{
    const Puzzle *puzzle = puzzle_identify(input);
    if (!puzzle || puzzle == expected)
        return false;
    const Phrase program = name_as_typed(puzzle->command ? puzzle->command : puzzle->name);
    report(path, 0,
           "note: ", phrase("this looks like a %s file; try %s", puzzle->name, program.text).text);
    return true;
}

bool command_wants_colour(int descriptor)
{
    const char *no_colour = getenv("NO_COLOR");
    return isatty(descriptor) && !(no_colour && *no_colour);
}

bool command_write_file(void *file, Text bytes)
{
    return fwrite(bytes.data, 1, bytes.length, file) == bytes.length;
}

static bool write_stdout(void *context, Text bytes)
{
    (void)context;
    while (bytes.length > 0) {
        const ssize_t written = write(STDOUT_FILENO, bytes.data, bytes.length);
        if (written >= 0) {
            bytes = text_from(bytes, (size_t)written);
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){.fd = STDOUT_FILENO, .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            write_error = errno;
            return false;
        }
    }
    return true;
}

Buffer command_output(void)
{
    return (Buffer){.sink = write_stdout};
}

int command_finish(const Command *command, Buffer *output, int status)
{
    const bool written = buffer_flush(output);
    buffer_free(output);
    /* EPIPE comes when SIGPIPE is ignored. A reader that stops early is no failure. */
    if (written || write_error == EPIPE)
        return status;
    fprintf(stderr, "%s: cannot write the output: %s\n", name_of_program(command->name).text,
            strerror(write_error ? write_error : ENOMEM));
    return status == EXIT_SUCCESS ? EXIT_FAILURE : status;
}
