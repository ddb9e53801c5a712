/* generate: prints an input made from a seed. Its options come from each puzzle's Generator. */
#include "cli/common/option_table.h"

#include "core/base/random.h"
#include "core/jigsaw/judge/judge.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

/* Row i of the table has the help helps[i], and was given as values[i]. */
static Option options[MAX_OPTION_ROWS];
static Phrase helps[MAX_OPTION_ROWS];
static const char *values[MAX_OPTION_ROWS];
static size_t row_count;

static const Command command = {
    .name = "generate",
    .usage = "generate PUZZLE [OPTION...] [--seed N]\n"
             "       generate --PRESET [--seed N]\n"
             "       generate COLS ROWS SEED [--shuffle]",
    .help = "Prints an input on stdout. A seed gives the same one on every platform.\n"
            "COLS ROWS SEED prints a jigsaw, and on stderr its solved tabs.\n\n",
    .option_table = options,
    .examples = "Example: ./generate --big-superposition --seed 1 | ./lem-in\n",
};

static void add_row(const char *name, const char *word, Phrase help)
{
    helps[row_count] = help;
    options[row_count] = (Option){name, word, helps[row_count].text, name ? option_string : NULL,
                                  .offset = row_count * sizeof *values};
    row_count++;
}

static void add_puzzle_rows(const Puzzle *puzzle)
{
    const Generator *generator = puzzle->generator;
    add_row(NULL, NULL, phrase("%s: %s", puzzle->name, generator->styles[0].help));
    for (const GeneratorSize *size = generator->sizes; size->name; size++)
        add_row(size->name, "N",
                phrase("%u to %s; %u if not given", size->min, phrase_number(size->max).text,
                       size->by_default));
    for (const GeneratorStyle *style = generator->styles + 1; style->name; style++)
        add_row(style->name, NULL, phrase("%s%s", style->preset ? "preset: " : "", style->help));
    add_row(NULL, NULL, (Phrase){""});
}

static void read_options(int argc, char **argv)
{
    static const Option last[] = {HELP_AND_VERSION("show")};
    for (const Puzzle *const *puzzle = puzzles; *puzzle; puzzle++)
        if ((*puzzle)->generator)
            add_puzzle_rows(*puzzle);
    add_row("seed", "N", phrase("without it, one is drawn and shown on stderr"));
    memcpy(options + row_count, last, sizeof last);
    option_table_read(&command, argc, argv, values);
}

static const char **value_of(const char *name)
{
    return &values[option_table_find(options, name)];
}

/* Returns an option's value, or NULL, and clears it. Any value left over is a usage error. */
static const char *take_option(const char *name)
{
    const char *value = *value_of(name);
    *value_of(name) = NULL;
    return value;
}

static void refuse_unused_options(const char *call)
{
    for (size_t i = 0; i < row_count; i++)
        if (values[i])
            command_usage_error(&command, "--%s does not go with %s",
                                *value_of("seed") ? "seed" : options[i].name, call);
}

static const Puzzle *puzzle_of_preset(void)
{
    for (const Puzzle *const *puzzle = puzzles; *puzzle; puzzle++) {
        const Generator *generator = (*puzzle)->generator;
        for (size_t i = 0; generator && generator->styles[i].help; i++)
            if (generator->styles[i].preset && *value_of(generator->styles[i].name))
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
