/* Finds what a sanitizer or valgrind has reported on a program's stderr. */
#ifndef VIVARIUM_RUNNER_STDERR_REPORT_H
#define VIVARIUM_RUNNER_STDERR_REPORT_H

#include "core/base/phrase.h"

typedef struct MemoryReport {
    const char *kind; /* a fixed name, such as "a memory leak" */
    const char *tool;
    Phrase what;   /* in the tool's words, such as "heap-buffer-overflow" */
    Phrase place;  /* the first in the program's own code: "solve.c:12 in main"; or empty */
    size_t offset; /* of the line on which the report begins */
} MemoryReport;

/* Reads the first report. False if there is none. */
bool stderr_find_memory_report(Text text, MemoryReport *report);

/*
 * For a text that starts with a report: a sentence on the block of memory that the bad address is
 * in or near. Empty if the report names no block.
 */
Phrase stderr_describe_address(Text report);

/* A line of a memory report's stack. Its texts are slices of that line. */
typedef struct ReportFrame {
    Text function;
    Text path;
    uint32_t line; /* 0 if the report has none */
    bool is_own;   /* it is in the program, and not in a library */
} ReportFrame;

bool stderr_read_frame(Text line, ReportFrame *frame);

/* Reads a text that starts like "/home/me/solve.c:12". If it does not: false, and no change. */
bool stderr_read_place(Text text, Text *path, uint32_t *line);

/* Whether a source file belongs to a language's own library, or to one that was installed. */
bool stderr_is_library_path(Text path);

#endif
