/* A program's log: no finding for a correct one, and the first wrong step for a faulty one. */
#include "core/movhex/movhex.h"
#include "log_writer.h"

enum { SEEDS = 100 };

#define HILL "init 9 5\nchange_cost 4 2 4 2\ntravel_cost 1 2 7 2\n"
#define ROW "init 5 1\ntravel_cost 0 0 4 0\n"

/* A log with the texts that it borrows. */
typedef struct Opened {
    Log *log;
    Buffer text;
    Verdict verdict;
} Opened;

static Log *open_text(Text input, Text text, const Verdict *verdict)
{
    Log *log =
        log_open(&movhex_puzzle, &(LogRequest){input, text, .verdict = verdict}, &(Diagnostic){0});
    REQUIRE(log);
    return log;
}

static Verdict verdict_on(Text input, Text answer)
{
    Verdict verdict;
    REQUIRE(
        judge_check(&movhex_puzzle, &(Answer){input, .text = answer}, &verdict, &(Diagnostic){0}));
    return verdict;
}

static bool ask(const void *context, Text input, Buffer *log)
{
    Writer writer = *(const Writer *)context;
    writer_run(&writer, input);
    buffer_add(log, buffer_text(&writer.log));
    buffer_add_format(log, "done after %zu bytes\n", input.length);
    buffer_free(&writer.log);
    buffer_free(&writer.answers);
    return true;
}

/* The log as the window gets it; or if it is not `collected`, all that one run prints. */
static Opened open_of(const Writer *program, Text input, bool collected)
{
    Writer writer = *program;
    writer_run(&writer, input);
    Opened opened = {.text = writer.log,
                     .verdict = verdict_on(input, buffer_text(&writer.answers))};
    buffer_free(&writer.answers);
    if (collected) {
        buffer_free(&opened.text);
        REQUIRE(movhex_log_collect(input, &opened.verdict, (LogAsker){ask, program}, &opened.text));
    }
    opened.log = open_text(input, buffer_text(&opened.text), &opened.verdict);
    return opened;
}

static void close_opened(Opened *opened)
{
    log_close(opened->log);
    buffer_free(&opened->text);
}

/* Few hexagons are named, so trips repeat and share their ends. Some inputs have two maps. */
static Buffer random_input(uint32_t seed)
{
    Buffer text = {0};
    for (uint32_t map = seed % 5 == 0 ? 0 : 1; map < 2; map++) {
        MovhexRecipe recipe = tricky_recipe(seed * 37 + map);
        recipe.rounds = 1 + seed % 4;
        recipe.first_changes = seed % 3;
        recipe.routes = seed / 2 % 3;
        recipe.trips = 1 + seed / 4 % 3;
        recipe.hubs = seed % 7;
        recipe.bad_arguments = seed % 3 == 1;
        movhex_generate(&recipe, &text);
    }
    return text;
}

static void correct_programs_have_no_finding(void **state)
{
    (void)state;
    uint32_t checked[STYLE_COUNT] = {0};
    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        Buffer input = random_input(seed);
        for (uint32_t i = 0; i < 4 * STYLE_COUNT; i++) {
            const Writer program = {(Style)(i / 4), BUG_NONE, i % 2, .prints_costs = seed % 2};
            Opened opened = open_of(&program, buffer_text(&input), i / 2 % 2);
            assert_int_equal(opened.verdict.grade, GRADE_RIGHT);
            if (opened.log->finding_line > 0)
                fail_msg("seed %u, program %u, line %u: %s\n%.*s", seed, i,
                         opened.log->finding_line, opened.log->finding.text, (int)input.length,
                         input.data);
            checked[program.style] += movhex_log_of(opened.log)->is_checked;
            close_opened(&opened);
        }
        buffer_free(&input);
    }
    for (Style style = STYLE_LAZY; style < STYLE_COUNT; style++)
        assert_true(checked[style] > SEEDS / 2 || style == STYLE_BACKWARD_AS_SETTLE ||
                    style == STYLE_PRINTS_F);
}

static void our_own_log_has_no_finding(void **state)
{
    (void)state;
    uint32_t checked = 0;
    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        Buffer input = random_input(seed);
        Opened theirs = open_of(&(Writer){.prints_costs = true}, buffer_text(&input), true);
        for (const Strategy *const *strategy = movhex_puzzle.strategies; *strategy; strategy++) {
            Buffer text = {0};
            REQUIRE(movhex_log_rules.write_ours(theirs.log, *strategy, &text, &(Diagnostic){0}));
            Log *ours = open_text(buffer_text(&input), buffer_text(&text), NULL);
            assert_string_equal(ours->finding.text, "");
            assert_int_equal(ours->torn, 0);
            checked += movhex_log_of(ours)->is_checked;
            log_close(ours);
            buffer_free(&text);
        }
        close_opened(&theirs);
        buffer_free(&input);
    }
    assert_true(checked > SEEDS);
}

static void each_bug_is_found_at_its_first_wrong_line(void **state)
{
    (void)state;
    static const struct {
        Bug bug;
        const char *input;
        const char *line;
        const char *finding;
    } cases[] = {
        {BUG_HEAP, "init 7 1\nchange_cost 4 0 4 1\ntravel_cost 3 0 0 0\n", "@settle 1 0 2",
         "The queue did not give its least entry"},
        {BUG_PAYS_ON_ENTERING, "init 5 1\nchange_cost 2 0 4 1\ntravel_cost 0 0 2 0\n",
         "@settle 2 0 6",
         "gives 1 + 1 = 2. It would fit a move from (1, 0) if a cost were paid on"},
        {BUG_LEAVES_COST_0, "init 5 1\nchange_cost 2 0 -1 1\ntravel_cost 0 0 4 0\n",
         "@settle 3 0 2", "from (2, 0) if a hexagon of cost 0 could be left"},
        {BUG_ODD_ROWS, "init 2 2\ntravel_cost 1 1 0 0\n", "@settle 0 0 1", "if the two touched"},
        {BUG_NO_FLIGHTS, "init 9 1\ntoggle_air_route 1 0 7 0\ntravel_cost 0 0 8 0\n",
         "@settle 7 0 7", "(7, 0), on our route, is never printed with its true distance, 2"},
        {BUG_OLD_CACHE, ROW "change_cost 2 0 4 1\ntravel_cost 0 0 4 0\ntravel_cost 1 0 0 0\n",
         "done", "no search ran for command 4, which answers 4 and not 8"},
        {BUG_ROUNDS_TO_ZERO,
         "init 9 1\nchange_cost 4 0 9 3\nchange_cost 4 0 -3 2\nchange_cost 4 0 2 4\n"
         "change_cost 0 0 1 1\ntravel_cost 0 0 8 0\n",
         "@cost 3 0 6",
         "but it costs 5. It is 1 step from the centre of command 3, so it gains -2"},
        {BUG_SHORT_RADIUS,
         "init 9 1\nchange_cost 4 0 9 3\nchange_cost 2 0 1 9\ntravel_cost 0 0 8 0\n", "@cost 5 0 7",
         "command 2 end 1 step from its centre, but its radius takes in 2. (2, 0)"},
        {BUG_NO_LOWER_LIMIT, "init 3 1\nchange_cost 1 0 -5 1\ntravel_cost 1 0 1 0\n",
         "@cost 1 0 -4", "within 0 to 100"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Writer program = {STYLE_CACHED, cases[i].bug, .prints_costs = true};
        Opened opened = open_of(&program, text_of(cases[i].input), true);
        assert_contains(opened.log->finding.text, cases[i].finding);
        assert_contains(phrase_escaped(log_line(opened.log, opened.log->finding_line).text).text,
                        cases[i].line);
        close_opened(&opened);
    }
}

/* Whatever the input, a log that is got from one of these programs explains its wrong answer. */
static void every_wrong_answer_has_a_mistake(void **state)
{
    (void)state;
    uint32_t wrong = 0;
    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        Buffer input = random_input(seed);
        for (Bug bug = BUG_HEAP; bug <= BUG_SHORT_RADIUS; bug++) {
            const Writer program = {STYLE_CACHED, bug, true, .prints_costs = true};
            Opened opened = open_of(&program, buffer_text(&input), true);
            const bool is_wrong = opened.verdict.grade == GRADE_WRONG;
            if (is_wrong != log_has_mistake(opened.log) &&
                !strstr(opened.log->remark.text, "at distance 0"))
                fail_msg("seed %u, bug %d: %s\n%.*s", seed, bug, opened.log->remark.text,
                         (int)input.length, input.data);
            wrong += log_has_mistake(opened.log);
            close_opened(&opened);
        }
        buffer_free(&input);
    }
    assert_true(wrong > SEEDS / 2);
}

/* Dies in the middle of the third command. */
static bool ask_crashing(const void *context, Text input, Buffer *log)
{
    (void)context;
    static const char *const lines[] = {"", "@settle 0 0\n@settle 1 1\n", "@settle 3 0\n"};
    for (Scanner scanner = {.rest = input};
         scanner.number < COUNT_OF(lines) && scanner_next(&scanner);)
        buffer_add(log, text_of(lines[scanner.number - 1]));
    return true;
}

static void a_crash_at_an_unknown_command_shows_the_last_that_printed(void **state)
{
    (void)state;
    Verdict verdict = VERDICT_RIGHT;
    Buffer text = {0};
    verdict_set_wrong(&verdict, NO_ANSWER, 0, "it crashed");
    REQUIRE(movhex_log_collect(TEXT(ROW "travel_cost 3 0 0 0\ntravel_cost 1 0 2 0\n"), &verdict,
                               (LogAsker){ask_crashing, NULL}, &text));
    assert_text_equal(buffer_text(&text), "@omitted 2\n@command 3\n@settle 3 0\n");
    buffer_free(&text);
}

static void a_saved_log_is_checked_as_far_as_it_can_be(void **state)
{
    (void)state;
    static const struct {
        const char *input;
        const char *answer;
        const char *log;
        uint32_t line;
        const char *text; /* in the finding; or with none, in the remark */
    } cases[] = {
        {ROW, "OK\n4\n", "@settle 0 0\n@settle 0 0\n@settle 1 1\n@settle 0 0\n@settle 2 2\n", 0,
         ""},
        {ROW, "OK\n5\n", "@settle 0 0\n@settle 1 1\n@settle 2 3\n", 3, "gives 1 + 1 = 2"},
        {ROW, "OK\n5\n", "@back 4 0\n@back 3 1\n@back 2 3\n", 3, "to (3, 0), gives 1 + 1 = 2"},
        {ROW, "OK\n-1\n", "@back 4 0\n@back 3 1\n", 2, "(2, 0), on our route"},
        {ROW, "OK\n5\n", "@reach 0 0\n@reach 1 1\n@reach 2 2\n@reach 3 3\n@reach 4 4\n", 0,
         "finds the true cost"},
        {ROW, "OK\n5\n", "@settle 0 0\n@settle 1@settle 1\n@settle 2 2\n", 0, ""},
        {ROW, "OK\n", "@settle 0 0\n@settle 1 1\n", 0, ""},
        {ROW, "OK\n4\n", "@settle 0 0\n@settle 9 9 1\n", 2, "not on the map of 5 columns"},
        {ROW, "OK\n4\n", "@settle 0 0\n@settle 1 -99999999999999999999999\n", 2, "is printed at"},
        {ROW, "OK\n4\n", "@settle 0 0\n@settle 3 99999\n@settle 1 1\n", 2, "no way can cost"},
        {ROW, "OK\n5\n", "@settle 0 4\n@settle 1 4\n", 0, "print g, with @reach"},
        {ROW, "OK\n5\n", "@settle 2 2\n@settle 3 9\n", 0, "may resume"},
        {ROW, "OK\n5\n", "@settle 4 0\n@settle 3 1\n", 0, "print @back"},
        {ROW, "OK\n5\n", "@command 7\n@settle 0 0\n@settle 3 1\n", 0, "lacks the log's command"},
        {"travel_cost 0 0 1 1\n", "-1\n", "@settle 0 0\n@cost 0 0\n", 0, "or its map"},
        {"init 5 1\ntoggle_air_route 4 0 0 0\ntravel_cost 0 0 4 0\n", "OK\nOK\n1\n",
         "@settle 0 0\n@settle 4 1\n", 2, "flown both ways"},
        {"init 5 1\ntoggle_air_route 0 0 4 0\ntoggle_air_route 0 0 4 0\ntravel_cost 0 0 4 0\n",
         "OK\nOK\nOK\n1\n", "@settle 0 0\n@settle 4 1\n", 2, "removed or refused"},
        {HILL, "OK\nOK\n8\n", "@cost 4 2 5\n@cost 6 2 2\n", 2, "outside the radius"},
        {"init 5 1\nchange_cost 1 0 2 2\nchange_cost 2 0 2 2\ntravel_cost 0 0 0 0\n",
         "OK\nOK\nOK\n0\n", "@cost 1 3\n@cost 0 2\n@cost 2 2\n@cost 2 4\n@cost 1 5\n", 5,
         "centre of command 3"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Verdict verdict = verdict_on(text_of(cases[i].input), text_of(cases[i].answer));
        Log *log = open_text(text_of(cases[i].input), text_of(cases[i].log), &verdict);
        assert_contains(cases[i].line > 0 ? log->finding.text : log->remark.text, cases[i].text);
        assert_int_equal(log->finding_line, cases[i].line);
        Run *run = log_replay_start(log);
        while (run->progress == PROGRESS_PAUSED) {
            run->strategy->advance(run, AT_STEP(run->position.step + 1));
            assert_true(run->strategy->describe(run).sentence.text[0]);
        }
        run_destroy(run);
        log_close(log);
    }
}

static void a_plain_line_names_the_pairs_that_are_on_the_map(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"pop (3,4) dist 7", "(3, 4)"},
        {"dist 7 at x=3 y=4", "(3, 4)"},
        {"d=2 row 4, col 3", "(3, 4)"},
        {"relax 1 2 -> 2 2", "(1, 2)(2, 2)"},
        {"next -1 3, then 9 9 and 0 0", "(0, 0)"},
        {"took 0.2 s for 3 trips", ""},
    };
    Log *log = open_text(TEXT(HILL), TEXT(""), NULL);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Phrase names = {""};
        Text rest = text_of(cases[i][0]);
        for (MovhexHex hex;
             movhex_log_next_hex(&movhex_log_of(log)->parts[0].terrain, &rest, &hex);)
            phrase_add(&names, "%s", movhex_hex_name(hex).text);
        assert_string_equal(names.text, cases[i][1]);
    }
    log_close(log);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(correct_programs_have_no_finding),
        cmocka_unit_test(our_own_log_has_no_finding),
        cmocka_unit_test(each_bug_is_found_at_its_first_wrong_line),
        cmocka_unit_test(every_wrong_answer_has_a_mistake),
        cmocka_unit_test(a_crash_at_an_unknown_command_shows_the_last_that_printed),
        cmocka_unit_test(a_saved_log_is_checked_as_far_as_it_can_be),
        cmocka_unit_test(a_plain_line_names_the_pairs_that_are_on_the_map),
    };
    return cmocka_run_group_tests_name("movhex log", tests, NULL, NULL);
}
