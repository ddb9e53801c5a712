/* The judge's test cases for the jigsaw, what each input asks of a program, and shrinking. */
#include "core/jigsaw/judge/judge.h"
#include "core/jigsaw/judge/rules.h"

#include <math.h>

#define FRAME "2 2\ntop 1 2 \nbottom 3 4 \nleft 5 6 \nright 7 8 \n"
#define THREE(a, b, c) a " 12 8 4 10\n" b " 1 9 11 5\n" c " 11 10 3 6\n"
#define PILE(a, b, c, d) THREE(a, b, c) d " 2 7 12 9\n"

/* clang-format off */
static const TestCase suite[] = {
    {"one-piece", "One thread places one piece.", .recipe = {.sizes = {1, 1}}, .seeds = 1, .argument = "1"},
    {"one-piece-8-threads", "There are more threads than cells.",
     .recipe = {.sizes = {1, 1}}, .seeds = 1, .argument = "8"},
    {"names-are-words", "A piece's name may be any word.", .text = FRAME PILE("fig", "plum", "pear", "lime")},
    {"names-mislead", "A piece's name does not tell where it goes.",
     .text = FRAME PILE("00x00", "01x01", "01x00", "00x01")},
    {"names-of-16-and-more", "A piece's name may be long: these have 16 to 24 characters.",
     .text = FRAME PILE("piece_of_the_sky", "piece_of_the_sky_1", "piece_of_the_sky_2", "piece_of_the_sky_and_sea")},
    {"opposite-tabs-repeat", "Two opposite tabs do not identify a piece; two adjacent ones do.",
     .text = "3 1\ntop 1 1 1 \nbottom 2 2 2 \nleft 0 \nright 5 \nc 1 5 2 4\na 1 3 2 0\nb 1 4 2 3\n"},
    {"tabs-in-another-order", "North 1 with west 2 is not the same pair as north 2 with west 1.",
     .text = "2 1\ntop 1 2 \nbottom 3 4 \nleft 2 \nright 5 \na 1 1 3 2\nb 2 5 4 1\n"},
    {"bad-cut-short", "A puzzle with too few pieces is refused.", .text = FRAME THREE("a", "b", "c")},
    {"bad-no-piece-fits", "A puzzle with a cell that no piece fits is refused.",
     .text = FRAME THREE("a", "b", "c") "d 20 21 22 23\n"},
    {"one-row", "Eight threads share one row.", .recipe = {JIGSAW_SHUFFLED, {9, 1}, 0}, .seeds = 1, .argument = "8"},
    {"one-column", "Eight threads share one column.",
     .recipe = {JIGSAW_SHUFFLED, {1, 9}, 0}, .seeds = 1, .argument = "8"},
    {"in-order", "The pieces are listed row by row.",
     .recipe = {JIGSAW_IN_ORDER, {5, 3}, 0}, .seeds = 1, .argument = "1"},
    {"1-thread", "One thread fills the whole grid.",
     .recipe = {JIGSAW_SHUFFLED, {7, 10}, 0}, .seeds = 2, .argument = "1"},
    {"2-threads", "Two threads meet in the middle.",
     .recipe = {JIGSAW_SHUFFLED, {10, 7}, 0}, .seeds = 2, .argument = "2"},
    {"5-threads", "Threads that go along rows cross one that goes along columns.",
     .recipe = {JIGSAW_SHUFFLED, {24, 16}, 0}, .seeds = 2, .argument = "5"},
    {"8-threads", "Threads come from every corner, in both directions.",
     .recipe = {JIGSAW_SHUFFLED, {40, 60}, 0}, .seeds = 4, .argument = "8"},
    {"33-threads", "Several threads start from the same corner, in the same direction.",
     .recipe = {JIGSAW_SHUFFLED, {30, 30}, 0}, .seeds = 2, .argument = "33"},
    {"long-names", "Past 100 columns and rows, the generator's names are longer.",
     .recipe = {JIGSAW_SHUFFLED, {120, 110}, 0}, .seeds = 1},
    {"long-lines", "With 2,500 columns, the lines of the top and bottom borders have 10 KB.",
     .recipe = {JIGSAW_SHUFFLED, {2500, 2}, 0}, .seeds = 1},
    {"many-rows", "With 2,500 rows, the left and right borders are far longer than the others.",
     .recipe = {JIGSAW_SHUFFLED, {2, 2500}, 0}, .seeds = 1},
    {"big", "40,000 pieces.", .recipe = {JIGSAW_SHUFFLED, {200, 200}, 0}, .seeds = 1, .argument = "8"},
    {0},
};

#define LARGEST(threads)                                                                           \
    .recipe = {JIGSAW_SHUFFLED, {100, 100}, 0}, .seeds = 1, .argument = threads

static const TestCase grade_cases[] = {
    {"grade-1-thread", "The size of the course's largest puzzle, on one thread.", LARGEST("1")},
    {"grade-4-threads", "The size of the course's largest puzzle, on four threads.", LARGEST("4")},
    {"grade-8-threads", "The size of the course's largest puzzle, on eight threads.", LARGEST("8")},
    {0},
};
/* clang-format on */

/* The course's largest puzzle is 100×100. */
enum { MOST_TIMED_PIECES = 10000 };

static Demand find_demand(Text input, const RuleSet *rules)
{
    (void)rules;
    Demand demand = {DEMAND_REFUSE, .source = jigsaw_rule_table[JIGSAW_RULE_BAD_PUZZLE].sources[0]};
    Jigsaw jigsaw;
    if (!jigsaw_parse(&jigsaw, input, (Threads){.count = 1}, IGNORED_ERROR))
        return demand;
    const char *promise = jigsaw_broken_promise(&jigsaw);
    if (promise) {
        demand = (Demand){DEMAND_NOTHING, .source = promise};
    } else {
        JigsawAttempt attempt;
        if (jigsaw_solve_alone(&jigsaw, &attempt, IGNORED_ERROR))
            demand =
                (Demand){DEMAND_SOLVE, .source = jigsaw_rule_table[JIGSAW_RULE_GRID].sources[0]};
        jigsaw_attempt_free(&attempt);
    }
    if (jigsaw.count > MOST_TIMED_PIECES) {
        demand.seconds = INFINITY;
        demand.time_source = "the course sets no time, and has no puzzle of over 10,000 pieces";
    }
    jigsaw_free(&jigsaw);
    return demand;
}

/* The part of a solved grid that is kept: the columns, then the rows, from `first` up to `end`. */
typedef struct Crop {
    uint32_t first[2];
    uint32_t end[2];
} Crop;

static void write_border(const Jigsaw *jigsaw, const JigsawCell *grid, Crop crop, JigsawSide side,
                         Buffer *out)
{
    const size_t along = jigsaw_is_north_or_south(side) ? 0 : 1;
    const bool near = side == JIGSAW_NORTH || side == JIGSAW_WEST;
    uint32_t at[2];
    at[1 - along] = near ? crop.first[1 - along] : crop.end[1 - along] - 1;
    buffer_add_format(out, "%s ", jigsaw_border_name(side));
    for (at[along] = crop.first[along]; at[along] < crop.end[along]; at[along]++) {
        const uint32_t piece = jigsaw_cell_piece(&grid[at[1] * jigsaw->columns + at[0]]);
        buffer_add_format(out, "%d ", jigsaw->pieces[piece].tabs[side]);
    }
    buffer_add_char(out, '\n');
}

/* The pieces stay in the order of their file. */
static void write_crop(Jigsaw *jigsaw, const JigsawCell *grid, Crop crop, Buffer *out)
{
    static const JigsawSide borders[] = {JIGSAW_NORTH, JIGSAW_SOUTH, JIGSAW_WEST, JIGSAW_EAST};
    bool *kept = ARENA_ARRAY(&jigsaw->arena, bool, jigsaw->count);
    if (!kept)
        return;
    for (uint32_t y = crop.first[1]; y < crop.end[1]; y++)
        for (uint32_t x = crop.first[0]; x < crop.end[0]; x++)
            kept[jigsaw_cell_piece(&grid[y * jigsaw->columns + x])] = true;
    buffer_add_format(out, "%u %u\n", crop.end[0] - crop.first[0], crop.end[1] - crop.first[1]);
    for (size_t i = 0; i < COUNT_OF(borders); i++)
        write_border(jigsaw, grid, crop, borders[i], out);
    for (uint32_t piece = 0; piece < jigsaw->count; piece++) {
        const int32_t *tabs = jigsaw->pieces[piece].tabs;
        if (kept[piece]) {
            buffer_add(out, jigsaw_piece_name(jigsaw, piece));
            buffer_add_format(out, " %d %d %d %d\n", tabs[0], tabs[1], tabs[2], tabs[3]);
        }
    }
}

/* Columns and rows can only come off an edge. */
static uint32_t remove_edge(Text input, Removal removal, Buffer *out)
{
    Jigsaw jigsaw;
    if (!jigsaw_parse(&jigsaw, input, (Threads){.count = 1}, IGNORED_ERROR))
        return 0;
    Crop crop = {.end = {jigsaw.columns, jigsaw.rows}};
    const uint32_t parts = crop.end[removal.kind];
    if (removal.count < parts && (removal.first == 0 || removal.first + removal.count == parts)) {
        if (removal.first == 0)
            crop.first[removal.kind] = removal.count;
        else
            crop.end[removal.kind] = removal.first;
        JigsawAttempt attempt;
        if (jigsaw_solve_alone(&jigsaw, &attempt, IGNORED_ERROR))
            write_crop(&jigsaw, attempt.grid, crop, out);
        jigsaw_attempt_free(&attempt);
    }
    jigsaw_free(&jigsaw);
    return parts;
}

const Judge jigsaw_judge = {
    .resembles_answer = jigsaw_resembles_answer,
    .check = jigsaw_check_answer,
    .find_demand = find_demand,
    .default_rules =
        &(const RuleSet){.grade_cases = grade_cases, .start_source = JIGSAW_COMMAND_SECTION},
    .argument = "4",
    .has_threads = true,
    .cases = suite,
    .remove_parts = remove_edge,
    .part_kinds = (const PartKind[]){{"column", false}, {"row", false}, {0}},
};
