#include "core/lemin/transcript.h"

#include "core/base/random.h"

/* What a first pass over the lines finds. */
typedef struct Outline {
    Scanner moves; /* about to read the first turn; it has no text left if there is none */
    char ant_letter;
    Scanner last; /* on the last line before the moves that is neither empty nor a comment */
} Outline;

/* "L12..." is meant as a move, and so is "L-1...". "Loading..." is not. */
static bool starts_with_move(Text line, char letter)
{
    return line.length > 1 && line.data[0] == letter &&
           (char_is_digit(line.data[1]) || line.data[1] == '-');
}

/* No room starts with L, but one may be called P1; then only "#moves" tells P1-2 from a link. */
static Outline outline(Text text)
{
    Outline found = {.ant_letter = 'L'};
    bool has_p_rooms = false;
    for (Scanner scanner = {.rest = text}; found.moves = scanner, scanner_next(&scanner);) {
        LeminMapLine line;
        lemin_line_split(&line, scanner.line);
        const bool like_p_move = starts_with_move(line.body, 'P');
        if (text_equal_any_case(scanner.line, TEXT("#moves")))
            has_p_rooms = false;
        if (lemin_line_is_room(&line)) {
            has_p_rooms |= line.body.data[0] == 'P';
        } else if (starts_with_move(line.body, 'L') || (like_p_move && !has_p_rooms)) {
            found.ant_letter = line.body.data[0];
            break;
        }
        if (line.word_count > 0)
            found.last = scanner;
    }
    return found;
}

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
static bool says_something(Transcript *transcript, Scanner last, Diagnostic *error)
{
    if (transcript->source.text.length == 0 ||
        (last.number == 0 && transcript->source.format_issue))
        return FAIL(error, NOWHERE, "the output is empty");
    transcript->refuses = last.number > 0 && is_refusal(last.line);
    return !transcript->refuses ||
           FAIL(error, ((LineColumn){last.number, 0}), "the solver gave up with \"%s\"",
                phrase_name(last.line).text);
}

/* A text with no moves is no solver's output, so it is read as strictly as lem-in reads a map. */
static bool read_map_alone(Transcript *transcript, Text raw, const LeminRules *rules, Scanner last,
                           Diagnostic *error)
{
    if (!says_something(transcript, last, error))
        return false;
    if (rules->literal) {
        source_close(&transcript->source);
        if (!source_open(&transcript->source, raw, NORMALISE_NOTHING, error))
            return false;
    }
    return parse_map(transcript, &transcript->source, &(LeminParseState){.rules = rules}, error);
}

/* Lists the turns, and returns a bound on the number of moves in them. */
static size_t list_turns(Transcript *transcript, Scanner scanner)
{
    size_t max_moves = 0;
    while (scanner_next(&scanner)) {
        LeminMapLine line;
        lemin_line_split(&line, scanner.line);
        if (line.word_count == 0)
            continue;
        const bool is_move = starts_with_move(line.body, 'L') || starts_with_move(line.body, 'P');
        if (!is_move && line.word_count > 1 && !lemin_line_is_room(&line)) {
            lemin_line_note_skipped(&transcript->notes, &scanner);
            continue;
        }
        transcript->turns[transcript->turn_count++] =
            (LeminTurn){.text = line.body, .line = scanner.number};
        max_moves += line.word_count;
    }
    return max_moves;
}

static bool play(Transcript *transcript, const Outline *found, Diagnostic *error)
{
    const Source *source = &transcript->source;
    transcript->preamble =
        text_before(source->text, source->text.length - found->moves.rest.length);
    transcript->ant_letter = found->ant_letter;
    transcript->turns =
        ARENA_ARRAY(&transcript->arena, LeminTurn, source->max_lines - found->moves.number);
    return (transcript->turns && referee_play(transcript, list_turns(transcript, found->moves))) ||
           FAIL_NO_MEMORY(error);
}

bool transcript_read(Transcript *transcript, Text raw, const LeminRules *rules, Diagnostic *error)
{
    *transcript = (Transcript){.ant_letter = rules->ant_letter};
    if (!source_open(&transcript->source, raw, NORMALISE_OUTPUT, error))
        return false;
    const Outline found = outline(transcript->source.text);
    if (found.moves.rest.length == 0)
        return read_map_alone(transcript, raw, rules, found.last, error);

    LeminRules forgiving = *rules;
    forgiving.literal = false;
    Source map = transcript->source;
    map.text.length -= found.moves.rest.length;
    map.max_lines = found.moves.number + 1;
    return parse_map(transcript, &map,
                     &(LeminParseState){.rules = &forgiving, .skip_debug_text = true}, error) &&
           play(transcript, &found, error);
}

bool transcript_read_answer(Transcript *transcript, Text map, Text answer, const LeminRules *rules,
                            Diagnostic *error)
{
    *transcript = (Transcript){.ant_letter = rules->ant_letter};
    if (!source_open(&transcript->source, answer, NORMALISE_OUTPUT, error))
        return false;
    const Outline found = outline(transcript->source.text);
    const bool moves = found.moves.rest.length > 0;
    if (!moves && says_something(transcript, found.last, &transcript->no_moves_reason))
        diagnostic_set(&transcript->no_moves_reason, NOWHERE, "the output stops before any move");
    LeminParseState parsing = {.rules = rules};
    if (!source_open(&transcript->map, map, lemin_normalise_mode(rules), error))
        return false;
    const bool parsed = farm_parse(&transcript->farm, &transcript->map, &parsing);
    *error = parsing.error;
    return parsed && (!moves || play(transcript, &found, error));
}

bool transcript_extract_map(Text output, Buffer *map)
{
    const Scanner moves = outline(output).moves;
    const Source source = {.text = text_before(output, output.length - moves.rest.length),
                           .max_lines = moves.number + 1};
    LeminParseState parsing = {&lemin_rules_default, .allow_same_xy = true, .skip_debug_text = true,
                               .echo = map};
    Farm farm;
    if (moves.rest.length == 0 || !farm_parse(&farm, &source, &parsing)) {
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
    source_close(&transcript->map);
    source_close(&transcript->source);
    *transcript = (Transcript){0};
}

uint32_t transcript_probe_ant(const Transcript *transcript, uint32_t ant, HashProbe *probe)
{
    *probe = hash_index_probe(&transcript->journey_index, random_mix(ant));
    for (uint32_t index = 0; hash_index_next(&transcript->journey_index, probe, &index);)
        if (transcript->journeys[index].ant == ant)
            return index;
    return NONE;
}
