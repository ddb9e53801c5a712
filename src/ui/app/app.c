#include "ui/app/app.h"

#include <unistd.h>

#define TOAST_SECONDS 4.0

void app_go(App *app, Destination to)
{
    destination_keep(&app->next, to);
    app->leaving = app->next.memory.failed ? LEAVING_NOT : LEAVING_ASKED;
    if (app->next.memory.failed)
        app_announce(app, "There is not enough memory to open this");
}

void app_announce(App *app, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    app->toast = (Phrase){""};
    phrase_vadd(&app->toast, format, arguments);
    va_end(arguments);
    app->toast_seconds = TOAST_SECONDS;
}

Phrase app_input_name(const App *app)
{
    return phrase("%s%s", app->session.file.name.text,
                  edit_session_is_unsaved(&app->editing) ? "*" : "");
}

bool app_has_own_file(const App *app)
{
    const InputFile *file = &app->session.file;
    return file_watch_is_on(&file->watch) &&
           !path_is_inside(file->path.text, asset_path(app->platform, "maps").text) &&
           !path_is_inside(file->path.text, asset_path(app->platform, "assets").text);
}

bool app_can_reload_input(const App *app)
{
    return app->session.file.path.text[0] && !session_is_piped(&app->session);
}

bool app_has_overlay(const App *app, Overlay overlay)
{
    const bool is_open[] = {
        [OVERLAY_NONE] = true,
        [OVERLAY_MENU] = app->has_menu,
        [OVERLAY_HELP] = app->help,
        [OVERLAY_WORK] = app->work.box.title != NULL,
        [OVERLAY_PAGE_LIST] = app->page_list.player != NULL,
        [OVERLAY_FILE_DIALOG] = app->file_dialog.mode != FILE_DIALOG_CLOSED,
        [OVERLAY_RECORDING] = app->recording.gif != NULL,
        [OVERLAY_DIALOG] = app->dialog.title != NULL,
    };
    return is_open[overlay];
}

Overlay app_top_overlay(const App *app)
{
    Overlay overlay = OVERLAY_DIALOG;
    while (!app_has_overlay(app, overlay))
        overlay--;
    return overlay;
}

void app_close_overlays(App *app)
{
    app->has_menu = app->help = false;
    app->prompt.active &= !app->work.box.asks_name;
    app->work.box = (WorkBox){0};
    app->page_list = (PageList){0};
    file_dialog_close(&app->file_dialog);
    recording_stop(&app->recording);
    app->dialog = (Dialog){0};
}

bool app_is_typing(const App *app)
{
    const Overlay top = app_top_overlay(app);
    return top == OVERLAY_FILE_DIALOG ||
           ((top == OVERLAY_NONE || top == OVERLAY_WORK) && app->prompt.active);
}

void app_open_file_dialog(App *app, FileDialogMode mode, const char *near, const char *name)
{
    const Path here = path_absolute(".");
    const Path folder = near ? path_folder(path_absolute(near).text)
                             : path_format("%s/", strcmp(here.text, "/") == 0 ? "" : here.text);
    app->prompt = (Prompt){0};
    file_dialog_open(&app->file_dialog, mode, path_format("%s%s", folder.text, name).text);
}

bool app_check_file_is_new(App *app, const char *path)
{
    if (access(path, F_OK) != 0)
        return true;
    app->dialog = (Dialog){"Replace the file?",
                           phrase("There is already a file called %s in that folder.",
                                  phrase_name(text_of(path_name(path))).text),
                           .replies = {{"Keep it", NO_ACTION}, {"Replace", {ACTION_REPLACE, 0}}}};
    return false;
}
