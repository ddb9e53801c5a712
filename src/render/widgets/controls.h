/* Buttons and the progress bar. A button adds its own hotspot; row.h finds its place. */
#ifndef VIVARIUM_RENDER_WIDGETS_CONTROLS_H
#define VIVARIUM_RENDER_WIDGETS_CONTROLS_H

#include "render/draw/text_draw.h"
#include "render/widgets/metrics.h"

enum { MAX_SEGMENTS = 8 };

typedef enum ButtonLook {
    BUTTON_USUAL,
    BUTTON_PLAIN, /* its background shows only under the pointer */
    BUTTON_OUTLINED,
    BUTTON_DEFAULT, /* the one to press next, in the accent colour */
} ButtonLook;

/* The first four are as in a Hotspot. */
typedef struct Button {
    const char *label;
    Action click;
    const char *tip;
    Action wheel;
    ButtonLook look;
    const char *sign; /* drawn in place of the label, or NULL */
    double width;     /* in a row; 0 for that of the label */
    bool disabled;
} Button;

/* A plain "−" or "+" that sends -1 or 1 in an action of that kind, as the wheel does over it. */
Button button_plus_or_minus(const char *label, int kind, int64_t by, double width);

double button_width(const Frame *frame, const char *label);
void button_draw(Frame *frame, Rect rect, Button button);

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
    const char *name; /* of what is chosen, such as "Speed"; may be NULL */
} Segments;

/* Adds a button. The first letter of its label is made upper case. */
void segments_add(Segments *segments, const char *label, size_t value, bool chosen);
double segments_width(const Frame *frame, const Segments *segments);

/* The width that they take of that much room: in full, closer together, or as a menu's button. */
double segments_width_within(const Frame *frame, const Segments *segments, double room);

/* In the form that suits the width of `rect`. Draws nothing if it has none. */
void segments_draw(Frame *frame, Rect rect, const Segments *segments);

/* Makes a control that the caller draws open them in a menu. Says whether it has the pointer. */
bool segments_offer_menu(Frame *frame, Rect control, const Segments *segments);

#endif
