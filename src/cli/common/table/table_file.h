/*
 * A table with a row for each student, as we wrote it or as a spreadsheet has saved it since. Only
 * our own cells are changed: all else in the file is the teacher's.
 */
#ifndef VIVARIUM_CLI_COMMON_TABLE_TABLE_FILE_H
#define VIVARIUM_CLI_COMMON_TABLE_TABLE_FILE_H

#include "cli/common/option_table.h"
#include "cli/common/table/csv.h"
#include "core/base/files/path.h"

/* Starts as {path, key}. */
typedef struct TableFile {
    const char *path;
    const char *key; /* the heading of the students' names; with "result", it marks our header */
    Csv csv;
    uint32_t header; /* the row of the columns' names; the teacher may have put a title above it */
    uint32_t width;  /* of the widest row from the header on */
    bool any_case;   /* the teacher has given those names capitals */
    char separator;
    Buffer raw;         /* the file's bytes */
    bool was_converted; /* they are not Unicode, and have been read as Windows-1252 */
    Buffer text;        /* for one cell at a time */
} TableFile;

/*
 * A file that is missing or empty gives an empty header. It fails for one that is no such table, or
 * that cannot be written. Free the table either way.
 */
bool table_file_read(TableFile *table, Diagnostic *error);
void table_file_free(TableFile *table);

/* The first column of that name from `start` on, or else before it; or NONE. */
uint32_t table_file_column(const TableFile *table, const char *name, uint32_t start);

/* The rest is in table_edit.c. */

/* For --separator, into a char. */
OptionReader table_file_read_separator;

/* As table_file_column, but adds a column that is not there. */
uint32_t table_file_need_column(TableFile *table, CsvCell heading, uint32_t start);

/* A user's text as it is written in a cell, where it stays text. It lasts until the next call. */
const char *table_file_cell_text(TableFile *table, const char *text);

/* The name in a cell. Some spreadsheets drop the apostrophe before it, and some keep it. */
static inline const char *table_file_name_in(const char *cell)
{
    return cell + (cell[0] == '\'');
}

/* Not if the teacher has put the rows in another order, or has formulas, which name their rows. */
bool table_file_may_insert_rows(const TableFile *table, uint32_t name_column);

/* Where a new row goes: in the order of the names if `may_insert`, and else at the end. */
uint32_t table_file_place_for(const TableFile *table, uint32_t name_column, const char *name,
                              bool may_insert);

/* A teacher who has typed over our note, or added to it, finds that in the column "your_note". */
void table_file_set_note(TableFile *table, uint32_t row, uint32_t column, const char *note,
                         bool old_is_ours);

/* Where the bytes of a table that was not in Unicode are kept. */
Path table_file_unconverted_path(const char *path);

/* Saves the table. If it was converted, it says so in `output`. */
bool table_file_save(TableFile *table, Buffer *output, Diagnostic *error);

#endif
