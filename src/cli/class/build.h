/* Runs the build line of a class, and finds the first error in what it printed. */
#ifndef VIVARIUM_CLI_CLASS_BUILD_H
#define VIVARIUM_CLI_CLASS_BUILD_H

#include "runner/runner.h"

/* `output->out` gets both streams, in the order in which they were printed. */
bool build_run(const Runner *runner, const char *line, double timeout, ProcessOutput *output,
               Diagnostic *error);

/* Adds a log as a terminal would show it: with no colour codes, tabs or carriage returns. */
void build_add_plain_log(Buffer *out, Text log);

/* A plain log from the line of its first error on. If no line looks like one, its last line. */
Text build_first_error(Text log);

/* "the build failed: main.c:1:25: error: ..." */
Phrase build_describe_failure(const ProcessResult *result, Text log, double timeout);

#endif
