/* Checks a lem-in answer: its moves, the map that it repeats, and its number of turns. */
#include "core/lemin/judge.h"
#include "core/lemin/search.h"
#include "core/lemin/shown_moves.h"

static void check_mistake(const Submission *submission, const Transcript *transcript,
                          Verdict *verdict)
{
    const LeminMistake *mistake = &transcript->mistake;
    const bool stranded = mistake->kind == LEMIN_MISTAKE_STRANDED;
    verdict_set_wrong(verdict, lemin_mistake_name(mistake->kind), mistake->place.line, "%s",
                      lemin_mistake_explain(mistake, &transcript->farm).text);
    verdict->at = mistake->turn;
    verdict->where = phrase("turn %u", mistake->turn);
    submission_add_number(submission, "turn", mistake->turn);
    submission_add_text(submission, "move", mistake->word);
    submission_add_number(submission, "ant", mistake->ant);
    submission_add_text(submission, "room",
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

static void check_echo(const Submission *submission, const Transcript *transcript,
                       const LeminRules *rules, Verdict *verdict)
{
    static const char kind[] = "the map is not repeated";
    Source preamble = transcript->source;
    preamble.text = transcript->preamble;
    Farm echo;
    LeminParseState parsing = {
        .rules = rules, .allow_same_xy = true, .skip_debug_text = !rules->literal};
    if (text_find(preamble.text, '-', 0) == preamble.text.length) {
        if (submission->from_program)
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

static void check_moves(const Submission *submission, const LeminShownMoves *shown,
                        const LeminRules *rules, Verdict *verdict)
{
    const Transcript *transcript = &shown->transcript;
    verdict->notes = transcript->notes;
    if (transcript->turn_count == 0)
        verdict_set_wrong(verdict, NO_ANSWER, transcript->no_moves_reason.place.line,
                          "%s; the optimum is %s",
                          submission->input.data ? transcript->no_moves_reason.message.text
                                                 : "the output stops before any move",
                          phrase_count(shown->best.turns, "turn").text);
    else if (transcript->mistake.kind != LEMIN_MISTAKE_NONE)
        check_mistake(submission, transcript, verdict);
    else if (submission->input.data)
        check_echo(submission, transcript, rules, verdict);
    if (verdict->grade == GRADE_RIGHT) {
        const bool optimal = lemin_shown_is_optimal(shown);
        verdict->sentence = lemin_shown_comparison(shown);
        verdict->excess = optimal ? 0 : shown->turns - shown->best.turns;
        verdict->grade = optimal ? GRADE_RIGHT : GRADE_LONGER;
        verdict->kind = optimal ? NULL : "more turns than needed";
    }
    if (!submission->input.data &&
        (transcript->turn_count == 0 || transcript->mistake.kind == LEMIN_MISTAKE_STRANDED))
        notes_add(&verdict->notes, NOWHERE, TRANSCRIPT_HINT);
    submission_add_number(submission, "turns", transcript->turn_count);
    submission_add_number(submission, "optimum", shown->best.turns);
    submission_add_number(submission, "optimum_one_ant_per_link", shown->best_one_per_link);
    if (submission->details)
        buffer_add_format(submission->details, ", \"optimal\": %s",
                          verdict->grade == GRADE_RIGHT ? "true" : "false");
}

/*
 * Whether an output with no moves refuses the map: by an error message on either stream, or by the
 * exit status that Epitech uses instead.
 */
static bool is_refusal(const Submission *submission, const Transcript *transcript,
                       const LeminRules *rules)
{
    const bool by_status = rules->sections && submission->status == rules->error_status;
    return transcript->refuses || (transcript->no_moves_reason.message.text[0] &&
                                   (by_status || judge_reads_as_error(submission->stderr_start)));
}

bool lemin_check_answer(const Submission *submission, Verdict *verdict, Diagnostic *error)
{
    const LeminRules *rules = lemin_rules_of(submission->rules);
    LeminShownMoves shown = {0};
    Transcript *transcript = &shown.transcript;
    Diagnostic cause;
    const bool read = submission->input.data
                          ? transcript_read_answer(transcript, submission->input,
                                                   submission->answer, rules, &cause)
                          : transcript_read(transcript, submission->answer, rules, &cause);
    const bool checked = !read || lemin_shown_prepare(&shown, rules, &lemin_optimal, error);
    if (read && checked) {
        check_moves(submission, &shown, rules, verdict);
    } else if (!read && submission->input.data) {
        verdict_set_bad_input(verdict, &cause, is_refusal(submission, transcript, rules));
    } else if (!read) {
        verdict_set_unreadable(verdict, NO_ANSWER, &cause);
        notes_add(&verdict->notes, NOWHERE, TRANSCRIPT_HINT);
    }
    lemin_shown_close(&shown);
    return checked;
}
