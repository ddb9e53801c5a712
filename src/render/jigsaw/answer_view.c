/* Shows a submitted grid, all of it at every step. A step only picks a cell. */
#include "render/answer_view.h"
#include "core/jigsaw/jigsaw.h"
#include "core/jigsaw/judge/judge.h"
#include "render/jigsaw/draw.h"

/* So many cells are marked in a grid whose pieces are too small to show their faults. */
enum { MAX_OUTLINED = 256 };

typedef struct JigsawAnswerView {
    AnswerView answer;
    Jigsaw jigsaw;
    JigsawCellState *cells;
    uint32_t holes;
    uint32_t clashes;
    uint32_t marks[MAX_OUTLINED]; /* the first cells that are empty or have a clash */
    uint32_t mark_count;
    JigsawStage stage;
} JigsawAnswerView;

static Phrase describe_part(const AnswerView *answer, uint32_t cell)
{
    const JigsawAnswerView *self = (const JigsawAnswerView *)answer;
    const uint32_t piece = self->cells[cell].piece;
    return phrase("%s in cell %s",
                  piece != NONE ? phrase_name(jigsaw_piece_name(&self->jigsaw, piece)).text
                                : "no piece",
                  jigsaw_cell_name(&self->jigsaw, cell).text);
}

static JigsawLayout layout_of(const JigsawAnswerView *self)
{
    return (JigsawLayout){.jigsaw = &self->jigsaw, .cells = self->cells, .new_cell = NONE};
}

static void count_faults(JigsawAnswerView *self)
{
    const JigsawLayout layout = layout_of(self);
    for (uint32_t cell = 0; cell < self->jigsaw.count; cell++) {
        bool is_faulty = self->cells[cell].piece == NONE;
        self->holes += is_faulty;
        for (JigsawSide side = JIGSAW_NORTH; side <= JIGSAW_WEST; side++) {
            const bool clashes = jigsaw_clashes(&layout, cell, side);
            self->clashes += clashes && jigsaw_neighbour(&self->jigsaw, cell, side) > cell;
            is_faulty |= clashes;
        }
        if (is_faulty && self->mark_count < MAX_OUTLINED)
            self->marks[self->mark_count++] = cell;
    }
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
    uint32_t *grid = ARENA_ARRAY(&jigsaw->arena, uint32_t, jigsaw->count);
    self->cells = ARENA_ARRAY(&jigsaw->arena, JigsawCellState, jigsaw->count);
    if (jigsaw->arena.failed ||
        !jigsaw_check_rows(jigsaw, view->options.answer, grid, &VERDICT_RIGHT))
        return FAIL_NO_MEMORY(error);
    for (uint32_t cell = 0; cell < jigsaw->count; cell++)
        self->cells[cell] =
            (JigsawCellState){grid[cell], grid[cell] != NONE ? 0 : JIGSAW_NOBODY, JIGSAW_NOBODY};
    count_faults(self);
    const bool has_pieces = self->holes < jigsaw->count;
    self->answer.parts = has_pieces ? jigsaw->count : 0;
    self->answer.first_sentence =
        has_pieces ? "This is the whole answer. It does not tell in which order it was filled."
                   : "The Threads tab shows our solution.";
    self->answer.describe_part = describe_part;
    view->options.strategy = jigsaw_puzzle.strategies[0];
    jigsaw_stage_open(&self->stage, jigsaw);
    return true;
}

static Stats stats(View *view, const Playback *playback)
{
    (void)playback;
    const JigsawAnswerView *self = (const JigsawAnswerView *)view;
    const Stat size = {phrase("%u×%u", self->jigsaw.columns, self->jigsaw.rows), "cells"};
    if (self->answer.parts == 0)
        return (Stats){{size, {phrase("0"), "pieces given"}}};
    return (Stats){{size, stat_count(self->holes, "hole", "holes"),
                    stat_count(self->clashes, "clash", "clashes")}};
}

static void draw_no_answer(Frame *frame, const View *view, Rect area)
{
    enum { WIDEST = 440, TITLE_HEIGHT = 44, TEXT_HEIGHT = 76 };
    const Phrase text =
        phrase("%s The Log tab shows what the program's threads did, and which of them waited.",
               strcmp(view->verdict.kind, NO_ANSWER) == 0 ? "The output is empty."
                                                          : "The output names none of the pieces.");
    Rect rect = rect_around(rect_centre(area), fmin(WIDEST, area.w - 2 * SCREEN_MARGIN),
                            TITLE_HEIGHT + TEXT_HEIGHT);
    draw_text(frame, rect_cut_top(&rect, TITLE_HEIGHT), ALIGN_CENTRE, STYLE_LARGE,
              frame->theme->text, "There is no answer");
    draw_paragraph(frame, rect, ALIGN_CENTRE, STYLE_BODY, frame->theme->muted, text.text);
}

static void draw_marks(Frame *frame, const JigsawAnswerView *self, const JigsawLayout *layout)
{
    const bool is_tiny = layout->cell_size * frame->canvas->scale < JIGSAW_MIN_KNOB_CELL;
    for (uint32_t i = 0; i < self->mark_count; i++) {
        const uint32_t cell = self->marks[i];
        if (self->cells[cell].piece == NONE)
            jigsaw_outline_cell(frame, layout, cell, frame->theme->warning);
        else if (is_tiny)
            jigsaw_outline_cell(frame, layout, cell, frame->theme->bad);
    }
}

/* The card keeps clear of the tabs around the cell, and of the whole grid if there is room. */
static void draw_card(Frame *frame, const JigsawAnswerView *self, const JigsawLayout *layout)
{
    enum { CLEARANCE = 26, ROOM = 340, LEAST_ROOM = 210, CARD_HEIGHT = 92 };
    const Verdict *verdict = &self->answer.view.verdict;
    Rect subject = jigsaw_outline_rect(layout, verdict->at);
    const bool would_hide_it = layout->window.w < 1.3 * ROOM &&
                               layout->window.h < subject.h + 2 * (CLEARANCE + CARD_HEIGHT);
    if (!rect_overlaps(subject, layout->window) || would_hide_it)
        return;
    Rect bounds = layout->window;
    const double beside = rect_right(bounds) - rect_right(layout->picture);
    if (beside >= ROOM) {
        subject.w = rect_right(layout->picture) - subject.x;
    } else if (beside >= LEAST_ROOM) {
        /* The card's lines are broken to fit that strip. */
        bounds = rect_cut_right(&bounds, beside - CLEARANCE);
        subject = (Rect){bounds.x - CLEARANCE, subject.y, 0, 0};
    } else if (layout->window.w < 2 * ROOM + subject.w) {
        subject.y += rect_centre(subject).y < rect_centre(layout->window).y
                         ? subject.h + CLEARANCE
                         : -CLEARANCE - CARD_HEIGHT;
    }
    const Phrase detail = jigsaw_describe_tabs(layout, verdict->at);
    answer_draw_card(frame, verdict, detail.text, rect_inset(subject, -CLEARANCE, 0), bounds);
}

static void draw_stage(View *view, Frame *frame, const Playback *playback, StageLayout stage)
{
    JigsawAnswerView *self = (JigsawAnswerView *)view;
    canvas_fill(frame->canvas, stage.area, frame->theme->background);
    if (self->answer.parts == 0) {
        draw_no_answer(frame, view, stage.area);
        camera_fit(&view->camera);
        return;
    }
    /* This view has no controls, so its grid may take more than the clear part. */
    const Rect window = rect_inset(stage.area, 0, 12);
    const JigsawLayout layout =
        jigsaw_stage_place(&self->stage, frame, &view->camera, layout_of(self), window);
    const uint32_t wrong = view->verdict.at;
    const uint32_t picked = (uint32_t)playback->run->position.step - 1;
    const uint32_t hovered = jigsaw_cell_at(&layout, frame->pointer);
    jigsaw_pieces_draw(frame, &layout, &self->stage.knob);
    jigsaw_pieces_draw_text(frame, &layout, self->stage.widest_tab.text);
    draw_marks(frame, self, &layout);
    if (picked != NONE)
        jigsaw_outline_cell(frame, &layout, picked, frame->theme->solid);
    if (wrong != NONE)
        jigsaw_outline_cell(frame, &layout, wrong, frame->theme->bad);
    jigsaw_clashes_draw(frame, &layout, wrong);
    if (wrong != NONE && picked == wrong)
        draw_card(frame, self, &layout);
    else if (hovered != NONE)
        jigsaw_draw_details(frame, &layout, hovered);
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
