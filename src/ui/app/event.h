/* What a platform tells the app: a key, typed text, the mouse, or a dropped file. */
#ifndef VIVARIUM_UI_APP_EVENT_H
#define VIVARIUM_UI_APP_EVENT_H

#include "core/base/files/path.h"
#include "render/draw/geometry.h"
#include "ui/model/keys.h"

typedef enum EventKind {
    EVENT_REDRAW, /* anything else, such as a new size, after which the screen is drawn again */
    EVENT_QUIT,
    EVENT_KEY,
    EVENT_TEXT,
    EVENT_DROP_BEGIN, /* the files that follow, up to EVENT_DROP_END, came together */
    EVENT_DROP_FILE,
    EVENT_DROP_END,
    EVENT_POINTER_MOVE,
    EVENT_POINTER_LEAVE,
    EVENT_BUTTON_DOWN,
    EVENT_BUTTON_UP,
    EVENT_WHEEL,
} EventKind;

typedef struct Event {
    EventKind kind;
    KeyPress key;
    Path text;            /* what was typed, in UTF-8, or the path of the dropped file */
    Point pixel;          /* where the pointer is on the canvas, for a move or a button */
    bool in_presenter;    /* the mouse is in the presenter's window, and on its canvas */
    bool is_left;         /* the button is the left one */
    bool is_second_click; /* of a double click */
    int notches;          /* that the wheel has turned, upward */
    double exact_notches; /* with the fraction, which is all that a trackpad may give */
} Event;

#endif
