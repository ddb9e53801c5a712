#include "core/lemin/exam.h"
#include "core/lemin/script.h"
#include "core/lemin/search.h"

static void mark_mistake(const Paper *paper, const Transcript *transcript, Finding *finding)
{
    const Mistake *mistake = &transcript->mistake;
    const bool stranded = mistake->kind == MISTAKE_STRANDED;
    finding_set_wrong(finding, mistake_name(mistake->kind), mistake->place.line, "%s",
                      mistake_explain(mistake, &transcript->farm).text);
    finding->at = mistake->turn;
    finding->where = phrase("turn %u", mistake->turn);
    paper_add_number(paper, "turn", mistake->turn);
    paper_add_text(paper, "move", mistake->word);
    paper_add_number(paper, "ant", mistake->ant);
    paper_add_text(paper, "room",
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

static void mark_echo(const Paper *paper, const Transcript *transcript, const Rules *rules,
                      Finding *finding)
{
    static const char kind[] = "the map is not repeated";
    Source preamble = transcript->source;
    preamble.text = transcript->preamble;
    Farm echo;
    MapReading reading = {.rules = rules, .forgive_spots = true, .skip_prose = !rules->literal};
    if (text_find(preamble.text, '-', 0) == preamble.text.length) {
        if (paper->from_program)
            finding_set_wrong(finding, kind, 0, "it must come before the moves");
        else
            notes_add(&finding->notes, NOWHERE, "graders expect the map before the moves");
    } else if (farm_parse(&echo, &preamble, &reading)) {
        const Phrase lost = difference(&transcript->farm, &echo);
        if (lost.text[0])
            finding_set_wrong(finding, kind, 0, "%s", lost.text);
        farm_free(&echo);
    } else {
        finding_set_wrong(finding, kind, reading.error.place.line, "%s",
                          reading.error.message.text);
    }
}

static void mark_moves(const Paper *paper, const Script *script, const Rules *rules,
                       Finding *finding)
{
    const Transcript *transcript = &script->transcript;
    const Verdict *verdict = &script->verdict;
    finding->notes = transcript->notes;
    if (transcript->turn_count == 0)
        finding_set_wrong(finding, NO_ANSWER, transcript->silence.place.line,
                          "%s; the optimum is %s",
                          paper->input.data ? transcript->silence.message.text
                                            : "the output stops before any move",
                          phrase_count(verdict->optimum, "turn").text);
    else if (transcript->mistake.kind != MISTAKE_NONE)
        mark_mistake(paper, transcript, finding);
    else if (paper->input.data)
        mark_echo(paper, transcript, rules, finding);
    if (finding->grade == GRADE_RIGHT) {
        const bool optimal = verdict_is_optimal(verdict, script->turns, transcript->shares_a_link);
        finding->sentence = verdict_compare(verdict, script->turns);
        finding->excess = optimal ? 0 : script->turns - verdict->optimum;
        finding->grade = optimal ? GRADE_RIGHT : GRADE_LONGER;
        finding->kind = optimal ? NULL : "more turns than needed";
    }
    if (!paper->input.data &&
        (transcript->turn_count == 0 || transcript->mistake.kind == MISTAKE_STRANDED))
        notes_add(&finding->notes, NOWHERE, TRANSCRIPT_HINT);
    paper_add_number(paper, "turns", transcript->turn_count);
    paper_add_number(paper, "optimum", verdict->optimum);
    paper_add_number(paper, "optimum_one_ant_per_link", verdict->one_per_link_optimum);
    if (paper->details)
        buffer_add_format(paper->details, ", \"optimal\": %s",
                          finding->grade == GRADE_RIGHT ? "true" : "false");
}

/* With no moves: an error message on either stream, or the status that one school uses instead. */
static bool is_refusal(const Paper *paper, const Transcript *transcript, const Rules *rules)
{
    const bool by_status = rules->sections && paper->status == rules->error_status;
    return transcript->refuses || (transcript->silence.message.text[0] &&
                                   (by_status || examiner_reads_as_error(paper->complaint)));
}

bool lemin_mark(const Paper *paper, Finding *finding, Diagnostic *error)
{
    const Rules *rules = paper->rules ? rules_find(paper->rules) : &rules_default;
    Script script = {0};
    Transcript *transcript = &script.transcript;
    Diagnostic cause;
    const bool read = paper->input.data ? transcript_read_apart(transcript, paper->input,
                                                                paper->answer, rules, &cause)
                                        : transcript_read(transcript, paper->answer, rules, &cause);
    const bool marked = !read || script_prepare(&script, rules, &optimal_strategy, error);
    if (read && marked) {
        mark_moves(paper, &script, rules, finding);
    } else if (!read && paper->input.data) {

        finding_set_bad_input(finding, &cause, is_refusal(paper, transcript, rules));
    } else if (!read) {
        finding_set_wrong(finding, NO_ANSWER, cause.place.line, "%s", cause.message.text);
        notes_add(&finding->notes, NOWHERE, TRANSCRIPT_HINT);
    }
    script_close(&script);
    return marked;
}
