/* Finds what a lesson's mark names: a piece, its card, cells, or a node of the search tree. */
#include "render/fillit/draw.h"

/* NONE unless the word is the letter of a piece. */
static uint32_t piece_named(const FillitRun *run, Text word)
{
    for (uint32_t piece = 0; word.length == 1 && piece < run->problem->piece_count; piece++)
        if (word.data[0] == fillit_letter(piece))
            return piece;
    return NONE;
}

/* From a row and a column that count from 1. NONE if the square has no such cell. */
static uint32_t cell_named(const FillitRun *run, const Text *words)
{
    int64_t row;
    int64_t column;
    if (!text_to_integer(words[0], 1, run->side, &row) ||
        !text_to_integer(words[1], 1, run->side, &column))
        return NONE;
    return fillit_cell((uint32_t)column - 1, (uint32_t)row - 1);
}

static bool has_cell(uint32_t shape, int x, int y)
{
    const FillitBoard cells = fillit_shape_at(shape, 0);
    return x >= 0 && y >= 0 && fillit_board_has(&cells, fillit_cell((uint32_t)x, (uint32_t)y));
}

/* Walks clockwise around a shape, one side of a cell at a time, from its first cell's corner. */
static Outline outline_of_piece(FillitGrid grid, uint32_t shape, uint32_t spot)
{
    const Rect box = fillit_piece_box(grid, shape, spot);
    const int first_x = fillit_shapes[shape].cells[0];
    Outline outline = {0};
    int x = first_x;
    int y = 0;
    do {
        outline.points[outline.count++] =
            (Point){box.x + x * grid.cell_size, box.y + y * grid.cell_size};
        if (has_cell(shape, x, y) && !has_cell(shape, x, y - 1))
            x++;
        else if (has_cell(shape, x - 1, y) && !has_cell(shape, x, y))
            y++;
        else if (has_cell(shape, x - 1, y - 1) && !has_cell(shape, x - 1, y))
            x--;
        else
            y--;
    } while (x != first_x || y != 0);
    return outline;
}

static bool find_rect(const FillitRun *run, const FillitPlaces *places, const Text *words,
                      size_t count, Rect *rect)
{
    const bool is_card = count == 1 || (count == 2 && text_equal(words[0], TEXT("card")));
    if (is_card && piece_named(run, words[count - 1]) != NONE) {
        *rect = places->tray.cards[piece_named(run, words[count - 1])];
        return true;
    }
    int64_t node;
    if (count == 2 && text_equal(words[0], TEXT("node")) &&
        text_to_integer(words[1], 1, FILLIT_MAX_TREE_NODES, &node)) {
        *rect = places->nodes[node - 1];
        return true;
    }
    if (count != 2 && (count != 5 || !text_equal(words[2], TEXT("to"))))
        return false;
    const uint32_t first = cell_named(run, words);
    const uint32_t last = cell_named(run, words + count - 2);
    if (first == NONE || last == NONE || last < first || fillit_x(last) < fillit_x(first))
        return false;
    const Rect from = fillit_cell_rect(places->grid, first);
    const Rect to = fillit_cell_rect(places->grid, last);
    *rect = (Rect){from.x, from.y, rect_right(to) - from.x, rect_bottom(to) - from.y};
    return true;
}

bool fillit_locate(const FillitRun *run, const FillitPlaces *places, Text name, Outline *outline)
{
    Text words[6];
    const size_t count = text_split(name, words, COUNT_OF(words));
    Rect rect;
    if (!find_rect(run, places, words, count, &rect))
        return false;
    if (!outline)
        return true;
    /* A piece that is neither on the board nor being tried or lifted is marked by its card. */
    const uint32_t piece = count == 1 ? piece_named(run, words[0]) : NONE;
    uint32_t spot = NONE;
    if (piece != NONE)
        spot = piece == run->event.piece ? run->event.spot : run->spots[piece];
    if (spot != NONE && places->grid.cell_size > 0)
        *outline = outline_of_piece(places->grid, run->problem->shapes[piece], spot);
    else if (rect.w > 0)
        *outline = outline_of_rect(rect);
    return true;
}
