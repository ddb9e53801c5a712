#include "core/base/random.h"
#include "core/fillit/fast.h"
#include "core/fillit/fillit.h"
#include "support/testing.h"

typedef struct Packing {
    uint32_t side;
    uint32_t spots[FILLIT_MAX_PIECES];
} Packing;

static Packing packing_of(Run *run)
{
    REQUIRE(run && run->progress == PROGRESS_FINISHED);
    Packing packing = {.side = fillit_run(run)->side};
    for (uint32_t piece = 0; piece < fillit_run(run)->problem->piece_count; piece++)
        packing.spots[piece] = fillit_run(run)->spots[piece];
    run_destroy(run);
    return packing;
}

static Packing solve(const Strategy *strategy, const FillitProblem *problem)
{
    return packing_of(strategy_solve(strategy, problem));
}

static void assert_same(Packing actual, Packing expected)
{
    assert_memory_equal(&actual, &expected, sizeof actual);
}

/* The rules with no bit mask. Pieces of one shape could swap, so they are placed in order. */
/* NOLINTNEXTLINE(misc-no-recursion): 26 deep at most */
static bool plain_place(const FillitProblem *problem, uint32_t piece, bool *taken, Packing *packing)
{
    if (piece == problem->piece_count)
        return true;
    const FillitShape *shape = &fillit_shapes[problem->shapes[piece]];
    uint32_t spot = 0;
    for (uint32_t other = 0; other < piece; other++)
        if (problem->shapes[other] == problem->shapes[piece])
            spot = packing->spots[other];
    for (; fillit_y(spot) + shape->height <= packing->side; spot++) {
        bool fits = fillit_x(spot) + shape->width <= packing->side;
        for (size_t i = 0; fits && i < FILLIT_SHAPE_CELLS; i++)
            fits = !taken[spot + shape->cells[i]];
        if (!fits)
            continue;
        packing->spots[piece] = spot;
        for (size_t i = 0; i < FILLIT_SHAPE_CELLS; i++)
            taken[spot + shape->cells[i]] = true;
        if (plain_place(problem, piece + 1, taken, packing))
            return true;
        for (size_t i = 0; i < FILLIT_SHAPE_CELLS; i++)
            taken[spot + shape->cells[i]] = false;
    }
    return false;
}

static Packing plain_solve(const FillitProblem *problem)
{
    Packing packing = {0};
    bool taken[FILLIT_CELLS] = {false};
    while (packing.side * packing.side < problem->piece_count * FILLIT_SHAPE_CELLS ||
           !plain_place(problem, 0, taken, &packing))
        packing.side++;
    return packing;
}

/* Small inputs end before fast would restart its packer, so this makes it restart early. */
static Packing solve_with_early_restarts(const FillitProblem *problem, uint32_t *prunes_seen)
{
    Run *run = fillit_fast.start(problem);
    REQUIRE(run);
    FillitFast *fast = (FillitFast *)run;
    while (run->progress == PROGRESS_PAUSED) {
        fillit_fast.advance(run, AT_STEP(run->position.step + 1));
        if (fast->state.event.kind == FILLIT_ASKED)
            fast->restart_after = 2;
        *prunes_seen |= 1U << fast->state.event.prune;
    }
    return packing_of(run);
}

static uint32_t shapes_for_seed(uint32_t seed)
{
    static const uint32_t counts[] = {1, 2, 3, FILLIT_SHAPES, FILLIT_SHAPES};
    return counts[seed % COUNT_OF(counts)];
}

static void both_agree_with_the_plain_rules_on_thousands_of_inputs(void **state)
{
    (void)state;
    for (uint32_t pieces = 1; pieces <= 9; pieces++) {
        for (uint32_t seed = 0; seed < (pieces < 8 ? 400 : 100); seed++) {
            const FillitProblem problem = fillit_generate(pieces, shapes_for_seed(seed), seed);
            const Packing expected = plain_solve(&problem);
            assert_same(solve(&fillit_fast, &problem), expected);
            /* backtrack tries every order of equal pieces, so many of them take it minutes. */
            if (pieces <= 6 || shapes_for_seed(seed) == FILLIT_SHAPES)
                assert_same(solve(&fillit_backtrack, &problem), expected);
        }
    }
}

static void no_prune_weight_or_restart_changes_an_answer(void **state)
{
    (void)state;
    uint32_t prunes_seen = 1U << FILLIT_PRUNE_COLLISION; /* only backtrack gives this reason */
    for (uint32_t seed = 0; seed < 400; seed++) {
        const uint32_t pieces = 5 + seed % 7;
        const FillitProblem problem = fillit_generate(pieces, 1 + seed % 3, seed);
        assert_same(solve_with_early_restarts(&problem, &prunes_seen), plain_solve(&problem));
    }
    assert_int_equal(prunes_seen, (2U << FILLIT_PRUNE_MEMO) - 1);
}

static void large_answers_are_packings_whatever_the_memo(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 66; seed++) {
        FillitProblem problem = fillit_generate(16 + seed % 11, shapes_for_seed(seed), seed);
        const Packing packing = solve(&fillit_fast, &problem);
        FillitBoard free_cells = fillit_board_rectangle(packing.side, packing.side);
        for (uint32_t piece = 0; piece < problem.piece_count; piece++)
            free_cells = fillit_board_without(
                free_cells, fillit_shape_at(problem.shapes[piece], packing.spots[piece]));
        assert_int_equal(fillit_board_count(free_cells),
                         packing.side * packing.side - problem.piece_count * FILLIT_SHAPE_CELLS);
        problem.small_memo = true;
        assert_same(solve(&fillit_fast, &problem), packing);
    }
}

static void twenty_six_bars_need_a_side_of_twelve(void **state)
{
    (void)state;
    const Packing packing = solve(&fillit_fast, &(FillitProblem){.piece_count = 26});
    assert_int_equal(packing.side, 12);
    assert_int_equal(packing.spots[25], fillit_cell(4, 8));
}

/* Row by row alone, 17 of an L and 9 upright bars take over 30 million steps. */
static void a_search_that_is_slow_by_rows_switches_to_columns(void **state)
{
    (void)state;
    const FillitProblem problem = fillit_generate(26, 2, 823);
    Run *run = fillit_fast.start(&problem);
    REQUIRE(run);
    fillit_fast.advance(run, AT_STEP(1000000));
    assert_int_equal(packing_of(run).side, 12);
}

static void a_small_memo_keeps_checkpoints_small(void **state)
{
    (void)state;
    FillitProblem problem = fillit_generate(26, 3, 14);
    problem.small_memo = true;
    Run *run = fillit_fast.start(&problem);
    REQUIRE(run);
    fillit_fast.advance(run, AT_STEP(300000));
    assert_int_equal(run->progress, PROGRESS_PAUSED);
    assert_in_range(fillit_fast.size(run), 256 << 10, 400 << 10);
    run_destroy(run);
}

static uint64_t hash_bytes(const void *bytes, size_t size)
{
    return text_hash((Text){bytes, size});
}

static uint64_t fingerprint(const Run *run)
{
    const FillitRun *state = fillit_run(run);
    uint64_t hash = hash_bytes(state->spots, sizeof state->spots) ^
                    hash_bytes(state->moves, sizeof state->moves) ^
                    hash_bytes(&state->event, sizeof state->event) ^
                    hash_bytes(&state->history, sizeof state->history);
    hash = random_mix(random_mix(hash + state->tries) + state->backtracks) + state->side;
    hash = random_mix(hash) + state->from;
    if (run->strategy == &fillit_fast) {
        const FillitBoard holes = fillit_fast_holes(fillit_fast_run(run));
        hash ^= hash_bytes(&holes, sizeof holes) + fillit_fast_run(run)->fixed;
    }
    return hash;
}

static void seeking_equals_walking(void **state)
{
    (void)state;
    const FillitProblem problems[] = {
        fillit_generate(4, FILLIT_SHAPES, 2),
        fillit_generate(16, FILLIT_SHAPES, 1),
        fillit_generate(26, 2, 823),
    };
    for (size_t i = 0; i < COUNT_OF(problems); i++) {
        FillitProblem problem = problems[i];
        problem.small_memo = true;
        assert_seeking_equals_walking(&fillit_backtrack, &problem, 20000, fingerprint);
        assert_seeking_equals_walking(&fillit_fast, &problem, 12000, fingerprint);
    }
}

static void the_depth_history_holds_the_range_of_every_span(void **state)
{
    (void)state;
    enum { STEPS = 5000 };
    const FillitProblem problem = fillit_generate(16, FILLIT_SHAPES, 1);
    Run *run = fillit_backtrack.start(&problem);
    REQUIRE(run);
    uint8_t depths[STEPS + 1] = {0};
    for (uint64_t step = 1; step <= STEPS; step++) {
        fillit_backtrack.advance(run, AT_STEP(step));
        depths[step] = fillit_run(run)->depth;
    }
    const FillitDepthHistory *history = &fillit_run(run)->history;
    const uint64_t span = UINT64_C(1) << history->shift;
    assert_int_equal(span, 32);
    for (uint64_t first = 0; first <= STEPS; first += span) {
        /* A span begins at the depth at which the span before it ended. */
        FillitRange range = {UINT8_MAX, 0};
        for (uint64_t step = first - MIN(first, 1); step < MIN(first + span, STEPS + 1); step++)
            range = (FillitRange){MIN(range.low, depths[step]), MAX(range.high, depths[step])};
        assert_int_equal(fillit_depth_range(history, first).low, range.low);
        assert_int_equal(fillit_depth_range(history, first).high, range.high);
    }
    run_destroy(run);
}

/* In 4×4 the flat bar has four spots, and the upright one then has none. */
static void progress_is_the_share_of_spots_that_are_done(void **state)
{
    (void)state;
    const FillitProblem bars = {.piece_count = 3, .shapes = {0, 1, 0}};
    Run *run = fillit_backtrack.start(&bars);
    REQUIRE(run);
    for (uint64_t row = 0; row < 4; row++) {
        fillit_backtrack.advance(run, AT_ROW(row + 1));
        assert_true(fillit_backtrack_progress(fillit_run(run)) == (double)row / 4);
    }
    run_destroy(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_agree_with_the_plain_rules_on_thousands_of_inputs),
        cmocka_unit_test(no_prune_weight_or_restart_changes_an_answer),
        cmocka_unit_test(large_answers_are_packings_whatever_the_memo),
        cmocka_unit_test(twenty_six_bars_need_a_side_of_twelve),
        cmocka_unit_test(a_search_that_is_slow_by_rows_switches_to_columns),
        cmocka_unit_test(a_small_memo_keeps_checkpoints_small),
        cmocka_unit_test(seeking_equals_walking),
        cmocka_unit_test(the_depth_history_holds_the_range_of_every_span),
        cmocka_unit_test(progress_is_the_share_of_spots_that_are_done),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
