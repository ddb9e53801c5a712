/*
 * Writes a class's results into its table. Only the judge's own cells change, and only in the rows
 * that were graded: all else in the file is the teacher's.
 */
#include "cli/class/class.h"

#include "cli/common/table/table_file.h"
#include "cli/judge/report.h"

#include <inttypes.h>

typedef enum Column {
    COLUMN_FOLDER,
    COLUMN_RESULT,
    COLUMN_PASSED,
    COLUMN_FAILED,
    COLUMN_SECONDS,
    COLUMN_NOTE,
    COLUMN_GRADE,
    COLUMNS,
} Column;

typedef struct Table {
    const Class *class;
    TableFile file;
    uint32_t columns[COLUMNS];             /* where each is; that of the grade may be NONE */
    uint32_t scores[TOPICS], excess, mark; /* `excess` may be NONE too */
    bool may_insert_rows;
} Table;

static const char *heading_of(const Table *table, uint32_t column)
{
    return csv_get(&table->file.csv, table->file.header, column);
}

static void set_plain(Table *table, uint32_t row, uint32_t column, const char *text)
{
    csv_set(&table->file.csv, row, column, text_of(text), false);
}

static uint32_t case_column(Table *table, uint32_t index)
{
    const char *name =
        table_file_cell_text(&table->file, table->class->suite->list.cases[index].name);
    return table_file_need_column(&table->file, (CsvCell){name, true}, table->columns[COLUMN_NOTE]);
}

/* A teacher may well have a column "grade" too. The judge's comes with columns for its cases. */
static bool is_our_grade_column(const Table *table, uint32_t column)
{
    bool has_grade_cases = false;
    for (uint32_t i = 0; i < table->file.width; i++)
        has_grade_cases |= text_starts_with(text_of(heading_of(table, i)), TEXT("grade-"));
    bool is_empty = true;
    for (uint32_t row = table->file.header + 1; row < table->file.csv.count; row++)
        is_empty &= !csv_get(&table->file.csv, row, column)[0];
    return strcmp(heading_of(table, column), "grade") == 0 && (has_grade_cases || is_empty);
}

/* The grade comes just before the note. */
static void place_grade_column(Table *table)
{
    const uint32_t note = table->columns[COLUMN_NOTE];
    const bool exists = note > 0 && is_our_grade_column(table, note - 1);
    table->columns[COLUMN_GRADE] = exists ? note - 1 : NONE;
    if (exists || !table->class->suite->choice.grade)
        return;
    csv_insert_column(&table->file.csv, table->file.header, note);
    set_plain(table, table->file.header, note, "grade");
    table->file.width++;
    for (Column i = 0; i < COLUMN_GRADE; i++)
        table->columns[i] += table->columns[i] >= note;
    table->columns[COLUMN_GRADE] = note;
}

static uint32_t need_column(Table *table, const char *heading)
{
    return table_file_need_column(&table->file, (CsvCell){heading, false},
                                  table->columns[COLUMN_NOTE]);
}

/* A teacher may well have a column "format" too. The judge's is just before "format_of". */
static void place_score_columns(Table *table)
{
    for (Topic topic = 0; topic < TOPIC_NONE; topic++) {
        const Text word = text_of(topic_word(topic));
        const Phrase total_heading = phrase("%s_of", word.data);
        uint32_t total = 1;
        while (
            total < table->file.width &&
            !(text_equal_any_case(text_of(heading_of(table, total - 1)), word) &&
              text_equal_any_case(text_of(heading_of(table, total)), text_of(total_heading.text))))
            total++;
        if (total >= table->file.width) {
            set_plain(table, table->file.header, table->file.width++, word.data);
            total = table->file.width++;
            set_plain(table, table->file.header, total, total_heading.text);
        }
        table->scores[topic] = total - 1;
    }
    const char *unit = table->class->suite->setup.puzzle->judge->excess_unit;
    table->excess = unit ? need_column(table, phrase("lost_%s", unit).text) : NONE;
    table->mark = need_column(table, "suggested_mark");
}

/* Each is looked for after the one before it, since the teacher's may have the same name. */
static void place_columns(Table *table)
{
    static const char *const headings[] = {"folder", "result",      "passed",
                                           "failed", "cpu_seconds", "note"};
    for (Column i = 0; i < COUNT_OF(headings); i++)
        table->columns[i] = table_file_need_column(&table->file, (CsvCell){headings[i], false},
                                                   i > 0 ? table->columns[i - 1] : 0);
    place_grade_column(table);
    place_score_columns(table);
}

static const char *name_of_row(const Table *table, uint32_t row)
{
    return table_file_name_in(csv_get(&table->file.csv, row, table->columns[COLUMN_FOLDER]));
}

static Phrase with_decimal_mark(const Table *table, const char *number)
{
    Phrase text = phrase("%s", number);
    char *mark = strpbrk(text.text, ".,");
    if (mark)
        *mark = table->file.separator == ';' ? ',' : '.';
    return text;
}

static bool is_our_note(const Table *table, const char *note)
{
    static const char *const starts[] = {"the build ",
                                         "the process ",
                                         "cannot ",
                                         "out of memory",
                                         "The program fails the simplest case",
                                         "The program refuses everything"};
    for (size_t i = 0; i < COUNT_OF(starts); i++)
        if (text_starts_with(text_of(note), text_of(starts[i])))
            return true;
    const char *colon = strstr(note, ": ");
    return colon && case_name_is_known(table->class->suite->setup.puzzle,
                                       text_before(text_of(note), (size_t)(colon - note)));
}

static bool is_verdict(const char *cell)
{
    const Text word = text_before(text_of(cell), text_search(text_of(cell), TEXT(" (beyond")));
    for (Outcome outcome = 0; outcome < OUTCOME_COUNT; outcome++)
        if (text_equal(word, text_of(outcome_word(outcome))))
            return true;
    return text_equal(word, TEXT(UNDECIDED));
}

/* A verdict on a case that this run did not have would not agree with the row's totals. */
static void set_verdicts(Table *table, uint32_t row, const ClassRow *result)
{
    const Suite *suite = table->class->suite;
    for (uint32_t column = 0; column < table->file.width; column++)
        if (is_verdict(csv_get(&table->file.csv, row, column)) &&
            case_name_is_known(suite->setup.puzzle, text_of(heading_of(table, column))))
            set_plain(table, row, column, "");
    for (uint32_t i = 0; i < suite->list.count; i++) {
        const CaseResult one = result->cases[i];
        const Phrase verdict =
            phrase("%s%s", case_result_word(one), one.beyond ? " (beyond the course)" : "");
        set_plain(table, row, case_column(table, i),
                  result->standing == STANDING_JUDGED ? verdict.text : "");
    }
}

/* A submission that the judge could not unpack or finish has no mark, rather than 0. */
static void set_scores(Table *table, uint32_t row, const ClassRow *result)
{
    const Scores scores = class_scores(table->class, result);
    const bool has_scores = result->standing != STANDING_NOT_JUDGED;
    const uint32_t mark = scores_mark(&scores, table->class->options->weights);
    for (Topic topic = 0; topic < TOPIC_NONE; topic++) {
        const Score score = scores.topics[topic];
        set_plain(table, row, table->scores[topic],
                  has_scores ? phrase("%u", score.passed).text : "");
        set_plain(table, row, table->scores[topic] + 1, phrase("%u", score.of).text);
    }
    if (table->excess != NONE)
        set_plain(table, row, table->excess,
                  result->standing == STANDING_JUDGED ? phrase("%" PRIu64, scores.excess).text
                                                      : "");
    set_plain(table, row, table->mark, has_scores && mark != NONE ? phrase("%u", mark).text : "");
}

static void fill_row(Table *table, uint32_t row, const Student *student)
{
    const Class *class = table->class;
    const ClassRow *result = student->row;
    const bool judged = result->standing == STANDING_JUDGED;
    const Tally tally = class_tally(class, result, 0);
    const Phrase seconds = phrase("%.3f", tally.cpu_seconds);
    const char *grade = judged ? grades_overall(class->suite, result->cases) : NULL;
    const uint32_t *columns = table->columns;
    csv_set(&table->file.csv, row, columns[COLUMN_FOLDER],
            text_of(table_file_cell_text(&table->file, student->name)), true);
    set_plain(table, row, columns[COLUMN_RESULT], class_result(class, result));
    set_plain(table, row, columns[COLUMN_PASSED], phrase("%u", tally.passed).text);
    set_plain(table, row, columns[COLUMN_FAILED],
              judged ? phrase("%u", tally.not_passed).text : "");
    set_plain(table, row, columns[COLUMN_SECONDS], judged ? seconds.text : "");
    if (columns[COLUMN_GRADE] != NONE)
        set_plain(table, row, columns[COLUMN_GRADE], grade ? grade : "");
    set_scores(table, row, result);
    set_verdicts(table, row, result);
    table_file_set_note(&table->file, row, columns[COLUMN_NOTE], result->note.text,
                        is_our_note(table, csv_get(&table->file.csv, row, columns[COLUMN_NOTE])));
}

static void update_student(Table *table, const Student *student)
{
    Csv *csv = &table->file.csv;
    const char *cell =
        arena_copy_string(&csv->arena, text_of(table_file_cell_text(&table->file, student->name)));
    if (!cell)
        return;
    bool found = false;
    for (uint32_t row = table->file.header + 1; row < csv->count; row++) {
        if (strcmp(name_of_row(table, row), table_file_name_in(cell)) != 0)
            continue;
        fill_row(table, row, student);
        found = true;
    }
    if (found)
        return;
    const uint32_t place = table_file_place_for(&table->file, table->columns[COLUMN_FOLDER],
                                                table_file_name_in(cell), table->may_insert_rows);
    csv_insert_row(csv, place);
    fill_row(table, place, student);
}

/* Gives each row the decimal mark that goes with the separator. */
static void set_decimal_marks(Table *table)
{
    Csv *csv = &table->file.csv;
    for (uint32_t row = table->file.header; row < csv->count; row++) {
        const char *seconds = csv_get(csv, row, table->columns[COLUMN_SECONDS]);
        if (seconds[0] && !seconds[strspn(seconds, "0123456789.,")])
            set_plain(table, row, table->columns[COLUMN_SECONDS],
                      with_decimal_mark(table, seconds).text);
    }
}

static void update(Table *table)
{
    const Class *class = table->class;
    if (class->options->separator)
        table->file.separator = class->options->separator;
    place_columns(table);
    table->may_insert_rows =
        table_file_may_insert_rows(&table->file, table->columns[COLUMN_FOLDER]);
    for (uint32_t i = 0; i < class->count; i++)
        if (class->students[i].row->is_final)
            update_student(table, &class->students[i]);
    set_decimal_marks(table);
}

/* The file is read only now, so what the teacher has saved during a long run is kept too. */
bool class_update_table(const Class *class, Buffer *output, Diagnostic *error)
{
    Table table = {class, .file = {class->options->csv, .key = "folder"}};
    const bool read = table_file_read(&table.file, error);
    if (read)
        update(&table);
    const bool updated = read && table_file_save(&table.file, output, error);
    table_file_free(&table.file);
    return updated;
}

static uint32_t count_case_columns(const TableFile *file, const Puzzle *puzzle)
{
    uint32_t count = 0;
    for (uint32_t i = 0; puzzle->judge && i < file->csv.rows[file->header].count; i++)
        count += case_name_is_known(puzzle, text_of(csv_get(&file->csv, file->header, i)));
    return count;
}

static bool check_puzzle(const Class *class, const TableFile *file, Diagnostic *error)
{
    const uint32_t ours = count_case_columns(file, class->suite->setup.puzzle);
    for (const Puzzle *const *other = puzzles; *other; other++)
        if (count_case_columns(file, *other) > ours)
            return FAIL(error, NOWHERE, "%s has the results of a class in %s: name another file",
                        phrase_escaped(text_of(class->options->csv)).text, (*other)->name);
    return true;
}

bool class_check_table(const Class *class, Diagnostic *error)
{
    TableFile file = {class->options->csv, .key = "folder"};
    const bool read = table_file_read(&file, error) && check_puzzle(class, &file, error);
    table_file_free(&file);
    return read;
}
