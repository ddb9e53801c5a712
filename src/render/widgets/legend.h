/* A legend: rows of small symbols, each with a label that says what it means. */
#ifndef VIVARIUM_RENDER_WIDGETS_LEGEND_H
#define VIVARIUM_RENDER_WIDGETS_LEGEND_H

#include "render/draw/text_draw.h"

enum { MAX_LEGEND_ENTRIES = 14 };

typedef struct LegendEntry {
    const char *label; /* NULL leaves the entry out */
    uint32_t symbol;   /* passed to draw_symbol: a colour, or a number of the view's own */
} LegendEntry;

typedef struct Legend {
    void (*draw_symbol)(Frame *frame, Rect square, uint32_t symbol);
    LegendEntry entries[MAX_LEGEND_ENTRIES];
} Legend;

/* In one row. */
double legend_width(const Frame *frame, const Legend *legend);

double legend_row_height(const Frame *frame);

/* Of the rows that all the entries take in that width. */
double legend_height(const Frame *frame, const Legend *legend, double width);

/* Takes as many rows as it needs and `area` holds. Entries that find no place are left out. */
void legend_draw(Frame *frame, Rect area, const Legend *legend);

/* For a strip of the stage: each row is in the middle, on a box of the background. */
void legend_draw_centred(Frame *frame, Rect strip, const Legend *legend);

/* Whether legend_draw_centred has a place for every entry. */
bool legend_fits_centred(const Frame *frame, Rect strip, const Legend *legend);

#endif
