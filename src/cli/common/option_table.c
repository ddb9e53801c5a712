#include "cli/common/option_table.h"

#include <stdlib.h>

void option_flag(const GivenOption *given, void *field)
{
    (void)given;
    *(bool *)field = true;
}

void option_string(const GivenOption *given, void *field)
{
    *(const char **)field = given->value;
}

void option_seconds(const GivenOption *given, void *field)
{
    char *end = NULL;
    const double seconds = strtod(given->value, &end);
    if (*end || !(seconds >= 0.001 && seconds <= 86400))
        command_bad_value(given->command, given->name, given->value,
                          "seconds, from 0.001 to 86,400");
    *(double *)field = seconds;
}

static uint64_t number_of(const GivenOption *given)
{
    return command_number(given->command, given->name, given->value, given->row->min,
                          given->row->max);
}

void option_uint32(const GivenOption *given, void *field)
{
    assert(given->row->max <= UINT32_MAX);
    *(uint32_t *)field = (uint32_t)number_of(given);
}

void option_uint64(const GivenOption *given, void *field)
{
    *(uint64_t *)field = number_of(given);
}

void option_strategy(const GivenOption *given, void *field)
{
    const Puzzle *puzzle = given->command->puzzle;
    const Strategy **strategy = field;
    *strategy = puzzle_strategy(puzzle, given->value);
    if (!*strategy)
        command_bad_value(given->command, given->name, given->value,
                          puzzle_strategy_names(puzzle).text);
}

void option_rules(const GivenOption *given, void *field)
{
    *(const RuleSet **)field = command_rules(given->command, given->command->puzzle, given->value);
}

static Phrase list_rules(const Command *command)
{
    if (command->puzzle)
        return puzzle_rule_names(command->puzzle);
    Phrase list = {""};
    for (const Puzzle *const *puzzle = puzzles; *puzzle; puzzle++)
        if ((*puzzle)->rules[0])
            phrase_add(&list, "%s%s for %s", list.text[0] ? "; " : "",
                       puzzle_rule_names(*puzzle).text, (*puzzle)->name);
    return list;
}

/* "--seed N", "-h, --help" */
static Phrase term_of(const Option *row)
{
    return phrase("%s--%s%s%s", row->code == 'h' ? "-h, " : "", row->name, row->word ? " " : "",
                  row->word ? row->word : "");
}

static void add_rows(Buffer *output, const Option *table, const char *rules)
{
    size_t width = 0;
    for (const Option *row = table; row->help; row++)
        if (row->name)
            width = MAX(width, strlen(term_of(row).text));
    for (const Option *row = table; row->help; row++) {
        if (row->name)
            buffer_add_format(output, "  %-*s  ", (int)width, term_of(row).text);
        names_add_help(output, row->help, rules);
        buffer_add_char(output, '\n');
    }
    buffer_add_char(output, '\n');
}

static _Noreturn void exit_with_information(const Command *command, bool is_version)
{
    const Phrase rules = list_rules(command);
    Buffer output = command_output();
    if (is_version) {
        buffer_add_format(&output, "%s (Vivarium) %s\n", name_of_program(command->name).text,
                          VIVARIUM_VERSION);
    } else {
        buffer_add(&output, TEXT("usage: "));
        names_add_usage(&output, command->usage, command->name);
        buffer_add(&output, TEXT("\n\n"));
        names_add_help(&output, command->help, rules.text);
        add_rows(&output, command->option_table, rules.text);
        names_add_help(&output, command->examples, rules.text);
    }
    exit(command_finish(command, &output, EXIT_SUCCESS));
}

static int next_code(const Command *command, const struct option *known, int argc, char **argv)
{
    const int code = getopt_long(argc, argv, ":h", known, NULL);
    if (code == 'h' || code == OPTION_VERSION)
        exit_with_information(command, code == OPTION_VERSION);
    if (code == ':')
        command_usage_error(command, "%s needs a value", argv[optind - 1]);
    if (code == '?' && optopt >= OPTION_VERSION)
        command_usage_error(command, "%s: this option takes no value", argv[optind - 1]);
    if (code == '?' && optopt != 0)
        command_usage_error(command, "unknown option -%c", optopt);
    if (code == '?')
        command_usage_error(command, "unknown option %s", argv[optind - 1]);
    return code;
}

size_t option_table_find(const Option *table, const char *name)
{
    size_t i = 0;
    while (table[i].help && !(table[i].name && strcmp(table[i].name, name) == 0))
        i++;
    return i;
}

static void list_for_getopt(const Option *table, struct option *known)
{
    for (size_t i = 0; table[i].help; i++) {
        const Option *row = &table[i];
        assert(i + 1 < MAX_OPTION_ROWS);
        if (!row->name || option_table_find(table, row->name) != i)
            continue;
        assert(!row->read != !row->code);
        const bool has_value = row->word && row->word[0] != '[';
        *known++ = (struct option){row->name, has_value ? required_argument : no_argument, NULL,
                                   row->code ? row->code : OPTION_BASE + (int)i};
    }
}

void option_table_read(const Command *command, int argc, char **argv, void *into)
{
    const Option *table = command->option_table;
    struct option known[MAX_OPTION_ROWS] = {0};
    list_for_getopt(table, known);
    for (int code = 0; (code = next_code(command, known, argc, argv)) != OPTION_END;) {
        const Option *row = &table[code - OPTION_BASE];
        const Phrase name = phrase("--%s", row->name);
        const GivenOption given = {command, row, name.text, optarg ? optarg : ""};
        if (row->is_path && !given.value[0])
            command_bad_value(command, given.name, given.value, "a path");
        row->read(&given, (char *)into + row->offset);
        for (const Option *above = table; above < row; above++)
            if (!above->name && above->read)
                above->read(&(GivenOption){.value = row->name}, (char *)into + above->offset);
    }
}
