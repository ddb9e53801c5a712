/*
 * Turns the threads' grid into a checked solution, or says why there is none to print.
 *
 * The second pass goes row by row and, unlike the threads, knows which pieces are used and checks
 * the far borders. It never guesses: a cell takes a piece only if all that fit it are identical.
 */
#include "core/jigsaw/worker.h"

#include <stdlib.h>

/* With more candidates for one cell, the search gives up: it would take quadratic time. */
enum { MAX_CANDIDATES = 256 };

/* Pieces are sorted by their tabs, so that identical ones form a group. */
typedef struct SortedPiece {
    JigsawPiece shape;
    uint32_t piece;
    uint32_t group_size; /* this field and `used` are set only in the first of a group */
    uint32_t used;
} SortedPiece;

/* The tabs that a cell must have, as far as they are known. */
typedef struct Need {
    JigsawPiece shape;
    bool known[JIGSAW_SIDES];
} Need;

typedef struct Solver {
    const Jigsaw *jigsaw;
    SortedPiece *sorted;
    Diagnostic *error;
} Solver;

static int compare_tabs(const JigsawPiece *a, const JigsawPiece *b, JigsawSide first,
                        JigsawSide second)
{
    const int result = COMPARE(a->tabs[first], b->tabs[first]);
    return result != 0 ? result : COMPARE(a->tabs[second], b->tabs[second]);
}

static int compare_corners(const JigsawPiece *a, const JigsawPiece *b)
{
    return compare_tabs(a, b, JIGSAW_NORTH, JIGSAW_WEST);
}

static int compare_shapes(const JigsawPiece *a, const JigsawPiece *b)
{
    const int result = compare_corners(a, b);
    return result != 0 ? result : compare_tabs(a, b, JIGSAW_SOUTH, JIGSAW_EAST);
}

static int compare_sorted(const void *first, const void *second)
{
    const SortedPiece *a = first;
    const SortedPiece *b = second;
    const int result = compare_shapes(&a->shape, &b->shape);
    return result != 0 ? result : COMPARE(a->piece, b->piece);
}

static SortedPiece *sort_pieces(const Jigsaw *jigsaw)
{
    SortedPiece *sorted = calloc(jigsaw->count, sizeof *sorted);
    if (!sorted)
        return NULL;
    for (uint32_t piece = 0; piece < jigsaw->count; piece++)
        sorted[piece] = (SortedPiece){.shape = jigsaw->pieces[piece], .piece = piece};
    qsort(sorted, jigsaw->count, sizeof *sorted, compare_sorted);
    for (uint32_t i = 0, group = 0; i < jigsaw->count; i++) {
        if (compare_shapes(&sorted[i].shape, &sorted[group].shape) != 0)
            group = i;
        sorted[group].group_size++;
    }
    return sorted;
}

static Need need_of(const Jigsaw *jigsaw, const JigsawCell *grid, const JigsawVisitOrder *order)
{
    const JigsawPair pair = jigsaw_needed_pair(jigsaw, grid, order);
    Need need = {.known = {true, order->offset + 1 == jigsaw->columns,
                           order->line + 1 == jigsaw->rows, true}};
    need.shape.tabs[pair.sides[0]] = pair.tabs[0];
    need.shape.tabs[pair.sides[1]] = pair.tabs[1];
    need.shape.tabs[JIGSAW_EAST] = jigsaw_border_tab(jigsaw, JIGSAW_EAST, order->cell);
    need.shape.tabs[JIGSAW_SOUTH] = jigsaw_border_tab(jigsaw, JIGSAW_SOUTH, order->cell);
    return need;
}

static bool can_fill(const SortedPiece *group, const Need *need)
{
    for (size_t side = 0; side < JIGSAW_SIDES; side++)
        if (need->known[side] && group->shape.tabs[side] != need->shape.tabs[side])
            return false;
    return group->used < group->group_size;
}

/* The first piece with the needed north and west tabs, or where it would be. */
static SortedPiece *first_candidate(const Solver *solver, const Need *need)
{
    uint32_t low = 0;
    uint32_t high = solver->jigsaw->count;
    while (low < high) {
        const uint32_t middle = low + (high - low) / 2;
        if (compare_corners(&solver->sorted[middle].shape, &need->shape) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return solver->sorted + low;
}

static bool fail_no_fit(const Solver *solver, uint32_t cell, const Need *need)
{
    Phrase tabs = {""};
    for (JigsawSide side = JIGSAW_NORTH; side < JIGSAW_WEST; side++)
        if (need->known[side])
            phrase_add(&tabs, "%s%s %d", side == JIGSAW_NORTH ? "" : ", ", jigsaw_side_name(side),
                       need->shape.tabs[side]);
    const uint32_t columns = solver->jigsaw->columns;
    return FAIL(solver->error, NOWHERE,
                "no piece fits the cell in column %u, row %u (from 0), which needs %s and west %d",
                cell % columns, cell / columns, tabs.text, need->shape.tabs[JIGSAW_WEST]);
}

static bool fail_ambiguous(const Solver *solver, uint32_t cell, const SortedPiece *a,
                           const SortedPiece *b)
{
    const Jigsaw *jigsaw = solver->jigsaw;
    const uint32_t earlier = MIN(a->piece, b->piece);
    const uint32_t later = MAX(a->piece, b->piece);
    return FAIL(solver->error, jigsaw_piece_place(jigsaw, later),
                "the puzzle is ambiguous: \"%s\" and \"%s\" (line %u) both have the north %d and "
                "west %d that the cell in column %u, row %u (from 0) needs",
                phrase_name(jigsaw_piece_name(jigsaw, later)).text,
                phrase_name(jigsaw_piece_name(jigsaw, earlier)).text,
                jigsaw_piece_place(jigsaw, earlier).line, a->shape.tabs[JIGSAW_NORTH],
                a->shape.tabs[JIGSAW_WEST], cell % jigsaw->columns, cell / jigsaw->columns);
}

static bool fill_cell(const Solver *solver, JigsawCell *grid, const JigsawVisitOrder *order)
{
    const Need need = need_of(solver->jigsaw, grid, order);
    const SortedPiece *end = solver->sorted + solver->jigsaw->count;
    SortedPiece *first = first_candidate(solver, &need);
    SortedPiece *chosen = NULL;
    uint32_t candidates = 0;
    for (SortedPiece *group = first;
         group < end && compare_corners(&group->shape, &need.shape) == 0;
         group += group->group_size) {
        if (++candidates > MAX_CANDIDATES)
            return fail_ambiguous(solver, order->cell, first, group);
        if (!can_fill(group, &need))
            continue;
        if (chosen)
            return fail_ambiguous(solver, order->cell, chosen + chosen->used, group + group->used);
        chosen = group;
    }
    if (!chosen)
        return fail_no_fit(solver, order->cell, &need);
    jigsaw_cell_fill(&grid[order->cell], chosen[chosen->used++].piece);
    return true;
}

bool jigsaw_verify(const Jigsaw *jigsaw, JigsawCell *grid, Threads threads, Diagnostic *error)
{
    const JigsawValidity result = jigsaw_check_grid(jigsaw, grid, threads);
    if (result == JIGSAW_VALID)
        return true;
    const Solver solver = {jigsaw, result == JIGSAW_INVALID ? sort_pieces(jigsaw) : NULL, error};
    if (!solver.sorted)
        return FAIL_NO_MEMORY(error);
    JigsawVisitOrder order = jigsaw_visit_start(jigsaw, 0);
    while (!order.over && fill_cell(&solver, grid, &order))
        jigsaw_visit_next(&order);
    free(solver.sorted);
    return order.over;
}
