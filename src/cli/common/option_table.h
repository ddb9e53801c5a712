/*
 * A program's options, as one table. A row gives an option's name, its line in --help, and where
 * its value goes in the program's own struct:
 *     {"jobs", "N", "how many at once", INTO(Job, jobs), .min = 1, .max = 256},
 */
#ifndef VIVARIUM_CLI_OPTION_TABLE_H
#define VIVARIUM_CLI_OPTION_TABLE_H

#include "cli/common/command.h"

/* What getopt_long returns. A program's own options are numbered from OPTION_BASE. */
enum { OPTION_END = -1, OPTION_VERSION = 256, OPTION_BASE };

/* An option as the user gave it. */
typedef struct GivenOption {
    const Command *command;
    const struct Option *row;
    const char *name;  /* with its dashes */
    const char *value; /* "" if it takes none */
} GivenOption;

/* Stores the value, or exits with a usage error. Without INTO, `field` is the whole struct. */
typedef void OptionReader(const GivenOption *given, void *field);

/*
 * If rows have the same name, the first reads the option. A row with no name is a heading: if it
 * has a field, that gets the name of each option given from below it. The last row has no help.
 */
typedef struct Option {
    const char *name;
    const char *word; /* for its value; NULL if it takes none, or "[WORD]" to show an operand */
    const char *help;
    OptionReader *read;
    size_t offset;
    uint64_t min, max; /* of a number */
    bool is_path;      /* an empty value is refused */
    int code;          /* getopt_long's, for the two options that have no reader */
} Option;

OptionReader option_flag, option_string, option_seconds, option_uint32, option_uint64;
OptionReader option_strategy, option_rules;

/* The field's type picks its reader. A double is seconds; strategies and rules are the puzzle's. */
#define INTO(Type, field)                                                                          \
    .offset = offsetof(Type, field), .read = _Generic(((Type *)NULL)->field,                       \
                                         bool: option_flag,                                        \
                                         const char *: option_string,                              \
                                         double: option_seconds,                                   \
                                         uint32_t: option_uint32,                                  \
                                         uint64_t: option_uint64,                                  \
                                         const Strategy *: option_strategy,                        \
                                         const RuleSet *: option_rules)

/* clang-format off */
#define HELP_AND_VERSION(verb)                      \
    {"help", NULL, verb " this help", .code = 'h'}, \
    {"version", NULL, verb " the version", .code = OPTION_VERSION}
/* clang-format on */

enum { MAX_OPTION_ROWS = 64 };

/* The index of the first row with that name, or else of the table's end. */
size_t option_table_find(const Option *table, const char *name);

/* Reads the options into a struct, and leaves the operands from argv[optind] on. */
void option_table_read(const Command *command, int argc, char **argv, void *into);

#endif
