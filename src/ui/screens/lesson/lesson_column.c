/* A lesson's paragraphs, lists and code, one under another. */
#include "ui/screens/lesson/lesson_parts.h"

/* Code is wider than prose of the same size. */
static double code_size(const Frame *frame, double size)
{
    const double least = frame->for_audience ? small_text_size(frame, 0) : AUDIENCE_TEXT_SIZE;
    return fmin(size, fmax(size - 4, least));
}

/* Code may be as small, for the width of its slide, as other text is on a wide one. */
static double least_code_size(const Frame *frame)
{
    return fmax(CLAMP(ceil(canvas_bounds(frame->canvas).w / 60), 16.0, AUDIENCE_TEXT_SIZE),
                readable_text_size(frame));
}

static size_t paragraph_count(const LessonColumn *column)
{
    return column->paragraphs ? column->paragraphs->count : 0;
}

/* Takes the lines of code that start at `*next`. `lines` has room for all, and a NULL. */
static Pseudocode take_code(const Paragraphs *paragraphs, size_t *next, const char **lines)
{
    size_t count = 0;
    while (*next < paragraphs->count && paragraphs->items[*next].form == FORM_CODE)
        lines[count++] = paragraphs->items[(*next)++].text.text;
    lines[count] = NULL;
    return (Pseudocode){.lines = lines, .current = NO_LINE};
}

/* The place_ functions return the height that they take at the top of `area`. */
static double place_code(Frame *frame, Rect area, Pseudocode code, double text_size, bool draws)
{
    /* Smaller code is better than broken lines, as long as it can be read. */
    double size = code_size(frame, text_size);
    while (size > least_code_size(frame) && pseudocode_large_width(frame, code, size) > area.w)
        size--;
    area.h = pseudocode_large_height(frame, code, size, area.w);
    if (draws && area.h > 0)
        pseudocode_draw_large(frame, area, code, size);
    return area.h;
}

static double place_paragraph(Frame *frame, Rect area, const LessonColumn *column,
                              const LessonText *paragraph, bool draws)
{
    const TextStyle style = {FACE_REGULAR, column->size};
    const LongPhrase text = lesson_text_styled(column->player, column->player->page, paragraph);
    const double sign_width = paragraph->form == FORM_NUMBERED ? 1.5 : 1;
    area.h = text_line_height(style);
    rect_cut_left(&area, paragraph->indent * style.size / 2);
    const Rect sign =
        rect_cut_left(&area, paragraph->form == FORM_PROSE ? 0 : sign_width * style.size);
    area.h *= text_line_count(frame, style, area.w, text.text);
    if (!draws)
        return area.h;
    if (paragraph->form == FORM_BULLET)
        canvas_disc(frame->canvas, point_offset(rect_centre(sign), -style.size / 5, 0),
                    style.size / 6, frame->theme->accent);
    if (paragraph->form == FORM_NUMBERED)
        draw_text(frame, (Rect){sign.x, sign.y, 2 * sign.w, sign.h}, ALIGN_LEFT,
                  (TextStyle){FACE_BOLD, style.size}, frame->theme->accent,
                  phrase("%u.", paragraph->number).text);
    draw_paragraph(frame, rect_inset(area, 0, -0.25), ALIGN_LEFT, style, frame->theme->text,
                   text.text);
    return area.h;
}

static double place_all(Frame *frame, Rect area, const LessonColumn *column, bool draws)
{
    double height = place_code(frame, area, column->code, column->size, draws);
    for (size_t i = 0; i < paragraph_count(column);) {
        const LessonText *item = &column->paragraphs->items[i];
        const bool is_item = item->form == FORM_BULLET || item->form == FORM_NUMBERED;
        const char *lines[MAX_PARAGRAPHS + 1];
        height += height > 0 ? round(column->size * (is_item && i > 0 ? 0.3 : 0.65)) : 0;
        const Rect rest = rect_inset_top(area, height);
        if (item->form == FORM_CODE) {
            height += place_code(frame, rest, take_code(column->paragraphs, &i, lines),
                                 column->size, draws);
        } else {
            height += place_paragraph(frame, rest, column, item, draws);
            i++;
        }
    }
    return height;
}

double lesson_column_height(const Frame *frame, LessonColumn column, double width)
{
    Frame unchanged = *frame;
    return place_all(&unchanged, (Rect){.w = width}, &column, false);
}

double lesson_column_code_width(const Frame *frame, LessonColumn column)
{
    const double size = code_size(frame, column.size);
    double width = pseudocode_large_width(frame, column.code, size);
    for (size_t i = 0; i < paragraph_count(&column); i++) {
        const char *lines[MAX_PARAGRAPHS + 1];
        width = fmax(width,
                     pseudocode_large_width(frame, take_code(column.paragraphs, &i, lines), size));
    }
    return width;
}

void lesson_text_draw_whole(Frame *frame, Rect rect, TextStyle style, Colour colour,
                            const char *text)
{
    while (style.size > SMALLEST_TEXT_SIZE &&
           text_line_count(frame, style, rect.w, text) * text_line_height(style) > rect.h)
        style.size--;
    draw_paragraph(frame, rect, ALIGN_LEFT, style, colour, text);
}

void lesson_column_draw(Frame *frame, Rect area, LessonColumn column)
{
    while (column.size > SMALLEST_TEXT_SIZE && lesson_column_height(frame, column, area.w) > area.h)
        column.size--;
    rect_cut_top(&area, fmax(area.h - lesson_column_height(frame, column, area.w), 0) / 2);
    place_all(frame, area, &column, true);
}
