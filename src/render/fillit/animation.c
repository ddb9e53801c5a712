/* Animates the latest step: a piece that slides, is refused or is lifted, and the reason. */
#include "render/fillit/draw.h"

/* The part of a step after which a refused piece has arrived, and the crosses flash. */
#define ARRIVAL 0.55

static Rect rect_lerp(Rect from, Rect to, double t)
{
    return (Rect){lerp(from.x, to.x, t), lerp(from.y, to.y, t), lerp(from.w, to.w, t),
                  lerp(from.h, to.h, t)};
}

/* Draws the event's piece, `along` the way from where it was to the event's spot. */
static void draw_moving(Frame *frame, const FillitRun *run, FillitGrid grid, Rect from,
                        double along, FillitStyle style)
{
    const uint32_t piece = run->event.piece;
    const Rect to = fillit_piece_box(grid, run->problem->shapes[piece], run->event.spot);
    if (from.w != to.w && along < 1)
        style.letter = 0; /* or the letter would be rendered again at every size on the way */
    fillit_draw_piece(frame, piece, run->problem->shapes[piece], rect_lerp(from, to, along), style);
}

static void draw_refusal(Frame *frame, const FillitDrawState *state, FillitGrid grid, Rect from)
{
    const Theme *theme = frame->theme;
    const FillitRun *run = state->run;
    const bool was_down =
        run->event.prune == FILLIT_PRUNE_EXHAUSTED || run->event.kind == FILLIT_LIFTED;
    const bool is_pruned = run->event.prune != FILLIT_PRUNE_COLLISION;
    FillitStyle style =
        fillit_style_thin(theme, run->event.piece, is_pruned ? theme->bad : theme->solid);
    /* A pruned piece lies on no other, and must be seen to wall cells off. */
    if (is_pruned)
        style.inset /= 2;
    draw_moving(frame, run, grid, from, was_down ? 1 : MIN(state->phase / ARRIVAL, 1.0), style);

    /* The piece's letter goes where no cross, or shaded cell, will hide it. */
    const FillitBoard cells =
        fillit_shape_at(run->problem->shapes[run->event.piece], run->event.spot);
    FillitBoard clear = fillit_board_without(cells, fillit_run_collisions(run));
    if (state->phase >= ARRIVAL)
        clear = fillit_board_without(clear, fillit_draw_shaded_under(frame, state, grid, cells));
    if (state->phase >= ARRIVAL && !fillit_board_is_empty(clear))
        fillit_draw_letter(frame, fillit_cell_rect(grid, fillit_board_first(&clear)),
                           run->event.piece, theme->ink);
}

static void draw_lift(Frame *frame, const FillitDrawState *state, FillitGrid grid, Rect in_tray)
{
    const Theme *theme = frame->theme;
    const FillitRun *run = state->run;
    draw_moving(frame, run, grid, in_tray, 1, fillit_style_lifted(theme, run->event.piece));
    if (state->phase < 1)
        draw_moving(frame, run, grid, in_tray, 1 - state->phase,
                    fillit_style_on_board(theme, state, run->event.piece));
}

static void draw_arrival(Frame *frame, const FillitDrawState *state, FillitGrid grid, Rect from)
{
    const Theme *theme = frame->theme;
    const FillitEvent *event = &state->run->event;
    const bool fixes = state->fast && (event->kind == FILLIT_FIXED || event->kind == FILLIT_SOLVED);
    FillitStyle style = fillit_style_on_board(theme, state, event->piece);
    if (fixes)
        style.fill =
            colour_mix(fillit_style_hollow(theme, event->piece).fill, style.fill, state->phase);
    if (!state->fast) {
        style.halo = theme->solid;
        if (state->run->from != FILLIT_IN_TRAY)
            style.inset = lerp(FILLIT_THIN_INSET, style.inset, state->phase);
    } else if (style.on_trial) {
        style.edge = theme->text;
    }
    draw_moving(frame, state->run, grid, from, fixes ? 1 : state->phase, style);
}

static void draw_piece_event(Frame *frame, const FillitDrawState *state, FillitGrid grid,
                             const FillitTray *tray)
{
    const FillitRun *run = state->run;
    const uint32_t piece = run->event.piece;
    const uint32_t shape = run->problem->shapes[piece];
    /* With no tray on the screen, a piece grows from a point to the left of the square. */
    const Rect in_tray = tray ? tray->pieces[piece]
                              : (Rect){grid.origin.x - grid.cell_size,
                                       grid.origin.y + grid.cell_size * run->side / 2, 0, 0};
    const bool slides = run->from != FILLIT_IN_TRAY && run->event.kind != FILLIT_LIFTED;
    const Rect from = slides ? fillit_piece_box(grid, shape, run->from) : in_tray;
    const PixelRect clip = frame->canvas->clip;
    if (tray && !slides && state->phase < 1) {
        frame->canvas->clip.left = 0;
        frame->canvas->clip.bottom = frame->canvas->height;
    }
    if (run->event.kind == FILLIT_REFUSED || run->event.kind == FILLIT_RULED_OUT ||
        fillit_walls_off(state))
        draw_refusal(frame, state, grid, from);
    else if (run->event.kind == FILLIT_LIFTED)
        draw_lift(frame, state, grid, from);
    else
        draw_arrival(frame, state, grid, from);
    frame->canvas->clip = clip;
}

FillitBoard fillit_crossed_cells(const FillitDrawState *state)
{
    const FillitEvent *event = &state->run->event;
    if (fillit_walls_off(state))
        return state->proof.out_of_reach;
    FillitBoard crossed =
        state->fast ? fillit_proof(state->fast).out_of_reach : fillit_run_collisions(state->run);
    if (event->kind == FILLIT_HOLE_REFUSED && !fillit_board_has(&crossed, event->spot))
        fillit_board_flip(&crossed, event->spot);
    return crossed;
}

void fillit_draw_animation(Frame *frame, const FillitDrawState *state, FillitGrid grid,
                           const FillitTray *tray)
{
    const FillitEvent *event = &state->run->event;
    if (state->too_fast)
        return;
    if (fillit_animates_piece(state))
        draw_piece_event(frame, state, grid, tray);
    if (event->kind == FILLIT_HOLE_SPENT || event->kind == FILLIT_HOLE_TAKEN_BACK)
        fillit_draw_hole(frame, fillit_cell_rect(grid, event->spot),
                         event->kind == FILLIT_HOLE_SPENT ? frame->theme->solid
                                                          : frame->theme->line);
    /* The crosses grow past their full size, and shrink back to it. */
    const double flash = (state->phase - ARRIVAL) / (1 - ARRIVAL);
    if (flash > 0)
        fillit_draw_crosses(frame, grid, fillit_crossed_cells(state),
                            flash + 0.8 * sin(PI * flash));
}
