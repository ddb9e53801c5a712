#include "cli/common/table/csv.h"

#include "core/base/array.h"

#include <stdlib.h>

const char *csv_get(const Csv *csv, uint32_t row, uint32_t column)
{
    return row < csv->count && column < csv->rows[row].count ? csv->rows[row].cells[column].text
                                                             : "";
}

static bool widen(Csv *csv, CsvRow *row, uint32_t count)
{
    CsvCell *cells = array_grow(row->cells, &row->capacity, count, sizeof *cells);
    csv->arena.failed |= !cells;
    if (!cells)
        return false;
    row->cells = cells;
    while (row->count < count)
        cells[row->count++] = (CsvCell){"", false};
    return true;
}

void csv_set(Csv *csv, uint32_t row, uint32_t column, Text text, bool quoted)
{
    const char *copy = arena_copy_string(&csv->arena, text);
    if (copy && row < csv->count && widen(csv, &csv->rows[row], column + 1))
        csv->rows[row].cells[column] = (CsvCell){copy, quoted};
}

void csv_insert_row(Csv *csv, uint32_t row)
{
    CsvRow *rows = array_grow(csv->rows, &csv->capacity, csv->count + 1, sizeof *rows);
    csv->arena.failed |= !rows;
    if (!rows)
        return;
    csv->rows = rows;
    memmove(rows + row + 1, rows + row, (csv->count++ - row) * sizeof *rows);
    rows[row] = (CsvRow){0};
}

void csv_insert_column(Csv *csv, uint32_t first_row, uint32_t column)
{
    for (CsvRow *row = csv->rows + first_row; row < csv->rows + csv->count; row++) {
        if (row->count <= column || !widen(csv, row, row->count + 1))
            continue;
        CsvCell *cell = &row->cells[column];
        memmove(cell + 1, cell, (row->count - 1 - column) * sizeof *cell);
        *cell = (CsvCell){"", false};
    }
}

typedef struct CsvReader {
    Text rest;
    char separator;
    uint32_t line;
    Buffer cell;
} CsvReader;

static bool take(CsvReader *reader, char wanted)
{
    if (reader->rest.length == 0 || reader->rest.data[0] != wanted)
        return false;
    reader->rest = text_from(reader->rest, 1);
    reader->line += wanted == '\n';
    return true;
}

static void take_into_cell(CsvReader *reader)
{
    buffer_add_char(&reader->cell, reader->rest.data[0]);
    take(reader, reader->rest.data[0]);
}

/* Reads what follows an opening quote. False if no quote closes it. */
static bool read_quoted(CsvReader *reader)
{
    while (reader->rest.length > 0) {
        if (!take(reader, '"'))
            take_into_cell(reader);
        else if (take(reader, '"'))
            buffer_add_char(&reader->cell, '"');
        else
            return true;
    }
    return false;
}

static bool is_end_of_cell(char c, char separator)
{
    return c == separator || c == '\r' || c == '\n';
}

static bool read_row(CsvReader *reader, Csv *csv, Diagnostic *error)
{
    const uint32_t row = csv->count;
    uint32_t column = 0;
    csv_insert_row(csv, row);
    do {
        const LineColumn place = {reader->line, 0};
        reader->cell.length = 0;
        const bool quoted = take(reader, '"');
        if (quoted && !read_quoted(reader))
            return FAIL(error, place, "a quote in column %u is never closed", column + 1);
        while (reader->rest.length > 0 && !is_end_of_cell(reader->rest.data[0], reader->separator))
            take_into_cell(reader);
        csv_set(csv, row, column++, buffer_text(&reader->cell), quoted);
    } while (take(reader, reader->separator));
    take(reader, '\r');
    take(reader, '\n');
    return !(csv->arena.failed || reader->cell.failed) || FAIL_NO_MEMORY(error);
}

bool csv_parse(Csv *csv, Text text, char separator, Diagnostic *error)
{
    CsvReader reader = {text, separator, .line = 1};
    bool read = true;
    while (read && reader.rest.length > 0)
        read = read_row(&reader, csv, error);
    buffer_free(&reader.cell);
    return read;
}

static void write_cell(CsvCell cell, char separator, Buffer *output)
{
    const bool quoted = cell.quoted || strchr(cell.text, separator) || strpbrk(cell.text, "\"\r\n");
    const Text quote = quoted ? TEXT("\"") : TEXT("");
    buffer_add(output, quote);
    for (const char *c = cell.text; *c; c++)
        buffer_add(output, *c == '"' ? TEXT("\"\"") : (Text){c, 1});
    buffer_add(output, quote);
}

void csv_write(const Csv *csv, char separator, Buffer *output)
{
    for (const CsvRow *row = csv->rows; row < csv->rows + csv->count; row++) {
        for (uint32_t i = 0; i < row->count; i++) {
            if (i > 0)
                buffer_add_char(output, separator);
            write_cell(row->cells[i], separator, output);
        }
        buffer_add(output, TEXT("\r\n"));
    }
    output->failed |= csv->arena.failed;
}

void csv_free(Csv *csv)
{
    for (uint32_t i = 0; i < csv->count; i++)
        free(csv->rows[i].cells);
    free(csv->rows);
    arena_free(&csv->arena);
    *csv = (Csv){0};
}

/* "007", "1e5" and "3-4" would become other numbers, or dates. A plain number shows as it is. */
static bool would_change(Text text)
{
    enum { EXACT_DIGITS = 11 };
    size_t digits = 0;
    for (size_t i = 0; i < text.length; i++) {
        digits += char_is_digit(text.data[i]);
        if (!char_is_digit(text.data[i]) && !strchr("eE.,-+/:%$() ", text.data[i]))
            return false;
    }
    return digits > 0 && (digits < text.length || digits > EXACT_DIGITS || text.data[0] == '0');
}

/* Names such as "mar3" and "Dec 10". */
static bool is_like_date(Text text)
{
    static const char *const months[] = {"jan", "feb", "mar", "apr", "may", "jun", "jul",
                                         "aug", "sep", "oct", "nov", "dec", "sept"};
    for (size_t i = 0; i < COUNT_OF(months); i++) {
        const Text month = text_of(months[i]);
        if (text.length > month.length &&
            text_equal_any_case(text_before(text, month.length), month) &&
            text_is_integer(text_trim(text_from(text, month.length))))
            return true;
    }
    return false;
}

bool csv_needs_apostrophe(Text text)
{
    const Text trimmed = text_trim(text);
    return (trimmed.length > 0 && strchr("=+-@'", trimmed.data[0])) || would_change(text) ||
           is_like_date(text);
}
