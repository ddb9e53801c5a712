/* Checks an answer's square: that it is legal, the smallest, and where asked the upper-left one. */
#include "core/base/source.h"
#include "core/fillit/judge/judge.h"

#define ILLEGAL "illegal"

static void read_row(const FillitProblem *problem, const Scanner *scanner, uint32_t y,
                     FillitSquare *square, Verdict *verdict)
{
    const Text row = scanner->line;
    square->lines[y] = scanner->number;
    for (uint32_t x = 0; x < MIN(row.length, FILLIT_MAX_SIDE); x++) {
        const char c = row.data[x];
        const bool known = c == '.' || (c >= 'A' && c < fillit_letter(problem->piece_count));
        square->cells[fillit_cell(x, y)] = (char)(known ? c : '?');
        if (!known && verdict->grade == GRADE_RIGHT)
            verdict_set_wrong(verdict, ILLEGAL, scanner->number,
                              "column %u of \"%s\" is neither \".\" nor the letter of a piece",
                              x + 1, phrase_name(row).text);
    }
}

static void read_rows(const FillitProblem *problem, Text text, FillitSquare *square,
                      Verdict *verdict)
{
    uint32_t rows = 0;
    for (Scanner scanner = {.rest = text}; scanner_next_nonempty(&scanner); rows++)
        if (rows < FILLIT_MAX_SIDE)
            read_row(problem, &scanner, rows, square, verdict);
    size_t side = rows;
    for (Scanner scanner = {.rest = text}; scanner_next_nonempty(&scanner);) {
        side = MAX(side, scanner.line.length);
        if (scanner.line.length != rows && verdict->grade == GRADE_RIGHT)
            verdict_set_wrong(
                verdict, ILLEGAL, scanner.number, "it is not a square: %s, and this one has %s",
                phrase_count(rows, "row").text, phrase_count(scanner.line.length, "cell").text);
    }
    square->side = (uint32_t)MIN(side, FILLIT_MAX_SIDE);
    square->rows = rows;
}

FillitBoard fillit_square_cells(const FillitSquare *square, char letter)
{
    FillitBoard cells = {{0}};
    for (uint32_t cell = 0; cell < FILLIT_CELLS; cell++)
        if (square->cells[cell] == letter)
            fillit_board_flip(&cells, cell);
    return cells;
}

static void set_wrong_piece(Verdict *verdict, uint32_t piece)
{
    verdict->at = piece;
    verdict->where = phrase("piece %c", fillit_letter(piece));
}

static void check_pieces(const FillitProblem *problem, const FillitSquare *square, Verdict *verdict)
{
    for (uint32_t piece = 0; piece < problem->piece_count; piece++) {
        const FillitBoard cells = fillit_square_cells(square, fillit_letter(piece));
        const uint32_t count = fillit_board_count(cells);
        if (fillit_shape_find(cells) == problem->shapes[piece])
            continue;
        const char letter = fillit_letter(piece);
        const uint32_t line = count > 0 ? square->lines[fillit_y(fillit_board_first(&cells))] : 0;
        if (count == 0)
            verdict_set_wrong(verdict, ILLEGAL, line, "%c is missing", letter);
        else if (count != FILLIT_SHAPE_CELLS)
            verdict_set_wrong(verdict, ILLEGAL, line, "%c covers %s, not 4", letter,
                              phrase_count(count, "cell").text);
        else
            verdict_set_wrong(verdict, ILLEGAL, line, "%c does not have the shape it was given",
                              letter);
        set_wrong_piece(verdict, piece);
        return;
    }
}

static void check_order(const FillitRun *best, const FillitSquare *square, Verdict *verdict)
{
    for (uint32_t piece = 0; piece < best->problem->piece_count; piece++) {
        const FillitBoard cells = fillit_square_cells(square, fillit_letter(piece));
        const uint32_t theirs = fillit_board_first(&cells);
        const uint32_t ours =
            best->spots[piece] + fillit_shapes[best->problem->shapes[piece]].cells[0];
        if (theirs == ours)
            continue;
        verdict->given = fillit_cell_name(theirs);
        verdict->expected = fillit_cell_name(ours);
        verdict_set_wrong(verdict, "not the upper-left one", square->lines[fillit_y(theirs)],
                          "%c starts at %s, but all still fit with it at %s", fillit_letter(piece),
                          verdict->given.text, verdict->expected.text);
        set_wrong_piece(verdict, piece);
        return;
    }
}

/* For a legal square. False when out of memory. */
static bool compare_with_best(const FillitRules *rules, const FillitProblem *problem,
                              const FillitSquare *square, Verdict *verdict)
{
    const uint32_t side = square->rows;
    Run *run = strategy_solve(&fillit_fast, problem);
    if (!run)
        return false;
    const FillitRun *best = fillit_run(run);
    if (side > best->side) {
        verdict->given = phrase("%u×%u", side, side);
        verdict->expected = phrase("%u×%u", best->side, best->side);
        verdict_set_wrong(verdict, "not the smallest", 0,
                          "the square is %s, but the pieces fit in %s", verdict->given.text,
                          verdict->expected.text);
    } else if (rules->any_packing) {
        verdict->sentence = phrase("%u×%u is the smallest square", side, side);
    } else {
        verdict->sentence =
            phrase("%u×%u is the smallest square, and this is its upper-left packing", side, side);
        check_order(best, square, verdict);
    }
    Buffer ours = {0};
    if (verdict->grade == GRADE_WRONG)
        fillit_print_square(best, &ours);
    if (ours.length > 0)
        verdict_add_hint(verdict,
                         phrase("The right square:\n%.*s", (int)ours.length - 1, ours.data));
    buffer_free(&ours);
    run_destroy(run);
    return true;
}

bool fillit_square_read(const FillitProblem *problem, Text answer, FillitSquare *square,
                        Verdict *verdict)
{
    *square = (FillitSquare){0};
    Source source;
    if (!source_open(&source, answer, NORMALISE_OUTPUT, IGNORED_ERROR))
        return false;
    read_rows(problem, source.text, square, verdict);
    Scanner first = {.rest = source.text};
    if (!scanner_next_nonempty(&first)) {
        verdict_set_wrong(verdict, NO_ANSWER, 0, "the output is empty");
    } else if (judge_error_line(first.line).length > 0) {
        verdict->refuses = true;
        verdict_set_wrong(verdict, NO_ANSWER, first.number,
                          "the solver says \"%s\", but the input is valid",
                          phrase_name(first.line).text);
        *square = (FillitSquare){0};
    }
    source_close(&source);
    return true;
}

/* Whether a line of stderr is the error text, or ends with it after a logger's time. */
static bool stderr_has(const Answer *answer, Text wanted)
{
    for (Scanner scanner = {.rest = answer->stderr_text}; scanner_next(&scanner);)
        if (scanner.line.length >= wanted.length &&
            text_equal(text_from(scanner.line, scanner.line.length - wanted.length), wanted))
            return true;
    return false;
}

/* False when out of memory. */
static bool check_refusal(const Answer *answer, const Diagnostic *cause, Verdict *verdict)
{
    const FillitRules *rules = fillit_rules_of(answer->rules);
    const Text wanted = text_of(rules->error_text);
    Source source;
    if (!source_open(&source, answer->text, NORMALISE_OUTPUT, IGNORED_ERROR))
        return false;
    Scanner scanner = {.rest = source.text};
    const bool empty = !scanner_next_nonempty(&scanner);
    const Text said = judge_error_line(empty ? answer->stderr_text : source.text);
    const bool exact = empty ? rules->error_on_stderr && stderr_has(answer, wanted)
                             : text_equal(scanner.line, wanted) && !scanner_next_nonempty(&scanner);
    verdict->refuses = said.length > 0;
    verdict_set_bad_input(verdict, cause);
    if (verdict->refuses && !exact)
        verdict_set_wrong(verdict, WRONG_FORMAT, 0,
                          "for a bad file the whole of stdout must be \"%s\", but %s has \"%s\"%s",
                          rules->error_text, empty ? "only stderr" : "it", phrase_name(said).text,
                          !empty && text_equal(said, wanted) ? " and more" : "");
    else if (!exact)
        verdict_add_hint(verdict, phrase("The whole output must be \"%s\".", rules->error_text));
    source_close(&source);
    return true;
}

bool fillit_check_answer(const Answer *answer, Verdict *verdict, Diagnostic *error)
{
    const FillitRules *rules = fillit_rules_of(answer->rules);
    FillitProblem problem;
    FillitSquare square;
    Diagnostic cause;
    if (!fillit_parse(answer->input, rules->strictness, &problem, &(Notes){0}, &cause))
        return check_refusal(answer, &cause, verdict) || FAIL_NO_MEMORY(error);
    if (!fillit_square_read(&problem, answer->text, &square, verdict))
        return FAIL_NO_MEMORY(error);
    verdict->refuses |= square.rows == 0 && judge_error_line(answer->stderr_text).length > 0;
    if (verdict->grade == GRADE_RIGHT && square.rows <= FILLIT_MAX_SIDE)
        check_pieces(&problem, &square, verdict);
    if (verdict->grade == GRADE_RIGHT && !compare_with_best(rules, &problem, &square, verdict))
        return FAIL_NO_MEMORY(error);
    const char letter = fillit_letter(verdict->at);
    Json details = json_more_members(answer->details);
    if (verdict->grade == GRADE_WRONG)
        json_text(&details, "piece", (Text){&letter, verdict->at != NONE});
    return true;
}

bool fillit_resembles_answer(Text text)
{
    Scanner scanner = {.rest = text};
    size_t rows = 0;
    for (; scanner_next_nonempty(&scanner); rows++) {
        if (text_equal(scanner.line, TEXT("error")))
            return rows == 0;
        for (size_t i = 0; i < scanner.line.length; i++)
            if (scanner.line.data[i] != '.' &&
                (scanner.line.data[i] < 'A' || scanner.line.data[i] > 'Z'))
                return false;
    }
    return rows > 1 && text_find(text, '\n', 0) == rows && text_find(text, 'A', 0) < text.length;
}
