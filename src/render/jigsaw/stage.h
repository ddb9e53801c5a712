/* The stage: the tray under the camera, a close-up when its pieces are specks, and the chart. */
#ifndef VIVARIUM_RENDER_JIGSAW_STAGE_H
#define VIVARIUM_RENDER_JIGSAW_STAGE_H

#include "render/jigsaw/pieces.h"
#include "render/view.h"

/* Starts as {0}, and is then opened. */
typedef struct Stage {
    Phrase widest_tab;
    uint32_t thread; /* the one that the close-up shows, and a tracking camera follows */
    uint32_t sought; /* the cell that the camera goes in on in the next frame, or NONE */
    Rect window;     /* of the tray, in the latest frame */
    Knob knob;
    Knob close_up_knob;
} Stage;

void stage_open(Stage *stage, const Jigsaw *jigsaw);
void stage_close(Stage *stage);

void stage_draw(Stage *stage, Frame *frame, Camera *camera, const PlaybackState *scene,
                uint32_t first_lane, Rect area);

/* The pieces alone, of a scene that has no threads. */
Tray stage_draw_bare(Stage *stage, Frame *frame, Camera *camera, const JigsawScene *shown,
                     Rect area);

/* The cell under a point of the latest frame, or NONE. */
uint32_t stage_cell_at(const Stage *stage, const Camera *camera, const PlaybackState *scene,
                       Point point);

#endif
