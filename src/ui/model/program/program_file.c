#include "ui/model/program/program_file.h"

#include "cli/common/command.h"
#include "core/base/files/input.h"
#include "core/base/files/path.h"
#include "core/base/source.h"
#include "core/engine/puzzle.h"

#include <errno.h>
#include <unistd.h>

enum { PEEK_BYTES = 16384 };

typedef enum FileKind {
    FILE_OTHER,
    FILE_PROGRAM,
    FILE_FOREIGN_PROGRAM,
    FILE_OBJECT,
    FILE_SOURCE,
    FILE_PYTHON,
    FILE_SHELL,
    FILE_JAVA,
} FileKind;

#ifdef __APPLE__
static const FileKind elf_program = FILE_FOREIGN_PROGRAM;
static const FileKind mach_o_program = FILE_PROGRAM;
#else
static const FileKind elf_program = FILE_PROGRAM;
static const FileKind mach_o_program = FILE_FOREIGN_PROGRAM;
#endif

static const struct {
    const char *extensions;
    FileKind kind;
} kinds_by_name[] = {
    {".c .h .cc .cpp .hpp .go .rs", FILE_SOURCE},
    {".py", FILE_PYTHON},
    {".sh", FILE_SHELL},
    {".java .class .jar", FILE_JAVA},
    {".o .a .so .dylib", FILE_OBJECT},
    {".exe", FILE_FOREIGN_PROGRAM},
};

static FileKind kind_by_name(const char *path)
{
    for (size_t i = 0; i < COUNT_OF(kinds_by_name); i++)
        for (Text rest = text_of(kinds_by_name[i].extensions), word; text_next_word(&rest, &word);)
            if (text_equal_any_case(text_of(path + strlen(path_stem(path).text)), word))
                return kinds_by_name[i].kind;
    return FILE_OTHER;
}

/* A map may start with any comment, but a number follows its comments. */
static bool is_script(Text start)
{
    if (!text_starts_with(start, TEXT("#!")) ||
        !text_starts_with(text_trim(text_from(start, 2)), TEXT("/")))
        return false;
    for (Scanner scanner = {.rest = start}; scanner_next(&scanner);) {
        Text word;
        Text code = text_before(scanner.line, text_find(scanner.line, '#', 0));
        if (text_next_word(&code, &word))
            return !text_is_integer(word);
    }
    return true;
}

static bool has_byte(Text text, size_t offset, char byte)
{
    return offset < text.length && text.data[offset] == byte;
}

/* Only its name tells a shared library from an ELF program, or a class from a universal binary. */
static FileKind kind_of(const char *path, Text start)
{
    enum { ELF_TYPE_AT = 16, ELF_OBJECT = 1, MACH_O_TYPE_AT = 12, MACH_O_PROGRAM = 2 };
    const FileKind named = kind_by_name(path);
    if (text_starts_with(start, TEXT("\177ELF")))
        return has_byte(start, ELF_TYPE_AT, ELF_OBJECT) || named == FILE_OBJECT ? FILE_OBJECT
                                                                                : elf_program;
    if (text_starts_with(start, TEXT("\xCF\xFA\xED\xFE")))
        return has_byte(start, MACH_O_TYPE_AT, MACH_O_PROGRAM) ? mach_o_program : FILE_OBJECT;
    if (text_starts_with(start, TEXT("\xCA\xFE\xBA\xBE")) && named == FILE_OTHER)
        return mach_o_program;
    return is_script(start) ? FILE_PROGRAM : named;
}

static FileKind kind_of_file(const char *path)
{
    char bytes[PEEK_BYTES];
    return kind_of(path, input_peek(path, bytes, sizeof bytes));
}

bool program_file_is_program(const char *path)
{
    return kind_of_file(path) == FILE_PROGRAM;
}

static Phrase name_of(const char *path)
{
    return phrase_name(text_of(path_name(path)));
}

/* For a file that cannot be run as it is. */
static Phrase advise(const char *path, FileKind kind)
{
    static const char *const advice[] = {
        [FILE_OTHER] = "is not a program. Pick the file that your build makes.",
        [FILE_PROGRAM] =
            "is a program, but it is not executable. Run chmod +x on it, and open it again.",
        [FILE_FOREIGN_PROGRAM] = "is a program for another system. Build it again on this "
                                 "computer, and open that.",
        [FILE_OBJECT] = "is only a part of a program. Open the program that it is linked into.",
        [FILE_SOURCE] = "is source code. Build it, and open the program that the build makes.",
        [FILE_PYTHON] = "does not say what runs it. Make its first line #!/usr/bin/env python3, "
                        "and open it again.",
        [FILE_SHELL] = "does not say what runs it. Make its first line #!/bin/sh, and open it "
                       "again.",
        [FILE_JAVA] = "needs Java to run. Open a script of two lines instead: #!/bin/sh, and your "
                      "java command with \"$@\" at its end.",
    };
    return phrase("%s %s", name_of(path).text, advice[kind]);
}

bool program_file_check(const char *path, Diagnostic *error)
{
    if (access(path, R_OK) != 0)
        return FAIL(error, NOWHERE, "%s cannot be opened: %s.", name_of(path).text,
                    strerror(errno));
    const FileKind kind = kind_of_file(path);
    return (kind == FILE_PROGRAM && access(path, X_OK) == 0) ||
           FAIL(error, NOWHERE, "%s", advise(path, kind).text);
}

/* An input with a stray NUL in it keeps the parser's message, which has the place. */
static Phrase explain_other_file(Text start)
{
    static const struct {
        const char *start;
        const char *name;
    } formats[] = {
        {"\x89PNG", "a picture"},
        {"\xFF\xD8\xFF", "a picture"},
        {"GIF8", "a picture"},
        {"%PDF-", "a PDF document"},
        {"PK\3\4", "a ZIP archive or an office document"},
    };
    const bool has_nul = text_find(start, '\0', 0) < start.length && !source_has_utf16_mark(start);
    const char *name = has_nul && !puzzle_identify(start) ? "a binary file" : NULL;
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (text_starts_with(start, text_of(formats[i].start)))
            name = formats[i].name;
    return name ? phrase("This is %s. An input, an answer or a lesson is plain text.", name)
                : (Phrase){""};
}

Phrase program_file_explain(const char *path, Text content, bool in_browser)
{
    const Text start = text_before(content, MIN(content.length, PEEK_BYTES));
    const FileKind kind = kind_of(path, start);
    if (kind == FILE_OTHER)
        return explain_other_file(start);
    if (in_browser)
        return phrase("This is a program or a part of one, and a web page cannot run it. Drop an "
                      "input together with your program's output.");
    if (kind == FILE_PROGRAM)
        return phrase("This is a program, not an input. To run it, use %s --suite PUZZLE -- "
                      "./your-program",
                      name_as_typed("visualizer").text);
    return advise(path, kind);
}
