/* Keeps one failure of each kind, and then shrinks and saves them. */
#include "cli/judge/report.h"

#include "cli/common/command.h"
#include "core/base/files/input.h"
#include "core/base/files/save.h"
#include "core/engine/log.h"

#include <stdlib.h>
#include <unistd.h>

enum { MAX_FILE_NAME_BYTES = 200 };

/* A mistake on a valid input ranks first: it can be shrunk and shown. Timeouts shrink slowly. */
static int rank(const CaseRun *run)
{
    if (run->outcome == OUTCOME_LONGER)
        return 1;
    if (run->outcome == OUTCOME_TIMEOUT && !run->output.result.ended_early)
        return 2;
    return run->verdict.bad_input ? 3 : 4;
}

void failures_offer(Failures *failures, CaseRun *run)
{
    uint32_t place = 0;
    bool known = false;
    for (uint32_t i = 0; i < failures->count; i++) {
        known |= case_run_same_failure(&failures->kept[i].run, run);
        place += rank(&failures->kept[i].run) >= rank(run);
    }
    if (known || place == MAX_FAILURES) {
        case_run_free(run);
        return;
    }
    if (failures->count == MAX_FAILURES)
        case_run_free(&failures->kept[--failures->count].run);
    Failure *failure = &failures->kept[place];
    memmove(failure + 1, failure, (failures->count++ - place) * sizeof *failure);
    *failure = (Failure){.run = *run};
}

void failures_free(Failures *failures)
{
    while (failures->count > 0) {
        Failure *failure = &failures->kept[--failures->count];
        case_run_free(&failure->run);
        free(failure->diagnosis);
    }
}

Path failure_file(const Failure *failure, const char *extension)
{
    return path_format("%s.%s", failure->saved.text, extension);
}

/* Names that differ only in characters that are left out are told apart by a number. */
static Path choose_path(const Suite *suite, const Failures *failures, uint32_t index)
{
    Phrase name = phrase("%.*s", MAX_FILE_NAME_BYTES, failures->kept[index].run.item->name);
    for (char *c = name.text; *c; c++)
        if (*c == '/' || !output_is_shell_safe(*c))
            *c = '-';
    const Path path = path_format("%s%s/%s-%s", suite->save[0] == '-' ? "./" : "", suite->save,
                                  suite->setup.puzzle->name, name.text);
    for (uint32_t i = 0; i < index; i++)
        if (text_equal_any_case(text_of(failures->kept[i].saved.text), text_of(path.text)))
            return path_format("%s+%u", path.text, index + 1);
    return path;
}

/* Not save_buffer, whose message has no room for the cause after a long path. */
static bool save_part(const Failure *failure, const char *extension, const Buffer *content)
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
static bool save_log(Failure *failure)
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

static void save(const Suite *suite, Failures *failures, uint32_t index)
{
    Failure *failure = &failures->kept[index];
    Diagnostic error;
    if (!path_make_folders(suite->save, ANYONE_MAY_USE, &error)) {
        command_report(name_of_program("judge").text, &error);
        return;
    }
    failure->saved = choose_path(suite, failures, index);
    if (!save_part(failure, "input", &failure->run.input) ||
        !save_part(failure, "answer", &failure->run.output.out) ||
        !save_part(failure, "stderr", &failure->run.output.err) || !save_log(failure))
        failure->saved = (Path){""};
}

bool failures_shrink_and_save(const Suite *suite, Failures *failures, ShowProgress *progress,
                              Diagnostic *error)
{
    for (uint32_t i = 0; i < failures->count; i++) {
        Failure *failure = &failures->kept[i];
        Shrinking shrinking = {.progress = progress};
        failure->size_before = case_run_size(&suite->setup, &failure->run);
        progress_show(progress, "shrinking");
        if (!case_run_shrink(&suite->setup, &failure->run, &shrinking, error))
            return false;
        progress_show(progress, "running it again");
        if (!case_run_find_stack(&suite->setup, &failure->run, error) ||
            !case_run_find_log(&suite->setup, &failure->run, error))
            return false;
        failure->diagnosis = case_run_diagnose(&suite->setup, &failure->run);
        progress_show(progress, "");
        failure->size = case_run_size(&suite->setup, &failure->run);
        failure->out_of_time = shrinking.out_of_time;
        save(suite, failures, i);
    }
    return true;
}

/* A student has the files, but none of the teacher's folders. */
static void add_file(const Suite *suite, const Failure *failure, const char *extension,
                     Buffer *output)
{
    const Path path = failure_file(failure, extension);
    output_add_shell_word(output, suite->judge_path ? path.text : path_name(path.text));
}

/* The window gives a program the same argument and time as the judge did. */
static void add_program(const JudgeSetup *setup, const CaseRun *run, Buffer *output)
{
    const char *argument = run->item->test->argument;
    if (argument && setup->puzzle->judge->has_threads)
        buffer_add_format(output, " --threads %s", argument);
    if (setup->timeout > 0 || run->item->test->limits)
        buffer_add_format(output, " --timeout %g", setup_timeout(setup, run->item));
    buffer_add(output, TEXT(" --"));
    for (char *const *word = setup->command; *word; word++) {
        buffer_add_char(output, ' ');
        output_add_shell_word(output, *word);
    }
}

void failure_add_command(const Suite *suite, const Failure *failure, Buffer *output)
{
    const Path folder = path_folder(suite->judge_path ? suite->judge_path : "");
    output_add_shell_word(
        output, path_format("%s%s", folder.text, name_of_program("visualizer").text).text);
    buffer_add_char(output, ' ');
    add_file(suite, failure, "input", output);
    if (suite->setup.rules)
        buffer_add_format(output, " --rules %s", suite->setup.rules->name);
    if (suite->judge_path) {
        add_program(&suite->setup, &failure->run, output);
        return;
    }
    buffer_add(output, TEXT(" --answer "));
    add_file(suite, failure, "answer", output);
}
