/* judge: checks one answer, or a whole program, and names the first thing wrong. */
#include "cli/class/class.h"
#include "cli/class/sandbox/sandbox.h"
#include "cli/common/option_table.h"
#include "cli/common/table/table_file.h"
#include "cli/judge/report.h"
#include "cli/judge/report_log.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { MAX_COUNT = 10000, MAX_JOBS = 256, BUILD_TIMEOUT = 120, MAX_WEIGHT = 1000 };

typedef struct Job {
    Suite suite;
    Report report;
    ClassOptions class;
    const char *rules_name;
    const char *log_path;
    const char *suite_option; /* the name of a given option that needs a program, or NULL */
    const char *class_option; /* the same for one that needs --class */
} Job;

static void read_allowed(const GivenOption *given, void *job)
{
    string_list_add(&((Job *)job)->class.allowed, given->value);
}

static void read_weights(const GivenOption *given, void *field)
{
    uint32_t *weights = field;
    Text rest = text_of(given->value);
    int64_t sum = 0;
    bool valid = true;
    for (Topic topic = 0; valid && topic < TOPIC_NONE; topic++) {
        const bool is_last = topic + 1 == TOPIC_NONE;
        const size_t end = is_last ? rest.length : text_find(rest, ',', 0);
        int64_t weight = 0;
        valid = text_to_integer(text_trim(text_before(rest, end)), 0, MAX_WEIGHT, &weight);
        rest = text_from(rest, MIN(end + 1, rest.length));
        weights[topic] = (uint32_t)weight;
        sum += weight;
    }
    if (!valid || sum == 0)
        command_usage_error(given->command,
                            "--weights takes three whole numbers from 0 to %d, not all 0, such as "
                            "70,20,10; not \"%s\"",
                            MAX_WEIGHT, phrase_name(text_of(given->value)).text);
}

static const Option options[] = {
    {"rules", "NAME", "a school's own rules: {rules}", INTO(Job, rules_name)},
    {"optimal", NULL, "a legal lem-in answer fails if a shorter one exists",
     INTO(Job, suite.only_optimal)},
    {"json", NULL, "give the verdicts as one JSON object", INTO(Job, report.json)},
    {"log", "FILE", "also check what the program printed on stderr", INTO(Job, log_path)},
    HELP_AND_VERSION("show"),

    {.help = "\nWith a COMMAND:", INTO(Job, suite_option)},
    {"all", NULL, "show a row for every case, and every detail of each failure",
     INTO(Job, report.all)},
    {"grade", NULL, "add inputs of grading size, and wait as long as the course does",
     INTO(Job, suite.choice.grade)},
    {"memcheck", NULL, "also run each case of up to 4 KiB under valgrind",
     INTO(Job, suite.setup.memcheck)},
    {"count", "N", "run N generated cases of each kind; repeat a jigsaw's runs",
     INTO(Job, suite.choice.count), .min = 1, .max = MAX_COUNT},
    {"cases", "DIR", "also run the inputs in that folder", INTO(Job, suite.choice.folder)},
    {"only", "TEXT", "run only the cases with that in their name", INTO(Job, suite.choice.only)},
    {"seed", "N", "the first seed of the generated cases; 1 if not given",
     INTO(Job, suite.choice.seed), .max = MAX_SEED},
    {"timeout", "S", "the seconds for each case; about 10 if not given",
     INTO(Job, suite.setup.timeout)},
    {"save", "DIR", "where failing inputs go; judge-failures if not given", INTO(Job, suite.save),
     .is_path = true},

    {.help = "\nFor a class:", INTO(Job, class_option)},
    {"class", "DIR", "judge each folder or archive in DIR, and save feedback on each",
     INTO(Job, class.folder)},
    {"csv", "FILE", "the table; grading again updates only the rows that were graded",
     INTO(Job, class.csv), .is_path = true},
    {"separator", "CHAR", "';' for a table with semicolons and decimal commas; or ','",
     .offset = offsetof(Job, class.separator), .read = table_file_read_separator},
    {"weights", "A,B,F", "of algorithm, bad input and format in the mark; 70,20,10 if not given",
     .offset = offsetof(Job, class.weights), .read = read_weights},
    {"build", "LINE", "a line of sh to run first in each submission, such as make",
     INTO(Job, class.build)},
    {"build-timeout", "S", "the seconds for that; 120 if not given",
     INTO(Job, class.build_timeout)},
    {"jobs", "N", "how many submissions at once; one for each core if not given",
     INTO(Job, class.jobs), .min = 1, .max = MAX_JOBS},
    {"show-cases", NULL, "let the feedback show the files of --cases", INTO(Job, class.show_cases)},
    {"allow", "PATH", "let submissions read that, though it is in your home; repeatable",
     .read = read_allowed, .is_path = true},
    {"no-sandbox", NULL, "run the copies with your rights, where there can be no sandbox",
     INTO(Job, class.no_sandbox)},
    {0},
};

static const Command command = {
    .name = "judge",
    .usage = "judge PUZZLE [OPTION...] INPUT ANSWER\n"
             "       judge PUZZLE [OPTION...] -- COMMAND...\n"
             "       judge PUZZLE --class DIR --csv FILE [OPTION...] -- COMMAND...\n"
             "       judge lem-in [OPTION...] [OUTPUT]",
    .help =
        "Checks one answer, and names its first mistake. Or runs COMMAND on a suite of inputs,\n"
        "as its course would, and lists what to fix. In COMMAND, {} stands for the\n"
        "input's path. PUZZLE is lem-in, fillit, movhex or jigsaw. A lem-in OUTPUT, from a\n"
        "file or stdin, carries its own map. Your own COMMAND runs with your rights. Each\n"
        "submission of a class runs in a copy, in a sandbox. The feedback for marks.csv goes\n"
        "to marks-feedback, or to --save. The exit code is 0 if all passes, 1 if not, and 2\n"
        "if the judge could not do its work. A submission that does not build gives 1.\n\n",
    .option_table = options,
    .examples =
        "Examples: ./judge fillit -- ./your-fillit\n"
        "          ./your-lem-in < maps/diamond | ./judge lem-in\n"
        "          ./judge movhex --class hand-ins --csv marks.csv --build make -- ./your-movhex\n",
};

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
        if (!suite_passed(suite, results[i]))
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
    job->class.whole_feedback = job->report.all;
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
    /* A table may start with anything. class_check_table reads the whole of it. */
    const OutputFile table = {"--csv", "a class's table", "", job->class.csv, ".csv"};
    output_file_check(&command, table, NULL);
}

static int judge_program(Job *job, char **words)
{
    if (!words[0])
        command_usage_error(&command, "name the program after --");
    if (job->log_path)
        command_usage_error(&command, "--log goes with a saved answer, not with a program");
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

/* Prints the verdict on the log, or adds it to the JSON members. False if it cannot be read. */
static bool judge_log(const Job *job, const Answer *answer, const Verdict *verdict, Buffer *out)
{
    Buffer text = {0};
    Diagnostic error;
    const bool read = log_read_path(job->log_path, &text, &error);
    const LogRequest request = {answer->input.data ? answer->input : answer->text,
                                buffer_text(&text), answer->rules, answer->text, verdict};
    Log *log =
        read && !verdict->bad_input ? log_open(job->suite.setup.puzzle, &request, &error) : NULL;
    const bool judged = log || (read && verdict->bad_input);
    if (judged)
        report_log(log, job->report.json, out);
    else
        command_report(job->log_path, &error);
    log_close(log);
    buffer_free(&text);
    return judged;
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
    Buffer log_text = {0};
    bool checked = judge_check(puzzle, &answer, &verdict, &error);
    if (checked) {
        checked = !job->log_path ||
                  judge_log(job, &answer, &verdict, job->report.json ? &details : &log_text);
        if (input_path || verdict.grade != GRADE_WRONG ||
            !command_report_other_puzzle(path, text, puzzle))
            command_report_notes(path, &verdict.notes);
        report_answer(&job->report, &verdict, buffer_text(&details));
        buffer_add(&job->report.output, buffer_text(&log_text));
    } else {
        command_report(path, &error);
    }
    buffer_free(&details);
    buffer_free(&log_text);
    return checked && suite_accepts(&job->suite, (Outcome)verdict.grade) ? EXIT_SUCCESS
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
    const char *const files[] = {input_path, path, job->log_path};
    int from_stdin = 0;
    for (size_t i = 0; i < COUNT_OF(files); i++)
        from_stdin += files[i] && strcmp(files[i], "-") == 0;
    if (from_stdin > 1)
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
        .suite = {.choice = {.only = "", .seed = 1}, .judge_path = argv[0]},
        .report = {.suite = &job.suite,
                   .colour = command_wants_colour(STDOUT_FILENO),
                   .progress = report_status,
                   .output = command_output()},
        .class = {.weights = {70, 20, 10},
                  .build_timeout = BUILD_TIMEOUT,
                  .jobs = (uint32_t)CLAMP(cores, 1, MAX_JOBS)},
    };
    option_table_read(&command, own_argc, argv, &job);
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
