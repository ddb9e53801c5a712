#include "render/widgets/legend.h"

enum { SYMBOL_SIZE = 14, SYMBOL_GAP = 6, ENTRY_GAP = 14, STRIP_MARGIN = 8 };

/* The entries from `first` up to but not including `end`. */
typedef struct LegendRow {
    size_t first;
    size_t end;
    double width;
} LegendRow;

/* A row has at least one entry, unless none is left: then it has no width. */
static LegendRow row_from(const Frame *frame, const Legend *legend, TextStyle style, size_t first,
                          double width)
{
    LegendRow row = {first, first, 0};
    for (; row.end < MAX_LEGEND_ENTRIES; row.end++) {
        const char *label = legend->entries[row.end].label;
        if (!label)
            continue;
        const double more = (row.width > 0 ? ENTRY_GAP : 0) + SYMBOL_SIZE + SYMBOL_GAP +
                            text_width(frame, style, label);
        if (row.width > 0 && row.width + more > width + 0.5)
            break;
        row.width += more;
    }
    return row;
}

static int count_rows(const Frame *frame, const Legend *legend, TextStyle style, double width)
{
    int count = 0;
    for (LegendRow row = {0}; (row = row_from(frame, legend, style, row.end, width)).width > 0;)
        count++;
    return count;
}

double legend_width(const Frame *frame, const Legend *legend)
{
    return ceil(row_from(frame, legend, style_small(frame, STYLE_SMALL), 0, INFINITY).width);
}

double legend_row_height(const Frame *frame)
{
    return text_line_height(style_small(frame, STYLE_SMALL)) + 3;
}

double legend_height(const Frame *frame, const Legend *legend, double width)
{
    return count_rows(frame, legend, style_small(frame, STYLE_SMALL), width) *
           legend_row_height(frame);
}

static int rows_in(const Frame *frame, Rect area)
{
    return MAX((int)(area.h / legend_row_height(frame) + 0.1), 1);
}

static void draw_rows(Frame *frame, Rect area, const Legend *legend, bool centred)
{
    TextStyle style = style_small(frame, STYLE_SMALL);
    while (style.size - 1 >= readable_text_size(frame) &&
           count_rows(frame, legend, style, area.w) > rows_in(frame, area))
        style.size--;
    const int count = MIN(count_rows(frame, legend, style, area.w), rows_in(frame, area));
    const double height = count == 1 ? area.h : fmin(area.h / count, legend_row_height(frame) + 2);
    Rect rows = rect_around(rect_centre(area), area.w, count * height);
    LegendRow row = {0};
    for (int i = 0; i < count; i++) {
        row = row_from(frame, legend, style, row.end, area.w);
        Rect line = rect_cut_top(&rows, height);
        if (centred) {
            line = rect_around(rect_centre(line), fmin(ceil(row.width), line.w), height);
            canvas_rounded(frame->canvas, rect_inset(line, -STRIP_MARGIN, 0), 6,
                           frame->theme->background);
        }
        for (const LegendEntry *entry = legend->entries + row.first;
             entry < legend->entries + row.end; entry++) {
            if (!entry->label)
                continue;
            const Point centre = rect_centre(rect_cut_left(&line, SYMBOL_SIZE));
            legend->draw_symbol(frame, rect_around(centre, SYMBOL_SIZE, SYMBOL_SIZE),
                                entry->symbol);
            rect_cut_left(&line, SYMBOL_GAP);
            draw_text_and_cut(frame, &line, ALIGN_LEFT, ENTRY_GAP, style, frame->theme->muted,
                              entry->label);
        }
    }
}

void legend_draw(Frame *frame, Rect area, const Legend *legend)
{
    draw_rows(frame, area, legend, false);
}

void legend_draw_centred(Frame *frame, Rect strip, const Legend *legend)
{
    draw_rows(frame, rect_inset(strip, STRIP_MARGIN, 0), legend, true);
}

bool legend_fits_centred(const Frame *frame, Rect strip, const Legend *legend)
{
    return count_rows(frame, legend, style_small(frame, STYLE_SMALL), strip.w - 2 * STRIP_MARGIN) <=
           rows_in(frame, strip);
}
