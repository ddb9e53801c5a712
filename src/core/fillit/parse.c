/* Parses an input file into a list of pieces, or names the first error in it. */
#include "core/base/source.h"
#include "core/fillit/problem.h"

typedef struct Parser {
    Source source; /* has the first format issue in the file */
    Scanner scanner;
    FillitProblem *problem;
    Diagnostic *error;
    FillitBoard cells;    /* of the block being read */
    uint32_t rows;        /* read so far in that block */
    uint32_t empty_lines; /* since the latest block */
} Parser;

static bool check_row(const Parser *parser)
{
    const Scanner *scanner = &parser->scanner;
    for (Text rest = scanner->line; rest.length > 0;) {
        const Text from = rest;
        const uint32_t character = text_next_character(&rest);
        if (character != '.' && character != '#')
            return FAIL(parser->error, scanner_place(scanner, from),
                        "\"%s\" in column %u is neither \".\" nor \"#\"",
                        phrase_name(text_before(from, from.length - rest.length)).text,
                        scanner_place(scanner, from).column);
    }
    const size_t length = scanner->line.length;
    if (length != FILLIT_BLOCK_SIDE)
        return FAIL(parser->error, ((LineColumn){scanner->number, 0}),
                    "the line is too %s: %s, not 4", length > FILLIT_BLOCK_SIDE ? "long" : "short",
                    phrase_count(length, "character").text);
    return true;
}

static bool read_row(Parser *parser)
{
    const LineColumn place = {parser->scanner.number, 0};
    const uint32_t piece = parser->problem->piece_count;
    if (!check_row(parser))
        return false;
    if (piece == FILLIT_MAX_PIECES)
        return FAIL(parser->error, place, "more than %d pieces", FILLIT_MAX_PIECES);
    if (parser->rows == FILLIT_BLOCK_SIDE)
        return FAIL(parser->error, place,
                    "the block of piece %c has more than 4 lines; an empty line must follow it",
                    fillit_letter(piece));
    for (uint32_t x = 0; x < FILLIT_BLOCK_SIDE; x++)
        if (parser->scanner.line.data[x] == '#')
            fillit_board_flip(&parser->cells, fillit_cell(x, parser->rows));
    parser->rows++;
    parser->empty_lines = 0;
    return true;
}

static bool end_block(Parser *parser, uint32_t last_line)
{
    FillitProblem *problem = parser->problem;
    const LineColumn place = {last_line + 1 - parser->rows, 0};
    const char letter = fillit_letter(problem->piece_count);
    if (parser->rows < FILLIT_BLOCK_SIDE)
        return FAIL(parser->error, place, "the block of piece %c has %s, not 4", letter,
                    phrase_count(parser->rows, "line").text);
    const uint32_t count = fillit_board_count(parser->cells);
    if (count != FILLIT_SHAPE_CELLS)
        return FAIL(parser->error, place, "piece %c is not a tetromino: it has %s, not 4", letter,
                    phrase_count(count, "cell").text);
    const uint32_t shape = fillit_shape_find(parser->cells);
    if (shape == NONE)
        return FAIL(parser->error, place,
                    "piece %c is not a tetromino: its cells are not all joined by their sides",
                    letter);
    problem->shapes[problem->piece_count++] = (uint8_t)shape;
    parser->cells = (FillitBoard){{0}};
    parser->rows = 0;
    return true;
}

static bool read_empty_line(Parser *parser)
{
    const uint32_t line = parser->scanner.number;
    if (parser->rows > 0 && !end_block(parser, line - 1))
        return false;
    if (parser->problem->piece_count == 0)
        source_note_issue(&parser->source, line, "an empty line before the first piece");
    else if (++parser->empty_lines > 1)
        source_note_issue(&parser->source, line, "more than one empty line between pieces");
    return true;
}

static bool read_lines(Parser *parser)
{
    while (scanner_next(&parser->scanner))
        if (!(parser->scanner.line.length > 0 ? read_row(parser) : read_empty_line(parser)))
            return false;
    return true;
}

bool fillit_check_start(Text lines)
{
    FillitProblem problem = {0};
    return read_lines(
        &(Parser){.scanner = {.rest = lines}, .problem = &problem, .error = IGNORED_ERROR});
}

static bool read_pieces(Parser *parser)
{
    const Text text = parser->source.text;
    const Scanner *scanner = &parser->scanner;
    if (!read_lines(parser))
        return false;
    if (parser->rows > 0 && !end_block(parser, scanner->number))
        return false;
    if (parser->problem->piece_count == 0)
        return FAIL(parser->error, NOWHERE, "the file is empty");
    if (parser->empty_lines > 0)
        source_note_issue(&parser->source, scanner->number + 1 - parser->empty_lines,
                          "an empty line after the last piece");
    if (text.data[text.length - 1] != '\n')
        source_note_issue(&parser->source, scanner->number, "a missing final newline");
    return true;
}

bool fillit_parse(Text raw, FillitStrictness strictness, FillitProblem *problem, Notes *notes,
                  Diagnostic *error)
{
    *problem = (FillitProblem){0};
    Source source;
    if (!source_open(&source, raw, NORMALISE_FILE, error))
        return false;
    Parser parser = {source, {.rest = source.text}, problem, .error = error};
    const bool read = read_pieces(&parser);
    const char *format_issue = parser.source.format_issue;
    const LineColumn place = {parser.source.format_issue_line, 0};
    source_close(&parser.source);
    if (!read || !format_issue)
        return read;
    if (strictness == FILLIT_STRICT)
        return FAIL(error, place, "the strict format does not allow %s", format_issue);
    notes_add(notes, place, "the school's graders would reject this file for %s", format_issue);
    return true;
}
