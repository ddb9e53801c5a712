/* The test cases for a student's lem-in. */
#include "core/lemin/judge/judge.h"
#include "core/lemin/judge/readings.h"
#include "core/lemin/judge/turn_lines.h"

#define ENDS "##start\ns 0 0\n##end\ne 9 0\n"
#define ROOMS "a 3 0\nb 6 0\n"
#define LINKS "s-a\na-b\nb-e\n"
#define PATH ROOMS LINKS
#define SHORT_MAP "3\n" ENDS "a 3 0\ns-a\na-e\n"

/* The shortest path, s-a-d-e, blocks both of the others. */
#define TRAP                                                                                       \
    "##start\ns 0 3\n##end\ne 9 3\na 2 5\nb 4 6\nc 7 6\nd 7 1\nf 2 0\ng 4 0\n"                     \
    "s-a\na-d\nd-e\na-b\nb-c\nc-e\ns-f\nf-g\ng-d\n"

#define FORK ENDS "a 4 0\nb 2 3\nc 4 4\nd 6 4\nf 8 3\ns-a\na-e\ns-b\nb-c\nc-d\nd-f\nf-e\n"

/* Beside s-a-b-c-e, the path by h has 7 links. The one that cancels a-b and b-c adds 8 - 2. */
#define DETOUR                                                                                     \
    "##start\ns 0 3\n##end\ne 9 3\na 2 3\nb 4 3\nc 7 3\np 3 0\nq 5 0\nr 7 0\n"                     \
    "t 1 6\nu 3 6\nv 5 6\nh 6 8\ni 8 8\nj 9 6\n"                                                   \
    "s-a\na-b\nb-c\nc-e\na-p\np-q\nq-r\nr-e\ns-t\nt-u\nu-v\nv-c\nv-h\nh-i\ni-j\nj-e\n"

/* Six rooms, and the links that make each of them a path of its own. */
#define SIX(each, y) each(y, "1") each(y, "2") each(y, "3") each(y, "4") each(y, "5") each(y, "6")
#define ROOM(y, x) "r" y x " " x " " y "\n"
#define WAY(y, x) "s-r" y x "\nr" y x "-e\n"
#define TWELVE(each) SIX(each, "1") SIX(each, "2")
#define THIRTY(each) TWELVE(each) SIX(each, "3") SIX(each, "4") SIX(each, "5")

#define LONG_NAME "theRoomAtTheFarSideOfTheAnthillWithAName"

#define BIG "A map of about 2,500 rooms with many crossings."
#define FOUR_THOUSAND "A map of 3,900 to 4,000 rooms, where short paths block others."

static const GradeLimit big_limits[] = {{"great", 3, 0}, {"mediocre", 9, 0}, {"slow", 15, 0}, {0}};

/* Each fixed case adds one thing to those before it, so names have one letter unless it is that. */
/* clang-format off */
static const TestCase suite[] = {
    {"one-ant", "One ant walks one path.", .text = "1\n" ENDS PATH},
    {"one-path", "Ants follow each other along one path.", .text = "4\n" ENDS PATH},
    {"two-paths", "Ants are shared between two paths of the same length.",
     .text = "4\n" ENDS ROOMS "c 3 3\nd 6 3\n" LINKS "s-c\nc-d\nd-e\n"},
    {"one-room-between", "The only path has one room between the start and the end.",
     .text = "3\n" ENDS "a 3 0\ns-a\na-e\n"},
    {"two-short-paths", "Each of two paths has one room between the start and the end.",
     .text = "4\n" ENDS "a 4 0\nb 4 3\ns-a\na-e\ns-b\nb-e\n"},
    {"twelve-ants", "The number of ants has two digits.", .text = "12\n" ENDS PATH},
    {"long-names", "A room's name may have several letters, on either side of a link.",
     .text = "2\n##start\nhall 0 0\n##end\nyard 9 0\nden 3 0\nhall-den\nden-yard\n"},
    {"name-is-a-prefix", "One room's name may be the beginning of another's.",
     .text = "2\n" ENDS "aa 2 0\na 4 0\nb 6 0\nbb 8 0\ns-aa\naa-a\na-b\nb-bb\nbb-e\n"},
    {"names-differ-in-case", "The names a and A are those of two rooms.",
     .text = "2\n" ENDS "a 3 0\nA 6 0\ns-a\na-A\nA-e\n"},
    {"very-long-names", "A room's name may have 41 characters.",
     .text = "2\n" ENDS LONG_NAME "a 3 0\n" LONG_NAME "b 6 0\n"
             "s-" LONG_NAME "a\n" LONG_NAME "a-" LONG_NAME "b\n" LONG_NAME "b-e\n"},
    {"names-with-signs", "A room's name may have other characters than letters and digits.",
     .text = "2\n" ENDS "a.b 3 0\nc_d 6 0\ns-a.b\na.b-c_d\nc_d-e\n"},
    {"numbers-as-names", "A room's name may be a number, and it is not the room's index.",
     .text = "3\n##start\n1 0 0\n##end\n0 9 0\n7 3 0\n5 6 0\n1-7\n7-5\n5-0\n"},
    {"large-coordinates", "A coordinate may have several digits.",
     .text = "3\n" ENDS "a 30 200\nb 60 1000\n" LINKS},
    {"negative-coordinates", "A coordinate may be below zero.",
     .text = "3\n" ENDS "a 3 -2\nb -6 1\n" LINKS},
    {"start-is-not-first", "Other rooms may be listed before the start.", .text = "3\n" ROOMS ENDS LINKS},
    {"end-comes-first", "##end may come before ##start.",
     .text = "3\n##end\ne 9 0\n##start\ns 0 0\n" PATH},
    {"links-in-any-order", "Links need not be listed from the start to the end.",
     .text = "3\n" ENDS ROOMS "b-e\ns-a\na-b\n"},
    {"written-backward", "A link goes both ways, whichever room is written first.",
     .text = "3\n" ENDS ROOMS "a-s\nb-a\ne-b\n"},
    {"comments", "A line that starts with # is a comment, among the rooms or the links.",
     .text = "2\n" ENDS "a 3 0\n#one\nb 6 0\ns-a\n#two\na-b\nb-e\n"},
    {"comment-has-words", "A comment may have several words, with spaces between them.",
     .text = "2\n" ENDS "a 3 0\n# The next room is the last one\nb 6 0\n" LINKS},
    {"comment-has-signs", "A comment may have any character, as the line that 42's generator adds does.",
     .text = "2\n" ENDS "a 3 0\n#required:33!\nb 6 0\n" LINKS},
    {"two-comments", "Two comments may follow each other.",
     .text = "2\n" ENDS "a 3 0\n#one\n#two\nb 6 0\n" LINKS},
    {"comment-after-ants", "A comment may come before the first room.", .text = "2\n#one\n" ENDS PATH},
    {"comment-comes-last", "A comment may be the last line.", .text = "2\n" ENDS PATH "#one\n"},
    {"comment-comes-first", "A comment may come before the number of ants.",
     .text = "#one\n2\n" ENDS PATH},
    {"comment-after-start", "A comment may come between ##start and its room.",
     .text = "2\n##start\n#one\ns 0 0\n##end\ne 9 0\n" PATH},
    {"comment-after-a-room", "A comment may follow a room on its line, as in Epitech's example.",
     .text = "2\n" ENDS "a 3 0 #one\nb 6 0\n" LINKS},
    {"comments-like-map-lines", "A comment is ignored even if it looks like a room or a link.",
     .text = "2\n" ENDS "a 3 0\n#c 1 1\nb 6 0\ns-a\n#s-e\na-b\nb-e\n"},
    {"unknown-command", "A ## command other than ##start and ##end is ignored.",
     .text = "2\n" ENDS "##unknown\n" PATH},
    {"command-like-end", "##endless is an unknown command, and not ##end.",
     .text = "2\n" ENDS "##endless\n" PATH},
    {"command-has-words", "An unknown command may have several words.",
     .text = "2\n" ENDS "##colour red\n" PATH},
    {"start-touches-end", "The only link joins the start to the end.", .text = "5\n" ENDS "s-e\n"},
    {"start-touches-end-and-more", "A link joins the start to the end, beside a longer path.",
     .text = "9\n" ENDS PATH "s-e\n"},
    {"dead-end", "The first link from the start leads nowhere.",
     .text = "3\n" ENDS ROOMS "x 1 4\ns-x\n" LINKS},
    {"unlinked-room", "A room has no link at all.", .text = "3\n" ENDS ROOMS "x 1 4\n" LINKS},
    {"dead-ends-and-islands", "Some linked rooms lead nowhere, and cannot be reached.",
     .text = "3\n" ENDS ROOMS "y 5 4\nz 7 4\n" LINKS "y-z\n"},
    {"loop", "A search must not go round a loop for ever.",
     .text = "3\n" ENDS ROOMS "x 2 3\ny 4 3\n" LINKS "a-x\nx-y\ny-a\n"},
    {"long-way-unused", "With few ants, a second and longer path does not help.", .text = "2\n" FORK},
    {"long-way-used", "With many ants, a second and longer path saves turns.", .text = "12\n" FORK},
    {"four-paths", "With four ants, a third path saves no turn, but a fourth one does.",
     .text = "4\n##start\ns 0 3\n##end\ne 9 3\na 4 0\nb 4 2\nc 4 4\nd 4 6\n"
             "s-a\na-e\ns-b\nb-e\ns-c\nc-e\ns-d\nd-e\n"},
    {"bottleneck", "All paths pass through one room, which holds one ant.",
     .text = "6\n##start\ns 0 2\n##end\ne 9 2\na 2 4\nb 2 0\nm 4 2\nc 7 4\nd 7 0\n"
             "s-a\ns-b\na-m\nb-m\nm-c\nm-d\nc-e\nd-e\n"},
    {"uneven-paths-meet", "Two paths reach one room after different numbers of steps.",
     .text = "6\n##start\ns 0 2\n##end\ne 9 2\na 2 4\nb 1 0\nf 3 0\nm 4 2\nc 7 4\nd 7 0\n"
             "s-a\ns-b\na-m\nb-f\nf-m\nm-c\nm-d\nc-e\nd-e\n"},
    {"shortest-path-is-best", "One ant takes the shortest path, although it blocks two others.",
     .text = "1\n" TRAP},
    {"shortest-path-blocks", "Ten ants do better on the two paths that the shortest one blocks.",
     .text = "10\n" TRAP},
    {"tied-paths-block", "Three paths are equally short, and the one by d and b blocks the other two.",
     .text = "10\n##start\ns 0 2\n##end\ne 9 2\na 2 0\nb 4 0\nc 7 0\nd 2 4\nf 4 4\ng 7 4\n"
             "b-c\nc-e\ns-a\ng-f\nd-s\na-b\ng-c\ng-e\nd-f\nd-b\n"},
    {"cancelled-links", "A link that a new path cancels costs -1. Edmonds-Karp is a turn longer here.",
     .text = "8\n" DETOUR},
    {"twelve-paths", "Twelve separate paths are too many to try in every order.",
     .text = "10\n" ENDS TWELVE(ROOM) TWELVE(WAY)},
    {"thirty-paths", "Thirty separate paths are too many to try every set of them.",
     .text = "50\n" ENDS THIRTY(ROOM) THIRTY(WAY)},
    {"bad-no-path", "A map with no path from the start to the end is refused.",
     .text = "3\n" ENDS ROOMS "s-a\nb-e\n"},
    {"bad-end-cut-off", "A map with no path is refused for 100 ants too.", .text = "100\n" ENDS ROOMS "s-a\nb-e\n"},
    {"bad-no-links", "A map with no links is refused.", .text = "3\n" ENDS},
    {"bad-no-start", "A map with no ##start is refused.", .text = "3\ns 0 0\n##end\ne 9 0\n" PATH},
    {"bad-no-end", "A map with no ##end is refused.", .text = "3\n##start\ns 0 0\ne 9 0\n" PATH},
    {"bad-no-ants", "A map with no number of ants is refused.", .text = ENDS PATH},
    {"bad-empty", "An empty map is refused.", .text = ""},
    {"bad-ants-not-a-number", "3x is not a number of ants, and is refused.", .text = "3x\n" ENDS PATH},
    {"bad-zero-ants", "01-edu refuses 0 ants. Elsewhere an answer with no moves is right too.",
     .text = "0\n" ENDS PATH},
    {"bad-negative-ants", "A negative number of ants is refused.", .text = "-3\n" ENDS PATH},
    {"bad-too-many-ants", "A number of ants that overflows 64 bits is not read as 3.",
     .text = "18446744073709551619\n" ENDS PATH},
    {"bad-coordinate", "A coordinate that is not a number is refused.",
     .text = "3\n" ENDS "x 1 y\n" PATH},
    {"bad-one-coordinate", "A room with only one coordinate is refused.", .text = "3\n" ENDS "x 1\n" PATH},
    {"bad-unknown-room", "A map whose only path needs an unknown room is refused.",
     .text = "3\n" ENDS "a 3 0\ns-a\na-z\nz-e\n"},
    {"bad-name-with-L", "42 and 01-edu refuse a room's name that starts with L.",
     .text = "3\n" ENDS "Lx 1 1\n" PATH},
    {"bad-same-name", "01-edu refuses two rooms with one name.", .text = "3\n" ENDS "a 1 1\n" PATH},
    {"bad-two-starts", "A map with a second ##start is refused, or solved from either room.",
     .text = "3\n" ENDS "##start\n" PATH},
    {"bad-only-ants", "A file that ends after the number of ants is refused.", .text = "3\n"},
    {"bad-only-a-comment", "A file that has only a comment is refused.", .text = "#one\n"},
    {"bad-ends-after-start", "A file that ends after ##start is refused.", .text = "3\n##start\n"},
    {"bad-ends-after-end", "A file that ends after ##end is refused.", .text = "3\n##start\ns 0 0\n##end\n"},
    {"bad-command-before-link", "A map in which a link follows ##end, and no room does, is refused.",
     .text = "3\n##start\ns 0 0\na 3 0\n##end\ns-a\n"},
    {"bad-two-commands", "A map in which ##end follows ##start, with no room between, is refused.",
     .text = "3\n##start\n##end\ne 9 0\na 3 0\na-e\n"},
    {"bad-no-rooms", "A map with links but no rooms is refused.", .text = "3\ns-e\n"},
    {"bad-one-word", "A line of one word, with no dash, is neither a room nor a link.",
     .text = "3\n" ENDS "x\n" PATH},
    {"bad-three-coordinates", "A room with three coordinates is refused.",
     .text = "3\n" ENDS "x 1 2 3\n" PATH},
    {"bad-link-ends-in-dash", "The link a- lacks its second room.", .text = "3\n" ENDS "a 3 0\ns-a\na-\n"},
    {"bad-link-starts-with-dash", "The link -e lacks its first room.", .text = "3\n" ENDS "a 3 0\ns-a\n-e\n"},
    {"bad-link-of-three", "The line s-a-e is no link, and without it there is no path.",
     .text = "3\n" ENDS "a 3 0\na-e\ns-a-e\n"},
    {"command-comes-last", "A ##end with no room follows a whole map.", .text = "3\n" ENDS PATH "##end\n"},
    {"bad-only-end-comes-last", "A map whose only ##end is its last line is refused.",
     .text = "3\n##start\ns 0 0\ne 9 0\ns-e\n##end\n"},
    {"bad-link-to-a-prefix", "A link names an unknown room, although a known name begins in the same way.",
     .text = "3\n" ENDS "room1 3 0\ns-room1\nroom-e\n"},
    {"repeated-link", "A link is listed a second time, with its rooms the other way round.",
     .text = "3\n" ENDS PATH "a-s\n"},
    {"repeated-path", "Each link of the only path is listed twice, which makes no second path.",
     .text = "3\n" ENDS PATH LINKS},
    {"self-link", "A link joins a room to itself, which 01-edu refuses.", .text = "3\n" ENDS PATH "a-a\n"},
    {"shared-coordinates", "Two rooms have the same coordinates, and are still two rooms.",
     .text = "3\n" ENDS "t 3 0\n" PATH},
    {"empty-line-after-a-path", "A link after an empty line is not used, but at 01-edu it may be.",
     .text = "3\n" ENDS PATH "\ns-b\n"},
    {"bad-line-after-a-path", "After a whole path comes a bad link. Epitech solves the map up to there; 01-edu refuses it.",
     .text = "3\n" ENDS PATH "a-z\n"},
    {"damaged-cut-short", "A file may end at any place, and must cause no crash.", .text = SHORT_MAP, .damage = DAMAGE_CUT},
    {"damaged-lines", "A line that is missing, doubled or moved to the end must cause no crash.",
     .text = SHORT_MAP, .damage = DAMAGE_LINES},
    {"damaged-spaces", "Spare spaces, an empty line or a CR must cause no crash.", .text = SHORT_MAP, .damage = DAMAGE_SPACES},
    {"damaged-words", "A line that is too short, too long or has a huge number must cause no crash.",
     .text = SHORT_MAP, .damage = DAMAGE_WORDS},
    {"over-10000-turns", "10,000 ants on one path need more than 10,000 turns.", .text = "10000\n" ENDS PATH},
    {"tiny", "A random map of 8 rooms.", .recipe = {LEMIN_LATTICE, {8, 5}, 0}, .seeds = 3},
    {"small", "A random map of 22 rooms.", .recipe = {LEMIN_LATTICE, {22, 20}, 0}, .seeds = 3},
    {"medium", "A random map of 150 rooms, with too many paths to list them all.",
     .recipe = {LEMIN_LATTICE, {150, 90}, 0}, .seeds = 2},
    {"many-ants", "10,000 ants cross a small map.", .recipe = {LEMIN_LATTICE, {14, 10000}, 0}, .seeds = 1},
    {"flow-one", "One ant, and a few long paths.", .recipe = {.style = LEMIN_FLOW_ONE}, .seeds = 2},
    {"flow-ten", "About 15 ants and 500 rooms.", .recipe = {.style = LEMIN_FLOW_TEN}, .seeds = 2},
    {"flow-thousand", "About 120 ants and 500 rooms.", .recipe = {.style = LEMIN_FLOW_THOUSAND}, .seeds = 2},
    {"big", BIG, .recipe = {.style = LEMIN_BIG}, .seeds = 2},
    {"four-thousand", FOUR_THOUSAND, .recipe = {.style = LEMIN_FOUR_THOUSAND}, .seeds = 1},
    {"big-superposition", "A map of thousands of rooms, often over 4,000, where short paths block others.",
     .recipe = {.style = LEMIN_SUPERPOSITION}, .seeds = 3},
    {0},
};

const TestCase lemin_big_cases[] = {
    {"grade-big", BIG, .recipe = {.style = LEMIN_BIG}, .seeds = 3, .limits = big_limits},
    {"grade-superposition", FOUR_THOUSAND, .recipe = {.style = LEMIN_FOUR_THOUSAND}, .seeds = 3,
     .limits = big_limits},
    {0},
};

const TestCase lemin_unlimited_cases[] = {
    {"grade-superposition", FOUR_THOUSAND, .recipe = {.style = LEMIN_FOUR_THOUSAND}, .seeds = 3},
    {0},
};

const TestCase lemin_audit_cases[] = {
    {"grade-100-ants", "100 ants cross a map of 6 rooms, as in the audit.",
     .recipe = {LEMIN_LATTICE, {6, 100}, 0}, .seeds = 1,
     .limits = (const GradeLimit[]){{"pass", 90, 0}, {0}}},
    {"grade-1000-ants", "1,000 ants cross a map of 6 rooms, as in the audit.",
     .recipe = {LEMIN_LATTICE, {6, 1000}, 0}, .seeds = 1,
     .limits = (const GradeLimit[]){{"pass", 150, 0}, {0}}},
    {0},
};
/* clang-format on */

const Judge lemin_judge = {
    .excess_unit = "turns",
    .add_verdict_json = lemin_add_verdict_json,
    .answer_has_input = true,
    .resembles_answer = turn_lines_come_first,
    .check = lemin_check_answer,
    .find_demand = lemin_find_demand,
    .answer_bytes = lemin_answer_bytes,
    .default_rules = &lemin_rules_default.set,
    .cases = suite,
    .remove_parts = lemin_remove_parts,
    .part_kinds =
        (const PartKind[]){{"room", false}, {"link", false}, {"", false}, {"ant", true}, {0}},
};
