/* Draws the whole window: the top bar, the current mode, the overlays, tips and messages. */
#include "ui/app/dispatch.h"
#include "ui/app/modes.h"
#include "ui/app/overlays.h"
#include "ui/screens/screen_layout.h"

enum {
    TOP_BAR_HEIGHT = 48,
    MARGIN = 20,
    CONTROL_GAP = 10,
    MIN_WIDTH = 800,
    MIN_HEIGHT = 600,
    SLIDE_WIDTH = 900,
    SLIDE_HEIGHT = 675,
};

/* Large screens get large text, in quarter steps; below 800×600 everything shrinks. */
double app_scale(const App *app, const Canvas *canvas, double density)
{
    const double width = canvas->width;
    const double height = canvas->height;
    const double roomy = floor(4 * MIN(width / DEFAULT_WIDTH, height / DEFAULT_HEIGHT)) / 4;
    const double wanted =
        app->options.scale > 0 ? app->options.scale * density : MAX(roomy, density);
    const double usual = MIN(wanted, MIN(width / MIN_WIDTH, height / MIN_HEIGHT));
    const double slide = MIN(width / SLIDE_WIDTH, height / SLIDE_HEIGHT);
    return app->mode->is_slide ? slide : usual;
}

static void draw_tabs(const App *app, const Mode *mode, Frame *frame, Rect *row)
{
    const TabList list = tabs_list(app, mode);
    Segments tabs = {.kind = ACTION_TAB, .tip = "Next view"};
    for (size_t i = 0; i < list.count; i++)
        segments_add(&tabs, list.names[i], i, i == list.current);
    segments_draw(frame, row, &tabs);
}

/* Draws as many buttons as fit, from the right. The help lists the keys of all of them. */
static void draw_buttons(const App *app, Frame *frame, Rect row)
{
    const bool comparing = app->mode == &compare_mode;
    const bool trying = lesson_player_is_open(&app->lesson_player);
    const struct {
        const char *label;
        const char *tip;
        int kind;
        bool shown;
    } buttons[] = {
        {"Help  ?", "All the keys", ACTION_HELP, true},
        {"Back to the lesson", "Back to the page", ACTION_ESCAPE, trying},
        {"Open", "Open a file", ACTION_OPEN, app_can(app, ACTION_OPEN)},
        {comparing ? "One alone" : "Compare", "Two side by side, or one alone", ACTION_COMPARE,
         app->session.view && (comparing || comparison_is_possible(&app->session))},
        {"Export", "Save a picture or an animation", ACTION_EXPORT, app_can(app, ACTION_EXPORT)},
        {"Home", "Samples and lessons", ACTION_HOME, app_can(app, ACTION_HOME)},
        {"Theme", "Dark or light", ACTION_THEME, true},
    };
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        const double width = button_width(frame, buttons[i].label);
        if (buttons[i].shown && width <= row.w)
            button_draw(
                frame,
                (Hotspot){
                    rect_cut_right(&row, width), {buttons[i].kind, 0}, NO_ACTION, buttons[i].tip},
                buttons[i].label, buttons[i].kind != ACTION_ESCAPE);
    }
}

static void draw_top_bar(const App *app, const Mode *mode, Frame *frame, Rect bar)
{
    const Theme *theme = frame->theme;
    const Session *session = &app->session;
    canvas_fill(frame->canvas, bar, theme->panel);
    canvas_fill(frame->canvas, (Rect){bar.x, rect_bottom(bar) - 1, bar.w, 1}, theme->border);
    Rect row = rect_around(rect_centre(bar), bar.w - 2 * MARGIN, CONTROL_HEIGHT);
    Rect name = rect_cut_left(&row, screen_panel_width(bar.w));
    rect_cut_left(&name,
                  draw_text(frame, name, ALIGN_LEFT, STYLE_TITLE, theme->text, "Vivarium") + 18);
    rect_cut_right(&name, CONTROL_GAP);
    const ViewClass *class = tabs_view_class(app);
    Phrase trail = class ? phrase("%s  /  ", class->puzzle->name) : (Phrase){""};
    phrase_add(&trail, "%s%s",
               session_is_piped(session) ? "standard input" : session->file.name.text,
               edit_session_is_unsaved(&app->editing) ? "*" : "");
    draw_text(frame, name, ALIGN_LEFT, STYLE_BODY, theme->muted, trail.text);
    draw_tabs(app, mode, frame, &row);
    draw_buttons(app, frame, row);
}

static void draw_mode(App *app, const Mode *mode, Frame *frame)
{
    Rect area = canvas_bounds(frame->canvas);
    frame->hotspot_count = 0;
    frame->theme = lesson_player_is_open(&app->lesson_player) ? app->lesson_theme : app->theme;
    if (!mode->is_slide)
        draw_top_bar(app, mode, frame, rect_cut_top(&area, TOP_BAR_HEIGHT));
    mode->draw(app, frame, area);
}

/* A GIF shows the run, even if it is made from a tab such as Edit. */
void app_draw_for_export(App *app, Canvas *canvas)
{
    const bool as_shown =
        canvas->width == app->canvas.width && canvas->height == app->canvas.height;
    Frame frame = {
        .canvas = canvas, .fonts = app->frame.fonts, .pointer = POINTER_AWAY, .is_export = true};
    canvas->scale = app_scale(app, canvas, as_shown ? app->density : 1);
    draw_mode(app, app->recording.gif && app->mode->tab ? &play_mode : app->mode, &frame);
}

static void draw_toast(Frame *frame, const char *message)
{
    const Rect screen = canvas_bounds(frame->canvas);
    const Rect rect = rect_around((Point){screen.w / 2, TOP_BAR_HEIGHT + 84},
                                  fmin(button_width(frame, message) + 16, screen.w), 34);
    canvas_rounded(frame->canvas, rect, CORNER_RADIUS + 1, frame->theme->solid);
    draw_text(frame, rect, ALIGN_CENTRE, STYLE_CONTROL, frame->theme->on_colour, message);
}

static void draw_tip(Frame *frame, const Hotspot *hotspot, const char *key)
{
    const Theme *theme = frame->theme;
    const Rect screen = rect_inset(canvas_bounds(frame->canvas), 6, 6);
    const double key_width = key ? text_width(frame, STYLE_HEADING, key) + CONTROL_GAP : 0;
    const double width =
        MIN(text_width(frame, STYLE_SMALL, hotspot->tip) + key_width + 2 * CONTROL_GAP, screen.w);
    Rect rect = {rect_centre(hotspot->rect).x - width / 2, rect_bottom(hotspot->rect) + 6, width,
                 26};
    if (rect_bottom(rect) > rect_bottom(screen))
        rect.y = hotspot->rect.y - 6 - rect.h;
    rect = rect_keep_within(rect, screen);
    canvas_rounded(frame->canvas, rect, CORNER_RADIUS, theme->card);
    canvas_outline(frame->canvas, rect, CORNER_RADIUS, 1, theme->line);
    Rect line = rect_inset(rect, CONTROL_GAP, 0);
    draw_text(frame, rect_cut_right(&line, key_width), ALIGN_RIGHT, STYLE_HEADING, theme->accent,
              key ? key : "");
    draw_text(frame, line, ALIGN_LEFT, STYLE_SMALL, theme->text, hotspot->tip);
}

void app_draw(App *app)
{
    Frame *frame = &app->frame;
    app->canvas.scale = app_scale(app, &app->canvas, app->density);
    app->drawn_mode = app->mode;
    app->drawn_overlay = app_top_overlay(app);
    app->needs_redraw = false;
    frame->pointer =
        app->drawn_overlay != OVERLAY_NONE || app->press.dragged ? POINTER_AWAY : app->pointer;
    draw_mode(app, app->mode, frame);
    overlays_draw(app, frame);
    const Hotspot *hovered = frame_hotspot_at(frame, frame->pointer, false);
    if (hovered && hovered->tip && !app->prompt.active)
        draw_tip(frame, hovered, keys_name(app_keys(app), hovered->click));
    if (app->toast.text[0])
        draw_toast(frame, app->toast.text);
}
