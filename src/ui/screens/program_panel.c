#include "ui/screens/program_panel.h"

#include "core/base/source.h"
#include "render/widgets/panel.h"
#include "render/widgets/row.h"

#include <ctype.h>

enum { LINE_HEIGHT = 16, PADDING = 6, PART_GAP = 6, HEADER_HEIGHT = 26, WIDEST_BOX = 900 };
enum {
    SIDE_PADDING = PADDING + 2,
    MOST_ROWS = 4,
    MOST_SCROLLING_ROWS = 8,
    MOST_SCROLLING_LINES = 24
};

const char *program_status_word(const ProgramStatus *status)
{
    if (status->running || status->shrinking)
        return status->shrinking ? "shrinking" : "running";
    return status->result->ran ? case_run_word(&status->result->run) : "not started";
}

Colour program_outcome_colour(const Theme *theme, Outcome outcome, bool beyond)
{
    if (outcome == OUTCOME_RIGHT || outcome == OUTCOME_NOT_RUN)
        return outcome == OUTCOME_RIGHT ? theme->good : theme->muted;
    return beyond || outcome == OUTCOME_LONGER || outcome == OUTCOME_SKIPPED ? theme->warning
                                                                             : theme->bad;
}

bool program_agrees_with(const ProgramStatus *status, const Verdict *view_verdict)
{
    if (!status->result || !status->result->ran || !view_verdict)
        return false;
    const CaseRun *run = &status->result->run;
    return run->outcome == (Outcome)view_verdict->grade && !run->verdict.bad_input &&
           (run->outcome != OUTCOME_WRONG || strcmp(run->verdict.kind, view_verdict->kind) == 0);
}

/* Cuts the lines to show out of stderr: a memory report from its start, or else the last ones. */
static Text stderr_lines(const CaseRun *run, uint32_t most, uint32_t *count)
{
    const Text all = buffer_text(&run->output.err);
    size_t first = run->report_offset;
    if (run->outcome != OUTCOME_MEMORY) {
        first = all.length;
        for (uint32_t lines = 0; first > 0; first--)
            if (first < all.length && all.data[first - 1] == '\n' && ++lines == most)
                break;
    }
    Scanner scanner = {.rest = text_from(all, first)};
    while (scanner.number < most && scanner_next(&scanner))
        continue;
    *count = scanner.number;
    return text_before(text_from(all, first), all.length - first - scanner.rest.length);
}

/* With `most_rows` for each, so that one endless line does not hide the others. */
static double lines_height(const Frame *frame, double box_width, Text lines, int most_rows)
{
    int rows = 0;
    for (Scanner scanner = {.rest = lines}; scanner_next(&scanner);) {
        const int count = text_line_count(frame, STYLE_TAG, box_width - 2 * SIDE_PADDING,
                                          phrase_escaped(scanner.line).text);
        rows += CLAMP(count, 1, most_rows);
    }
    return rows * text_line_height(STYLE_TAG);
}

static void draw_lines(Frame *frame, Rect box, Text lines, int most_rows)
{
    canvas_rounded(frame->canvas, box, CORNER_RADIUS, frame->theme->card);
    Rect rows = rect_inset(box, SIDE_PADDING, PADDING);
    for (Scanner scanner = {.rest = lines}; scanner_next(&scanner);) {
        const double height =
            fmax(lines_height(frame, box.w, scanner.line, most_rows), text_line_height(STYLE_TAG));
        draw_paragraph(frame, rect_inset(rect_cut_top(&rows, height), 0, -0.01), ALIGN_LEFT,
                       STYLE_TAG, frame->theme->text, phrase_escaped(scanner.line).text);
    }
}

/* A panel that scrolls has room for many lines. In another, long ones leave room for fewer. */
Rect program_panel_draw_errors(Frame *frame, Rect *area, const ProgramStatus *status)
{
    if (!status->result || status->stderr_is_shown)
        return (Rect){0};
    const CaseRun *run = &status->result->run;
    const bool scrolls = panel_scrolls(frame);
    const int most_rows = scrolls ? MOST_SCROLLING_ROWS : MOST_ROWS;
    uint32_t count = 0;
    Text lines = stderr_lines(run,
                              scrolls         ? MOST_SCROLLING_LINES
                              : area->h > 600 ? MOST_ROWS
                                              : 1,
                              &count);
    while (!scrolls && count > 1 &&
           lines_height(frame, area->w, lines, most_rows) >
               (MOST_ROWS + 2) * text_line_height(STYLE_TAG))
        lines = stderr_lines(run, count - 1, &count);
    if (count == 0)
        return (Rect){0};
    const double height = lines_height(frame, area->w, lines, most_rows) + 2 * PADDING;
    area->h += scrolls ? height : 0;
    Rect label = rect_cut_top(area, LINE_HEIGHT + 2);
    draw_text(frame, label, ALIGN_LEFT, STYLE_SMALL, frame->theme->muted, "stderr");
    draw_text(frame, label, ALIGN_RIGHT, STYLE_SMALL, frame->theme->muted,
              frame->is_export || scrolls ? "" : "point for more");
    const Rect box = rect_cut_top(area, height);
    rect_cut_top(area, PART_GAP);
    draw_lines(frame, box, lines, most_rows);
    label.h += box.h;
    return scrolls ? (Rect){0} : label;
}

void program_panel_draw_stderr(Frame *frame, const ProgramStatus *status, Rect place, Rect screen)
{
    if (!rect_contains(place, frame->pointer))
        return;
    uint32_t count = 0;
    const double line_height = text_line_height(STYLE_TAG);
    const Rect bounds = rect_inset(screen, 12, 12);
    const Text lines = stderr_lines(
        &status->result->run, (uint32_t)MAX((bounds.h - 2 * PADDING) / line_height, 1), &count);
    const Rect box = rect_keep_within(
        (Rect){place.x, place.y, MIN(WIDEST_BOX, bounds.w), count * line_height + 2 * PADDING},
        bounds);
    draw_lines(frame, box, lines, 1);
    canvas_outline(frame->canvas, box, CORNER_RADIUS, 1, frame->theme->line);
}

static Phrase describe_state(const ProgramStatus *status)
{
    if (status->shrinking || status->running)
        return status->shrinking ? phrase("shrinking…") : phrase("running…");
    const ProcessResult *measured = &status->result->run.output.result;
    if (!status->result->ran)
        return (Phrase){""};
    return phrase("%.3f s, %.1f MiB", measured->seconds, (double)measured->peak_bytes / (1 << 20));
}

/* The command, and under it its time and the button to shrink. Their height never changes. */
static void draw_header(Frame *frame, Rect *area, const ProgramStatus *status)
{
    const Theme *theme = frame->theme;
    ControlRow row = {frame, rect_cut_top(area, HEADER_HEIGHT + LINE_HEIGHT), FROM_RIGHT, PART_GAP,
                      .height = CONTROL_HEIGHT};
    rect_cut_top(area, PART_GAP);
    if (status->can_shrink)
        row_button(
            &row,
            (Button){"Shrink", {ACTION_SHRINK, 0}, .tip = "Find a small input that still fails"});
    draw_text(frame, rect_cut_top(&row.rest, HEADER_HEIGHT - 4), ALIGN_LEFT, STYLE_CODE,
              theme->text, status->name.text);
    draw_text(frame, row.rest, ALIGN_LEFT, STYLE_SMALL,
              status->running || status->shrinking ? theme->accent : theme->muted,
              describe_state(status).text);
}

/* A busy program may only be slow, so it is not said to hang. */
static const char *opening_of(const CaseRun *run)
{
    static const char *const openings[OUTCOME_COUNT] = {"Right",
                                                        "Legal",
                                                        "Wrong",
                                                        "It crashed",
                                                        "It prints without end",
                                                        "It hangs",
                                                        "It has a memory error",
                                                        "No verdict"};
    if (run->stack && run->stack->too_slow)
        return "Too slow";
    if (case_run_hang(run) == HANG_DEADLOCK)
        return "Deadlock";
    return case_run_hang(run) == HANG_BUSY ? "Busy" : openings[run->outcome];
}

Phrase program_stack_title(const CaseRun *run)
{
    const StackFrame *top = stack_top(run->stack);
    const char *opening = opening_of(run);
    if (run->stack->too_slow)
        opening = "It spends its time";
    else if (run->outcome == OUTCOME_TIMEOUT)
        opening = case_run_hang(run) == HANG_BUSY ? "It stays busy" : "It waits";
    return phrase("%s %s %s", opening, top ? "at" : "in",
                  stack_frame_place(top ? top : run->stack->threads[0].frames).text);
}

static void draw_stack(Frame *frame, Rect *area, const CaseRun *run)
{
    const Theme *theme = frame->theme;
    const Stack *stack = run->stack;
    if (stack->thread_count > 0) {
        if (run->outcome != OUTCOME_MEMORY)
            panel_paragraph(frame, area, STYLE_SMALL, theme->text,
                            phrase("%s.", program_stack_title(run).text).text);
        panel_paragraph(frame, area, STYLE_SMALL, theme->text, stack->progress.text);
        return;
    }
    panel_paragraph(frame, area, STYLE_SMALL, theme->text, stack->summary.text);
    panel_paragraph(frame, area, STYLE_SMALL, theme->text, stack->progress.text);
    for (uint32_t i = 0; i < stack->timings.count; i++)
        if (stack->timings.answers[i].is_slow)
            panel_paragraph(frame, area, STYLE_SMALL, theme->warning,
                            stack->timings.answers[i].sentence.text);
    panel_paragraph(frame, area, STYLE_SMALL, theme->accent, stack->advice.text);
}

static Phrase describe_outcome(const CaseRun *run)
{
    if (run->outcome == OUTCOME_MEMORY) {
        Phrase cause = case_run_cause(run);
        cause.text[0] = (char)toupper((unsigned char)cause.text[0]);
        return cause;
    }
    if (run->output.result.ended_early)
        return phrase("It is in %s", case_run_cause(run).text);
    return phrase("%s: %s", opening_of(run), case_run_cause(run).text);
}

static void draw_result(Frame *frame, Rect *area, const ProgramStatus *status,
                        const Verdict *view_verdict)
{
    const Theme *theme = frame->theme;
    const CaseRun *run = &status->result->run;
    const bool is_old_success = status->running && run->outcome <= OUTCOME_LONGER;
    if (status->mistake_is_shown && case_run_hang(run) == HANG_DEADLOCK)
        panel_banner(frame, area, theme->bad, "It is in a deadlock");
    else if (!program_agrees_with(status, view_verdict) && !is_old_success)
        panel_banner_whole(frame, area, program_outcome_colour(theme, run->outcome, run->beyond),
                           describe_outcome(run).text);
    if (run->stack && !status->stack_is_shown && !status->stderr_is_shown)
        draw_stack(frame, area, run);
    if (run->beyond && run->outcome != OUTCOME_RIGHT)
        panel_paragraph(
            frame, area, STYLE_SMALL, theme->warning,
            phrase("This is beyond the course, and fails nobody: %s.", run->beyond).text);
    if (run->output.result.code != 0 && run->note.text[0])
        panel_paragraph(frame, area, STYLE_SMALL, theme->warning,
                        phrase("Note: %s.", run->note.text).text);
    panel_paragraph(frame, area, STYLE_SMALL, theme->warning, status->advice);
}

void program_panel_draw_outcome(Frame *frame, Rect *area, const ProgramStatus *status,
                                const Verdict *view_verdict)
{
    const Theme *theme = frame->theme;
    const ProgramResult *result = status->result;
    if (!status->present)
        return;
    draw_header(frame, area, status);
    if (status->purpose)
        panel_paragraph(frame, area, STYLE_SMALL, theme->muted, status->purpose);
    if (result && result->ran)
        draw_result(frame, area, status, view_verdict);
    else if (result)
        panel_banner_whole(frame, area, theme->bad,
                           phrase("Not started: %s", result->error.message.text).text);
}

Rect program_panel_draw(Frame *frame, Rect *area, const ProgramStatus *status,
                        const Verdict *view_verdict)
{
    program_panel_draw_outcome(frame, area, status, view_verdict);
    return program_panel_draw_errors(frame, area, status);
}
