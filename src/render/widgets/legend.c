#include "render/widgets/legend.h"

enum { SYMBOL_SIZE = 14, SYMBOL_GAP = 6, ENTRY_GAP = 14, SMALLEST_TEXT = 8 };

/* Smaller text has much smaller gaps. */
static double entry_gap(TextStyle style)
{
    return ENTRY_GAP - 2.5 * fmax(STYLE_SMALL.size - style.size, 0);
}

static double width_in(const Frame *frame, const Legend *legend, TextStyle style)
{
    double width = -entry_gap(style);
    for (size_t i = 0; i < MAX_LEGEND_ENTRIES; i++)
        if (legend->entries[i].label)
            width += SYMBOL_SIZE + SYMBOL_GAP + entry_gap(style) +
                     text_width(frame, style, legend->entries[i].label);
    return width;
}

double legend_width(const Frame *frame, const Legend *legend)
{
    return ceil(width_in(frame, legend, style_small(frame, STYLE_SMALL)));
}

void legend_draw(Frame *frame, Rect row, const Legend *legend)
{
    TextStyle style = style_small(frame, STYLE_SMALL);
    while (style.size > SMALLEST_TEXT && width_in(frame, legend, style) > row.w + 0.5)
        style.size--;
    for (size_t i = 0; i < MAX_LEGEND_ENTRIES; i++) {
        const LegendEntry entry = legend->entries[i];
        if (!entry.label || row.w < SYMBOL_SIZE)
            continue;
        const Point centre = rect_centre(rect_cut_left(&row, SYMBOL_SIZE));
        legend->draw_symbol(frame, rect_around(centre, SYMBOL_SIZE, SYMBOL_SIZE), entry.symbol);
        rect_cut_left(&row, SYMBOL_GAP);
        draw_text_and_cut(frame, &row, ALIGN_LEFT, entry_gap(style), style, frame->theme->muted,
                          entry.label);
    }
}

void legend_draw_centred(Frame *frame, Rect strip, const Legend *legend)
{
    const double width = fmin(legend_width(frame, legend), strip.w - 2 * ENTRY_GAP);
    const Rect row = rect_around(rect_centre(strip), width, strip.h);
    canvas_rounded(frame->canvas, rect_inset(row, -ENTRY_GAP, 0), 6, frame->theme->background);
    legend_draw(frame, row, legend);
}
