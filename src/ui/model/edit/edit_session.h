/* The editing of a session's input: its document and editor, and a new view after each change. */
#ifndef VIVARIUM_UI_MODEL_EDIT_EDIT_SESSION_H
#define VIVARIUM_UI_MODEL_EDIT_EDIT_SESSION_H

#include "render/editor.h"
#include "ui/model/edit/document.h"
#include "ui/model/session/session.h"

/* Starts as {0}, which is closed. Once open, it stays open until the input is closed. */
typedef struct EditSession {
    Session *session;
    const ViewClass *class;
    Editor *editor;
    Document document;
    Buffer editor_text;  /* the document's text, normalised */
    bool extracted;      /* editor_text is only a part of the document: see EditorClass.extract */
    size_t changed_at;   /* where in editor_text the latest change begins, or SIZE_MAX */
    bool needs_save_as;  /* the file holds more than the input, so a save must not replace it */
    bool reload_pending; /* the session was busy loading, and has not got the latest text yet */
    bool changed_in_tab; /* since the Edit tab was last opened */
    bool animate_change; /* the next view animates its step, as after a typed command */
    bool is_solving;     /* the editor may have more solving to do */
    uint64_t undo_value; /* the editor's, while it is suspended */
} EditSession;

/* The kind of view whose editor can take the session's input, valid or not. NULL if none can. */
const ViewClass *edit_session_class_for(const Session *session);

/* A suspended one goes on, with the input's text as its last change. False when out of memory. */
bool edit_session_open(EditSession *editing, Session *session);
void edit_session_close(EditSession *editing);

/* Just after it has opened: makes its text an unsaved change of `saved`, which has no data if lost.
 */
void edit_session_set_saved(EditSession *editing, Text saved, uint64_t undo_value);

/* Closes it so that its file can be read again, but keeps its changes for undo. */
void edit_session_suspend(EditSession *editing);

static inline bool edit_session_is_open(const EditSession *editing)
{
    return editing->editor != NULL;
}

static inline bool edit_session_is_unsaved(const EditSession *editing)
{
    return editing->document.done != editing->document.saved;
}

/* The rest is for an open EditSession. */

static inline const EditorClass *edit_session_class(const EditSession *editing)
{
    return editing->class->editor;
}

/* The editor, with its view and playback state brought up to date. */
Editor *edit_session_editor(EditSession *editing);
Camera *edit_session_camera(EditSession *editing);

/* Call as the Edit tab opens, and as it closes. `keeps_step` is for a view that has just loaded. */
void edit_session_enter_tab(EditSession *editing, bool keeps_step);
void edit_session_leave_tab(EditSession *editing);

/* Call when the session has taken over a load. */
void edit_session_on_loaded(EditSession *editing);

/* Lets the editor solve for a part of a frame. */
void edit_session_work(EditSession *editing);

/* An edit of the current text, for the editor to write. */
TextEdit edit_session_begin(EditSession *editing);

/* Makes the change, if one was written, and frees it. Else the session's reply says why not. */
bool edit_session_commit(EditSession *editing, TextEdit *edit);

/* Makes the change that a line from the prompt asks for. False as for edit_session_commit. */
bool edit_session_submit(EditSession *editing, Text line);

/* One change back, or with `forward` one change on. */
void edit_session_undo(EditSession *editing, bool forward);

/*
 * Writes the document, and makes that file the file of the session. Of a solver's output it writes
 * the input alone, and the session stays with the output.
 */
bool edit_session_save(EditSession *editing, const char *path, Diagnostic *error);

#endif
