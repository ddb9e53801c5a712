#include "render/widgets/legend.h"

enum { SYMBOL_SIZE = 14, SYMBOL_GAP = 6, ENTRY_GAP = 14, MIN_ENTRY_WIDTH = 40 };

double legend_width(const Frame *frame, const Legend *legend)
{
    double width = -ENTRY_GAP;
    for (size_t i = 0; i < MAX_LEGEND_ENTRIES; i++)
        if (legend->entries[i].label)
            width += SYMBOL_SIZE + SYMBOL_GAP + ENTRY_GAP +
                     text_width(frame, STYLE_SMALL, legend->entries[i].label);
    return width;
}

void legend_draw(Frame *frame, Rect row, const Legend *legend)
{
    for (size_t i = 0; i < MAX_LEGEND_ENTRIES; i++) {
        const LegendEntry entry = legend->entries[i];
        if (!entry.label || row.w < MIN_ENTRY_WIDTH)
            continue;
        const Point centre = rect_centre(rect_cut_left(&row, SYMBOL_SIZE));
        legend->draw_symbol(frame, rect_around(centre, SYMBOL_SIZE, SYMBOL_SIZE), entry.symbol);
        rect_cut_left(&row, SYMBOL_GAP);
        rect_cut_left(&row, ENTRY_GAP + draw_text(frame, row, ALIGN_LEFT, STYLE_SMALL,
                                                  frame->theme->muted, entry.label));
    }
}
