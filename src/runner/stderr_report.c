#include "runner/stderr_report.h"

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
    {"ERROR: LeakSanitizer: ", "LeakSanitizer", LEAK},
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

static bool has(Text text, const char *part)
{
    return text_search(text, text_of(part)) < text.length;
}

/* What follows the "==1234== " that starts each of valgrind's lines; or no data. */
static Text valgrind_message(Text line)
{
    size_t end = 2;
    while (end < line.length && char_is_digit(line.data[end]))
        end++;
    if (end == 2 || !text_starts_with(line, TEXT("==")) ||
        !text_starts_with(text_from(line, end), TEXT("== ")))
        return (Text){0};
    return text_trim(text_from(line, end + 2));
}

/* "/home/me/solve.c:12:5" gives "solve.c:12". Empty if the word is not a place in a source file. */
static Text source_place(Text word)
{
    size_t colon = 0;
    while ((colon = text_find(word, ':', colon)) + 1 < word.length &&
           !char_is_digit(word.data[colon + 1]))
        colon++;
    if (colon + 1 >= word.length || !has(text_before(word, colon), "."))
        return TEXT("");
    size_t first = colon;
    while (first > 0 && word.data[first - 1] != '/' && word.data[first - 1] != '(')
        first--;
    size_t end = colon + 1;
    while (end < word.length && char_is_digit(word.data[end]))
        end++;
    return text_from(text_before(word, end), first);
}

/*
 * The C library has source lines too, if its debug package is installed. So a frame's address
 * decides. Linux maps libraries at 0x7... or 0xF... of 48 bits, and valgrind from 0x4800000 up.
 */
static bool is_in_library(Text frame, bool under_valgrind)
{
    static const char *const signs[] = {
        "libsanitizer", "sanitizer_common", "compiler-rt",  ".so+",
        ".so.",         "/usr/include/",    "_fortified.h", "stdio2.h"};
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (has(frame, signs[i]))
            return true;
    const Text from_address = text_from(frame, text_search(frame, TEXT(" 0x")));
    const uint64_t address = strtoull(phrase_name(from_address).text, NULL, 16);
    return under_valgrind ? address >= 0x4800000 : (address >> 44 & 7) == 7;
}

/*
 * A frame reads "#1 0x55d0 in solve /home/me/solve.c:12:5", the same with no "0x55d0 in", or
 * "by 0x1091A6: solve (solve.c:12)". Empty unless the line is a frame of the program's own.
 */
static Phrase place_of_frame(Text line)
{
    const Text message = valgrind_message(line);
    Text rest = message.data ? message : text_trim(line);
    const bool is_frame =
        message.data
            ? text_starts_with(rest, TEXT("at 0x")) || text_starts_with(rest, TEXT("by 0x"))
            : rest.length > 1 && rest.data[0] == '#' && char_is_digit(rest.data[1]);
    Text word;
    if (!is_frame || is_in_library(rest, message.data != NULL) || !text_next_word(&rest, &word))
        return (Phrase){""};
    Text function = {0};
    while (text_next_word(&rest, &word)) {
        const Text place = source_place(word);
        if (function.data && place.length > 0)
            return phrase("%s in %s", phrase_name(place).text, phrase_name(function).text);
        if (!function.data && !text_starts_with(word, TEXT("0x")) && !text_equal(word, TEXT("in")))
            function = text_before(word, text_find(word, '(', 0));
    }
    return (Phrase){""};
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
    const Text place = source_place(text_before(line, at));
    if (at == line.length || place.length == 0 || !char_is_digit(line.data[at - 1]))
        return false;
    *report = (MemoryReport){"undefined behaviour", "UndefinedBehaviorSanitizer",
                             phrase_escaped(text_from(line, at + marker.length)),
                             .place = phrase_name(place)};
    return true;
}

static bool read_first_line(Text line, MemoryReport *report)
{
    const Text message = valgrind_message(line);
    for (size_t i = 0; message.data && i < COUNT_OF(valgrind_markers); i++) {
        const Marker *marker = &valgrind_markers[i];
        if (has(message, marker->text) && !has(message, "lost: 0 ")) {
            *report =
                (MemoryReport){marker->kind, marker->tool, .what = short_description(message)};
            return true;
        }
    }
    const Text before_what = TEXT("Sanitizer: ");
    const size_t at = text_search(line, before_what);
    for (size_t i = 0; at < line.length && i < COUNT_OF(sanitizer_markers); i++) {
        const Marker *marker = &sanitizer_markers[i];
        if (has(line, marker->text)) {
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

Text stderr_find_panic(Text text)
{
    const bool from_go = has(text, "\ngoroutine ");
    bool in_traceback = false;
    for (Scanner scanner = {.rest = text}; scanner_next(&scanner);) {
        const Text line = scanner.line;
        if (from_go && (text_starts_with(line, TEXT("panic: ")) ||
                        text_starts_with(line, TEXT("fatal error: "))))
            return line;
        if (text_starts_with(line, TEXT("thread '")) && has(line, " panicked at "))
            return line;
        if (in_traceback && !text_starts_with(line, TEXT(" ")))
            return line;
        in_traceback |= text_equal(line, TEXT("Traceback (most recent call last):"));
    }
    return TEXT("");
}
