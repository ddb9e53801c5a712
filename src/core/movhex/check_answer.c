#include "core/base/source.h"
#include "core/movhex/command_list.h"
#include "core/movhex/describe.h"
#include "core/movhex/inspect.h"
#include "core/movhex/judge.h"

/* A long route keeps its two ends. */
static void tell_route(const Submission *submission, const MovhexPath *path, Verdict *verdict)
{
    enum { SHOWN_AT_EACH_END = 7 };
    if (path->count < 2)
        return;
    verdict->hint = phrase("Our route:");
    if (submission->details)
        buffer_add(submission->details, TEXT(", \"route\": ["));
    for (uint32_t i = 0; i < path->count; i++) {
        const MovhexStop stop = path->stops[i];
        if (i < SHOWN_AT_EACH_END || i + SHOWN_AT_EACH_END >= path->count)
            phrase_add(&verdict->hint, "%s (%d, %d)", stop.by_air ? " by air to" : "", stop.hex.x,
                       stop.hex.y);
        else if (i == SHOWN_AT_EACH_END)
            phrase_add(&verdict->hint, " ... %u more ...", path->count - 2 * SHOWN_AT_EACH_END);
        if (submission->details)
            buffer_add_format(submission->details, "[%d, %d]%s", stop.hex.x, stop.hex.y,
                              i + 1 < path->count ? ", " : "]");
    }
}

/* False when out of memory. */
static bool find_route(const Submission *submission, const MovhexScript *script, Verdict *verdict)
{
    MovhexTerrain terrain = {.vector = movhex_options(&movhex_fast).vector};
    const MovhexTrip trip = {&terrain, script->commands[verdict->at]};
    bool fine = true;
    MovhexReason reason = MOVHEX_NO_MAP;
    for (uint32_t i = 0; fine && i < verdict->at; i++)
        if (movhex_is_ok(script->answers[i].reason))
            fine = movhex_terrain_apply(&terrain, &script->commands[i], &reason);
    Run *run = fine ? strategy_solve(&movhex_fast, &trip) : NULL;
    MovhexPath path = {0};
    fine = run && movhex_inspect_route(movhex_search_of(run), &path);
    if (fine)
        tell_route(submission, &path, verdict);
    free(path.stops);
    run_destroy(run);
    movhex_terrain_free(&terrain);
    return fine;
}

static bool next_answer(Scanner *scanner)
{
    while (scanner_next(scanner))
        if (scanner->line.length > 0)
            return true;
    return false;
}

static Phrase our_answer(const MovhexScript *script, uint32_t index)
{
    return movhex_answer_text(script->commands[index].verb, script->answers[index]);
}

/* `given` stands on the answer to the command, or is NULL if there is none. */
static bool blame(const Submission *submission, const MovhexScript *script, uint32_t index,
                  const Scanner *given, Verdict *verdict)
{
    const bool trip = script->commands[index].verb == MOVHEX_TRAVEL_COST;
    const Phrase command = phrase_name(movhex_script_line(script, index));
    verdict->at = index;
    verdict->where = phrase("command %u", index + 1);
    verdict->expected = our_answer(script, index);
    submission_add_number(submission, "command", index + 1);
    submission_add_text(submission, "text", movhex_script_line(script, index));
    if (!given) {
        verdict_set_wrong(verdict, NO_ANSWER, 0,
                          "the output stops before \"%s\", which should answer %s", command.text,
                          verdict->expected.text);
        return true;
    }
    verdict->given = phrase_name(given->line);
    verdict_set_wrong(verdict, trip ? "a wrong cost" : "a wrong reply", given->number,
                      "\"%s\" should answer %s, not %s", command.text, verdict->expected.text,
                      verdict->given.text);
    if (trip && script->answers[index].cost > 0)
        return find_route(submission, script, verdict);
    MovhexAnswer answer = script->answers[index];
    if (trip && answer.reason >= MOVHEX_CACHED)
        answer.reason = MOVHEX_SEARCHED;
    verdict->hint = answer.reason == MOVHEX_MALFORMED
                        ? movhex_script_explain(script, index)
                        : movhex_answer_explain(&script->commands[index], answer);
    return true;
}

static bool compare(const Submission *submission, const MovhexScript *script, Text answers,
                    Verdict *verdict)
{
    Scanner scanner = {.rest = answers};
    for (uint32_t i = 0; i < script->count; i++) {
        if (!next_answer(&scanner))
            return blame(submission, script, i, NULL, verdict);
        if (!text_equal(scanner.line, text_of(our_answer(script, i).text)))
            return blame(submission, script, i, &scanner, verdict);
    }
    if (next_answer(&scanner))
        verdict_set_wrong(verdict, "too many answers", scanner.number,
                          "\"%s\" follows the last one", phrase_name(scanner.line).text);
    else
        verdict->sentence = phrase("%s, as ours", phrase_count(script->count, "answer").text);
    return true;
}

bool movhex_mark(const Submission *submission, Verdict *verdict, Diagnostic *error)
{
    MovhexScript script = {0};
    Source answers = {0};
    const bool checked =
        movhex_script_parse(&script, submission->input, error) &&
        movhex_script_answer(&script, error) &&
        source_open(&answers, submission->answer, NORMALISE_OUTPUT, error) &&
        (compare(submission, &script, answers.text, verdict) || FAIL_NO_MEMORY(error));
    source_close(&answers);
    movhex_script_free(&script);
    return checked;
}
