/* Checks a lem-in answer: its moves and their number of turns, or its refusal of the map. */
#include "core/lemin/judge/format.h"
#include "core/lemin/judge/judge.h"
#include "core/lemin/judge/readings.h"
#include "core/lemin/judge/rules.h"
#include "core/lemin/judge/shown_moves.h"
#include "core/lemin/judge/turn_lines.h"
#include "core/lemin/solve/search.h"

static LeminRule broken_rule(const LeminMistake *mistake)
{
    switch (mistake->kind) {
    case LEMIN_MISTAKE_MALFORMED:
        return LEMIN_RULE_LETTER;
    case LEMIN_MISTAKE_SHARED_LINK:
        return LEMIN_RULE_ONE_PER_LINK;
    case LEMIN_MISTAKE_SHARED_ROOM:
        return LEMIN_RULE_ONE_PER_ROOM;
    case LEMIN_MISTAKE_SWAP:
    case LEMIN_MISTAKE_RING:
        return LEMIN_RULE_NO_SWAPS;
    default:
        return mistake->map_end != NONE ? LEMIN_RULE_LINE_ENDS_MAP : LEMIN_RULE_MOVES;
    }
}

static void check_mistake(const Answer *answer, const Transcript *transcript, Verdict *verdict)
{
    const LeminMistake *mistake = &transcript->mistake;
    const bool stranded = mistake->kind == LEMIN_MISTAKE_STRANDED;
    verdict_set_wrong(verdict,
                      mistake->map_end != NONE ? "a link after the end of the map"
                                               : lemin_mistake_name(mistake->kind),
                      mistake->place.line, "%s",
                      lemin_mistake_explain(mistake, &transcript->farm).text);
    verdict->source = lemin_rule_source(transcript->rules->school, broken_rule(mistake));
    verdict->variant = mistake->other_stayed;
    verdict->at = mistake->turn;
    verdict->where = phrase("turn %u", mistake->turn);
    Json details = json_more_members(answer->details);
    json_count(&details, "turn", mistake->turn);
    json_text(&details, "move", mistake->word);
    json_count(&details, "ant",
               mistake->ant == mistake->ant_zero && mistake->ant != NONE ? 0 : mistake->ant);
    json_text(&details, "room",
              stranded ? transcript->farm.rooms[mistake->from].name : mistake->room_name);
}

/* Verdict.own is the part of the excess that is lost by sharing the ants badly. */
static void explain_excess(const LeminShownMoves *shown, Verdict *verdict)
{
    const LeminAdvice *advice = &shown->advice;
    if (advice->known)
        verdict->own = advice->lost_to_sharing;
    if (verdict->excess == 0)
        return;
    verdict->variant = advice->lost_to_sharing > 0;
    verdict_add_hint(verdict, lemin_advice_causes(shown));
    verdict_add_hint(verdict, lemin_advice_sharing(shown));
    verdict_add_hint(verdict, lemin_advice_change(shown));
}

void lemin_add_verdict_json(const Verdict *verdict, Json *json)
{
    json_count(json, "turns_lost_to_sharing", verdict->own);
    json_count(json, "turns_lost_to_paths",
               verdict->own == NONE ? NONE : verdict->excess - verdict->own);
}

static void check_moves(const Answer *answer, const LeminShownMoves *shown, Verdict *verdict)
{
    const Transcript *transcript = &shown->transcript;
    const bool optimal = lemin_shown_is_optimal(shown);
    verdict->notes = transcript->notes;
    if (transcript->turn_count == 0) {
        verdict_set_wrong(verdict, NO_ANSWER, 0, "the output %s; the optimum is %s",
                          text_trim(transcript->source.text).length > 0 ? "stops before any move"
                                                                        : "is empty",
                          phrase_count(shown->best.turns, "turn").text);
    } else if (transcript->mistake.kind != LEMIN_MISTAKE_NONE) {
        check_mistake(answer, transcript, verdict);
    } else {
        verdict->sentence = lemin_shown_comparison(shown);
        verdict->excess = optimal ? 0 : shown->turns - shown->best.turns;
        verdict->grade = optimal ? GRADE_RIGHT : GRADE_LONGER;
        verdict->kind = optimal ? NULL : "more turns than needed";
        verdict->source =
            optimal ? NULL : lemin_rule_source(transcript->rules->school, LEMIN_RULE_FEWEST_TURNS);
        explain_excess(shown, verdict);
    }
    Json details = json_more_members(answer->details);
    json_count(&details, "turns", transcript->turn_count);
    json_count(&details, "optimum", shown->best.turns);
    json_count(&details, "optimum_one_ant_per_link", shown->best_one_per_link);
    json_literal(&details, "optimal", verdict->grade == GRADE_RIGHT ? "true" : "false");
}

static bool check_output_alone(const Answer *answer, const LeminRules *rules, Verdict *verdict,
                               Diagnostic *error)
{
    LeminShownMoves shown = {0};
    Transcript *transcript = &shown.transcript;
    Diagnostic cause;
    const bool read = transcript_read(transcript, answer->text, rules, &cause);
    const bool checked = !read || lemin_shown_prepare(&shown, &lemin_optimal, error);
    if (!read)
        verdict_set_unreadable(verdict, NO_ANSWER, &cause);
    else if (checked)
        check_moves(answer, &shown, verdict);
    if (transcript->turn_count == 0 || transcript->mistake.kind == LEMIN_MISTAKE_STRANDED)
        notes_add(&verdict->notes, NOWHERE, TRANSCRIPT_HINT);
    if (read && transcript->turn_count > 0 && !lemin_check_format(transcript, NULL, &verdict->slip))
        verdict->out_of_memory = true;
    lemin_shown_close(&shown);
    return checked;
}

/* An answer, and what is known of its input. */
typedef struct Checking {
    const Answer *answer;
    const LeminRules *rules;
    LeminReadings readings;
    InputLines input;
    Text output;     /* the stream that has the moves; stdout if none has */
    Refusal refusal; /* all zeros if there are moves */
} Checking;

static bool check_format(const Checking *checking, const Transcript *transcript, Verdict *verdict)
{
    const Answer *answer = checking->answer;
    const LeminSchool school = checking->rules->school;
    Slip *slip = &verdict->slip;
    if (checking->output.data != answer->text.data)
        lemin_add_slip(slip, school, LEMIN_RULE_STDOUT, 0,
                       phrase("its moves are on stderr, and not on stdout"));
    const bool may_lack_map = !answer->from_program && !transcript->repeats_map;
    if (may_lack_map && verdict->grade != GRADE_WRONG)
        notes_add(&verdict->notes, NOWHERE, "graders expect the map before the moves");
    if (!lemin_check_format(transcript, may_lack_map ? NULL : &checking->input, slip))
        return false;
    if (answer->status != 0 && lemin_rule_source(school, LEMIN_RULE_EXIT_ZERO))
        lemin_add_slip(slip, school, LEMIN_RULE_EXIT_ZERO, 0,
                       phrase("%s expects the exit code 0 after an answer, not %d",
                              checking->rules->set.name, answer->status));
    return true;
}

/* Programs that give no answer to maps of different kinds are likely to have different bugs. */
static void explain_no_answer(const Checking *checking, const LeminShownMoves *shown,
                              Verdict *verdict)
{
    const Refusal *refusal = &checking->refusal;
    const LeminIssue issue = checking->readings.issue;
    /* Such a map can be solved only in part, and it may be refused. */
    verdict->bad_input = checking->readings.demand.kind == DEMAND_EITHER &&
                         checking->readings.all[0].stop_line != NONE;
    verdict->variant = issue < ISSUE_COUNT ? 2 + issue : shown->farm->direct;
    if (!verdict->refuses || (!refusal->words.text[0] && checking->answer->status == 0))
        return;
    verdict_set_wrong(
        verdict, NO_ANSWER, refusal->line, "the solver gave up with %s; the optimum is %s",
        refusal->words.text[0] ? refusal->words.text
                               : phrase("the exit code %d", checking->answer->status).text,
        phrase_count(shown->best.turns, "turn").text);
}

static bool check_reading(const Checking *checking, const Answer *answer, uint32_t reading,
                          Verdict *verdict, Diagnostic *error)
{
    LeminShownMoves shown = {0};
    Transcript *transcript = &shown.transcript;
    const bool checked =
        transcript_read_answer_as(transcript, answer->input, checking->readings.all[reading],
                                  checking->output, checking->rules, error) &&
        lemin_shown_prepare(&shown, &lemin_optimal, error);
    if (checked) {
        check_moves(answer, &shown, verdict);
        if (transcript->turn_count == 0)
            explain_no_answer(checking, &shown, verdict);
        else if (!check_format(checking, transcript, verdict))
            verdict->out_of_memory = true;
    }
    lemin_shown_close(&shown);
    return checked;
}

/* The reading that gives the answer its best verdict decides. */
static bool check_readings(const Checking *checking, Verdict *verdict, Diagnostic *error)
{
    Answer without_details = *checking->answer;
    without_details.details = NULL;
    uint32_t best = 0;
    uint32_t best_rank = NONE;
    for (uint32_t i = 0; checking->readings.count > 1 && i < checking->readings.count; i++) {
        Verdict trial = VERDICT_RIGHT;
        if (!check_reading(checking, &without_details, i, &trial, error))
            return false;
        verdict->out_of_memory |= trial.out_of_memory;
        const uint32_t rank = 2 * trial.grade + (trial.grade != GRADE_WRONG && trial.slip.fails);
        if (rank < best_rank) {
            best = i;
            best_rank = rank;
        }
    }
    return check_reading(checking, checking->answer, best, verdict, error);
}

static void check_bad_map(const Checking *checking, bool has_moves, Verdict *verdict)
{
    const LeminReadings *readings = &checking->readings;
    const LeminRules *rules = checking->rules;
    if (readings->demand.kind == DEMAND_EITHER && readings->issue == ISSUE_ZERO_ANTS &&
        !has_moves && !verdict->refuses) {
        verdict->bad_input = true;
        verdict->sentence = phrase("0 ants need no moves");
        return;
    }
    verdict_set_bad_input(verdict, &readings->cause);
    if (readings->demand.kind == DEMAND_NOTHING)
        verdict->excuse = readings->demand.source;
    if (verdict->refuses) {
        lemin_check_refusal_format(checking->answer, rules, &checking->refusal, &verdict->slip);
    } else if (readings->demand.kind == DEMAND_EITHER) {
        if (readings->issue == ISSUE_ZERO_ANTS)
            phrase_add(&verdict->sentence, "; an answer with no moves would pass too");
        else
            verdict_set_wrong(verdict, has_moves ? "a wrong number of ants" : NO_ANSWER, 0,
                              "the map has more ants than an int holds, and the program %s; it may "
                              "refuse the map",
                              has_moves ? "moves only some of them" : "says nothing");
    } else if (rules->error_text) {
        verdict_add_hint(verdict,
                         phrase("The program must print \"%s\", and no moves.", rules->error_text));
    } else {
        verdict_add_hint(verdict, phrase("The program must say why on stderr and exit with %d.",
                                         rules->error_status));
    }
}

/* False when out of memory. `kind` is that of the stream's turns. */
static bool find_turns(Text stream, TurnLineKind *kind)
{
    Source source;
    const bool opened = source_open(&source, stream, NORMALISE_OUTPUT, IGNORED_ERROR);
    *kind = opened ? turn_lines_find(source.text).kind : TURN_LINE_NONE;
    source_close(&source);
    return opened;
}

static bool check_answer_to_map(Checking *checking, Verdict *verdict, Diagnostic *error)
{
    const Answer *answer = checking->answer;
    const LeminReadings *readings = &checking->readings;
    TurnLineKind on_stdout = TURN_LINE_NONE;
    TurnLineKind on_stderr = TURN_LINE_NONE;
    if (!input_lines_open(&checking->input, answer->input) ||
        !find_turns(answer->text, &on_stdout) ||
        (on_stdout == TURN_LINE_NONE && answer->status == 0 && answer->stderr_text.length > 0 &&
         !find_turns(answer->stderr_text, &on_stderr)))
        return FAIL_NO_MEMORY(error);
    const bool has_moves = on_stdout != TURN_LINE_NONE || on_stderr == TURN_LINE_MOVES;
    checking->output = on_stderr == TURN_LINE_MOVES ? answer->stderr_text : answer->text;
    if (!has_moves)
        checking->refusal = lemin_find_refusal(answer, checking->rules, &checking->input);
    verdict->refuses = checking->refusal.refuses;
    if (readings->count > 0 && !(verdict->refuses && readings->demand.kind == DEMAND_EITHER))
        return check_readings(checking, verdict, error);
    check_bad_map(checking, has_moves, verdict);
    return true;
}

bool lemin_check_answer(const Answer *answer, Verdict *verdict, Diagnostic *error)
{
    const LeminRules *rules = lemin_rules_of(answer->rules);
    if (!answer->input.data)
        return check_output_alone(answer, rules, verdict, error);
    Checking checking = {.answer = answer, .rules = rules};
    lemin_find_readings(&checking.readings, answer->input, rules->school);
    const bool checked = check_answer_to_map(&checking, verdict, error);
    input_lines_close(&checking.input);
    return checked;
}
