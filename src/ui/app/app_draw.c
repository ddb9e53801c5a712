/* Draws the whole window: the top bar, the current mode, the overlays, tips and messages. */
#include "ui/app/app_draw.h"

#include "render/widgets/scroll.h"
#include "ui/app/access/focus.h"
#include "ui/app/presenter/presenter.h"
#include "ui/screens/screen_layout.h"
#include "ui/screens/screens.h"

enum { LEAST_WIDTH = 360, LEAST_HEIGHT = 320, LEAST_LONG_SIDE = 560, TIP_PADDING = 10 };

/* Large screens get large text, in quarter steps. Only one that is smaller than a phone shrinks. */
static double usual_scale(const App *app, const Canvas *canvas, double density)
{
    const double width = canvas->width;
    const double height = canvas->height;
    const double roomy = floor(4 * MIN(width / DEFAULT_WIDTH, height / DEFAULT_HEIGHT)) / 4;
    const double wanted =
        app->options.scale > 0 ? app->options.scale * density : MAX(roomy, density);
    const double most = fmin(fmin(width / LEAST_WIDTH, height / LEAST_HEIGHT),
                             fmax(width, height) / LEAST_LONG_SIDE);
    return fmin(wanted, most);
}

static double mode_scale(const App *app, const Canvas *canvas, double density)
{
    const bool slide_is_legible =
        slide_scale(canvas) * AUDIENCE_TEXT_SIZE >= LEAST_LESSON_TEXT_SIZE * density;
    return app->mode->is_slide && slide_is_legible ? slide_scale(canvas)
                                                   : usual_scale(app, canvas, density);
}

/* A box does not shrink with the slide that it lies over. */
double app_scale(const App *app, const Canvas *canvas, double density)
{
    const double scale = mode_scale(app, canvas, density);
    return app_top_overlay(app) == OVERLAY_NONE
               ? scale
               : fmax(scale, fmin(usual_scale(app, canvas, density), density));
}

/* Where everything has shrunk, the least sizes have too. */
static double density_for(const Mode *mode, const Frame *frame, double density)
{
    return mode->is_slide && frame_holds_slide(frame) ? density
                                                      : fmin(density, frame->canvas->scale);
}

static void draw_mode(App *app, const Mode *mode, Frame *frame)
{
    Rect area = canvas_bounds(frame->canvas);
    frame->hotspot_count = 0;
    frame_set_audience(frame, mode->is_slide);
    frame->theme = lesson_player_is_open(&app->lesson_player) ? app->lesson_theme : app->theme;
    if (!mode->is_slide)
        top_bar_draw(app, mode, frame, rect_cut_top(&area, TOP_BAR_HEIGHT));
    if (presenter_hides_error(app))
        presenter_screen_cover_error(frame, area, app->presenter.is_open);
    else
        mode->draw(app, frame, area);
}

/* A GIF shows the run, even if it is made from a tab such as Edit. */
void app_draw_for_export(App *app, Canvas *canvas)
{
    const bool as_shown =
        canvas->width == app->canvas.width && canvas->height == app->canvas.height;
    Frame frame = {
        .canvas = canvas, .fonts = app->frame.fonts, .pointer = POINTER_AWAY, .is_export = true};
    const double density = as_shown ? app->density : 1;
    const double scale = mode_scale(app, canvas, density);
    /* A file cannot scroll, so a wide one has the whole slide, however small. */
    const bool is_slide = app->mode->is_slide && canvas->width >= canvas->height;
    canvas->scale = is_slide ? slide_scale(canvas) : scale;
    frame.density = canvas->scale < scale ? 0 : density_for(app->mode, &frame, density);
    frame.touch = as_shown ? app->touch : app->options.touch;
    draw_mode(app, app->recording.gif && app->mode->tab ? &play_mode : app->mode, &frame);
}

/* Beside a panel, the message keeps clear of its verdict, and of the controls on the stage. */
static void draw_toast(Frame *frame, const char *message, bool has_panel)
{
    const Rect screen = rect_inset(canvas_bounds(frame->canvas), CONTROL_GAP, 0);
    const double left = has_panel && !screen_is_stacked(frame) ? screen_panel_width(screen.w) : 0;
    const Point padding = {20, 8};
    const TextStyle style = style_legible(frame, STYLE_CONTROL);
    const Point size = text_box_size(frame, style, screen.w, padding, message);
    const Rect rect = rect_keep_within(
        rect_around((Point){(left + screen.w) / 2 + screen.x, TOP_BAR_HEIGHT + 100}, size.x,
                    size.y),
        screen);
    canvas_rounded(frame->canvas, rect, CORNER_RADIUS + 1, frame->theme->solid);
    draw_paragraph(frame, rect_inset(rect, padding.x, 0), ALIGN_CENTRE, style,
                   frame->theme->on_colour, message);
}

static void draw_tip(Frame *frame, const Hotspot *hotspot, const char *key)
{
    const Theme *theme = frame->theme;
    const Rect screen = rect_inset(canvas_bounds(frame->canvas), 6, 6);
    const TextStyle plain = style_legible(frame, STYLE_SMALL);
    const TextStyle bold = style_legible(frame, STYLE_HEADING);
    const double key_width = key ? text_width(frame, bold, key) + TIP_PADDING : 0;
    const double width =
        MIN(text_width(frame, plain, hotspot->tip) + key_width + 2 * TIP_PADDING, screen.w);
    Rect rect = {rect_centre(hotspot->rect).x - width / 2, rect_bottom(hotspot->rect) + 6, width,
                 26};
    if (rect_bottom(rect) > rect_bottom(screen))
        rect.y = hotspot->rect.y - 6 - rect.h;
    rect = rect_keep_within(rect, screen);
    canvas_box(frame->canvas, rect, CORNER_RADIUS, theme->card, 1, theme->line);
    Rect line = rect_inset(rect, TIP_PADDING, 0);
    draw_text(frame, rect_cut_right(&line, key_width), ALIGN_RIGHT, bold, theme->accent,
              key ? key : "");
    draw_text(frame, line, ALIGN_LEFT, plain, theme->text, hotspot->tip);
}

void app_draw_tip(const App *app, Frame *frame)
{
    const Hotspot *hovered = frame_hotspot_at(frame, frame->pointer, false);
    if (hovered && hovered->tip && !app->prompt.active)
        draw_tip(frame, hovered, frame->touch ? NULL : keys_name(app_keys(app), hovered->click));
}

static void draw_screen(App *app, Frame *frame)
{
    for (ScrollId id = SCROLL_PANEL; id < SCROLL_COUNT; id++)
        frame->scrolls[id].most = 0;
    frame->is_outdated = false;
    screen_text_clear(frame);
    frame->pointer =
        app->drawn_overlay != OVERLAY_NONE || app->press.dragged ? POINTER_AWAY : app->pointer;
    app->canvas.scale = mode_scale(app, &app->canvas, app->density);
    frame->density = density_for(app->mode, frame, app->density);
    draw_mode(app, app->mode, frame);
    app->canvas.scale = app_scale(app, &app->canvas, app->density);
    overlays_draw(app, frame);
    /* What is no longer on show starts at its top when it comes back. */
    for (ScrollId id = SCROLL_PANEL; id < SCROLL_COUNT; id++)
        scroll_move(frame, id, 0);
}

void app_draw(App *app)
{
    Frame *frame = &app->frame;
    app->canvas.scale = app_scale(app, &app->canvas, app->density);
    app->drawn_mode = app->mode;
    app->drawn_overlay = app_top_overlay(app);
    presenter_follow_slides(app);
    app->needs_redraw = false;
    frame->keeps_hotspots = true;
    frame->touch = app->touch;
    frame->menu = app->has_menu ? &app->menu : NULL;
    draw_screen(app, frame);
    if (frame->is_outdated)
        draw_screen(app, frame);
    const Hotspot focused = focus_draw(app);
    if (focused.tip && !app->prompt.active)
        draw_tip(frame, &focused, keys_name(app_keys(app), focused.click));
    else
        app_draw_tip(app, frame);
    if (app->toast.text[0])
        draw_toast(frame, app->toast.text, app->mode == &play_mode || app->mode->tab);
}
