#include "cli/judge/runner.h"

#include "cli/common/command.h"
#include "core/base/input.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* The limit on output. Only a right answer with millions of ants would be longer. */
enum { OUTPUT_ALLOWANCE = 64 << 20, OUTPUT_PER_INPUT_BYTE = 4 };

/* Many programs insist that their input's name ends in .txt. */
Path runner_file(const Runner *runner, RunnerFile file)
{
    static const char *const names[RUNNER_FILES] = {"input.txt", "stdout", "stderr"};
    return path_format("%s/%s", runner->files.text, names[file]);
}

static bool make_folder(Runner *runner, Diagnostic *error)
{
    const char *folder = getenv("TMPDIR");
    folder = folder && *folder ? folder : "/tmp";
    runner->files = path_format("%s/judge-XXXXXX", path_absolute(folder).text);
    return mkdtemp(runner->files.text) || FAIL(error, NOWHERE, "cannot make a file in %s: %s",
                                               phrase_name(text_of(folder)).text, strerror(errno));
}

static bool start_supervisor(Runner *runner, Diagnostic *error)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0 || (runner->supervisor = fork()) < 0)
        return FAIL(error, NOWHERE, "cannot start a process: %s", strerror(errno));
    const bool is_child = runner->supervisor == 0;
    close(ends[!is_child]);
    runner->socket = ends[is_child];
    fcntl(runner->socket, F_SETFD, FD_CLOEXEC);
    if (is_child)
        supervisor_serve(runner);
    return true;
}

bool runner_open(Runner *runner, Diagnostic *error)
{
    if (!make_folder(runner, error))
        return false;
    if (start_supervisor(runner, error))
        return true;
    rmdir(runner->files.text);
    return false;
}

void runner_close(Runner *runner)
{
    close(runner->socket);
    waitpid(runner->supervisor, NULL, 0);
}

static bool write_input(const Runner *runner, Text input, Diagnostic *error)
{
    const Path path = runner_file(runner, RUNNER_INPUT);
    FILE *file = fopen(path.text, "w");
    const bool written = file && command_write_file(file, input);
    return (file && fclose(file) == 0 && written) ||
           FAIL(error, NOWHERE, "cannot write %s: %s", path.text, strerror(errno));
}

static bool send_bytes(const Runner *runner, const void *bytes, size_t size)
{
    return send(runner->socket, bytes, size, MSG_NOSIGNAL) == (ssize_t)size;
}

static bool is_cancelled(const Runner *runner)
{
    return runner->cancelled && *runner->cancelled;
}

/* Waits until the reply has come, or the run has been told to end. */
static bool wait_or_cancel(const Runner *runner)
{
    enum { POLL_MILLISECONDS = 20 };
    static const RunRequest no_words;
    struct pollfd reply = {.fd = runner->socket, .events = POLLIN};
    while (runner->cancelled && poll(&reply, 1, POLL_MILLISECONDS) <= 0)
        if (is_cancelled(runner))
            return send_bytes(runner, &no_words, sizeof no_words);
    return true;
}

static bool exchange(const Runner *runner, Launch launch, RunResult *result)
{
    RunRequest request;
    memset(&request, 0, sizeof request); /* the padding is sent too */
    request.word_bytes = launch.words.length;
    request.max_output = MIN(
        OUTPUT_ALLOWANCE + (uint64_t)launch.input.length * OUTPUT_PER_INPUT_BYTE, INPUT_MAX_BYTES);
    request.timeout = launch.timeout;
    request.input_on_stdin = launch.input_on_stdin;
    return send_bytes(runner, &request, sizeof request) &&
           send_bytes(runner, launch.words.data, launch.words.length) && wait_or_cancel(runner) &&
           recv(runner->socket, result, sizeof *result, MSG_WAITALL) == sizeof *result;
}

static bool fail_to_start(const Runner *runner, const char *name, int cause, Diagnostic *error)
{
    const Path beside = path_format("%s/%s", runner->folder ? runner->folder : ".", name);
    const bool here = cause == ENOENT && !strchr(name, '/') && access(beside.text, X_OK) == 0;
    diagnostic_set(error, NOWHERE, "cannot run %s: %s%s", phrase_name(text_of(name)).text,
                   strerror(cause), here ? "; put ./ before its name" : "");
    error->kind = DIAGNOSTIC_BAD_USAGE;
    return false;
}

bool runner_run(const Runner *runner, Launch launch, RunOutput *output, Diagnostic *error)
{
    run_output_free(output);
    if (!write_input(runner, launch.input, error))
        return false;
    if (!exchange(runner, launch, &output->result))
        return FAIL(error, NOWHERE, "the process that runs the program was killed");
    if (is_cancelled(runner))
        return FAIL(error, NOWHERE, "the run was cancelled");
    if (output->result.exit_kind == EXIT_KIND_NO_START)
        return fail_to_start(runner, launch.words.data, output->result.code, error);
    return input_read_path(runner_file(runner, RUNNER_STDOUT).text, &output->out, error) &&
           input_read_path(runner_file(runner, RUNNER_STDERR).text, &output->err, error);
}
