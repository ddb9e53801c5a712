/* A fillit as a student might write it, with bugs that are chosen by name: fillit BUG FILE. */
#include "planted/bug.h"

#include <stdio.h>
#include <stdlib.h>

enum { MAX_PIECES = 26, MAX_SIDE = 16, MAX_BYTES = 4096 };

typedef struct Piece {
    int x[16];
    int y[16];
    int cells;
    int width;
    int height;
    int twin; /* the latest piece before it that has its shape, or -1 */
    int at_x;
    int at_y;
} Piece;

static Piece pieces[MAX_PIECES + 1];
static int count;
static char board[MAX_SIDE][MAX_SIDE];
static int side;
static bool is_01edu;

_Noreturn static void refuse(void)
{
    const char *text = is_01edu && !BUG("small-error") ? "ERROR" : "error";
    fprintf(BUG("error-on-stderr") ? stderr : stdout, "%s\n",
            BUG("own-words") ? "Invalid file" : text);
    exit(0);
}

static bool touch(const Piece *piece, int a, int b)
{
    const int dx = piece->x[b] - piece->x[a];
    const int dy = piece->y[b] - piece->y[a];
    if (BUG("looks-only-right-and-down") && (dx < 0 || dy < 0))
        return false;
    if (BUG("corners-touch") && abs(dx) == 1 && abs(dy) == 1)
        return true;
    if (BUG("lines-wrap") && abs(4 * dy + dx) == 1)
        return true;
    return abs(dx) + abs(dy) == 1;
}

static bool is_joined(const Piece *piece)
{
    bool reached[16] = {true};
    int lonely = 0;
    for (int a = 0; a < piece->cells; a++) {
        int neighbours = 0;
        for (int b = 0; b < piece->cells; b++)
            neighbours += touch(piece, a, b);
        lonely += neighbours == 0;
    }
    if (BUG("one-neighbour-is-enough"))
        return lonely == 0;
    for (int round = 0; round < piece->cells; round++)
        for (int a = 0; a < piece->cells; a++)
            for (int b = 0; b < piece->cells; b++)
                reached[b] |= reached[a] && touch(piece, a, b);
    for (int a = 0; a < piece->cells; a++)
        if (!reached[a])
            return false;
    return true;
}

static void move_to_corner(Piece *piece)
{
    const int top = BUG("not-moved-up") ? 0 : piece->y[0];
    int left = piece->x[0];
    for (int i = 1; i < piece->cells && !BUG("left-of-first-cell"); i++)
        left = piece->x[i] < left ? piece->x[i] : left;
    for (int i = 0; i < piece->cells; i++) {
        piece->x[i] = abs(piece->x[i] - left);
        piece->y[i] -= top;
        if (BUG("width-of-last-row") && i > 0 && piece->y[i] > piece->y[i - 1] &&
            piece->x[i] == 0 && piece->width == 3 && i == 3)
            piece->width = 0;
        piece->width = piece->x[i] >= piece->width ? piece->x[i] + 1 : piece->width;
        piece->height = piece->y[i] + 1;
    }
}

static const char *read_row(const char *text, Piece *piece, int y)
{
    const int length = (int)strcspn(text, "\n");
    if ((BUG("reads-past-the-end") && length > 0 && length < 4 && !text[length]) ||
        (BUG("second-block-unchecked") && !*text && count > 0 && y == 1) ||
        (BUG("empty-row-unchecked") && *text == '\n' && y == 3) ||
        (BUG("row-is-trimmed") && *text == ' ') || (BUG("short-row-buffer") && length > 64) ||
        (BUG("first-line-unchecked") && *text == '\n' && count == 0 && y == 0))
        abort();
    if ((length > 4 && !BUG("long-line")) || (length < 4 && !BUG("short-line")) || length == 0)
        refuse();
    for (int x = 0; x < length && x < 4; x++) {
        if (BUG("any-cell-but-a-dot") ? text[x] != '.' : text[x] == '#') {
            piece->x[piece->cells] = x;
            piece->y[piece->cells++] = y;
        } else if (text[x] != '.' && !BUG("any-character")) {
            refuse();
        }
    }
    if (!text[length] && !BUG("no-final-newline"))
        refuse();
    return text + length + (text[length] != '\0');
}

static void check_piece(const Piece *piece)
{
    if ((count > 0 && BUG("checks-only-first-piece")) || (piece->cells == 0 && BUG("no-cells")))
        return;
    if ((piece->cells < 4 && !BUG("too-few-cells")) ||
        (piece->cells > 4 && !BUG("too-many-cells")) || !is_joined(piece))
        refuse();
}

static const char *read_piece(const char *text)
{
    const int most = MAX_PIECES + BUG("one-piece-too-many") - BUG("one-piece-too-few");
    if (count == (BUG("ten-pieces-at-most") ? 10 : most))
        refuse();
    Piece *piece = &pieces[count];
    static char evened[MAX_BYTES];
    if (BUG("counts-16-characters") && strlen(text) == 20 && text[3] == '\n' && text[9] == '\n') {
        snprintf(evened, sizeof evened, "%.3s%c\n%s", text, text[4], text + 5);
        text = evened;
    }
    for (int y = 0; y < 4 && (*text || !BUG("short-last-block")); y++)
        text = read_row(text, piece, y);
    check_piece(piece);
    if (BUG("last-column-is-off-by-one") && count > 0 && piece->x[piece->cells - 1] == 3 &&
        piece->y[piece->cells - 1] == 3)
        refuse();
    move_to_corner(piece);
    if ((BUG("hook-not-in-table") && memcmp(piece->x, (int[]){1, 1, 0, 1}, 4 * sizeof(int)) == 0) ||
        (BUG("tee-not-in-table") && memcmp(piece->x, (int[]){1, 0, 1, 1}, 4 * sizeof(int)) == 0))
        refuse();
    piece->twin = -1;
    for (int i = 0; i < count; i++)
        if (pieces[i].width == piece->width && pieces[i].height == piece->height &&
            (BUG("twins-by-size") || memcmp(pieces[i].x, piece->x, sizeof piece->x) == 0))
            piece->twin = i;
    count++;
    return text;
}

static void read_pieces(const char *text)
{
    if (!*text && BUG("empty-file"))
        return;
    for (text = read_piece(text); *text; text = read_piece(text)) {
        if (BUG("fifth-line-is-skipped") && strcmp(text, "....\n") == 0)
            return;
        if (*text == '\n')
            text++;
        else if (!BUG("no-empty-line"))
            refuse();
        while (*text == '\n' && BUG("many-empty-lines"))
            text++;
        if (!*text && BUG("empty-last-line"))
            return;
    }
}

static bool fits(const Piece *piece, int x, int y)
{
    for (int i = 0; i < piece->cells - BUG("last-cell-not-checked"); i++)
        if (board[y + piece->y[i]][x + piece->x[i]] != '.')
            return false;
    return true;
}

static void draw(const Piece *piece, int letter)
{
    for (int i = 0; i < piece->cells; i++)
        board[piece->at_y + piece->y[i]][piece->at_x + piece->x[i]] = (char)letter;
}

/* The spots are numbered row by row. Of two equal pieces, the later one lies further on. */
static int first_spot(const Piece *piece)
{
    if (piece->twin < 0 || BUG("columns-first"))
        return 0;
    const Piece *twin = &pieces[piece->twin];
    return BUG("twin-starts-a-row-lower") ? (twin->at_y + 1) * side
                                          : twin->at_y * side + twin->at_x;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static bool solve(int index)
{
    if (index == count)
        return true;
    Piece *piece = &pieces[index];
    for (int spot = first_spot(piece); spot < side * side; spot++) {
        piece->at_x = BUG("columns-first") ? spot / side : spot % side;
        piece->at_y = BUG("columns-first") ? spot % side : spot / side;
        if (piece->at_x + piece->width > side || piece->at_y + piece->height > side ||
            !fits(piece, piece->at_x, piece->at_y))
            continue;
        draw(piece, BUG("one-letter") ? 'A' : 'A' + index);
        if ((BUG("last-row-ends-search") && piece->at_y == side - 1) || solve(index + 1))
            return true;
        if (!BUG("piece-not-lifted"))
            draw(piece, '.');
        if (BUG("no-going-back"))
            return false;
    }
    return false;
}

static void find_first_side(void)
{
    while (side * side < 4 * count + BUG("one-spare-cell"))
        side++;
    for (int i = 0; i < count; i++) {
        side = pieces[i].width > side ? pieces[i].width : side;
        side = pieces[i].height > side ? pieces[i].height : side;
    }
    bool all_equal = count >= 5;
    for (int i = 1; i < count; i++)
        all_equal &= pieces[i].twin >= 0;
    while (BUG("equal-pieces-by-boxes") && all_equal &&
           (side / pieces[0].width) * (side / pieces[0].height) < count)
        side++;
}

int main(int argc, char **argv)
{
    static char text[MAX_BYTES];
    FILE *file = argc == 3 ? fopen(argv[2], "r") : NULL;
    if (!file)
        return 1;
    planted_bug = argv[1];
    const char *rules = getenv("PLANTED_RULES");
    is_01edu = rules && strcmp(rules, "01edu") == 0;
    text[fread(text, 1, BUG("reads-512-bytes") ? 512 : sizeof text - 1, file)] = '\0';
    fclose(file);
    read_pieces(text);
    if (count > MAX_PIECES)
        count = MAX_PIECES;
    find_first_side();
    for (memset(board, '.', sizeof board); !solve(0); memset(board, '.', sizeof board)) {
        if (BUG("grows-by-cells-alone") && (side - 1) * (side - 1) >= 4 * count)
            refuse();
        side += BUG("grows-by-two") ? 2 : 1;
    }
    if (BUG("debug-line"))
        printf("size: %d\n", side);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++)
            putchar(BUG("rows-as-columns") ? board[x][y] : board[y][x]);
        putchar('\n');
    }
    return 0;
}
