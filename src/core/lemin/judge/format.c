/* Checks that a solver's output is written as its school asks. The moves are not looked into. */
#include "core/lemin/judge/transcript.h"

typedef struct Checker {
    const Transcript *transcript;
    const LeminRules *rules;
    Scanner scanner;
    LeminMapLine line;
    Diagnostic *error;
} Checker;

/* The parts of an output, in their order. */
typedef enum Part { PART_ANTS, PART_ROOMS, PART_LINKS, PART_MOVES, PART_COUNT, PART_OTHER } Part;

#define REFUSE(checker, ...)                                                                       \
    FAIL((checker)->error, ((LineColumn){(checker)->scanner.number, 0}), __VA_ARGS__)

static bool next_line(Checker *checker)
{
    if (!scanner_next(&checker->scanner))
        return false;
    lemin_line_split(&checker->line, checker->scanner.line);
    return true;
}

/* `turn` is the number of turns that came before the current line. */
static Part part_of_line(const Checker *checker, uint32_t turn)
{
    const Transcript *transcript = checker->transcript;
    const LeminMapLine *line = &checker->line;
    if (turn < transcript->turn_count && transcript->turns[turn].line == checker->scanner.number)
        return transcript->turns[turn].text.length == line->body.length ? PART_MOVES : PART_OTHER;
    if (turn > 0)
        return PART_OTHER;
    if (lemin_line_is_room(line) || text_equal(checker->scanner.line, TEXT("##start")) ||
        text_equal(checker->scanner.line, TEXT("##end")))
        return PART_ROOMS;
    if (text_is_integer(line->body))
        return PART_ANTS;
    LeminLinkSplit split;
    lemin_line_split_link(&split, &transcript->farm, line->body);
    return split.ways > 0 ? PART_LINKS : PART_OTHER;
}

static bool refuse_extra_line(const Checker *checker)
{
    const Text line = checker->scanner.line;
    return REFUSE(checker, "the format of %s has no place for %s", checker->rules->set.name,
                  line.length > 0 ? phrase("\"%s\"", phrase_name(line).text).text
                                  : "an empty line here");
}

/* Each part follows its heading, and there is nothing else. */
static bool check_with_headings(Checker *checker)
{
    const char *const headings[PART_COUNT] = {checker->rules->ants_heading, ROOMS_HEADING,
                                              LINKS_HEADING, MOVES_HEADING};
    uint32_t headings_seen = 0;
    for (uint32_t turn = 0; next_line(checker);) {
        const Text text = checker->scanner.line;
        if (headings_seen < PART_COUNT && text_equal(text, text_of(headings[headings_seen]))) {
            headings_seen++;
            continue;
        }
        const Part part = part_of_line(checker, turn);
        const bool has_comment = checker->line.word_count > 0 && checker->line.comment.length > 0;
        if (headings_seen == 0 || (part != PART_OTHER && part >= headings_seen))
            return REFUSE(checker, "%s expects the line \"%s\" here, not \"%s\"",
                          checker->rules->set.name, headings[headings_seen],
                          phrase_name(text).text);
        if (part + 1 != headings_seen || has_comment)
            return refuse_extra_line(checker);
        turn += part == PART_MOVES;
    }
    return true;
}

/* The map, an empty line, and the moves. Comments may stand anywhere. */
static bool check_plain(Checker *checker)
{
    const Transcript *transcript = checker->transcript;
    bool separated = true; /* no line of the map has come since the latest empty line */
    for (uint32_t turn = 0; next_line(checker);) {
        const bool empty = checker->scanner.line.length == 0;
        if (empty && turn > 0 && turn < transcript->turn_count)
            return refuse_extra_line(checker);
        separated |= empty;
        if (checker->line.word_count == 0)
            continue;
        const Part part = part_of_line(checker, turn);
        const bool in_map = checker->scanner.number < transcript->turns[0].line;
        if (part == PART_OTHER && !(in_map && transcript->map_may_stop))
            return refuse_extra_line(checker);
        if (part == PART_MOVES && !separated)
            return REFUSE(checker, "%s expects an empty line between the map and the moves",
                          checker->rules->set.name);
        separated = !in_map;
        turn += part == PART_MOVES;
    }
    return true;
}

bool transcript_check_format(const Transcript *transcript, Diagnostic *error)
{
    const LeminRules *rules = transcript->rules;
    Checker checker = {transcript, rules, {.rest = transcript->source.text}, .error = error};
    if (!rules->set.name)
        return true;
    if (transcript->ant_letter != rules->ant_letter)
        return FAIL(error, ((LineColumn){transcript->turns[0].line, 0}),
                    "%s writes a move as %c1-room, not as %c1-room", rules->set.name,
                    rules->ant_letter, transcript->ant_letter);
    return rules->ants_heading && transcript_repeats_map(transcript) ? check_with_headings(&checker)
                                                                     : check_plain(&checker);
}
