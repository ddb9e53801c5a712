/* Copies, builds and judges one submission of a class, and writes its feedback. */
#include "cli/class/class.h"

#include "cli/class/copy.h"
#include "cli/class/sandbox/sandbox.h"
#include "cli/common/command.h"
#include "cli/judge/report.h"
#include "core/base/files/save.h"

/* In English, which build_first_error can read. Both streams go to stdout, in their order. */
#define BUILD_SCRIPT "export LC_ALL=C.UTF-8 LANGUAGE=; exec sh -c \"$0\" 2>&1"

enum { MAX_REMOVED_NAMED = 5 };

typedef struct Grading {
    const Class *class;
    ClassRow *row;
    PrivateFolders folders;
    Suite suite;   /* with this submission's runner */
    Report report; /* its output is the page of feedback */
} Grading;

static void add_to_feedback(Grading *grading, const char *name, const Buffer *content)
{
    Diagnostic error;
    if (save_buffer(path_format("%s/%s", grading->folders.feedback.text, name).text, content,
                    &error))
        return;
    command_report(name_of_program("judge").text, &error);
    grading->row->lost_feedback = true;
}

static void describe_copy(const Copy *copy, Buffer *page)
{
    const size_t start = page->length;
    if (copy->project.text[0])
        buffer_add_format(page, "The project was found in the folder %s\n",
                          phrase_escaped(text_of(copy->project.text)).text);
    const StringList *removed = &copy->removed;
    for (uint32_t i = 0; i < MIN(removed->count, MAX_REMOVED_NAMED); i++)
        buffer_add_format(page, "%s%s", i > 0 ? ", " : "Handed in already compiled, and not used: ",
                          phrase_name(text_of(removed->items[i])).text);
    if (removed->count > MAX_REMOVED_NAMED)
        buffer_add_format(page, ", and %u more", removed->count - MAX_REMOVED_NAMED);
    if (removed->count > 0)
        buffer_add_char(page, '\n');
    if (page->length > start)
        buffer_add_char(page, '\n');
}

static bool build(Grading *grading)
{
    const ClassOptions *options = grading->class->options;
    ProcessOutput output = {0};
    Diagnostic error;
    const bool ran = runner_run_script(&grading->suite.setup.runner, BUILD_SCRIPT, options->build,
                                       options->build_timeout, &output, &error);
    const bool built = ran && process_succeeded(&output.result);
    if (!ran) {
        grading->row->note = error.message;
    } else if (!built) {
        grading->row->standing = STANDING_NO_BUILD;
        grading->row->note = build_describe_failure(options, &output, &grading->report.output);
    }
    if (output.out.length > 0)
        add_to_feedback(grading, BUILD_LOG, &output.out);
    process_output_free(&output);
    return built;
}

/* The note for the CSV is the worst cause, after the case that shows it. */
static void update_note(ClassRow *row, const Suite *suite, const Causes *causes)
{
    const Cause *worst = causes->items;
    if (causes->count == 0 || (row->note.text[0] && row->worst <= worst->severity))
        return;
    row->worst = worst->severity;
    row->note = phrase("%s: %s", worst->run.item->name, worst->title.text);
    if (suite->setup.traits.advice.text[0])
        phrase_add(&row->note, ". %s", suite->setup.traits.advice.text);
}

/* Runs the cases of a suite, whose results go in the row from `first` on. */
static bool judge_part(Suite *suite, Report *report, ClassRow *row, uint32_t first)
{
    SuiteResult result;
    Diagnostic error;
    const bool judged = suite_run(suite, report, &result, &error);
    if (judged) {
        update_note(row, suite, &result.causes);
        memcpy(row->cases + first, result.cases, suite->list.count * sizeof *row->cases);
    } else {
        row->standing =
            error.kind == DIAGNOSTIC_BAD_USAGE ? STANDING_NO_START : STANDING_NOT_JUDGED;
        row->note = error.message;
    }
    suite_result_free(&result);
    return judged;
}

/* The files of --cases are the last of the list. */
static uint32_t count_shown_cases(const Class *class)
{
    const CaseList *list = &class->suite->list;
    uint32_t count = list->count;
    while (!class->options->show_cases && count > 0 && list->cases[count - 1].path)
        count--;
    return count;
}

static bool judge_hidden_cases(Grading *grading, uint32_t first)
{
    const CaseList *all = &grading->class->suite->list;
    ClassRow *row = grading->row;
    Suite hidden = grading->suite;
    hidden.list = (CaseList){all->cases + first, .count = all->count - first};
    hidden.save = NULL;
    Report unread = {.suite = &hidden};
    const bool judged = judge_part(&hidden, &unread, row, first);
    buffer_free(&unread.output);
    return judged;
}

/*
 * The hidden cases come after all else, shrinking too. Otherwise a program could keep such an
 * input, and print it in a later run that the feedback shows.
 */
static void judge(Grading *grading)
{
    const uint32_t shown = count_shown_cases(grading->class);
    const bool has_hidden = shown < grading->suite.list.count;
    grading->suite.list.count = shown;
    if ((shown > 0 && !judge_part(&grading->suite, &grading->report, grading->row, 0)) ||
        (has_hidden && !judge_hidden_cases(grading, shown)))
        return;
    grading->row->standing = STANDING_JUDGED;
    const Tally tally = class_tally(grading->class, grading->row, shown);
    if (has_hidden)
        buffer_add_format(&grading->report.output,
                          "%sThe teacher's hidden cases: %u of %u passed.\n", shown > 0 ? "\n" : "",
                          tally.passed, tally.passed + tally.not_passed);
}

static void copy_build_and_judge(Grading *grading, const Student *student)
{
    const Class *class = grading->class;
    Runner *runner = &grading->suite.setup.runner;
    Copy copy = {&grading->folders, runner, &class->signs, class->suite->setup.command,
                 .build = class->options->build};
    Diagnostic error;
    if (copy_make(&copy, student->path, &error)) {
        const Path project = path_format("%s/%s", grading->folders.copy.text, copy.project.text);
        describe_copy(&copy, &grading->report.output);
        runner->folder = project.text;
        if (!class->options->build || build(grading))
            judge(grading);
        runner->folder = NULL;
    } else {
        grading->row->note = error.message;
    }
    string_list_free(&copy.removed);
}

static void serve_with_no_sandbox(const Runner *runner, const void *context)
{
    (void)context;
    supervisor_serve(runner);
}

static bool open_runner(Grading *grading, Diagnostic *error)
{
    const Class *class = grading->class;
    Runner *runner = &grading->suite.setup.runner;
    *runner = (Runner){.input_folder = grading->folders.input};
    if (class->options->no_sandbox)
        return runner_open_with(runner, serve_with_no_sandbox, NULL, error);
    const Sandbox sandbox = {&class->environment, &class->private, &grading->folders};
    return sandbox_open_runner(&sandbox, runner, error);
}

static void save_feedback(Grading *grading, const Student *student)
{
    ClassRow *row = grading->row;
    if (row->standing != STANDING_JUDGED)
        buffer_add_format(&grading->report.output, "It could not be judged: %s\n", row->note.text);
    add_to_feedback(grading, FEEDBACK_PAGE, &grading->report.output);
    const Path folder = path_format("%s/%s", grading->class->suite->save, student->name);
    Diagnostic error;
    if (row->lost_feedback ||
        feedback_save(grading->folders.feedback.text, folder.text, &row->kept_feedback, &error))
        return;
    command_report(name_of_program("judge").text, &error);
    row->lost_feedback = true;
}

void class_judge_submission(const Class *class, const Student *student)
{
    Grading grading = {class, student->row, .suite = *class->suite,
                       .report = {.suite = &grading.suite, .all = class->options->whole_feedback}};
    Diagnostic error;
    if (!private_folders_make(&grading.folders, &class->workspace, &error)) {
        student->row->note = error.message;
        return;
    }
    grading.suite.save = grading.folders.feedback.text;
    grading.suite.judge_path = NULL;
    Buffer *page = &grading.report.output;
    buffer_add_format(page, "Feedback on the %s of ", class->suite->setup.puzzle->name);
    buffer_add_escaped(page, text_of(student->name));
    buffer_add(page, TEXT("\n\n"));
    const bool opened = environment_enter(&class->environment, &grading.folders, &error) &&
                        open_runner(&grading, &error);
    if (opened) {
        copy_build_and_judge(&grading, student);
        runner_stop(&grading.suite.setup.runner);
    } else {
        student->row->note = error.message;
    }
    save_feedback(&grading, student);
    private_folders_remove(&grading.folders);
    if (opened)
        runner_close(&grading.suite.setup.runner);
    buffer_free(page);
}
