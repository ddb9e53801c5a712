#include "render/draw/text_draw.h"

#include "render/draw/screen_text.h"

#include <limits.h>

/* As a fraction of the font's size. Text looks centred when its capitals are. */
#define CAPITAL_HEIGHT 0.72

static FontSpec spec_for(const Frame *frame, TextStyle style, double width)
{
    const double scale = frame->canvas->scale;
    return (FontSpec){style.face, (int)MAX(1, lround(style.size * scale)),
                      (int)CLAMP(width * scale + 1, 0.0, (double)INT_MAX)};
}

double text_width(const Frame *frame, TextStyle style, const char *string)
{
    const FontSpec spec = spec_for(frame, style, INT_MAX);
    return fonts_render(frame->fonts, spec, string, false)->width / frame->canvas->scale;
}

static void draw_bitmap(Canvas *canvas, const TextBitmap *bitmap, int left, int top, Colour colour)
{
    const PixelRect clip = canvas->clip;
    const int right = MIN(clip.right, left + bitmap->width);
    canvas_touch(canvas, (PixelRect){left, top, right, top + bitmap->height});
    for (int y = MAX(clip.top, top); y < MIN(clip.bottom, top + bitmap->height); y++) {
        const uint8_t *mask = bitmap->mask + (ptrdiff_t)(y - top) * bitmap->width;
        Colour *row = canvas_row(canvas, y);
        for (int x = MAX(clip.left, left); x < right; x++)
            if (mask[x - left] != 0)
                canvas_blend(&row[x], colour, mask[x - left] + 1U);
    }
}

double draw_text(Frame *frame, Rect rect, Align align, TextStyle style, Colour colour,
                 const char *string)
{
    static const double shares[] = {[ALIGN_LEFT] = 0, [ALIGN_CENTRE] = 0.5, [ALIGN_RIGHT] = 1};
    const double scale = frame->canvas->scale;
    if (!string[0])
        return 0;
    frame->lowest = fmax(frame->lowest, rect_centre(rect).y + style.size / 2);
    if (rect.w <= 0 || !rect_overlaps(rect, canvas_clip_rect(frame->canvas))) {
        if (frame->scrolling)
            screen_text_add(frame, rect, string);
        if (frame->on_hidden)
            frame->on_hidden(frame->on_text_context, rect, string, false);
        return 0;
    }
    const FontSpec spec = spec_for(frame, style, rect.w);
    const TextBitmap *bitmap = fonts_render(frame->fonts, spec, string, true);
    const double width = bitmap->width / scale;
    const double x = rect.x + (rect.w - width) * shares[align];
    const double baseline = rect_centre(rect).y * scale + spec.size * CAPITAL_HEIGHT / 2;
    if (bitmap->mask)
        draw_bitmap(frame->canvas, bitmap, (int)lround(x * scale),
                    (int)lround(baseline) - bitmap->ascent, colour);
    const Rect bounds = {x, rect_centre(rect).y - style.size / 2, width, style.size};
    screen_text_add(frame, (Rect){x, rect.y, width, rect.h}, string);
    if (frame->on_text)
        frame->on_text(
            frame->on_text_context, bounds, string,
            text_width(frame, style, string) == width &&
                rect_encloses(rect_inset(canvas_clip_rect(frame->canvas), -1, -1), bounds));
    return width;
}

void draw_text_and_cut(Frame *frame, Rect *rect, Align align, double gap, TextStyle style,
                       Colour colour, const char *string)
{
    const double width = draw_text(frame, *rect, align, style, colour, string);
    (align == ALIGN_LEFT ? rect_cut_left : rect_cut_right)(rect, width + gap);
}

void draw_text_at(Frame *frame, Point centre, TextStyle style, Colour colour, const char *string)
{
    const Rect rect = rect_around(centre, text_width(frame, style, string), style.size);
    draw_text(frame, rect, ALIGN_CENTRE, style, colour, string);
}

TextStyle style_to_fit_width(const Frame *frame, TextStyle style, double width, const char *string)
{
    while (style.size - 1 >= readable_text_size(frame) && text_width(frame, style, string) > width)
        style.size--;
    return style;
}

double text_counter_width(const Frame *frame, TextStyle style, const char *string)
{
    Phrase widest = phrase("%s", string);
    for (char *c = widest.text; *c; c++)
        if (char_is_digit(*c))
            *c = '0';
    return text_width(frame, style, widest.text);
}
