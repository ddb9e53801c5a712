#include "cli/common/table/table_file.h"

#include "core/base/files/input.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

uint32_t table_file_column(const TableFile *table, const char *name, uint32_t start)
{
    const uint32_t count = table->csv.rows[table->header].count;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t column = (start + i) % count;
        const Text heading = text_trim(text_of(csv_get(&table->csv, table->header, column)));
        if ((table->any_case ? text_equal_any_case : text_equal)(heading, text_of(name)))
            return column;
    }
    return NONE;
}

static bool is_header(TableFile *table, bool any_case)
{
    table->any_case = any_case;
    return table_file_column(table, table->key, 0) != NONE &&
           table_file_column(table, "result", 0) != NONE;
}

/* While our headings are as we wrote them, a column "Note" is the teacher's. */
static bool find_header(TableFile *table)
{
    for (table->header = 0; table->header < table->csv.count; table->header++)
        if (is_header(table, false) || is_header(table, true))
            return true;
    return false;
}

/* The separator is the one with which our columns are found. */
static bool parse(TableFile *table, Text text, Diagnostic *error)
{
    const Phrase name = phrase_escaped(text_of(table->path));
    for (const char *separator = ",;\t"; *separator; separator++) {
        Diagnostic cause;
        csv_free(&table->csv);
        table->separator = *separator;
        const bool parsed = csv_parse(&table->csv, text, *separator, &cause);
        if (find_header(table))
            return parsed || FAIL(error, NOWHERE, "%s:%u: %s", name.text, cause.place.line,
                                  cause.message.text);
    }
    return FAIL(error, NOWHERE,
                "--csv would replace %s, which is not a class's table with the columns %s and "
                "result: name another file",
                name.text, table->key);
}

bool table_file_read(TableFile *table, Diagnostic *error)
{
    const char *path = table->path;
    const Phrase name = phrase_escaped(text_of(path));
    struct stat status;
    if (stat(path, &status) == 0 && S_ISDIR(status.st_mode))
        return FAIL(error, NOWHERE, "%s is a folder; --csv needs the name of a file", name.text);
    if (access(path, W_OK) != 0 && errno != ENOENT)
        return FAIL(error, NOWHERE, "%s cannot be written: %s", name.text, strerror(errno));
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0) {
        table->separator = ',';
        csv_insert_row(&table->csv, 0);
        return !table->csv.arena.failed || FAIL_NO_MEMORY(error);
    }
    Source source = {0};
    Buffer converted = {0};
    Diagnostic cause;
    bool read = input_read_path(path, &table->raw, &cause) &&
                source_open(&source, buffer_text(&table->raw), NORMALISE_ENCODING, &cause);
    table->was_converted = read && !text_is_utf8(source.text);
    if (table->was_converted)
        read = source_convert(source.text, "WINDOWS-1252", 1, &converted, &cause);
    read = read ? parse(table, table->was_converted ? buffer_text(&converted) : source.text, error)
                : FAIL(error, NOWHERE, "%s: %s", name.text, cause.message.text);
    for (uint32_t row = table->header; row < table->csv.count; row++)
        table->width = MAX(table->width, table->csv.rows[row].count);
    buffer_free(&converted);
    source_close(&source);
    return read;
}

void table_file_free(TableFile *table)
{
    csv_free(&table->csv);
    buffer_free(&table->raw);
    buffer_free(&table->text);
}
