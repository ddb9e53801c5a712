/* The stage: the grid under the camera, a close-up when the pieces are tiny, and the chart. */
#ifndef VIVARIUM_RENDER_JIGSAW_STAGE_H
#define VIVARIUM_RENDER_JIGSAW_STAGE_H

#include "render/jigsaw/draw.h"
#include "render/view.h"

/* Starts as {0}, and is then opened. */
typedef struct JigsawStage {
    Phrase widest_tab;
    uint32_t thread; /* the thread that the close-up shows, and a tracking camera follows */
    uint32_t target; /* the cell that the camera zooms in on in the next frame, or NONE */
    Rect window;     /* where the grid was shown in the latest frame */
    JigsawKnob knob;
    JigsawKnob close_up_knob;
} JigsawStage;

void jigsaw_stage_open(JigsawStage *stage, const Jigsaw *jigsaw);
void jigsaw_stage_close(JigsawStage *stage);

void jigsaw_stage_draw(JigsawStage *stage, Frame *frame, Camera *camera, const Playback *playback,
                       uint32_t first_lane, Rect area);

/* Draws only the pieces, for a state that has no threads. */
JigsawLayout jigsaw_stage_draw_pieces(JigsawStage *stage, Frame *frame, Camera *camera,
                                      const JigsawRunState *state, Rect area);

/* The cell under a point of the latest frame, or NONE. */
uint32_t jigsaw_stage_cell_at(const JigsawStage *stage, const Camera *camera,
                              const Playback *playback, Point point);

#endif
