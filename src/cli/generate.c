/* Prints a puzzle made from a seed. */
#include "cli/common/command.h"

#include "core/jigsaw/generate.h"

#include <stdio.h>
#include <stdlib.h>

enum { OPTION_SHUFFLE = OPTION_FIRST_OWN };

#define LARGEST_SEED INT64_C(999999999999999999)

static const Command command = {
    "generate",
    "generate COLS ROWS SEED [--shuffle]",
    "Prints a jigsaw on stdout, and on stderr its solved tabs if it has up to 100 columns.\n"
    "The same arguments give the same puzzle on every platform.\n"
    "\n"
    "  --shuffle   list the pieces in random order, not row by row\n"
    "  -h, --help  print this help\n"
    "  --version   print the version\n"
    "\n"
    "Example: ./generate 3 5 10 --shuffle | ./puzzle 4\n",
    (const struct option[]){{"shuffle", no_argument, NULL, OPTION_SHUFFLE}, COMMAND_OPTIONS},
};

static int64_t number(const char *name, const char *argument, int64_t low, int64_t high)
{
    int64_t value = 0;
    if (!text_to_integer(text_of(argument), low, high, &value))
        command_bad_value(&command, name, argument,
                          phrase("a number from %s to %s", phrase_number((uint64_t)low).text,
                                 phrase_number((uint64_t)high).text)
                              .text);
    return value;
}

static JigsawRecipe read_recipe(int argc, char **argv)
{
    bool shuffled = false;
    while (command_next_option(&command, argc, argv) != OPTION_END)
        shuffled = true;
    if (argc - optind != 3)
        command_usage_error(&command, "expected three numbers: columns, rows and a seed");
    const int64_t columns = number("COLS", argv[optind], 1, JIGSAW_MOST_PIECES);
    const int64_t rows = number("ROWS", argv[optind + 1], 1, JIGSAW_MOST_PIECES);
    const int64_t seed = number("SEED", argv[optind + 2], 0, LARGEST_SEED);
    if (columns * rows > JIGSAW_MOST_PIECES)
        command_usage_error(&command, "%s by %s is more than the limit of %s", argv[optind],
                            argv[optind + 1], phrase_count(JIGSAW_MOST_PIECES, "piece").text);
    return (JigsawRecipe){(uint32_t)columns, (uint32_t)rows, (uint64_t)seed, shuffled};
}

int main(int argc, char **argv)
{
    const JigsawRecipe recipe = read_recipe(argc, argv);
    Buffer output = command_output();
    Buffer key = {.sink = command_write_file, .context = stderr};
    Diagnostic error;
    const bool made = jigsaw_generate(recipe, &output, &key, &error);
    if (!made)
        fprintf(stderr, "%s: %s\n", name_of_program(command.name).text, error.message.text);
    buffer_free(&key);
    return command_finish(&command, &output, made ? EXIT_SUCCESS : EXIT_FAILURE);
}
