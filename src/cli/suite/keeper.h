/*
 * The process that starts and ends the programs being judged.
 *
 * It is apart from the judge for two reasons. It outlives the judge however that ends, even by
 * SIGKILL, and clears up when its socket closes. And it stays small: a child's peak memory counts
 * what it was forked from.
 */
#ifndef VIVARIUM_CLI_KEEPER_H
#define VIVARIUM_CLI_KEEPER_H

#include "cli/suite/runner.h"

/* One run, as asked over the socket. The reply is a Conduct. */
typedef struct Errand {
    char argument[32]; /* or empty */
    uint64_t most_output;
} Errand;

/* Serves until the socket closes, then removes the runner's two files. */
_Noreturn void keeper_serve(const Runner *runner);

#endif
