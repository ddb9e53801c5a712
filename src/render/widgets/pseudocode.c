#include "render/widgets/pseudocode.h"

enum { LINE_HEIGHT = 23, CARD_MARGIN = 12 };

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

static double extra_width(const Pseudocode *code, TextStyle style)
{
    return round((double)code->extra_digits * style.size / 2);
}

static double mark_width(const Pseudocode *code, TextStyle style)
{
    return round(style.size * 1.45) + extra_width(code, style);
}

/* Each mark has a column of its own, so that it only moves up and down. */
static void draw_marks(Frame *frame, Rect *row, const Pseudocode *code, int line, TextStyle style)
{
    for (size_t i = 0; i < code->mark_count; i++) {
        const CodeMark mark = code->marks[i];
        const Point centre = rect_centre(rect_cut_left(row, mark_width(code, style)));
        if (mark.line != line)
            continue;
        const double height = style.size * 1.36;
        canvas_rounded(frame->canvas,
                       rect_around(centre, height + extra_width(code, style), height), height / 2,
                       mark.colour);
        draw_text_at(frame, centre, (TextStyle){FACE_BOLD, style.size}, frame->theme->ink,
                     phrase_number(mark.number).text);
    }
    rect_cut_left(row, code->mark_count > 0 ? 4 : 0);
}

static double marks_width(const Pseudocode *code, TextStyle style)
{
    return code->mark_count > 0 ? (double)code->mark_count * mark_width(code, style) + 4 : 0;
}

/* A line of code. What does not fit is indented further than any new statement. */
typedef struct BrokenLine {
    Phrase start;
    const char *rest;
    double indent;
    double rest_indent;
    int count; /* of lines of text */
} BrokenLine;

static BrokenLine break_line(const Frame *frame, const Pseudocode *code, size_t index,
                             TextStyle style, double row_width)
{
    const double width = row_width - marks_width(code, style);
    const double space = text_width(frame, style, " ");
    const size_t spaces = strspn(code->lines[index], " ");
    BrokenLine line = {.rest = code->lines[index] + spaces,
                       .indent = fmin((double)spaces * space, width / 3)};
    line.rest_indent = line.indent + 4 * space;
    line.start = text_take_line(frame, style, width - line.indent, &line.rest);
    line.count = 1 + text_line_count(frame, style, width - line.rest_indent, line.rest);
    return line;
}

/* Cuts the line off the top of `rows`. It is `spacing` higher than its text. */
static void draw_line(Frame *frame, Rect *rows, const Pseudocode *code, int index, TextStyle style,
                      double spacing, Colour ink)
{
    const BrokenLine line = break_line(frame, code, (size_t)index, style, rows->w);
    Rect row = rect_cut_top(rows, line.count * text_line_height(style) + spacing);
    if (index == code->current)
        panel_highlight_row(frame, row, frame->theme->highlight);
    draw_marks(frame, &row, code, index, style);
    row = rect_inset(row, 0, spacing / 2);
    Rect first = rect_cut_top(&row, text_line_height(style));
    rect_cut_left(&first, line.indent);
    draw_text(frame, first, ALIGN_LEFT, style, ink, line.start.text);
    rect_cut_left(&row, line.rest_indent);
    if (line.rest[0])
        draw_paragraph(frame, rect_inset(row, 0, -0.25), ALIGN_LEFT, style, ink, line.rest);
}

/* Of `shown` lines around the current one, with no spacing. */
static double tight_height(const Frame *frame, const Pseudocode *code, size_t shown, double width)
{
    const size_t first =
        (size_t)panel_first_shown((uint64_t)MAX(code->current, 0), shown, count_lines(code));
    double height = 0;
    for (size_t i = first; i < first + shown; i++)
        height +=
            break_line(frame, code, i, STYLE_CODE, width).count * text_line_height(STYLE_CODE);
    return height;
}

/* Fills `area` with those lines. */
static void draw_lines(Frame *frame, Rect area, const Pseudocode *code, size_t shown)
{
    const size_t count = count_lines(code);
    const uint64_t first = panel_first_shown((uint64_t)MAX(code->current, 0), shown, count);
    const double spare = area.h - tight_height(frame, code, shown, area.w);
    const double spacing = floor(spare / (double)MAX(shown, 1) + 0.01);
    panel_scrollbar(frame, area, first, shown, count);
    for (int i = (int)first; i < (int)(first + shown); i++)
        draw_line(frame, &area, code, i, STYLE_CODE, spacing,
                  i == code->current ? frame->theme->text : frame->theme->muted);
}

double pseudocode_panel_height(Pseudocode code)
{
    return PANEL_HEADING_HEIGHT + (double)count_lines(&code) * LINE_HEIGHT;
}

void pseudocode_draw_in_panel(Frame *frame, Rect *area, Pseudocode code)
{
    const size_t count = count_lines(&code);
    const double whole = PANEL_HEADING_HEIGHT + tight_height(frame, &code, count, area->w);
    Rect rect = rect_cut_top(area, fmax(pseudocode_panel_height(code), whole));
    size_t shown = count;
    while (shown > 0 && PANEL_HEADING_HEIGHT + tight_height(frame, &code, shown, rect.w) > rect.h)
        shown--;
    if (shown < count && rect_contains(rect, frame->pointer) &&
        rect_contains(canvas_clip_rect(frame->canvas), frame->pointer)) {
        rect = (Rect){rect.x, rect_bottom(rect) - whole, rect.w, whole};
        shown = count;
        canvas_box(frame->canvas, rect_inset(rect, -PANEL_ROW_OVERHANG - 6, -4), CORNER_RADIUS,
                   frame->theme->card, 1, frame->theme->line);
    }
    const char *advice = frame->touch ? ": hold for all" : ": point for all";
    const Phrase part = phrase("%zu of %zu%s", shown, count, frame->is_export ? " lines" : advice);
    panel_heading(frame, &rect, "ALGORITHM", shown < count ? part.text : code.name);
    draw_lines(frame, rect, &code, shown);
}

double pseudocode_large_width(const Frame *frame, Pseudocode code, double size)
{
    const TextStyle style = {FACE_MONO, size};
    double widest = 0;
    for (size_t i = 0; i < count_lines(&code); i++)
        widest = fmax(widest, text_width(frame, style, code.lines[i]));
    return ceil(widest + marks_width(&code, style)) + 2 * CARD_MARGIN + 1;
}

static double large_spacing(double size)
{
    return round(size / 6);
}

double pseudocode_large_height(const Frame *frame, Pseudocode code, double size, double width)
{
    const TextStyle style = {FACE_MONO, size};
    double height = 0;
    for (size_t i = 0; i < count_lines(&code); i++)
        height += break_line(frame, &code, i, style, width - 2 * CARD_MARGIN).count *
                      text_line_height(style) +
                  large_spacing(size);
    return height > 0 ? height + CARD_MARGIN : 0;
}

void pseudocode_draw_large(Frame *frame, Rect card, Pseudocode code, double size)
{
    Rect rows = rect_inset(card, CARD_MARGIN, CARD_MARGIN / 2.0);
    canvas_rounded(frame->canvas, card, CORNER_RADIUS + 3, frame->theme->panel);
    for (int i = 0; i < (int)count_lines(&code); i++)
        draw_line(frame, &rows, &code, i, (TextStyle){FACE_MONO, size}, large_spacing(size),
                  frame->theme->text);
}
