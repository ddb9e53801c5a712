/* Prints a list of pieces, or a packed square, as text. */
#include "core/fillit/run.h"

typedef struct Picture {
    char cells[FILLIT_CELLS];
} Picture;

static Picture blank_picture(void)
{
    Picture picture;
    memset(picture.cells, '.', sizeof picture.cells);
    return picture;
}

static void draw(Picture *picture, uint32_t shape, uint32_t spot, char symbol)
{
    for (size_t i = 0; i < FILLIT_SHAPE_CELLS; i++)
        picture->cells[spot + fillit_shapes[shape].cells[i]] = symbol;
}

static void print_picture(const Picture *picture, uint32_t side, Buffer *out)
{
    for (uint32_t y = 0; y < side; y++) {
        buffer_add(out, (Text){&picture->cells[fillit_cell(0, y)], side});
        buffer_add_char(out, '\n');
    }
}

void fillit_print_problem(const FillitProblem *problem, Buffer *out)
{
    for (uint32_t piece = 0; piece < problem->piece_count; piece++) {
        if (piece > 0)
            buffer_add_char(out, '\n');
        Picture block = blank_picture();
        draw(&block, problem->shapes[piece], 0, '#');
        print_picture(&block, FILLIT_BLOCK_SIDE, out);
    }
}

void fillit_print_square(const FillitRun *run, Buffer *out)
{
    Picture square = blank_picture();
    for (uint32_t piece = 0; piece < run->problem->piece_count; piece++)
        if (run->spots[piece] != FILLIT_IN_TRAY)
            draw(&square, run->problem->shapes[piece], run->spots[piece], fillit_letter(piece));
    print_picture(&square, run->side, out);
}
