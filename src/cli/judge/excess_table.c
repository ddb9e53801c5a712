/* For --count: how often the cases of each kind were how far from the optimum. */
#include "cli/judge/report.h"

#include <inttypes.h>

enum { PLUS_0, PLUS_1, PLUS_2, MORE, FAILED, COLUMNS };

/* The cases that came from one recipe. */
typedef struct Kind {
    const TestCase *test;
    uint32_t cases;
    uint32_t counts[COLUMNS];
    uint32_t worst_excess; /* NONE if some answer is not legal */
    uint64_t worst_seed;
} Kind;

/* Sums up the next kind from case `*next` on. False if there is none. */
static bool next_kind(const Suite *suite, const CaseResult *results, uint32_t *next, Kind *kind)
{
    const CaseList *list = &suite->list;
    *kind = (Kind){0};
    for (; *next < list->count && (!kind->test || list->cases[*next].test == kind->test); ++*next) {
        const Case *item = &list->cases[*next];
        const CaseResult result = results[*next];
        if (item->test->seeds == 0 || result.outcome >= OUTCOME_SKIPPED)
            continue;
        if (kind->cases++ == 0 || result.excess > kind->worst_excess) {
            kind->worst_excess = result.excess;
            kind->worst_seed = item->seed;
        }
        kind->test = item->test;
        kind->counts[result.excess == NONE ? FAILED : MIN(result.excess, MORE)]++;
    }
    return kind->test != NULL;
}

static bool wanted(const Suite *suite)
{
    return suite->choice.count > 0 && suite->setup.puzzle->judge->excess_unit;
}

void excess_table_add_text(const Suite *suite, const CaseResult *results, Buffer *output)
{
    if (!wanted(suite))
        return;
    buffer_add_format(output,
                      "\nThe %s beyond the optimum:\n%-20s %6s %6s %6s %6s %6s %6s  worst\n",
                      suite->setup.puzzle->judge->excess_unit, "kind", "cases", "+0", "+1", "+2",
                      "more", "failed");
    Kind kind;
    for (uint32_t next = 0; next_kind(suite, results, &next, &kind);) {
        buffer_add_format(output, "%-20s %6u", kind.test->name, kind.cases);
        for (size_t i = 0; i < COLUMNS; i++)
            buffer_add_format(output, " %5.1f%%", 100.0 * kind.counts[i] / kind.cases);
        if (kind.worst_excess > 0)
            buffer_add_format(output, "  %s with --seed %" PRIu64,
                              kind.worst_excess == NONE ? "failed"
                                                        : phrase("+%u", kind.worst_excess).text,
                              kind.worst_seed);
        buffer_add_char(output, '\n');
    }
}

void excess_table_add_json(const Suite *suite, const CaseResult *results, Json *json)
{
    static const char *const keys[COLUMNS] = {"plus_0", "plus_1", "plus_2", "more", "failed"};
    if (!wanted(suite))
        return;
    json_begin_array(json, "shares");
    Kind kind;
    for (uint32_t next = 0; next_kind(suite, results, &next, &kind);) {
        json_begin_object(json, NULL);
        json_string(json, "kind", kind.test->name);
        json_count(json, "cases", kind.cases);
        for (size_t i = 0; i < COLUMNS; i++)
            json_count(json, keys[i], kind.counts[i]);
        json_count(json, "worst_excess", kind.worst_excess);
        json_literal(json, "worst_seed", "%" PRIu64, kind.worst_seed);
        json_end(json);
    }
    json_end(json);
}
