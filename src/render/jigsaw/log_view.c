/* The Log tab: a student's threads fill the grid, beside who waits for whom, over their lanes. */
#include "render/log_view.h"
#include "core/jigsaw/jigsaw.h"
#include "render/jigsaw/draw.h"

#include <stdlib.h>

enum {
    TRACE_LINES = 12,     /* what a plain line names stays lit for so many lines */
    SAMPLE_LINES = 10000, /* so many plain lines are searched for a reason to show the grid */
    MAX_HOLES_SHOWN = 256,
    CHART_INDENT = 44,
    MIN_HEIGHT_FOR_BOTH = 280, /* a deadlock's cards and the chart */
    MIN_WIDTH_FOR_BOTH = 440,  /* those cards and the grid */
};

typedef struct JigsawLogView {
    LogView log_view;
    JigsawCellState *cells; /* after the log's first `fills` fills */
    uint32_t fills;
    bool shows_grid;
    JigsawStage stage;
} JigsawLogView;

static const JigsawCellState empty_cell = {NONE, JIGSAW_NOBODY, JIGSAW_NOBODY};

static const JigsawStudentLog *log_of(const JigsawLogView *self)
{
    return (const JigsawStudentLog *)self->log_view.log;
}

static size_t mentions_at(const JigsawStudentLog *log, uint32_t number, JigsawMention *mentions)
{
    const LogLine line = log_line(&log->log, number);
    return line.word == LOG_PLAIN ? jigsaw_log_mentions(log, line.text, mentions) : 0;
}

static bool mentions_cells(const JigsawStudentLog *log)
{
    JigsawMention mentions[JIGSAW_MAX_MENTIONS];
    for (uint32_t number = 1, seen = 0; number <= log->log.count && seen < SAMPLE_LINES; number++) {
        const bool is_plain = log->log.words[number - 1] == LOG_PLAIN;
        seen += is_plain;
        if (is_plain && mentions_at(log, number, mentions) > 0)
            return true;
    }
    return false;
}

static bool open_view(View *view, Text input, Diagnostic *error)
{
    JigsawLogView *self = (JigsawLogView *)view;
    if (!log_view_open(view, input, error))
        return false;
    const JigsawStudentLog *log = log_of(self);
    if (!view->options.own_answer && view->options.strategy == view->class->default_strategy)
        view->options.strategy = jigsaw_default_strategy(&log->jigsaw);
    jigsaw_stage_open(&self->stage, &log->jigsaw);
    self->shows_grid = log->counts.threads == 0 || log->fill_count > 0 || mentions_cells(log);
    self->cells = calloc(log->jigsaw.count, sizeof *self->cells);
    for (uint32_t cell = 0; self->cells && cell < log->jigsaw.count; cell++)
        self->cells[cell] = empty_cell;
    return self->cells || FAIL_NO_MEMORY(error);
}

static void close_view(View *view)
{
    JigsawLogView *self = (JigsawLogView *)view;
    jigsaw_stage_close(&self->stage);
    free(self->cells);
    log_view_close(view);
}

static Stats stats(View *view, const Playback *playback)
{
    const JigsawLogView *self = (const JigsawLogView *)view;
    const JigsawStudentLog *log = log_of(self);
    const JigsawLogState *state = log_replay_state(playback->run);
    Stats all = {0};
    Stat *next = all.items;
    if (log->fill_count > 0)
        *next++ = (Stat){phrase("%s/%s", panel_short_number(state->filled).text,
                                panel_short_number(log->jigsaw.count).text),
                         "filled"};
    else
        *next++ = stat_count(log->log.count, "line", "lines");
    if (log->counts.threads > 0)
        *next++ = stat_count(log->counts.threads - 1, "thread", "threads");
    else if (log->lanes_used > 0)
        *next++ = stat_count(log->lanes_used, "thread", "threads");
    if (log->counts.locks > 0)
        *next = stat_count(state->waits, "lock wait", "lock waits");
    return all;
}

static JigsawCellState cell_after(const JigsawLogView *self, uint32_t index)
{
    if (index == NONE)
        return empty_cell;
    const JigsawFill *fill = &log_of(self)->fills[index];
    return (JigsawCellState){fill->piece, log_of(self)->lanes_used > 0 ? fill->thread : 0,
                             JIGSAW_NOBODY};
}

/* The cells are no part of the run, so that its checkpoints stay small. */
static void show_fills(JigsawLogView *self, uint32_t count)
{
    const JigsawFill *fills = log_of(self)->fills;
    while (self->fills != count) {
        const bool undoes = self->fills > count;
        const uint32_t index = undoes ? --self->fills : self->fills++;
        if (jigsaw_fill_is_real(&fills[index]))
            self->cells[fills[index].cell] =
                cell_after(self, undoes ? fills[index].earlier : index);
    }
}

static void draw_mentions(Frame *frame, const JigsawStudentLog *log, const JigsawLayout *layout,
                          uint32_t latest)
{
    const Colour colour = frame->theme->accent;
    JigsawMention mentions[JIGSAW_MAX_MENTIONS];
    size_t count = 0;
    for (uint32_t age = MIN(latest, (uint32_t)TRACE_LINES); age-- > 0;) {
        count = mentions_at(log, latest - age, mentions);
        const double strength = age > 0 ? 1 - (age + layout->phase) / TRACE_LINES : layout->phase;
        for (size_t i = 0; i < count; i++) {
            canvas_rounded(frame->canvas, jigsaw_outline_rect(layout, mentions[i].cell), 3,
                           colour_fade(colour, 0.35 * strength));
            if (age == 0)
                jigsaw_outline_cell(frame, layout, mentions[i].cell, colour);
        }
    }
    if (count == 0)
        return;
    const JigsawMention last = mentions[count - 1];
    const Phrase message =
        last.piece == NONE ? phrase("cell %s", jigsaw_cell_name(&log->jigsaw, last.cell).text)
                           : phrase("%s belongs here",
                                    phrase_name(jigsaw_piece_name(&log->jigsaw, last.piece)).text);
    jigsaw_draw_callout(frame, layout, last.cell, colour, message.text);
}

static void draw_holes(Frame *frame, const JigsawLayout *layout, uint32_t first, Colour colour)
{
    uint32_t shown = 0;
    for (uint32_t cell = first; cell < layout->jigsaw->count && shown < MAX_HOLES_SHOWN; cell++) {
        if (layout->cells[cell].piece == NONE) {
            jigsaw_outline_cell(frame, layout, cell, colour);
            shown++;
        }
    }
}

/* `fill` is the latest line's, or NULL. */
static Phrase finding_in_short(const JigsawStudentLog *log, const JigsawFill *fill)
{
    if (log->finds_holes || !fill)
        return phrase("A hole: nobody filled it");
    if (!log->is_unique || fill->piece == log->solution[fill->cell])
        return phrase("%s", fill->piece == NONE ? "No piece has that name" : "Filled twice");
    return phrase("Printed %s; %s belongs here",
                  phrase_name(jigsaw_log_fill_words(log, fill).name).text,
                  phrase_name(jigsaw_piece_name(&log->jigsaw, log->solution[fill->cell])).text);
}

static void draw_grid(JigsawLogView *self, Frame *frame, const Playback *playback, Rect window)
{
    const JigsawStudentLog *log = log_of(self);
    const JigsawLogState *state = log_replay_state(playback->shown);
    show_fills(self, state->fills);
    const LogLine line = log_replay_line(playback->shown);
    const JigsawFill *fill = line.word == JIGSAW_WORD_FILL ? &log->fills[state->fills - 1] : NULL;
    const uint32_t new_cell = fill && jigsaw_fill_is_real(fill) ? fill->cell : NONE;
    const JigsawLayout layout =
        jigsaw_stage_place(&self->stage, frame, &self->log_view.view.camera,
                           (JigsawLayout){NULL, &log->jigsaw, self->cells, log->lanes_used > 0,
                                          new_cell, .phase = playback->phase},
                           window);
    const uint32_t found = line.number >= log->log.finding_line ? log->finding_cell : NONE;
    const Colour colour = log_view_finding_colour(&log->log, frame->theme);
    const PixelRect whole = canvas_clip(frame->canvas, window);
    canvas_outline(frame->canvas, rect_inset(layout.picture, -1, -1), 0, 1, frame->theme->line);
    jigsaw_pieces_draw(frame, &layout, &self->stage.knob);
    jigsaw_pieces_draw_text(frame, &layout, self->stage.widest_tab.text);
    if (new_cell != NONE)
        jigsaw_outline_cell(frame, &layout, new_cell, frame->theme->solid);
    if (found != NONE && log->finds_holes)
        draw_holes(frame, &layout, found, colour);
    else if (found != NONE)
        jigsaw_cross_cell(frame, &layout, found, colour);
    jigsaw_clashes_draw(frame, &layout, found);
    if (found != NONE && line.number == log->log.finding_line)
        jigsaw_draw_callout(frame, &layout, found, colour, finding_in_short(log, fill).text);
    else
        draw_mentions(frame, log, &layout, line.number);
    frame->canvas->clip = whole;
    const uint32_t hovered = jigsaw_cell_at(&layout, frame->pointer);
    if (hovered != NONE)
        jigsaw_draw_details(frame, &layout, hovered);
}

static JigsawWaits waits_at(const JigsawStudentLog *log, const Playback *playback)
{
    const JigsawLogState *state = log_replay_state(playback->shown);
    const LogLine line = log_replay_line(playback->shown);
    JigsawWaits waits = {log, jigsaw_log_threads(state), line.number, playback->phase, NONE, false};
    ThreadEvent event;
    if (log->thread_finding.kind != THREAD_FINDING_NONE && line.number == log->log.count) {
        waits.shows_finding = true;
        waits.focus = log->thread_finding.thread;
    } else if (line.word == JIGSAW_WORD_FILL) {
        const uint16_t thread = log->fills[state->fills - 1].thread;
        waits.focus = thread != JIGSAW_UNKNOWN_THREAD ? thread : NONE;
    } else if (thread_event_read(&line, &event)) {
        waits.focus = event.thread;
    } else if (waits.threads->knows_printer) {
        waits.focus = waits.threads->printer;
    }
    return waits;
}

static void draw_stage(View *view, Frame *frame, const Playback *playback, StageLayout stage)
{
    if (log_view_draw_if_empty(view, frame, stage))
        return;
    JigsawLogView *self = (JigsawLogView *)view;
    const JigsawStudentLog *log = log_of(self);
    const JigsawWaits waits = waits_at(log, playback);
    canvas_fill(frame->canvas, stage.area, frame->theme->background);
    /* This view has no controls, so it may take more than the clear part. */
    Rect area = rect_inset_top(stage.area, 6);
    const double margin = screen_margin(frame);
    const double indent = stage_is_small(frame) ? 26 : CHART_INDENT;
    /* On a low stage, a deadlock's cards matter more than the chart. */
    const bool has_deadlock = log->thread_finding.kind != THREAD_FINDING_NONE;
    if (log->lanes_used > 0 && (area.h >= MIN_HEIGHT_FOR_BOTH || !has_deadlock)) {
        const double width = area.w - indent - margin;
        const Rect chart = rect_cut_bottom(
            &area, jigsaw_chart_log_height(frame, log->lanes_used, width,
                                           area.h * (self->shows_grid ? 0.3 : 0.36)));
        jigsaw_chart_draw_log(frame, log, fmax(waits.line - 1.0 + playback->phase, 0), waits.focus,
                              (Rect){chart.x + indent, chart.y, width, chart.h});
    }
    if (!self->shows_grid || (has_deadlock && area.w < MIN_WIDTH_FOR_BOTH)) {
        self->stage.window = (Rect){0};
        jigsaw_waits_draw(frame, &waits, rect_inset(area, margin, 0));
        camera_fit(&view->camera);
        return;
    }
    const double width = jigsaw_waits_width(log, area.w);
    if (width > 0) {
        rect_cut_left(&area, SCREEN_MARGIN);
        jigsaw_waits_draw(frame, &waits, rect_cut_left(&area, width));
    }
    draw_grid(self, frame, playback, area);
}

static ActionResult act(View *view, const Playback *playback, Action action, Point pointer)
{
    (void)playback;
    JigsawLogView *self = (JigsawLogView *)view;
    const JigsawStudentLog *log = log_of(self);
    if (action.kind == ACTION_MISTAKE) {
        self->stage.target = log->finding_cell;
    } else if (action.kind == ACTION_PICK && self->shows_grid) {
        const JigsawLayout layout =
            jigsaw_layout_moved((JigsawLayout){.jigsaw = &log->jigsaw},
                                camera_picture(&view->camera), self->stage.window);
        self->stage.target = jigsaw_cell_at(&layout, pointer);
    }
    return (ActionResult){.handled = action.kind == ACTION_MISTAKE};
}

const ViewClass jigsaw_log_view = {
    .puzzle = &jigsaw_puzzle,
    .size = sizeof(JigsawLogView),
    .default_strategy = &jigsaw_scan_strategy,
    .max_threads = MAX_THREADS,
    .tabs = {LOG_TAB},
    .open = open_view,
    .close = close_view,
    .start = log_view_start,
    .features = log_view_features,
    .stats = stats,
    .draw_panel = log_view_draw_panel,
    .draw_stage = draw_stage,
    .act = act,
};
