/* Looks at a student's files: the program, and the lines of its source that a stack names. */
#include "runner/stack/trace.h"

#include "core/base/files/input.h"

#include <stdlib.h>

enum { MAX_SOURCE_BYTES = 1 << 20, TAB_WIDTH = 4 };

Path setup_program_path(const JudgeSetup *setup)
{
    const char *word = setup->command[0];
    return setup->runner.folder && word[0] != '/' ? path_format("%s/%s", setup->runner.folder, word)
                                                  : path_format("%s", word);
}

static bool is_submission(const JudgeSetup *setup)
{
    return setup->runner.folder && !setup->is_own_folder;
}

bool setup_has_executable(const JudgeSetup *setup)
{
    const char *word = setup->command[0];
    const Text magic = TEXT("\177ELF");
    char bytes[sizeof "\177ELF"];
    return strchr(word, '/') && !path_below(word, "/usr/bin") && !path_below(word, "/bin") &&
           !text_starts_with(text_of(path_name(word)), TEXT("python")) &&
           text_equal(input_peek(setup_program_path(setup).text, bytes, magic.length), magic);
}

static bool is_file(const Path *path)
{
    struct stat status;
    return stat(path->text, &status) == 0 && S_ISREG(status.st_mode);
}

/*
 * A submission may name any file of the teacher's. So only files that are really in its folder
 * count; the folder's own path is taken as it is, since the program may have put a link there. A
 * sandbox gives the folder another path, so each end of the named path is tried.
 */
static Path find_in_folder(const char *folder, const char *named)
{
    Path root = path_format("%s", folder);
    for (size_t end = strlen(root.text); end > 0 && root.text[end - 1] == '/';)
        root.text[--end] = '\0';
    for (const char *rest = named; rest; rest = strchr(rest + 1, '/')) {
        const Path real = path_absolute(path_format("%s/%s", root.text, rest).text);
        if (is_file(&real) && path_below(real.text, root.text))
            return real;
    }
    return (Path){""};
}

/* valgrind gives only a file's name, and a sanitizer may give a path from where it was built. */
static Path find_file(const JudgeSetup *setup, Text text)
{
    const Path named = path_format("%.*s", (int)text.length, text.data);
    if (!named.text[0])
        return named;
    if (is_submission(setup))
        return find_in_folder(setup->runner.folder, named.text);
    const Path beside = path_beside(setup_program_path(setup).text, named.text);
    return is_file(&beside) ? beside : named;
}

static Phrase show_line(Text line)
{
    char plain[PHRASE_CAPACITY + TAB_WIDTH];
    size_t length = 0;
    for (size_t i = 0; i < line.length && length < PHRASE_CAPACITY; i++) {
        if (line.data[i] == '\t')
            do
                plain[length++] = ' ';
            while (length % TAB_WIDTH != 0);
        else if (line.data[i] != '\r')
            plain[length++] = line.data[i];
    }
    return phrase_escaped((Text){plain, length});
}

static bool is_newer_than_program(const JudgeSetup *setup, const Path *source)
{
    struct stat ours;
    struct stat program;
    return !is_submission(setup) && setup_has_executable(setup) && stat(source->text, &ours) == 0 &&
           stat(setup_program_path(setup).text, &program) == 0 && ours.st_mtime > program.st_mtime;
}

void source_lines_read(const JudgeSetup *setup, Text path, StackFrame *frame, StackSource *around)
{
    const Path file = find_file(setup, path);
    char *bytes = malloc(MAX_SOURCE_BYTES);
    if (!bytes)
        return;
    const uint32_t first = frame->line > STACK_LINES_AROUND ? frame->line - STACK_LINES_AROUND : 1;
    Scanner scanner = {.rest = input_peek(file.text, bytes, MAX_SOURCE_BYTES)};
    StackSource source = {first, .is_newer = is_newer_than_program(setup, &file)};
    while (scanner.number < frame->line + STACK_LINES_AROUND && scanner_next(&scanner)) {
        if (scanner.number >= first)
            source.lines[source.count++] = show_line(scanner.line);
    }
    free(bytes);
    if (scanner.number < frame->line)
        return;
    const char *code = source.lines[frame->line - first].text;
    frame->code = phrase("%s", code + strspn(code, " "));
    if (around)
        *around = source;
}
