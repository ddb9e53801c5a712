#include "render/widgets/pseudocode.h"

enum { LINE_HEIGHT = 23, TIGHT_LINE_HEIGHT = 17, CARD_MARGIN = 12 };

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

double pseudocode_large_width(const Frame *frame, Pseudocode code, double size)
{
    const TextStyle style = {FACE_MONO, size};
    double widest = 0;
    for (size_t i = 0; i < count_lines(&code); i++)
        widest = fmax(widest, text_width(frame, style, code.lines[i]));
    return ceil(widest + marks_width(&code, style)) + 2 * CARD_MARGIN + 1;
}

/* A line of code on a card. What does not fit is indented further than any new statement. */
typedef struct BrokenLine {
    Phrase start;
    const char *rest;
    double indent;
    double rest_indent;
    double height;
} BrokenLine;

static BrokenLine break_line(const Frame *frame, const Pseudocode *code, size_t index,
                             TextStyle style, double card_width)
{
    const double width = card_width - 2 * CARD_MARGIN - marks_width(code, style);
    const double space = text_width(frame, style, " ");
    const size_t spaces = strspn(code->lines[index], " ");
    BrokenLine line = {.rest = code->lines[index] + spaces,
                       .indent = fmin((double)spaces * space, width / 3)};
    line.rest_indent = line.indent + 4 * space;
    line.start = text_take_line(frame, style, width - line.indent, &line.rest);
    const int count = 1 + text_line_count(frame, style, width - line.rest_indent, line.rest);
    line.height = count * text_line_height(style) + round(style.size / 6);
    return line;
}

double pseudocode_large_height(const Frame *frame, Pseudocode code, double size, double width)
{
    double height = 0;
    for (size_t i = 0; i < count_lines(&code); i++)
        height += break_line(frame, &code, i, (TextStyle){FACE_MONO, size}, width).height;
    return height > 0 ? height + CARD_MARGIN : 0;
}

void pseudocode_draw_large(Frame *frame, Rect card, Pseudocode code, double size)
{
    const TextStyle style = {FACE_MONO, size};
    Rect rows = rect_inset(card, CARD_MARGIN, CARD_MARGIN / 2.0);
    canvas_rounded(frame->canvas, card, CORNER_RADIUS + 3, frame->theme->panel);
    for (int i = 0; i < (int)count_lines(&code); i++) {
        const BrokenLine line = break_line(frame, &code, (size_t)i, style, card.w);
        Rect row = rect_cut_top(&rows, line.height);
        if (i == code.current)
            panel_highlight_row(frame, row, frame->theme->highlight);
        draw_marks(frame, &row, &code, i, style);
        Rect first = rect_cut_top(&row, text_line_height(style) + round(style.size / 6));
        rect_cut_left(&first, line.indent);
        draw_text(frame, first, ALIGN_LEFT, style, frame->theme->text, line.start.text);
        rect_cut_left(&row, line.rest_indent);
        if (line.rest[0])
            draw_paragraph(frame, rect_inset(row, 0, -0.25), ALIGN_LEFT, style, frame->theme->text,
                           line.rest);
    }
}
