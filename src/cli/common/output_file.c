/* Checks the file that an option will write, so that a forgotten word cannot destroy an input. */
#include "cli/common/command.h"

#include "core/base/input.h"

#include <sys/stat.h>
#include <unistd.h>

static bool is_input(const struct stat *file, const char *input)
{
    struct stat status;
    const int failed =
        strcmp(input, "-") == 0 ? fstat(STDIN_FILENO, &status) : stat(input, &status);
    return !failed && status.st_dev == file->st_dev && status.st_ino == file->st_ino;
}

void output_file_check(const Command *command, OutputFile output, const char *input)
{
    struct stat file;
    if (!output.path || stat(output.path, &file) != 0 || !S_ISREG(file.st_mode))
        return;
    if (input && is_input(&file, input))
        command_usage_error(command, "%s would replace the input, %s: name another file",
                            output.option, output.path);
    char start[64];
    if (file.st_size > 0 &&
        !text_starts_with(input_peek(output.path, start, sizeof start), text_of(output.signature)))
        command_usage_error(command, "%s would replace %s, which is not %s: name another file",
                            output.option, output.path, output.kind);
}
