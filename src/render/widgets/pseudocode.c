#include "render/widgets/pseudocode.h"

#define STYLE_LARGE_CODE ((TextStyle){FACE_MONO, 15})

enum { LINE_HEIGHT = 23, TIGHT_LINE_HEIGHT = 17, LARGE_LINE_HEIGHT = 28, CARD_MARGIN = 14 };

Pseudocode pseudocode_of(const Run *run)
{
    return (Pseudocode){.name = run->strategy->name,
                        .lines = run->strategy->pseudocode,
                        .current = run->strategy->describe(run).line};
}

static size_t count_lines(const Pseudocode *code)
{
    size_t count = 0;
    while (code->lines && code->lines[count])
        count++;
    return count;
}

static double mark_width(TextStyle style)
{
    return round(style.size * 1.45);
}

/* Each mark has a column of its own, so that it only moves up and down. */
static void draw_marks(Frame *frame, Rect *row, const Pseudocode *code, int line, TextStyle style)
{
    for (size_t i = 0; i < code->mark_count; i++) {
        const CodeMark mark = code->marks[i];
        const Point centre = rect_centre(rect_cut_left(row, mark_width(style)));
        if (mark.line != line)
            continue;
        canvas_disc(frame->canvas, centre, style.size * 0.68, mark.colour);
        draw_text_at(frame, centre, (TextStyle){FACE_BOLD, style.size}, frame->theme->ink,
                     phrase_number(mark.number).text);
    }
    rect_cut_left(row, code->mark_count > 0 ? 4 : 0);
}

static double marks_width(const Pseudocode *code, TextStyle style)
{
    return code->mark_count > 0 ? (double)code->mark_count * mark_width(style) + 4 : 0;
}

/* Fills `area` with `shown` lines around the current one. */
static void draw_lines(Frame *frame, Rect area, const Pseudocode *code, size_t shown,
                       TextStyle largest)
{
    const size_t count = count_lines(code);
    const uint64_t first = panel_first_shown((uint64_t)MAX(code->current, 0), shown, count);
    const double height = floor(area.h / (double)MAX(shown, 1) + 0.01);
    TextStyle style = largest;
    for (size_t i = 0; i < count; i++)
        style =
            style_to_fit_width(frame, style, area.w - marks_width(code, largest), code->lines[i]);
    panel_scrollbar(frame, area, first, shown, count);
    for (int i = (int)first; i < (int)(first + shown); i++) {
        Rect row = rect_cut_top(&area, height);
        if (i == code->current)
            panel_highlight_row(frame, row, frame->theme->highlight);
        draw_marks(frame, &row, code, i, largest);
        draw_text(frame, row, ALIGN_LEFT, style,
                  i == code->current ? frame->theme->text : frame->theme->muted, code->lines[i]);
    }
}

double pseudocode_panel_height(Pseudocode code)
{
    return PANEL_HEADING_HEIGHT + (double)count_lines(&code) * LINE_HEIGHT;
}

void pseudocode_draw_in_panel(Frame *frame, Rect *area, Pseudocode code)
{
    const size_t count = count_lines(&code);
    Rect rect = rect_cut_top(area, pseudocode_panel_height(code));
    size_t shown =
        MIN(count, (size_t)(MAX(rect.h - PANEL_HEADING_HEIGHT, 0.0) / TIGHT_LINE_HEIGHT));
    if (shown < count && rect_contains(rect, frame->pointer)) {
        const double height = PANEL_HEADING_HEIGHT + (double)count * TIGHT_LINE_HEIGHT;
        rect = (Rect){rect.x, rect_bottom(rect) - height, rect.w, height};
        shown = count;
        canvas_box(frame->canvas, rect_inset(rect, -PANEL_ROW_OVERHANG - 6, -4), CORNER_RADIUS,
                   frame->theme->card, 1, frame->theme->line);
    }
    const Phrase part =
        phrase("%zu of %zu%s", shown, count, frame->is_export ? " lines" : ": point for all");
    panel_heading(frame, &rect, "ALGORITHM", shown < count ? part.text : code.name);
    draw_lines(frame, rect, &code, shown, STYLE_CODE);
}

double pseudocode_large_width(const Frame *frame, Pseudocode code)
{
    double widest = 0;
    for (size_t i = 0; i < count_lines(&code); i++)
        widest = fmax(widest, text_width(frame, STYLE_LARGE_CODE, code.lines[i]));
    return ceil(widest + marks_width(&code, STYLE_LARGE_CODE)) + 2 * CARD_MARGIN + 1;
}

void pseudocode_draw_large(Frame *frame, Rect area, Pseudocode code)
{
    const size_t count = count_lines(&code);
    const double height = fmin((double)count * LARGE_LINE_HEIGHT + CARD_MARGIN, area.h);
    const Rect card = rect_around(rect_centre(area), area.w, height);
    canvas_rounded(frame->canvas, card, CORNER_RADIUS + 3, frame->theme->panel);
    draw_lines(frame, rect_inset(card, CARD_MARGIN, CARD_MARGIN / 2.0), &code, count,
               STYLE_LARGE_CODE);
}
