/* Takes one line of a map apart: its words, its comment, and the two rooms of a link. */
#ifndef VIVARIUM_LEMIN_MAPLINE_H
#define VIVARIUM_LEMIN_MAPLINE_H

#include "core/base/source.h"
#include "core/lemin/farm.h"

enum { ROOM_WORDS = 3 };

typedef struct LeminMapLine {
    Text body;              /* from the first word to the last one before the comment */
    Text comment;           /* from its '#' on; may be empty */
    Text words[ROOM_WORDS]; /* the first few */
    size_t word_count;
    bool has_extra_space; /* by anything but single spaces between words */
} LeminMapLine;

void lemin_line_split(LeminMapLine *line, Text text);

/* Three words, of which the last two are integers. */
bool lemin_line_is_room(const LeminMapLine *line);

/* Notes that the scanner's line was taken for a solver's chatter. */
void lemin_line_note_skipped(Notes *notes, const Scanner *scanner);

/* A name may hold dashes, so a link is tried at each of them. */
typedef struct LeminLinkSplit {
    uint32_t ways; /* how many dashes have a known room on both sides */
    uint32_t rooms[2];
    Text names[2]; /* with no way, those of the likeliest cut; empty if there is no dash */
} LeminLinkSplit;

void lemin_line_split_link(LeminLinkSplit *split, const Farm *farm, Text body);

#endif
