#include "cli/class/sandbox/sandbox.h"

#include "core/base/files/input.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

#define INSIDE_OPTION "--inside-the-sandbox"

enum { MAX_STARTS = 3, MAX_PROCESSES = 4096, TRIAL_SECONDS = 60 };

/* The supervisor is process 1 there, which no signal from a submission can reach. */
#define BWRAP_WORDS                                                                                \
    "bwrap --unshare-pid --as-pid-1 --unshare-net --unshare-ipc --cap-drop ALL "                   \
    "--die-with-parent --new-session --chdir /"

/* The supervisor gets its socket as stdin, and the two streams' files as stdout and stderr. */
static bool pass_descriptors(const Runner *runner)
{
    int copies[] = {runner->socket, runner->streams[STREAM_OUT], runner->streams[STREAM_ERR]};
    for (size_t i = 0; i < COUNT_OF(copies); i++)
        copies[i] = fcntl(copies[i], F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    return dup2(copies[0], STDIN_FILENO) >= 0 && dup2(copies[1], STDOUT_FILENO) >= 0 &&
           dup2(copies[2], STDERR_FILENO) >= 0;
}

/* The judge's own file may be in a hidden folder, so it goes in as a descriptor. */
static _Noreturn void exec_bwrap(const Sandbox *sandbox, const Runner *runner)
{
    if (!pass_descriptors(runner))
        _exit(EXIT_FAILURE);
    const int judge = open("/proc/self/exe", O_RDONLY);
    StringList arguments = {0};
    string_list_add_parts(&arguments, BWRAP_WORDS, " ");
    sandbox_add_mounts(sandbox, &arguments);
    string_list_add(&arguments, phrase("/proc/self/fd/%d", judge).text);
    string_list_add(&arguments, INSIDE_OPTION);
    string_list_add(&arguments, runner->input_folder.text);
    errno = ENOMEM;
    if (!arguments.arena.failed)
        execvp(arguments.items[0], arguments.items);
    fprintf(stderr, "bwrap: %s\n",
            errno == ENOENT ? "not found; install the package bubblewrap, on Linux"
                            : strerror(errno));
    _exit(EXIT_FAILURE);
}

/* bubblewrap fails if a socket that it is to hide has just gone, so it gets more than one start. */
static void serve_in_sandbox(const Runner *runner, const void *sandbox)
{
    setsid(); /* Ctrl+C goes to the judge's process group */
    for (int starts = 0; starts < MAX_STARTS; starts++) {
        const pid_t child = fork();
        if (child == 0)
            exec_bwrap(sandbox, runner);
        int status = 0;
        if (child < 0 || waitpid(child, &status, 0) != child || !WIFEXITED(status) ||
            WEXITSTATUS(status) != EXIT_FAILURE)
            return;
    }
}

bool sandbox_open_runner(const Sandbox *sandbox, Runner *runner, Diagnostic *error)
{
    return runner_open_with(runner, serve_in_sandbox, sandbox, error);
}

bool sandbox_try(const Sandbox *sandbox, Diagnostic *error)
{
    Runner runner = {.input_folder = sandbox->folders->input};
    if (!sandbox_open_runner(sandbox, &runner, error))
        return false;
    ProcessOutput output = {0};
    const bool ran = runner_run_script(&runner, ":", "sh", TRIAL_SECONDS, &output, error);
    char bytes[PHRASE_CAPACITY];
    const ssize_t count = pread(runner.streams[STREAM_ERR], bytes, sizeof bytes, 0);
    if (!ran && count > 0) {
        const Text said = {bytes, (size_t)count};
        error->message = phrase_escaped(text_before(said, text_find(said, '\n', 0)));
    }
    process_output_free(&output);
    runner_close(&runner);
    return ran;
}

/* A descriptor that the teacher's shell has left open would lead out of the sandbox. */
static bool close_other_descriptors(void)
{
    StringList names = {0};
    Diagnostic error;
    const bool listed = string_list_add_folder(&names, "/proc/self/fd", &error);
    int64_t descriptor = 0;
    for (uint32_t i = 0; i < names.count; i++)
        if (text_to_integer(text_of(names.items[i]), STDERR_FILENO + 1, INT32_MAX, &descriptor))
            close((int)descriptor);
    string_list_free(&names);
    return listed;
}

/* Programs write to /tmp whatever TMPDIR says, as tmpfile() does, so it cannot be read-only. */
static bool link_system_tmp(void)
{
    StringList names = {0};
    Diagnostic error;
    bool linked = string_list_add_folder(&names, SYSTEM_TMP, &error);
    for (uint32_t i = 0; linked && i < names.count; i++)
        linked = symlink(path_format(SYSTEM_TMP "/%s", names.items[i]).text,
                         path_format("/tmp/%s", names.items[i]).text) == 0;
    string_list_free(&names);
    return linked;
}

void sandbox_serve_if_inside(int argc, char **argv)
{
    if (argc != 3 || strcmp(argv[1], INSIDE_OPTION) != 0 || getpid() != 1)
        return;
#ifdef __linux__
    prctl(PR_SET_DUMPABLE, 0UL); /* a submission cannot trace this process, or open its files */
    setrlimit(RLIMIT_NPROC, &(struct rlimit){MAX_PROCESSES, MAX_PROCESSES});
#endif
    if (!close_other_descriptors() || !link_system_tmp()) {
        perror("cannot set up the sandbox");
        _exit(EXIT_FAILURE);
    }
    supervisor_serve(&(Runner){.socket = STDIN_FILENO,
                               .streams = {STDOUT_FILENO, STDERR_FILENO},
                               .input_folder = path_format("%s", argv[2])});
    _exit(EXIT_SUCCESS);
}
