/* judge: checks one answer, or a whole program, and names the first thing wrong. */
#include "cli/common/command.h"
#include "cli/judge/suite.h"

#include <stdio.h>
#include <stdlib.h>

/* The options from OPTION_CASES on apply only when a program is judged. */
enum {
    OPTION_RULES = OPTION_BASE,
    OPTION_OPTIMAL,
    OPTION_JSON,
    OPTION_CASES,
    OPTION_ONLY,
    OPTION_SEED,
    OPTION_TIMEOUT,
    OPTION_SAVE,
};

static const Command command = {
    .name = "judge",
    .usage = "judge PUZZLE [OPTION...] INPUT ANSWER\n"
             "       judge PUZZLE [OPTION...] -- COMMAND...\n"
             "       judge lem-in [OPTION...] [OUTPUT]",
    .help =
        "Checks one answer, and names its first mistake. Or runs COMMAND on a suite of inputs,\n"
        "as its course would, and shrinks one that fails. PUZZLE is lem-in, fillit, movhex or\n"
        "jigsaw. A lem-in OUTPUT, from a file or stdin, carries its own map.\n\n"
        "  --rules NAME   a school's own rules: {rules}\n"
        "  --optimal      a legal lem-in answer fails if a shorter one exists\n"
        "  --json         give the verdicts as one JSON object\n"
        "  -h, --help     show this help\n"
        "  --version      show the version\n\n"
        "With a COMMAND:\n"
        "  --cases DIR    also run the inputs in that folder\n"
        "  --only TEXT    run only the cases with that in their name\n"
        "  --seed N       the first seed of the generated cases; 1 if not given\n"
        "  --timeout S    the seconds allowed for each case; 10 if not given\n"
        "  --save DIR     where a failing input goes; judge-failures if not given\n\n"
        "Examples: ./judge fillit -- ./your-fillit\n"
        "          ./your-lem-in < maps/diamond | ./judge lem-in\n",
    .options =
        (const struct option[]){
            {"rules", required_argument, NULL, OPTION_RULES},
            {"optimal", no_argument, NULL, OPTION_OPTIMAL},
            {"json", no_argument, NULL, OPTION_JSON},
            {"cases", required_argument, NULL, OPTION_CASES},
            {"only", required_argument, NULL, OPTION_ONLY},
            {"seed", required_argument, NULL, OPTION_SEED},
            {"timeout", required_argument, NULL, OPTION_TIMEOUT},
            {"save", required_argument, NULL, OPTION_SAVE},
            COMMAND_OPTIONS,
        },
};

typedef struct Job {
    Suite suite;
    Report report;
    Outcome worst_passed;
    const char *rules_name;
    const char *suite_option; /* the name of a given option that needs a program, or NULL */
} Job;

static double read_seconds(const char *value)
{
    char *end = NULL;
    const double seconds = strtod(value, &end);
    if (*end || !(seconds >= 0.001 && seconds <= 86400))
        command_bad_value(&command, "--timeout", value, "seconds, from 0.001 to 86,400");
    return seconds;
}

static void read_option(Job *job, int option)
{
    Suite *suite = &job->suite;
    if (option >= OPTION_CASES)
        job->suite_option = command.options[option - OPTION_BASE].name;
    if (option == OPTION_RULES)
        job->rules_name = optarg;
    else if (option == OPTION_OPTIMAL)
        job->worst_passed = OUTCOME_RIGHT;
    else if (option == OPTION_JSON)
        job->report.json = true;
    else if (option == OPTION_CASES)
        suite->cases = optarg;
    else if (option == OPTION_ONLY)
        suite->only = optarg;
    else if (option == OPTION_SEED)
        suite->seed = command_number(&command, "--seed", optarg, 0, MAX_SEED);
    else if (option == OPTION_TIMEOUT)
        suite->setup.runner.timeout = read_seconds(optarg);
    else
        suite->save = optarg;
}

static int judge_program(Job *job, char **words)
{
    if (!words[0])
        command_usage_error(&command, "name the program after --");
    Runner *runner = &job->suite.setup.runner;
    runner->command = words;
    runner->takes_file = job->report.puzzle->judge->takes_file;
    Diagnostic error;
    if (!suite_run(&job->suite, &job->report, &error)) {
        fprintf(stderr, "%s: %s\n", name_of_program(command.name).text, error.message.text);
        return EXIT_BAD_USAGE;
    }
    for (Outcome outcome = job->worst_passed + 1; outcome < OUTCOME_COUNT; outcome++)
        if (job->report.counts[outcome] > 0)
            return EXIT_BAD_INPUT;
    return EXIT_SUCCESS;
}

static bool load(const char *path, Buffer *into)
{
    Diagnostic error;
    const bool read = command_read(path, into, &error);
    if (!read)
        command_report(path, &error);
    return read;
}

/* `input_path` is NULL if the answer includes its input. */
static int judge_answer(Job *job, const char *input_path, Text input, const char *path, Text answer)
{
    const Puzzle *puzzle = job->report.puzzle;
    if (input_path && command_report_other_puzzle(input_path, input, puzzle))
        return EXIT_BAD_INPUT;
    Buffer details = {0};
    const Submission submission = {.input = input_path ? input : (Text){0},
                                   .answer = answer,
                                   .rules = job->suite.setup.rules,
                                   .details = &details};
    Verdict verdict;
    Diagnostic error;
    const bool checked = judge_check(puzzle, &submission, &verdict, &error);
    if (checked) {
        if (input_path || verdict.grade != GRADE_WRONG ||
            !command_report_other_puzzle(path, answer, puzzle))
            command_report_notes(path, &verdict.notes);
        report_answer(&job->report, &verdict, buffer_text(&details));
    } else {
        command_report(path, &error);
    }
    buffer_free(&details);
    return checked && (Outcome)verdict.grade <= job->worst_passed ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}

static int judge_files(Job *job, int count, char **paths)
{
    const Puzzle *puzzle = job->report.puzzle;
    if (job->suite_option)
        command_usage_error(&command, "--%s needs a program: end with -- COMMAND",
                            job->suite_option);
    if (count > 2 || (count < 2 && !puzzle->judge->answer_has_input))
        command_usage_error(&command, "give one input and one answer, or -- and a command");
    const char *input_path = count == 2 ? paths[0] : NULL;
    const char *path = count > 0 ? paths[count - 1] : "-";
    if (input_path && strcmp(input_path, "-") == 0 && strcmp(path, "-") == 0)
        command_usage_error(&command, "only one of the two can come from stdin");
    Buffer input = {0};
    Buffer answer = {0};
    const int status =
        (!input_path || load(input_path, &input)) && load(path, &answer)
            ? judge_answer(job, input_path, buffer_text(&input), path, buffer_text(&answer))
            : EXIT_BAD_INPUT;
    buffer_free(&input);
    buffer_free(&answer);
    return status;
}

int main(int argc, char **argv)
{
    int own_argc = 1; /* the arguments before "--" */
    while (own_argc < argc && strcmp(argv[own_argc], "--") != 0)
        own_argc++;
    Job job = {
        .suite = {.setup.runner.timeout = 10,
                  .only = "",
                  .save = "judge-failures",
                  .judge_path = argv[0],
                  .seed = 1},
        .report.output = command_output(),
        .worst_passed = OUTCOME_LONGER,
    };
    for (int option = 0; (option = command_next_option(&command, own_argc, argv)) != OPTION_END;)
        read_option(&job, option);
    if (optind >= own_argc)
        command_usage_error(&command, "name the puzzle: %s", puzzle_names().text);
    job.report.puzzle = job.suite.setup.puzzle = command_puzzle(&command, argv[optind++]);
    if (!job.report.puzzle->judge)
        command_usage_error(&command, "%s has no judge", job.report.puzzle->name);
    if (job.rules_name)
        job.suite.setup.rules = command_rules(&command, job.report.puzzle, job.rules_name);
    if (own_argc < argc && optind < own_argc)
        command_usage_error(&command,
                            "a program is judged on a suite, not on \"%s\"; try --cases DIR",
                            argv[optind]);
    const int status = own_argc < argc ? judge_program(&job, argv + own_argc + 1)
                                       : judge_files(&job, own_argc - optind, argv + optind);
    return command_finish(&command, &job.report.output, status);
}
