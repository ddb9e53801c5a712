/* Movhex's task in the You solve tab. task.c takes the input, and task_stage.c draws it. */
#ifndef VIVARIUM_RENDER_MOVHEX_TASK_H
#define VIVARIUM_RENDER_MOVHEX_TASK_H

#include "core/movhex/task/rules.h"
#include "render/movhex/draw.h"

typedef struct MovhexTaskView {
    MovhexTask state;
    MovhexHex cursor;    /* while neighbours wait, it is on the one that is asked for */
    bool shows_cursor;   /* an arrow has been pressed since the latest click */
    uint32_t typed;      /* or NONE. A wrong number stays on show until the next action */
    MovhexLayout layout; /* of the latest frame */
} MovhexTaskView;

void movhex_task_draw(Task *task, Frame *frame, Rect area);

#endif
