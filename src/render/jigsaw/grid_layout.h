/* Where the cells of a scene lie on the screen, and what colours its threads have. */
#ifndef VIVARIUM_RENDER_JIGSAW_GRID_LAYOUT_H
#define VIVARIUM_RENDER_JIGSAW_GRID_LAYOUT_H

#include "core/jigsaw/run_state.h"
#include "render/draw/camera.h"
#include "render/draw/text_draw.h"

typedef struct Tray {
    const JigsawScene *scene;
    const Jigsaw *jigsaw;
    double phase; /* of the scene's latest event */
    Rect picture; /* all the cells */
    Rect window;  /* the part of the screen that shows them */
    double pitch; /* the side of a cell */
} Tray;

/* Columns and rows, from the first up to but not including the end. */
typedef struct TrayRange {
    uint32_t first_column;
    uint32_t end_column;
    uint32_t first_row;
    uint32_t end_row;
} TrayRange;

/* From this pitch on, pieces bear their names. */
#define TRAY_NAMING_PITCH 84.0

Tray tray_make(const JigsawScene *scene, double phase, Rect picture, Rect window);
Rect tray_cell_rect(const Tray *tray, uint32_t cell);

/* NONE off the cells, or outside the window. */
uint32_t tray_cell_at(const Tray *tray, Point point);

/* The cells in the window, and those next to it, whose knobs may reach in. */
TrayRange tray_range(const Tray *tray);

/* Threads that sweep the same way get shades of one colour. */
Colour tray_thread_colour(const Theme *theme, uint32_t thread);

/* A disc with a thread's number on it. */
void tray_draw_number(Frame *frame, Point centre, double radius, Colour disc, Colour ink,
                      uint32_t thread);

#endif
