#include "planted/harness.h"

#include "runner/case_run.h"

/* A sanitized judge is slow to start a program, so it tries only one bug in so many. */
#ifdef __SANITIZE_ADDRESS__
enum { SAMPLE = 8 };
#else
enum { SAMPLE = 1 };
#endif

/* No solver that ends meets this limit. */
enum { TIMEOUT = 600 };

typedef struct Harness {
    const Planted *planted;
    JudgeSetup setup;
    CaseList list;
    Buffer *inputs; /* one for each case */
    Path solver;
} Harness;

static Harness harness;

/* What the cases of one name have shown. */
typedef struct Result {
    bool fails;
    bool is_excused; /* a run was not right, but is beyond the course */
    Phrase cause;
} Result;

static void run_case(const PlantedBug *bug, uint32_t index, Result *result)
{
    Phrase name = phrase("%s", bug->name);
    JudgeSetup setup = harness.setup;
    setup.rules = bug->rules ? puzzle_rules(setup.puzzle, bug->rules) : NULL;
    REQUIRE(!bug->rules || setup.rules);
    Phrase env = phrase("env");
    Phrase variable = phrase("PLANTED_RULES=%s", bug->rules ? bug->rules : "");
    char *const words[] = {env.text, variable.text, harness.solver.text, name.text, NULL};
    const Launch once = {.variables = {variable.text, strlen(variable.text) + 1}};
    CaseRun run = {.item = &harness.list.cases[index], .input = harness.inputs[index]};
    CaseRun trial = {.item = run.item};
    Diagnostic error;
    const bool is_damaged = run.item->test->damage != DAMAGE_NONE;
    setup.command = is_damaged ? words : words + 2;
    if (is_damaged ? !case_run_damaged(&setup, &trial, &error)
                   : !case_run_try(&setup, &run, once, &trial, &error))
        fail_msg("%s", error.message.text);
    assert_int_not_equal(trial.outcome, OUTCOME_SKIPPED);
    const Slip *slip = &trial.verdict.slip;
    result->fails = case_run_has_failed(&trial) || (slip->fails && !trial.beyond);
    result->is_excused |= !result->fails && trial.outcome != OUTCOME_RIGHT;
    result->cause = trial.outcome == OUTCOME_RIGHT ? slip->sentence : case_run_cause(&trial);
    case_run_free(&trial);
}

/* Runs each seed of a test, up to the first that fails. */
static Result run_seeds(const PlantedBug *bug, const TestCase *test)
{
    Result result = {0};
    for (uint32_t i = 0; i < harness.list.count && !result.fails; i++)
        if (harness.list.cases[i].test == test)
            run_case(bug, i, &result);
    return result;
}

static bool is_later_case(const PlantedBug *bug, const TestCase *test)
{
    Text rest = text_of(bug->also ? bug->also : "");
    for (Text word; text_next_word(&rest, &word);)
        if (text_equal(word, text_of(test->name)))
            return true;
    return false;
}

/* Prints what is wrong, so that one run of the test shows it for all bugs. */
static bool is_caught_as_named(const PlantedBug *bug)
{
    const TestCase *test = harness.setup.puzzle->judge->cases;
    for (; test->name && strcmp(test->name, bug->blamed) != 0; test++) {
        const Result result = run_seeds(bug, test);
        if (result.fails) {
            print_error("%s fails %s before %s: %s\n", bug->name, test->name, bug->blamed,
                        result.cause.text);
            return false;
        }
    }
    const Result blamed = test->name ? run_seeds(bug, test) : (Result){0};
    bool caught = bug->is_excused ? blamed.is_excused && !blamed.fails : blamed.fails;
    if (!caught)
        print_error("%s is not %s by %s\n", bug->name, bug->is_excused ? "excused" : "caught",
                    bug->blamed);
    for (; test->name; test++) {
        if (is_later_case(bug, test) && !run_seeds(bug, test).fails) {
            print_error("%s passes %s\n", bug->name, test->name);
            caught = false;
        }
    }
    return caught;
}

static void test_each_bug_is_caught_by_its_own_case(void **state)
{
    (void)state;
    size_t missed = 0;
    for (size_t i = 0; i < harness.planted->count; i += SAMPLE)
        missed += !is_caught_as_named(&harness.planted->bugs[i]);
    assert_int_equal(missed, 0);
}

static void assert_passes_all(const char *rules)
{
    const PlantedBug none = {"none", .rules = rules};
    for (const TestCase *test = harness.setup.puzzle->judge->cases; test->name; test++) {
        const Result result = run_seeds(&none, test);
        if (result.fails || result.is_excused)
            fail_msg("%s, by the rules of %s: %s", test->name, rules ? rules : "no school",
                     result.cause.text);
    }
}

static void test_with_no_bug_every_case_passes(void **state)
{
    (void)state;
    assert_passes_all(NULL);
    for (const RuleSet *const *rules = harness.setup.puzzle->rules; *rules && SAMPLE == 1; rules++)
        assert_passes_all((*rules)->name);
}

static void test_every_case_has_a_bug(void **state)
{
    (void)state;
    const Planted *planted = harness.planted;
    size_t idle = 0;
    for (const TestCase *test = harness.setup.puzzle->judge->cases; test->name; test++) {
        bool catches = false;
        for (const PlantedBug *bug = planted->bugs; bug < planted->bugs + planted->count; bug++)
            catches |= strcmp(bug->blamed, test->name) == 0 || is_later_case(bug, test);
        if (!catches)
            print_error("no bug is named for %s\n", test->name);
        idle += !catches;
    }
    assert_int_equal(idle, 0);
}

static void test_every_bug_of_the_solver_is_listed(void **state)
{
    (void)state;
    const Planted *planted = harness.planted;
    const Text start = TEXT("BUG(\"");
    Buffer source = read_file(phrase("tests/planted/%s.c", planted->solver).text);
    Text rest = buffer_text(&source);
    for (size_t at; (at = text_search(rest, start)) < rest.length;) {
        rest = text_from(rest, at + start.length);
        const Text name = text_before(rest, text_find(rest, '"', 0));
        size_t i = 0;
        while (i < planted->count && !text_equal(text_of(planted->bugs[i].name), name))
            i++;
        if (i == planted->count)
            fail_msg("%s has no row", phrase_name(name).text);
    }
    buffer_free(&source);
}

static int set_up(void **state)
{
    (void)state;
    const char *folder = getenv("VIVARIUM_PLANTED");
    harness.solver = path_format("%s/%s", folder ? folder : "build/default/tests/planted",
                                 harness.planted->solver);
    harness.setup = (JudgeSetup){harness.planted->puzzle, .timeout = TIMEOUT};
    const Puzzle *puzzle = harness.setup.puzzle;
    const CaseChoice all = {.only = "", .seed = 1};
    REQUIRE(runner_open(&harness.setup.runner, IGNORED_ERROR));
    REQUIRE(case_list_make(&harness.list, puzzle, NULL, &all, IGNORED_ERROR));
    harness.inputs = calloc(harness.list.count, sizeof *harness.inputs);
    REQUIRE(harness.inputs);
    for (uint32_t i = 0; i < harness.list.count; i++)
        REQUIRE(case_read_input(&harness.list.cases[i], puzzle, &harness.inputs[i], IGNORED_ERROR));
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    for (uint32_t i = 0; i < harness.list.count; i++)
        buffer_free(&harness.inputs[i]);
    free(harness.inputs);
    case_list_free(&harness.list);
    runner_close(&harness.setup.runner);
    return 0;
}

int planted_run_tests(const Planted *planted)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_bug_of_the_solver_is_listed),
        cmocka_unit_test(test_every_case_has_a_bug),
        cmocka_unit_test(test_with_no_bug_every_case_passes),
        cmocka_unit_test(test_each_bug_is_caught_by_its_own_case),
    };
    harness.planted = planted;
    return cmocka_run_group_tests_name(planted->solver, tests, set_up, tear_down);
}
