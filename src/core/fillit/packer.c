/*
 * Every prune here is a proof, so a node's failure depends only on its cells and pieces. That is
 * why one memo serves all questions and all sizes of square.
 */
#include "core/fillit/packer.h"

/* In a move's rank, each piece of its shape in the tray cancels this much excess weight. */
enum { WEIGHT_PER_PIECE = FILLIT_MEAN_WEIGHT / 32 };

/* Where each shape that has pieces in the tray can go. */
typedef struct Placements {
    FillitBoard fits[FILLIT_SHAPES];
    uint8_t shapes[FILLIT_SHAPES];
    uint32_t shape_count;
    FillitBoard reach; /* the cells that those shapes can cover */
} Placements;

bool fillit_packer_create(FillitPacker *packer, const FillitProblem *problem)
{
    for (uint32_t piece = 0; piece < problem->piece_count; piece++) {
        const uint8_t shape = problem->shapes[piece];
        if (packer->pieces_of[shape] == 0)
            packer->shapes[packer->shape_count++] = shape;
        packer->pieces_of[shape] |= 1U << piece;
    }
    fillit_bounds_init(&packer->bounds);
    return fillit_memo_create(&packer->memo, problem->small_memo);
}

/* False if some piece fits nowhere. */
static bool find_placements(const FillitPacker *packer, FillitBoard cells, Placements *placements)
{
    FillitFreeCells shifted;
    fillit_free_cells_init(&shifted, cells);
    FillitBoard by_row[FILLIT_BLOCK_SIDE] = {{{0}}};
    placements->shape_count = 0;
    for (size_t k = 0; k < packer->shape_count; k++) {
        const uint8_t shape = packer->shapes[k];
        if (packer->counts[shape] == 0)
            continue;
        const FillitBoard fits = fillit_shape_fits(&shifted, shape, packer->spots[shape]);
        if (fillit_board_is_empty(fits))
            return false;
        placements->fits[shape] = fits;
        placements->shapes[placements->shape_count++] = shape;
        FILLIT_UNROLLED
        for (size_t i = 0; i < FILLIT_SHAPE_CELLS; i++) {
            const uint32_t cell = fillit_shapes[shape].cells[i];
            FillitBoard *row = &by_row[fillit_y(cell)];
            *row = fillit_board_or(*row, fillit_board_right(fits, fillit_x(cell)));
        }
    }
    FillitBoard reach = by_row[FILLIT_BLOCK_SIDE - 1];
    for (size_t y = FILLIT_BLOCK_SIDE - 1; y-- > 0;)
        reach = fillit_board_or(fillit_board_down(reach), by_row[y]);
    placements->reach = reach;
    return true;
}

/* The first cell that the fewest moves cover. digits[i] holds bit i of every cell's count. */
static uint32_t most_constrained_cell(const Placements *placements)
{
    enum { DIGITS = 3 };
    FillitBoard digits[DIGITS] = {{{0}}};
    FillitBoard overflowed = {{0}};
    for (size_t k = 0; k < placements->shape_count; k++) {
        const uint8_t *cells = fillit_shapes[placements->shapes[k]].cells;
        FillitBoard lowered = placements->fits[placements->shapes[k]];
        FILLIT_UNROLLED
        for (size_t i = 0; i < FILLIT_SHAPE_CELLS; i++) {
            if (i > 0 && fillit_y(cells[i]) > fillit_y(cells[i - 1]))
                lowered = fillit_board_down(lowered);
            FillitBoard carry = fillit_board_right(lowered, fillit_x(cells[i]));
            FILLIT_UNROLLED
            for (size_t digit = 0; digit < DIGITS; digit++) {
                digits[digit] = fillit_board_xor(digits[digit], carry);
                carry = fillit_board_without(carry, digits[digit]);
            }
            overflowed = fillit_board_or(overflowed, carry);
        }
    }
    FillitBoard best = fillit_board_without(placements->reach, overflowed);
    if (fillit_board_is_empty(best))
        return fillit_board_first(&placements->reach);
    for (size_t digit = DIGITS; digit-- > 0;) {
        const FillitBoard fewer = fillit_board_without(best, digits[digit]);
        if (!fillit_board_is_empty(fewer))
            best = fewer;
    }
    return fillit_board_first(&best);
}

/* Tries light spots and plentiful shapes first, which keeps a choice of shapes for the end. */
static void list_moves(const FillitPacker *packer, const Placements *placements, FillitNode *node)
{
    int32_t ranks[COUNT_OF(node->moves)];
    uint32_t count = 0;
    for (size_t k = 0; k < placements->shape_count; k++) {
        const uint8_t shape = placements->shapes[k];
        for (size_t i = 0; i < FILLIT_SHAPE_CELLS && fillit_shapes[shape].cells[i] <= node->cell;
             i++) {
            const uint32_t spot = node->cell - fillit_shapes[shape].cells[i];
            if (!fillit_board_has(&placements->fits[shape], spot))
                continue;
            const int32_t rank =
                packer->counts[shape] * WEIGHT_PER_PIECE -
                fillit_bounds_excess(&packer->bounds, shape, spot).of[FILLIT_WEIGHT];
            size_t index = count++;
            for (; index > 0 && ranks[index - 1] >= rank; index--) {
                ranks[index] = ranks[index - 1];
                node->moves[index] = node->moves[index - 1];
            }
            ranks[index] = rank;
            node->moves[index] = (FillitMove){shape, (uint8_t)spot};
        }
    }
    node->move_count = count;
}

/* Checks the node just above the top of the stack, and pushes it unless it is pruned. */
static FillitPrune push(FillitPacker *packer)
{
    FillitNode *node = &packer->nodes[packer->node_count];
    Placements placements;
    fillit_memo_prefetch(&packer->memo, &node->open);
    if (!find_placements(packer, node->open, &placements))
        return FILLIT_PRUNE_NO_SPOT;
    const FillitBoard lost = fillit_board_without(node->open, placements.reach);
    node->open = placements.reach;
    node->holes = fillit_board_or(node->holes, lost);
    for (size_t i = 0; i < FILLIT_WORDS; i++)
        for (uint64_t bits = lost.words[i]; bits != 0; bits &= bits - 1) {
            const size_t cell = i * FILLIT_WORD_BITS + (size_t)__builtin_ctzll(bits);
            node->slack = fillit_totals_minus(node->slack, packer->bounds.cells[cell]);
        }
    const FillitPrune prune = fillit_bounds_prune(&node->slack);
    if (prune != FILLIT_NO_PRUNE)
        return prune;
    if (fillit_memo_has_failure(&packer->memo, &node->open, node->pieces))
        return FILLIT_PRUNE_MEMO;

    /*
     * With many shapes and few holes, the most constrained cell finds a dead end soonest. Otherwise
     * it pays to sweep the board, because different branches then meet in the memo.
     */
    const int32_t holes_left = node->slack.of[FILLIT_AREA];
    if (holes_left < (int32_t)placements.shape_count)
        node->cell = most_constrained_cell(&placements);
    else if (packer->by_columns)
        node->cell = fillit_board_leftmost(node->open);
    else
        node->cell = fillit_board_first(&node->open);
    node->may_spend_hole = holes_left > 0;
    list_moves(packer, &placements, node);
    packer->node_count++;
    return FILLIT_NO_PRUNE;
}

static FillitPrune push_root(FillitPacker *packer)
{
    FillitNode *first = &packer->nodes[0];
    first->slack = fillit_bounds_slack(&packer->bounds, first->open, packer->counts);
    packer->node_count = 0;
    return push(packer);
}

FillitPrune fillit_packer_ask(FillitPacker *packer, FillitBoard cells, FillitPieces pieces)
{
    if (packer->weighed)
        fillit_weights_clear(&packer->bounds);
    packer->weighed = false;
    for (size_t shape = 0; shape < FILLIT_SHAPES; shape++)
        packer->counts[shape] = (uint8_t)__builtin_popcount(pieces & packer->pieces_of[shape]);
    packer->nodes[0] = (FillitNode){.open = cells, .pieces = pieces, .piece = NONE};
    return push_root(packer);
}

static void pop(FillitPacker *packer, FillitRun *state)
{
    const uint32_t piece = packer->nodes[--packer->node_count].piece;
    if (piece == NONE)
        return;
    packer->counts[state->problem->shapes[piece]]++;
    fillit_run_lift(state, piece);
}

FillitPrune fillit_packer_restart(FillitPacker *packer, FillitRun *state)
{
    while (packer->node_count > 0)
        pop(packer, state);
    if (packer->weighed) {
        packer->by_columns = !packer->by_columns;
    } else {
        Placements root;
        find_placements(packer, packer->nodes[0].open, &root);
        fillit_weights_find(&packer->bounds, packer->nodes[0].open, packer->counts, root.fits);
        packer->weighed = true;
    }
    return push_root(packer);
}

/*
 * Whether a piece could move to another spot, made of holes and its own cells. If it could, any
 * packing from here would give one with the piece moved. But that spot was tried, and failed,
 * before the first of those holes was spent.
 */
static bool can_slide(const FillitPacker *packer, const FillitNode *node, FillitMove move,
                      FillitBoard cells)
{
    FillitFreeCells shifted;
    fillit_free_cells_init(&shifted, fillit_board_or(node->holes, cells));
    FillitBoard others = fillit_shape_fits(&shifted, move.shape, packer->spots[move.shape]);
    fillit_board_flip(&others, move.spot);
    return !fillit_board_is_empty(others);
}

static FillitPackResult try_move(FillitPacker *packer, FillitNode *node, FillitRun *state)
{
    const FillitMove move = node->moves[--node->move_count];
    /* Pieces of one shape leave the tray in order, so equal counts mean equal sets of pieces. */
    const uint32_t piece = (uint32_t)__builtin_ctz(node->pieces & packer->pieces_of[move.shape]);
    const FillitBoard cells = fillit_shape_at(move.shape, move.spot);
    FillitNode *next = node + 1;
    next->open = fillit_board_without(node->open, cells);
    next->holes = node->holes;
    next->slack = fillit_totals_minus(node->slack,
                                      fillit_bounds_excess(&packer->bounds, move.shape, move.spot));
    next->pieces = node->pieces & ~(1U << piece);
    next->piece = piece;
    state->tries++;
    if (next->pieces == 0) {
        fillit_run_put(state, piece, move.spot);
        state->event = (FillitEvent){FILLIT_PACKED, piece, move.spot, FILLIT_NO_PRUNE};
        return FILLIT_YES;
    }
    packer->counts[move.shape]--;
    FillitPrune prune = fillit_bounds_prune(&next->slack);
    if (prune == FILLIT_NO_PRUNE)
        prune = can_slide(packer, node, move, cells) ? FILLIT_PRUNE_SLIDES : push(packer);
    if (prune == FILLIT_NO_PRUNE)
        fillit_run_put(state, piece, move.spot);
    else
        packer->counts[move.shape]++;
    state->event = (FillitEvent){prune == FILLIT_NO_PRUNE ? FILLIT_PLACED : FILLIT_REFUSED, piece,
                                 move.spot, prune};
    return FILLIT_UNDECIDED;
}

static void try_hole(FillitPacker *packer, FillitNode *node, FillitRun *state)
{
    node->may_spend_hole = false;
    FillitNode *next = node + 1;
    next->open = node->open;
    next->holes = node->holes;
    fillit_board_flip(&next->open, node->cell);
    fillit_board_flip(&next->holes, node->cell);
    next->slack = fillit_totals_minus(node->slack, packer->bounds.cells[node->cell]);
    next->pieces = node->pieces;
    next->piece = NONE;
    FillitPrune prune = fillit_bounds_prune(&next->slack);
    if (prune == FILLIT_NO_PRUNE)
        prune = push(packer);
    state->event = (FillitEvent){prune == FILLIT_NO_PRUNE ? FILLIT_HOLE_SPENT : FILLIT_HOLE_REFUSED,
                                 NONE, node->cell, prune};
}

static FillitPackResult backtrack(FillitPacker *packer, const FillitNode *node, FillitRun *state)
{
    if (!fillit_memo_add(&packer->memo, &node->open, node->pieces))
        state->run.progress = PROGRESS_OUT_OF_MEMORY;
    if (node->piece != NONE) {
        state->backtracks++;
        state->event = (FillitEvent){FILLIT_LIFTED, node->piece, state->spots[node->piece],
                                     FILLIT_PRUNE_EXHAUSTED};
    } else if (packer->node_count > 1) {
        state->event =
            (FillitEvent){FILLIT_HOLE_TAKEN_BACK, NONE, node[-1].cell, FILLIT_PRUNE_EXHAUSTED};
    }
    pop(packer, state);
    return packer->node_count > 0 ? FILLIT_UNDECIDED : FILLIT_NO;
}

FillitPackResult fillit_packer_step(FillitPacker *packer, FillitRun *state)
{
    FillitNode *node = &packer->nodes[packer->node_count - 1];
    if (node->move_count > 0)
        return try_move(packer, node, state);
    if (!node->may_spend_hole)
        return backtrack(packer, node, state);
    try_hole(packer, node, state);
    return FILLIT_UNDECIDED;
}
