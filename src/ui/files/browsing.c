#include "ui/files/browsing.h"

#include "render/export/png.h"
#include "ui/edit/editing.h"
#include "ui/errands.h"
#include "ui/screen.h"

#include <unistd.h>

/* "diamond-3.png", or "lem-in-3.png" for a page of a lesson. */
static Path suggest_picture_name(const App *app)
{
    const bool in_lesson = app->screen == SCREEN_LESSON;
    const Path stem = path_stem(in_lesson ? app->lecture.name.text : app->session.name.text);
    const uint64_t number =
        in_lesson ? app->lecture.page + 1 : session_bookmark(&app->session).outer.step;
    return path_format("%s-%llu.png", stem.text, (unsigned long long)number);
}

/* A solver's output gives its name to no other file. */
static Path suggest_input_name(const App *app)
{
    const Session *session = &app->session;
    if (watch_is_on(&session->watch) && !app->draft.borrowed)
        return path_format("%s", path_name(session->path.text));
    return path_format("my-%s.txt", app->draft.class->puzzle->name);
}

void browsing_start(App *app, Errand errand)
{
    const Settings *settings = &app->settings;
    const char *near = watch_is_on(&app->session.watch) ? app->session.path.text : NULL;
    near = !near && settings->recent_count > 0 ? settings->recent[0].text : near;
    const Path here = path_absolute(".");
    Path path = path_format("%s/", strcmp(here.text, "/") == 0 ? "" : here.text);
    if (errand == ERRAND_OPEN && near)
        path = path_folder(path_absolute(near).text);
    if (errand == ERRAND_SAVE && errand_has_own_file(app))
        path = path_folder(path_absolute(app->session.path.text).text);
    if (errand == ERRAND_SAVE)
        path = path_format("%s%s", path.text, suggest_input_name(app).text);
    if (errand == ERRAND_EXPORT)
        path = path_format("%s%s", path.text, suggest_picture_name(app).text);
    app->prompt = (Prompt){0};
    browser_open(&app->browser, errand, path.text);
}

static void draw_for_export(void *app, Canvas *canvas)
{
    errand_keep_comparing(app, true);
    screen_draw_for_export(app, canvas);
}

bool browsing_export(App *app, const char *path, bool animated, int width, int height,
                     Diagnostic *error)
{
    Canvas canvas = {0};
    if (!canvas_resize(&canvas, width, height, 1))
        return FAIL_NO_MEMORY(error);
    if (!animated) {
        draw_for_export(app, &canvas);
        const bool saved = png_save(&canvas, path, error);
        canvas_free(&canvas);
        return saved;
    }
    Session *session = app_leader(app);
    app->draft.shown = false;
    const Bookmark now = session_bookmark(session);
    Span span = {BOOKMARK_AT(0), BOOKMARK_AT(player_extent(session_player(session)))};
    if (app->screen == SCREEN_LESSON)
        span = app->lecture.rehearsals[app->lecture.page].span;
    else if (now.inner > 0)
        span = (Span){{now.outer, 1}, {now.outer, player_extent(&session->inside.player)}};
    return recording_start(&app->recording, session, span, canvas, path, error);
}

bool browsing_record(App *app, Diagnostic *error)
{
    return recording_advance(&app->recording, draw_for_export, app) ||
           recording_save(&app->recording, error);
}

void browsing_finish(App *app, bool may_replace)
{
    Browser *browser = &app->browser;
    Path path = browser_path(browser);
    if (browser->errand == ERRAND_OPEN) {
        saving_leave(app, TO_FILE, path.text);
        return;
    }
    const bool animated = path_has_extension(path.text, ".gif");
    if (browser->errand == ERRAND_EXPORT && !animated && !path_has_extension(path.text, ".png"))
        path = path_format("%s.png", path.text);
    const Phrase name = phrase_name(text_of(path_name(path.text)));
    if (!may_replace && access(path.text, F_OK) == 0) {
        app->dialog =
            (Dialog){"Replace the file?",
                     phrase("There is already a file called %s in that folder.", name.text),
                     .replies = {{"Keep it", NO_ACTION}, {"Replace", {ACTION_REPLACE, 0}}}};
        return;
    }
    if (browser->errand == ERRAND_SAVE) {
        saving_finish(app, path.text);
        return;
    }
    int width = app->canvas.width;
    int height = app->canvas.height;
    Diagnostic error = {.message = phrase("cannot be made: the input is no longer on show")};
    browser_export_size(browser, &width, &height);
    if (!app_has_view(app) || !browsing_export(app, path.text, animated, width, height, &error)) {
        browser->problem = phrase("%s %s", name.text, error.message.text);
        return;
    }
    browser_close(browser);
    if (!animated)
        app_announce(app, "Saved %s", name.text);
}
