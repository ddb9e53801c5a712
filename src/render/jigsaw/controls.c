/* The controls above the stage, and the outcome of a search of all schedules. */
#include "render/jigsaw/draw.h"

#include "render/widgets/row.h"

#define SEARCH_LABEL "Search all schedules"

enum { NOTE_INDENT = 4 };

/* If the row is short, one button goes through the kinds of locking. */
static void draw_simulation_controls(ControlRow *row, const JigsawRunState *state)
{
    const JigsawSchedule *schedule = state->schedule;
    const bool scanning = schedule->setup.method == JIGSAW_SCAN;
    const char *const labels[JIGSAW_LOCKINGS] = {scanning ? "Locks on" : "Atomic swap",
                                                 scanning ? "Locks off" : "Plain write",
                                                 "Split count", "Neighbours", "Ordered"};
    Segments all = {.kind = ACTION_VARIANT, .tip = "Other rules, on the same schedule"};
    for (size_t locking = 0; locking < JIGSAW_LOCKINGS; locking++)
        segments_add(&all, labels[locking], locking, locking == schedule->locking);
    const double search_width = button_width(row->frame, SEARCH_LABEL);
    if (segments_width(row->frame, &all) + row->gap + search_width <= row->rest.w)
        row_segments(row, &all);
    else
        row_button(row, (Button){labels[schedule->locking], .click = {ACTION_VARIANT, CHOOSE_NEXT},
                                 .tip = "Next rules"});
    const char *search = search_width <= row->rest.w ? SEARCH_LABEL : "Search";
    row_button(row, (Button){search, {ACTION_SEARCH, 0}, .tip = "Find the shortest bad schedule"});
    rect_cut_left(&row->rest, NOTE_INDENT);
    row_note(row,
             state->run.progress == PROGRESS_FINISHED ? "Simulated. Go back to pick other threads."
             : row->frame->touch                      ? "Simulated. Tap a thread's card to step it."
                                 : "Simulated. A digit steps that thread; → and Space go on.",
             "Simulated");
}

void jigsaw_controls_draw(Frame *frame, const JigsawRunState *state, Rect line)
{
    ControlRow row = {frame, line, .gap = CONTROL_GAP};
    if (state->schedule->setup.scheduler == JIGSAW_SIMULATED) {
        draw_simulation_controls(&row, state);
        return;
    }
    row_button(&row, (Button){"Run again", {ACTION_RERUN, 0}, .tip = "Record another run"});
    rect_cut_left(&row.rest, NOTE_INDENT);
    if (state->schedule->setup.threads.simulated)
        row_note(&row, "Simulated threads, in a random order: a web page has no real ones.",
                 "Simulated threads");
    else
        row_note(&row, "Real threads, recorded. The run was paced so that they meet.",
                 "Real threads, paced to meet");
}

/* There is no panel with the threads' cards, so each thread that has a key gets a button here. */
void jigsaw_step_buttons_draw(const View *view, Frame *frame, Rect line)
{
    enum { DIGITS = 10, DIGIT_GAP = 4 };
    ControlRow row = {frame, line, FROM_RIGHT, .gap = DIGIT_GAP};
    const char *words = "One step on both sides, of thread";
    const uint32_t count = MIN(view->options.threads, (uint32_t)DIGITS);
    const double buttons = count * (control_height(frame) + DIGIT_GAP) + CONTROL_GAP;
    const bool is_short = text_width(frame, STYLE_LABEL, words) + buttons +
                              button_width(frame, SEARCH_LABEL) + DIGIT_GAP >
                          line.w;
    row_button(&row, (Button){is_short ? "Search" : SEARCH_LABEL,
                              {ACTION_SEARCH, 0},
                              .tip = "Find the shortest bad one"});
    row.from = FROM_LEFT;
    if (is_short)
        words = text_width(frame, STYLE_LABEL, "Step") + buttons <= row.rest.w ? "Step" : "";
    draw_text_and_cut(frame, &row.rest, ALIGN_LEFT, CONTROL_GAP, STYLE_LABEL, frame->theme->muted,
                      words);
    for (uint32_t thread = 0; thread < count && row.rest.w >= control_height(frame); thread++) {
        const Phrase label = phrase("Step thread %u", thread);
        const Action step = {ACTION_DIGIT, thread};
        row_button(&row, (Button){label.text, step, "Step this thread",
                                  .sign = phrase("%u", thread).text, .width = CONTROL_HEIGHT});
    }
}

void jigsaw_search_draw(Frame *frame, const JigsawSearch *search, Rect *area)
{
    enum { PADDING = 12 };
    const Theme *theme = frame->theme;
    Colour colour = search->outcome == JIGSAW_SEARCH_ALL_GOOD ? theme->good : theme->warning;
    if (search->outcome == JIGSAW_SEARCH_FOUND)
        colour = theme->bad;
    const TextStyle style = style_legible(frame, STYLE_CONTROL);
    const Phrase sentence = jigsaw_describe_search(search);
    const double width =
        fmin(ceil(text_width(frame, style, sentence.text)) + 1,
             area->w - 2 * ((stage_is_small(frame) ? 4 : SCREEN_MARGIN) + PADDING));
    const double height =
        text_line_count(frame, style, width, sentence.text) * text_line_height(style);
    const Rect strip = rect_cut_top(area, height + 2 * PADDING);
    const Rect text = rect_around(rect_centre(strip), width, height + 1);
    canvas_fill(frame->canvas, strip, theme->background);
    canvas_rounded(frame->canvas, rect_inset(text, -PADDING, -PADDING / 2.0), CORNER_RADIUS,
                   theme_tint(theme, colour));
    draw_paragraph(frame, text, ALIGN_CENTRE, style, colour, sentence.text);
}
