/* The colour scale, and a key to whatever else is on the map. */
#include "render/movhex/draw.h"

#include "render/widgets/legend.h"
#include "render/widgets/panel.h"

enum { BAR_HEIGHT = 14, SCALE_HEIGHT = 38 };

static void draw_scale(Frame *frame, Rect rect, const Ramp *ramp, const char *low, const char *high)
{
    const Rect bar = rect_cut_top(&rect, BAR_HEIGHT);
    for (int x = 0; x < bar.w; x++)
        canvas_fill(frame->canvas, (Rect){bar.x + x, bar.y, 1, bar.h},
                    colour_ramp(ramp, x / bar.w));
    draw_text(frame, rect, ALIGN_LEFT, STYLE_SMALL, frame->theme->muted, low);
    draw_text(frame, rect, ALIGN_RIGHT, STYLE_SMALL, frame->theme->muted, high);
}

void movhex_swatch_draw(Frame *frame, Rect square, Colour colour)
{
    canvas_rounded(frame->canvas, square, 4, colour);
    canvas_outline(frame->canvas, square, 4, 1, colour_fade(frame->theme->muted, 0.6));
}

void movhex_legend_draw(Frame *frame, const MovhexDrawState *state, Rect *panel)
{
    Rect area = rect_cut_bottom(panel, PANEL_HEADING_HEIGHT + SCALE_HEIGHT + 2 * MOVHEX_KEY_HEIGHT);
    const Theme *theme = frame->theme;
    MovhexHexColours palette;
    movhex_hex_colours_init(&palette, theme, state);
    panel_heading(frame, &area,
                  state->by_distance ? "DISTANCE FROM THE START" : "COST TO LEAVE A HEXAGON", "");
    const Rect scale = rect_cut_top(&area, SCALE_HEIGHT);
    if (!state->by_distance)
        draw_scale(frame, scale, &theme->heat, "1", phrase_number(state->max_cost).text);
    else if (state->search)
        draw_scale(frame, scale, &theme->depth, "0", phrase_number(state->max_distance).text);
    else
        draw_scale(frame, scale, &theme->depth, "This command has no search.", "");
    const Legend costs = {movhex_swatch_draw,
                          {{"cost 0: can be entered, never left", theme->off_scale}}};
    const Legend search = {movhex_swatch_draw,
                           {{state->shows_frontier ? "frontier" : NULL, palette.frontier},
                            {state->shows_frontier ? "unseen" : "not settled", palette.unseen[1]},
                            {state->shows_flood ? "flooded" : NULL, palette.flooded}}};
    const Legend routes = {movhex_swatch_draw,
                           {{"air route", movhex_route_colour(theme, state)},
                            {"one out of cost 0", colour_fade(theme->muted, 0.5)}}};
    legend_draw(frame, rect_cut_top(&area, MOVHEX_KEY_HEIGHT), &costs);
    if (state->search || state->terrain->routes.count > 0)
        legend_draw(frame, area, state->search ? &search : &routes);
}
