#include "core/lemin/judge.h"
#include "core/lemin/search.h"
#include "core/lemin/shown_moves.h"

static void mark_mistake(const Submission *submission, const Transcript *transcript,
                         Verdict *verdict)
{
    const Mistake *mistake = &transcript->mistake;
    const bool stranded = mistake->kind == MISTAKE_STRANDED;
    verdict_set_wrong(verdict, mistake_name(mistake->kind), mistake->place.line, "%s",
                      mistake_explain(mistake, &transcript->farm).text);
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
    for (const Link *link = farm->links; link < farm->links + farm->link_count; link++)
        if (farm_find_link(echo, farm_find_room(echo, farm->rooms[link->a].name),
                           farm_find_room(echo, farm->rooms[link->b].name)) == NONE)
            return phrase("it lacks the link %s-%s", farm_name(farm, link->a).text,
                          farm_name(farm, link->b).text);
    const bool more = echo->room_count > farm->room_count || echo->link_count > farm->link_count;
    return phrase("%s", more ? "it has rooms or links that the input has not" : "");
}

static void mark_echo(const Submission *submission, const Transcript *transcript,
                      const Rules *rules, Verdict *verdict)
{
    static const char kind[] = "the map is not repeated";
    Source preamble = transcript->source;
    preamble.text = transcript->preamble;
    Farm echo;
    MapReading reading = {.rules = rules, .forgive_spots = true, .skip_prose = !rules->literal};
    if (text_find(preamble.text, '-', 0) == preamble.text.length) {
        if (submission->from_program)
            verdict_set_wrong(verdict, kind, 0, "it must come before the moves");
        else
            notes_add(&verdict->notes, NOWHERE, "graders expect the map before the moves");
    } else if (farm_parse(&echo, &preamble, &reading)) {
        const Phrase lost = difference(&transcript->farm, &echo);
        if (lost.text[0])
            verdict_set_wrong(verdict, kind, 0, "%s", lost.text);
        farm_free(&echo);
    } else {
        verdict_set_unreadable(verdict, kind, &reading.error);
    }
}

static void mark_moves(const Submission *submission, const Script *script, const Rules *rules,
                       Verdict *verdict)
{
    const Transcript *transcript = &script->transcript;
    const LeminOptimum *optimum = &script->optimum;
    verdict->notes = transcript->notes;
    if (transcript->turn_count == 0)
        verdict_set_wrong(verdict, NO_ANSWER, transcript->silence.place.line,
                          "%s; the optimum is %s",
                          submission->input.data ? transcript->silence.message.text
                                                 : "the output stops before any move",
                          phrase_count(optimum->turns, "turn").text);
    else if (transcript->mistake.kind != MISTAKE_NONE)
        mark_mistake(submission, transcript, verdict);
    else if (submission->input.data)
        mark_echo(submission, transcript, rules, verdict);
    if (verdict->grade == GRADE_RIGHT) {
        const bool optimal =
            lemin_optimum_is_reached(optimum, script->turns, transcript->shares_a_link);
        verdict->sentence = lemin_optimum_compare(optimum, script->turns);
        verdict->excess = optimal ? 0 : script->turns - optimum->turns;
        verdict->grade = optimal ? GRADE_RIGHT : GRADE_LONGER;
        verdict->kind = optimal ? NULL : "more turns than needed";
    }
    if (!submission->input.data &&
        (transcript->turn_count == 0 || transcript->mistake.kind == MISTAKE_STRANDED))
        notes_add(&verdict->notes, NOWHERE, TRANSCRIPT_HINT);
    submission_add_number(submission, "turns", transcript->turn_count);
    submission_add_number(submission, "optimum", optimum->turns);
    submission_add_number(submission, "optimum_one_ant_per_link", optimum->turns_one_per_link);
    if (submission->details)
        buffer_add_format(submission->details, ", \"optimal\": %s",
                          verdict->grade == GRADE_RIGHT ? "true" : "false");
}

/* With no moves: an error message on either stream, or the status that one school uses instead. */
static bool is_refusal(const Submission *submission, const Transcript *transcript,
                       const Rules *rules)
{
    const bool by_status = rules->sections && submission->status == rules->error_status;
    return transcript->refuses || (transcript->silence.message.text[0] &&
                                   (by_status || judge_reads_as_error(submission->stderr_start)));
}

bool lemin_mark(const Submission *submission, Verdict *verdict, Diagnostic *error)
{
    const Rules *rules = rules_of(submission->rules);
    Script script = {0};
    Transcript *transcript = &script.transcript;
    Diagnostic cause;
    const bool read = submission->input.data
                          ? transcript_read_apart(transcript, submission->input, submission->answer,
                                                  rules, &cause)
                          : transcript_read(transcript, submission->answer, rules, &cause);
    const bool checked = !read || script_prepare(&script, rules, &optimal_strategy, error);
    if (read && checked) {
        mark_moves(submission, &script, rules, verdict);
    } else if (!read && submission->input.data) {

        verdict_set_bad_input(verdict, &cause, is_refusal(submission, transcript, rules));
    } else if (!read) {
        verdict_set_unreadable(verdict, NO_ANSWER, &cause);
        notes_add(&verdict->notes, NOWHERE, TRANSCRIPT_HINT);
    }
    script_close(&script);
    return checked;
}
