/* A session's input as it is being edited: the document, its editor, and the view of each change.
 */
#ifndef VIVARIUM_UI_MODEL_EDIT_SESSION_H
#define VIVARIUM_UI_MODEL_EDIT_SESSION_H

#include "render/editor.h"
#include "ui/model/document.h"
#include "ui/model/session.h"

/* Starts as {0}, which is closed. Once open, it stays so for as long as its session's input. */
typedef struct EditSession {
    Session *session;
    const ViewClass *class;
    Editor *editor;
    Document document;
    Buffer plain;        /* the editor's text */
    bool extracted;      /* that is more than the document mended */
    size_t touched;      /* where in it the latest change begins, or SIZE_MAX */
    bool needs_save_as;  /* the file holds more than the input, so it is not to be saved over */
    bool reload_pending; /* the session was busy, and has yet to get the latest text */
    bool shown;          /* the TextEdit tab is the current one */
    bool changed;        /* since then */
    bool working;        /* the editor may have solving to do */
} EditSession;

/* The kind of view whose editor can take the session's input, valid or not. NULL if none can. */
const ViewClass *edit_session_class_for(const Session *session);

/* Both are false when out of memory. The second replaces the session's input with a blank one. */
bool edit_session_open(EditSession *editing, Session *session);
bool edit_session_open_blank(EditSession *editing, Session *session, const ViewClass *class);
void edit_session_close(EditSession *editing);

static inline bool edit_session_is_open(const EditSession *editing)
{
    return editing->editor != NULL;
}

static inline bool edit_session_is_unsaved(const EditSession *editing)
{
    return !document_is_saved(&editing->document);
}

/* The rest is for an open draft. */

static inline const EditorClass *edit_session_class(const EditSession *editing)
{
    return editing->class->editor;
}

/* The editor, once it has been told where the session is. */
Editor *edit_session_editor(EditSession *editing);
Camera *edit_session_camera(EditSession *editing);

void edit_session_show(EditSession *editing);

/* Goes to one of the view's own tabs. */
void edit_session_hide(EditSession *editing, size_t tab);

/* Call when the session has taken over a load. */
void edit_session_on_loaded(EditSession *editing);

/* Lets the editor solve for a part of a frame. */
void edit_session_work(EditSession *editing);

TextEdit edit_session_begin(EditSession *editing);

/* Makes the change, if one was written, and frees it. Returns why not, or nothing. */
Phrase edit_session_commit(EditSession *editing, TextEdit *edit);

/* One change back, or with `forward` one change on. */
void edit_session_undo(EditSession *editing, bool forward);

/* The session then belongs to that file. */
bool edit_session_save(EditSession *editing, const char *path, Diagnostic *error);

#endif
