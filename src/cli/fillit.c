/* ./fillit: prints the smallest square that holds the tetrominoes of a file. */
#include "core/fillit/fillit.h"
#include "cli/common/option_table.h"
#include "core/base/clock.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* The clock is read after this many steps, and the progress line is padded to this many bytes. */
enum { PROGRESS_STEPS = 100000, PROGRESS_WIDTH = 79 };

typedef struct Arguments {
    const Strategy *strategy;
    const RuleSet *school; /* NULL for our own rules */
} Arguments;

static void read_strict(const GivenOption *given, void *arguments)
{
    ((Arguments *)arguments)->school = command_rules(given->command, &fillit_puzzle, "42");
}

static const Option options[] = {
    {"strategy", "NAME", "fast (the default), prune or backtrack: all print the same square",
     INTO(Arguments, strategy)},
    {"rules", "NAME", "a school's own rules: {rules}", INTO(Arguments, school)},
    {"strict", NULL, "refuse CRLF, spare empty lines and the like: the same as --rules 42",
     .read = read_strict},
    HELP_AND_VERSION("show"),
    {0},
};

static const Command command = {
    .name = "fillit",
    .puzzle = &fillit_puzzle,
    .usage = "fillit [--strategy fast|prune|backtrack] [--rules NAME] [--strict] FILE",
    .help = "Packs 1 to 26 tetrominoes, never turned, into the smallest square. Each is 4 lines\n"
            "of 4 characters, \".\" or \"#\", with an empty line between two. A FILE of - is "
            "stdin.\n\n",
    .option_table = options,
    .examples = "Example:\n  ./fillit maps/fillit/eleven\n",
};

static bool load(const char *path, FillitStrictness mode, FillitProblem *problem)
{
    Buffer input = {0};
    Notes notes = {0};
    Diagnostic error;
    const bool loaded = command_read_checked(path, fillit_check_start, &input, &error) &&
                        fillit_parse(buffer_text(&input), mode, problem, &notes, &error);
    if (loaded) {
        command_report_notes(path, &notes);
    } else {
        command_report(path, &error);
        command_report_other_puzzle(path, buffer_text(&input), &fillit_puzzle);
    }
    buffer_free(&input);
    return loaded;
}

/* Runs to the end. A terminal gets a line of progress each second, which is wiped afterwards. */
static void advance_with_progress(Run *run)
{
    const bool terminal = isatty(STDERR_FILENO);
    const double start = clock_seconds();
    uint32_t shown = 0;
    while (run->progress == PROGRESS_PAUSED) {
        const uint32_t seconds = (uint32_t)(clock_seconds() - start);
        if (terminal && seconds > shown) {
            const FillitRun *state = fillit_run(run);
            const Phrase line = phrase("%u s, searching %u×%u. %s", seconds, state->side,
                                       state->side, fillit_progress(state).sentence.text);
            fprintf(stderr, "\r%-*s", PROGRESS_WIDTH, line.text);
            shown = seconds;
        }
        run->strategy->advance(run, AT_STEP(run->position.step + PROGRESS_STEPS));
    }
    if (shown > 0)
        fprintf(stderr, "\r%*s\r", PROGRESS_WIDTH, "");
}

static bool solve(const char *path, const Strategy *strategy, const FillitProblem *problem,
                  Buffer *output)
{
    Run *run = strategy->start(problem);
    if (run)
        advance_with_progress(run);
    const bool solved = run && run->progress == PROGRESS_FINISHED;
    if (solved) {
        fillit_print_square(fillit_run(run), output);
    } else {
        const Diagnostic error = diagnostic_no_memory(NOWHERE);
        command_report(path, &error);
    }
    run_destroy(run);
    return solved;
}

int main(int argc, char **argv)
{
    command_start();
    Arguments args = {.strategy = fillit_puzzle.strategies[0]};
    option_table_read(&command, argc, argv, &args);
    if (argc - optind != 1)
        command_usage_error(&command, "%s",
                            optind == argc ? "no FILE given" : "only one FILE can be given");

    const char *path = argv[optind];
    const FillitRules *rules = fillit_rules_of(args.school);
    FillitProblem problem;
    Buffer output = command_output();
    const bool solved =
        load(path, rules->strictness, &problem) && solve(path, args.strategy, &problem, &output);
    if (!solved)
        buffer_add_format(&output, "%s\n", rules->error_text);
    return command_finish(&command, &output, solved ? EXIT_SUCCESS : EXIT_BAD_INPUT);
}
