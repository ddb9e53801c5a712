/* The panel: the counts, a card for each thread, and the code that they all run. */
#ifndef VIVARIUM_RENDER_JIGSAW_PANEL_H
#define VIVARIUM_RENDER_JIGSAW_PANEL_H

#include "render/jigsaw/grid_layout.h"
#include "render/widgets/panel.h"

enum { ACTION_SCROLL_THREADS = ACTION_VIEW_BASE };

/* A click on a thread's card sends ACTION_DIGIT with the thread's number, even past 9. */
typedef struct JigsawPanel {
    int64_t first;     /* the thread at the top, when not all fit */
    uint32_t followed; /* by the camera, or NONE */
    bool was_wrong;    /* copied from the JigsawSchedule */
} JigsawPanel;

Stats jigsaw_panel_stats(const JigsawRunState *state);
void jigsaw_panel_draw(JigsawPanel *panel, Frame *frame, const JigsawRunState *state, Rect area);

#endif
