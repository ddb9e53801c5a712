#include "ui/edit/draft.h"

#include "core/base/clock.h"
#include "core/base/save.h"
#include "ui/play/steering.h"

#include <stdlib.h>

#define WORK_SECONDS 0.005

const ViewClass *draft_class_for(const Session *session)
{
    const Loaded *loaded = &session->loaded;
    if (!loaded->class || !loaded->class->editor)
        return NULL;
    if (session->view)
        return loaded->class;
    const bool recognised = !loaded->bad_usage && !session->load &&
                            puzzle_identify(buffer_text(&loaded->input)) == loaded->class->puzzle;
    return recognised ? loaded->class : NULL;
}

/* `view` is as for an editor's `extract`. */
static bool read_document(Draft *draft, const View *view)
{
    const EditorClass *class = draft_class(draft);
    Source source;
    Diagnostic ignored;
    Buffer plain = {0};
    if (!source_open(&source, buffer_text(&draft->document.text), NORMALISE_OUTPUT, &ignored))
        return false;
    draft->extracted = class->extract && class->extract(source.text, view, &plain);
    if (!draft->extracted)
        buffer_add(&plain, source.text);
    source_close(&source);
    if (plain.length > 0 && plain.data[plain.length - 1] != '\n')
        buffer_add_char(&plain, '\n');
    const bool failed = plain.failed;
    if (failed || (view && text_equal(buffer_text(&plain), draft->editor->text))) {
        buffer_free(&plain);
        return !failed;
    }
    if (draft->editor->text.data && !view)
        draft->touched = common_start(draft->editor->text, buffer_text(&plain));
    buffer_free(&draft->plain);
    draft->plain = plain;
    draft->editor->text = buffer_text(&plain);
    draft->working = class->work != NULL;
    return !class->read || class->read(draft->editor);
}

static bool open_text(Draft *draft, Session *session, const ViewClass *class, Text text)
{
    *draft = (Draft){session, class, calloc(1, class->editor->size), .touched = SIZE_MAX};
    buffer_add(&draft->document.text, text);
    if (draft->editor) {
        draft->editor->rules = session_choices(session).rules;
        camera_fit(&draft->editor->camera);
    }
    if (!draft->editor || draft->document.text.failed || !read_document(draft, NULL)) {
        draft_close(draft);
        return false;
    }
    draft->borrowed = draft->extracted;
    return true;
}

bool draft_open(Draft *draft, Session *session)
{
    return open_text(draft, session, draft_class_for(session), buffer_text(&session->loaded.input));
}

void draft_close(Draft *draft)
{
    if (draft->editor && draft_class(draft)->close)
        draft_class(draft)->close(draft->editor);
    free(draft->editor);
    document_free(&draft->document);
    buffer_free(&draft->plain);
    *draft = (Draft){0};
}

/* One load at a time: quick edits to a slow input would otherwise pile up threads. */
static void hand_over(Draft *draft)
{
    const uint64_t steps[] = {[EDITOR_STAGE_OWN] = 0,
                              [EDITOR_STAGE_VIEW_AT_END] = ENDLESS,
                              [EDITOR_STAGE_VIEW_AT_STEP] = draft->editor->undo_value};
    draft->behind = draft->session->load != NULL;
    if (!draft->behind)
        session_replace(draft->session, draft->class, buffer_text(&draft->document.text),
                        BOOKMARK_AT(steps[draft_class(draft)->stage]));
}

bool draft_open_blank(Draft *draft, Session *session, const ViewClass *class)
{
    session_close(session);
    session->name = phrase("untitled");
    if (!open_text(draft, session, class, text_of(class->editor->blank)))
        return false;
    draft->shown = true;
    draft->editor->undo_value = class->editor->stage == EDITOR_STAGE_VIEW_AT_STEP ? ENDLESS : 0;
    hand_over(draft);
    return true;
}

void draft_arrive(Draft *draft)
{
    if (draft->behind)
        hand_over(draft);
}

Editor *draft_editor(Draft *draft)
{
    Editor *editor = draft->editor;
    Session *session = draft->session;
    editor->view = session->view;
    editor->lagging = !session->view || session->load || session_player(session)->seeking;
    if (!editor->view)
        return editor;
    editor->playback = session_playback(session);
    if (draft_class(draft)->stage == EDITOR_STAGE_VIEW_AT_STEP && !editor->lagging)
        editor->undo_value = editor->playback.run->position.step;
    return editor;
}

Camera *draft_camera(Draft *draft)
{
    View *view = draft->session->view;
    return view && draft_class(draft)->stage != EDITOR_STAGE_OWN ? &view->camera
                                                                 : &draft->editor->camera;
}

static void catch_up_with_view(Draft *draft)
{
    if (draft->session->view && !draft->session->load)
        read_document(draft, draft->session->view);
}

void draft_show(Draft *draft)
{
    Session *session = draft->session;
    if (draft->shown)
        return;
    draft->shown = true;
    draft->changed = false;
    catch_up_with_view(draft);
    if (!session->view)
        return;
    const bool uses_view = draft_class(draft)->stage != EDITOR_STAGE_OWN;
    if (uses_view)
        steer(session, (Action){ACTION_TAB, 0}, POINTER_AWAY);
    if (!session->view)
        return;
    Player *player = session_player(session);
    player_stop(player);
    inside_close(&session->inside);
    if (uses_view && player_position(player).step == 0) {
        player_seek(player, AT_END);
        if (draft_class(draft)->stage == EDITOR_STAGE_VIEW_AT_STEP)
            draft->editor->undo_value = ENDLESS;
    }
}

/* A new input plays from its start, unless the user has picked the step. */
void draft_hide(Draft *draft, size_t tab)
{
    Session *session = draft->session;
    draft->shown = false;
    if (session->view)
        steer(session, (Action){ACTION_TAB, (int64_t)tab}, POINTER_AWAY);
    if (!draft->changed || draft_class(draft)->stage == EDITOR_STAGE_VIEW_AT_STEP)
        return;
    session->resume = BOOKMARK_AT(0);
    session->resume_playing = true;
    if (!session->view)
        return;
    player_seek(session_player(session), AT_STEP(0));
    session_player(session)->playing = !view_tab(session->view)->is_manual;
}

void draft_work(Draft *draft)
{
    const double end = clock_seconds() + WORK_SECONDS;
    while (draft->working && clock_seconds() < end)
        draft->working = draft_class(draft)->work(draft->editor);
}

TextEdit draft_begin(Draft *draft)
{
    const Editor *editor = draft_editor(draft);
    return (TextEdit){.rest = editor->text, .undo_value = editor->undo_value};
}

static bool take_change(Draft *draft, uint64_t undo_value)
{
    draft->editor->undo_value = undo_value;
    draft->changed = true;
    hand_over(draft);
    return read_document(draft, NULL);
}

static bool change_to(Draft *draft, Text text, uint64_t undo_value)
{
    Document *document = &draft->document;
    const size_t done = document->done;
    return document_change(document, text, draft->editor->undo_value, undo_value) &&
           (document->done == done || take_change(draft, undo_value));
}

Phrase draft_commit(Draft *draft, TextEdit *edit)
{
    if (!edit->made)
        return edit->refusal;
    const Text text = buffer_text(text_edit_append(edit));
    const bool done = !edit->out.failed && (text_equal(text, draft->editor->text) ||
                                            change_to(draft, text, edit->undo_value));
    buffer_free(&edit->out);
    return phrase("%s", done ? "" : "There is not enough memory");
}

void draft_undo(Draft *draft, bool forward)
{
    Document *document = &draft->document;
    uint64_t undo_value = 0;
    if ((forward ? document_redo : document_undo)(document, &undo_value))
        take_change(draft, undo_value);
}

bool draft_save(Draft *draft, const char *path, Diagnostic *error)
{
    if (!draft->shown)
        catch_up_with_view(draft);
    if (draft->extracted && !change_to(draft, draft->editor->text, draft_editor(draft)->undo_value))
        return FAIL_NO_MEMORY(error);
    if (!save_file(path, buffer_text(&draft->document.text), error))
        return false;
    draft->document.saved = draft->document.done;
    draft->borrowed = false;
    session_belong_to(draft->session, path);
    return true;
}
