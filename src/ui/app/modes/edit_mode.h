/* The Edit tab. While a number is typed there, it comes before every other action. */
#ifndef VIVARIUM_UI_APP_MODES_EDIT_MODE_H
#define VIVARIUM_UI_APP_MODES_EDIT_MODE_H

#include "ui/app/modes.h"

bool edit_is_typing_number(const App *app);

/* Takes the number that is being typed, if any. False, with a reply, if its field refuses it. */
bool edit_take_number(App *app);

/*
 * Call before any action. One that leaves the field takes its number first. True if the action is
 * to go no further: it was for the field, or the number was refused and stays to be corrected.
 */
bool edit_handle_typing(App *app, Action action);

#endif
