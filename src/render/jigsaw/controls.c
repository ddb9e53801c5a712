/* The controls above the stage, and the outcome of a search of all schedules. */
#include "render/jigsaw/draw.h"

#include "render/widgets/controls.h"

enum { GAP = 8 };

/* A short note takes the place of one that does not fit. */
static void draw_note(Frame *frame, Rect row, const char *note, const char *short_note)
{
    rect_cut_left(&row, 12);
    const char *shown = text_width(frame, STYLE_LABEL, note) <= row.w ? note : short_note;
    if (text_width(frame, STYLE_LABEL, shown) <= row.w)
        draw_text(frame, row, ALIGN_LEFT, STYLE_LABEL, frame->theme->muted, shown);
}

static void draw_button(Frame *frame, Rect *row, Action action, const char *label, const char *tip)
{
    button_draw(frame,
                (Hotspot){rect_cut_left(row, button_width(frame, label)), action, NO_ACTION, tip},
                label, false);
}

/* If the row is short, one button goes through the kinds of locking. */
static void draw_simulation_controls(Frame *frame, const JigsawRunState *state, Rect row)
{
    static const char search[] = "Search all schedules";
    const JigsawSchedule *schedule = state->schedule;
    const bool scanning = schedule->setup.method == JIGSAW_SCAN;
    const char *const labels[JIGSAW_LOCKINGS] = {scanning ? "Locks on" : "Atomic swap",
                                                 scanning ? "Locks off" : "Plain write",
                                                 "Split count", "Neighbours", "Ordered"};
    Segments all = {.kind = ACTION_VARIANT, .tip = "Other rules, on the same schedule"};
    for (size_t locking = 0; locking < JIGSAW_LOCKINGS; locking++)
        segments_add(&all, labels[locking], locking, locking == schedule->locking);
    if (segments_width(frame, &all) + GAP + button_width(frame, search) <= row.w)
        segments_draw(frame, &row, &all);
    else
        draw_button(frame, &row, (Action){ACTION_VARIANT, CHOOSE_NEXT}, labels[schedule->locking],
                    "Next rules");
    rect_cut_left(&row, GAP);
    draw_button(frame, &row, (Action){ACTION_SEARCH, 0},
                button_width(frame, search) <= row.w ? search : "Search",
                "Find the shortest bad schedule");
    draw_note(frame, row,
              state->run.progress == PROGRESS_FINISHED
                  ? "Simulated. Go back to pick other threads."
                  : "Simulated. A digit steps that thread; → and Space go on.",
              "Simulated");
}

void jigsaw_controls_draw(Frame *frame, const JigsawRunState *state, Rect row)
{
    if (state->schedule->setup.scheduler == JIGSAW_SIMULATED) {
        draw_simulation_controls(frame, state, row);
        return;
    }
    draw_button(frame, &row, (Action){ACTION_RERUN, 0}, "Run again", "Record another run");
    if (state->schedule->setup.threads.simulated)
        draw_note(frame, row, "Simulated threads, in a random order: a web page has no real ones.",
                  "Simulated threads");
    else
        draw_note(frame, row, "Real threads, recorded. The run was paced so that they meet.",
                  "Real threads, paced to meet");
}

/* There is no panel with the threads' cards, so each thread that has a key gets a button here. */
void jigsaw_step_buttons_draw(const View *view, Frame *frame, Rect row)
{
    static const char label[] = "One step on both sides, of thread";
    static const char search[] = "Search all schedules";
    enum { DIGITS = 10, DIGIT_GAP = 4 };
    button_draw(frame,
                (Hotspot){rect_cut_right(&row, button_width(frame, search)),
                          {ACTION_SEARCH, 0},
                          NO_ACTION,
                          "Find the shortest bad one"},
                search, false);
    rect_cut_left(&row, draw_text(frame, row, ALIGN_LEFT, STYLE_LABEL, frame->theme->muted, label) +
                            DIGIT_GAP);
    for (uint32_t thread = 0; thread < MIN(view->options.threads, (uint32_t)DIGITS); thread++) {
        rect_cut_left(&row, DIGIT_GAP);
        button_draw(frame,
                    (Hotspot){rect_cut_left(&row, CONTROL_HEIGHT),
                              {ACTION_DIGIT, thread},
                              NO_ACTION,
                              "Step this thread"},
                    phrase("%u", thread).text, false);
    }
}

void jigsaw_search_draw(Frame *frame, const JigsawSearch *search, Rect *area)
{
    enum { MARGIN = 20, PADDING = 12 };
    const Theme *theme = frame->theme;
    const Colour colour = search->outcome == JIGSAW_SEARCH_FOUND      ? theme->bad
                          : search->outcome == JIGSAW_SEARCH_ALL_GOOD ? theme->good
                                                                      : theme->warning;
    const TextStyle style = style_legible(frame, STYLE_CONTROL);
    const Phrase sentence = jigsaw_describe_search(search);
    const double width =
        fmin(ceil(text_width(frame, style, sentence.text)) + 1, area->w - 2 * (MARGIN + PADDING));
    const double height =
        text_line_count(frame, style, width, sentence.text) * text_line_height(style);
    const Rect strip = rect_cut_top(area, height + 2 * PADDING);
    const Rect text = rect_around(rect_centre(strip), width, height + 1);
    canvas_fill(frame->canvas, strip, theme->background);
    canvas_rounded(frame->canvas, rect_inset(text, -PADDING, -PADDING / 2.0), CORNER_RADIUS,
                   theme_tint(theme, colour));
    draw_paragraph(frame, text, ALIGN_CENTRE, style, colour, sentence.text);
}
