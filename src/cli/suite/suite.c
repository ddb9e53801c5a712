#include "cli/suite/suite.h"

#include "cli/common/command.h"
#include "core/base/input.h"
#include "core/base/save.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>

enum { MOST_TIMEOUTS_IN_A_ROW = 3 };

/* The cases are gone through twice: to count them, and to run them. */
typedef struct Sitting {
    const Suite *suite;
    Report *report;
    Diagnostic *error;
    bool counting;
    uint32_t total;
    uint32_t timeouts; /* in a row */
    Trial failure;     /* the most telling one so far; RULING_RIGHT if none */
} Sitting;

/* A mistake on a valid input tells most: it can be shrunk and watched. A timeout is slow to shrink.
 */
static int interest(const Trial *trial)
{
    if (trial->ruling == RULING_RIGHT || trial->ruling == RULING_LONGER)
        return (int)trial->ruling;
    if (trial->ruling == RULING_TIMEOUT)
        return 2;
    return trial->finding.bad_input ? 3 : 4;
}

static bool is_due(Sitting *sitting, const char *name)
{
    if (!strstr(name, sitting->suite->only))
        return false;
    sitting->total += sitting->counting;
    if (sitting->counting || sitting->timeouts == MOST_TIMEOUTS_IN_A_ROW ||
        sitting->report->output.failed)
        return false;
    report_progress(phrase("%u/%u %s", sitting->report->rows + 1, sitting->total, name).text);
    return true;
}

/* Takes over the trial, whose input is `ready` unless there is an error. */
static bool hold(Sitting *sitting, Trial *trial, bool ready)
{
    const bool held = ready && trial_hold(&sitting->suite->court, trial, sitting->error);
    const bool kept = held && interest(trial) > interest(&sitting->failure);
    if (held) {
        report_row(sitting->report, trial);
        sitting->timeouts = trial->ruling == RULING_TIMEOUT ? sitting->timeouts + 1 : 0;
    }
    trial_free(kept ? &sitting->failure : trial);
    if (kept)
        sitting->failure = *trial;
    return held;
}

static bool try_exercise(Sitting *sitting, const Exercise *exercise)
{
    const Puzzle *puzzle = sitting->suite->court.puzzle;
    for (uint32_t i = 0; i < MAX(exercise->seeds, 1); i++) {
        Recipe recipe = exercise->recipe;
        recipe.seed = sitting->suite->seed + i;
        Trial trial = {
            .name = exercise->text ? phrase("%s", exercise->name)
                                   : phrase("%s-%" PRIu64, exercise->name, recipe.seed),
            .argument = exercise->argument ? exercise->argument : puzzle->examiner->argument,
        };
        if (!is_due(sitting, trial.name.text))
            continue;
        if (exercise->text)
            buffer_add(&trial.input, text_of(exercise->text));
        if (!hold(sitting, &trial,
                  exercise->text ||
                      maker_make(puzzle->maker, recipe, &trial.input, sitting->error)))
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

static bool try_file(Sitting *sitting, const char *name)
{
    Trial trial = {.name = phrase("cases/%s", phrase_name(text_of(name)).text),
                   .argument = sitting->suite->court.puzzle->examiner->argument};
    Buffer path = {0};
    buffer_add_format(&path, "%s/%s%c", sitting->suite->cases, name, '\0');
    struct stat status;
    bool fine = true;
    if (!path.failed && stat(path.data, &status) == 0 && S_ISREG(status.st_mode) &&
        is_due(sitting, trial.name.text)) {
        Diagnostic cause;
        fine =
            hold(sitting, &trial,
                 input_read_path(path.data, &trial.input, &cause) ||
                     FAIL(sitting->error, NOWHERE, "%s: %s", trial.name.text, cause.message.text));
    }
    buffer_free(&path);
    return fine;
}

static bool try_all(Sitting *sitting)
{
    const Suite *suite = sitting->suite;
    bool fine = true;
    for (const Exercise *exercise = suite->court.puzzle->examiner->suite; fine && exercise->name;
         exercise++)
        fine = try_exercise(sitting, exercise);
    if (!fine || !suite->cases)
        return fine;
    struct dirent **entries = NULL;
    const int count = scandir(suite->cases, &entries, may_be_input, alphasort);
    if (count < 0)
        return FAIL(sitting->error, NOWHERE, "cannot list %s: %s",
                    phrase_name(text_of(suite->cases)).text, strerror(errno));
    for (int i = 0; i < count; i++) {
        fine = fine && try_file(sitting, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    return fine;
}

static bool is_plain(char c)
{
    return char_is_digit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') ||
           strchr("./_-", c);
}

/* As one word for a shell. */
static void add_word(Buffer *command, const char *word)
{
    bool plain = true;
    for (const char *c = word; *c; c++)
        plain &= is_plain(*c);
    const Text quote = plain ? TEXT("") : TEXT("'");
    buffer_add(command, quote);
    for (const char *c = word; *c; c++)
        buffer_add(command, *c == '\'' ? TEXT("'\\''") : (Text){c, 1});
    buffer_add(command, quote);
}

static bool save_part(const Suite *suite, const Trial *trial, const char *suffix, Text content,
                      Buffer *path)
{
    Phrase name = trial->name;
    for (char *c = name.text; *c; c++)
        if (*c == '/' || !is_plain(*c))
            *c = '-';
    buffer_add_format(path, "%s/%s-%s.%s%c", suite->save, suite->court.puzzle->name, name.text,
                      suffix, '\0');
    Diagnostic error;
    if (path->failed || save_file(path->data, content, &error))
        return !path->failed;
    command_report(path->data, &error);
    return false;
}

static void write_command(const Suite *suite, const Exhibit *exhibit, Buffer *command)
{
    const char *slash = strrchr(suite->judge, '/');
    add_word(command, phrase("%.*s%s", slash ? (int)(slash + 1 - suite->judge) : 0, suite->judge,
                             name_of_program("visualizer").text)
                          .text);
    buffer_add_char(command, ' ');
    add_word(command, exhibit->input_path);
    if (suite->court.rules)
        buffer_add_format(command, " --rules %s", suite->court.rules);
    buffer_add(command, TEXT(" --answer "));
    add_word(command, exhibit->answer_path);
    buffer_add_char(command, '\0');
}

static bool conclude(Sitting *sitting)
{
    const Suite *suite = sitting->suite;
    Trial *trial = &sitting->failure;
    const uint32_t not_run = sitting->total - sitting->report->rows;
    if (trial->ruling == RULING_RIGHT || sitting->report->output.failed) {
        report_end(sitting->report, not_run, NULL);
        return true;
    }
    Exhibit exhibit = {trial, trial_size(&suite->court, trial),
                       .shrinking = {.progress = report_progress}};
    report_progress("shrinking");
    if (!trial_shrink(&suite->court, trial, &exhibit.shrinking, sitting->error))
        return false;
    exhibit.size = trial_size(&suite->court, trial);
    report_progress("");
    Buffer input = {0};
    Buffer answer = {0};
    Buffer command = {0};
    mkdir(suite->save, S_IRWXU | S_IRWXG | S_IRWXO);
    if (save_part(suite, trial, "input", buffer_text(&trial->input), &input) &&
        save_part(suite, trial, "answer", buffer_text(&trial->output), &answer)) {
        exhibit.input_path = input.data;
        exhibit.answer_path = answer.data;
        write_command(suite, &exhibit, &command);
        exhibit.command = command.failed ? NULL : command.data;
    }
    report_end(sitting->report, not_run, &exhibit);
    buffer_free(&input);
    buffer_free(&answer);
    buffer_free(&command);
    return true;
}

bool suite_run(Suite *suite, Report *report, Diagnostic *error)
{
    Sitting sitting = {suite, report, error, .counting = true};
    if (!try_all(&sitting))
        return false;
    if (sitting.total == 0)
        return FAIL(error, NOWHERE, "no case has \"%s\" in its name",
                    phrase_name(text_of(suite->only)).text);
    if (!runner_open(&suite->court.runner, error))
        return false;
    sitting.counting = false;
    const bool judged = try_all(&sitting) && conclude(&sitting);
    report_progress("");
    trial_free(&sitting.failure);
    runner_close(&suite->court.runner);
    return judged;
}
