#include "core/fillit/judge/rules.h"

#include "core/fillit/fillit.h"

#include <math.h>

/* 01-edu's audit times files of up to 12 pieces. On more, a plain search may need hours. */
enum { MOST_TIMED_PIECES = 12, TIME_LIMIT = 5 * 60 };

#define SQUARE_42 "42's subject, V.2"
#define OUTPUT_42 "42's subject, V.3"
#define INSTRUCTIONS "01-edu's subject, Instructions"

/* clang-format off */
const SchoolRule fillit_rule_table[FILLIT_RULE_COUNT] = {
    [FILLIT_RULE_PATH] = {"The program gets the file's path", .sources = {FILLIT_42_ENTRY, FILLIT_01EDU_OBJECTIVES}},
    [FILLIT_RULE_LINE_ENDS] = {"It reads lines that end with a newline alone", .sources = {FILLIT_42_ENTRY, FILLIT_01EDU_USAGE}},
    [FILLIT_RULE_SMALLEST] = {"It prints the smallest square that has each piece as it was given", .sources = {SQUARE_42, INSTRUCTIONS}},
    [FILLIT_RULE_UPPER_LEFT] = {"Of those squares, it prints the upper-left one", .sources = {SQUARE_42, NULL}},
    [FILLIT_RULE_CELLS] = {"A row has only capital letters and `.`", .sources = {OUTPUT_42, INSTRUCTIONS}},
    [FILLIT_RULE_ONLY_ANSWER] = {"The answer is on stdout, with no other lines", .sources = {OUTPUT_42, FILLIT_01EDU_USAGE}},
    [FILLIT_RULE_BAD_FILE] = {"It refuses a bad piece, a block that is not 4×4 of `.` and `#`, and an empty file", .sources = {FILLIT_42_ENTRY, INSTRUCTIONS}},
    [FILLIT_RULE_SPARE_LINES] = {"It refuses spare empty lines or spaces, CRLF, and no final newline", .sources = {FILLIT_42_ENTRY, NULL}},
    [FILLIT_RULE_MOST_PIECES] = {"It refuses more than 26 pieces", .sources = {FILLIT_42_ENTRY, NULL}},
    [FILLIT_RULE_ERROR_TEXT] = {"It refuses with `error` at 42, and `ERROR` at 01-edu", .sources = {OUTPUT_42, INSTRUCTIONS}},
    [FILLIT_RULE_ERROR_ALONE] = {"That word is on stdout, with no other words", .sources = {OUTPUT_42, NULL}},
    [FILLIT_RULE_TIME] = {"Up to 12 pieces take at most 5 minutes",
                          .sources = {"our choice; 42's subject, VI, has a timeout with no figure",
                           "01-edu's audit, and its good practices, Time Limitation"}},
};
/* clang-format on */

const char *fillit_source(const RuleSet *rules, FillitRule rule)
{
    const FillitRules *school = fillit_rules_of(rules);
    if (rule == FILLIT_RULE_SPARE_LINES && school->strictness == FILLIT_LENIENT)
        return NULL;
    return fillit_rule_table[rule].sources[school->column];
}

static size_t count_pieces(Text input)
{
    size_t cells = 0;
    for (size_t i = 0; i < input.length; i++)
        cells += input.data[i] == '#';
    return cells / FILLIT_SHAPE_CELLS;
}

FillitRule fillit_find_broken_rule(Text input, FillitProblem *problem, Diagnostic *cause)
{
    if (!fillit_parse(input, FILLIT_LENIENT, problem, &(Notes){0}, cause))
        return problem->piece_count == FILLIT_MAX_PIECES && count_pieces(input) > FILLIT_MAX_PIECES
                   ? FILLIT_RULE_MOST_PIECES
                   : FILLIT_RULE_BAD_FILE;
    return fillit_parse(input, FILLIT_STRICT, &(FillitProblem){0}, &(Notes){0}, cause)
               ? FILLIT_RULE_COUNT
               : FILLIT_RULE_SPARE_LINES;
}

Demand fillit_find_demand(Text input, const RuleSet *rules)
{
    const FillitRule broken = fillit_find_broken_rule(input, &(FillitProblem){0}, IGNORED_ERROR);
    Demand demand = {DEMAND_SOLVE, fillit_source(rules, FILLIT_RULE_SMALLEST), TIME_LIMIT,
                     fillit_source(rules, FILLIT_RULE_TIME)};
    if (broken != FILLIT_RULE_COUNT) {
        demand.source = fillit_source(rules, broken);
        demand.kind = demand.source ? DEMAND_REFUSE : DEMAND_EITHER;
    }
    if (demand.kind == DEMAND_EITHER)
        demand.source = broken == FILLIT_RULE_MOST_PIECES
                            ? "the subject sets no limit on pieces"
                            : "01-edu's subject does not speak of spare empty lines or line ends";
    if (demand.kind != DEMAND_REFUSE && count_pieces(input) > MOST_TIMED_PIECES) {
        demand.seconds = INFINITY;
        demand.time_source = "no school gives a time for more than 12 pieces";
    }
    return demand;
}
