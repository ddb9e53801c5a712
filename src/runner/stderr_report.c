#include "runner/stderr_report.h"

#include "core/base/files/path.h"
#include "core/base/source.h"

#include <stdlib.h>

#define BAD_ACCESS "a memory error"
#define LEAK "a memory leak"
#define THREAD_ERROR "a thread error"
#define VALGRIND "valgrind"

/* What the first line of a report has in it. */
typedef struct Marker {
    const char *text;
    const char *tool;
    const char *kind;
} Marker;

static const Marker sanitizer_markers[] = {
    {"ERROR: AddressSanitizer: ", "AddressSanitizer", BAD_ACCESS},
    {"ERROR: LeakSanitizer: detected memory leaks", "LeakSanitizer", LEAK},
    {"ERROR: LeakSanitizer: ", "LeakSanitizer", BAD_ACCESS},
    {"ERROR: MemorySanitizer: ", "MemorySanitizer", BAD_ACCESS},
    {"ERROR: UndefinedBehaviorSanitizer: ", "UndefinedBehaviorSanitizer", BAD_ACCESS},
    {"ERROR: ThreadSanitizer: ", "ThreadSanitizer", BAD_ACCESS},
    {"WARNING: ThreadSanitizer: heap-use-after-free", "ThreadSanitizer", BAD_ACCESS},
    {"WARNING: ThreadSanitizer: ", "ThreadSanitizer", THREAD_ERROR},
    {"WARNING: MemorySanitizer: ", "MemorySanitizer", BAD_ACCESS},
};

static const Marker valgrind_markers[] = {
    {"Invalid read", VALGRIND, BAD_ACCESS},
    {"Invalid write", VALGRIND, BAD_ACCESS},
    {"Invalid free", VALGRIND, BAD_ACCESS},
    {"Mismatched free", VALGRIND, BAD_ACCESS},
    {"uninitialised value", VALGRIND, BAD_ACCESS},
    {"Syscall param", VALGRIND, BAD_ACCESS},
    {"Source and destination overlap", VALGRIND, BAD_ACCESS},
    {"has a fishy", VALGRIND, BAD_ACCESS},
    {"Jump to the invalid address", VALGRIND, BAD_ACCESS},
    {"Stack overflow in thread", VALGRIND, BAD_ACCESS},
    {"Possible data race", VALGRIND, THREAD_ERROR},
    {"lost in loss record", VALGRIND, LEAK},
    {"definitely lost: ", VALGRIND, LEAK}, /* the summary, which is all without --leak-check=full */
};

/* What follows valgrind's "==1234== ", which may come after the program's own text; or no data. */
static Text valgrind_message(Text line)
{
    for (size_t at; (at = text_search(line, TEXT("=="))) < line.length;
         line = text_from(line, at + 1)) {
        size_t end = at + 2;
        while (end < line.length && char_is_digit(line.data[end]))
            end++;
        if (end > at + 2 && text_starts_with(text_from(line, end), TEXT("== ")))
            return text_trim(text_from(line, end + 2));
    }
    return (Text){0};
}

bool stderr_is_library_path(Text path)
{
    static const char *const parts[] = {"/usr/include/",
                                        "/include/c++/",
                                        "/usr/lib/",
                                        "libsanitizer",
                                        "sanitizer_common",
                                        "compiler-rt",
                                        "/usr/local/go/",
                                        "/libexec/src/",
                                        "/sdk/go",
                                        "/pkg/mod/",
                                        "/rustc/",
                                        "/.rustup/",
                                        "/.cargo/",
                                        "library/std/src/",
                                        "library/core/src/",
                                        "library/alloc/src/",
                                        "/lib/python",
                                        "<frozen ",
                                        "node:",
                                        "/node_modules/"};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (text_contains(path, parts[i]))
            return true;
    return false;
}

bool stderr_read_place(Text text, Text *path, uint32_t *line)
{
    size_t colon = 0;
    while ((colon = text_find(text, ':', colon)) + 1 < text.length &&
           !char_is_digit(text.data[colon + 1]))
        colon++;
    if (colon + 1 >= text.length || !text_contains(text_before(text, colon), "."))
        return false;
    size_t end = colon + 1;
    while (end < text.length && char_is_digit(text.data[end]))
        end++;
    int64_t number = 0;
    if (!text_to_integer(text_from(text_before(text, end), colon + 1), 1, INT32_MAX, &number))
        return false;
    *path = text_before(text, colon);
    *line = (uint32_t)number;
    return true;
}

/* "solve.c:12" */
static Phrase short_place(Text path, uint32_t line)
{
    return phrase("%s:%u", phrase_name(path_name_of_text(path)).text, line);
}

/*
 * The C library has source lines too, if its debug package is installed. So a frame's address
 * decides. Linux maps libraries at 0x7... or 0xF... of 48 bits, and valgrind from 0x4800000 up.
 */
static bool is_in_library(Text frame, bool under_valgrind)
{
    static const char *const signs[] = {".so+", ".so.", "_fortified.h", "stdio2.h"};
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (text_contains(frame, signs[i]))
            return true;
    const Text from_address = text_from(frame, text_search(frame, TEXT(" 0x")));
    const uint64_t address = strtoull(phrase_name(from_address).text, NULL, 16);
    return under_valgrind ? address >= 0x4800000 : (address >> 44 & 7) == 7;
}

/* Takes off what comes before the path: the rest of a function's name may have spaces in it. */
static Text path_in_frame(Text text, bool under_valgrind)
{
    const size_t absolute = text_search(text, TEXT(" /"));
    if (absolute < text.length)
        return text_from(text, absolute + 1);
    size_t first = text.length;
    while (first > 0 && text.data[first - 1] != (under_valgrind ? '(' : ')'))
        first--;
    return text_trim(text_from(text, first));
}

/* "int& std::vector<int, A>::at(size_t) /a/b.h:1" gives "std::vector<int, A>::at". */
static Text function_in_frame(Text text)
{
    text = text_before(text, MIN(text_search(text, TEXT(" /")), text_search(text, TEXT(" ("))));
    const size_t end = text_find(text, '(', 0);
    if (end == text.length)
        return text_before(text, text_find(text, ' ', 0));
    size_t start = end;
    for (int depth = 0; start > 0 && (depth > 0 || text.data[start - 1] != ' '); start--)
        depth += (text.data[start - 1] == '>') - (text.data[start - 1] == '<');
    return text_from(text_before(text, end), start);
}

/*
 * A frame reads "#1 0x55d0 in solve /home/me/solve.c:12:5", the same with no "0x55d0 in", or
 * "by 0x1091A6: solve (solve.c:12)".
 */
bool stderr_read_frame(Text line, ReportFrame *frame)
{
    const Text message = valgrind_message(line);
    Text rest = message.data ? message : text_trim(line);
    const bool is_frame =
        message.data
            ? text_starts_with(rest, TEXT("at 0x")) || text_starts_with(rest, TEXT("by 0x"))
            : rest.length > 1 && rest.data[0] == '#' && char_is_digit(rest.data[1]);
    if (!is_frame)
        return false;
    *frame =
        (ReportFrame){TEXT(""), TEXT(""), .is_own = !is_in_library(rest, message.data != NULL)};
    Text word;
    text_next_word(&rest, &word);
    while (text_next_word(&rest, &word) &&
           (text_starts_with(word, TEXT("0x")) || text_equal(word, TEXT("in"))))
        continue;
    frame->function = function_in_frame((Text){word.data, word.length + rest.length});
    if (stderr_read_place(rest, &frame->path, &frame->line))
        frame->path = path_in_frame(frame->path, message.data != NULL);
    frame->is_own &= frame->function.length > 0 && !text_equal(frame->function, TEXT("???")) &&
                     !text_starts_with(frame->function, TEXT("std::")) &&
                     !stderr_is_library_path(frame->line > 0 ? frame->path : rest);
    return true;
}

/* Empty unless the line is a frame of the program's own, with its place in the source. */
static Phrase place_of_frame(Text line)
{
    ReportFrame frame;
    if (!stderr_read_frame(line, &frame) || !frame.is_own || frame.line == 0)
        return (Phrase){""};
    return phrase("%s in %s", short_place(frame.path, frame.line).text,
                  phrase_name(frame.function).text);
}

/* Leaves out the addresses and numbers that change from run to run. */
static Phrase short_description(Text text)
{
    static const char *const ends[] = {" on address",     " on unknown", " on 0x",
                                       " at 0x",          " (pid=",      ": memory ranges",
                                       " in loss record", " (0x"};
    for (size_t i = 0; i < COUNT_OF(ends); i++)
        text = text_before(text, text_search(text, text_of(ends[i])));
    return phrase_escaped(text);
}

/* "solve.c:12:5: runtime error: signed integer overflow". Go's panics have no place before it. */
static bool read_undefined_behaviour(Text line, MemoryReport *report)
{
    const Text marker = TEXT(": runtime error: ");
    const size_t at = text_search(line, marker);
    Text path;
    uint32_t number = 0;
    if (at == line.length || !stderr_read_place(text_before(line, at), &path, &number) ||
        !char_is_digit(line.data[at - 1]))
        return false;
    *report = (MemoryReport){"undefined behaviour", "UndefinedBehaviorSanitizer",
                             phrase_escaped(text_from(line, at + marker.length)),
                             .place = short_place(path, number)};
    if (stderr_is_library_path(path))
        report->place = (Phrase){""};
    return true;
}

static bool read_first_line(Text line, MemoryReport *report)
{
    const Text message = valgrind_message(line);
    for (size_t i = 0; message.data && i < COUNT_OF(valgrind_markers); i++) {
        const Marker *marker = &valgrind_markers[i];
        if (text_contains(message, marker->text) && !text_contains(message, "lost: 0 ")) {
            *report =
                (MemoryReport){marker->kind, marker->tool, .what = short_description(message)};
            return true;
        }
    }
    const Text before_what = TEXT("Sanitizer: ");
    const size_t at = text_search(line, before_what);
    for (size_t i = 0; at < line.length && i < COUNT_OF(sanitizer_markers); i++) {
        const Marker *marker = &sanitizer_markers[i];
        if (text_contains(line, marker->text)) {
            *report =
                (MemoryReport){marker->kind, marker->tool,
                               .what = short_description(text_from(line, at + before_what.length))};
            return true;
        }
    }
    return read_undefined_behaviour(line, report);
}

bool stderr_find_memory_report(Text text, MemoryReport *report)
{
    for (Scanner scanner = {.rest = text}; scanner_next(&scanner);) {
        if (!read_first_line(scanner.line, report))
            continue;
        report->offset = (size_t)(scanner.line.data - text.data);
        while (!report->place.text[0] && scanner_next(&scanner))
            report->place = place_of_frame(scanner.line);
        return true;
    }
    return false;
}

/* The digits and commas that follow the first `before`. */
static Phrase number_after(Text text, const char *before)
{
    text = text_after(text, before);
    size_t end = 0;
    while (end < text.length && (char_is_digit(text.data[end]) || text.data[end] == ','))
        end++;
    return phrase_name(text_before(text, end));
}

/* "is located 0 bytes after 16-byte region", or "is 0 bytes after a block of size 16 alloc'd". */
static Phrase describe_block(Text line)
{
    static const char *const sides[][2] = {{" bytes after ", "past the end of"},
                                           {" bytes to the right of ", "past the end of"},
                                           {" bytes before ", "before the start of"},
                                           {" bytes to the left of ", "before the start of"},
                                           {" bytes inside of ", "inside"},
                                           {" bytes inside ", "inside"}};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        const Phrase size = number_after(
            line, text_contains(line, "-byte region") ? sides[i][0] : " a block of size ");
        if (text_contains(line, sides[i][0]) && size.text[0])
            return phrase("The bad address is %s a block of %s byte%s", sides[i][1], size.text,
                          strcmp(size.text, "1") == 0 ? "" : "s");
    }
    return (Phrase){""};
}

/* The stack that follows that line is where the block was freed, or else allocated. */
Phrase stderr_describe_address(Text report)
{
    Scanner scanner = {.rest = report};
    Phrase sentence = {""};
    MemoryReport next;
    for (scanner_next(&scanner); !sentence.text[0]; sentence = describe_block(scanner.line))
        if (!scanner_next(&scanner) || read_first_line(scanner.line, &next))
            return sentence;
    const bool is_freed =
        text_contains(scanner.line, " free'd") || text_starts_with(scanner.rest, TEXT("freed by "));
    if (!valgrind_message(scanner.line).data)
        scanner_next(&scanner);
    Phrase place = {""};
    for (ReportFrame frame;
         !place.text[0] && scanner_next(&scanner) && stderr_read_frame(scanner.line, &frame);)
        place = place_of_frame(scanner.line);
    if (is_freed || place.text[0])
        phrase_add(&sentence, ", which was %s%s%s", is_freed ? "freed" : "allocated",
                   place.text[0] ? " at " : "", place.text);
    phrase_add(&sentence, ".");
    return sentence;
}
