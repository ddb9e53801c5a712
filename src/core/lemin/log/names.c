/*
 * Reads the names of rooms in a log. A name may hold punctuation, and so may what stands round it,
 * as in "L1-a", "a->b" and "['a', 'b']". So the longest name that fits is taken.
 */
#include "core/lemin/log/search_log.h"

/* Of a name that is only a part of a word. */
enum { MAX_PIECES = 8 };

/* A piece is a run of letters and digits, or one other character. */
static Text first_piece(Text text, bool *is_plain_word)
{
    Text rest = text_before(text, 1);
    Text piece;
    *is_plain_word = log_next_plain_word(&rest, &piece);
    if (*is_plain_word)
        log_next_plain_word(&text, &piece);
    return *is_plain_word ? piece : text_before(text, 1);
}

static bool is_half(Text word)
{
    return text_equal_any_case(word, TEXT("in")) || text_equal_any_case(word, TEXT("out"));
}

/* "a_in" and "a_out" are the halves of a split room. */
static uint32_t find_split_room(const Farm *farm, Text word)
{
    size_t half = word.length;
    while (half > 0 && word.data[half - 1] != '_')
        half--;
    return half > 1 && is_half(text_from(word, half))
               ? farm_find_room(farm, text_before(word, half - 1))
               : NONE;
}

/* Takes the longest name off the start of a text; or nothing, if it gives NONE. */
static uint32_t take_name(const Farm *farm, Text *text)
{
    uint32_t found = NONE;
    size_t length = 0;
    for (size_t end = 0, pieces = 0; end < text->length && pieces < MAX_PIECES; pieces++) {
        bool is_plain_word = false;
        end += first_piece(text_from(*text, end), &is_plain_word).length;
        uint32_t room = farm_find_room(farm, text_before(*text, end));
        if (room == NONE && is_plain_word)
            room = find_split_room(farm, text_before(*text, end));
        found = room != NONE ? room : found;
        length = room != NONE ? end : length;
    }
    *text = text_from(*text, length);
    return found;
}

bool lemin_next_name(LeminNameReader *reader, uint32_t *room)
{
    for (;;) {
        if (reader->unread.length == 0) {
            if (!text_next_word(&reader->rest, &reader->word))
                return false;
            *room = farm_find_room(reader->farm, reader->word);
            if (*room != NONE)
                return true;
            reader->unread = reader->word;
        }
        *room = take_name(reader->farm, &reader->unread);
        if (*room != NONE)
            return true;
        bool is_plain_word = false;
        const Text piece = first_piece(reader->unread, &is_plain_word);
        reader->unread = text_from(reader->unread, piece.length);
        if (is_plain_word && !is_half(piece))
            return true;
    }
}

/* How well a path's outermost room suits the start or the end. */
static int suits(const Farm *farm, uint32_t room, uint32_t terminal)
{
    if (room == NONE)
        return 0;
    if (farm_is_terminal(farm, room))
        return room == terminal ? 3 : 0;
    return farm_find_link(farm, room, terminal) != NONE ? 1 : 0;
}

static void turn_forward(const Farm *farm, uint32_t *rooms, uint32_t count)
{
    const uint32_t first = rooms[0];
    const uint32_t last = rooms[count - 1];
    if (suits(farm, first, farm->start) + suits(farm, last, farm->end) >=
        suits(farm, first, farm->end) + suits(farm, last, farm->start))
        return;
    for (uint32_t i = 0; i < count / 2; i++) {
        const uint32_t room = rooms[i];
        rooms[i] = rooms[count - 1 - i];
        rooms[count - 1 - i] = room;
    }
}

/* A room that comes twice in a row is the two halves of a split room. */
LeminPrintedPath lemin_read_path(const Farm *farm, Text arguments, uint32_t *rooms)
{
    LeminPrintedPath path = {rooms, .unknown = TEXT("")};
    LeminNameReader reader = {farm, .rest = arguments};
    uint32_t room = NONE;
    while (path.count + 2 < lemin_printed_path_capacity(farm) && lemin_next_name(&reader, &room)) {
        if (room == NONE && path.unknown.length == 0)
            path.unknown = reader.word;
        if (path.count == 0 || rooms[path.count - 1] != room)
            rooms[path.count++] = room;
    }
    /* With no room but the start or the end, it is the direct link, or a search that failed. */
    if (!farm->direct && (path.count == 0 || (path.count == 1 && farm_is_terminal(farm, room))))
        return (LeminPrintedPath){rooms, .unknown = TEXT("")};
    if (path.count > 0)
        turn_forward(farm, rooms, path.count);
    path.adds_start = path.count == 0 || rooms[0] != farm->start;
    if (path.adds_start) {
        memmove(rooms + 1, rooms, path.count++ * sizeof *rooms);
        rooms[0] = farm->start;
    }
    path.adds_end = rooms[path.count - 1] != farm->end;
    if (path.adds_end)
        rooms[path.count++] = farm->end;
    return path;
}

uint32_t lemin_visited_room(const Farm *farm, Text arguments)
{
    uint32_t room = NONE;
    return lemin_next_name(&(LeminNameReader){farm, .rest = arguments}, &room) ? room : NONE;
}
