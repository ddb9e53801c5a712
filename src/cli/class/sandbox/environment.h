/* What a submission gets of the teacher's environment: toolchains, but no home and no secret. */
#ifndef VIVARIUM_CLI_CLASS_SANDBOX_ENVIRONMENT_H
#define VIVARIUM_CLI_CLASS_SANDBOX_ENVIRONMENT_H

#include "cli/class/sandbox/workspace.h"
#include "cli/class/string_list.h"

/* Starts as {0}. The paths are absolute, and their links are not followed. */
typedef struct Environment {
    StringList homes;            /* the teacher's, by HOME, by the account and before sudo */
    StringList readable;         /* what stays readable even in a home */
    StringList linked;           /* those of `readable` that programs look for under HOME */
    StringList named_but_hidden; /* folders in a home that the commands name, and will not find */
} Environment;

/*
 * Finds the homes and the toolchains. `allowed` are the paths of --allow. `words` are those of the
 * build line and the command: a file that they name, such as the teacher's script, is readable too.
 */
bool environment_find(Environment *environment, const StringList *allowed, const StringList *words,
                      Diagnostic *error);
void environment_free(Environment *environment);

/* For the process of one submission: changes its variables, and puts the links in its home. */
bool environment_enter(const Environment *environment, const PrivateFolders *folders,
                       Diagnostic *error);

#endif
