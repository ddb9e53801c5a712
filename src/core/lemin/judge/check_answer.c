/* Checks a lem-in answer: its moves, the map that it repeats, its format and its number of turns.
 */
#include "core/lemin/judge/judge.h"
#include "core/lemin/judge/shown_moves.h"
#include "core/lemin/solve/search.h"

static void check_mistake(const Answer *answer, const Transcript *transcript, Verdict *verdict)
{
    const LeminMistake *mistake = &transcript->mistake;
    const bool stranded = mistake->kind == LEMIN_MISTAKE_STRANDED;
    verdict_set_wrong(verdict, lemin_mistake_name(mistake->kind), mistake->place.line, "%s",
                      lemin_mistake_explain(mistake, &transcript->farm).text);
    verdict->variant = mistake->other_stayed;
    verdict->at = mistake->turn;
    verdict->where = phrase("turn %u", mistake->turn);
    Json details = json_more_members(answer->details);
    json_count(&details, "turn", mistake->turn);
    json_text(&details, "move", mistake->word);
    json_count(&details, "ant", mistake->ant);
    json_text(&details, "room",
              stranded ? transcript->farm.rooms[mistake->from].name : mistake->room_name);
}

/* What an echoed map has lost or changed; empty if nothing. */
static Phrase difference(const Farm *farm, const Farm *echo)
{
    if (echo->ants != farm->ants)
        return phrase("it has %s, not %u", phrase_count(echo->ants, "ant").text, farm->ants);
    for (uint32_t room = 0; room < farm->room_count; room++)
        if (farm_find_room(echo, farm->rooms[room].name) == NONE)
            return phrase("it lacks the room %s", farm_name(farm, room).text);
    if (farm_find_room(echo, farm->rooms[farm->start].name) != echo->start ||
        farm_find_room(echo, farm->rooms[farm->end].name) != echo->end)
        return phrase("it has another start or end");
    for (const LeminLink *link = farm->links; link < farm->links + farm->link_count; link++)
        if (farm_find_link(echo, farm_find_room(echo, farm->rooms[link->a].name),
                           farm_find_room(echo, farm->rooms[link->b].name)) == NONE)
            return phrase("it lacks the link %s-%s", farm_name(farm, link->a).text,
                          farm_name(farm, link->b).text);
    const bool more = echo->room_count > farm->room_count || echo->link_count > farm->link_count;
    return phrase("%s", more ? "it has rooms or links that the input has not" : "");
}

static void check_echo(const Answer *answer, const Transcript *transcript, Verdict *verdict)
{
    static const char kind[] = "the map is not repeated";
    Source preamble = transcript->source;
    preamble.text = transcript->preamble;
    Farm echo;
    /* A solver may repeat the bad line that ended the map. Other extra lines are format.c's job. */
    LeminRules rules = *transcript->rules;
    rules.bad_line_ends_map = transcript->map_may_stop;
    rules.literal &= transcript->map_may_stop;
    LeminParseState parsing = {
        .rules = &rules, .allow_same_xy = true, .skip_debug_text = !transcript->map_may_stop};
    if (!transcript_repeats_map(transcript)) {
        if (answer->from_program)
            verdict_set_wrong(verdict, kind, 0, "it must come before the moves");
        else
            notes_add(&verdict->notes, NOWHERE, "graders expect the map before the moves");
    } else if (farm_parse(&echo, &preamble, &parsing)) {
        const Phrase lost = difference(&transcript->farm, &echo);
        if (lost.text[0])
            verdict_set_wrong(verdict, kind, 0, "%s", lost.text);
        farm_free(&echo);
    } else {
        verdict_set_unreadable(verdict, kind, &parsing.error);
    }
}

/* Even where no school was named, moves of L ants are not Epitech's, whose rooms may start with L.
 */
static void check_format(const Answer *answer, const LeminShownMoves *shown, Verdict *verdict)
{
    const Transcript *transcript = &shown->transcript;
    const bool other_school = transcript->ant_letter == 'L' && transcript->rules->ant_letter != 'L';
    Diagnostic cause;
    if ((answer->any_format && !other_school) || transcript_check_format(transcript, &cause))
        return;
    verdict_set_unreadable(verdict, WRONG_FORMAT, &cause);
    phrase_add(&verdict->sentence, " (the moves are legal: %s)",
               lemin_shown_comparison(shown).text);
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
    verdict->notes = transcript->notes;
    if (transcript->turn_count == 0)
        verdict_set_wrong(verdict, NO_ANSWER, transcript->no_moves_reason.place.line,
                          "%s; the optimum is %s",
                          answer->input.data ? transcript->no_moves_reason.message.text
                                             : "the output stops before any move",
                          phrase_count(shown->best.turns, "turn").text);
    else if (transcript->mistake.kind != LEMIN_MISTAKE_NONE)
        check_mistake(answer, transcript, verdict);
    else if (answer->input.data)
        check_echo(answer, transcript, verdict);
    if (verdict->grade == GRADE_RIGHT)
        check_format(answer, shown, verdict);
    if (verdict->grade == GRADE_RIGHT) {
        const bool optimal = lemin_shown_is_optimal(shown);
        verdict->sentence = lemin_shown_comparison(shown);
        verdict->excess = optimal ? 0 : shown->turns - shown->best.turns;
        verdict->grade = optimal ? GRADE_RIGHT : GRADE_LONGER;
        verdict->kind = optimal ? NULL : "more turns than needed";
        explain_excess(shown, verdict);
    }
    if (!answer->input.data &&
        (transcript->turn_count == 0 || transcript->mistake.kind == LEMIN_MISTAKE_STRANDED))
        notes_add(&verdict->notes, NOWHERE, TRANSCRIPT_HINT);
    Json details = json_more_members(answer->details);
    json_count(&details, "turns", transcript->turn_count);
    json_count(&details, "optimum", shown->best.turns);
    json_count(&details, "optimum_one_ant_per_link", shown->best_one_per_link);
    json_literal(&details, "optimal", verdict->grade == GRADE_RIGHT ? "true" : "false");
}

/* The error message of an output with no moves, from either stream; or an empty text. */
static Text error_line(const Answer *answer, const Transcript *transcript)
{
    return transcript->error_line.length > 0 ? transcript->error_line
                                             : judge_error_line(answer->stderr_text);
}

/* Whether an output refuses the map in the way of any school. Some refuse by their exit code. */
static bool refuses(const Answer *answer, const Transcript *transcript)
{
    const bool by_status = answer->from_program
                               ? answer->status == lemin_rules_epitech.error_status
                               : !transcript->rules->error_text && !answer->any_format;
    return transcript->no_moves_reason.message.text[0] &&
           (by_status || error_line(answer, transcript).length > 0);
}

/* Whether some line has the school's error text. A logger may put the time before it. */
static bool has_error_text(const LeminRules *rules, Text text)
{
    const Text wanted = text_of(rules->error_text);
    for (Scanner scanner = {.rest = text}; scanner_next(&scanner);) {
        for (Text rest = scanner.line; rest.length >= wanted.length; rest = text_from(rest, 1)) {
            const Text after = text_from(rest, wanted.length);
            if (text_starts_with(rest, wanted) &&
                (!rules->error_comma || after.length == 0 || after.data[0] == ','))
                return true;
        }
    }
    return false;
}

/* What a refusal lacks to be that of the named school; empty if nothing. */
static Phrase refusal_fault(const Answer *answer, const Transcript *transcript)
{
    const LeminRules *rules = transcript->rules;
    if (rules->error_text) {
        if (has_error_text(rules, transcript->error_line) ||
            has_error_text(rules, answer->stderr_text))
            return (Phrase){""};
        const Text said = error_line(answer, transcript);
        return phrase("with \"%s\"%s", rules->error_text,
                      said.length > 0 ? phrase(", not \"%s\"", phrase_name(said).text).text : "");
    }
    if (!answer->from_program)
        return (Phrase){""};
    if (answer->status != rules->error_status)
        return phrase("with the exit code %d, not %d", rules->error_status, answer->status);
    if (transcript->error_line.length > 0)
        return phrase("with a message on stderr and none on stdout");
    if (answer->stderr_text.length == 0)
        return phrase("with a message on stderr too, but the program gave none");
    return (Phrase){""};
}

static void check_refusal(const Answer *answer, const Transcript *transcript,
                          const Diagnostic *cause, Verdict *verdict)
{
    verdict_set_bad_input(verdict, cause);
    const LeminRules *rules = transcript->rules;
    if (!verdict->refuses && rules->error_text)
        verdict_add_hint(verdict,
                         phrase("The program must print \"%s\", and no moves.", rules->error_text));
    else if (!verdict->refuses)
        verdict_add_hint(verdict, phrase("The program must say why on stderr and exit with %d.",
                                         rules->error_status));
    if (!verdict->refuses || !answer->rules || answer->any_format)
        return;
    const Phrase fault = refusal_fault(answer, transcript);
    if (fault.text[0])
        verdict_set_wrong(verdict, WRONG_FORMAT, 0, "%s refuses a map %s", answer->rules->name,
                          fault.text);
}

/* For an answer to a map that was given separately, and is valid. */
static void check_answer_to_map(const Answer *answer, const LeminShownMoves *shown,
                                Verdict *verdict)
{
    const Transcript *transcript = &shown->transcript;
    if (verdict->refuses && transcript->redundant_links &&
        !transcript->rules->covers_redundant_links) {
        Diagnostic cause;
        diagnostic_set(&cause, NOWHERE, "it has a self link or a repeated link");
        check_refusal(answer, transcript, &cause, verdict);
        return;
    }
    check_moves(answer, shown, verdict);
    if (verdict->refuses && transcript->error_line.length == 0 && answer->from_program) {
        const Text said = error_line(answer, transcript);
        verdict->sentence =
            phrase("the solver gave up with %s; the optimum is %s",
                   said.length > 0 ? phrase("\"%s\"", phrase_name(said).text).text
                                   : phrase("the exit code %d", answer->status).text,
                   phrase_count(shown->best.turns, "turn").text);
    }
}

bool lemin_check_answer(const Answer *answer, Verdict *verdict, Diagnostic *error)
{
    const LeminRules *rules = lemin_rules_of(answer->rules);
    const bool has_map = answer->input.data != NULL;
    LeminShownMoves shown = {0};
    Transcript *transcript = &shown.transcript;
    Diagnostic cause;
    const bool read =
        has_map ? transcript_read_answer(transcript, answer->input, answer->text, rules, &cause)
                : transcript_read(transcript, answer->text, rules, &cause);
    const bool checked = !read || lemin_shown_prepare(&shown, &lemin_optimal, error);
    verdict->refuses = refuses(answer, transcript);
    if (read && checked && has_map) {
        check_answer_to_map(answer, &shown, verdict);
    } else if (read && checked) {
        check_moves(answer, &shown, verdict);
    } else if (!read && has_map) {
        check_refusal(answer, transcript, &cause, verdict);
    } else if (!read) {
        verdict_set_unreadable(verdict, NO_ANSWER, &cause);
        notes_add(&verdict->notes, NOWHERE, TRANSCRIPT_HINT);
    }
    lemin_shown_close(&shown);
    return checked;
}
