/* Buttons. Each draws itself and leaves a hotspot. */
#ifndef VIVARIUM_RENDER_WIDGETS_CONTROLS_H
#define VIVARIUM_RENDER_WIDGETS_CONTROLS_H

#include "render/draw/text_draw.h"

#define CONTROL_HEIGHT 30.0

enum { MAX_SEGMENTS = 8 };

double button_width(const Frame *frame, const char *label);

/* A plain button shows its background only under the pointer. */
void button_draw(Frame *frame, Hotspot hotspot, const char *label, bool plain);

/* A bar that is filled between two shares of its width. */
void progress_draw(Frame *frame, Rect rect, double from, double to);

/* A row of buttons, one of which is chosen. Starts as {kind, tip}. */
typedef struct Segments {
    int kind; /* of the action; its value is the button's */
    const char *tip;
    size_t count;
    size_t chosen;
    Phrase labels[MAX_SEGMENTS];
    int64_t values[MAX_SEGMENTS];
} Segments;

/* The label gets a capital. */
void segments_add(Segments *segments, const char *label, size_t value, bool chosen);
double segments_width(const Frame *frame, const Segments *segments);
void segments_draw(Frame *frame, Rect rect, const Segments *segments);

#endif
