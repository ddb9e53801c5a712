/* The colour scale, and a key to whatever else is on the map. */
#include "render/movhex/hex_colour.h"

#include "render/widgets/legend.h"
#include "render/widgets/panel.h"

enum { BAR_HEIGHT = 14, SCALE_HEIGHT = 38, KEY_HEIGHT = 22 };

static void draw_scale(Frame *frame, Rect rect, const Ramp *ramp, const char *low, const char *high)
{
    const Rect bar = rect_cut_top(&rect, BAR_HEIGHT);
    for (int x = 0; x < bar.w; x++)
        canvas_fill(frame->canvas, (Rect){bar.x + x, bar.y, 1, bar.h},
                    colour_ramp(ramp, x / bar.w));
    draw_text_line(frame, rect, ALIGN_LEFT, STYLE_SMALL, frame->theme->muted, low);
    draw_text_line(frame, rect, ALIGN_RIGHT, STYLE_SMALL, frame->theme->muted, high);
}

static void draw_swatch(Frame *frame, Rect square, Colour colour)
{
    canvas_rounded(frame->canvas, square, 4, colour);
    canvas_outline(frame->canvas, square, 4, 1, colour_fade(frame->theme->muted, 0.6));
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
    const Legend costs = {draw_swatch, {{"cost 0: can be entered, never left", theme->off_scale}}};
    const Legend search = {draw_swatch,
                           {{moment->shows_frontier ? "frontier" : NULL, tint.frontier},
                            {moment->shows_frontier ? "unseen" : "not settled", tint.unseen[1]},
                            {moment->shows_flood ? "flooded" : NULL, tint.flooded}}};
    const Legend routes = {draw_swatch,
                           {{"air route", movhex_route_colour(theme, moment)},
                            {"one out of cost 0", colour_fade(theme->muted, 0.5)}}};
    legend_draw(frame, rect_cut_top(&area, KEY_HEIGHT), &costs);
    if (moment->search || moment->terrain->routes.count > 0)
        legend_draw(frame, area, moment->search ? &search : &routes);
}
