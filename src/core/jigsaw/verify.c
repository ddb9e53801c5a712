/*
 * The careful pass goes row by row and, unlike the threads, knows which pieces are spent and heeds
 * the far borders. It never guesses: a cell takes a piece only if all that fit it are alike.
 */
#include "core/jigsaw/verify.h"

#include "core/jigsaw/check.h"

#include <stdlib.h>

/* So many pieces with one pair are not searched further: that would take quadratic time. */
enum { MAX_RIVALS = 256 };

/* Sorted by their tabs, so that pieces which are alike form a run. */
typedef struct Stock {
    JigsawPiece shape;
    uint32_t piece;
    uint32_t run_length; /* these two are kept by the first of a run */
    uint32_t spent;
} Stock;

/* The tabs that a cell must have, as far as they are known. */
typedef struct Need {
    JigsawPiece shape;
    bool known[JIGSAW_SIDES];
} Need;

typedef struct Settling {
    const Jigsaw *jigsaw;
    Stock *stock;
    Diagnostic *error;
} Settling;

static int compare_tabs(const JigsawPiece *a, const JigsawPiece *b, JigsawSide first,
                        JigsawSide second)
{
    const int order = COMPARE(a->tabs[first], b->tabs[first]);
    return order != 0 ? order : COMPARE(a->tabs[second], b->tabs[second]);
}

static int compare_corners(const JigsawPiece *a, const JigsawPiece *b)
{
    return compare_tabs(a, b, JIGSAW_NORTH, JIGSAW_WEST);
}

static int compare_shapes(const JigsawPiece *a, const JigsawPiece *b)
{
    const int order = compare_corners(a, b);
    return order != 0 ? order : compare_tabs(a, b, JIGSAW_SOUTH, JIGSAW_EAST);
}

static int compare_stock(const void *first, const void *second)
{
    const Stock *a = first;
    const Stock *b = second;
    const int order = compare_shapes(&a->shape, &b->shape);
    return order != 0 ? order : COMPARE(a->piece, b->piece);
}

static Stock *take_stock(const Jigsaw *jigsaw)
{
    Stock *stock = calloc(jigsaw->count, sizeof *stock);
    if (!stock)
        return NULL;
    for (uint32_t piece = 0; piece < jigsaw->count; piece++)
        stock[piece] = (Stock){.shape = jigsaw->pieces[piece], .piece = piece};
    qsort(stock, jigsaw->count, sizeof *stock, compare_stock);
    for (uint32_t i = 0, run = 0; i < jigsaw->count; i++) {
        if (compare_shapes(&stock[i].shape, &stock[run].shape) != 0)
            run = i;
        stock[run].run_length++;
    }
    return stock;
}

static Need need_of(const Jigsaw *jigsaw, const JigsawSpot *grid, const JigsawSweep *sweep)
{
    const JigsawPair pair = jigsaw_needed_pair(jigsaw, grid, sweep);
    Need need = {.known = {true, sweep->offset + 1 == jigsaw->columns,
                           sweep->line + 1 == jigsaw->rows, true}};
    need.shape.tabs[pair.sides[0]] = pair.tabs[0];
    need.shape.tabs[pair.sides[1]] = pair.tabs[1];
    need.shape.tabs[JIGSAW_EAST] = jigsaw_border_tab(jigsaw, JIGSAW_EAST, sweep->cell);
    need.shape.tabs[JIGSAW_SOUTH] = jigsaw_border_tab(jigsaw, JIGSAW_SOUTH, sweep->cell);
    return need;
}

static bool meets(const Stock *run, const Need *need)
{
    for (size_t side = 0; side < JIGSAW_SIDES; side++)
        if (need->known[side] && run->shape.tabs[side] != need->shape.tabs[side])
            return false;
    return run->spent < run->run_length;
}

/* Where the pieces with the needed north and west begin, or would. */
static Stock *first_candidate(const Settling *settling, const Need *need)
{
    uint32_t low = 0;
    uint32_t high = settling->jigsaw->count;
    while (low < high) {
        const uint32_t middle = low + (high - low) / 2;
        if (compare_corners(&settling->stock[middle].shape, &need->shape) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return settling->stock + low;
}

static bool fail_no_fit(const Settling *settling, uint32_t cell, const Need *need)
{
    Phrase tabs = {""};
    for (JigsawSide side = JIGSAW_NORTH; side < JIGSAW_WEST; side++)
        if (need->known[side])
            phrase_add(&tabs, "%s%s %d", side == JIGSAW_NORTH ? "" : ", ", jigsaw_side_name(side),
                       need->shape.tabs[side]);
    const uint32_t columns = settling->jigsaw->columns;
    return FAIL(settling->error, NOWHERE,
                "no piece fits the cell in column %u, row %u (from 0), which needs %s and west %d",
                cell % columns, cell / columns, tabs.text, need->shape.tabs[JIGSAW_WEST]);
}

static bool fail_ambiguous(const Settling *settling, uint32_t cell, const Stock *a, const Stock *b)
{
    const Jigsaw *jigsaw = settling->jigsaw;
    const uint32_t earlier = MIN(a->piece, b->piece);
    const uint32_t later = MAX(a->piece, b->piece);
    return FAIL(settling->error, jigsaw_piece_place(jigsaw, later),
                "the puzzle is ambiguous: \"%s\" and \"%s\" (line %u) both have the north %d and "
                "west %d that the cell in column %u, row %u (from 0) needs",
                phrase_name(jigsaw_piece_name(jigsaw, later)).text,
                phrase_name(jigsaw_piece_name(jigsaw, earlier)).text,
                jigsaw_piece_place(jigsaw, earlier).line, a->shape.tabs[JIGSAW_NORTH],
                a->shape.tabs[JIGSAW_WEST], cell % jigsaw->columns, cell / jigsaw->columns);
}

static bool fill_cell(const Settling *settling, JigsawSpot *grid, const JigsawSweep *sweep)
{
    const Need need = need_of(settling->jigsaw, grid, sweep);
    const Stock *end = settling->stock + settling->jigsaw->count;
    Stock *first = first_candidate(settling, &need);
    Stock *chosen = NULL;
    uint32_t rivals = 0;
    for (Stock *run = first; run < end && compare_corners(&run->shape, &need.shape) == 0;
         run += run->run_length) {
        if (++rivals > MAX_RIVALS)
            return fail_ambiguous(settling, sweep->cell, first, run);
        if (!meets(run, &need))
            continue;
        if (chosen)
            return fail_ambiguous(settling, sweep->cell, chosen + chosen->spent, run + run->spent);
        chosen = run;
    }
    if (!chosen)
        return fail_no_fit(settling, sweep->cell, &need);
    jigsaw_spot_fill(&grid[sweep->cell], chosen[chosen->spent++].piece);
    return true;
}

bool jigsaw_settle(const Jigsaw *jigsaw, JigsawSpot *grid, Threads threads, Diagnostic *error)
{
    const JigsawVerdict verdict = jigsaw_check(jigsaw, grid, threads);
    if (verdict == JIGSAW_RIGHT)
        return true;
    const Settling settling = {jigsaw, verdict == JIGSAW_WRONG ? take_stock(jigsaw) : NULL, error};
    if (!settling.stock)
        return FAIL_NO_MEMORY(error);
    JigsawSweep sweep = jigsaw_sweep_start(jigsaw, 0);
    while (!sweep.over && fill_cell(&settling, grid, &sweep))
        jigsaw_sweep_next(&sweep);
    free(settling.stock);
    return sweep.over;
}
