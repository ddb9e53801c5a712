#include "ui/files/browser.h"

#include "render/export/gif.h"
#include "render/widgets/controls.h"
#include "render/widgets/modal.h"
#include "render/widgets/panel.h"
#include "render/widgets/text_field.h"

#include <strings.h>
#include <sys/stat.h>

enum { ACTION_PICK_ENTRY = ACTION_VIEW_BASE, ACTION_SCROLL_ENTRIES, ACTION_FORMAT, ACTION_SIZE };

enum { WIDTH = 720, HEIGHT = 560, FIELD_HEIGHT = 36, ROW_HEIGHT = 28, NOTE_HEIGHT = 30, GAP = 10 };

static const char *const formats[][2] = {{"PNG", ".png"}, {"GIF", ".gif"}};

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

static Text typed_name(const Browser *browser)
{
    return browser->narrowing ? text_of(path_name(browser->typed.text)) : TEXT("");
}

static bool is_listed(const Browser *browser, const FolderEntry *entry)
{
    const Text start = typed_name(browser);
    const bool hidden = entry->name[0] == '.' && strcmp(entry->name, "..") != 0;
    return start.length > 0 ? strncasecmp(entry->name, start.data, start.length) == 0 : !hidden;
}

/* The next listed entry after one, or the first after NULL; NULL after the last. */
static FolderEntry *next_listed(const Browser *browser, const FolderEntry *after)
{
    const Folder *folder = &browser->folder;
    for (size_t i = after ? (size_t)(after - folder->entries) + 1 : 0; i < folder->count; i++)
        if (is_listed(browser, &folder->entries[i]))
            return &folder->entries[i];
    return NULL;
}

static FolderEntry *listed_at(const Browser *browser, int64_t index)
{
    FolderEntry *entry = index >= 0 ? next_listed(browser, NULL) : NULL;
    for (; entry && index > 0; index--)
        entry = next_listed(browser, entry);
    return entry;
}

static int64_t count_listed(const Browser *browser)
{
    int64_t count = 0;
    for (const FolderEntry *entry = NULL; (entry = next_listed(browser, entry));)
        count++;
    return count;
}

static void follow_typing(Browser *browser, bool narrowing)
{
    const Path folder = path_folder(browser_path(browser).text);
    if (!browser->folder.entries || strcmp(folder.text, browser->folder.path.text) != 0)
        folder_list(&browser->folder, folder.text);
    browser->narrowing = narrowing;
    browser->selected = -1;
    browser->first = 0;
    browser->problem = (Phrase){""};
}

void browser_open(Browser *browser, Errand errand, const char *path)
{
    browser_close(browser);
    *browser = (Browser){.errand = errand, .typed = path_abbreviate(path)};
    follow_typing(browser, false);
}

void browser_close(Browser *browser)
{
    folder_free(&browser->folder);
    *browser = (Browser){0};
}

/* Typing replaces a suggested name; and a slash or tilde in place of a name starts a new path. */
void browser_type(Browser *browser, const char *text)
{
    if (!browser->narrowing)
        browser->typed = path_folder(browser->typed.text);
    if (path_name(browser->typed.text)[0] == '\0' && (text[0] == '/' || text[0] == '~'))
        browser->typed = (Path){""};
    text_field_add(browser->typed.text, sizeof browser->typed.text, text);
    follow_typing(browser, true);
}

/* Keeps a name that is only suggested, so that it can be taken to another folder. */
static void enter_folder(Browser *browser, const char *path)
{
    const Path folder = path_absolute(path);
    const Path name = path_format("%s", browser->narrowing ? "" : path_name(browser->typed.text));
    browser->typed = path_abbreviate(
        path_format("%s/%s", strcmp(folder.text, "/") == 0 ? "" : folder.text, name.text).text);
    follow_typing(browser, false);
}

static void type_name(Browser *browser, Text name)
{
    browser->typed =
        path_format("%s%.*s", path_folder(browser->typed.text).text, (int)name.length, name.data);
    follow_typing(browser, true);
}

/* True if it is a file. */
static bool take_entry(Browser *browser, const FolderEntry *entry)
{
    const bool is_file = !entry->is_folder;
    if (is_file)
        type_name(browser, text_of(entry->name));
    else
        enter_folder(browser, path_format("%s%s", browser->folder.path.text, entry->name).text);
    return is_file;
}

/* To the selected name, or as far as all those listed agree. */
static void complete(Browser *browser)
{
    const FolderEntry *first = listed_at(browser, MAX(browser->selected, 0));
    if (!first)
        return;
    if (browser->selected >= 0 || count_listed(browser) == 1) {
        take_entry(browser, first);
        return;
    }
    size_t common = strlen(first->name);
    for (const FolderEntry *entry = first; (entry = next_listed(browser, entry));)
        while (strncmp(entry->name, first->name, common) != 0 ||
               (common > 0 && char_is_continuation(first->name[common])))
            common--;
    if (common > typed_name(browser).length)
        type_name(browser, (Text){first->name, common});
}

static bool confirm(Browser *browser)
{
    const FolderEntry *entry = listed_at(browser, browser->selected);
    const Path path = browser_path(browser);
    struct stat status;
    const bool exists = stat(path.text, &status) == 0;
    if (!entry && !exists && browser->errand == ERRAND_OPEN && count_listed(browser) == 1)
        entry = listed_at(browser, 0);
    if (entry)
        return take_entry(browser, entry);
    if (exists && S_ISDIR(status.st_mode)) {
        enter_folder(browser, path.text);
        return false;
    }
    const bool usable = exists || (browser->errand != ERRAND_OPEN && path_name(path.text)[0]);
    browser->problem = usable ? (Phrase){""} : phrase("There is no such file.");
    return usable;
}

static void move_selection(Browser *browser, int64_t by)
{
    browser->selected = CLAMP(browser->selected + by, -1, count_listed(browser) - 1);
    browser->first =
        CLAMP(browser->first, browser->selected - browser->rows + 1, browser->selected);
}

static void choose_format(Browser *browser, const char *extension)
{
    browser->typed = path_format("%s%s", path_stem(browser->typed.text).text, extension);
    follow_typing(browser, browser->narrowing);
}

bool browser_do(Browser *browser, Action action)
{
    const FolderEntry *entry = NULL;
    switch (action.kind) {
    case ACTION_ENTER:
        return confirm(browser);
    case ACTION_PICK_ENTRY:
        entry = listed_at(browser, action.value);
        return entry && take_entry(browser, entry) && browser->errand == ERRAND_OPEN;
    case ACTION_TAB:
        complete(browser);
        break;
    case ACTION_ERASE:
        text_field_erase(browser->typed.text, action.value != 0);
        follow_typing(browser, true);
        break;
    case ACTION_MOVE_DOWN:
    case ACTION_ROW:
        move_selection(browser, action.value * (action.kind == ACTION_ROW ? browser->rows : 1));
        break;
    case ACTION_SCROLL_ENTRIES:
        browser->first += action.value;
        break;
    case ACTION_FORMAT:
        choose_format(browser, formats[action.value][1]);
        break;
    case ACTION_SIZE:
        browser->size = (size_t)action.value;
        break;
    case ACTION_ESCAPE:
        browser_close(browser);
        break;
    default:
        break;
    }
    return false;
}

void browser_export_size(const Browser *browser, int *width, int *height)
{
    *width = browser->size > 0 ? sizes[browser->size].width : *width;
    *height = browser->size > 0 ? sizes[browser->size].height : *height;
}

static void draw_entry(Browser *browser, Frame *frame, Rect row, FolderEntry *entry, int64_t index)
{
    const Theme *theme = frame->theme;
    const bool hovered =
        frame_hotspot(frame, (Hotspot){.rect = row, .click = {ACTION_PICK_ENTRY, index}});
    if (hovered || index == browser->selected)
        canvas_rounded(frame->canvas, row, 6,
                       index == browser->selected ? theme->highlight : theme->card);
    const char *kind = folder_kind(&browser->folder, entry);
    const char *aside = strcmp(entry->name, "..") == 0 ? "the folder above" : kind;
    row = rect_inset(row, 12, 0);
    rect_cut_right(&row, draw_text_line(frame, row, ALIGN_RIGHT, STYLE_SMALL,
                                        kind[0] ? theme->accent : theme->muted, aside) +
                             GAP);
    draw_text_line(
        frame, row, ALIGN_LEFT, entry->is_folder ? STYLE_STRONG : STYLE_LABEL,
        entry->is_folder || kind[0] ? theme->text : theme->muted,
        phrase("%s%s", phrase_escaped(text_of(entry->name)).text, entry->is_folder ? "/" : "")
            .text);
}

static void draw_entries(Browser *browser, Frame *frame, Rect area)
{
    const int64_t count = count_listed(browser);
    browser->rows = MAX((int64_t)(area.h / ROW_HEIGHT), 1);
    browser->first = CLAMP(browser->first, 0, count - browser->rows);
    frame_hotspot(frame, (Hotspot){.rect = area, .wheel = {ACTION_SCROLL_ENTRIES, 3}});
    panel_scrollbar(frame, area, (uint64_t)browser->first, (uint64_t)browser->rows,
                    (uint64_t)count);
    FolderEntry *entry = listed_at(browser, browser->first);
    for (int64_t i = 0; entry && i < browser->rows; i++, entry = next_listed(browser, entry))
        draw_entry(browser, frame, rect_cut_top(&area, ROW_HEIGHT), entry, browser->first + i);
}

static void draw_export_choices(const Browser *browser, Frame *frame, Rect row)
{
    Segments choices = {.kind = ACTION_FORMAT, .tip = "This step, or the whole run"};
    const bool animated = path_has_extension(browser->typed.text, ".gif");
    for (size_t i = 0; gif_is_available && i < COUNT_OF(formats); i++)
        segments_add(&choices, formats[i][0], i, animated == (i == 1));
    if (gif_is_available)
        segments_draw(frame, rect_cut_left(&row, segments_width(frame, &choices)), &choices);
    rect_cut_left(&row, GAP);
    choices = (Segments){.kind = ACTION_SIZE};
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        segments_add(&choices, sizes[i].name, i, i == browser->size);
    segments_draw(frame, rect_cut_left(&row, segments_width(frame, &choices)), &choices);
}

void browser_draw(Browser *browser, Frame *frame)
{
    static const char *const verbs[] = {
        [ERRAND_OPEN] = "Open", [ERRAND_EXPORT] = "Export", [ERRAND_SAVE] = "Save"};
    Rect rows = modal_draw(frame, WIDTH, HEIGHT, verbs[browser->errand],
                           "Type a path. Tab completes it, and ↑ ↓ pick from the list");
    text_field_draw(frame, rect_cut_top(&rows, FIELD_HEIGHT), browser->typed.text);
    rect_cut_top(&rows, GAP);
    Rect buttons = rect_cut_bottom(&rows, CONTROL_HEIGHT);
    modal_button(frame, &buttons, verbs[browser->errand], (Action){ACTION_ENTER, 0}, true);
    modal_button(frame, &buttons, "Cancel", (Action){ACTION_ESCAPE, 0}, false);
    if (browser->errand == ERRAND_EXPORT)
        draw_export_choices(browser, frame, buttons);
    const Phrase *note =
        browser->problem.text[0] ? &browser->problem : &browser->folder.error.message;
    draw_text_line(frame, rect_cut_bottom(&rows, NOTE_HEIGHT), ALIGN_LEFT, STYLE_CONTROL,
                   frame->theme->bad, note->text);
    draw_entries(browser, frame, rows);
}
