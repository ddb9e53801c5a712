#include "render/widgets/panel.h"

#define PARAGRAPH_GAP 6.0

enum { MOST_ROWS_IF_SMALL = 5 }; /* so that what follows a list is not far down */

Phrase panel_short_number(uint64_t number)
{
    static const char units[] = "MGTPE";
    if (number < 1000000)
        return phrase_number(number);
    double value = (double)number / 1e6;
    size_t unit = 0;
    for (; value >= 999.5; unit++)
        value /= 1000;
    return phrase("%.3g%c", value, units[unit]);
}

static double stat_width(const Frame *frame, TextStyle style, const Stat *item)
{
    const double value = text_counter_width(frame, style, item->value.text);
    const double label = text_width(frame, STYLE_SMALL, item->label);
    return MAX(value, label) + 2;
}

static double stats_width(const Frame *frame, TextStyle style, const Stat *stats, size_t count)
{
    double total = 0;
    for (size_t i = 0; i < count; i++)
        total += stat_width(frame, style, &stats[i]);
    return total;
}

size_t stats_used(const Stats *stats)
{
    size_t count = 0;
    while (count < MAX_STATS && stats->items[count].label)
        count++;
    return count;
}

Stat stat_count(uint64_t count, const char *one, const char *several)
{
    return (Stat){panel_short_number(count), count == 1 ? one : several};
}

void panel_stats(Frame *frame, Rect *area, const Stats *all)
{
    const Stat *stats = all->items;
    const size_t count = stats_used(all);
    const double min_gap = 10;
    const double columns = (double)count;
    TextStyle style = STYLE_LARGE;
    while (style.size > STYLE_SMALL.size &&
           stats_width(frame, style, stats, count) + min_gap * (columns - 1) > area->w)
        style.size--;
    bool even = true;
    for (size_t i = 0; i < count; i++)
        even &= stat_width(frame, style, &stats[i]) + min_gap <= area->w / columns;
    const double gap = (area->w - stats_width(frame, style, stats, count)) / MAX(columns - 1, 1.0);

    Rect row = rect_cut_top(area, screen_is_small(frame) ? 52 : 58);
    for (size_t i = 0; i < count; i++) {
        Rect cell = rect_cut_left(&row, even ? area->w / columns
                                             : stat_width(frame, style, &stats[i]) + gap);
        draw_text(frame, rect_cut_top(&cell, 28), ALIGN_LEFT, style, frame->theme->text,
                  stats[i].value.text);
        draw_text(frame, rect_cut_top(&cell, 18), ALIGN_LEFT, STYLE_SMALL, frame->theme->muted,
                  stats[i].label);
    }
}

enum { PADDING_X = 12, PADDING_Y = 8 };

/* How many lines a message takes in a banner. In a panel that does not scroll, up to four. */
static int banner_lines(const Frame *frame, const Rect *area, const char *message)
{
    const int count = text_line_count(frame, STYLE_CONTROL, area->w - 2 * PADDING_X, message);
    return panel_scrolls(frame) ? count : MIN(count, 4);
}

static Rect draw_banner(Frame *frame, Rect *area, Colour colour, const char *message, int lines)
{
    const Theme *theme = frame->theme;
    const Rect rect = rect_cut_top(
        area, fmax(lines * text_line_height(STYLE_CONTROL) + 2 * PADDING_Y, least_target(frame)));
    if (frame->verdict.rect.h == 0 && colour != theme->accent && colour != theme->muted)
        frame->verdict = (Banner){rect, colour, phrase("%s", message)};
    rect_cut_top(area, PARAGRAPH_GAP);
    canvas_rounded(frame->canvas, rect, CORNER_RADIUS, theme_tint(frame->theme, colour));
    draw_paragraph(frame, rect_inset(rect, PADDING_X, PADDING_Y - 1), ALIGN_LEFT, STYLE_CONTROL,
                   colour, message);
    return rect;
}

void panel_banner(Frame *frame, Rect *area, Colour colour, const char *message)
{
    draw_banner(frame, area, colour, message, banner_lines(frame, area, message));
}

void panel_banner_whole(Frame *frame, Rect *area, Colour colour, const char *message)
{
    draw_banner(frame, area, colour, message,
                text_line_count(frame, STYLE_CONTROL, area->w - 2 * PADDING_X, message));
}

void panel_mistake(Frame *frame, Rect *area, const char *message, const char *tip)
{
    const Rect rect =
        draw_banner(frame, area, frame->theme->bad, message, banner_lines(frame, area, message));
    frame_button(frame, rect, message, (Action){ACTION_MISTAKE, 0}, tip);
}

void panel_mistake_with_key(Frame *frame, Rect *area, const char *message, bool is_there)
{
    const Phrase with_key =
        phrase("%s  (%s)", message, frame->touch ? "tap to go there" : "key E goes there");
    const char *shown = is_there ? message : with_key.text;
    const Rect rect = draw_banner(frame, area, frame->theme->bad, shown,
                                  banner_lines(frame, area, with_key.text));
    frame_button(frame, rect, shown, (Action){ACTION_MISTAKE, 0}, "Go to the mistake");
}

void panel_success(Frame *frame, Rect *area, const char *message)
{
    if (!frame->theme->hides_success)
        panel_banner(frame, area, frame->theme->good, message);
}

double panel_paragraph_height(const Frame *frame, double width, TextStyle style, const char *text)
{
    return text[0] ? text_line_count(frame, style, width, text) * text_line_height(style) +
                         PARAGRAPH_GAP
                   : 0;
}

void panel_paragraph(Frame *frame, Rect *area, TextStyle style, Colour colour, const char *text)
{
    Rect rect = rect_cut_top(area, panel_paragraph_height(frame, area->w, style, text));
    rect.h -= PARAGRAPH_GAP - 1;
    if (rect.h >= text_line_height(style))
        draw_paragraph(frame, rect, ALIGN_LEFT, style, colour, text);
}

void panel_heading(Frame *frame, Rect *area, const char *title, const char *hint)
{
    Rect rect = rect_cut_top(area, PANEL_HEADING_HEIGHT);
    if (rect.h < PANEL_HEADING_HEIGHT)
        return;
    rect_cut_top(&rect, 10);
    draw_text_and_cut(frame, &rect, ALIGN_LEFT, 8, STYLE_HEADING, frame->theme->muted, title);
    if (text_width(frame, STYLE_SMALL, hint) <= rect.w)
        draw_text(frame, rect, ALIGN_RIGHT, STYLE_SMALL, frame->theme->muted, hint);
}

void panel_heading_with_keys(Frame *frame, Rect *area, const char *title, const char *keys)
{
    panel_heading(frame, area, title, frame->touch ? "" : keys);
}

void panel_highlight_row(Frame *frame, Rect row, Colour colour)
{
    canvas_rounded(frame->canvas, rect_inset(row, -PANEL_ROW_OVERHANG, 0.5), CORNER_RADIUS - 1,
                   colour);
}

uint64_t panel_first_shown(uint64_t current, uint64_t shown, uint64_t count)
{
    return MIN(current - MIN(current, shown / 2), count - shown);
}

void panel_scrollbar(Frame *frame, Rect list, uint64_t first, uint64_t shown, uint64_t count)
{
    if (shown == 0 || shown >= count)
        return;
    const double height = CLAMP(list.h * (double)shown / (double)count, MIN(20.0, list.h), list.h);
    const double y = list.y + (list.h - height) * (double)first / (double)(count - shown);
    canvas_rounded(frame->canvas, (Rect){rect_right(list) + PANEL_ROW_OVERHANG + 2, y, 3, height},
                   1.5, frame->theme->line);
}

double panel_row_height(const Frame *frame)
{
    return fmax(PANEL_ROW_HEIGHT, least_target(frame));
}

static void draw_list_row(Frame *frame, Rect rect, double number_width, const RowList *list,
                          uint64_t number)
{
    const Theme *theme = frame->theme;
    const ListRow row = list->row(list->context, number);
    const bool current = number == list->current;
    const Phrase label = phrase("%s: %s%s%s", phrase_number(number).text, row.text.text,
                                row.aside.text[0] ? ", " : "", row.aside.text);
    const Action click = {ACTION_GO_TO_ROW, (int64_t)number};
    const bool hovered =
        frame_hotspot(frame, (Hotspot){rect, ROLE_LIST_ITEM, label, click, .chosen = current});
    if (row.wrong)
        panel_highlight_row(frame, rect,
                            colour_fade(theme_tint(theme, theme->bad), current ? 1 : 0.5));
    else if (current || hovered)
        panel_highlight_row(frame, rect, current ? theme->highlight : theme->card);
    const Rect more = rect_cut_bottom(&rect, current ? list->more_height : 0);
    const Colour ink = current ? theme->text : theme->muted;
    const Colour aside_ink = row.aside_colour ? row.aside_colour : ink;
    if (!list->unnumbered) {
        draw_text(frame, rect_cut_left(&rect, number_width), ALIGN_RIGHT, STYLE_CODE,
                  row.wrong ? theme->bad : theme->muted, phrase_number(number).text);
        rect_cut_left(&rect, 12);
    }
    if (more.h > 0)
        list->draw_more(list->context, frame, (Rect){rect.x, more.y, rect.w, more.h});
    if (row.aside.text[0])
        draw_text_and_cut(frame, &rect, ALIGN_RIGHT, 10, STYLE_CODE, aside_ink, row.aside.text);
    draw_text(frame, rect, ALIGN_LEFT, STYLE_CODE, ink, row.text.text);
}

void panel_list(Frame *frame, Rect *area, double height, const RowList *list)
{
    const double row_height = panel_row_height(frame);
    const uint64_t fit =
        (uint64_t)(fmax(fmin(height, area->h) - list->more_height, 0) / row_height + 0.01);
    const uint64_t shown =
        MIN(list->count, screen_is_small(frame) ? CLAMP(fit, 1, MOST_ROWS_IF_SMALL) : fit);
    /* Only the top of the list may be in view on a small screen, so the current row is the second.
     */
    const uint64_t middle =
        list->current - MIN(list->current, 1) + (screen_is_small(frame) && shown > 3);
    const uint64_t first = panel_first_shown(middle, shown, list->count);
    Rect rows = rect_cut_top(area, (double)shown * row_height + list->more_height);
    frame_hotspot(frame, (Hotspot){.rect = rows, .wheel = {ACTION_ROW, 1}});
    panel_scrollbar(frame, rows, first, shown, list->count);
    const double number_width =
        text_width(frame, STYLE_CODE, phrase_number(MAX(first + shown, 10)).text) + 2;
    for (uint64_t number = first + 1; number <= first + shown; number++)
        draw_list_row(
            frame,
            rect_cut_top(&rows, row_height + (number == list->current ? list->more_height : 0)),
            number_width, list, number);
}
