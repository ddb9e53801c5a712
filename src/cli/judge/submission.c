/* Builds and judges one submission of a class, and saves its page of feedback. */
#include "cli/judge/class.h"

#include "cli/common/command.h"
#include "cli/judge/report.h"
#include "cli/judge/text_output.h"
#include "core/base/save.h"

static Phrase describe_build_failure(const ClassOptions *options, const RunResult *result)
{
    if (result->exit_kind == EXIT_KIND_TIMEOUT)
        return phrase("the build was still running after %g s", options->build_timeout);
    if (result->exit_kind == EXIT_KIND_ENDLESS)
        return phrase("the build printed without end");
    if (result->exit_kind == EXIT_KIND_SIGNAL)
        return phrase("the build was ended by a signal: %s", strsignal(result->code));
    return phrase("the build failed with the exit code %d", result->code);
}

static bool build(const ClassOptions *options, const Runner *runner, ClassRow *row, Buffer *page)
{
    Buffer words = {0};
    buffer_add_format(&words, "sh%c-c%c%s%c", '\0', '\0', options->build, '\0');
    const Launch launch = {buffer_text(&words), TEXT(""), .timeout = options->build_timeout};
    RunOutput output = {0};
    Diagnostic error = diagnostic_no_memory(NOWHERE);
    const bool ran = !words.failed && runner_run(runner, launch, &output, &error);
    const bool built =
        ran && output.result.exit_kind == EXIT_KIND_NORMAL && output.result.code == 0;
    if (!ran) {
        row->note = error.message;
    } else if (!built) {
        row->standing = STANDING_NO_BUILD;
        row->note = describe_build_failure(options, &output.result);
        buffer_add_format(page, "The build command was: %s\nIt printed:\n",
                          phrase_escaped(text_of(options->build)).text);
        output_add_lines(page, buffer_text(output.err.length > 0 ? &output.err : &output.out));
    }
    run_output_free(&output);
    buffer_free(&words);
    return built;
}

/* The note for the CSV: the advice, or else the kind of the most useful failure. */
static Phrase summarise(const SuiteResult *result)
{
    if (result->advice.text[0] || result->failures.count == 0)
        return result->advice;
    const CaseRun *run = &result->failures.kept[0].run;
    const bool has_kind =
        strcmp(run->verdict.kind, NO_ANSWER) != 0 || run->outcome == OUTCOME_WRONG;
    return phrase("%s: %s", run->item->name,
                  has_kind ? run->verdict.kind : outcome_word(run->outcome));
}

static void judge(const Suite *suite, Report *report, ClassRow *row)
{
    SuiteResult result;
    Diagnostic error;
    if (suite_run(suite, report, &result, &error)) {
        report_end(report, &result);
        row->standing = STANDING_JUDGED;
        row->note = summarise(&result);
        memcpy(row->cases, result.cases, suite->list.count * sizeof *row->cases);
    } else {
        row->standing =
            error.kind == DIAGNOSTIC_BAD_USAGE ? STANDING_NO_START : STANDING_NOT_JUDGED;
        row->note = error.message;
    }
    suite_result_free(&result);
}

void class_judge_submission(const Class *class, const Student *student)
{
    const Path folder = path_format("%s/%s", class->options.folder, student->name);
    const Path feedback = path_format("%s/%s", class->suite->save, student->name);
    ClassRow *row = student->row;
    Suite suite = *class->suite;
    suite.save = feedback.text;
    suite.setup.runner = (Runner){.folder = folder.text};
    Report report = {.suite = &suite};
    Buffer *page = &report.output;
    buffer_add_format(page, "Feedback on the %s of ", suite.setup.puzzle->name);
    output_add_escaped(page, text_of(student->name));
    buffer_add(page, TEXT("\n\n"));
    Diagnostic error;
    if (runner_open(&suite.setup.runner, &error)) {
        if (!class->options.build || build(&class->options, &suite.setup.runner, row, page))
            judge(&suite, &report, row);
        runner_close(&suite.setup.runner);
    } else {
        row->note = error.message;
    }
    if (row->standing != STANDING_JUDGED)
        buffer_add_format(page, "It could not be judged: %s.\n", row->note.text);
    const Path path = path_format("%s/feedback.txt", feedback.text);
    if (!make_folders(feedback.text, &error) || !save_file(path.text, buffer_text(page), &error))
        command_report(path.text, &error);
    buffer_free(page);
}
