#include "core/base/hash_index.h"
#include "core/jigsaw/judge.h"
#include "core/jigsaw/verify.h"

typedef struct Marking {
    const Jigsaw *jigsaw;
    uint32_t *grid;
    Verdict *verdict;
    HashIndex names; /* a piece for each name */
    uint32_t *next;  /* by piece: another of the same name, or NONE */
    uint32_t *cells; /* by piece: where it was put, or NONE */
} Marking;

static uint32_t find_name(const Marking *marking, Text name, HashProbe *probe)
{
    *probe = hash_index_probe(&marking->names, text_hash(name));
    for (uint32_t piece = 0; hash_index_next(&marking->names, probe, &piece);)
        if (text_equal(jigsaw_piece_name(marking->jigsaw, piece), name))
            return piece;
    return NONE;
}

static bool index_names(Marking *marking)
{
    for (uint32_t piece = 0; piece < marking->jigsaw->count; piece++) {
        HashProbe probe;
        const uint32_t namesake =
            find_name(marking, jigsaw_piece_name(marking->jigsaw, piece), &probe);
        marking->grid[piece] = marking->cells[piece] = NONE;
        marking->next[piece] = namesake != NONE ? marking->next[namesake] : NONE;
        if (namesake != NONE)
            marking->next[namesake] = piece;
        else if (!hash_index_add(&marking->names, &probe, piece))
            return false;
    }
    return true;
}

/* The tab that a side of a cell must match, and whose it is: NONE for the border's. */
static bool facing(const Marking *marking, uint32_t cell, JigsawSide side, int32_t *tab,
                   uint32_t *owner)
{
    const Jigsaw *jigsaw = marking->jigsaw;
    const uint32_t columns = jigsaw->columns;
    const bool at_border[] = {cell < columns, cell % columns == columns - 1,
                              cell + columns >= jigsaw->count, cell % columns == 0};
    *owner = NONE;
    if (!at_border[side] && (side == JIGSAW_NORTH || side == JIGSAW_WEST))
        *owner = marking->grid[cell - (side == JIGSAW_NORTH ? columns : 1)];
    *tab = *owner != NONE ? jigsaw->pieces[*owner].tabs[jigsaw_opposite(side)]
                          : jigsaw_border_tab(jigsaw, side, cell);
    return at_border[side] || *owner != NONE;
}

/* The first side that does not match the cells before it or the border; else JIGSAW_SIDES. */
static uint32_t misfit(const Marking *marking, uint32_t cell, uint32_t piece, int32_t *tab,
                       uint32_t *owner)
{
    uint32_t side = 0;
    while (side < JIGSAW_SIDES && (!facing(marking, cell, side, tab, owner) ||
                                   *tab == marking->jigsaw->pieces[piece].tabs[side]))
        side++;
    return side;
}

/* Of pieces that share a name, one that is free and fits is meant. */
static uint32_t choose(const Marking *marking, uint32_t cell, uint32_t first)
{
    int32_t tab = 0;
    uint32_t owner = NONE;
    uint32_t chosen = first;
    for (uint32_t piece = first; piece != NONE; piece = marking->next[piece]) {
        if (marking->cells[piece] != NONE)
            continue;
        chosen = piece;
        if (misfit(marking, cell, piece, &tab, &owner) == JIGSAW_SIDES)
            break;
    }
    return chosen;
}

static void blame(const Marking *marking, uint32_t cell)
{
    marking->verdict->at = cell;
    marking->verdict->where = phrase("cell %s", jigsaw_cell_name(marking->jigsaw, cell).text);
}

static void mark_cell(const Marking *marking, uint32_t cell, Text word, uint32_t line)
{
    const Jigsaw *jigsaw = marking->jigsaw;
    Verdict *verdict = marking->verdict;
    const uint32_t piece = marking->grid[cell];
    int32_t tab = 0;
    uint32_t owner = NONE;
    const uint32_t side = piece != NONE ? misfit(marking, cell, piece, &tab, &owner) : 0;
    if (side == JIGSAW_SIDES && marking->cells[piece] == NONE)
        return;
    blame(marking, cell);
    verdict->given = phrase_name(word);
    if (piece == NONE) {
        verdict_set_wrong(verdict, "no such piece", line, "none is called \"%s\"",
                          verdict->given.text);
    } else if (marking->cells[piece] != NONE) {
        verdict_set_wrong(verdict, "a piece is used twice", line, "%s is already in cell %s",
                          verdict->given.text,
                          jigsaw_cell_name(jigsaw, marking->cells[piece]).text);
    } else {
        const Phrase other = owner == NONE ? phrase("the %s border", jigsaw_border_name(side))
                                           : phrase_name(jigsaw_piece_name(jigsaw, owner));
        verdict_set_wrong(verdict, "the tabs differ", line,
                          "the %s tab of %s is %d, but %s has %d there", jigsaw_side_name(side),
                          verdict->given.text, jigsaw->pieces[piece].tabs[side], other.text, tab);
    }
}

static void mark_row(const Marking *marking, uint32_t row, const Scanner *scanner)
{
    const uint32_t columns = marking->jigsaw->columns;
    Verdict *verdict = marking->verdict;
    Text rest = scanner->line;
    size_t count = 0;
    for (Text word; text_next_word(&rest, &word); count++) {
        if (count >= columns)
            continue;
        const uint32_t cell = row * columns + (uint32_t)count;
        HashProbe probe;
        const uint32_t piece = choose(marking, cell, find_name(marking, word, &probe));
        marking->grid[cell] = piece;
        if (verdict->grade == GRADE_RIGHT)
            mark_cell(marking, cell, word, scanner->number);
        if (piece != NONE)
            marking->cells[piece] = cell;
    }
    if (count != columns && verdict->grade == GRADE_RIGHT) {
        verdict_set_wrong(verdict, "a wrong size", scanner->number, "the row has %s, not %u",
                          phrase_count(count, "piece").text, columns);
        blame(marking, row * columns + (uint32_t)MIN(count, columns - 1));
    }
}

static void mark_rows(const Marking *marking, Text text)
{
    const Jigsaw *jigsaw = marking->jigsaw;
    Verdict *verdict = marking->verdict;
    uint32_t row = 0;
    for (Scanner scanner = {.rest = text}; scanner_next(&scanner);) {
        if (scanner.line.length > 0 && row < jigsaw->rows)
            mark_row(marking, row++, &scanner);
        else if (scanner.line.length > 0 && verdict->grade == GRADE_RIGHT)
            verdict_set_wrong(verdict, "a wrong size", scanner.number,
                              "\"%s\" follows the last row", phrase_name(scanner.line).text);
    }
    if (row == 0) {
        verdict_set_wrong(verdict, NO_ANSWER, 0, "the output is empty");
    } else if (row < jigsaw->rows && verdict->grade == GRADE_RIGHT) {
        verdict_set_wrong(verdict, "a wrong size", 0, "the grid has %s, not %u",
                          phrase_count(row, "row").text, jigsaw->rows);
        blame(marking, row * jigsaw->columns);
    } else if (verdict->grade == GRADE_RIGHT) {
        verdict->sentence =
            phrase("%s, and every tab matches", phrase_count(jigsaw->count, "piece").text);
    }
}

bool jigsaw_mark_grid(const Jigsaw *jigsaw, Text answer, uint32_t *grid, Verdict *verdict)
{
    Arena arena = {0};
    Marking marking = {.jigsaw = jigsaw, .verdict = verdict};
    marking.grid = grid;
    marking.next = ARENA_ARRAY(&arena, uint32_t, jigsaw->count);
    marking.cells = ARENA_ARRAY(&arena, uint32_t, jigsaw->count);
    Source source = {0};
    Diagnostic error;
    const bool ready = !arena.failed && hash_index_create(&marking.names, jigsaw->count) &&
                       index_names(&marking) &&
                       source_open(&source, answer, NORMALISE_OUTPUT, &error);
    if (ready)
        mark_rows(&marking, source.text);
    source_close(&source);
    hash_index_free(&marking.names);
    arena_free(&arena);
    return ready;
}

bool jigsaw_solve_alone(const Jigsaw *jigsaw, JigsawAttempt *attempt, Diagnostic *error)
{
    const JigsawOptions options = {.method = JIGSAW_INDEX, .threads = {.count = 1}};
    *attempt = (JigsawAttempt){0};
    return jigsaw_attempt(attempt, jigsaw, options, error) &&
           jigsaw_settle(jigsaw, attempt->grid, options.threads, error);
}

/* The course has no error message, so any complaint will do, or no output at all. */
static void mark_refusal(const Submission *submission, const Diagnostic *cause, Verdict *verdict)
{
    *verdict = VERDICT_RIGHT;
    verdict_set_bad_input(verdict, cause,
                          submission->status != 0 || submission->stderr_start.length > 0 ||
                              submission->answer.length == 0 ||
                              judge_reads_as_error(submission->answer));
}

/* A wrong grid may mean that there is no right one. */
static void compare_with_ours(const Submission *submission, const Jigsaw *jigsaw, Verdict *verdict)
{
    JigsawAttempt attempt;
    Diagnostic cause;
    if (!jigsaw_solve_alone(jigsaw, &attempt, &cause)) {
        mark_refusal(submission, &cause, verdict);
    } else if (verdict->at != NONE) {
        const uint32_t piece = jigsaw_spot_piece(&attempt.grid[verdict->at]);
        const int32_t *tabs = jigsaw->pieces[piece].tabs;
        verdict->expected = phrase_name(jigsaw_piece_name(jigsaw, piece));
        verdict->hint = phrase("We put %s there: north %d, east %d, south %d, west %d.",
                               verdict->expected.text, tabs[0], tabs[1], tabs[2], tabs[3]);
        submission_add_number(submission, "column", verdict->at % jigsaw->columns);
        submission_add_number(submission, "row", verdict->at / jigsaw->columns);
    }
    jigsaw_attempt_free(&attempt);
}

bool jigsaw_mark(const Submission *submission, Verdict *verdict, Diagnostic *error)
{
    Jigsaw jigsaw;
    Diagnostic cause;
    if (!jigsaw_parse(&jigsaw, submission->input, (Threads){.count = 1}, &cause)) {
        mark_refusal(submission, &cause, verdict);
        return true;
    }
    uint32_t *grid = ARENA_ARRAY(&jigsaw.arena, uint32_t, jigsaw.count);
    const bool checked = grid && jigsaw_mark_grid(&jigsaw, submission->answer, grid, verdict);
    if (checked && verdict->grade == GRADE_WRONG)
        compare_with_ours(submission, &jigsaw, verdict);
    jigsaw_free(&jigsaw);
    return checked || FAIL_NO_MEMORY(error);
}
