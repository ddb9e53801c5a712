#include "core/fillit/fillit.h"

#include "core/base/source.h"
#include "core/fillit/judge/judge.h"
#include "core/fillit/judge/rules.h"
#include "core/fillit/log/log.h"
#include "core/fillit/task/rules.h"

enum { LINES_SAMPLED = 16, SHORTEST_ROW = 3, LONGEST_ROW = 8 };

const FillitRules fillit_rules_default = {
    .set = {.takes_path = true,
            .grade_cases = fillit_grade_cases,
            .start_source = FILLIT_42_ENTRY,
            .lines_source = FILLIT_42_ENTRY},
    .strictness = FILLIT_LENIENT,
    .error_text = "error",
};

static const FillitRules rules_42 = {
    .set = {"42", .takes_path = true, .grade_cases = fillit_grade_cases,
            .start_source = FILLIT_42_ENTRY, .lines_source = FILLIT_42_ENTRY},
    .strictness = FILLIT_STRICT,
    .error_text = "error",
};

/* This school calls the puzzle tetris-optimizer. */
static const FillitRules rules_01edu = {
    .set = {"01edu", .takes_path = true, .only_if_named = true, .grade_cases = fillit_grade_cases,
            .start_source = FILLIT_01EDU_OBJECTIVES, .lines_source = FILLIT_01EDU_USAGE},
    .strictness = FILLIT_LENIENT,
    .error_text = "ERROR",
    .column = 1,
};

/* A row of a block, give or take a typing mistake. */
static bool resembles_row(Text line)
{
    if (line.length < SHORTEST_ROW || line.length > LONGEST_ROW)
        return false;
    size_t valid = 0;
    for (size_t i = 0; i < line.length; i++)
        valid += line.data[i] == '.' || line.data[i] == '#';
    return valid + 1 >= line.length;
}

/* Most lines must look like rows, since a banner of "####" can open any file that has comments. */
static bool resembles(Text start)
{
    Scanner scanner = {.rest = start};
    uint32_t lines = 0;
    uint32_t rows = 0;
    for (; lines < LINES_SAMPLED && scanner_next_nonempty(&scanner); lines++)
        rows += resembles_row(scanner.line);
    return 2 * rows > lines;
}

static const Strategy *const strategies[] = {[FILLIT_STRATEGY_FAST] = &fillit_fast,
                                             [FILLIT_STRATEGY_PRUNE] = &fillit_prune,
                                             [FILLIT_STRATEGY_BACKTRACK] = &fillit_backtrack,
                                             NULL};

const Puzzle fillit_puzzle = {
    .name = "fillit",
    .strategies = strategies,
    .rules = {&rules_42.set, &rules_01edu.set},
    .resembles = resembles,
    .generator = &fillit_generator,
    .judge = &fillit_judge,
    .task = &fillit_task_rules,
    .log = &fillit_log_rules,
};
