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

Phrase lemin_shown_turn_text(const LeminShownMoves *shown, uint32_t turn, size_t skipped,
                             size_t wanted, LeminMove *scratch)
{
    if (!shown->plan) {
        Text rest = shown->transcript.turns[turn - 1].text;
        Text word;
        for (size_t i = 0; i < skipped; i++)
            text_next_word(&rest, &word);
        return phrase_escaped(skipped > 0 ? text_trim(rest) : rest);
    }
    const uint32_t count = lemin_plan_moves(shown->plan, turn, scratch);
    Phrase text = {""};
    wanted = MIN(wanted, PHRASE_CAPACITY / 2);
    for (uint32_t i = 0; i < count && strlen(text.text) < wanted; i++) {
        uint32_t member = (uint32_t)MIN(skipped, scratch[i].ant_count);
        skipped -= member;
        for (; member < scratch[i].ant_count && strlen(text.text) < wanted; member++)
            phrase_add(&text, "%s%s-%s", text.text[0] ? " " : "",
                       lemin_ant_name(shown, scratch[i].ant + member).text,
                       farm_name(shown->farm, scratch[i].to).text);
    }
    return text;
}

static size_t count_words(Text text)
{
    size_t count = 0;
    for (Text word; text_next_word(&text, &word);)
        count++;
    return count;
}

size_t lemin_shown_words_before_mistake(const LeminShownMoves *shown, uint32_t turn)
{
    const LeminMistake *mistake = &shown->transcript.mistake;
    if (mistake->turn != turn || mistake->word.length == 0)
        return 0;
    const Text line = shown->transcript.turns[turn - 1].text;
    return count_words(text_before(line, (size_t)(mistake->word.data - line.data)));
}

size_t lemin_shown_turn_words(const LeminShownMoves *shown, uint32_t turn, LeminMove *scratch)
{
    if (!shown->plan)
        return count_words(shown->transcript.turns[turn - 1].text);
    size_t words = 0;
    for (uint32_t i = lemin_plan_moves(shown->plan, turn, scratch); i-- > 0;)
        words += scratch[i].ant_count;
    return words;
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
