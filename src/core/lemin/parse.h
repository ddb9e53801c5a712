/* Reads a map into a farm. */
#ifndef VIVARIUM_LEMIN_PARSE_H
#define VIVARIUM_LEMIN_PARSE_H

#include "core/base/source.h"
#include "core/lemin/farm.h"
#include "core/lemin/lemin.h"

/* Something in a map that some school forbids, or does not speak of. */
typedef enum LeminIssue {
    ISSUE_BAD_LINE,
    ISSUE_EMPTY_LINE,
    ISSUE_ZERO_ANTS,
    ISSUE_TOO_MANY_ANTS,
    ISSUE_SECOND_COMMAND,
    ISSUE_SAME_NAME,
    ISSUE_SAME_XY,
    ISSUE_NEGATIVE_XY,
    ISSUE_NAME_WITH_L,
    ISSUE_NAME_WITH_DASH,
    ISSUE_SELF_LINK,
    ISSUE_REPEATED_LINK,
    ISSUE_COMMENT_FIRST,
    ISSUE_COMMENT_AFTER_COMMAND,
    ISSUE_COMMENT_AFTER_ROOM,
    ISSUE_SPELLING,
    ISSUE_COUNT,
} LeminIssue;

/* One way to read a map that has issues. Starts as {0}, which reads all of it. */
typedef struct LeminReading {
    uint32_t stop_line;       /* the first line that is not read */
    bool last_command_counts; /* of two ##start or two ##end */
} LeminReading;

/* The parser's options, and then what it reports besides the farm. Line 0 means no `stop`. */
typedef struct LeminParseState {
    const LeminRules *rules;
    bool allow_same_xy;   /* shared coordinates get a note, whatever the rules say */
    bool skip_debug_text; /* a line of words that is no room or link gets a note */
    bool draft;           /* bad lines are skipped, and the farm is neither checked nor connected */
    Buffer *echo;         /* if set, receives all that a solver prints before its moves */

    /* If set, receives the first place of each LeminIssue, and lines that are refused are skipped.
     */
    Diagnostic *issues;
    LeminReading reading;

    Notes notes;
    Diagnostic error;
    bool normalised; /* a format issue was accepted that literal rules refuse */
    bool over_limit; /* the error is one of our limits, which no bad line or school sets */
    Diagnostic stop; /* the first bad line of a draft, or the bad line that ended the map */
} LeminParseState;

/* Whether the issues are asked for, and this one has not come up yet. */
static inline bool lemin_issue_is_new(const LeminParseState *parsing, LeminIssue issue)
{
    return parsing->issues && parsing->issues[issue].place.line == 0;
}

/* The source must outlive the farm. On failure there is nothing to free. */
bool farm_parse(Farm *farm, const Source *source, LeminParseState *parsing);

/* The same for a raw text, which is normalised as the rules ask, and must outlive the farm. */
bool farm_read(Farm *farm, Text raw, LeminParseState *parsing);

/* In connect.c: the last stage, which a draft skips. Checks for redundant links, and for a path. */
bool farm_connect(Farm *farm, LeminParseState *parsing);

static inline Normalise lemin_normalise_mode(const LeminRules *rules)
{
    return rules->literal ? NORMALISE_NOTHING : NORMALISE_FILE;
}

/* The last of LeminRules.headings, under all rules that have them. */
#define MOVES_HEADING "#moves"

enum { ROOM_WORDS = 3 };

/* One line of a map, taken apart by mapline.c. */
typedef struct LeminMapLine {
    Text body;              /* from the first word to the last one before the comment */
    Text comment;           /* from its '#' on; may be empty */
    Text words[ROOM_WORDS]; /* the first few */
    size_t word_count;
    bool has_extra_space; /* there is any space but a single one between words */
} LeminMapLine;

void lemin_line_split(LeminMapLine *line, Text text);

/* Three words, of which the last two are integers. */
bool lemin_line_is_room(const LeminMapLine *line);

/* Whether a word has a dash between other characters, as every link and every move does. */
bool lemin_word_has_dash(Text word);

/* Notes that the scanner's line was skipped as a solver's debug text. */
void lemin_line_note_skipped(Notes *notes, const Scanner *scanner);

/* A name may hold dashes, so a link is tried at each of them. */
typedef struct LeminLinkSplit {
    uint32_t ways; /* how many dashes have a known room on both sides */
    uint32_t rooms[2];
    Text names[2]; /* if `ways` is 0, from the likeliest split; empty if there is no dash */
} LeminLinkSplit;

void lemin_line_split_link(LeminLinkSplit *split, const Farm *farm, Text body);

#endif
