/* Checks a submitted answer: its grid, or its refusal of a puzzle that has no solution. */
#include "core/jigsaw/judge.h"

bool jigsaw_solve_alone(const Jigsaw *jigsaw, JigsawAttempt *attempt, Diagnostic *error)
{
    const JigsawOptions options = {.method = JIGSAW_INDEX, .threads = {.count = 1}};
    return jigsaw_attempt(attempt, jigsaw, options, error) &&
           jigsaw_verify(jigsaw, attempt->grid, options.threads, error);
}

/* The course sets no error message, so any sign of an error will do, or no output at all. */
static bool refuses(const Submission *submission)
{
    const Text first_line = text_before(submission->answer, text_find(submission->answer, '\n', 0));
    return submission->status != 0 || submission->stderr_text.length > 0 ||
           submission->answer.length == 0 || judge_error_line(first_line).length > 0;
}

static void check_refusal(const Submission *submission, const Diagnostic *cause, Verdict *verdict)
{
    *verdict = VERDICT_RIGHT;
    verdict->refuses = refuses(submission);
    verdict_set_bad_input(verdict, cause);
}

/* Solves the puzzle, to give a hint or to find that it has no solution. */
static void compare_with_ours(const Submission *submission, const Jigsaw *jigsaw, Verdict *verdict)
{
    JigsawAttempt attempt;
    Diagnostic cause;
    verdict->refuses = refuses(submission);
    if (!jigsaw_solve_alone(jigsaw, &attempt, &cause)) {
        check_refusal(submission, &cause, verdict);
    } else if (verdict->at != NONE) {
        const uint32_t piece = jigsaw_cell_piece(&attempt.grid[verdict->at]);
        const int32_t *tabs = jigsaw->pieces[piece].tabs;
        verdict->expected = phrase_name(jigsaw_piece_name(jigsaw, piece));
        verdict->hint = phrase("We put %s there: north %d, east %d, south %d, west %d.",
                               verdict->expected.text, tabs[0], tabs[1], tabs[2], tabs[3]);
        json_add_number(submission->details, "column", verdict->at % jigsaw->columns);
        json_add_number(submission->details, "row", verdict->at / jigsaw->columns);
    }
    jigsaw_attempt_free(&attempt);
}

bool jigsaw_check_answer(const Submission *submission, Verdict *verdict, Diagnostic *error)
{
    Jigsaw jigsaw;
    Diagnostic cause;
    if (!jigsaw_parse(&jigsaw, submission->input, (Threads){.count = 1}, &cause)) {
        check_refusal(submission, &cause, verdict);
        return true;
    }
    uint32_t *grid = ARENA_ARRAY(&jigsaw.arena, uint32_t, jigsaw.count);
    const bool checked = grid && jigsaw_check_rows(&jigsaw, submission->answer, grid, verdict);
    if (checked && verdict->grade == GRADE_WRONG)
        compare_with_ours(submission, &jigsaw, verdict);
    jigsaw_free(&jigsaw);
    return checked || FAIL_NO_MEMORY(error);
}
