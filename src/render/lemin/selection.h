/* What the user is looking at: the thing under the pointer, what was picked, and the mistake. */
#ifndef VIVARIUM_RENDER_LEMIN_SELECTION_H
#define VIVARIUM_RENDER_LEMIN_SELECTION_H

#include "render/lemin/ants.h"
#include "render/view.h"

typedef enum SubjectKind { SUBJECT_NONE, SUBJECT_ROOM, SUBJECT_ANT, SUBJECT_ROUTE } SubjectKind;

typedef struct Subject {
    SubjectKind kind;
    uint32_t number;
} Subject;

#define NO_SUBJECT ((Subject){SUBJECT_NONE, 0})

/* In these the parade has no replay if there are no ants on the stage. */

Subject focus_subject_at(const Parade *parade, Point point);

/* A room by its name, in any case if need be, or an ant as "L12" or "12". */
Subject focus_find(const Script *script, Text name);

/* Under the ants: the route of a subject that has one. */
void focus_draw_route(Frame *frame, const Parade *parade, const Backdrop *backdrop,
                      Subject subject);

/* Over them: a ring and a name; or a ring and all the details. */
void focus_draw_picked(Frame *frame, const Parade *parade, const Script *script, Subject subject);
void focus_draw_details(Frame *frame, const Parade *parade, const Backdrop *backdrop,
                        Subject subject);

/* The room in which a mistake is shown, or NONE. */
uint32_t focus_mistake_room(const Script *script);
void focus_draw_mistake(Frame *frame, const Parade *parade);

#endif
