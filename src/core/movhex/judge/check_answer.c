/* Compares a program's answers with ours, and explains the first one that differs. */
#include "core/movhex/judge/judge.h"
#include "core/movhex/judge/replies.h"
#include "core/movhex/judge/rules.h"

/* Puts our route in the hint and the details. The hint shows only the two ends of a long route. */
static void report_route(const Answer *answer, const MovhexPath *path, Verdict *verdict)
{
    enum { SHOWN_AT_EACH_END = 7 };
    Phrase route = phrase("Our route:");
    Json details = json_more_members(answer->details);
    json_begin_array(&details, "route");
    for (uint32_t i = 0; i < path->count; i++) {
        const MovhexStop stop = path->stops[i];
        if (i < SHOWN_AT_EACH_END || i + SHOWN_AT_EACH_END >= path->count)
            phrase_add(&route, "%s (%d, %d)", stop.by_air ? " by air to" : "", stop.hex.x,
                       stop.hex.y);
        else if (i == SHOWN_AT_EACH_END)
            phrase_add(&route, " ... %u more ...", path->count - 2 * SHOWN_AT_EACH_END);
        movhex_hex_json(&details, NULL, stop.hex);
    }
    json_end(&details);
    verdict_add_hint(verdict, route);
}

bool movhex_find_route(const MovhexCommandList *list, uint32_t trip, MovhexTerrain *terrain,
                       MovhexPath *path)
{
    *terrain = (MovhexTerrain){.vector = movhex_vector_best()};
    *path = (MovhexPath){0};
    const MovhexTrip problem = {terrain, list->commands[trip], MOVHEX_WEIGHT_1};
    bool fine = true;
    MovhexReason reason = MOVHEX_NO_MAP;
    for (uint32_t i = 0; fine && i < trip; i++)
        if (movhex_is_ok(list->answers[i].reason))
            fine = movhex_terrain_apply(terrain, &list->commands[i], &reason);
    Run *run = fine ? strategy_solve(&movhex_fast, &problem) : NULL;
    fine = run && movhex_inspect_goal_path(movhex_search_of(run), path);
    run_destroy(run);
    return fine;
}

/* Reports our route for the trip that the verdict is about. False when out of memory. */
static bool find_route(const Answer *answer, const MovhexCommandList *list, Verdict *verdict)
{
    MovhexTerrain terrain;
    MovhexPath path;
    const bool found = movhex_find_route(list, verdict->at, &terrain, &path);
    if (found)
        report_route(answer, &path, verdict);
    free(path.stops);
    movhex_terrain_free(&terrain);
    return found;
}

static Phrase our_answer(const MovhexCommandList *list, uint32_t index)
{
    return movhex_answer_text(list->commands[index].verb, list->answers[index]);
}

/* Too high, too low and a wrong -1 come from different bugs. A way where there is none is too low.
 */
static uint32_t variant_of(const MovhexCommandList *list, uint32_t index, Text given)
{
    enum { PATH_MISSED = MOVHEX_NO_VERB, TOO_HIGH, TOO_LOW };
    const MovhexVerb verb = list->commands[index].verb;
    const int64_t ours = list->answers[index].cost;
    int64_t cost = 0;
    if (verb != MOVHEX_TRAVEL_COST || !text_to_integer(given, MOVHEX_NO_PATH, INT64_MAX, &cost))
        return verb;
    if (cost == MOVHEX_NO_PATH || ours == MOVHEX_NO_PATH)
        return cost == MOVHEX_NO_PATH ? PATH_MISSED : TOO_LOW;
    return cost > ours ? TOO_HIGH : TOO_LOW;
}

/* `given` is at the reply to command `index`, or is NULL if the output ended before it. */
static bool report_wrong_answer(const Answer *answer, const MovhexCommandList *list, uint32_t index,
                                const MovhexReplies *given, Verdict *verdict)
{
    const bool trip = list->commands[index].verb == MOVHEX_TRAVEL_COST;
    const Phrase command = phrase_name(movhex_list_line(list, index));
    verdict->at = index;
    verdict->where = phrase("command %u", index + 1);
    verdict->expected = our_answer(list, index);
    Json details = json_more_members(answer->details);
    json_count(&details, "command", index + 1);
    json_text(&details, "text", movhex_list_line(list, index));
    if (!given) {
        verdict_set_wrong(verdict, NO_ANSWER, 0,
                          "the output stops before \"%s\", which should answer %s", command.text,
                          verdict->expected.text);
        return true;
    }
    verdict->source = movhex_rule_table[list->commands[index].verb].sources[0];
    verdict->given = phrase_name(given->reply);
    verdict->variant = variant_of(list, index, given->reply);
    verdict_set_wrong(verdict, trip ? "a wrong cost" : "a wrong reply", given->scanner.number,
                      "\"%s\" should answer %s, not %s", command.text, verdict->expected.text,
                      verdict->given.text);
    if (trip && list->answers[index].cost > 0)
        return find_route(answer, list, verdict);
    MovhexAnswer ours = list->answers[index];
    if (trip && ours.reason >= MOVHEX_CACHED)
        ours.reason = MOVHEX_SEARCHED;
    verdict_add_hint(verdict, ours.reason == MOVHEX_MALFORMED
                                  ? movhex_list_describe(list, index)
                                  : movhex_describe_answer(&list->commands[index], ours));
    return true;
}

/* The subject is silent on a route to its own hexagon. If the program refuses one, so do we. */
static void follow_refusals(MovhexCommandList *list, MovhexReplies replies)
{
    for (uint32_t i = 0; i < list->count && movhex_replies_next(&replies); i++)
        if (movhex_ends_where_it_starts(&list->commands[i], MOVHEX_TOGGLE_AIR_ROUTE) &&
            text_equal_any_case(replies.reply, TEXT("KO")))
            list->commands[i].numbers[0] = -1;
}

/* The subject says both -1 for a place off the map, and 0 for any trip that ends where it starts.
 */
static bool is_right(const MovhexCommandList *list, uint32_t index, Text reply)
{
    return text_equal_any_case(reply, text_of(our_answer(list, index).text)) ||
           (movhex_ends_where_it_starts(&list->commands[index], MOVHEX_TRAVEL_COST) &&
            text_equal(reply, TEXT("0")));
}

static void check_spelling(const MovhexReplies *replies, Verdict *verdict)
{
    const Scanner *line = &replies->scanner;
    if (!verdict->slip.cause && !text_is_integer(line->line) &&
        !text_equal(line->line, TEXT("OK")) && !text_equal(line->line, TEXT("KO")))
        verdict->slip = (Slip){"its replies are not written as the subject asks",
                               .source = MOVHEX_INTRODUCTION, .fails = true, .line = line->number,
                               .sentence = phrase("a reply is only OK, KO or a number, not \"%s\"",
                                                  phrase_name(line->line).text)};
}

/* False when out of memory. */
static bool compare(const Answer *answer, const MovhexCommandList *list, MovhexReplies *replies,
                    Verdict *verdict)
{
    for (uint32_t i = 0; i < list->count; i++) {
        if (!movhex_replies_next(replies))
            return report_wrong_answer(answer, list, i, NULL, verdict);
        if (!is_right(list, i, replies->reply))
            return report_wrong_answer(answer, list, i, replies, verdict);
        check_spelling(replies, verdict);
    }
    if (movhex_replies_next(replies))
        verdict_set_wrong(verdict, "too many answers", replies->scanner.number,
                          "\"%s\" follows the last one", phrase_name(replies->reply).text);
    else
        verdict->sentence = phrase("%s, as ours", phrase_count(list->count, "answer").text);
    return true;
}

static bool check_replies(const Answer *answer, MovhexCommandList *list, Text output,
                          Verdict *verdict, Diagnostic *error)
{
    MovhexReplies replies = movhex_replies_start(output, list->count);
    follow_refusals(list, replies);
    if (!movhex_list_answer(list, error))
        return false;
    if (!compare(answer, list, &replies, verdict))
        return FAIL_NO_MEMORY(error);
    const bool has_no_reply = verdict->at == 0 && verdict->line == 0;
    const Text words = has_no_reply ? judge_own_words(answer, NULL, NULL) : TEXT("");
    if (has_no_reply && (words.length > 0 || answer->status != 0))
        verdict_set_no_answer(verdict, answer, words);
    if (!has_no_reply && replies.other.number > 0)
        slip_add(&verdict->slip,
                 slip_other_line(replies.other.line, replies.other.number,
                                 movhex_rule_table[MOVHEX_RULE_STREAMS].sources[0]));
    if (verdict->grade == GRADE_WRONG)
        verdict->excuse = movhex_find_excuse(list, verdict->at);
    return true;
}

bool movhex_check_answer(const Answer *answer, Verdict *verdict, Diagnostic *error)
{
    MovhexCommandList list = {0};
    Source output = {0};
    const bool checked = movhex_list_parse(&list, answer->input, error) &&
                         source_open(&output, answer->text, NORMALISE_OUTPUT, error) &&
                         check_replies(answer, &list, output.text, verdict, error);
    source_close(&output);
    movhex_list_free(&list);
    return checked;
}

/* Only lines that could be answers count, since a stuck program may print others without end. */
OutputProgress movhex_find_progress(Text input, Text output)
{
    MovhexCommandList list = {0};
    OutputProgress progress = {0};
    Source answers = {0};
    if (movhex_list_parse(&list, input, IGNORED_ERROR) &&
        source_open(&answers, output, NORMALISE_OUTPUT, IGNORED_ERROR))
        progress.total = list.count;
    for (Scanner scanner = {.rest = answers.text};
         progress.answered < progress.total && scanner_next(&scanner);)
        progress.answered += movhex_is_reply(scanner.line);
    if (progress.answered < progress.total)
        progress.next = phrase_name(movhex_list_line(&list, progress.answered));
    source_close(&answers);
    movhex_list_free(&list);
    return progress;
}

/* The first init answers OK, and anything before it is refused. */
bool movhex_resembles_answer(Text text)
{
    Scanner scanner = {.rest = text};
    while (scanner_next_nonempty(&scanner))
        if (!text_equal(scanner.line, TEXT("-1")) && !text_equal(scanner.line, TEXT("KO")))
            return text_equal(scanner.line, TEXT("OK"));
    return false;
}
