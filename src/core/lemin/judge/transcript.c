#include "core/lemin/judge/transcript.h"

#include "core/lemin/judge/readings.h"
#include "core/lemin/judge/rules.h"
#include "core/lemin/judge/turn_lines.h"

static bool is_refusal(Text text)
{
    LeminMapLine line;
    lemin_line_split(&line, text);
    return line.word_count > 0 && !lemin_line_is_room(&line) &&
           text_equal_any_case(text_before(line.words[0], text_find(line.words[0], ':', 0)),
                               TEXT("ERROR"));
}

static bool parse_map(Transcript *transcript, const Source *map, LeminParseState *parsing,
                      Diagnostic *error)
{
    parsing->allow_same_xy = true;
    const bool parsed = farm_parse(&transcript->farm, map, parsing);
    transcript->notes = parsing->notes;
    *error = parsing->error;
    return parsed;
}

/* For an output with no moves: false if it is empty or a refusal. */
static bool says_something(const Transcript *transcript, Diagnostic *error)
{
    Scanner last = {0}; /* on the last line that is neither empty nor a comment */
    for (Scanner scanner = {.rest = transcript->source.text}; scanner_next_nonempty(&scanner);)
        if (scanner.line.data[0] != '#')
            last = scanner;
    if (transcript->source.text.length == 0 ||
        (last.number == 0 && transcript->source.format_issue))
        return FAIL(error, NOWHERE, "the output is empty");
    if (last.number == 0 || !is_refusal(last.line))
        return true;
    return FAIL(error, ((LineColumn){last.number, 0}), "the solver gave up with \"%s\"",
                phrase_name(last.line).text);
}

/* A text with no moves is no solver's output, so it is read as strictly as lem-in reads a map. */
static bool read_map_alone(Transcript *transcript, Text raw, const LeminRules *rules,
                           Diagnostic *error)
{
    if (!says_something(transcript, error))
        return false;
    if (rules->literal) {
        source_close(&transcript->source);
        if (!source_open(&transcript->source, raw, NORMALISE_NOTHING, error))
            return false;
    }
    return parse_map(transcript, &transcript->source, &(LeminParseState){.rules = rules}, error);
}

/* All that comes before the first turn. It borrows the output. */
static Source before_turns(Text output, const TurnLines *lines)
{
    return (Source){text_before(output, output.length - lines->scanner.rest.length),
                    .max_lines = lines->scanner.number + 1};
}

/* Lists the turns, and returns a bound on the number of moves in them. */
static size_t list_turns(Transcript *transcript, TurnLines lines)
{
    size_t max_moves = 0;
    bool noted_label = false;
    LeminMapLine line;
    for (Text moves; turn_lines_next(&lines, &line, &moves);) {
        if (moves.length == 0) {
            lemin_line_note_skipped(&transcript->notes, &lines.scanner);
            continue;
        }
        const Text label =
            text_before(lines.scanner.line, (size_t)(moves.data - lines.scanner.line.data));
        if (label.length > 0 && !noted_label) {
            notes_add(&transcript->notes, (LineColumn){lines.scanner.number, 0},
                      "skipped \"%s\" before the moves, and the same on later lines",
                      phrase_name(text_trim(label)).text);
            noted_label = true;
        }
        transcript->turns[transcript->turn_count++] =
            (LeminTurn){.text = moves, .line = lines.scanner.number};
        if (label.length > 0)
            lemin_line_split(&line, moves);
        max_moves += line.word_count;
    }
    return max_moves;
}

/* Whether the ant moves in one of the first so many turns. */
static bool names_ant(const Transcript *transcript, uint32_t ant, uint32_t turns)
{
    const Phrase start = phrase("%c%u-", transcript->ant_letter, ant);
    for (uint32_t turn = 0; turn < turns; turn++) {
        const Text moves = transcript->turns[turn].text;
        const size_t at = text_search(moves, text_of(start.text));
        if (at < moves.length && (at == 0 || moves.data[at - 1] == ' '))
            return true;
    }
    return false;
}

static bool has_room_or_link(const Farm *farm, Text text)
{
    for (Scanner scanner = {.rest = text}; scanner_next_nonempty(&scanner);) {
        LeminMapLine line;
        lemin_line_split(&line, scanner.line);
        LeminLinkSplit split;
        lemin_line_split_link(&split, farm, line.body);
        if (split.ways > 0 ||
            (lemin_line_is_room(&line) && farm_find_room(farm, line.words[0]) != NONE))
            return true;
    }
    return false;
}

static bool play(Transcript *transcript, const TurnLines *lines, Diagnostic *error)
{
    Farm *farm = &transcript->farm;
    transcript->repeats_map =
        has_room_or_link(farm, before_turns(transcript->source.text, lines).text);
    transcript->ant_letter = lines->ant_letter;
    transcript->turns = ARENA_ARRAY(&transcript->arena, LeminTurn,
                                    transcript->source.max_lines - lines->scanner.number);
    if (!transcript->turns)
        return FAIL_NO_MEMORY(error);
    const size_t max_moves = list_turns(transcript, *lines);
    if (names_ant(transcript, 0, 1) && !names_ant(transcript, farm->ants, transcript->turn_count))
        transcript->ant_zero = farm->ants;
    if (!referee_play(transcript, max_moves))
        return FAIL_NO_MEMORY(error);
    /* Moves that share a link, where they may, are compared with the best of their kind. */
    if (transcript->shares_a_link &&
        !lemin_rule_source(transcript->rules->school, LEMIN_RULE_ONE_PER_LINK))
        farm->one_per_link = false;
    return true;
}

static Transcript empty_transcript(const LeminRules *rules)
{
    return (Transcript){.rules = rules, .ant_letter = rules->ant_letter, .ant_zero = NONE};
}

bool transcript_read(Transcript *transcript, Text raw, const LeminRules *rules, Diagnostic *error)
{
    *transcript = empty_transcript(rules);
    if (!source_open(&transcript->source, raw, NORMALISE_OUTPUT, error))
        return false;
    const TurnLines lines = turn_lines_find(transcript->source.text);
    if (lines.kind == TURN_LINE_NONE)
        return read_map_alone(transcript, raw, rules, error);

    LeminRules forgiving = *rules;
    forgiving.literal = forgiving.bad_line_ends_map = false;
    forgiving.ant_letter = lines.ant_letter;
    const Source map = before_turns(transcript->source.text, &lines);
    return parse_map(transcript, &map,
                     &(LeminParseState){.rules = &forgiving, .skip_debug_text = true}, error) &&
           play(transcript, &lines, error);
}

/* A missing link may be in full view, after the line that ended the map. */
static void find_link_after_end(Transcript *transcript, Text map, uint32_t stop_line)
{
    LeminMistake *mistake = &transcript->mistake;
    if (mistake->kind != LEMIN_MISTAKE_NO_LINK || stop_line == 0)
        return;
    for (Scanner scanner = {.rest = map}; scanner_next(&scanner);) {
        const Text line = text_trim(scanner.line);
        if (scanner.number == stop_line)
            mistake->ends_at_empty_line = line.length == 0;
        LeminLinkSplit split;
        lemin_line_split_link(&split, &transcript->farm, line);
        if (scanner.number > stop_line && split.ways > 0 &&
            MIN(split.rooms[0], split.rooms[1]) == MIN(mistake->from, mistake->to) &&
            MAX(split.rooms[0], split.rooms[1]) == MAX(mistake->from, mistake->to))
            mistake->map_end = stop_line;
    }
}

bool transcript_read_answer_as(Transcript *transcript, Text map, LeminReading reading, Text answer,
                               const LeminRules *rules, Diagnostic *error)
{
    *transcript = empty_transcript(rules);
    if (!source_open(&transcript->source, answer, NORMALISE_OUTPUT, error) ||
        !lemin_read_as(&transcript->farm, map, reading, error))
        return false;
    transcript->farm.one_per_link = rules->one_per_link;
    const TurnLines lines = turn_lines_find(transcript->source.text);
    if (lines.kind != TURN_LINE_NONE && !play(transcript, &lines, error))
        return false;
    find_link_after_end(transcript, map, reading.stop_line);
    return true;
}

bool transcript_read_answer(Transcript *transcript, Text map, Text answer, const LeminRules *rules,
                            Diagnostic *error)
{
    LeminReadings readings;
    lemin_find_readings(&readings, map, rules->school);
    *transcript = empty_transcript(rules);
    *error = readings.cause;
    /* The answer is played on the first reading that makes it legal, or else on the first of all.
     */
    for (uint32_t tries = 0; tries < readings.count + (readings.count > 1); tries++) {
        transcript_free(transcript);
        if (!transcript_read_answer_as(transcript, map, readings.all[tries % readings.count],
                                       answer, rules, error))
            return false;
        if (transcript->mistake.kind == LEMIN_MISTAKE_NONE)
            break;
    }
    return readings.count > 0;
}

bool transcript_extract_map(Text output, Buffer *map)
{
    const TurnLines lines = turn_lines_find(output);
    const Source source = before_turns(output, &lines);
    LeminRules rules = lemin_rules_default;
    rules.ant_letter = lines.ant_letter;
    LeminParseState parsing = {&rules, .allow_same_xy = true, .skip_debug_text = true, .echo = map};
    Farm farm;
    if (lines.kind == TURN_LINE_NONE || !farm_parse(&farm, &source, &parsing)) {
        map->length = 0;
        return false;
    }
    farm_free(&farm);
    map->length--; /* the empty line that comes before the moves */
    return true;
}

void transcript_free(Transcript *transcript)
{
    hash_index_free(&transcript->journey_index);
    arena_free(&transcript->arena);
    farm_free(&transcript->farm);
    source_close(&transcript->source);
    *transcript = (Transcript){0};
}
