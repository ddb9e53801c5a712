#include "cli/judge/runner.h"

#include "cli/common/command.h"
#include "core/base/input.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* The limit on output. Only a right answer with millions of ants would be longer. */
enum { OUTPUT_ALLOWANCE = 64 << 20, OUTPUT_PER_INPUT_BYTE = 4 };

static bool make_file(char *path, Diagnostic *error)
{
    const char *folder = getenv("TMPDIR");
    folder = folder && *folder ? folder : "/tmp";
    snprintf(path, RUNNER_PATH_BYTES, "%s/judge-XXXXXX", folder);
    const int file = mkstemp(path);
    if (file >= 0)
        return close(file) == 0;
    path[0] = '\0';
    return FAIL(error, NOWHERE, "cannot make a file in %s: %s", phrase_name(text_of(folder)).text,
                strerror(errno));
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
    if (make_file(runner->input_path, error) && make_file(runner->output_path, error) &&
        start_supervisor(runner, error))
        return true;
    unlink(runner->input_path);
    unlink(runner->output_path);
    return false;
}

void runner_close(Runner *runner)
{
    close(runner->socket);
    waitpid(runner->supervisor, NULL, 0);
}

static bool write_input(const Runner *runner, Text input, Diagnostic *error)
{
    FILE *file = fopen(runner->input_path, "w");
    const bool written = file && command_write_file(file, input);
    return (file && fclose(file) == 0 && written) ||
           FAIL(error, NOWHERE, "cannot write %s: %s", runner->input_path, strerror(errno));
}

bool runner_run(const Runner *runner, Text input, const char *argument, RunResult *result,
                Buffer *output, Diagnostic *error)
{
    RunRequest request = {.max_output =
                              MIN(OUTPUT_ALLOWANCE + (uint64_t)input.length * OUTPUT_PER_INPUT_BYTE,
                                  INPUT_MAX_BYTES)};
    snprintf(request.argument, sizeof request.argument, "%s", argument ? argument : "");
    if (!write_input(runner, input, error))
        return false;
    if (send(runner->socket, &request, sizeof request, 0) != sizeof request ||
        recv(runner->socket, result, sizeof *result, MSG_WAITALL) != sizeof *result)
        return FAIL(error, NOWHERE, "the process that runs the program was killed");
    if (result->exit_kind == EXIT_KIND_NO_START) {
        const char *name = runner->command[0];
        const bool here = result->code == ENOENT && !strchr(name, '/') && access(name, X_OK) == 0;
        return FAIL(error, NOWHERE, "cannot run %s: %s%s", phrase_name(text_of(name)).text,
                    strerror(result->code), here ? "; put ./ before its name" : "");
    }
    return input_read_path(runner->output_path, output, error);
}
