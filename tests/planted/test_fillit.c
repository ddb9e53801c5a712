/* Each bug of the planted fillit, and the case that is there to catch it. */
#include "core/fillit/fillit.h"
#include "planted/harness.h"

/* clang-format off */
static const PlantedBug bugs[] = {
    {"one-spare-cell", .blamed = "one-block", .also = "exact-fit twenty-five-blocks"},
    {"debug-line", "one-block", .rules = "42"},
    {"rows-as-columns", .blamed = "one-bar", .also = "two"},
    {"not-moved-up", .blamed = "piece-in-the-far-corner"},
    {"left-of-first-cell", .blamed = "first-cell-is-not-leftmost"},
    {"looks-only-right-and-down", .blamed = "first-cell-is-not-leftmost"},
    {"width-of-last-row", .blamed = "last-row-is-narrow"},
    {"one-letter", .blamed = "bar-then-block"},
    {"grows-by-two", .blamed = "square-grows"},
    {"columns-first", .blamed = "high-before-left", .also = "six"},
    {"twin-starts-a-row-lower", .blamed = "equal-pieces", .also = "twins"},
    {"last-cell-not-checked", .blamed = "last-cell-collides", .also = "four"},
    {"grows-by-cells-alone", .blamed = "crossed-bars"},
    {"last-row-ends-search", .blamed = "piece-in-the-last-row"},
    {"no-going-back", .blamed = "first-piece-must-move", .also = "eight"},
    {"piece-not-lifted", .blamed = "first-piece-must-move", .also = "ten"},
    {"twins-by-size", .blamed = "similar-pieces"},
    {"hook-not-in-table", .blamed = "hooks-in-all-turns"},
    {"tee-not-in-table", .blamed = "upright-pieces"},
    {"last-column-is-off-by-one", .blamed = "far-corner-bars-and-zigzags",
     .also = "far-corner-l-pieces far-corner-j-pieces far-corner-t-pieces"},
    {"equal-pieces-by-boxes", .blamed = "equal-pieces-interlock"},
    {"too-few-cells", .blamed = "bad-three-cells"},
    {"own-words", .blamed = "bad-three-cells"},
    {"error-on-stderr", "bad-three-cells", .rules = "42"},
    {"small-error", "bad-three-cells", .rules = "01edu"},
    {"too-many-cells", .blamed = "bad-five-cells"},
    {"no-cells", .blamed = "bad-no-cells"},
    {"one-neighbour-is-enough", .blamed = "bad-two-dominoes"},
    {"corners-touch", .blamed = "bad-corners-touch"},
    {"lines-wrap", .blamed = "bad-wraps-around"},
    {"checks-only-first-piece", .blamed = "bad-second-piece"},
    {"any-character", .blamed = "bad-character"},
    {"any-cell-but-a-dot", .blamed = "bad-character-for-a-cell"},
    {"long-line", .blamed = "bad-long-line"},
    {"short-line", .blamed = "bad-short-line"},
    {"counts-16-characters", .blamed = "bad-lines-even-out"},
    {"short-last-block", .blamed = "bad-three-lines"},
    {"no-empty-line", .blamed = "bad-no-empty-line"},
    {"empty-file", .blamed = "bad-empty"},
    {"first-line-unchecked", .blamed = "bad-only-an-empty-line"},
    {"reads-past-the-end", .blamed = "bad-ends-in-a-line"},
    {"fifth-line-is-skipped", .blamed = "bad-five-lines"},
    {"no-final-newline", "no-final-newline", .rules = "42"},
    {"empty-last-line", "empty-line-at-the-end", .rules = "42"},
    {"many-empty-lines", "two-empty-lines", .rules = "42"},
    {"one-piece-too-many", .blamed = "bad-27-pieces"},
    {"second-block-unchecked", .blamed = "damaged-cut-short"},
    {"empty-row-unchecked", .blamed = "damaged-lines"},
    {"row-is-trimmed", .blamed = "damaged-spaces"},
    {"short-row-buffer", .blamed = "damaged-words"},
    {"ten-pieces-at-most", .blamed = "eleven-pieces"},
    {"reads-512-bytes", .blamed = "twenty-five-blocks"},
    {"one-piece-too-few", .blamed = "twenty-six-pieces"},
};
/* clang-format on */

int main(void)
{
    return planted_run_tests(&(Planted){&fillit_puzzle, "fillit", bugs, COUNT_OF(bugs)});
}
