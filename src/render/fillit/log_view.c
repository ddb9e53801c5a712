/* The Log tab: a student's pieces on the board, with the tray and the charts of the Search tab. */
#include "render/log_view.h"
#include "render/fillit/log_marks.h"

enum { SIDE_SPACE = 20, MIN_HEIGHT_FOR_CHARTS = 480, MIN_WIDTH_FOR_CHARTS = 480 };

typedef struct FillitLogView {
    LogView base;
    FillitTray tray;
} FillitLogView;

static FillitLogStep step_of(const View *view, const Run *replay)
{
    const FillitLog *log = fillit_log(((const LogView *)view)->log);
    const uint32_t line = (uint32_t)replay->position.step;
    FillitLogStep step = {.log = log, .state = log_replay_state(replay), .line = line};
    step.run = fillit_log_run(log, step.state, line);
    step.finding = line == log->log.finding_line ? log->finding : FILLIT_FINDS_NOTHING_TO_DRAW;
    const int word = log_replay_line(replay).word;
    if (word == FILLIT_WORD_PLACE || word == FILLIT_WORD_LIFT || log->lines[line].board_line == 0)
        return step;
    step.board = fillit_log_board(log, log->lines[line].board_line);
    step.differences = fillit_placed_differences(&step.state->placed, log, &step.board);
    /* A board that the pieces explain is drawn as those, which a board of '#' could not be. */
    step.shows_board = step.finding != FILLIT_FINDS_OTHER_BOARD &&
                       (log->places == 0 || !fillit_board_is_empty(step.differences));
    if (step.shows_board)
        step.run.side = step.board.side;
    else if (step.finding == FILLIT_FINDS_OTHER_BOARD)
        step.run.side = MAX(step.run.side, step.board.side);
    for (uint32_t piece = 0; step.shows_board && piece < log->problem.piece_count; piece++) {
        const uint32_t shape = log->problem.shapes[piece];
        const FillitBoard cells = fillit_square_cells(&step.board, fillit_letter(piece));
        if (step.run.spots[piece] != FILLIT_IN_TRAY)
            step.run.depth--;
        step.run.spots[piece] = FILLIT_IN_TRAY;
        if (fillit_shape_find(cells) != shape)
            continue;
        step.run.spots[piece] = fillit_board_first(&cells) - fillit_shapes[shape].cells[0];
        step.run.depth++;
    }
    return step;
}

static Stats stats(View *view, const Playback *playback)
{
    const FillitLogStep step = step_of(view, playback->run);
    const FillitRun *run = &step.run;
    const int32_t size = step.shows_board ? (int32_t)run->side : step.state->placed.size;
    const Phrase square = size > FILLIT_MAX_SIDE ? phrase("over %d", FILLIT_MAX_SIDE)
                          : size > 0             ? phrase("%d×%d", size, size)
                                                 : phrase("–");
    Stats result = {
        {{square, "square"}, {phrase("%u/%u", run->depth, run->problem->piece_count), "placed"}}};
    if (step.log->places > 0)
        result.items[2] = stat_count(run->backtracks, "backtrack", "backtracks");
    return result;
}

/* Draws the charts and the tray, and returns the space for the square. */
static Rect draw_surroundings(FillitLogView *self, Frame *frame, const FillitDrawState *state,
                              Rect area, Rect *legend)
{
    if (fillit_log(self->base.log)->places > 0 && !frame->for_audience && !stage_is_small(frame) &&
        area.h >= MIN_HEIGHT_FOR_CHARTS && area.w >= MIN_WIDTH_FOR_CHARTS) {
        const Rect charts = rect_cut_bottom(&area, round(CLAMP(area.h * 0.19, 92.0, 150.0)));
        fillit_draw_charts(frame, state, rect_inset(charts, SIDE_SPACE, 0));
    }
    *legend = rect_cut_bottom(&area, fillit_legend_height(frame, area));
    if (stage_is_small(frame)) {
        area = rect_inset(area, 8, 0);
        fillit_draw_small_tray(frame, state, &self->tray, &area);
        return area;
    }
    area = rect_inset(area, SIDE_SPACE, 0);
    if (area.w < area.h) {
        fillit_draw_tray_above(frame, state, &self->tray, &area);
        return area;
    }
    /* On a wide stage the tray stays near the square, and its cards stay small. */
    area = rect_inset(area, MAX(area.w - 1.7 * area.h, 0.0) / 2, 0);
    fillit_draw_tray_beside(frame, state, &self->tray, &area, false);
    return area;
}

static void draw_details(Frame *frame, const FillitLogStep *step, uint32_t piece, Rect place,
                         Rect area)
{
    const FillitCorner corner = fillit_corner_of(step->run.spots[piece]);
    fillit_draw_details(frame, &step->run, piece, fillit_log_position(step->log, piece, corner),
                        place, area);
}

static void draw_stage(View *view, Frame *frame, const Playback *playback, StageLayout stage)
{
    if (log_view_draw_if_empty(view, frame, stage))
        return;
    FillitLogView *self = (FillitLogView *)view;
    const FillitLogStep step = step_of(view, playback->shown);
    const LogLine line = log_replay_line(playback->shown);
    FillitDrawState state = fillit_draw_state(playback, &step.run);
    if (line.word == LOG_PLAIN && !state.too_fast && fillit_log_row_of(&step) == NONE)
        state.named = fillit_log_named_pieces(step.log, line.text);
    if (step.finding == FILLIT_FINDS_OUTSIDE)
        state.current = step.log->lines[step.line].piece;
    canvas_fill(frame->canvas, stage.area, frame->theme->background);
    Rect strip;
    const Rect board = draw_surroundings(self, frame, &state, stage.clear, &strip);
    /* A legend that followed quick steps would flicker. */
    if (state.speed <= FILLIT_MAX_READABLE_SPEED) {
        const Legend legend = fillit_log_legend(&step, &state);
        legend_draw_centred(frame, strip, &legend);
    }

    const PixelRect clip = canvas_clip(frame->canvas, rect_inset(board, -8, 0));
    const FillitGrid grid = fillit_fit_grid(
        &view->camera, frame, &state, rect_inset(fillit_leave_room_for_axes(frame, board), 0, 4),
        fillit_log_room(step.log));
    if (!state.too_fast)
        fillit_draw_log_row(frame, &step, grid);
    fillit_draw_axes(frame, grid, step.run.side, NONE, 0);
    Rect place = {0};
    const uint32_t hover = fillit_find_hovered(frame, &state, &self->tray, grid, &place);
    fillit_draw_board(frame, &state, grid, hover);
    fillit_draw_log_marks_under(frame, &step, &state, grid);
    fillit_draw_animation(frame, &state, grid,
                          camera_is_fitted(&view->camera) ? &self->tray : NULL);
    fillit_draw_log_marks_over(frame, &step, &state, grid);
    frame->canvas->clip = clip;
    if (hover != NONE)
        draw_details(frame, &step, hover, place, stage.area);
}

const ViewClass fillit_log_view = {
    .puzzle = &fillit_puzzle,
    .size = sizeof(FillitLogView),
    .default_strategy = &fillit_backtrack,
    .tabs = {{LOG_TAB_NAME, "line", "line", .starts_slow = true}},
    .open = log_view_open,
    .close = log_view_close,
    .start = log_view_start,
    .features = log_view_features,
    .stats = stats,
    .draw_panel = log_view_draw_panel,
    .draw_stage = draw_stage,
};
