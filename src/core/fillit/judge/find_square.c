#include "core/fillit/judge/find_square.h"

#include "core/engine/judge.h"
#include "core/fillit/problem.h"

static bool is_one_of(char c, const char *choices)
{
    return c != '\0' && strchr(choices, c);
}

static bool is_separator(char c)
{
    return is_one_of(c, " ,|[]'");
}

static bool is_small_letter(char c)
{
    return c >= 'a' && c <= 'z';
}

bool fillit_next_cell(Text *row, char *cell)
{
    while (row->length > 0 && is_separator(row->data[0]))
        *row = text_from(*row, 1);
    if (row->length == 0)
        return false;
    *cell = row->data[0];
    *row = text_from(*row, 1);
    return true;
}

uint32_t fillit_row_width(Text row)
{
    uint32_t width = 0;
    for (char cell; fillit_next_cell(&row, &cell);)
        width++;
    return width;
}

char fillit_plain_cell(char cell, uint32_t piece_count)
{
    if (is_one_of(cell, ".-_*0"))
        return '.';
    const int piece = cell - (is_small_letter(cell) ? 'a' : 'A');
    return (char)(piece >= 0 && piece < (int)piece_count ? fillit_letter((uint32_t)piece) : '?');
}

/* Lines that may be rows, with no other line between them. */
typedef struct Block {
    FillitRows rows;
    FillitRows same_width; /* the latest rows that all have one width */
    uint32_t width;
    uint32_t rows_after_gap; /* of those, how many follow the latest empty line */
    FillitRows square;       /* the latest square; or no rows */
    uint32_t rows_after_square;
    uint32_t cells[FILLIT_MAX_PIECES];
    bool has_empty_cell;
    bool ends_in_word; /* the latest row has something that is no cell */
} Block;

/*
 * A row is one word, or has a separator after each cell. Its letters are all of one case, and at
 * least half of its cells are known. A line such as "----" is a row only within a square.
 */
static bool may_be_row(Text line, const Block *block, uint32_t piece_count)
{
    uint32_t width = 0;
    uint32_t words = 0;
    uint32_t known = 0;
    uint32_t small = 0;
    uint32_t capital = 0;
    for (size_t i = 0; i < line.length; i++) {
        const char c = line.data[i];
        if (c == '#')
            return false;
        if (is_separator(c))
            continue;
        width++;
        words += i == 0 || is_separator(line.data[i - 1]);
        known += fillit_plain_cell(c, piece_count) != '?';
        small += is_small_letter(c);
        capital += c >= 'A' && c <= 'Z';
    }
    const bool is_unfinished =
        width == block->width && block->same_width.count % MAX(width, 1U) != 0;
    if (width == 0 ||
        (small + capital == 0 && text_find(line, '.', 0) == line.length && !is_unfinished))
        return false;
    return (words == 1 || words == width) && (small == 0 || capital == 0) && 2 * known >= width &&
           judge_error_line(line).length == 0;
}

/* Rows of one width end in a square if none is left over, or if an empty line sets it apart. */
static void end_same_width(Block *block)
{
    FillitRows rows = block->same_width;
    const bool is_apart = block->rows_after_gap == block->width;
    block->same_width.count = block->rows_after_gap = 0;
    if (block->width < 2 || rows.count == 0 || (rows.count % block->width != 0 && !is_apart)) {
        block->rows_after_square += rows.count;
        return;
    }
    for (; rows.count > block->width; rows.count--)
        scanner_next_nonempty(&rows.before);
    block->square = rows;
    block->rows_after_square = 0;
}

static void add_row(Block *block, Scanner before, const Scanner *line, uint32_t piece_count)
{
    Text row = line->line;
    if (fillit_row_width(row) != block->width)
        end_same_width(block);
    block->width = fillit_row_width(row);
    block->rows_after_gap = line->number > before.number + 1 ? 1 : block->rows_after_gap + 1;
    if (block->rows.count++ == 0)
        block->rows.before = before;
    if (block->same_width.count++ == 0)
        block->same_width.before = before;
    block->ends_in_word = false;
    for (char cell; fillit_next_cell(&row, &cell);) {
        const char plain = fillit_plain_cell(cell, piece_count);
        block->ends_in_word |= plain == '?';
        if (plain == '.')
            block->has_empty_cell = true;
        else if (plain != '?')
            block->cells[plain - 'A']++;
    }
}

typedef enum Likeness { LIKE_WORDS, LIKE_EMPTY_SQUARE, LIKE_ANSWER, LIKE_PIECES } Likeness;

static Likeness find_likeness(const Block *block)
{
    uint32_t most_cells = 0;
    for (size_t i = 0; i < FILLIT_MAX_PIECES; i++)
        most_cells = MAX(most_cells, block->cells[i]);
    const bool is_picture =
        block->square.count > 0 || (block->rows.count > 1 && block->has_empty_cell);
    if (most_cells >= FILLIT_SHAPE_CELLS)
        return LIKE_PIECES;
    if (most_cells > 0 && is_picture)
        return LIKE_ANSWER;
    return is_picture ? LIKE_EMPTY_SQUARE : LIKE_WORDS;
}

FillitRows fillit_find_square(Text output, uint32_t piece_count)
{
    /* Beside an error message, rows of dots are more likely to be a copy of the input. */
    Likeness best = judge_error_line(output).length > 0 ? LIKE_ANSWER : LIKE_EMPTY_SQUARE;
    FillitRows found = {0};
    Block block = {0};
    Scanner scanner = {.rest = output};
    for (bool more = true; more;) {
        const Scanner before = scanner;
        more = scanner_next_nonempty(&scanner);
        if (more && may_be_row(scanner.line, &block, piece_count)) {
            add_row(&block, before, &scanner, piece_count);
        } else if (block.rows.count > 0) {
            end_same_width(&block);
            /* One line after a square may be a word, such as "DONE". */
            if (find_likeness(&block) >= best) {
                best = find_likeness(&block);
                found = block.square.count > 0 && block.rows_after_square <= block.ends_in_word
                            ? block.square
                            : block.rows;
            }
            block = (Block){0};
        }
        /* Before an error message, rows with no whole piece are debug output. */
        if (more && best < LIKE_PIECES && judge_error_line(scanner.line).length > 0)
            found = (FillitRows){0};
    }
    return found;
}
