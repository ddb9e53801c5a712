/* A line that is being typed. The cursor is always at its end. */
#ifndef VIVARIUM_RENDER_WIDGETS_TEXT_FIELD_H
#define VIVARIUM_RENDER_WIDGETS_TEXT_FIELD_H

#include "render/draw/frame.h"

/* The one line that is being typed on the current screen. Starts as {0}, which is not in use. */
typedef struct Prompt {
    bool active;
    Phrase typed;
    size_t field; /* in the Edit tab, the number field that is being typed in */
} Prompt;

/* Appends `text` up to its first control character, or nothing if that would not fit. */
void text_field_add(char *line, size_t capacity, const char *text);

/* Erases the last character, or the last word. Words are separated by spaces and slashes. */
void text_field_erase(char *line, bool whole_word);

/* Shows as much of the line's end as fits, and the cursor. Adds `field` as its hotspot. */
void text_field_draw(Frame *frame, Hotspot field, const char *line);

#endif
