#include "core/lemin/shown_moves.h"

#include "core/lemin/search.h"

static bool choose_moves(Script *script, const Strategy *strategy)
{
    const Transcript *transcript = &script->transcript;
    if (transcript->turn_count > 0) {
        script->turns = transcript->turn_count;
        script->max_walkers = transcript->max_walkers;
        script->routes = transcript->routes;
        script->route_count = transcript->route_count;
        return true;
    }
    if (strategy != &optimal_strategy && !plan_solve(&script->other, script->farm, strategy))
        return false;
    script->plan = strategy == &optimal_strategy ? &script->best : &script->other;
    script->turns = script->plan->turns;
    script->max_walkers = script->plan->max_moves;
    script->routes = script->plan->routes;
    script->route_count = script->plan->route_count;
    return true;
}

bool script_prepare(Script *script, const Rules *rules, const Strategy *strategy, Diagnostic *error)
{
    script->farm = &script->transcript.farm;
    return (plan_solve(&script->best, script->farm, &optimal_strategy) &&
            lemin_optimum_find(&script->optimum, &script->best, rules) &&
            choose_moves(script, strategy)) ||
           FAIL_NO_MEMORY(error);
}

bool script_open(Script *script, Text raw, const Rules *rules, const Strategy *strategy,
                 Diagnostic *error)
{
    *script = (Script){0};
    if (transcript_read(&script->transcript, raw, rules, error) &&
        script_prepare(script, rules, strategy, error))
        return true;
    script_close(script);
    return false;
}

bool script_drop_moves(Script *script, const Strategy *strategy)
{
    script->transcript.turn_count = 0;
    script->transcript.mistake = (Mistake){.kind = MISTAKE_NONE};
    return script->plan || choose_moves(script, strategy);
}

void script_close(Script *script)
{
    plan_free(&script->other);
    plan_free(&script->best);
    transcript_free(&script->transcript);
}

Phrase script_turn_text(const Script *script, uint32_t turn, Move *scratch)
{
    enum { MAX_SHOWN = 24 };
    if (!script->plan)
        return phrase_escaped(script->transcript.turns[turn - 1].text);
    const uint32_t count = plan_moves(script->plan, turn, scratch);
    Phrase text = {""};
    for (uint32_t i = 0; i < MIN(count, MAX_SHOWN); i++)
        for (uint32_t member = 0; member < MIN(scratch[i].herd, MAX_SHOWN); member++)
            phrase_add(&text, "%s%s-%s", text.text[0] ? " " : "",
                       script_ant_name(script, scratch[i].ant + member).text,
                       farm_name(script->farm, scratch[i].to).text);
    return text;
}

Journey script_journey(const Script *script, uint32_t ant)
{
    Journey journey = {.ant = ant, .route = NONE, .room = script->farm->start};
    if (script->plan) {
        journey.route = plan_route_of(script->plan, ant, &journey.first_turn);
        journey.last_turn = journey.first_turn + script->routes[journey.route].length - 1;
        journey.room = script->farm->end;
        return journey;
    }
    HashProbe probe;
    const uint32_t index = transcript_probe_ant(&script->transcript, ant, &probe);
    return index != NONE ? script->transcript.journeys[index] : journey;
}
