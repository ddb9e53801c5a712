#include "core/lemin/judge/shown_moves.h"

#include "core/lemin/judge/format.h"
#include "core/lemin/solve/search.h"

/* False when out of memory. */
static bool solve_one_per_link(LeminShownMoves *shown)
{
    shown->best_one_per_link = NONE;
    const Transcript *transcript = &shown->transcript;
    if (!farm_is_crossed_at_once(shown->farm) ||
        (transcript->rules->school != SCHOOL_ANY && transcript->turn_count == 0))
        return true;
    Farm narrow = *shown->farm;
    narrow.one_per_link = true;
    LeminPlan plan;
    if (!lemin_plan_solve(&plan, &narrow, &lemin_optimal))
        return false;
    if (plan.turns != shown->best.turns)
        shown->best_one_per_link = plan.turns;
    lemin_plan_free(&plan);
    return true;
}

bool lemin_shown_is_optimal(const LeminShownMoves *shown)
{
    return shown->turns == shown->best.turns ||
           (shown->turns == shown->best_one_per_link && !shown->transcript.shares_a_link);
}

static bool has_legal_moves(const LeminShownMoves *shown)
{
    return shown->transcript.turn_count > 0 && shown->transcript.mistake.kind == LEMIN_MISTAKE_NONE;
}

bool lemin_shown_is_longer(const LeminShownMoves *shown)
{
    return has_legal_moves(shown) && !lemin_shown_is_optimal(shown);
}

static bool make_advice(LeminShownMoves *shown)
{
    const uint32_t excess = lemin_shown_is_longer(shown) ? shown->turns - shown->best.turns : 0;
    return !has_legal_moves(shown) || lemin_advice_make(shown, excess);
}

Phrase lemin_shown_comparison(const LeminShownMoves *shown)
{
    Phrase result = phrase("%s; the optimum is %s", phrase_count(shown->turns, "turn").text,
                           phrase_number(shown->best.turns).text);
    if (shown->best_one_per_link != NONE)
        phrase_add(&result, ", or %s if a link carries one ant a turn",
                   phrase_number(shown->best_one_per_link).text);
    return result;
}

static bool choose_moves(LeminShownMoves *shown, const Strategy *strategy)
{
    const Transcript *transcript = &shown->transcript;
    if (transcript->turn_count > 0) {
        shown->turns = transcript->turn_count;
        shown->max_active = transcript->max_active;
        shown->routes = transcript->routes;
        shown->route_count = transcript->route_count;
        return true;
    }
    if (strategy != &lemin_optimal && !lemin_plan_solve(&shown->other, shown->farm, strategy))
        return false;
    shown->plan = strategy == &lemin_optimal ? &shown->best : &shown->other;
    shown->turns = shown->plan->turns;
    shown->max_active = shown->plan->max_moves;
    shown->routes = shown->plan->routes;
    shown->route_count = shown->plan->route_count;
    return true;
}

bool lemin_shown_prepare(LeminShownMoves *shown, const Strategy *strategy, Diagnostic *error)
{
    shown->farm = &shown->transcript.farm;
    return (lemin_plan_solve(&shown->best, shown->farm, &lemin_optimal) &&
            solve_one_per_link(shown) && choose_moves(shown, strategy) && make_advice(shown)) ||
           FAIL_NO_MEMORY(error);
}

/* The moves are shown all the same, so a wrong format is only a note here. */
static bool note_format(Transcript *transcript, Diagnostic *error)
{
    Slip slip = {0};
    if (transcript->turn_count > 0 && !lemin_check_format(transcript, NULL, &slip))
        return FAIL_NO_MEMORY(error);
    if (slip.fails)
        notes_add(&transcript->notes, (LineColumn){slip.line, 0}, "%s", slip.sentence.text);
    return true;
}

bool lemin_shown_open(LeminShownMoves *shown, Text raw, const LeminRules *rules,
                      const Strategy *strategy, Diagnostic *error)
{
    *shown = (LeminShownMoves){0};
    if (transcript_read(&shown->transcript, raw, rules, error) &&
        lemin_shown_prepare(shown, strategy, error) && note_format(&shown->transcript, error))
        return true;
    lemin_shown_close(shown);
    return false;
}

bool lemin_shown_drop_moves(LeminShownMoves *shown, const Strategy *strategy)
{
    shown->advice = (LeminAdvice){0};
    shown->transcript.turn_count = 0;
    shown->transcript.mistake = (LeminMistake){.kind = LEMIN_MISTAKE_NONE};
    return shown->plan || choose_moves(shown, strategy);
}

void lemin_shown_close(LeminShownMoves *shown)
{
    arena_free(&shown->arena);
    lemin_plan_free(&shown->other);
    lemin_plan_free(&shown->best);
    transcript_free(&shown->transcript);
}

Phrase lemin_shown_turn_text(const LeminShownMoves *shown, uint32_t turn, LeminMove *scratch)
{
    enum { MAX_SHOWN = 24 };
    if (!shown->plan)
        return phrase_escaped(shown->transcript.turns[turn - 1].text);
    const uint32_t count = lemin_plan_moves(shown->plan, turn, scratch);
    Phrase text = {""};
    for (uint32_t i = 0; i < MIN(count, MAX_SHOWN); i++)
        for (uint32_t member = 0; member < MIN(scratch[i].ant_count, MAX_SHOWN); member++)
            phrase_add(&text, "%s%s-%s", text.text[0] ? " " : "",
                       lemin_ant_name(shown, scratch[i].ant + member).text,
                       farm_name(shown->farm, scratch[i].to).text);
    return text;
}

LeminJourney lemin_shown_journey(const LeminShownMoves *shown, uint32_t ant)
{
    LeminJourney journey = {.ant = ant, .route = NONE, .room = shown->farm->start};
    if (shown->plan) {
        journey.route = lemin_plan_route_of(shown->plan, ant, &journey.first_turn);
        journey.last_turn = journey.first_turn + shown->routes[journey.route].length - 1;
        journey.room = shown->farm->end;
        return journey;
    }
    HashProbe probe;
    const uint32_t index = transcript_probe_ant(&shown->transcript, ant, &probe);
    return index != NONE ? shown->transcript.journeys[index] : journey;
}
