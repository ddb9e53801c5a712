/* The top bar: the input's name, the tabs, and the buttons, with a menu if they do not all fit. */
#include "ui/app/app_draw.h"

#include "ui/screens/screen_layout.h"

enum { MAX_BUTTONS = 9, ICON_WIDTH = 40, ICON_MARGIN = 2, BRAND_GAP = 18, LEAST_NAME_WIDTH = 120 };

enum { NARROW_NAMES_WIDTH = 160 };

typedef struct Buttons {
    Button items[MAX_BUTTONS];
    size_t count;
} Buttons;

static Segments list_tabs(const App *app, const Mode *mode)
{
    const TabList list = tabs_list(app, mode);
    Segments tabs = {.kind = ACTION_TAB, .tip = "Change the view", .name = "View"};
    for (size_t i = 0; i < list.count; i++)
        segments_add(&tabs, list.names[i], (size_t)list.values[i], i == list.current);
    return tabs;
}

static bool leads_back(int kind)
{
    return kind == ACTION_ESCAPE || kind == ACTION_SUITE;
}

/* Only a button that leads back stands out. */
static Button bar_button(const char *label, const char *tip, int kind)
{
    return (Button){label, {kind, 0}, tip, .look = leads_back(kind) ? BUTTON_USUAL : BUTTON_PLAIN};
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
        {app->touch ? "Help" : "Help  ?", "All the keys", ACTION_HELP, true},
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

static Phrase file_name(const App *app)
{
    const Session *session = &app->session;
    return phrase("%s%s", session_is_piped(session) ? "standard input" : session->file.name.text,
                  edit_session_is_unsaved(&app->editing) ? "*" : "");
}

/* If there is little room, the puzzle's name is left out, and then the program's. */
static void draw_names(const App *app, Frame *frame, Rect rect)
{
    const Theme *theme = frame->theme;
    const ViewClass *class = tabs_view_class(app);
    const Phrase file = file_name(app);
    const Phrase both = class ? phrase("%s  /  %s", class->puzzle->name, file.text) : file;
    const double width = text_width(frame, STYLE_BODY, file.text);
    if (text_width(frame, STYLE_TITLE, "Vivarium") + BRAND_GAP + width <= rect.w)
        draw_text_and_cut(frame, &rect, ALIGN_LEFT, BRAND_GAP, STYLE_TITLE, theme->text,
                          "Vivarium");
    if (rect.w >= fmin(width, LEAST_NAME_WIDTH))
        draw_text(frame, rect, ALIGN_LEFT, STYLE_BODY, theme->muted,
                  text_width(frame, STYLE_BODY, both.text) <= rect.w ? both.text : file.text);
}

/* It lists every button, with its key. */
static void fill_menu(const App *app, Frame *frame, Rect control, const Buttons *buttons)
{
    Menu *menu = menu_begin(frame, ACTION_NONE, control, "More");
    for (size_t i = 0; menu && i < buttons->count; i++) {
        const Button *button = &buttons->items[i];
        const int kind = button->click.kind;
        menu->items[menu->count++] =
            (MenuItem){phrase("%s", kind == ACTION_HELP ? "Help" : button->label),
                       {ACTION_MENU, kind},
                       keys_name(app_keys(app), button->click),
                       .role = ROLE_BUTTON};
    }
}

/* A button with no text. Returns the colour for its picture. */
static Colour begin_icon(Frame *frame, Rect rect, Button button)
{
    button.sign = "";
    button.look = BUTTON_PLAIN;
    button_draw(frame, rect, button);
    return frame->theme->text;
}

/* An arrow leads to the lesson or the suite, or else to the home screen. */
static void draw_way_back(ControlRow *row, const Buttons *buttons)
{
    for (const Button *button = buttons->items; button < buttons->items + buttons->count;
         button++) {
        if (!leads_back(button->click.kind) && button->click.kind != ACTION_HOME)
            continue;
        const Rect rect = row_take(row, ICON_WIDTH);
        const Colour colour = begin_icon(row->frame, rect, *button);
        const Point tip = point_offset(rect_centre(rect), -4, 0);
        canvas_line(row->frame->canvas, point_offset(tip, 7, -7), tip, 2, colour);
        canvas_line(row->frame->canvas, point_offset(tip, 7, 7), tip, 2, colour);
        return;
    }
    row_take(row, SCREEN_MARGIN - ICON_MARGIN);
}

/* The tabs come first, and the name has what they leave. With no tabs, some buttons have room. */
static void draw_narrow(const App *app, ControlRow *row, const Segments *tabs,
                        const Buttons *buttons)
{
    Frame *frame = row->frame;
    draw_way_back(row, buttons);
    row->from = FROM_RIGHT;
    const Rect more = row_take(row, ICON_WIDTH);
    const Rect place = row_take(row, segments_width_within(frame, tabs, row->rest.w));
    if (tabs->count == 0) {
        const Rect names = rect_cut_left(&row->rest, NARROW_NAMES_WIDTH);
        row_buttons_that_fit(row, buttons->items, buttons->count);
        row->rest = (Rect){names.x, names.y, names.w + row->rest.w, names.h};
    }
    rect_cut_right(&row->rest, CONTROL_GAP);
    draw_names(app, frame, row->rest);
    segments_draw(frame, rect_around(rect_centre(place), place.w, fmin(place.h, 34)), tabs);
    const Colour colour =
        begin_icon(frame, more, bar_button("More", "All the buttons", ACTION_MENU));
    for (int dot = -1; dot <= 1; dot++)
        canvas_disc(frame->canvas, point_offset(rect_centre(more), 0, 6 * dot), 1.8, colour);
    fill_menu(app, frame, more, buttons);
}

static void draw_wide(const App *app, ControlRow *row, const Segments *tabs, const Buttons *buttons)
{
    Frame *frame = row->frame;
    const Button more = bar_button("More", "All the buttons", ACTION_MENU);
    const double more_width = button_width(frame, more.label);
    const double spare = row->rest.w - segments_width(frame, tabs) - more_width;
    Rect names = row_take(row, fmin(screen_panel_width(canvas_bounds(frame->canvas).w), spare));
    rect_cut_right(&names, GROUP_GAP);
    draw_names(app, frame, names);
    row_segments(row, tabs);
    row->from = FROM_RIGHT;
    const bool all_fit = row_buttons_width(row, buttons->items, buttons->count) <= row->rest.w;
    const Rect place = row_take(row, all_fit ? 0 : more_width);
    if (!all_fit)
        button_draw(frame, place, more);
    fill_menu(app, frame, place, buttons);
    row_buttons_that_fit(row, buttons->items, buttons->count);
}

void top_bar_draw(const App *app, const Mode *mode, Frame *frame, Rect bar)
{
    const Theme *theme = frame->theme;
    const bool is_narrow = screen_is_narrow(bar);
    canvas_fill(frame->canvas, bar, theme->panel);
    canvas_fill(frame->canvas, (Rect){bar.x, rect_bottom(bar) - 1, bar.w, 1}, theme->border);
    ControlRow row = {frame, rect_inset(bar, is_narrow ? ICON_MARGIN : SCREEN_MARGIN, 0),
                      .height = CONTROL_HEIGHT};
    const Segments tabs = list_tabs(app, mode);
    const Buttons buttons = list_buttons(app);
    (is_narrow ? draw_narrow : draw_wide)(app, &row, &tabs, &buttons);
}
