#include "core/lemin/judge/readings.h"

#include "core/lemin/judge/rules.h"

#include <math.h>

/* What a program may do at a line that has an issue. */
enum { READ_ON = 1, STOP = 2, REFUSE = 4 };

/* The rules that may settle an issue. Where a school has none of them, a program may choose. */
typedef struct IssueRules {
    const char *why_open;
    LeminRule read_on;
    LeminRule stop;
    LeminRule refuse;
} IssueRules;

#define OPEN(what) "the subject does not settle what to do with " what

/* clang-format off */
static const IssueRules issue_rules[ISSUE_COUNT] = {
    [ISSUE_BAD_LINE] = {.why_open = OPEN("the part of a map before a bad line"),
        .stop = LEMIN_RULE_LINE_ENDS_MAP, .refuse = LEMIN_RULE_REFUSE_BAD_LINE},
    [ISSUE_EMPTY_LINE] = {.why_open = OPEN("a map that has an empty line"), .stop = LEMIN_RULE_LINE_ENDS_MAP},
    [ISSUE_ZERO_ANTS] = {.why_open = OPEN("0 ants"), .refuse = LEMIN_RULE_REFUSE_ANTS},
    [ISSUE_TOO_MANY_ANTS] = {.why_open = OPEN("so many ants"), .refuse = LEMIN_RULE_REFUSE_ANTS},
    [ISSUE_SECOND_COMMAND] = {.why_open = OPEN("a second ##start or ##end")},
    [ISSUE_SAME_NAME] = {.why_open = OPEN("two rooms of one name"), .refuse = LEMIN_RULE_REFUSE_SAME_NAME},
    [ISSUE_SAME_XY] = {.why_open = OPEN("two rooms at the same coordinates")},
    [ISSUE_NEGATIVE_XY] = {.why_open = OPEN("a negative coordinate"), .read_on = LEMIN_RULE_NEGATIVE_XY},
    [ISSUE_NAME_WITH_L] = {.why_open = OPEN("a name that starts with L"), .refuse = LEMIN_RULE_REFUSE_NAME_WITH_L},
    [ISSUE_NAME_WITH_DASH] = {.why_open = OPEN("a dash in a name")},
    [ISSUE_SELF_LINK] = {.why_open = OPEN("a link from a room to itself"), .refuse = LEMIN_RULE_REFUSE_SELF_LINK},
    [ISSUE_REPEATED_LINK] = {.why_open = OPEN("a repeated link"), .read_on = LEMIN_RULE_REPEATED_LINK,
        .refuse = LEMIN_RULE_REFUSE_REPEATED_LINK},
    [ISSUE_COMMENT_FIRST] = {.why_open = OPEN("a comment before the number of ants"),
        .read_on = LEMIN_RULE_COMMENT_FIRST},
    [ISSUE_COMMENT_AFTER_COMMAND] = {.why_open = OPEN("a comment between a command and its room"),
        .read_on = LEMIN_RULE_COMMENT_AFTER_COMMAND},
    [ISSUE_COMMENT_AFTER_ROOM] = {.why_open = OPEN("a comment on a room's line"),
        .read_on = LEMIN_RULE_COMMENT_AFTER_ROOM},
    [ISSUE_SPELLING] = {.why_open = OPEN("spare spaces, other line ends and the like")},
};
/* clang-format on */

static unsigned choices_at(LeminSchool school, LeminIssue issue)
{
    const IssueRules *rules = &issue_rules[issue];
    if (lemin_rule_source(school, rules->read_on))
        return READ_ON;
    if (lemin_rule_source(school, rules->refuse))
        return REFUSE;
    if (lemin_rule_source(school, rules->stop))
        return lemin_rule_source(school, LEMIN_RULE_SOLVE_FIRST_PART) ? STOP : STOP | REFUSE;
    return READ_ON | STOP | REFUSE;
}

static unsigned choices(LeminSchool school, LeminIssue issue)
{
    if (school != SCHOOL_ANY)
        return choices_at(school, issue);
    unsigned any = 0;
    for (LeminSchool each = 0; each < SCHOOL_COUNT; each++)
        any |= choices_at(each, issue);
    return any;
}

/* The rule that leaves a program only one choice at an issue. */
static const char *issue_source(LeminSchool school, LeminIssue issue)
{
    const IssueRules *rules = &issue_rules[issue];
    const unsigned choice = choices(school, issue);
    return lemin_rule_source(school, choice == READ_ON ? rules->read_on
                                     : choice == STOP  ? LEMIN_RULE_SOLVE_FIRST_PART
                                                       : rules->refuse);
}

static bool read_with_issues(Farm *farm, Text map, LeminParseState *parsing)
{
    parsing->rules = &lemin_rules_default;
    parsing->allow_same_xy = true;
    return farm_read(farm, map, parsing);
}

bool lemin_read_as(Farm *farm, Text map, LeminReading reading, Diagnostic *error)
{
    Diagnostic issues[ISSUE_COUNT] = {0};
    LeminParseState parsing = {.issues = issues, .reading = reading};
    const bool read = read_with_issues(farm, map, &parsing);
    *error = parsing.error;
    return read;
}

/* The earliest issue up to a line whose choices, of those in `mask`, are `wanted`; or ISSUE_COUNT.
 */
static LeminIssue first_issue(const Diagnostic *issues, uint32_t last_line, LeminSchool school,
                              unsigned mask, unsigned wanted)
{
    LeminIssue first = ISSUE_COUNT;
    for (LeminIssue issue = 0; issue < ISSUE_COUNT; issue++) {
        const uint32_t line = issues[issue].place.line;
        if (line > 0 && line <= last_line && (choices(school, issue) & mask) == wanted) {
            first = issue;
            last_line = line - 1;
        }
    }
    return first;
}

/* Adds the reading if it gives a map that can be solved. */
static bool add_reading(LeminReadings *readings, Text map, LeminReading reading, Diagnostic *error)
{
    Farm farm;
    if (!lemin_read_as(&farm, map, reading, error))
        return false;
    readings->all[readings->count++] = reading;
    readings->ants = farm.ants;
    farm_free(&farm);
    return true;
}

static void add_other_readings(LeminReadings *readings, Text map, LeminSchool school,
                               const Diagnostic *issues, uint32_t last_line)
{
    for (LeminIssue issue = 0; issue < ISSUE_COUNT; issue++) {
        const uint32_t line = issues[issue].place.line;
        if (line == 0 || line >= last_line || !(choices(school, issue) & STOP))
            continue;
        add_reading(readings, map, (LeminReading){.stop_line = line}, IGNORED_ERROR);
        if (issue == ISSUE_SECOND_COMMAND)
            add_reading(readings, map, (LeminReading){last_line, .last_command_counts = true},
                        IGNORED_ERROR);
    }
}

static void set_demand(LeminReadings *readings, DemandKind kind, LeminSchool school,
                       const Diagnostic *issues, LeminIssue issue)
{
    readings->demand.kind = kind;
    readings->demand.source =
        kind == DEMAND_EITHER ? issue_rules[issue].why_open : issue_source(school, issue);
    readings->issue = issue;
    readings->cause = issues[issue];
}

void lemin_find_readings(LeminReadings *readings, Text map, LeminSchool school)
{
    *readings = (LeminReadings){.issue = ISSUE_COUNT};
    Diagnostic issues[ISSUE_COUNT] = {0};
    LeminParseState whole = {.issues = issues};
    Farm farm;
    if (read_with_issues(&farm, map, &whole))
        farm_free(&farm);
    if (whole.over_limit) {
        readings->demand = (Demand){DEMAND_NOTHING, .source = "the subject sets no upper limits"};
        readings->cause = whole.error;
        return;
    }
    const LeminIssue end = first_issue(issues, NONE, school, READ_ON, 0);
    const uint32_t last_line = end < ISSUE_COUNT ? issues[end].place.line : NONE;
    const LeminIssue open = first_issue(issues, last_line, school, REFUSE, REFUSE);
    const LeminIssue settled = first_issue(issues, last_line, school, 0, 0);
    const LeminIssue ants =
        issues[ISSUE_ZERO_ANTS].place.line > 0 ? ISSUE_ZERO_ANTS : ISSUE_TOO_MANY_ANTS;
    if (end < ISSUE_COUNT && choices(school, end) == REFUSE) {
        set_demand(readings, DEMAND_REFUSE, school, issues, end);
        return;
    }
    if (issues[ants].place.line > 0) {
        set_demand(readings, DEMAND_EITHER, school, issues, ants);
        return;
    }
    Diagnostic *cause = &readings->cause;
    if (!add_reading(readings, map, (LeminReading){.stop_line = last_line}, cause)) {
        if (end < ISSUE_COUNT && cause->kind != DIAGNOSTIC_NO_MEMORY)
            diagnostic_set(cause, issues[end].place, "%s; reading stops there, and %s",
                           issues[end].message.text, cause->message.text);
        readings->demand = (Demand){
            DEMAND_REFUSE, .source = lemin_rule_source(school, LEMIN_RULE_REFUSE_UNSOLVABLE)};
        return;
    }
    add_other_readings(readings, map, school, issues, last_line);
    if (open < ISSUE_COUNT)
        set_demand(readings, DEMAND_EITHER, school, issues, open);
    else if (settled < ISSUE_COUNT)
        set_demand(readings, DEMAND_SOLVE, school, issues, settled);
    else
        readings->demand.source = lemin_rule_source(school, LEMIN_RULE_SOLVE);
}

typedef struct MapSize {
    uint64_t rooms;
    uint64_t ants;
} MapSize;

/* A bad map has a size too. */
static MapSize find_size(Text map, const LeminReadings *readings)
{
    MapSize size = {.ants = readings->ants};
    if (readings->issue == ISSUE_TOO_MANY_ANTS && readings->demand.kind != DEMAND_REFUSE)
        size.ants = UINT64_MAX;
    for (Scanner scanner = {.rest = map}; scanner_next(&scanner);) {
        LeminMapLine line;
        lemin_line_split(&line, scanner.line);
        size.rooms += line.word_count == ROOM_WORDS;
    }
    return size;
}

/* The seconds are 0 for the judge's usual time. */
static Demand with_time(Demand demand, LeminSchool school, MapSize size)
{
    /* 42 names no number of ants, so we keep its limit to maps of up to 1,000. */
    static const struct {
        LeminRule rule;
        uint64_t least_ants;
        MapSize most;
        double seconds;
    } limits[] = {
        {LEMIN_RULE_TIME_4000_ROOMS, 0, {4000, 1000}, 15},
        {LEMIN_RULE_TIME_AUDIT, 100, {6, 100}, 90},
        {LEMIN_RULE_TIME_AUDIT, 1000, {6, 1000}, 150},
        {LEMIN_RULE_TIME_ANY_MAP, 0, {UINT64_MAX, UINT64_MAX}, 300},
    };
    static const MapSize small = {100, 1000};
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        demand.time_source = lemin_rule_source(school, limits[i].rule);
        demand.seconds = limits[i].seconds;
        if (demand.time_source && size.ants >= limits[i].least_ants &&
            size.rooms <= limits[i].most.rooms && size.ants <= limits[i].most.ants)
            return demand;
    }
    const bool is_small = size.rooms <= small.rooms && size.ants <= small.ants;
    demand.seconds = is_small ? 0 : INFINITY;
    demand.time_source = is_small ? NULL : "the subject sets no time limit for a map of this size";
    return demand;
}

Demand lemin_find_demand(Text input, const RuleSet *rules)
{
    const LeminSchool school = lemin_rules_of(rules)->school;
    LeminReadings readings;
    lemin_find_readings(&readings, input, school);
    const MapSize size = find_size(input, &readings);
    if (school != SCHOOL_ANY)
        return with_time(readings.demand, school, size);
    Demand longest = readings.demand;
    for (LeminSchool each = 0; each < SCHOOL_COUNT; each++) {
        const Demand demand = with_time(readings.demand, each, size);
        if (demand.seconds > longest.seconds)
            longest = demand;
    }
    return longest;
}
