/* The page of keys, which lists only those that do something in the view on show. */
#include "ui/screen.h"

#include "render/panel.h"
#include "ui/keys.h"

enum {
    MOST_ENTRIES = 24,
    WIDTH = 520,
    PADDING = 28,
    TITLE_HEIGHT = 44,
    KEYS_WIDTH = 150,
    ROW_HEIGHT = 27
};

typedef struct Entry {
    const char *keys[2];
    Phrase meaning;
} Entry;

typedef struct Page {
    Entry entries[MOST_ENTRIES];
    size_t count;
} Page;

static const char *key(int kind, int64_t value)
{
    return keys_name((Action){kind, value});
}

static void add(Page *page, const char *first, const char *second, const char *meaning)
{
    page->entries[page->count++] = (Entry){{first, second}, phrase("%s", meaning)};
}

static void list_view_keys(Page *page, const View *view)
{
    const Offer offer = view->class->offer(view);
    add(page, key(ACTION_PLAY, 0), NULL, "play or pause");
    add(page, key(ACTION_ROW, -1), key(ACTION_ROW, 1),
        phrase("previous and next %s", view_tab(view)->row).text);
    add(page, key(ACTION_STEP, -1), key(ACTION_STEP, 1),
        view->class->start_inner ? phrase("one step inside a %s", view_tab(view)->unit).text
                                 : "one step back or forward");
    add(page, key(ACTION_FIRST, 0), key(ACTION_LAST, 0), "the beginning and the end");
    add(page, key(ACTION_SPEED, -1), key(ACTION_SPEED, 1), "slower and faster");
    if (offer.mistake > 0)
        add(page, key(ACTION_MISTAKE, 0), NULL, "jump to the first mistake");
    add(page, "wheel", "drag", "zoom at the pointer, and pan");
    add(page, key(ACTION_FIT, 0), NULL, "fit everything in");
    if (view->class->prompt)
        add(page, key(ACTION_PROMPT, 0), NULL, view->class->prompt);
    if (view->class->tabs[1].name)
        add(page, key(ACTION_TAB, 0), NULL, "next view");
    if (offer.layouts & (offer.layouts - 1))
        add(page, key(ACTION_LAYOUT, 0), NULL,
            view->class->layouts_only_recolour ? "next colouring" : "next layout");
    if (offer.strategies)
        add(page, key(ACTION_STRATEGY, 0), NULL, "next strategy");
    if (offer.most_threads > 0)
        add(page, key(ACTION_THREADS, -1), key(ACTION_THREADS, 1), "fewer and more threads");
    if (offer.again)
        add(page, key(ACTION_AGAIN, 0), NULL, "run again");
    if (offer.digits)
        add(page, "0 to 9", NULL, offer.digits);
    if (offer.toggle)
        add(page, key(ACTION_SWITCH, 0), NULL, offer.toggle);
}

static void draw_entry(Frame *frame, Rect row, const Entry *entry)
{
    const Theme *theme = frame->theme;
    Rect keys = rect_inset(rect_cut_left(&row, KEYS_WIDTH), 0, 2.5);
    for (size_t i = 0; i < COUNT_OF(entry->keys) && entry->keys[i]; i++) {
        const double width = type_width(frame, STYLE_HEADING, entry->keys[i]) + 16;
        const Rect cap = rect_cut_left(&keys, MAX(width, 26.0));
        rect_cut_left(&keys, 6);
        canvas_rounded(frame->canvas, cap, 5, theme->card);
        canvas_outline(frame->canvas, cap, 5, 1, theme->border);
        type_line(frame, cap, ALIGN_CENTRE, STYLE_HEADING, theme->text, entry->keys[i]);
    }
    type_line(frame, row, ALIGN_LEFT, STYLE_BODY, theme->muted, entry->meaning.text);
}

void help_draw(Frame *frame, const View *view)
{
    const Theme *theme = frame->theme;
    Page page = {0};
    if (view)
        list_view_keys(&page, view);
    add(&page, key(ACTION_THEME, 0), NULL, "dark or light");
    add(&page, key(ACTION_FULLSCREEN, 0), NULL, "full screen");
    add(&page, key(ACTION_ESCAPE, 0), NULL, "back; from a pipe, quit");
    add(&page, key(ACTION_QUIT, 0), NULL, "quit");

    const Rect screen = canvas_bounds(frame->canvas);
    const Rect sheet =
        rect_around(rect_centre(screen), WIDTH,
                    TITLE_HEIGHT + (double)page.count * ROW_HEIGHT + 2 * PADDING - 12);
    frame_hotspot(frame, (Hotspot){.rect = screen, .click = {ACTION_HELP, 0}});
    canvas_fill(frame->canvas, screen, colour_fade(theme->background, 0.72));
    canvas_rounded(frame->canvas, sheet, 12, theme->panel);
    canvas_outline(frame->canvas, sheet, 12, 1, theme->border);
    Rect rows = rect_inset(sheet, PADDING, PADDING - 10);
    const Rect title = rect_cut_top(&rows, TITLE_HEIGHT);
    type_line(frame, title, ALIGN_LEFT, STYLE_TITLE, theme->text, "Keys");
    type_line(frame, title, ALIGN_RIGHT, STYLE_SMALL, theme->muted, "Esc or a click closes this");
    for (size_t i = 0; i < page.count; i++)
        draw_entry(frame, rect_cut_top(&rows, ROW_HEIGHT), &page.entries[i]);
}
