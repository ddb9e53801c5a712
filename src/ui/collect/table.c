/* Writes a row for each collected file into the teacher's table. */
#include "ui/collect/collect.h"

#include "cli/common/table/table_file.h"

typedef enum Column {
    COLUMN_STUDENT,
    COLUMN_RESULT,
    COLUMN_QUESTIONS_RIGHT, /* this and those up to the file are counts */
    COLUMN_TASKS_DONE,
    COLUMN_STEPS,
    COLUMN_FIRST_TRIES,
    COLUMN_WRONG,
    COLUMN_HINTS,
    COLUMN_SHOWN,
    COLUMN_RESTARTS,
    COLUMN_FILE,
    COLUMN_NOTE,
    COLUMNS,
} Column;

static const char *const headings[COLUMNS] = {
    "student",     "result", "questions_right", "tasks_done", "steps", "right_first_time",
    "wrong_tries", "hints",  "show_me",         "restarts",   "file",  "note"};

/* The results of the files that do not count. */
static const char *const problems[FILE_STATUSES] = {[FILE_SECOND] = "second file",
                                                    [FILE_OTHER_LESSON] = "another lesson",
                                                    [FILE_DAMAGED] = "damaged"};

#define LESSON_HEADING "lesson_file"

/* The result in the row of a file that did not count in an earlier run, and does now. */
#define REPLACED "replaced"

typedef struct Table {
    const Lesson *lesson;
    TableFile file;
    uint32_t columns[COLUMNS];
    uint32_t lesson_column;
    uint32_t page_columns[MAX_PAGES]; /* NONE for a page with neither a question nor a task */
} Table;

static const char *cell(const Table *table, uint32_t row, Column column)
{
    return csv_get(&table->file.csv, row, table->columns[column]);
}

/* Each is looked for after the one before it, since the teacher's may have the same name. */
static void place_columns(Table *table)
{
    uint32_t last = 0;
    for (Column i = 0; i < COLUMNS; i++)
        last = table->columns[i] =
            table_file_need_column(&table->file, (CsvCell){headings[i], false}, last);
    uint32_t counts[2] = {0};
    for (size_t i = 0; i < table->lesson->page_count; i++) {
        const Page *page = &table->lesson->pages[i];
        const bool is_task = page->task.line > 0;
        table->page_columns[i] = NONE;
        if (!is_task && page->option_count == 0)
            continue;
        const Phrase heading = phrase("%s_%u", is_task ? "task" : "question", ++counts[is_task]);
        table->page_columns[i] =
            table_file_need_column(&table->file, (CsvCell){heading.text, false}, last);
    }
    table->lesson_column =
        table_file_need_column(&table->file, (CsvCell){LESSON_HEADING, false}, last);
}

static Phrase describe_page(const Lesson *lesson, size_t page, const PageWork *work)
{
    const size_t right = right_answer(lesson, page);
    if (work->steps.length > 0)
        return phrase("%s: %u of %u right first time", work->score.done ? "done" : "not done",
                      work->score.first_tries, work->score.steps);
    if (work->answer == 0)
        return phrase("not tried");
    if (work->answer == right)
        return phrase("right");
    return phrase("%schose %zu", right > 0 ? "wrong: " : "", work->answer);
}

static void add_counts(uint32_t counts[COLUMNS], const PageWork *work, size_t right)
{
    counts[COLUMN_QUESTIONS_RIGHT] += right > 0 && work->answer == right;
    counts[COLUMN_TASKS_DONE] += work->score.done;
    counts[COLUMN_STEPS] += work->score.steps;
    counts[COLUMN_FIRST_TRIES] += work->score.first_tries;
    counts[COLUMN_WRONG] += work->score.wrong;
    counts[COLUMN_HINTS] += work->score.hints;
    counts[COLUMN_SHOWN] += work->score.shown;
    counts[COLUMN_RESTARTS] += work->score.restarts;
}

static void set_users_text(Table *table, uint32_t row, uint32_t column, const char *text)
{
    csv_set(&table->file.csv, row, column, text_of(table_file_cell_text(&table->file, text)), true);
}

/* A name that is in the row already stays as the teacher has it. */
static void fill_row(Table *table, uint32_t row, const CollectedFile *file)
{
    Csv *csv = &table->file.csv;
    const bool is_scored = file_is_scored(file);
    uint32_t counts[COLUMNS] = {0};
    bool is_complete = true;
    for (size_t i = 0; i < table->lesson->page_count; i++) {
        if (table->page_columns[i] == NONE)
            continue;
        const Phrase text =
            is_scored ? describe_page(table->lesson, i, &file->pages[i]) : (Phrase){""};
        csv_set(csv, row, table->page_columns[i], text_of(text.text), false);
        if (!is_scored)
            continue;
        add_counts(counts, &file->pages[i], right_answer(table->lesson, i));
        is_complete &= file->pages[i].answer > 0 || file->pages[i].score.done;
    }
    for (Column i = COLUMN_QUESTIONS_RIGHT; i < COLUMN_FILE; i++)
        csv_set(csv, row, table->columns[i], text_of(is_scored ? phrase("%u", counts[i]).text : ""),
                false);
    const char *result = is_complete ? "complete" : "incomplete";
    csv_set(csv, row, table->columns[COLUMN_RESULT],
            text_of(problems[file->status] ? problems[file->status] : result), false);
    if (student_key(table_file_name_in(cell(table, row, COLUMN_STUDENT))) != file->key &&
        file->student.text[0])
        set_users_text(table, row, table->columns[COLUMN_STUDENT], file->student.text);
    set_users_text(table, row, table->columns[COLUMN_FILE], file->name);
    set_users_text(table, row, table->lesson_column, file->lesson_name.text);
    table_file_set_note(&table->file, row, table->columns[COLUMN_NOTE], file->note.text,
                        collected_file_is_note(cell(table, row, COLUMN_NOTE)));
}

/* A row that was in the table before this run. */
typedef struct OldRow {
    uint64_t key;
    bool is_problem; /* it is the row of a file that did not count, and not that of a student */
    bool is_taken;
} OldRow;

static OldRow read_row(const Table *table, uint32_t row)
{
    OldRow old = {.key = student_key(table_file_name_in(cell(table, row, COLUMN_STUDENT)))};
    for (FileStatus status = FILE_SECOND; status < FILE_STATUSES; status++)
        old.is_problem |= strcmp(cell(table, row, COLUMN_RESULT), problems[status]) == 0;
    old.is_problem |= strcmp(cell(table, row, COLUMN_RESULT), REPLACED) == 0;
    return old;
}

/* The student's own row, or NONE. */
static uint32_t find_student_row(const Table *table, const OldRow *rows, const CollectedFile *file)
{
    for (uint32_t row = table->file.header + 1; row < table->file.csv.count; row++)
        if (!rows[row].is_taken && !rows[row].is_problem && rows[row].key == file->key)
            return row;
    return NONE;
}

/* The row that says what was wrong with this file, or NONE. */
static uint32_t find_problem_row(Table *table, const OldRow *rows, const CollectedFile *file)
{
    const char *name = table_file_name_in(table_file_cell_text(&table->file, file->name));
    for (uint32_t row = table->file.header + 1; row < table->file.csv.count; row++)
        if (!rows[row].is_taken && rows[row].is_problem &&
            strcmp(table_file_name_in(cell(table, row, COLUMN_FILE)), name) == 0)
            return row;
    return NONE;
}

/* The row is not removed, since the teacher's cells and formulas may need it. */
static void mark_replaced(Table *table, uint32_t row, const CollectedFile *file)
{
    fill_row(table, row,
             &(CollectedFile){file->name, FILE_DAMAGED,
                              .note = phrase("the file counts now, in the student's own row")});
    csv_set(&table->file.csv, row, table->columns[COLUMN_RESULT], TEXT(REPLACED), false);
}

/* False if the file has no row yet. */
static bool fill_old_rows(Table *table, OldRow *rows, const CollectedFile *file)
{
    const uint32_t own = file->status == FILE_COUNTS ? find_student_row(table, rows, file) : NONE;
    const uint32_t problem = find_problem_row(table, rows, file);
    if (own != NONE)
        rows[own].is_taken = true;
    if (problem != NONE)
        rows[problem].is_taken = true;
    if (own != NONE && problem != NONE)
        mark_replaced(table, problem, file);
    if (own != NONE || problem != NONE)
        fill_row(table, own != NONE ? own : problem, file);
    return own != NONE || problem != NONE;
}

static void report_rows_left(const Table *table, const OldRow *rows, Buffer *output)
{
    uint32_t count = 0;
    uint32_t first = 0;
    for (uint32_t row = table->file.header + 1; row < table->file.csv.count; row++)
        if (!rows[row].is_taken && cell(table, row, COLUMN_FILE)[0] && count++ == 0)
            first = row;
    if (count > 0)
        buffer_add_format(
            output,
            "\nThe table keeps %s of an earlier run, for work that is not in the folder now, such "
            "as %s.\n",
            phrase_count(count, "row").text,
            phrase_escaped(text_of(table_file_name_in(cell(table, first, COLUMN_FILE)))).text);
}

static void add_row(Table *table, const CollectedFile *file, bool may_insert)
{
    const uint32_t row = table_file_place_for(&table->file, table->columns[COLUMN_STUDENT],
                                              file->student.text, may_insert);
    csv_insert_row(&table->file.csv, row);
    fill_row(table, row, file);
}

/* New rows come only after the old ones are filled, since they move those. */
static bool fill_rows(Table *table, const Collection *collection, Buffer *output, Diagnostic *error)
{
    const bool may_insert =
        table_file_may_insert_rows(&table->file, table->columns[COLUMN_STUDENT]);
    Arena memory = {0};
    OldRow *rows = ARENA_ARRAY(&memory, OldRow, table->file.csv.count);
    bool *has_row = ARENA_ARRAY(&memory, bool, collection->count);
    const bool has_memory = rows && has_row;
    for (uint32_t row = 0; has_memory && row < table->file.csv.count; row++)
        rows[row] = read_row(table, row);
    for (uint32_t i = 0; has_memory && i < collection->count; i++)
        has_row[i] = fill_old_rows(table, rows, &collection->files[i]);
    if (has_memory)
        report_rows_left(table, rows, output);
    for (FileStatus status = 0; has_memory && status < FILE_STATUSES; status++)
        for (uint32_t i = 0; i < collection->count; i++)
            if (!has_row[i] && collection->files[i].status == status)
                add_row(table, &collection->files[i], may_insert);
    arena_free(&memory);
    return has_memory || FAIL_NO_MEMORY(error);
}

static bool is_name_of_lesson(const Collection *collection, const char *name)
{
    bool is_known = lesson_names_match(name, collection->lesson_name.text);
    for (uint32_t i = 0; !is_known && i < collection->count; i++)
        is_known = strcmp(name, collection->files[i].lesson_name.text) == 0;
    return is_known;
}

/* Other results have columns of the same names, and would be lost. */
static bool check_is_for_lesson(const Table *table, const Collection *collection, Diagnostic *error)
{
    const TableFile *file = &table->file;
    const Phrase name = phrase_escaped(text_of(file->path));
    if (table_file_column(file, "cpu_seconds", 0) != NONE)
        return FAIL(error, NOWHERE, "%s has the judge's results: name another file", name.text);
    const uint32_t column = table_file_column(file, LESSON_HEADING, 0);
    const char *other = NULL;
    for (uint32_t row = file->header + 1; column != NONE && row < file->csv.count; row++) {
        const char *lesson = table_file_name_in(csv_get(&file->csv, row, column));
        if (lesson[0] && is_name_of_lesson(collection, lesson))
            return true;
        other = lesson[0] ? lesson : other;
    }
    return !other || FAIL(error, NOWHERE, "%s has the results of %s: name another file", name.text,
                          phrase_name(text_of(other)).text);
}

bool collect_update_table(const Collection *collection, const char *path, char separator,
                          Buffer *output, Diagnostic *error)
{
    Table table = {collection->lesson, .file = {path, .key = headings[COLUMN_STUDENT]}};
    bool updated = table_file_read(&table.file, error) &&
                   check_is_for_lesson(&table, collection, error) &&
                   path_make_folders(path_beside(path, ".").text, ANYONE_MAY_USE, error);
    if (updated) {
        if (separator)
            table.file.separator = separator;
        place_columns(&table);
        updated = fill_rows(&table, collection, output, error) &&
                  table_file_save(&table.file, output, error);
    }
    table_file_free(&table.file);
    return updated;
}
