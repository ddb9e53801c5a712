/* Runs a program on a puzzle's test cases and the user's, then shrinks and saves one failure. */
#include "cli/judge/suite.h"

#include "cli/common/command.h"
#include "core/base/input.h"
#include "core/base/save.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>

enum { MAX_TIMEOUTS_IN_A_ROW = 3 };

/* One pass over the cases. There are two: the first counts them, and the second runs them. */
typedef struct SuitePass {
    const Suite *suite;
    Report *report;
    Diagnostic *error;
    bool counting;
    uint32_t total;
    uint32_t timeouts; /* in a row */
    CaseRun failure;   /* the one with the highest failure_rank so far; OUTCOME_RIGHT if none */
} SuitePass;

/* A mistake on a valid input ranks first: it can be shrunk and shown. Timeouts shrink slowly. */
static int failure_rank(const CaseRun *run)
{
    if (run->outcome == OUTCOME_RIGHT || run->outcome == OUTCOME_LONGER)
        return (int)run->outcome;
    if (run->outcome == OUTCOME_TIMEOUT)
        return 2;
    return run->verdict.bad_input ? 3 : 4;
}

static bool begin_case(SuitePass *pass, const char *name)
{
    if (!strstr(name, pass->suite->only))
        return false;
    pass->total += pass->counting;
    if (pass->counting || pass->timeouts == MAX_TIMEOUTS_IN_A_ROW || pass->report->output.failed)
        return false;
    report_progress(phrase("%u/%u %s", pass->report->rows + 1, pass->total, name).text);
    return true;
}

/* Takes ownership of `run`. `ready` is false if its input could not be made; the error is set. */
static bool run_and_report(SuitePass *pass, CaseRun *run, bool ready)
{
    const bool ran = ready && case_run(&pass->suite->setup, run, pass->error);
    const bool kept = ran && failure_rank(run) > failure_rank(&pass->failure);
    if (ran) {
        report_row(pass->report, run);
        pass->timeouts = run->outcome == OUTCOME_TIMEOUT ? pass->timeouts + 1 : 0;
    }
    case_run_free(kept ? &pass->failure : run);
    if (kept)
        pass->failure = *run;
    return ran;
}

static bool visit_test_case(SuitePass *pass, const TestCase *test_case)
{
    const Puzzle *puzzle = pass->suite->setup.puzzle;
    for (uint32_t i = 0; i < MAX(test_case->seeds, 1); i++) {
        Recipe recipe = test_case->recipe;
        recipe.seed = pass->suite->seed + i;
        CaseRun run = {
            .name = test_case->text ? phrase("%s", test_case->name)
                                    : phrase("%s-%" PRIu64, test_case->name, recipe.seed),
            .argument = test_case->argument ? test_case->argument : puzzle->judge->argument,
        };
        if (!begin_case(pass, run.name.text))
            continue;
        if (test_case->text)
            buffer_add(&run.input, text_of(test_case->text));
        if (!run_and_report(pass, &run,
                            test_case->text ||
                                generator_run(puzzle->generator, recipe, &run.input, pass->error)))
            return false;
    }
    return true;
}

/* Folders of tests keep answers and notes beside the inputs. */
static int may_be_input(const struct dirent *entry)
{
    static const char *const others[] = {".answer", ".expected", ".out", ".result",
                                         ".stderr", ".md",       ".tsv"};
    const char *suffix = strrchr(entry->d_name, '.');
    for (size_t i = 0; suffix && i < COUNT_OF(others); i++)
        if (strcmp(suffix, others[i]) == 0)
            return false;
    return entry->d_name[0] != '.';
}

static bool visit_file(SuitePass *pass, const char *name)
{
    CaseRun run = {.name = phrase("cases/%s", phrase_name(text_of(name)).text),
                   .argument = pass->suite->setup.puzzle->judge->argument};
    Buffer path = {0};
    buffer_add_format(&path, "%s/%s%c", pass->suite->cases, name, '\0');
    struct stat status;
    bool ok = true;
    if (!path.failed && stat(path.data, &status) == 0 && S_ISREG(status.st_mode) &&
        begin_case(pass, run.name.text)) {
        Diagnostic cause;
        ok = run_and_report(
            pass, &run,
            input_read_path(path.data, &run.input, &cause) ||
                FAIL(pass->error, NOWHERE, "%s: %s", run.name.text, cause.message.text));
    }
    buffer_free(&path);
    return ok;
}

static bool visit_all(SuitePass *pass)
{
    const Suite *suite = pass->suite;
    bool ok = true;
    for (const TestCase *test_case = suite->setup.puzzle->judge->cases; ok && test_case->name;
         test_case++)
        ok = visit_test_case(pass, test_case);
    if (!ok || !suite->cases)
        return ok;
    struct dirent **entries = NULL;
    const int count = scandir(suite->cases, &entries, may_be_input, alphasort);
    if (count < 0)
        return FAIL(pass->error, NOWHERE, "cannot list %s: %s",
                    phrase_name(text_of(suite->cases)).text, strerror(errno));
    for (int i = 0; i < count; i++) {
        ok = ok && visit_file(pass, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    return ok;
}

static bool is_shell_safe(char c)
{
    return char_is_digit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') ||
           strchr("./_-", c);
}

/* Adds a word, quoted for the shell if it needs to be. */
static void add_shell_word(Buffer *command, const char *word)
{
    bool plain = true;
    for (const char *c = word; *c; c++)
        plain &= is_shell_safe(*c);
    const Text quote = plain ? TEXT("") : TEXT("'");
    buffer_add(command, quote);
    for (const char *c = word; *c; c++)
        buffer_add(command, *c == '\'' ? TEXT("'\\''") : (Text){c, 1});
    buffer_add(command, quote);
}

static bool save_case_file(const Suite *suite, const CaseRun *run, const char *suffix, Text content,
                           Buffer *path)
{
    Phrase name = run->name;
    for (char *c = name.text; *c; c++)
        if (*c == '/' || !is_shell_safe(*c))
            *c = '-';
    buffer_add_format(path, "%s/%s-%s.%s%c", suite->save, suite->setup.puzzle->name, name.text,
                      suffix, '\0');
    Diagnostic error;
    if (path->failed || save_file(path->data, content, &error))
        return !path->failed;
    command_report(path->data, &error);
    return false;
}

static void write_command(const Suite *suite, const ShrunkFailure *shrunk, Buffer *command)
{
    const char *slash = strrchr(suite->judge_path, '/');
    add_shell_word(command, phrase("%.*s%s", slash ? (int)(slash + 1 - suite->judge_path) : 0,
                                   suite->judge_path, name_of_program("visualizer").text)
                                .text);
    buffer_add_char(command, ' ');
    add_shell_word(command, shrunk->input_path);
    if (suite->setup.rules)
        buffer_add_format(command, " --rules %s", suite->setup.rules->name);
    buffer_add(command, TEXT(" --answer "));
    add_shell_word(command, shrunk->answer_path);
    buffer_add_char(command, '\0');
}

static bool finish_report(SuitePass *pass)
{
    const Suite *suite = pass->suite;
    CaseRun *run = &pass->failure;
    const uint32_t not_run = pass->total - pass->report->rows;
    if (run->outcome == OUTCOME_RIGHT || pass->report->output.failed) {
        report_end(pass->report, not_run, NULL);
        return true;
    }
    ShrunkFailure shrunk = {run, case_run_size(&suite->setup, run),
                            .shrinking = {.progress = report_progress}};
    report_progress("shrinking");
    if (!case_run_shrink(&suite->setup, run, &shrunk.shrinking, pass->error))
        return false;
    shrunk.size = case_run_size(&suite->setup, run);
    report_progress("");
    Buffer input = {0};
    Buffer answer = {0};
    Buffer command = {0};
    mkdir(suite->save, S_IRWXU | S_IRWXG | S_IRWXO);
    if (save_case_file(suite, run, "input", buffer_text(&run->input), &input) &&
        save_case_file(suite, run, "answer", buffer_text(&run->output), &answer)) {
        shrunk.input_path = input.data;
        shrunk.answer_path = answer.data;
        write_command(suite, &shrunk, &command);
        shrunk.command = command.failed ? NULL : command.data;
    }
    report_end(pass->report, not_run, &shrunk);
    buffer_free(&input);
    buffer_free(&answer);
    buffer_free(&command);
    return true;
}

bool suite_run(Suite *suite, Report *report, Diagnostic *error)
{
    SuitePass pass = {suite, report, error, .counting = true};
    if (!visit_all(&pass))
        return false;
    if (pass.total == 0)
        return FAIL(error, NOWHERE, "no case has \"%s\" in its name",
                    phrase_name(text_of(suite->only)).text);
    if (!runner_open(&suite->setup.runner, error))
        return false;
    pass.counting = false;
    const bool judged = visit_all(&pass) && finish_report(&pass);
    report_progress("");
    case_run_free(&pass.failure);
    runner_close(&suite->setup.runner);
    return judged;
}
