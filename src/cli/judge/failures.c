/* Shrinks the input of each cause, saves it, and gives the command that shows it. */
#include "cli/judge/report.h"

#include "cli/common/command.h"
#include "core/base/files/input.h"
#include "core/base/files/save.h"
#include "core/engine/log.h"

#include <stdlib.h>
#include <unistd.h>

enum { MAX_FILE_NAME_BYTES = 200, MAX_SHRUNK = 8 };

Path failure_file(const Cause *failure, const char *extension)
{
    return path_format("%s.%s", failure->saved.text, extension);
}

/* Names that differ only in characters that are left out are told apart by a number. */
static Path choose_path(const Suite *suite, const Causes *causes, uint32_t index)
{
    Phrase name = phrase("%.*s", MAX_FILE_NAME_BYTES, causes->items[index].run.item->name);
    for (char *c = name.text; *c; c++)
        if (*c == '/' || !output_is_shell_safe(*c))
            *c = '-';
    const Path path = path_format("%s%s/%s-%s", suite->save[0] == '-' ? "./" : "", suite->save,
                                  suite->setup.puzzle->name, name.text);
    for (uint32_t i = 0; i < index; i++)
        if (text_equal_any_case(text_of(causes->items[i].saved.text), text_of(path.text)))
            return path_format("%s+%u", path.text, index + 1);
    return path;
}

/* Not save_buffer, whose message has no room for the cause after a long path. */
static bool save_part(const Cause *failure, const char *extension, const Buffer *content)
{
    const Path path = failure_file(failure, extension);
    Diagnostic error;
    const bool saved = save_file(path.text, buffer_text(content), &error);
    if (!saved)
        command_report(path.text, &error);
    return saved;
}

/* A log that only repeats stderr is not saved. One of an earlier failure must not stay beside it.
 */
static bool save_log(Cause *failure)
{
    const Text first_line = TEXT(LOG_VERSION_LINE "\n");
    const Text log = buffer_text(&failure->run.log);
    const Path path = failure_file(failure, "log");
    failure->has_log = log.length > 0 && !text_equal(log, buffer_text(&failure->run.output.err));
    if (!failure->has_log) {
        char start[sizeof LOG_VERSION_LINE];
        if (text_equal(input_peek(path.text, start, sizeof start), first_line))
            unlink(path.text);
        return true;
    }
    Buffer content = {0};
    buffer_add(&content, first_line);
    buffer_add(&content, log);
    const bool saved = !content.failed && save_part(failure, "log", &content);
    buffer_free(&content);
    return saved;
}

static void save(const Suite *suite, Causes *causes, uint32_t index)
{
    Cause *failure = &causes->items[index];
    Diagnostic error;
    if (!path_make_folders(suite->save, ANYONE_MAY_USE, &error)) {
        command_report(name_of_program("judge").text, &error);
        return;
    }
    failure->saved = choose_path(suite, causes, index);
    if (!save_part(failure, "input", &failure->run.input) ||
        !save_part(failure, "answer", &failure->run.output.out) ||
        !save_part(failure, "stderr", &failure->run.output.err) || !save_log(failure))
        failure->saved = (Path){""};
}

/* The runs from here on have no earlier timeouts to shorten them, but none takes minutes. */
static JudgeSetup setup_for(const Suite *suite, const Cause *cause)
{
    JudgeSetup setup = suite->setup;
    setup.timeouts.in_a_row = setup.timeouts.on_large_inputs = 0;
    setup.waits_long = false;
    setup.slips_apart = cause->severity != SEVERITY_FORMAT;
    return setup;
}

/* A smaller input shows no more about a slip in a fixed case, or about a refusal with no credit. */
static bool is_worth_shrinking(const Cause *cause)
{
    const CaseRun *run = &cause->run;
    return (cause->severity != SEVERITY_FORMAT || !run->item->test->text) &&
           strcmp(run->verdict.kind, NO_CREDIT) != 0;
}

/* An input that has used up minutes is not shrunk, since each try would take as long. */
static bool examine(const Suite *suite, Cause *cause, ShowProgress *progress, Diagnostic *error)
{
    const JudgeSetup setup = setup_for(suite, cause);
    CaseRun *run = &cause->run;
    Shrinking shrinking = {.progress = progress};
    const bool waited_long = run->outcome == OUTCOME_TIMEOUT && setup.timeouts.has_waited_long;
    cause->size_before = case_run_size(&setup, run);
    progress_show(progress, "shrinking");
    if (is_worth_shrinking(cause) && !waited_long &&
        !case_run_shrink(&setup, run, &shrinking, error))
        return false;
    progress_show(progress, "running it again");
    if (!case_run_find_stack(&setup, run, error) || !case_run_find_log(&setup, run, error))
        return false;
    cause->diagnosis = cause->severity != SEVERITY_FORMAT ? case_run_diagnose(&setup, run) : NULL;
    progress_show(progress, "");
    cause->size = case_run_size(&setup, run);
    cause->out_of_time = shrinking.out_of_time;
    cause->is_shrunk = true;
    return true;
}

bool causes_shrink_and_save(const Suite *suite, Causes *causes, ShowProgress *progress,
                            Diagnostic *error)
{
    for (uint32_t i = 0; i < causes->count;) {
        Cause *cause = &causes->items[i];
        const bool is_wanted = i < MAX_SHRUNK || (suite->setup.puzzle->judge->diagnose &&
                                                  cause->severity == SEVERITY_WRONG);
        if (!is_wanted || cause->severity == SEVERITY_NOT_CHECKED ||
            cause->severity == SEVERITY_REMARK)
            i++;
        else if (!examine(suite, cause, progress, error))
            return false;
        else if (!causes_merge_into_earlier(causes, i))
            save(suite, causes, i++);
    }
    return true;
}

Path failure_shown_file(const Suite *suite, const Cause *failure, const char *extension)
{
    const Path path = failure_file(failure, extension);
    return suite->judge_path ? path : path_format("%s", path_name(path.text));
}

/* The window gives a program the same argument and time as the judge did. */
static void add_program(const JudgeSetup *setup, const CaseRun *run, Buffer *output)
{
    const char *argument = run->item->test->argument;
    if (argument && setup->puzzle->judge->has_threads)
        buffer_add_format(output, " --threads %s", argument);
    if (setup->timeout > 0 || run->item->test->limits)
        buffer_add_format(output, " --timeout %g",
                          setup->timeout > 0 ? setup->timeout : run->waited);
    buffer_add(output, TEXT(" --"));
    for (char *const *word = setup->command; *word; word++) {
        buffer_add_char(output, ' ');
        output_add_shell_word(output, *word);
    }
}

void failure_add_command(const Suite *suite, const Cause *failure, Buffer *output)
{
    const Path folder = path_folder(suite->judge_path ? suite->judge_path : "");
    output_add_shell_word(
        output, path_format("%s%s", folder.text, name_of_program("visualizer").text).text);
    buffer_add_char(output, ' ');
    output_add_shell_word(output, failure_shown_file(suite, failure, "input").text);
    if (suite->setup.rules)
        buffer_add_format(output, " --rules %s", suite->setup.rules->name);
    if (suite->judge_path) {
        add_program(&suite->setup, &failure->run, output);
        return;
    }
    buffer_add(output, TEXT(" --answer "));
    output_add_shell_word(output, failure_shown_file(suite, failure, "answer").text);
}
