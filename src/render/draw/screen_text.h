/* The words of a frame, kept for a screen reader: all but the names of controls and the labels on a
 * picture. */
#ifndef VIVARIUM_RENDER_DRAW_SCREEN_TEXT_H
#define VIVARIUM_RENDER_DRAW_SCREEN_TEXT_H

#include "core/base/buffer.h"
#include "render/draw/frame.h"

/* A line or a paragraph. */
typedef struct Passage {
    Rect rect;
    ScrollId scroll;
    size_t start;         /* of its string, in ScreenText.strings */
    size_t hotspot_count; /* when it was drawn */
} Passage;

/* Starts as {0}. */
typedef struct ScreenText {
    Passage *passages;
    uint32_t count;
    uint32_t capacity;
    Buffer strings;
    Phrase pointed; /* what a card says about the thing under the pointer; or empty */
} ScreenText;

void screen_text_free(ScreenText *screen_text);

/* These two do nothing for a frame that keeps no text. */
void screen_text_clear(Frame *frame);
void screen_text_add(Frame *frame, Rect rect, const char *string);

#endif
