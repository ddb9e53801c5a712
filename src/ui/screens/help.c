#include "ui/screens/help.h"

#include "render/widgets/modal.h"
#include "render/widgets/scroll.h"
#include "ui/model/keys.h"

#include <ctype.h>

enum { COLUMN_WIDTH = 370, KEYS_WIDTH = 122, ROW_HEIGHT = 28, TALLEST = 14 };
enum { CAP_HEIGHT = 23, BUTTON_PADDING = 12, BUTTON_GAP = 4 };

static void add_row(HelpList *list, HelpKey first, HelpKey second, const char *meaning)
{
    if (meaning && list->count < MAX_HELP_ROWS)
        list->rows[list->count++] = (HelpRow){{first, second}, .meaning = phrase("%s", meaning)};
}

void help_add_two(HelpList *list, Action first, Action second, const char *meaning)
{
    add_row(list, (HelpKey){keys_name(NULL, first), first},
            (HelpKey){keys_name(NULL, second), second}, meaning);
}

void help_add(HelpList *list, int kind, int64_t value, const char *meaning)
{
    help_add_two(list, (Action){kind, value}, NO_ACTION, meaning);
}

void help_add_both_ways(HelpList *list, int kind, const char *meaning)
{
    help_add_two(list, (Action){kind, -1}, (Action){kind, 1}, meaning);
}

void help_add_names(HelpList *list, const char *first, const char *second, const char *meaning)
{
    add_row(list, (HelpKey){first, NO_ACTION}, (HelpKey){second, NO_ACTION}, meaning);
}

void help_add_gesture(HelpList *list, const char *name, const char *meaning)
{
    if (list->count < MAX_HELP_ROWS)
        list->rows[list->count++] = (HelpRow){{{name, NO_ACTION}}, phrase("%s", meaning), true};
}

void help_add_table(HelpList *list, const KeyBinding *table, bool (*wanted)(Action action))
{
    for (; table && table->name; table++) {
        const HelpKey first = {table->name, table->action};
        HelpKey second = {0};
        if (!table->help) {
            table++;
            second = (HelpKey){table->name, table->action};
        }
        if (!wanted || wanted(first.action))
            add_row(list, first, second, table->help);
    }
}

/* Fingers get the gestures, and a button for each row that has just one action. */
static bool is_shown(const Frame *frame, const HelpRow *row)
{
    if (!frame->touch || row->is_gesture)
        return frame->touch == row->is_gesture;
    return row->keys[0].action.kind != ACTION_NONE && !row->keys[1].name &&
           row->keys[0].action.kind != ACTION_ENTER;
}

static bool is_button(const Frame *frame, const HelpRow *row)
{
    return frame->touch && !row->is_gesture;
}

static double row_height(const Frame *frame, double width, const HelpRow *row)
{
    const double room = width - (is_button(frame, row) ? 2 * BUTTON_PADDING : KEYS_WIDTH);
    const double text =
        text_line_count(frame, STYLE_BODY, room, row->meaning.text) * text_line_height(STYLE_BODY);
    return fmax(text + 6, frame->touch ? least_target(frame) + BUTTON_GAP : ROW_HEIGHT);
}

static void draw_button(Frame *frame, Rect row, const HelpRow *entry)
{
    const char *meaning = entry->meaning.text;
    const Phrase label = phrase("%c%s", toupper((uint8_t)meaning[0]), meaning + 1);
    rect_cut_bottom(&row, BUTTON_GAP);
    frame_button(frame, row, label.text, entry->keys[0].action, NULL);
    canvas_rounded(frame->canvas, row, CORNER_RADIUS, frame->theme->card);
    draw_paragraph(frame, rect_inset(row, BUTTON_PADDING, 0), ALIGN_LEFT, STYLE_BODY,
                   frame->theme->text, label.text);
}

static void draw_entry(Frame *frame, Rect row, const HelpRow *entry)
{
    const Theme *theme = frame->theme;
    const TextStyle style = style_legible(frame, STYLE_HEADING);
    ControlRow keys = {
        frame, rect_inset(rect_cut_left(&row, KEYS_WIDTH), 0, (row.h - CAP_HEIGHT) / 2), .gap = 6};
    for (const HelpKey *key = entry->keys; key < entry->keys + COUNT_OF(entry->keys) && key->name;
         key++) {
        const Rect cap = row_take(&keys, fmax(text_width(frame, style, key->name) + 16, 26));
        const Phrase label = phrase("%s: %s", key->name, entry->meaning.text);
        const bool hovered = key->action.kind != ACTION_NONE &&
                             frame_button(frame, cap, label.text, key->action, NULL);
        canvas_box(frame->canvas, cap, 5, theme->card, 1, hovered ? theme->accent : theme->border);
        draw_text(frame, cap, ALIGN_CENTRE, style, theme->text, key->name);
    }
    draw_paragraph(frame, row, ALIGN_LEFT, STYLE_BODY, theme->muted, entry->meaning.text);
}

/* The gestures come first. Returns the count. */
static size_t list_shown(const Frame *frame, const HelpList *list, const HelpRow **shown)
{
    size_t count = 0;
    for (int gestures = 1; gestures >= 0; gestures--)
        for (const HelpRow *row = list->rows; row < list->rows + list->count; row++)
            if (row->is_gesture == gestures && is_shown(frame, row))
                shown[count++] = row;
    return count;
}

void help_draw(Frame *frame, const HelpList *list)
{
    const HelpRow *shown[MAX_HELP_ROWS];
    const size_t count = list_shown(frame, list, shown);
    const bool is_wide = !screen_is_narrow(canvas_bounds(frame->canvas));
    const size_t columns = count > TALLEST && is_wide ? 2 : 1;
    const size_t rows = (count + columns - 1) / columns;
    const double box_width = (double)columns * COLUMN_WIDTH + 40;
    const double gap = frame->touch ? CONTROL_GAP : 0;
    const double width = (modal_contents_width(frame, box_width) + gap) / (double)columns - gap;
    double heights[2] = {0};
    for (size_t i = 0; i < count; i++)
        heights[i >= rows] += row_height(frame, width, shown[i]);
    const Rect area =
        modal_draw(frame, box_width, MODAL_EXTRA_HEIGHT + fmax(heights[0], heights[1]),
                   frame->touch ? "What you can do" : "Keys", "Press one, or click it");
    const Rect all =
        scroll_begin(frame, SCROLL_BOX, rect_inset(area, -MODAL_PADDING, 0), SCROLL_ENDLESS, 0);
    Rect places[] = {{area.x, all.y, width, all.h}, {area.x + width + gap, all.y, width, all.h}};
    for (size_t i = 0; i < count; i++) {
        const Rect row = rect_cut_top(&places[i >= rows], row_height(frame, width, shown[i]));
        (is_button(frame, shown[i]) ? draw_button : draw_entry)(frame, row, shown[i]);
    }
    scroll_end(frame);
}
