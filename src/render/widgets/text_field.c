#include "render/widgets/text_field.h"

#include "render/draw/text_draw.h"
#include "render/widgets/metrics.h"

enum { MAX_SHOWN_BYTES = 160 };

void text_field_add(char *line, size_t capacity, const char *text)
{
    const size_t used = strlen(line);
    size_t length = 0;
    while ((uint8_t)text[length] >= ' ')
        length++;
    if (used + length >= capacity)
        return;
    memcpy(line + used, text, length);
    line[used + length] = '\0';
}

void text_field_erase(char *line, bool whole_word)
{
    size_t length = strlen(line);
    while (length > 0 && char_is_continuation(line[--length]))
        continue;
    while (whole_word && length > 0 && line[length - 1] != ' ' && line[length - 1] != '/')
        length--;
    line[length] = '\0';
}

void text_field_draw(Frame *frame, Hotspot field, const char *line)
{
    const Theme *theme = frame->theme;
    const Rect rect = field.rect;
    const Rect inner = rect_inset(rect, 12, 0);
    Text visible = text_of(line);
    while (visible.length > MAX_SHOWN_BYTES ||
           (visible.length > 0 &&
            text_width(frame, STYLE_LABEL, phrase_escaped(visible).text) > inner.w - 2))
        text_next_character(&visible);
    frame_hotspot(frame, field);
    canvas_box(frame->canvas, rect, CORNER_RADIUS + 1, theme->card, 1.5, theme->accent);
    const double width =
        draw_text(frame, inner, ALIGN_LEFT, STYLE_LABEL, theme->text, phrase_escaped(visible).text);
    canvas_fill(frame->canvas, (Rect){inner.x + width + 1, rect_centre(rect).y - 8, 1.5, 16},
                theme->accent);
}
