/* The list of the judge's cases, with the program's verdict on each. */
#include "ui/screens/screens.h"

#include "render/widgets/controls.h"
#include "render/widgets/scroll.h"
#include "ui/screens/screen_layout.h"

enum {
    WIDEST = 1240,
    PAGE_MARGIN = 28,
    MARK_WIDTH = 26,
    NAME_WIDTH = 214,
    VERDICT_WIDTH = 76,
    TIME_WIDTH = 62,
    FOOTER_HEIGHT = 58,
    CAUSE_GAP = 18,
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
    const Colour verdict = counts.failed > 0 ? theme->bad : theme->good;
    const Colour colour = finished || counts.failed > 0 ? verdict : theme->muted;
    const Phrase title = phrase("The %s suite%s%s", program->setup.puzzle->name,
                                rules ? " of " : "", rules ? rules->name : "");
    if (screen_is_narrow(canvas_bounds(frame->canvas))) {
        screen_add_text(frame, column, 34, STYLE_LARGE, theme->text, title.text);
        screen_add_text(frame, column, 22, STYLE_STRONG, colour,
                        describe_counts(suite, counts).text);
        screen_add_text(frame, column, 22, STYLE_CODE, theme->muted, program_name(program).text);
    } else {
        Rect row = rect_cut_top(column, 34);
        draw_text_and_cut(frame, &row, ALIGN_RIGHT, PAGE_MARGIN, STYLE_STRONG, colour,
                          describe_counts(suite, counts).text);
        draw_text(frame, row, ALIGN_LEFT, STYLE_LARGE, theme->text, title.text);
        row = rect_cut_top(column, 24);
        draw_text_and_cut(frame, &row, ALIGN_RIGHT, PAGE_MARGIN, STYLE_SMALL, theme->muted,
                          "It runs again when the program is rebuilt");
        draw_text(frame, row, ALIGN_LEFT, STYLE_CODE, theme->muted, program_name(program).text);
    }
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

static Phrase cause_of(const SuiteRow *row)
{
    return row->outcome == OUTCOME_NOT_RUN
               ? (Phrase){""}
               : phrase("%s%s", row->beyond ? "(beyond the course)  " : "", row->cause.text);
}

/* Where a row's parts lie. The cause is beside the rest, or on a narrow screen under it. */
typedef struct RowLayout {
    Rect whole;
    Rect line;
    Rect cause;
} RowLayout;

static RowLayout lay_out_row(const Frame *frame, Rect *column, const SuiteRow *row)
{
    const bool is_under = screen_is_narrow(canvas_bounds(frame->canvas));
    const double indent =
        MARK_WIDTH + (is_under ? 0 : NAME_WIDTH + VERDICT_WIDTH + TIME_WIDTH + CAUSE_GAP);
    const double line = text_line_height(STYLE_LABEL);
    const double text =
        text_line_count(frame, STYLE_LABEL, column->w - indent, cause_of(row).text) * line;
    const double above = is_under ? PANEL_ROW_HEIGHT - 2 : (PANEL_ROW_HEIGHT - line) / 2;
    const double needed =
        text > 0 ? above + text + (PANEL_ROW_HEIGHT - line) / 2 : PANEL_ROW_HEIGHT;
    const Rect whole = rect_cut_top(column, fmax(needed, least_target(frame)));
    const double top = whole.y + (whole.h - needed) / 2;
    return (RowLayout){whole,
                       {whole.x, top, whole.w, PANEL_ROW_HEIGHT},
                       {whole.x + indent, top + above, whole.w - indent, text}};
}

/* A result from before the latest build is faded. Returns whether the pointer is on the row. */
static bool draw_row(Frame *frame, RowLayout layout, const SuiteList *suite, uint32_t index)
{
    const Theme *theme = frame->theme;
    const SuiteRow *row = &suite->rows[index];
    const bool has_run = row->outcome != OUTCOME_NOT_RUN;
    const char *name = suite->cases.cases[index].name;
    const Phrase label = phrase("%s: %s", name, row->word);
    const Action open = {has_run ? ACTION_OPEN_CASE : ACTION_NONE, index};
    const bool chosen = index == suite->selected;
    const Hotspot item = {layout.whole, ROLE_LIST_ITEM,   label,
                          open,         .chosen = chosen, .disabled = !has_run};
    const bool hovered = frame_hotspot(frame, item) && has_run;
    const double opacity = row->due ? 0.5 : 1;
    const Colour colour =
        colour_fade(program_outcome_colour(theme, row->outcome, row->beyond), opacity);
    const Colour muted = colour_fade(theme->muted, opacity);
    if (hovered || chosen)
        panel_highlight_row(frame, layout.whole, chosen ? theme->highlight : theme->card);
    Rect rect = layout.line;
    const bool has_time = rect.w >= MARK_WIDTH + NAME_WIDTH + VERDICT_WIDTH + TIME_WIDTH;
    const Rect mark = rect_cut_left(&rect, MARK_WIDTH);
    draw_mark(frame, (Point){mark.x + 7, rect_centre(mark).y}, row, colour);
    draw_text(frame, rect_cut_left(&rect, NAME_WIDTH), ALIGN_LEFT, STYLE_CODE,
              colour_fade(theme->text, opacity), name);
    if (!has_run)
        return false;
    draw_text(frame, rect_cut_left(&rect, VERDICT_WIDTH), ALIGN_LEFT, STYLE_CONTROL, colour,
              row->word);
    if (has_time)
        draw_text(frame, rect_cut_left(&rect, TIME_WIDTH), ALIGN_RIGHT, STYLE_TAG, muted,
                  phrase("%.3f s", row->seconds).text);
    draw_paragraph(frame, layout.cause, ALIGN_LEFT, STYLE_LABEL,
                   suite_row_fails(row) ? colour_fade(theme->text, opacity) : muted,
                   cause_of(row).text);
    return hovered;
}

static void draw_footer(Frame *frame, Rect footer, const SuiteList *suite, uint32_t index)
{
    const Theme *theme = frame->theme;
    const Phrase hint =
        phrase("%s a case to open it at its first mistake. Failures are listed first.",
               frame->touch ? "Tap" : "Click");
    canvas_fill(frame->canvas, (Rect){footer.x, footer.y + 4, footer.w, 1}, theme->border);
    rect_cut_top(&footer, 6);
    draw_paragraph_to_fit(frame, footer, ALIGN_LEFT, STYLE_BODY,
                          index != NONE ? theme->text : theme->muted,
                          index != NONE ? suite->cases.cases[index].test->purpose : hint.text);
}

/* On a small screen the header scrolls with the list. */
void suite_screen_draw(Frame *frame, Rect area, Program *program)
{
    SuiteList *suite = &program->suite;
    const bool is_small = screen_is_small(frame);
    const double margin =
        fmax((area.w - WIDEST) / 2, is_small ? screen_margin(frame) : PAGE_MARGIN);
    canvas_fill(frame->canvas, area, frame->theme->background);
    const Rect footer = rect_inset(rect_cut_bottom(&area, FOOTER_HEIGHT), margin, 0);
    if (!is_small) {
        Rect header = rect_inset_top(rect_inset(area, margin, 0), 18);
        draw_header(frame, &header, program);
        rect_cut_top(&area, header.y - area.y);
    }
    const Rect all =
        scroll_begin(frame, SCROLL_PAGE, area, SCROLL_ENDLESS, text_hash(TEXT("suite")));
    Rect column = rect_inset(all, margin, is_small ? CONTROL_GAP : 0);
    if (is_small)
        draw_header(frame, &column, program);
    uint32_t described = suite->selected;
    Rect selected = {0};
    for (uint32_t place = 0; place < suite->cases.count; place++) {
        const uint32_t index = suite->order[place];
        const RowLayout layout = lay_out_row(frame, &column, &suite->rows[index]);
        described = draw_row(frame, layout, suite, index) ? index : described;
        selected = index == suite->selected ? layout.whole : selected;
    }
    scroll_end(frame);
    if (suite->follows_selection && selected.h > 0)
        scroll_reveal(frame, SCROLL_PAGE, selected);
    suite->follows_selection = false;
    draw_footer(frame, footer, suite, described);
}
