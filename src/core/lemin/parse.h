/* Reads a map into a farm. */
#ifndef VIVARIUM_LEMIN_PARSE_H
#define VIVARIUM_LEMIN_PARSE_H

#include "core/base/source.h"
#include "core/lemin/farm.h"
#include "core/lemin/lemin.h"

/* The parser's options, and then what it reports besides the farm. Line 0 means no `stop`. */
typedef struct LeminParseState {
    const LeminRules *rules;
    bool allow_same_xy;   /* shared coordinates get a note, whatever the rules say */
    bool skip_debug_text; /* a line of words that is no room or link gets a note */
    bool draft;           /* bad lines are skipped, and the farm is neither checked nor connected */
    Buffer *echo;         /* if set, receives all that a solver prints before its moves */

    Notes notes;
    Diagnostic error;
    bool normalised; /* a format issue was accepted that literal rules refuse */
    Diagnostic stop; /* the first bad line of a draft, or where literal rules ended the map */
} LeminParseState;

/* The source must outlive the farm. On failure there is nothing to free. */
bool farm_parse(Farm *farm, const Source *source, LeminParseState *parsing);

/* farm_parse's last stage, which a draft skips. Checks for redundant links, and for a path. */
bool farm_connect(Farm *farm, LeminParseState *parsing);

static inline Normalise lemin_normalise_mode(const LeminRules *rules)
{
    return rules->literal ? NORMALISE_NOTHING : NORMALISE_FILE;
}

#endif
