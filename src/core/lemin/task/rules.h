/*
 * The rules of You solve. The student builds an augmenting path room by room, and may walk
 * into dead ends and take links back. A step is a whole path, the choice to stop, or a room of a
 * cut.
 */
#ifndef VIVARIUM_LEMIN_TASK_RULES_H
#define VIVARIUM_LEMIN_TASK_RULES_H

#include "core/base/buffer.h"
#include "core/base/diagnostic.h"
#include "core/lemin/solve/search.h"

enum { LEMIN_TASK_MAX_ROOMS = 40 };

typedef enum LeminTaskKind {
    LEMIN_TASK_TURNS, /* add a cheapest augmenting path, while its cost is less than the turns */
    LEMIN_TASK_CUT,   /* after a first path, add any while there is one; then a minimum cut */
} LeminTaskKind;

typedef enum LeminTaskStage {
    LEMIN_TASK_AUGMENTING,
    LEMIN_TASK_CUTTING,
    LEMIN_TASK_DONE
} LeminTaskStage;

/* Starts as {0}. It holds pointers to its own members, so it must stay where it was opened. */
typedef struct LeminTask {
    LeminTaskKind kind;
    LeminTaskStage stage;
    LeminSearch *search;      /* has the paths, and has already looked for the next one */
    LeminAugmentingPath path; /* the student's, so far */
    LeminCut cut;             /* the student's, so far */
    LeminPathArc path_arcs[2 * LEMIN_TASK_MAX_ROOMS];
    uint32_t cut_rooms[LEMIN_TASK_MAX_ROOMS];
} LeminTask;

typedef enum LeminOutcome { LEMIN_NO_STEP, LEMIN_RIGHT, LEMIN_WRONG } LeminOutcome;

/* A wrong step changes nothing. */
typedef struct LeminReply {
    LeminOutcome outcome;
    uint32_t room; /* the one to look at, for a wrong step or a hint; or NONE */
    Phrase sentence;
} LeminReply;

/* The farm must outlive the task. Close it even if this fails. */
bool lemin_task_open(LeminTask *task, LeminTaskKind kind, const Farm *farm, Diagnostic *error);
void lemin_task_close(LeminTask *task);

/* The room that the student's path has come to. */
uint32_t lemin_task_tip(const LeminTask *task);

/* Whether the student's path has just entered a room of another, and so can only go backward. */
bool lemin_task_must_go_back(const LeminTask *task);

/* Goes on to a room, or back to one that the path has passed; or adds a room to the cut. */
LeminReply lemin_task_pick(LeminTask *task, uint32_t room);

/* These two are for LEMIN_TASK_AUGMENTING. */
LeminReply lemin_task_take_back(LeminTask *task);
LeminReply lemin_task_stop(LeminTask *task);

LeminReply lemin_task_hint(const LeminTask *task);
LeminReply lemin_task_show_step(LeminTask *task);

/* In cut.c: the three for LEMIN_TASK_CUTTING, which the functions above call. */
LeminReply lemin_task_cut_room(LeminTask *task, uint32_t room);
LeminReply lemin_task_cut_hint(const LeminTask *task);
uint32_t lemin_task_next_cut_room(const LeminTask *task);

/* In generate.c: adds a small map with no crossing links, on which a path has to go backward. */
void lemin_task_generate(LeminTaskKind kind, uint64_t seed, Buffer *out);

#endif
