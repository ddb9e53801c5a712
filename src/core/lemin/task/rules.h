/*
 * The rules of You solve. The student builds an augmenting path room by room, and may walk into
 * dead ends and take links back. A step is a whole path, the choice to stop, or a room of a cut.
 *
 *     path ROOM...    the student's path from the start; a step only if it comes to the end
 *     stop
 *     cut ROOM
 */
#ifndef VIVARIUM_LEMIN_TASK_RULES_H
#define VIVARIUM_LEMIN_TASK_RULES_H

#include "core/engine/task.h"
#include "core/lemin/judge/shown_moves.h"
#include "core/lemin/solve/search.h"

enum { LEMIN_TASK_MAX_ROOMS = 40 };

typedef enum LeminTaskKind {
    LEMIN_TASK_TURNS, /* add a cheapest augmenting path, while its cost is less than the turns */
    LEMIN_TASK_CUT,   /* after a first path, add any while there is one; then a minimum cut */
} LeminTaskKind;

typedef struct LeminTask {
    Task base;
    LeminShownMoves shown;    /* only its transcript is read; the picture prepares the rest */
    bool has_stopped;         /* the student adds no more paths, so at most the cut is left */
    LeminSearch *search;      /* has the paths, and has already looked for the next one */
    LeminAugmentingPath path; /* the student's, so far */
    LeminCut cut;             /* the student's, so far */
    uint32_t marked;          /* the room to look at, after a wrong step or a hint; or NONE */
    uint32_t marked_from;     /* if that room was picked wrongly, the one before it; or NONE */
    LeminPathArc path_arcs[2 * LEMIN_TASK_MAX_ROOMS];
    uint32_t cut_rooms[LEMIN_TASK_MAX_ROOMS];
} LeminTask;

extern const TaskRules lemin_task_rules;

/* The room that the student's path has come to. */
uint32_t lemin_task_tip(const LeminTask *task);

/* Adds a space and a room's name to a line. */
void lemin_task_write_room(const LeminTask *task, uint32_t room, Buffer *out);

/* Adds the line for the first `count` links of a path. */
void lemin_task_write_path(const LeminTask *task, const LeminAugmentingPath *path, uint32_t count,
                           Buffer *out);

/* Adds the line that takes the student's path to a room, or adds that room to the cut. */
void lemin_task_write_pick(const LeminTask *task, uint32_t room, Buffer *out);

/* In cut.c: the three for picking a cut. */
TaskReply lemin_task_cut_room(LeminTask *task, uint32_t room);
Phrase lemin_task_cut_hint(LeminTask *task);
uint32_t lemin_task_next_cut_room(const LeminTask *task);

/* In generate.c: adds a small map with no crossing links, on which a path has to go backward. */
void lemin_task_generate(size_t kind, uint64_t seed, Buffer *out);

#endif
