/* What a platform tells the app: a key, typed text, the mouse, a finger, or a dropped file. */
#ifndef VIVARIUM_UI_APP_EVENT_H
#define VIVARIUM_UI_APP_EVENT_H

#include "core/base/files/path.h"
#include "render/draw/geometry.h"
#include "ui/app/access/reading_order.h"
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
    EVENT_FINGER_DOWN,
    EVENT_FINGER_MOVE,
    EVENT_FINGER_UP,
    EVENT_FINGER_CANCEL, /* the system has taken the finger for a gesture of its own */
    EVENT_FOCUS,         /* a screen reader, or the browser's Tab, has gone to a control */
    EVENT_PRESS,         /* a screen reader has pressed one, or has moved a slider */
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
    int64_t finger;       /* is the same for as long as the finger is down */
    Point share;          /* where it is on the canvas, or the knob on its slider, from 0 to 1 */
    ControlId control;
} Event;

#endif
