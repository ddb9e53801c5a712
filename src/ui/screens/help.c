/* The page of keys, which lists only those that do something now. A click on one does it. */
#include "ui/app/app_draw.h"
#include "ui/app/edit_mode.h"
#include "ui/app/navigation.h"
#include "ui/model/keys.h"

enum { MAX_ENTRIES = 32, COLUMN_WIDTH = 370, KEYS_WIDTH = 122, ROW_HEIGHT = 28, TALLEST = 14 };

typedef struct Key {
    const char *name;
    Action action;
} Key;

typedef struct Entry {
    Key keys[2];
    Phrase meaning;
} Entry;

typedef struct Entries {
    Entry all[MAX_ENTRIES];
    size_t count;
} Entries;

static Key key(int kind, int64_t value)
{
    return (Key){keys_name((Action){kind, value}), {kind, value}};
}

static void add_two(Entries *entries, Key first, Key second, const char *meaning)
{
    entries->all[entries->count++] = (Entry){{first, second}, phrase("%s", meaning)};
}

/* These two add nothing if the meaning is NULL. */
static void add(Entries *entries, int kind, const char *meaning)
{
    const bool cycles = kind == ACTION_TAB || kind == ACTION_LAYOUT || kind == ACTION_STRATEGY;
    if (meaning)
        add_two(entries, key(kind, cycles ? CHOOSE_NEXT : 0), (Key){0}, meaning);
}

static void add_both_ways(Entries *entries, int kind, const char *meaning)
{
    if (meaning)
        add_two(entries, key(kind, -1), key(kind, 1), meaning);
}

static void list_player_keys(Entries *entries, const Session *session, bool comparing)
{
    const View *view = session->view;
    const ViewClass *class = view->class;
    const TabFeatures features = class->features(view);
    const char *layout = class->layouts_only_recolour ? "next colouring" : "next layout";
    add(entries, ACTION_PLAY, "play or pause");
    add_both_ways(entries, ACTION_ROW, phrase("previous and next %s", view_tab(view)->row).text);
    add_both_ways(entries, ACTION_STEP,
                  class->start_inner ? phrase("one step inside a %s", view_tab(view)->unit).text
                                     : "one step back or forward");
    add_two(entries, key(ACTION_GO_TO_START, 0), key(ACTION_GO_TO_END, 0),
            "the beginning and the end");
    add_both_ways(entries, ACTION_SPEED, "slower and faster");
    add(entries, ACTION_MISTAKE, features.mistake > 0 ? "jump to the first mistake" : NULL);
    add_two(entries, (Key){"wheel", NO_ACTION}, (Key){"drag", NO_ACTION}, "zoom and pan");
    add(entries, ACTION_FIT, "fit everything in");
    add(entries, ACTION_PROMPT, comparing ? NULL : class->prompt);
    add(entries, ACTION_LAYOUT, features.layouts & (features.layouts - 1) ? layout : NULL);
    add(entries, ACTION_STRATEGY, features.strategies || comparing ? "next strategy" : NULL);
    add(entries, ACTION_COMPARE, comparison_is_possible(session) ? "compare two, or stop" : NULL);
    add_both_ways(entries, ACTION_THREADS,
                  features.max_threads > 0 ? "fewer and more threads" : NULL);
    add(entries, ACTION_RERUN, features.again ? "run again" : NULL);
    if (features.digits && !comparing)
        add_two(entries, (Key){"0 to 9", NO_ACTION}, (Key){0}, features.digits);
    add(entries, ACTION_SWITCH, comparing ? NULL : features.toggle);
}

static void list_editor_keys(Entries *entries, const EditorClass *class)
{
    for (int64_t i = 0; class->tools[i].name; i++)
        add_two(entries, key(ACTION_DIGIT, i + 1), (Key){0},
                phrase("the %s tool", class->tools[i].name).text);
    add_two(entries, key(ACTION_UNDO, -1), (Key){0}, "undo");
    add_two(entries, key(ACTION_UNDO, 1), (Key){0}, "redo");
    add_two(entries, key(ACTION_SAVE, 1), (Key){0}, "save under another name");
    add_both_ways(entries, ACTION_ROW,
                  class->stage == EDITOR_STAGE_VIEW_AT_STEP ? "where changes go in" : NULL);
    add_two(entries, (Key){"wheel", NO_ACTION}, (Key){0}, "zoom");
    add_two(entries, (Key){"right button", NO_ACTION}, (Key){0}, "drag to pan");
    add(entries, ACTION_FIT, "fit everything in");
}

static void list_lesson_keys(Entries *entries)
{
    add_both_ways(entries, ACTION_ROW, "previous and next page");
    add_two(entries, key(ACTION_GO_TO_START, 0), key(ACTION_GO_TO_END, 0),
            "the first and last page");
    add_two(entries, (Key){"1 to 4", NO_ACTION}, (Key){0}, "answer a question");
    add(entries, ACTION_RERUN, "play the page again");
    add(entries, ACTION_TRY, "try it in the player");
    add(entries, ACTION_BLANK, "blank the screen");
}

static void list_keys(Entries *entries, const App *app)
{
    if (app->screen == SCREEN_HOME) {
        add_both_ways(entries, ACTION_MOVE_DOWN, "pick a sample or a lesson");
        add(entries, ACTION_ENTER, "open it");
    } else if (app->screen == SCREEN_LESSON) {
        list_lesson_keys(entries);
    } else if (app->editing.shown) {
        list_editor_keys(entries, edit_session_class(&app->editing));
    } else if (app->session.view) {
        list_player_keys(entries, &app->session, app->comparison.first != NULL);
    }
    add(entries, ACTION_TAB, editing_class(app) ? "next view, or the editor" : NULL);
    add(entries, ACTION_SAVE, editing_class(app) ? "save the input" : NULL);
    add(entries, ACTION_OPEN, "open a file");
    add(entries, ACTION_PASTE, "open what is on the clipboard");
    add(entries, ACTION_RELOAD, nav_can_reload(app) ? "read the file again" : NULL);
    add(entries, ACTION_EXPORT, app_has_view(app) ? "export a picture or an animation" : NULL);
    add(entries, ACTION_HOME, app->screen != SCREEN_HOME ? "samples and lessons" : NULL);
    add(entries, ACTION_THEME, app->screen != SCREEN_LESSON ? "dark or light" : NULL);
    add(entries, ACTION_FULLSCREEN, "full screen");
    add(entries, ACTION_ESCAPE, session_is_piped(&app->session) ? "back, and then quit" : "back");
    add(entries, ACTION_QUIT, "quit");
}

static void draw_entry(Frame *frame, Rect row, const Entry *entry)
{
    const Theme *theme = frame->theme;
    Rect keys = rect_inset(rect_cut_left(&row, KEYS_WIDTH), 0, 2.5);
    for (const Key *key = entry->keys; key < entry->keys + COUNT_OF(entry->keys) && key->name;
         key++) {
        const Rect cap =
            rect_cut_left(&keys, fmax(text_width(frame, STYLE_HEADING, key->name) + 16, 26));
        const bool hovered = key->action.kind != ACTION_NONE &&
                             frame_hotspot(frame, (Hotspot){.rect = cap, .click = key->action});
        rect_cut_left(&keys, 6);
        canvas_rounded(frame->canvas, cap, 5, theme->card);
        canvas_outline(frame->canvas, cap, 5, 1, hovered ? theme->accent : theme->border);
        draw_text_line(frame, cap, ALIGN_CENTRE, STYLE_HEADING, theme->text, key->name);
    }
    draw_text_line(frame, row, ALIGN_LEFT, STYLE_BODY, theme->muted, entry->meaning.text);
}

void help_draw(Frame *frame, const App *app)
{
    Entries entries = {0};
    list_keys(&entries, app);
    const size_t columns = entries.count > TALLEST ? 2 : 1;
    const size_t rows = (entries.count + columns - 1) / columns;
    Rect area = modal_draw(frame, (double)columns * COLUMN_WIDTH + 40,
                           MODAL_EXTRA_HEIGHT + (double)rows * ROW_HEIGHT, "Keys",
                           "Press one, or click it");
    const double width = area.w / (double)columns;
    for (size_t first = 0; first < entries.count; first += rows) {
        Rect column = rect_cut_left(&area, width);
        for (size_t i = first; i < MIN(first + rows, entries.count); i++)
            draw_entry(frame, rect_cut_top(&column, ROW_HEIGHT), &entries.all[i]);
    }
}
