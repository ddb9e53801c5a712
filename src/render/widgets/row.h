/*
 * Places controls side by side. Each call takes one off an end of the line, with a gap after it.
 * A control that does not fit starts a new line if the row has space below, and is else squeezed.
 */
#ifndef VIVARIUM_RENDER_WIDGETS_ROW_H
#define VIVARIUM_RENDER_WIDGETS_ROW_H

#include "render/widgets/controls.h"

typedef enum RowEnd { FROM_LEFT, FROM_RIGHT } RowEnd;

/* `from` and `gap` may be changed between controls. */
typedef struct ControlRow {
    Frame *frame;
    Rect rest; /* what is left of the line */
    RowEnd from;
    double gap;
    double height; /* of a control, in the middle of the line; 0 for that of the line */
    Rect *below;   /* new lines are cut off the top of this; NULL if there is only one */
} ControlRow;

/* The place for a control that the caller draws, or for a space. No width takes no gap either. */
Rect row_take(ControlRow *row, double width);

void row_button(ControlRow *row, Button button);

/* If they do not fit, they become the button of a menu. */
void row_segments(ControlRow *row, const Segments *segments);

double row_buttons_width(const ControlRow *row, const Button *buttons, size_t count);

/* Stops at the first that does not fit. */
void row_buttons_that_fit(ControlRow *row, const Button *buttons, size_t count);

/* Ends the line with a note; or with the short one, or with none, if it does not fit. */
void row_note(ControlRow *row, const char *note, const char *short_note);

#endif
