/* Checks the file that an option will write, so that a missing argument cannot destroy a file. */
#ifndef VIVARIUM_CLI_OUTPUT_FILE_H
#define VIVARIUM_CLI_OUTPUT_FILE_H

#include "cli/common/command.h"

typedef struct OutputFile {
    const char *option;    /* such as "--screenshot" */
    const char *kind;      /* such as "a PNG" */
    const char *signature; /* the bytes that every file of this kind starts with */
    const char *path;      /* NULL if the option was not given */
} OutputFile;

/*
 * Exits with a usage error if the output would replace the input ("-" for stdin, NULL for none), or
 * a file that is neither empty nor of the output's own kind.
 */
void output_file_check(const Command *command, OutputFile output, const char *input);

#endif
