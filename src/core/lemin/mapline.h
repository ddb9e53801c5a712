/* Takes one line of a map apart: its words, its comment, and the two rooms of a link. */
#ifndef VIVARIUM_LEMIN_MAPLINE_H
#define VIVARIUM_LEMIN_MAPLINE_H

#include "core/base/source.h"
#include "core/lemin/farm.h"

enum { ROOM_WORDS = 3 };

typedef struct MapLine {
    Text body;              /* from the first word to the last one before the comment */
    Text comment;           /* from its '#' on; may be empty */
    Text words[ROOM_WORDS]; /* the first few */
    size_t word_count;
    bool spaced_oddly; /* by anything but single spaces between words */
} MapLine;

void mapline_split(MapLine *line, Text text);

/* Three words, of which the last two are integers. */
bool mapline_is_room(const MapLine *line);

/* Notes that the scanner's line was taken for a solver's chatter. */
void mapline_note_prose(Notes *notes, const Scanner *scanner);

/* A name may hold dashes, so a link is tried at each of them. */
typedef struct LinkCut {
    uint32_t ways; /* how many dashes have a known room on both sides */
    uint32_t rooms[2];
    Text names[2]; /* with no way, those of the likeliest cut; empty if there is no dash */
} LinkCut;

void mapline_cut_link(LinkCut *cut, const Farm *farm, Text body);

#endif
