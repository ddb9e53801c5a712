#include "render/draw/screen_text.h"

#include "core/base/array.h"
#include "render/draw/text_draw.h"

#include <stdlib.h>

void screen_text_free(ScreenText *screen_text)
{
    free(screen_text->passages);
    buffer_free(&screen_text->strings);
}

void screen_text_clear(Frame *frame)
{
    ScreenText *screen_text = frame->screen_text;
    if (!screen_text)
        return;
    if (screen_text->strings.failed)
        buffer_free(&screen_text->strings);
    screen_text->count = 0;
    screen_text->strings.length = 0;
    screen_text->pointed.text[0] = '\0';
}

/* A button may show a sign in place of its name, or a key beside it. */
static bool is_name_of(const Hotspot *control, const char *string)
{
    Text rest = text_of(string);
    text_next_character(&rest);
    return strstr(control->label.text, string) ||
           (control->role != ROLE_DIALOG && strstr(string, control->label.text)) ||
           (control->role == ROLE_BUTTON && rest.length == 0);
}

static bool is_label(const Frame *frame, Point centre, const char *string)
{
    for (size_t i = frame->hotspot_count; i-- > 0;) {
        const Hotspot *under = &frame->hotspots[i];
        if (under->role == ROLE_NONE || under->scroll != frame->scrolling ||
            !rect_contains(under->rect, centre))
            continue;
        return under->in_picture || under->role == ROLE_STAGE || under->role == ROLE_HANDLE ||
               under->role == ROLE_SLIDER || is_name_of(under, string);
    }
    return false;
}

void screen_text_add(Frame *frame, Rect rect, const char *string)
{
    ScreenText *screen_text = frame->screen_text;
    if (!screen_text || !string[0] || rect.w <= 0 || is_label(frame, rect_centre(rect), string) ||
        (!frame->scrolling && !rect_overlaps(rect, canvas_clip_rect(frame->canvas))))
        return;
    Passage *passages = array_grow(screen_text->passages, &screen_text->capacity,
                                   screen_text->count + 1, sizeof *passages);
    if (!passages)
        return;
    screen_text->passages = passages;
    passages[screen_text->count] =
        (Passage){rect, frame->scrolling, screen_text->strings.length, frame->hotspot_count};
    for (; *string; string++)
        if (*string != BOLD_SIGN)
            buffer_add_char(&screen_text->strings, *string);
    buffer_add_char(&screen_text->strings, '\0');
    screen_text->count += !screen_text->strings.failed;
}
