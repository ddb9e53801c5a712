/* generate: prints an input made from a seed. Its options come from each puzzle's Generator. */
#include "cli/common/command.h"

#include "core/base/random.h"
#include "core/jigsaw/judge/judge.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { OPTION_SEED = OPTION_BASE, MAX_OPTIONS = 64 };

/* Option number OPTION_SEED + i is options[i], and was given as values[i]. */
static struct option options[MAX_OPTIONS];
static const char *values[MAX_OPTIONS];
static size_t option_count;

static Command command = {
    .name = "generate",
    .usage = "generate PUZZLE [OPTION...] [--seed N]\n"
             "       generate --PRESET [--seed N]\n"
             "       generate COLS ROWS SEED [--shuffle]",
    .options = options,
};

static size_t find_option(const char *name)
{
    size_t i = 0;
    while (i < option_count && strcmp(options[i].name, name) != 0)
        i++;
    return i;
}

static void add_option(const char *name, int argument)
{
    if (find_option(name) < option_count)
        return;
    options[option_count] = (struct option){name, argument, NULL, OPTION_SEED + (int)option_count};
    option_count++;
}

static void add_puzzle_options(const Puzzle *puzzle, Buffer *help)
{
    const Generator *generator = puzzle->generator;
    buffer_add_format(help, "%s: %s\n", puzzle->name, generator->styles[0].help);
    for (const GeneratorSize *size = generator->sizes; size->name; size++) {
        add_option(size->name, required_argument);
        buffer_add_format(help, "  --%-19s%u to %s; %u if not given\n",
                          phrase("%s N", size->name).text, size->min, phrase_number(size->max).text,
                          size->by_default);
    }
    for (const GeneratorStyle *style = generator->styles + 1; style->name; style++) {
        add_option(style->name, no_argument);
        buffer_add_format(help, "  --%-19s%s%s\n", style->name, style->preset ? "preset: " : "",
                          style->help);
    }
    buffer_add_char(help, '\n');
}

static void read_options(int argc, char **argv)
{
    static const struct option common[] = {COMMAND_OPTIONS};
    Buffer help = {0};
    buffer_add(&help,
               TEXT("Prints an input on stdout. A seed gives the same one on every platform.\n"
                    "COLS ROWS SEED prints a jigsaw, and on stderr its solved tabs.\n\n"));
    add_option("seed", required_argument);
    for (const Puzzle *const *puzzle = puzzles; *puzzle; puzzle++)
        if ((*puzzle)->generator)
            add_puzzle_options(*puzzle, &help);
    memcpy(options + option_count, common, sizeof common);
    buffer_add(&help, TEXT("  --seed N             without it, one is drawn and shown on stderr\n"
                           "  -h, --help           show this help\n"
                           "  --version            show the version\n\n"
                           "Example: ./generate --big-superposition --seed 1 | ./lem-in\n"));
    buffer_add_char(&help, '\0');
    command.help = help.failed ? "" : help.data;
    for (int option = 0; (option = command_next_option(&command, argc, argv)) != OPTION_END;)
        values[option - OPTION_SEED] = optarg ? optarg : "";
    buffer_free(&help);
}

/* Returns an option's value, or NULL, and clears it. Any value left over is a usage error. */
static const char *take_option(const char *name)
{
    const char *value = values[find_option(name)];
    values[find_option(name)] = NULL;
    return value;
}

static void refuse_unused_options(const char *call)
{
    for (size_t i = 0; i < option_count; i++)
        if (values[i])
            command_usage_error(&command, "--%s does not go with %s", options[i].name, call);
}

static const Puzzle *puzzle_of_preset(void)
{
    for (const Puzzle *const *puzzle = puzzles; *puzzle; puzzle++) {
        const Generator *generator = (*puzzle)->generator;
        for (size_t i = 0; generator && generator->styles[i].help; i++)
            if (generator->styles[i].preset && values[find_option(generator->styles[i].name)])
                return *puzzle;
    }
    command_usage_error(&command, "name a puzzle (%s) or a preset, or give three numbers",
                        puzzle_names().text);
}

static uint64_t random_seed(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    const uint64_t noise = random_mix((uint64_t)now.tv_sec) ^ (uint64_t)now.tv_nsec;
    const uint64_t seed = random_mix(noise + (uint64_t)getpid()) % 1000000000;
    fprintf(stderr, "%s: --seed %" PRIu64 "\n", name_of_program(command.name).text, seed);
    return seed;
}

static Recipe read_recipe(const Puzzle *puzzle)
{
    const Generator *generator = puzzle->generator;
    Recipe recipe = {0};
    for (uint32_t i = 1; generator->styles[i].name && recipe.style == 0; i++)
        if (take_option(generator->styles[i].name))
            recipe.style = i;
    const GeneratorStyle *style = &generator->styles[recipe.style];
    for (const GeneratorSize *size = generator->sizes; size->name && !style->preset; size++) {
        const char *value = take_option(size->name);
        if (value)
            recipe.sizes[size - generator->sizes] = (uint32_t)command_number(
                &command, phrase("--%s", size->name).text, value, size->min, size->max);
    }
    const char *seed = take_option("seed");
    refuse_unused_options(style->preset ? phrase("--%s", style->name).text : puzzle->name);
    recipe.seed = seed ? command_number(&command, "--seed", seed, 0, MAX_SEED) : random_seed();
    return recipe;
}

/* `generate COLS ROWS SEED`: the form that the jigsaw's course uses. */
static bool make_course_jigsaw(int count, char **numbers, Buffer *output, Diagnostic *error)
{
    if (count != 3)
        command_usage_error(&command, "expected three numbers: columns, rows and a seed");
    const uint64_t columns = command_number(&command, "COLS", numbers[0], 1, JIGSAW_MAX_PIECES);
    const uint64_t rows = command_number(&command, "ROWS", numbers[1], 1, JIGSAW_MAX_PIECES);
    const uint64_t seed = command_number(&command, "SEED", numbers[2], 0, MAX_SEED);
    const JigsawRecipe recipe = {(uint32_t)columns, (uint32_t)rows, seed,
                                 take_option("shuffle") != NULL};
    refuse_unused_options("COLS ROWS SEED");
    if (columns * rows > JIGSAW_MAX_PIECES)
        command_usage_error(&command, "%s by %s is more than the limit of %s", numbers[0],
                            numbers[1], phrase_count(JIGSAW_MAX_PIECES, "piece").text);
    Buffer solution = {.sink = command_write_file, .context = stderr};
    const bool made = jigsaw_generate(recipe, output, &solution, error);
    buffer_free(&solution);
    return made;
}

int main(int argc, char **argv)
{
    command_start();
    read_options(argc, argv);
    const int count = argc - optind;
    Buffer output = command_output();
    Diagnostic error;
    bool made = false;
    if (count == 3 || (count > 0 && text_is_integer(text_of(argv[optind])))) {
        made = make_course_jigsaw(count, argv + optind, &output, &error);
    } else {
        const Puzzle *puzzle =
            count > 0 ? command_puzzle(&command, argv[optind]) : puzzle_of_preset();
        if (!puzzle->generator)
            command_usage_error(&command, "%s has no generator", puzzle->name);
        if (count > 1)
            command_usage_error(&command, "sizes are options, as in --%s %s",
                                puzzle->generator->sizes[0].name, argv[optind + 1]);
        made = generator_run(puzzle->generator, read_recipe(puzzle), &output, &error);
    }
    if (!made)
        fprintf(stderr, "%s: %s\n", name_of_program(command.name).text, error.message.text);
    return command_finish(&command, &output, made ? EXIT_SUCCESS : EXIT_FAILURE);
}
