/* A legend: a row of small symbols, each with a label that says what it means. */
#ifndef VIVARIUM_RENDER_WIDGETS_LEGEND_H
#define VIVARIUM_RENDER_WIDGETS_LEGEND_H

#include "render/draw/text_draw.h"

enum { MAX_LEGEND_ENTRIES = 8 };

typedef struct LegendEntry {
    const char *label; /* NULL leaves the entry out */
    uint32_t symbol;   /* passed to draw_symbol: a colour, or a number of the view's own */
} LegendEntry;

typedef struct Legend {
    void (*draw_symbol)(Frame *frame, Rect square, uint32_t symbol);
    LegendEntry entries[MAX_LEGEND_ENTRIES];
} Legend;

double legend_width(const Frame *frame, const Legend *legend);

/* Starts at the left of `row`, and makes the text smaller if that is needed to fit. */
void legend_draw(Frame *frame, Rect row, const Legend *legend);

/* For a strip of the stage: on a box of its background. */
void legend_draw_centred(Frame *frame, Rect strip, const Legend *legend);

#endif
