/* Checks an answer's square: that it is legal, the smallest, and where asked the upper-left one. */
#include "core/fillit/judge/find_square.h"
#include "core/fillit/judge/judge.h"
#include "core/fillit/judge/rules.h"

#define ILLEGAL "illegal"

static void read_row(const FillitProblem *problem, const Scanner *scanner, uint32_t y,
                     FillitSquare *square, Verdict *verdict)
{
    Text rest = scanner->line;
    square->lines[y] = scanner->number;
    char written = 0;
    for (uint32_t x = 0; x < FILLIT_MAX_SIDE && fillit_next_cell(&rest, &written); x++) {
        const char cell = fillit_plain_cell(written, problem->piece_count);
        square->cells[fillit_cell(x, y)] = cell;
        if (cell == '?' && verdict->grade == GRADE_RIGHT)
            verdict_set_wrong(verdict, ILLEGAL, scanner->number,
                              "column %u of \"%s\" is neither \".\" nor the letter of a piece",
                              x + 1, phrase_name(scanner->line).text);
    }
}

static void read_rows(const FillitProblem *problem, FillitRows rows, FillitSquare *square,
                      Verdict *verdict)
{
    *square = (FillitSquare){.rows = rows.count};
    Scanner scanner = rows.before;
    for (uint32_t y = 0; y < MIN(rows.count, FILLIT_MAX_SIDE) && scanner_next_nonempty(&scanner);
         y++)
        read_row(problem, &scanner, y, square, verdict);
    uint32_t side = rows.count;
    scanner = rows.before;
    for (uint32_t y = 0; y < rows.count && scanner_next_nonempty(&scanner); y++) {
        const uint32_t width = fillit_row_width(scanner.line);
        side = MAX(side, width);
        if (width != rows.count && verdict->grade == GRADE_RIGHT)
            verdict_set_wrong(
                verdict, ILLEGAL, scanner.number, "it is not a square: %s, and this one has %s",
                phrase_count(rows.count, "row").text, phrase_count(width, "cell").text);
    }
    square->side = MIN(side, FILLIT_MAX_SIDE);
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
static bool compare_with_best(const RuleSet *rules, const FillitProblem *problem,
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
    } else if (!fillit_source(rules, FILLIT_RULE_UPPER_LEFT)) {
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

bool fillit_square_read(const FillitProblem *problem, Text answer, FillitSquare *square)
{
    Source source;
    if (!source_open(&source, answer, NORMALISE_OUTPUT, IGNORED_ERROR))
        return false;
    read_rows(problem, fillit_find_square(source.text, problem->piece_count), square,
              &VERDICT_RIGHT);
    source_close(&source);
    return true;
}

static void add_slip(const Answer *answer, FillitRule rule, Slip slip, Verdict *verdict)
{
    slip.source = fillit_source(answer->rules, rule);
    slip.fails = slip.source != NULL;
    slip_add(&verdict->slip, slip);
}

/* Other output fails only under a school that the user has named. */
static void add_other_line(const Answer *answer, const Scanner *line, Verdict *verdict)
{
    Slip slip = slip_other_line(line->line, line->number,
                                fillit_source(answer->rules, FILLIT_RULE_ONLY_ANSWER));
    slip.fails &= answer->rules != NULL;
    slip_add(&verdict->slip, slip);
}

static void check_spelling(const Answer *answer, const Scanner *row, Verdict *verdict)
{
    for (size_t i = 0; i < row->line.length; i++) {
        const char c = row->line.data[i];
        if (c == '.' || (c >= 'A' && c <= 'Z'))
            continue;
        const Slip slip = {
            "its rows have more than capital letters and dots", .line = row->number,
            .sentence = phrase("a row has only capital letters and \".\", but this one is \"%s\"",
                               phrase_name(row->line).text)};
        add_slip(answer, FILLIT_RULE_CELLS, slip, verdict);
        return;
    }
}

static void check_format(const Answer *answer, Text output, FillitRows rows, Verdict *verdict)
{
    uint32_t left = rows.count;
    for (Scanner scanner = {.rest = output};
         !verdict->slip.fails && scanner_next_nonempty(&scanner);) {
        if (scanner.number > rows.before.number && left > 0) {
            left--;
            if (verdict->grade == GRADE_RIGHT)
                check_spelling(answer, &scanner, verdict);
        } else if (!verdict->slip.cause) {
            add_other_line(answer, &scanner, verdict);
        }
    }
}

/* A copy of the input is not something that a program says. */
static bool is_input_row(const void *context, Text line)
{
    (void)context;
    for (size_t i = 0; i < line.length; i++)
        if (line.data[i] != '.' && line.data[i] != '#')
            return false;
    return true;
}

/* An answer's two streams, normalised, and its square. */
typedef struct Output {
    Answer answer;
    FillitRows rows;
    bool is_on_stderr;
    Text words; /* its own, if it has no square */
} Output;

static void find_answer(Output *output, uint32_t piece_count)
{
    const Answer *answer = &output->answer;
    output->rows = fillit_find_square(answer->text, piece_count);
    if (answer->text.length == 0 && answer->status == 0 &&
        judge_error_line(answer->stderr_text).length == 0) {
        output->rows = fillit_find_square(answer->stderr_text, piece_count);
        output->is_on_stderr = output->rows.count > 0;
    }
    output->words =
        output->rows.count == 0 ? judge_own_words(answer, is_input_row, NULL) : TEXT("");
}

static bool refuses(const Output *output)
{
    return output->rows.count == 0 && (output->words.length > 0 || output->answer.status != 0);
}

static bool is_error_text(const void *context, Text line)
{
    return text_equal(line, text_of(context)) || is_input_row(NULL, line);
}

static bool has_line(Text text, Text wanted)
{
    for (Scanner scanner = {.rest = text}; scanner_next(&scanner);)
        if (text_equal(scanner.line, wanted))
            return true;
    return false;
}

static void check_refusal_format(const Output *output, Verdict *verdict)
{
    const Answer *answer = &output->answer;
    const char *error_text = fillit_rules_of(answer->rules)->error_text;
    const Text wanted = text_of(error_text);
    const Answer on_stdout = {.text = answer->text, .usual_output = answer->usual_output};
    const Text more = judge_own_words(&on_stdout, is_error_text, error_text);
    Slip slip = {"it refuses a bad file in other words than the school's",
                 .sentence = phrase("for a bad file the output must be \"%s\", but ", error_text)};
    if (!text_contains(answer->text, error_text) &&
        !text_contains(answer->stderr_text, error_text)) {
        if (output->words.length > 0)
            phrase_add(&slip.sentence, "it has \"%s\"", judge_quote(output->words).text);
        else
            phrase_add(&slip.sentence, "there is only the exit code %d", answer->status);
        add_slip(answer, FILLIT_RULE_ERROR_TEXT, slip, verdict);
    } else if (more.length > 0 || !has_line(answer->text, wanted)) {
        phrase_add(&slip.sentence, "%s has \"%s\"%s", more.length > 0 ? "it" : "only stderr",
                   judge_quote(more.length > 0 ? more : output->words).text,
                   has_line(answer->text, wanted) ? " too" : "");
        if (fillit_source(answer->rules, FILLIT_RULE_ERROR_ALONE))
            add_slip(answer, FILLIT_RULE_ERROR_ALONE, slip, verdict);
    } else {
        for (Scanner scanner = {.rest = answer->text};
             !verdict->slip.cause && scanner_next_nonempty(&scanner);)
            if (!text_equal(scanner.line, wanted))
                add_other_line(answer, &scanner, verdict);
    }
}

static void check_refusal(const Output *output, FillitRule broken, const Diagnostic *cause,
                          Verdict *verdict)
{
    const Answer *answer = &output->answer;
    verdict->refuses = refuses(output);
    verdict_set_bad_input(verdict, cause);
    if (!fillit_source(answer->rules, broken)) {
        /* Only a 27th piece comes here with no refusal: it has no letter, so there is no right
         * square. */
        if (!verdict->refuses)
            verdict->excuse = "the subject sets no limit on pieces";
        else if (broken == FILLIT_RULE_SPARE_LINES && fillit_rules_of(answer->rules)->column > 0)
            notes_add(&verdict->notes, NOWHERE,
                      "it refuses spare empty lines, but the audit's example files end with one");
    } else if (verdict->refuses) {
        check_refusal_format(output, verdict);
    } else {
        verdict_add_hint(verdict, phrase("The whole output must be \"%s\".",
                                         fillit_rules_of(answer->rules)->error_text));
    }
}

/* False when out of memory. */
static bool check_square(const Output *output, const FillitProblem *problem, Verdict *verdict)
{
    const Answer *answer = &output->answer;
    FillitSquare square;
    read_rows(problem, output->rows, &square, verdict);
    if (output->is_on_stderr)
        add_slip(answer, FILLIT_RULE_ONLY_ANSWER,
                 (Slip){"it prints its answer on stderr",
                        .sentence = phrase("the square is on stderr, not on stdout")},
                 verdict);
    check_format(answer, answer->text, output->rows, verdict);
    if (verdict->grade == GRADE_RIGHT && square.rows <= FILLIT_MAX_SIDE)
        check_pieces(problem, &square, verdict);
    return verdict->grade != GRADE_RIGHT ||
           compare_with_best(answer->rules, problem, &square, verdict);
}

/* False when out of memory. */
static bool check_output(Output *output, Verdict *verdict)
{
    const Answer *answer = &output->answer;
    Diagnostic cause;
    FillitProblem problem;
    const FillitRule broken = fillit_find_broken_rule(answer->input, &problem, &cause);
    const bool can_be_solved = broken == FILLIT_RULE_COUNT || broken == FILLIT_RULE_SPARE_LINES;
    find_answer(output, can_be_solved ? problem.piece_count : FILLIT_MAX_PIECES);
    if (!can_be_solved || (broken != FILLIT_RULE_COUNT &&
                           (fillit_source(answer->rules, broken) || refuses(output)))) {
        check_refusal(output, broken, &cause, verdict);
        return true;
    }
    if (output->rows.count == 0)
        verdict_set_no_answer(verdict, answer, output->words);
    else if (!check_square(output, &problem, verdict))
        return false;
    const char letter = fillit_letter(verdict->at);
    Json details = json_more_members(answer->details);
    if (verdict->grade == GRADE_WRONG)
        json_text(&details, "piece", (Text){&letter, verdict->at != NONE});
    return true;
}

bool fillit_check_answer(const Answer *answer, Verdict *verdict, Diagnostic *error)
{
    Source out = {0};
    Source err = {0};
    Output output = {.answer = *answer};
    bool checked = source_open(&out, answer->text, NORMALISE_OUTPUT, error) &&
                   source_open(&err, answer->stderr_text, NORMALISE_OUTPUT, error);
    output.answer.text = out.text;
    output.answer.stderr_text = err.text;
    checked = checked && (check_output(&output, verdict) || FAIL_NO_MEMORY(error));
    source_close(&err);
    source_close(&out);
    return checked;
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
