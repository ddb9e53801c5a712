/* Breaks text into lines, and draws them. */
#include "render/draw/text_draw.h"

#include "render/draw/screen_text.h"

enum { LINE_BYTES = PHRASE_CAPACITY - 1 };

static TextStyle style_of_part(TextStyle style, bool is_bold)
{
    return (TextStyle){is_bold ? FACE_BOLD : style.face, style.size};
}

/* Takes the text up to the next BOLD_SIGN off a line, and that sign too. */
static Phrase take_part(Text *line, bool *is_bold)
{
    const Text part = text_before(*line, text_find(*line, BOLD_SIGN, 0));
    *is_bold ^= part.length < line->length;
    *line = text_from(*line, MIN(part.length + 1, line->length));
    return phrase("%.*s", (int)part.length, part.data);
}

static double line_width(const Frame *frame, TextStyle style, Text line, bool is_bold)
{
    double width = 0;
    while (line.length > 0) {
        const TextStyle own = style_of_part(style, is_bold);
        width += text_width(frame, own, take_part(&line, &is_bold).text);
    }
    return width;
}

static size_t character_start(Text text, size_t offset)
{
    while (offset > 0 && offset < text.length && char_is_continuation(text.data[offset]))
        offset--;
    return offset;
}

/* The length of the longest start of a text that fits a width. */
static size_t length_that_fits(const Frame *frame, TextStyle style, double width, Text text,
                               bool is_bold)
{
    if (text.length <= LINE_BYTES && line_width(frame, style, text, is_bold) <= width)
        return text.length;
    size_t fits = 0;
    for (size_t too_long = MIN(text.length, LINE_BYTES); fits + 1 < too_long;) {
        const size_t middle = (fits + too_long) / 2;
        const Text start = text_before(text, character_start(text, middle));
        *(line_width(frame, style, start, is_bold) <= width ? &fits : &too_long) = middle;
    }
    return character_start(text, fits);
}

/*
 * The length of the longest line of up to `limit` bytes that ends at a break, or 0. An ASCII
 * character starts a line only after a space, so that a name such as a-b stays whole.
 */
static size_t length_to_break(Text text, size_t limit)
{
    const Text part = text_before(text, character_start(text, MIN(text.length, LINE_BYTES)));
    const Phrase string = phrase("%.*s", (int)part.length, part.data);
    size_t end = font_backend_last_break(string.text, limit + strspn(string.text + limit, " "));
    while (end > 0 && (uint8_t)text.data[end] < 0x80 && text.data[end - 1] != ' ')
        end = font_backend_last_break(string.text, character_start(text, end - 1));
    while (end > 0 && text.data[end - 1] == ' ')
        end--;
    return end;
}

/* Takes a line off a text. A word that is wider than a whole line is split. */
static Text take_line(const Frame *frame, TextStyle style, double width, Text *rest, bool *is_bold)
{
    const Text text = *rest;
    size_t end = length_that_fits(frame, style, width, text, *is_bold);
    const size_t at_break = end < text.length ? length_to_break(text, end) : end;
    if (at_break > 0)
        end = at_break;
    if (end == 0)
        text_next_character(rest);
    else
        *rest = text_from(text, end);
    const Text line = text_before(text, text.length - rest->length);
    while (text_starts_with(*rest, TEXT(" ")))
        *rest = text_from(*rest, 1);
    for (size_t i = 0; i < line.length; i++)
        *is_bold ^= line.data[i] == BOLD_SIGN;
    return line;
}

Phrase text_take_line(const Frame *frame, TextStyle style, double width, const char **string)
{
    Text rest = text_of(*string);
    bool is_bold = false;
    const Text line = rest.length > 0 ? take_line(frame, style, width, &rest, &is_bold) : rest;
    *string = rest.data;
    return phrase("%.*s", (int)line.length, line.data);
}

int text_line_count(const Frame *frame, TextStyle style, double width, const char *string)
{
    int count = 0;
    bool is_bold = false;
    for (Text rest = text_of(string); rest.length > 0; count++)
        take_line(frame, style, width, &rest, &is_bold);
    return count;
}

Point text_box_size(const Frame *frame, TextStyle style, double widest, Point padding,
                    const char *string)
{
    const double width =
        fmin(ceil(text_width(frame, style, string) + 0.01), widest - 2 * padding.x);
    const int count = text_line_count(frame, style, width, string);
    return (Point){width + 2 * padding.x, count * text_line_height(style) + 2 * padding.y};
}

/* As in bidi.c, that is a line with Hebrew or Arabic letters, and no Latin ones. */
static bool runs_right_to_left(Text line)
{
    bool found = false;
    while (line.length > 0) {
        const uint32_t character = text_next_character(&line);
        if ((character | 0x20) >= 'a' && (character | 0x20) <= 'z')
            return false;
        found |= character >= 0x590 && character < 0x900;
    }
    return found;
}

static void draw_line(Frame *frame, Rect rect, Align align, TextStyle style, Colour colour,
                      Text line, bool is_bold)
{
    if (text_find(line, BOLD_SIGN, 0) == line.length) {
        const TextStyle own = style_of_part(style, is_bold);
        draw_text(frame, rect, align, own, colour, take_part(&line, &is_bold).text);
        return;
    }
    const Align from = runs_right_to_left(line) ? ALIGN_RIGHT : ALIGN_LEFT;
    const double spare = fmax(rect.w - line_width(frame, style, line, is_bold), 0);
    rect.x += align == ALIGN_LEFT ? 0 : spare / (align == ALIGN_CENTRE ? 2 : 1);
    rect.w -= spare;
    while (line.length > 0) {
        const TextStyle own = style_of_part(style, is_bold);
        draw_text_and_cut(frame, &rect, from, 0, own, colour, take_part(&line, &is_bold).text);
    }
}

void draw_paragraph(Frame *frame, Rect rect, Align align, TextStyle style, Colour colour,
                    const char *string)
{
    const double height = text_line_height(style);
    const int needed = text_line_count(frame, style, rect.w, string);
    const int count = CLAMP((int)(rect.h / height), 1, needed);
    Rect lines = rect_around(rect_centre(rect), rect.w, count * height);
    Text rest = text_of(string);
    bool is_bold = false;
    /* A screen reader gets the paragraph whole, and not its lines. */
    ScreenText *screen_text = frame->screen_text;
    screen_text_add(frame, lines, string);
    frame->screen_text = NULL;
    for (int i = 1; i < count; i++) {
        const bool starts_bold = is_bold;
        const Text line = take_line(frame, style, rect.w, &rest, &is_bold);
        draw_line(frame, rect_cut_top(&lines, height), align, style, colour, line, starts_bold);
    }
    draw_line(frame, lines, align, style, colour, rest, is_bold);
    frame->screen_text = screen_text;
}

void draw_paragraph_to_fit(Frame *frame, Rect rect, Align align, TextStyle style, Colour colour,
                           const char *string)
{
    while (style.size - 1 >= readable_text_size(frame) &&
           text_line_count(frame, style, rect.w, string) * text_line_height(style) > rect.h)
        style.size--;
    draw_paragraph(frame, rect, align, style, colour, string);
}
