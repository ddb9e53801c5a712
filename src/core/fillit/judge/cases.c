/* The test cases for a student's fillit, and shrinking. */
#include "core/fillit/judge/judge.h"
#include "core/fillit/judge/rules.h"

#define BLOCK "##..\n##..\n....\n....\n"
#define TALL "#...\n#...\n#...\n#...\n"
#define FLAT "####\n....\n....\n....\n"
#define HOOK "###.\n#...\n....\n....\n"
#define ZIGZAG "##..\n.##.\n....\n....\n"
#define STEP ".##.\n##..\n....\n....\n"
#define FIVE(piece) piece "\n" piece "\n" piece "\n" piece "\n" piece "\n"
#define TWENTY_SIX                                                                                 \
    FIVE(TALL)                                                                                     \
    FIVE(TALL) FIVE(TALL) FIVE(TALL) TALL "\n" TALL "\n" FLAT "\n" FLAT "\n" FLAT "\n" FLAT

/* clang-format off */
static const TestCase suite[] = {
    {"one-block", "One 2×2 block fills a 2×2 square.", .text = BLOCK},
    {"one-bar", "One bar needs a 4×4 square, although it has only four cells.", .text = TALL},
    {"piece-in-the-far-corner", "It does not matter where a piece sits in its 4×4 block.",
     .text = "....\n....\n..##\n..##\n"},
    {"first-cell-is-not-leftmost", "A piece may reach further left than its first cell.",
     .text = ".#..\n###.\n....\n....\n"},
    {"last-row-is-narrow", "A piece is as wide as its widest row, and must not be cut off at the edge.", .text = HOOK},
    {"bar-then-block", "The second piece has the letter B, and lies beside the first.", .text = TALL "\n" BLOCK},
    {"square-grows", "The square grows by one if the pieces do not fit, although there are enough cells.",
     .text = HOOK "\n" "##..\n#...\n#...\n....\n"},
    {"high-before-left", "A piece goes as high as it can, and only then as far left.", .text = HOOK "\n" ZIGZAG},
    {"equal-pieces", "Two pieces of one shape may lie side by side.", .text = TALL "\n" TALL},
    {"last-cell-collides", "A spot is not free if only the last cell of the piece is covered there.",
     .text = "###.\n.#..\n....\n....\n" "\n" HOOK},
    {"crossed-bars", "The square must grow, since two crossed bars do not fit in 4×4.", .text = TALL "\n" FLAT},
    {"piece-in-the-last-row", "A piece that fits only in the last row is not the end of the search.",
     .text = FLAT "\n" TALL},
    {"exact-fit", "The pieces fill the square, with no cell to spare.",
     .text = BLOCK "\n" BLOCK "\n" BLOCK "\n" BLOCK},
    {"first-piece-must-move", "The search must go back and move the first piece.",
     .text = BLOCK "\n" HOOK},
    {"similar-pieces", "Two pieces of one size but different shapes, of which the first must move.",
     .text = ZIGZAG "\n" "###.\n..#.\n....\n....\n"},
    {"hooks-in-all-turns", "Five L and J pieces, each turned in another way.",
     .text = "#...\n###.\n....\n....\n\n..#.\n###.\n....\n....\n\n#...\n#...\n##..\n....\n\n"
             ".#..\n.#..\n##..\n....\n\n##..\n.#..\n.#..\n....\n"},
    {"upright-pieces", "An S, a Z and two T pieces, all upright.",
     .text = "#...\n##..\n.#..\n....\n\n.#..\n##..\n#...\n....\n\n#...\n##..\n#...\n....\n\n"
             ".#..\n##..\n.#..\n....\n"},
    {"far-corner-bars-and-zigzags", "All turns of the I, S and Z, each at the right and bottom edges of its block.",
     .text = "....\n....\n....\n####\n\n...#\n...#\n...#\n...#\n\n....\n....\n.##.\n..##\n\n"
             "....\n...#\n..##\n..#.\n\n....\n....\n..##\n.##.\n\n....\n..#.\n..##\n...#\n"},
    {"far-corner-l-pieces", "All turns of the L, each at the right and bottom edges of its block.",
     .text = "....\n....\n.###\n.#..\n\n....\n..##\n...#\n...#\n\n....\n....\n...#\n.###\n\n"
             "....\n..#.\n..#.\n..##\n"},
    {"far-corner-j-pieces", "All turns of the J, each at the right and bottom edges of its block.",
     .text = "....\n....\n.###\n...#\n\n....\n...#\n...#\n..##\n\n....\n....\n.#..\n.###\n\n"
             "....\n..##\n..#.\n..#.\n"},
    {"far-corner-t-pieces", "All turns of the T, each at the right and bottom edges of its block.",
     .text = "....\n....\n.###\n..#.\n\n....\n...#\n..##\n...#\n\n....\n....\n..#.\n.###\n\n"
             "....\n..#.\n..##\n..#.\n"},
    {"equal-pieces-interlock", "Seven equal pieces fit in 7×7 only if they reach into each other's boxes.",
     .text = FIVE(STEP) STEP "\n" STEP},
    {"bad-three-cells", "A piece of three cells is refused.", .text = "###.\n....\n....\n....\n"},
    {"bad-five-cells", "A piece of five cells is refused.", .text = "####\n#...\n....\n....\n"},
    {"bad-no-cells", "A piece with no cells is refused.", .text = "....\n....\n....\n....\n"},
    {"bad-two-dominoes", "Four cells in two separate pairs are refused.", .text = "##..\n....\n##..\n....\n"},
    {"bad-corners-touch", "Cells that touch only at a corner are refused.", .text = "##..\n..##\n....\n....\n"},
    {"bad-wraps-around", "The end of one line does not touch the start of the next.",
     .text = "..##\n##..\n....\n....\n"},
    {"bad-second-piece", "A bad piece is refused after a good one too.", .text = BLOCK "\n###.\n....\n....\n....\n"},
    {"bad-character", "A character other than . and # is refused.", .text = "##..\n##..\n..x.\n....\n"},
    {"bad-character-for-a-cell", "A piece's cell must be a #, and not any other character.",
     .text = "##..\n#x..\n....\n....\n"},
    {"bad-long-line", "A line of five characters is refused.", .text = "##...\n##..\n....\n....\n"},
    {"bad-short-line", "A line of three characters is refused.", .text = "##.\n##..\n....\n....\n"},
    {"bad-lines-even-out", "A short line and a long one are refused, although the block has 16 characters.",
     .text = "##.\n.##..\n....\n....\n"},
    {"bad-three-lines", "A block of three lines is refused.", .text = BLOCK "\n##..\n##..\n....\n"},
    {"bad-no-empty-line", "Two blocks with no empty line between them are refused.", .text = BLOCK TALL},
    {"bad-empty", "An empty file is refused.", .text = ""},
    {"bad-only-an-empty-line", "A file that has only an empty line is refused.", .text = "\n"},
    {"bad-ends-in-a-line", "A file that ends in the middle of a block's line is refused.", .text = BLOCK "\n##..\n##"},
    {"bad-five-lines", "A block of five lines is refused.", .text = BLOCK "....\n"},
    {"no-final-newline", "The last line has no newline, which 42 refuses.", .text = "##..\n##..\n....\n...."},
    {"empty-line-at-the-end", "An empty line follows the last piece, which 42 refuses.", .text = BLOCK "\n"},
    {"two-empty-lines", "Two empty lines come between pieces, which 42 refuses.", .text = BLOCK "\n\n" TALL},
    {"bad-27-pieces", "A 27th piece is refused.", .text = TWENTY_SIX "\n" FLAT},
    {"damaged-cut-short", "A file may end at any place, and must cause no crash.", .text = BLOCK "\n" HOOK, .damage = DAMAGE_CUT},
    {"damaged-lines", "A line that is missing, doubled or moved to the end must cause no crash.",
     .text = BLOCK "\n" HOOK, .damage = DAMAGE_LINES},
    {"damaged-spaces", "Spare spaces, an empty line or a CR must cause no crash.", .text = BLOCK "\n" HOOK, .damage = DAMAGE_SPACES},
    {"damaged-words", "A line that is too short, too long or has a huge number must cause no crash.",
     .text = BLOCK "\n" HOOK, .damage = DAMAGE_WORDS},
    {"two", "Two random pieces.", .recipe = {.sizes = {2}}, .seeds = 6},
    {"four", "Four random pieces.", .recipe = {.sizes = {4}}, .seeds = 4},
    {"six", "Six random pieces.", .recipe = {.sizes = {6}}, .seeds = 3},
    {"twins", "Six pieces of only two shapes.", .recipe = {.sizes = {6, 2}}, .seeds = 2},
    {"eight", "Eight random pieces.", .recipe = {.sizes = {8}}, .seeds = 3},
    {"ten", "Ten random pieces.", .recipe = {.sizes = {10}}, .seeds = 2},
    {"eleven-pieces", "Eleven pieces, as in 01-edu's audit, which need little search.",
     .text = FLAT "\n" FLAT "\n" FLAT "\n" FIVE(TALL) TALL "\n" TALL "\n" BLOCK},
    {"twenty-five-blocks", "Many pieces, which fill a 10×10 square with no search.",
     .text = FIVE(BLOCK) FIVE(BLOCK) FIVE(BLOCK) FIVE(BLOCK)
             BLOCK "\n" BLOCK "\n" BLOCK "\n" BLOCK "\n" BLOCK},
    {"twenty-six-pieces", "As many pieces as a file may have, which need no search.", .text = TWENTY_SIX},
    {0},
};

const TestCase fillit_grade_cases[] = {
    {"grade-seven", "Seven random pieces.", .recipe = {.sizes = {7}}, .seeds = 2},
    {"grade-twelve", "Twelve random pieces, which nearly fill their square.", .recipe = {.sizes = {12}}, .seeds = 2},
    {0},
};
/* clang-format on */

static uint32_t remove_pieces(Text input, Removal removal, Buffer *out)
{
    FillitProblem problem;
    if (!fillit_parse(input, FILLIT_LENIENT, &problem, &(Notes){0}, IGNORED_ERROR))
        return 0;
    FillitProblem rest = {0};
    for (uint32_t piece = 0; piece < problem.piece_count; piece++)
        if (piece < removal.first || piece - removal.first >= removal.count)
            rest.shapes[rest.piece_count++] = problem.shapes[piece];
    fillit_print_problem(&rest, out);
    return problem.piece_count;
}

const Judge fillit_judge = {
    .resembles_answer = fillit_resembles_answer,
    .check = fillit_check_answer,
    .find_demand = fillit_find_demand,
    .default_rules = &fillit_rules_default.set,
    .cases = suite,
    .remove_parts = remove_pieces,
    .part_kinds = (const PartKind[]){{"piece", false}, {0}},
};
