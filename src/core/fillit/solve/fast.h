/*
 * The fast strategy's run. It fixes the pieces in order, each at the first spot from which the rest
 * can still be packed. That is the "question" that it asks the packer. A slow question is
 * "widened": it asks at once about all the spots before the one that the piece has in the latest
 * packing.
 *
 * Of the pieces on the board, those below `fixed` are final. Once the side is known, piece number
 * `fixed` is the one being fixed. All others belong to the packer's trial packing.
 */
#ifndef VIVARIUM_FILLIT_SOLVE_FAST_H
#define VIVARIUM_FILLIT_SOLVE_FAST_H

#include "core/fillit/solve/partner.h"

typedef struct FillitFast {
    FillitRun state;
    bool side_known; /* a packing of all the pieces has been found */
    uint32_t fixed;
    FillitBoard free_cells;              /* the cells that no fixed piece covers */
    uint32_t packing[FILLIT_MAX_PIECES]; /* the latest one found; it agrees with the fixed pieces */
    bool searching;                      /* the packer has an open question */
    uint64_t asked_step;                 /* the step at which that question was asked */
    uint64_t restart_after; /* the packer next restarts this many steps after asked_step */
    uint64_t pass_step;     /* the step at which the latest pass started */
    uint64_t patience; /* after this many steps with no piece fixed, restarts widen or use passes */
    uint64_t min_shared_turn; /* a pass that gets this many steps is shared with the partner */
    FillitPartner *partner;   /* NULL until then */
    FillitPacker packer;
} FillitFast;

/* For runs of fillit_fast only. */
static inline const FillitFast *fillit_fast_run(const Run *run)
{
    return (const FillitFast *)run;
}

/* The piece whose one spot the open question, or the one just answered yes, is about; or NONE. */
static inline uint32_t fillit_fast_piece(const FillitFast *fast)
{
    const bool asked = fast->searching || fast->state.event.kind == FILLIT_PACKED;
    const bool in_trial = fast->packer.nodes[0].pieces >> fast->fixed & 1;
    return asked && !in_trial ? fast->fixed : NONE;
}

/* The cells that the trial packing leaves empty so far. None between questions. */
static inline FillitBoard fillit_fast_holes(const FillitFast *fast)
{
    const FillitPacker *packer = &fast->packer;
    return fast->searching ? packer->nodes[packer->node_count - 1].holes : (FillitBoard){{0}};
}

/* Whether the open question has weights, or the one that weights have just answered. */
static inline bool fillit_fast_is_weighed(const FillitFast *fast)
{
    return fast->packer.weighed &&
           (fast->searching || fast->state.event.prune == FILLIT_PRUNE_WEIGHT);
}

/* A cell's weight in that question: 0 if there is none, else FILLIT_MEAN_WEIGHT on average. */
static inline int32_t fillit_fast_weight(const FillitFast *fast, uint32_t cell)
{
    return fillit_fast_is_weighed(fast) ? fast->packer.bounds.cells[cell].of[FILLIT_WEIGHT] : 0;
}

extern const char *const fillit_fast_pseudocode[];
StepText fillit_fast_describe(const Run *run);

#endif
