#include "core/lemin/judge/rules.h"

#define CHAPTER(number) "42's subject, chapter " #number
#define OBJECTIVES "01-edu's subject, Objectives"
#define INSTRUCTIONS "01-edu's subject, Instructions"
#define AUDIT "01-edu's audit, Functional"
#define PRACTICES "01-edu's good practices, Time Limitation"
#define PAGE(number) "Epitech's subject, page " #number

/* clang-format off */
const SchoolRule lemin_rule_table[LEMIN_RULE_COUNT] = {
    [LEMIN_RULE_START] = {"The map comes on stdin; at 01-edu, its path is the argument",
        .sources = {LEMIN_42_START, LEMIN_01EDU_START, LEMIN_EPITECH_START}},
    [LEMIN_RULE_LINES] = {"Each line of the map ends with a newline", .sources = {LEMIN_42_LINES}},
    [LEMIN_RULE_SOLVE] = {"A valid map is solved; comments and unknown commands are ignored",
        .sources = {"42's subject, chapters III and V", "01-edu's subject, Objectives and Instructions", PAGE(3)}},
    [LEMIN_RULE_COMMENT_FIRST] = {"A comment may come before the number of ants",
        .sources = {CHAPTER(III), NULL, PAGE(3)}},
    [LEMIN_RULE_COMMENT_AFTER_COMMAND] = {"A comment may come between a command and its room",
        .sources = {CHAPTER(III), OBJECTIVES, PAGE(3)}},
    [LEMIN_RULE_COMMENT_AFTER_ROOM] = {"A comment may follow a room on its line",
        .sources = {NULL, NULL, PAGE(4)}},
    [LEMIN_RULE_NEGATIVE_XY] = {"A coordinate may be negative", .sources = {CHAPTER(III), INSTRUCTIONS}},
    [LEMIN_RULE_REPEATED_LINK] = {"A link may be repeated", .sources = {CHAPTER(II)}},
    [LEMIN_RULE_LINE_ENDS_MAP] = {"A bad line or an empty line ends the map",
        .sources = {CHAPTER(III), NULL, PAGE(3)}},
    [LEMIN_RULE_SOLVE_FIRST_PART] = {"What came before that line must be solved, if it can be",
        .sources = {NULL, NULL, PAGE(3)}},

    [LEMIN_RULE_REFUSE_UNSOLVABLE] = {"A map with no number of ants, start, end or path is refused",
        .sources = {CHAPTER(III), OBJECTIVES, PAGE(1)}},
    [LEMIN_RULE_REFUSE_BAD_LINE] = {"A bad line, such as a link to an unknown room, is refused",
        .sources = {NULL, OBJECTIVES}},
    [LEMIN_RULE_REFUSE_ANTS] = {"0 ants, or more than 2,147,483,647, are refused", .sources = {NULL, OBJECTIVES}},
    [LEMIN_RULE_REFUSE_SAME_NAME] = {"Two rooms with one name are refused", .sources = {NULL, OBJECTIVES}},
    [LEMIN_RULE_REFUSE_NAME_WITH_L] = {"A name that starts with `L` is refused",
        .sources = {CHAPTER(III), INSTRUCTIONS}},
    [LEMIN_RULE_REFUSE_SELF_LINK] = {"A link from a room to itself is refused", .sources = {NULL, OBJECTIVES}},
    [LEMIN_RULE_REFUSE_REPEATED_LINK] = {"A repeated link is refused", .sources = {NULL, INSTRUCTIONS}},

    [LEMIN_RULE_MOVES] = {"An ant moves along one link in a turn at most, and every ant arrives",
        .sources = {CHAPTER(V), INSTRUCTIONS, PAGE(3)}},
    [LEMIN_RULE_ONE_PER_ROOM] = {"A room holds one ant, except the start and the end",
        .sources = {CHAPTER(V), INSTRUCTIONS, PAGE(3)}},
    [LEMIN_RULE_NO_SWAPS] = {"Ants do not pass each other, or move in a ring",
        .sources = {CHAPTER(V), INSTRUCTIONS, PAGE(3)}},
    [LEMIN_RULE_ONE_PER_LINK] = {"A link carries one ant in a turn", .sources = {NULL, INSTRUCTIONS}},
    [LEMIN_RULE_FEWEST_TURNS] = {"The turns are as few as can be (checked by `--optimal`)",
        .sources = {CHAPTER(V), OBJECTIVES, PAGE(3)}},

    [LEMIN_RULE_STDOUT] = {"The answer is on stdout", .sources = {CHAPTER(V), OBJECTIVES, PAGE(3)},
        "it prints its answer on stderr"},
    [LEMIN_RULE_MAP_REPEATED] = {"The ants, rooms and links are repeated before the moves",
        .sources = {CHAPTER(V), OBJECTIVES, PAGE(3)}, "it does not repeat the map as it was given"},
    [LEMIN_RULE_LETTER] = {"A move reads `L1-room`; at Epitech, `P1-room`",
        .sources = {CHAPTER(V), OBJECTIVES, PAGE(3)}, "its moves start with another school's letter"},
    [LEMIN_RULE_FROM_ONE] = {"Ants are numbered from 1", .sources = {CHAPTER(V), OBJECTIVES},
        "it numbers the ants from 0"},
    [LEMIN_RULE_EMPTY_LINE] = {"An empty line comes between the map and the moves",
        .sources = {CHAPTER(V), OBJECTIVES}, "it prints no empty line before the moves"},
    [LEMIN_RULE_HEADINGS] = {"Each part has its heading", .sources = {NULL, NULL, PAGE(3)},
        "its headings are not the school's"},
    [LEMIN_RULE_NOTHING_ELSE] = {"Stdout has nothing else but comments; at Epitech, only the map's",
        .sources = {CHAPTER(V), OBJECTIVES, PAGE(3)}, "it prints other lines beside its answer"},
    [LEMIN_RULE_EXIT_ZERO] = {"After an answer, the exit code is 0", .sources = {NULL, NULL, PAGE(1)},
        "its exit code after an answer is not 0"},
    [LEMIN_RULE_ERROR_TEXT] = {"A refusal has `ERROR`; at 01-edu, `ERROR: invalid data format`",
        .sources = {CHAPTER(III), OBJECTIVES}, "it refuses in other words than the school's"},
    [LEMIN_RULE_ERROR_STATUS] = {"A refusal has the exit code 84", .sources = {NULL, NULL, PAGE(1)},
        "it refuses with another exit code than the school's"},
    [LEMIN_RULE_ERROR_STREAM] = {"A refusal has a message, on stderr", .sources = {NULL, NULL, PAGE(1)},
        "it refuses with no message on stderr"},

    [LEMIN_RULE_TIME_4000_ROOMS] = {"15 s for up to 4,000 rooms", .sources = {CHAPTER(V)}},
    [LEMIN_RULE_TIME_AUDIT] = {"On up to 6 rooms, 90 s for 100 ants and 150 s for 1,000", .sources = {NULL, AUDIT}},
    [LEMIN_RULE_TIME_ANY_MAP] = {"5 minutes for any map", .sources = {NULL, PRACTICES}},
};
/* clang-format on */

const char *lemin_rule_source(LeminSchool school, LeminRule rule)
{
    const char *const *sources = lemin_rule_table[rule].sources;
    if (school != SCHOOL_ANY)
        return sources[school];
    for (size_t i = 0; i < SCHOOL_COUNT; i++)
        if (!sources[i])
            return NULL;
    return "every school's subject";
}

void lemin_add_slip(Slip *slip, LeminSchool school, LeminRule rule, uint32_t line, Phrase sentence)
{
    const char *source = lemin_rule_source(school, rule);
    const bool fails = source && (school != SCHOOL_ANY || rule != LEMIN_RULE_NOTHING_ELSE);
    const Slip found = {
        .cause = lemin_rule_table[rule].slip,
        .kind = rule == LEMIN_RULE_MAP_REPEATED ? "the map is not repeated" : NULL,
        .source = source,
        .fails = fails,
        .line = line,
        .sentence = sentence,
    };
    slip_add(slip, found);
}
