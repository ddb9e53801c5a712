/* Changes our cells in a table, and saves it. */
#include "cli/common/table/table_file.h"

#include "core/base/files/save.h"

void table_file_read_separator(const GivenOption *given, void *field)
{
    if (strcmp(given->value, ",") != 0 && strcmp(given->value, ";") != 0)
        command_bad_value(given->command, given->name, given->value, "',' or ';'");
    *(char *)field = given->value[0];
}

uint32_t table_file_need_column(TableFile *table, CsvCell heading, uint32_t start)
{
    const uint32_t column = table_file_column(table, heading.text, start);
    if (column != NONE)
        return column;
    csv_set(&table->csv, table->header, table->width, text_of(heading.text), heading.quoted);
    return table->width++;
}

const char *table_file_cell_text(TableFile *table, const char *text)
{
    table->text.length = 0;
    buffer_add_char(&table->text, '\'');
    buffer_add_escaped(&table->text, text_of(text));
    buffer_add_char(&table->text, '\0');
    table->csv.arena.failed |= table->text.failed;
    const char *marked = table->text.failed ? "'" : table->text.data;
    return csv_needs_apostrophe(text_of(marked + 1)) ? marked : marked + 1;
}

static const char *name_at(const TableFile *table, uint32_t row, uint32_t column)
{
    return table_file_name_in(csv_get(&table->csv, row, column));
}

bool table_file_may_insert_rows(const TableFile *table, uint32_t name_column)
{
    const Csv *csv = &table->csv;
    for (uint32_t row = table->header + 1; row + 1 < csv->count; row++)
        if (strcmp(name_at(table, row, name_column), name_at(table, row + 1, name_column)) > 0)
            return false;
    for (uint32_t row = 0; row < csv->count; row++)
        for (uint32_t column = 0; column < csv->rows[row].count; column++)
            if (csv_get(csv, row, column)[0] == '=')
                return false;
    return true;
}

uint32_t table_file_place_for(const TableFile *table, uint32_t name_column, const char *name,
                              bool may_insert)
{
    uint32_t row = may_insert ? table->header + 1 : table->csv.count;
    while (row < table->csv.count && strcmp(name_at(table, row, name_column), name) <= 0)
        row++;
    return row;
}

void table_file_set_note(TableFile *table, uint32_t row, uint32_t column, const char *note,
                         bool old_is_ours)
{
    Csv *csv = &table->csv;
    const char *old = csv_get(csv, row, column);
    const char *new = table_file_cell_text(table, note);
    const bool was_added_to = new[0] && text_starts_with(text_of(old), text_of(new));
    if (old[0] && strcmp(old, new) != 0 && (was_added_to || !old_is_ours)) {
        const uint32_t theirs = table_file_need_column(table, (CsvCell){"your_note", false}, 0);
        const char *earlier = csv_get(csv, row, theirs);
        Buffer both = {0};
        buffer_add_format(&both, "%s%s%s", earlier, earlier[0] ? "; " : "", old);
        csv->arena.failed |= both.failed;
        csv_set(csv, row, theirs, buffer_text(&both), true);
        buffer_free(&both);
    }
    csv_set(csv, row, column, text_of(new), true);
}

Path table_file_unconverted_path(const char *path)
{
    return path_format("%s.unconverted", path);
}

/* The bytes do not say which encoding they are in, so they are kept in case it was another. */
static bool keep_unconverted(const TableFile *table, Buffer *output, Diagnostic *error)
{
    const Path path = table_file_unconverted_path(table->path);
    if (!save_buffer(path.text, &table->raw, error))
        return false;
    buffer_add_format(output,
                      "\nThe table was not in UTF-8, and has been converted from Windows-1252. "
                      "The file as it was is now %s\n",
                      phrase_escaped(text_of(path.text)).text);
    return true;
}

/* Gives each row that is not empty all the columns. */
static void even_out_rows(TableFile *table)
{
    Csv *csv = &table->csv;
    for (uint32_t row = table->header; row < csv->count; row++)
        if (csv->rows[row].count < table->width &&
            (csv->rows[row].count > 1 || csv_get(csv, row, 0)[0]))
            csv_set(csv, row, table->width - 1, TEXT(""), false);
}

bool table_file_save(TableFile *table, Buffer *output, Diagnostic *error)
{
    if (table->was_converted && !keep_unconverted(table, output, error))
        return false;
    even_out_rows(table);
    Buffer bytes = {0};
    buffer_add(&bytes, TEXT("\uFEFF")); /* this tells a spreadsheet that the file is UTF-8 */
    csv_write(&table->csv, table->separator, &bytes);
    const bool saved = save_buffer(table->path, &bytes, error);
    buffer_free(&bytes);
    return saved;
}
