#include "core/lemin/judge/turn_lines.h"

#define ANT_LETTERS "LP"

static bool starts_with_letter(Text text, const char *letters)
{
    return text.length > 0 && text_find(text_of(letters), text.data[0], 0) < strlen(letters);
}

/* "L12..." is meant as a move, and so is "L-1...". "Loading..." is not. */
static bool starts_like_move(Text text, const char *letters)
{
    return text.length > 1 && starts_with_letter(text, letters) &&
           (char_is_digit(text.data[1]) || text.data[1] == '-');
}

/* "12-hall", but not "12->hall" */
static bool starts_with_ant_and_room(Text text)
{
    size_t end = 0;
    while (end < text.length && char_is_digit(text.data[end]))
        end++;
    return end > 0 && end + 1 < text.length && text.data[end] == '-' && text.data[end + 1] != '>';
}

static bool starts_with_move(Text text, const char *letters)
{
    return starts_with_letter(text, letters) && starts_with_ant_and_room(text_from(text, 1));
}

/* Whether a line has a whole move, or only words that are meant as moves and not as a path. */
static bool has_moves(Text body, const char *letters)
{
    bool all_like_moves = true;
    for (Text word; text_next_word(&body, &word);) {
        if (starts_with_move(word, letters))
            return true;
        all_like_moves &= starts_like_move(word, letters) &&
                          text_find(word, '>', 0) == word.length &&
                          text_find(word, ':', 0) == word.length;
    }
    return all_like_moves;
}

/* What follows a label that has a number or ends with a colon; empty if that is not a move. */
static Text after_label(Text line, const char *letters)
{
    enum { MAX_LABEL_BYTES = 40 };
    bool is_label = false;
    for (size_t i = 1; i < MIN(line.length, MAX_LABEL_BYTES); i++) {
        const char before = line.data[i - 1];
        is_label |= char_is_digit(before) || before == ':';
        if (!starts_with_move(text_from(line, i), letters))
            continue;
        /* A first move with no label before it, as in "[L1-a L1-b]", is debug output. */
        if (!is_label || (before != ' ' && before != ':'))
            break;
        LeminMapLine rest;
        lemin_line_split(&rest, text_from(line, i));
        return rest.body;
    }
    return text_before(line, 0);
}

static TurnLineKind kind_of(Text text, const LeminMapLine *line, const char *letters, Text *moves)
{
    *moves = line->body;
    if (line->word_count == 0 || lemin_line_is_room(line))
        return TURN_LINE_NONE;
    const bool like_move = starts_like_move(line->body, letters);
    if ((like_move || starts_with_ant_and_room(line->body)) && has_moves(line->body, letters))
        return TURN_LINE_MOVES;
    if (like_move)
        return TURN_LINE_VAGUE;
    *moves = after_label(text, letters);
    return moves->length > 0 ? TURN_LINE_LABELLED : TURN_LINE_NONE;
}

/* If a room is called P1, or P, then P1-2 is a link until a heading or an empty line. */
static const char *letters_after(Text text, const LeminMapLine *line, const char *letters)
{
    if (text.length == 0 || text_equal_any_case(text, TEXT(MOVES_HEADING)))
        return ANT_LETTERS;
    if (!lemin_line_is_room(line))
        return letters;
    const Text name = line->words[0];
    if (!starts_like_move(name, letters) &&
        !(name.length == 1 && starts_with_letter(name, letters)))
        return letters;
    return strlen(letters) == 1 ? "" : name.data[0] == 'L' ? "P" : "L";
}

bool turn_lines_come_first(Text output)
{
    for (Scanner scanner = {.rest = output}; scanner_next_nonempty(&scanner);) {
        LeminMapLine line;
        Text moves;
        lemin_line_split(&line, scanner.line);
        if (line.word_count > 0)
            return kind_of(scanner.line, &line, ANT_LETTERS, &moves) <= TURN_LINE_LABELLED;
    }
    return false;
}

static char first_letter(Text moves)
{
    for (Text word; text_next_word(&moves, &word);)
        if (starts_like_move(word, ANT_LETTERS))
            return word.data[0];
    return 'L';
}

TurnLines turn_lines_find(Text output)
{
    TurnLines found = {{.rest = text_from(output, output.length)}, TURN_LINE_NONE, 'L', false};
    const char *letters = ANT_LETTERS;
    Text first_moves = TEXT("");
    Scanner scanner = {.rest = output};
    for (Scanner before = scanner; scanner_next(&scanner); before = scanner) {
        LeminMapLine line;
        lemin_line_split(&line, scanner.line);
        letters = letters_after(scanner.line, &line, letters);
        Text moves;
        const TurnLineKind kind = kind_of(scanner.line, &line, letters, &moves);
        /* A heading such as "Moves:" may share its line with the first turn. */
        if (kind == TURN_LINE_MOVES && found.kind == TURN_LINE_LABELLED &&
            found.scanner.number + 1 == before.number && !text_equal(moves, first_moves))
            found.kind = kind;
        if (kind < found.kind) {
            found = (TurnLines){before, kind, first_letter(moves), false};
            first_moves = moves;
        }
        if (kind == TURN_LINE_MOVES)
            break;
    }
    return found;
}

/* "1-a 2-b", which has lost its letters. A path such as "1-2-3" is not that. */
static bool is_moves_without_letter(Text body)
{
    for (Text word; text_next_word(&body, &word);)
        if (!starts_with_ant_and_room(word) ||
            text_find(word, '-', text_find(word, '-', 0) + 1) < word.length)
            return false;
    return true;
}

bool turn_lines_next(TurnLines *lines, LeminMapLine *line, Text *moves)
{
    do {
        if (!scanner_next(&lines->scanner))
            return false;
        lemin_line_split(line, lines->scanner.line);
    } while (line->word_count == 0);
    const TurnLineKind kind = kind_of(lines->scanner.line, line, ANT_LETTERS, moves);
    if (lines->has_begun && kind != lines->kind)
        *moves = is_moves_without_letter(line->body) ? line->body : text_before(line->body, 0);
    lines->has_begun = true;
    return true;
}
