#include "support/testing.h"

#include "core/base/files/input.h"

#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

static Buffer drain(FILE *file)
{
    Buffer content = {0};
    Diagnostic error;
    REQUIRE(lseek(fileno(file), 0, SEEK_SET) == 0 && input_read(fileno(file), &content, &error));
    buffer_add_char(&content, '\0');
    content.length--;
    fclose(file);
    return content;
}

static ShellResult run(Text input, const char *line, const char *argument)
{
    static const char prelude[] = "PATH=\"$(cd \"${VIVARIUM_BIN:-.}\" && pwd):$PATH\"; eval \"$0\"";
    FILE *streams[] = {tmpfile(), tmpfile(), tmpfile()};
    REQUIRE(streams[0] && streams[1] && streams[2]);
    REQUIRE(fwrite(input.data, 1, input.length, streams[0]) == input.length);
    REQUIRE(fflush(streams[0]) == 0 && lseek(fileno(streams[0]), 0, SEEK_SET) == 0);
    const pid_t child = fork();
    if (child == 0) {
        for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
            dup2(fileno(streams[descriptor]), descriptor);
        signal(SIGXFSZ, SIG_DFL); /* as in a terminal, whatever this test has done with it */
        execlp("sh", "sh", "-c", prelude, line, argument, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    int status = 0;
    REQUIRE(child > 0 && waitpid(child, &status, 0) == child);
    fclose(streams[0]);
    return (ShellResult){WIFEXITED(status) ? WEXITSTATUS(status) : -1, drain(streams[1]),
                         drain(streams[2])};
}

ShellResult shell(Text input, const char *line)
{
    return run(input, line, "");
}

ShellResult shell_with(const char *line, const char *argument)
{
    return run(TEXT(""), line, argument);
}

void shell_result_free(ShellResult *result)
{
    buffer_free(&result->out);
    buffer_free(&result->err);
}

void assert_cases(const ShellCase *cases, size_t count)
{
    for (const ShellCase *test = cases; test < cases + count; test++) {
        ShellResult result = shell(TEXT(""), test->line);
        const bool out_matches =
            test->out[0] ? strstr(result.out.data, test->out) != NULL : result.out.length == 0;
        const bool err_matches =
            test->err[0] ? strstr(result.err.data, test->err) != NULL : result.err.length == 0;
        if (result.status != test->status || !out_matches || !err_matches)
            fail_msg("%s\nexited %d, with \"%s\" and on stderr \"%s\"", test->line, result.status,
                     result.out.data, result.err.data);
        shell_result_free(&result);
    }
}

void run_with_display(const char *script)
{
    ShellResult probe =
        shell_with("command -v Xvfb && command -v xdotool && command -v setxkbmap", "");
    const bool possible = probe.status == 0;
    shell_result_free(&probe);
    if (!possible)
        skip();
    ShellResult result = shell_with(". tests/support/xvfb.sh; eval \"$1\"", script);
    if (result.status != 0)
        fail_msg("exit status %d: %s", result.status, result.err.data);
    shell_result_free(&result);
}

void skip_unless_memory_can_be_limited(void)
{
    ShellResult probe =
        shell(TEXT(""), "[ $(uname) = Linux ] && ulimit -v 50000 && puzzle --version");
    const bool can_limit = probe.status == 0;
    shell_result_free(&probe);
    if (!can_limit)
        skip();
}
