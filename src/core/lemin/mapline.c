/*
 * Takes one line of a map apart: its words, its comment, and the two rooms of a link.
 *
 * A comment starts at any word that starts with #. A name may hold a dash, as long as each link
 * splits into two known rooms in one way only.
 */
#include "core/lemin/parse.h"

void lemin_line_split(LeminMapLine *line, Text text)
{
    line->body = line->comment = text_before(text, 0);
    line->word_count = 0;
    size_t tidy_length = 0;
    for (size_t at = 0; at < text.length; at++) {
        if (text.data[at] == '#') {
            line->comment = text_from(text, at);
            break;
        }
        const size_t end = text_find(text, ' ', at);
        if (end == at)
            continue;
        if (line->word_count < ROOM_WORDS)
            line->words[line->word_count] = (Text){text.data + at, end - at};
        tidy_length += end - at + (line->word_count++ > 0 ? 1 : 0);
        line->body = text_from(text_before(text, end), (size_t)(line->words[0].data - text.data));
        at = end;
    }
    const size_t gap = line->comment.length > 0 && line->word_count > 0 ? 1 : 0;
    line->has_extra_space = tidy_length + gap + line->comment.length != text.length;
}

bool lemin_line_is_room(const LeminMapLine *line)
{
    return line->word_count == ROOM_WORDS && text_is_integer(line->words[1]) &&
           text_is_integer(line->words[2]);
}

bool lemin_word_has_dash(Text word)
{
    size_t first = 0;
    while (first < word.length && word.data[first] == '-')
        first++;
    while (word.length > first && word.data[word.length - 1] == '-')
        word.length--;
    return text_find(word, '-', first) < word.length;
}

void lemin_line_note_skipped(Notes *notes, const Scanner *scanner)
{
    notes_add(notes, (LineColumn){scanner->number, 0},
              "skipped \"%s\": not a room, a link or a move", phrase_name(scanner->line).text);
}

static uint32_t find_room(const Farm *farm, Text name)
{
    return name.length <= NAME_MAX_BYTES ? farm_find_room(farm, name) : NONE;
}

void lemin_line_split_link(LeminLinkSplit *split, const Farm *farm, Text body)
{
    *split = (LeminLinkSplit){.rooms = {NONE, NONE},
                              .names = {text_before(body, 0), text_before(body, 0)}};
    int max_known = -1;
    for (size_t dash = text_find(body, '-', 0); dash < body.length;
         dash = text_find(body, '-', dash + 1)) {
        const Text left = text_trim(text_before(body, dash));
        const Text right = text_trim(text_from(body, dash + 1));
        const uint32_t a = find_room(farm, left);
        const uint32_t b = find_room(farm, right);
        const int known = (a != NONE) + (b != NONE);
        if (known > max_known)
            *split = (LeminLinkSplit){0, {a, b}, {left, right}};
        max_known = MAX(max_known, known);
        split->ways += known == 2 ? 1 : 0;
    }
}
