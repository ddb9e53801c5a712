/* The log of a student's lem-in: the rooms that its searches visit, and its sets of paths. */
#ifndef VIVARIUM_LEMIN_LOG_SEARCH_LOG_H
#define VIVARIUM_LEMIN_LOG_SEARCH_LOG_H

#include "core/engine/log.h"
#include "core/lemin/judge/shown_moves.h"
#include "core/lemin/solve/search.h"

typedef enum LeminLogWord { LEMIN_SEARCH, LEMIN_VISIT, LEMIN_PATHS, LEMIN_PATH } LeminLogWord;

/* Paths that follow no @paths make a set for as long as they share no room. */
typedef struct LeminLogSet {
    uint32_t line;       /* of its @paths, or else of its first path */
    uint32_t first_path; /* an index into LeminLog.path_lines */
    uint32_t path_count;
    uint32_t turns; /* with the ants shared well; NONE if it is empty or breaks a rule */
} LeminLogSet;

/* What the picture marks at the step of the finding. */
typedef struct LeminLogFault {
    uint32_t room; /* NONE if no room is at fault */
    Phrase brief;
} LeminLogFault;

typedef struct LeminLog {
    Log log;
    LeminShownMoves shown; /* the farm and our plan, without the program's moves */
    LeminLogSet *sets;
    uint32_t set_count;
    uint32_t *path_lines;
    uint32_t *least_lengths; /* for each path: the least in its set, up to and with that path */
    LeminLogFault fault;
    bool has_search_word; /* if not, a search begins whenever the visits come back to the start */

    /* After a longer answer, if the last set has an augmenting path: a run that has just added it.
     */
    LeminSearch *path_left;
    Arena arena;
} LeminLog;

/* The visits to a room. They are out of date unless `line` is after the start of the search. */
typedef struct LeminVisits {
    uint32_t line;  /* of the latest */
    uint32_t order; /* from 1: its place among the rooms of the search, by their first visits */
    uint32_t count;
} LeminVisits;

typedef struct LeminLogState {
    uint32_t searches;
    uint32_t search_line; /* the visits of the latest search come after it */
    uint32_t visits;      /* in all searches */
    uint32_t rooms_visited;
    uint32_t latest_room; /* of the latest visit; NONE if that names no room */
    uint32_t sets;        /* how many have begun */
    uint32_t paths;       /* of the latest set, so far */
    uint32_t event_line;  /* of the latest event */
    LeminVisits rooms[];
} LeminLogState;

extern const LogRules lemin_log_rules;

static inline const LeminLog *lemin_log_of(const Log *log)
{
    return (const LeminLog *)log;
}

static inline bool lemin_log_has_visited(const LeminLogState *state, uint32_t room)
{
    return state->rooms[room].line > state->search_line;
}

/* The turns of the latest set, or NONE until all its paths have come. */
static inline uint32_t lemin_log_turns(const LeminLog *log, const LeminLogState *state)
{
    const LeminLogSet *set = state->sets > 0 ? &log->sets[state->sets - 1] : NULL;
    return set && state->paths == set->path_count ? set->turns : NONE;
}

/* In names.c: finds the rooms that a text names. Starts as {farm, text}. */
typedef struct LeminNameReader {
    const Farm *farm;
    Text rest;
    Text word;   /* the latest that stands between spaces */
    Text unread; /* of that word */
} LeminNameReader;

/* False at the end. The room is NONE for a word, or a part of one, that is no name. */
bool lemin_next_name(LeminNameReader *reader, uint32_t *room);

/* The room of a @visit, or NONE. What follows its name is not read. */
uint32_t lemin_visited_room(const Farm *farm, Text arguments);

/* A path as it was printed, turned to go from the start to the end, and with both of those. */
typedef struct LeminPrintedPath {
    uint32_t *rooms; /* NONE for a name that is no room's */
    uint32_t count;  /* 0 if the line has no path */
    Text unknown;    /* the first such name, or empty */
    bool adds_start; /* it was left out */
    bool adds_end;
} LeminPrintedPath;

/* The space that `rooms` needs. A longer path has a loop, and only so much of it is read. */
static inline uint32_t lemin_printed_path_capacity(const Farm *farm)
{
    return farm->room_count + 3;
}

LeminPrintedPath lemin_read_path(const Farm *farm, Text arguments, uint32_t *rooms);

/* In check.c: LogRules.open. */
bool lemin_log_open(Log *log, const LogRequest *request, Diagnostic *error);

/* In longer.c: adds to the remark what the sets say about an answer of so many turns. */
bool lemin_log_explain_longer(LeminLog *log, uint32_t answer_turns);

/* In write_ours.c: LogRules.write_ours. */
bool lemin_log_write_ours(const Log *log, const Strategy *strategy, Buffer *out, Diagnostic *error);

#endif
