/*
 * Runs a program on every way of damaging one line of a valid input. Few subjects say what to do
 * with all of these, so any answer or refusal passes. A crash or a hang does not.
 */
#include "runner/case_run.h"

#include "core/base/source.h"

enum { MAX_EDITS = 4, LONG_WORD_BYTES = 300 };

/* An input, split around one of its lines. */
typedef struct Parts {
    Text before, line, after;
} Parts;

/*
 * Each letter stands for a part: B, L and A as in Parts, S for the line without its last byte, F
 * for its first byte, and W for a long word.
 */
static const char *const edits[][MAX_EDITS] = {
    [DAMAGE_CUT] = {"BL", "BS", "BF", "BL\n"},
    [DAMAGE_LINES] = {"BA", "BL\nL\nA", "BAL\n"},
    [DAMAGE_SPACES] = {"BL\n\nA", "BL\n \nA", "B L \r\nA"},
    [DAMAGE_WORDS] = {"BLW\nA", "BS\nA", "BL 99999999999999999999\nA"},
};

static void add_part(Parts parts, const char *letter, Buffer *out)
{
    const size_t one = MIN(parts.line.length, 1);
    if (*letter == 'B' || *letter == 'A')
        buffer_add(out, *letter == 'B' ? parts.before : parts.after);
    else if (*letter == 'L')
        buffer_add(out, parts.line);
    else if (*letter == 'S' || *letter == 'F')
        buffer_add(out, text_before(parts.line, *letter == 'S' ? parts.line.length - one : one));
    else if (*letter == 'W')
        buffer_add_format(out, "x%0*d", LONG_WORD_BYTES, 0);
    else
        buffer_add_char(out, *letter);
}

static void set_passed(CaseRun *run, uint32_t inputs)
{
    run->outcome = OUTCOME_RIGHT;
    run->beyond = NULL;
    run->note = (Phrase){""};
    run->demand.kind = DEMAND_EITHER;
    run->verdict = VERDICT_RIGHT;
    run->verdict.bad_input = run->verdict.refuses = true;
    run->verdict.sentence = phrase("no crash or hang on %u damaged inputs", inputs);
}

bool case_run_damaged(const JudgeSetup *setup, CaseRun *run, Diagnostic *error)
{
    const Text whole = text_of(run->item->test->text);
    const char *const *chosen = edits[run->item->test->damage];
    uint32_t inputs = 0;
    for (Scanner scanner = {.rest = whole}; scanner_next(&scanner);) {
        const Parts parts = {text_before(whole, (size_t)(scanner.line.data - whole.data)),
                             scanner.line, scanner.rest};
        for (size_t i = 0; i < MAX_EDITS && chosen[i]; i++, inputs++) {
            CaseRun damaged = {.item = run->item};
            CaseRun trial = {0};
            for (const char *letter = chosen[i]; *letter; letter++)
                add_part(parts, letter, &damaged.input);
            const bool ran = (!damaged.input.failed || FAIL_NO_MEMORY(error)) &&
                             case_run_try(setup, &damaged, (Launch){0}, &trial, error);
            case_run_take(&damaged, &trial);
            case_run_free(&trial);
            const bool fails = ran && damaged.outcome > OUTCOME_WRONG && !damaged.beyond;
            case_run_free(fails ? run : &damaged);
            if (fails)
                *run = damaged;
            else if (inputs == 0)
                run->output.result = damaged.output.result;
            if (fails || !ran)
                return ran;
        }
    }
    set_passed(run, inputs);
    return true;
}
