/*
 * The process that starts and ends the programs being judged.
 *
 * It is apart from the judge for two reasons. It outlives the judge however that ends, even by
 * SIGKILL, and clears up when its socket closes. And it stays small: a child's peak memory counts
 * what it was forked from.
 */
#ifndef VIVARIUM_CLI_JUDGE_SUPERVISOR_H
#define VIVARIUM_CLI_JUDGE_SUPERVISOR_H

#include "cli/judge/runner.h"

/* One run, as asked over the socket. The reply is a RunResult. */
typedef struct RunRequest {
    char argument[32]; /* or empty */
    uint64_t max_output;
} RunRequest;

/* Serves until the socket closes, then removes the runner's two files. */
_Noreturn void supervisor_serve(const Runner *runner);

#endif
