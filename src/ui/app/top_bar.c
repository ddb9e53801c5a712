/* The top bar: the input's name, the tabs, and the buttons, with a menu if they do not all fit. */
#include "ui/app/app_draw.h"

#include "render/widgets/modal.h"
#include "ui/screens/screen_layout.h"

enum { MAX_BUTTONS = 9, MENU_WIDTH = 210, MENU_PADDING = 6 };

typedef struct Buttons {
    Button items[MAX_BUTTONS];
    size_t count;
} Buttons;

static Segments list_tabs(const App *app, const Mode *mode)
{
    const TabList list = tabs_list(app, mode);
    Segments tabs = {.kind = ACTION_TAB, .tip = "Change the view"};
    for (size_t i = 0; i < list.count; i++)
        segments_add(&tabs, list.names[i], (size_t)list.values[i], i == list.current);
    return tabs;
}

/* Only a button that leads back stands out. */
static Button bar_button(const char *label, const char *tip, int kind)
{
    const bool leads_back = kind == ACTION_ESCAPE || kind == ACTION_SUITE;
    return (Button){label, {kind, 0}, tip, .look = leads_back ? BUTTON_USUAL : BUTTON_PLAIN};
}

/* From the right, and those that are needed most come first. */
static Buttons list_buttons(const App *app)
{
    const bool comparing = app->mode == &compare_mode;
    const bool trying = lesson_player_is_open(&app->lesson_player);
    const bool in_browser = app->platform->in_browser;
    const struct {
        const char *label;
        const char *tip;
        int kind;
        bool shown;
    } all[MAX_BUTTONS] = {
        {"Back to the lesson", "Back to the page", ACTION_ESCAPE, trying},
        {"Back to the suite", "The list of cases", ACTION_SUITE,
         !trying && app_can(app, ACTION_SUITE)},
        {"Help  ?", "All the keys", ACTION_HELP, true},
        {"Open", "Open a file", ACTION_OPEN, true},
        {comparing ? "One alone" : "Compare", "Two side by side, or one alone", ACTION_COMPARE,
         app->session.view && (comparing || comparison_is_possible(&app->session))},
        {"Export", in_browser ? "Download a picture" : "Save a picture, an animation or a web page",
         ACTION_EXPORT, app_can(app, ACTION_EXPORT)},
        {"Home", "Samples and lessons", ACTION_HOME, app_can(app, ACTION_HOME)},
        {"Theme", "Dark or light", ACTION_THEME, true},
        {"Full screen", "Fill the screen, or stop", ACTION_FULLSCREEN, in_browser},
    };
    Buttons buttons = {0};
    for (size_t i = 0; i < MAX_BUTTONS; i++)
        if (all[i].shown)
            buttons.items[buttons.count++] = bar_button(all[i].label, all[i].tip, all[i].kind);
    return buttons;
}

void top_bar_draw(const App *app, const Mode *mode, Frame *frame, Rect bar)
{
    const Theme *theme = frame->theme;
    const Session *session = &app->session;
    canvas_fill(frame->canvas, bar, theme->panel);
    canvas_fill(frame->canvas, (Rect){bar.x, rect_bottom(bar) - 1, bar.w, 1}, theme->border);
    ControlRow row = {frame, rect_inset(bar, SCREEN_MARGIN, 0), .height = CONTROL_HEIGHT};
    const Segments tabs = list_tabs(app, mode);
    const Button more = bar_button("More", "All the buttons", ACTION_MENU);
    const double spare =
        row.rest.w - segments_width(frame, &tabs) - button_width(frame, more.label);
    Rect name = row_take(&row, MIN(screen_panel_width(bar.w), spare));
    draw_text_and_cut(frame, &name, ALIGN_LEFT, 18, STYLE_TITLE, theme->text, "Vivarium");
    rect_cut_right(&name, GROUP_GAP);
    const ViewClass *class = tabs_view_class(app);
    Phrase trail = class ? phrase("%s  /  ", class->puzzle->name) : (Phrase){""};
    phrase_add(&trail, "%s%s",
               session_is_piped(session) ? "standard input" : session->file.name.text,
               edit_session_is_unsaved(&app->editing) ? "*" : "");
    draw_text(frame, name, ALIGN_LEFT, STYLE_BODY, theme->muted, trail.text);
    row_segments(&row, &tabs);
    const Buttons buttons = list_buttons(app);
    row.from = FROM_RIGHT;
    row_buttons_or_more(&row, buttons.items, buttons.count, more);
}

void top_bar_draw_menu(const App *app, Frame *frame)
{
    const Theme *theme = frame->theme;
    const Buttons buttons = list_buttons(app);
    const Rect screen = canvas_bounds(frame->canvas);
    const Rect box = {screen.w - SCREEN_MARGIN - MENU_WIDTH, TOP_BAR_HEIGHT - 4, MENU_WIDTH,
                      (double)buttons.count * CONTROL_HEIGHT + 2 * MENU_PADDING};
    modal_cover(frame, box, "More", (Action){ACTION_MENU, ACTION_NONE});
    canvas_box(frame->canvas, box, CORNER_RADIUS + 1, theme->card, 1, theme->line);
    Rect rows = rect_inset(box, MENU_PADDING, MENU_PADDING);
    for (const Button *button = buttons.items; button < buttons.items + buttons.count; button++) {
        const Rect row = rect_cut_top(&rows, CONTROL_HEIGHT);
        const Rect line = rect_inset(row, GROUP_GAP, 0);
        const int kind = button->click.kind;
        const char *key = keys_name(app_keys(app), button->click);
        const Phrase label = phrase("%s", kind == ACTION_HELP ? "Help" : button->label);
        if (frame_hotspot(frame, (Hotspot){row, ROLE_BUTTON, label, .click = {ACTION_MENU, kind}}))
            canvas_rounded(frame->canvas, row, CORNER_RADIUS - 1, theme->highlight);
        draw_text(frame, line, ALIGN_LEFT, STYLE_CONTROL, theme->text, label.text);
        draw_text(frame, line, ALIGN_RIGHT, STYLE_SMALL, theme->muted, key ? key : "");
    }
}
