/* How a lesson names a step: by its number, by a row, or by an event such as "first cancel". */
#ifndef VIVARIUM_UI_MODEL_LESSON_STEP_REF_H
#define VIVARIUM_UI_MODEL_LESSON_STEP_REF_H

#include "ui/model/session/session.h"

typedef enum StepRefKind {
    STEP_REF_PLACE,
    STEP_REF_MISTAKE,
    STEP_REF_NTH_EVENT,
    STEP_REF_NEXT_EVENT,
    STEP_REF_LAST_EVENT,
} StepRefKind;

typedef struct StepRef {
    StepRefKind kind;
    RunLocation location; /* for an event inside a step, that step */
    bool is_inside;       /* the event is one of the run inside `location` */
    Text event;
    uint64_t nth;  /* from 1 */
    uint32_t line; /* of the lesson; 0 if it was not given */
} StepRef;

static inline bool step_ref_is_event(const StepRef *step_ref)
{
    return step_ref->kind != STEP_REF_PLACE && step_ref->kind != STEP_REF_MISTAKE;
}

/* Borrows from `text`. False if that is none of the forms. */
bool step_ref_read(StepRef *step_ref, Text text, uint32_t line);

/* In step_search.c: finds the step in a session's run, and may move the session. "next" counts from
 * `now`. */
bool step_ref_find(const StepRef *step_ref, Session *session, RunLocation now, RunLocation *found,
                   Diagnostic *error);

#endif
