/* For --count: how often the cases of each kind were how far from the optimum. */
#include "cli/judge/report.h"

#include <inttypes.h>

enum { PLUS_0, PLUS_1, PLUS_2, MORE, FAILED, SHARES };

/* The cases that came from one recipe. */
typedef struct Kind {
    const TestCase *test;
    uint32_t cases;
    uint32_t shares[SHARES];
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
        kind->shares[result.excess == NONE ? FAILED : MIN(result.excess, MORE)]++;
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
        for (size_t i = 0; i < SHARES; i++)
            buffer_add_format(output, " %5.1f%%", 100.0 * kind.shares[i] / kind.cases);
        if (kind.worst_excess > 0)
            buffer_add_format(output, "  %s with --seed %" PRIu64,
                              kind.worst_excess == NONE ? "failed"
                                                        : phrase("+%u", kind.worst_excess).text,
                              kind.worst_seed);
        buffer_add_char(output, '\n');
    }
}

void excess_table_add_json(const Suite *suite, const CaseResult *results, Buffer *output)
{
    static const char *const keys[SHARES] = {"plus_0", "plus_1", "plus_2", "more", "failed"};
    if (!wanted(suite))
        return;
    buffer_add(output, TEXT(", \"shares\": ["));
    Kind kind;
    const char *separator = "";
    for (uint32_t next = 0; next_kind(suite, results, &next, &kind); separator = ", ") {
        buffer_add_format(output, "%s{\"kind\": \"%s\"", separator, kind.test->name);
        json_add_number(output, "cases", kind.cases);
        for (size_t i = 0; i < SHARES; i++)
            json_add_number(output, keys[i], kind.shares[i]);
        json_add_number(output, "worst_excess", kind.worst_excess);
        buffer_add_format(output, ", \"worst_seed\": %" PRIu64 "}", kind.worst_seed);
    }
    buffer_add_char(output, ']');
}
