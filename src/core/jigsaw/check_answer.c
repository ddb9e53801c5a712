#include "core/base/hash_index.h"
#include "core/jigsaw/judge.h"

typedef struct Checker {
    const Jigsaw *jigsaw;
    uint32_t *grid;
    Verdict *verdict;
    HashIndex names; /* a piece for each name */
    uint32_t *next;  /* by piece: another of the same name, or NONE */
    uint32_t *cells; /* by piece: where it was put, or NONE */
} Checker;

static uint32_t find_name(const Checker *checker, Text name, HashProbe *probe)
{
    *probe = hash_index_probe(&checker->names, text_hash(name));
    for (uint32_t piece = 0; hash_index_next(&checker->names, probe, &piece);)
        if (text_equal(jigsaw_piece_name(checker->jigsaw, piece), name))
            return piece;
    return NONE;
}

static bool index_names(Checker *checker)
{
    for (uint32_t piece = 0; piece < checker->jigsaw->count; piece++) {
        HashProbe probe;
        const uint32_t same_name =
            find_name(checker, jigsaw_piece_name(checker->jigsaw, piece), &probe);
        checker->grid[piece] = checker->cells[piece] = NONE;
        checker->next[piece] = same_name != NONE ? checker->next[same_name] : NONE;
        if (same_name != NONE)
            checker->next[same_name] = piece;
        else if (!hash_index_add(&checker->names, &probe, piece))
            return false;
    }
    return true;
}

/* The tab that a side must match, and its piece (NONE for the border). False if not yet known. */
static bool facing(const Checker *checker, uint32_t cell, JigsawSide side, int32_t *tab,
                   uint32_t *owner)
{
    const Jigsaw *jigsaw = checker->jigsaw;
    const uint32_t columns = jigsaw->columns;
    const bool at_border[] = {cell < columns, cell % columns == columns - 1,
                              cell + columns >= jigsaw->count, cell % columns == 0};
    *owner = NONE;
    if (!at_border[side] && (side == JIGSAW_NORTH || side == JIGSAW_WEST))
        *owner = checker->grid[cell - (side == JIGSAW_NORTH ? columns : 1)];
    *tab = *owner != NONE ? jigsaw->pieces[*owner].tabs[jigsaw_opposite(side)]
                          : jigsaw_border_tab(jigsaw, side, cell);
    return at_border[side] || *owner != NONE;
}

/* The first side that does not match the cells before it or the border; else JIGSAW_SIDES. */
static uint32_t first_mismatch(const Checker *checker, uint32_t cell, uint32_t piece, int32_t *tab,
                               uint32_t *owner)
{
    uint32_t side = 0;
    while (side < JIGSAW_SIDES && (!facing(checker, cell, side, tab, owner) ||
                                   *tab == checker->jigsaw->pieces[piece].tabs[side]))
        side++;
    return side;
}

/* Among pieces that share a name, prefers one that is unused and fits. */
static uint32_t choose(const Checker *checker, uint32_t cell, uint32_t first)
{
    int32_t tab = 0;
    uint32_t owner = NONE;
    uint32_t chosen = first;
    for (uint32_t piece = first; piece != NONE; piece = checker->next[piece]) {
        if (checker->cells[piece] != NONE)
            continue;
        chosen = piece;
        if (first_mismatch(checker, cell, piece, &tab, &owner) == JIGSAW_SIDES)
            break;
    }
    return chosen;
}

static void point_at_cell(const Checker *checker, uint32_t cell)
{
    checker->verdict->at = cell;
    checker->verdict->where = phrase("cell %s", jigsaw_cell_name(checker->jigsaw, cell).text);
}

static void check_cell(const Checker *checker, uint32_t cell, Text word, uint32_t line)
{
    const Jigsaw *jigsaw = checker->jigsaw;
    Verdict *verdict = checker->verdict;
    const uint32_t piece = checker->grid[cell];
    int32_t tab = 0;
    uint32_t owner = NONE;
    const uint32_t side = piece != NONE ? first_mismatch(checker, cell, piece, &tab, &owner) : 0;
    if (side == JIGSAW_SIDES && checker->cells[piece] == NONE)
        return;
    point_at_cell(checker, cell);
    verdict->given = phrase_name(word);
    if (piece == NONE) {
        verdict_set_wrong(verdict, "no such piece", line, "none is called \"%s\"",
                          verdict->given.text);
    } else if (checker->cells[piece] != NONE) {
        verdict_set_wrong(verdict, "a piece is used twice", line, "%s is already in cell %s",
                          verdict->given.text,
                          jigsaw_cell_name(jigsaw, checker->cells[piece]).text);
    } else {
        const Phrase other = owner == NONE ? phrase("the %s border", jigsaw_border_name(side))
                                           : phrase_name(jigsaw_piece_name(jigsaw, owner));
        verdict_set_wrong(verdict, "the tabs differ", line,
                          "the %s tab of %s is %d, but %s has %d there", jigsaw_side_name(side),
                          verdict->given.text, jigsaw->pieces[piece].tabs[side], other.text, tab);
    }
}

static void check_row(const Checker *checker, uint32_t row, const Scanner *scanner)
{
    const uint32_t columns = checker->jigsaw->columns;
    Verdict *verdict = checker->verdict;
    Text rest = scanner->line;
    size_t count = 0;
    for (Text word; text_next_word(&rest, &word); count++) {
        if (count >= columns)
            continue;
        const uint32_t cell = row * columns + (uint32_t)count;
        HashProbe probe;
        const uint32_t piece = choose(checker, cell, find_name(checker, word, &probe));
        checker->grid[cell] = piece;
        if (verdict->grade == GRADE_RIGHT)
            check_cell(checker, cell, word, scanner->number);
        if (piece != NONE)
            checker->cells[piece] = cell;
    }
    if (count != columns && verdict->grade == GRADE_RIGHT) {
        verdict_set_wrong(verdict, "a wrong size", scanner->number, "the row has %s, not %u",
                          phrase_count(count, "piece").text, columns);
        point_at_cell(checker, row * columns + (uint32_t)MIN(count, columns - 1));
    }
}

static void check_rows(const Checker *checker, Text text)
{
    const Jigsaw *jigsaw = checker->jigsaw;
    Verdict *verdict = checker->verdict;
    uint32_t row = 0;
    for (Scanner scanner = {.rest = text}; scanner_next(&scanner);) {
        if (scanner.line.length > 0 && row < jigsaw->rows)
            check_row(checker, row++, &scanner);
        else if (scanner.line.length > 0 && verdict->grade == GRADE_RIGHT)
            verdict_set_wrong(verdict, "a wrong size", scanner.number,
                              "\"%s\" follows the last row", phrase_name(scanner.line).text);
    }
    if (row == 0) {
        verdict_set_wrong(verdict, NO_ANSWER, 0, "the output is empty");
    } else if (row < jigsaw->rows && verdict->grade == GRADE_RIGHT) {
        verdict_set_wrong(verdict, "a wrong size", 0, "the grid has %s, not %u",
                          phrase_count(row, "row").text, jigsaw->rows);
        point_at_cell(checker, row * jigsaw->columns);
    } else if (verdict->grade == GRADE_RIGHT) {
        verdict->sentence =
            phrase("%s, and every tab matches", phrase_count(jigsaw->count, "piece").text);
    }
}

bool jigsaw_check_rows(const Jigsaw *jigsaw, Text answer, uint32_t *grid, Verdict *verdict)
{
    Arena arena = {0};
    Checker checker = {.jigsaw = jigsaw, .verdict = verdict};
    checker.grid = grid;
    checker.next = ARENA_ARRAY(&arena, uint32_t, jigsaw->count);
    checker.cells = ARENA_ARRAY(&arena, uint32_t, jigsaw->count);
    Source source = {0};
    Diagnostic error;
    const bool ready = !arena.failed && hash_index_create(&checker.names, jigsaw->count) &&
                       index_names(&checker) &&
                       source_open(&source, answer, NORMALISE_OUTPUT, &error);
    if (ready)
        check_rows(&checker, source.text);
    source_close(&source);
    hash_index_free(&checker.names);
    arena_free(&arena);
    return ready;
}

bool jigsaw_solve_alone(const Jigsaw *jigsaw, JigsawAttempt *attempt, Diagnostic *error)
{
    const JigsawOptions options = {.method = JIGSAW_INDEX, .threads = {.count = 1}};
    return jigsaw_attempt(attempt, jigsaw, options, error) &&
           jigsaw_verify(jigsaw, attempt->grid, options.threads, error);
}

/* The course sets no error message, so any sign of an error will do, or no output at all. */
static void check_refusal(const Submission *submission, const Diagnostic *cause, Verdict *verdict)
{
    *verdict = VERDICT_RIGHT;
    verdict_set_bad_input(verdict, cause,
                          submission->status != 0 || submission->stderr_start.length > 0 ||
                              submission->answer.length == 0 ||
                              judge_reads_as_error(submission->answer));
}

/* Solves the puzzle, to give a hint or to find that it has no solution. */
static void compare_with_ours(const Submission *submission, const Jigsaw *jigsaw, Verdict *verdict)
{
    JigsawAttempt attempt;
    Diagnostic cause;
    if (!jigsaw_solve_alone(jigsaw, &attempt, &cause)) {
        check_refusal(submission, &cause, verdict);
    } else if (verdict->at != NONE) {
        const uint32_t piece = jigsaw_cell_piece(&attempt.grid[verdict->at]);
        const int32_t *tabs = jigsaw->pieces[piece].tabs;
        verdict->expected = phrase_name(jigsaw_piece_name(jigsaw, piece));
        verdict->hint = phrase("We put %s there: north %d, east %d, south %d, west %d.",
                               verdict->expected.text, tabs[0], tabs[1], tabs[2], tabs[3]);
        submission_add_number(submission, "column", verdict->at % jigsaw->columns);
        submission_add_number(submission, "row", verdict->at / jigsaw->columns);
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
