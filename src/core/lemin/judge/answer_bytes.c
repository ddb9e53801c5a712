/* The size of a right answer, worked out without writing it. */
#include "core/lemin/judge/judge.h"
#include "core/lemin/parse.h"
#include "core/lemin/solve/plan.h"
#include "core/lemin/solve/search.h"

/* Each ant's number is counted as long as the last one's. */
static uint64_t bytes_of_moves(const LeminPlan *plan)
{
    char digits[DECIMAL_MAX_DIGITS];
    const uint64_t without_room =
        strlen("L- ") + (uint64_t)(buffer_put_decimal(digits, plan->farm->ants) - digits);
    uint64_t bytes = 0;
    for (const LeminRoute *route = plan->routes; route < plan->routes + plan->route_count; route++)
        for (uint32_t step = 1; step <= route->length; step++)
            bytes +=
                route->ants * (without_room + plan->farm->rooms[route->rooms[step]].name.length);
    return bytes;
}

uint64_t lemin_answer_bytes(Text input, const RuleSet *rules)
{
    Farm farm;
    LeminParseState parsing = {.rules = lemin_rules_of(rules)};
    if (!farm_read(&farm, input, &parsing))
        return 0;
    LeminPlan plan;
    uint64_t bytes = 0;
    if (lemin_plan_solve(&plan, &farm, &lemin_optimal)) {
        bytes = input.length + bytes_of_moves(&plan);
        lemin_plan_free(&plan);
    }
    farm_free(&farm);
    return bytes;
}
