/* The list of the judge's cases, with the program's verdict on each. */
#include "ui/screens/screens.h"

#include "render/widgets/controls.h"

enum {
    WIDEST = 1240,
    PAGE_MARGIN = 28,
    MARK_WIDTH = 26,
    NAME_WIDTH = 214,
    VERDICT_WIDTH = 66,
    TIME_WIDTH = 62,
    FOOTER_HEIGHT = 58,
};

static Phrase describe_counts(const SuiteList *suite, SuiteCounts counts)
{
    const uint32_t total = suite->cases.count;
    Phrase text = counts.done == total
                      ? phrase_count(total, "case")
                      : phrase("%u of %s run", counts.done, phrase_count(total, "case").text);
    phrase_add(&text, ", %s failed",
               counts.failed > 0 ? phrase_number(counts.failed).text : "none");
    if (counts.done < total && !suite_list_next(suite))
        phrase_add(&text, "; stopped after timeouts");
    return text;
}

static void draw_header(Frame *frame, Rect *column, const Program *program)
{
    const Theme *theme = frame->theme;
    const SuiteList *suite = &program->suite;
    const SuiteCounts counts = suite_list_counts(suite);
    const bool finished = counts.done == suite->cases.count;
    const RuleSet *rules = program->setup.rules;
    Rect row = rect_cut_top(column, 34);
    const Colour colour = counts.failed > 0 ? theme->bad : theme->good;
    draw_text_and_cut(frame, &row, ALIGN_RIGHT, PAGE_MARGIN, STYLE_STRONG,
                      finished || counts.failed > 0 ? colour : theme->muted,
                      describe_counts(suite, counts).text);
    draw_text(frame, row, ALIGN_LEFT, STYLE_LARGE, theme->text,
              phrase("The %s suite%s%s", program->setup.puzzle->name, rules ? " of " : "",
                     rules ? rules->name : "")
                  .text);
    row = rect_cut_top(column, 24);
    draw_text_and_cut(frame, &row, ALIGN_RIGHT, PAGE_MARGIN, STYLE_SMALL, theme->muted,
                      "It runs again when the program is rebuilt");
    draw_text(frame, row, ALIGN_LEFT, STYLE_CODE, theme->muted, program_name(program).text);
    progress_draw(frame, rect_cut_top(column, 22), 0, (double)counts.done / suite->cases.count);
    if (program->advice.text[0])
        panel_banner(frame, column, theme->warning, program->advice.text);
}

static void draw_mark(Frame *frame, Point centre, const SuiteRow *row, Colour colour)
{
    if (row->outcome == OUTCOME_NOT_RUN)
        canvas_disc(frame->canvas, centre, 2, colour);
    else if (suite_row_fails(row))
        canvas_cross(frame->canvas, centre, 4, colour);
    else if (row->outcome == OUTCOME_RIGHT)
        canvas_tick(frame->canvas, centre, 5, colour);
    else
        canvas_ring(frame->canvas, centre, 5, 1.6, colour);
}

/* A result from before the latest build is faded. Returns whether the pointer is on the row. */
static bool draw_row(Frame *frame, Rect rect, const SuiteList *suite, uint32_t index)
{
    const Theme *theme = frame->theme;
    const SuiteRow *row = &suite->rows[index];
    const bool has_run = row->outcome != OUTCOME_NOT_RUN;
    const char *name = suite->cases.cases[index].name;
    const Phrase label = phrase("%s: %s", name, row->word);
    const Action open = {has_run ? ACTION_OPEN_CASE : ACTION_NONE, index};
    const bool chosen = index == suite->selected;
    const Hotspot item = {rect, ROLE_LIST_ITEM,   label,
                          open, .chosen = chosen, .disabled = !has_run};
    const bool hovered = frame_hotspot(frame, item) && has_run;
    const double opacity = row->due ? 0.5 : 1;
    const Colour colour =
        colour_fade(program_outcome_colour(theme, row->outcome, row->beyond), opacity);
    const Colour muted = colour_fade(theme->muted, opacity);
    if (hovered || chosen)
        panel_highlight_row(frame, rect, chosen ? theme->highlight : theme->card);
    const Rect mark = rect_cut_left(&rect, MARK_WIDTH);
    draw_mark(frame, (Point){mark.x + 7, rect_centre(mark).y}, row, colour);
    draw_text(frame, rect_cut_left(&rect, NAME_WIDTH), ALIGN_LEFT, STYLE_CODE,
              colour_fade(theme->text, opacity), name);
    if (!has_run)
        return false;
    draw_text(frame, rect_cut_left(&rect, VERDICT_WIDTH), ALIGN_LEFT, STYLE_CONTROL, colour,
              row->word);
    draw_text(frame, rect_cut_left(&rect, TIME_WIDTH), ALIGN_RIGHT, STYLE_TAG, muted,
              phrase("%.3f s", row->seconds).text);
    rect_cut_left(&rect, 18);
    draw_text(frame, rect, ALIGN_LEFT, STYLE_LABEL,
              suite_row_fails(row) ? colour_fade(theme->text, opacity) : muted,
              phrase("%s%s", row->beyond ? "(beyond the course)  " : "", row->cause.text).text);
    return hovered;
}

static void draw_footer(Frame *frame, Rect footer, const SuiteList *suite, uint32_t index)
{
    const Theme *theme = frame->theme;
    canvas_fill(frame->canvas, (Rect){footer.x, footer.y + 4, footer.w, 1}, theme->border);
    rect_cut_top(&footer, 6);
    draw_paragraph(
        frame, footer, ALIGN_LEFT, STYLE_BODY, index != NONE ? theme->text : theme->muted,
        index != NONE ? suite->cases.cases[index].test->purpose
                      : "Click a case to open it at its first mistake. Failures are listed first.");
}

void suite_screen_draw(Frame *frame, Rect area, Program *program)
{
    SuiteList *suite = &program->suite;
    canvas_fill(frame->canvas, area, frame->theme->background);
    Rect column = rect_around(rect_centre(area), MIN(area.w - 2 * PAGE_MARGIN, WIDEST), area.h);
    rect_cut_top(&column, 18);
    draw_header(frame, &column, program);
    const Rect footer = rect_cut_bottom(&column, FOOTER_HEIGHT);
    const int64_t count = suite->cases.count;
    const int64_t shown = MIN(count, (int64_t)(column.h / PANEL_ROW_HEIGHT));
    if (suite->follows_selection) {
        const int64_t place = suite_list_place(suite, suite->selected);
        suite->first_shown = CLAMP(suite->first_shown, place + 1 - shown, place);
    }
    suite->follows_selection = false;
    suite->first_shown = CLAMP(suite->first_shown, 0, count - shown);
    frame_hotspot(frame, (Hotspot){.rect = column, .wheel = {ACTION_SCROLL_CASES, 3}});
    panel_scrollbar(frame, column, (uint64_t)suite->first_shown, (uint64_t)shown, (uint64_t)count);
    uint32_t described = suite->selected;
    for (int64_t place = suite->first_shown; place < suite->first_shown + shown; place++)
        if (draw_row(frame, rect_cut_top(&column, PANEL_ROW_HEIGHT), suite, suite->order[place]))
            described = suite->order[place];
    draw_footer(frame, footer, suite, described);
}
