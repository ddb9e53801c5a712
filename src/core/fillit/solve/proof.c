#include "core/fillit/solve/proof.h"

/* The search counts columns and rows from 0, and the window from 1. */
static uint32_t offset_of(const FillitProof *proof)
{
    return proof->prune == FILLIT_PRUNE_SUMS ? 1 : 0;
}

uint32_t fillit_proof_value(const FillitFast *fast, const FillitProof *proof, uint32_t cell)
{
    return (uint32_t)fast->packer.bounds.cells[cell].of[proof->measure] + offset_of(proof);
}

static FillitMeasure failed_measure(FillitPrune prune, const FillitTotals *slack)
{
    if (prune == FILLIT_PRUNE_WEIGHT)
        return FILLIT_WEIGHT;
    if (prune == FILLIT_PRUNE_SUMS)
        return slack->of[FILLIT_SUM_X] % FILLIT_SHAPE_CELLS != 0 ? FILLIT_SUM_X : FILLIT_SUM_Y;
    FillitMeasure colour = FILLIT_FIRST_COLOUR;
    while (slack->of[colour] >= 0)
        colour++;
    return colour;
}

static void count_measure(const FillitFast *fast, const FillitNode *node, FillitProof *proof)
{
    const FillitProblem *problem = fast->state.problem;
    proof->measure = failed_measure(proof->prune, &node->slack);
    FillitBoard rest = node->open;
    for (uint32_t cell; fillit_board_next(&rest, &cell);) {
        const uint32_t value = fillit_proof_value(fast, proof, cell);
        proof->have += value;
        if (value > 0)
            fillit_board_flip(&proof->cells, cell);
    }
    for (uint32_t piece = 0; piece < problem->piece_count; piece++) {
        const FillitTotals *least = &fast->packer.bounds.shapes[problem->shapes[piece]];
        const uint32_t need =
            (uint32_t)least->of[proof->measure] + FILLIT_SHAPE_CELLS * offset_of(proof);
        if (need == 0 || !(node->pieces >> piece & 1))
            continue;
        proof->pieces |= 1U << piece;
        proof->needs[piece] = need;
        proof->need += need;
    }
}

/* If every shape still has a spot, then it is the piece of a widened question that has none. */
static FillitPieces piece_with_no_spot(const FillitFast *fast, const FillitNode *node)
{
    const FillitProblem *problem = fast->state.problem;
    const FillitFreeCells shifted = fillit_free_cells(node->open);
    for (uint32_t piece = 0; piece < problem->piece_count; piece++) {
        const uint32_t shape = problem->shapes[piece];
        if (node->pieces >> piece & 1 &&
            fillit_board_is_empty(fillit_shape_fits(&shifted, shape, fast->packer.spots[shape])))
            return 1U << piece;
    }
    return fast->packer.limited;
}

FillitProof fillit_proof(const FillitFast *fast)
{
    /* The packer leaves the node that it pruned just above the top of its stack. */
    const FillitNode *node = &fast->packer.nodes[fast->packer.node_count];
    FillitProof proof = {.prune = fast->state.event.prune};
    proof.out_of_reach =
        fillit_board_without(node->holes, fillit_board_or(node->open, fillit_fast_holes(fast)));
    switch (proof.prune) {
    case FILLIT_PRUNE_AREA:
        proof.need = fillit_board_count(proof.out_of_reach);
        proof.have = (uint32_t)((int32_t)proof.need + node->slack.of[FILLIT_AREA]);
        break;
    case FILLIT_PRUNE_NO_SPOT:
        proof.pieces = piece_with_no_spot(fast, node);
        break;
    case FILLIT_PRUNE_COLOURS:
    case FILLIT_PRUNE_SUMS:
    case FILLIT_PRUNE_WEIGHT:
        count_measure(fast, node, &proof);
        break;
    default:
        return (FillitProof){0};
    }
    return proof;
}
