/* The 19 tetrominoes that differ when none may be turned, and where they fit on a board. */
#ifndef VIVARIUM_FILLIT_SHAPE_H
#define VIVARIUM_FILLIT_SHAPE_H

#include "core/fillit/board.h"

enum { FILLIT_SHAPES = 19, FILLIT_SHAPE_CELLS = 4, FILLIT_BLOCK_SIDE = 4 };

/* A piece's "spot" is the cell under the top left corner of the box around it. */
typedef struct FillitShape {
    uint8_t cells[FILLIT_SHAPE_CELLS]; /* at spot 0, in rising order; add the spot to move them */
    uint8_t width;
    uint8_t height;
} FillitShape;

/* In hexadecimal a cell reads as its row, then its column. */
static const FillitShape fillit_shapes[FILLIT_SHAPES] = {
    {{0x00, 0x01, 0x02, 0x03}, 4, 1}, /* #### */
    {{0x00, 0x10, 0x20, 0x30}, 1, 4}, /* # # # # */
    {{0x00, 0x01, 0x10, 0x11}, 2, 2}, /* ## ## */
    {{0x01, 0x02, 0x10, 0x11}, 3, 2}, /* .## ##. */
    {{0x00, 0x01, 0x11, 0x12}, 3, 2}, /* ##. .## */
    {{0x00, 0x10, 0x11, 0x21}, 2, 3}, /* #. ## .# */
    {{0x01, 0x10, 0x11, 0x20}, 2, 3}, /* .# ## #. */
    {{0x00, 0x01, 0x02, 0x11}, 3, 2}, /* ### .#. */
    {{0x01, 0x10, 0x11, 0x12}, 3, 2}, /* .#. ### */
    {{0x00, 0x10, 0x11, 0x20}, 2, 3}, /* #. ## #. */
    {{0x01, 0x10, 0x11, 0x21}, 2, 3}, /* .# ## .# */
    {{0x00, 0x01, 0x02, 0x10}, 3, 2}, /* ### #.. */
    {{0x00, 0x01, 0x02, 0x12}, 3, 2}, /* ### ..# */
    {{0x00, 0x10, 0x11, 0x12}, 3, 2}, /* #.. ### */
    {{0x02, 0x10, 0x11, 0x12}, 3, 2}, /* ..# ### */
    {{0x00, 0x01, 0x10, 0x20}, 2, 3}, /* ## #. #. */
    {{0x00, 0x01, 0x11, 0x21}, 2, 3}, /* ## .# .# */
    {{0x00, 0x10, 0x20, 0x21}, 2, 3}, /* #. #. ## */
    {{0x01, 0x11, 0x20, 0x21}, 2, 3}, /* .# .# ## */
};

/* The shape that the cells make, wherever they lie. NONE unless they are a tetromino. */
uint32_t fillit_shape_find(FillitBoard cells);

/* The spots at which a shape lies inside a square. */
FillitBoard fillit_shape_spots(uint32_t shape, uint32_t side);

/* The shape at spot 0, which lies in a board's first word. */
static inline uint64_t fillit_shape_bits(uint32_t shape)
{
    const uint8_t *cells = fillit_shapes[shape].cells;
    const uint64_t one = 1;
    return one << cells[0] | one << cells[1] | one << cells[2] | one << cells[3];
}

static inline FillitBoard fillit_shape_at(uint32_t shape, uint32_t spot)
{
    return fillit_board_moved(fillit_shape_bits(shape), spot);
}

/* The free cells, prepared for fillit_shape_fits: up[y] is the board shifted up by y rows. */
typedef struct FillitFreeCells {
    FillitBoard up[FILLIT_BLOCK_SIDE];
} FillitFreeCells;

static inline FillitFreeCells fillit_free_cells(FillitBoard cells)
{
    FillitFreeCells shifted = {{cells}};
    FILLIT_UNROLLED
    for (size_t y = 1; y < FILLIT_BLOCK_SIDE; y++)
        shifted.up[y] = fillit_board_up(shifted.up[y - 1]);
    return shifted;
}

/* The subset of `spots` at which the shape covers only free cells. All are tested at once. */
static inline FillitBoard fillit_shape_fits(const FillitFreeCells *shifted, uint32_t shape,
                                            FillitBoard spots)
{
    FILLIT_UNROLLED
    for (size_t i = 0; i < FILLIT_SHAPE_CELLS; i++) {
        const uint32_t cell = fillit_shapes[shape].cells[i];
        spots =
            fillit_board_and(spots, fillit_board_left(shifted->up[fillit_y(cell)], fillit_x(cell)));
    }
    return spots;
}

#endif
