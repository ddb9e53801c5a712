/*
 * Confines one submission with bubblewrap. The sandbox has the whole system read-only, without the
 * hidden paths; its own /tmp, /dev and processes; and no network. Starting bubblewrap takes longer
 * than most cases do, so it is started once, and the runner's supervisor lives inside it.
 */
#ifndef VIVARIUM_CLI_CLASS_SANDBOX_SANDBOX_H
#define VIVARIUM_CLI_CLASS_SANDBOX_SANDBOX_H

#include "cli/class/sandbox/environment.h"
#include "runner/runner.h"

typedef struct Sandbox {
    const Environment *environment; /* its homes are hidden, but for what is readable in them */
    const StringList *private;      /* hidden with no exception, wherever their links lead */
    const PrivateFolders *folders;
} Sandbox;

/* Like runner_open_with. If bubblewrap fails, that shows at the first run. */
bool sandbox_open_runner(const Sandbox *sandbox, Runner *runner, Diagnostic *error);

/* Fails, with bubblewrap's own words, unless a command can be run in the sandbox. */
bool sandbox_try(const Sandbox *sandbox, Diagnostic *error);

/* bubblewrap starts the judge again, to be the supervisor. In that process, this never returns. */
void sandbox_serve_if_inside(int argc, char **argv);

/* The system's /tmp is here, and the sandbox's own /tmp has a link to each thing in it. */
#define SYSTEM_TMP "/run/tmp"

/* In mounts.c: adds the arguments for bubblewrap that lay out the sandbox's files. */
void sandbox_add_mounts(const Sandbox *sandbox, StringList *arguments);

#endif
