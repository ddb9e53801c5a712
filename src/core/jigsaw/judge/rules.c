#include "core/jigsaw/judge/rules.h"

#include "core/jigsaw/solve/index.h"

#define JIGSAW_FILE_SECTION "docs/jigsaw.md, The file"

/* clang-format off */
const SchoolRule jigsaw_rule_table[JIGSAW_RULE_COUNT] = {
    [JIGSAW_RULE_START] = {"The program gets a number of threads as its last argument, and the puzzle on stdin", .sources = {JIGSAW_COMMAND_SECTION}},
    [JIGSAW_RULE_GRID] = {"It prints a grid in which all tabs match. A name is any word", .sources = {JIGSAW_FILE_SECTION}},
    [JIGSAW_RULE_ONLY_ANSWER] = {"Stdout has no other lines", .sources = {JIGSAW_FILE_SECTION}},
    [JIGSAW_RULE_BAD_PUZZLE] = {"It refuses a puzzle that is malformed or has no solution", .sources = {JIGSAW_COMMAND_SECTION}},
};
/* clang-format on */

const char *jigsaw_broken_promise(const Jigsaw *jigsaw)
{
    bool repeats = false;
    jigsaw_find_repeats(jigsaw, &repeats);
    return repeats ? "the course promises that two adjacent tabs identify one piece" : NULL;
}
