/* Where the grid's cells lie on the screen, and what colours the threads have. */
#ifndef VIVARIUM_RENDER_JIGSAW_GRID_LAYOUT_H
#define VIVARIUM_RENDER_JIGSAW_GRID_LAYOUT_H

#include "core/jigsaw/run_state.h"
#include "render/draw/camera.h"
#include "render/draw/text_draw.h"

typedef struct JigsawLayout {
    const JigsawRunState *state;
    const Jigsaw *jigsaw;
    double phase;     /* how far the latest event has been animated */
    Rect picture;     /* all the cells */
    Rect window;      /* the part of the screen that shows them */
    double cell_size; /* the length of a cell's side */
} JigsawLayout;

/* Columns and rows, from the first up to but not including the end. */
typedef struct JigsawRange {
    uint32_t first_column;
    uint32_t end_column;
    uint32_t first_row;
    uint32_t end_row;
} JigsawRange;

/* From this cell size on, pieces show their names. */
#define JIGSAW_MIN_NAMED_CELL 84.0

JigsawLayout jigsaw_layout(const JigsawRunState *state, double phase, Rect picture, Rect window);
Rect jigsaw_cell_rect(const JigsawLayout *layout, uint32_t cell);

/* NONE off the cells, or outside the window. */
uint32_t jigsaw_cell_at(const JigsawLayout *layout, Point point);

/* The cells in the window, and those next to it, whose knobs may reach in. */
JigsawRange jigsaw_visible_range(const JigsawLayout *layout);

/* Threads with the same direction get shades of one colour. */
Colour jigsaw_thread_colour(const Theme *theme, uint32_t thread);

/* A disc with a thread's number on it. */
void jigsaw_draw_badge(Frame *frame, Point centre, double radius, Colour disc, Colour ink,
                       uint32_t thread);

#endif
