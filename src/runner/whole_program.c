/* What the simplest cases show about a program as a whole: what it refuses, and how to start it. */
#include "runner/case_run.h"

#define FAILS_BUT "The program fails the simplest case, but passes it "

/* A program gets no credit if it refuses most of so many cases. One refusal may be a small bug. */
enum { CREDIT_CASES = 3 };

/* One of the first few cases, which are valid, and which any working program answers. */
static Case simple_case(const JudgeSetup *setup, uint32_t index)
{
    const TestCase *test = &setup->puzzle->judge->cases[index];
    return (Case){test->name, test, .seed = 1, .runs = 1};
}

static bool run_without_memcheck(JudgeSetup setup, CaseRun *run, Diagnostic *error)
{
    setup.memcheck = false;
    return case_read_input(run->item, setup.puzzle, &run->input, error) &&
           case_run(&setup, run, error);
}

static bool find_credit(const JudgeSetup *setup, Credit *credit, Diagnostic *error)
{
    uint32_t refused = 0;
    bool ran = true;
    for (uint32_t i = 0; ran && i < CREDIT_CASES; i++) {
        const Case simple = simple_case(setup, i);
        CaseRun run = {.item = &simple};
        ran = run_without_memcheck(*setup, &run, error);
        refused += run.verdict.refuses;
        case_run_free(&run);
    }
    if (ran)
        *credit = 2 * refused > CREDIT_CASES ? CREDIT_DENIED : CREDIT_GIVEN;
    return ran;
}

bool case_run_check_credit(const JudgeSetup *setup, CaseRun *run, Credit *credit, Diagnostic *error)
{
    if (!run->verdict.bad_input || run->outcome != OUTCOME_RIGHT)
        return true;
    if (*credit == CREDIT_UNKNOWN && !find_credit(setup, credit, error))
        return false;
    if (*credit == CREDIT_DENIED) {
        run->outcome = OUTCOME_WRONG;
        verdict_set_wrong(&run->verdict, "no credit", 0, "the program refuses good inputs too");
    }
    return true;
}

static const char *way_of(const JudgeSetup *setup)
{
    return setup_adds_path(setup) ? "the input's path as an argument" : "the input on stdin";
}

/* `runs` has the program's outputs: started as it was asked to be, and then the other way. */
static Phrase find_school(const JudgeSetup *setup, CaseRun runs[2])
{
    for (const RuleSet *const *rules = setup->puzzle->rules; *rules; rules++) {
        JudgeSetup school = *setup;
        school.rules = *rules;
        const bool differs = setup_adds_path(&school) != setup_adds_path(setup);
        CaseRun *run = &runs[differs];
        case_run_check(&school, run);
        if (run->outcome <= OUTCOME_LONGER)
            return differs ? phrase(FAILS_BUT "with --rules %s, which gives it %s.", (*rules)->name,
                                    way_of(&school))
                           : phrase(FAILS_BUT "with --rules %s.", (*rules)->name);
    }
    return (Phrase){""};
}

static Phrase describe_other_way(const JudgeSetup *setup, const JudgeSetup *other)
{
    return phrase(FAILS_BUT "if it gets %s. Its course gives it %s.%s", way_of(other),
                  way_of(setup),
                  setup_adds_path(other) ? " To judge it as it is, end the command with {}." : "");
}

bool setup_find_fit(const JudgeSetup *setup, Phrase *advice, Diagnostic *error)
{
    const Case simplest = simple_case(setup, 0);
    JudgeSetup other = *setup;
    other.other_way = true;
    CaseRun runs[2] = {{.item = &simplest}, {.item = &simplest}};
    bool ran = run_without_memcheck(*setup, &runs[0], error);
    const bool fails = ran && runs[0].outcome > OUTCOME_LONGER;
    const bool has_other_way = !setup_command_names_input(setup);
    if (fails && has_other_way)
        ran = run_without_memcheck(other, &runs[1], error);
    if (fails && ran) {
        const bool other_way_passes = has_other_way && runs[1].outcome <= OUTCOME_LONGER;
        *advice = find_school(setup, runs);
        if (!advice->text[0] && other_way_passes)
            *advice = describe_other_way(setup, &other);
    }
    case_run_free(&runs[0]);
    case_run_free(&runs[1]);
    return ran;
}
