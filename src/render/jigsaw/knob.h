/*
 * Draws the knob of a piece, and the socket that takes it. Their alpha masks are computed once for
 * a cell size, and then drawn on whole pixels, turned to face any side.
 */
#ifndef VIVARIUM_RENDER_JIGSAW_KNOB_H
#define VIVARIUM_RENDER_JIGSAW_KNOB_H

#include "core/jigsaw/problem.h"
#include "render/draw/canvas.h"

/* The round head, in cell sizes: how far its centre is from the edge, and its radius. */
#define KNOB_OFFSET 0.145
#define KNOB_RADIUS 0.116

/* Starts as {0}. All in pixels. */
typedef struct JigsawKnob {
    int size;       /* of a cell */
    int gap;        /* between two pieces */
    int half_width; /* along the edge */
    int length;     /* out from the edge */
    uint8_t *masks; /* the knob's, then the socket's */
} JigsawKnob;

/* False when out of memory. */
bool jigsaw_knob_resize(JigsawKnob *knob, int size, int gap);
void jigsaw_knob_free(JigsawKnob *knob);

/* Adds a knob to one side of a piece's body. */
void jigsaw_knob_draw(const JigsawKnob *knob, Canvas *canvas, PixelRect body, JigsawSide side,
                      Colour colour);

/* Cuts a socket into a piece's body, by painting it in the colour that lies under the pieces. */
void jigsaw_socket_draw(const JigsawKnob *knob, Canvas *canvas, PixelRect body, JigsawSide side,
                        Colour colour);

#endif
