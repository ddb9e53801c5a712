/* Reads the stacks that a program's own runtime, a sanitizer or valgrind prints. */
#include "runner/stack/trace.h"

#include "core/base/source.h"
#include "runner/crash_report.h"
#include "runner/stderr_report.h"

/* Takes a prefix off a text, if it is there. */
static bool skip(Text *text, const char *prefix)
{
    const bool found = text_starts_with(*text, text_of(prefix));
    if (found)
        *text = text_from(*text, strlen(prefix));
    return found;
}

static void add_call(Trace *trace, Text function, Text place)
{
    Call call = {.function = function};
    const bool has_place = stderr_read_place(place, &call.path, &call.line);
    trace_add(trace, call, has_place);
}

/* The first stack that has the program's own code. Those after it say where memory came from. */
static void read_memory_report(Traces *traces, Text report)
{
    Trace trace = {0};
    Scanner scanner = {.rest = report};
    scanner_next(&scanner);
    const Text first_line = scanner.line;
    for (ReportFrame frame; scanner_next(&scanner);) {
        if (stderr_read_frame(scanner.line, &frame))
            trace_add(&trace, (Call){frame.function, frame.path, .line = frame.line}, frame.is_own);
        else if (trace.count > 0)
            break;
    }
    if (trace.count == 0)
        add_call(&trace, TEXT(""), first_line);
    traces_add(traces, &trace);
}

/* "goroutine 1 [running]:", and then for each call "main.walk(0x1)" and "\t/a/b.go:4 +0x25". */
static void read_goroutine(Traces *traces, Scanner *scanner)
{
    Trace trace = {.is_main = text_starts_with(scanner->line, TEXT("goroutine 1 ")),
                   .is_running = text_after(scanner->line, "[runn").length > 0};
    Text function = TEXT("");
    while (scanner_next(scanner) && scanner->line.length > 0 &&
           !text_starts_with(scanner->line, TEXT("created by "))) {
        Text line = scanner->line;
        if (skip(&line, "\t")) {
            add_call(&trace, function, line);
            continue;
        }
        trace.is_cut |= text_starts_with(line, TEXT("..."));
        function = line;
        while (function.length > 0 && function.data[--function.length] != '(')
            continue;
    }
    trace.library_call = TEXT("");
    traces_add(traces, &trace);
}

/* "... panicked at a.rs:1:26:", and with RUST_BACKTRACE for each call "6: a::f" and "at a.rs:1". */
static void read_rust_panic(Traces *traces, Scanner *scanner)
{
    const Text place = crash_report_rust_place(scanner->line);
    Trace trace = {0};
    Text function = TEXT("");
    /* An optimised build may list the call that panicked with no place. */
    const Text in_list = text_before(place, place.length - (place.length > 0));
    if (in_list.length > 0 && text_search(scanner->rest, in_list) == scanner->rest.length)
        add_call(&trace, TEXT(""), place);
    while (scanner_next(scanner) && !text_starts_with(scanner->line, TEXT("note: "))) {
        Text line = text_trim(scanner->line);
        if (skip(&line, "at "))
            add_call(&trace, function, line);
        else
            function = text_after(line, ": ");
    }
    trace.library_call = TEXT("");
    traces_add(traces, &trace);
}

/* `  File "/a/b.py", line 2, in walk`; Python's fault handler leaves out the second comma. */
static void add_python_call(Trace *trace, Text line)
{
    if (!skip(&line, "  File \""))
        return;
    const Text number = text_after(line, "\", line ");
    int64_t value = 0;
    text_to_integer(text_before(number, MIN(text_find(number, ',', 0), text_find(number, ' ', 0))),
                    1, INT32_MAX, &value);
    const Text path = text_before(line, text_search(line, TEXT("\", line ")));
    trace_add(trace, (Call){text_after(number, " in "), path, .line = (uint32_t)value}, value > 0);
}

static void read_python_stack(Traces *traces, Scanner *scanner, bool innermost_last)
{
    Trace trace = {.is_main = text_starts_with(scanner->line, TEXT("Current thread"))};
    Text lines = text_before(scanner->rest, 0);
    while (text_starts_with(scanner->rest, TEXT("  ")) && scanner_next(scanner)) {
        lines.length = (size_t)(scanner->line.data - lines.data) + scanner->line.length;
        if (!innermost_last)
            add_python_call(&trace, scanner->line);
    }
    for (size_t start = lines.length; innermost_last && start-- > 0;) {
        if (start == 0 || lines.data[start - 1] == '\n')
            add_python_call(&trace,
                            text_from(text_before(lines, text_find(lines, '\n', start)), start));
    }
    traces_add(traces, &trace);
}

/* "java.base/java.util.List.get(List.java:4)", "walk (/a/b.js:4:9)" or "/a/b.js:4:9" */
static void add_exception_call(Trace *trace, Text line)
{
    const size_t bracket = text_find(line, '(', 0);
    const bool has_name = bracket < line.length && line.data[line.length - 1] == ')';
    const Text function = has_name ? text_trim(text_before(line, bracket)) : TEXT("");
    Text place = has_name ? text_from(line, bracket + 1) : line;
    skip(&place, "file://");
    const bool is_in_java =
        text_starts_with(function, TEXT("java.")) || text_starts_with(function, TEXT("jdk."));
    add_call(trace, function, is_in_java ? TEXT("") : place);
}

/* Of Java or Node.js. It replaces the stack of an exception that wraps this one. */
static void read_exception_stack(Traces *traces, Scanner scanner, const char *before_call)
{
    enum { MAX_MESSAGE_LINES = 10 };
    Trace trace = {0};
    for (uint32_t i = 0;
         i < MAX_MESSAGE_LINES && !text_starts_with(scanner.rest, text_of(before_call)); i++)
        scanner_next(&scanner);
    while (text_starts_with(scanner.rest, text_of(before_call)) && scanner_next(&scanner))
        add_exception_call(&trace, text_after(scanner.line, before_call));
    trace.library_call = TEXT("");
    if (trace.count > 0)
        traces->count = 0;
    traces_add(traces, &trace);
}

void traces_read_printed(Traces *traces, Text errors)
{
    MemoryReport report;
    if (stderr_find_memory_report(errors, &report)) {
        read_memory_report(traces, text_from(errors, report.offset));
        return;
    }
    for (Scanner scanner = {.rest = errors}; scanner_next(&scanner);) {
        const Text line = scanner.line;
        if (text_starts_with(line, TEXT("goroutine ")) && text_after(line, " [").length > 0) {
            read_goroutine(traces, &scanner);
            if (traces->count == 1 && traces->list[0].is_running)
                return;
        } else if (text_after(line, "(most recent call first)").length > 0) {
            read_python_stack(traces, &scanner, false);
        } else if (traces->count == 0 && crash_report_rust_place(line).data) {
            read_rust_panic(traces, &scanner);
        } else if (text_search(line, TEXT(PYTHON_TRACEBACK)) < line.length) {
            traces->count = 0; /* the last exception of a chain is the one that was not caught */
            read_python_stack(traces, &scanner, true);
        } else if (text_after(line, JAVA_EXCEPTION).length > 0 ||
                   text_starts_with(line, TEXT(JAVA_CAUSE))) {
            read_exception_stack(traces, scanner, "\tat ");
        } else if (text_starts_with(text_trim(line), TEXT("^"))) {
            read_exception_stack(traces, scanner, "    at ");
        }
    }
}
