/*
 * The log of a Movhex program: its search for one trip, and the costs after one change.
 *
 * rules.c opens it, with events.c to read the lines, and check_search.c and check_costs.c to check
 * them. play.c plays it, and collect.c gets it from a program.
 *
 * Beside `@settle`, `@reach` gives the frontier; with none, the frontier is what lies one move from
 * a settled hexagon. A distance of -1 means "not reached", as does one from 999 up that is more
 * than any way can cost. A search that has the goal at 0 without `@back` is drawn but not checked,
 * and no distance is checked after a skipped line.
 *
 * In a log with no `@command`, the last search is read as the last trip's. If it may be that of an
 * earlier trip, only its order is checked. After several changes, only a hexagon's last `@cost` is.
 */
#ifndef VIVARIUM_MOVHEX_LOG_LOG_H
#define VIVARIUM_MOVHEX_LOG_LOG_H

#include "core/engine/log.h"
#include "core/movhex/command_list.h"
#include "core/movhex/solve/inspect.h"

extern const LogRules movhex_log_rules;

/* The @ words. The first three make a search, and only Vivarium writes the last two. */
enum {
    MOVHEX_WORD_SETTLE,
    MOVHEX_WORD_REACH,
    MOVHEX_WORD_BACK,
    MOVHEX_WORD_COST,
    MOVHEX_WORD_COMMAND, /* the lines that follow were printed for this command, counted from 1 */
    MOVHEX_WORD_OMITTED, /* so many lines of earlier searches have been left out */
};

extern const LogWord movhex_log_words[];

typedef struct MovhexEvent {
    int64_t value; /* the distance, the cost, or Vivarium's own number */
    uint32_t cell; /* NONE if it is off the map */
    uint32_t from; /* in a checked search, the line that this one is a step from; else 0 */
} MovhexEvent;

/* The lines of one command, and the map after it. */
typedef struct MovhexLogPart {
    uint32_t command;    /* an index into the list; NONE if that is empty */
    uint32_t first_line; /* its @command, or 0 if the log has none */
    uint32_t last_line;
    MovhexTerrain terrain;
    int64_t infinite; /* a distance from here up means "not reached" */
} MovhexLogPart;

/* A hexagon that the finding is about, with a few words to write beside it. */
typedef struct MovhexLogMark {
    uint32_t cell;
    Phrase text; /* empty if there is no such hexagon */
} MovhexLogMark;

enum { MOVHEX_LOG_MAX_PARTS = 2 };

typedef struct MovhexLog {
    Log log;
    MovhexCommandList list; /* it has no answers */
    MovhexLogPart parts[MOVHEX_LOG_MAX_PARTS];
    uint32_t part_count;
    MovhexEvent *events; /* by line */
    uint8_t *begins;     /* a bit for each line that begins a search, or a series of costs */
    uint32_t word_counts[MOVHEX_WORD_OMITTED + 1];
    uint32_t search_count;
    uint32_t search_line; /* where the last search begins, or 0. Only that one is checked */
    bool is_too_large;    /* a map is too large for a state, so nothing is played or checked */
    bool is_checked;      /* its steps have been checked on the last map */

    MovhexLogMark wrong;
    MovhexLogMark other; /* what `wrong` is compared with */
    MovhexPath route;    /* ours, if the finding is that the search misses it */
} MovhexLog;

static inline const MovhexLog *movhex_log_of(const Log *log)
{
    return (const MovhexLog *)log;
}

static inline int movhex_log_word(const MovhexLog *log, uint32_t line)
{
    return log->log.words[line - 1];
}

static inline bool movhex_word_is_search(int word)
{
    return word >= MOVHEX_WORD_SETTLE && word <= MOVHEX_WORD_BACK;
}

static inline const MovhexLogPart *movhex_log_part(const MovhexLog *log, uint32_t line)
{
    return &log->parts[log->part_count > 1 && line >= log->parts[1].first_line];
}

static inline const MovhexLogPart *movhex_log_last_part(const MovhexLog *log)
{
    return &log->parts[log->part_count - 1];
}

static inline bool movhex_log_is_infinite(const MovhexLogPart *part, int64_t distance)
{
    return distance == MOVHEX_NO_PATH || distance >= part->infinite;
}

static inline Phrase movhex_log_name(const MovhexLogPart *part, uint32_t cell)
{
    return movhex_hex_name(movhex_cell_hex(&part->terrain, cell));
}

static inline void movhex_log_remark(MovhexLog *log, const char *sentence)
{
    phrase_add(&log->log.remark, "%s%s", log->log.remark.text[0] ? " " : "", sentence);
}

/* Whether a finding at a line would be the first. If so, the marks of a later one are dropped. */
static inline bool movhex_log_replace_finding(MovhexLog *log, uint32_t line)
{
    if (log->log.finding_line > 0 && log->log.finding_line <= line)
        return false;
    log->wrong = log->other = (MovhexLogMark){0};
    return true;
}

static inline bool movhex_gave_no_answer(const Verdict *verdict)
{
    return verdict && verdict->kind && strcmp(verdict->kind, NO_ANSWER) == 0;
}

/* Whether what is not in the log was never done. `verdict` may be NULL. */
static inline bool movhex_log_is_whole(const MovhexLog *log, const Verdict *verdict)
{
    return log->log.torn == 0 && !log->log.is_cut && !movhex_gave_no_answer(verdict);
}

static inline bool movhex_log_is_torn_before(const MovhexLog *log, uint32_t line)
{
    return log->log.torn > 0 && log->log.first_torn < line;
}

/* The next few are in events.c. */

/* The command that a log is about if nothing names another: the last trip, or else the last. */
uint32_t movhex_log_default_command(const MovhexCommandList *list);

/* Fills in all that comes before `is_too_large`, but for the list. False when out of memory. */
bool movhex_log_read(MovhexLog *log);

/* False unless the part's command is a trip with both ends on the map. */
bool movhex_log_ends(const MovhexLog *log, const MovhexLogPart *part, MovhexRoute *ends);

/* Starts as {part, cell, inward}. It goes through the neighbours, and then the air routes. */
typedef struct MovhexMoves {
    const MovhexLogPart *part;
    uint32_t cell;
    bool inward; /* the air routes into the cell, and not those out of it */
    uint32_t count;
    uint32_t arrival; /* the latest route into the cell */
    uint32_t other;   /* the latest cell; it may be one of those around the map */
} MovhexMoves;

bool movhex_moves_next(MovhexMoves *moves);

/* Takes the next "X Y" that is on the map off a plain line. False when there is none. */
bool movhex_log_next_hex(const MovhexTerrain *terrain, Text *rest, MovhexHex *hex);

/* These two set the finding and the remark. `verdict` may be NULL. False when out of memory. */
bool movhex_log_check_costs(MovhexLog *log, const Verdict *verdict);
bool movhex_log_check_search(MovhexLog *log, const Verdict *verdict);

bool movhex_log_collect(Text input, const Verdict *verdict, LogAsker asker, Buffer *out);

/* What the lines so far have done. The rest is in play.c. */
typedef struct MovhexLogState {
    uint32_t since;  /* the line that began the search, or the costs, on show; or 0 */
    uint32_t latest; /* the latest line of those that is on the map, or 0 */
    uint32_t settled_count;
    int64_t highest; /* of the values printed */

    /* By cell: its own line, or for the frontier a neighbour's. One before `since` is out of date.
     */
    uint32_t lines[];
} MovhexLogState;

size_t movhex_log_state_size(const Log *log);
void movhex_log_play(const Log *base, void *played, const LogLine *line);
Phrase movhex_log_describe(const Log *base, const void *state, const LogLine *line);

/* What the log says of one cell. */
typedef struct MovhexLogHex {
    MovhexHexState state;
    int word;
    bool is_printed; /* if not, it is on the frontier because a neighbour is settled */
    int64_t value;
} MovhexLogHex;

MovhexLogHex movhex_log_hex(const MovhexLog *log, const MovhexLogState *state, uint32_t cell);

/*
 * The way that the printed distances give to a line. The caller frees its stops. False when out of
 * memory, or if it goes round until it is longer than the map.
 */
bool movhex_log_path(const MovhexLog *log, uint32_t line, MovhexPath *path);

#endif
