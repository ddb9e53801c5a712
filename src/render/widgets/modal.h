/* Boxes that lie over the whole screen, and take its keys and clicks while they are up. */
#ifndef VIVARIUM_RENDER_WIDGETS_MODAL_H
#define VIVARIUM_RENDER_WIDGETS_MODAL_H

#include "render/draw/frame.h"

#define MODAL_EXTRA_HEIGHT 86.0 /* the height that a sheet needs besides its contents */

/* Dims the screen, where a click now escapes, and returns the place for the contents. */
Rect modal_draw(Frame *frame, double width, double height, const char *title, const char *hint);

/* Takes a button off the right of a row. */
void modal_button(Frame *frame, Rect *row, const char *label, Action action, bool is_default);

enum { MAX_REPLIES = 3 };

typedef struct Reply {
    const char *label;
    Action action;
} Reply;

/* A question for the user. Its first reply is the safe one. Starts as {0}, which is not up. */
typedef struct Dialog {
    const char *title;
    Phrase question;
    Reply replies[MAX_REPLIES]; /* from right to left */
    size_t chosen;
} Dialog;

void dialog_draw(Frame *frame, const Dialog *dialog);

/* Closes the dialog if the action is a reply to it, and returns what that calls for. */
Action dialog_handle(Dialog *dialog, Action action);

#endif
