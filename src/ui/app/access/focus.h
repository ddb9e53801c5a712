/*
 * The keyboard's focus. While no control has it, each key is the shortcut that the help lists.
 * Shift+Tab gives it to a control, as does Tab on a screen with no tabs. Then Tab moves it, Enter
 * and Space press the control, and Esc takes it away.
 */
#ifndef VIVARIUM_UI_APP_ACCESS_FOCUS_H
#define VIVARIUM_UI_APP_ACCESS_FOCUS_H

#include "ui/app/event.h"
#include "ui/app/modes.h"

/* On a picture the arrows move the pointer, unless a task has a cursor of its own there. */
static inline bool focus_moves_pointer(const App *app, const Hotspot *control)
{
    return control->role == ROLE_HANDLE || (control->role == ROLE_STAGE && !app_task(app));
}

/* False if the key is to have its usual meaning. */
bool focus_handle_key(App *app, KeyPress press);

/* For EVENT_FOCUS and EVENT_PRESS. */
void focus_handle_event(App *app, const Event *event);

void focus_clear(App *app);

/* Text has been typed, so the Enter after it is for the line, and not for a button. */
void focus_follow_typing(App *app);

/* Whether Tab, or Shift+Tab, would go round to the other end of the controls. */
bool focus_is_at_end(const App *app, bool forward);

/* In focus_draw.c. Finds the control in the frame that has just been drawn, and draws a ring around
 * it. Returns what is to show its tip, which may be NULL. */
Hotspot focus_draw(App *app);

#endif
