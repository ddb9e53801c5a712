/* Boxes of text that float over other things. */
#ifndef VIVARIUM_RENDER_WIDGETS_CALLOUT_H
#define VIVARIUM_RENDER_WIDGETS_CALLOUT_H

#include "render/draw/text_draw.h"

enum { CARD_MAX_LINES = 6 };

/* Details on hover: a title, and lines under it. Starts as {title}. */
typedef struct Card {
    Phrase title;
    Phrase lines[CARD_MAX_LINES];
    size_t line_count;
} Card;

void card_add(Card *card, const char *format, ...) PRINTF_LIKE(2);

/* All of a card in one line, for a screen reader. */
Phrase card_words(const Card *card);

/* Draws a card beside `subject`, and within `bounds`. */
void card_draw(Frame *frame, const Card *card, Rect subject, Rect bounds);

/* A callout is a coloured tag: above `subject`, or below if `bounds` leave no room. */
Rect callout_place(const Frame *frame, const char *message, Rect subject, Rect bounds);
void callout_draw(Frame *frame, Rect place, Colour colour, const char *message);

#endif
