/* Solves a jigsaw with several threads. */
#include "cli/common/option_table.h"

#include "core/base/clock.h"
#include "core/base/files/input.h"
#include "core/base/files/save.h"
#include "core/jigsaw/jigsaw.h"
#include "core/jigsaw/solve/schedule.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct Arguments {
    const Strategy *strategy;
    JigsawOptions options;
    const char *path;
    const char *trace_path;
    bool stats;
} Arguments;

static const Option options[] = {
    {"strategy", "index", "find pieces in a hash table, place them by compare-and-swap (default)",
     INTO(Arguments, strategy)},
    {"strategy", "scan", .help = "lock each cell, and search the whole pile for its piece"},
    {"trace", "FILE.json", "write what each thread did, for Perfetto or chrome://tracing",
     INTO(Arguments, trace_path)},
    {"stats", NULL, "print the time of each phase and the work of each thread on stderr",
     INTO(Arguments, stats)},
    HELP_AND_VERSION("print"),
    {0},
};

static const Command command = {
    .name = "puzzle",
    .puzzle = &jigsaw_puzzle,
    .usage = "puzzle [--strategy index|scan] [--trace FILE.json] [--stats] THREADS [FILE]",
    .help =
        "Solves a jigsaw with 1 to 1024 threads, and prints the names of its pieces row by row.\n"
        "Reads stdin if there is no FILE, or if it is -.\n\n",
    .option_table = options,
    .examples = "Example: ./generate 3 5 10 --shuffle | ./puzzle 4\n",
};

static uint32_t thread_count(const char *argument)
{
    int64_t count = 0;
    if (!text_to_integer(text_of(argument), 1, MAX_THREADS, &count))
        command_bad_value(&command, "THREADS", argument, "a number from 1 to 1024");
    return (uint32_t)count;
}

static Arguments read_arguments(int argc, char **argv)
{
    Arguments args = {.strategy = jigsaw_puzzle.strategies[0]};
    /* A negative count would otherwise be refused as an unknown option. */
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++)
        if (argv[i][0] == '-' && text_is_integer(text_of(argv[i])))
            thread_count(argv[i]);
    option_table_read(&command, argc, argv, &args);
    args.options.method = jigsaw_method_of(args.strategy);
    if (optind == argc)
        command_usage_error(&command, "the number of threads is missing");
    args.options.threads.count = thread_count(argv[optind]);
    if (argc - optind > 2)
        command_usage_error(&command, "one file at a time, please");
    args.options.recording = args.trace_path ? JIGSAW_TIMED : JIGSAW_UNRECORDED;
    args.path = optind + 1 < argc ? argv[optind + 1] : "-";
    output_file_check(
        &command, (OutputFile){"--trace", "a trace", JIGSAW_TRACE_START, args.trace_path, ".json"},
        args.path);
    return args;
}

static void report_phase(const Arguments *args, const char *phase, double seconds)
{
    if (args->stats)
        fprintf(stderr, "%-6s %10.3f ms\n", phase, seconds * 1e3);
}

static void report_attempt(const Arguments *args, const JigsawAttempt *attempt)
{
    const uint32_t threads = args->options.threads.count;
    if (attempt->started < threads)
        fprintf(stderr, "%s: note: only %u of %u threads could be started; they did all the work\n",
                name_of_program(command.name).text, attempt->started, threads);
    if (args->options.method == JIGSAW_INDEX)
        report_phase(args, "index", attempt->index_seconds);
    report_phase(args, "sweep", attempt->sweep_seconds);
    for (uint32_t thread = 0; args->stats && thread < threads; thread++)
        fprintf(stderr, "  thread %u (%s) placed %s\n", thread, jigsaw_direction(thread).name,
                phrase_count(attempt->placed[thread], "piece").text);
}

static void add_trace(const void *context, Buffer *out)
{
    const JigsawAttempt *attempt = context;
    jigsaw_trace(attempt->jigsaw, &attempt->log, out);
}

static bool write_trace(const char *path, const JigsawAttempt *attempt)
{
    Diagnostic error;
    const bool saved = save_streamed(path, add_trace, attempt, &error);
    if (!saved)
        command_report(path, &error);
    return saved;
}

static bool check_and_print(const Arguments *args, JigsawAttempt *attempt, Buffer *output,
                            Diagnostic *error)
{
    const double start = clock_seconds();
    if (!jigsaw_attempt_finish(attempt, args->options.threads, error))
        return false;
    const double checked = clock_seconds();
    report_phase(args, "check", checked - start);
    if (!jigsaw_print(attempt->jigsaw, attempt->grid, args->options.threads, output))
        return FAIL_NO_MEMORY(error);
    report_phase(args, "print", clock_seconds() - checked);
    return true;
}

/* The trace is written even for a puzzle that has no solution: it shows where threads got stuck. */
static int solve(const Arguments *args, const Jigsaw *jigsaw)
{
    JigsawAttempt attempt;
    Diagnostic error;
    if (!jigsaw_attempt(&attempt, jigsaw, args->options, &error)) {
        command_report(args->path, &error);
        return EXIT_FAILURE;
    }
    report_attempt(args, &attempt);
    const bool traced = !args->trace_path || write_trace(args->trace_path, &attempt);
    Buffer output = command_output();
    const bool solved = check_and_print(args, &attempt, &output, &error);
    if (!solved)
        command_report(args->path, &error);
    jigsaw_attempt_free(&attempt);
    return command_finish(&command, &output, solved && traced ? EXIT_SUCCESS : EXIT_FAILURE);
}

static int parse_and_solve(const Arguments *args, Text input)
{
    const double start = clock_seconds();
    Jigsaw jigsaw;
    Diagnostic error;
    if (!jigsaw_parse(&jigsaw, input, args->options.threads, &error)) {
        command_report(args->path, &error);
        command_report_other_puzzle(args->path, input, &jigsaw_puzzle);
        return EXIT_BAD_INPUT;
    }
    report_phase(args, "parse", clock_seconds() - start);
    const int status = solve(args, &jigsaw);
    jigsaw_free(&jigsaw);
    return status;
}

int main(int argc, char **argv)
{
    command_start();
    const Arguments args = read_arguments(argc, argv);
    const double start = clock_seconds();
    JigsawInput input;
    Diagnostic error;
    const int descriptor = input_open_or(args.path, STDIN_FILENO, &error);
    if (descriptor < 0 || !jigsaw_load(descriptor, args.options.threads, &input, &error)) {
        command_report(args.path, &error);
        return EXIT_BAD_INPUT;
    }
    report_phase(&args, "read", clock_seconds() - start);
    const int status = parse_and_solve(&args, input.text);
    jigsaw_unload(&input);
    return status;
}
