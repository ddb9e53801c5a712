/*
 * Every prune here is a proof, so a node's failure depends only on its cells and pieces. That is
 * why one memo serves all questions and all sizes of square. The exception is a node that has a
 * reserve: its pass's limit may be all that makes it fail, so its memo key includes that limit.
 */
#include "core/fillit/solve/packer.h"

#include "core/base/random.h"

/* In a move's rank, each piece of its shape in the tray cancels this much excess weight. */
enum { WEIGHT_PER_PIECE = FILLIT_MEAN_WEIGHT / 32 };

/* A shared pass is divided this many moves from the root, by the pieces that are left. */
enum { SHARE_DEPTH = 7 };

/* Where each shape that has pieces in the tray can go. */
typedef struct Placements {
    FillitBoard fits[FILLIT_SHAPES];
    uint8_t shapes[FILLIT_SHAPES]; /* in the order of their first pieces */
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
static bool find_placements(const FillitPacker *packer, const FillitNode *node,
                            Placements *placements)
{
    const FillitFreeCells shifted = fillit_free_cells(node->open);
    FillitBoard by_row[FILLIT_BLOCK_SIDE] = {{{0}}};
    FILLIT_UNROLLED
    for (uint32_t shape = 0; shape < FILLIT_SHAPES; shape++) {
        if (packer->counts[shape] == 0)
            continue;
        FillitBoard fits = fillit_shape_fits(&shifted, shape, packer->spots[shape]);
        if (node->pieces & packer->limited & packer->pieces_of[shape]) {
            const FillitBoard allowed = fillit_board_and(fits, packer->limited_spots);
            if (packer->counts[shape] == 1 || fillit_board_is_empty(allowed))
                fits = allowed;
        }
        if (fillit_board_is_empty(fits))
            return false;
        placements->fits[shape] = fits;
        FILLIT_UNROLLED
        for (size_t i = 0; i < FILLIT_SHAPE_CELLS; i++) {
            const uint32_t cell = fillit_shapes[shape].cells[i];
            FillitBoard *row = &by_row[fillit_y(cell)];
            *row = fillit_board_or(*row, fillit_board_right(fits, fillit_x(cell)));
        }
    }
    FillitBoard reach = by_row[FILLIT_BLOCK_SIDE - 1];
    FILLIT_UNROLLED
    for (size_t y = FILLIT_BLOCK_SIDE - 1; y > 0; y--)
        reach = fillit_board_or(fillit_board_down(reach), by_row[y - 1]);
    placements->reach = reach;
    uint32_t count = 0;
    for (size_t k = 0; k < packer->shape_count; k++) {
        placements->shapes[count] = packer->shapes[k];
        count += packer->counts[packer->shapes[k]] > 0;
    }
    placements->shape_count = count;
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
    FillitMove moves[COUNT_OF(node->moves)];
    uint32_t count = 0;
    for (size_t k = 0; k < placements->shape_count; k++) {
        const uint8_t shape = placements->shapes[k];
        /* A spot that wraps round lies too low for the shape to fit. So no branch is needed. */
        FILLIT_UNROLLED
        for (size_t i = 0; i < FILLIT_SHAPE_CELLS; i++) {
            const uint8_t spot = (uint8_t)(node->cell - fillit_shapes[shape].cells[i]);
            moves[count] = (FillitMove){shape, spot};
            count += fillit_board_has(&placements->fits[shape], spot);
        }
    }
    int32_t ranks[COUNT_OF(node->moves)];
    for (size_t k = 0; k < count; k++) {
        const FillitMove move = moves[k];
        const int32_t rank =
            packer->counts[move.shape] * WEIGHT_PER_PIECE -
            fillit_bounds_excess(&packer->bounds, move.shape, move.spot).of[FILLIT_WEIGHT];
        size_t index = k;
        for (; index > 0 && ranks[index - 1] >= rank; index--) {
            ranks[index] = ranks[index - 1];
            node->moves[index] = node->moves[index - 1];
        }
        ranks[index] = rank;
        node->moves[index] = move;
    }
    node->move_count = count;
}

/* Takes `amount` out of the node's slack. It counts for the half that `cell` is in. */
static inline void spend(const FillitPacker *packer, FillitNode *node, FillitTotals amount,
                         uint32_t cell)
{
    node->slack = fillit_totals_minus(node->slack, amount);
    if (!fillit_board_has(&packer->half, cell))
        node->reserve = MAX(node->reserve - amount.of[FILLIT_WEIGHT], 0);
}

static inline FillitPrune check_slack(const FillitNode *node)
{
    const FillitPrune prune = fillit_bounds_prune(&node->slack);
    const bool too_wasteful = node->slack.of[FILLIT_WEIGHT] < node->reserve;
    return prune == FILLIT_NO_PRUNE && too_wasteful ? FILLIT_PRUNE_HALF : prune;
}

/*
 * A failure with a reserve says nothing about other weights or another half. A pass also meets one
 * set of cells with more sets of pieces than a bucket holds, so there the pieces are in the key.
 */
static FillitMemoKey memo_key(const FillitPacker *packer, const FillitNode *node)
{
    enum { RESERVES = 1 << 20 }; /* more than all the cells weigh */
    if (!fillit_packer_in_pass(packer))
        return fillit_memo_key(node->open, 0);
    const uint64_t half = (uint64_t)packer->weighings * FILLIT_SWEEPS + packer->sweep;
    const uint64_t limit = node->reserve > 0 ? half * RESERVES + (uint64_t)node->reserve : 0;
    return fillit_memo_key(node->open, limit << FILLIT_MAX_PIECES | node->pieces);
}

/* Checks the node just above the top of the stack, and pushes it unless it is pruned. */
static FillitPrune push(FillitPacker *packer)
{
    FillitNode *node = &packer->nodes[packer->node_count];
    if (packer->shared && packer->node_count == SHARE_DEPTH &&
        random_mix(node->pieces) % 2 != packer->share)
        return FILLIT_PRUNE_HALF;
    Placements placements;
    if (!find_placements(packer, node, &placements))
        return FILLIT_PRUNE_NO_SPOT;
    FillitBoard lost = fillit_board_without(node->open, placements.reach);
    node->open = placements.reach;
    node->holes = fillit_board_or(node->holes, lost);
    if (!fillit_board_is_empty(lost))
        for (uint32_t cell; fillit_board_next(&lost, &cell);)
            spend(packer, node, packer->bounds.cells[cell], cell);
    const FillitPrune prune = check_slack(node);
    if (prune != FILLIT_NO_PRUNE)
        return prune;
    if (fillit_board_is_empty(fillit_board_and(node->open, packer->half)))
        node->reserve = 0; /* all the slack that is left will be wasted outside the half */
    const FillitMemoKey key = memo_key(packer, node);
    if (fillit_memo_has_failure(&packer->memo, &key, node->pieces))
        return FILLIT_PRUNE_MEMO;

    /*
     * With many shapes and few holes, the most constrained cell finds a dead end soonest. In other
     * cases, and while a pass's limit holds, it pays to sweep: branches then meet in the memo.
     */
    const int32_t holes_left = node->slack.of[FILLIT_AREA];
    if (node->reserve == 0 && holes_left < (int32_t)placements.shape_count)
        node->cell = most_constrained_cell(&placements);
    else
        node->cell = fillit_sweep_first(packer->sweep, node->open);
    node->may_spend_hole = holes_left > 0;
    list_moves(packer, &placements, node);
    packer->node_count++;
    return FILLIT_NO_PRUNE;
}

static FillitPrune push_root(FillitPacker *packer)
{
    FillitNode *root = &packer->nodes[0];
    root->slack = fillit_bounds_slack(&packer->bounds, root->open, packer->counts);
    if (fillit_packer_in_pass(packer))
        root->reserve = fillit_passes_reserve(&packer->passes, root->slack.of[FILLIT_WEIGHT]);
    packer->node_count = 0;
    packer->shared = false;
    return push(packer);
}

static void fill_tray(FillitPacker *packer, FillitPieces pieces)
{
    for (size_t shape = 0; shape < FILLIT_SHAPES; shape++)
        packer->counts[shape] = (uint8_t)__builtin_popcount(pieces & packer->pieces_of[shape]);
}

static void limit_first(FillitPacker *packer, FillitPieces pieces, FillitBoard spots)
{
    packer->limited = 1U << __builtin_ctz(pieces);
    packer->limited_spots = spots;
}

FillitPrune fillit_packer_ask(FillitPacker *packer, FillitBoard cells, FillitPieces pieces,
                              const FillitBoard *spots)
{
    packer->limited = 0;
    if (spots)
        limit_first(packer, pieces, *spots);
    if (packer->weighed)
        fillit_weights_clear(&packer->bounds);
    packer->weighed = false;
    packer->passes = (FillitPasses){0};
    packer->sweep = fillit_sweep_by_columns(packer->sweep) ? FILLIT_FROM_LEFT : FILLIT_FROM_TOP;
    fill_tray(packer, pieces);
    packer->nodes[0] = (FillitNode){.open = cells, .pieces = pieces, .piece = NONE};
    return push_root(packer);
}

bool fillit_packer_can_reopen(const FillitPacker *packer, FillitPieces pieces)
{
    const bool yes = packer->node_count > 0;
    return yes && fillit_packer_in_pass(packer) && packer->nodes[0].pieces == pieces;
}

void fillit_packer_reopen(FillitPacker *packer, FillitBoard spots)
{
    fill_tray(packer, packer->nodes[0].pieces);
    limit_first(packer, packer->nodes[0].pieces, spots);
    packer->node_count = 1;
}

static void pop(FillitPacker *packer, FillitRun *state)
{
    const uint32_t piece = packer->nodes[--packer->node_count].piece;
    if (piece == NONE)
        return;
    packer->counts[state->problem->shapes[piece]]++;
    fillit_run_lift(state, piece);
}

void fillit_packer_clear(FillitPacker *packer, FillitRun *state)
{
    while (packer->node_count > 0)
        pop(packer, state);
}

FillitPrune fillit_packer_weigh(FillitPacker *packer)
{
    Placements root;
    find_placements(packer, &packer->nodes[0], &root);
    fillit_weights_find(&packer->bounds, packer->nodes[0].open, packer->counts, root.fits);
    packer->weighed = true;
    packer->weighings++;
    packer->weighed_cells = packer->nodes[0].open;
    return push_root(packer);
}

FillitPrune fillit_packer_switch_sweep(FillitPacker *packer)
{
    packer->sweep = fillit_sweep_by_columns(packer->sweep) ? FILLIT_FROM_TOP : FILLIT_FROM_LEFT;
    return push_root(packer);
}

FillitPrune fillit_packer_start_pass(FillitPacker *packer)
{
    packer->sweep = packer->passes.sweep;
    packer->half = fillit_passes_half(&packer->passes, packer->weighed_cells);
    /* All passes must divide the same slack, even if a limit has since put cells out of reach. */
    packer->nodes[0].open = packer->weighed_cells;
    return push_root(packer);
}

/*
 * Whether a piece could move to another spot, made of holes and its own cells. If it could, any
 * packing from here would give one with the piece moved. But that spot was tried, and failed,
 * before the first of those holes was spent. This does not hold in a pass, where that spot may have
 * failed only because of the limit, nor for a piece that may not use every spot.
 */
static bool can_slide(const FillitPacker *packer, const FillitNode *node, FillitMove move,
                      FillitBoard cells)
{
    if (fillit_packer_in_pass(packer) || 1U << node[1].piece == packer->limited)
        return false;
    const FillitFreeCells shifted = fillit_free_cells(fillit_board_or(node->holes, cells));
    FillitBoard others = fillit_shape_fits(&shifted, move.shape, packer->spots[move.shape]);
    fillit_board_flip(&others, move.spot);
    return !fillit_board_is_empty(others);
}

/* Pieces of one shape leave the tray in order, so equal counts mean equal sets of pieces. */
static uint32_t piece_for(const FillitPacker *packer, const FillitNode *node, FillitMove move)
{
    FillitPieces pieces = node->pieces & packer->pieces_of[move.shape];
    if (!fillit_board_has(&packer->limited_spots, move.spot))
        pieces &= ~packer->limited;
    return (uint32_t)__builtin_ctz(pieces);
}

static FillitPackResult try_move(FillitPacker *packer, FillitNode *node, FillitRun *state)
{
    const FillitMove move = node->moves[--node->move_count];
    const uint32_t piece = piece_for(packer, node, move);
    const FillitBoard cells = fillit_shape_at(move.shape, move.spot);
    assert(fillit_board_is_empty(fillit_board_without(cells, node->open)));
    FillitNode *next = node + 1;
    next->open = fillit_board_without(node->open, cells);
    next->holes = node->holes;
    next->slack = node->slack;
    next->reserve = node->reserve;
    /* A piece that lies in both halves counts for one: that of its second cell, in every pass. */
    spend(packer, next, fillit_bounds_excess(&packer->bounds, move.shape, move.spot),
          move.spot + fillit_shapes[move.shape].cells[1]);
    next->pieces = node->pieces & ~(1U << piece);
    next->piece = piece;
    state->tries++;
    if (next->pieces == 0) {
        fillit_run_put(state, piece, move.spot);
        state->event = (FillitEvent){FILLIT_PACKED, piece, move.spot, FILLIT_NO_PRUNE};
        return FILLIT_YES;
    }
    packer->counts[move.shape]--;
    FillitPrune prune = check_slack(next);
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
    const FillitBoard hole = fillit_board_moved(1, node->cell);
    next->open = fillit_board_without(node->open, hole);
    next->holes = fillit_board_or(node->holes, hole);
    next->slack = node->slack;
    next->reserve = node->reserve;
    spend(packer, next, packer->bounds.cells[node->cell], node->cell);
    next->pieces = node->pieces;
    next->piece = NONE;
    FillitPrune prune = check_slack(next);
    if (prune == FILLIT_NO_PRUNE)
        prune = push(packer);
    state->event = (FillitEvent){prune == FILLIT_NO_PRUNE ? FILLIT_HOLE_SPENT : FILLIT_HOLE_REFUSED,
                                 NONE, node->cell, prune};
}

static FillitPackResult backtrack(FillitPacker *packer, const FillitNode *node, FillitRun *state)
{
    const FillitMemoKey key = memo_key(packer, node);
    const bool skipped_some = packer->shared && packer->node_count <= SHARE_DEPTH;
    if (!skipped_some && !fillit_memo_add(&packer->memo, &key, node->pieces))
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
