#include "ui/app/export/export.h"

#include "render/export/png.h"
#include "ui/app/modes.h"

/* "diamond-3.png", or "lem-in-3.png" for a page of a lesson. */
static Path suggest_picture_name(const App *app)
{
    const bool in_lesson = app->mode == &lesson_mode;
    const Path stem =
        path_stem(in_lesson ? app->lesson_player.file.name.text : app->session.file.name.text);
    const uint64_t number =
        in_lesson ? app->lesson_player.page + 1 : session_location(&app->session).outer.step;
    return path_format("%s-%llu.png", stem.text, (unsigned long long)number);
}

static void draw_for_export(void *app, Canvas *canvas)
{
    app_draw_for_export(app, canvas);
}

/* Writes a PNG, or starts a recording. */
static bool start_export(App *app, const char *path, bool animated, int width, int height,
                         Diagnostic *error)
{
    Canvas canvas = {0};
    if (!canvas_resize(&canvas, width, height, 1))
        return FAIL_NO_MEMORY(error);
    if (!animated) {
        app_draw_for_export(app, &canvas);
        const bool saved = png_save(&canvas, path, error);
        canvas_free(&canvas);
        return saved;
    }
    Session *session = app_leader(app);
    const RunLocation now = session_location(session);
    RunRange range = {LOCATION_AT(0), LOCATION_AT(player_extent(session_player(session)))};
    if (app->mode == &lesson_mode)
        range = app->lesson_player.results[app->lesson_player.page].range;
    else if (now.inner > 0)
        range = (RunRange){{now.outer, 1}, {now.outer, player_extent(&session->inner.player)}};
    return recording_start(&app->recording, session, range, canvas, path, error);
}

static void download_picture(App *app)
{
    const Path path = suggest_picture_name(app);
    const Phrase name = phrase_name(text_of(path.text));
    Diagnostic error;
    if (start_export(app, path.text, false, app->canvas.width, app->canvas.height, &error))
        app_announce(app, "Saved %s", name.text);
    else
        app_announce(app, "%s: %s", name.text, error.message.text);
}

void export_ask(App *app)
{
    if (app->platform->in_browser)
        download_picture(app);
    else
        app_open_file_dialog(app, FILE_DIALOG_EXPORT, NULL, suggest_picture_name(app).text);
}

void export_record_frame(App *app)
{
    const Phrase name = phrase_name(text_of(path_name(app->recording.path.text)));
    Diagnostic error;
    if (!recording_advance(&app->recording, draw_for_export, app, &error))
        app->dialog = (Dialog){"Not saved", phrase("%s %s", name.text, error.message.text),
                               .replies = {{"Close", NO_ACTION}}};
    else if (!app->recording.gif)
        app_announce(app, "Saved %s", name.text);
}

bool export_picture(App *app, const char *path, bool animated, int width, int height,
                    Diagnostic *error)
{
    bool written = start_export(app, path, animated, width, height, error);
    while (written && app->recording.gif)
        written = recording_advance(&app->recording, draw_for_export, app, error);
    return written;
}

OutputFile export_output(const char *option, const char *path, ExportFormat format)
{
    const char *page_start = "<!doctype html>\n<!-- Vivarium, as one web page";
    const OutputFile outputs[] = {
        [EXPORT_PNG] = {option, "a PNG", "\x89PNG", path, ".png"},
        [EXPORT_GIF] = {option, "a GIF", "GIF8", path, ".gif"},
        [EXPORT_WEB_PAGE] = {option, "a web page", page_start, path, ".html"},
    };
    return outputs[format];
}

/* Adds the extension to a name that promises no format. */
static bool complete_export_path(FileDialog *file_dialog, Path *path, ExportFormat format)
{
    const OutputFile output = export_output("Export", path->text, format);
    Diagnostic error;
    if (!output_file_has_true_name(output, &error)) {
        file_dialog->problem = error.message;
        return false;
    }
    if (!path_has_extension(path->text, output.extension))
        *path = path_format("%s%s", path->text, output.extension);
    return true;
}

static bool export_as_chosen(App *app, const char *path, ExportFormat format, Diagnostic *error)
{
    int width = app->canvas.width;
    int height = app->canvas.height;
    file_dialog_export_size(&app->file_dialog, &width, &height);
    /* A comparison whose second side is still loading would be exported with one side. */
    if (app->mode == &compare_mode && !app->comparison.leader)
        compare_mode.finish(app);
    if (!app->session.view)
        return FAIL(error, NOWHERE, "cannot be made: the input is no longer on show");
    return format == EXPORT_WEB_PAGE
               ? share_write(app, path, error)
               : start_export(app, path, format == EXPORT_GIF, width, height, error);
}

void export_finish(App *app, bool may_replace)
{
    FileDialog *file_dialog = &app->file_dialog;
    Path path = file_dialog_path(file_dialog);
    const ExportFormat format = file_dialog_export_format(file_dialog);
    if (!complete_export_path(file_dialog, &path, format) ||
        !(may_replace || app_check_file_is_new(app, path.text)))
        return;
    const Phrase name = phrase_name(text_of(path_name(path.text)));
    Diagnostic error;
    if (!export_as_chosen(app, path.text, format, &error)) {
        file_dialog->problem = phrase("%s %s", name.text, error.message.text);
        return;
    }
    file_dialog_close(file_dialog);
    if (format != EXPORT_GIF)
        app_announce(app, "Saved %s", name.text);
}
