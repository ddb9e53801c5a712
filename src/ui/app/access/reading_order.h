/* The controls and the text of the last frame, in the order in which keys and screen readers go. */
#ifndef VIVARIUM_UI_APP_ACCESS_READING_ORDER_H
#define VIVARIUM_UI_APP_ACCESS_READING_ORDER_H

#include "render/draw/frame.h"

/* Names a control from one frame to the next, wherever it moves. */
typedef uint32_t ControlId;

enum { NO_CONTROL = 0 };

typedef struct ScreenItem {
    Rect rect;
    ScrollId scroll;
    const char *text;       /* or the control's name */
    const Hotspot *control; /* NULL for text */
    ControlId id;
    bool continues; /* it is text that is read together with the text before it */
} ScreenItem;

/* It borrows from the frame. */
typedef struct ReadingOrder {
    ScreenItem *items;
    size_t count;
    const Hotspot *dialog; /* that the items are in, or NULL */
} ReadingOrder;

/* It is empty when out of memory, and when the frame's hotspots have been dropped. */
ReadingOrder reading_order_make(const Frame *frame);
void reading_order_free(ReadingOrder *order);

/* The index of a control, or SIZE_MAX. */
size_t reading_order_find(const ReadingOrder *order, ControlId id);

/* The nearest control after an index, or before it; or SIZE_MAX. From SIZE_MAX it is the first, or
 * the last. It passes over the things in a task's picture, which the arrows reach. */
size_t reading_order_next(const ReadingOrder *order, size_t from, bool forward);

#endif
