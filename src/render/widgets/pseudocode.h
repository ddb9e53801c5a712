/* An algorithm's pseudocode, with the line that it is at. */
#ifndef VIVARIUM_RENDER_WIDGETS_PSEUDOCODE_H
#define VIVARIUM_RENDER_WIDGETS_PSEUDOCODE_H

#include "core/engine/strategy.h"
#include "render/widgets/panel.h"

#define PANEL_LEAST_CODE_HEIGHT 56.0 /* for the heading and the current line */

enum { MAX_CODE_MARKS = 4 };

/* A numbered disc beside a line, such as the place of a thread. */
typedef struct CodeMark {
    int line;
    uint32_t number;
    Colour colour;
} CodeMark;

typedef struct Pseudocode {
    const char *name;
    const char *const *lines; /* ends with NULL; if it is NULL itself, there is no pseudocode */
    int current;              /* the line to highlight, or NO_LINE */
    CodeMark marks[MAX_CODE_MARKS];
    size_t mark_count;
    size_t extra_digits; /* beyond one, that a mark's number may have */
} Pseudocode;

/* The strategy's pseudocode, at the line of the run's latest step. */
Pseudocode pseudocode_of(const Run *run);

/*
 * The "ALGORITHM" heading and the lines, cut off the top of `area`. If not all lines fit, the
 * heading says so, and pointing at it shows them all over what lies above.
 */
void pseudocode_draw_in_panel(Frame *frame, Rect *area, Pseudocode code);
double pseudocode_panel_height(Pseudocode code);

/* All lines on a card, in type of that size. A line that is too long for the card is broken. */
void pseudocode_draw_large(Frame *frame, Rect card, Pseudocode code, double size);
double pseudocode_large_width(const Frame *frame, Pseudocode code, double size);
double pseudocode_large_height(const Frame *frame, Pseudocode code, double size, double width);

#endif
