#include "support/testing.h"

#include "core/base/input.h"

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

static Outcome run(Text input, const char *line, const char *argument)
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
        execlp("sh", "sh", "-c", prelude, line, argument, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    int status = 0;
    REQUIRE(child > 0 && waitpid(child, &status, 0) == child);
    fclose(streams[0]);
    return (Outcome){WIFEXITED(status) ? WEXITSTATUS(status) : -1, drain(streams[1]),
                     drain(streams[2])};
}

Outcome shell(Text input, const char *line)
{
    return run(input, line, "");
}

Outcome shell_with(const char *line, const char *argument)
{
    return run(TEXT(""), line, argument);
}

void outcome_free(Outcome *outcome)
{
    buffer_free(&outcome->out);
    buffer_free(&outcome->err);
}

void assert_cases(const ShellCase *cases, size_t count)
{
    for (const ShellCase *test = cases; test < cases + count; test++) {
        Outcome outcome = shell(TEXT(""), test->line);
        const bool out_matches =
            test->out[0] ? strstr(outcome.out.data, test->out) != NULL : outcome.out.length == 0;
        const bool err_matches =
            test->err[0] ? strstr(outcome.err.data, test->err) != NULL : outcome.err.length == 0;
        if (outcome.status != test->status || !out_matches || !err_matches)
            fail_msg("%s\nexited %d, with \"%s\" and on stderr \"%s\"", test->line, outcome.status,
                     outcome.out.data, outcome.err.data);
        outcome_free(&outcome);
    }
}

void run_with_display(const char *script)
{
    Outcome probe = shell_with("command -v Xvfb && command -v xdotool", "");
    const bool possible = probe.status == 0;
    outcome_free(&probe);
    if (!possible)
        skip();
    Outcome outcome = shell_with(". tests/support/xvfb.sh; eval \"$1\"", script);
    if (outcome.status != 0)
        fail_msg("exit status %d: %s", outcome.status, outcome.err.data);
    outcome_free(&outcome);
}
