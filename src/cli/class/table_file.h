/* Reads a class's table as the judge wrote it, or as a spreadsheet has saved it since. */
#ifndef VIVARIUM_CLI_CLASS_TABLE_FILE_H
#define VIVARIUM_CLI_CLASS_TABLE_FILE_H

#include "cli/class/csv.h"

/* Starts as {0}. */
typedef struct TableFile {
    Csv csv;
    uint32_t header; /* the row of the columns' names; the teacher may have put a title above it */
    bool any_case;   /* the teacher has given those names capitals */
    char separator;
    Buffer raw;         /* the file's bytes */
    bool was_converted; /* they are not Unicode, and have been read as Windows-1252 */
} TableFile;

/* A file that is missing or empty gives an empty header. Free the table either way. */
bool table_file_read(TableFile *table, const char *path, Diagnostic *error);
void table_file_free(TableFile *table);

/* The first column of that name from `start` on, or else before it; or NONE. */
uint32_t table_file_column(const TableFile *table, const char *name, uint32_t start);

#endif
