/* A line that is being typed. The cursor is always at its end. */
#ifndef VIVARIUM_UI_TYPING_H
#define VIVARIUM_UI_TYPING_H

#include "render/frame.h"

/* Adds up to the first control character, if all of that fits. */
void typing_add(char *line, size_t capacity, const char *text);

/* A word ends at a space or a slash. */
void typing_erase(char *line, bool whole_word);

/* Shows as much of the line's end as fits, and the cursor. */
void typing_draw(Frame *frame, Rect rect, const char *line);

#endif
