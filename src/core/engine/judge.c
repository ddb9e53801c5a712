#include "core/engine/judge.h"

#include "core/base/source.h"
#include "core/engine/puzzle.h"

#include <stdio.h>

static bool check_once(const Judge *judge, const Answer *answer, Verdict *verdict,
                       Diagnostic *error)
{
    *verdict = VERDICT_RIGHT;
    const bool checked = judge->check(answer, verdict, error);
    assert(verdict->grade == GRADE_RIGHT || verdict->kind);
    return checked && (!verdict->out_of_memory || FAIL_NO_MEMORY(error));
}

static bool passes(const Verdict *verdict)
{
    return verdict->grade == GRADE_RIGHT && !verdict->slip.fails;
}

/* With no school named, this says if one whose answers differ from the default would pass it. */
static bool suggest_school(const Puzzle *puzzle, Answer answer, Verdict *verdict, Diagnostic *error)
{
    answer.details = NULL;
    for (size_t i = 0; puzzle->rules[i] && !passes(verdict); i++) {
        answer.rules = puzzle->rules[i];
        if (!answer.rules->only_if_named)
            continue;
        Verdict other;
        if (!check_once(puzzle->judge, &answer, &other, error))
            return false;
        if (passes(&other))
            phrase_add(other.grade < verdict->grade ? &verdict->sentence : &verdict->slip.sentence,
                       " (it passes with --rules %s)", answer.rules->name);
    }
    return true;
}

bool judge_check(const Puzzle *puzzle, const Answer *answer, Verdict *verdict, Diagnostic *error)
{
    if (!check_once(puzzle->judge, answer, verdict, error) ||
        (!answer->rules && !suggest_school(puzzle, *answer, verdict, error)))
        return false;
    if (!answer->slip_apart)
        verdict_count_slip(verdict);
    return true;
}

void verdict_count_slip(Verdict *verdict)
{
    const Slip *slip = &verdict->slip;
    if (!slip->fails || verdict->grade == GRADE_WRONG)
        return;
    const Phrase otherwise = verdict->sentence;
    verdict_set_wrong(verdict, slip->kind ? slip->kind : WRONG_FORMAT, slip->line, "%s",
                      slip->sentence.text);
    if (!verdict->bad_input && otherwise.text[0])
        phrase_add(&verdict->sentence, " (apart from that, it is %s: %s)",
                   verdict->excess == NONE ? "right" : "legal", otherwise.text);
    verdict->variant = (uint32_t)text_hash(text_of(slip->cause));
    verdict->source = slip->source;
    verdict->excess = verdict->own = NONE;
    verdict->hint = (Hint){""};
}

Phrase verdict_message(const Verdict *verdict)
{
    Phrase message = verdict->where;
    if (verdict->line > 0)
        phrase_add(&message, "%sline %u", message.text[0] ? ", " : "", verdict->line);
    if (message.text[0])
        phrase_add(&message, ": ");
    if (verdict->grade == GRADE_WRONG && strcmp(verdict->kind, NO_ANSWER) != 0)
        phrase_add(&message, "%s: ", verdict->kind);
    phrase_add(&message, "%s", verdict->sentence.text);
    return message;
}

void verdict_set_wrong(Verdict *verdict, const char *kind, uint32_t line, const char *format, ...)
{
    verdict->grade = GRADE_WRONG;
    verdict->kind = kind;
    verdict->line = line;
    verdict->sentence = (Phrase){""};
    va_list arguments;
    va_start(arguments, format);
    phrase_vadd(&verdict->sentence, format, arguments);
    va_end(arguments);
}

void verdict_add_hint(Verdict *verdict, Phrase line)
{
    Hint *hint = &verdict->hint;
    const size_t used = strlen(hint->text);
    assert(used + PHRASE_CAPACITY < sizeof hint->text);
    if (line.text[0])
        snprintf(hint->text + used, sizeof hint->text - used, "%s\n", line.text);
}

void verdict_set_unreadable(Verdict *verdict, const char *kind, const Diagnostic *cause)
{
    verdict_set_wrong(verdict, kind, cause->place.line, "%s", cause->message.text);
    verdict->out_of_memory = cause->kind == DIAGNOSTIC_NO_MEMORY;
}

void verdict_set_bad_input(Verdict *verdict, const Diagnostic *cause)
{
    const Phrase why = cause->place.line > 0
                           ? phrase("input line %u: %s", cause->place.line, cause->message.text)
                           : cause->message;
    verdict->bad_input = true;
    verdict->out_of_memory = cause->kind == DIAGNOSTIC_NO_MEMORY;
    if (verdict->refuses)
        verdict->sentence = phrase("a bad input is refused: %s", why.text);
    else
        verdict_set_wrong(verdict, "a bad input is not refused", 0, "%s", why.text);
}

Text judge_error_line(Text text)
{
    const Text word = TEXT("error");
    for (Scanner scanner = {.rest = text}; scanner_next(&scanner);)
        for (size_t i = 0; i + word.length <= scanner.line.length; i++)
            if (text_equal_any_case((Text){scanner.line.data + i, word.length}, word))
                return scanner.line;
    return TEXT("");
}

Phrase judge_quote(Text line)
{
    enum { MOST_BYTES = 120 };
    Phrase kept;
    const Phrase quote = phrase_escaped(source_without_colours(line, &kept));
    size_t end = MOST_BYTES;
    if (strlen(quote.text) <= end)
        return quote;
    while (char_is_continuation(quote.text[end]))
        end--;
    return phrase("%.*s...", (int)end, quote.text);
}

/* With all that follows it up to a space, such as its unit. */
static Text skip_number(Text text)
{
    const bool is_number = text.length > 0 && char_is_digit(text.data[0]);
    return is_number ? text_from(text, text_find(text, ' ', 0)) : text;
}

/* A line such as "took 3.1ms" differs from run to run. */
static bool equal_but_for_numbers(Text a, Text b)
{
    for (a = skip_number(a), b = skip_number(b); a.length > 0 && b.length > 0;
         a = skip_number(text_from(a, 1)), b = skip_number(text_from(b, 1)))
        if (a.data[0] != b.data[0])
            return false;
    return a.length == b.length;
}

static bool is_usual_line(const Answer *answer, Text line)
{
    for (Scanner scanner = {.rest = answer->usual_output}; scanner_next(&scanner);)
        if (equal_but_for_numbers(text_trim(scanner.line), line))
            return true;
    return false;
}

Text judge_own_words(const Answer *answer, IsAnswerLine *is_answer_line, const void *context)
{
    const Text streams[] = {answer->text, answer->stderr_text};
    Text first = TEXT("");
    for (size_t i = 0; i < COUNT_OF(streams); i++) {
        for (Scanner scanner = {.rest = streams[i]}; scanner_next(&scanner);) {
            const Text line = text_trim(scanner.line);
            const bool has_error = judge_error_line(line).length > 0;
            if (line.length == 0 || (first.length > 0 && !has_error) ||
                (is_answer_line && is_answer_line(context, line)) || is_usual_line(answer, line))
                continue;
            if (has_error)
                return line;
            first = line;
        }
    }
    return first;
}
