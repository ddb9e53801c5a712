/* movhex: answers commands on a map of hexagons, as they arrive. */
#include "core/movhex/movhex.h"
#include "cli/common/option_table.h"
#include "core/base/clock.h"
#include "core/base/files/input.h"
#include "core/movhex/solve/solver.h"
#include "core/movhex/terrain.h"

#include <stdio.h>
#include <unistd.h>

enum { BATCH = 1024, INPUT_START_BYTES = 64 * 1024, MAX_MESSAGES = 20 };

typedef struct Job {
    const Strategy *strategy;
    bool stats;
    const char *path;
    MovhexSolver *solver;
    Buffer output;
    Buffer input_start; /* kept to tell which puzzle a wrong file is for */
    Scanner scanner;
    bool malformed;
    uint64_t messages; /* about lines, with those that were not shown */
    MovhexCommand commands[BATCH];
    MovhexAnswer answers[BATCH];
    uint32_t lines[BATCH];
} Job;

static const Option options[] = {
    {"strategy", "NAME", "fast (the default), or the classroom astar or dijkstra",
     INTO(Job, strategy)},
    {"stats", NULL, "say on stderr how the trips were answered", INTO(Job, stats)},
    HELP_AND_VERSION("show"),
    {0},
};

static const Command command = {
    .name = "movhex",
    .puzzle = &movhex_puzzle,
    .usage = "movhex [--strategy fast|astar|dijkstra] [--stats] [FILE]",
    .help =
        "Finds cheapest trips on a map of hexagons. Reads a command per line from FILE, or\n"
        "from stdin, and answers each on a line.\n"
        "\n"
        "  init COLUMNS ROWS              a new map, with every cost 1         OK or KO\n"
        "  change_cost X Y CHANGE RADIUS  raises or lowers costs around X Y    OK or KO\n"
        "  toggle_air_route X1 Y1 X2 Y2   adds or removes a one-way route      OK or KO\n"
        "  travel_cost X1 Y1 X2 Y2        the least cost of a trip             a number, or -1\n"
        "\n",
    .option_table = options,
    .examples = "Example:\n  printf 'init 10 5\\ntravel_cost 0 0 9 4\\n' | ./movhex\n",
};

/* Counts a message about a line, and says whether to show it. */
static bool count_message(Job *job)
{
    if (job->messages++ == MAX_MESSAGES)
        command_report(job->path,
                       &(Diagnostic){.message = phrase("further messages are only counted")});
    return job->messages <= MAX_MESSAGES;
}

static void report_message_count(const Job *job)
{
    if (job->messages <= MAX_MESSAGES)
        return;
    const Phrase count = phrase_count(job->messages - MAX_MESSAGES, "more message");
    command_report(job->path, &(Diagnostic){.message = phrase("and %s", count.text)});
}

static size_t read_batch(Job *job)
{
    size_t count = 0;
    while (count < BATCH && scanner_next_nonempty(&job->scanner)) {
        Diagnostic error;
        job->lines[count] = job->scanner.number;
        if (!movhex_parse(job->scanner.line, job->scanner.number, &job->commands[count++],
                          &error)) {
            if (count_message(job))
                command_report(job->path, &error);
            job->malformed = true;
        }
    }
    return count;
}

/* A map past the limit only answers KO, but the limit is ours, so a note on stderr names it. */
static void note_limit(const Job *job, size_t index)
{
    Notes notes = {0};
    notes_add(&notes, (LineColumn){job->lines[index], 0}, "the map is larger than the limit of %s",
              phrase_count(MOVHEX_MAX_HEXAGONS, "hexagon").text);
    command_report_notes(job->path, &notes);
}

static bool answer_lines(Job *job, Text lines, Diagnostic *error)
{
    buffer_add(&job->input_start,
               text_before(lines, MIN(lines.length, INPUT_START_BYTES - job->input_start.length)));
    job->scanner.rest = lines;
    for (size_t count = read_batch(job); count > 0; count = read_batch(job)) {
        const size_t done = movhex_solver_run(job->solver, job->commands, job->answers, count);
        for (size_t i = 0; i < done; i++) {
            movhex_answer_print(&job->output, job->commands[i].verb, job->answers[i]);
            if (job->answers[i].reason == MOVHEX_MAP_TOO_LARGE && count_message(job))
                note_limit(job, i);
        }
        if (done < count) {
            *error = diagnostic_no_memory((LineColumn){job->lines[done], 0});
            return false;
        }
    }
    return true;
}

/* The output is flushed before every read, since any read may wait. */
static bool answer_input(Job *job, Diagnostic *error)
{
    InputStream stream = {.descriptor = input_open_or(job->path, STDIN_FILENO, error)};
    if (stream.descriptor < 0)
        return false;
    bool going = true;
    for (Text lines; going && !stream.ended && buffer_flush(&job->output);)
        going = input_stream_next(&stream, &lines, error) && answer_lines(job, lines, error);
    input_stream_free(&stream);
    close(stream.descriptor);
    return going;
}

static void print_stat(const char *what, uint64_t count)
{
    fprintf(stderr, "%-28s %13s\n", what, phrase_number(count).text);
}

static void print_statistics(const Job *job, MovhexOptions chosen, double seconds)
{
    const MovhexStatistics statistics = movhex_solver_statistics(job->solver);
    const uint64_t *answers = statistics.answers;
    uint64_t total = 0;
    for (size_t i = 0; i < MOVHEX_REASON_COUNT; i++)
        total += answers[i];
    print_stat("commands", total);
    print_stat("trips plain at the start",
               answers[MOVHEX_SAME_HEXAGON] + answers[MOVHEX_STUCK_AT_START]);
    print_stat("trips from the cache", answers[MOVHEX_CACHED]);
    print_stat("trips on a level map", answers[MOVHEX_UNIFORM_MAP]);
    print_stat("trips on a strip", answers[MOVHEX_STRIP_MAP]);
    print_stat("trips to a walled-in goal", answers[MOVHEX_WALLED_IN]);
    print_stat("trips searched", answers[MOVHEX_SEARCHED] + answers[MOVHEX_BY_DIAL]);
    print_stat("trips by waves", answers[MOVHEX_BY_BIT_BFS]);
    print_stat("trips swept", answers[MOVHEX_BY_BATCH_RELAX]);
    print_stat("hexagons settled", statistics.settled_count);
    fprintf(stderr, "%s, %s code, %s, %.1f ms\n", chosen.strategy->name,
            chosen.vector == MOVHEX_AVX2 ? "AVX2" : "portable",
            phrase_count(MAX(statistics.max_threads, 1), "thread").text, seconds * 1e3);
}

int main(int argc, char **argv)
{
    command_start();
    Job job = {movhex_puzzle.strategies[0], .output = command_output()};
    option_table_read(&command, argc, argv, &job);
    if (argc - optind > 1)
        command_usage_error(&command, "takes one FILE, but \"%s\" is a second", argv[optind + 1]);

    const double start = clock_seconds();
    const MovhexOptions chosen = movhex_options(job.strategy);
    job.path = optind < argc ? argv[optind] : "-";
    job.solver = movhex_solver_create(chosen);
    Diagnostic error;
    const bool done = job.solver ? answer_input(&job, &error) : FAIL_NO_MEMORY(&error);
    const int status = command_finish(&command, &job.output,
                                      done && !job.malformed ? EXIT_SUCCESS : EXIT_BAD_INPUT);
    report_message_count(&job);
    if (!done)
        command_report(job.path, &error);
    if (job.malformed)
        command_report_other_puzzle(job.path, buffer_text(&job.input_start), &movhex_puzzle);
    if (done && job.stats)
        print_statistics(&job, chosen, clock_seconds() - start);
    buffer_free(&job.input_start);
    movhex_solver_destroy(job.solver);
    return status;
}
