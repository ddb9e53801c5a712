#include "core/lemin/lemin.h"

#include "core/lemin/judge/judge.h"
#include "core/lemin/parse.h"
#include "core/lemin/solve/search.h"
#include "core/lemin/task/rules.h"

const LeminRules lemin_rules_default = {
    .set.grade_cases = lemin_big_cases,
    .ant_letter = 'L',
    .error_text = "ERROR",
    .error_status = 1,
    .covers_redundant_links = true,
    .covers_big_maps = true,
};

const LeminRules lemin_rules_42 = {
    .set = {"42", .grade_cases = lemin_big_cases},
    .literal = true,
    .bad_line_ends_map = true,
    .allow_same_xy = true,
    .no_swaps = true,
    .ant_letter = 'L',
    .error_text = "ERROR",
    .error_status = 1,
    .covers_negative_xy = true,
    .covers_redundant_links = true,
    .covers_big_maps = true,
};

const LeminRules lemin_rules_01edu = {
    .set = {"01edu", .takes_path = true, .grade_cases = lemin_audit_cases},
    .unique_links = true,
    .one_per_link = true,
    .no_swaps = true,
    .ant_letter = 'L',
    .error_text = "ERROR: invalid data format",
    .error_comma = true,
    .error_status = 1,
    .covers_redundant_links = true,
};

/* Epitech has set the same subject under two names. */
#define EPITECH_RULES(name, heading)                                                               \
    {                                                                                              \
        .set = {name, .grade_cases = lemin_unlimited_cases}, .bad_line_ends_map = true,            \
        .one_per_link = true, .no_swaps = true, .ant_letter = 'P', .ants_heading = (heading),      \
        .error_status = 84,                                                                        \
    }

const LeminRules lemin_rules_epitech = EPITECH_RULES("epitech", "#number_of_ants");
const LeminRules lemin_rules_amazed = EPITECH_RULES("amazed", "#number_of_robots");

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

/* The commands and Epitech's headings look like comments, but mean something. */
static Text without_comment(Text text)
{
    const char *const kept[] = {"##start",
                                "##end",
                                lemin_rules_epitech.ants_heading,
                                lemin_rules_amazed.ants_heading,
                                ROOMS_HEADING,
                                LINKS_HEADING,
                                MOVES_HEADING};
    const size_t second = text_find(text, '#', text_find(text, ' ', 0));
    for (size_t i = 0; i < COUNT_OF(kept); i++)
        if (text_equal_any_case(text_trim(text_before(text, second)), text_of(kept[i])))
            return text_before(text, MIN(second + 1, text.length));
    LeminMapLine line;
    lemin_line_split(&line, text);
    return text_before(text, text.length - line.comment.length + (line.comment.length > 0));
}

static const Strategy *const strategies[] = {&lemin_optimal, &lemin_dinic, &lemin_greedy, NULL};

const Puzzle lemin_puzzle = {
    .name = "lem-in",
    .strategies = strategies,
    .rules = {&lemin_rules_42.set, &lemin_rules_01edu.set, &lemin_rules_epitech.set,
              &lemin_rules_amazed.set},
    .resembles = resembles,
    .without_comment = without_comment,
    .generator = &lemin_generator,
    .judge = &lemin_judge,
    .task = &lemin_task_rules,
};
