/* The charts under the board: search depth over time, and how often each piece was placed. */
#include "render/fillit/draw.h"

enum {
    CHART_GAP = 28,
    LETTERS_HEIGHT = 16,
    MIN_BAR_WIDTH = 12,
    NARROWEST_DEPTH = 60,
    MIN_SLOTS = 32
};

/* Beyond this many steps a second, the latest moves are a blur. */
#define WHOLE_RUN_SPEED 2000.0
#define STROKE 1.5

/* One slot of the chart: a bar from the low depth to the high one, and the area under it. */
static void draw_range(Frame *frame, Rect slot, double unit, FillitRange range, Colour colour)
{
    const Theme *theme = frame->theme;
    const double top = rect_bottom(slot) - range.high * unit - STROKE;
    const double height = (range.high - range.low) * unit + STROKE;
    canvas_fill(frame->canvas, (Rect){slot.x, top, slot.w, rect_bottom(slot) - top},
                colour_mix(theme->background, theme->accent, 0.14));
    canvas_fill(frame->canvas, (Rect){slot.x, top, slot.w, height}, colour);
}

static void draw_latest(Frame *frame, const FillitDepthHistory *history, Rect plot, double unit)
{
    const uint32_t slots = (uint32_t)CLAMP(plot.w / 5, MIN_SLOTS, FILLIT_HISTORY_LENGTH);
    const uint32_t count = (uint32_t)MIN(history->changes + 1, slots);
    const double width = plot.w / MAX(count, MIN_SLOTS);
    uint8_t before = fillit_depth_ago(history, count - 1);
    for (uint32_t i = 0; i < count; i++) {
        const uint8_t depth = fillit_depth_ago(history, count - 1 - i);
        const double x = plot.x + i * width;
        draw_range(frame, (Rect){x, plot.y, width, plot.h}, unit, (FillitRange){depth, depth},
                   frame->theme->accent);
        draw_range(frame, (Rect){x, plot.y, 1, plot.h}, unit,
                   (FillitRange){MIN(before, depth), MAX(before, depth)}, frame->theme->accent);
        before = depth;
    }
}

static void draw_whole_run(Frame *frame, const FillitRun *run, Rect plot, double unit)
{
    const Theme *theme = frame->theme;
    const uint64_t steps = run->run.position.step + 1;
    const uint64_t span = UINT64_C(1) << run->history.shift;
    const double per_step = plot.w / (double)steps;
    for (uint64_t step = 0; step < steps; step += span) {
        const Rect slot = {plot.x + (double)step * per_step, plot.y,
                           (double)MIN(span, steps - step) * per_step, plot.h};
        const FillitRange range = fillit_depth_range(&run->history, step);
        draw_range(frame, slot, unit, range, colour_mix(theme->background, theme->accent, 0.5));
        canvas_fill(frame->canvas,
                    (Rect){slot.x, rect_bottom(slot) - range.high * unit - STROKE, slot.w, STROKE},
                    theme->accent);
    }
}

static void draw_depth(Frame *frame, const FillitDrawState *state, Rect area)
{
    const FillitRun *run = state->run;
    const bool ended = run->run.progress == PROGRESS_FINISHED;
    const bool whole = state->speed > WHOLE_RUN_SPEED ||
                       (ended && run->history.changes >= FILLIT_HISTORY_LENGTH / 2);
    panel_heading(frame, &area, area.w > 260 ? "PIECES ON THE BOARD" : "DEPTH",
                  whole ? "the whole run" : "the latest moves");
    const double unit = (area.h - STROKE) / run->problem->piece_count;
    const Point goal[] = {{area.x + 1, area.y + 1}, {rect_right(area), area.y + 1}};
    canvas_dots(frame->canvas, goal, COUNT_OF(goal), (Dots){0.8, 6, 0, INFINITY},
                frame->theme->line);
    canvas_fill(frame->canvas, (Rect){area.x, rect_bottom(area) - 1, area.w, 1},
                frame->theme->border);
    if (whole)
        draw_whole_run(frame, run, area, unit);
    else
        draw_latest(frame, &run->history, area, unit);
}

static void draw_moves(Frame *frame, const FillitRun *run, Rect area)
{
    const Theme *theme = frame->theme;
    const uint32_t count = run->problem->piece_count;
    uint32_t busiest = 0;
    for (uint32_t piece = 1; piece < count; piece++)
        if (run->moves[piece] > run->moves[busiest])
            busiest = piece;
    const uint64_t most = run->moves[busiest];
    panel_heading(
        frame, &area, "TIMES PUT DOWN",
        most > 0
            ? phrase("most: %c, %s", fillit_letter(busiest), panel_short_number(most).text).text
            : "");
    const Rect letters = rect_cut_bottom(&area, LETTERS_HEIGHT);
    const double spacing = MIN(area.w / count, 40.0);
    for (uint32_t piece = 0; piece < count; piece++) {
        const Rect track = rect_inset((Rect){area.x + piece * spacing, area.y, spacing, area.h},
                                      CLAMP(spacing * 0.12, 1.0, 3.0), 0);
        const double share = (double)run->moves[piece] / (double)MAX(most, 1);
        Rect rest = track;
        canvas_rounded(frame->canvas, track, 2, theme->panel);
        canvas_rounded(frame->canvas,
                       rect_cut_bottom(&rest, share > 0 ? MAX(share * track.h, 2.0) : 0), 2,
                       theme_swatches[piece]);
        if (spacing >= MIN_BAR_WIDTH || piece % 2 == 0)
            draw_text_at(frame, (Point){rect_centre(track).x, rect_centre(letters).y + 2},
                         (TextStyle){FACE_MEDIUM, STYLE_SMALL.size}, theme->muted,
                         (const char[]){fillit_letter(piece), '\0'});
    }
}

void fillit_draw_charts(Frame *frame, const FillitDrawState *state, Rect area)
{
    const uint32_t count = state->run->problem->piece_count;
    const double width = MAX(MAX(MIN(area.w * 0.38, count * 28.0), count * MIN_BAR_WIDTH), 220.0);
    draw_moves(frame, state->run, rect_cut_right(&area, width));
    rect_cut_right(&area, CHART_GAP);
    if (area.w >= NARROWEST_DEPTH)
        draw_depth(frame, state, area);
}

void fillit_draw_charts_in_column(Frame *frame, const FillitDrawState *state, Rect area)
{
    area.h = 104;
    draw_depth(frame, state, area);
    area.y += area.h;
    draw_moves(frame, state->run, area);
}
