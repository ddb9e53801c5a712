/* The box over a lesson that asks for the student's name, or sums up their work and leads on. */
#ifndef VIVARIUM_UI_SCREENS_WORK_BOX_H
#define VIVARIUM_UI_SCREENS_WORK_BOX_H

#include "render/widgets/dialog.h"

enum { MAX_WORK_LINES = 4, MAX_WORK_CHOICES = 7 };

/* Starts as {0}, which is closed. */
typedef struct WorkBox {
    const char *title;
    Phrase lines[MAX_WORK_LINES]; /* paragraphs; an empty one takes no room */
    bool asks_name; /* it has a field to type in, and one choice, which takes the name */
    Reply choices[MAX_WORK_CHOICES];
    size_t count;
    size_t chosen;
} WorkBox;

void work_box_draw(Frame *frame, const WorkBox *box, const char *typed);

#endif
