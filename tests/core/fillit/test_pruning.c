/* The pruning rules at their exact limits, which whole runs seldom meet. */
#include "core/base/random.h"
#include "core/fillit/fillit.h"
#include "core/fillit/solve/partner.h"
#include "support/testing.h"

enum { SIDE = 6, PIECES = 8, HOLES = SIDE * SIDE - PIECES * FILLIT_SHAPE_CELLS };

static FillitPrune prune_for(int32_t holes, uint32_t measure, int32_t amount)
{
    FillitTotals slack = {{[FILLIT_AREA] = holes}};
    slack.of[measure] = amount;
    return fillit_bounds_prune(&slack);
}

static void each_measure_prunes_as_soon_as_it_fails_and_no_sooner(void **state)
{
    (void)state;
    assert_int_equal(prune_for(0, FILLIT_AREA, 0), FILLIT_NO_PRUNE);
    assert_int_equal(prune_for(0, FILLIT_AREA, -1), FILLIT_PRUNE_AREA);
    for (int32_t amount = -1; amount <= 4; amount++) {
        assert_int_equal(prune_for(1, FILLIT_WEIGHT, amount),
                         amount < 0 ? FILLIT_PRUNE_WEIGHT : FILLIT_NO_PRUNE);
        for (uint32_t colour = 0; colour < FILLIT_COLOURS; colour++)
            assert_int_equal(prune_for(1, FILLIT_FIRST_COLOUR + colour, amount),
                             amount < 0 ? FILLIT_PRUNE_COLOURS : FILLIT_NO_PRUNE);
        for (uint32_t sum = FILLIT_SUM_X; sum <= FILLIT_SUM_Y; sum++) {
            assert_int_equal(prune_for(0, sum, amount),
                             amount % 4 != 0 ? FILLIT_PRUNE_SUMS : FILLIT_NO_PRUNE);
            assert_int_equal(prune_for(1, sum, amount), FILLIT_NO_PRUNE);
        }
    }
}

/* A question about all the pieces and the whole square. */
typedef struct Question {
    FillitProblem problem;
    FillitRun state;
    FillitPacker packer;
    FillitPartner partner;
} Question;

static Question *question_create(FillitProblem problem)
{
    Question *question = calloc(1, sizeof *question);
    REQUIRE(question && fillit_packer_create(&question->packer, &problem));
    question->problem = problem;
    fillit_run_start(&question->state, &fillit_fast, &question->problem);
    for (uint32_t shape = 0; shape < FILLIT_SHAPES; shape++)
        question->packer.spots[shape] = fillit_shape_spots(shape, SIDE);
    return question;
}

static void question_destroy(Question *question)
{
    fillit_memo_free(&question->packer.memo);
    fillit_memo_free(&question->partner.packer.memo);
    free(question);
}

static FillitPrune ask(Question *question, const FillitBoard *spots)
{
    return fillit_packer_ask(&question->packer, fillit_board_rectangle(SIDE, SIDE),
                             (1U << question->problem.piece_count) - 1, spots);
}

/* Searches to the end, and puts every piece back in the tray. */
static bool finds_packing(Question *question)
{
    FillitPacker *packer = &question->packer;
    FillitPackResult result = FILLIT_UNDECIDED;
    while (result == FILLIT_UNDECIDED)
        result = fillit_partner_is_busy(&question->partner, packer)
                     ? fillit_partner_search(&question->partner, packer, &question->state,
                                             question->state.run.position.step + 10)
                     : fillit_packer_step(packer, &question->state);
    fillit_run_start(&question->state, &fillit_fast, &question->problem);
    for (uint32_t shape = 0; shape < FILLIT_SHAPES; shape++)
        packer->counts[shape] = (uint8_t)__builtin_popcount(packer->pieces_of[shape]);
    return result == FILLIT_YES;
}

/* Weights are so small that many packings waste exactly what a pass allows. */
static void weigh_at_random(FillitPacker *packer, Random *random)
{
    FillitBounds *bounds = &packer->bounds;
    fillit_weights_clear(bounds);
    for (uint32_t cell = 0; cell < FILLIT_CELLS; cell++)
        bounds->cells[cell].of[FILLIT_WEIGHT] = (int32_t)random_below(random, 3);
    for (uint32_t shape = 0; shape < FILLIT_SHAPES; shape++) {
        int32_t least = INT32_MAX;
        FillitBoard spots = packer->spots[shape];
        for (uint32_t spot; fillit_board_next(&spots, &spot);)
            least = MIN(least, fillit_bounds_excess(bounds, shape, spot).of[FILLIT_WEIGHT]);
        bounds->shapes[shape].of[FILLIT_WEIGHT] = least;
    }
    packer->weighed = true;
    packer->weighings++;
    packer->weighed_cells = fillit_board_rectangle(SIDE, SIDE);
}

enum { NO_PACKING = 1000 };

/* The least that any packing wastes in `half`, with no pruning. It leaves `packer` as it was. */
/* NOLINTNEXTLINE(misc-no-recursion): one level for each piece or hole */
static int32_t least_waste(FillitPacker *packer, FillitBoard half, FillitBoard cells, int holes)
{
    const uint32_t cell = fillit_board_first(&cells);
    if (cell == NONE)
        return 0;
    int32_t least = NO_PACKING;
    for (uint32_t k = 0; k < packer->shape_count; k++) {
        const uint32_t shape = packer->shapes[k];
        const uint8_t *offsets = fillit_shapes[shape].cells;
        const uint32_t spot = cell - offsets[0];
        if (packer->counts[shape] == 0 || cell < offsets[0] ||
            !fillit_board_has(&packer->spots[shape], spot))
            continue;
        const FillitBoard covered = fillit_shape_at(shape, spot);
        if (!fillit_board_is_empty(fillit_board_without(covered, cells)))
            continue;
        packer->counts[shape]--;
        int32_t waste = least_waste(packer, half, fillit_board_without(cells, covered), holes);
        packer->counts[shape]++;
        if (fillit_board_has(&half, spot + offsets[1]))
            waste += fillit_bounds_excess(&packer->bounds, shape, spot).of[FILLIT_WEIGHT];
        least = MIN(least, waste);
    }
    if (holes == 0)
        return least;
    fillit_board_flip(&cells, cell);
    int32_t waste = least_waste(packer, half, cells, holes - 1);
    if (fillit_board_has(&half, cell))
        waste += packer->bounds.cells[cell].of[FILLIT_WEIGHT];
    return MIN(least, waste);
}

typedef struct Counts {
    uint32_t at_limit; /* passes whose best packing wastes all that they allow */
    uint32_t failed;   /* passes that found none, though there is a packing */
} Counts;

typedef enum Searchers { TWO_SHARES, ONE_SHARE, NO_SHARES } Searchers;

static bool pass_finds_packing(Question *question, Searchers who)
{
    if (fillit_packer_start_pass(&question->packer) != FILLIT_NO_PRUNE)
        return false;
    if (who != NO_SHARES)
        REQUIRE(fillit_partner_join(&question->partner, &question->packer, &question->state));
    if (who == ONE_SHARE) {
        question->partner.packer.node_count = 0;
        question->packer.share = question->partner.packer.share;
    }
    return finds_packing(question);
}

/* One share alone may miss the packing, but what it leaves in the memo must be true. */
static void check_passes_from(Question *question, FillitSweep sweep, Counts *counts)
{
    FillitPacker *packer = &question->packer;
    const FillitBoard cells = packer->weighed_cells;
    const int32_t slack =
        fillit_bounds_slack(&packer->bounds, cells, packer->counts).of[FILLIT_WEIGHT];
    packer->passes.sweep = sweep;
    const int32_t waste =
        least_waste(packer, fillit_passes_half(&packer->passes, cells), cells, HOLES);
    bool allowed = false;
    for (uint32_t parts = 1; parts <= FILLIT_SLACK_PARTS && !allowed; parts++) {
        packer->passes.parts = parts;
        const int32_t limit = slack - fillit_passes_reserve(&packer->passes, slack);
        allowed = waste <= limit;
        counts->at_limit += waste == limit;
        for (Searchers who = TWO_SHARES; who <= NO_SHARES; who++) {
            const bool found = pass_finds_packing(question, who);
            assert_true(found ? waste < NO_PACKING : !allowed || who == ONE_SHARE);
            counts->failed += !found && waste < NO_PACKING && who == NO_SHARES;
        }
    }
}

static void a_pass_finds_a_packing_whenever_its_limit_allows_one(void **state)
{
    (void)state;
    Counts counts = {0};
    Random random = {1};
    for (uint32_t seed = 0; seed < 150; seed++) {
        Question *question = question_create(fillit_generate(PIECES, 2 + seed % 4, seed));
        ask(question, NULL);
        for (int weighing = 0; weighing < 3; weighing++) {
            weigh_at_random(&question->packer, &random);
            for (FillitSweep sweep = FILLIT_FROM_TOP; sweep < FILLIT_SWEEPS; sweep++)
                check_passes_from(question, sweep, &counts);
        }
        question_destroy(question);
    }
    assert_true(counts.at_limit > 100 && counts.failed > 100);
}

enum { BLOCK = 2 };

static void a_shared_search_goes_on_until_both_shares_have_ended(void **state)
{
    (void)state;
    Question *question = question_create(fillit_generate(PIECES, FILLIT_SHAPES, 1));
    assert_int_equal(ask(question, NULL), FILLIT_NO_PRUNE);
    REQUIRE(fillit_partner_join(&question->partner, &question->packer, &question->state));
    question->packer.nodes[0].move_count = 0;
    question->packer.nodes[0].may_spend_hole = false;
    assert_int_equal(
        fillit_partner_search(&question->partner, &question->packer, &question->state, 0),
        FILLIT_UNDECIDED);
    assert_true(finds_packing(question));
    question_destroy(question);
}

static void prune_lifts_a_piece_exactly_when_too_many_cells_are_walled_off(void **state)
{
    (void)state;
    uint32_t pruned = 0;
    uint32_t kept_at_limit = 0;
    for (uint32_t seed = 0; seed < 40; seed++) {
        const FillitProblem problem = fillit_generate(6, FILLIT_SHAPES, seed);
        Run *run = fillit_prune.start(&problem);
        REQUIRE(run);
        const FillitBacktrack *search = (const FillitBacktrack *)run;
        const FillitEvent *event = &search->state.event;
        while (run_wants_step(run, AT_STEP(2000))) {
            const uint32_t spare = fillit_run_spare_cells(&search->state);
            const uint32_t walled_off =
                fillit_board_count(fillit_walled_off(search->covered, search->state.side));
            const bool placed = event->kind == FILLIT_PLACED;
            fillit_prune.advance(run, AT_STEP(run->position.step + 1));
            assert_int_equal(event->prune == FILLIT_PRUNE_AREA, placed && walled_off > spare);
            pruned += event->prune == FILLIT_PRUNE_AREA;
            kept_at_limit += placed && walled_off == spare;
        }
        run_destroy(run);
    }
    assert_true(pruned > 50 && kept_at_limit > 50);
}

/* Other pieces of its shape still have spots. */
static void a_widened_question_fails_at_once_if_its_piece_has_no_spot(void **state)
{
    (void)state;
    Question *question = question_create((FillitProblem){2, {BLOCK, BLOCK}, true});
    const FillitBoard outside = fillit_board_moved(1, fillit_cell(SIDE - 1, 0));
    const FillitBoard inside = fillit_board_moved(1, fillit_cell(SIDE - 2, 0));
    assert_int_equal(ask(question, &outside), FILLIT_PRUNE_NO_SPOT);
    assert_int_equal(ask(question, &inside), FILLIT_NO_PRUNE);
    assert_true(finds_packing(question));
    question_destroy(question);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_measure_prunes_as_soon_as_it_fails_and_no_sooner),
        cmocka_unit_test(a_pass_finds_a_packing_whenever_its_limit_allows_one),
        cmocka_unit_test(a_shared_search_goes_on_until_both_shares_have_ended),
        cmocka_unit_test(prune_lifts_a_piece_exactly_when_too_many_cells_are_walled_off),
        cmocka_unit_test(a_widened_question_fails_at_once_if_its_piece_has_no_spot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
