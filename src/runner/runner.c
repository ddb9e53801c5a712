#include "runner/runner.h"

#include "core/base/files/input.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

uint64_t runner_usual_max_output(size_t input_bytes)
{
    enum { ALLOWANCE = 64 << 20, PER_INPUT_BYTE = 4 };
    return ALLOWANCE + (uint64_t)input_bytes * PER_INPUT_BYTE;
}

Path runner_temporary_folder(void)
{
    const char *folder = getenv("TMPDIR");
    return path_absolute(folder && *folder ? folder : "/tmp");
}

static bool fail_to_make_file(const char *folder, Diagnostic *error)
{
    return FAIL(error, NOWHERE, "cannot make a file in %s: %s", phrase_name(text_of(folder)).text,
                strerror(errno));
}

/* A descriptor, or -1. */
static int make_nameless_file(const char *folder)
{
    Path path = path_format("%s/stream-XXXXXX", folder);
    const int file = mkstemp(path.text);
    if (file >= 0) {
        unlink(path.text);
        fcntl(file, F_SETFD, FD_CLOEXEC);
    }
    return file;
}

static void close_streams(const Runner *runner)
{
    for (size_t i = 0; i < STREAMS; i++)
        if (runner->streams[i] >= 0)
            close(runner->streams[i]);
}

static bool start_supervisor(Runner *runner, RunnerServe *serve, const void *context,
                             Diagnostic *error)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0 || (runner->supervisor = fork()) < 0)
        return FAIL(error, NOWHERE, "cannot start a process: %s", strerror(errno));
    const bool is_child = runner->supervisor == 0;
    close(ends[!is_child]);
    runner->socket = ends[is_child];
    fcntl(runner->socket, F_SETFD, FD_CLOEXEC);
    if (is_child) {
        serve(runner, context);
        _exit(EXIT_SUCCESS);
    }
    return true;
}

bool runner_open_with(Runner *runner, RunnerServe *serve, const void *context, Diagnostic *error)
{
    runner->thread_library = thread_library_find();
    for (size_t i = 0; i < STREAMS; i++)
        runner->streams[i] = make_nameless_file(runner->input_folder.text);
    const bool opened = runner->streams[STREAM_OUT] >= 0 && runner->streams[STREAM_ERR] >= 0
                            ? start_supervisor(runner, serve, context, error)
                            : fail_to_make_file(runner->input_folder.text, error);
    if (!opened)
        close_streams(runner);
    return opened;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    remove(path);
    return 0;
}

/* The links of a start folder are removed, and never followed. */
static void serve_and_remove_input(const Runner *runner, const void *context)
{
    enum { OPEN_FOLDERS = 8 };
    (void)context;
    supervisor_serve(runner);
    nftw(runner->input_folder.text, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}

bool runner_open(Runner *runner, Diagnostic *error)
{
    const Path temporary = runner_temporary_folder();
    runner->input_folder = path_format("%s/judge-XXXXXX", temporary.text);
    if (!mkdtemp(runner->input_folder.text))
        return fail_to_make_file(temporary.text, error);
    if (runner_open_with(runner, serve_and_remove_input, NULL, error))
        return true;
    rmdir(runner->input_folder.text);
    return false;
}

void runner_stop(const Runner *runner)
{
    shutdown(runner->socket, SHUT_WR);
}

void runner_close(Runner *runner)
{
    close(runner->socket);
    waitpid(runner->supervisor, NULL, 0);
    close_streams(runner);
}

/* The file is always a new one, because the last command may have left a link in its place. */
static bool write_input(const Runner *runner, Text input, Diagnostic *error)
{
    const Path path = runner_input(runner);
    unlink(path.text);
    FILE *file = fopen(path.text, "wx");
    const bool written = file && fwrite(input.data, 1, input.length, file) == input.length;
    return (file && fclose(file) == 0 && written) ||
           FAIL(error, NOWHERE, "cannot write %s: %s", path.text, strerror(errno));
}

static bool read_stream(const Runner *runner, Stream stream, Buffer *into, Diagnostic *error)
{
    lseek(runner->streams[stream], 0, SEEK_SET);
    return input_read(runner->streams[stream], into, error);
}

static bool send_bytes(const Runner *runner, const void *bytes, size_t size)
{
    return size == 0 || send(runner->socket, bytes, size, MSG_NOSIGNAL) == (ssize_t)size;
}

static bool is_cancelled(const Runner *runner)
{
    return runner->cancelled && *runner->cancelled;
}

/* Waits until the reply has come, or the process has been told to end. */
static bool wait_or_cancel(const Runner *runner)
{
    enum { POLL_MILLISECONDS = 20 };
    static const ProcessRequest no_words;
    struct pollfd reply = {.fd = runner->socket, .events = POLLIN};
    while (runner->cancelled && poll(&reply, 1, POLL_MILLISECONDS) <= 0)
        if (is_cancelled(runner))
            return send_bytes(runner, &no_words, sizeof no_words);
    return true;
}

static bool exchange(const Runner *runner, Launch launch, ProcessResult *result)
{
    ProcessRequest request;
    memset(&request, 0, sizeof request); /* the padding is sent too */
    const char *folder = runner_start_folder(runner);
    request.word_bytes = launch.variables.length + strlen(folder) + 1 + launch.words.length;
    request.variable_bytes = launch.variables.length;
    const uint64_t max_output =
        launch.max_output > 0 ? launch.max_output : runner_usual_max_output(launch.input.length);
    request.max_output = MIN(max_output, INPUT_MAX_BYTES);
    request.timeout = launch.timeout;
    request.input_on_stdin = launch.input_on_stdin;
    request.keeps_log = launch.keeps_log;
    request.ends_deadlock = launch.threads.ends_deadlock;
    return send_bytes(runner, &request, sizeof request) &&
           send_bytes(runner, launch.variables.data, launch.variables.length) &&
           send_bytes(runner, folder, strlen(folder) + 1) &&
           send_bytes(runner, launch.words.data, launch.words.length) && wait_or_cancel(runner) &&
           recv(runner->socket, result, sizeof *result, MSG_WAITALL) == sizeof *result;
}

static bool fail_to_start(const Runner *runner, const char *name, int cause, Diagnostic *error)
{
    const Path beside = path_format("%s/%s", runner_start_folder(runner), name);
    const char *hint = "";
    if (cause == ENOENT && access(beside.text, X_OK) == 0)
        hint = strchr(name, '/') ? "; its first line names a missing program, or ends in CR"
                                 : "; put ./ before its name";
    diagnostic_set(error, NOWHERE, "cannot run %s: %s%s", phrase_name(text_of(name)).text,
                   strerror(cause), hint);
    error->kind = DIAGNOSTIC_BAD_USAGE;
    return false;
}

static bool run_process(const Runner *runner, Launch launch, ProcessOutput *output,
                        Diagnostic *error)
{
    if (!write_input(runner, launch.input, error))
        return false;
    if (!exchange(runner, launch, &output->result))
        return FAIL(error, NOWHERE, "the process that runs the program was killed");
    if (is_cancelled(runner))
        return FAIL(error, NOWHERE, "the run was cancelled");
    if (output->result.exit_kind == EXIT_KIND_NO_START)
        return fail_to_start(runner, launch.words.data, output->result.code, error);
    return read_stream(runner, STREAM_OUT, &output->out, error) &&
           read_stream(runner, STREAM_ERR, &output->err, error);
}

bool runner_run(const Runner *runner, Launch launch, ProcessOutput *output, Diagnostic *error)
{
    process_output_free(output);
    Buffer variables = {0};
    buffer_add(&variables, launch.variables);
    const int records = thread_watch_begin(runner->thread_library.text, runner->input_folder.text,
                                           launch.threads, &variables);
    launch.variables = buffer_text(&variables);
    launch.threads.ends_deadlock &= records >= 0;
    const bool ran =
        variables.failed ? FAIL_NO_MEMORY(error) : run_process(runner, launch, output, error);
    if (records >= 0)
        thread_watch_end(records, buffer_text(&output->err), &output->threads);
    buffer_free(&variables);
    return ran;
}

bool runner_run_script(const Runner *runner, const char *script, const char *argument,
                       double timeout, ProcessOutput *output, Diagnostic *error)
{
    Buffer words = {0};
    buffer_add_format(&words, "sh%c-c%c%s%c%s%c", '\0', '\0', script, '\0', argument, '\0');
    const Launch launch = {buffer_text(&words), TEXT(""), .timeout = timeout};
    const bool ran =
        words.failed ? FAIL_NO_MEMORY(error) : runner_run(runner, launch, output, error);
    buffer_free(&words);
    return ran;
}
