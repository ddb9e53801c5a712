/* Whether an output with no moves refuses the map, and whether it does so as its school asks. */
#include "core/lemin/judge/format.h"
#include "core/lemin/judge/rules.h"

/* A solver may repeat the map up to the place where it gives up, with or without its headings. */
static bool is_map_line(const void *input, Text text)
{
    if (judge_error_line(text).length > 0)
        return input_lines_have(input, text);
    Phrase kept;
    LeminMapLine line;
    lemin_line_split(&line, source_without_colours(text, &kept));
    return line.word_count == 0 || lemin_line_is_room(&line) || input_lines_have(input, text) ||
           input_lines_have(input, line.body);
}

static Phrase quoted(Text line)
{
    return phrase("\"%s\"", judge_quote(line).text);
}

/* Quotes a line of a stream, and the next one too if that goes on with the program's own words. */
static void quote_words(Refusal *refusal, Text stream, Text words, const InputLines *input)
{
    Scanner scanner = {.rest = stream};
    while (scanner_next(&scanner) && scanner.rest.data <= words.data)
        continue;
    refusal->line = scanner.number;
    refusal->words = quoted(words);
    if (scanner_next(&scanner) && !is_map_line(input, text_trim(scanner.line)))
        phrase_add(&refusal->words, " and %s", quoted(scanner.line).text);
}

Refusal lemin_find_refusal(const Answer *answer, const LeminRules *rules, const InputLines *input)
{
    Answer only_stdout = *answer;
    Answer only_stderr = *answer;
    only_stdout.stderr_text = only_stderr.text = TEXT("");
    const Text out = judge_own_words(&only_stdout, is_map_line, input);
    const Text err = judge_own_words(&only_stderr, is_map_line, input);
    /* A saved output does not show the exit code, by which some schools refuse. */
    const bool by_status = answer->from_program ? answer->status != 0 : !rules->error_text;
    Refusal refusal = {.refuses = by_status || out.length > 0 || err.length > 0,
                       .on_stderr = err.length > 0};
    if (judge_error_line(out).length > 0 || (out.length > 0 && err.length == 0)) {
        quote_words(&refusal, answer->text, out, input);
    } else if (err.length > 0) {
        quote_words(&refusal, answer->stderr_text, err, input);
        refusal.line = 0;
    }
    return refusal;
}

/* A logger may put the time before the error text, and a program may say more after it. */
static void check_school(const Answer *answer, const LeminRules *rules, const Refusal *refusal,
                         Slip *slip)
{
    const LeminSchool school = rules->school;
    const char *name = rules->set.name;
    const char *words = refusal->words.text[0] ? refusal->words.text : "nothing";
    if (lemin_rule_source(school, LEMIN_RULE_ERROR_TEXT) &&
        !text_contains(answer->text, rules->error_text) &&
        !text_contains(answer->stderr_text, rules->error_text))
        lemin_add_slip(slip, school, LEMIN_RULE_ERROR_TEXT, refusal->line,
                       phrase("%s refuses a map with \"%s\", but the program says %s", name,
                              rules->error_text, words));
    if (!answer->from_program)
        return;
    if (lemin_rule_source(school, LEMIN_RULE_ERROR_STATUS) && answer->status != rules->error_status)
        lemin_add_slip(slip, school, LEMIN_RULE_ERROR_STATUS, 0,
                       phrase("%s refuses a map with the exit code %d, not %d; the program says %s",
                              name, rules->error_status, answer->status, words));
    if (lemin_rule_source(school, LEMIN_RULE_ERROR_STREAM) && !refusal->on_stderr)
        lemin_add_slip(
            slip, school, LEMIN_RULE_ERROR_STREAM, refusal->line,
            phrase("%s refuses a map with a message on stderr, but the program says %s%s", name,
                   words, refusal->words.text[0] ? " on stdout" : ""));
}

void lemin_check_refusal_format(const Answer *answer, const LeminRules *rules,
                                const Refusal *refusal, Slip *slip)
{
    if (rules->school != SCHOOL_ANY) {
        check_school(answer, rules, refusal, slip);
    } else if (answer->status != lemin_rules_epitech.error_status) {
        /* Every refusal of 01-edu is one of 42 too. */
        check_school(answer, &lemin_rules_42, refusal, slip);
        slip->fails = false;
    }
}
