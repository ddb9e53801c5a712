/* Checks an answer: its grid, or its refusal of a puzzle that has no solution. */
#include "core/base/source.h"
#include "core/jigsaw/judge/judge.h"
#include "core/jigsaw/judge/rules.h"

bool jigsaw_solve_alone(const Jigsaw *jigsaw, JigsawAttempt *attempt, Diagnostic *error)
{
    const JigsawOptions options = {.method = JIGSAW_INDEX, .threads = {.count = 1}};
    return jigsaw_attempt(attempt, jigsaw, options, error) &&
           jigsaw_verify(jigsaw, attempt->grid, options.threads, error);
}

/* Whether a word could stand in a grid: it is a mark for a hole, or it begins a line of the input.
 */
static bool may_be_cell(Text input, Text word)
{
    Text name;
    for (Scanner scanner = {.rest = input}; scanner_next(&scanner);)
        if (text_next_word(&scanner.line, &name) && text_equal(name, word))
            return true;
    return !jigsaw_has_letter(word);
}

/* For a puzzle that may not parse. Only the first lines, and their first two words, are looked at.
 */
static bool has_row(const Answer *answer)
{
    enum { LINES_SAMPLED = 16 };
    for (Scanner scanner = {.rest = answer->text};
         scanner.number < LINES_SAMPLED && scanner_next(&scanner);) {
        Text words[2];
        const size_t count = text_split(text_trim(scanner.line), words, COUNT_OF(words));
        if (count > 0 && may_be_cell(answer->input, words[0]) &&
            (count <= COUNT_OF(words) || may_be_cell(answer->input, words[1])))
            return true;
    }
    return false;
}

/* The course sets no error message, so any sign of an error will do, or no output at all. */
static bool refuses(const Answer *answer)
{
    const Answer on_stderr = {.stderr_text = answer->stderr_text,
                              .usual_output = answer->usual_output};
    return answer->status != 0 || !has_row(answer) ||
           judge_own_words(&on_stderr, NULL, NULL).length > 0 ||
           judge_error_line(judge_own_words(answer, NULL, NULL)).length > 0;
}

static void check_refusal(const Answer *answer, const Diagnostic *cause, Verdict *verdict)
{
    *verdict = VERDICT_RIGHT;
    verdict->refuses = refuses(answer);
    verdict_set_bad_input(verdict, cause);
}

/* Whether the answer has the same names as our grid, in the same rows. */
static bool is_our_answer(const Jigsaw *jigsaw, const JigsawCell *grid, Text answer)
{
    Source source;
    if (!source_open(&source, answer, NORMALISE_OUTPUT, IGNORED_ERROR))
        return false;
    uint32_t cell = 0;
    bool same = true;
    for (Scanner scanner = {.rest = source.text}; same && scanner_next(&scanner);) {
        const uint32_t first = cell;
        for (Text word; same && text_next_word(&scanner.line, &word); cell++)
            same = cell < jigsaw->count &&
                   text_equal(word, jigsaw_piece_name(jigsaw, jigsaw_cell_piece(&grid[cell])));
        same = same && (cell == first || cell == first + jigsaw->columns);
    }
    source_close(&source);
    return same && cell == jigsaw->count;
}

/*
 * For an answer that seems wrong. Solving the puzzle gives a hint, or shows that it has no
 * solution. Where pieces share both a name and a pair of tabs, it may even show that the answer is
 * right.
 */
static bool compare_with_ours(const Answer *answer, const Jigsaw *jigsaw, Verdict *verdict,
                              Diagnostic *error)
{
    JigsawAttempt attempt;
    Diagnostic cause;
    const bool solved = jigsaw_solve_alone(jigsaw, &attempt, &cause);
    const bool gave_up = !solved && cause.place.line > 0;
    if (!solved) {
        check_refusal(answer, &cause, verdict);
    } else if (is_our_answer(jigsaw, attempt.grid, answer->text)) {
        *verdict = VERDICT_RIGHT;
        verdict->sentence = phrase("%s, as ours", phrase_count(jigsaw->count, "piece").text);
    } else if (verdict->at != NONE) {
        const uint32_t piece = jigsaw_cell_piece(&attempt.grid[verdict->at]);
        const int32_t *tabs = jigsaw->pieces[piece].tabs;
        verdict->expected = phrase_name(jigsaw_piece_name(jigsaw, piece));
        verdict_add_hint(verdict,
                         phrase("We put %s there: north %d, east %d, south %d, west %d.",
                                verdict->expected.text, tabs[0], tabs[1], tabs[2], tabs[3]));
        Json details = json_more_members(answer->details);
        json_count(&details, "column", verdict->at % jigsaw->columns);
        json_count(&details, "row", verdict->at / jigsaw->columns);
    }
    jigsaw_attempt_free(&attempt);
    return !gave_up ||
           FAIL(error, NOWHERE, "no verdict, since we cannot tell whether there is a solution: %s",
                cause.message.text);
}

bool jigsaw_check_answer(const Answer *answer, Verdict *verdict, Diagnostic *error)
{
    Jigsaw jigsaw;
    Diagnostic cause;
    if (!jigsaw_parse(&jigsaw, answer->input, (Threads){.count = 1}, &cause)) {
        check_refusal(answer, &cause, verdict);
        return true;
    }
    uint32_t *grid = ARENA_ARRAY(&jigsaw.arena, uint32_t, jigsaw.count);
    bool checked =
        (grid && jigsaw_check_rows(&jigsaw, answer->text, grid, verdict)) || FAIL_NO_MEMORY(error);
    if (checked && verdict->grade == GRADE_WRONG) {
        if (strcmp(verdict->kind, NO_ANSWER) == 0) {
            verdict_set_no_answer(verdict, answer, judge_own_words(answer, NULL, NULL));
            verdict->refuses = true;
        }
        checked = compare_with_ours(answer, &jigsaw, verdict, error);
        verdict->excuse = jigsaw_broken_promise(&jigsaw);
    }
    jigsaw_free(&jigsaw);
    return checked;
}

/* "03x12" */
static bool is_generated_name(Text word)
{
    const size_t x = text_find(word, 'x', 0);
    return x < word.length && text_is_integer(text_before(word, x)) &&
           text_is_integer(text_from(word, x + 1));
}

/* Any word can be a name, so only those of the generator tell an answer from other text. */
bool jigsaw_resembles_answer(Text text)
{
    Text line = text_before(text, text_find(text, '\n', 0));
    bool any = false;
    for (Text word; text_next_word(&line, &word); any = true)
        if (!is_generated_name(word))
            return false;
    return any;
}
