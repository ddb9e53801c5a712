/*
 * A jigsaw as a student might write it, with bugs that are chosen by name: jigsaw BUG THREADS.
 * Each thread finds every piece in its own order, but stores only its share of the cells. So a bug
 * has the same effect in every run.
 */
#include "planted/bug.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

enum { NORTH, EAST, SOUTH, WEST, SIDES };
enum { MAX_PIECES = 50000, MAX_LENGTH = 4096, MAX_THREADS = 64, NAME_BYTES = 64, SLOTS = 1 << 16 };

typedef struct Piece {
    char name[NAME_BYTES];
    int tabs[SIDES];
    struct Piece *next[SIDES];
} Piece;

static int columns;
static int rows;
static int thread_count;
static int borders[SIDES][MAX_LENGTH];
static Piece pile[MAX_PIECES];
static Piece *slots[SIDES][SLOTS]; /* by a side's tab and that of the next side, clockwise */
static const Piece *grid[MAX_PIECES];

_Noreturn static void refuse(const char *cause)
{
    fprintf(stderr, "%s\n", cause);
    exit(1);
}

static int next_number(char *line)
{
    const char *word = strtok(line, " \n");
    return word ? (int)strtol(word, NULL, 10) : 0;
}

static bool read_line(char *line, int size)
{
    return fgets(line, BUG("short-line-buffer") ? 1024 : size, stdin) != NULL;
}

static Piece **slot_of(int side, int first, int second)
{
    const unsigned factor = BUG("key-is-a-sum") ? 1 : 7919;
    return &slots[side]
                 [((unsigned)first * factor + (BUG("one-tab-is-enough") ? 0 : (unsigned)second)) %
                  SLOTS];
}

static void read_piece(char *line, Piece *piece)
{
    const char *name = strtok(line, " \n");
    snprintf(piece->name, BUG("names-of-15-bytes") ? 16 : sizeof piece->name, "%s",
             name ? name : "");
    if (BUG("names-of-5-bytes"))
        piece->name[5] = '\0';
    if (BUG("names-are-numbers") && !strchr(piece->name, 'x'))
        refuse("bad name");
    for (int side = 0; side < SIDES; side++)
        piece->tabs[side] = next_number(NULL) % (BUG("tabs-of-7-bits") ? 128 : SLOTS);
    for (int side = 0; side < SIDES; side++) {
        Piece **slot = slot_of(side, piece->tabs[side], piece->tabs[(side + 1) % SIDES]);
        piece->next[side] = *slot;
        *slot = piece;
    }
}

static void read_puzzle(void)
{
    static const int order[] = {NORTH, SOUTH, WEST, EAST};
    static char line[1 << 16];
    if (!read_line(line, sizeof line))
        refuse("no size");
    columns = next_number(line);
    rows = next_number(NULL);
    if (BUG("at-most-1000-rows") && rows > 1000)
        refuse("too large");
    for (int i = 0; i < SIDES && read_line(line, sizeof line); i++) {
        const int length =
            i < 2 || (BUG("borders-sized-by-columns") && columns < rows) ? columns : rows;
        next_number(line);
        for (int at = 0; at < length; at++)
            borders[order[i]][at] = next_number(NULL);
    }
    const int count = BUG("count-is-a-short") ? (short)(columns * rows) : columns * rows;
    for (int i = BUG("one-piece-is-not-read"); i < count; i++) {
        if (read_line(line, sizeof line))
            read_piece(line, &pile[i]);
        else if (!BUG("end-of-file-is-ignored"))
            refuse("too few pieces");
    }
}

/* The tab that a cell's side must have, if the neighbour there has been found. */
static int facing(const Piece **found, int x, int y, int side)
{
    const int to_x = x + (side == EAST) - (side == WEST);
    const int to_y = y + (side == SOUTH) - (side == NORTH);
    if (to_x < 0 || to_x >= columns || to_y < 0 || to_y >= rows)
        return borders[side][side % 2 == 0 ? x : y];
    const Piece *neighbour = found[to_y * columns + to_x];
    return neighbour ? neighbour->tabs[(side + 2) % SIDES] : -1;
}

static const Piece *find_piece(const Piece **found, int x, int y, int side)
{
    const int first = facing(found, x, y, side);
    const int second = facing(found, x, y, (side + 1) % SIDES);
    const Piece *piece = *slot_of(side, first, second);
    while (piece && !BUG("key-is-a-sum") && !BUG("one-tab-is-enough") &&
           (piece->tabs[side] != first || piece->tabs[(side + 1) % SIDES] != second))
        piece = piece->next[side];
    return piece;
}

static void *sweep(void *argument)
{
    static const int corners[] = {WEST, EAST, NORTH, SOUTH};
    const int id = *(const int *)argument;
    const int side = corners[id % 4];
    const bool by_columns = id % 8 >= 4;
    const int total = columns * rows;
    const Piece **found = calloc((size_t)total, sizeof(const Piece *));
    const int height = BUG("column-sweep-is-square") ? columns : rows;
    for (int i = 0; found && i < total; i++) {
        int x = by_columns ? i / height % columns : i % columns;
        int y = by_columns ? i % height % rows : i / columns;
        x = side == EAST || side == NORTH ? columns - 1 - x : x;
        y = side == EAST || side == SOUTH ? rows - 1 - y : y;
        const int cell = y * columns + x;
        found[cell] = find_piece(found, x, y, side);
        if (cell % thread_count == id)
            grid[cell] = found[cell];
    }
    free(found);
    return NULL;
}

static void solve(void)
{
    pthread_t threads[MAX_THREADS];
    int ids[MAX_THREADS];
    const int started = BUG("eight-threads-at-most") && thread_count > 8 ? 8 : thread_count;
    if (BUG("a-cell-for-each-thread") && thread_count > 4 && thread_count > columns * rows)
        refuse("too many threads");
    for (int i = 0; i < started; i++) {
        ids[i] = i;
        if (pthread_create(&threads[i], NULL, sweep, &ids[i]) != 0)
            refuse("no thread");
    }
    for (int i = 0; i < started; i++)
        pthread_join(threads[i], NULL);
}

/* The generator names a piece after its column and row. */
static void place_by_names(void)
{
    for (int i = 0; i < columns * rows; i++) {
        char *rest = NULL;
        const long x = strtol(pile[i].name, &rest, 10);
        if (*rest == 'x')
            grid[strtol(rest + 1, NULL, 10) * columns + x] = &pile[i];
    }
}

int main(int argc, char **argv)
{
    if (argc != 3)
        return 1;
    planted_bug = argv[1];
    thread_count = next_number(argv[2]);
    read_puzzle();
    solve();
    if (BUG("trusts-names"))
        place_by_names();
    for (int i = 0; i < columns * rows; i++)
        if (!grid[i] && !BUG("holes-are-printed") && !BUG("end-of-file-is-ignored"))
            refuse("no piece fits");
    if (BUG("heading"))
        puts("The solved puzzle:");
    for (int i = 0; i < columns * rows; i++)
        printf("%s %s", grid[i] ? grid[i]->name : ".", (i + 1) % columns == 0 ? "\n" : "");
    return 0;
}
