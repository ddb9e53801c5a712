/* Checks that a solver's output is written as its school asks. The moves are not looked into. */
#include "core/lemin/judge/transcript.h"

typedef struct Checker {
    const Transcript *transcript;
    const LeminRules *rules;
    Scanner scanner;
    LeminMapLine line;
    Diagnostic *error;
} Checker;

#define REFUSE(checker, ...)                                                                       \
    FAIL((checker)->error, ((LineColumn){(checker)->scanner.number, 0}), __VA_ARGS__)

static bool next_line(Checker *checker)
{
    if (!scanner_next(&checker->scanner))
        return false;
    lemin_line_split(&checker->line, checker->scanner.line);
    return true;
}

/* `turn` is the number of turns that came before the current line. A stray line is in none. */
static LeminSection section_of_line(const Checker *checker, uint32_t turn)
{
    const Transcript *transcript = checker->transcript;
    const LeminMapLine *line = &checker->line;
    if (turn < transcript->turn_count && transcript->turns[turn].line == checker->scanner.number)
        return transcript->turns[turn].text.length == line->body.length ? SECTION_MOVES
                                                                        : SECTION_NONE;
    if (turn > 0)
        return SECTION_NONE;
    if (lemin_line_is_room(line) || text_equal(checker->scanner.line, TEXT("##start")) ||
        text_equal(checker->scanner.line, TEXT("##end")))
        return SECTION_ROOMS;
    if (text_is_integer(line->body))
        return SECTION_ANTS;
    LeminLinkSplit split;
    lemin_line_split_link(&split, &transcript->farm, line->body);
    return split.ways > 0 ? SECTION_LINKS : SECTION_NONE;
}

static bool refuse_extra_line(const Checker *checker)
{
    const Text line = checker->scanner.line;
    return REFUSE(checker, "the format of %s has no place for %s", checker->rules->set.name,
                  line.length > 0 ? phrase("\"%s\"", phrase_name(line).text).text
                                  : "an empty line here");
}

/* Each section follows its heading, and there is nothing else. */
static bool check_with_headings(Checker *checker)
{
    const char *const *headings = checker->rules->headings;
    LeminSection begun = SECTION_NONE; /* by the latest heading */
    for (uint32_t turn = 0; next_line(checker);) {
        const Text text = checker->scanner.line;
        if (begun < SECTION_MOVES && text_equal(text, text_of(headings[begun + 1]))) {
            begun++;
            continue;
        }
        const LeminSection section = section_of_line(checker, turn);
        const bool has_comment = checker->line.word_count > 0 && checker->line.comment.length > 0;
        if (begun == SECTION_NONE || section > begun)
            return REFUSE(checker, "%s expects the line \"%s\" here, not \"%s\"",
                          checker->rules->set.name, headings[begun + 1], phrase_name(text).text);
        if (section != begun || has_comment)
            return refuse_extra_line(checker);
        turn += section == SECTION_MOVES;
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
        const LeminSection section = section_of_line(checker, turn);
        const bool in_map = checker->scanner.number < transcript->turns[0].line;
        if (section == SECTION_NONE && !(in_map && transcript->map_may_stop))
            return refuse_extra_line(checker);
        if (section == SECTION_MOVES && !separated)
            return REFUSE(checker, "%s expects an empty line between the map and the moves",
                          checker->rules->set.name);
        separated = !in_map;
        turn += section == SECTION_MOVES;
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
    return rules->headings && transcript_repeats_map(transcript) ? check_with_headings(&checker)
                                                                 : check_plain(&checker);
}
