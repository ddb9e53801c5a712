/* For wait4. */
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

#include "cli/suite/keeper.h"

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

/* The third pipe closes when the program starts, or else carries the errno. */
enum { PIPE_OUT, PIPE_ERR, PIPE_START, PIPES };

static const int ignored_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};

typedef struct Watch {
    const Runner *runner;
    Errand errand;
    Conduct conduct;
    pid_t child;
    int pipes[PIPES][2];
    int output;
    uint64_t printed;
} Watch;

static void handle_signals(void (*handler)(int))
{
    for (size_t i = 0; i < COUNT_OF(ignored_signals); i++)
        signal(ignored_signals[i], handler);
}

static _Noreturn void become_program(Watch *watch)
{
    Runner runner = *watch->runner;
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
        dup2(watch->pipes[PIPE_OUT][1], STDOUT_FILENO) >= 0 &&
        dup2(watch->pipes[PIPE_ERR][1], STDERR_FILENO) >= 0) {
        memcpy(arguments, runner.command, count * sizeof *arguments);
        if (watch->errand.argument[0])
            arguments[count++] = watch->errand.argument;
        if (runner.takes_file)
            arguments[count] = runner.input_path;
        execvp(arguments[0], arguments);
    }
    const int cause = errno;
    _exit(write(watch->pipes[PIPE_START][1], &cause, sizeof cause) > 0 ? EXIT_SUCCESS
                                                                       : EXIT_FAILURE);
}

static void close_end(int *end)
{
    if (*end >= 0)
        close(*end);
    *end = -1;
}

static void fail(Watch *watch, int cause)
{
    watch->conduct.ending = ENDING_UNSTARTED;
    watch->conduct.code = cause;
}

static bool start(Watch *watch)
{
    watch->output = open(watch->runner->output_path, O_WRONLY | O_TRUNC | O_CLOEXEC);
    bool ready = watch->output >= 0;
    for (size_t i = 0; ready && i < PIPES; i++)
        ready = pipe(watch->pipes[i]) == 0 && fcntl(watch->pipes[i][0], F_SETFD, FD_CLOEXEC) == 0 &&
                fcntl(watch->pipes[i][1], F_SETFD, FD_CLOEXEC) == 0;
    watch->child = ready ? fork() : -1;
    if (watch->child == 0)
        become_program(watch);
    int cause = errno;
    for (size_t i = 0; i < PIPES; i++)
        close_end(&watch->pipes[i][1]);
    if (watch->child < 0 || read(watch->pipes[PIPE_START][0], &cause, sizeof cause) > 0)
        fail(watch, cause);
    return watch->child > 0;
}

static void take(Watch *watch, size_t stream)
{
    char bytes[1 << 16];
    const ssize_t count = read(watch->pipes[stream][0], bytes, sizeof bytes);
    char *complaint = watch->conduct.complaint;
    if (count <= 0)
        close_end(&watch->pipes[stream][0]);
    else if (stream == PIPE_ERR)
        strncat(complaint, bytes,
                MIN((size_t)count, RUNNER_COMPLAINT_BYTES - 1 - strlen(complaint)));
    else if ((watch->printed += (uint64_t)count) > watch->errand.most_output)
        watch->conduct.ending = ENDING_FLOOD;
    else if (write(watch->output, bytes, (size_t)count) != count)
        fail(watch, ENOSPC);
}

/* Waits for output, a child's end or the judge's, and says whether there was any output. */
static bool listen_for(Watch *watch, double seconds)
{
    fd_set ready;
    FD_ZERO(&ready);
    FD_SET(watch->runner->socket, &ready);
    for (size_t i = PIPE_OUT; i <= PIPE_ERR; i++)
        if (watch->pipes[i][0] >= 0)
            FD_SET(watch->pipes[i][0], &ready);
    sigset_t none;
    sigemptyset(&none);
    const time_t whole = (time_t)seconds;
    const struct timespec wait = {whole, (long)((seconds - (double)whole) * 1e9)};
    const int count = pselect(FD_SETSIZE, &ready, NULL, NULL, &wait, &none);
    if (count <= 0)
        return count < 0 && errno == EINTR;
    if (FD_ISSET(watch->runner->socket, &ready))
        fail(watch, EPIPE);
    for (size_t i = PIPE_OUT; i <= PIPE_ERR; i++)
        if (watch->pipes[i][0] >= 0 && FD_ISSET(watch->pipes[i][0], &ready))
            take(watch, i);
    return true;
}

/* It is left unreaped, so that the number of its group cannot go to anyone else. */
static bool has_ended(pid_t child)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

/* On Linux, processes that left the group have become our children once their parents are gone. */
static void end_strays(void)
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

static void follow(Watch *watch, double began)
{
    Conduct *conduct = &watch->conduct;
    const double deadline = began + watch->runner->timeout;
    while (conduct->ending == ENDING_EXIT && !has_ended(watch->child)) {
        const double left = deadline - clock_seconds();
        if (left > 0)
            listen_for(watch, left);
        else
            conduct->ending = ENDING_TIMEOUT;
    }
    conduct->seconds = clock_seconds() - began;
    kill(-watch->child, SIGKILL);
    kill(watch->child, SIGKILL);
    int status = 0;
    struct rusage usage = {0};
    wait4(watch->child, &status, 0, &usage);
    end_strays();
    conduct->peak_bytes = (uint64_t)usage.ru_maxrss * MAXRSS_UNIT;
    while (conduct->ending == ENDING_EXIT && clock_seconds() < deadline + 1 && listen_for(watch, 0))
        continue;
    if (conduct->ending == ENDING_EXIT) {
        conduct->ending = WIFSIGNALED(status) ? ENDING_SIGNAL : ENDING_EXIT;
        conduct->code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    }
}

static void wake(int signal_number)
{
    (void)signal_number;
}

/* SIGCHLD comes only inside pselect, so a child cannot end unseen just before the wait. */
static void prepare(void)
{
    setsid();
    handle_signals(SIG_IGN);
    struct sigaction action = {.sa_handler = wake};
    sigemptyset(&action.sa_mask);
    sigaddset(&action.sa_mask, SIGCHLD);
    sigaction(SIGCHLD, &action, NULL);
    sigprocmask(SIG_BLOCK, &action.sa_mask, NULL);
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1UL);
#endif
}

void keeper_serve(const Runner *runner)
{
    prepare();
    for (Errand errand;
         recv(runner->socket, &errand, sizeof errand, MSG_WAITALL) == sizeof errand;) {
        Watch watch = {runner, errand, .pipes = {{-1, -1}, {-1, -1}, {-1, -1}}};
        const double began = clock_seconds();
        if (start(&watch))
            follow(&watch, began);
        for (size_t i = 0; i < PIPES; i++)
            close_end(&watch.pipes[i][0]);
        close_end(&watch.output);
        send(runner->socket, &watch.conduct, sizeof watch.conduct, 0);
    }
    unlink(runner->input_path);
    unlink(runner->output_path);
    _exit(EXIT_SUCCESS);
}
