#include "core/engine/log.h"

#include "core/base/files/input.h"

#include <stdlib.h>
#include <unistd.h>

#define VERSION_WORDS TEXT("vivarium log ")

bool log_read_path(const char *path, Buffer *into, Diagnostic *error)
{
    const int file = input_open_or(path, STDIN_FILENO, error);
    const bool read =
        file >= 0 && input_read_watched(file, into, (InputWatch){.enough = LOG_READ_BYTES}, error);
    if (file >= 0 && strcmp(path, "-") != 0)
        close(file);
    /* A log that is normalised now is not copied again whenever it is opened. */
    Source source = {0};
    if (read && into->length <= LOG_MAX_BYTES &&
        source_open(&source, buffer_text(into), NORMALISE_OUTPUT, IGNORED_ERROR) &&
        source.text.data == source.storage.data) {
        const Buffer raw = *into;
        *into = source.storage;
        source.storage = raw;
    }
    source_close(&source);
    return read;
}

/* The length of the "FILE:LINE" that a line starts with, if a colon and a space follow; or 0. */
static size_t place_length(Text line)
{
    const size_t end = line.length > 0 && line.data[0] != '@' ? text_search(line, TEXT(": ")) : 0;
    size_t digits = 0;
    while (digits < end && char_is_digit(line.data[end - 1 - digits]))
        digits++;
    if (end == line.length || digits == 0 || digits + 1 >= end ||
        line.data[end - 1 - digits] != ':')
        return 0;
    /* A time of day and "room:3" have this form too, but no dot. */
    return text_find(line, '.', 0) < end ? end : 0;
}

static LogLine split_line(const Log *log, uint32_t number)
{
    const uint32_t start = log->starts[number - 1];
    const Text whole = {log->source.text.data + start, log->starts[number] - start - 1};
    const size_t place = place_length(whole);
    return (LogLine){number, LOG_PLAIN, place > 0 ? text_trim(text_from(whole, place + 1)) : whole,
                     .arguments = TEXT(""), .printed_at = text_before(whole, place)};
}

static Text arguments_of(Text event)
{
    return text_trim(text_from(event, text_find(event, ' ', 0)));
}

LogLine log_line(const Log *log, uint32_t number)
{
    assert(number >= 1 && number <= log->count);
    LogLine line = split_line(log, number);
    line.word = log->words[number - 1];
    if (line.word >= 0)
        line.arguments = arguments_of(line.text);
    return line;
}

bool log_next_event(const Log *log, LogLine *line)
{
    uint32_t number = line->number + 1;
    while (number <= log->count && log->words[number - 1] < 0)
        number++;
    if (number <= log->count)
        *line = log_line(log, number);
    return number <= log->count;
}

/* The word that follows the @ at the start of a text, or LOG_TORN. */
static int16_t find_word(const LogRules *rules, Text text)
{
    const Text name = text_from(text_before(text, text_find(text, ' ', 0)), 1);
    for (int16_t word = 0; rules->words[word].name; word++)
        if (text_equal(name, text_of(rules->words[word].name)))
            return word;
    return LOG_TORN;
}

/* Two threads that print at once leave an @ word in the middle of a line. */
static int16_t classify(const LogRules *rules, Text text)
{
    for (size_t at = text_find(text, '@', 1); at < text.length; at = text_find(text, '@', at + 1))
        if (find_word(rules, text_from(text, at)) != LOG_TORN)
            return LOG_TORN;
    if (!text_starts_with(text, TEXT("@")))
        return LOG_PLAIN;
    const int16_t word = find_word(rules, text);
    if (word == LOG_TORN || !rules->words[word].is_whole(arguments_of(text)))
        return LOG_TORN;
    return word;
}

static void add_line(Log *log, Text line)
{
    const uint32_t number = ++log->count;
    log->starts[number] = log->starts[number - 1] + (uint32_t)line.length + 1;
    int16_t *word = &log->words[number - 1];
    if (number == 1 && text_starts_with(line, VERSION_WORDS))
        *word = LOG_VERSION;
    else
        *word = classify(log->rules, split_line(log, number).text);
    log->lacks_prints |= number <= 2 && text_equal(line, TEXT(LOG_LEFT_OUT_LINE));
    log->events += *word >= 0;
    if (*word == LOG_TORN && log->torn++ == 0)
        log->first_torn = number;
}

static bool read_lines(Log *log, Text raw, Diagnostic *error)
{
    if (!source_open(&log->source, text_before(raw, MIN(raw.length, LOG_MAX_BYTES)),
                     NORMALISE_OUTPUT, error))
        return false;
    const size_t most = MIN(log->source.max_lines, LOG_MAX_LINES);
    log->starts = calloc(most + 1, sizeof *log->starts);
    log->words = calloc(most, sizeof *log->words);
    if (!log->starts || !log->words)
        return FAIL_NO_MEMORY(error);
    log->is_cut = raw.length > LOG_MAX_BYTES;
    Scanner scanner = {.rest = log->source.text};
    while (log->count < most && log->events < LOG_MAX_EVENTS && scanner_next(&scanner))
        if (!log->is_cut || scanner.rest.length > 0) /* the last line of a cut log is not whole */
            add_line(log, scanner.line);
    log->is_cut |= scanner.rest.length > 0;
    return log->count == 0 || log->words[0] != LOG_VERSION ||
           text_equal(log_line(log, 1).text, TEXT(LOG_VERSION_LINE)) ||
           FAIL(error, NOWHERE, "the log was saved by a later version of Vivarium");
}

Log *log_open(const Puzzle *puzzle, const LogRequest *request, Diagnostic *error)
{
    Log *log = calloc(1, puzzle->log->size);
    if (!log) {
        *error = diagnostic_no_memory(NOWHERE);
        return NULL;
    }
    log->rules = puzzle->log;
    log->has_answer = request->verdict != NULL;
    log->answer_fails = request->verdict && request->verdict->grade != GRADE_RIGHT;
    if (read_lines(log, request->text, error) && log->rules->open(log, request, error))
        return log;
    log_close(log);
    return NULL;
}

void log_close(Log *log)
{
    if (!log)
        return;
    if (log->rules->close)
        log->rules->close(log);
    source_close(&log->source);
    free(log->starts);
    free(log->words);
    free(log);
}

/* True if the finding is to be kept. Its text is then empty. */
static bool begin_finding(Log *log, uint32_t line, LogFindingKind kind)
{
    assert(line >= 1 && line <= log->count);
    const bool was_harmless = log->finding_kind == FINDING_HARMLESS;
    const bool is_first =
        was_harmless == (kind == FINDING_HARMLESS) ? line < log->finding_line : was_harmless;
    if (log->finding_line > 0 && !is_first)
        return false;
    log->finding_line = line;
    log->finding_kind = kind;
    log->finding = (Phrase){""};
    return true;
}

void log_set_finding(Log *log, uint32_t line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (begin_finding(log, line, FINDING_ON_LINE))
        phrase_vadd(&log->finding, format, arguments);
    va_end(arguments);
}

void log_set_finding_at_end(Log *log, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (begin_finding(log, log->count, FINDING_AT_END))
        phrase_vadd(&log->finding, format, arguments);
    va_end(arguments);
}

void log_set_note(Log *log, uint32_t line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (begin_finding(log, line, FINDING_HARMLESS))
        phrase_vadd(&log->finding, format, arguments);
    va_end(arguments);
}

Text log_finding_printed_at(const Log *log)
{
    if (log->finding_line == 0 || log->finding_kind == FINDING_AT_END)
        return TEXT("");
    const LogLine line = log_line(log, log->finding_line);
    return line.word < 0 || log->rules->words[line.word].meaning ? line.printed_at : TEXT("");
}

Phrase log_finding_title(const Log *log)
{
    const Text place = log_finding_printed_at(log);
    const Phrase line = log->finding_kind == FINDING_AT_END
                            ? phrase("the end")
                            : phrase("line %s", phrase_number(log->finding_line).text);
    return phrase("%s %s of the log%s%s", log_has_mistake(log) ? "Mistake at" : "A note on",
                  line.text, place.length > 0 ? ", printed at " : "", phrase_name(place).text);
}

const char *log_finding_stop(const Log *log)
{
    const size_t length = strlen(log->finding.text);
    return length > 0 && log->finding.text[length - 1] == '?' ? "" : ".";
}

const char *log_conclusion(const Log *log)
{
    if (log_has_mistake(log))
        return "";
    if (log->finding_line > 0 && log->answer_fails)
        return "This may lead to the cause, but is not a mistake by itself.";
    if (log->finding_line > 0)
        return log->has_answer
                   ? "The answer is right, so this is not counted as a mistake."
                   : "There is no answer to judge, so this is not counted as a mistake.";
    if (log->events == 0)
        return "The log has no @ words, so nothing in it is checked.";
    return log->answer_fails && !log->remark_explains
               ? "Cannot tell: no step of the log breaks a rule."
               : "No step of the log breaks a rule.";
}

Phrase log_damage(const Log *log)
{
    Phrase text = {""};
    if (log->torn > 0)
        text = phrase("Skipped %s with an @ word that is torn, unknown or has other arguments: "
                      "%sline %s.",
                      phrase_count(log->torn, "line").text, log->torn > 1 ? "the first is " : "",
                      phrase_number(log->first_torn).text);
    if (log->is_cut)
        phrase_add(&text, "%sThe log is too long, so it stops after %s. Try a smaller input.",
                   text.text[0] ? " " : "", phrase_count(log->count, "line").text);
    if (log->lacks_prints)
        phrase_add(&text, "%s" LOG_LEFT_OUT_LINE, text.text[0] ? " " : "");
    return text;
}

static bool is_in_word(char c)
{
    const char small = (char)(c | 0x20);
    return char_is_digit(c) || (small >= 'a' && small <= 'z') || c == '_' || (uint8_t)c >= 0x80;
}

bool log_next_plain_word(Text *rest, Text *word)
{
    size_t start = 0;
    while (start < rest->length && !is_in_word(rest->data[start]))
        start++;
    size_t end = start;
    while (end < rest->length && is_in_word(rest->data[end]))
        end++;
    *word = text_from(text_before(*rest, end), start);
    *rest = text_from(*rest, end);
    return word->length > 0;
}
