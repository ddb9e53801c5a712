/* Finds the square in an output, whatever else is printed around it, and however it is spelled. */
#ifndef VIVARIUM_FILLIT_JUDGE_FIND_SQUARE_H
#define VIVARIUM_FILLIT_JUDGE_FIND_SQUARE_H

#include "core/base/source.h"

/* Some rows that follow each other. Empty lines may lie between them. */
typedef struct FillitRows {
    Scanner before; /* its next line that is not empty is the first row */
    uint32_t count;
} FillitRows;

/* The last square of a normalised output; or the last rows that try to be one; or no rows. */
FillitRows fillit_find_square(Text output, uint32_t piece_count);

/* Takes a cell off a row, as it is written, and what separates it from others. False at the end. */
bool fillit_next_cell(Text *row, char *cell);

uint32_t fillit_row_width(Text row);

/* A capital letter or '.' for a cell as it is written; or '?' if it stands for neither. */
char fillit_plain_cell(char cell, uint32_t piece_count);

#endif
