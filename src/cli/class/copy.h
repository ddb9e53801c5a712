/* Makes the copy of a submission that is built and run. No link in it is ever followed here. */
#ifndef VIVARIUM_CLI_CLASS_COPY_H
#define VIVARIUM_CLI_CLASS_COPY_H

#include "cli/class/project.h"
#include "cli/class/sandbox/workspace.h"
#include "runner/runner.h"

/* The caller fills in all but the last two fields, and frees `removed`. */
typedef struct Copy {
    const PrivateFolders *folders;
    const Runner *runner; /* for bsdtar and make, which thus run in the sandbox */
    const ProjectSigns *signs;
    char *const *command;
    const char *build; /* the build line, if any; then what has been built already is removed */

    Path project;       /* its folder in the copy: "" or with a slash at its end */
    StringList removed; /* the paths of those files */
} Copy;

/* `original` is a folder or an archive. Call this before any of the submission's code has run. */
bool copy_make(Copy *copy, const char *original, Diagnostic *error);

/* In unpack.c. `archive` is a path in the copy. A folder takes its place, if within the limits. */
bool copy_unpack(const Copy *copy, const char *archive, Diagnostic *error);

#endif
