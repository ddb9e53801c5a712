/* The program in a web page: it opens the app, and gives it a frame whenever the browser asks. */
#include "ui/web/web.h"

#include "core/base/clock.h"
#include "core/base/files/input.h"
#include "ui/app/dispatch.h"
#include "ui/app/modes/edit_mode.h"
#include "ui/app/place.h"

#include <stdlib.h>

#define SEEKING_SECONDS 0.010 /* of each frame */

static App app;
static bool is_open;

/* Nothing happens on another thread, so the browser is always awake already. */
static void wake(void)
{
}

static const Platform platform = {
    .asset_folder = {"/"},
    .in_browser = true,
    .wake = wake,
    .read_clipboard = web_read_clipboard,
    .pick_file = browser_pick_file,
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
    static OpenedBookmark opened;
    Buffer shared = {0};
    Diagnostic error;
    if (is_open)
        app_close(&app);
    Bookmark bookmark = bookmark_read(text_of(bookmark_text));
    if (!bookmark.values[BOOKMARK_OPEN].text[0] &&
        input_read_path("/" SHARED_BOOKMARK, &shared, &error))
        bookmark = bookmark_read(buffer_text(&shared));
    buffer_free(&shared);
    const Options options = bookmark_open(&opened, &bookmark, &platform);
    is_open = true;
    const bool ready =
        app_open(&app, &platform, &options, &(Settings){.theme = theme_find(theme)}, &error);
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

/* A link can open only what the page carries: not a file of the user's, and not an edit. */
static void add_address(Buffer *out)
{
    const bool in_lesson = lesson_player_is_open(&app.lesson_player);
    const char *path = (in_lesson ? &app.lesson_player.file : &app.session.file)->path.text;
    const bool is_carried = path_is_inside(path, "/maps") || path_is_inside(path, "/assets") ||
                            path_is_inside(path, "/" SHARED_FOLDER);
    if (is_carried && (in_lesson || !app.session.edited_as)) {
        const Bookmark bookmark =
            in_lesson ? bookmark_of_lesson(&app, path + 1) : bookmark_of_input(&app, path + 1);
        bookmark_write(&bookmark, out);
    }
    buffer_add_char(out, '\0');
}

static void show_state(void)
{
    Buffer sentence = {0};
    Buffer address = {0};
    web_add_sentence(&sentence, &app);
    add_address(&address);
    if (!sentence.failed && !address.failed)
        browser_show_state(app_title(&app).text, sentence.data, address.data,
                           app.settings.theme ? app.settings.theme->name : "", app.fullscreen,
                           app_is_typing(&app));
    buffer_free(&sentence);
    buffer_free(&address);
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
