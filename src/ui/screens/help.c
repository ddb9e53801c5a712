#include "ui/screens/help.h"

#include "render/widgets/modal.h"
#include "ui/model/keys.h"

enum { COLUMN_WIDTH = 370, KEYS_WIDTH = 122, ROW_HEIGHT = 28, TALLEST = 14 };

static void add_row(HelpList *list, HelpKey first, HelpKey second, const char *meaning)
{
    if (meaning && list->count < MAX_HELP_ROWS)
        list->rows[list->count++] = (HelpRow){{first, second}, phrase("%s", meaning)};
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

static void draw_entry(Frame *frame, Rect row, const HelpRow *entry)
{
    const Theme *theme = frame->theme;
    ControlRow keys = {frame, rect_inset(rect_cut_left(&row, KEYS_WIDTH), 0, 2.5), .gap = 6};
    for (const HelpKey *key = entry->keys; key < entry->keys + COUNT_OF(entry->keys) && key->name;
         key++) {
        const Rect cap =
            row_take(&keys, fmax(text_width(frame, STYLE_HEADING, key->name) + 16, 26));
        const Phrase label = phrase("%s: %s", key->name, entry->meaning.text);
        const bool hovered = key->action.kind != ACTION_NONE &&
                             frame_button(frame, cap, label.text, key->action, NULL);
        canvas_box(frame->canvas, cap, 5, theme->card, 1, hovered ? theme->accent : theme->border);
        draw_text(frame, cap, ALIGN_CENTRE, STYLE_HEADING, theme->text, key->name);
    }
    draw_text(frame, row, ALIGN_LEFT, STYLE_BODY, theme->muted, entry->meaning.text);
}

void help_draw(Frame *frame, const HelpList *list)
{
    const size_t columns = list->count > TALLEST ? 2 : 1;
    const size_t rows = (list->count + columns - 1) / columns;
    Rect area = modal_draw(frame, (double)columns * COLUMN_WIDTH + 40,
                           MODAL_EXTRA_HEIGHT + (double)rows * ROW_HEIGHT, "Keys",
                           "Press one, or click it");
    const double width = area.w / (double)columns;
    for (size_t first = 0; first < list->count; first += rows) {
        Rect column = rect_cut_left(&area, width);
        for (size_t i = first; i < MIN(first + rows, list->count); i++)
            draw_entry(frame, rect_cut_top(&column, ROW_HEIGHT), &list->rows[i]);
    }
}
