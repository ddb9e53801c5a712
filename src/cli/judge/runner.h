/* Runs someone's program on one input at a time, and leaves none of its processes behind. */
#ifndef VIVARIUM_CLI_JUDGE_RUNNER_H
#define VIVARIUM_CLI_JUDGE_RUNNER_H

#include "core/base/buffer.h"
#include "core/base/diagnostic.h"

#include <sys/types.h>

enum { RUNNER_PATH_BYTES = 1024, RUNNER_STDERR_BYTES = 256 };

typedef enum ExitKind {
    EXIT_KIND_NORMAL, /* `code` is its exit code */
    EXIT_KIND_SIGNAL, /* `code` is the signal that killed it */
    EXIT_KIND_TIMEOUT,
    EXIT_KIND_ENDLESS,  /* it printed more than any answer needs */
    EXIT_KIND_NO_START, /* it could not be started; `code` is an errno */
} ExitKind;

typedef struct RunResult {
    ExitKind exit_kind;
    int code;
    double seconds;
    uint64_t peak_bytes;
    char stderr_start[RUNNER_STDERR_BYTES]; /* the start of its stderr, terminated */
} RunResult;

/* The caller fills in the first three fields. */
typedef struct Runner {
    char *const *command; /* ends with NULL */
    bool takes_file;      /* the input's path is its last argument, rather than its stdin */
    double timeout;

    pid_t supervisor;
    int socket;
    char input_path[RUNNER_PATH_BYTES];
    char output_path[RUNNER_PATH_BYTES];
} Runner;

/* Call early, with one thread and little memory in use: every program is forked from that state. */
bool runner_open(Runner *runner, Diagnostic *error);
void runner_close(Runner *runner);

/* Fills an empty buffer with the program's stdout. The argument follows the command, or is NULL. */
bool runner_run(const Runner *runner, Text input, const char *argument, RunResult *result,
                Buffer *output, Diagnostic *error);

/* A request to run the program once, sent over the socket. The reply is a RunResult. */
typedef struct RunRequest {
    char argument[32]; /* or empty */
    uint64_t max_output;
} RunRequest;

/* supervisor.c: serves until the socket closes, then removes the runner's two files. */
_Noreturn void supervisor_serve(const Runner *runner);

#endif
