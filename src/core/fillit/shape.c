#include "core/fillit/shape.h"

uint32_t fillit_shape_find(FillitBoard cells)
{
    if (fillit_board_count(cells) != FILLIT_SHAPE_CELLS)
        return NONE;
    const uint32_t first = fillit_board_first(&cells);
    for (uint32_t shape = 0; shape < FILLIT_SHAPES; shape++) {
        const uint32_t first_x = fillit_shapes[shape].cells[0];
        if (fillit_x(first) >= first_x &&
            fillit_board_is_empty(fillit_board_xor(cells, fillit_shape_at(shape, first - first_x))))
            return shape;
    }
    return NONE;
}

FillitBoard fillit_shape_spots(uint32_t shape, uint32_t side)
{
    const FillitShape *box = &fillit_shapes[shape];
    if (box->width > side || box->height > side)
        return (FillitBoard){{0}};
    return fillit_board_rectangle(side - box->width + 1, side - box->height + 1);
}
