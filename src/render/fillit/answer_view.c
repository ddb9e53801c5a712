/* The answer view: a submitted square beside the right one, piece by piece. */
#include "render/answer_view.h"
#include "core/fillit/judge/judge.h"
#include "render/fillit/draw.h"

#define MAX_CELL_SIZE 96.0

enum { THEIRS, OURS, SQUARES, SQUARE_GAP = 24, TITLE_HEIGHT = 34 };

typedef struct FillitAnswerView {
    AnswerView answer;
    FillitProblem problem;
    FillitSquare squares[SQUARES];
} FillitAnswerView;

static Phrase describe_part(const AnswerView *answer, uint32_t piece)
{
    const FillitBoard cells = fillit_square_cells(
        &((const FillitAnswerView *)answer)->squares[THEIRS], fillit_letter(piece));
    if (fillit_board_is_empty(cells))
        return phrase("no %c", fillit_letter(piece));
    return phrase("%c at %s", fillit_letter(piece),
                  fillit_cell_name(fillit_board_first(&cells)).text);
}

static bool fill_squares(FillitAnswerView *self, Text answer)
{
    Run *run = strategy_solve(&fillit_fast, &self->problem);
    Buffer ours = {0};
    if (run)
        fillit_print_square(fillit_run(run), &ours);
    const bool filled =
        run && !ours.failed && fillit_square_read(&self->problem, answer, &self->squares[THEIRS]) &&
        fillit_square_read(&self->problem, buffer_text(&ours), &self->squares[OURS]);
    buffer_free(&ours);
    run_destroy(run);
    return filled;
}

static bool open_view(View *view, Text input, Diagnostic *error)
{
    FillitAnswerView *self = (FillitAnswerView *)view;
    const FillitStrictness strictness = fillit_rules_of(view->options.rules)->strictness;
    if (!fillit_parse(input, strictness, &self->problem, &(Notes){0}, error))
        return false;
    self->answer.parts = self->problem.piece_count;
    self->answer.describe_part = describe_part;
    return fill_squares(self, view->options.answer) || FAIL_NO_MEMORY(error);
}

static TabFeatures features(const View *view)
{
    TabFeatures result = answer_view_features(view);
    if (((const FillitAnswerView *)view)->squares[THEIRS].side == 0)
        result.stage_is_ours = "Our square, not yours.";
    return result;
}

static Phrase side_name(const FillitSquare *square)
{
    return square->side > 0 ? phrase("%u×%u", square->side, square->side) : phrase("–");
}

static Stats stats(View *view, const Playback *playback)
{
    (void)playback;
    const FillitAnswerView *self = (const FillitAnswerView *)view;
    return (Stats){{stat_count(self->problem.piece_count, "piece", "pieces"),
                    {side_name(&self->squares[THEIRS]), "the answer"},
                    {side_name(&self->squares[OURS]), "smallest"}}};
}

/* A letter whose cells do not have its piece's shape is drawn cell by cell, as written. */
static void draw_letter(Frame *frame, const FillitProblem *problem, uint32_t piece,
                        FillitBoard cells, FillitGrid grid, FillitStyle style)
{
    const uint32_t shape = problem->shapes[piece];
    if (fillit_shape_find(cells) == shape) {
        const uint32_t spot = fillit_board_first(&cells) - fillit_shapes[shape].cells[0];
        fillit_draw_piece(frame, piece, shape, fillit_piece_box(grid, shape, spot), style);
        return;
    }
    for (uint32_t cell; fillit_board_next(&cells, &cell);) {
        const Rect rect = fillit_cell_rect(grid, cell);
        fillit_draw_cell(frame, rect, style.fill);
        fillit_draw_letter(frame, rect, piece, style.letter);
    }
}

/* Pieces not yet reached are hollow. The wrong one has a cross, and in our square a green halo. */
static void draw_square(Frame *frame, const FillitAnswerView *self, size_t which, FillitGrid grid,
                        uint64_t step)
{
    const Theme *theme = frame->theme;
    const FillitSquare *square = &self->squares[which];
    const uint32_t best_side = self->squares[OURS].side;
    FillitBoard cells = fillit_board_rectangle(square->side, square->side);
    for (uint32_t cell; fillit_board_next(&cells, &cell);) {
        const Rect rect = fillit_cell_rect(grid, cell);
        const bool spare = MAX(fillit_x(cell), fillit_y(cell)) >= best_side;
        fillit_draw_cell(frame, rect,
                         spare ? colour_mix(theme->panel, theme->bad, 0.25) : theme->panel);
        if (square->cells[cell] == '?' || square->cells[cell] == '\0')
            fillit_draw_cross(frame, rect, 1);
    }
    for (uint32_t piece = 0; piece < self->problem.piece_count; piece++) {
        const bool wrong = piece == self->answer.view.verdict.at && piece < step;
        FillitStyle style =
            piece < step ? fillit_style_solid(theme, piece) : fillit_style_hollow(theme, piece);
        if (wrong)
            style.halo = which == THEIRS ? theme->bad : theme->good;
        cells = fillit_square_cells(square, fillit_letter(piece));
        draw_letter(frame, &self->problem, piece, cells, grid, style);
        if (wrong && which == THEIRS && !fillit_board_is_empty(cells)) {
            const Rect first = fillit_cell_rect(grid, fillit_board_first(&cells));
            const double size = MIN(first.w, 48.0); /* small enough to leave the letter clear */
            const Point corner = {first.x + size / 8, first.y + size / 8};
            fillit_draw_cross(frame, rect_around(corner, size, size), 1);
        }
    }
}

static void draw_stage(View *view, Frame *frame, const Playback *playback, StageLayout stage)
{
    const FillitAnswerView *self = (const FillitAnswerView *)view;
    const double side = MAX(self->squares[THEIRS].side, self->squares[OURS].side);
    canvas_fill(frame->canvas, stage.area, frame->theme->background);
    Rect area = rect_inset_top(stage.clear, 12);
    rect_cut_top(&area, fmax(stage.area.y + TITLE_HEIGHT - area.y, 0));
    rect_cut_bottom(&area, area.h < 8 * TITLE_HEIGHT ? 4 : 2 * TITLE_HEIGHT);
    const double fitted =
        MIN(MIN((area.w - 3 * SQUARE_GAP) / SQUARES, area.h), side * MAX_CELL_SIZE);
    view->camera.fit = rect_around(rect_centre(area), SQUARES * fitted + SQUARE_GAP, fitted);
    camera_limit_zoom(&view->camera, MAX(side / 3, 1.5));
    const Rect picture = camera_picture(&view->camera);
    const double cell = MAX(floor(picture.h / side), 1.0);
    for (size_t which = THEIRS; which < SQUARES; which++) {
        const Rect box = {round(which == THEIRS ? picture.x : rect_right(picture) - side * cell),
                          round(picture.y), side * cell, side * cell};
        const char *title = which == OURS ? "OUR SQUARE" : "THE ANSWER";
        draw_text(frame,
                  (Rect){box.x + 3, box.y - TITLE_HEIGHT, MAX(box.w, 100.0), TITLE_HEIGHT - 6},
                  ALIGN_LEFT, STYLE_HEADING, frame->theme->muted, title);
        if (self->squares[which].side == 0)
            draw_text(frame, box, ALIGN_CENTRE, STYLE_BODY, frame->theme->muted, "no square");
        draw_square(frame, self, which, (FillitGrid){{box.x, box.y}, cell},
                    playback->run->position.step);
    }
}

const ViewClass fillit_answer_view = {
    .puzzle = &fillit_puzzle,
    .size = sizeof(FillitAnswerView),
    .for_answer = &fillit_answer_view,
    .default_strategy = &fillit_fast,
    .tabs = {{.name = "answer", .unit = "piece", .row = "piece", .starts_slow = true}},
    .open = open_view,
    .start = answer_view_start,
    .features = features,
    .stats = stats,
    .draw_panel = answer_view_draw_list,
    .draw_stage = draw_stage,
};
