/* Checks an answer's grid of names, cell by cell. Several pieces may share a name. */
#include "core/base/hash_index.h"
#include "core/jigsaw/judge/judge.h"
#include "core/jigsaw/judge/rules.h"

#include <ctype.h>

/* With more pieces than this for one name and one pair of tabs, the rest are not looked at. */
enum { MAX_CANDIDATES = 256 };

/* What pieces are looked up by. The tabs count only in lists that are `by_tabs`. */
typedef struct Key {
    Text name;
    int32_t north;
    int32_t west;
} Key;

/* A list of pieces for each key. A piece is taken off its list some time after it is used. */
typedef struct PieceLists {
    bool by_tabs;
    HashIndex owners; /* for each key, one of its pieces */
    uint32_t *first;  /* by owner: the first piece on the list, or NONE */
    uint32_t *next;   /* by piece */
} PieceLists;

typedef struct Checker {
    const Jigsaw *jigsaw;
    uint32_t *grid;
    Verdict *verdict;
    PieceLists by_name;
    PieceLists by_tabs; /* made only if a name repeats */
    uint32_t *cells;    /* by piece: where it was put, or NONE */
} Checker;

static Key key_of(const Jigsaw *jigsaw, uint32_t piece)
{
    const int32_t *tabs = jigsaw->pieces[piece].tabs;
    return (Key){jigsaw_piece_name(jigsaw, piece), tabs[JIGSAW_NORTH], tabs[JIGSAW_WEST]};
}

static uint32_t find_owner(const Jigsaw *jigsaw, const PieceLists *lists, Key key, HashProbe *probe)
{
    const uint64_t tabs = (uint64_t)(uint32_t)key.north << 32 | (uint32_t)key.west;
    *probe = hash_index_probe(&lists->owners, hash_text(lists->owners.seed, key.name) ^
                                                  (lists->by_tabs ? tabs : 0));
    for (uint32_t piece = 0; hash_index_next(&lists->owners, probe, &piece);) {
        const Key other = key_of(jigsaw, piece);
        if (text_equal(other.name, key.name) &&
            (!lists->by_tabs || (other.north == key.north && other.west == key.west)))
            return piece;
    }
    return NONE;
}

static bool make_lists(const Jigsaw *jigsaw, PieceLists *lists, Arena *arena)
{
    lists->first = ARENA_ARRAY(arena, uint32_t, jigsaw->count);
    lists->next = ARENA_ARRAY(arena, uint32_t, jigsaw->count);
    if (arena->failed || !hash_index_create(&lists->owners, jigsaw->count))
        return false;
    for (uint32_t piece = jigsaw->count; piece-- > 0;) {
        HashProbe probe;
        const uint32_t owner = find_owner(jigsaw, lists, key_of(jigsaw, piece), &probe);
        if (owner == NONE && !hash_index_add(&lists->owners, &probe, piece))
            return false;
        lists->next[piece] = owner != NONE ? lists->first[owner] : NONE;
        lists->first[owner != NONE ? owner : piece] = piece;
    }
    return true;
}

/* The tab that a side must match, and its piece (NONE for the border). False if not yet known. */
static bool facing(const Checker *checker, uint32_t cell, JigsawSide side, int32_t *tab,
                   uint32_t *owner)
{
    const Jigsaw *jigsaw = checker->jigsaw;
    const uint32_t neighbour = jigsaw_neighbour(jigsaw, cell, side);
    *owner = neighbour < cell ? checker->grid[neighbour] : NONE;
    *tab = *owner != NONE ? jigsaw->pieces[*owner].tabs[jigsaw_opposite(side)]
                          : jigsaw_border_tab(jigsaw, side, cell);
    return neighbour == NONE || *owner != NONE;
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

/* Takes the used pieces off a list from `link` on, up to the next unused one, and returns that. */
static uint32_t next_unused(const Checker *checker, const PieceLists *lists, uint32_t *link)
{
    while (*link != NONE && checker->cells[*link] != NONE)
        *link = lists->next[*link];
    return *link;
}

static uint32_t find_fitting(const Checker *checker, uint32_t cell, Text name)
{
    const PieceLists *lists = &checker->by_tabs;
    Key key = {.name = name};
    uint32_t neighbour = NONE;
    facing(checker, cell, JIGSAW_NORTH, &key.north, &neighbour);
    facing(checker, cell, JIGSAW_WEST, &key.west, &neighbour);
    HashProbe probe;
    const uint32_t owner = find_owner(checker->jigsaw, lists, key, &probe);
    uint32_t piece = owner != NONE ? next_unused(checker, lists, &lists->first[owner]) : NONE;
    for (uint32_t tried = 0; piece != NONE && tried < MAX_CANDIDATES; tried++) {
        int32_t tab = 0;
        if (first_mismatch(checker, cell, piece, &tab, &neighbour) == JIGSAW_SIDES)
            return piece;
        piece = next_unused(checker, lists, &lists->next[piece]);
    }
    return NONE;
}

/* Among the pieces of that name, prefers one that is unused and fits. NONE if there are none. */
static uint32_t choose(const Checker *checker, uint32_t cell, Text name)
{
    const PieceLists *lists = &checker->by_name;
    HashProbe probe;
    const uint32_t owner = find_owner(checker->jigsaw, lists, (Key){.name = name}, &probe);
    if (owner == NONE || !checker->by_tabs.first)
        return owner;
    const uint32_t fitting = find_fitting(checker, cell, name);
    const uint32_t unused = next_unused(checker, lists, &lists->first[owner]);
    if (fitting != NONE)
        return fitting;
    return unused != NONE ? unused : owner;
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
    assert(jigsaw->columns > 0);
    const uint32_t piece = checker->grid[cell];
    int32_t tab = 0;
    uint32_t owner = NONE;
    const uint32_t side = piece != NONE ? first_mismatch(checker, cell, piece, &tab, &owner) : 0;
    if (side == JIGSAW_SIDES && checker->cells[piece] == NONE)
        return;
    point_at_cell(checker, cell);
    verdict->given = phrase_name(word);
    if (piece == NONE) {
        verdict_set_wrong(verdict, "no such piece", line, "none is called \"%s\"%s",
                          verdict->given.text,
                          jigsaw_has_letter(word) || char_is_digit(word.data[0])
                              ? ""
                              : ", so the cell was left empty");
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
    assert(columns > 0);
    Text rest = scanner->line;
    size_t count = 0;
    for (Text word; text_next_word(&rest, &word); count++) {
        if (count >= columns)
            continue;
        const uint32_t cell = row * columns + (uint32_t)count;
        const uint32_t piece = choose(checker, cell, word);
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

bool jigsaw_has_letter(Text text)
{
    for (size_t i = 0; i < text.length; i++)
        if (isalpha((uint8_t)text.data[i]) || (uint8_t)text.data[i] > INT8_MAX)
            return true;
    return false;
}

/* How much a line is like a row of the grid. */
typedef enum Likeness { UNLIKE_ROW, LIKE_ROW, WHOLE_ROW, LIKENESSES } Likeness;

static Likeness find_likeness(const Checker *checker, Text line)
{
    size_t words = 0;
    size_t names = 0;
    Text rest = line;
    for (Text word; text_next_word(&rest, &word); words++) {
        HashProbe probe;
        names +=
            find_owner(checker->jigsaw, &checker->by_name, (Key){.name = word}, &probe) != NONE;
    }
    if (words != checker->jigsaw->columns)
        return 2 * names > words ? LIKE_ROW : UNLIKE_ROW;
    if (names == words)
        return WHOLE_ROW;
    return names > 0 || !jigsaw_has_letter(line) ? LIKE_ROW : UNLIKE_ROW;
}

/* Whether the output has only a grid of the right size. Its words need not be names. */
static bool has_grid_shape(const Jigsaw *jigsaw, Text text)
{
    uint32_t rows = 0;
    for (Scanner scanner = {.rest = text}; scanner_next_nonempty(&scanner); rows++) {
        size_t words = 0;
        for (Text word; text_next_word(&scanner.line, &word);)
            words++;
        if (words != jigsaw->columns)
            return false;
    }
    return rows == jigsaw->rows && judge_error_line(text).length == 0;
}

/* The rows are the lines of at least that likeness, but for those of earlier grids. */
typedef struct RowChoice {
    Likeness least;
    uint32_t earlier;
} RowChoice;

static RowChoice choose_rows(const Checker *checker, Text text)
{
    const uint32_t rows = checker->jigsaw->rows;
    if (has_grid_shape(checker->jigsaw, text))
        return (RowChoice){UNLIKE_ROW, 0};
    uint32_t counts[LIKENESSES] = {0};
    for (Scanner scanner = {.rest = text}; scanner_next_nonempty(&scanner);)
        counts[find_likeness(checker, scanner.line)]++;
    const uint32_t whole = counts[WHOLE_ROW];
    const uint32_t like = whole + counts[LIKE_ROW];
    if (whole > 0 && whole % rows == 0)
        return (RowChoice){WHOLE_ROW, whole - rows};
    return (RowChoice){LIKE_ROW, like > 0 && like % rows == 0 ? like - rows : 0};
}

static void check_rows(const Checker *checker, Text text)
{
    const Jigsaw *jigsaw = checker->jigsaw;
    Verdict *verdict = checker->verdict;
    RowChoice choice = choose_rows(checker, text);
    Scanner other = {0};
    uint32_t row = 0;
    for (Scanner scanner = {.rest = text}; scanner_next_nonempty(&scanner);) {
        const bool is_row =
            choice.least == UNLIKE_ROW || find_likeness(checker, scanner.line) >= choice.least;
        if (!is_row || choice.earlier > 0) {
            choice.earlier -= is_row;
            other = other.number > 0 ? other : scanner;
        } else if (row < jigsaw->rows) {
            check_row(checker, row++, &scanner);
        } else if (verdict->grade == GRADE_RIGHT) {
            verdict_set_wrong(verdict, "a wrong size", scanner.number,
                              "\"%s\" follows the last row", phrase_name(scanner.line).text);
        }
    }
    if (row > 0 && other.number > 0)
        verdict->slip = slip_other_line(other.line, other.number,
                                        jigsaw_rule_table[JIGSAW_RULE_ONLY_ANSWER].sources[0]);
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
    Checker checker = {.jigsaw = jigsaw, .verdict = verdict, .by_tabs.by_tabs = true};
    checker.grid = grid;
    checker.cells = ARENA_ARRAY(&arena, uint32_t, jigsaw->count);
    for (uint32_t i = 0; checker.cells && i < jigsaw->count; i++)
        grid[i] = checker.cells[i] = NONE;
    Source source = {0};
    const bool ready = make_lists(jigsaw, &checker.by_name, &arena) &&
                       (checker.by_name.owners.count == jigsaw->count ||
                        make_lists(jigsaw, &checker.by_tabs, &arena)) &&
                       source_open(&source, answer, NORMALISE_OUTPUT, IGNORED_ERROR);
    if (ready)
        check_rows(&checker, source.text);
    source_close(&source);
    hash_index_free(&checker.by_tabs.owners);
    hash_index_free(&checker.by_name.owners);
    arena_free(&arena);
    return ready;
}
