#include "core/lemin/judge/transcript.h"

/* What a first pass over the lines finds. */
typedef struct Outline {
    Scanner moves; /* about to read the first turn; it has no text left if there is none */
    Source map;    /* borrows all that comes before the first turn, if there is one */
    char ant_letter;
    Scanner last; /* on the last line before the moves that is neither empty nor a comment */
} Outline;

/* "L12..." is meant as a move, and so is "L-1...". "Loading..." is not. */
static bool starts_with_move(Text line, char letter)
{
    return line.length > 1 && line.data[0] == letter &&
           (char_is_digit(line.data[1]) || line.data[1] == '-');
}

/* "L12-hall" */
static bool starts_with_whole_move(Text text)
{
    size_t end = 1;
    while (end < text.length && char_is_digit(text.data[end]))
        end++;
    return end > 1 && end + 1 < text.length && text.data[end] == '-' &&
           (text.data[0] == 'L' || text.data[0] == 'P');
}

/* A line without the number of its turn, such as "turn 3:", if it has one before its moves. */
static Text without_turn_number(Text body)
{
    enum { MAX_PREFIX_BYTES = 24 };
    bool has_number = false;
    for (size_t i = 1; i < MIN(body.length, MAX_PREFIX_BYTES); i++) {
        const char before = body.data[i - 1];
        if (has_number && (before == ' ' || before == ':') &&
            starts_with_whole_move(text_from(body, i)))
            return text_from(body, i);
        if (char_is_digit(before) && body.data[i] == '-')
            break;
        has_number |= char_is_digit(before);
    }
    return body;
}

bool transcript_starts_with_moves(Text text)
{
    for (Scanner scanner = {.rest = text}; scanner_next_nonempty(&scanner);)
        if (scanner.line.data[0] != '#')
            return starts_with_whole_move(without_turn_number(scanner.line));
    return false;
}

/* If a room is called P1, or P, then only the heading of the moves tells P1-2 from a link. */
static Outline outline(Text text)
{
    static const char letters[] = {'L', 'P'};
    Outline found = {.ant_letter = 'L'};
    bool names_a_room[COUNT_OF(letters)] = {false};
    for (Scanner scanner = {.rest = text}; found.moves = scanner, scanner_next(&scanner);) {
        LeminMapLine line;
        lemin_line_split(&line, scanner.line);
        const bool is_room = lemin_line_is_room(&line);
        const Text body = is_room ? line.words[0] : without_turn_number(line.body);
        if (text_equal_any_case(scanner.line, TEXT(MOVES_HEADING)))
            memset(names_a_room, false, sizeof names_a_room);
        for (size_t i = 0; i < COUNT_OF(letters); i++) {
            const bool like_move = starts_with_move(body, letters[i]);
            if (is_room) {
                names_a_room[i] |= like_move || text_equal(body, (Text){&letters[i], 1});
            } else if (like_move && !names_a_room[i]) {
                found.map = (Source){text_before(text, text.length - found.moves.rest.length),
                                     .max_lines = scanner.number};
                found.ant_letter = letters[i];
                return found;
            }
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
    transcript->map_may_stop = transcript->rules->bad_line_ends_map;
    *error = parsing->error;
    return parsed;
}

/* For an output with no moves: false if it is empty or a refusal. */
static bool says_something(Transcript *transcript, Scanner last, Diagnostic *error)
{
    if (transcript->source.text.length == 0 ||
        (last.number == 0 && transcript->source.format_issue))
        return FAIL(error, NOWHERE, "the output is empty");
    if (last.number == 0 || !is_refusal(last.line))
        return true;
    transcript->error_line = last.line;
    return FAIL(error, ((LineColumn){last.number, 0}), "the solver gave up with \"%s\"",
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

/* Whether a line after the first move is meant as a turn, even if it is a malformed one. */
static bool is_turn(const LeminMapLine *line, Text moves)
{
    if (starts_with_move(moves, 'L') || starts_with_move(moves, 'P') || lemin_line_is_room(line))
        return true;
    for (Text word; text_next_word(&moves, &word);)
        if (!lemin_word_has_dash(word))
            return false;
    return true;
}

/* Lists the turns, and returns a bound on the number of moves in them. */
static size_t list_turns(Transcript *transcript, Scanner scanner)
{
    size_t max_moves = 0;
    bool noted_number = false;
    while (scanner_next(&scanner)) {
        LeminMapLine line;
        lemin_line_split(&line, scanner.line);
        if (line.word_count == 0)
            continue;
        const Text moves = without_turn_number(line.body);
        if (!is_turn(&line, moves)) {
            lemin_line_note_skipped(&transcript->notes, &scanner);
            continue;
        }
        if (moves.length < line.body.length && !noted_number) {
            const Text number = text_trim(text_before(line.body, line.body.length - moves.length));
            notes_add(&transcript->notes, (LineColumn){scanner.number, 0},
                      "skipped \"%s\" before the moves, and the same on later lines",
                      phrase_name(number).text);
            noted_number = true;
        }
        transcript->turns[transcript->turn_count++] =
            (LeminTurn){.text = moves, .line = scanner.number};
        max_moves += line.word_count;
    }
    return max_moves;
}

static bool play(Transcript *transcript, const Outline *found, Diagnostic *error)
{
    transcript->preamble = found->map.text;
    transcript->ant_letter = found->ant_letter;
    transcript->turns = ARENA_ARRAY(&transcript->arena, LeminTurn,
                                    transcript->source.max_lines - found->moves.number);
    return (transcript->turns && referee_play(transcript, list_turns(transcript, found->moves))) ||
           FAIL_NO_MEMORY(error);
}

bool transcript_read(Transcript *transcript, Text raw, const LeminRules *rules, Diagnostic *error)
{
    *transcript = (Transcript){.rules = rules, .ant_letter = rules->ant_letter};
    if (!source_open(&transcript->source, raw, NORMALISE_OUTPUT, error))
        return false;
    const Outline found = outline(transcript->source.text);
    if (found.moves.rest.length == 0)
        return read_map_alone(transcript, raw, rules, found.last, error);

    LeminRules forgiving = *rules;
    forgiving.literal = forgiving.bad_line_ends_map = false;
    forgiving.ant_letter = found.ant_letter;
    return parse_map(transcript, &found.map,
                     &(LeminParseState){.rules = &forgiving, .skip_debug_text = true}, error) &&
           play(transcript, &found, error);
}

bool transcript_read_answer(Transcript *transcript, Text map, Text answer, const LeminRules *rules,
                            Diagnostic *error)
{
    *transcript = (Transcript){.rules = rules, .ant_letter = rules->ant_letter};
    if (!source_open(&transcript->source, answer, NORMALISE_OUTPUT, error))
        return false;
    const Outline found = outline(transcript->source.text);
    const bool moves = found.moves.rest.length > 0;
    if (!moves && says_something(transcript, found.last, &transcript->no_moves_reason))
        diagnostic_set(&transcript->no_moves_reason, NOWHERE, "the output stops before any move");
    LeminParseState parsing = {.rules = rules};
    const bool parsed = farm_read(&transcript->farm, map, &parsing);
    transcript->map_may_stop = parsing.stop.place.line > 0;
    transcript->redundant_links = parsing.redundant_links;
    *error = parsing.error;
    return parsed && (!moves || play(transcript, &found, error));
}

bool transcript_extract_map(Text output, Buffer *map)
{
    const Outline found = outline(output);
    LeminRules rules = lemin_rules_default;
    rules.ant_letter = found.ant_letter;
    LeminParseState parsing = {&rules, .allow_same_xy = true, .skip_debug_text = true, .echo = map};
    Farm farm;
    if (found.moves.rest.length == 0 || !farm_parse(&farm, &found.map, &parsing)) {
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
