/* Describes the fast strategy's latest step in a sentence, for the window. */
#include "core/fillit/solve/proof.h"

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
    [LINE_WEIGH] = "  if slow, restart in another order",
    [LINE_PRUNE] = "  prune if a bound or a limit fails",
    [LINE_COVER] = "  cover a cell with each shape; pack",
    [LINE_HOLE] = "  or spend a hole on it; pack",
    [LINE_UNDO] = "  undo, and memoise the failure",
    NULL,
};

static Phrase reason(const FillitFast *fast)
{
    const FillitProof proof = fillit_proof(fast);
    switch (fast->state.event.prune) {
    case FILLIT_PRUNE_AREA:
        return phrase("%s would be out of reach, with %u to spare",
                      phrase_count(proof.need, "cell").text, proof.have);
    case FILLIT_PRUNE_NO_SPOT:
        return phrase("%c would have no spot left", fillit_proof_letter(&proof));
    case FILLIT_PRUNE_COLOURS:
        return phrase("the rest need %s, and would have %u",
                      phrase_count(proof.need, "shaded cell").text, proof.have);
    case FILLIT_PRUNE_SUMS:
        return phrase("no cell could be spared, and the sums of %s numbers cannot match",
                      fillit_proof_axis(&proof));
    case FILLIT_PRUNE_WEIGHT:
        return phrase("the other pieces would need more weight than the free cells have");
    case FILLIT_PRUNE_SLIDES:
        return phrase("it could move into the holes, where it has already failed");
    case FILLIT_PRUNE_MEMO:
        return phrase("the cells left over are already known to fail");
    case FILLIT_PRUNE_HALF:
        return phrase("the first half of the cells would waste more weight than this pass allows");
    default:
        return phrase("every way to pack the rest fails");
    }
}

static StepText describe_hole(const FillitFast *fast)
{
    const FillitEvent *event = &fast->state.event;
    const Phrase cell = fillit_cell_name(event->spot);
    if (event->kind == FILLIT_HOLE_REFUSED)
        return (StepText){LINE_PRUNE,
                          phrase("A hole at %s is pruned: %s.", cell.text, reason(fast).text)};
    if (event->kind == FILLIT_HOLE_TAKEN_BACK)
        return (StepText){LINE_UNDO,
                          phrase("The hole at %s led nowhere, and is taken back.", cell.text)};
    return (StepText){LINE_HOLE,
                      phrase("No shape works at %s, so it stays empty: %u of %s spent.", cell.text,
                             fillit_board_count(fillit_fast_holes(fast)),
                             phrase_count(fillit_run_spare_cells(&fast->state), "hole").text)};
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
        return (StepText){LINE_PRUNE, phrase("Piece %c at %s is pruned: %s.", letter, spot.text,
                                             reason(fast).text)};
    case FILLIT_PLACED:
        return (StepText){LINE_COVER,
                          phrase("Piece %c joins the trial packing at %s.", letter, spot.text)};
    case FILLIT_LIFTED:
        return (StepText){
            LINE_UNDO,
            phrase("Piece %c at %s led nowhere. It is lifted, and the failure is memoised.", letter,
                   spot.text)};
    case FILLIT_PACKED:
        return (StepText){
            LINE_PACK,
            phrase("Piece %c completes the trial packing, so the answer is yes.", letter)};
    case FILLIT_RULED_OUT:
        return (StepText){LINE_PIECES, phrase("Piece %c at %s cannot stay: %s.", letter, spot.text,
                                              reason(fast).text)};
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
                                              reason(fast).text)};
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
                                 phrase_count(fillit_run_spare_cells(&fast->state), "hole").text)};
    }
}
