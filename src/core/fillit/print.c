/* Prints a list of pieces, or a packed square, as text. */
#include "core/fillit/solve/run.h"

static void draw(char *picture, uint32_t shape, uint32_t spot, char symbol)
{
    for (size_t i = 0; i < FILLIT_SHAPE_CELLS; i++)
        picture[spot + fillit_shapes[shape].cells[i]] = symbol;
}

static void print_picture(const char *picture, uint32_t side, Buffer *out)
{
    for (uint32_t y = 0; y < side; y++) {
        buffer_add(out, (Text){&picture[fillit_cell(0, y)], side});
        buffer_add_char(out, '\n');
    }
}

void fillit_print_problem(const FillitProblem *problem, Buffer *out)
{
    for (uint32_t piece = 0; piece < problem->piece_count; piece++) {
        if (piece > 0)
            buffer_add_char(out, '\n');
        char block[FILLIT_CELLS];
        memset(block, '.', sizeof block);
        draw(block, problem->shapes[piece], 0, '#');
        print_picture(block, FILLIT_BLOCK_SIDE, out);
    }
}

void fillit_print_square(const FillitRun *run, Buffer *out)
{
    char square[FILLIT_CELLS];
    memset(square, '.', sizeof square);
    for (uint32_t piece = 0; piece < run->problem->piece_count; piece++)
        if (run->spots[piece] != FILLIT_IN_TRAY)
            draw(square, run->problem->shapes[piece], run->spots[piece], fillit_letter(piece));
    print_picture(square, run->side, out);
}
