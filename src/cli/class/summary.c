/* What the teacher reads: a line for each submission, the totals, and the hardest cases. */
#include "cli/class/class.h"

enum { MAX_CASES_LISTED = 10 };

Tally class_tally(const Class *class, const ClassRow *row, uint32_t first)
{
    const Suite *suite = class->suite;
    Tally tally = {0};
    for (uint32_t i = first; row->standing == STANDING_JUDGED && i < suite->list.count; i++) {
        const bool passed = suite_passed(suite, row->cases[i]);
        const bool counts = suite->list.cases[i].topic != TOPIC_NONE;
        tally.passed += counts && passed;
        tally.not_passed += counts && !passed;
        tally.failed += suite_failed(suite, row->cases[i]);
        tally.cpu_seconds += row->cases[i].cpu_seconds;
    }
    return tally;
}

Scores class_scores(const Class *class, const ClassRow *row)
{
    return suite_scores(class->suite, row->standing == STANDING_JUDGED ? row->cases : NULL);
}

bool class_row_passes(const Class *class, const ClassRow *row)
{
    const Tally tally = class_tally(class, row, 0);
    return row->standing == STANDING_JUDGED && tally.not_passed == 0 && tally.failed == 0;
}

const char *class_result(const Class *class, const ClassRow *row)
{
    static const char *const words[] = {
        [STANDING_NOT_JUDGED] = "not judged",
        [STANDING_NO_BUILD] = "does not build",
        [STANDING_NO_START] = "does not start",
        [STANDING_JUDGED] = "fails",
    };
    if (row->standing != STANDING_JUDGED || class_tally(class, row, 0).failed > 0)
        return words[row->standing];
    return class_row_passes(class, row) ? "passes" : UNDECIDED;
}

void class_add_line(const Class *class, const Student *student, Buffer *output)
{
    const ClassRow *row = student->row;
    const Tally tally = class_tally(class, row, 0);
    buffer_add_escaped(output, text_of(student->name));
    if (row->standing == STANDING_JUDGED)
        buffer_add_format(output, ": %u passed, %u failed%s\n", tally.passed, tally.failed,
                          tally.not_passed > tally.failed
                              ? phrase(", %u " UNDECIDED, tally.not_passed - tally.failed).text
                              : "");
    else
        buffer_add_format(output, ": %s (%s)\n", class_result(class, row), row->note.text);
}

typedef struct CaseTally {
    uint32_t ran;
    uint32_t failed;
} CaseTally;

/* A case that was not run says nothing about what the class finds hard. */
static CaseTally tally_case(const Class *class, uint32_t index)
{
    CaseTally tally = {0};
    for (uint32_t i = 0; i < class->count; i++) {
        const ClassRow *row = class->students[i].row;
        if (row->standing != STANDING_JUDGED || row->cases[index].outcome == OUTCOME_NOT_RUN)
            continue;
        tally.ran++;
        tally.failed += suite_failed(class->suite, row->cases[index]);
    }
    return tally;
}

static void add_hardest_cases(const Class *class, Buffer *output)
{
    const CaseList *list = &class->suite->list;
    uint32_t most = 0;
    for (uint32_t i = 0; i < list->count; i++)
        most = MAX(most, tally_case(class, i).failed);
    if (most > 0)
        buffer_add(output, TEXT("\nThe cases that failed most often, among the submissions that "
                                "were run on them:\n"));
    uint32_t listed = 0;
    for (uint32_t failures = most; failures > 0; failures--) {
        for (uint32_t i = 0; i < list->count && listed < MAX_CASES_LISTED; i++) {
            const CaseTally tally = tally_case(class, i);
            if (tally.failed != failures)
                continue;
            buffer_add_format(output, "%4u of %u  %-28s %s\n", failures, tally.ran,
                              list->cases[i].name, list->cases[i].test->purpose);
            listed++;
        }
    }
}

static void add_name(Buffer *output, const char *name)
{
    buffer_add(output, TEXT("    "));
    buffer_add_escaped(output, text_of(name));
    buffer_add_char(output, '\n');
}

static void add_kept_feedback(const Class *class, Buffer *output)
{
    bool any = false;
    for (uint32_t i = 0; i < class->count; i++) {
        if (!class->students[i].row->kept_feedback)
            continue;
        if (!any)
            buffer_add(output,
                       TEXT("The earlier feedback on these may have your edits, so it stays. "
                            "The new one is beside it, in " REGRADED_FOLDER "/:\n"));
        any = true;
        add_name(output, class->students[i].name);
    }
    if (any && class->suite->choice.folder && !class->options->show_cases)
        buffer_add(output,
                   TEXT("The earlier feedback may show your --cases; the new one does not.\n"));
}

void class_add_summary(const Class *class, Buffer *output)
{
    uint32_t judged = 0;
    uint32_t passing = 0;
    uint32_t failing = 0;
    for (uint32_t i = 0; i < class->count; i++) {
        judged += class->students[i].row->standing == STANDING_JUDGED;
        failing += class_tally(class, class->students[i].row, 0).failed > 0;
        passing += class_row_passes(class, class->students[i].row);
    }
    const uint32_t undecided = judged - passing - failing;
    buffer_add_format(output, "\n%s: %u passed, %u failed, %s%u could not be judged\n",
                      phrase_count(class->count, "submission").text, passing, failing,
                      undecided > 0 ? phrase("%u " UNDECIDED ", ", undecided).text : "",
                      class->count - judged);
    if (class->left_out.count > 0)
        buffer_add(output, TEXT("Left out, as no submission's folder or archive:\n"));
    for (uint32_t i = 0; i < class->left_out.count; i++)
        add_name(output, class->left_out.items[i]);
    buffer_add(output, TEXT("The table is in "));
    buffer_add_escaped(output, text_of(class->options->csv));
    buffer_add(output, TEXT(", and each submission's feedback is in "));
    buffer_add_escaped(output, text_of(class->suite->save));
    buffer_add(output, TEXT("/\n"));
    add_kept_feedback(class, output);
    if (judged > 1)
        add_hardest_cases(class, output);
}
