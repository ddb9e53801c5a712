/*
 * A fillit as a student would hand it in, with no code of ours. With -DZERO_ONE_EDU=1 it is a
 * tetris-optimizer, which packs the pieces from the bottom right.
 */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#ifndef ZERO_ONE_EDU
#define ZERO_ONE_EDU 0
#endif

enum { MAX_PIECES = 26, BLOCK_BYTES = 21, MAX_SIDE = 16, CELLS = 4 };

/* The cells, as seen from the first one. */
typedef struct Piece {
    int x[CELLS];
    int y[CELLS];
} Piece;

static Piece pieces[MAX_PIECES];
static int count;
static char board[MAX_SIDE][MAX_SIDE];

static bool read_piece(const char *block, Piece *piece)
{
    int cells = 0;
    int touching = 0;
    for (int i = 0, first = 0; i < BLOCK_BYTES - 1; i++) {
        if (i % 5 == 4 ? block[i] != '\n' : block[i] != '.' && block[i] != '#')
            return false;
        if (block[i] != '#')
            continue;
        if (cells == CELLS)
            return false;
        first = cells == 0 ? i : first;
        piece->x[cells] = i % 5 - first % 5;
        piece->y[cells++] = i / 5 - first / 5;
        touching += (block[i + 1] == '#') + (i < 15 && block[i + 5] == '#');
    }
    return cells == CELLS && touching >= 3;
}

static bool read_file(const char *path)
{
    static char text[(MAX_PIECES + 1) * BLOCK_BYTES];
    FILE *file = fopen(path, "r");
    if (!file)
        return false;
    const size_t size = fread(text, 1, sizeof text, file);
    fclose(file);
    if (size % BLOCK_BYTES != BLOCK_BYTES - 1)
        return false;
    for (size_t at = 0; at < size; at += BLOCK_BYTES)
        if (count == MAX_PIECES || !read_piece(text + at, &pieces[count++]) ||
            (at > 0 && text[at - 1] != '\n'))
            return false;
    return true;
}

static bool fits(const Piece *piece, int spot, int side)
{
    for (int i = 0; i < CELLS; i++) {
        const int x = spot % side + piece->x[i];
        const int y = spot / side + piece->y[i];
        if (x < 0 || x >= side || y >= side || board[y][x] != '.')
            return false;
    }
    return true;
}

static void paint(const Piece *piece, int spot, int side, char letter)
{
    for (int i = 0; i < CELLS; i++)
        board[spot / side + piece->y[i]][spot % side + piece->x[i]] = letter;
}

static bool pack(int side)
{
    int tried[MAX_PIECES + 1] = {0};
    int spots[MAX_PIECES] = {0};
    memset(board, '.', sizeof board);
    int piece = 0;
    while (piece >= 0 && piece < count) {
        if (tried[piece] == side * side) {
            if (--piece >= 0)
                paint(&pieces[piece], spots[piece], side, '.');
            continue;
        }
        spots[piece] = ZERO_ONE_EDU ? side * side - 1 - tried[piece] : tried[piece];
        tried[piece]++;
        if (fits(&pieces[piece], spots[piece], side)) {
            paint(&pieces[piece], spots[piece], side, (char)('A' + piece));
            tried[++piece] = 0;
        }
    }
    return piece == count;
}

int main(int argc, char **argv)
{
    if (argc != 2 || !read_file(argv[1]))
        return puts(ZERO_ONE_EDU ? "ERROR" : "error") < 0;
    int side = 2;
    while (side * side < CELLS * count || !pack(side))
        side++;
    for (int y = 0; y < side; y++)
        printf("%.*s\n", side, board[y]);
    return 0;
}
