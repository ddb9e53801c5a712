/* Unpacks an archive in a submission's copy, with bsdtar. */
#ifndef VIVARIUM_CLI_CLASS_UNPACK_H
#define VIVARIUM_CLI_CLASS_UNPACK_H

#include "cli/class/sandbox/workspace.h"
#include "runner/runner.h"

/* `archive` is a path in the copy. A folder takes its place, if that is within the limits. */
bool unpack(const Runner *runner, const PrivateFolders *folders, const char *archive,
            Diagnostic *error);

#endif
