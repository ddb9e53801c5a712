#include "core/lemin/lemin.h"

#include "core/lemin/judge/judge.h"
#include "core/lemin/judge/rules.h"
#include "core/lemin/log/search_log.h"
#include "core/lemin/parse.h"
#include "core/lemin/solve/search.h"
#include "core/lemin/task/rules.h"

const LeminRules lemin_rules_default = {
    .set.grade_cases = lemin_big_cases,
    .school = SCHOOL_ANY,
    .ant_letter = 'L',
    .error_text = "ERROR",
    .error_status = 1,
};

const LeminRules lemin_rules_42 = {
    .set = {"42", .grade_cases = lemin_big_cases, .start_source = LEMIN_42_START,
            .lines_source = LEMIN_42_LINES},
    .school = SCHOOL_42,
    .literal = true,
    .bad_line_ends_map = true,
    .allow_same_xy = true,
    .ant_letter = 'L',
    .error_text = "ERROR",
    .error_status = 1,
};

const LeminRules lemin_rules_01edu = {
    .set = {"01edu", .takes_path = true, .grade_cases = lemin_audit_cases,
            .start_source = LEMIN_01EDU_START},
    .school = SCHOOL_01EDU,
    .unique_links = true,
    .one_per_link = true,
    .ant_letter = 'L',
    .error_text = "ERROR: invalid data format",
    .error_status = 1,
};

/* Epitech has set the same subject under two names. */
#define EPITECH_RULES(name, ants)                                                                  \
    {                                                                                              \
        .set = {name, .grade_cases = lemin_unlimited_cases, .start_source = LEMIN_EPITECH_START},  \
        .school = SCHOOL_EPITECH, .bad_line_ends_map = true, .one_per_link = true,                 \
        .ant_letter = 'P',                                                                         \
        .headings = (const char *const[]){NULL, ants, "#rooms", "#tunnels", MOVES_HEADING},        \
        .error_status = 84,                                                                        \
    }

const LeminRules lemin_rules_epitech = EPITECH_RULES("epitech", "#number_of_ants");
const LeminRules lemin_rules_amazed = EPITECH_RULES("amazed", "#number_of_robots");

static bool is_command(Text text)
{
    return text_equal_any_case(text, TEXT("##start")) || text_equal_any_case(text, TEXT("##end"));
}

/* A lem-in text has ##start or ##end, a lone number followed by a room, or a solver's ERROR. */
static bool resembles(Text start)
{
    uint32_t lines = 0;
    bool has_ants = false;
    for (Scanner scanner = {.rest = start}; scanner_next(&scanner);) {
        if (is_command(scanner.line))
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
    const size_t second = text_find(text, '#', text_find(text, ' ', 0));
    const Text first = text_trim(text_before(text, second));
    bool is_kept = is_command(first);
    for (LeminSection section = SECTION_ANTS; section <= SECTION_MOVES; section++)
        is_kept |= text_equal_any_case(first, text_of(lemin_rules_epitech.headings[section])) ||
                   text_equal_any_case(first, text_of(lemin_rules_amazed.headings[section]));
    if (is_kept)
        return text_before(text, MIN(second + 1, text.length));
    LeminMapLine line;
    lemin_line_split(&line, text);
    return text_before(text, text.length - line.comment.length + (line.comment.length > 0));
}

static const Strategy *const strategies[] = {&lemin_optimal, &lemin_dinic, &lemin_edmonds_karp,
                                             &lemin_greedy, NULL};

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
    .log = &lemin_log_rules,
};
