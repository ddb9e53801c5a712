/* Makes the copy of a submission that is built and run. No link in it is ever followed here. */
#ifndef VIVARIUM_CLI_CLASS_COPY_H
#define VIVARIUM_CLI_CLASS_COPY_H

#include "cli/class/project.h"
#include "cli/class/workspace.h"
#include "cli/judge/runner.h"

/* The caller fills in all but the last two fields, and frees `removed`. */
typedef struct Copy {
    const PrivateFolders *folders;
    const Runner *runner; /* for bsdtar, which thus runs in the sandbox */
    const ProjectSigns *signs;
    char *const *command;
    bool is_to_be_built; /* then what has been built already is removed */

    Project project;
    StringList removed; /* the paths of those files */
} Copy;

/* `original` is a folder or an archive. Call this before any of the submission's code has run. */
bool copy_make(Copy *copy, const char *original, Diagnostic *error);

#endif
