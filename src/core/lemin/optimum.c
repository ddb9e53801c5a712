#include "core/lemin/optimum.h"

#include "core/lemin/search.h"

bool lemin_optimum_find(LeminOptimum *optimum, const LeminPlan *best, const LeminRules *rules)
{
    *optimum = (LeminOptimum){.turns = best->turns, .turns_one_per_link = NONE};
    if (rules != &lemin_rules_default || !best->farm->direct)
        return true;
    Farm narrow = *best->farm;
    narrow.one_per_link = true;
    LeminPlan plan;
    if (!lemin_plan_solve(&plan, &narrow, &lemin_optimal))
        return false;
    if (plan.turns != best->turns)
        optimum->turns_one_per_link = plan.turns;
    lemin_plan_free(&plan);
    return true;
}

bool lemin_optimum_is_reached(const LeminOptimum *optimum, uint32_t turns, bool shares_a_link)
{
    return turns == optimum->turns || (turns == optimum->turns_one_per_link && !shares_a_link);
}

Phrase lemin_optimum_compare(const LeminOptimum *optimum, uint32_t turns)
{
    Phrase result = phrase("%s; the optimum is %s", phrase_count(turns, "turn").text,
                           phrase_number(optimum->turns).text);
    if (optimum->turns_one_per_link != NONE)
        phrase_add(&result, ", or %s if a link carries one ant a turn",
                   phrase_number(optimum->turns_one_per_link).text);
    return result;
}
