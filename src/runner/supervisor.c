/*
 * The process that starts and kills the programs being judged.
 *
 * It is separate from the judge for two reasons. It outlives the judge however that ends, even by
 * SIGKILL, and cleans up when its socket closes. And it stays small, which matters because a
 * child's peak memory includes that of the process it was forked from.
 */

/* For wait4. */
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

#include "runner/runner.h"

#include "core/base/clock.h"
#include "core/base/files/input.h"
#include "core/engine/log.h"
#include "runner/tree/tree_clock.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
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
enum { PIPE_OUT = STREAM_OUT, PIPE_ERR = STREAM_ERR, PIPE_START = STREAMS, PIPES };

/* A sanitizer's report may come first or last, so both ends of a long stderr are kept. */
enum { STDERR_HEAD_BYTES = 1 << 20, STDERR_TAIL_BYTES = 1 << 17 };

/* These empty the largest pipe. A process that could not be killed may write for ever. */
enum { MAX_READS_AFTER_END = 64 };

static const double seconds_between_deadlock_checks = 0.01;

static const int ignored_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE, SIGXFSZ};

typedef struct Child {
    const Runner *runner;
    ProcessRequest request;
    char *words;
    ProcessResult result;
    pid_t pid;
    int pipes[PIPES][2];
    uint64_t printed[STREAMS];
    Buffer stderr_tail;
    DeadlockWatch deadlock;
    TreeClock clock;
    bool has_printed; /* since the clock's last sample */
} Child;

static void handle_signals(void (*handler)(int))
{
    for (size_t i = 0; i < COUNT_OF(ignored_signals); i++)
        signal(ignored_signals[i], handler);
}

/* A program that fills the disk or the memory should be the only one to fail for it. */
static void limit_damage(void)
{
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){INPUT_MAX_BYTES, INPUT_MAX_BYTES});
#ifdef __linux__
    prctl(PR_SET_DUMPABLE, 1UL); /* a sandbox turns this off, and /proc/self is then root's */
#endif
    FILE *kill_first = fopen("/proc/self/oom_score_adj", "r+");
    if (kill_first) {
        fputs("1000", kill_first);
        fclose(kill_first);
    }
}

static char **split_words(const Child *child)
{
    char **arguments = calloc(child->request.word_bytes + 1, sizeof *arguments);
    for (size_t at = child->request.variable_bytes, count = 0;
         arguments && at < child->request.word_bytes; at += strlen(child->words + at) + 1)
        arguments[count++] = child->words + at;
    return arguments;
}

static _Noreturn void exec_program(const Child *child)
{
    const Runner *runner = child->runner;
    char **arguments = split_words(child);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    handle_signals(SIG_DFL);
    setpgid(0, 0);
    limit_damage();
    /* Without a stack, an error inside a library's header has no place in the program. */
    setenv("UBSAN_OPTIONS", "print_stacktrace=1", 0);
    for (size_t at = 0; at < child->request.variable_bytes; at += strlen(child->words + at) + 1)
        putenv(child->words + at);
    const int input = open(child->request.input_on_stdin ? runner_input(runner).text : "/dev/null",
                           O_RDONLY | O_CLOEXEC);
    if (arguments && arguments[0] && arguments[1] && dup2(input, STDIN_FILENO) >= 0 &&
        dup2(child->pipes[PIPE_OUT][1], STDOUT_FILENO) >= 0 &&
        dup2(child->pipes[PIPE_ERR][1], STDERR_FILENO) >= 0 &&
        (strcmp(arguments[0], ".") == 0 || chdir(arguments[0]) == 0))
        execvp(arguments[1], arguments + 1);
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

static bool empty_file(int file)
{
    return ftruncate(file, 0) == 0 && lseek(file, 0, SEEK_SET) == 0;
}

static bool start(Child *child)
{
    const int *streams = child->runner->streams;
    bool ready = empty_file(streams[STREAM_OUT]) && empty_file(streams[STREAM_ERR]);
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

static void keep(Child *child, size_t stream, Text bytes)
{
    if (write(child->runner->streams[stream], bytes.data, bytes.length) != (ssize_t)bytes.length)
        fail(child, ENOSPC);
}

static void add_to_tail(Buffer *tail, Text bytes)
{
    const Text gap = TEXT("\n[...]\n");
    if (tail->length > 2 * (size_t)STDERR_TAIL_BYTES) {
        memmove(tail->data, tail->data + tail->length - STDERR_TAIL_BYTES, STDERR_TAIL_BYTES);
        memcpy(tail->data, gap.data, gap.length);
        tail->length = STDERR_TAIL_BYTES;
    }
    buffer_add(tail, bytes);
}

static void read_pipe(Child *child, size_t stream)
{
    char bytes[1 << 16];
    const ssize_t count = read(child->pipes[stream][0], bytes, sizeof bytes);
    if (count <= 0) {
        close_end(&child->pipes[stream][0]);
        return;
    }
    const Text text = {bytes, (size_t)count};
    child->printed[stream] += text.length;
    child->has_printed = true;
    const bool is_log = stream == PIPE_ERR && child->request.keeps_log;
    if (stream == PIPE_ERR && !is_log && child->printed[stream] > STDERR_HEAD_BYTES)
        add_to_tail(&child->stderr_tail, text);
    else if (child->printed[stream] > (is_log ? LOG_READ_BYTES : child->request.max_output))
        child->result.exit_kind = EXIT_KIND_ENDLESS;
    else
        keep(child, stream, text);
}

/* Waits until the program prints or ends, or the judge ends or speaks. False if none of those
 * happened. */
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
    for (bool found = waitpid(-1, NULL, WNOHANG) >= 0; found;) {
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

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec * 1e-6;
}

/* Of all the processes that this one has waited for, and that those have. */
static double cpu_seconds_of_children(void)
{
    struct rusage usage = {0};
    getrusage(RUSAGE_CHILDREN, &usage);
    return seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
}

/* Like wait_for_event, but it looks for a deadlock whenever the program has been quiet. */
static void wait_or_find_deadlock(Child *child, double seconds)
{
    if (child->deadlock.file < 0) {
        wait_for_event(child, seconds);
    } else if (!wait_for_event(child, MIN(seconds, seconds_between_deadlock_checks)) &&
               deadlock_watch_is_certain(&child->deadlock)) {
        child->result.exit_kind = EXIT_KIND_TIMEOUT;
        child->result.ended_early = true;
    }
}

static void wait_for_end(Child *child, double started)
{
    while (child->result.exit_kind == EXIT_KIND_NORMAL && !has_ended(child->pid)) {
        const double left = started + tree_clock_next_sample(&child->clock) - clock_seconds();
        wait_or_find_deadlock(child, MAX(left, 0));
        if (left > 0)
            continue;
        TreeSample sample = tree_sample_take();
        sample.seconds = clock_seconds() - started;
        sample.has_printed = child->has_printed;
        child->has_printed = false;
        tree_clock_add(&child->clock, sample);
        if (child->result.exit_kind == EXIT_KIND_NORMAL &&
            tree_clock_charged(&child->clock) >= child->request.timeout)
            child->result.exit_kind = EXIT_KIND_TIMEOUT;
    }
}

/* On a busy machine, a program that wakes often is mostly seen waiting for a core. */
static Hang find_hang(const Child *child)
{
    const Hang seen = child->result.ended_early ? HANG_DEADLOCK : hang_find(child->pid);
    const bool mostly_slept = child->clock.last.thread_count > 0 &&
                              child->clock.idle_seconds > 2 * child->clock.cpu_seconds;
    return seen == HANG_BUSY && mostly_slept ? HANG_ASLEEP : seen;
}

static void supervise(Child *child, double started)
{
    ProcessResult *result = &child->result;
    const double cpu_seconds_before = cpu_seconds_of_children();
    wait_for_end(child, started);
    result->seconds = clock_seconds() - started;
    if (result->exit_kind == EXIT_KIND_TIMEOUT)
        result->hang = find_hang(child);
    kill(-child->pid, SIGKILL);
    kill(child->pid, SIGKILL);
    int status = 0;
    struct rusage usage = {0};
    wait4(child->pid, &status, 0, &usage);
    kill_orphans();
    result->cpu_seconds = cpu_seconds_of_children() - cpu_seconds_before;
    result->peak_bytes = (uint64_t)usage.ru_maxrss * MAXRSS_UNIT;
    child->clock.cpu_seconds = MAX(child->clock.cpu_seconds, result->cpu_seconds);
    result->charged_seconds = tree_clock_charged(&child->clock);
    for (uint32_t i = 0; i < MAX_READS_AFTER_END && result->exit_kind == EXIT_KIND_NORMAL &&
                         wait_for_event(child, 0);
         i++)
        continue;
    /* With many cores, a program can pass its limit and end between two samples. */
    if (result->exit_kind == EXIT_KIND_NORMAL && result->charged_seconds >= child->request.timeout)
        result->exit_kind = EXIT_KIND_TIMEOUT;
    keep(child, PIPE_ERR, buffer_text(&child->stderr_tail));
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

/* False once the judge has ended. */
static bool serve_request(const Runner *runner)
{
    Child child = {runner, .pipes = {{-1, -1}, {-1, -1}, {-1, -1}}, .deadlock.file = -1};
    ProcessRequest *request = &child.request;
    if (recv(runner->socket, request, sizeof *request, MSG_WAITALL) != sizeof *request)
        return false;
    if (request->word_bytes == 0)
        return true;
    child.words = malloc(request->word_bytes);
    const bool received = child.words && recv(runner->socket, child.words, request->word_bytes,
                                              MSG_WAITALL) == (ssize_t)request->word_bytes;
    if (request->ends_deadlock)
        child.deadlock = deadlock_watch_open(runner->input_folder.text);
    const double started = clock_seconds();
    if (received && start(&child))
        supervise(&child, started);
    for (size_t i = 0; i < PIPES; i++)
        close_end(&child.pipes[i][0]);
    close_end(&child.deadlock.file);
    buffer_free(&child.stderr_tail);
    free(child.words);
    return received && send(runner->socket, &child.result, sizeof child.result, 0) > 0;
}

void supervisor_serve(const Runner *runner)
{
    set_up_process();
    while (serve_request(runner))
        continue;
}
