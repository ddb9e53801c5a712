/*
 * Writes the app's place as a bookmark for the browser's history, and opens one again. A bookmark
 * is an address's fields, and these as well, whose files are those of own_files.js:
 *   text      the file that has a pasted or new input, in place of "open"
 *   edit      the file that has the input with its unsaved changes
 *   editor    the puzzle of an edited input, which may no longer look like one of that puzzle's
 *   answered  the hash of the input that the answer and the log are for
 */
#include "ui/web/web.h"

#include "core/base/files/fields.h"
#include "core/base/files/input.h"
#include "ui/app/modes.h"

#include <inttypes.h>
#include <stdlib.h>

#define OWN_FOLDER "/own"

/* The files that have been made for the open input. A path is empty until there is one. */
typedef struct Copies {
    Path text;
    Path edit;
    uint64_t edit_hash;
    bool edit_is_new; /* no other tab has its path, so it can be overwritten */
} Copies;

static Copies copies;
static bool has_moved; /* since the latest bookmark */

static Path keep_text(const char *name, const char *replaced, Text text)
{
    char *kept = browser_keep_text(name, replaced, text.data, text.length);
    const Path path = path_format("%s", kept ? kept : "");
    free(kept);
    return path;
}

/* A later download of the same name replaces the file, so the session moves to a copy. */
static void keep_download(Session *session)
{
    Buffer text = {0};
    if (path_is_inside(session->file.path.text, "/downloaded") &&
        input_read_path(session->file.path.text, &text, IGNORED_ERROR))
        session_set_file(session, keep_text(session->file.name.text, "", buffer_text(&text)).text);
    buffer_free(&text);
}

static void add_path(Buffer *out, const char *key, const Path *path)
{
    if (path->text[0])
        buffer_add_format(out, "%s: %s\n", key, path->text + 1);
}

static void add_edit(Buffer *out, const App *app)
{
    const uint64_t hash = app->session.loaded.input_hash;
    if (!copies.edit.text[0] || copies.edit_hash != hash) {
        copies.edit = keep_text("edit", copies.edit_is_new ? copies.edit.text : "",
                                buffer_text(&app->editing.document.text));
        copies.edit_hash = hash;
        copies.edit_is_new = true;
    }
    add_path(out, "edit", &copies.edit);
}

/* A file is named even while an edit has set it aside. A shared page's has no path. */
static void add_answers(Buffer *out, const App *app, ViewChoices *choices)
{
    const AnswerFile *answer = &app->answer_file;
    const AnswerFile *log = &app->log_file;
    choices->answer = answer->path.text[0] ? (Text){0} : answer->text;
    choices->log = log->path.text[0] ? (Text){0} : log->text;
    choices->lacks_answer &= !answer->path.text[0];
    add_path(out, "answer", &answer->path);
    add_path(out, "log", &log->path);
    const uint64_t answered = answer->text.data ? answer->input_hash : log->input_hash;
    if (app->session.edited_as && (answer->text.data || log->text.data))
        buffer_add_format(out, "answered: %" PRIx64 "\n", answered);
}

/* An edited input is named by what it was opened from or saved as: a file, a lesson or a text. */
static Place place_before_edits(const App *app)
{
    const Session *session = &app->session;
    if (!session->edited_as || app->mode == &lesson_mode)
        return place_of_app(app);
    Place place = place_of_input(app);
    if (app_can_reload_input(app)) {
        place.to.path = session->file.path.text;
    } else if (lesson_player_is_open(&app->lesson_player)) {
        const Destination lesson = lesson_player_place(&app->lesson_player);
        place.to.path = lesson.path;
        place.to.name = lesson.name;
        place.to.lessons = lesson.lessons;
        place.to.tries_page = true;
    }
    return place;
}

static void write_bookmark(Buffer *out, const App *app, bool with_edit)
{
    Place place = place_before_edits(app);
    Destination *to = &place.to;
    if (!to->path && to->text.data && !copies.text.text[0])
        copies.text = keep_text(to->name, "", app->opened.to.text);
    if (!to->path)
        add_path(out, "text", &copies.text);
    if (with_edit)
        add_edit(out, app);
    if (to->edited_as && (with_edit || !to->path || path_is_inside(to->path, OWN_FOLDER)))
        buffer_add_format(out, "editor: %s\n", to->edited_as->puzzle->name);
    add_answers(out, app, &to->choices);
    if (to->path || to->text.data)
        destination_write(*to, to->path ? to->path + 1 : NULL, out);
    out->failed |= place.lines.failed || place.steps.failed;
    place_free(&place);
}

static void show_place(App *app, bool with_edit)
{
    Buffer bookmark = {0};
    keep_download(&app->session);
    write_bookmark(&bookmark, app, with_edit);
    buffer_add_char(&bookmark, '\0');
    if (!bookmark.failed)
        browser_show_place(bookmark.data, has_moved);
    has_moved &= bookmark.failed;
    buffer_free(&bookmark);
}

void web_history_follow(App *app)
{
    if (!app->session.load)
        show_place(app, edit_session_is_unsaved(&app->editing));
}

void web_history_leave(App *app)
{
    if (!app->session.load)
        show_place(app, false);
    /* A lesson's page goes on with the lesson's own text. */
    copies = (Copies){.text = app->next.to.kind == GO_TO_PAGE ? copies.text : (Path){""}};
    has_moved = true;
}

/* Reads the file at `path`. The result has no data if there is none. */
static Text read_copy(const Path *path, Buffer *content)
{
    const bool read = path->text[0] && input_read_path(path->text, content, IGNORED_ERROR);
    return read ? buffer_text(content) : (Text){0};
}

static const ViewClass *class_of_puzzle(Text name)
{
    for (const ViewClass *const *class = view_classes; *class; class ++)
        if (text_equal(name, text_of((*class)->puzzle->name)))
            return *class;
    return NULL;
}

/* The paths of the user's own answer and log are kept, since the screen names those files. */
void web_history_read(KeptDestination *kept, Text bookmark, const Platform *platform)
{
    Path answer = {""};
    Path log = {""};
    Buffer files[2] = {{0}};
    copies = (Copies){0};
    has_moved = false;
    destination_read(kept, bookmark, platform);
    Destination to = kept->to;
    Scanner scanner = {.rest = bookmark};
    for (Field field; fields_next(&scanner, &field);) {
        const Path path = path_format("/%.*s", (int)field.value.length, field.value.data);
        Path *slot = field_is(&field, "text")     ? &copies.text
                     : field_is(&field, "edit")   ? &copies.edit
                     : field_is(&field, "answer") ? &answer
                     : field_is(&field, "log")    ? &log
                                                  : NULL;
        if (slot && path_is_inside(path.text, OWN_FOLDER))
            *slot = path;
        else if (field_is(&field, "editor"))
            to.edited_as = class_of_puzzle(field.value);
        else if (field_is(&field, "answered"))
            to.choices.answered_input = strtoull(path.text + 1, NULL, 16);
    }
    to.text = read_copy(&copies.text, &files[0]);
    to.name = path_name(copies.text.text);
    to.edit = read_copy(&copies.edit, &files[1]);
    to.answer_path = answer.text[0] ? answer.text : NULL;
    to.log_path = log.text[0] ? log.text : NULL;
    copies.edit_hash = text_hash(buffer_text(&files[1]));
    if (!kept->memory.failed)
        destination_keep(kept, to);
    kept->memory.failed |= copies.edit.text[0] && !to.edit.data;
    buffer_free(&files[0]);
    buffer_free(&files[1]);
}
