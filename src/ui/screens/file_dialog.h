/*
 * Choosing a file, since SDL has no dialog for it. The typed path is all the state there is: the
 * list shows the folder before its last slash, narrowed to the names that begin with the rest.
 */
#ifndef VIVARIUM_UI_SCREENS_FILE_DIALOG_H
#define VIVARIUM_UI_SCREENS_FILE_DIALOG_H

#include "render/draw/frame.h"
#include "ui/model/folder.h"

typedef enum FileDialogMode {
    FILE_DIALOG_CLOSED,
    FILE_DIALOG_OPEN,
    FILE_DIALOG_RUN,
    FILE_DIALOG_EXPORT,
    FILE_DIALOG_SAVE,
    FILE_DIALOG_HAND_IN,
} FileDialogMode;

/* Starts as {0}, which is closed. */
typedef struct FileDialog {
    FileDialogMode mode;
    Path typed;
    bool narrowing; /* the typed name narrows the list; a suggested one does not */
    Folder folder;
    int64_t selected;       /* an index among the listed entries, or -1 */
    bool follows_selection; /* the next drawing scrolls to it */
    int64_t rows;           /* how many entries fit */
    size_t size;            /* which of the export sizes is chosen */
    Phrase problem;         /* why the chosen file cannot be used; may be empty */
} FileDialog;

/* `path` is a folder with its slash, and perhaps a name to suggest. */
void file_dialog_open(FileDialog *file_dialog, FileDialogMode mode, const char *path);
void file_dialog_close(FileDialog *file_dialog);

void file_dialog_type(FileDialog *file_dialog, const char *text);

/* True if the action has chosen a file, which is then file_dialog_path. */
bool file_dialog_handle(FileDialog *file_dialog, Action action);

static inline Path file_dialog_path(const FileDialog *file_dialog)
{
    return path_expand(file_dialog->typed.text);
}

typedef enum ExportFormat { EXPORT_PNG, EXPORT_GIF, EXPORT_WEB_PAGE } ExportFormat;

/* By the extension of the typed name. */
ExportFormat file_dialog_export_format(const FileDialog *file_dialog);

/* Leaves the width and height as they are if the window's own size is chosen. */
void file_dialog_export_size(const FileDialog *file_dialog, int *width, int *height);

void file_dialog_draw(FileDialog *file_dialog, Frame *frame);

#endif
