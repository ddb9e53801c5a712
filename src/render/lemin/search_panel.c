/* The panel of the Search tab. */
#include "render/lemin/draw.h"
#include "render/widgets/row.h"

#define BAR_ROW_HEIGHT 20.0
#define SWITCH_GAP 6.0

enum { MIN_BARS = 4 };

static void draw_bar(Frame *frame, Rect row, uint32_t paths, uint32_t turns, double share,
                     bool best)
{
    const Theme *theme = frame->theme;
    draw_text(frame, rect_cut_left(&row, 24), ALIGN_RIGHT, STYLE_TAG, theme->muted,
              phrase_number(paths).text);
    rect_cut_left(&row, 12);
    const Phrase item = phrase("%s%s", panel_short_number(turns).text, best ? " best" : "");
    const double widest = row.w - text_width(frame, STYLE_TAG, "000,000") - 8;
    const Rect bar = rect_inset(rect_cut_left(&row, MAX(widest * share, 3.0)), 0, 5);
    canvas_rounded(frame->canvas, bar, 2, best ? theme->good : theme->line);
    rect_cut_left(&row, 8);
    draw_text(frame, row, ALIGN_LEFT, STYLE_TAG, best ? theme->text : theme->muted,
              text_width(frame, STYLE_TAG, item.text) <= row.w ? item.text
                                                               : panel_short_number(turns).text);
}

/* A bar for each of the latest path counts, as many as fit. */
static void draw_chart(Frame *frame, const LeminSearch *search, Rect area)
{
    const uint32_t count = search->max_paths;
    panel_heading(frame, &area, "TURNS", "by number of paths");
    const uint32_t shown = MIN(count, (uint32_t)(area.h / BAR_ROW_HEIGHT));
    uint32_t best = 0;
    uint32_t most = 1;
    for (uint32_t i = 0; i < count; i++) {
        const int order = COMPARE(search->turns_for[i], search->turns_for[best]);
        /* Of two sets that tie, Edmonds-Karp keeps the earlier. */
        best = order < 0 || (order == 0 && search->run.strategy != &lemin_edmonds_karp) ? i : best;
        most = i >= count - shown ? MAX(most, search->turns_for[i]) : most;
    }
    if (count == 0)
        draw_text(frame, rect_cut_top(&area, BAR_ROW_HEIGHT), ALIGN_LEFT, STYLE_SMALL,
                  frame->theme->muted, "A bar appears for each path found.");
    for (uint32_t i = count - shown; i < count; i++)
        draw_bar(frame, rect_cut_top(&area, BAR_ROW_HEIGHT), i + 1, search->turns_for[i],
                 (double)search->turns_for[i] / most, i == best);
}

static void draw_switch(ControlRow *row, Segments segments, const char *off, const char *on,
                        bool is_on)
{
    segments_add(&segments, off, 0, !is_on);
    segments_add(&segments, on, 1, is_on);
    row_segments(row, &segments);
}

/* The two share a row if they fit. */
static void draw_switches(Frame *frame, LeminSwitches switches, Rect *area)
{
    ControlRow row = {frame, .gap = SWITCH_GAP, .below = area};
    draw_switch(&row, (Segments){ACTION_SHOW_RESIDUAL, .tip = "Show the residual graph, or not"},
                "flow", "residual", switches.residual);
    draw_switch(&row,
                (Segments){ACTION_SPLIT_ROOMS, .tip = "Split each room into in and out, or not"},
                "whole", "split", switches.split);
}

void lemin_draw_search_panel(Frame *frame, const LeminSearch *search, LeminSwitches switches,
                             Rect area)
{
    if (lemin_can_watch(search->network->farm))
        draw_switches(frame, switches, &area);
    const double spare = area.h - PANEL_HEADING_HEIGHT - MIN_BARS * BAR_ROW_HEIGHT;
    const Pseudocode code = pseudocode_of(&search->run);
    Rect place = rect_cut_top(&area, fmin(pseudocode_panel_height(code), spare));
    pseudocode_draw_in_panel(frame, &place, code);
    draw_chart(frame, search, area);
}
