/* A question for the user, with a button for each reply. */
#ifndef VIVARIUM_RENDER_WIDGETS_DIALOG_H
#define VIVARIUM_RENDER_WIDGETS_DIALOG_H

#include "render/draw/frame.h"

enum { MAX_REPLIES = 3 };

typedef struct Reply {
    const char *label;
    Action action;
} Reply;

/* The first reply is the safe one. Starts as {0}, which is closed. */
typedef struct Dialog {
    const char *title;
    Phrase question;
    Reply replies[MAX_REPLIES]; /* from right to left */
    size_t chosen;
} Dialog;

void dialog_draw(Frame *frame, const Dialog *dialog);

/* If the action picks a reply: closes the dialog and returns the reply's action. Else NO_ACTION. */
Action dialog_handle(Dialog *dialog, Action action);

#endif
