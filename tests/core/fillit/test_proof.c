/* The counts that the window shows for a prune, counted again from the picture; and events' names.
 */
#include "core/fillit/fillit.h"
#include "core/fillit/solve/proof.h"
#include "support/testing.h"

/* The cells of the counted square that show no piece, no hole and no cross. */
static FillitBoard blank_cells(const FillitFast *fast, const FillitProof *proof, uint32_t side)
{
    const FillitRun *run = &fast->state;
    FillitBoard taken = fillit_board_or(fillit_fast_holes(fast), proof->out_of_reach);
    if (run->event.kind == FILLIT_HOLE_REFUSED)
        assert_true(fillit_board_has(&taken, run->event.spot));
    for (uint32_t piece = 0; piece < run->problem->piece_count; piece++) {
        const uint32_t spot = piece == run->event.piece ? run->event.spot : run->spots[piece];
        if (spot != FILLIT_IN_TRAY)
            taken = fillit_board_or(taken, fillit_shape_at(run->problem->shapes[piece], spot));
    }
    return fillit_board_without(fillit_board_rectangle(side, side), taken);
}

static uint32_t plain_value(const FillitFast *fast, const FillitProof *proof, uint32_t cell)
{
    if (proof->prune == FILLIT_PRUNE_WEIGHT)
        return (uint32_t)fillit_fast_weight(fast, cell);
    if (proof->prune == FILLIT_PRUNE_SUMS)
        return 1 + (proof->measure == FILLIT_SUM_X ? fillit_x(cell) : fillit_y(cell));
    return fillit_x(cell) % 2 + fillit_y(cell) % 2 * 2 == proof->measure - FILLIT_FIRST_COLOUR;
}

static uint32_t plain_total(const FillitFast *fast, const FillitProof *proof, FillitBoard cells)
{
    uint32_t total = 0;
    for (uint32_t cell; fillit_board_next(&cells, &cell);)
        total += plain_value(fast, proof, cell);
    return total;
}

/* Wherever a waiting piece may still go, it covers what the proof says that it needs. */
static void check_piece(const FillitFast *fast, const FillitProof *proof, uint32_t piece,
                        FillitBoard blank)
{
    const uint32_t shape = fast->state.problem->shapes[piece];
    FillitBoard spots = fast->packer.spots[shape];
    if (fast->packer.limited >> piece & 1)
        spots = fast->packer.limited_spots;
    for (uint32_t spot; fillit_board_next(&spots, &spot);) {
        const FillitBoard cells = fillit_shape_at(shape, spot);
        if (!fillit_board_is_empty(fillit_board_without(cells, blank)))
            continue;
        assert_int_not_equal(proof->prune, FILLIT_PRUNE_NO_SPOT);
        const uint32_t total = plain_total(fast, proof, cells);
        assert_true(total >= proof->needs[piece]);
        if (proof->prune == FILLIT_PRUNE_SUMS)
            assert_int_equal(total % 4, proof->needs[piece] % 4);
    }
}

static void check_proof(const FillitFast *fast, const FillitProof *proof)
{
    const FillitRun *run = &fast->state;
    const uint32_t side = run->event.kind == FILLIT_GREW ? run->side - 1 : run->side;
    const FillitBoard blank = blank_cells(fast, proof, side);
    uint32_t waiting = 0;
    uint32_t need = 0;
    for (uint32_t piece = 0; piece < run->problem->piece_count; piece++) {
        const bool waits = run->spots[piece] == FILLIT_IN_TRAY && piece != run->event.piece;
        waiting += waits ? 1 : 0;
        if (proof->pieces >> piece & 1) {
            assert_true(waits);
            check_piece(fast, proof, piece, blank);
            need += proof->needs[piece];
        }
    }
    if (proof->prune == FILLIT_PRUNE_NO_SPOT) {
        assert_int_equal(__builtin_popcount(proof->pieces), 1);
    } else if (proof->prune == FILLIT_PRUNE_AREA) {
        assert_int_equal(proof->need, fillit_board_count(proof->out_of_reach));
        assert_int_equal(proof->have + fillit_board_count(fillit_fast_holes(fast)) +
                             4 * run->problem->piece_count,
                         side * side);
        assert_true(proof->need > proof->have);
    } else {
        assert_int_equal(proof->have, plain_total(fast, proof, blank));
        assert_int_equal(proof->need, need);
        if (proof->prune == FILLIT_PRUNE_SUMS)
            assert_true(fillit_board_count(blank) == 4 * waiting && proof->have % 4 != need % 4);
        else
            assert_true(need > proof->have);
    }
}

static void every_count_is_true_of_the_picture_and_proves_the_prune(void **state)
{
    (void)state;
    static const FillitPrune counted[] = {FILLIT_PRUNE_AREA, FILLIT_PRUNE_NO_SPOT,
                                          FILLIT_PRUNE_COLOURS, FILLIT_PRUNE_SUMS,
                                          FILLIT_PRUNE_WEIGHT};
    uint32_t seen[FILLIT_PRUNE_HALF + 1] = {0};
    for (uint32_t seed = 0; seed < 400; seed++) {
        FillitProblem problem = fillit_generate(1 + seed % 14, 1 + seed % 5, seed);
        problem.small_memo = true;
        Run *run = fillit_fast.start(&problem);
        REQUIRE(run);
        FillitFast *fast = (FillitFast *)run;
        while (run_wants_step(run, AT_STEP(500))) {
            fillit_fast.advance(run, AT_STEP(run->position.step + 1));
            /* Small inputs end before they would get weights, passes or widened questions. */
            if (seed % 3 == 0 && fast->state.event.kind == FILLIT_ASKED) {
                fast->restart_after = 2;
                fast->patience = 4;
            }
            const FillitProof proof = fillit_proof(fast);
            seen[proof.prune]++;
            if (proof.prune != FILLIT_NO_PRUNE)
                check_proof(fast, &proof);
        }
        run_destroy(run);
    }
    for (size_t i = 0; i < COUNT_OF(counted); i++)
        assert_true(seen[counted[i]] > 20);
}

static void assert_events(const Strategy *strategy, FillitProblem problem, const char *expected)
{
    Run *run = strategy->start(&problem);
    REQUIRE(run);
    assert_null(strategy->event(run));
    Phrase names = {0};
    while (run->progress == PROGRESS_PAUSED && strlen(names.text) < strlen(expected)) {
        strategy->advance(run, AT_STEP(run->position.step + 1));
        phrase_add(&names, "%s ", strategy->event(run));
    }
    assert_string_equal(names.text, expected);
    run_destroy(run);
}

static void steps_have_plain_names(void **state)
{
    (void)state;
    enum { FLAT = 0, UPRIGHT = 1, BLOCK = 2, UPRIGHT_S = 5 };
    assert_events(
        &fillit_backtrack, (FillitProblem){2, {BLOCK, FLAT}, true},
        "place lift place lift place lift place lift grow place collision collision solved ");
    assert_events(&fillit_fast, (FillitProblem){1, {FLAT}, true}, "grow grow ask packed solved ");
    assert_events(&fillit_fast, (FillitProblem){4, {FLAT, UPRIGHT_S, UPRIGHT_S, UPRIGHT_S}, true},
                  "ask colours ");
    assert_events(&fillit_fast, (FillitProblem){4, {UPRIGHT, 12, 17, FLAT}, true}, "ask no-spot ");
    assert_events(&fillit_fast, (FillitProblem){6, {14, 15, 8, 8, 9, 15}, true}, "ask place area ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_count_is_true_of_the_picture_and_proves_the_prune),
        cmocka_unit_test(steps_have_plain_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
