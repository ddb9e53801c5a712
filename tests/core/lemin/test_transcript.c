#include "core/base/random.h"
#include "core/lemin/judge/replay.h"
#include "core/lemin/solve/search.h"
#include "support/testing.h"

/* Two paths across, s-a-e and s-b-e, and a link between a and b. The moves start on line 14. */
#define MAP "2\n##start\ns 0 0\na 1 0\nb 1 1\n##end\ne 2 0\ns-a\ns-b\na-b\na-e\nb-e\n\n"
#define DIRECT_MAP "3\n##start\ns 0 0\n##end\ne 1 0\ns-e\n\n"

static void open_output(LeminShownMoves *shown, const char *output, const LeminRules *rules)
{
    Diagnostic error;
    REQUIRE(lemin_shown_open(shown, text_of(output), rules, &lemin_optimal, &error));
}

static void each_mistake_has_its_turn_line_ant_and_room(void **state)
{
    (void)state;
    static const struct {
        const char *output;
        LeminMistakeKind kind;
        uint32_t turn;
        const char *explanation;
    } cases[] = {
        {MAP "L1-a L2b\n", LEMIN_MISTAKE_MALFORMED, 1, "\"L2b\" is not a move"},
        {MAP "L1-a\nL0-b\n", LEMIN_MISTAKE_NO_SUCH_ANT, 2, "L0-b names an ant outside 1 to 2"},
        {MAP "L99999999999999999999-a\n", LEMIN_MISTAKE_NO_SUCH_ANT, 1, "outside 1 to 2"},
        {MAP "L1-a\nL1-z\n", LEMIN_MISTAKE_NO_SUCH_ROOM, 2, "L1 is sent to \"z\""},
        {MAP "L2-e\n", LEMIN_MISTAKE_NO_LINK, 1, "L2 goes from s to e, which no link joins"},
        {MAP "L1-a L2-a\n", LEMIN_MISTAKE_SHARED_ROOM, 1, "L2 enters a together with L1"},
        {MAP "L2-a\nL1-a\n", LEMIN_MISTAKE_SHARED_ROOM, 2, "L1 enters a, where L2 still stands"},
        {MAP "L1-a L1-e\n", LEMIN_MISTAKE_MOVES_TWICE, 1, "L1 moves a second time, to e"},
        {MAP "L1-a\nL1-e\nL1-b\n", LEMIN_MISTAKE_LEAVES_END, 3,
         "L1 has arrived, but leaves e for b"},
        {MAP "L1-a L2-b\nL1-e\n", LEMIN_MISTAKE_STRANDED, 2, "1 ant short of the end; L2 is in b"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        LeminShownMoves shown;
        open_output(&shown, cases[i].output, &lemin_rules_default);
        const LeminMistake *mistake = &shown.transcript.mistake;
        assert_int_equal(mistake->kind, cases[i].kind);
        assert_int_equal(mistake->turn, cases[i].turn);
        assert_int_equal(mistake->place.line, 13 + cases[i].turn);
        assert_contains(lemin_mistake_explain(mistake, shown.farm).text, cases[i].explanation);
        lemin_shown_close(&shown);
    }
}

static void real_solvers_habits_are_no_mistake(void **state)
{
    (void)state;
    static const char *const outputs[] = {
        MAP "L2-b L1-a \n\n# nearly there\nL2-e  L1-e",
        MAP "\x1B[32mL1-a\x1B[0m L2-b\r\nL1-e L2-e\r\n",
        "Reading the map now\n" MAP "L1-a L2-b\nL1-e L2-e\nDone in 2 turns\n",
        "#number_of_ants\n" MAP "#moves\nP1-a P2-b\nP1-e P2-e\n",
    };
    for (size_t i = 0; i < COUNT_OF(outputs); i++) {
        LeminShownMoves shown;
        open_output(&shown, outputs[i], &lemin_rules_default);
        assert_int_equal(shown.transcript.mistake.kind, LEMIN_MISTAKE_NONE);
        assert_int_equal(shown.transcript.turn_count, 2);
        assert_int_equal(shown.transcript.notes.count, i == 2 ? 2 : 0);
        lemin_shown_close(&shown);
    }
}

static void extra_text_is_skipped_with_a_note(void **state)
{
    (void)state;
    static const char *const outputs[] = {
        MAP "L1-a L2-b\nL1-e L2-e\n\n 1.5ms\n", MAP "L1-a L2-b\n-----\nL1-e L2-e\n",
        MAP "Moves:\nL1-a L2-b\nL1-e L2-e\n",   MAP "turn 1: L1-a L2-b\nturn 2: L1-e L2-e\n",
        MAP "[1] P1-a P2-b\n[2] P1-e P2-e\n",   MAP "1:L1-a L2-b\n2:L1-e L2-e\n",
    };
    LeminShownMoves shown;
    for (size_t i = 0; i < COUNT_OF(outputs); i++) {
        open_output(&shown, outputs[i], &lemin_rules_default);
        assert_int_equal(shown.transcript.mistake.kind, LEMIN_MISTAKE_NONE);
        assert_int_equal(shown.transcript.turn_count, 2);
        assert_int_equal(shown.transcript.notes.count, 1);
        lemin_shown_close(&shown);
    }
    open_output(&shown, MAP "L1-a L2-b\n1-e L2-e\n", &lemin_rules_default);
    assert_int_equal(shown.transcript.mistake.kind, LEMIN_MISTAKE_MALFORMED);
    lemin_shown_close(&shown);
}

enum { RING_ROOMS = 6 };

/* Whether following the moves from some room leads back to it. */
static bool has_ring(const uint32_t *next)
{
    for (uint32_t first = 0; first < RING_ROOMS; first++) {
        uint32_t room = next[first];
        for (uint32_t step = 0; room < RING_ROOMS && room != first && step < RING_ROOMS; step++)
            room = next[room];
        if (room == first && next[first] != first)
            return true;
    }
    return false;
}

/* Every room gets an ant. Then, in a random order, each moves to a different room or to the end. */
static void write_random_turn(Random *random, uint32_t *next, Buffer *out)
{
    uint32_t order[RING_ROOMS] = {0};
    buffer_add_format(out, "%d\n##start\ns 0 0\n##end\ne 0 1\n", RING_ROOMS);
    for (uint32_t i = 0; i < RING_ROOMS; i++) {
        buffer_add_format(out, "r%u 1 %u\n", i, i);
        const uint32_t a = random_below(random, i + 1);
        const uint32_t b = random_below(random, i + 1);
        next[i] = next[a];
        next[a] = i;
        order[i] = order[b];
        order[b] = i;
    }
    for (uint32_t i = 0; i < RING_ROOMS; i++) {
        buffer_add_format(out, "s-r%u\nr%u-e\n", i, i);
        for (uint32_t j = 0; j < i; j++)
            buffer_add_format(out, "r%u-r%u\n", i, j);
    }
    for (uint32_t i = 0; i < RING_ROOMS; i++)
        buffer_add_format(out, "%cL%u-r%u", i == 0 ? '\n' : ' ', i + 1, i);
    buffer_add_char(out, '\n');
    for (uint32_t i = 0; i < RING_ROOMS; i++) {
        const uint32_t room = order[i];
        if (next[room] == room || random_below(random, 4) == 0)
            next[room] = RING_ROOMS;
        buffer_add_format(out, "L%u-%s ", room + 1,
                          next[room] < RING_ROOMS ? phrase("r%u", next[room]).text : "e");
    }
    buffer_add_char(out, '\0');
}

static void a_swap_or_a_ring_is_a_mistake_at_a_school_and_otherwise_a_note(void **state)
{
    (void)state;
    uint32_t seen[LEMIN_MISTAKE_STRANDED + 1] = {0};
    for (uint64_t seed = 0; seed < 300; seed++) {
        Buffer output = {0};
        uint32_t next[RING_ROOMS] = {0};
        write_random_turn(&(Random){seed}, next, &output);
        LeminShownMoves shown;
        open_output(&shown, output.data, &lemin_rules_42);
        const LeminMistakeKind kind = shown.transcript.mistake.kind;
        assert_int_equal(kind == LEMIN_MISTAKE_SWAP || kind == LEMIN_MISTAKE_RING, has_ring(next));
        seen[kind]++;
        lemin_shown_close(&shown);
        open_output(&shown, output.data, &lemin_rules_default);
        assert_int_equal(shown.transcript.notes.count, has_ring(next));
        lemin_shown_close(&shown);
        buffer_free(&output);
    }
    assert_true(seen[LEMIN_MISTAKE_SWAP] > 20 && seen[LEMIN_MISTAKE_RING] > 20 &&
                seen[LEMIN_MISTAKE_STRANDED] > 20);
}

static void ants_may_swap_wait_and_turn_back(void **state)
{
    (void)state;
    static const char *const rooms[] = {"ab", "ba", "sa", "ba", "be", "ee"};
    LeminShownMoves shown;
    open_output(&shown, MAP "L1-a L2-b\nL1-b L2-a\nL1-s\nL1-b\nL2-e\nL1-e\n", &lemin_rules_default);
    assert_int_equal(shown.transcript.mistake.kind, LEMIN_MISTAKE_NONE);
    Run *run = lemin_replay.start(&shown);
    REQUIRE(run);
    for (size_t turn = 0; turn < COUNT_OF(rooms); turn++) {
        lemin_replay.advance(run, AT_STEP(turn + 1));
        for (uint32_t ant = 1; ant <= 2; ant++)
            assert_int_equal(
                farm_name(shown.farm, lemin_replay_room_of(lemin_replay_of(run), ant)).text[0],
                rooms[turn][ant - 1]);
        assert_int_equal(lemin_replay_of(run)->at_start, turn == 2 ? 1 : 0);
    }
    run_destroy(run);
    lemin_shown_close(&shown);
}

static void a_direct_link_has_two_optima_unless_rules_choose(void **state)
{
    (void)state;
    LeminShownMoves shown;
    open_output(&shown, DIRECT_MAP "L1-e\nL2-e\nL3-e\n", &lemin_rules_default);
    assert_string_equal(lemin_shown_comparison(&shown).text,
                        "3 turns; the optimum is 1, or 3 if a link carries one ant a turn");
    lemin_shown_close(&shown);
    open_output(&shown, DIRECT_MAP "L1-e L2-e L3-e\n", &lemin_rules_01edu);
    assert_int_equal(shown.transcript.mistake.kind, LEMIN_MISTAKE_SHARED_LINK);
    lemin_shown_close(&shown);
}

static void an_output_with_no_answer_is_reported_as_that(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"", "the output is empty"},
        {"ERROR\n", "the solver gave up with \"ERROR\""},
        {"2\n##start\ns 0 0\nError: no path\n", "the solver gave up"},
        {"2\n##start\ns 0 0\n", "no ##end"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        LeminShownMoves shown;
        Diagnostic error;
        assert_false(lemin_shown_open(&shown, text_of(cases[i][0]), &lemin_rules_default,
                                      &lemin_optimal, &error));
        assert_contains(error.message.text, cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mistake_has_its_turn_line_ant_and_room),
        cmocka_unit_test(real_solvers_habits_are_no_mistake),
        cmocka_unit_test(extra_text_is_skipped_with_a_note),
        cmocka_unit_test(a_swap_or_a_ring_is_a_mistake_at_a_school_and_otherwise_a_note),
        cmocka_unit_test(ants_may_swap_wait_and_turn_back),
        cmocka_unit_test(a_direct_link_has_two_optima_unless_rules_choose),
        cmocka_unit_test(an_output_with_no_answer_is_reported_as_that),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
