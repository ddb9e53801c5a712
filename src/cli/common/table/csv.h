/* A CSV file in memory. Cells that are not set keep their text and their quotes. */
#ifndef VIVARIUM_CLI_COMMON_TABLE_CSV_H
#define VIVARIUM_CLI_COMMON_TABLE_CSV_H

#include "core/base/arena.h"
#include "core/base/buffer.h"
#include "core/base/diagnostic.h"

typedef struct CsvCell {
    const char *text;
    bool quoted;
} CsvCell;

typedef struct CsvRow {
    CsvCell *cells;
    uint32_t count;
    uint32_t capacity;
} CsvRow;

/* Starts as {0}. Running out of memory sets `arena.failed`: check once, at the end. */
typedef struct Csv {
    CsvRow *rows;
    uint32_t count;
    uint32_t capacity;
    Arena arena;
} Csv;

/* Fills an empty table. On failure it has the rows before the faulty one. */
bool csv_parse(Csv *csv, Text text, char separator, Diagnostic *error);
void csv_write(const Csv *csv, char separator, Buffer *output);
void csv_free(Csv *csv);

/* "" for a cell that is not there. */
const char *csv_get(const Csv *csv, uint32_t row, uint32_t column);

/* The text is copied. The row grows as far as need be. */
void csv_set(Csv *csv, uint32_t row, uint32_t column, Text text, bool quoted);

/* Both add empty cells. The column is added only from `first_row` on. */
void csv_insert_row(Csv *csv, uint32_t row);
void csv_insert_column(Csv *csv, uint32_t first_row, uint32_t column);

/* Whether a spreadsheet would run a text as a formula, or change it, unless a ' comes before it. */
bool csv_needs_apostrophe(Text text);

#endif
