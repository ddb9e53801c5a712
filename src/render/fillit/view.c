/* fillit's view: a board, a tray of pieces, and charts of the search. */
#include "render/fillit/draw.h"

#include "core/fillit/fillit.h"

enum {
    SIDE_SPACE = 20,
    SURROUND = 56, /* added to the clear height, for the stage's shape and the charts' share */
    MAX_TREE_ZOOM = 3,
    ESTIMATE_STEPS = 200000,
    /* The progress box appears after this many steps, so that it does not flash on short seeks. */
    LONG_BACKTRACK_STEPS = 20000000,
    LONG_FAST_STEPS = 1000000,
};

enum { LAYOUT_BOARD, LAYOUT_TREE };

typedef struct FillitView {
    View view;
    FillitProblem problem;
    Notes notes;
    uint32_t max_side; /* the side of square that the stage leaves room for */
    FillitPlaces places;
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
    const FillitStrictness strictness = fillit_rules_of(view->options.rules)->strictness;
    if (!fillit_parse(input, strictness, &self->problem, &self->notes, error))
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
    const bool has_tree = view->options.strategy != &fillit_fast;
    return (TabFeatures){.layouts = has_tree ? 1U << LAYOUT_BOARD | 1U << LAYOUT_TREE : 0,
                         .strategies = true};
}

/* The count behind the prune strategy's latest step, which has lifted a piece for it. */
static FillitProof count_walled_off(const FillitBacktrack *search)
{
    const FillitRun *run = &search->state;
    const FillitBoard lifted =
        fillit_shape_at(run->problem->shapes[run->event.piece], run->event.spot);
    const FillitBoard cells =
        fillit_walled_off(fillit_board_or(search->covered, lifted), run->side);
    return (FillitProof){.prune = FILLIT_PRUNE_AREA,
                         .out_of_reach = cells,
                         .have = fillit_run_spare_cells(run),
                         .need = fillit_board_count(cells)};
}

static FillitDrawState draw_state(const Playback *playback, const Run *run)
{
    FillitDrawState state = fillit_draw_state(playback, fillit_run(run));
    state.fast = run->strategy == &fillit_fast ? fillit_fast_run(run) : NULL;
    if (state.speed > FILLIT_MAX_READABLE_SPEED)
        return state;
    if (state.fast)
        state.proof = fillit_proof(state.fast);
    else if (state.run->event.prune == FILLIT_PRUNE_AREA)
        state.proof = count_walled_off((const FillitBacktrack *)run);
    /* The text of a lesson in an older format may speak of the larger square. */
    state.shows_ruled_out = playback->marks && state.run->event.kind == FILLIT_GREW &&
                            state.proof.prune != FILLIT_NO_PRUNE;
    return state;
}

static Stats stats(View *view, const Playback *playback)
{
    (void)view;
    const FillitDrawState state = draw_state(playback, playback->run);
    const FillitRun *run = state.run;
    const FillitFast *fast = state.fast;
    const uint32_t count = run->problem->piece_count;
    const Stat square = {phrase("%u×%u", run->side, run->side), "square"};
    const Stat backtracks = stat_count(run->backtracks, "backtrack", "backtracks");
    if (!fast)
        return (Stats){{square, {phrase("%u/%u", run->depth, count), "placed"}, backtracks}};
    const uint32_t holes = fillit_board_count(fillit_shown_holes(&state));
    return (Stats){{square,
                    {phrase("%u/%u", fast->fixed, count), "fixed"},
                    {phrase("%u/%u", holes, fillit_run_spare_cells(run)), "holes spent"},
                    backtracks}};
}

static void draw_panel(View *view, Frame *frame, const Playback *playback, Rect area)
{
    const FillitDrawState state = draw_state(playback, playback->run);
    fillit_draw_panel(frame, &state, &((FillitView *)view)->places.tray, area);
}

/* The parts of the stage. */
typedef struct Layout {
    Rect board;
    Rect legend;
    Rect count;
    bool has_tray; /* on the stage or in the panel */
} Layout;

/*
 * Draws the charts; or with no panel, the tray if there is room for it. A slide has no charts,
 * whose text is too small. With no panel, every strategy leaves space for a legend, so that boards
 * line up.
 */
static Layout draw_surroundings(FillitView *self, Frame *frame, const FillitDrawState *state,
                                bool alone, Rect clear)
{
    Layout layout = {.board = clear, .has_tray = !alone};
    Rect *board = &layout.board;
    const double height = clear.h + SURROUND;
    const bool wide = clear.w > height * (frame->for_audience ? 1.3 : 1);
    if (!frame->for_audience && !(alone && wide) && !stage_is_small(frame)) {
        const Rect charts = rect_cut_bottom(board, round(CLAMP(height * 0.18, 92.0, 150.0)));
        fillit_draw_charts(frame, state,
                           rect_inset(charts, clear.w > 700 ? 2 * SIDE_SPACE : SIDE_SPACE, 0));
    }
    layout.legend = rect_cut_bottom(board, state->fast ? fillit_legend_height(frame, clear)
                                           : alone     ? FILLIT_LEGEND_HEIGHT
                                                       : 0);
    Rect inner = rect_inset_top(rect_inset(*board, SIDE_SPACE, 0), -4);
    const bool has_count = state->run->run.strategy != &fillit_backtrack;
    if (stage_is_small(frame)) {
        /* Only a lesson needs the pieces beside the square. */
        const bool draws_tray = alone && frame->for_audience && !stage_is_tiny(frame, clear);
        layout.has_tray |= draws_tray;
        *board = rect_inset(*board, 8, 0);
        if (draws_tray)
            fillit_draw_small_tray(frame, state, &self->places.tray, board);
        *board = rect_inset_top(rect_inset(*board, 4 - SIDE_SPACE, 0), 6);
    } else if (alone && wide) {
        layout.has_tray = true;
        layout.count = fillit_draw_tray_beside(frame, state, &self->places.tray, &inner, has_count);
        rect_cut_left(board, inner.x - SIDE_SPACE - board->x);
    } else if (alone && frame->for_audience &&
               (clear.h > clear.w || state->run->problem->piece_count <= FILLIT_MAX_TRAY_COLUMNS)) {
        layout.has_tray = true;
        fillit_draw_tray_above(frame, state, &self->places.tray, &inner);
        rect_cut_top(board, inner.y - board->y);
    } else if (alone && frame->for_audience && clear.w > canvas_bounds(frame->canvas).w / 2) {
        /* Only a stage that shares a slide's width goes without the pieces. */
        layout.has_tray = true;
        fillit_draw_small_tray(frame, state, &self->places.tray, &inner);
        *board = rect_inset(inner, -SIDE_SPACE, 0);
    } else if (!frame->for_audience && has_count &&
               inner.w - inner.h >= FILLIT_COUNT_WIDTH + SIDE_SPACE) {
        /* The square moves aside only as far as it must. */
        layout.count = (Rect){inner.x, inner.y, FILLIT_COUNT_WIDTH, inner.h};
        rect_cut_left(board, MAX(2 * (FILLIT_COUNT_WIDTH + SIDE_SPACE) - (inner.w - inner.h), 0.0));
    }
    return layout;
}

/* A legend that followed quick steps would flicker: a slide then has none, and the player all. */
static void draw_legend(Frame *frame, const FillitDrawState *state, Rect strip)
{
    const bool quick = state->speed > (frame->for_audience ? FILLIT_MAX_READABLE_SPEED : 0);
    if (frame->for_audience ? quick : !state->fast)
        return;
    const Legend legend = quick ? fillit_legend_whole() : fillit_legend_of_step(state);
    legend_draw_centred(frame, strip, &legend);
}

/* Returns the piece under the pointer, or NONE, and `place` gets its box. */
static uint32_t draw_square(FillitView *self, Frame *frame, const Playback *playback,
                            const FillitDrawState *state, StageLayout stage, Rect *place)
{
    View *view = &self->view;
    const Layout layout = draw_surroundings(self, frame, state, playback->alone, stage.clear);
    draw_legend(frame, state, layout.legend);

    const Rect board = rect_inset_top(layout.board, -8);
    const PixelRect clip =
        canvas_clip(frame->canvas, rect_inset_top(board, stage.area.y - board.y));
    Rect room = rect_inset(board, SIDE_SPACE, 2);
    if (frame->for_audience)
        room = fillit_leave_room_for_axes(frame, room);
    /* Space for a larger square would tell a class that this one is too small, or waste a slide. */
    const FillitGrid grid =
        fillit_fit_grid(&view->camera, frame, state, room,
                        playback->hides_answer || playback->marks ? 0 : self->max_side);
    const bool marks_spot = state->speed <= FILLIT_MAX_READABLE_SPEED && state->current != NONE;
    if (frame->for_audience)
        fillit_draw_axes(frame, grid, fillit_drawn_side(state),
                         marks_spot ? state->run->event.spot : NONE, 1);
    self->places.grid = grid;
    const uint32_t hover = fillit_find_hovered(frame, state, &self->places.tray, grid, place);
    fillit_draw_board(frame, state, grid, hover);
    /* A zoomed board may lie under the panel, where a piece on it must not show. */
    const bool by_tray = layout.has_tray && camera_is_fitted(&view->camera);
    fillit_draw_animation(frame, state, grid, by_tray ? &self->places.tray : NULL);
    frame->canvas->clip = clip;
    fillit_draw_count(frame, state, layout.count);
    return hover;
}

static void draw_tree(FillitView *self, Frame *frame, const FillitDrawState *state,
                      StageLayout stage)
{
    Camera *camera = &self->view.camera;
    camera->fit = rect_inset(stage.clear, stage_is_small(frame) ? 10 : SIDE_SPACE, 4);
    camera_limit_zoom(camera, MAX_TREE_ZOOM);
    const PixelRect clip = canvas_clip(frame->canvas, stage.area);
    fillit_draw_tree(frame, state, self->places.nodes, camera_picture(camera));
    frame->canvas->clip = clip;
}

static void draw_stage(View *view, Frame *frame, const Playback *playback, StageLayout stage)
{
    FillitView *self = (FillitView *)view;
    const FillitDrawState state = draw_state(playback, playback->shown);
    canvas_fill(frame->canvas, stage.area, frame->theme->background);
    if (playback->alone)
        self->places = (FillitPlaces){0};
    Rect place = {0};
    uint32_t hover = NONE;
    if (view_layout(view) == LAYOUT_TREE && !state.fast)
        draw_tree(self, frame, &state, stage);
    else
        hover = draw_square(self, frame, playback, &state, stage, &place);

    const Diagnostic *note = &self->notes.kept[0];
    if (self->notes.count > 0 && !playback->alone)
        draw_paragraph(frame, rect_inset(stage.controls, 0, -3), ALIGN_LEFT, STYLE_SMALL,
                       frame->theme->warning,
                       phrase("Line %u: %s.", note->place.line, note->message.text).text);
    const uint64_t long_seek = state.fast ? LONG_FAST_STEPS : LONG_BACKTRACK_STEPS;
    if (playback->exploring && playback->run->position.step > long_seek)
        fillit_draw_progress_box(frame, &state, stage.clear);
    else if (hover != NONE)
        fillit_draw_details(frame, state.run, hover, fillit_cell_name(state.run->spots[hover]),
                            place, stage.area);
}

static bool locate(View *view, const Playback *playback, Text name, Outline *outline)
{
    return fillit_locate(fillit_run(playback->shown), &((FillitView *)view)->places, name, outline);
}

const ViewClass fillit_view = {
    .puzzle = &fillit_puzzle,
    .size = sizeof(FillitView),
    .for_answer = &fillit_answer_view,
    .for_log = &fillit_log_view,
    .default_strategy = &fillit_backtrack,
    .tabs = {{"search", "step", "placement", .starts_slow = true}},
    .layouts = {[LAYOUT_BOARD] = "board", [LAYOUT_TREE] = "tree"},
    .mark_names = "a piece (A), a card (card A), a cell by row and column (2 3), cells (1 1 to 2 "
                  "2) or a node of the tree (node 4)",
    .editor = &fillit_editor,
    .task = &fillit_task,
    .open = open_view,
    .start = start,
    .features = features,
    .stats = stats,
    .draw_panel = draw_panel,
    .draw_stage = draw_stage,
    .locate = locate,
};
