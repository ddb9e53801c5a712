#include "core/lemin/verdict.h"

#include "core/lemin/search.h"

bool verdict_reach(Verdict *verdict, const Plan *best, const Rules *rules)
{
    *verdict = (Verdict){.optimum = best->turns, .one_per_link_optimum = NONE};
    if (rules != &rules_default || !best->farm->direct)
        return true;
    Farm narrow = *best->farm;
    narrow.one_per_link = true;
    Plan plan;
    if (!plan_solve(&plan, &narrow, &optimal_strategy))
        return false;
    if (plan.turns != best->turns)
        verdict->one_per_link_optimum = plan.turns;
    plan_free(&plan);
    return true;
}

bool verdict_is_optimal(const Verdict *verdict, uint32_t turns, bool shares_a_link)
{
    return turns == verdict->optimum || (turns == verdict->one_per_link_optimum && !shares_a_link);
}

Phrase verdict_compare(const Verdict *verdict, uint32_t turns)
{
    Phrase result = phrase("%s; the optimum is %s", phrase_count(turns, "turn").text,
                           phrase_number(verdict->optimum).text);
    if (verdict->one_per_link_optimum != NONE)
        phrase_add(&result, ", or %s if a link carries one ant a turn",
                   phrase_number(verdict->one_per_link_optimum).text);
    return result;
}
