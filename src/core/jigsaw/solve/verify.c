/*
 * Turns the threads' grid into a checked solution, or says why there is none to print.
 *
 * The second pass goes row by row and, unlike the threads, knows which pieces are used and checks
 * the far borders. Where different pieces fit a cell, it tries them in turn.
 */
#include "core/jigsaw/solve/worker.h"

#include <stdlib.h>

/* The search gives up past either limit, since it would take quadratic or exponential time. */
enum {
    MAX_CANDIDATES = 256,    /* for one cell */
    SPARE_REMOVALS = 200000, /* of a piece from the grid, beyond one for each cell */
};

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

/* Groups that can fill a cell, or NULL. If there are too many to look at, any two candidates. */
typedef struct Fits {
    SortedPiece *first;
    SortedPiece *second;
    bool too_many;
} Fits;

/* A cell that two different pieces fit. */
typedef struct Choice {
    uint32_t cell;
    uint32_t pieces[2];
} Choice;

typedef struct Solver {
    const Jigsaw *jigsaw;
    JigsawCell *grid;
    SortedPiece *sorted;
    uint32_t *groups; /* for each filled cell, where its piece's group starts in `sorted` */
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

/* The cells before this one are filled. */
static Need need_of(const Solver *solver, uint32_t cell)
{
    const Jigsaw *jigsaw = solver->jigsaw;
    const uint32_t columns = jigsaw->columns;
    Need need = {
        .known = {true, cell % columns + 1 == columns, cell / columns + 1 == jigsaw->rows, true}};
    int32_t *tabs = need.shape.tabs;
    tabs[JIGSAW_NORTH] =
        jigsaw_facing_tab(jigsaw, solver->grid, cell, JIGSAW_NORTH, cell < columns, columns);
    tabs[JIGSAW_WEST] =
        jigsaw_facing_tab(jigsaw, solver->grid, cell, JIGSAW_WEST, cell % columns == 0, 1);
    tabs[JIGSAW_EAST] = jigsaw_border_tab(jigsaw, JIGSAW_EAST, cell);
    tabs[JIGSAW_SOUTH] = jigsaw_border_tab(jigsaw, JIGSAW_SOUTH, cell);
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

static void describe_no_fit(const Solver *solver, uint32_t cell, const Need *need)
{
    Phrase tabs = {""};
    for (JigsawSide side = JIGSAW_NORTH; side < JIGSAW_WEST; side++)
        if (need->known[side])
            phrase_add(&tabs, "%s%s %d", side == JIGSAW_NORTH ? "" : ", ", jigsaw_side_name(side),
                       need->shape.tabs[side]);
    const uint32_t columns = solver->jigsaw->columns;
    diagnostic_set(
        solver->error, NOWHERE,
        "no piece fits the cell in column %u, row %u (from 0), which needs %s and west %d",
        cell % columns, cell / columns, tabs.text, need->shape.tabs[JIGSAW_WEST]);
}

static bool fail_ambiguous(const Solver *solver, Choice choice)
{
    const Jigsaw *jigsaw = solver->jigsaw;
    const uint32_t earlier = MIN(choice.pieces[0], choice.pieces[1]);
    const uint32_t later = MAX(choice.pieces[0], choice.pieces[1]);
    const int32_t *tabs = jigsaw->pieces[later].tabs;
    return FAIL(
        solver->error, jigsaw_piece_place(jigsaw, later),
        "the puzzle is ambiguous, with too many ways to try: \"%s\" and \"%s\" (line %u) "
        "both have the north %d and west %d that the cell in column %u, row %u (from 0) needs",
        phrase_name(jigsaw_piece_name(jigsaw, later)).text,
        phrase_name(jigsaw_piece_name(jigsaw, earlier)).text,
        jigsaw_piece_place(jigsaw, earlier).line, tabs[JIGSAW_NORTH], tabs[JIGSAW_WEST],
        choice.cell % jigsaw->columns, choice.cell / jigsaw->columns);
}

/* The first two groups that can fill a cell, of those that come after the group `tried`. */
static Fits find_fits(const Solver *solver, const Need *need, const SortedPiece *tried)
{
    const SortedPiece *end = solver->sorted + solver->jigsaw->count;
    SortedPiece *first = first_candidate(solver, need);
    Fits fits = {0};
    uint32_t candidates = 0;
    for (SortedPiece *group = first;
         group < end && !fits.second && compare_corners(&group->shape, &need->shape) == 0;
         group += group->group_size) {
        if (++candidates > MAX_CANDIDATES)
            return (Fits){first, group, true};
        if ((!tried || group > tried) && can_fill(group, need))
            *(fits.first ? &fits.second : &fits.first) = group;
    }
    return fits;
}

/* If there is no solution, the error is about the furthest cell that was reached. */
static bool search(const Solver *solver)
{
    const uint32_t count = solver->jigsaw->count;
    Choice first_choice = {.cell = NONE};
    SortedPiece *tried = NULL; /* the group whose piece has just been removed from the cell */
    uint32_t furthest = 0;
    for (uint32_t cell = 0, removals = 0; cell < count;) {
        const Need need = need_of(solver, cell);
        const Fits fits = find_fits(solver, &need, tried);
        if (fits.second && first_choice.cell == NONE)
            first_choice = (Choice){cell, {fits.first->piece, fits.second->piece}};
        if (fits.too_many || removals > count + SPARE_REMOVALS)
            return fail_ambiguous(solver, first_choice);
        if (fits.first) {
            solver->groups[cell] = (uint32_t)(fits.first - solver->sorted);
            jigsaw_cell_fill(&solver->grid[cell++], fits.first[fits.first->used++].piece);
            tried = NULL;
            continue;
        }
        if (cell >= furthest) {
            furthest = cell + 1;
            describe_no_fit(solver, cell, &need);
        }
        if (first_choice.cell == NONE || cell == first_choice.cell)
            return false;
        tried = &solver->sorted[solver->groups[--cell]];
        tried->used--;
        removals++;
    }
    return true;
}

bool jigsaw_backtrack(const Jigsaw *jigsaw, JigsawCell *grid, Diagnostic *error)
{
    const Solver solver = {jigsaw, grid, sort_pieces(jigsaw),
                           calloc(jigsaw->count, sizeof(uint32_t)), error};
    const bool solved = solver.sorted && solver.groups ? search(&solver) : FAIL_NO_MEMORY(error);
    free(solver.groups);
    free(solver.sorted);
    return solved;
}

bool jigsaw_verify(const Jigsaw *jigsaw, JigsawCell *grid, Threads threads, Diagnostic *error)
{
    const JigsawValidity result = jigsaw_check_grid(jigsaw, grid, threads);
    if (result == JIGSAW_NO_MEMORY)
        return FAIL_NO_MEMORY(error);
    return result == JIGSAW_VALID || jigsaw_backtrack(jigsaw, grid, error);
}
