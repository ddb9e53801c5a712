/*
 * Makes jigsaws in which no ordered pair of adjacent tabs occurs twice, at any corner.
 *
 * Tabs are below the square root of 10 (columns + 1) (rows + 1), rounded down, and doubled if that
 * is under 10. The key gives that range and, up to WIDEST_KEY columns, the solved grid's tabs.
 *
 * Tabs are chosen row by row. Each completes at most two pairs, and is chosen so that both are
 * new; that includes the pair which it forces on the next cell. At most 40% of all pairs are ever
 * taken, so it is rare for no tab to do. Then the puzzle is begun again, with the next random
 * numbers. Every loop is bounded.
 */
#include "core/base/array.h"
#include "core/base/random.h"
#include "core/jigsaw/judge/judge.h"

#include <inttypes.h>

enum {
    PAIRS_PER_CROSSING = 10,
    SMALL_RANGE = 10,
    RANDOM_DRAWS = 16,
    MAX_TRIES = 1000,
    WIDEST_KEY = 100,
    MAX_LINE_BYTES = 6 * (DECIMAL_MAX_DIGITS + 1),
};

typedef struct Builder {
    JigsawRecipe recipe;
    uint32_t range;
    uint32_t *norths; /* of each cell, and of one more row */
    uint32_t *wests;  /* of each cell, and of one more column */
    uint8_t *taken;   /* a bit for each ordered pair */
    uint32_t *order;  /* the cells, as their pieces are listed */
    Random random;
} Builder;

static uint32_t range_of(JigsawRecipe recipe)
{
    const uint64_t pairs = (uint64_t)PAIRS_PER_CROSSING * (recipe.columns + 1) * (recipe.rows + 1);
    uint32_t root = 1;
    while ((uint64_t)(root + 1) * (root + 1) <= pairs)
        root++;
    return root < SMALL_RANGE ? 2 * root : root;
}

static size_t taken_bytes(const Builder *builder)
{
    return bits_bytes((size_t)builder->range * builder->range);
}

static uint32_t *tab_at(const Builder *builder, uint32_t column, uint32_t row, JigsawSide side)
{
    const size_t columns = builder->recipe.columns;
    if (jigsaw_is_north_or_south(side))
        return &builder->norths[(row + (side == JIGSAW_SOUTH)) * columns + column];
    return &builder->wests[row * (columns + 1) + column + (side == JIGSAW_EAST)];
}

/* A pair with NONE in it is no pair: it is always free, and is never taken. */
static bool is_free(const Builder *builder, uint32_t first, uint32_t second)
{
    return first == NONE || second == NONE ||
           !bits_has(builder->taken, first * builder->range + second);
}

static void take(Builder *builder, uint32_t first, uint32_t second)
{
    if (first != NONE && second != NONE)
        bits_flip(builder->taken, first * builder->range + second);
}

/* Finds a tab to go clockwise between two others: at random, or else by trying all in turn. */
static bool choose(Builder *builder, uint32_t before, uint32_t *tab, uint32_t after)
{
    const uint32_t range = builder->range;
    for (uint32_t i = 0; i < RANDOM_DRAWS + range; i++) {
        *tab = i < RANDOM_DRAWS ? random_below(&builder->random, range) : (*tab + 1) % range;
        const bool one_pair_twice = *tab == before && *tab == after;
        if (!one_pair_twice && is_free(builder, before, *tab) && is_free(builder, *tab, after)) {
            take(builder, before, *tab);
            take(builder, *tab, after);
            return true;
        }
    }
    return false;
}

static bool choose_row(Builder *builder, uint32_t row)
{
    const uint32_t columns = builder->recipe.columns;
    const uint32_t *norths = tab_at(builder, 0, row, JIGSAW_NORTH);
    uint32_t *souths = tab_at(builder, 0, row, JIGSAW_SOUTH);
    uint32_t *wests = tab_at(builder, 0, row, JIGSAW_WEST);
    bool good = choose(builder, NONE, &wests[0], norths[0]);
    for (uint32_t i = 0; good && i < columns; i++)
        good = choose(builder, norths[i], &wests[i + 1], i + 1 < columns ? norths[i + 1] : NONE) &&
               choose(builder, wests[i + 1], &souths[i], wests[i]);
    return good;
}

static bool choose_tabs(Builder *builder)
{
    for (int tries = 0; tries < MAX_TRIES; tries++) {
        memset(builder->taken, 0, taken_bytes(builder));
        for (uint32_t column = 0; column < builder->recipe.columns; column++)
            builder->norths[column] = random_below(&builder->random, builder->range);
        uint32_t row = 0;
        while (row < builder->recipe.rows && choose_row(builder, row))
            row++;
        if (row == builder->recipe.rows)
            return true;
    }
    return false;
}

static void choose_order(Builder *builder, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t other = builder->recipe.shuffled ? random_below(&builder->random, i + 1) : i;
        builder->order[i] = builder->order[other];
        builder->order[other] = i;
    }
}

static void write_border(const Builder *builder, JigsawSide side, Buffer *output)
{
    const uint32_t columns = builder->recipe.columns;
    const uint32_t rows = builder->recipe.rows;
    const bool horizontal = jigsaw_is_north_or_south(side);
    buffer_add_format(output, "%s ", jigsaw_border_name(side));
    for (uint32_t i = 0; i < (horizontal ? columns : rows); i++) {
        const uint32_t *tab = horizontal
                                  ? tab_at(builder, i, side == JIGSAW_SOUTH ? rows - 1 : 0, side)
                                  : tab_at(builder, side == JIGSAW_EAST ? columns - 1 : 0, i, side);
        buffer_add_format(output, "%u ", *tab);
    }
    buffer_add_char(output, '\n');
}

static char *put_coordinate(char *out, uint32_t coordinate)
{
    if (coordinate < 10)
        *out++ = '0';
    return buffer_put_decimal(out, coordinate);
}

static void write_piece(const Builder *builder, uint32_t cell, Buffer *output)
{
    const uint32_t column = cell % builder->recipe.columns;
    const uint32_t row = cell / builder->recipe.columns;
    char *out = buffer_reserve(output, MAX_LINE_BYTES);
    if (!out)
        return;
    out = put_coordinate(out, column);
    *out++ = 'x';
    out = put_coordinate(out, row);
    for (JigsawSide side = JIGSAW_NORTH; side <= JIGSAW_WEST; side++) {
        *out++ = ' ';
        out = buffer_put_decimal(out, *tab_at(builder, column, row, side));
    }
    *out++ = '\n';
    output->length = (size_t)(out - output->data);
}

static void write_puzzle(const Builder *builder, uint32_t count, Buffer *output)
{
    buffer_add_format(output, "%u %u\n", builder->recipe.columns, builder->recipe.rows);
    write_border(builder, JIGSAW_NORTH, output);
    write_border(builder, JIGSAW_SOUTH, output);
    write_border(builder, JIGSAW_WEST, output);
    write_border(builder, JIGSAW_EAST, output);
    for (uint32_t i = 0; i < count && !output->failed; i++)
        write_piece(builder, builder->order[i], output);
}

/* In the key, a cell is three tabs wide and three lines high. JIGSAW_WEST prints east as well. */
static void write_key_line(const Builder *builder, uint32_t row, JigsawSide side, int width,
                           Buffer *key)
{
    for (uint32_t column = 0; column < builder->recipe.columns; column++) {
        const uint32_t tab = *tab_at(builder, column, row, side);
        if (side == JIGSAW_WEST)
            buffer_add_format(key, "%*u%*u|", width, tab, 2 * width,
                              *tab_at(builder, column, row, JIGSAW_EAST));
        else
            buffer_add_format(key, "%*u%*s|", 2 * width, tab, width, "");
    }
    buffer_add_char(key, '\n');
}

static void write_key(const Builder *builder, Buffer *key)
{
    const JigsawRecipe recipe = builder->recipe;
    buffer_add_format(key, "cols %u, rows %u, seed %" PRIu64 " range %u\n", recipe.columns,
                      recipe.rows, recipe.seed, builder->range);
    if (recipe.columns > WIDEST_KEY)
        return;
    int width = 2;
    for (uint32_t limit = 100; limit < builder->range; limit *= 10)
        width++;
    for (uint32_t row = 0; row < recipe.rows && !key->failed; row++) {
        write_key_line(builder, row, JIGSAW_NORTH, width, key);
        write_key_line(builder, row, JIGSAW_WEST, width, key);
        write_key_line(builder, row, JIGSAW_SOUTH, width, key);
        for (uint32_t i = 0; i < recipe.columns * (3 * (uint32_t)width + 1); i++)
            buffer_add_char(key, '-');
        buffer_add_char(key, '\n');
    }
}

bool jigsaw_generate(JigsawRecipe recipe, Buffer *puzzle, Buffer *key, Diagnostic *error)
{
    const uint32_t count = recipe.columns * recipe.rows;
    Builder builder = {.recipe = recipe, .range = range_of(recipe), .random = {recipe.seed}};
    Arena arena = {0};
    builder.norths = ARENA_ARRAY(&arena, uint32_t, count + recipe.columns);
    builder.wests = ARENA_ARRAY(&arena, uint32_t, count + recipe.rows);
    builder.taken = ARENA_ARRAY(&arena, uint8_t, taken_bytes(&builder));
    builder.order = ARENA_ARRAY(&arena, uint32_t, count);
    const bool made = (!arena.failed || FAIL_NO_MEMORY(error)) &&
                      (choose_tabs(&builder) ||
                       FAIL(error, NOWHERE, "this seed leads to no puzzle; try another"));
    if (made) {
        choose_order(&builder, count);
        if (key) {
            write_key(&builder, key);
            buffer_flush(key);
        }
        write_puzzle(&builder, count, puzzle);
    }
    arena_free(&arena);
    return made;
}

static bool make(const Recipe *recipe, Buffer *out, Diagnostic *error)
{
    const JigsawRecipe jigsaw = {recipe->sizes[0], recipe->sizes[1], recipe->seed,
                                 recipe->style == JIGSAW_SHUFFLED};
    if ((uint64_t)jigsaw.columns * jigsaw.rows > JIGSAW_MAX_PIECES)
        return FAIL(error, NOWHERE, "%u by %u is more than the limit of %s", jigsaw.columns,
                    jigsaw.rows, phrase_count(JIGSAW_MAX_PIECES, "piece").text);
    return jigsaw_generate(jigsaw, out, NULL, error);
}

const Generator jigsaw_generator = {
    .sizes = {{"columns", 1, 12, JIGSAW_MAX_PIECES}, {"rows", 1, 8, JIGSAW_MAX_PIECES}},
    .styles = {[JIGSAW_IN_ORDER] = {NULL, "pieces listed row by row", false},
               [JIGSAW_SHUFFLED] = {"shuffle", "pieces listed in random order", false}},
    .make = make,
};
