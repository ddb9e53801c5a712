/* The program in a web page: it opens the app, and gives it a frame whenever the browser asks. */
#include "ui/web/web.h"

#include "core/base/clock.h"
#include "core/base/files/input.h"
#include "ui/app/editing.h"

#include <stdlib.h>

#define SEEKING_SECONDS 0.010 /* of each frame */

static App app;
static bool is_open;

/* Nothing happens on another thread, so the browser is always awake already. */
static void wake(void)
{
}

static Platform platform = {
    .asset_folder = {"/"},
    .in_browser = true,
    .wake = wake,
    .read_clipboard = web_read_clipboard,
    .pick_file = browser_pick_file,
    .storage = &web_storage,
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
    Buffer shared = {0};
    Diagnostic error;
    /* Work that the browser would not store is not to be lost by Back or Forward. */
    const Buffer unsaved = app.work.progress.unsaved;
    app.work.progress.unsaved = (Buffer){0};
    if (is_open)
        app_close(&app);
    destination_read(&start, text_of(bookmark_text), &platform);
    if (!start.to.path && input_read_path("/" SHARED_BOOKMARK, &shared, &error))
        destination_read(&start, buffer_text(&shared), &platform);
    is_open = true;
    const bool ready =
        !start.memory.failed && app_open(&app, &platform, &(AppOptions){.touch = app.touch},
                                         start.to, &(Settings){.theme = theme_find(theme)}, &error);
    app.work.progress.unsaved = unsaved;
    buffer_free(&shared);
    arena_free(&start.memory);
    app.needs_redraw = true;
    return ready;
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

/* A link can open only what the page carries: not a file of the user's, and not an edit. */
static void add_address(Buffer *out)
{
    Place place = place_of_app(&app);
    const char *path = place.to.path;
    if (path && (path_is_inside(path, "/maps") || path_is_inside(path, "/assets") ||
                 path_is_inside(path, "/" SHARED_FOLDER)))
        destination_write(place.to, path + 1, out);
    place_free(&place);
    buffer_add_char(out, '\0');
}

static void show_state(void)
{
    Buffer address = {0};
    add_address(&address);
    if (!address.failed)
        browser_show_state(app_title(&app).text, address.data,
                           app.settings.theme ? app.settings.theme->name : "", app.fullscreen);
    buffer_free(&address);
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
