#include "core/lemin/lemin.h"

#include "core/lemin/judge.h"
#include "core/lemin/parse.h"
#include "core/lemin/search.h"

const LeminRules lemin_rules_default = {
    .ant_letter = 'L', .error_text = "ERROR", .error_status = 1};

const LeminRules lemin_rules_42 = {
    .set.name = "42",
    .literal = true,
    .allow_same_xy = true,
    .ant_letter = 'L',
    .error_text = "ERROR",
    .error_status = 1,
};

const LeminRules lemin_rules_01edu = {
    .set.name = "01edu",
    .unique_links = true,
    .one_per_link = true,
    .ant_letter = 'L',
    .error_text = "ERROR: invalid data format",
    .error_status = 1,
};

const LeminRules lemin_rules_epitech = {
    .set.name = "epitech",
    .one_per_link = true,
    .sections = true,
    .ant_letter = 'P',
    .error_text = "ERROR",
    .error_status = 84,
};

/* A lem-in text has ##start or ##end, a lone number followed by a room, or a solver's ERROR. */
static bool resembles(Text start)
{
    uint32_t lines = 0;
    bool has_ants = false;
    for (Scanner scanner = {.rest = start}; scanner_next(&scanner);) {
        if (text_equal_any_case(scanner.line, TEXT("##start")) ||
            text_equal_any_case(scanner.line, TEXT("##end")))
            return true;
        LeminMapLine line;
        lemin_line_split(&line, scanner.line);
        if (line.word_count == 0)
            continue;
        if (++lines == 1 && text_starts_with(line.body, TEXT("ERROR")))
            return true;
        if (lines == 2 && has_ants && lemin_line_is_room(&line))
            return true;
        has_ants = text_is_integer(line.body);
    }
    return false;
}

static const Strategy *const strategies[] = {&lemin_optimal, &lemin_dinic, &lemin_greedy, NULL};

const Puzzle lemin_puzzle = {
    .name = "lem-in",
    .strategies = strategies,
    .rules = {&lemin_rules_42.set, &lemin_rules_01edu.set, &lemin_rules_epitech.set},
    .resembles = resembles,
    .generator = &lemin_generator,
    .judge = &lemin_judge,
};
