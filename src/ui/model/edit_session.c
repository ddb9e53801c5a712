#include "ui/model/edit_session.h"

#include "core/base/clock.h"
#include "core/base/save.h"
#include "ui/model/session_control.h"

#include <stdlib.h>

#define WORK_SECONDS 0.005

const ViewClass *edit_session_class_for(const Session *session)
{
    const LoadResult *loaded = &session->loaded;
    if (!loaded->class || !loaded->class->editor)
        return NULL;
    if (session->view)
        return loaded->class;
    const bool recognised = !loaded->bad_usage && !session->load &&
                            puzzle_identify(buffer_text(&loaded->input)) == loaded->class->puzzle;
    return recognised ? loaded->class : NULL;
}

/* `view` is as for an editor's `extract`. */
static bool read_document(EditSession *editing, const View *view)
{
    const EditorClass *class = edit_session_class(editing);
    Source source;
    Diagnostic ignored;
    Buffer plain = {0};
    if (!source_open(&source, buffer_text(&editing->document.text), NORMALISE_OUTPUT, &ignored))
        return false;
    editing->extracted = class->extract && class->extract(source.text, view, &plain);
    if (!editing->extracted)
        buffer_add(&plain, source.text);
    source_close(&source);
    if (plain.length > 0 && plain.data[plain.length - 1] != '\n')
        buffer_add_char(&plain, '\n');
    const bool failed = plain.failed;
    if (failed || (view && text_equal(buffer_text(&plain), editing->editor->text))) {
        buffer_free(&plain);
        return !failed;
    }
    if (editing->editor->text.data && !view)
        editing->touched = common_start(editing->editor->text, buffer_text(&plain));
    buffer_free(&editing->plain);
    editing->plain = plain;
    editing->editor->text = buffer_text(&plain);
    editing->working = class->work != NULL;
    return !class->read || class->read(editing->editor);
}

static bool open_text(EditSession *editing, Session *session, const ViewClass *class, Text text)
{
    *editing = (EditSession){session, class, calloc(1, class->editor->size), .touched = SIZE_MAX};
    buffer_add(&editing->document.text, text);
    if (editing->editor) {
        editing->editor->rules = session_choices(session).rules;
        camera_fit(&editing->editor->camera);
    }
    if (!editing->editor || editing->document.text.failed || !read_document(editing, NULL)) {
        edit_session_close(editing);
        return false;
    }
    editing->needs_save_as = editing->extracted;
    return true;
}

bool edit_session_open(EditSession *editing, Session *session)
{
    return open_text(editing, session, edit_session_class_for(session),
                     buffer_text(&session->loaded.input));
}

void edit_session_close(EditSession *editing)
{
    if (editing->editor && edit_session_class(editing)->close)
        edit_session_class(editing)->close(editing->editor);
    free(editing->editor);
    document_free(&editing->document);
    buffer_free(&editing->plain);
    *editing = (EditSession){0};
}

/* One load at a time: quick edits to a slow input would otherwise pile up threads. */
static void hand_over(EditSession *editing)
{
    const uint64_t steps[] = {[EDITOR_STAGE_OWN] = 0,
                              [EDITOR_STAGE_VIEW_AT_END] = ENDLESS,
                              [EDITOR_STAGE_VIEW_AT_STEP] = editing->editor->undo_value};
    editing->reload_pending = editing->session->load != NULL;
    if (!editing->reload_pending)
        session_replace(editing->session, editing->class, buffer_text(&editing->document.text),
                        LOCATION_AT(steps[edit_session_class(editing)->stage]));
}

bool edit_session_open_blank(EditSession *editing, Session *session, const ViewClass *class)
{
    session_close(session);
    session->name = phrase("untitled");
    if (!open_text(editing, session, class, text_of(class->editor->blank)))
        return false;
    editing->shown = true;
    editing->editor->undo_value = class->editor->stage == EDITOR_STAGE_VIEW_AT_STEP ? ENDLESS : 0;
    hand_over(editing);
    return true;
}

void edit_session_on_loaded(EditSession *editing)
{
    if (editing->reload_pending)
        hand_over(editing);
}

Editor *edit_session_editor(EditSession *editing)
{
    Editor *editor = editing->editor;
    Session *session = editing->session;
    editor->view = session->view;
    editor->lagging = !session->view || session->load || session_player(session)->seeking;
    if (!editor->view)
        return editor;
    editor->playback = session_playback(session);
    if (edit_session_class(editing)->stage == EDITOR_STAGE_VIEW_AT_STEP && !editor->lagging)
        editor->undo_value = editor->playback.run->position.step;
    return editor;
}

Camera *edit_session_camera(EditSession *editing)
{
    View *view = editing->session->view;
    return view && edit_session_class(editing)->stage != EDITOR_STAGE_OWN
               ? &view->camera
               : &editing->editor->camera;
}

static void catch_up_with_view(EditSession *editing)
{
    if (editing->session->view && !editing->session->load)
        read_document(editing, editing->session->view);
}

void edit_session_show(EditSession *editing)
{
    Session *session = editing->session;
    if (editing->shown)
        return;
    editing->shown = true;
    editing->changed = false;
    catch_up_with_view(editing);
    if (!session->view)
        return;
    const bool uses_view = edit_session_class(editing)->stage != EDITOR_STAGE_OWN;
    if (uses_view)
        session_handle(session, (Action){ACTION_TAB, 0}, POINTER_AWAY);
    if (!session->view)
        return;
    Player *player = session_player(session);
    player_stop(player);
    inner_player_close(&session->inner);
    if (uses_view && player_position(player).step == 0) {
        player_seek(player, AT_END);
        if (edit_session_class(editing)->stage == EDITOR_STAGE_VIEW_AT_STEP)
            editing->editor->undo_value = ENDLESS;
    }
}

/* A new input plays from its start, unless the user has picked the step. */
void edit_session_hide(EditSession *editing, size_t tab)
{
    Session *session = editing->session;
    editing->shown = false;
    if (session->view)
        session_handle(session, (Action){ACTION_TAB, (int64_t)tab}, POINTER_AWAY);
    if (!editing->changed || edit_session_class(editing)->stage == EDITOR_STAGE_VIEW_AT_STEP)
        return;
    session->resume = LOCATION_AT(0);
    session->resume_playing = true;
    if (!session->view)
        return;
    player_seek(session_player(session), AT_STEP(0));
    session_player(session)->playing = !view_tab(session->view)->is_manual;
}

void edit_session_work(EditSession *editing)
{
    const double end = clock_seconds() + WORK_SECONDS;
    while (editing->working && clock_seconds() < end)
        editing->working = edit_session_class(editing)->work(editing->editor);
}

TextEdit edit_session_begin(EditSession *editing)
{
    const Editor *editor = edit_session_editor(editing);
    return (TextEdit){.rest = editor->text, .undo_value = editor->undo_value};
}

static bool take_change(EditSession *editing, uint64_t undo_value)
{
    editing->editor->undo_value = undo_value;
    editing->changed = true;
    hand_over(editing);
    return read_document(editing, NULL);
}

static bool change_to(EditSession *editing, Text text, uint64_t undo_value)
{
    Document *document = &editing->document;
    const size_t done = document->done;
    return document_change(document, text, editing->editor->undo_value, undo_value) &&
           (document->done == done || take_change(editing, undo_value));
}

Phrase edit_session_commit(EditSession *editing, TextEdit *edit)
{
    if (!edit->made)
        return edit->refusal;
    const Text text = buffer_text(text_edit_append(edit));
    const bool done = !edit->out.failed && (text_equal(text, editing->editor->text) ||
                                            change_to(editing, text, edit->undo_value));
    buffer_free(&edit->out);
    return phrase("%s", done ? "" : "There is not enough memory");
}

void edit_session_undo(EditSession *editing, bool forward)
{
    Document *document = &editing->document;
    uint64_t undo_value = 0;
    if ((forward ? document_redo : document_undo)(document, &undo_value))
        take_change(editing, undo_value);
}

bool edit_session_save(EditSession *editing, const char *path, Diagnostic *error)
{
    if (!editing->shown)
        catch_up_with_view(editing);
    if (editing->extracted &&
        !change_to(editing, editing->editor->text, edit_session_editor(editing)->undo_value))
        return FAIL_NO_MEMORY(error);
    if (!save_file(path, buffer_text(&editing->document.text), error))
        return false;
    editing->document.saved = editing->document.done;
    editing->needs_save_as = false;
    session_belong_to(editing->session, path);
    return true;
}
