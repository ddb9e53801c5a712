/* Reads gdb's output. The frames are in the form of its machine interface, GDB/MI. */
#include "runner/stack/rerun.h"

#include "core/base/source.h"

#include <signal.h>
#include <stdlib.h>

/* No program has memory in the first page. A stack that overflows faults within a page of its top.
 */
enum { PAGE_BYTES = 4096, MAX_RUNNING = 256 };

typedef struct GdbReader {
    Rerun *rerun;
    uint64_t code_start; /* the program's own code, without that of its libraries */
    uint64_t code_end;
    uint32_t sample;
    uint32_t last_seen;            /* the last sample in which the program had threads */
    uint64_t running[MAX_RUNNING]; /* the ids of the threads that ran in this sample */
    uint32_t running_count;
    Trace next; /* what the latest heading says about the next stack */
} GdbReader;

/* The number after the first `before`: decimal, or hexadecimal after 0x. */
static uint64_t number_after(Text text, const char *before)
{
    return strtoull(phrase_name(text_after(text, before)).text, NULL, 0);
}

/* Takes a C string off `rest`, which starts after its first quote. It is unescaped in place. */
static Text take_string(Buffer *whole, Text *rest)
{
    char *const start = whole->data + (rest->data - whole->data);
    size_t length = 0;
    size_t at = 0;
    while (at < rest->length && start[at] != '"') {
        unsigned byte = (unsigned char)start[at++];
        if (byte == '\\' && at + 2 < rest->length && char_is_digit(start[at])) {
            byte = 0;
            for (const size_t end = at + 3; at < end; at++)
                byte = byte * 8 + (unsigned)(start[at] - '0');
        } else if (byte == '\\' && at < rest->length) {
            byte = (unsigned char)start[at++];
        }
        start[length++] = (char)byte;
    }
    *rest = text_from(*rest, MIN(at + 1, rest->length));
    return (Text){start, length};
}

/* `rest` starts inside "frame={", and is left at the "}" that ends it. Returns its function. */
static Text read_frame(GdbReader *reader, Text *rest)
{
    Call call = {.function = TEXT(""), .path = TEXT("")};
    uint64_t address = 0;
    while (rest->length > 0 && rest->data[0] != '}') {
        const size_t quote = text_find(*rest, '"', 0);
        const Text key = text_before(*rest, quote);
        *rest = text_from(*rest, MIN(quote + 1, rest->length));
        const Text value = take_string(&reader->rerun->output.err, rest);
        int64_t line = 0;
        if (text_equal(key, TEXT(",addr=")))
            address = strtoull(phrase_name(value).text, NULL, 0);
        else if (text_equal(key, TEXT(",func=")) && !text_equal(value, TEXT("??")))
            call.function = value;
        else if (text_equal(key, TEXT(",fullname=")))
            call.path = value;
        else if (text_equal(key, TEXT(",line=")) && text_to_integer(value, 1, INT32_MAX, &line))
            call.line = (uint32_t)line;
    }
    const bool own = address >= reader->code_start && address < reader->code_end;
    reader->rerun->is_stripped |= own && call.function.length == 0;
    trace_add(&reader->next, call, own && call.function.length > 0);
    return call.function;
}

static bool is_write(Text function)
{
    return text_equal(function, TEXT("write")) || text_equal(function, TEXT("__write"));
}

/*
 * Only this run writes each line by itself, and a write lets the reader take the core. So a sample
 * inside a write of stdio says nothing about the program's own time.
 */
static void read_stack(GdbReader *reader, Text rest)
{
    const Text opening = TEXT("frame={");
    uint32_t depth = 0;
    bool writes = false;
    for (size_t at; (at = text_search(rest, opening)) < rest.length; depth++) {
        rest = text_from(rest, at + opening.length);
        writes |= is_write(read_frame(reader, &rest));
    }
    if (writes && !is_write(reader->next.library_call) && !reader->rerun->drops_output)
        reader->next.is_running = false;
    reader->next.is_cut |= depth >= GDB_DEPTH;
    reader->next.sample = reader->last_seen = reader->sample;
    traces_add(&reader->rerun->traces, &reader->next);
    reader->next = (Trace){0};
}

/* `Thread 2 (LWP 12 "name"):`. A program that has only ever had one thread has "process 12". */
static void read_heading(GdbReader *reader, Text line)
{
    const uint64_t thread = number_after(line, "LWP ");
    const uint64_t id = thread > 0 ? thread : number_after(line, "process ");
    reader->next = (Trace){.is_main = number_after(line, "Thread ") == 1};
    for (uint32_t i = 0; i < reader->running_count; i++)
        reader->next.is_running |= reader->running[i] == id;
}

static Fault read_fault(Text line)
{
    enum { SIGNAL = 1, CODE, ADDRESS, STACK_POINTER, WORDS };
    Text words[WORDS];
    int64_t numbers[WORDS] = {0};
    bool read = text_split(line, words, WORDS) == WORDS;
    for (size_t i = SIGNAL; read && i < WORDS; i++)
        read = text_to_integer(words[i], 0, INT64_MAX, &numbers[i]);
    /* With any other code, the address is not known. */
    if (!read || numbers[SIGNAL] != SIGSEGV || numbers[CODE] < 1 || numbers[CODE] > 2)
        return FAULT_OTHER;
    if (numbers[ADDRESS] < PAGE_BYTES)
        return FAULT_NULL_POINTER;
    const int64_t above = numbers[ADDRESS] - numbers[STACK_POINTER];
    return above > -PAGE_BYTES && above < PAGE_BYTES ? FAULT_STACK_OVERFLOW : FAULT_OTHER;
}

static void read_line(GdbReader *reader, Text line)
{
    Rerun *rerun = reader->rerun;
    const Text code_section = TEXT(" is .text");
    if (text_starts_with(line, TEXT("^done,stack=["))) {
        read_stack(reader, line);
    } else if (text_starts_with(line, TEXT("Thread "))) {
        read_heading(reader, line);
    } else if (text_starts_with(line, TEXT("/proc/")) && reader->running_count < MAX_RUNNING) {
        reader->running[reader->running_count++] = number_after(line, "/task/");
    } else if (text_starts_with(line, TEXT(GDB_SAMPLE))) {
        reader->sample++;
        reader->running_count = 0;
    } else if (text_starts_with(line, TEXT(GDB_STARTED))) {
        rerun->gdb = GDB_RAN;
    } else if (text_starts_with(line, TEXT(GDB_EXITED))) {
        rerun->ended = true;
        rerun->ended_late = reader->last_seen > 0 && reader->last_seen >= rerun->samples / 4;
    } else if (text_starts_with(line, TEXT(GDB_FAULT))) {
        rerun->fault = read_fault(line);
        rerun->signal = (uint32_t)number_after(line, GDB_FAULT);
    } else if (text_search(line, code_section) + code_section.length == line.length) {
        reader->code_start = number_after(line, "\t");
        reader->code_end = number_after(line, " - ");
    }
}

void rerun_read_gdb(Rerun *rerun)
{
    GdbReader reader = {.rerun = rerun};
    for (Scanner scanner = {.rest = buffer_text(&rerun->output.err)}; scanner_next(&scanner);)
        read_line(&reader, scanner.line);
}
