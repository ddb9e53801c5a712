#include "samples.h"

#include "core/jigsaw/grid.h"
#include "core/jigsaw/solve/lookahead.h"
#include "core/jigsaw/solve/threads.h"

#include <errno.h>

static const JigsawMethod methods[] = {JIGSAW_INDEX, JIGSAW_SCAN};

static JigsawAttempt attempt_with(const Jigsaw *jigsaw, JigsawMethod method, Threads threads)
{
    JigsawAttempt attempt;
    Diagnostic error;
    const JigsawOptions options = {method, threads, JIGSAW_UNRECORDED};
    REQUIRE(jigsaw_attempt(&attempt, jigsaw, options, &error));
    return attempt;
}

static void the_eight_directions_visit_cells_in_order(void **state)
{
    (void)state;
    static const char *const orders[] = {"012345", "543210", "210543", "345012",
                                         "031425", "524130", "251403", "304152"};
    const Jigsaw jigsaw = {.columns = 3, .rows = 2, .count = 6};
    for (uint32_t thread = 0; thread < 2 * JIGSAW_DIRECTIONS; thread++) {
        Phrase cells = {""};
        for (JigsawVisitOrder order = jigsaw_visit_start(&jigsaw, thread); !order.over;
             jigsaw_visit_next(&order))
            phrase_add(&cells, "%u", order.cell);
        assert_string_equal(cells.text, orders[thread % JIGSAW_DIRECTIONS]);
    }
}

/* A name that tells nothing about its cell, of any length up to 100. */
static Phrase alias(Text name)
{
    Random random = {text_hash(name)};
    const int width = (int)random_below(&random, random_below(&random, 8) == 0 ? 101 : 18);
    return phrase("%0*x", width, random_below(&random, UINT32_MAX));
}

static Sample sample_renamed(uint32_t columns, uint32_t rows, Buffer *answer)
{
    Buffer original = sample_text(columns, rows, columns + rows, true);
    Buffer text = {0};
    for (Scanner scanner = {.rest = buffer_text(&original)}; scanner_next(&scanner);) {
        Text rest = scanner.line;
        Text name;
        if (scanner.number > 5 && text_next_word(&rest, &name))
            buffer_add(&text, text_of(alias(name).text));
        buffer_add(&text, rest);
        buffer_add_char(&text, '\n');
    }
    buffer_free(&original);
    for (uint32_t cell = 0; cell < columns * rows; cell++) {
        const Phrase name = phrase("%02ux%02u", cell % columns, cell / columns);
        buffer_add_format(answer, "%s %s", alias(text_of(name.text)).text,
                          (cell + 1) % columns == 0 ? "\n" : "");
    }
    return sample_of(text);
}

/* The threads must get it right by themselves, with no help from jigsaw_verify. */
static void assert_solves(const Jigsaw *jigsaw, JigsawMethod method, Threads threads, Text answer)
{
    JigsawAttempt attempt = attempt_with(jigsaw, method, threads);
    REQUIRE(jigsaw_check_grid(jigsaw, attempt.grid, threads) == JIGSAW_VALID);
    uint32_t placed = 0;
    for (uint32_t thread = 0; thread < threads.count; thread++)
        placed += attempt.placed[thread];
    assert_int_equal(placed, jigsaw->count);
    Buffer output = {0};
    assert_true(jigsaw_print(jigsaw, attempt.grid, threads, &output));
    assert_true(text_equal(buffer_text(&output), answer));
    buffer_free(&output);
    jigsaw_attempt_free(&attempt);
}

static void renamed_puzzles_are_solved_by_any_number_of_threads(void **state)
{
    (void)state;
    static const uint32_t sizes[][2] = {{1, 1},   {1, 150},  {150, 1},  {3, 5},
                                        {40, 30}, {2500, 2}, {270, 260}};
    static const uint32_t counts[] = {1, 2, 8, 64};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        Buffer answer = {0};
        Sample sample = sample_renamed(sizes[i][0], sizes[i][1], &answer);
        for (size_t j = 0; j < COUNT_OF(counts); j++) {
            assert_solves(&sample.jigsaw, JIGSAW_INDEX, THREADS(counts[j]), buffer_text(&answer));
            if (sample.jigsaw.count <= 5000)
                assert_solves(&sample.jigsaw, JIGSAW_SCAN, THREADS(counts[j]),
                              buffer_text(&answer));
        }
        sample_free(&sample);
        buffer_free(&answer);
    }
}

static int launch_every_third(pthread_t *thread, const pthread_attr_t *attributes,
                              void *(*routine)(void *), void *argument)
{
    static unsigned calls;
    return calls++ % 3 == 0 ? pthread_create(thread, attributes, routine, argument) : EAGAIN;
}

static void the_rest_finish_when_threads_cannot_be_started(void **state)
{
    (void)state;
    Buffer answer = {0};
    Sample sample = sample_renamed(20, 20, &answer);
    for (size_t i = 0; i < COUNT_OF(methods); i++) {
        const Threads threads = {10, .launch = launch_every_third};
        assert_solves(&sample.jigsaw, methods[i], threads, buffer_text(&answer));
        JigsawAttempt attempt;
        Diagnostic error;
        const JigsawOptions at_a_barrier = {methods[i], threads, JIGSAW_TIMED};
        REQUIRE(jigsaw_attempt(&attempt, &sample.jigsaw, at_a_barrier, &error));
        assert_int_equal(attempt.started, 4);
        assert_true(sample_is_solved(&sample.jigsaw, attempt.grid));
        jigsaw_attempt_free(&attempt);
    }
    sample_free(&sample);
    buffer_free(&answer);
}

/* A lookahead that never guessed would be right too, but slow. */
static void the_lookahead_knows_every_piece_in_every_direction(void **state)
{
    (void)state;
    Sample sample = sample_shuffled(JIGSAW_LOOKAHEAD_LINES + 9, JIGSAW_LOOKAHEAD_LINES + 2, 4);
    JigsawAttempt solved = attempt_with(&sample.jigsaw, JIGSAW_INDEX, THREADS(1));
    JigsawIndex index;
    REQUIRE(jigsaw_index_create(&index, &solved.arena, &sample.jigsaw, THREADS(4)));
    const JigsawBoard board = {.jigsaw = &sample.jigsaw, .index = &index, .grid = solved.grid};
    for (uint32_t thread = 0; thread < JIGSAW_DIRECTIONS; thread++) {
        JigsawWorker worker = jigsaw_worker_start(&board, thread);
        JigsawLookahead lookahead;
        REQUIRE(jigsaw_lookahead_create(&lookahead, &worker.order));
        for (; !worker.order.over; jigsaw_visit_next(&worker.order))
            REQUIRE(jigsaw_lookahead_guess(&lookahead, &board, &worker) ==
                    jigsaw_cell_piece(&solved.grid[worker.order.cell]));
        free(lookahead.guesses);
    }
    jigsaw_attempt_free(&solved);
    sample_free(&sample);
}

static void the_check_sees_any_wrong_tab_and_any_hole(void **state)
{
    (void)state;
    /* Corners, sides, and the cells where two chunks meet. */
    static const uint32_t cells[] = {0, 7, 199, 200, 201, 32767, 32768, 32967, 33800, 33900, 33999};
    Sample sample = sample_shuffled(200, 170, 6);
    JigsawAttempt attempt = attempt_with(&sample.jigsaw, JIGSAW_INDEX, THREADS(2));
    for (size_t i = 0; i < COUNT_OF(cells); i++) {
        const uint32_t piece = jigsaw_cell_piece(&attempt.grid[cells[i]]);
        for (size_t side = 0; side < JIGSAW_SIDES; side++) {
            sample.jigsaw.pieces[piece].tabs[side]++;
            assert_int_equal(jigsaw_check_grid(&sample.jigsaw, attempt.grid, THREADS(2)),
                             JIGSAW_INVALID);
            sample.jigsaw.pieces[piece].tabs[side]--;
        }
        jigsaw_cell_fill(&attempt.grid[cells[i]], NONE);
        assert_int_equal(jigsaw_check_grid(&sample.jigsaw, attempt.grid, THREADS(2)),
                         JIGSAW_INVALID);
        jigsaw_cell_fill(&attempt.grid[cells[i]], piece);
    }
    assert_int_equal(jigsaw_check_grid(&sample.jigsaw, attempt.grid, THREADS(2)), JIGSAW_VALID);
    jigsaw_attempt_free(&attempt);
    sample_free(&sample);
}

/* Whether the jigsaw is solved. If not, `error` says why. */
static bool verify_with(const Jigsaw *jigsaw, JigsawMethod method, uint32_t threads,
                        Diagnostic *error)
{
    JigsawAttempt attempt = attempt_with(jigsaw, method, THREADS(threads));
    const bool solved = jigsaw_attempt_finish(&attempt, THREADS(threads), error);
    assert_true(!solved || sample_is_solved(jigsaw, attempt.grid));
    jigsaw_attempt_free(&attempt);
    return solved;
}

static void a_wrong_piece_gets_one_message_whatever_the_threads_do(void **state)
{
    (void)state;
    Sample sample = sample_of(sample_text(9, 7, 8, false));
    JigsawPiece *piece = &sample.jigsaw.pieces[2 * 9 + 4];
    const Phrase expected =
        phrase("no piece fits the cell in column 4, row 2 (from 0), which needs north %d and "
               "west %d",
               piece->tabs[JIGSAW_NORTH], piece->tabs[JIGSAW_WEST]);
    piece->tabs[JIGSAW_NORTH] = 999;
    for (uint32_t threads = 1; threads <= 12; threads++) {
        for (size_t i = 0; i < COUNT_OF(methods); i++) {
            Diagnostic error;
            REQUIRE(!verify_with(&sample.jigsaw, methods[i], threads, &error));
            assert_string_equal(error.message.text, expected.text);
        }
    }
    sample_free(&sample);
}

/* Makes the tabs take few values, so that a solution remains but pairs are no longer unique. */
static void reduce_tabs(Jigsaw *jigsaw, int32_t values)
{
    for (JigsawSide side = JIGSAW_NORTH; side <= JIGSAW_WEST; side++) {
        for (uint32_t piece = 0; piece < jigsaw->count; piece++)
            jigsaw->pieces[piece].tabs[side] %= values;
        for (uint32_t i = 0; i < jigsaw_border_length(jigsaw, side); i++)
            jigsaw->borders[side][i] %= values;
    }
}

static void repeated_pairs_give_one_solution_whatever_the_threads_do(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 150; seed++) {
        Sample sample = sample_shuffled(1 + seed % 5, 1 + seed % 4, seed);
        const Jigsaw *jigsaw = &sample.jigsaw;
        reduce_tabs(&sample.jigsaw, (int32_t)(1 + seed % 7));
        Diagnostic error;
        JigsawAttempt first = attempt_with(jigsaw, JIGSAW_INDEX, THREADS(1));
        REQUIRE(jigsaw_attempt_finish(&first, THREADS(1), &error));
        assert_true(sample_is_solved(jigsaw, first.grid));

        /* The luckiest threads find a solution, and it need not be the same one. */
        JigsawAttempt lucky = attempt_with(jigsaw, methods[seed / 7 % 2], THREADS(2 + seed % 8));
        for (uint32_t cell = 0; cell < jigsaw->count; cell++)
            lucky.grid[cell] = first.grid[cell];
        for (uint32_t cell = 1; cell < jigsaw->count; cell++)
            if (memcmp(&jigsaw->pieces[lucky.grid[0] - 1], &jigsaw->pieces[lucky.grid[cell] - 1],
                       sizeof(JigsawPiece)) == 0)
                lucky.grid[0] = atomic_exchange(&lucky.grid[cell], lucky.grid[0]);
        REQUIRE(jigsaw_attempt_finish(&lucky, THREADS(2), &error));
        for (uint32_t cell = 0; cell < jigsaw->count; cell++)
            assert_int_equal(lucky.grid[cell], first.grid[cell]);
        jigsaw_attempt_free(&lucky);
        jigsaw_attempt_free(&first);
        sample_free(&sample);
    }
}

enum { SMALL_CELLS = 6 };

/* Tries every way to put six pieces in six cells. */
static bool has_solution(const Jigsaw *jigsaw)
{
    JigsawCell grid[SMALL_CELLS];
    for (uint32_t order = 0; order < 6 * 5 * 4 * 3 * 2; order++) {
        for (uint32_t cell = 0, rest = order; cell < SMALL_CELLS; rest /= ++cell) {
            grid[cell] = cell + 1;
            grid[cell] = atomic_exchange(&grid[rest % (cell + 1)], cell + 1);
        }
        if (sample_is_solved(jigsaw, grid))
            return true;
    }
    return false;
}

static void backtracking_finds_a_solution_exactly_if_some_order_is_one(void **state)
{
    (void)state;
    enum { PUZZLES = 200 };
    uint32_t solved = 0;
    for (uint32_t seed = 0; seed < PUZZLES; seed++) {
        Sample sample = sample_shuffled(3, 2, seed);
        JigsawPiece *pieces = sample.jigsaw.pieces;
        reduce_tabs(&sample.jigsaw, 2);
        const int32_t tab = pieces[0].tabs[seed % JIGSAW_SIDES];
        pieces[0].tabs[seed % JIGSAW_SIDES] = pieces[1].tabs[seed % JIGSAW_SIDES];
        pieces[1].tabs[seed % JIGSAW_SIDES] = tab;
        Diagnostic error;
        const bool found = verify_with(&sample.jigsaw, JIGSAW_INDEX, 1, &error);
        assert_int_equal(found, has_solution(&sample.jigsaw));
        if (!found)
            assert_contains(error.message.text, "no piece fits");
        solved += found;
        sample_free(&sample);
    }
    assert_in_range(solved, PUZZLES / 4, PUZZLES - 20);
}

static void too_many_ways_to_try_are_named_as_such(void **state)
{
    (void)state;
    Sample sample = sample_shuffled(30, 30, 1);
    reduce_tabs(&sample.jigsaw, 4);
    Diagnostic error;
    REQUIRE(!verify_with(&sample.jigsaw, JIGSAW_INDEX, 4, &error));
    assert_contains(error.message.text, "the puzzle is ambiguous, with too many ways to try");
    assert_contains(error.message.text, "that the cell in column 0, row 0 (from 0) needs");
    sample_free(&sample);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_eight_directions_visit_cells_in_order),
        cmocka_unit_test(renamed_puzzles_are_solved_by_any_number_of_threads),
        cmocka_unit_test(the_rest_finish_when_threads_cannot_be_started),
        cmocka_unit_test(the_lookahead_knows_every_piece_in_every_direction),
        cmocka_unit_test(the_check_sees_any_wrong_tab_and_any_hole),
        cmocka_unit_test(a_wrong_piece_gets_one_message_whatever_the_threads_do),
        cmocka_unit_test(repeated_pairs_give_one_solution_whatever_the_threads_do),
        cmocka_unit_test(backtracking_finds_a_solution_exactly_if_some_order_is_one),
        cmocka_unit_test(too_many_ways_to_try_are_named_as_such),
    };
    return cmocka_run_group_tests_name("jigsaw threads", tests, NULL, NULL);
}
