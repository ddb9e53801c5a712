/* Buttons and the progress bar. A button draws itself and adds its hotspot to the frame. */
#ifndef VIVARIUM_RENDER_WIDGETS_CONTROLS_H
#define VIVARIUM_RENDER_WIDGETS_CONTROLS_H

#include "render/draw/text_draw.h"

#define CONTROL_HEIGHT 30.0

enum { MAX_SEGMENTS = 8 };

double button_width(const Frame *frame, const char *label);

/* A plain button shows its background only under the pointer. */
void button_draw(Frame *frame, Hotspot hotspot, const char *label, bool plain);

/* A bar that is filled from `from` to `to`, which are fractions of its width. */
void progress_draw(Frame *frame, Rect rect, double from, double to);

/* A row of buttons, one of which is chosen. Starts as {kind, tip}. */
typedef struct Segments {
    int kind; /* the kind of action that a click sends, with the button's value */
    const char *tip;
    size_t count;
    size_t chosen;
    Phrase labels[MAX_SEGMENTS];
    int64_t values[MAX_SEGMENTS];
} Segments;

/* Adds a button. The first letter of its label is made upper case. */
void segments_add(Segments *segments, const char *label, size_t value, bool chosen);
double segments_width(const Frame *frame, const Segments *segments);

/* Takes its place off the left of `area`. It draws nothing if there are no buttons, or no room. */
void segments_draw(Frame *frame, Rect *area, const Segments *segments);

#endif
