/*
 * Writes a class's results into its table. Only the judge's own cells change, and only in the rows
 * that were graded: all else in the file is the teacher's.
 */
#include "cli/class/class.h"

#include "cli/class/table_file.h"
#include "cli/judge/report.h"
#include "core/base/files/save.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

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
    uint32_t columns[COLUMNS]; /* where each is; that of the grade may be NONE */
    uint32_t width;            /* of the widest row from the header on */
    bool may_insert_rows;
    Buffer text; /* for one cell at a time */
} Table;

static const char *heading_of(const Table *table, uint32_t column)
{
    return csv_get(&table->file.csv, table->file.header, column);
}

static void set_plain(Table *table, uint32_t row, uint32_t column, const char *text)
{
    csv_set(&table->file.csv, row, column, text_of(text), false);
}

/* A user's text as it is written in a cell, where it stays text. It lasts until the next call. */
static const char *cell_text(Table *table, const char *text)
{
    table->text.length = 0;
    buffer_add_char(&table->text, '\'');
    buffer_add_escaped(&table->text, text_of(text));
    buffer_add_char(&table->text, '\0');
    table->file.csv.arena.failed |= table->text.failed;
    const char *marked = table->text.failed ? "'" : table->text.data;
    return csv_needs_apostrophe(text_of(marked + 1)) ? marked : marked + 1;
}

static uint32_t find_or_add_column(Table *table, CsvCell heading, uint32_t start)
{
    const uint32_t column = table_file_column(&table->file, heading.text, start);
    if (column != NONE)
        return column;
    csv_set(&table->file.csv, table->file.header, table->width, text_of(heading.text),
            heading.quoted);
    return table->width++;
}

static uint32_t case_column(Table *table, uint32_t index)
{
    const char *name = cell_text(table, table->class->suite->list.cases[index].name);
    return find_or_add_column(table, (CsvCell){name, true}, table->columns[COLUMN_NOTE]);
}

/* A teacher may well have a column "grade" too. The judge's comes with columns for its cases. */
static bool is_our_grade_column(const Table *table, uint32_t column)
{
    bool has_grade_cases = false;
    for (uint32_t i = 0; i < table->width; i++)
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
    table->width++;
    for (Column i = 0; i < COLUMN_GRADE; i++)
        table->columns[i] += table->columns[i] >= note;
    table->columns[COLUMN_GRADE] = note;
}

/* Each is looked for after the one before it, since the teacher's may have the same name. */
static void place_columns(Table *table)
{
    static const char *const headings[] = {"folder", "result",      "passed",
                                           "failed", "cpu_seconds", "note"};
    const Csv *csv = &table->file.csv;
    for (uint32_t row = table->file.header; row < csv->count; row++)
        table->width = MAX(table->width, csv->rows[row].count);
    for (Column i = 0; i < COUNT_OF(headings); i++)
        table->columns[i] = find_or_add_column(table, (CsvCell){headings[i], false},
                                               i > 0 ? table->columns[i - 1] : 0);
    place_grade_column(table);
}

/* Some spreadsheets drop the apostrophe, and some keep it. */
static const char *name_in(const char *cell)
{
    return cell + (cell[0] == '\'');
}

static const char *name_of_row(const Table *table, uint32_t row)
{
    return name_in(csv_get(&table->file.csv, row, table->columns[COLUMN_FOLDER]));
}

/* Not if the teacher has put the rows in another order, or has formulas, which name their rows. */
static bool may_insert_rows(const Table *table)
{
    const Csv *csv = &table->file.csv;
    for (uint32_t row = table->file.header + 1; row + 1 < csv->count; row++)
        if (strcmp(name_of_row(table, row), name_of_row(table, row + 1)) > 0)
            return false;
    for (uint32_t row = 0; row < csv->count; row++)
        for (uint32_t column = 0; column < csv->rows[row].count; column++)
            if (csv_get(csv, row, column)[0] == '=')
                return false;
    return true;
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

/* A teacher who has typed over the judge's note, or added to it, finds that in "your_note". */
static void set_note(Table *table, uint32_t row, const char *note)
{
    Csv *csv = &table->file.csv;
    const char *old = csv_get(csv, row, table->columns[COLUMN_NOTE]);
    const char *new = cell_text(table, note);
    const bool was_added_to = new[0] && text_starts_with(text_of(old), text_of(new));
    if (old[0] && strcmp(old, new) != 0 && (was_added_to || !is_our_note(table, old))) {
        const uint32_t column = find_or_add_column(table, (CsvCell){"your_note", false}, 0);
        const char *earlier = csv_get(csv, row, column);
        Buffer both = {0};
        buffer_add_format(&both, "%s%s%s", earlier, earlier[0] ? "; " : "", old);
        csv->arena.failed |= both.failed;
        csv_set(csv, row, column, buffer_text(&both), true);
        buffer_free(&both);
    }
    csv_set(csv, row, table->columns[COLUMN_NOTE], text_of(new), true);
}

static bool is_verdict(const char *cell)
{
    const Text word = text_before(text_of(cell), text_search(text_of(cell), TEXT(" (beyond")));
    for (Outcome outcome = 0; outcome < OUTCOME_COUNT; outcome++)
        if (text_equal(word, text_of(outcome_word(outcome))))
            return true;
    return false;
}

/* A verdict on a case that this run did not have would not agree with the row's totals. */
static void set_verdicts(Table *table, uint32_t row, const ClassRow *result)
{
    const Suite *suite = table->class->suite;
    for (uint32_t column = 0; column < table->width; column++)
        if (is_verdict(csv_get(&table->file.csv, row, column)) &&
            case_name_is_known(suite->setup.puzzle, text_of(heading_of(table, column))))
            set_plain(table, row, column, "");
    for (uint32_t i = 0; i < suite->list.count; i++) {
        const CaseResult one = result->cases[i];
        const Phrase verdict =
            phrase("%s%s", outcome_word(one.outcome), one.beyond ? " (beyond the course)" : "");
        set_plain(table, row, case_column(table, i),
                  result->standing == STANDING_JUDGED ? verdict.text : "");
    }
}

static void fill_row(Table *table, uint32_t row, const Student *student)
{
    const Class *class = table->class;
    const ClassRow *result = student->row;
    const bool judged = result->standing == STANDING_JUDGED;
    const Score score = class_score(class, result, 0);
    const Phrase seconds = phrase("%.3f", score.cpu_seconds);
    const char *grade = judged ? grades_overall(class->suite, result->cases) : NULL;
    const uint32_t *columns = table->columns;
    csv_set(&table->file.csv, row, columns[COLUMN_FOLDER], text_of(cell_text(table, student->name)),
            true);
    set_plain(table, row, columns[COLUMN_RESULT], class_result(class, result));
    set_plain(table, row, columns[COLUMN_PASSED], phrase("%u", score.passed).text);
    set_plain(table, row, columns[COLUMN_FAILED], judged ? phrase("%u", score.failed).text : "");
    set_plain(table, row, columns[COLUMN_SECONDS], judged ? seconds.text : "");
    if (columns[COLUMN_GRADE] != NONE)
        set_plain(table, row, columns[COLUMN_GRADE], grade ? grade : "");
    set_verdicts(table, row, result);
    set_note(table, row, result->note.text);
}

static void update_student(Table *table, const Student *student)
{
    Csv *csv = &table->file.csv;
    const char *cell = arena_copy_string(&csv->arena, text_of(cell_text(table, student->name)));
    uint32_t place = table->file.header + 1;
    bool found = false;
    for (uint32_t row = place; cell && row < csv->count; row++) {
        const int order = strcmp(name_of_row(table, row), name_in(cell));
        if (order == 0)
            fill_row(table, row, student);
        found |= order == 0;
        place += order < 0 || !table->may_insert_rows;
    }
    if (found)
        return;
    csv_insert_row(csv, place);
    fill_row(table, place, student);
}

/* Gives each row that is not empty all the columns, and the decimal mark of the separator. */
static void even_out_rows(Table *table)
{
    Csv *csv = &table->file.csv;
    for (uint32_t row = table->file.header; row < csv->count; row++) {
        const char *seconds = csv_get(csv, row, table->columns[COLUMN_SECONDS]);
        if (seconds[0] && !seconds[strspn(seconds, "0123456789.,")])
            set_plain(table, row, table->columns[COLUMN_SECONDS],
                      with_decimal_mark(table, seconds).text);
        if (csv->rows[row].count < table->width &&
            (csv->rows[row].count > 1 || csv_get(csv, row, 0)[0]))
            set_plain(table, row, table->width - 1, "");
    }
}

/* The bytes do not say which encoding they are in, so they are kept in case it was another. */
static bool keep_unconverted(const Table *table, Buffer *output, Diagnostic *error)
{
    const Path path = class_unconverted_table(table->class);
    if (!save_buffer(path.text, &table->file.raw, error))
        return false;
    buffer_add_format(output,
                      "\nThe table was not in UTF-8, and has been converted from Windows-1252. "
                      "The file as it was is now %s\n",
                      phrase_escaped(text_of(path.text)).text);
    return true;
}

static bool update(Table *table, Diagnostic *error)
{
    const Class *class = table->class;
    if (class->options->separator)
        table->file.separator = class->options->separator;
    place_columns(table);
    table->may_insert_rows = may_insert_rows(table);
    for (uint32_t i = 0; i < class->count; i++)
        if (class->students[i].row->is_final)
            update_student(table, &class->students[i]);
    even_out_rows(table);
    Buffer bytes = {0};
    buffer_add(&bytes, TEXT("\uFEFF")); /* this tells a spreadsheet that the file is UTF-8 */
    csv_write(&table->file.csv, table->file.separator, &bytes);
    const bool saved = save_buffer(class->options->csv, &bytes, error);
    buffer_free(&bytes);
    return saved;
}

/* The file is read only now, so what the teacher has saved during a long run is kept too. */
bool class_update_table(const Class *class, Buffer *output, Diagnostic *error)
{
    Table table = {.class = class};
    const bool updated = table_file_read(&table.file, class->options->csv, error) &&
                         (!table.file.was_converted || keep_unconverted(&table, output, error)) &&
                         update(&table, error);
    table_file_free(&table.file);
    buffer_free(&table.text);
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
    const char *path = class->options->csv;
    const Phrase name = phrase_escaped(text_of(path));
    struct stat status;
    if (stat(path, &status) == 0 && S_ISDIR(status.st_mode))
        return FAIL(error, NOWHERE, "%s is a folder; --csv needs the name of a file", name.text);
    if (access(path, W_OK) != 0 && errno != ENOENT)
        return FAIL(error, NOWHERE, "%s cannot be written: %s", name.text, strerror(errno));
    TableFile file = {0};
    const bool read = table_file_read(&file, path, error) && check_puzzle(class, &file, error);
    table_file_free(&file);
    return read;
}
