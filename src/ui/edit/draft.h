/* A session's input as it is being edited: the document, its editor, and the view of each change.
 */
#ifndef VIVARIUM_UI_EDIT_DRAFT_H
#define VIVARIUM_UI_EDIT_DRAFT_H

#include "render/editor.h"
#include "ui/edit/document.h"
#include "ui/play/session.h"

/* Starts as {0}, which is closed. Once open, it stays so for as long as its session's input. */
typedef struct Draft {
    Session *session;
    const ViewClass *class;
    Editor *editor;
    Document document;
    Buffer plain;   /* the editor's text */
    bool extracted; /* that is more than the document mended */
    size_t touched; /* where in it the latest change begins, or SIZE_MAX */
    bool borrowed;  /* the file holds more than the input, so it is not to be saved over */
    bool behind;    /* the session was busy, and has yet to get the latest text */
    bool shown;     /* the TextEdit tab is the current one */
    bool changed;   /* since then */
    bool working;   /* the editor may have solving to do */
} Draft;

/* The kind of view whose editor can take the session's input, valid or not. NULL if none can. */
const ViewClass *draft_class_for(const Session *session);

/* Both are false when out of memory. The second replaces the session's input with a blank one. */
bool draft_open(Draft *draft, Session *session);
bool draft_open_blank(Draft *draft, Session *session, const ViewClass *class);
void draft_close(Draft *draft);

static inline bool draft_is_open(const Draft *draft)
{
    return draft->editor != NULL;
}

static inline bool draft_is_unsaved(const Draft *draft)
{
    return !document_is_saved(&draft->document);
}

/* The rest is for an open draft. */

static inline const EditorClass *draft_class(const Draft *draft)
{
    return draft->class->editor;
}

/* The editor, once it has been told where the session is. */
Editor *draft_editor(Draft *draft);
Camera *draft_camera(Draft *draft);

void draft_show(Draft *draft);

/* Goes to one of the view's own tabs. */
void draft_hide(Draft *draft, size_t tab);

/* Call when the session has taken over a load. */
void draft_arrive(Draft *draft);

/* Lets the editor solve for a part of a frame. */
void draft_work(Draft *draft);

TextEdit draft_begin(Draft *draft);

/* Makes the change, if one was written, and frees it. Returns why not, or nothing. */
Phrase draft_commit(Draft *draft, TextEdit *edit);

/* One change back, or with `forward` one change on. */
void draft_undo(Draft *draft, bool forward);

/* The session then belongs to that file. */
bool draft_save(Draft *draft, const char *path, Diagnostic *error);

#endif
