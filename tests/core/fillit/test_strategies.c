#include "core/base/random.h"
#include "core/fillit/fillit.h"
#include "core/fillit/solve/fast.h"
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

/* Each letter is a piece: `a` has the first of fillit_shapes, `b` the second, and so on. */
static FillitProblem problem_of(const char *letters)
{
    FillitProblem problem = {0};
    for (; *letters; letters++)
        problem.shapes[problem.piece_count++] = (uint8_t)(*letters - 'a');
    return problem;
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

/* How often the runs of a test have reached each method. */
typedef struct Reached {
    uint32_t prunes[FILLIT_PRUNE_HALF + 1];
    uint32_t events[FILLIT_FIXED + 1];
    uint32_t passes_from[FILLIT_SWEEPS];
    uint32_t turns_used_up;
    uint32_t reopened;
    uint32_t proofs_by_passes;
    uint32_t proofs_with_partner;
    uint32_t packings_by_share[2];
} Reached;

static void count_step(const FillitFast *fast, Reached *reached)
{
    const FillitEvent *event = &fast->state.event;
    const FillitPasses *passes = &fast->packer.passes;
    reached->prunes[event->prune]++;
    reached->events[event->kind]++;
    if (event->kind == FILLIT_PASS_STARTED) {
        reached->passes_from[passes->sweep]++;
        reached->turns_used_up += passes->edges[passes->sweep].steps > 0;
    }
    reached->reopened += event->kind == FILLIT_WIDENED && fillit_packer_in_pass(&fast->packer);
    reached->proofs_by_passes +=
        event->prune == FILLIT_PRUNE_EXHAUSTED && fillit_passes_parts_left(passes) == 0;
    if (fast->packer.shared) {
        reached->proofs_with_partner += event->kind == FILLIT_RULED_OUT;
        reached->packings_by_share[fast->packer.share] += event->kind == FILLIT_PACKED;
    }
}

/* Small inputs end before fast would restart its packer, so this makes it restart early. */
static Packing solve_with_early_restarts(const FillitProblem *problem, uint64_t patience,
                                         Reached *reached)
{
    Run *run = fillit_fast.start(problem);
    REQUIRE(run);
    FillitFast *fast = (FillitFast *)run;
    fast->patience = patience;
    while (run->progress == PROGRESS_PAUSED) {
        fillit_fast.advance(run, AT_STEP(run->position.step + 1));
        const FillitEventKind kind = fast->state.event.kind;
        /* Some widened questions keep their time, so that they are also answered without passes. */
        if (kind == FILLIT_ASKED || (kind == FILLIT_WIDENED && run->position.step % 4 != 0))
            fast->restart_after = MIN(fast->restart_after, 2);
        count_step(fast, reached);
    }
    return packing_of(run);
}

static Packing solve_without_passes(const FillitProblem *problem)
{
    Run *run = fillit_fast.start(problem);
    REQUIRE(run);
    ((FillitFast *)run)->patience = ENDLESS;
    fillit_fast.advance(run, AT_END);
    return packing_of(run);
}

enum { OFTEN = 20 };

static void assert_passes_reached(const Reached *reached)
{
    assert_true(reached->prunes[FILLIT_PRUNE_HALF] > OFTEN);
    assert_true(reached->events[FILLIT_WIDENED] > reached->reopened + OFTEN);
    assert_true(reached->events[FILLIT_ALL_RULED_OUT] > OFTEN);
    assert_true(reached->reopened > OFTEN);
    assert_true(reached->proofs_by_passes > OFTEN);
}

static uint32_t shapes_for_seed(uint32_t seed)
{
    static const uint32_t counts[] = {1, 2, 3, FILLIT_SHAPES, FILLIT_SHAPES};
    return counts[seed % COUNT_OF(counts)];
}

static void all_agree_with_the_plain_rules_on_thousands_of_inputs(void **state)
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
            if (pieces <= 6 || (pieces == 9 && shapes_for_seed(seed) == FILLIT_SHAPES && seed < 20))
                assert_same(solve(&fillit_prune, &problem), expected);
        }
    }
}

static void no_prune_weight_or_restart_changes_an_answer(void **state)
{
    (void)state;
    Reached reached = {0};
    Reached with_passes = {0};
    for (uint32_t seed = 0; seed < 400; seed++) {
        const uint32_t pieces = 5 + seed % 7;
        const FillitProblem problem = fillit_generate(pieces, 1 + seed % 3, seed);
        const Packing expected = plain_solve(&problem);
        assert_same(solve_with_early_restarts(&problem, ENDLESS, &reached), expected);
        assert_same(solve_with_early_restarts(&problem, 0, &with_passes), expected);
    }
    /* Only backtrack prunes for a collision. */
    for (size_t prune = FILLIT_PRUNE_COLLISION + 1; prune <= FILLIT_PRUNE_MEMO; prune++)
        assert_true(reached.prunes[prune] > 0);
    assert_true(reached.events[FILLIT_SWEEP_SWITCHED] > 0);
    assert_passes_reached(&with_passes);
}

/* These nearly fill their squares, and are too large for plain_solve. */
static void passes_and_widening_agree_with_the_search_without_them(void **state)
{
    (void)state;
    static const uint32_t sizes[] = {11, 14, 15, 18, 19};
    Reached reached = {0};
    for (uint32_t seed = 0; seed < 400; seed++) {
        const FillitProblem problem =
            fillit_generate(sizes[seed % COUNT_OF(sizes)], 2 + seed % 6, seed);
        assert_same(solve_with_early_restarts(&problem, 0, &reached),
                    solve_without_passes(&problem));
    }
    assert_passes_reached(&reached);
    for (size_t sweep = 0; sweep < FILLIT_SWEEPS; sweep++)
        assert_true(reached.passes_from[sweep] > OFTEN);
    assert_true(reached.turns_used_up > OFTEN);
}

/* With `steps` at a time, and every pass shared. A second thread starts only for many steps. */
static Packing solve_with_partner(const FillitProblem *problem, uint64_t steps, Reached *reached)
{
    Run *run = fillit_fast.start(problem);
    REQUIRE(run);
    FillitFast *fast = (FillitFast *)run;
    fast->patience = 0;
    fast->min_shared_turn = 0;
    while (run->progress == PROGRESS_PAUSED) {
        const uint64_t goal = run->position.step + (fast->packer.shared ? steps : 1);
        fillit_fast.advance(run, AT_STEP(goal));
        assert_true(run->position.step <= goal);
        if (fast->state.event.kind == FILLIT_ASKED || fast->state.event.kind == FILLIT_WIDENED)
            fast->restart_after = MIN(fast->restart_after, 2);
        count_step(fast, reached);
    }
    return packing_of(run);
}

static void shared_passes_agree_with_the_search_without_passes(void **state)
{
    (void)state;
    Reached reached = {0};
    for (uint32_t seed = 0; seed < 80; seed++) {
        const FillitProblem problem = fillit_generate(seed % 2 ? 15 : 19, 2 + seed % 7, seed);
        const Packing expected = solve_without_passes(&problem);
        assert_same(solve_with_partner(&problem, 1, &reached), expected);
        assert_same(solve_with_partner(&problem, 3000, &(Reached){0}), expected);
    }
    assert_true(reached.proofs_with_partner > OFTEN);
    assert_true(reached.packings_by_share[0] > OFTEN && reached.packings_by_share[1] > OFTEN);
}

static uint64_t steps_to_solve(const FillitProblem *problem, uint64_t min_shared_turn)
{
    Run *run = fillit_fast.start(problem);
    REQUIRE(run);
    ((FillitFast *)run)->min_shared_turn = min_shared_turn;
    fillit_fast.advance(run, AT_END);
    const uint64_t steps = run->position.step;
    run_destroy(run);
    return steps;
}

static void a_partner_saves_steps_and_always_the_same_number(void **state)
{
    (void)state;
    const FillitProblem problem = problem_of("qqhglghfoohohlchofsqofgh");
    const uint64_t steps = steps_to_solve(&problem, 0);
    assert_int_equal(steps_to_solve(&problem, 0), steps);
    assert_in_range(steps, 1, steps_to_solve(&problem, ENDLESS) * 5 / 6);
}

/* With only the cells in its memo's keys, this takes 13 million steps. */
static void a_pass_remembers_many_sets_of_pieces_for_one_set_of_cells(void **state)
{
    (void)state;
    const FillitProblem problem = problem_of("gkjkfkkfjkggjgkfjfsgjpf");
    assert_in_range(steps_to_solve(&problem, ENDLESS), 1, 3000000);
}

/* However a packing divides its waste, one of two opposite passes with all the parts allows it. */
static void opposite_passes_leave_out_no_packing(void **state)
{
    (void)state;
    for (int32_t slack = 0; slack < 50; slack++) {
        for (uint32_t parts = 1; parts < FILLIT_SLACK_PARTS; parts++) {
            const FillitPasses top = {.parts = parts};
            const FillitPasses bottom = {.parts = FILLIT_SLACK_PARTS - parts};
            for (int32_t in_top = 0; in_top <= slack; in_top++)
                assert_true(slack - in_top >= fillit_passes_reserve(&top, slack) ||
                            in_top >= fillit_passes_reserve(&bottom, slack));
        }
        assert_int_equal(fillit_passes_reserve(&(FillitPasses){.parts = FILLIT_SLACK_PARTS}, slack),
                         0);
    }
    const FillitBoard cells = fillit_board_rectangle(5, 3);
    FillitBoard halves[FILLIT_SWEEPS];
    for (FillitSweep sweep = FILLIT_FROM_TOP; sweep < FILLIT_SWEEPS; sweep++)
        halves[sweep] = fillit_passes_half(&(FillitPasses){.sweep = sweep}, cells);
    assert_int_equal(halves[FILLIT_FROM_TOP].words[0], 0x00000003001F);
    assert_int_equal(halves[FILLIT_FROM_BOTTOM].words[0], 0x001F001C0000);
    assert_int_equal(halves[FILLIT_FROM_LEFT].words[0], 0x000300030007);
    assert_int_equal(halves[FILLIT_FROM_RIGHT].words[0], 0x001C001C0018);
}

/* Stored lessons name steps. This total is that of the first release. */
static void small_inputs_keep_their_step_numbers(void **state)
{
    (void)state;
    uint64_t steps = 0;
    for (uint32_t seed = 0; seed < 600; seed++) {
        FillitProblem problem = fillit_generate(8 + seed % 6, 1 + seed % FILLIT_SHAPES, seed);
        problem.small_memo = true;
        Run *run = strategy_solve(&fillit_fast, &problem);
        REQUIRE(run);
        steps += run->position.step;
        run_destroy(run);
    }
    assert_int_equal(steps, 329035);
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

/* Without passes and widening, this takes 14 million steps. */
static void passes_shorten_a_long_search(void **state)
{
    (void)state;
    const FillitProblem problem = fillit_generate(26, 3, 14);
    Run *run = fillit_fast.start(&problem);
    REQUIRE(run);
    fillit_fast.advance(run, AT_STEP(1500000));
    assert_int_equal(packing_of(run).side, 11);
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
        assert_seeking_equals_walking(&fillit_prune, &problem, 2000, fingerprint);
        assert_seeking_equals_walking(&fillit_fast, &problem, 12000, fingerprint);
    }
    FillitProblem with_passes = fillit_generate(26, 3, 14);
    with_passes.small_memo = true;
    assert_seeking_equals_walking(&fillit_fast, &with_passes, 80000, fingerprint);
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
        assert_true(fillit_progress(fillit_run(run)).share == (double)row / 4);
        const Phrase percent = phrase("Roughly %u%% of", (uint32_t)row * 25);
        assert_contains(fillit_progress(fillit_run(run)).sentence.text, percent.text);
    }
    run_destroy(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_agree_with_the_plain_rules_on_thousands_of_inputs),
        cmocka_unit_test(no_prune_weight_or_restart_changes_an_answer),
        cmocka_unit_test(passes_and_widening_agree_with_the_search_without_them),
        cmocka_unit_test(shared_passes_agree_with_the_search_without_passes),
        cmocka_unit_test(a_partner_saves_steps_and_always_the_same_number),
        cmocka_unit_test(a_pass_remembers_many_sets_of_pieces_for_one_set_of_cells),
        cmocka_unit_test(opposite_passes_leave_out_no_packing),
        cmocka_unit_test(small_inputs_keep_their_step_numbers),
        cmocka_unit_test(large_answers_are_packings_whatever_the_memo),
        cmocka_unit_test(twenty_six_bars_need_a_side_of_twelve),
        cmocka_unit_test(a_search_that_is_slow_by_rows_switches_to_columns),
        cmocka_unit_test(passes_shorten_a_long_search),
        cmocka_unit_test(a_small_memo_keeps_checkpoints_small),
        cmocka_unit_test(seeking_equals_walking),
        cmocka_unit_test(the_depth_history_holds_the_range_of_every_span),
        cmocka_unit_test(progress_is_the_share_of_spots_that_are_done),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
