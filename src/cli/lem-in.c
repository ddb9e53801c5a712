/* lem-in: reads a map, and prints it with the moves that take its ants across. */
#include "cli/common/option_table.h"
#include "core/base/clock.h"
#include "core/lemin/lemin.h"
#include "core/lemin/parse.h"
#include "core/lemin/solve/plan.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct Job {
    const Strategy *strategy;
    const RuleSet *school; /* NULL for our own rules */
    bool stats;
    const char *path;
    Buffer input;
    Buffer output;
} Job;

static const Option options[] = {
    {"strategy", "NAME", "optimal (the default), dinic, edmonds-karp or greedy",
     INTO(Job, strategy)},
    {"rules", "NAME", "a school's own rules: {rules}", INTO(Job, school)},
    {"stats", NULL, "put the paths, turns and times on stderr", INTO(Job, stats)},
    HELP_AND_VERSION("show"),
    {0},
};

static const Command command = {
    .name = "lem-in",
    .puzzle = &lemin_puzzle,
    .usage = "lem-in [--strategy NAME] [--rules NAME] [--stats] [FILE]",
    .help = "Moves every ant from ##start to ##end in the fewest turns. Reads the map from FILE\n"
            "or stdin, and prints it followed by a line of moves per turn.\n\n",
    .option_table = options,
    .examples = "Example: ./lem-in < maps/diamond | ./visualizer\n",
};

/* Students are graded by the literal rules, so they are told when those decide differently. */
static void compare_with_42(const Job *job, const Source *normalised, bool accepted)
{
    if (job->school)
        return;
    Farm farm = {0};
    LeminParseState literal = {.rules = &lemin_rules_42};
    const bool accepted_by_42 = farm_read(&farm, buffer_text(&job->input), &literal);
    const Diagnostic *stop = literal.stop.place.line > 0 ? &literal.stop : &literal.error;
    const bool issue_first =
        normalised->format_issue && normalised->format_issue_line <= stop->place.line;
    const char *cause = issue_first ? normalised->format_issue : stop->message.text;
    Notes notes = {0};
    if (accepted && !accepted_by_42)
        notes_add(&notes, stop->place, "--rules 42 would refuse this map: %s", cause);
    else if (accepted && stop == &literal.stop)
        notes_add(&notes, stop->place, "--rules 42 would stop reading here: %s", cause);
    else if (!accepted && accepted_by_42)
        notes_add(&notes, literal.stop.place, "--rules 42 would accept this map%s",
                  stop == &literal.stop ? ", by ending it before this line" : "");
    command_report_notes(job->path, &notes);
    farm_free(&farm);
}

static int refuse(Job *job, const Diagnostic *error)
{
    command_report(job->path, error);
    const LeminRules *rules = lemin_rules_of(job->school);
    if (rules->error_text)
        buffer_add_format(&job->output, "%s\n", rules->error_text);
    return rules->error_status;
}

static void print_stats(const LeminPlan *plan, double parse, double solve, double print)
{
    Buffer routes = {0};
    lemin_plan_print_routes(plan, &routes);
    fwrite(buffer_text(&routes).data, 1, routes.length, stderr);
    buffer_free(&routes);
    fprintf(stderr, "%s, %s, %s\nparse %.3f ms, solve %.3f ms, print %.3f ms\n",
            phrase_count(plan->farm->ants, "ant").text,
            phrase_count(plan->route_count, "path").text, phrase_count(plan->turns, "turn").text,
            parse * 1e3, solve * 1e3, print * 1e3);
}

static int solve(Job *job, const Farm *farm, Text echo, double began)
{
    const double parsed = clock_seconds();
    LeminPlan plan;
    if (!lemin_plan_solve(&plan, farm, job->strategy)) {
        const Diagnostic error = diagnostic_no_memory(NOWHERE);
        return refuse(job, &error);
    }
    const double solved = clock_seconds();
    buffer_add(&job->output, echo);
    lemin_plan_print(&plan, lemin_rules_of(job->school)->ant_letter, &job->output);
    if (buffer_flush(&job->output) && job->stats)
        print_stats(&plan, parsed - began, solved - parsed, clock_seconds() - solved);
    lemin_plan_free(&plan);
    return EXIT_SUCCESS;
}

static int parse_and_solve(Job *job, const Source *source, double began)
{
    Farm farm;
    Buffer echo = {0};
    LeminParseState parsing = {.rules = lemin_rules_of(job->school), .echo = &echo};
    buffer_reserve(&echo, source->text.length + sizeof "#number_of_robots #rooms #tunnels #moves ");
    int status = EXIT_SUCCESS;
    if (farm_parse(&farm, source, &parsing)) {
        if (parsing.stop.place.line > 0)
            notes_add(&parsing.notes, parsing.stop.place, "the map ends here: %s",
                      parsing.stop.message.text);
        command_report_notes(job->path, &parsing.notes);
        if (parsing.normalised)
            compare_with_42(job, source, true);
        status = solve(job, &farm, buffer_text(&echo), began);
        farm_free(&farm);
    } else {
        status = refuse(job, &parsing.error);
        if (!command_report_other_puzzle(job->path, buffer_text(&job->input), &lemin_puzzle))
            compare_with_42(job, source, false);
    }
    buffer_free(&echo);
    return status;
}

/* An InputStartCheck: under all rules, the first line that is no comment has the ants. */
static bool may_start_map(Text lines)
{
    for (Scanner scanner = {.rest = lines}; scanner_next_nonempty(&scanner);)
        if (scanner.line.data[0] != '#')
            return char_is_digit(scanner.line.data[0]) || scanner.line.data[0] == '+';
    return true;
}

int main(int argc, char **argv)
{
    command_start();
    Job job = {lemin_puzzle.strategies[0], .output = command_output()};
    option_table_read(&command, argc, argv, &job);
    if (argc - optind > 1)
        command_usage_error(&command, "one map at a time, please");
    job.path = optind < argc ? argv[optind] : "-";
    Source source = {0};
    Diagnostic error;
    const bool read = command_read_checked(job.path, may_start_map, &job.input, &error);
    const double began = clock_seconds();
    const int status = read && source_open(&source, buffer_text(&job.input),
                                           lemin_normalise_mode(lemin_rules_of(job.school)), &error)
                           ? parse_and_solve(&job, &source, began)
                           : refuse(&job, &error);
    source_close(&source);
    buffer_free(&job.input);
    return command_finish(&command, &job.output, status);
}
