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
    bool has_extra_space; /* there is any space but a single one between words */
} LeminMapLine;

void lemin_line_split(LeminMapLine *line, Text text);

/* Three words, of which the last two are integers. */
bool lemin_line_is_room(const LeminMapLine *line);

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
