/* Errors and notes for the user: each is a message, and the line and column that it is about. */
#ifndef VIVARIUM_BASE_DIAGNOSTIC_H
#define VIVARIUM_BASE_DIAGNOSTIC_H

#include "core/base/phrase.h"

/* Both count from 1. Zero means the whole file, or the whole line. Columns count bytes. */
typedef struct LineColumn {
    uint32_t line;
    uint32_t column;
} LineColumn;

#define NOWHERE ((LineColumn){0, 0})

typedef enum DiagnosticKind {
    DIAGNOSTIC_BAD_INPUT,
    DIAGNOSTIC_BAD_USAGE, /* an option is wrong, not the input */
    DIAGNOSTIC_NO_MEMORY, /* the input itself may be valid */
} DiagnosticKind;

typedef struct Diagnostic {
    LineColumn place;
    Phrase message;
    DiagnosticKind kind;
} Diagnostic;

/* An argument for a caller that needs to know that a function has failed, but not why. */
#define IGNORED_ERROR (&(Diagnostic){.place = NOWHERE})

enum { NOTES_KEPT = 8 };

/* Warnings that do not stop a program. Only the first few are kept, but all are counted. */
typedef struct Notes {
    Diagnostic kept[NOTES_KEPT];
    uint32_t count;
} Notes;

void diagnostic_set(Diagnostic *diagnostic, LineColumn place, const char *format, ...)
    PRINTF_LIKE(3);

/* Fills in a diagnostic and is false, so that a failing function ends with `return FAIL(...)`. */
#define FAIL(diagnostic, place, ...) (diagnostic_set(diagnostic, place, __VA_ARGS__), false)
#define FAIL_NO_MEMORY(diagnostic) (*(diagnostic) = diagnostic_no_memory(NOWHERE), false)

Diagnostic diagnostic_no_memory(LineColumn place);

void notes_add(Notes *notes, LineColumn place, const char *format, ...) PRINTF_LIKE(3);

#endif
