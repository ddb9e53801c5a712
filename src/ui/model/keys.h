/* The keys: one table for the window, the help page and the tips on controls. */
#ifndef VIVARIUM_UI_MODEL_KEYS_H
#define VIVARIUM_UI_MODEL_KEYS_H

#include "render/draw/action.h"

#include <SDL.h>

typedef enum KeyMode { KEYS_USUAL, KEYS_TYPING, KEYS_LESSON } KeyMode;

/* Keycodes follow the keyboard's layout. */
Action keys_action_for_key(SDL_Keysym key, bool repeated, KeyMode mode);

/* Punctuation needs Shift on some layouts and not on others, so it is matched as typed text. */
Action keys_action_for_text(const char *text);

/* "PgDn", or NULL if the action has no key. */
const char *keys_name(Action action);

#endif
