/*
 * The process that starts and kills the programs being judged.
 *
 * It is separate from the judge for two reasons. It outlives the judge however that ends, even by
 * SIGKILL, and cleans up when its socket closes. And it stays small, which matters because a
 * child's peak memory includes that of the process it was forked from.
 */
#ifndef VIVARIUM_CLI_JUDGE_SUPERVISOR_H
#define VIVARIUM_CLI_JUDGE_SUPERVISOR_H

#include "cli/judge/runner.h"

/* A request to run the program once, sent over the socket. The reply is a RunResult. */
typedef struct RunRequest {
    char argument[32]; /* or empty */
    uint64_t max_output;
} RunRequest;

/* Serves until the socket closes, then removes the runner's two files. */
_Noreturn void supervisor_serve(const Runner *runner);

#endif
