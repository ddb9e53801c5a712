/* The program in a web page: it opens the app, and gives it a frame whenever the browser asks. */
#include "ui/web/web.h"

#include "core/base/clock.h"
#include "ui/app/editing.h"

#include <stdlib.h>

#define SEEKING_SECONDS 0.010 /* of each frame */

static App app;
static bool is_open;

/* Nothing happens on another thread, so the browser is always awake already. */
static void wake(void)
{
}

static void leave_place(void)
{
    if (is_open)
        web_history_leave(&app);
}

static History history = {.choose_row = browser_choose_row, .leave = leave_place};

static Platform platform = {
    .asset_folder = {"/"},
    .in_browser = true,
    .wake = wake,
    .read_clipboard = web_read_clipboard,
    .pick_file = browser_pick_file,
    .storage = &web_storage,
    .history = &history,
};

const App *web_app(void)
{
    return &app;
}

void *web_allocate(size_t size)
{
    return malloc(size);
}

void web_release(void *memory)
{
    free(memory);
}

size_t web_max_file_bytes(void)
{
    return WEB_MAX_INPUT_BYTES;
}

bool web_open(const char *bookmark_text, const char *theme)
{
    KeptDestination start = {0};
    Diagnostic error;
    /* Work that the browser would not store is not to be lost by Back or Forward. */
    const Buffer unsaved = app.work.progress.unsaved;
    app.work.progress.unsaved = (Buffer){0};
    if (is_open)
        app_close(&app);
    is_open = false;
    web_history_read(&start, text_of(bookmark_text), &platform);
    is_open =
        !start.memory.failed && app_open(&app, &platform, &(AppOptions){.touch = app.touch},
                                         start.to, &(Settings){.theme = theme_find(theme)}, &error);
    app.work.progress.unsaved = unsaved;
    arena_free(&start.memory);
    app.needs_redraw = true;
    return is_open;
}

void web_clear_rows(void)
{
    history.row_count = 0;
    if (app.home.selected && app.home.selected->row)
        app.home.selected = NULL;
    app.needs_redraw |= app.mode == &home_mode;
}

void web_add_row(const char *name, const char *note)
{
    if (history.row_count < MAX_HISTORY_ROWS)
        history.rows[history.row_count++] =
            (HistoryRow){phrase_escaped(text_of(name)), phrase_escaped(text_of(note))};
}

void web_announce(const char *message)
{
    app_announce(&app, "%s", message);
    app.needs_redraw = true;
}

bool web_is_unsaved(void)
{
    return edit_session_is_unsaved(&app.editing) ||
           (edit_is_typing_number(&app) && app.prompt.typed.text[0]);
}

void web_set_fullscreen(bool fullscreen)
{
    app.fullscreen = fullscreen;
}

void web_set_touch(bool touch)
{
    app.touch = touch;
    app.needs_redraw = true;
}

void web_set_less_motion(bool less_motion)
{
    platform.less_motion = less_motion;
}

static void show_state(void)
{
    web_history_follow(&app);
    browser_show_state(app_title(&app).text, app.settings.theme ? app.settings.theme->name : "",
                       app.fullscreen);
    browser_follow_screen(app.focus.id, app_is_typing(&app));
}

/* The desktop starts its next frame at once during a seek. A browser waits for the display. */
static void go_on_seeking(double began)
{
    while (app.session.view && session_is_seeking(app_leader(&app)) &&
           clock_seconds() - began < SEEKING_SECONDS)
        app_update(&app, 0);
}

double web_frame(double elapsed, int width, int height, double density)
{
    static struct {
        int width, height;
    } shown;
    if (!is_open)
        return INFINITY;
    const double began = clock_seconds();
    app.needs_redraw |= width != shown.width || height != shown.height || density != app.density;
    shown.width = width;
    shown.height = height;
    if (app_frame(&app, elapsed, web_events_next, NULL)) {
        go_on_seeking(began);
        /* Without the memory for a picture, the old one stays, and the next frame tries again. */
        if (!app_resize(&app, width, height, density))
            return FILE_WATCH_SECONDS;
        app_draw(&app);
        app.needs_redraw = !web_show_canvas(&app.canvas);
        show_state();
    }
    return web_events_are_waiting() || app.session.load ? 0 : app_idle_seconds(&app);
}
