#include "core/jigsaw/judge/rules.h"

#include "core/jigsaw/judge/judge.h"

#include <math.h>

/* The course's largest puzzle is 100×100. */
enum { MOST_TIMED_PIECES = 10000 };

#define JIGSAW_FILE_SECTION "docs/jigsaw.md, The file"

/* clang-format off */
const SchoolRule jigsaw_rule_table[JIGSAW_RULE_COUNT] = {
    [JIGSAW_RULE_START] = {"The program gets a number of threads as its last argument, and the puzzle on stdin", {JIGSAW_COMMAND_SECTION}},
    [JIGSAW_RULE_GRID] = {"It prints a grid in which all tabs match. A name is any word", {JIGSAW_FILE_SECTION}},
    [JIGSAW_RULE_ONLY_ANSWER] = {"Stdout has no other lines", {JIGSAW_FILE_SECTION}},
    [JIGSAW_RULE_BAD_PUZZLE] = {"It refuses a puzzle that is malformed or has no solution", {JIGSAW_COMMAND_SECTION}},
};
/* clang-format on */

const char *jigsaw_broken_promise(const Jigsaw *jigsaw)
{
    bool repeats = false;
    jigsaw_find_repeats(jigsaw, &repeats);
    return repeats ? "the course promises that two adjacent tabs identify one piece" : NULL;
}

Demand jigsaw_find_demand(Text input, const RuleSet *rules)
{
    (void)rules;
    Demand demand = {DEMAND_REFUSE, .source = jigsaw_rule_table[JIGSAW_RULE_BAD_PUZZLE].sources[0]};
    Jigsaw jigsaw;
    if (!jigsaw_parse(&jigsaw, input, (Threads){.count = 1}, IGNORED_ERROR))
        return demand;
    const char *promise = jigsaw_broken_promise(&jigsaw);
    if (promise) {
        demand = (Demand){DEMAND_NOTHING, .source = promise};
    } else {
        JigsawAttempt attempt;
        if (jigsaw_solve_alone(&jigsaw, &attempt, IGNORED_ERROR))
            demand =
                (Demand){DEMAND_SOLVE, .source = jigsaw_rule_table[JIGSAW_RULE_GRID].sources[0]};
        jigsaw_attempt_free(&attempt);
    }
    if (jigsaw.count > MOST_TIMED_PIECES) {
        demand.seconds = INFINITY;
        demand.time_source = "the course sets no time, and has no puzzle of over 10,000 pieces";
    }
    jigsaw_free(&jigsaw);
    return demand;
}
