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

static const Platform platform = {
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
        !start.memory.failed && app_open(&app, &platform, &(AppOptions){0}, start.to,
                                         &(Settings){.theme = theme_find(theme)}, &error);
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

/* A canvas has no text that a screen reader could read. */
static void add_sentence(Buffer *out)
{
    const Dialog *dialog = &app.dialog;
    const WorkBox *box = &app.work.box;
    if (dialog->title) {
        describe_line(out, dialog->title);
        describe_line(out, dialog->question.text);
        describe_line(out, dialog->replies[dialog->chosen].label);
    } else if (box->title) {
        describe_line(out, box->title);
        for (size_t i = 0; i < MAX_WORK_LINES; i++)
            describe_line(out, box->lines[i].text);
        describe_line(out, box->choices[box->chosen].label);
    } else if (app.mode->describe) {
        app.mode->describe(&app, out);
    }
    describe_line(out, app.toast.text);
    buffer_add_char(out, '\0');
}

static void show_state(void)
{
    Buffer sentence = {0};
    Buffer address = {0};
    add_sentence(&sentence);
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
