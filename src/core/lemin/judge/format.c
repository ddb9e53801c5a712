/* The format of an answer: the map that it repeats, its headings, and any other lines. */
#include "core/lemin/judge/format.h"

#include "core/lemin/judge/rules.h"

typedef struct Checker {
    const Transcript *transcript;
    const Farm *farm;
    const LeminRules *rules;
    const InputLines *input; /* or NULL */
    Scanner scanner;
    LeminMapLine line;
    Text other_line; /* the first that is no part of the answer; or empty */
    Slip slip;       /* about anything but the repeated map */

    /* What has been repeated so far */
    bool has_ants;
    bool has_start, has_end;
    bool after_start, after_end; /* that command waits for its room */
    bool has_any_link;
    bool *has_room;
    bool *has_link;
    Phrase change; /* the first line that differs from the input's; or empty */
} Checker;

static void add_slip(Checker *checker, LeminRule rule, Phrase sentence)
{
    lemin_add_slip(&checker->slip, checker->rules->school, rule, checker->scanner.number, sentence);
}

static bool is_asked(const Checker *checker, LeminRule rule)
{
    return checker->rules->school != SCHOOL_ANY && lemin_rule_source(checker->rules->school, rule);
}

static bool is_from_input(const Checker *checker)
{
    return checker->input && input_lines_have(checker->input, checker->scanner.line);
}

static void add_other_line(Checker *checker)
{
    const Text line = checker->scanner.line;
    if (checker->other_line.length == 0)
        checker->other_line = line;
    if (checker->slip.cause)
        return;
    const Phrase what =
        line.length > 0 ? phrase("\"%s\"", judge_quote(line).text) : phrase("an empty line here");
    const char *school = checker->rules->set.name;
    add_slip(checker, LEMIN_RULE_NOTHING_ELSE,
             school ? phrase("the format of %s has no place for %s", school, what.text)
                    : phrase("no school's format has a place for %s", what.text));
}

static bool is_number(Text word, int32_t number)
{
    return text_to_integer(word, number, number, &(int64_t){0});
}

static LeminSection read_room(Checker *checker)
{
    const Farm *farm = checker->farm;
    const Text *words = checker->line.words;
    const uint32_t room = farm_find_room(farm, words[0]);
    if (room == NONE)
        return SECTION_NONE;
    const LeminRoom *given = &farm->rooms[room];
    const bool same = is_number(words[1], given->x) && is_number(words[2], given->y);
    if (!same && !checker->change.text[0] && !is_from_input(checker))
        checker->change = phrase("the output's map has \"%s\", where the input has %d %d",
                                 phrase_name(checker->line.body).text, given->x, given->y);
    checker->has_room[room] = true;
    checker->has_start |= checker->after_start && room == farm->start;
    checker->has_end |= checker->after_end && room == farm->end;
    checker->after_start = checker->after_end = false;
    return SECTION_ROOMS;
}

static LeminSection read_link(Checker *checker)
{
    LeminLinkSplit split;
    lemin_line_split_link(&split, checker->farm, checker->line.body);
    const uint32_t link =
        split.ways > 0 ? farm_find_link(checker->farm, split.rooms[0], split.rooms[1]) : NONE;
    if (link == NONE)
        return SECTION_NONE;
    checker->has_any_link = checker->has_link[link] = true;
    return SECTION_LINKS;
}

/* Notes what part of the map the current line repeats. A comment or a stray line is in no section.
 */
static LeminSection read_map_line(Checker *checker)
{
    const LeminMapLine *line = &checker->line;
    if (line->word_count == 0) {
        const Text command = text_before(line->comment, text_find(line->comment, ' ', 0));
        const bool is_start = text_equal_any_case(command, TEXT("##start"));
        const bool is_end = text_equal_any_case(command, TEXT("##end"));
        checker->after_start |= is_start;
        checker->after_end |= is_end;
        return is_start || is_end ? SECTION_ROOMS : SECTION_NONE;
    }
    if (lemin_line_is_room(line))
        return read_room(checker);
    if (checker->has_ants || !is_number(line->body, (int32_t)checker->farm->ants))
        return read_link(checker);
    checker->has_ants = true;
    return SECTION_ANTS;
}

/* For a line that is in no section, and is not empty. */
static bool may_stand(const Checker *checker, bool in_map)
{
    const bool is_comment = checker->line.word_count == 0;
    if (is_comment && !(checker->input && is_asked(checker, LEMIN_RULE_HEADINGS)))
        return true;
    if (checker->input)
        return (in_map || is_comment) && is_from_input(checker);
    /* It may be the bad line that ended the map. */
    return in_map && checker->has_any_link && is_asked(checker, LEMIN_RULE_LINE_ENDS_MAP);
}

/* True if the current line is the next heading, or stands where that should be. */
static bool read_heading(Checker *checker, LeminSection section, LeminSection *begun)
{
    if (*begun == SECTION_MOVES || !is_asked(checker, LEMIN_RULE_HEADINGS))
        return false;
    const Text text = checker->scanner.line;
    const char *heading = checker->rules->headings[*begun + 1];
    if (text_equal(text, text_of(heading))) {
        ++*begun;
        return true;
    }
    const bool is_other_heading = *begun == SECTION_NONE && text_starts_with(text, TEXT("#")) &&
                                  checker->input && !is_from_input(checker);
    if (section <= *begun && !is_other_heading)
        return false;
    /* A misspelt heading has been taken for another line. */
    checker->slip = (Slip){0};
    add_slip(checker, LEMIN_RULE_HEADINGS,
             phrase("%s expects the line \"%s\" %s \"%s\"", checker->rules->set.name, heading,
                    is_other_heading ? "here, not" : "before", phrase_name(text).text));
    *begun = SECTION_MOVES;
    return true;
}

static void check_lines(Checker *checker)
{
    const Transcript *transcript = checker->transcript;
    const bool has_headings = is_asked(checker, LEMIN_RULE_HEADINGS);
    LeminSection begun = transcript->repeats_map ? SECTION_NONE : SECTION_MOVES;
    bool separated = true; /* no line of the map has come since the latest empty line */
    for (uint32_t turn = 0; scanner_next(&checker->scanner);) {
        lemin_line_split(&checker->line, checker->scanner.line);
        const bool has_more = turn < transcript->turn_count;
        const LeminTurn *moves = &transcript->turns[has_more ? turn : 0];
        const bool is_turn = moves->line == checker->scanner.number;
        const LeminSection section = is_turn     ? SECTION_MOVES
                                     : turn == 0 ? read_map_line(checker)
                                                 : SECTION_NONE;
        turn += is_turn;
        if (read_heading(checker, section, &begun))
            continue;
        if (checker->scanner.line.length == 0) {
            separated = true;
            if (has_more && (turn > 0 || has_headings) &&
                is_asked(checker, LEMIN_RULE_NOTHING_ELSE))
                add_other_line(checker);
        } else if (is_turn ? moves->text.data != checker->line.body.data
                           : section == SECTION_NONE && !may_stand(checker, turn == 0)) {
            add_other_line(checker);
        } else if (is_turn && !separated && is_asked(checker, LEMIN_RULE_EMPTY_LINE)) {
            add_slip(checker, LEMIN_RULE_EMPTY_LINE,
                     phrase("%s expects an empty line between the map and the moves",
                            checker->rules->set.name));
        } else if (checker->line.word_count > 0) {
            separated = is_turn;
        }
    }
}

/* What the repeated map has lost or changed; empty if nothing. */
static Phrase difference(const Checker *checker)
{
    const Farm *farm = checker->farm;
    if (!checker->transcript->repeats_map)
        return checker->other_line.length > 0 ? phrase("the output has no map before its moves, "
                                                       "but it has other lines, such as \"%s\"",
                                                       judge_quote(checker->other_line).text)
                                              : phrase("the output has no map before its moves");
    if (!checker->has_ants)
        return phrase("the output's map lacks the number of ants, %u", farm->ants);
    for (uint32_t room = 0; room < farm->room_count; room++)
        if (!checker->has_room[room])
            return phrase("the output's map lacks the room %s", farm_name(farm, room).text);
    if (!checker->has_start || !checker->has_end)
        return phrase("the output's map lacks %s before the room %s",
                      checker->has_start ? "##end" : "##start",
                      farm_name(farm, checker->has_start ? farm->end : farm->start).text);
    for (uint32_t link = 0; link < farm->link_count; link++)
        if (!checker->has_link[link])
            return phrase("the output's map lacks the link %s-%s",
                          farm_name(farm, farm->links[link].a).text,
                          farm_name(farm, farm->links[link].b).text);
    return checker->change;
}

static void check_ant_names(const Checker *checker, Slip *slip)
{
    const Transcript *transcript = checker->transcript;
    const LeminRules *rules = checker->rules;
    const uint32_t line = transcript->turns[0].line;
    if (is_asked(checker, LEMIN_RULE_LETTER) && transcript->ant_letter != rules->ant_letter)
        lemin_add_slip(slip, rules->school, LEMIN_RULE_LETTER, line,
                       phrase("%s writes a move as %c1-room, not as %c1-room", rules->set.name,
                              rules->ant_letter, transcript->ant_letter));
    /* The two schools that write an L agree on the numbers. */
    const bool by_letter = rules->school == SCHOOL_ANY && transcript->ant_letter == 'L';
    if (transcript->ant_zero != NONE)
        lemin_add_slip(slip, by_letter ? SCHOOL_42 : rules->school, LEMIN_RULE_FROM_ONE, line,
                       phrase("its first ant is %c0, not %c1", transcript->ant_letter,
                              transcript->ant_letter));
}

bool lemin_check_format(const Transcript *transcript, const InputLines *input, Slip *slip)
{
    const Farm *farm = &transcript->farm;
    Arena arena = {0};
    Checker checker = {
        .transcript = transcript,
        .farm = farm,
        .rules = transcript->rules,
        .input = input,
        .scanner.rest = transcript->source.text,
        .has_room = ARENA_ARRAY(&arena, bool, farm->room_count),
        .has_link = ARENA_ARRAY(&arena, bool, farm->link_count),
    };
    const bool has_memory = !arena.failed;
    if (has_memory) {
        check_lines(&checker);
        const Phrase lost = input ? difference(&checker) : (Phrase){""};
        if (lost.text[0])
            lemin_add_slip(slip, checker.rules->school, LEMIN_RULE_MAP_REPEATED, 0, lost);
        check_ant_names(&checker, slip);
        if (!slip->fails && (checker.slip.fails || !slip->cause))
            *slip = checker.slip;
    }
    arena_free(&arena);
    return has_memory;
}
