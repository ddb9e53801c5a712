#include "core/base/table.h"
#include "core/jigsaw/exam.h"
#include "core/jigsaw/settle.h"

typedef struct Marking {
    const Jigsaw *jigsaw;
    uint32_t *grid;
    Finding *finding;
    Table names;     /* a piece for each name */
    uint32_t *next;  /* by piece: another of the same name, or NONE */
    uint32_t *cells; /* by piece: where it was put, or NONE */
} Marking;

static uint32_t find_name(const Marking *marking, Text name, TableProbe *probe)
{
    *probe = table_probe(&marking->names, text_hash(name));
    for (uint32_t piece = 0; table_next(&marking->names, probe, &piece);)
        if (text_equal(jigsaw_piece_name(marking->jigsaw, piece), name))
            return piece;
    return NONE;
}

static bool index_names(Marking *marking)
{
    for (uint32_t piece = 0; piece < marking->jigsaw->count; piece++) {
        TableProbe probe;
        const uint32_t namesake =
            find_name(marking, jigsaw_piece_name(marking->jigsaw, piece), &probe);
        marking->grid[piece] = marking->cells[piece] = NONE;
        marking->next[piece] = namesake != NONE ? marking->next[namesake] : NONE;
        if (namesake != NONE)
            marking->next[namesake] = piece;
        else if (!table_add(&marking->names, &probe, piece))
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
    marking->finding->at = cell;
    marking->finding->where = phrase("cell %s", jigsaw_cell_name(marking->jigsaw, cell).text);
}

static void mark_cell(const Marking *marking, uint32_t cell, Text word, uint32_t line)
{
    const Jigsaw *jigsaw = marking->jigsaw;
    Finding *finding = marking->finding;
    const uint32_t piece = marking->grid[cell];
    int32_t tab = 0;
    uint32_t owner = NONE;
    const uint32_t side = piece != NONE ? misfit(marking, cell, piece, &tab, &owner) : 0;
    if (side == JIGSAW_SIDES && marking->cells[piece] == NONE)
        return;
    blame(marking, cell);
    finding->given = phrase_name(word);
    if (piece == NONE) {
        finding_set_wrong(finding, "no such piece", line, "none is called \"%s\"",
                          finding->given.text);
    } else if (marking->cells[piece] != NONE) {
        finding_set_wrong(finding, "a piece is used twice", line, "%s is already in cell %s",
                          finding->given.text,
                          jigsaw_cell_name(jigsaw, marking->cells[piece]).text);
    } else {
        const Phrase other = owner == NONE ? phrase("the %s border", jigsaw_border_name(side))
                                           : phrase_name(jigsaw_piece_name(jigsaw, owner));
        finding_set_wrong(finding, "the tabs differ", line,
                          "the %s tab of %s is %d, but %s has %d there", jigsaw_side_name(side),
                          finding->given.text, jigsaw->pieces[piece].tabs[side], other.text, tab);
    }
}

static void mark_row(const Marking *marking, uint32_t row, const Scanner *scanner)
{
    const uint32_t columns = marking->jigsaw->columns;
    Finding *finding = marking->finding;
    Text rest = scanner->line;
    size_t count = 0;
    for (Text word; text_next_word(&rest, &word); count++) {
        if (count >= columns)
            continue;
        const uint32_t cell = row * columns + (uint32_t)count;
        TableProbe probe;
        const uint32_t piece = choose(marking, cell, find_name(marking, word, &probe));
        marking->grid[cell] = piece;
        if (finding->grade == GRADE_RIGHT)
            mark_cell(marking, cell, word, scanner->number);
        if (piece != NONE)
            marking->cells[piece] = cell;
    }
    if (count != columns && finding->grade == GRADE_RIGHT) {
        finding_set_wrong(finding, "a wrong size", scanner->number, "the row has %s, not %u",
                          phrase_count(count, "piece").text, columns);
        blame(marking, row * columns + (uint32_t)MIN(count, columns - 1));
    }
}

static void mark_rows(const Marking *marking, Text text)
{
    const Jigsaw *jigsaw = marking->jigsaw;
    Finding *finding = marking->finding;
    uint32_t row = 0;
    for (Scanner scanner = {.rest = text}; scanner_next(&scanner);) {
        if (scanner.line.length > 0 && row < jigsaw->rows)
            mark_row(marking, row++, &scanner);
        else if (scanner.line.length > 0 && finding->grade == GRADE_RIGHT)
            finding_set_wrong(finding, "a wrong size", scanner.number,
                              "\"%s\" follows the last row", phrase_name(scanner.line).text);
    }
    if (row == 0) {
        finding_set_wrong(finding, NO_ANSWER, 0, "the output is empty");
    } else if (row < jigsaw->rows && finding->grade == GRADE_RIGHT) {
        finding_set_wrong(finding, "a wrong size", 0, "the grid has %s, not %u",
                          phrase_count(row, "row").text, jigsaw->rows);
        blame(marking, row * jigsaw->columns);
    } else if (finding->grade == GRADE_RIGHT) {
        finding->sentence =
            phrase("%s, and every tab matches", phrase_count(jigsaw->count, "piece").text);
    }
}

bool jigsaw_mark_grid(const Jigsaw *jigsaw, Text answer, uint32_t *grid, Finding *finding)
{
    Arena arena = {0};
    Marking marking = {.jigsaw = jigsaw, .finding = finding};
    marking.grid = grid;
    marking.next = ARENA_ARRAY(&arena, uint32_t, jigsaw->count);
    marking.cells = ARENA_ARRAY(&arena, uint32_t, jigsaw->count);
    Source source = {0};
    Diagnostic error;
    const bool ready = !arena.failed && table_create(&marking.names, jigsaw->count) &&
                       index_names(&marking) && source_open(&source, answer, MEND_OUTPUT, &error);
    if (ready)
        mark_rows(&marking, source.text);
    source_close(&source);
    table_free(&marking.names);
    arena_free(&arena);
    return ready;
}

bool jigsaw_solve_alone(const Jigsaw *jigsaw, JigsawAttempt *attempt, Diagnostic *error)
{
    const JigsawOptions options = {.method = JIGSAW_INDEX, .crew = {.size = 1}};
    *attempt = (JigsawAttempt){0};
    return jigsaw_attempt(attempt, jigsaw, options, error) &&
           jigsaw_settle(jigsaw, attempt->grid, options.crew, error);
}

/* The course has no error message, so any complaint will do, or no output at all. */
static void mark_refusal(const Paper *paper, const Diagnostic *cause, Finding *finding)
{
    *finding = FINDING_RIGHT;
    finding_set_bad_input(finding, cause,
                          paper->status != 0 || paper->complaint.length > 0 ||
                              paper->answer.length == 0 || examiner_reads_as_error(paper->answer));
}

/* A wrong grid may mean that there is no right one. */
static void compare_with_ours(const Paper *paper, const Jigsaw *jigsaw, Finding *finding)
{
    JigsawAttempt attempt;
    Diagnostic cause;
    if (!jigsaw_solve_alone(jigsaw, &attempt, &cause)) {
        mark_refusal(paper, &cause, finding);
    } else if (finding->at != NONE) {
        const uint32_t piece = jigsaw_spot_piece(&attempt.grid[finding->at]);
        const int32_t *tabs = jigsaw->pieces[piece].tabs;
        finding->expected = phrase_name(jigsaw_piece_name(jigsaw, piece));
        finding->aside = phrase("We put %s there: north %d, east %d, south %d, west %d.",
                                finding->expected.text, tabs[0], tabs[1], tabs[2], tabs[3]);
        paper_add_number(paper, "column", finding->at % jigsaw->columns);
        paper_add_number(paper, "row", finding->at / jigsaw->columns);
    }
    jigsaw_attempt_free(&attempt);
}

bool jigsaw_mark(const Paper *paper, Finding *finding, Diagnostic *error)
{
    Jigsaw jigsaw;
    Diagnostic cause;
    if (!jigsaw_parse(&jigsaw, paper->input, (Crew){.size = 1}, &cause)) {
        mark_refusal(paper, &cause, finding);
        return true;
    }
    uint32_t *grid = ARENA_ARRAY(&jigsaw.arena, uint32_t, jigsaw.count);
    const bool marked = grid && jigsaw_mark_grid(&jigsaw, paper->answer, grid, finding);
    if (marked && finding->grade == GRADE_WRONG)
        compare_with_ours(paper, &jigsaw, finding);
    jigsaw_free(&jigsaw);
    return marked || FAIL_NO_MEMORY(error);
}
