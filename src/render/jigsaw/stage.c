/* The stage: the grid under the camera, a close-up of tiny pieces, and what is under the grid. */
#include "render/jigsaw/draw.h"

#include <stdlib.h>

#define MAX_FITTED_CELL 170.0
#define MAX_SLIDE_CELL 260.0
#define MIN_HEIGHT_FOR_BOTH 480.0 /* the grid and a graph */
#define MIN_HEIGHT_FOR_FOOTER 300.0
#define TAB_SPACE 22.0
#define CALLOUT_SPACE 40.0
#define SMALL_CALLOUT_SPACE 30.0
#define MAX_CELL 340.0 /* at which a tab of 32 bits fits its knob */
#define READABLE_CELL 44.0
#define CLOSE_UP_CELL 26.0
#define CLOSE_UP_SIDE 208.0
#define SIDE_SPACE 44.0
#define READABLE_SPEED 16.0 /* in steps a second */

void jigsaw_stage_open(JigsawStage *stage, const Jigsaw *jigsaw)
{
    int32_t low = 0;
    int32_t high = 0;
    for (uint32_t piece = 0; piece < jigsaw->count; piece++) {
        for (size_t side = 0; side < JIGSAW_SIDES; side++) {
            low = MIN(low, jigsaw->pieces[piece].tabs[side]);
            high = MAX(high, jigsaw->pieces[piece].tabs[side]);
        }
    }
    const size_t digits = MAX(strlen(phrase("%d", low).text), strlen(phrase("%d", high).text));
    *stage = (JigsawStage){.widest_tab = phrase("%0*d", (int)digits, 0), .target = NONE};
}

void jigsaw_stage_close(JigsawStage *stage)
{
    free(stage->knob.masks);
    free(stage->close_up_knob.masks);
}

/*
 * Leaves room for the border's tabs, and around a small simulation for callouts, which can
 * also stand beside any cell of two columns. Pieces with knobs
 * get whole pixels, to be all alike.
 */
static Rect fitted(const Frame *frame, const JigsawLayout *layout, Rect window)
{
    const double scale = frame->canvas->scale;
    const Jigsaw *jigsaw = layout->jigsaw;
    const double usual = frame->for_audience && layout->tab_space == 0 ? 18 : SIDE_SPACE;
    const double side =
        layout->state && !stage_is_small(frame) ? usual : fmin(SIDE_SPACE, fmax(window.w / 10, 24));
    const bool is_simulation = layout->state && jigsaw->count <= JIGSAW_MAX_PILE &&
                               layout->state->schedule->setup.scheduler == JIGSAW_SIMULATED;
    const bool has_callouts = is_simulation && jigsaw->rows <= jigsaw->columns &&
                              window.h > (jigsaw->columns > 2 ? 5 : 7.5) * CALLOUT_SPACE;
    Rect room = rect_inset(window, side, has_callouts ? CALLOUT_SPACE : 24);
    rect_cut_top(&room, has_callouts ? layout->tab_space : 0);
    rect_cut_bottom(&room, has_callouts && !frame->for_audience ? layout->tab_space : 0);
    /* A small stage has all its callouts above the grid, if the cells can spare the room. */
    if (stage_is_small(frame)) {
        const double for_tabs = frame->for_audience ? 21 : 18;
        room = rect_inset_top(rect_inset(window, side, layout->tab_space > 0 ? for_tabs : 6),
                              layout->tab_space > 0 ? 0 : 12);
        if (is_simulation && room.h - SMALL_CALLOUT_SPACE >= jigsaw->rows * READABLE_CELL)
            rect_cut_top(&room, SMALL_CALLOUT_SPACE);
    }
    double cell_size = MIN(MIN(room.w / jigsaw->columns, room.h / jigsaw->rows),
                           frame->for_audience ? MAX_SLIDE_CELL : MAX_FITTED_CELL);
    if (cell_size * scale >= JIGSAW_MIN_KNOB_CELL)
        cell_size = floor(cell_size * scale) / scale;
    return rect_around(rect_centre(room), cell_size * jigsaw->columns, cell_size * jigsaw->rows);
}

/* It measures in the fitted grid, so that the rounding does not depend on the last frame's aim. */
static void aim_camera(JigsawStage *stage, Camera *camera, JigsawLayout layout)
{
    const double fitted_size = layout.cell_size;
    const uint32_t target = stage->target;
    stage->target = NONE;
    camera_limit_zoom(camera, MAX_CELL / fitted_size);
    camera->tracking &= layout.state && stage->thread < layout.state->thread_count;
    if (target == NONE && !camera->tracking)
        return;
    const Point place = camera->tracking ? jigsaw_cursor_centre(&layout, stage->thread)
                                         : rect_centre(jigsaw_cell_rect(&layout, target));
    if (target != NONE && fitted_size * camera->zoom < READABLE_CELL / 2)
        camera->zoom = READABLE_CELL / fitted_size;
    if (camera->zoom > 1)
        camera->centre = screen_to_picture(layout.picture, place);
}

JigsawLayout jigsaw_stage_place(JigsawStage *stage, const Frame *frame, Camera *camera,
                                JigsawLayout layout, Rect window)
{
    stage->window = window;
    camera->fit = fitted(frame, &layout, window);
    aim_camera(stage, camera, jigsaw_layout_moved(layout, camera->fit, window));
    return jigsaw_layout_moved(layout, camera_picture(camera), window);
}

static void draw_grid(const JigsawStage *stage, Frame *frame, const JigsawLayout *layout,
                      JigsawKnob *knob, bool with_text)
{
    const PixelRect whole = canvas_clip(frame->canvas, layout->window);
    jigsaw_pieces_draw(frame, layout, knob);
    if (with_text)
        jigsaw_pieces_draw_text(frame, layout, stage->shows_tabs ? stage->widest_tab.text : NULL);
    jigsaw_draw_threads(frame, layout);
    frame->canvas->clip = whole;
}

/* Magnifies the cell under the pointer, or else a thread, if the grid leaves a corner free. */
static void draw_close_up(JigsawStage *stage, Frame *frame, const JigsawLayout *whole,
                          uint32_t hovered)
{
    const Rect window = whole->window;
    const double beside = rect_right(window) - rect_right(whole->picture) - 40;
    const double below = rect_bottom(window) - rect_bottom(whole->picture) - 56;
    const double side = floor(MIN(MAX(beside, below), CLOSE_UP_SIDE));
    if (side < 4 * CLOSE_UP_CELL || stage_is_small(frame))
        return;
    const Rect inset = {rect_right(window) - 20 - side, rect_bottom(window) - 22 - side, side,
                        side};
    const Point subject = hovered != NONE ? rect_centre(jigsaw_cell_rect(whole, hovered))
                                          : jigsaw_cursor_centre(whole, stage->thread);
    const Point spot = screen_to_picture(whole->picture, subject);
    const double w = CLOSE_UP_CELL * whole->jigsaw->columns;
    const double h = CLOSE_UP_CELL * whole->jigsaw->rows;
    const Rect picture = {rect_centre(inset).x - spot.x * w, rect_centre(inset).y - spot.y * h, w,
                          h};
    const JigsawLayout layout = jigsaw_layout_moved(*whole, picture, inset);
    draw_grid(stage, frame, &layout, &stage->close_up_knob, true);
    canvas_outline(frame->canvas, rect_inset(inset, -2, -2), 3, 2, frame->theme->line);
    const Phrase title = hovered != NONE
                             ? phrase("AT CELL %s", jigsaw_cell_name(layout.jigsaw, hovered).text)
                             : phrase("AT THREAD %u", stage->thread);
    draw_text(frame, (Rect){inset.x, inset.y - 26, side, 22}, ALIGN_LEFT, STYLE_HEADING,
              frame->theme->muted, title.text);
}

static void draw_footer(const JigsawStage *stage, Frame *frame, const JigsawLayout *layout)
{
    const Rect area = stage->footer_area;
    if (stage->footer == JIGSAW_PILE)
        jigsaw_pile_draw(frame, layout->state, area);
    else if (stage->footer == JIGSAW_CHART)
        jigsaw_chart_draw(frame, layout, (uint32_t)stage->first_thread, area);
    else if (stage->footer == JIGSAW_ALLOCATION)
        jigsaw_allocation_graph_draw(frame, layout->state, area);
    else if (stage->footer == JIGSAW_STATES)
        jigsaw_state_graph_draw(frame, stage->graph, area);
}

/* On a small stage that is much wider than it is high, the pile or the chart stands beside the
 * grid. */
static Rect cut_footer(JigsawStage *stage, const Frame *frame, const JigsawRunState *state,
                       Rect *area)
{
    const Jigsaw *jigsaw = state->schedule->jigsaw;
    const bool is_small = stage_is_small(frame);
    const bool is_graph = stage->footer == JIGSAW_ALLOCATION || stage->footer == JIGSAW_STATES;
    const bool is_beside = is_small && !is_graph && stage->footer != JIGSAW_NO_FOOTER &&
                           area->h < MIN_HEIGHT_FOR_FOOTER && jigsaw->columns <= 2 * jigsaw->rows &&
                           area->w > 1.4 * area->h;
    const double margin = is_small ? 10 : 20;
    const double indent = stage->footer != JIGSAW_CHART ? margin : is_small ? 26 : SIDE_SPACE;
    const double width = (is_beside ? floor(area->w * 0.55) : area->w) - indent - margin;
    const double pile = floor(area->h * (frame->for_audience ? 0.28 : 0.32));
    double height = 0;
    if (is_graph)
        height =
            frame->for_audience || area->h < MIN_HEIGHT_FOR_BOTH ? area->h : floor(area->h * 0.5);
    else if (stage->footer == JIGSAW_CHART)
        height = jigsaw_chart_height(frame, state->thread_count, width,
                                     area->h * (is_beside ? 0.8 : 0.26));
    else if (stage->footer == JIGSAW_PILE)
        height = is_beside
                     ? area->h
                     : CLAMP(jigsaw_pile_height(frame, jigsaw->count, width), pile, area->h / 2);
    const Rect footer =
        is_beside ? rect_cut_right(area, width + indent + margin) : rect_cut_bottom(area, height);
    stage->footer_area =
        (Rect){footer.x + indent, rect_centre(footer).y - height / 2, width, height};
    return footer;
}

void jigsaw_stage_draw(JigsawStage *stage, Frame *frame, Camera *camera, const Playback *playback,
                       Rect area)
{
    const JigsawRunState *state = jigsaw_run_state(playback->shown);
    const Colour background = frame->theme->background;
    const Rect footer = cut_footer(stage, frame, state, &area);
    stage->window = area;
    JigsawLayout layout = jigsaw_layout(state, playback->phase, area, area);
    layout.tab_space = stage->shows_tabs ? TAB_SPACE : 0;
    canvas_fill(frame->canvas, footer, background);
    draw_footer(stage, frame, &layout);
    if (area.h <= 0) {
        camera->fit = footer;
        return;
    }

    layout = jigsaw_stage_place(stage, frame, camera, layout, area);
    const uint32_t hovered = jigsaw_cell_at(&layout, frame->pointer);
    const bool slow = playback->speed <= READABLE_SPEED;
    jigsaw_place_callouts(frame, &layout, &stage->callout, slow);
    canvas_fill_around(frame->canvas, area, layout.picture, background);
    draw_grid(stage, frame, &layout, &stage->knob,
              !playback->alone || frame->for_audience ||
                  state->schedule->setup.scheduler == JIGSAW_SIMULATED);
    if (layout.cell_size < JIGSAW_MIN_KNOB_CELL && !frame->for_audience &&
        (slow || hovered != NONE))
        draw_close_up(stage, frame, &layout, hovered);
    jigsaw_draw_callouts(frame, &layout, &stage->callout, slow);
    if (hovered != NONE)
        jigsaw_draw_details(frame, &layout, hovered);
}
