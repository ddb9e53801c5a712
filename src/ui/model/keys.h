/* Which key asks for which action. The help and the tips on controls read the same table. */
#ifndef VIVARIUM_UI_MODEL_KEYS_H
#define VIVARIUM_UI_MODEL_KEYS_H

#include "render/draw/action.h"

/* A key with a letter, a digit or a sign on it is that character, in lower case. */
enum {
    KEY_UP = 0x100,
    KEY_DOWN,
    KEY_LEFT,
    KEY_RIGHT,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_HOME,
    KEY_END,
    KEY_ENTER,
    KEY_BACKSPACE,
    KEY_TAB,
    KEY_ESCAPE,
    KEY_F5,
    KEY_F11,
};

typedef struct KeyPress {
    int key; /* by the layout, or else by its position; 0 for a key that the app does not know */
    bool command; /* Ctrl is down, or Cmd on a Mac */
    bool shift;
    bool repeated; /* the key is being held */
} KeyPress;

/* In all three, `own` is the table of the current view or mode, or NULL. It is searched first. */

Action keys_action_for_key(const KeyBinding *own, KeyPress press);

/* Signs and digits need Shift on some layouts, so they are matched as typed text. */
Action keys_action_for_text(const KeyBinding *own, const char *text);

/* "PgDn", or NULL if the action has no key. */
const char *keys_name(const KeyBinding *own, Action action);

#endif
