#include "core/lemin/parse.h"

typedef struct Parser {
    Farm *farm;
    LeminParseState *parsing;
    Scanner scanner;
    LeminMapLine line;
    HashIndex coordinates;
    LeminSection section;
    LeminSection echoed; /* the latest section that the echo has begun */
    uint32_t *pending;   /* the farm's start or end, while its command waits for a room */
    uint32_t same_xy_count;
    LeminIssue refused_as; /* what the current line is, if it is refused */
} Parser;

/* Fails at a part of the current line. */
#define REFUSE(parser, part, ...)                                                                  \
    FAIL(&(parser)->parsing->error, scanner_place(&(parser)->scanner, part), __VA_ARGS__)

#define REFUSE_AS(parser, issue, part, ...)                                                        \
    ((parser)->refused_as = (issue), REFUSE(parser, part, __VA_ARGS__))

/* Writes whatever comes before a section, unless the section has begun already. */
static void echo_section(Parser *parser, LeminSection section)
{
    const char *const *headings = parser->parsing->rules->headings;
    Buffer *echo = parser->parsing->echo;
    if (!echo || section <= parser->echoed)
        return;
    parser->echoed = section;
    if (headings)
        buffer_add_format(echo, "%s\n", headings[section]);
    else if (section == SECTION_MOVES)
        buffer_add_char(echo, '\n');
}

static char *put(char *out, Text text, char after)
{
    memcpy(out, text.data, text.length);
    out[text.length] = after;
    return out + text.length + 1;
}

/* Writes a line back, normalised: its parts with a separator between them, and any comment. */
static void echo_line(const Parser *parser, const Text *parts, size_t count, char separator)
{
    Buffer *echo = parser->parsing->echo;
    const Text comment = parser->line.comment;
    const bool with_comment = comment.length > 0 && !parser->parsing->rules->headings;
    size_t size = with_comment ? comment.length + 1 : 0;
    for (size_t i = 0; i < count; i++)
        size += parts[i].length + 1;
    char *out = echo && size > 0 ? buffer_reserve(echo, size) : NULL;
    if (!out)
        return;
    for (size_t i = 0; i + 1 < count; i++)
        out = put(out, parts[i], separator);
    if (count > 0)
        out = put(out, parts[count - 1], ' ');
    if (with_comment)
        out = put(out, comment, ' ');
    out[-1] = '\n';
    echo->length += size;
}

static LineColumn here(const Parser *parser)
{
    return (LineColumn){parser->scanner.number, 0};
}

static void note_issue(const Parser *parser, LeminIssue issue, const char *what)
{
    if (lemin_issue_is_new(parser->parsing, issue))
        diagnostic_set(&parser->parsing->issues[issue], here(parser), "%s", what);
}

static bool fail_over_limit(Parser *parser, uint32_t limit, const char *what)
{
    parser->parsing->over_limit = true;
    return FAIL(&parser->parsing->error, here(parser), "over the limit of %s %s",
                phrase_number(limit).text, what);
}

/* Accepts a format issue, unless the rules are literal. */
static bool accept_format_issue(Parser *parser, LeminIssue issue, const char *format_issue)
{
    note_issue(parser, issue, format_issue);
    parser->parsing->normalised = true;
    return !parser->parsing->rules->literal ||
           REFUSE(parser, parser->scanner.line, "%s", format_issue);
}

/* Accepts a line that is only nearly right, unless the rules end the map at such a line. */
static bool accept_odd_line(Parser *parser, LeminIssue issue, const char *what)
{
    note_issue(parser, issue, what);
    parser->parsing->normalised = true;
    return !parser->parsing->rules->bad_line_ends_map ||
           REFUSE(parser, parser->scanner.line, "%s", what);
}

static void accept(Parser *parser, LeminSection section, const Text *parts, size_t count,
                   char separator)
{
    parser->section = section;
    echo_section(parser, section);
    echo_line(parser, parts, count, separator);
}

static const char *pending_command(const Parser *parser)
{
    return parser->pending == &parser->farm->start ? "##start" : "##end";
}

static bool read_command(Parser *parser, Text command, uint32_t *terminal)
{
    const Text line = parser->scanner.line;
    if (parser->section == SECTION_NONE)
        return REFUSE(parser, line, "%s comes before the number of ants", command.data);
    if ((*terminal != NONE && !parser->parsing->reading.last_command_counts) ||
        parser->pending == terminal)
        return REFUSE_AS(parser, ISSUE_SECOND_COMMAND, line, "a second %s", command.data);
    if (parser->pending)
        return REFUSE(parser, line, "%s must be followed by a room, not by %s",
                      pending_command(parser), command.data);
    if (parser->section == SECTION_LINKS)
        return REFUSE(parser, line, "%s comes after the links have begun", command.data);
    parser->pending = terminal;
    accept(parser, SECTION_ROOMS, &command, 1, ' ');
    return true;
}

/* A line that starts with '#' is a command, perhaps with a comment after it, or a comment. */
static bool read_comment(Parser *parser)
{
    const Text text = parser->line.comment;
    const Text word = text_before(text, text_find(text, ' ', 0));
    const Text rest = text_trim(text_from(text, word.length));
    const bool is_end = text_equal_any_case(word, TEXT("##end"));
    const Text command = is_end ? TEXT("##end") : TEXT("##start");
    const bool exact = text_equal(text, command);
    const bool loose = text_equal_any_case(word, command) && (!rest.length || rest.data[0] == '#');
    if (exact || (loose && !parser->parsing->rules->literal)) {
        parser->parsing->normalised |= !exact;
        if (!exact)
            note_issue(parser, ISSUE_SPELLING, "a command that is not written exactly");
        parser->line.comment = rest;
        return read_command(parser, command, is_end ? &parser->farm->end : &parser->farm->start);
    }
    if (parser->section == SECTION_NONE)
        note_issue(parser, ISSUE_COMMENT_FIRST, "a comment before the number of ants");
    if (parser->pending)
        note_issue(parser, ISSUE_COMMENT_AFTER_COMMAND, "a comment between a command and its room");
    echo_line(parser, NULL, 0, ' ');
    return true;
}

static bool read_ants(Parser *parser)
{
    const Text body = parser->line.body;
    int64_t ants = 0;
    if (!text_is_integer(body))
        return REFUSE(parser, body, "expected the number of ants, found \"%s\"",
                      phrase_name(body).text);
    if (body.data[0] != '-' && !text_to_integer(body, 0, FARM_MAX_ANTS, &ants)) {
        parser->refused_as = ISSUE_TOO_MANY_ANTS;
        return fail_over_limit(parser, FARM_MAX_ANTS, "ants");
    }
    if (ants < 1)
        return REFUSE_AS(parser, body.data[0] == '-' ? ISSUE_BAD_LINE : ISSUE_ZERO_ANTS, body,
                         "there must be at least one ant, not %s", phrase_name(body).text);
    parser->farm->ants = (uint32_t)ants;
    accept(parser, SECTION_ANTS, &body, 1, ' ');
    return true;
}

static bool read_coordinate(Parser *parser, Text word, int32_t *coordinate)
{
    int64_t value = 0;
    if (!text_to_integer(word, INT32_MIN, INT32_MAX, &value))
        return REFUSE(parser, word, "the coordinate \"%s\" is not a 32-bit integer",
                      phrase_name(word).text);
    *coordinate = (int32_t)value;
    return true;
}

static bool check_name(Parser *parser, Text name)
{
    if (name.length > NAME_MAX_BYTES)
        return fail_over_limit(parser, NAME_MAX_BYTES, "bytes in a name");
    if (name.data[0] == 'L' && parser->parsing->rules->ant_letter == 'L' &&
        !parser->parsing->issues)
        return REFUSE(parser, name, "the room name \"%s\" starts with L, like an ant",
                      phrase_name(name).text);
    for (size_t i = 0; i < name.length; i++)
        if ((uint8_t)name.data[i] < ' ' || name.data[i] == '\x7F')
            return REFUSE(parser, name, "the room name \"%s\" holds a control character",
                          phrase_name(name).text);
    return true;
}

static bool report_same_xy(Parser *parser, const LeminRoom *room, const LeminRoom *other)
{
    if (parser->same_xy_count++ > 0)
        return true;
    const Phrase clash =
        phrase("room \"%s\" has the same coordinates as \"%s\" on line %u",
               phrase_name(room->name).text, phrase_name(other->name).text, other->line);
    if (!parser->parsing->allow_same_xy)
        return REFUSE(parser, parser->line.words[1], "%s", clash.text);
    note_issue(parser, ISSUE_SAME_XY, clash.text);
    notes_add(&parser->parsing->notes, here(parser), "%s", clash.text);
    return true;
}

static bool check_coordinates(Parser *parser, const LeminRoom *room)
{
    if (parser->parsing->rules->allow_same_xy)
        return true;
    const Farm *farm = parser->farm;
    const uint64_t both = (uint64_t)(uint32_t)room->x << 32 | (uint32_t)room->y;
    HashProbe probe = hash_index_probe(&parser->coordinates, both);
    for (uint32_t other = 0; hash_index_next(&parser->coordinates, &probe, &other);)
        if (farm->rooms[other].x == room->x && farm->rooms[other].y == room->y)
            return report_same_xy(parser, room, &farm->rooms[other]);
    return hash_index_add(&parser->coordinates, &probe, farm->room_count) ||
           FAIL_NO_MEMORY(&parser->parsing->error);
}

static void note_room_issues(const Parser *parser, const LeminRoom *room)
{
    if (room->x < 0 || room->y < 0)
        note_issue(parser, ISSUE_NEGATIVE_XY, "a negative coordinate");
    if (room->name.data[0] == 'L')
        note_issue(parser, ISSUE_NAME_WITH_L, "a room's name starts with L, like an ant");
    if (text_find(room->name, '-', 0) < room->name.length)
        note_issue(parser, ISSUE_NAME_WITH_DASH, "a room's name has a dash, like a link");
}

static bool read_room(Parser *parser)
{
    Farm *farm = parser->farm;
    const Text *words = parser->line.words;
    LeminRoom room = {.name = words[0], .line = parser->scanner.number};
    if (!read_coordinate(parser, words[1], &room.x) ||
        !read_coordinate(parser, words[2], &room.y) || !check_name(parser, room.name))
        return false;
    if (parser->section == SECTION_LINKS)
        return REFUSE(parser, room.name, "room \"%s\" comes after the links have begun",
                      phrase_name(room.name).text);
    HashProbe probe;
    const uint32_t earlier = farm_probe_room(farm, room.name, &probe);
    if (earlier != NONE)
        return REFUSE_AS(parser, ISSUE_SAME_NAME, room.name,
                         "room \"%s\" is defined twice, first on line %u",
                         phrase_name(room.name).text, farm->rooms[earlier].line);
    if (!check_coordinates(parser, &room))
        return false;
    if (!hash_index_add(&farm->names, &probe, farm->room_count))
        return FAIL_NO_MEMORY(&parser->parsing->error);
    if (parser->parsing->issues)
        note_room_issues(parser, &room);
    if (parser->pending)
        *parser->pending = farm->room_count;
    parser->pending = NULL;
    farm->rooms[farm->room_count++] = room;
    accept(parser, SECTION_ROOMS, words, ROOM_WORDS, ' ');
    return true;
}

static bool refuse_link(Parser *parser, const LeminLinkSplit *split)
{
    const Text body = parser->line.body;
    const Text unknown = split->names[split->rooms[0] == NONE ? 0 : 1];
    if (split->ways > 1)
        return REFUSE(parser, body, "the link \"%s\" splits into two rooms in more than one way",
                      phrase_name(body).text);
    if (unknown.length > 0 && text_find(unknown, ' ', 0) == unknown.length)
        return REFUSE(parser, unknown, "link to unknown room \"%s\"", phrase_name(unknown).text);
    return REFUSE(parser, body, "expected %sa link (a-b), found \"%s\"",
                  parser->section == SECTION_LINKS ? "" : "a room (name x y) or ",
                  phrase_name(body).text);
}

static bool read_link(Parser *parser)
{
    Farm *farm = parser->farm;
    const Text body = parser->line.body;
    LeminLinkSplit split;
    lemin_line_split_link(&split, farm, body);
    if (split.ways != 1)
        return refuse_link(parser, &split);
    if (parser->pending)
        return REFUSE(parser, body, "%s must be followed by a room, not by a link",
                      pending_command(parser));
    if (parser->line.word_count > 1 &&
        !accept_odd_line(parser, ISSUE_SPELLING, "a space inside a link"))
        return false;
    farm->links[farm->link_count++] =
        (LeminLink){split.rooms[0], split.rooms[1], parser->scanner.number};
    accept(parser, SECTION_LINKS, split.names, COUNT_OF(split.names), '-');
    return true;
}

/* A single word may be the number of ants, or with one dash a link to an unknown room. */
static bool is_debug_text(const Parser *parser)
{
    const LeminMapLine *line = &parser->line;
    const Text body = line->body;
    if (parser->section == SECTION_NONE)
        return line->word_count > 1
                   ? !lemin_line_is_room(line) || text_find(body, ':', 0) < body.length
                   : !text_is_integer(body) && !char_is_digit(body.data[0]);
    if (lemin_line_is_room(line))
        return false;
    LeminLinkSplit split;
    lemin_line_split_link(&split, parser->farm, body);
    const bool is_path = text_search(body, TEXT("->")) < body.length ||
                         text_find(body, '-', text_find(body, '-', 0) + 1) < body.length;
    const bool has_label = line->words[0].data[line->words[0].length - 1] == ':';
    if ((is_path || has_label) && split.ways == 0)
        return true;
    if (line->word_count == 1)
        return !lemin_word_has_dash(body);
    return line->word_count > ROOM_WORDS || (split.rooms[0] == NONE && split.rooms[1] == NONE);
}

static bool read_line(Parser *parser)
{
    const LeminMapLine *line = &parser->line;
    lemin_line_split(&parser->line, parser->scanner.line);
    if (line->has_extra_space && !accept_format_issue(parser, ISSUE_SPELLING, "an extra space"))
        return false;
    if (line->word_count == 0)
        return line->comment.length > 0
                   ? read_comment(parser)
                   : accept_odd_line(parser, ISSUE_EMPTY_LINE, "an empty line");
    if (line->comment.length > 0 &&
        !accept_format_issue(parser,
                             lemin_line_is_room(line) ? ISSUE_COMMENT_AFTER_ROOM : ISSUE_SPELLING,
                             "a comment that is not a whole line"))
        return false;
    if (parser->parsing->skip_debug_text && is_debug_text(parser)) {
        lemin_line_note_skipped(&parser->parsing->notes, &parser->scanner);
        return true;
    }
    if (parser->section == SECTION_NONE)
        return read_ants(parser);
    if (line->word_count == ROOM_WORDS && !text_equal(line->words[1], TEXT("-")))
        return read_room(parser);
    return read_link(parser);
}

/* A bad number of ants still lets the rooms begin, and a bad room keeps its ##start or ##end. */
static void skip_line(Parser *parser)
{
    note_issue(parser, parser->refused_as, parser->parsing->error.message.text);
    if (parser->parsing->draft && parser->parsing->stop.place.line == 0)
        parser->parsing->stop = parser->parsing->error;
    if (parser->section == SECTION_NONE && text_is_integer(parser->line.body))
        parser->section = SECTION_ANTS;
    if (parser->line.word_count == ROOM_WORDS)
        parser->pending = NULL;
}

static bool read_lines(Parser *parser)
{
    LeminParseState *parsing = parser->parsing;
    while (scanner_next(&parser->scanner) && parser->scanner.number != parsing->reading.stop_line) {
        parser->refused_as = ISSUE_BAD_LINE;
        if (read_line(parser))
            continue;
        if (parsing->issues && parser->refused_as == ISSUE_TOO_MANY_ANTS)
            parsing->over_limit = false;
        if ((parsing->draft || (parsing->issues && !parsing->over_limit)) &&
            parsing->error.kind != DIAGNOSTIC_NO_MEMORY) {
            skip_line(parser);
            continue;
        }
        if (!parsing->rules->bad_line_ends_map || parsing->over_limit ||
            parsing->error.kind == DIAGNOSTIC_NO_MEMORY)
            return false;
        Scanner rest = parser->scanner;
        if (rest.line.length > 0 || scanner_next_nonempty(&rest))
            parsing->stop = parsing->error;
        break;
    }
    return true;
}

static bool check_complete(const Parser *parser)
{
    const Farm *farm = parser->farm;
    Diagnostic *error = &parser->parsing->error;
    if (parser->section == SECTION_NONE)
        return FAIL(error, NOWHERE, "the map is empty");
    if (parser->pending)
        return FAIL(error, here(parser), "%s is not followed by a room", pending_command(parser));
    if (farm->room_count == 0)
        return FAIL(error, NOWHERE, "the map has no rooms");
    if (farm->start == NONE || farm->end == NONE)
        return FAIL(error, NOWHERE, "the map has no %s", farm->start == NONE ? "##start" : "##end");
    return true;
}

/* Counts the lines that could be rooms or links, and stops at one that is past a limit. */
static bool count_lines(Parser parser, uint32_t *rooms, uint32_t *links)
{
    for (*rooms = *links = 0; scanner_next(&parser.scanner);) {
        lemin_line_split(&parser.line, parser.scanner.line);
        const Text body = parser.line.body;
        if (lemin_line_is_room(&parser.line))
            ++*rooms;
        else if (text_find(body, '-', 0) < body.length)
            ++*links;
        if (*rooms > FARM_MAX_ROOMS)
            return fail_over_limit(&parser, FARM_MAX_ROOMS, "rooms");
        if (*links > FARM_MAX_LINKS)
            return fail_over_limit(&parser, FARM_MAX_LINKS, "links");
    }
    return true;
}

/* Memory that is never touched costs nothing, so lines are counted only if there are very many. */
static bool allocate(Parser *parser, uint32_t max_lines)
{
    enum { MAX_EXPECTED = 1 << 20 };
    Farm *farm = parser->farm;
    uint32_t rooms = max_lines;
    uint32_t links = max_lines;
    if (max_lines > FARM_MAX_ROOMS && !count_lines(*parser, &rooms, &links))
        return false;
    farm->rooms = ARENA_ARRAY(&farm->arena, LeminRoom, rooms);
    farm->links = ARENA_ARRAY(&farm->arena, LeminLink, links);
    const uint32_t expected = MIN(rooms / 2, MAX_EXPECTED);
    return (!farm->arena.failed && hash_index_create(&farm->names, expected) &&
            hash_index_create(&parser->coordinates, expected)) ||
           FAIL_NO_MEMORY(&parser->parsing->error);
}

bool farm_parse(Farm *farm, const Source *source, LeminParseState *parsing)
{
    *farm = (Farm){.start = NONE, .end = NONE, .one_per_link = parsing->rules->one_per_link};
    Parser parser = {.farm = farm, .parsing = parsing, .scanner = {.rest = source->text}};
    parsing->normalised = source->format_issue != NULL;
    if (source->format_issue && parsing->issues)
        diagnostic_set(&parsing->issues[ISSUE_SPELLING], (LineColumn){source->format_issue_line, 0},
                       "%s", source->format_issue);
    const bool read = allocate(&parser, source->max_lines) && read_lines(&parser);
    hash_index_free(&parser.coordinates);
    if (read && parsing->draft)
        return true;
    if (read && check_complete(&parser) && farm_connect(farm, parsing)) {
        echo_section(&parser, SECTION_MOVES);
        if (!parsing->echo || !parsing->echo->failed)
            return true;
        parsing->error = diagnostic_no_memory(NOWHERE);
    } else if (parsing->stop.place.line > 0 && parsing->error.kind != DIAGNOSTIC_NO_MEMORY) {
        diagnostic_set(&parsing->error, parsing->stop.place, "%s; reading stops there, and %s",
                       parsing->stop.message.text, parsing->error.message.text);
    }
    farm_free(farm);
    return false;
}

bool farm_read(Farm *farm, Text raw, LeminParseState *parsing)
{
    Source source;
    if (source_open(&source, raw, lemin_normalise_mode(parsing->rules), &parsing->error) &&
        farm_parse(farm, &source, parsing)) {
        farm->normalised = source.storage;
        return true;
    }
    source_close(&source);
    return false;
}
