#include "ui/app/app_draw.h"

#include "render/widgets/controls.h"
#include "ui/app/edit_mode.h"
#include "ui/model/keys.h"

enum {
    TOP_BAR_HEIGHT = 48,
    MARGIN = 20,
    CONTROL_GAP = 10,
    NARROWEST_PANEL = 272,
    WIDEST_PANEL = 380,
    MIN_WIDTH = 800,
    MIN_HEIGHT = 600,
    SLIDE_WIDTH = 900,
    SLIDE_HEIGHT = 675,
};

/* Large screens get large text, in quarter steps; below the least size everything shrinks. */
double app_scale(const App *app, const Canvas *canvas, double density)
{
    const double width = canvas->width;
    const double height = canvas->height;
    const double roomy = floor(4 * MIN(width / DEFAULT_WIDTH, height / DEFAULT_HEIGHT)) / 4;
    const double wanted =
        app->options.scale > 0 ? app->options.scale * density : MAX(roomy, density);
    const double usual = MIN(wanted, MIN(width / MIN_WIDTH, height / MIN_HEIGHT));
    const double slide = MIN(width / SLIDE_WIDTH, height / SLIDE_HEIGHT);
    return app->screen == SCREEN_LESSON ? slide : usual;
}

/* An input that was refused has only the editor's. */
static void draw_tabs(Frame *frame, Rect *row, const App *app, const ViewClass *class)
{
    Segments tabs = {.kind = ACTION_TAB, .tip = "Next view"};
    const View *view = app->session.view;
    size_t tab = 0;
    for (; class->tabs[tab].name; tab++)
        if (view || app->editing.shown)
            segments_add(&tabs, class->tabs[tab].name, tab, view && tab == view->tab);
    if (editing_class(app))
        segments_add(&tabs, EDIT_TAB, tab, app->editing.shown);
    if (tabs.count > 1 || editing_class(app))
        segments_draw(frame, rect_cut_left(row, segments_width(frame, &tabs)), &tabs);
}

/* From the right, as many as fit. The help has them all. */
static void draw_buttons(const App *app, Frame *frame, Rect row)
{
    const bool comparing = app->comparison.first != NULL;
    const bool trying = lesson_player_is_open(&app->lesson_player);
    const struct {
        const char *label;
        const char *tip;
        int kind;
        bool shown;
    } buttons[] = {
        {"Help  ?", "All the keys", ACTION_HELP, true},
        {"Back to the lesson", "Back to the page", ACTION_ESCAPE, trying},
        {"Open", "Open a file", ACTION_OPEN, true},
        {comparing ? "One alone" : "Compare", "Two side by side, or one alone", ACTION_COMPARE,
         app_has_view(app) && (comparing || comparison_is_possible(&app->session))},
        {"Export", "Save a picture or an animation", ACTION_EXPORT, app_has_view(app)},
        {"Home", "Samples and lessons", ACTION_HOME, app->screen != SCREEN_HOME},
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

static void draw_top_bar(const App *app, Frame *frame, Rect bar, double panel_width)
{
    const Theme *theme = frame->theme;
    const Session *session = &app->session;
    canvas_fill(frame->canvas, bar, theme->panel);
    canvas_fill(frame->canvas, (Rect){bar.x, rect_bottom(bar) - 1, bar.w, 1}, theme->border);
    Rect row = rect_around(rect_centre(bar), bar.w - 2 * MARGIN, CONTROL_HEIGHT);
    Rect name = rect_cut_left(&row, panel_width);
    rect_cut_left(
        &name, draw_text_line(frame, name, ALIGN_LEFT, STYLE_TITLE, theme->text, "Vivarium") + 18);
    rect_cut_right(&name, CONTROL_GAP);
    const ViewClass *class = session->view ? session->view->class : editing_class(app);
    Phrase trail = class ? phrase("%s  /  ", class->puzzle->name) : (Phrase){""};
    phrase_add(&trail, "%s%s", session_is_piped(session) ? "standard input" : session->name.text,
               edit_session_is_unsaved(&app->editing) ? "*" : "");
    draw_text_line(frame, name, ALIGN_LEFT, STYLE_BODY, theme->muted, trail.text);
    if (class)
        draw_tabs(frame, &row, app, class);
    draw_buttons(app, frame, row);
}

static void draw_content(App *app, Frame *frame, bool with_hints)
{
    Rect area = canvas_bounds(frame->canvas);
    const double panel_width = round(CLAMP(area.w * 0.236, NARROWEST_PANEL, WIDEST_PANEL));
    frame->hotspot_count = 0;
    frame->theme = lesson_player_is_open(&app->lesson_player) ? app->lesson_theme : app->theme;
    if (app->screen == SCREEN_LESSON) {
        lesson_screen_draw(frame, &app->lesson_player, with_hints);
        return;
    }
    draw_top_bar(app, frame, rect_cut_top(&area, TOP_BAR_HEIGHT), panel_width);
    if (app->screen == SCREEN_HOME)
        home_screen_draw(&app->home, frame, &app->settings, area);
    else if (app->editing.shown)
        edit_screen_draw(frame, area, panel_width, &app->editing, &app->prompt);
    else if (app->comparison.leader)
        compare_screen_draw(frame, area, panel_width, &app->comparison);
    else if (app->session.view)
        player_screen_draw(frame, area, panel_width, &app->session, &app->prompt);
    else
        status_screen_draw(frame, area, &app->session);
}

void app_draw_for_export(App *app, Canvas *canvas)
{
    const bool as_shown =
        canvas->width == app->canvas.width && canvas->height == app->canvas.height;
    Frame frame = {.canvas = canvas, .fonts = app->frame.fonts, .pointer = POINTER_AWAY};
    canvas->scale = app_scale(app, canvas, as_shown ? app->density : 1);
    draw_content(app, &frame, false);
}

static void draw_recording(Frame *frame, const Recording *recording)
{
    Rect rows = modal_draw(frame, 440, MODAL_EXTRA_HEIGHT + 34 + CONTROL_HEIGHT, "Recording", "");
    Rect buttons = rect_cut_bottom(&rows, CONTROL_HEIGHT);
    progress_draw(frame, rect_cut_top(&rows, 16), 0, recording_progress(recording));
    modal_button(frame, &buttons, "Cancel", (Action){ACTION_ESCAPE, 0}, false);
}

static void draw_toast(Frame *frame, const char *message)
{
    const Rect screen = canvas_bounds(frame->canvas);
    const Rect rect = rect_around((Point){screen.w / 2, TOP_BAR_HEIGHT + 84},
                                  fmin(button_width(frame, message) + 16, screen.w), 34);
    canvas_rounded(frame->canvas, rect, CORNER_RADIUS + 1, frame->theme->solid);
    draw_text_line(frame, rect, ALIGN_CENTRE, STYLE_CONTROL, frame->theme->on_colour, message);
}

static void draw_tip(Frame *frame, const Hotspot *hotspot)
{
    const Theme *theme = frame->theme;
    const Rect screen = rect_inset(canvas_bounds(frame->canvas), 6, 6);
    const char *key = keys_name(hotspot->click);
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
    draw_text_line(frame, rect_cut_right(&line, key_width), ALIGN_RIGHT, STYLE_HEADING,
                   theme->accent, key ? key : "");
    draw_text_line(frame, line, ALIGN_LEFT, STYLE_SMALL, theme->text, hotspot->tip);
}

void app_draw(App *app)
{
    Frame *frame = &app->frame;
    const bool browsing = app->file_dialog.mode != FILE_DIALOG_CLOSED;
    const bool covered = app->help || browsing || app->recording.gif || app->dialog.title;
    app->canvas.scale = app_scale(app, &app->canvas, app->density);
    app->needs_redraw = false;
    frame->pointer = covered || app->press.dragged ? POINTER_AWAY : app->pointer;
    draw_content(app, frame, true);
    frame->pointer = covered && !app->dialog.title ? app->pointer : frame->pointer;
    if (app->help)
        help_draw(frame, app);
    if (browsing)
        file_dialog_draw(&app->file_dialog, frame);
    if (app->recording.gif)
        draw_recording(frame, &app->recording);
    if (app->dialog.title) {
        frame->pointer = app->pointer;
        dialog_draw(frame, &app->dialog);
    }
    const Hotspot *hovered = frame_hotspot_at(frame, frame->pointer, false);
    if (hovered && hovered->tip && !app->prompt.active)
        draw_tip(frame, hovered);
    if (app->toast.text[0])
        draw_toast(frame, app->toast.text);
}
