/* The test cases for a student's lem-in, and which maps are beyond a school's course. */
#include "core/lemin/judge/judge.h"
#include "core/lemin/parse.h"

#define ENDS "##start\ns 0 0\n##end\ne 9 0\n"
#define ROOMS "a 3 0\nb 6 0\n"
#define LINKS "s-a\na-b\nb-e\n"
#define PATH ROOMS LINKS

/* The shortest path, s-a-d-e, blocks both of the others. */
#define TRAP                                                                                       \
    "##start\ns 0 3\n##end\ne 9 3\na 2 5\nb 4 6\nc 7 6\nd 7 1\nf 2 0\ng 4 0\n"                     \
    "s-a\na-d\nd-e\na-b\nb-c\nc-e\ns-f\nf-g\ng-d\n"

#define FORK ENDS "a 4 0\nb 2 3\nc 4 4\nd 6 4\nf 8 3\ns-a\na-e\ns-b\nb-c\nc-d\nd-f\nf-e\n"

#define BIG "A map of about 2,700 rooms with many crossings."
#define SUPERPOSITION "A map of about 4,000 rooms, where short paths block others."

static const GradeLimit big_limits[] = {{"great", 3, 0}, {"mediocre", 9, 0}, {"slow", 15, 0}, {0}};

/* clang-format off */
static const TestCase suite[] = {
    {"one-ant", "One ant walks one path.", .text = "1\n" ENDS PATH},
    {"one-path", "Ants follow each other along one path.", .text = "4\n" ENDS PATH},
    {"start-touches-end", "The only link joins the start to the end.", .text = "5\n" ENDS "s-e\n"},
    {"start-touches-end-and-more", "A link joins the start to the end, beside a longer path.",
     .text = "9\n" ENDS PATH "s-e\n"},
    {"end-comes-first", "##end and ##start may mark any rooms, in either order.",
     .text = "3\na 3 0\n##end\ne 9 0\nb 6 0\n##start\ns 0 0\n" LINKS},
    {"written-backward", "A link goes both ways, whichever room is written first.",
     .text = "3\n" ENDS ROOMS "a-s\nb-a\ne-b\n"},
    {"comments", "A line that starts with # is a comment, among the rooms or the links.",
     .text = "2\n#one\n" ENDS "#two\n" ROOMS "#three\n" LINKS "#four\n"},
    {"comment-comes-first", "A comment may come before the number of ants.",
     .text = "#one\n2\n" ENDS PATH},
    {"comments-like-map-lines", "A comment is ignored even if it looks like a room or a link.",
     .text = "2\n" ENDS "#c 1 1\n" PATH "#s-e\n"},
    {"unknown-command", "A ## command other than ##start and ##end is ignored.",
     .text = "2\n##unknown\n" ENDS PATH},
    {"numbers-as-names", "A room's name may be a number, and it is not the room's index.",
     .text = "3\n##start\n1 0 0\n##end\n0 9 0\n10 3 0\n11 6 0\n1-10\n10-11\n11-0\n"},
    {"negative-coordinates", "A coordinate may be below zero.",
     .text = "3\n" ENDS "a 3 -2\nb -6 1\n" LINKS},
    {"dead-ends-and-islands", "Some rooms lead nowhere, or cannot be reached.",
     .text = "3\n" ENDS "x 1 4\ny 5 4\nz 7 4\nlone 9 4\n" PATH "s-x\ny-z\n"},
    {"loop", "A search must not go round a loop for ever.",
     .text = "3\n" ENDS "x 3 3\ny 6 3\n" PATH "a-x\nx-y\ny-a\n"},
    {"bottleneck", "All paths pass through one room, which holds one ant.",
     .text = "6\n##start\ns 0 2\n##end\ne 9 2\na 2 4\nb 2 0\nm 4 2\nc 7 4\nd 7 0\n"
             "s-a\ns-b\na-m\nb-m\nm-c\nm-d\nc-e\nd-e\n"},
    {"long-way-unused", "With few ants, a second and longer path does not help.", .text = "2\n" FORK},
    {"long-way-used", "With many ants, a second and longer path saves turns.", .text = "12\n" FORK},
    {"shortest-path-is-best", "One ant takes the shortest path, although it blocks two others.",
     .text = "1\n" TRAP},
    {"shortest-path-blocks", "Ten ants do better on the two paths that the shortest one blocks.",
     .text = "10\n" TRAP},
    {"repeated-link", "A link is listed a second time, with its rooms the other way round.",
     .text = "3\n" ENDS PATH "a-s\n"},
    {"repeated-path", "Each link of the only path is listed twice, which makes no second path.",
     .text = "3\n" ENDS PATH LINKS},
    {"self-link", "A link joins a room to itself.", .text = "3\n" ENDS PATH "a-a\n"},
    {"shared-coordinates", "Two rooms have the same coordinates, which only 42 allows.",
     .text = "3\n" ENDS "twin 3 0\n" PATH},
    {"empty-line-after-a-path", "An empty line ends the map, but 01edu reads on.",
     .text = "3\n" ENDS PATH "\ns-b\n"},
    {"bad-line-after-a-path", "A link to an unknown room ends the map, but 01edu refuses it.",
     .text = "3\n" ENDS PATH "a-nowhere\n"},
    {"bad-empty", "An empty map is refused.", .text = ""},
    {"bad-no-ants", "A map with no number of ants is refused.", .text = ENDS PATH},
    {"bad-zero-ants", "A map with 0 ants is refused.", .text = "0\n" ENDS PATH},
    {"bad-negative-ants", "A negative number of ants is refused.", .text = "-3\n" ENDS PATH},
    {"bad-too-many-ants", "A number of ants that overflows 64 bits is refused, not read as 3.",
     .text = "18446744073709551619\n" ENDS PATH},
    {"bad-no-start", "A map with no ##start is refused.", .text = "3\ns 0 0\n##end\ne 9 0\n" PATH},
    {"bad-no-end", "A map with no ##end is refused.", .text = "3\n##start\ns 0 0\ne 9 0\n" PATH},
    {"bad-two-starts", "A second ##start is refused.", .text = "3\n" ENDS "##start\n" PATH},
    {"bad-same-name", "Two rooms with one name are refused.", .text = "3\n" ENDS "a 1 1\n" PATH},
    {"bad-name-with-L", "A room's name that starts with L is refused, but Epitech allows it.",
     .text = "3\n" ENDS "Lx 1 1\n" PATH},
    {"bad-coordinate", "A coordinate that is not a number is refused.",
     .text = "3\n" ENDS "x 1 y\n" PATH},
    {"bad-unknown-room", "A map whose only path needs an unknown room is refused.",
     .text = "3\n" ENDS "a 3 0\ns-a\na-z\nz-e\n"},
    {"bad-no-links", "A map with no links is refused.", .text = "3\n" ENDS},
    {"bad-no-path", "A map with no path from the start to the end is refused.",
     .text = "3\n" ENDS ROOMS "s-a\nb-e\n"},
    {"tiny", "A random map of 8 rooms.", .recipe = {LEMIN_LATTICE, {8, 5}, 0}, .seeds = 3},
    {"small", "A random map of 22 rooms.", .recipe = {LEMIN_LATTICE, {22, 20}, 0}, .seeds = 3},
    {"medium", "A random map of 150 rooms, with too many paths to list them all.",
     .recipe = {LEMIN_LATTICE, {150, 90}, 0}, .seeds = 2},
    {"many-ants", "10,000 ants cross a small map.", .recipe = {LEMIN_LATTICE, {14, 10000}, 0}, .seeds = 1},
    {"flow-one", "One ant, and a few long paths.", .recipe = {.style = LEMIN_FLOW_ONE}, .seeds = 2},
    {"flow-ten", "About 15 ants and 500 rooms.", .recipe = {.style = LEMIN_FLOW_TEN}, .seeds = 2},
    {"flow-thousand", "About 120 ants and 500 rooms.", .recipe = {.style = LEMIN_FLOW_THOUSAND}, .seeds = 2},
    {"big", BIG, .recipe = {.style = LEMIN_BIG}, .seeds = 2, .limits = big_limits},
    {"big-superposition", SUPERPOSITION, .recipe = {.style = LEMIN_SUPERPOSITION}, .seeds = 3,
     .limits = big_limits},
    {0},
};

const TestCase lemin_big_cases[] = {
    {"grade-big", BIG, .recipe = {.style = LEMIN_BIG}, .seeds = 3, .limits = big_limits},
    {"grade-superposition", SUPERPOSITION, .recipe = {.style = LEMIN_SUPERPOSITION}, .seeds = 3,
     .limits = big_limits},
    {0},
};

const TestCase lemin_unlimited_cases[] = {
    {"grade-superposition", SUPERPOSITION, .recipe = {.style = LEMIN_SUPERPOSITION}, .seeds = 3},
    {0},
};

const TestCase lemin_audit_cases[] = {
    {"grade-100-ants", "100 ants cross a small map, as in the audit.",
     .recipe = {LEMIN_LATTICE, {8, 100}, 0}, .seeds = 1,
     .limits = (const GradeLimit[]){{"pass", 90, 0}, {0}}},
    {"grade-1000-ants", "1,000 ants cross a small map, as in the audit.",
     .recipe = {LEMIN_LATTICE, {8, 1000}, 0}, .seeds = 1,
     .limits = (const GradeLimit[]){{"pass", 150, 0}, {0}}},
    {0},
};
/* clang-format on */

static bool has_negative_coordinate(const Farm *farm)
{
    for (uint32_t room = 0; room < farm->room_count; room++)
        if (farm->rooms[room].x < 0 || farm->rooms[room].y < 0)
            return true;
    return false;
}

static const char *valid_map_beyond_course(const Answer *answer, const Farm *farm,
                                           const LeminParseState *parsing)
{
    enum { SMALL_ROOMS = 100, SMALL_ANTS = 1000 };
    const LeminRules *rules = parsing->rules;
    if (!rules->covers_negative_xy && has_negative_coordinate(farm))
        return "only the subject of 42 allows negative coordinates";
    if (!rules->covers_redundant_links && parsing->redundant_links)
        return "the subject does not speak of self links or repeated links";
    if (!rules->covers_big_maps && answer->timed_out &&
        (farm->room_count > SMALL_ROOMS || farm->ants > SMALL_ANTS))
        return "the subject sets no time limit for a map of this size";
    return NULL;
}

static const char *beyond_course(const Answer *answer, uint32_t at)
{
    (void)at;
    Farm farm;
    LeminParseState parsing = {.rules = lemin_rules_of(answer->rules)};
    if (!farm_read(&farm, answer->input, &parsing))
        return parsing.over_limit ? "the subject sets no upper limits" : NULL;
    const char *reason = valid_map_beyond_course(answer, &farm, &parsing);
    farm_free(&farm);
    return reason;
}

const Judge lemin_judge = {
    .excess_unit = "turns",
    .add_verdict_json = lemin_add_verdict_json,
    .answer_has_input = true,
    .check = lemin_check_answer,
    .beyond_course = beyond_course,
    .answer_bytes = lemin_answer_bytes,
    .default_rules = &lemin_rules_default.set,
    .cases = suite,
    .remove_parts = lemin_remove_parts,
    .part_kinds =
        (const PartKind[]){{"room", false}, {"link", false}, {"", false}, {"ant", true}, {0}},
};
