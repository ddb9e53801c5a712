/*
 * A jigsaw's log: the cells that a student's program fills, as "@fill COL ROW NAME [THREAD]", and
 * what its threads do (engine/thread_log.h). A comment that starts with a file's name begins its
 * section.
 */
#ifndef VIVARIUM_JIGSAW_LOG_LOG_H
#define VIVARIUM_JIGSAW_LOG_LOG_H

#include "core/base/hash_index.h"
#include "core/engine/thread_log.h"
#include "core/jigsaw/solve/run_state.h"

/* LogLine.word of @fill. The others are those of threads. */
enum { JIGSAW_WORD_FILL };

typedef struct JigsawFill {
    uint32_t line;
    uint32_t cell;    /* NONE if it is outside the grid */
    uint32_t piece;   /* NONE if no piece has that name */
    uint32_t earlier; /* the fill of the same cell before this one, or NONE */
    uint16_t thread;  /* or JIGSAW_UNKNOWN_THREAD */
} JigsawFill;

/* A fill that is not real changes nothing in the grid. */
static inline bool jigsaw_fill_is_real(const JigsawFill *fill)
{
    return fill->cell != NONE && fill->piece != NONE;
}

/* How the two numbers of @fill are read. As it is documented, both members are zeros. */
typedef struct JigsawReading {
    bool row_first;
    uint32_t origin; /* the number of the first column and row */
} JigsawReading;

typedef struct JigsawStudentLog {
    Log log;
    Jigsaw jigsaw;
    uint32_t *solution; /* by cell: our piece. NULL if there is none */
    bool is_unique;     /* there is certainly no other solution */

    /* These two are made only if the log has a plain line or a wrong fill. */
    HashIndex names; /* for each name, its first piece */
    uint32_t *homes; /* by piece: its cell in the solution */

    JigsawReading reading;
    JigsawFill *fills;
    uint32_t fill_count;
    uint32_t *last_fills; /* by cell: an index into `fills`, or NONE */

    ThreadCounts counts;          /* of the threads' events */
    ThreadState *last_threads;    /* after all of them */
    ThreadFinding thread_finding; /* its kind is THREAD_FINDING_NONE unless it is the log's */
    uint32_t finding_cell;        /* what the log's finding is about, or NONE */
    bool finds_holes;             /* the log's finding is that cells stay empty */

    /* By thread. A thread that is in no event has no spans. */
    JigsawActivityLog *lanes;
    uint32_t lane_count;
    uint32_t lanes_used;    /* that have spans */
    bool renumbers_threads; /* the THREAD of a fill is no small number */
    Arena arena;
} JigsawStudentLog;

/* What the lines so far have done. A ThreadState follows it. */
typedef struct JigsawLogState {
    _Alignas(ThreadState) uint32_t fills; /* how many have been played */
    uint32_t filled;                      /* cells */
    uint32_t waits;                       /* for a lock */
} JigsawLogState;

static inline const ThreadState *jigsaw_log_threads(const JigsawLogState *state)
{
    return (const void *)(state + 1);
}

/* rules.c */
extern const LogRules jigsaw_log_rules;

/* fills.c: the arguments of @fill. */
typedef struct JigsawFillWords {
    Text place[2];
    int64_t numbers[2]; /* of the place; -1 for one that no grid has */
    Text name;
    Text thread; /* empty if it is left out */
} JigsawFillWords;

bool jigsaw_fill_words(Text arguments, JigsawFillWords *words);

JigsawFillWords jigsaw_log_fill_words(const JigsawStudentLog *log, const JigsawFill *fill);

/* NONE if it is outside the grid. */
uint32_t jigsaw_reading_cell(const Jigsaw *jigsaw, JigsawReading reading, const int64_t numbers[2]);

/* NONE if no piece has that name. */
uint32_t jigsaw_log_find_piece(const JigsawStudentLog *log, Text name);

/* "thread 2", or "the program" if it is not known which. */
Phrase jigsaw_log_filler(const JigsawStudentLog *log, const JigsawFill *fill);

/* "thread 2 puts 01x03 in cell 1,3" */
Phrase jigsaw_log_describe_fill(const JigsawStudentLog *log, const JigsawFill *fill);

/* The piece that an answer has in each cell, or NONE. The caller frees it. NULL if out of memory.
 */
uint32_t *jigsaw_log_answer_grid(const Jigsaw *jigsaw, Text answer);

/* Solves the jigsaw, and reads the fills. False when out of memory. */
bool jigsaw_log_read_fills(JigsawStudentLog *log, Text answer);

/* lanes.c: fills in `last_threads`, each fill's thread and the lanes. False when out of memory. */
bool jigsaw_log_follow_threads(JigsawStudentLog *log);

/* check.c: sets the finding and the remark. False when out of memory. */
bool jigsaw_log_check(JigsawStudentLog *log, const LogRequest *request);

/* plain.c: a cell that a plain line names, by its numbers or by the piece that belongs there. */
typedef struct JigsawMention {
    uint32_t cell;
    uint32_t piece; /* NONE if the line has the numbers */
} JigsawMention;

enum { JIGSAW_MAX_MENTIONS = 64 };

/* Fills in up to JIGSAW_MAX_MENTIONS, and returns how many. */
size_t jigsaw_log_mentions(const JigsawStudentLog *log, Text line, JigsawMention *mentions);

/* ours.c: as LogRules.write_ours. It uses only the kinds of event that their log has. */
bool jigsaw_log_write_ours(const Log *log, const Strategy *strategy, Buffer *out,
                           Diagnostic *error);

#endif
