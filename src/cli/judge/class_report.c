/* What the teacher gets: a line for each submission, the CSV, and the cases that most failed. */
#include "cli/judge/class.h"

#include "cli/judge/report.h"
#include "cli/judge/text_output.h"

enum { MAX_CASES_LISTED = 10 };

typedef struct Score {
    uint32_t passed;
    uint32_t failed;
    double cpu_seconds;
} Score;

static Score score_of(const Class *class, const ClassRow *row)
{
    Score score = {0};
    for (uint32_t i = 0; row->standing == STANDING_JUDGED && i < class->suite->list.count; i++) {
        score.passed += suite_passed(class->suite, row->cases[i]);
        score.failed += suite_failed(class->suite, row->cases[i]);
        score.cpu_seconds += row->cases[i].cpu_seconds;
    }
    return score;
}

bool class_row_passes(const Class *class, const ClassRow *row)
{
    return row->standing == STANDING_JUDGED && score_of(class, row).failed == 0;
}

static const char *result_of(const Class *class, const ClassRow *row)
{
    static const char *const words[] = {
        [STANDING_NOT_JUDGED] = "not judged",
        [STANDING_NO_BUILD] = "does not build",
        [STANDING_NO_START] = "does not start",
        [STANDING_JUDGED] = "fails",
    };
    return class_row_passes(class, row) ? "passes" : words[row->standing];
}

void class_add_line(const Class *class, const Student *student, Buffer *output)
{
    const ClassRow *row = student->row;
    const Score score = score_of(class, row);
    output_add_escaped(output, text_of(student->name));
    if (row->standing == STANDING_JUDGED)
        buffer_add_format(output, ": %u passed, %u failed\n", score.passed, score.failed);
    else
        buffer_add_format(output, ": %s (%s)\n", result_of(class, row), row->note.text);
}

static void add_csv_row(const Class *class, const Student *student, Buffer *output)
{
    const Suite *suite = class->suite;
    const ClassRow *row = student->row;
    const bool judged = row->standing == STANDING_JUDGED;
    const Score score = score_of(class, row);
    output_add_csv_text(output, text_of(student->name));
    buffer_add_format(output, ",%s,%u,", result_of(class, row), score.passed);
    if (judged)
        buffer_add_format(output, "%u,%.3f,", score.failed, score.cpu_seconds);
    else
        buffer_add(output, TEXT(",,"));
    const char *grade = judged ? grades_overall(suite, row->cases) : NULL;
    if (suite->choice.grade)
        buffer_add_format(output, "%s,", grade ? grade : "");
    output_add_csv_text(output, text_of(row->note.text));
    for (const CaseResult *result = row->cases; result < row->cases + suite->list.count; result++)
        buffer_add_format(output, ",%s%s", judged ? outcome_word(result->outcome) : "",
                          judged && result->beyond ? " (beyond the course)" : "");
    buffer_add(output, TEXT("\r\n"));
}

void class_add_csv(const Class *class, Buffer *output)
{
    const Suite *suite = class->suite;
    buffer_add_format(output, CLASS_CSV_START "passed,failed,cpu_seconds,%snote",
                      suite->choice.grade ? "grade," : "");
    for (uint32_t i = 0; i < suite->list.count; i++) {
        buffer_add_char(output, ',');
        output_add_csv_text(output, text_of(suite->list.cases[i].name));
    }
    buffer_add(output, TEXT("\r\n"));
    for (uint32_t i = 0; i < class->count; i++)
        add_csv_row(class, &class->students[i], output);
}

/* A case that was not run says nothing about what the class finds hard. */
static uint32_t count_failures(const Class *class, uint32_t index)
{
    uint32_t count = 0;
    for (const Student *student = class->students; student < class->students + class->count;
         student++) {
        const CaseResult result = student->row->cases[index];
        count += student->row->standing == STANDING_JUDGED && result.outcome != OUTCOME_NOT_RUN &&
                 suite_failed(class->suite, result);
    }
    return count;
}

static void add_hardest_cases(const Class *class, uint32_t judged, Buffer *output)
{
    const CaseList *list = &class->suite->list;
    uint32_t most = 0;
    for (uint32_t i = 0; i < list->count; i++)
        most = MAX(most, count_failures(class, i));
    if (most > 0)
        buffer_add(output, TEXT("\nThe cases that most of the class failed:\n"));
    uint32_t listed = 0;
    for (uint32_t failures = most; failures > 0; failures--) {
        for (uint32_t i = 0; i < list->count && listed < MAX_CASES_LISTED; i++) {
            if (count_failures(class, i) != failures)
                continue;
            buffer_add_format(output, "%4u of %u  %-28s %s\n", failures, judged,
                              list->cases[i].name, list->cases[i].test->purpose);
            listed++;
        }
    }
}

void class_add_summary(const Class *class, Buffer *output)
{
    uint32_t judged = 0;
    uint32_t passing = 0;
    for (uint32_t i = 0; i < class->count; i++) {
        judged += class->students[i].row->standing == STANDING_JUDGED;
        passing += class_row_passes(class, class->students[i].row);
    }
    buffer_add_format(output, "\n%s: %u passed, %u failed, %u could not be judged\n",
                      phrase_count(class->count, "submission").text, passing, judged - passing,
                      class->count - judged);
    if (class->loose_files > 0)
        buffer_add_format(output, "Left out: %s outside any folder\n",
                          phrase_count(class->loose_files, "file").text);
    buffer_add(output, TEXT("The table is in "));
    output_add_escaped(output, text_of(class->options.csv));
    buffer_add(output, TEXT(", and each submission's feedback is in "));
    output_add_escaped(output, text_of(class->suite->save));
    buffer_add(output, TEXT("/\n"));
    add_hardest_cases(class, judged, output);
}
