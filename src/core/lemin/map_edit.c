#include "core/lemin/map_edit.h"

#include "core/lemin/solve/search.h"

#include <inttypes.h>

enum { LETTERS = 26 };

static Phrase find_missing(const Farm *farm)
{
    if (farm->ants == 0)
        return phrase("There are no ants yet: set their number.");
    if (farm->room_count == 0)
        return phrase("There are no rooms yet: pick a point of the grid to add one.");
    if (farm->start == NONE)
        return phrase("There is no start yet: pick Start, and then a room.");
    if (farm->end == NONE)
        return phrase("There is no end yet: pick End, and then a room.");
    return (Phrase){""};
}

bool lemin_map_read(LeminEditableMap *map, Text text, const LeminRules *rules)
{
    LeminRules lenient = *rules;
    lenient.literal = lenient.bad_line_ends_map = lenient.unique_links = false;
    LeminParseState parsing = {&lenient, .allow_same_xy = true, .draft = true};
    Source source;
    Farm *farm = &map->farm;
    lemin_map_free(map);
    map->text = text;
    if (!source_open(&source, text, NORMALISE_NOTHING, &parsing.error) ||
        !farm_parse(farm, &source, &parsing)) {
        *farm = (Farm){.start = NONE, .end = NONE};
        parsing.stop = parsing.error; /* too many rooms or links, or no memory */
    }
    map->has_bad_line = parsing.stop.place.line > 0;
    map->missing = find_missing(farm);
    if (!map->missing.text[0]) {
        if (farm_connect(farm, &parsing))
            return lemin_plan_solve(&map->plan, farm, &lemin_optimal);
        map->missing = phrase("No path leads from %s to %s yet: pick Link, and join rooms.",
                              farm_name(farm, farm->start).text, farm_name(farm, farm->end).text);
    }
    if (map->has_bad_line) /* what is missing may well be on that line */
        map->missing = phrase("Line %s: %s", phrase_number(parsing.stop.place.line).text,
                              parsing.stop.message.text);
    return parsing.error.kind != DIAGNOSTIC_NO_MEMORY;
}

void lemin_map_free(LeminEditableMap *map)
{
    lemin_plan_free(&map->plan);
    farm_free(&map->farm);
    *map = (LeminEditableMap){0};
}

static Text with_newline(Text line)
{
    return (Text){line.data, line.length + 1};
}

/* A room's name is the start of its line. */
static Text room_line(const LeminEditableMap *map, uint32_t room)
{
    const char *name = map->farm.rooms[room].name.data;
    const Text rest = text_from(map->text, (size_t)(name - map->text.data));
    return text_before(rest, text_find(rest, '\n', 0));
}

void lemin_map_set_ants(const LeminEditableMap *map, int64_t ants, TextEdit *edit)
{
    LeminMapLine line = {0};
    for (Scanner scanner = {.rest = map->text}; line.word_count == 0 && scanner_next(&scanner);)
        lemin_line_split(&line, scanner.line);
    if (line.word_count == 1 && text_is_integer(line.body))
        buffer_add_format(text_edit_replace(edit, line.body), "%" PRId64, ants);
    else
        buffer_add_format(text_edit_replace(edit, text_before(map->text, 0)), "%" PRId64 "\n",
                          ants);
}

static bool is_free(const Farm *farm, LeminCoordinates at, uint32_t except, TextEdit *edit)
{
    for (uint32_t room = 0; room < farm->room_count; room++) {
        if (room != except && farm->rooms[room].x == at.x && farm->rooms[room].y == at.y) {
            edit->refusal = phrase("Room %s is there already", farm_name(farm, room).text);
            return false;
        }
    }
    return true;
}

/* "a" to "z", then "a2" to "z2", and so on. */
static Phrase unused_name(const Farm *farm)
{
    for (uint32_t i = 0;; i++) {
        Phrase name = phrase("%c", (char)('a' + i % LETTERS));
        if (i >= LETTERS)
            phrase_add(&name, "%u", i / LETTERS + 1);
        if (farm->room_count == 0 || farm_find_room(farm, text_of(name.text)) == NONE)
            return name;
    }
}

void lemin_map_add_room(const LeminEditableMap *map, LeminCoordinates at, TextEdit *edit)
{
    const Farm *farm = &map->farm;
    if (farm->ants == 0) {
        edit->refusal = map->has_bad_line ? map->missing : phrase("Set the number of ants first");
        return;
    }
    if (!is_free(farm, at, NONE, edit))
        return;
    const Text before =
        farm->room_count > 0 ? with_newline(room_line(map, farm->room_count - 1)) : map->text;
    buffer_add_format(text_edit_replace(edit, text_from(before, before.length)), "%s %d %d\n",
                      unused_name(farm).text, at.x, at.y);
}

void lemin_map_move_room(const LeminEditableMap *map, uint32_t room, LeminCoordinates at,
                         TextEdit *edit)
{
    LeminMapLine line;
    lemin_line_split(&line, room_line(map, room));
    if (!is_free(&map->farm, at, room, edit))
        return;
    buffer_add_format(text_edit_replace(edit, line.words[1]), "%d", at.x);
    buffer_add_format(text_edit_replace(edit, line.words[2]), "%d", at.y);
}

/* Removes `command` from a line that has it. A comment after the command stays. */
static void drop_command(Text line, Text command, TextEdit *edit)
{
    const Text word = text_before(line, text_find(line, ' ', 0));
    const Text rest = text_trim(text_from(line, word.length));
    if (!text_equal_any_case(word, command))
        return;
    if (rest.length == 0)
        text_edit_replace(edit, with_newline(line));
    else if (rest.data[0] == '#')
        text_edit_replace(edit, text_before(line, line.length - rest.length));
}

/* Whether a line links `a` to `b`, or to any room if `b` is NONE. */
static bool links(const Farm *farm, Text text, uint32_t a, uint32_t b)
{
    LeminMapLine line;
    LeminLinkSplit split;
    lemin_line_split(&line, text);
    lemin_line_split_link(&split, farm, line.body);
    const uint32_t *rooms = split.rooms;
    return split.ways == 1 && !lemin_line_is_room(&line) &&
           ((rooms[0] == a && (b == NONE || rooms[1] == b)) ||
            (rooms[1] == a && (b == NONE || rooms[0] == b)));
}

void lemin_map_remove_room(const LeminEditableMap *map, uint32_t room, TextEdit *edit)
{
    const Farm *farm = &map->farm;
    for (Scanner scanner = {.rest = map->text}; scanner_next(&scanner);) {
        if (scanner.number == farm->rooms[room].line || links(farm, scanner.line, room, NONE))
            text_edit_replace(edit, with_newline(scanner.line));
        else if (farm_is_terminal(farm, room))
            drop_command(scanner.line, room == farm->start ? TEXT("##start") : TEXT("##end"), edit);
    }
}

void lemin_map_toggle_link(const LeminEditableMap *map, uint32_t a, uint32_t b, TextEdit *edit)
{
    const Farm *farm = &map->farm;
    for (Scanner scanner = {.rest = map->text}; scanner_next(&scanner);)
        if (links(farm, scanner.line, a, b))
            text_edit_replace(edit, with_newline(scanner.line));
    if (edit->changed)
        return;
    Buffer *out = text_edit_append(edit);
    buffer_add(out, farm->rooms[a].name);
    buffer_add_char(out, '-');
    buffer_add(out, farm->rooms[b].name);
    buffer_add_char(out, '\n');
}

static void move_command(const Farm *farm, const Scanner *scanner, Text command, uint32_t room,
                         TextEdit *edit)
{
    drop_command(scanner->line, command, edit);
    if (room != NONE && scanner->number == farm->rooms[room].line)
        buffer_add_format(text_edit_replace(edit, text_before(scanner->line, 0)), "%s\n",
                          command.data);
}

void lemin_map_set_terminal(const LeminEditableMap *map, uint32_t room, bool is_start,
                            TextEdit *edit)
{
    const Farm *farm = &map->farm;
    uint32_t start = room;
    uint32_t end = room;
    if (is_start)
        end = room == farm->end ? farm->start : farm->end;
    else
        start = room == farm->start ? farm->end : farm->start;
    for (Scanner scanner = {.rest = map->text}; scanner_next(&scanner);) {
        if (start != farm->start)
            move_command(farm, &scanner, TEXT("##start"), start, edit);
        if (end != farm->end)
            move_command(farm, &scanner, TEXT("##end"), end, edit);
    }
}
