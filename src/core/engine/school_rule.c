#include "core/engine/school_rule.h"

#include "core/base/source.h"

void slip_add(Slip *kept, Slip slip)
{
    if (!kept->cause || (slip.fails && !kept->fails))
        *kept = slip;
}

Slip slip_other_line(Text line, uint32_t number, const char *source)
{
    return (Slip){.cause = "it prints other lines beside its answer",
                  .source = source,
                  .fails = source != NULL,
                  .line = number,
                  .sentence = phrase("\"%s\" is no part of the answer", judge_quote(line).text)};
}

void verdict_set_no_answer(Verdict *verdict, const Answer *answer, Text words)
{
    Scanner first = {.rest = answer->text};
    while (scanner_next(&first) && text_trim(first.line).length == 0)
        continue;
    verdict->refuses = words.length > 0 || answer->status != 0;
    if (words.length > 0)
        verdict_set_wrong(verdict, NO_ANSWER, 0, "the solver says \"%s\", but the input is valid",
                          judge_quote(words).text);
    else if (first.number > 0 && text_trim(first.line).length > 0)
        verdict_set_wrong(verdict, NO_ANSWER, 0, "the output has only lines such as \"%s\"",
                          judge_quote(first.line).text);
    else
        verdict_set_wrong(verdict, NO_ANSWER, 0, "the output is empty");
    if (words.length == 0 && answer->status != 0)
        phrase_add(&verdict->sentence, ", and the exit code is %d", answer->status);
}
