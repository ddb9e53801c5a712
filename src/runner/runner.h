/* Runs one command at a time on an input, and leaves none of its processes behind. */
#ifndef VIVARIUM_RUNNER_RUNNER_H
#define VIVARIUM_RUNNER_RUNNER_H

#include "core/base/buffer.h"
#include "core/base/diagnostic.h"
#include "core/base/files/path.h"
#include "runner/stack/hang.h"
#include "runner/thread_watch.h"

#include <stdatomic.h>
#include <sys/types.h>

typedef enum ExitKind {
    EXIT_KIND_NORMAL, /* `code` is its exit code */
    EXIT_KIND_SIGNAL, /* `code` is the signal that killed it */
    EXIT_KIND_TIMEOUT,
    EXIT_KIND_ENDLESS,  /* it printed more than any answer needs */
    EXIT_KIND_NO_START, /* it could not be started; `code` is an errno */
} ExitKind;

typedef struct ProcessResult {
    ExitKind exit_kind;
    int code;
    double seconds; /* by the wall clock */
    double cpu_seconds;
    double charged_seconds; /* what counted toward the timeout: see tree_clock.h */
    uint64_t peak_bytes;
    Hang hang;        /* for EXIT_KIND_TIMEOUT */
    bool ended_early; /* for that too: it was in a certain deadlock, so its time was not waited out
                       */
} ProcessResult;

static inline bool process_succeeded(const ProcessResult *result)
{
    return result->exit_kind == EXIT_KIND_NORMAL && result->code == 0;
}

typedef enum Stream { STREAM_OUT, STREAM_ERR, STREAMS } Stream;

/* The caller may set the first two fields, and change the first between processes. */
typedef struct Runner {
    const char *folder; /* in which commands start; NULL for ours */
    const atomic_bool
        *cancelled; /* if another thread sets this, runner_run fails at once; or NULL */

    pid_t supervisor;
    int socket;
    int streams[STREAMS]; /* files for what a command prints; with no name, it cannot swap them */
    Path input_folder;
    Path thread_library; /* or empty */
} Runner;

/* Many programs insist that their input's name ends in .txt. */
#define INPUT_FILE_NAME "input.txt"

static inline Path runner_input(const Runner *runner)
{
    return path_format("%s/" INPUT_FILE_NAME, runner->input_folder.text);
}

static inline const char *runner_start_folder(const Runner *runner)
{
    return runner->folder ? runner->folder : ".";
}

/*
 * In start_folder.c. Makes a folder with a link to all that is in the one where commands start. The
 * input is in it too, in each folder directly in it, and in `inner`, which may be "".
 */
bool runner_make_start_folder(const Runner *runner, const char *inner, Path *made,
                              Diagnostic *error);

/* The absolute path of TMPDIR, or /tmp. */
Path runner_temporary_folder(void);

/* Call early, with one thread and little memory in use: every command is forked from that state. */
bool runner_open(Runner *runner, Diagnostic *error);
void runner_close(Runner *runner);

/* Tells the supervisor to end, so that a later runner_close has less to wait for. */
void runner_stop(const Runner *runner);

/* The whole work of the supervisor's process, which has to end in supervisor_serve. */
typedef void RunnerServe(const Runner *runner, const void *context);

/* Like runner_open, for a caller that has made `input_folder`, and will remove it. */
bool runner_open_with(Runner *runner, RunnerServe *serve, const void *context, Diagnostic *error);

/* What a process is started with. */
typedef struct Launch {
    Text words; /* each ends with '\0' */
    Text input; /* it is written to runner_input */
    bool input_on_stdin;
    double timeout; /* in the seconds of tree_clock.h */
    Text variables; /* "NAME=VALUE" for its environment; each ends with '\0' */
    bool keeps_log; /* all of stderr is kept, and the process is stopped once a log is full */
    ThreadWatch threads;
    uint64_t max_output; /* in bytes; 0 for runner_usual_max_output */
} Launch;

/* The output after which a process is stopped. Only an answer for millions of ants is longer. */
uint64_t runner_usual_max_output(size_t input_bytes);

/* What a process did. Of a very long stderr, the middle is left out. */
typedef struct ProcessOutput {
    ProcessResult result;
    Buffer out;
    Buffer err;
    ThreadRecords threads;
} ProcessOutput;

/* Replaces `output`. If the command cannot be started, the error is DIAGNOSTIC_BAD_USAGE. */
bool runner_run(const Runner *runner, Launch launch, ProcessOutput *output, Diagnostic *error);

/* Runs lines of sh, with no input. `argument` is their $0. */
bool runner_run_script(const Runner *runner, const char *script, const char *argument,
                       double timeout, ProcessOutput *output, Diagnostic *error);

static inline void process_output_free(ProcessOutput *output)
{
    buffer_free(&output->out);
    buffer_free(&output->err);
    buffer_free(&output->threads.bytes);
    output->threads = (ThreadRecords){0};
}

/*
 * A request over the socket. The words follow it: the variables, the folder to start in, and the
 * command. The reply is a ProcessResult. Any request ends the current process, and one with no
 * words does nothing else.
 */
typedef struct ProcessRequest {
    size_t word_bytes;
    size_t variable_bytes; /* of those */
    uint64_t max_output;
    double timeout;
    bool input_on_stdin;
    bool keeps_log;
    bool ends_deadlock;
} ProcessRequest;

/* supervisor.c: serves until the socket closes. */
void supervisor_serve(const Runner *runner);

#endif
