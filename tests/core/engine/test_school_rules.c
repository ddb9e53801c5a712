/* What the schools ask of a fillit, a Movhex and a jigsaw, and how their outputs are read. */
#include "core/fillit/fillit.h"
#include "core/fillit/judge/rules.h"
#include "core/jigsaw/jigsaw.h"
#include "core/jigsaw/judge/rules.h"
#include "core/movhex/judge/rules.h"
#include "core/movhex/movhex.h"
#include "support/testing.h"

#include <math.h>

/* "V.1" for "42's subject, V.1". Any other source stays whole. */
static const char *place_in(const char *source)
{
    const char *second_word = strchr(source, ' ');
    return second_word && text_starts_with(text_of(second_word), TEXT(" subject, "))
               ? second_word + strlen(" subject, ")
               : source;
}

/* The manual's table must have these rows, in this order, and no others. */
static void assert_in_manual(const SchoolRule *rules, size_t count, size_t schools)
{
    Buffer table = {0};
    buffer_add(&table, TEXT("---|\n"));
    for (const SchoolRule *rule = rules; rule < rules + count; rule++) {
        buffer_add_format(&table, "| %s |", rule->words);
        for (size_t i = 0; i < schools; i++) {
            if (rule->sources[i])
                buffer_add_format(&table, " %s", place_in(rule->sources[i]));
            buffer_add(&table, TEXT(" |"));
        }
        buffer_add_char(&table, '\n');
    }
    buffer_add_format(&table, "\n%c", '\0');
    Buffer manual = read_file("docs/schools.md");
    if (!strstr(manual.data, table.data))
        fail_msg("docs/schools.md lacks this table:\n%s", table.data);
    buffer_free(&manual);
    buffer_free(&table);
}

static void the_manual_has_every_rule_with_its_source(void **state)
{
    (void)state;
    assert_in_manual(fillit_rule_table, FILLIT_RULE_COUNT, 2);
    assert_in_manual(movhex_rule_table, MOVHEX_RULE_COUNT, 1);
    assert_in_manual(jigsaw_rule_table, JIGSAW_RULE_COUNT, 1);
}

typedef enum SlipState { NO_SLIP, SLIP_PASSES, SLIP_FAILS } SlipState;

typedef struct Example {
    const char *input;
    const char *out;
    SlipState slip;
    const char *kind;  /* of the mistake; NULL if the answer is right */
    const char *words; /* in the slip's sentence if there is a slip, or else in the verdict's */
    const char *rules;
    const char *err;
    const char *usual;
    int status;
    bool refuses;
    bool is_excused;
} Example;

static Text text_or_empty(const char *string)
{
    return text_of(string ? string : "");
}

static void assert_examples(const Puzzle *puzzle, const Example *examples, size_t count)
{
    for (const Example *example = examples; example < examples + count; example++) {
        const Answer answer = {text_of(example->input),
                               text_of(example->out),
                               .rules =
                                   example->rules ? puzzle_rules(puzzle, example->rules) : NULL,
                               .from_program = true,
                               .slip_apart = true,
                               .status = example->status,
                               .stderr_text = text_or_empty(example->err),
                               .usual_output = text_or_empty(example->usual)};
        Verdict verdict;
        assert_true(judge_check(puzzle, &answer, &verdict, IGNORED_ERROR));
        const SlipState slip =
            verdict.slip.fails ? SLIP_FAILS : (SlipState)(verdict.slip.cause != NULL);
        const Phrase sentence = slip == NO_SLIP ? verdict.sentence : verdict.slip.sentence;
        if (slip != example->slip || verdict.refuses != example->refuses ||
            (verdict.excuse != NULL) != example->is_excused ||
            !text_equal(text_or_empty(verdict.kind), text_or_empty(example->kind)) ||
            (example->words && !strstr(sentence.text, example->words)))
            fail_msg("example %td, \"%s\": %s; slip %d: %s; refuses %d", example - examples,
                     example->out, verdict_message(&verdict).text, slip, verdict.slip.sentence.text,
                     verdict.refuses);
        assert_true(!verdict.slip.fails || verdict.slip.source);
    }
}

#define BLOCK "##..\n##..\n....\n....\n"
#define PIECES "#...\n#...\n#...\n#...\n\n" BLOCK
#define SQUARE "ABB.\nABB.\nA...\nA...\n"
#define TOO_LARGE "ABB..\nABB..\nA....\nA....\n.....\n"
#define EMPTY "....\n....\n....\n....\n"
#define BAD "###.\n....\n....\n....\n"
#define FIVE BLOCK "\n" BLOCK "\n" BLOCK "\n" BLOCK "\n" BLOCK "\n"
#define TWELVE FIVE FIVE BLOCK "\n" BLOCK
#define TWENTY_SEVEN FIVE FIVE FIVE TWELVE
#define NOT_REFUSED "a bad input is not refused"

/* clang-format off */
static void a_square_is_judged_whatever_surrounds_it(void **state)
{
    (void)state;
    static const Example examples[] = {
        {PIECES, "took 1ms\n" SQUARE, SLIP_PASSES, .words = "\"took 1ms\" is no part"},
        {PIECES, "took 1ms\n" SQUARE, SLIP_FAILS, .rules = "42"},
        {PIECES, "took 1ms\n" SQUARE, SLIP_FAILS, .rules = "01edu"},
        {PIECES, "Solution:\n----\n" SQUARE "----\nDONE\n4\n", .slip = SLIP_PASSES},
        {PIECES, PIECES "\n" SQUARE, .slip = SLIP_PASSES},
        {PIECES, "0 errors\n" SQUARE, .slip = SLIP_PASSES},
        {PIECES, "took 1ms\n" TOO_LARGE, SLIP_PASSES, .kind = "not the smallest"},
        {PIECES, "took 1ms\nABB\nABB\nA..\nA..\n", SLIP_PASSES, .kind = "illegal"},
        {PIECES, "...\n...\n...\n\n" EMPTY "\nA...\nA...\nA...\nA...\n\n" SQUARE, .slip = SLIP_PASSES},
        {PIECES, TOO_LARGE SQUARE, .slip = SLIP_PASSES},
        {PIECES, SQUARE TOO_LARGE, SLIP_PASSES, .kind = "not the smallest"},
        {PIECES, SQUARE "\nABB\nABB\n", .kind = "illegal"},
        {PIECES, EMPTY, .kind = "illegal", .words = "A is missing"},
        {PIECES, "ABB.\n\nABB.\n\nA...\n\nA...\n", .slip = NO_SLIP},
        {PIECES, "\x1B[31mA\x1B[32mBB\x1B[0m.\nABB.\nA...\nA...\n", NO_SLIP, .rules = "42"},
        {PIECES, "A B B .\nA B B .\nA . . .\nA . . .\n", SLIP_FAILS, .words = "\"A B B .\""},
        {PIECES, "[A B B .]\n[A B B .]\n[A . . .]\n[A . . .]\n", .slip = SLIP_FAILS},
        {PIECES, "abb.\nabb.\na...\na...\n", .slip = SLIP_FAILS},
        {PIECES, "took 1ms\nabb.\nabb.\na...\na...\n", SLIP_FAILS, .words = "capital letters"},
        {PIECES, "a.bb\na.bb\na...\na...\n", SLIP_FAILS, .kind = "not the upper-left one"},
        {"####\n....\n....\n....\n", "AAAA\n----\n----\n----\n", .slip = SLIP_FAILS},
        {PIECES, "", SLIP_FAILS, .words = "on stderr", .err = SQUARE},
        {PIECES, SQUARE, NO_SLIP, .err = TOO_LARGE},
    };
    assert_examples(&fillit_puzzle, examples, COUNT_OF(examples));
}

static void a_fillit_may_refuse_in_any_words(void **state)
{
    (void)state;
    static const Example examples[] = {
        {BAD, "Error\nThat file is no good\n", SLIP_FAILS, .words = "has \"Error\"", .refuses = true},
        {BAD, "invalid\ninput\n", SLIP_FAILS, .words = "has \"invalid\"", .refuses = true},
        {BAD, "", SLIP_FAILS, .words = "\"ошибка\"", .rules = "01edu", .err = "ошибка\n", .status = 1, .refuses = true},
        {BAD, "", SLIP_FAILS, .words = "only the exit code 1", .rules = "42", .status = 1, .refuses = true},
        {BAD, "", SLIP_FAILS, .words = "only stderr", .rules = "42", .err = "error\n", .refuses = true},
        {BAD, "error: 3 cells\n", SLIP_FAILS, .words = "\"error: 3 cells\"", .rules = "42", .refuses = true},
        {BAD, "ERROR: 3 cells\n", NO_SLIP, .rules = "01edu", .refuses = true},
        {BAD, "", NO_SLIP, .rules = "01edu", .err = "2025/01/01 10:00:00 ERROR\n", .status = 1, .refuses = true},
        {BAD, "ERROR\n", SLIP_FAILS, .words = "(it passes with --rules 01edu)", .refuses = true},
        {BAD, "took 2ms\nerror\n", SLIP_PASSES, .words = "no part", .usual = "took 1ms\nAA\nAA\n", .refuses = true},
        {BAD, BAD "error\n", SLIP_PASSES, .refuses = true},
        {BAD, "took 2ms\n", .kind = NOT_REFUSED, .usual = "took 1ms\nAA\nAA\n"},
        {BAD, "took 950µs\n", .kind = NOT_REFUSED, .usual = "took 1.2ms\nAA\nAA\n"},
        {BAD, "", .kind = NOT_REFUSED},
        {BAD, "error\nAAA\n...\n...\n", .kind = NOT_REFUSED},
        {BAD, "A.\n..\nerror\n", SLIP_FAILS, .refuses = true},
        {PIECES, "That file is no good\n", .kind = NO_ANSWER, .words = "\"That file is no good\"", .refuses = true},
        {PIECES, "usage: fillit FILE\n", .kind = NO_ANSWER, .refuses = true},
        {PIECES, "", .kind = NO_ANSWER, .words = "the exit code is 3", .status = 3, .refuses = true},
        {PIECES, "took 2ms\n", .kind = NO_ANSWER, .words = "only lines such as", .usual = "took 1ms\n"},
    };
    assert_examples(&fillit_puzzle, examples, COUNT_OF(examples));
}

static void where_01edu_is_silent_only_a_wrong_square_fails(void **state)
{
    (void)state;
    static const Example examples[] = {
        {PIECES "\n", SQUARE, .rules = "01edu"},
        {PIECES "\n", "no good\n", .rules = "01edu", .refuses = true},
        {PIECES "\n", TOO_LARGE, .kind = "not the smallest", .rules = "01edu"},
        {PIECES "\n", SQUARE, .kind = NOT_REFUSED, .rules = "42"},
        {TWENTY_SEVEN, "too many\n", .rules = "01edu", .refuses = true},
        {TWENTY_SEVEN, SQUARE, .kind = NOT_REFUSED, .rules = "01edu", .is_excused = true},
        {TWENTY_SEVEN, SQUARE, .kind = NOT_REFUSED, .rules = "42"},
    };
    assert_examples(&fillit_puzzle, examples, COUNT_OF(examples));
}

#define TRIP "init 9 1\ntoggle_air_route 1 0 7 0\ntravel_cost 0 0 8 0\n"
#define TO_ITSELF "init 9 1\ntoggle_air_route 1 0 1 0\ntravel_cost 0 0 8 0\n"

static void replies_are_judged_whatever_lies_between_them(void **state)
{
    (void)state;
    static const Example examples[] = {
        {TRIP, "new map\nOK\nroutes: 1\nOK\n3\nbye\n", SLIP_FAILS, .words = "\"new map\" is no part"},
        {TRIP, "new map\nOK\nroutes: 1\nOK\n8\n", SLIP_FAILS, .kind = "a wrong cost"},
        {TRIP, "new map\nOK\n", SLIP_FAILS, .kind = NO_ANSWER},
        {TRIP, "> OK\n> OK\n> cost: 3\n> \n", SLIP_FAILS, .words = "not \"> OK\""},
        {TRIP, "ok\nok\n3\n", SLIP_FAILS, .words = "not \"ok\""},
        {TRIP, "OK\nOK\ninf\n", .kind = "a wrong cost", .words = "should answer 3, not inf"},
        {TRIP, "OK\nOK\n3\n", .err = "new map\n"},
        {TRIP, "cannot open\nthe file\nsorry\n", .kind = NO_ANSWER, .words = "\"cannot open\"", .refuses = true},
        {TRIP, "", .kind = NO_ANSWER, .words = "\"usage\"", .err = "usage\n", .status = 1, .refuses = true},
    };
    assert_examples(&movhex_puzzle, examples, COUNT_OF(examples));
}

static void where_movhex_has_no_rule_either_reply_passes(void **state)
{
    (void)state;
    static const Example examples[] = {
        {TO_ITSELF, .out = "OK\nOK\n8\n"},
        {TO_ITSELF, .out = "OK\nKO\n8\n"},
        {TO_ITSELF, "OK\nKO\n7\n", .kind = "a wrong cost"},
        {"init 1 1\ntravel_cost 5 5 5 5\n", .out = "OK\n0\n"},
        {"init 1 1\ntravel_cost 5 5 5 5\n", .out = "OK\n-1\n"},
        {"init 1 1\ntravel_cost 0 0 0 0\n", "OK\n-1\n", .kind = "a wrong cost"},
        {"init 1 1\nchange_cost 0 0 11 1\n", "OK\nOK\n", .kind = "a wrong reply", .is_excused = true},
        {"init 3 1\nchange_cost 0 0 10 100000000\ntravel_cost 1 0 2 0\n", "OK\nOK\n10\n",
         .kind = "a wrong cost", .is_excused = true},
    };
    assert_examples(&movhex_puzzle, examples, COUNT_OF(examples));
}

#define FRAME "2 2\ntop 1 2\nbottom 3 4\nleft 5 6\nright 7 8\n"
#define CUT_SHORT FRAME "d 12 8 4 10\na 1 9 11 5\nc 11 10 3 6\n"
#define JIGSAW CUT_SHORT "b 2 7 12 9\n"
#define GRID "a b \nc d \n"

static void a_grid_is_judged_whatever_surrounds_it(void **state)
{
    (void)state;
    static const Example examples[] = {
        {JIGSAW, "The grid:\n" GRID "took 1 ms\n", SLIP_FAILS, .words = "\"The grid:\" is no part"},
        {JIGSAW, "placed a\nplaced b\nplaced c\nplaced d\n" GRID, .slip = SLIP_FAILS},
        {JIGSAW, "a .\n. .\n\n" GRID, .slip = SLIP_FAILS},
        {JIGSAW, "b a\nc d\n" GRID, .slip = SLIP_FAILS},
        {JIGSAW, GRID "b a\nc d\n", SLIP_FAILS, .kind = "the tabs differ"},
        {JIGSAW, "Error: no piece\na b\nc .\n", SLIP_FAILS, .kind = "no such piece"},
        {JIGSAW, "w x\ny z\n", .kind = "no such piece"},
        {JIGSAW, "cannot open the file\n", .kind = NO_ANSWER, .words = "\"cannot open the file\"", .refuses = true},
        {CUT_SHORT, "a piece is missing\n", .refuses = true},
        {CUT_SHORT, "Error: no piece\na .\nc d\n", .refuses = true},
        {CUT_SHORT, "The grid:\na .\nc d\n", .kind = NOT_REFUSED},
        {CUT_SHORT, "a .\nc d\n", .kind = NOT_REFUSED, .err = "took 2 ms\n", .usual = "took 1 ms\n"},
    };
    assert_examples(&jigsaw_puzzle, examples, COUNT_OF(examples));
}
/* clang-format on */

static void assert_demand(const Puzzle *puzzle, const char *rules, Text input, DemandKind kind,
                          double seconds)
{
    const Demand demand =
        puzzle->judge->find_demand(input, rules ? puzzle_rules(puzzle, rules) : NULL);
    assert_int_equal(demand.kind, kind);
    assert_true(demand.seconds == seconds);
    assert_non_null(demand.source);
    assert_true(seconds == 0 || demand.time_source);
}

static void a_fillit_has_five_minutes_for_up_to_twelve_pieces(void **state)
{
    (void)state;
    const Puzzle *fillit = &fillit_puzzle;
    static const char *const schools[] = {NULL, "42", "01edu"};
    for (size_t i = 0; i < COUNT_OF(schools); i++) {
        assert_demand(fillit, schools[i], TEXT(TWELVE), DEMAND_SOLVE, 300);
        assert_demand(fillit, schools[i], TEXT(TWELVE "\n" BLOCK), DEMAND_SOLVE, INFINITY);
        assert_demand(fillit, schools[i], TEXT(BAD), DEMAND_REFUSE, 300);
    }
    assert_contains(fillit_find_demand(TEXT(TWELVE), puzzle_rules(fillit, "42")).time_source,
                    "our choice");
    assert_demand(fillit, "42", TEXT(BLOCK "\n"), DEMAND_REFUSE, 300);
    assert_demand(fillit, "01edu", TEXT(BLOCK "\n"), DEMAND_EITHER, 300);
    assert_demand(fillit, NULL, TEXT(BLOCK "\n"), DEMAND_EITHER, 300);
    assert_demand(fillit, "42", TEXT(TWENTY_SEVEN), DEMAND_REFUSE, 300);
    assert_demand(fillit, "01edu", TEXT(TWENTY_SEVEN), DEMAND_EITHER, INFINITY);
}

static void what_is_asked_follows_from_the_input(void **state)
{
    (void)state;
    const Puzzle *movhex = &movhex_puzzle;
    assert_demand(movhex, NULL, TEXT(TRIP), DEMAND_SOLVE, 0);
    assert_demand(movhex, NULL, TEXT(TO_ITSELF), DEMAND_EITHER, 0);
    assert_demand(movhex, NULL, TEXT(TO_ITSELF "init 0 0\n"), DEMAND_NOTHING, 0);
    assert_demand(movhex, NULL, TEXT("init 4000 4000\n"), DEMAND_SOLVE, 60);
    assert_demand(movhex, NULL, TEXT("init 9 1\nchange_cost 0 0 1 20000\n"), DEMAND_SOLVE, 0);
    assert_demand(movhex, NULL, TEXT("init 20000 1\nchange_cost 0 0 1 20000\n"), DEMAND_SOLVE,
                  INFINITY);
    assert_demand(&jigsaw_puzzle, NULL, TEXT(JIGSAW), DEMAND_SOLVE, 0);
    assert_demand(&jigsaw_puzzle, NULL, TEXT(CUT_SHORT), DEMAND_REFUSE, 0);
    assert_demand(&jigsaw_puzzle, NULL, TEXT(CUT_SHORT "b 20 21 22 23\n"), DEMAND_REFUSE, 0);
    assert_demand(&jigsaw_puzzle, NULL, TEXT(CUT_SHORT "b 1 7 12 5\n"), DEMAND_NOTHING, 0);
}

/* The subject has exact fractions, and our solver has the course's floats. */
static void floats_give_the_exact_gain_for_any_radius_that_is_judged(void **state)
{
    (void)state;
    static const int64_t radii[] = {3, 99, 200, 1000, 20000, 499999};
    for (size_t i = 0; i < COUNT_OF(radii); i++) {
        for (int32_t change = -MOVHEX_MAX_CHANGE; change <= MOVHEX_MAX_CHANGE; change++) {
            for (int64_t steps = 0; steps < radii[i]; steps++) {
                const int64_t product = change * (radii[i] - steps);
                REQUIRE(movhex_change_gain(change, radii[i], steps) ==
                        product / radii[i] - (product % radii[i] < 0));
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_manual_has_every_rule_with_its_source),
        cmocka_unit_test(a_square_is_judged_whatever_surrounds_it),
        cmocka_unit_test(a_fillit_may_refuse_in_any_words),
        cmocka_unit_test(where_01edu_is_silent_only_a_wrong_square_fails),
        cmocka_unit_test(replies_are_judged_whatever_lies_between_them),
        cmocka_unit_test(where_movhex_has_no_rule_either_reply_passes),
        cmocka_unit_test(a_grid_is_judged_whatever_surrounds_it),
        cmocka_unit_test(a_fillit_has_five_minutes_for_up_to_twelve_pieces),
        cmocka_unit_test(what_is_asked_follows_from_the_input),
        cmocka_unit_test(floats_give_the_exact_gain_for_any_radius_that_is_judged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
