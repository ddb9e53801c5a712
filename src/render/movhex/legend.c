/* The colour scale, and a key to whatever else is on the map. */
#include "render/movhex/hex_colour.h"

#include "render/widgets/panel.h"

enum { BAR_HEIGHT = 14, SCALE_HEIGHT = 38, KEY_HEIGHT = 22, SWATCH = 14 };

static void draw_scale(Frame *frame, Rect rect, const Ramp *ramp, const char *low, const char *high)
{
    const Rect bar = rect_cut_top(&rect, BAR_HEIGHT);
    for (int x = 0; x < bar.w; x++)
        canvas_fill(frame->canvas, (Rect){bar.x + x, bar.y, 1, bar.h},
                    colour_ramp(ramp, x / bar.w));
    draw_text_line(frame, rect, ALIGN_LEFT, STYLE_SMALL, frame->theme->muted, low);
    draw_text_line(frame, rect, ALIGN_RIGHT, STYLE_SMALL, frame->theme->muted, high);
}

/* Takes its place off the left of `row`. */
static void draw_key(Frame *frame, Rect *row, Colour colour, const char *meaning)
{
    const Rect swatch = rect_around(rect_centre(rect_cut_left(row, SWATCH)), SWATCH, SWATCH);
    canvas_rounded(frame->canvas, swatch, 4, colour);
    canvas_outline(frame->canvas, swatch, 4, 1, colour_fade(frame->theme->muted, 0.6));
    rect_cut_left(row, 6);
    rect_cut_left(
        row,
        draw_text_line(frame, *row, ALIGN_LEFT, STYLE_SMALL, frame->theme->muted, meaning) + 12);
}

static void draw_search_keys(Frame *frame, Rect row, const MovhexTint *tint)
{
    const bool shows_frontier = tint->moment->shows_frontier;
    if (shows_frontier)
        draw_key(frame, &row, tint->frontier, "frontier");
    draw_key(frame, &row, tint->unseen[1], shows_frontier ? "unseen" : "not settled");
    if (tint->moment->shows_flood)
        draw_key(frame, &row, tint->flooded, "flooded");
}

double movhex_legend_height(void)
{
    return PANEL_HEADING_HEIGHT + SCALE_HEIGHT + 2 * KEY_HEIGHT;
}

void movhex_legend_draw(Frame *frame, const MovhexMoment *moment, Rect area)
{
    const Theme *theme = frame->theme;
    MovhexTint tint;
    movhex_tint_prepare(&tint, theme, moment);
    panel_heading(frame, &area,
                  moment->by_distance ? "DISTANCE FROM THE START" : "COST TO LEAVE A HEXAGON", "");
    const Rect scale = rect_cut_top(&area, SCALE_HEIGHT);
    if (!moment->by_distance)
        draw_scale(frame, scale, &theme->heat, "1", phrase_number(moment->top_cost).text);
    else if (moment->search)
        draw_scale(frame, scale, &theme->depth, "0", phrase_number(moment->top_distance).text);
    else
        draw_scale(frame, scale, &theme->depth, "This command has no search.", "");
    Rect row = rect_cut_top(&area, KEY_HEIGHT);
    draw_key(frame, &row, theme->off_scale, "cost 0: can be entered, never left");
    if (moment->search) {
        draw_search_keys(frame, area, &tint);
    } else if (moment->terrain->routes.count > 0) {
        draw_key(frame, &area, movhex_route_colour(theme, moment), "air route");
        draw_key(frame, &area, colour_fade(theme->muted, 0.5), "one out of cost 0");
    }
}
