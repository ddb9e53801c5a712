/* A report may begin in the middle of a line, after something that the program has printed. */
#include "runner/crash_report.h"

#include "core/base/source.h"

#include <signal.h>

#define RUST_PANIC " panicked at "

static Text from(Text text, const char *part)
{
    return text_from(text, text_search(text, text_of(part)));
}

static Text after_last(Text text, const char *part)
{
    while (text_contains(text, part))
        text = text_after(text, part);
    return text;
}

static Phrase first_line(Text text)
{
    return phrase_escaped(text_before(text, text_find(text, '\n', 0)));
}

/* Before Rust 1.73 the message is between "panicked at" and the place, in quotes. */
static bool is_old_rust_panic(Text line)
{
    return text_contains(line, RUST_PANIC "'");
}

Text crash_report_rust_place(Text line)
{
    const Text rest = text_after(text_after(line, "thread '"), RUST_PANIC);
    if (rest.length == 0)
        return (Text){0};
    return is_old_rust_panic(line) ? after_last(rest, "', ") : rest;
}

static bool read_rust(Text errors, CrashReport *report)
{
    for (Scanner scanner = {.rest = errors}; scanner_next(&scanner);) {
        const Text line = scanner.line;
        const Text place = crash_report_rust_place(line);
        if (!place.data)
            continue;
        Text message = is_old_rust_panic(line) ? text_after(line, RUST_PANIC "'") : scanner.rest;
        if (is_old_rust_panic(line) && text_contains(message, "', "))
            message.length -= strlen("', ") + place.length;
        report->cause = phrase("panic: %s", first_line(message).text);
        return true;
    }
    if (report->signal != SIGABRT || !text_contains(errors, " has overflowed its stack\n"))
        return false;
    *report = (CrashReport){phrase("stack overflow"), SIGSEGV};
    return true;
}

static bool read_go(Text errors, CrashReport *report)
{
    static const char *const marks[] = {"fatal error: ", "panic: ", "SIGSEGV: ", "SIGABRT: "};
    for (size_t i = 0; text_contains(errors, "\ngoroutine ") && i < COUNT_OF(marks); i++) {
        if (text_contains(errors, marks[i])) {
            report->cause = first_line(from(errors, marks[i]));
            return true;
        }
    }
    return false;
}

/*
 * Of a chain of exceptions, the last one has ended the program. The traceback of one that was
 * caught begins at the function that caught it, and not at the module or at a thread's start.
 */
static bool read_python(Text errors, CrashReport *report)
{
    if (!text_contains(errors, PYTHON_TRACEBACK "\n"))
        return false;
    Scanner scanner = {.rest = after_last(errors, PYTHON_TRACEBACK "\n")};
    scanner_next(&scanner);
    if (!text_contains(scanner.line, ", in <module>") &&
        !text_contains(scanner.line, ", in _run_module_as_main") &&
        !text_contains(scanner.line, ", in _bootstrap"))
        return false;
    while (text_starts_with(scanner.line, TEXT(" ")) && scanner_next(&scanner))
        continue;
    report->cause = phrase_escaped(scanner.line);
    return true;
}

/* An exception that wraps others names the real cause last. */
static bool read_java(Text errors, CrashReport *report)
{
    const Text exception = text_after(text_after(errors, JAVA_EXCEPTION), "\" ");
    if (exception.length == 0)
        return false;
    report->cause = first_line(after_last(exception, "\n" JAVA_CAUSE));
    return true;
}

/* Only for an exception that nothing has caught, Node.js prints a line of code with ^ under it. */
static bool read_node(Text errors, CrashReport *report)
{
    if (!text_contains(errors, "\nNode.js v") && !text_contains(errors, "\n    at "))
        return false;
    for (Scanner scanner = {.rest = errors}; scanner_next(&scanner);) {
        if (text_starts_with(text_trim(scanner.line), TEXT("^")) &&
            scanner_next_nonempty(&scanner)) {
            report->cause = phrase("uncaught %s", phrase_escaped(scanner.line).text);
            return true;
        }
    }
    return false;
}

/* The first form is that of GCC's library, and the second that of clang's. */
static bool read_cpp_exception(Text errors, CrashReport *report)
{
    const Text type = text_after(errors, "terminate called after throwing an instance of '");
    const Text what = text_after(type, "\n  what():  ");
    const Text both = text_after(errors, " uncaught exception of type ");
    if (type.length > 0)
        report->cause =
            phrase("uncaught %s%s%s", first_line(text_before(type, text_find(type, '\'', 0))).text,
                   what.length > 0 ? ": " : "", first_line(what).text);
    else if (both.length > 0)
        report->cause = phrase("uncaught %s", first_line(both).text);
    return type.length > 0 || both.length > 0;
}

/* What the libraries of C, C++, Rust and Node.js say before they call abort. */
static void read_abort(Text errors, CrashReport *report)
{
    static const char *const marks[] = {"Assertion ",
                                        "terminate called ",
                                        "free(): ",
                                        "malloc(): ",
                                        "realloc(): ",
                                        "munmap_chunk(): ",
                                        "double free or ",
                                        "corrupted size",
                                        "corrupted double-linked",
                                        "stack smashing detected",
                                        "buffer overflow detected",
                                        "memory allocation of ",
                                        "JavaScript heap out of memory"};
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        if (text_contains(errors, marks[i])) {
            report->cause =
                phrase("%s: %s", strsignal(SIGABRT), first_line(from(errors, marks[i])).text);
            return;
        }
    }
}

bool crash_report_find(Text errors, int signal, int exit_code, CrashReport *report)
{
    *report = (CrashReport){phrase("%s", signal != 0 ? strsignal(signal) : ""), signal};
    if (signal == SIGABRT && !read_rust(errors, report) && !read_cpp_exception(errors, report))
        read_abort(errors, report);
    if (signal != 0)
        return true;
    /* Java's exit code is 0 if the thread was not the main one. Python's is always 1. */
    return read_java(errors, report) || (exit_code == 1 && read_python(errors, report)) ||
           (exit_code != 0 &&
            (read_go(errors, report) || read_rust(errors, report) || read_node(errors, report)));
}
