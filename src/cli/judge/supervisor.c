/*
 * The process that starts and kills the programs being judged.
 *
 * It is separate from the judge for two reasons. It outlives the judge however that ends, even by
 * SIGKILL, and cleans up when its socket closes. And it stays small, which matters because a
 * child's peak memory includes that of the process it was forked from.
 */

/* For wait4. */
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

#include "cli/judge/runner.h"

#include "core/base/clock.h"
#include "core/base/input.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

#ifdef __APPLE__
enum { MAXRSS_UNIT = 1 };
#else
enum { MAXRSS_UNIT = 1024 };
#endif

/* PIPE_START closes when exec succeeds. If exec fails, the errno is sent through it. */
enum { PIPE_OUT, PIPE_ERR, PIPE_START, PIPES };

static const int ignored_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};

typedef struct Child {
    const Runner *runner;
    RunRequest request;
    RunResult result;
    pid_t pid;
    int pipes[PIPES][2];
    int output;
    uint64_t printed;
} Child;

static void handle_signals(void (*handler)(int))
{
    for (size_t i = 0; i < COUNT_OF(ignored_signals); i++)
        signal(ignored_signals[i], handler);
}

static _Noreturn void exec_program(Child *child)
{
    Runner runner = *child->runner;
    size_t count = 1;
    while (runner.command[count])
        count++;
    char **arguments = calloc(count + 3, sizeof *arguments);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    handle_signals(SIG_DFL);
    setpgid(0, 0);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    const int input =
        open(runner.takes_file ? "/dev/null" : runner.input_path, O_RDONLY | O_CLOEXEC);
    if (arguments && dup2(input, STDIN_FILENO) >= 0 &&
        dup2(child->pipes[PIPE_OUT][1], STDOUT_FILENO) >= 0 &&
        dup2(child->pipes[PIPE_ERR][1], STDERR_FILENO) >= 0) {
        memcpy(arguments, runner.command, count * sizeof *arguments);
        if (child->request.argument[0])
            arguments[count++] = child->request.argument;
        if (runner.takes_file)
            arguments[count] = runner.input_path;
        execvp(arguments[0], arguments);
    }
    const int cause = errno;
    _exit(write(child->pipes[PIPE_START][1], &cause, sizeof cause) > 0 ? EXIT_SUCCESS
                                                                       : EXIT_FAILURE);
}

static void close_end(int *end)
{
    if (*end >= 0)
        close(*end);
    *end = -1;
}

static void fail(Child *child, int cause)
{
    child->result.exit_kind = EXIT_KIND_NO_START;
    child->result.code = cause;
}

static bool start(Child *child)
{
    child->output = open(child->runner->output_path, O_WRONLY | O_TRUNC | O_CLOEXEC);
    bool ready = child->output >= 0;
    for (size_t i = 0; ready && i < PIPES; i++)
        ready = pipe(child->pipes[i]) == 0 && fcntl(child->pipes[i][0], F_SETFD, FD_CLOEXEC) == 0 &&
                fcntl(child->pipes[i][1], F_SETFD, FD_CLOEXEC) == 0;
    child->pid = ready ? fork() : -1;
    if (child->pid == 0)
        exec_program(child);
    int cause = errno;
    for (size_t i = 0; i < PIPES; i++)
        close_end(&child->pipes[i][1]);
    if (child->pid < 0 || read(child->pipes[PIPE_START][0], &cause, sizeof cause) > 0)
        fail(child, cause);
    return child->pid > 0;
}

static void read_pipe(Child *child, size_t stream)
{
    char bytes[1 << 16];
    const ssize_t count = read(child->pipes[stream][0], bytes, sizeof bytes);
    char *stderr_start = child->result.stderr_start;
    if (count <= 0)
        close_end(&child->pipes[stream][0]);
    else if (stream == PIPE_ERR)
        strncat(stderr_start, bytes,
                MIN((size_t)count, RUNNER_STDERR_BYTES - 1 - strlen(stderr_start)));
    else if ((child->printed += (uint64_t)count) > child->request.max_output)
        child->result.exit_kind = EXIT_KIND_ENDLESS;
    else if (write(child->output, bytes, (size_t)count) != count)
        fail(child, ENOSPC);
}

/* Waits until the program prints or ends, or the judge ends. False if none of those happened. */
static bool wait_for_event(Child *child, double seconds)
{
    fd_set ready;
    FD_ZERO(&ready);
    FD_SET(child->runner->socket, &ready);
    for (size_t i = PIPE_OUT; i <= PIPE_ERR; i++)
        if (child->pipes[i][0] >= 0)
            FD_SET(child->pipes[i][0], &ready);
    sigset_t none;
    sigemptyset(&none);
    const time_t whole = (time_t)seconds;
    const struct timespec wait = {whole, (long)((seconds - (double)whole) * 1e9)};
    const int count = pselect(FD_SETSIZE, &ready, NULL, NULL, &wait, &none);
    if (count <= 0)
        return count < 0 && errno == EINTR;
    if (FD_ISSET(child->runner->socket, &ready))
        fail(child, EPIPE);
    for (size_t i = PIPE_OUT; i <= PIPE_ERR; i++)
        if (child->pipes[i][0] >= 0 && FD_ISSET(child->pipes[i][0], &ready))
            read_pipe(child, i);
    return true;
}

/* Does not reap the child, so that no other process can be given the id of its group. */
static bool has_ended(pid_t child)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

/* On Linux, processes that left the group have become our children once their parents are gone. */
static void kill_orphans(void)
{
    for (bool found = true; found;) {
        Buffer children = {0};
        Diagnostic error;
        input_read_path(phrase("/proc/self/task/%d/children", (int)getpid()).text, &children,
                        &error);
        Text rest = buffer_text(&children);
        int64_t child = 0;
        found = false;
        for (Text word;
             text_next_word(&rest, &word) && text_to_integer(word, 2, INT32_MAX, &child);)
            found |= kill((pid_t)child, SIGKILL) == 0 && waitpid((pid_t)child, NULL, 0) > 0;
        buffer_free(&children);
    }
}

static void supervise(Child *child, double started)
{
    RunResult *result = &child->result;
    const double deadline = started + child->runner->timeout;
    while (result->exit_kind == EXIT_KIND_NORMAL && !has_ended(child->pid)) {
        const double left = deadline - clock_seconds();
        if (left > 0)
            wait_for_event(child, left);
        else
            result->exit_kind = EXIT_KIND_TIMEOUT;
    }
    result->seconds = clock_seconds() - started;
    kill(-child->pid, SIGKILL);
    kill(child->pid, SIGKILL);
    int status = 0;
    struct rusage usage = {0};
    wait4(child->pid, &status, 0, &usage);
    kill_orphans();
    result->peak_bytes = (uint64_t)usage.ru_maxrss * MAXRSS_UNIT;
    while (result->exit_kind == EXIT_KIND_NORMAL && clock_seconds() < deadline + 1 &&
           wait_for_event(child, 0))
        continue;
    if (result->exit_kind == EXIT_KIND_NORMAL) {
        result->exit_kind = WIFSIGNALED(status) ? EXIT_KIND_SIGNAL : EXIT_KIND_NORMAL;
        result->code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    }
}

static void on_sigchld(int signal_number)
{
    (void)signal_number;
}

/* SIGCHLD comes only inside pselect, so a child cannot end unseen just before the wait. */
static void set_up_process(void)
{
    setsid();
    handle_signals(SIG_IGN);
    struct sigaction action = {.sa_handler = on_sigchld};
    sigemptyset(&action.sa_mask);
    sigaddset(&action.sa_mask, SIGCHLD);
    sigaction(SIGCHLD, &action, NULL);
    sigprocmask(SIG_BLOCK, &action.sa_mask, NULL);
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1UL);
#endif
}

void supervisor_serve(const Runner *runner)
{
    set_up_process();
    for (RunRequest request;
         recv(runner->socket, &request, sizeof request, MSG_WAITALL) == sizeof request;) {
        Child child = {runner, request, .pipes = {{-1, -1}, {-1, -1}, {-1, -1}}};
        const double started = clock_seconds();
        if (start(&child))
            supervise(&child, started);
        for (size_t i = 0; i < PIPES; i++)
            close_end(&child.pipes[i][0]);
        close_end(&child.output);
        send(runner->socket, &child.result, sizeof child.result, 0);
    }
    unlink(runner->input_path);
    unlink(runner->output_path);
    _exit(EXIT_SUCCESS);
}
