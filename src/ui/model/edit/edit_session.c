#include "ui/model/edit/edit_session.h"

#include "core/base/clock.h"
#include "core/base/files/save.h"

#include <stdlib.h>

#define WORK_SECONDS 0.005

const ViewClass *edit_session_class_for(const Session *session)
{
    const LoadResult *loaded = &session->loaded;
    if (!loaded->class || !loaded->class->editor)
        return NULL;
    if (session->view || session->edited_as)
        return loaded->class;
    const bool recognised = loaded->error.kind != DIAGNOSTIC_BAD_USAGE && !session->load &&
                            puzzle_identify(buffer_text(&loaded->input)) == loaded->class->puzzle;
    return recognised ? loaded->class : NULL;
}

/* Gives the document's text to the editor. False when out of memory. */
static bool read_document(EditSession *editing)
{
    const EditorClass *class = edit_session_class(editing);
    Source source;
    Buffer text = {0};
    if (!source_open(&source, buffer_text(&editing->document.text), NORMALISE_OUTPUT,
                     IGNORED_ERROR))
        return false;
    editing->extracted = class->extract && class->extract(source.text, &text);
    editing->needs_save_as |= editing->extracted;
    if (!editing->extracted)
        buffer_add(&text, source.text);
    source_close(&source);
    if (text.length > 0 && text.data[text.length - 1] != '\n')
        buffer_add_char(&text, '\n');
    if (text.failed) {
        buffer_free(&text);
        return false;
    }
    if (editing->editor->text.data)
        editing->changed_at = common_start(editing->editor->text, buffer_text(&text));
    buffer_free(&editing->editor_text);
    editing->editor_text = text;
    editing->editor->text = buffer_text(&text);
    editing->is_solving = class->work != NULL;
    return !class->read || class->read(editing->editor);
}

static void take_earlier_changes(EditSession *editing, EditSession *earlier)
{
    if (earlier->document.count == 0 || earlier->class != editing->class ||
        !document_change(&earlier->document, buffer_text(&editing->document.text),
                         earlier->undo_value, editing->editor->undo_value))
        return;
    document_free(&editing->document);
    editing->document = earlier->document;
    editing->document.saved = editing->document.done;
    editing->needs_save_as |= earlier->needs_save_as;
    earlier->document = (Document){0};
}

bool edit_session_open(EditSession *editing, Session *session)
{
    const ViewClass *class = edit_session_class_for(session);
    EditSession earlier = *editing;
    *editing =
        (EditSession){session, class, calloc(1, class->editor->size), .changed_at = SIZE_MAX};
    buffer_add(&editing->document.text, buffer_text(&session->loaded.input));
    if (editing->editor) {
        editing->editor->rules = view_choices_options(session_choices(session), class).rules;
        camera_fit(&editing->editor->camera);
    }
    if (editing->editor && !editing->document.text.failed && read_document(editing))
        take_earlier_changes(editing, &earlier);
    else
        edit_session_close(editing);
    edit_session_close(&earlier);
    return edit_session_is_open(editing);
}

void edit_session_close(EditSession *editing)
{
    if (editing->editor && edit_session_class(editing)->close)
        edit_session_class(editing)->close(editing->editor);
    free(editing->editor);
    document_free(&editing->document);
    buffer_free(&editing->editor_text);
    *editing = (EditSession){0};
}

void edit_session_set_saved(EditSession *editing, Text saved, uint64_t undo_value)
{
    Document document = {0};
    buffer_add(&document.text, saved);
    if (saved.data && !document.text.failed &&
        document_change(&document, buffer_text(&editing->document.text), undo_value, undo_value)) {
        document_free(&editing->document);
        editing->document = document;
    } else {
        document_free(&document);
        editing->document.saved = SIZE_MAX;
    }
}

void edit_session_suspend(EditSession *editing)
{
    if (!edit_session_is_open(editing))
        return;
    EditSession kept = {.class = editing->class,
                        .document = editing->document,
                        .needs_save_as = editing->needs_save_as,
                        .undo_value = editing->editor->undo_value};
    kept.document.saved = kept.document.done;
    editing->document = (Document){0};
    edit_session_close(editing);
    *editing = kept;
}

/* The step at which the view of an edited text starts. */
static RunLocation start_of(const EditSession *editing)
{
    const uint64_t steps[] = {[EDITOR_STAGE_OWN] = 0,
                              [EDITOR_STAGE_VIEW_AT_END] = ENDLESS,
                              [EDITOR_STAGE_VIEW_AT_STEP] = editing->editor->undo_value};
    return LOCATION_AT(steps[edit_session_class(editing)->stage]);
}

/* One load at a time: quick edits to a slow input would otherwise pile up threads. */
static void reload_view(EditSession *editing)
{
    editing->reload_pending = editing->session->load != NULL;
    if (!editing->reload_pending)
        session_replace(editing->session, editing->class, buffer_text(&editing->document.text),
                        (StartPoint){start_of(editing), .animated = editing->animate_change});
    editing->animate_change &= editing->reload_pending;
}

void edit_session_on_loaded(EditSession *editing)
{
    if (editing->reload_pending)
        reload_view(editing);
}

Editor *edit_session_editor(EditSession *editing)
{
    Editor *editor = editing->editor;
    Session *session = editing->session;
    editor->view = session->view;
    editor->view_is_stale = !session->view || session->load || session_player(session)->seeking;
    if (!editor->view)
        return editor;
    editor->playback = session_playback(session);
    if (edit_session_class(editing)->stage == EDITOR_STAGE_VIEW_AT_STEP && !editor->view_is_stale)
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

/* An editor that shows the view's stage would have nothing to show at step 0. */
void edit_session_enter_tab(EditSession *editing, bool keeps_step)
{
    Session *session = editing->session;
    const EditorStage stage = edit_session_class(editing)->stage;
    editing->changed_in_tab = false;
    if (session->view && stage != EDITOR_STAGE_OWN)
        session_handle(session, (Action){ACTION_TAB, 0}, POINTER_AWAY);
    if (!session->view || session->load)
        return;
    uint64_t step = (keeps_step ? session->start.at : session_location(session)).outer.step;
    if (stage != EDITOR_STAGE_OWN && step == 0 && !keeps_step)
        step = ENDLESS;
    if (stage == EDITOR_STAGE_VIEW_AT_STEP)
        editing->editor->undo_value = step;
    session_go_to(session, LOCATION_AT(step), false);
}

/* A changed input plays from its start, unless this editor lets the user pick the step. */
void edit_session_leave_tab(EditSession *editing)
{
    const View *view = editing->session->view;
    if (editing->changed_in_tab && edit_session_class(editing)->stage != EDITOR_STAGE_VIEW_AT_STEP)
        session_go_to(editing->session, LOCATION_AT(0), !view || !view_tab(view)->is_manual);
}

void edit_session_work(EditSession *editing)
{
    const double end = clock_seconds() + WORK_SECONDS;
    while (editing->is_solving && clock_seconds() < end)
        editing->is_solving = edit_session_class(editing)->work(editing->editor);
}

TextEdit edit_session_begin(EditSession *editing)
{
    const Editor *editor = edit_session_editor(editing);
    return (TextEdit){.rest = editor->text, .undo_value = editor->undo_value};
}

static bool show_change(EditSession *editing, uint64_t undo_value)
{
    editing->editor->undo_value = undo_value;
    editing->changed_in_tab = true;
    reload_view(editing);
    return read_document(editing);
}

static bool change_to(EditSession *editing, Text text, uint64_t undo_value)
{
    Document *document = &editing->document;
    const size_t done = document->done;
    return document_change(document, text, editing->editor->undo_value, undo_value) &&
           (document->done == done || show_change(editing, undo_value));
}

bool edit_session_commit(EditSession *editing, TextEdit *edit)
{
    session_set_reply(editing->session, edit->refusal.text);
    if (!edit->changed)
        return false;
    const Text text = buffer_text(text_edit_append(edit));
    const bool done = !edit->out.failed && (text_equal(text, editing->editor->text) ||
                                            change_to(editing, text, edit->undo_value));
    buffer_free(&edit->out);
    session_set_reply(editing->session, done ? "" : "There is not enough memory");
    return done;
}

/* The line goes in at the step that the view is loading or seeking toward, if it is. */
bool edit_session_submit(EditSession *editing, Text line)
{
    const Session *session = editing->session;
    const uint64_t goal = session_goal(session).outer.step;
    if (!session->load)
        editing->editor->undo_value = goal != ENDLESS ? goal : session_location(session).outer.step;
    TextEdit edit = edit_session_begin(editing);
    edit_session_class(editing)->submit(editing->editor, line, &edit);
    editing->animate_change = edit.changed;
    return edit_session_commit(editing, &edit);
}

void edit_session_undo(EditSession *editing, bool forward)
{
    uint64_t undo_value = 0;
    if ((forward ? document_redo : document_undo)(&editing->document, &undo_value))
        show_change(editing, undo_value);
}

bool edit_session_save(EditSession *editing, const char *path, Diagnostic *error)
{
    const Text text =
        editing->extracted ? editing->editor->text : buffer_text(&editing->document.text);
    if (!save_file(path, text, error))
        return false;
    editing->document.saved = editing->document.done;
    editing->needs_save_as = editing->extracted;
    if (!editing->extracted)
        session_set_file(editing->session, path);
    return true;
}
