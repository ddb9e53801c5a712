/* Keeps labels from overlapping, with a coarse grid of the parts of an area that are taken. */
#ifndef VIVARIUM_RENDER_WIDGETS_LABELS_H
#define VIVARIUM_RENDER_WIDGETS_LABELS_H

#include "render/draw/geometry.h"

/* What lies in a cell of the grid. Each is worse for a label to cover than the one before. */
typedef enum LabelCell {
    LABEL_CELL_FREE,
    LABEL_CELL_LINK,
    LABEL_CELL_PATH,
    LABEL_CELL_TAKEN
} LabelCell;

/* Starts as {0}. Without memory for its cells it has no free space, which is safe. */
typedef struct LabelSpace {
    Rect area;
    int columns;
    int rows;
    uint8_t *cells;
} LabelSpace;

/* Makes all of an area free. */
void labels_reset(LabelSpace *space, Rect area);
void labels_free(LabelSpace *space);

void labels_block(LabelSpace *space, Rect rect);

/* Records a line, which labels avoid if they can. */
void labels_avoid(LabelSpace *space, Point a, Point b, LabelCell kind);

/* Whether a label or a room lies in a rectangle. */
bool labels_is_taken(const LabelSpace *space, Rect rect);

/* Takes a rectangle if none of it is blocked or outside the area. */
bool labels_claim(LabelSpace *space, Rect rect);

/* A label for a circle. `centre` and `radius` are the circle's, and the size is the label's. */
typedef struct Label {
    Point centre;
    double radius;
    double width;
    double height;
    double angle; /* from the circle to the label, clockwise from the right */
} Label;

#define ANGLE_ABOVE (-PI / 2)
#define ANGLE_BELOW (PI / 2)

Rect label_rect(const Label *label);

/*
 * Moves a label round its circle to the place that covers least, and claims that place. False if
 * every place covers something worse than `worst`.
 */
bool labels_place(LabelSpace *space, Label *label, LabelCell worst);

#endif
