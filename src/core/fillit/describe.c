/* Describes the fast strategy's latest step for the window: a sentence, cells and counters. */
#include "core/fillit/fast.h"

enum {
    LINE_GROW,
    LINE_PIECES,
    LINE_ASK,
    LINE_FIX,
    LINE_PACK,
    LINE_WEIGH,
    LINE_PRUNE,
    LINE_COVER,
    LINE_HOLE,
    LINE_UNDO,
};

const char *const fillit_fast_pseudocode[] = {
    [LINE_GROW] = "grow the square until pack(all)",
    [LINE_PIECES] = "for each piece, for each spot:",
    [LINE_ASK] = "  if pack(the rest):",
    [LINE_FIX] = "    fix the piece there",
    [LINE_PACK] = "pack(pieces): done if there are none",
    [LINE_WEIGH] = "  if slow, start again another way",
    [LINE_PRUNE] = "  give up if hopeless or over a limit",
    [LINE_COVER] = "  cover a cell with each shape; pack",
    [LINE_HOLE] = "  or spend a hole on it; pack",
    [LINE_UNDO] = "  undo, and remember the failure",
    NULL,
};

uint32_t fillit_fast_piece(const FillitFast *fast)
{
    const bool asked = fast->searching || fast->state.event.kind == FILLIT_PACKED;
    const bool in_trial = fast->packer.nodes[0].pieces >> fast->fixed & 1;
    return asked && !in_trial ? fast->fixed : NONE;
}

FillitBoard fillit_fast_holes(const FillitFast *fast)
{
    const FillitPacker *packer = &fast->packer;
    return fast->searching ? packer->nodes[packer->node_count - 1].holes : (FillitBoard){{0}};
}

FillitBoard fillit_fast_unreachable(const FillitFast *fast)
{
    const FillitEvent *event = &fast->state.event;
    if (event->prune != FILLIT_PRUNE_AREA || event->kind == FILLIT_GREW)
        return (FillitBoard){{0}};
    const FillitNode *refused = &fast->packer.nodes[fast->packer.node_count];
    return fillit_board_without(refused->holes, fillit_fast_holes(fast));
}

uint32_t fillit_fast_hole_budget(const FillitFast *fast)
{
    const FillitRun *state = &fast->state;
    return state->side * state->side - state->problem->piece_count * FILLIT_SHAPE_CELLS;
}

int32_t fillit_fast_weight(const FillitFast *fast, uint32_t cell)
{
    return fast->searching ? fast->packer.bounds.cells[cell].of[FILLIT_WEIGHT] : 0;
}

static const char *reason(FillitPrune prune)
{
    switch (prune) {
    case FILLIT_PRUNE_AREA:
        return "more cells would be out of reach than there are holes";
    case FILLIT_PRUNE_NO_SPOT:
        return "another piece would have no spot left";
    case FILLIT_PRUNE_COLOURS:
        return "with the cells in four colours, in a 2×2 pattern, one colour would run out";
    case FILLIT_PRUNE_SUMS:
        return "with no hole left, the coordinates of the free cells would not add up";
    case FILLIT_PRUNE_WEIGHT:
        return "the other pieces would need more weight than the free cells have";
    case FILLIT_PRUNE_SLIDES:
        return "it could move into the holes, where it has already failed";
    case FILLIT_PRUNE_MEMO:
        return "the cells left over are already known to fail";
    case FILLIT_PRUNE_HALF:
        return "the first half of the cells would waste more weight than this pass allows";
    default:
        return "every way to pack the rest fails";
    }
}

static StepText describe_hole(const FillitFast *fast)
{
    const FillitEvent *event = &fast->state.event;
    const Phrase cell = fillit_cell_name(event->spot);
    if (event->kind == FILLIT_HOLE_REFUSED)
        return (StepText){LINE_PRUNE,
                          phrase("No hole at %s: %s.", cell.text, reason(event->prune))};
    if (event->kind == FILLIT_HOLE_TAKEN_BACK)
        return (StepText){LINE_UNDO,
                          phrase("The hole at %s led nowhere, and is taken back.", cell.text)};
    return (StepText){LINE_HOLE, phrase("No shape works at %s, so it stays empty: %u of %s spent.",
                                        cell.text, fillit_board_count(fillit_fast_holes(fast)),
                                        phrase_count(fillit_fast_hole_budget(fast), "hole").text)};
}

static StepText describe_piece(const FillitFast *fast)
{
    const FillitEvent *event = &fast->state.event;
    const char letter = fillit_letter(event->piece);
    const Phrase spot = fillit_cell_name(event->spot);
    switch (event->kind) {
    case FILLIT_ASKED:
        return (StepText){
            LINE_ASK, phrase("With %c at %s, can the rest still be packed?", letter, spot.text)};
    case FILLIT_REFUSED:
        return (StepText){LINE_PRUNE, phrase("Piece %c is cut at %s: %s.", letter, spot.text,
                                             reason(event->prune))};
    case FILLIT_PLACED:
        return (StepText){LINE_COVER,
                          phrase("Piece %c joins the trial packing at %s.", letter, spot.text)};
    case FILLIT_LIFTED:
        return (StepText){
            LINE_UNDO,
            phrase("Piece %c at %s led nowhere. It is lifted, and the failure is remembered.",
                   letter, spot.text)};
    case FILLIT_PACKED:
        return (StepText){
            LINE_PACK,
            phrase("Piece %c completes the trial packing, so the answer is yes.", letter)};
    case FILLIT_RULED_OUT:
        return (StepText){LINE_PIECES, phrase("Piece %c cannot stay at %s: %s.", letter, spot.text,
                                              reason(event->prune))};
    default:
        return (StepText){
            LINE_FIX,
            phrase("Piece %c is fixed at %s: no earlier spot works, and the rest packs as shown.",
                   letter, spot.text)};
    }
}

static StepText describe_widened(const FillitFast *fast)
{
    const FillitEvent *event = &fast->state.event;
    const FillitBoard *spots = &fast->packer.limited_spots;
    const char letter = fillit_letter(fast->fixed);
    const Phrase which = phrase("any of its next %u spots, up to %s", fillit_board_count(*spots),
                                fillit_cell_name(fillit_board_last(spots)).text);
    if (event->kind == FILLIT_ALL_RULED_OUT)
        return (StepText){LINE_PIECES, phrase("Piece %c cannot stay at %s: %s.", letter, which.text,
                                              reason(event->prune))};
    return (StepText){LINE_ASK, phrase("To save time, one question for many spots: with %c at %s, "
                                       "can the rest still be packed?",
                                       letter, which.text)};
}

static StepText describe_pass(const FillitFast *fast)
{
    static const char *const edges[FILLIT_SWEEPS] = {"top", "bottom", "left", "right"};
    const FillitPasses *passes = &fast->packer.passes;
    const bool failed = fast->state.event.prune != FILLIT_NO_PRUNE;
    return (StepText){LINE_WEIGH,
                      phrase("%s A pass starts from the %s, and that half may waste at most %u/%d "
                             "of the spare weight.",
                             failed ? "That pass found no packing." : "This is still slow.",
                             edges[passes->sweep], passes->parts, FILLIT_SLACK_PARTS)};
}

StepText fillit_fast_describe(const Run *run)
{
    const FillitFast *fast = fillit_fast_run(run);
    const FillitRun *state = &fast->state;
    switch (state->event.kind) {
    case FILLIT_STARTED:
        return (StepText){NO_LINE, fillit_run_describe(state)};
    case FILLIT_GREW:
        return (StepText){LINE_GROW, fillit_run_describe(state)};
    case FILLIT_SOLVED:
        return (StepText){LINE_FIX, fillit_run_describe(state)};
    case FILLIT_WEIGHED:
        return (StepText){LINE_WEIGH,
                          phrase("This is slow. The trial starts again, with a weight on "
                                 "each cell that says how much the pieces need it.")};
    case FILLIT_SWEEP_SWITCHED:
        return (StepText){LINE_WEIGH,
                          phrase("This is still slow. The trial starts again, %s this time.",
                                 fillit_sweep_by_columns(fast->packer.sweep) ? "column by column"
                                                                             : "row by row")};
    case FILLIT_WIDENED:
    case FILLIT_ALL_RULED_OUT:
        return describe_widened(fast);
    case FILLIT_PASS_STARTED:
        return describe_pass(fast);
    case FILLIT_HOLE_SPENT:
    case FILLIT_HOLE_REFUSED:
    case FILLIT_HOLE_TAKEN_BACK:
        return describe_hole(fast);
    default:
        if (state->event.piece != NONE)
            return describe_piece(fast);
        return (StepText){LINE_GROW,
                          phrase("Can the pieces be packed into %u×%u in any order, with %s?",
                                 state->side, state->side,
                                 phrase_count(fillit_fast_hole_budget(fast), "hole").text)};
    }
}
