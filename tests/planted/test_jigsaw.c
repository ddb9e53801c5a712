/* Each bug of the planted jigsaw, and the case that is there to catch it. */
#include "core/jigsaw/jigsaw.h"
#include "planted/harness.h"

/* clang-format off */
static const PlantedBug bugs[] = {
    {"one-piece-is-not-read", .blamed = "one-piece", .also = "in-order"},
    {"heading", .blamed = "one-piece"},
    {"a-cell-for-each-thread", .blamed = "one-piece-8-threads"},
    {"names-are-numbers", .blamed = "names-are-words"},
    {"trusts-names", .blamed = "names-mislead"},
    {"names-of-15-bytes", .blamed = "names-of-16-and-more"},
    {"names-of-5-bytes", .blamed = "names-of-16-and-more", .also = "long-names"},
    {"one-tab-is-enough", .blamed = "opposite-tabs-repeat", .also = "2-threads"},
    {"key-is-a-sum", .blamed = "tabs-in-another-order", .also = "1-thread"},
    {"end-of-file-is-ignored", .blamed = "bad-cut-short"},
    {"holes-are-printed", .blamed = "bad-no-piece-fits"},
    {"column-sweep-is-square", .blamed = "one-row", .also = "5-threads"},
    {"borders-sized-by-columns", .blamed = "one-column"},
    {"tabs-of-7-bits", .blamed = "8-threads"},
    {"eight-threads-at-most", .blamed = "33-threads"},
    {"short-line-buffer", .blamed = "long-lines"},
    {"at-most-1000-rows", .blamed = "many-rows"},
    {"count-is-a-short", .blamed = "big"},
};
/* clang-format on */

int main(void)
{
    return planted_run_tests(&(Planted){&jigsaw_puzzle, "jigsaw", bugs, COUNT_OF(bugs)});
}
