#include "ui/screens/file_dialog.h"

#include "render/export/gif.h"
#include "render/widgets/modal.h"
#include "render/widgets/panel.h"
#include "render/widgets/scroll.h"
#include "render/widgets/text_field.h"

#include <strings.h>
#include <sys/stat.h>

enum { WIDTH = 770, HEIGHT = 560, FIELD_HEIGHT = 36, ROW_HEIGHT = 28, NOTE_HEIGHT = 30 };

static const struct {
    const char *name;
    const char *extension;
} formats[] = {
    [EXPORT_PNG] = {"PNG", ".png"},
    [EXPORT_GIF] = {"GIF", ".gif"},
    [EXPORT_WEB_PAGE] = {"HTML", ".html"},
};

static const struct {
    const char *name;
    int width;
    int height;
} sizes[] = {
    {"as shown", 0, 0},
    {"800×600", 800, 600},
    {"1920×1080", 1920, 1080},
    {"3840×2160", 3840, 2160},
};

/* Whether the file has to be there already. */
static bool opens(const FileDialog *file_dialog)
{
    return file_dialog->mode == FILE_DIALOG_OPEN || file_dialog->mode == FILE_DIALOG_RUN;
}

static Text typed_name(const FileDialog *file_dialog)
{
    return file_dialog->narrowing ? text_of(path_name(file_dialog->typed.text)) : TEXT("");
}

static bool is_listed(const FileDialog *file_dialog, const FolderEntry *entry)
{
    const Text start = typed_name(file_dialog);
    const bool hidden = entry->name[0] == '.' && strcmp(entry->name, "..") != 0;
    return start.length > 0 ? strncasecmp(entry->name, start.data, start.length) == 0 : !hidden;
}

/* The next listed entry after one, or the first after NULL; NULL after the last. */
static FolderEntry *next_listed(const FileDialog *file_dialog, const FolderEntry *after)
{
    const Folder *folder = &file_dialog->folder;
    for (size_t i = after ? (size_t)(after - folder->entries) + 1 : 0; i < folder->count; i++)
        if (is_listed(file_dialog, &folder->entries[i]))
            return &folder->entries[i];
    return NULL;
}

static FolderEntry *listed_at(const FileDialog *file_dialog, int64_t index)
{
    FolderEntry *entry = index >= 0 ? next_listed(file_dialog, NULL) : NULL;
    for (; entry && index > 0; index--)
        entry = next_listed(file_dialog, entry);
    return entry;
}

static int64_t count_listed(const FileDialog *file_dialog)
{
    int64_t count = 0;
    for (const FolderEntry *entry = NULL; (entry = next_listed(file_dialog, entry));)
        count++;
    return count;
}

static void follow_typing(FileDialog *file_dialog, bool narrowing)
{
    const Path folder = path_folder(file_dialog_path(file_dialog).text);
    if (!file_dialog->folder.entries || strcmp(folder.text, file_dialog->folder.path.text) != 0)
        folder_list(&file_dialog->folder, folder.text);
    file_dialog->narrowing = narrowing;
    file_dialog->selected = -1;
    file_dialog->problem = (Phrase){""};
}

void file_dialog_open(FileDialog *file_dialog, FileDialogMode mode, const char *path)
{
    file_dialog_close(file_dialog);
    *file_dialog = (FileDialog){.mode = mode, .typed = path_abbreviate(path)};
    follow_typing(file_dialog, false);
}

void file_dialog_close(FileDialog *file_dialog)
{
    folder_free(&file_dialog->folder);
    *file_dialog = (FileDialog){0};
}

/* Typing replaces a suggested name; and a slash or tilde in place of a name starts a new path. */
void file_dialog_type(FileDialog *file_dialog, const char *text)
{
    if (!file_dialog->narrowing)
        file_dialog->typed = path_folder(file_dialog->typed.text);
    if (path_name(file_dialog->typed.text)[0] == '\0' && (text[0] == '/' || text[0] == '~'))
        file_dialog->typed = (Path){""};
    text_field_add(file_dialog->typed.text, sizeof file_dialog->typed.text, text);
    follow_typing(file_dialog, true);
}

/* Keeps a name that is only suggested, so that it can be taken to another folder. */
static void enter_folder(FileDialog *file_dialog, const char *path)
{
    const Path folder = path_absolute(path);
    const Path name =
        path_format("%s", file_dialog->narrowing ? "" : path_name(file_dialog->typed.text));
    file_dialog->typed = path_abbreviate(
        path_format("%s/%s", strcmp(folder.text, "/") == 0 ? "" : folder.text, name.text).text);
    follow_typing(file_dialog, false);
}

static void type_name(FileDialog *file_dialog, Text name)
{
    file_dialog->typed = path_format("%s%.*s", path_folder(file_dialog->typed.text).text,
                                     (int)name.length, name.data);
    follow_typing(file_dialog, true);
}

/* True if the entry is a file. */
static bool take_entry(FileDialog *file_dialog, const FolderEntry *entry)
{
    const bool is_file = !entry->is_folder;
    if (is_file)
        type_name(file_dialog, text_of(entry->name));
    else
        enter_folder(file_dialog,
                     path_format("%s%s", file_dialog->folder.path.text, entry->name).text);
    return is_file;
}

/* Completes the typed name: to the selected entry, or as far as all listed entries agree. */
static void complete(FileDialog *file_dialog)
{
    const FolderEntry *first = listed_at(file_dialog, MAX(file_dialog->selected, 0));
    if (!first)
        return;
    if (file_dialog->selected >= 0 || count_listed(file_dialog) == 1) {
        take_entry(file_dialog, first);
        return;
    }
    size_t common = strlen(first->name);
    for (const FolderEntry *entry = first; (entry = next_listed(file_dialog, entry));)
        while (strncmp(entry->name, first->name, common) != 0 ||
               (common > 0 && char_is_continuation(first->name[common])))
            common--;
    if (common > typed_name(file_dialog).length)
        type_name(file_dialog, (Text){first->name, common});
}

static bool confirm(FileDialog *file_dialog)
{
    const FolderEntry *entry = listed_at(file_dialog, file_dialog->selected);
    const Path path = file_dialog_path(file_dialog);
    struct stat status;
    const bool exists = stat(path.text, &status) == 0;
    if (!entry && !exists && opens(file_dialog) && count_listed(file_dialog) == 1)
        entry = listed_at(file_dialog, 0);
    if (entry)
        return take_entry(file_dialog, entry);
    if (exists && S_ISDIR(status.st_mode)) {
        enter_folder(file_dialog, path.text);
        return false;
    }
    const bool usable = exists || (!opens(file_dialog) && path_name(path.text)[0]);
    file_dialog->problem = usable ? (Phrase){""} : phrase("There is no such file.");
    return usable;
}

static void move_selection(FileDialog *file_dialog, int64_t by)
{
    file_dialog->selected = CLAMP(file_dialog->selected + by, -1, count_listed(file_dialog) - 1);
    file_dialog->follows_selection = true;
}

static void choose_format(FileDialog *file_dialog, const char *extension)
{
    file_dialog->typed = path_format("%s%s", path_stem(file_dialog->typed.text).text, extension);
    follow_typing(file_dialog, file_dialog->narrowing);
}

bool file_dialog_handle(FileDialog *file_dialog, Action action)
{
    const FolderEntry *entry = NULL;
    switch (action.kind) {
    case ACTION_ENTER:
        return confirm(file_dialog);
    case ACTION_PICK_ENTRY:
        entry = listed_at(file_dialog, action.value);
        return entry && take_entry(file_dialog, entry) && opens(file_dialog);
    case ACTION_TAB:
        complete(file_dialog);
        break;
    case ACTION_ERASE:
        text_field_erase(file_dialog->typed.text, action.value != 0);
        follow_typing(file_dialog, true);
        break;
    case ACTION_MOVE_DOWN:
    case ACTION_ROW:
        move_selection(file_dialog,
                       action.value * (action.kind == ACTION_ROW ? file_dialog->rows : 1));
        break;
    case ACTION_EXPORT_FORMAT:
        choose_format(file_dialog, formats[action.value].extension);
        break;
    case ACTION_EXPORT_SIZE:
        file_dialog->size = (size_t)action.value;
        break;
    case ACTION_ESCAPE:
        file_dialog_close(file_dialog);
        break;
    default:
        break;
    }
    return false;
}

ExportFormat file_dialog_export_format(const FileDialog *file_dialog)
{
    for (ExportFormat format = 0; format < COUNT_OF(formats); format++)
        if (path_has_extension(file_dialog->typed.text, formats[format].extension))
            return format;
    return EXPORT_PNG;
}

void file_dialog_export_size(const FileDialog *file_dialog, int *width, int *height)
{
    *width = file_dialog->size > 0 ? sizes[file_dialog->size].width : *width;
    *height = file_dialog->size > 0 ? sizes[file_dialog->size].height : *height;
}

static void draw_entry(FileDialog *file_dialog, Frame *frame, Rect row, FolderEntry *entry,
                       int64_t index)
{
    const Theme *theme = frame->theme;
    const Phrase name =
        phrase("%s%s", phrase_escaped(text_of(entry->name)).text, entry->is_folder ? "/" : "");
    const bool chosen = index == file_dialog->selected;
    const bool hovered = frame_hotspot(
        frame, (Hotspot){row, ROLE_LIST_ITEM, name, {ACTION_PICK_ENTRY, index}, .chosen = chosen});
    if (hovered || chosen)
        canvas_rounded(frame->canvas, row, 6, chosen ? theme->highlight : theme->card);
    const char *kind = folder_kind(&file_dialog->folder, entry);
    if (file_dialog->mode == FILE_DIALOG_RUN && strcmp(kind, PROGRAM_KIND) != 0)
        kind = "";
    const char *aside = strcmp(entry->name, "..") == 0 ? "the folder above" : kind;
    row = rect_inset(row, 12, 0);
    draw_text_and_cut(frame, &row, ALIGN_RIGHT, GROUP_GAP, STYLE_SMALL,
                      kind[0] ? theme->accent : theme->muted, aside);
    draw_paragraph(frame, row, ALIGN_LEFT, entry->is_folder ? STYLE_STRONG : STYLE_LABEL,
                   entry->is_folder || kind[0] ? theme->text : theme->muted, name.text);
}

/* A folder may be huge, so only the entries in view, and one at each end, are drawn. */
static void draw_entries(FileDialog *file_dialog, Frame *frame, Rect area)
{
    const double height = fmax(ROW_HEIGHT, least_target(frame));
    const uint64_t subject =
        text_hash(text_of(file_dialog->folder.path.text)) ^ text_hash(typed_name(file_dialog));
    const Rect all = scroll_begin(frame, SCROLL_BOX, rect_inset(area, -MODAL_PADDING, 0),
                                  SCROLL_ENDLESS, subject);
    const int64_t first = MAX((int64_t)((area.y - all.y) / height) - 1, 0);
    file_dialog->rows = MAX((int64_t)(area.h / height), 1);
    FolderEntry *entry = listed_at(file_dialog, first);
    for (int64_t i = first; entry && i < first + file_dialog->rows + 4;
         i++, entry = next_listed(file_dialog, entry))
        draw_entry(file_dialog, frame, (Rect){area.x, all.y + (double)i * height, area.w, height},
                   entry, i);
    frame->lowest = all.y + (double)count_listed(file_dialog) * height;
    scroll_end(frame);
    if (file_dialog->follows_selection)
        scroll_reveal(
            frame, SCROLL_BOX,
            (Rect){area.x, all.y + (double)file_dialog->selected * height, area.w, height});
    file_dialog->follows_selection = false;
}

/* They are beside the buttons, or on a narrow screen above them. */
static void draw_export_choices(const FileDialog *file_dialog, Frame *frame, Rect *rows,
                                Rect beside)
{
    ControlRow row = {frame, beside, .gap = GROUP_GAP};
    if (screen_is_narrow(canvas_bounds(frame->canvas))) {
        rect_cut_bottom(rows, CONTROL_GAP);
        row.rest = rect_cut_bottom(rows, control_height(frame));
    }
    Segments choices = {.kind = ACTION_EXPORT_FORMAT,
                        .tip = "This step, the whole run, or a web page that opens at this step",
                        .name = "Format"};
    const ExportFormat chosen = file_dialog_export_format(file_dialog);
    for (ExportFormat format = 0; format < COUNT_OF(formats); format++)
        if (format != EXPORT_GIF || gif_is_available)
            segments_add(&choices, formats[format].name, format, format == chosen);
    row_segments(&row, &choices);
    if (chosen == EXPORT_WEB_PAGE)
        return;
    choices = (Segments){.kind = ACTION_EXPORT_SIZE, .name = "Size"};
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        segments_add(&choices, sizes[i].name, i, i == file_dialog->size);
    row_segments(&row, &choices);
}

void file_dialog_draw(FileDialog *file_dialog, Frame *frame)
{
    static const char *const verbs[] = {[FILE_DIALOG_OPEN] = "Open",
                                        [FILE_DIALOG_RUN] = "Open",
                                        [FILE_DIALOG_EXPORT] = "Export",
                                        [FILE_DIALOG_SAVE] = "Save",
                                        [FILE_DIALOG_HAND_IN] = "Save"};
    const char *title = file_dialog->mode == FILE_DIALOG_RUN       ? "Pick your program"
                        : file_dialog->mode == FILE_DIALOG_HAND_IN ? "Save your work, to hand in"
                                                                   : verbs[file_dialog->mode];
    Rect rows = modal_draw(frame, WIDTH, HEIGHT, title,
                           "Type a path. Tab completes it, and ↑ ↓ pick from the list");
    const Hotspot field = {rect_cut_top(&rows, fmax(FIELD_HEIGHT, least_target(frame))),
                           ROLE_TEXT_FIELD, .label = {"Path"}};
    text_field_draw(frame, field, file_dialog->typed.text);
    rect_cut_top(&rows, GROUP_GAP);
    Rect buttons = rect_cut_bottom(&rows, control_height(frame));
    modal_button(frame, &buttons, verbs[file_dialog->mode], (Action){ACTION_ENTER, 0}, true);
    modal_button(frame, &buttons, "Cancel", (Action){ACTION_ESCAPE, 0}, false);
    if (file_dialog->mode == FILE_DIALOG_EXPORT)
        draw_export_choices(file_dialog, frame, &rows, buttons);
    const Phrase *note =
        file_dialog->problem.text[0] ? &file_dialog->problem : &file_dialog->folder.error.message;
    const double needed = panel_paragraph_height(frame, rows.w, STYLE_CONTROL, note->text);
    const double least = screen_is_short(frame) ? CONTROL_GAP : NOTE_HEIGHT;
    draw_paragraph(frame, rect_cut_bottom(&rows, fmax(needed, least)), ALIGN_LEFT, STYLE_CONTROL,
                   frame->theme->bad, note->text);
    draw_entries(file_dialog, frame, rows);
}
