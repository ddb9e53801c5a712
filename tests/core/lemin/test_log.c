#include "core/lemin/log/search_log.h"
#include "plain_flow.h"

/* The paths are s a b e and s c d e, and a-d joins them. */
#define MAP                                                                                        \
    "4\n##start\ns 0 0\n##end\ne 3 0\na 1 0\nb 2 0\nc 1 1\nd 2 "                                   \
    "1\ns-a\na-b\nb-e\ns-c\nc-d\nd-e\na-d\n"

static const Verdict wrong = {.grade = GRADE_WRONG};

static Log *open_log(Text input, Text text, const Verdict *verdict)
{
    Diagnostic error;
    Log *log = log_open(&lemin_puzzle, &(LogRequest){input, text, .verdict = verdict}, &error);
    REQUIRE(log);
    return log;
}

static Run *play_to_end(const Log *log)
{
    Run *run = log_replay_start(log);
    REQUIRE(run);
    run->strategy->advance(run, AT_END);
    return run;
}

static void correct_ways_to_print_a_set_all_give_its_turns(void **state)
{
    (void)state;
    static const char *const logs[] = {
        "@paths\n@path s a b e\n@path s c d e\n",
        "@paths\n@path e b a s\n@path d c\n",
        "@paths\n@path a b e\n@path s c d\n@path\n@path e\n",
        "@paths\n@path s a a b b e\n@path s_out c_in c_out d.in d.out e(IN)\n",
        "@paths\n@path [s a b e]\n@path ['s', 'c', 'd', 'e']\n",
        "@paths\n@path s -> a -> b -> e\n@path s-c-d-e\n",
        "@paths 1\n@path s a d e\n@paths 2\n@search\n@path a b\n@search\n@visit a\n@path c d\n",
        "@path s a d e\n@path s a b e\n@path s c d e\n",
        "@paths\n@path a d\nlost its newline@paths\n@path a b\n@path c d\n",
    };
    for (size_t i = 0; i < COUNT_OF(logs); i++) {
        Log *log = open_log(TEXT(MAP), text_of(logs[i]), &wrong);
        Run *run = play_to_end(log);
        assert_string_equal(log->finding.text, "");
        assert_int_equal(lemin_log_turns(lemin_log_of(log), log_replay_state(run)), 4);
        run_destroy(run);
        log_close(log);
    }
}

static void the_first_path_that_breaks_a_rule_is_named(void **state)
{
    (void)state;
    static const struct {
        const char *log;
        uint32_t line;
        const char *finding;
    } cases[] = {
        {"@visit 7\n@path s 2 e\n", 2, "\"2\", which is not a room"},
        {"@path s a b e\n@path s b e\n@path x\n", 2, "from s to b, which no link joins"},
        {"@path s a\n", 1, "stops at a, which has no link to the end"},
        {"@path e d\n", 1, "stops at d, which has no link to the start"},
        {"@path s a d a b e\n", 1, "comes to a twice"},
        {"@path s a s c d e\n", 1, "comes to s twice"},
        {"@path a d c d a d c d a d c d a d c d\n", 1, "comes to d twice"},
        {"@paths\n@path a d\nhello\n@path c d\n", 4, "d is also on the path of line 2"},
        {"@paths\n@path a d\n@path s c", 0, ""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Log *log = open_log(TEXT(MAP), text_of(cases[i].log), &wrong);
        assert_int_equal(log->finding_line, cases[i].line);
        assert_contains(log->finding.text, cases[i].finding);
        log_close(log);
    }
}

static void a_longer_answer_gets_a_remark_and_no_finding(void **state)
{
    (void)state;
    static const Verdict longer = {.grade = GRADE_LONGER, .excess = 2};
    static const struct {
        const char *log;
        const char *remark;
        bool has_path_left;
    } cases[] = {
        {"@search\n@paths\n@path a d\n", "4 turns, starting from that set. No search", true},
        {"@paths\n@path a d\n@visit c\n", "no new set: it must be able to go backward", true},
        {"@paths\n@path a b\n@visit c\n", "followed, but gave no new set.", true},
        {"@paths\n@path a b\n@path c d\n", "needs only 4 turns, but the answer takes 6", false},
        {"@path a d\n", "print @paths before each set", false},
        {"@paths\n@path a d\n@pat\n", "", false},
        {"@visit s\n@visit 3\n", "1 visit names no room of the map: line 2", false},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Log *log = open_log(TEXT(MAP), text_of(cases[i].log), &longer);
        assert_int_equal(log->finding_line, 0);
        assert_contains(log->remark.text, cases[i].remark);
        assert_int_equal(lemin_log_of(log)->path_left != NULL, cases[i].has_path_left);
        log_close(log);
    }
}

static void the_longest_name_is_taken_from_among_punctuation(void **state)
{
    (void)state;
    Log *log =
        open_log(TEXT("1\n##start\na 0 0\na.b 1 0\nb 2 0\n(x) 3 0\n##end\n1 4 0\na-1\n\nL1-1\n"),
                 TEXT(""), NULL);
    const Farm *farm = lemin_log_of(log)->shown.farm;
    LeminNameReader reader = {farm, .rest = TEXT("a.b, L1-b ab (x) a-b room=(x); 1.5 b_out")};
    Phrase names = {""};
    for (uint32_t room = NONE; lemin_next_name(&reader, &room);)
        phrase_add(&names, "%s ", room != NONE ? farm_name(farm, room).text : "?");
    assert_string_equal(names.text, "a.b ? b ? (x) a b ? (x) 1 ? b ");
    log_close(log);
}

static void with_no_search_word_a_return_to_the_start_begins_a_search(void **state)
{
    (void)state;
#define VISITS "@visit s\n@visit s\n@visit a\n@visit s\n@visit c\n"
    for (uint32_t has_word = 0; has_word <= 1; has_word++) {
        Log *log = open_log(TEXT(MAP), has_word ? TEXT("@search\n" VISITS) : TEXT(VISITS), NULL);
        Run *run = play_to_end(log);
        const LeminLogState *played = log_replay_state(run);
        assert_int_equal(played->searches, 2 - has_word);
        assert_int_equal(played->rooms_visited, 2 + has_word);
        run_destroy(run);
        log_close(log);
    }
}

/* Lists every path, as a depth-first search does. */
static void list_paths(const Farm *farm, Buffer *out)
{
    uint32_t rooms[PLAIN_ROOMS] = {farm->start};
    uint32_t tried[PLAIN_ROOMS] = {0};
    bool is_on_path[PLAIN_ROOMS] = {false};
    for (uint32_t depth = 1; depth > 0;) {
        const uint32_t room = rooms[depth - 1];
        is_on_path[room] = room != farm->end && tried[room] < farm_degree(farm, room);
        if (!is_on_path[room]) {
            tried[rooms[--depth]] = 0;
            continue;
        }
        const uint32_t next = farm_neighbours(farm, room)[tried[room]++].room;
        if (is_on_path[next])
            continue;
        rooms[depth++] = next;
        buffer_add_format(out, "@visit r%u\n", next);
        for (uint32_t i = 0; next == farm->end && i < depth; i++)
            buffer_add_format(out, "%s r%u%s", i == 0 ? "@path" : "", rooms[i],
                              i + 1 == depth ? "\n" : "");
    }
}

static uint64_t fingerprint(const Run *run)
{
    return text_hash(
        (Text){log_replay_state(run), sizeof(LeminLogState) + 4 * sizeof(LeminVisits)});
}

static Run *start_replay(const void *log)
{
    return log_replay_start(log);
}

static void assert_log_is_clean(Text map, const Buffer *text, uint32_t turns, bool seeks)
{
    Log *log = open_log(map, buffer_text(text), &wrong);
    const LeminLog *self = lemin_log_of(log);
    assert_string_equal(log->finding.text, "");
    assert_int_equal(log->events, log->count);
    uint32_t fewest = NONE;
    for (uint32_t i = 0; i < self->set_count; i++)
        fewest = MIN(fewest, self->sets[i].turns);
    assert_in_range(fewest, self->shown.best.turns, turns);
    Run *run = play_to_end(log);
    Strategy replay = *run->strategy;
    replay.start = start_replay;
    if (seeks)
        assert_seeking_equals_walking(&replay, log, 2000, fingerprint);
    run_destroy(run);
    log_close(log);
}

static void our_strategies_and_a_listing_of_all_paths_give_no_finding(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 300; seed++) {
        Buffer map = plain_random_map(seed);
        Buffer text = {0};
        Log *empty = open_log(buffer_text(&map), TEXT(""), NULL);
        const Farm *farm = lemin_log_of(empty)->shown.farm;
        for (const Strategy *const *strategy = lemin_puzzle.strategies; *strategy; strategy++) {
            Diagnostic error;
            LeminPlan plan;
            REQUIRE(lemin_log_rules.write_ours(empty, *strategy, &text, &error));
            REQUIRE(lemin_plan_solve(&plan, farm, *strategy));
            assert_log_is_clean(buffer_text(&map), &text, plan.turns, seed < 3);
            lemin_plan_free(&plan);
            text.length = 0;
        }
        list_paths(farm, &text);
        assert_log_is_clean(buffer_text(&map), &text, NONE - 1, false);
        log_close(empty);
        buffer_free(&text);
        buffer_free(&map);
    }
}

/* Whatever the lines are, each opens and is described, and an augmenting path is left only below
 * the maximum flow. */
static void random_lines_are_survived(void **state)
{
    (void)state;
    static const char *const starts[] = {"@path", "@path", "@path", "@paths", "@visit", "@search"};
    static const Verdict longer = {.grade = GRADE_LONGER, .excess = 1};
    uint32_t paths_left = 0;
    for (uint64_t seed = 0; seed < 3000; seed++) {
        Random random = {seed};
        Buffer map = plain_random_map(seed % 40);
        Buffer text = {0};
        for (uint32_t lines = 1 + random_below(&random, 6); lines > 0; lines--) {
            buffer_add_format(&text, "%s", starts[random_below(&random, COUNT_OF(starts))]);
            for (uint32_t rooms = random_below(&random, 3); rooms > 0; rooms--)
                buffer_add_format(&text, " r%u", random_below(&random, 6));
            buffer_add_char(&text, '\n');
        }
        Log *log = open_log(buffer_text(&map), buffer_text(&text), &longer);
        const LeminLog *self = lemin_log_of(log);
        Run *run = log_replay_start(log);
        REQUIRE(run);
        while (run->progress == PROGRESS_PAUSED) {
            run->strategy->advance(run, AT_STEP(run->position.step + 1));
            assert_true(run->strategy->describe(run).sentence.text[0] != '\0');
        }
        if (self->path_left)
            assert_in_range(self->path_left->flow.path_count, 2,
                            plain_maximum_flow(self->shown.farm, 0));
        paths_left += self->path_left != NULL;
        run_destroy(run);
        log_close(log);
        buffer_free(&text);
        buffer_free(&map);
    }
    assert_in_range(paths_left, 5, NONE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(correct_ways_to_print_a_set_all_give_its_turns),
        cmocka_unit_test(the_first_path_that_breaks_a_rule_is_named),
        cmocka_unit_test(a_longer_answer_gets_a_remark_and_no_finding),
        cmocka_unit_test(the_longest_name_is_taken_from_among_punctuation),
        cmocka_unit_test(with_no_search_word_a_return_to_the_start_begins_a_search),
        cmocka_unit_test(our_strategies_and_a_listing_of_all_paths_give_no_finding),
        cmocka_unit_test(random_lines_are_survived),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
