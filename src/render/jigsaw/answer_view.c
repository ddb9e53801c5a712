/* Shows a submitted grid, cell by cell. It is drawn as a run that has no threads. */
#include "render/answer_view.h"
#include "core/jigsaw/jigsaw.h"
#include "core/jigsaw/judge/judge.h"
#include "render/jigsaw/draw.h"

typedef struct JigsawAnswerView {
    AnswerView answer;
    Jigsaw jigsaw;
    uint32_t *grid;
    JigsawSchedule schedule;
    JigsawRunState state; /* has the grid's first `filled` cells */
    JigsawStage stage;
} JigsawAnswerView;

static Phrase describe_part(const AnswerView *answer, uint32_t cell)
{
    const JigsawAnswerView *self = (const JigsawAnswerView *)answer;
    const uint32_t piece = self->grid[cell];
    return phrase("%s in cell %s",
                  piece != NONE ? phrase_name(jigsaw_piece_name(&self->jigsaw, piece)).text
                                : "no piece",
                  jigsaw_cell_name(&self->jigsaw, cell).text);
}

static void close_view(View *view)
{
    JigsawAnswerView *self = (JigsawAnswerView *)view;
    jigsaw_stage_close(&self->stage);
    jigsaw_free(&self->jigsaw);
}

/* A jigsaw with no solution is refused, as it is without an answer. */
static bool open_view(View *view, Text input, Diagnostic *error)
{
    JigsawAnswerView *self = (JigsawAnswerView *)view;
    Jigsaw *jigsaw = &self->jigsaw;
    if (!jigsaw_parse(jigsaw, input, (Threads){.count = 1}, error))
        return false;
    if (view->verdict.bad_input)
        return FAIL(error, NOWHERE, "%s", view->verdict.sentence.text);
    self->grid = ARENA_ARRAY(&jigsaw->arena, uint32_t, jigsaw->count);
    self->schedule.jigsaw = jigsaw;
    self->state =
        (JigsawRunState){.schedule = &self->schedule,
                         .cells = ARENA_ARRAY(&jigsaw->arena, JigsawCellState, jigsaw->count)};
    self->answer.parts = jigsaw->count;
    self->answer.describe_part = describe_part;
    if (jigsaw->arena.failed ||
        !jigsaw_check_rows(jigsaw, view->options.answer, self->grid, &VERDICT_RIGHT))
        return FAIL_NO_MEMORY(error);
    for (uint32_t cell = 0; cell < jigsaw->count; cell++)
        self->state.cells[cell] = (JigsawCellState){NONE, JIGSAW_NOBODY, JIGSAW_NOBODY};
    view->options.strategy = jigsaw_puzzle.strategies[0];
    jigsaw_stage_open(&self->stage, jigsaw);
    self->stage.target = view->verdict.at;
    return true;
}

static Stats stats(View *view, const Playback *playback)
{
    const Jigsaw *jigsaw = &((const JigsawAnswerView *)view)->jigsaw;
    return (Stats){{{phrase("%u×%u", jigsaw->columns, jigsaw->rows), "pieces"},
                    {panel_short_number(playback->run->position.step), "cells shown"}}};
}

static void show_cells(JigsawAnswerView *self, uint32_t count)
{
    JigsawRunState *state = &self->state;
    for (uint32_t cell = MIN(state->filled, count); cell < MAX(state->filled, count); cell++) {
        state->cells[cell].piece = cell < count ? self->grid[cell] : NONE;
        state->cells[cell].placer = state->cells[cell].piece != NONE ? 0 : JIGSAW_NOBODY;
    }
    state->filled = count;
}

static void draw_mistake(Frame *frame, const JigsawAnswerView *self, const JigsawLayout *layout)
{
    const Verdict *verdict = &self->answer.view.verdict;
    const Rect cell = jigsaw_cell_rect(layout, verdict->at);
    const Rect rect = rect_around(rect_centre(cell), MAX(cell.w + 4, 14.0), MAX(cell.h + 4, 14.0));
    if (!rect_overlaps(rect, layout->window))
        return;
    canvas_outline(frame->canvas, rect, 4, 4, frame->theme->bad);
    const uint32_t piece = self->grid[verdict->at];
    Phrase detail = {""};
    if (piece != NONE) {
        const int32_t *tabs = self->jigsaw.pieces[piece].tabs;
        detail = phrase("its tabs: N %d  E %d  S %d  W %d", tabs[0], tabs[1], tabs[2], tabs[3]);
    }
    answer_draw_card(frame, verdict, detail.text, rect, layout->window);
}

static void draw_stage(View *view, Frame *frame, const Playback *playback, StageLayout stage)
{
    JigsawAnswerView *self = (JigsawAnswerView *)view;
    show_cells(self, (uint32_t)playback->run->position.step);
    canvas_fill(frame->canvas, stage.area, frame->theme->background);
    /* This view has no controls, so its grid may take more than the clear part. */
    const Rect window = rect_inset(stage.area, 0, 12);
    const JigsawLayout layout =
        jigsaw_stage_place(&self->stage, frame, &view->camera, &self->state, 1, window);
    jigsaw_pieces_draw(frame, &layout, &self->stage.knob);
    jigsaw_pieces_draw_text(frame, &layout, self->stage.widest_tab.text);
    if (view->verdict.at < self->state.filled)
        draw_mistake(frame, self, &layout);
}

static ActionResult act(View *view, const Playback *playback, Action action, Point pointer)
{
    (void)playback;
    (void)pointer;
    if (action.kind == ACTION_MISTAKE)
        ((JigsawAnswerView *)view)->stage.target = view->verdict.at;
    return (ActionResult){.handled = action.kind == ACTION_MISTAKE};
}

const ViewClass jigsaw_answer_view = {
    .puzzle = &jigsaw_puzzle,
    .size = sizeof(JigsawAnswerView),
    .for_answer = &jigsaw_answer_view,
    .tabs = {{.name = "answer", .unit = "cell", .row = "cell"}},
    .open = open_view,
    .close = close_view,
    .start = answer_view_start,
    .features = answer_view_features,
    .stats = stats,
    .draw_panel = answer_view_draw_list,
    .draw_stage = draw_stage,
    .act = act,
};
