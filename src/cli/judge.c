/* judge: checks one answer, or a whole program, and names the first thing wrong. */
#include "cli/class/class.h"
#include "cli/class/sandbox/sandbox.h"
#include "cli/common/command.h"
#include "cli/judge/report.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { MAX_COUNT = 10000, MAX_JOBS = 256, BUILD_TIMEOUT = 120 };

/* The options from OPTION_CASES on need a program, and those after OPTION_CLASS a class. */
enum {
    OPTION_RULES = OPTION_BASE,
    OPTION_OPTIMAL,
    OPTION_JSON,
    OPTION_CASES,
    OPTION_ONLY,
    OPTION_SEED,
    OPTION_TIMEOUT,
    OPTION_SAVE,
    OPTION_MEMCHECK,
    OPTION_GRADE,
    OPTION_COUNT,
    OPTION_CLASS,
    OPTION_CSV,
    OPTION_BUILD,
    OPTION_BUILD_TIMEOUT,
    OPTION_JOBS,
    OPTION_SEPARATOR,
    OPTION_SHOW_CASES,
    OPTION_ALLOW,
    OPTION_NO_SANDBOX,
};

static const Command command = {
    .name = "judge",
    .usage = "judge PUZZLE [OPTION...] INPUT ANSWER\n"
             "       judge PUZZLE [OPTION...] -- COMMAND...\n"
             "       judge PUZZLE --class DIR --csv FILE [OPTION...] -- COMMAND...\n"
             "       judge lem-in [OPTION...] [OUTPUT]",
    .help =
        "Checks one answer, and names its first mistake. Or runs COMMAND on a suite of inputs,\n"
        "as its course would, and shrinks those that fail. In COMMAND, {} stands for the\n"
        "input's path. PUZZLE is lem-in, fillit, movhex or jigsaw. A lem-in OUTPUT, from a\n"
        "file or stdin, carries its own map. Your own COMMAND runs with your rights. Each\n"
        "submission of a class runs in a copy, in a sandbox.\n\n"
        "  --rules NAME       a school's own rules: {rules}\n"
        "  --optimal          a legal lem-in answer fails if a shorter one exists\n"
        "  --json             give the verdicts as one JSON object\n"
        "  -h, --help         show this help\n"
        "  --version          show the version\n\n"
        "With a COMMAND:\n"
        "  --grade            add inputs of grading size, and compare with the course's limits\n"
        "  --memcheck         also run the small cases under valgrind\n"
        "  --count N          run N generated cases of each kind; repeat a jigsaw's runs\n"
        "  --cases DIR        also run the inputs in that folder\n"
        "  --only TEXT        run only the cases with that in their name\n"
        "  --seed N           the first seed of the generated cases; 1 if not given\n"
        "  --timeout S        the seconds for each case; 10, or the course's limit, if not given\n"
        "  --save DIR         where failing inputs go; judge-failures if not given\n\n"
        "For a class:\n"
        "  --class DIR        judge each folder or archive in DIR, and save feedback on each\n"
        "  --csv FILE         the table; grading again updates only the rows that were graded\n"
        "  --separator CHAR   ';' for a table with semicolons and decimal commas; or ','\n"
        "  --build LINE       a line of sh to run first in each submission, such as make\n"
        "  --build-timeout S  the seconds for that; 120 if not given\n"
        "  --jobs N           how many submissions at once; one for each core if not given\n"
        "  --show-cases       let the feedback show the files of --cases\n"
        "  --allow PATH       let submissions read that, though it is in your home; repeatable\n"
        "  --no-sandbox       run the copies with your rights, where there can be no sandbox\n\n"
        "Examples: ./judge fillit -- ./your-fillit\n"
        "          ./your-lem-in < maps/diamond | ./judge lem-in\n"
        "          ./judge movhex --class hand-ins --csv marks.csv --build make -- ./your-movhex\n",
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
            {"memcheck", no_argument, NULL, OPTION_MEMCHECK},
            {"grade", no_argument, NULL, OPTION_GRADE},
            {"count", required_argument, NULL, OPTION_COUNT},
            {"class", required_argument, NULL, OPTION_CLASS},
            {"csv", required_argument, NULL, OPTION_CSV},
            {"build", required_argument, NULL, OPTION_BUILD},
            {"build-timeout", required_argument, NULL, OPTION_BUILD_TIMEOUT},
            {"jobs", required_argument, NULL, OPTION_JOBS},
            {"separator", required_argument, NULL, OPTION_SEPARATOR},
            {"show-cases", no_argument, NULL, OPTION_SHOW_CASES},
            {"allow", required_argument, NULL, OPTION_ALLOW},
            {"no-sandbox", no_argument, NULL, OPTION_NO_SANDBOX},
            COMMAND_OPTIONS,
        },
};

typedef struct Job {
    Suite suite;
    Report report;
    ClassOptions class;
    const char *rules_name;
    const char *suite_option; /* the name of a given option that needs a program, or NULL */
    const char *class_option; /* the same for one that needs --class */
} Job;

static const char *read_path(const char *option, const char *value)
{
    if (!value[0])
        command_bad_value(&command, option, value, "a path");
    return value;
}

static char read_separator(const char *value)
{
    if (strcmp(value, ",") != 0 && strcmp(value, ";") != 0)
        command_bad_value(&command, "--separator", value, "',' or ';'");
    return value[0];
}

static void read_class_option(ClassOptions *class, int option)
{
    if (option == OPTION_CLASS)
        class->folder = optarg;
    else if (option == OPTION_CSV)
        class->csv = read_path("--csv", optarg);
    else if (option == OPTION_BUILD)
        class->build = optarg;
    else if (option == OPTION_BUILD_TIMEOUT)
        class->build_timeout = command_seconds(&command, "--build-timeout", optarg);
    else if (option == OPTION_SEPARATOR)
        class->separator = read_separator(optarg);
    else if (option == OPTION_SHOW_CASES)
        class->show_cases = true;
    else if (option == OPTION_ALLOW)
        string_list_add(&class->allowed, read_path("--allow", optarg));
    else if (option == OPTION_NO_SANDBOX)
        class->no_sandbox = true;
    else
        class->jobs = (uint32_t)command_number(&command, "--jobs", optarg, 1, MAX_JOBS);
}

static void read_option(Job *job, int option)
{
    Suite *suite = &job->suite;
    if (option >= OPTION_CASES)
        job->suite_option = command.options[option - OPTION_BASE].name;
    if (option > OPTION_CLASS)
        job->class_option = job->suite_option;
    if (option == OPTION_RULES)
        job->rules_name = optarg;
    else if (option == OPTION_OPTIMAL)
        suite->worst_passed = OUTCOME_RIGHT;
    else if (option == OPTION_JSON)
        job->report.json = true;
    else if (option == OPTION_CASES)
        suite->choice.folder = optarg;
    else if (option == OPTION_ONLY)
        suite->choice.only = optarg;
    else if (option == OPTION_SEED)
        suite->choice.seed = command_number(&command, "--seed", optarg, 0, MAX_SEED);
    else if (option == OPTION_TIMEOUT)
        suite->setup.timeout = command_seconds(&command, "--timeout", optarg);
    else if (option == OPTION_SAVE)
        suite->save = read_path("--save", optarg);
    else if (option == OPTION_MEMCHECK)
        suite->setup.memcheck = true;
    else if (option == OPTION_GRADE)
        suite->choice.grade = true;
    else if (option == OPTION_COUNT)
        suite->choice.count = (uint32_t)command_number(&command, "--count", optarg, 1, MAX_COUNT);
    else
        read_class_option(&job->class, option);
}

static int cannot_judge(const Diagnostic *error)
{
    fprintf(stderr, "%s: %s\n", name_of_program(command.name).text, error->message.text);
    return EXIT_BAD_USAGE;
}

/* A case that had to be skipped is the user's to mend, whatever the program did. */
static int status_of(const Suite *suite, const CaseResult *results)
{
    int status = EXIT_SUCCESS;
    for (uint32_t i = 0; i < suite->list.count; i++) {
        if (results[i].outcome == OUTCOME_SKIPPED)
            return EXIT_BAD_USAGE;
        if (suite_failed(suite, results[i]))
            status = EXIT_BAD_INPUT;
    }
    return status;
}

static int judge_one_program(Job *job)
{
    Suite *suite = &job->suite;
    suite->save = suite->save ? suite->save : "judge-failures";
    Diagnostic error;
    if (!runner_open(&suite->setup.runner, &error))
        return cannot_judge(&error);
    SuiteResult result;
    const bool judged = suite_run(suite, &job->report, &result, &error);
    runner_close(&suite->setup.runner);
    if (judged)
        report_end(&job->report, &result);
    const int status = judged ? status_of(suite, result.cases) : cannot_judge(&error);
    suite_result_free(&result);
    buffer_free(&job->report.json_rows);
    return status;
}

static int judge_class(Job *job)
{
    const Path feedback = path_format("%s-feedback", path_stem(job->class.csv).text);
    Suite suite = job->suite;
    suite.save = suite.save ? suite.save : feedback.text;
    Class class = {&suite, .options = &job->class};
    Diagnostic error;
    int status =
        class_run(&class, &job->report.output, &error) ? EXIT_SUCCESS : cannot_judge(&error);
    for (uint32_t i = 0; status == EXIT_SUCCESS && i < class.count; i++)
        if (!class_row_passes(&class, class.students[i].row))
            status = EXIT_BAD_INPUT;
    class_free(&class);
    return status;
}

static void check_class_options(const Job *job)
{
    if (!job->class.folder && job->class_option)
        command_usage_error(&command, "--%s needs --class DIR", job->class_option);
    if (job->class.folder && !job->class.csv)
        command_usage_error(&command, "--class needs --csv FILE, for the table");
    if (job->class.folder && job->report.json)
        command_usage_error(&command, "--json does not go with --class, which writes a CSV");
    const OutputFile table = {"--csv", "a class's table", .path = job->class.csv, ".csv"};
    Diagnostic error;
    if (table.path && !output_file_has_true_name(table, &error))
        command_usage_error(&command, "%s", error.message.text);
}

static int judge_program(Job *job, char **words)
{
    if (!words[0])
        command_usage_error(&command, "name the program after --");
    check_class_options(job);
    Suite *suite = &job->suite;
    suite->setup.command = words;
    Diagnostic error;
    int status = EXIT_SUCCESS;
    if (!case_list_make(&suite->list, suite->setup.puzzle, suite->setup.rules, &suite->choice,
                        &error) ||
        (suite->setup.memcheck && !case_run_find_valgrind(&error)))
        status = cannot_judge(&error);
    else
        status = job->class.folder ? judge_class(job) : judge_one_program(job);
    case_list_free(&suite->list);
    return status;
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
static int judge_answer(Job *job, const char *input_path, Text input, const char *path, Text text)
{
    const Puzzle *puzzle = job->suite.setup.puzzle;
    if (input_path && command_report_other_puzzle(input_path, input, puzzle))
        return EXIT_BAD_INPUT;
    Buffer details = {0};
    const Answer answer = {.input = input_path ? input : (Text){0},
                           .text = text,
                           .rules = job->suite.setup.rules,
                           .details = &details};
    Verdict verdict;
    Diagnostic error;
    const bool checked = judge_check(puzzle, &answer, &verdict, &error);
    if (checked) {
        if (input_path || verdict.grade != GRADE_WRONG ||
            !command_report_other_puzzle(path, text, puzzle))
            command_report_notes(path, &verdict.notes);
        report_answer(&job->report, &verdict, buffer_text(&details));
    } else {
        command_report(path, &error);
    }
    buffer_free(&details);
    return checked && (Outcome)verdict.grade <= job->suite.worst_passed ? EXIT_SUCCESS
                                                                        : EXIT_BAD_INPUT;
}

static int judge_files(Job *job, int count, char **paths)
{
    const Puzzle *puzzle = job->suite.setup.puzzle;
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
    command_start();
    sandbox_serve_if_inside(argc, argv);
    const int own_argc = command_count_own(argc, argv);
    const long cores = sysconf(_SC_NPROCESSORS_ONLN);
    Job job = {
        .suite = {.choice = {.only = "", .seed = 1},
                  .worst_passed = OUTCOME_LONGER,
                  .judge_path = argv[0]},
        .report = {.suite = &job.suite,
                   .colour = command_wants_colour(STDOUT_FILENO),
                   .progress = report_status,
                   .output = command_output()},
        .class = {.build_timeout = BUILD_TIMEOUT, .jobs = (uint32_t)CLAMP(cores, 1, MAX_JOBS)},
    };
    for (int option = 0; (option = command_next_option(&command, own_argc, argv)) != OPTION_END;)
        read_option(&job, option);
    if (optind >= own_argc)
        command_usage_error(&command, "name the puzzle: %s", puzzle_names().text);
    const Puzzle *puzzle = job.suite.setup.puzzle = command_puzzle(&command, argv[optind++]);
    if (!puzzle->judge)
        command_usage_error(&command, "%s has no judge", puzzle->name);
    if (job.rules_name)
        job.suite.setup.rules = command_rules(&command, puzzle, job.rules_name);
    if (own_argc < argc && optind < own_argc)
        command_usage_error(&command,
                            "a program is judged on a suite, not on \"%s\"; try --cases DIR",
                            argv[optind]);
    const int status = own_argc < argc ? judge_program(&job, argv + own_argc + 1)
                                       : judge_files(&job, own_argc - optind, argv + optind);
    string_list_free(&job.class.allowed);
    return command_finish(&command, &job.report.output, status);
}
