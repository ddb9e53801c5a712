/* Checks the file that an option will write, so that a forgotten word cannot destroy an input. */
#include "cli/common/command.h"

#include "core/base/files/input.h"
#include "core/base/files/path.h"

#include <sys/stat.h>
#include <unistd.h>

static bool is_input(const struct stat *file, const char *input)
{
    struct stat status;
    const int failed =
        strcmp(input, "-") == 0 ? fstat(STDIN_FILENO, &status) : stat(input, &status);
    return !failed && status.st_dev == file->st_dev && status.st_ino == file->st_ino;
}

static void check_old_file(const Command *command, OutputFile output, const char *input)
{
    struct stat file;
    if (stat(output.path, &file) != 0 || !S_ISREG(file.st_mode))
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

/* Any other ending, as in "shot.1" or a name from mktemp, promises nothing. */
bool output_file_has_true_name(OutputFile output, Diagnostic *error)
{
    static const char *const formats[] = {
        ".png",  ".apng", ".gif",  ".jpg",  ".jpeg", ".webp", ".avif", ".heic", ".bmp",
        ".tif",  ".tiff", ".ico",  ".ppm",  ".svg",  ".pdf",  ".eps",  ".ps",   ".mp4",
        ".webm", ".mov",  ".avi",  ".mkv",  ".htm",  ".html", ".xml",  ".json", ".csv",
        ".tsv",  ".xlsx", ".docx", ".pptx", ".tex",  ".md",   ".zip",  ".gz",
    };
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (path_has_extension(output.path, formats[i]) &&
            strcmp(formats[i], output.extension) != 0)
            return FAIL(error, NOWHERE, "%s writes %s, not a %s file: end the name in %s",
                        output.option, output.kind, formats[i], output.extension);
    return true;
}

void output_file_check(const Command *command, OutputFile output, const char *input)
{
    if (!output.path)
        return;
    check_old_file(command, output, input);
    Diagnostic error;
    if (!output_file_has_true_name(output, &error))
        command_usage_error(command, "%s", error.message.text);
}
