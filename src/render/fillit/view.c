#include "render/fillit/view.h"

#include "core/fillit/fillit.h"
#include "core/fillit/judge.h"
#include "render/fillit/draw.h"
#include "render/widgets/callout.h"

/* In steps a second. */
#define MAX_ANIMATED_SPEED 300.0
#define MAX_SPEED 1e8

#define MAX_CELL_SIZE 120.0

enum {
    MARGIN = 20,
    LEGEND_HEIGHT = 28,
    ESTIMATE_STEPS = 200000,
    /* The progress box appears after this many steps, so that it does not flash on short seeks. */
    LONG_BACKTRACK_STEPS = 20000000,
    LONG_FAST_STEPS = 1000000,
};

typedef struct FillitView {
    View view;
    FillitProblem problem;
    Notes notes;
    uint32_t max_side; /* the side of square that the stage leaves room for */
    FillitTray tray;
} FillitView;

/* Estimates the final side, so that cells keep their size and the square is seen to grow. */
static uint32_t estimate_side(const FillitProblem *problem)
{
    Run *run = fillit_fast.start(problem);
    if (!run)
        return 0;
    fillit_fast.advance(run, (Position){ESTIMATE_STEPS, 1});
    const uint32_t side = fillit_run(run)->side;
    run_destroy(run);
    return side;
}

static bool open_view(View *view, Text input, Diagnostic *error)
{
    FillitView *self = (FillitView *)view;
    if (!fillit_parse(input, fillit_strictness(view->options.rules), &self->problem, &self->notes,
                      error))
        return false;
    self->problem.small_memo = true;
    self->max_side = estimate_side(&self->problem);
    return true;
}

static Run *start(View *view)
{
    return view->options.strategy->start(&((FillitView *)view)->problem);
}

static TabFeatures features(const View *view)
{
    (void)view;
    return (TabFeatures){.strategies = true};
}

static FillitDrawState draw_state(const Playback *playback, const Run *run)
{
    const double speed = playback->seeking ? MAX_SPEED : MIN(playback->speed, MAX_SPEED);
    return (FillitDrawState){
        .run = fillit_run(run),
        .fast = run->strategy == &fillit_fast ? fillit_fast_run(run) : NULL,
        .phase = playback->phase,
        .speed = speed,
        .too_fast = speed > MAX_ANIMATED_SPEED,
    };
}

static Stats stats(View *view, const Playback *playback)
{
    (void)view;
    const FillitDrawState state = draw_state(playback, playback->run);
    return fillit_stats(&state);
}

static void draw_panel(View *view, Frame *frame, const Playback *playback, Rect area)
{
    const FillitDrawState state = draw_state(playback, playback->run);
    fillit_draw_panel(frame, &state, &((FillitView *)view)->tray, area);
}

static FillitGrid fit_grid(FillitView *self, const FillitDrawState *state, Rect area, double scale)
{
    Camera *camera = &self->view.camera;
    const double side = fillit_drawn_side(state);
    const double max_side = MAX(side, self->max_side);
    const double size = MIN(MIN(area.w, area.h), max_side * MAX_CELL_SIZE);
    camera->fit = rect_around(rect_centre(area), size, size);
    camera->max_zoom = MAX(max_side / 3, 1.5);
    const Rect picture = camera_picture(camera);
    /* Whole pixels, so that the gaps between cells are all alike. */
    const double cell = MAX(floor(picture.w / max_side * scale), 1.0) / scale;
    const Rect square = rect_around(rect_centre(picture), side * cell, side * cell);
    return (FillitGrid){{round(square.x * scale) / scale, round(square.y * scale) / scale}, cell};
}

/* The piece under the pointer, on the board or in the tray, or NONE. `place` gets its box. */
static uint32_t find_hovered(const FillitView *self, const Frame *frame,
                             const FillitDrawState *state, FillitGrid grid, Rect *place)
{
    const bool on_board =
        !state->too_fast && rect_contains(canvas_clip_rect(frame->canvas), frame->pointer);
    for (uint32_t piece = 0; piece < self->problem.piece_count; piece++) {
        *place = self->tray.cards[piece];
        if (rect_contains(*place, frame->pointer))
            return piece;
        const uint32_t shape = self->problem.shapes[piece];
        const uint32_t spot = state->run->spots[piece];
        for (size_t i = 0; on_board && spot != FILLIT_IN_TRAY && i < FILLIT_SHAPE_CELLS; i++) {
            *place = fillit_piece_box(grid, shape, spot);
            if (rect_contains(fillit_cell_rect(grid, spot + fillit_shapes[shape].cells[i]),
                              frame->pointer))
                return piece;
        }
    }
    return NONE;
}

static void draw_details(Frame *frame, const FillitRun *run, uint32_t piece, Rect place, Rect area)
{
    Card card = {.title = phrase("Piece %c", fillit_letter(piece))};
    if (run->spots[piece] == FILLIT_IN_TRAY)
        card_add(&card, "in the tray");
    else
        card_add(&card, "at %s", fillit_cell_name(run->spots[piece]).text);
    card_add(&card, "put down %s", phrase_count(run->moves[piece], "time").text);
    card_draw(frame, &card, place, rect_inset(area, 8, 8));
}

static void draw_stage(View *view, Frame *frame, const Playback *playback, Rect area)
{
    FillitView *self = (FillitView *)view;
    const FillitDrawState state = draw_state(playback, playback->shown);
    canvas_fill(frame->canvas, area, frame->theme->background);
    Rect board = area;
    /* With no panel, a wide stage has the tray at its side in place of the charts. */
    const bool own_tray = playback->alone && area.w > area.h;
    /* The legend goes under both. Every strategy leaves space for it, so that boards line up. */
    Rect legend = own_tray ? rect_cut_bottom(&board, LEGEND_HEIGHT) : (Rect){0};
    if (own_tray) {
        Rect side = rect_inset(rect_cut_left(&board, area.w * 0.38), MARGIN, 0);
        rect_cut_top(&side, STAGE_CONTROLS_HEIGHT + 8);
        fillit_draw_tray(frame, &state, &self->tray, &side, side.h);
    } else {
        const Rect charts = rect_cut_bottom(&board, round(CLAMP(area.h * 0.18, 92.0, 150.0)));
        fillit_draw_charts(frame, &state,
                           rect_inset(charts, area.w > 700 ? 2 * MARGIN : MARGIN, 0));
        legend = rect_cut_bottom(&board, state.fast || playback->alone ? LEGEND_HEIGHT : 0);
    }
    if (state.fast)
        fillit_draw_legend(frame, legend);

    const PixelRect clip = canvas_clip(frame->canvas, board);
    rect_cut_top(&board, STAGE_CONTROLS_HEIGHT - 8);
    const FillitGrid grid =
        fit_grid(self, &state, rect_inset(board, MARGIN, 2), frame->canvas->scale);
    Rect place = {0};
    const uint32_t hover = find_hovered(self, frame, &state, grid, &place);
    fillit_draw_board(frame, &state, grid, hover);
    /* A zoomed board may lie under the panel, where a piece on it must not show. */
    const bool by_tray = (own_tray || !playback->alone) && camera_is_fitted(&view->camera);
    fillit_draw_animation(frame, &state, grid, by_tray ? &self->tray : NULL);
    frame->canvas->clip = clip;

    const Diagnostic *note = &self->notes.kept[0];
    if (self->notes.count > 0 && !playback->alone)
        draw_paragraph(frame, rect_inset(view->free_controls, 0, -3), ALIGN_LEFT, STYLE_SMALL,
                       frame->theme->warning,
                       phrase("Line %u: %s.", note->place.line, note->message.text).text);
    const uint64_t long_seek = state.fast ? LONG_FAST_STEPS : LONG_BACKTRACK_STEPS;
    if (playback->exploring && playback->run->position.step > long_seek)
        fillit_draw_progress_box(frame, &state, board);
    else if (hover != NONE)
        draw_details(frame, state.run, hover, place, area);
}

const ViewClass fillit_view = {
    .puzzle = &fillit_puzzle,
    .size = sizeof(FillitView),
    .for_answer = &fillit_answer_view,
    .default_strategy = &fillit_backtrack,
    .tabs = {{"search", "step", "placement", .starts_slow = true}},
    .editor = &fillit_editor,
    .open = open_view,
    .start = start,
    .features = features,
    .stats = stats,
    .draw_panel = draw_panel,
    .draw_stage = draw_stage,
};
