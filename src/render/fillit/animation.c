/* Acts out the latest step: a piece that slides, is refused or is lifted, and why. */
#include "render/fillit/piece.h"

/* A piece that is only held over a spot is thin, so that what is under it shows. */
#define HELD_INSET 0.17

/* The part of a step after which a refused piece has arrived, and the crosses flash. */
#define ARRIVAL 0.55

static bool is_refusal(const FillitEvent *event)
{
    return event->kind == FILLIT_REFUSED || event->kind == FILLIT_RULED_OUT;
}

bool fillit_event_has_piece(const FillitMoment *moment)
{
    const FillitRun *run = moment->run;
    const bool at_rest = run->event.kind == FILLIT_SOLVED && moment->phase >= 1;
    return run->event.piece != NONE && !moment->hurried && !at_rest;
}

static Rect rect_lerp(Rect from, Rect to, double t)
{
    return (Rect){lerp(from.x, to.x, t), lerp(from.y, to.y, t), lerp(from.w, to.w, t),
                  lerp(from.h, to.h, t)};
}

/* Draws the event's piece, `along` the way from where it was to the event's spot. */
static void draw_moving(Frame *frame, const FillitRun *run, FillitGrid grid, Rect from,
                        double along, FillitLook look)
{
    const uint32_t piece = run->event.piece;
    const Rect to = fillit_piece_box(grid, run->problem->shapes[piece], run->event.spot);
    if (from.w != to.w && along < 1)
        look.ink = 0; /* or it would be set anew in every size on the way */
    fillit_draw_piece(frame, run->problem, piece, rect_lerp(from, to, along), look);
}

/* They swell past their size, and settle. */
static void draw_crosses(Frame *frame, FillitGrid grid, FillitBoard cells, double phase)
{
    const double flash = (phase - ARRIVAL) / (1 - ARRIVAL);
    for (uint32_t cell; flash > 0 && fillit_board_next(&cells, &cell);)
        fillit_draw_cross(frame, fillit_cell_rect(grid, cell), flash + 0.8 * sin(PI * flash));
}

static void draw_refusal(Frame *frame, const FillitMoment *moment, FillitGrid grid, Rect from)
{
    const Theme *theme = frame->theme;
    const FillitRun *run = moment->run;
    const bool was_down = run->event.cut == FILLIT_CUT_EXHAUSTED;
    const FillitLook look = {.fill = theme_swatches[run->event.piece],
                             .edge = moment->fast ? theme->bad : theme->solid,
                             .halo = theme->background,
                             .inset = HELD_INSET};
    draw_moving(frame, run, grid, from, was_down ? 1 : MIN(moment->phase / ARRIVAL, 1.0), look);

    /* Its letter goes where no cross will hide it. */
    const FillitBoard cells =
        fillit_shape_at(run->problem->shapes[run->event.piece], run->event.spot);
    const FillitBoard clear = fillit_board_without(cells, fillit_run_collisions(run));
    if (moment->phase >= ARRIVAL && !fillit_board_is_empty(clear))
        fillit_draw_letter(frame, fillit_cell_rect(grid, fillit_board_first(&clear)),
                           run->event.piece, theme->ink);
}

/* It leaves a trace, so that a still picture shows where it was. */
static void draw_lift(Frame *frame, const FillitMoment *moment, FillitGrid grid, Rect in_tray)
{
    const Theme *theme = frame->theme;
    const FillitRun *run = moment->run;
    const Colour trace =
        colour_mix(theme->panel, fillit_thin_colour(theme, run->event.piece), 0.55);
    draw_moving(frame, run, grid, in_tray, 1,
                (FillitLook){.fill = theme->panel, .edge = trace, .inset = HELD_INSET});
    if (moment->phase < 1)
        draw_moving(frame, run, grid, in_tray, 1 - moment->phase,
                    fillit_look_on_board(theme, moment, run->event.piece));
}

static void draw_arrival(Frame *frame, const FillitMoment *moment, FillitGrid grid, Rect from)
{
    const Theme *theme = frame->theme;
    const FillitEvent *event = &moment->run->event;
    const bool sets = moment->fast && (event->kind == FILLIT_FIXED || event->kind == FILLIT_SOLVED);
    FillitLook look = fillit_look_on_board(theme, moment, event->piece);
    if (sets)
        look.fill =
            colour_mix(fillit_look_hollow(theme, event->piece).fill, look.fill, moment->phase);
    if (!moment->fast) {
        look.halo = theme->solid;
        if (moment->run->from != FILLIT_IN_TRAY)
            look.inset = lerp(HELD_INSET, look.inset, moment->phase);
    } else if (look.edge) {
        look.edge = theme->text;
    }
    draw_moving(frame, moment->run, grid, from, sets ? 1 : moment->phase, look);
}

static void draw_piece_event(Frame *frame, const FillitMoment *moment, FillitGrid grid,
                             const FillitTray *tray)
{
    const FillitRun *run = moment->run;
    const uint32_t piece = run->event.piece;
    const uint32_t shape = run->problem->shapes[piece];
    /* With no tray to be seen, a piece comes out of nothing, to the left of the square. */
    const Rect in_tray =
        tray ? tray->pieces[piece]
             : (Rect){grid.origin.x - grid.pitch, grid.origin.y + grid.pitch * run->side / 2, 0, 0};
    const bool slides = run->from != FILLIT_IN_TRAY && run->event.kind != FILLIT_LIFTED;
    const Rect from = slides ? fillit_piece_box(grid, shape, run->from) : in_tray;
    const PixelRect clip = frame->canvas->clip;
    if (tray && !slides && moment->phase < 1) {
        frame->canvas->clip.left = 0;
        frame->canvas->clip.bottom = frame->canvas->height;
    }
    if (is_refusal(&run->event))
        draw_refusal(frame, moment, grid, from);
    else if (run->event.kind == FILLIT_LIFTED)
        draw_lift(frame, moment, grid, from);
    else
        draw_arrival(frame, moment, grid, from);
    frame->canvas->clip = clip;
}

void fillit_draw_event(Frame *frame, const FillitMoment *moment, FillitGrid grid,
                       const FillitTray *tray)
{
    const FillitEvent *event = &moment->run->event;
    if (moment->hurried)
        return;
    if (fillit_event_has_piece(moment))
        draw_piece_event(frame, moment, grid, tray);
    FillitBoard crossed =
        moment->fast ? fillit_fast_stranded(moment->fast) : fillit_run_collisions(moment->run);
    if (event->kind == FILLIT_HOLE_REFUSED && !fillit_board_has(&crossed, event->spot))
        fillit_board_flip(&crossed, event->spot);
    else if (event->kind == FILLIT_HOLE_SPENT || event->kind == FILLIT_HOLE_TAKEN_BACK)
        fillit_draw_hole(frame, fillit_cell_rect(grid, event->spot),
                         event->kind == FILLIT_HOLE_SPENT ? frame->theme->solid
                                                          : frame->theme->line);
    draw_crosses(frame, grid, crossed, moment->phase);
}
