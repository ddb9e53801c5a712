#include "core/engine/examiner.h"

static bool mark(const Examiner *examiner, const Paper *paper, Finding *finding, Diagnostic *error)
{
    *finding = FINDING_RIGHT;
    return examiner->mark(paper, finding, error);
}

/* Where the schools disagree and none was named, the one that thinks best of the answer decides. */
bool examiner_mark(const Examiner *examiner, const Paper *paper, Finding *finding,
                   Diagnostic *error)
{
    const size_t details_start = paper->details ? paper->details->length : 0;
    if (!mark(examiner, paper, finding, error))
        return false;
    if (paper->rules || !examiner->rules || !paper->input.data)
        return true;
    for (size_t i = 0; examiner->rules[i] && finding->grade != GRADE_RIGHT; i++) {
        Paper schooled = *paper;
        schooled.rules = examiner->rules[i];
        schooled.details = NULL;
        Finding other;
        if (!mark(examiner, &schooled, &other, error))
            return false;
        if (other.grade >= finding->grade)
            continue;
        schooled.details = paper->details;
        if (paper->details)
            paper->details->length = details_start;
        if (!mark(examiner, &schooled, finding, error))
            return false;
        phrase_add(&finding->sentence, " (by the rules of %s)", schooled.rules);
    }
    return true;
}

Phrase finding_message(const Finding *finding)
{
    Phrase message = finding->where;
    if (finding->line > 0)
        phrase_add(&message, "%sline %u", message.text[0] ? ", " : "", finding->line);
    if (message.text[0])
        phrase_add(&message, ": ");
    if (finding->grade == GRADE_WRONG && strcmp(finding->kind, NO_ANSWER) != 0)
        phrase_add(&message, "%s: ", finding->kind);
    phrase_add(&message, "%s", finding->sentence.text);
    return message;
}

void finding_set_wrong(Finding *finding, const char *kind, uint32_t line, const char *format, ...)
{
    finding->grade = GRADE_WRONG;
    finding->kind = kind;
    finding->line = line;
    finding->sentence = (Phrase){""};
    va_list arguments;
    va_start(arguments, format);
    phrase_add_list(&finding->sentence, format, arguments);
    va_end(arguments);
}

void finding_set_bad_input(Finding *finding, const Diagnostic *cause, bool refused)
{
    const Phrase why = cause->place.line > 0
                           ? phrase("input line %u: %s", cause->place.line, cause->message.text)
                           : cause->message;
    finding->bad_input = true;
    if (refused)
        finding->sentence = phrase("a bad input is refused: %s", why.text);
    else
        finding_set_wrong(finding, "a bad input is not refused", 0, "%s", why.text);
}

bool examiner_reads_as_error(Text text)
{
    const Text word = TEXT("error");
    for (size_t i = 0; i + word.length <= text.length && text.data[i] != '\n'; i++)
        if (text_equal_any_case((Text){text.data + i, word.length}, word))
            return true;
    return false;
}

void paper_add_number(const Paper *paper, const char *key, uint32_t value)
{
    if (paper->details && value == NONE)
        buffer_add_format(paper->details, ", \"%s\": null", key);
    else if (paper->details)
        buffer_add_format(paper->details, ", \"%s\": %u", key, value);
}

void paper_add_text(const Paper *paper, const char *key, Text value)
{
    if (value.length == 0) {
        paper_add_number(paper, key, NONE);
    } else if (paper->details) {
        buffer_add_format(paper->details, ", \"%s\": ", key);
        buffer_add_json(paper->details, value);
    }
}
