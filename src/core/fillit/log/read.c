/* Parses the lines of a log: the @ words, and boards that are printed as plain lines. */
#include "core/fillit/log/log.h"

#include <stdlib.h>

enum { PLACE_ARGUMENTS = 4, NUMBER_LIMIT = 30000, MIN_BOARD_SIDE = 2 };

/* For each bit of a reading: the word for it when it is clear, and when it is set. */
static const char *const reading_words[][2] = {{"row-col", "col-row"}, {"corner", "first-cell"}};

/* The piece of a letter in either case, or NONE. */
static uint32_t piece_of(char letter)
{
    const char small = (char)(letter | 0x20);
    return small >= 'a' && small <= 'z' ? (uint32_t)(small - 'a') : NONE;
}

static bool is_letter(Text word)
{
    return word.length == 1 && piece_of(word.data[0]) != NONE;
}

static bool is_place(Text arguments)
{
    Text words[PLACE_ARGUMENTS];
    return text_split(arguments, words, PLACE_ARGUMENTS) == PLACE_ARGUMENTS &&
           is_letter(words[0]) && text_is_integer(words[1]) && text_is_integer(words[2]) &&
           text_is_integer(words[3]);
}

static bool is_board(Text arguments)
{
    const size_t side = text_find(arguments, ' ', 0);
    size_t rows = 0;
    for (Text row; text_next_word(&arguments, &row); rows++) {
        if (row.length != side)
            return false;
        for (size_t i = 0; i < side; i++)
            if (row.data[i] != '.' && row.data[i] != '#' && piece_of(row.data[i]) == NONE)
                return false;
    }
    return rows > 0 && rows == side;
}

static bool is_capital_of_piece(const FillitLog *log, char c)
{
    return c >= 'A' && c < fillit_letter(log->problem.piece_count);
}

/* The number of cells in a plain line such as "AA.." or "A A . .", or 0 if it is no such row. */
static size_t row_width(const FillitLog *log, Text row)
{
    const bool spaced = row.length > 1 && row.data[1] == ' ';
    for (size_t i = 0; i < row.length; i++) {
        const char c = row.data[i];
        if (spaced && i % 2 == 1 ? c != ' ' : c != '.' && c != '#' && !is_capital_of_piece(log, c))
            return 0;
    }
    return spaced ? (row.length + 1) / 2 : row.length;
}

static uint32_t readings_of_word(Text word)
{
    uint32_t readings = 0;
    for (uint32_t reading = 0; reading < FILLIT_READINGS; reading++)
        for (size_t bit = 0; bit < COUNT_OF(reading_words); bit++)
            if (text_equal(word, text_of(reading_words[bit][reading >> bit & 1])))
                readings |= 1U << reading;
    return readings;
}

static uint32_t readings_of(Text arguments)
{
    uint32_t readings = (1U << FILLIT_READINGS) - 1;
    for (Text word; text_next_word(&arguments, &word);)
        readings &= readings_of_word(word);
    return readings;
}

static bool is_reading(Text arguments)
{
    return arguments.length > 0 && readings_of(arguments) != 0;
}

const LogWord fillit_log_words[] = {
    [FILLIT_WORD_PLACE] = {"place", "LETTER ROW COL SIZE", "rows and columns count from 0",
                           is_place},
    [FILLIT_WORD_LIFT] = {"lift", "LETTER", "needed if pieces keep no order", is_letter},
    [FILLIT_WORD_BOARD] = {"board", "ROW...", "your board, as AA.. or ##..", is_board},
    [FILLIT_WORD_READING] = {"reading", "col-row first-cell", "only if @place is misread",
                             is_reading},
    {0},
};

uint32_t fillit_log_allowed_readings(const FillitLog *log)
{
    for (uint32_t line = log->log.count; line > 0; line--)
        if (log->log.words[line - 1] == FILLIT_WORD_READING)
            return readings_of(log_line(&log->log, line).arguments);
    return readings_of(TEXT(""));
}

Phrase fillit_reading_words(uint32_t reading)
{
    return phrase("%s %s", reading_words[0][reading & 1], reading_words[1][reading >> 1 & 1]);
}

static int16_t read_number(Text word)
{
    int64_t number;
    if (!text_to_integer(word, -NUMBER_LIMIT, NUMBER_LIMIT, &number))
        number = word.data[0] == '-' ? -NUMBER_LIMIT : NUMBER_LIMIT;
    return (int16_t)number;
}

static FillitLine read_move(const LogLine *line)
{
    Text words[PLACE_ARGUMENTS];
    const size_t count = text_split(line->arguments, words, PLACE_ARGUMENTS);
    const uint8_t piece = (uint8_t)piece_of(line->arguments.data[0]);
    if (count < PLACE_ARGUMENTS)
        return (FillitLine){.piece = piece};
    return (FillitLine){.piece = piece,
                        .numbers = {read_number(words[1]), read_number(words[2])},
                        .size = read_number(words[3])};
}

static void leave_room(FillitLog *log, size_t side)
{
    log->max_side = MAX(log->max_side, (uint32_t)MIN(side, FILLIT_MAX_SIDE));
}

/* Plain lines are a board if as many follow each other as each has cells. */
static void find_boards(FillitLog *log)
{
    uint32_t start = 0;
    uint32_t rows = 0;
    size_t side = 0;
    for (uint32_t number = 1; number <= log->log.count; number++) {
        const int word = log->log.words[number - 1];
        const size_t width =
            word == LOG_PLAIN ? row_width(log, log_line(&log->log, number).text) : 0;
        rows = width == side ? rows + 1 : 1;
        side = width;
        if (word == FILLIT_WORD_PLACE || word == FILLIT_WORD_LIFT) {
            start = 0;
            continue;
        }
        if (word == FILLIT_WORD_BOARD) {
            start = number;
            leave_room(log, text_find(log_line(&log->log, number).arguments, ' ', 0));
        } else if (rows == side && side >= MIN_BOARD_SIDE && side <= FILLIT_MAX_SIDE) {
            start = number + 1 - rows;
            for (; rows > 0; rows--)
                log->lines[start + rows - 1].board_line = start;
            leave_room(log, side);
        }
        log->lines[number].board_line = start;
    }
}

bool fillit_log_read(FillitLog *log)
{
    log->lines = calloc(log->log.count + 1, sizeof *log->lines);
    if (!log->lines)
        return false;
    for (LogLine line = {0}; log_next_event(&log->log, &line);) {
        if (line.word != FILLIT_WORD_PLACE && line.word != FILLIT_WORD_LIFT)
            continue;
        log->lines[line.number] = read_move(&line);
        log->places += line.word == FILLIT_WORD_PLACE;
        log->lifts += line.word == FILLIT_WORD_LIFT;
        if (log->lines[line.number].size > 0)
            leave_room(log, (size_t)log->lines[line.number].size);
    }
    find_boards(log);
    return true;
}

static void add_row(const FillitLog *log, FillitSquare *board, Text row)
{
    uint32_t x = 0;
    for (size_t i = 0; i < row.length && x < FILLIT_MAX_SIDE; i++) {
        const char c = row.data[i];
        const bool is_piece = piece_of(c) < log->problem.piece_count;
        if (c != ' ')
            board->cells[fillit_cell(x++, board->rows)] =
                (char)(is_piece   ? fillit_letter(piece_of(c))
                       : c == '.' ? '.'
                                  : '#');
    }
    board->side = x;
    board->rows++;
}

FillitSquare fillit_log_board(const FillitLog *log, uint32_t line)
{
    FillitSquare board = {0};
    LogLine first = log_line(&log->log, line);
    do {
        Text row;
        if (!text_next_word(&first.arguments, &row))
            row = log_line(&log->log, line + board.rows).text;
        add_row(log, &board, row);
    } while (board.rows < board.side);
    return board;
}

uint32_t fillit_log_named_pieces(const FillitLog *log, Text line)
{
    uint32_t pieces = 0;
    /* Small letters are words of other kinds: "a", "x=3". */
    for (Text word; log_next_plain_word(&line, &word);)
        if (word.length == 1 && is_capital_of_piece(log, word.data[0]))
            pieces |= 1U << (word.data[0] - 'A');
    return pieces;
}
