/* What all the programs share: usage errors, reading the input, error messages, and output. */
#ifndef VIVARIUM_CLI_COMMAND_H
#define VIVARIUM_CLI_COMMAND_H

#include "core/base/files/input.h"
#include "core/engine/puzzle.h"

#include <getopt.h>

enum { EXIT_BAD_INPUT = 1, EXIT_BAD_USAGE = 2 };

typedef struct Command {
    const char *name;                  /* as in the source tree; show it through name_of_program */
    const char *usage;                 /* what follows "usage: " */
    const char *help;                  /* what comes before the options */
    const struct Option *option_table; /* {rules} in a row stands for the names of the rules */
    const char *examples;
    const Puzzle *puzzle; /* whose strategies and rules it takes; NULL for all puzzles */
} Command;

/* Every program calls this first. A write past `ulimit -f` then fails, as on a full disk. */
void command_start(void);

/* How many arguments come before "--", or all of them. */
int command_count_own(int argc, char **argv);

_Noreturn void command_usage_error(const Command *command, const char *format, ...) PRINTF_LIKE(2);

/* Exits with a usage error that says which `choices` the option takes. */
_Noreturn void command_bad_value(const Command *command, const char *option, const char *value,
                                 const char *choices);

#define MAX_SEED UINT64_C(999999999999999999)

/* The value of an option as a number within bounds; otherwise exits. */
uint64_t command_number(const Command *command, const char *option, const char *value, uint64_t min,
                        uint64_t max);

/* The puzzle of that name, or of that program; otherwise exits. */
const Puzzle *command_puzzle(const Command *command, const char *name);

/* The rules of that name; otherwise exits. */
const RuleSet *command_rules(const Command *command, const Puzzle *puzzle, const char *name);

/* In the next five functions, a path of "-" is stdin. */

bool command_read(const char *path, Buffer *into, Diagnostic *error);
bool command_read_checked(const char *path, InputStartCheck *check, Buffer *into,
                          Diagnostic *error);
void command_report(const char *path, const Diagnostic *error);
void command_report_notes(const char *path, const Notes *notes);

/* If a refused input looks like another puzzle's, says so and returns true. */
bool command_report_other_puzzle(const char *path, Text input, const Puzzle *expected);

/* Whether a stream is a terminal whose user has not set NO_COLOR. */
bool command_wants_colour(int descriptor);

/* A Sink whose context is a FILE. */
bool command_write_file(void *file, Text bytes);

/* A buffer that streams to stdout. */
Buffer command_output(void);

/* Flushes and frees the output. Returns `status`, or a failure if the output was lost. */
int command_finish(const Command *command, Buffer *output, int status);

/* A file that an option will write. */
typedef struct OutputFile {
    const char *option;    /* such as "--screenshot" */
    const char *kind;      /* such as "a PNG" */
    const char *signature; /* the bytes that every file of this kind starts with */
    const char *path;      /* NULL if the option was not given */
    const char *extension; /* such as ".png" */
} OutputFile;

/* These two are in output_file.c. The first fails if the name promises another format. */
bool output_file_has_true_name(OutputFile output, Diagnostic *error);

/*
 * Exits with a usage error for such a name, or if the output would replace the input ("-" for
 * stdin, NULL for none) or a file that is neither empty nor of the output's own kind.
 */
void output_file_check(const Command *command, OutputFile output, const char *input);

/* The rest is in names.c: the programs' names, which differ once they are installed. */
/* "judge", or "vivarium-judge" */
Phrase name_of_program(const char *program);

/* "./judge", or "vivarium-judge" */
Phrase name_as_typed(const char *program);

/* Adds a usage text, with the program's name as name_of_program gives it. */
void names_add_usage(Buffer *to, const char *usage, const char *program);

/* Adds a help text. The words ./PROGRAM, maps/SAMPLE and {rules} in it are replaced. */
void names_add_help(Buffer *to, const char *help, const char *rules);

#endif
