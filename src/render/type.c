#include "render/type.h"

#include <limits.h>

/* Of a font's size. Text looks centred when its capitals are. */
#define CAPITAL_HEIGHT 0.72
#define SMALLEST_SIZE 8

static Setting setting_for(const Frame *frame, Style style, double width)
{
    const double scale = frame->canvas->scale;
    return (Setting){style.face, (int)MAX(1, lround(style.size * scale)),
                     (int)CLAMP(width * scale + 1, 0.0, (double)INT_MAX)};
}

double type_width(const Frame *frame, Style style, const char *string)
{
    const Setting setting = setting_for(frame, style, INT_MAX);
    return fonts_set(frame->fonts, setting, string, false)->width / frame->canvas->scale;
}

static void stamp(Canvas *canvas, const Lettering *lettering, int left, int top, Colour colour)
{
    const Box clip = canvas->clip;
    const int right = MIN(clip.right, left + lettering->width);
    for (int y = MAX(clip.top, top); y < MIN(clip.bottom, top + lettering->height); y++) {
        const uint8_t *mask = lettering->mask + (ptrdiff_t)(y - top) * lettering->width;
        Colour *row = canvas_row(canvas, y);
        for (int x = MAX(clip.left, left); x < right; x++)
            if (mask[x - left] != 0)
                canvas_blend(&row[x], colour, mask[x - left] + 1U);
    }
}

double type_line(Frame *frame, Rect rect, Align align, Style style, Colour colour,
                 const char *string)
{
    static const double shares[] = {[ALIGN_LEFT] = 0, [ALIGN_CENTRE] = 0.5, [ALIGN_RIGHT] = 1};
    const double scale = frame->canvas->scale;
    if (!string[0] || rect.w <= 0 || !rect_overlaps(rect, canvas_clip_rect(frame->canvas)))
        return 0;
    const Setting setting = setting_for(frame, style, rect.w);
    const Lettering *lettering = fonts_set(frame->fonts, setting, string, true);
    const double width = lettering->width / scale;
    const double x = rect.x + (rect.w - width) * shares[align];
    const double baseline = rect_centre(rect).y * scale + setting.size * CAPITAL_HEIGHT / 2;
    if (lettering->mask)
        stamp(frame->canvas, lettering, (int)lround(x * scale),
              (int)lround(baseline) - lettering->ascent, colour);
    const Rect ink = {x, rect_centre(rect).y - style.size / 2, width, style.size};
    if (frame->witness)
        frame->witness(frame->witness_context, ink, string,
                       type_width(frame, style, string) == width &&
                           rect_encloses(rect_inset(canvas_clip_rect(frame->canvas), -1, -1), ink));
    return width;
}

void type_at(Frame *frame, Point centre, Style style, Colour colour, const char *string)
{
    const Rect rect = rect_around(centre, type_width(frame, style, string), style.size);
    type_line(frame, rect, ALIGN_CENTRE, style, colour, string);
}

Style type_shrunk(const Frame *frame, Style style, double width, const char *string)
{
    while (style.size > SMALLEST_SIZE && type_width(frame, style, string) > width)
        style.size--;
    return style;
}

/* Takes the words that fit, and at least one, off a string. */
static Phrase take_line(const Frame *frame, Style style, double width, const char **rest)
{
    const Text text = text_of(*rest);
    size_t end = text.length;
    if (type_width(frame, style, *rest) > width) {
        end = text_find(text, ' ', 0);
        for (size_t next = 0; end < text.length; end = next) {
            next = text_find(text, ' ', end + 1);
            if (type_width(frame, style, phrase("%.*s", (int)next, text.data).text) > width)
                break;
        }
    }
    *rest += end + strspn(*rest + end, " ");
    return phrase("%.*s", (int)end, text.data);
}

int type_line_count(const Frame *frame, Style style, double width, const char *string)
{
    int count = 0;
    for (; *string; count++)
        take_line(frame, style, width, &string);
    return count;
}

Style type_shrunk_to_box(const Frame *frame, Style style, Rect box, const char *string)
{
    while (style.size > SMALLEST_SIZE &&
           type_line_count(frame, style, box.w, string) * type_line_height(style) > box.h)
        style.size--;
    return style;
}

double type_steady_width(const Frame *frame, Style style, const char *string)
{
    Phrase widest = phrase("%s", string);
    for (char *c = widest.text; *c; c++)
        if (char_is_digit(*c))
            *c = '0';
    return type_width(frame, style, widest.text);
}

void type_paragraph(Frame *frame, Rect rect, Align align, Style style, Colour colour,
                    const char *string)
{
    const double height = type_line_height(style);
    const int needed = type_line_count(frame, style, rect.w, string);
    const int count = CLAMP((int)(rect.h / height), 1, needed);
    Rect lines = rect_around(rect_centre(rect), rect.w, count * height);
    for (int i = 1; i < count; i++)
        type_line(frame, rect_cut_top(&lines, height), align, style, colour,
                  take_line(frame, style, rect.w, &string).text);
    type_line(frame, lines, align, style, colour, string);
}
