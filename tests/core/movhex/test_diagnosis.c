/* Each bug of tests/schools/movhex.c gets its own diagnosis, on inputs that are not shrunk. */
#include "support/judging.h"

#include "core/movhex/judge/diagnosis.h"
#include "core/movhex/judge/judge.h"
#include "core/movhex/movhex.h"

typedef struct Bug {
    const char *name;
    const char *finding;
    const char *guess;
} Bug;

static const Bug bugs[] = {
    {"flying", "it flies out of cost 0", "flies out of a hexagon of cost 0"},
    {"skipping", "a goal of cost 0 is not reached", "never entered"},
    {"swapped", "the neighbours are wrong", "odd and even rows are swapped"},
    {"truncating", "the map is wrong", "rounded toward zero"},
    {"uncapped", "the map is wrong", "not capped at 100"},
    {"stale", "an old answer is kept", "in a cache"},
    {"sifting", "the search is wrong", "a faulty heap"},
};

static bool ask(const void *bug, Text input, Buffer *output)
{
    ShellResult result = shell(input, phrase("$FOLDER/student %s", (const char *)bug).text);
    buffer_add(output, buffer_text(&result.out));
    const bool answered = result.status == 0;
    shell_result_free(&result);
    return answered;
}

/* NULL if the program is right on this input. */
static Diagnosis *diagnose(const char *bug, MovhexRecipe recipe)
{
    Buffer whole = {0};
    Buffer input = {0};
    Buffer output = {0};
    movhex_generate(&recipe, &whole);
    movhex_judge.keep_within_course(buffer_text(&whole), &input);
    REQUIRE(ask(bug, buffer_text(&input), &output));
    const Answer answer = {buffer_text(&input), .text = buffer_text(&output)};
    Verdict verdict;
    Diagnostic error;
    REQUIRE(judge_check(&movhex_puzzle, &answer, &verdict, &error));
    Diagnosis *diagnosis =
        verdict.grade == GRADE_WRONG ? movhex_diagnose(&answer, &verdict, (Asker){ask, bug}) : NULL;
    assert_true(diagnosis || verdict.grade == GRADE_RIGHT);
    buffer_free(&whole);
    buffer_free(&input);
    buffer_free(&output);
    return diagnosis;
}

/* Odd seeds make high hills, and even ones lakes of cost 0. */
static MovhexRecipe recipe_for(uint32_t columns, uint32_t rows, uint64_t seed)
{
    return (MovhexRecipe){columns,
                          rows,
                          .first_changes = seed % 2 ? 70 : 6,
                          .rounds = 40,
                          .changes = seed % 3 == 0,
                          .routes = 1,
                          .trips = 4,
                          .min_change = seed % 2 ? 1 : -6,
                          .max_change = 10,
                          .max_radius = MAX(columns, rows),
                          .hubs = 3,
                          .seed = seed};
}

static void each_bug_is_told_from_the_others(void **state)
{
    (void)state;
    for (const Bug *bug = bugs; bug < bugs + COUNT_OF(bugs); bug++) {
        uint32_t diagnosed = 0;
        for (uint64_t seed = 0; seed < 60 && diagnosed < 5; seed++) {
            Diagnosis *diagnosis = diagnose(bug->name, recipe_for(9, 8, seed));
            if (!diagnosis)
                continue;
            diagnosed++;
            assert_string_equal(diagnosis->finding, bug->finding);
            assert_contains(diagnosis->guess.text, bug->guess);
            const MovhexDiagnosis *own = movhex_diagnosis_of(diagnosis);
            const MovhexSample *first = movhex_diagnosis_sample(own, own->first_wrong);
            assert_true(first && first->theirs != first->ours);
            free(diagnosis);
        }
        assert_int_equal(diagnosed, 5);
    }
}

static void a_large_map_is_sampled(void **state)
{
    (void)state;
    MovhexRecipe recipe = recipe_for(150, 120, 1);
    recipe.first_changes = 300;
    recipe.rounds = 1;
    Diagnosis *diagnosis = diagnose("uncapped", recipe);
    REQUIRE(diagnosis);
    assert_false(movhex_diagnosis_of(diagnosis)->whole_map);
    assert_true(movhex_diagnosis_of(diagnosis)->sample_count < 1000);
    assert_contains(diagnosis->guess.text, "not capped");
    free(diagnosis);
}

static void the_judge_tells_what_it_saw_and_calls_a_guess_a_guess(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {JUDGE "movhex --only no-flight --json -- $FOLDER/student flying", 1,
         "\"first_wrong\": [8, 6]", ""},
        {JUDGE "movhex --only floor -- $FOLDER/student truncating", 1,
         "first differs after command 3, \"change_cost 4 0 -1 3\": 8, not 7.", ""},
        {JUDGE "movhex --only a-removal -- $FOLDER/student stale", 1,
         "\nA guess: an old answer is kept in a cache", ""},
        {JUDGE
         "movhex --only paid --json -- sh -c '[ $(wc -l <{}) -lt 9 ] && movhex | sed s/^11/12/'",
         1, "\"finding\": \"cannot tell\"", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static Diagnosis *diagnose_text(const char *bug, Text input)
{
    Buffer output = {0};
    REQUIRE(ask(bug, input, &output));
    const Answer answer = {input, .text = buffer_text(&output)};
    Verdict verdict;
    REQUIRE(judge_check(&movhex_puzzle, &answer, &verdict, IGNORED_ERROR));
    Diagnosis *diagnosis = movhex_diagnose(&answer, &verdict, (Asker){ask, bug});
    buffer_free(&output);
    REQUIRE(diagnosis);
    return diagnosis;
}

#define TWO_ROUTES_LESS_THE_FIRST                                                                  \
    "init 9 7\ntoggle_air_route 0 0 8 0\ntoggle_air_route 0 0 0 6\ntoggle_air_route 0 0 8 0\n"     \
    "change_cost 4 4 2 2\n"

static void the_toggle_that_removes_the_wrong_route_is_named(void **state)
{
    (void)state;
    const Text inputs[] = {
        TEXT(TWO_ROUTES_LESS_THE_FIRST "travel_cost 0 0 0 6\n"),
        TEXT(TWO_ROUTES_LESS_THE_FIRST "toggle_air_route 1 1 0 6\ntravel_cost 0 0 8 0\n"),
    };
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        Diagnosis *diagnosis = diagnose_text("popping", inputs[i]);
        assert_string_equal(diagnosis->finding, "an air route is wrong");
        assert_contains(diagnosis->observed.text, "since command 4, \"toggle_air_route 0 0 8 0\".");
        assert_contains(diagnosis->guess.text, "removes the wrong air route");
        free(diagnosis);
    }
}

/* Two steps from the centre, 3 × (1 − 2/3) is just under 1 in floats. */
static void a_cost_that_is_rounded_in_floats_gets_its_guess(void **state)
{
    (void)state;
    Diagnosis *diagnosis =
        diagnose_text("floating", TEXT("init 9 1\nchange_cost 4 0 3 3\ntravel_cost 6 0 7 0\n"));
    assert_contains(diagnosis->guess.text, "floating point. Here it is exactly 1,");
    free(diagnosis);
}

static void an_old_answer_is_not_blamed_on_the_hexagon(void **state)
{
    (void)state;
    Diagnosis *diagnosis =
        diagnose_text("stale", TEXT("init 9 7\ntoggle_air_route 0 0 8 6\ntravel_cost 0 0 8 6\n"
                                    "toggle_air_route 0 0 8 6\ntravel_cost 0 0 8 6\n"));
    assert_string_equal(
        diagnosis->first_wrong.text,
        "The first wrong answer, going out from the start, is at (8, 6): 1, not 11.");
    free(diagnosis);
}

static int build_student(void **state)
{
    const int failed = judging_set_up(state);
    ShellResult result = shell(TEXT(""), "cc -O2 tests/schools/movhex.c -o $FOLDER/student -lm");
    const int status = result.status;
    shell_result_free(&result);
    return failed || status;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_bug_is_told_from_the_others),
        cmocka_unit_test(the_toggle_that_removes_the_wrong_route_is_named),
        cmocka_unit_test(a_cost_that_is_rounded_in_floats_gets_its_guess),
        cmocka_unit_test(an_old_answer_is_not_blamed_on_the_hexagon),
        cmocka_unit_test(a_large_map_is_sampled),
        cmocka_unit_test(the_judge_tells_what_it_saw_and_calls_a_guess_a_guess),
    };
    return cmocka_run_group_tests_name("diagnosis", tests, build_student, judging_tear_down);
}
