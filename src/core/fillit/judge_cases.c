/* The test cases for a student's fillit, and the way to shrink a failing input. */
#include "core/fillit/judge.h"

#define BLOCK "##..\n##..\n....\n....\n"
#define TALL "#...\n#...\n#...\n#...\n"
#define FLAT "####\n....\n....\n....\n"
#define FIVE(piece) piece "\n" piece "\n" piece "\n" piece "\n" piece "\n"
#define TWENTY_SIX(piece) FIVE(piece) FIVE(piece) FIVE(piece) FIVE(piece) FIVE(piece) piece

/* clang-format off */
static const TestCase suite[] = {
    {"one-block", .text = BLOCK},
    {"one-bar", .text = TALL},
    {"piece-in-the-far-corner", .text = "....\n....\n..##\n.##.\n"},
    {"first-cell-is-not-leftmost", .text = "...#\n...#\n..##\n....\n\n.#..\n###.\n....\n....\n"},
    {"bar-then-block", .text = TALL "\n" BLOCK},
    {"crossed-bars", .text = TALL "\n" FLAT},
    {"exact-fit", .text = BLOCK "\n" BLOCK "\n" BLOCK "\n" BLOCK},
    {"first-piece-must-move", .text = BLOCK "\n" "###.\n#...\n....\n....\n" "\n" TALL},
    {"no-final-newline", .text = "##..\n##..\n....\n...."},
    {"empty-line-at-the-end", .text = BLOCK "\n"},
    {"two-empty-lines", .text = BLOCK "\n\n" TALL},
    {"bad-empty", .text = ""},
    {"bad-no-cells", .text = "....\n....\n....\n....\n"},
    {"bad-three-cells", .text = "###.\n....\n....\n....\n"},
    {"bad-five-cells", .text = "####\n#...\n....\n....\n"},
    {"bad-two-dominoes", .text = "##..\n....\n##..\n....\n"},
    {"bad-corners-touch", .text = "##..\n..##\n....\n....\n"},
    {"bad-wraps-around", .text = "..##\n##..\n....\n....\n"},
    {"bad-character", .text = "##..\n##..\n..x.\n....\n"},
    {"bad-long-line", .text = "##...\n##..\n....\n....\n"},
    {"bad-short-line", .text = "##.\n##..\n....\n....\n"},
    {"bad-three-lines", .text = BLOCK "\n##..\n##..\n....\n"},
    {"bad-no-empty-line", .text = BLOCK TALL},
    {"bad-27-pieces", .text = TWENTY_SIX(BLOCK) "\n" BLOCK},
    {"two", .recipe = {.sizes = {2}}, .seeds = 3},
    {"four", .recipe = {.sizes = {4}}, .seeds = 4},
    {"six", .recipe = {.sizes = {6}}, .seeds = 3},
    {"twins", .recipe = {.sizes = {6, 2}}, .seeds = 2},
    {"eight", .recipe = {.sizes = {8}}, .seeds = 3},
    {"ten", .recipe = {.sizes = {10}}, .seeds = 2},
    {"twenty-five-blocks", .text = FIVE(BLOCK) FIVE(BLOCK) FIVE(BLOCK) FIVE(BLOCK)
                                   BLOCK "\n" BLOCK "\n" BLOCK "\n" BLOCK "\n" BLOCK},
    {0},
};
/* clang-format on */

static uint32_t remove_pieces(Text input, Removal removal, Buffer *out)
{
    FillitProblem problem;
    Notes notes = {0};
    Diagnostic error;
    if (!fillit_parse(input, FILLIT_LENIENT, &problem, &notes, &error))
        return 0;
    FillitProblem rest = {0};
    for (uint32_t piece = 0; piece < problem.piece_count; piece++)
        if (piece < removal.first || piece - removal.first >= removal.count)
            rest.shapes[rest.piece_count++] = problem.shapes[piece];
    fillit_print_problem(&rest, out);
    return problem.piece_count;
}

const Judge fillit_judge = {
    .check = fillit_check_answer,
    .takes_file = true,
    .cases = suite,
    .remove_parts = remove_pieces,
    .part_kinds = (const PartKind[]){{"piece", false}, {0}},
};
