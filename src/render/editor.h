/*
 * How a puzzle's input is edited. The document is only the input's text: an editor parses it, draws
 * it, and turns clicks and drags into TextEdits. The window does the rest: the tool buttons, the
 * number fields, undo, files, and opening the puzzle's view again after each change.
 */
#ifndef VIVARIUM_RENDER_EDITOR_H
#define VIVARIUM_RENDER_EDITOR_H

#include "core/base/text_edit.h"
#include "render/view.h"

enum { MAX_TOOLS = 5 };

typedef struct Tool {
    const char *name;
    const char *hint; /* shown under the stage while the tool is chosen */
} Tool;

/* A number in the panel that the user can change. A value below `low` is shown as a dash. */
typedef struct NumberField {
    const char *label;
    int64_t low;
    int64_t high;
    bool is_setting; /* of a tool, and no part of the input: set_number then needs no `edit` */
} NumberField;

/* A drag or a click on the stage, in screen coordinates. All zeros when there is none. */
typedef struct Drag {
    bool dragging; /* false for a click */
    bool is_first; /* this is the first call to the editor for this drag or click */
    Point from;    /* where the button went down */
    Point last;    /* where the pointer was at the previous call */
    Point to;      /* where the pointer is now */
} Drag;

/* The first member of every editor's own state. The window fills it in; the rest starts as 0. */
typedef struct Editor {
    Text text; /* normalised, and empty or with a final newline; it may be an invalid input */
    const RuleSet *rules;
    uint64_t undo_value; /* restored with the text by undo: the editor's own step, or seed */
    size_t tool;         /* an index into EditorClass.tools */
    Drag drag;
    Camera camera; /* used when the stage does not show the view, which has its own */

    View *view;         /* the puzzle's view of the text; NULL if it refused the text */
    bool view_is_stale; /* the view is NULL, shows an earlier text, or is still seeking */
    Playback playback;  /* of the view; valid only if `view` is not NULL */
} Editor;

/* What the stage shows during editing. */
typedef enum EditorStage {
    EDITOR_STAGE_OWN,         /* the editor's own picture */
    EDITOR_STAGE_VIEW_AT_END, /* the view, which goes to its last step after each edit */
    EDITOR_STAGE_VIEW_AT_STEP /* the view at a step that the user chooses, kept in `undo_value` */
} EditorStage;

/* The top of the panel. Its banner shows `missing`, else the view's error, else `result`. */
typedef struct EditorStatus {
    Stats stats;
    Phrase missing;                    /* what the input needs before it can be solved, or empty */
    Phrase result;                     /* the result of solving it; empty shows "Solving…" */
    int64_t fields[MAX_NUMBER_FIELDS]; /* the value of each NumberField */
    bool is_solution;  /* `result` is about our solution, and gets a word before it */
    bool shows_answer; /* an EDITOR_STAGE_OWN has someone's answer on it */
} EditorStatus;

/* `status` and `draw_stage` are required. The other functions may be NULL if they are not used. */
typedef struct EditorClass {
    size_t size;       /* of the editor's own state */
    const char *blank; /* the text of a new input */
    EditorStage stage;
    Tool tools[MAX_TOOLS + 1]; /* ends with a NULL name; with no tools, tools[0].hint is shown */
    NumberField fields[MAX_NUMBER_FIELDS + 1]; /* ends with a NULL label */

    /* If the input is only a part of `text`, as in a solver's output: writes it, returns true. */
    bool (*extract)(Text text, Buffer *out);

    /* `read` parses editor->text after each change, and is false when out of memory. */
    bool (*read)(Editor *editor);
    void (*close)(Editor *editor); /* frees what the editor allocated */

    /* Does a short piece of solving. After each `read` it is called until it returns false. */
    bool (*work)(Editor *editor);

    EditorStatus (*status)(const Editor *editor);
    void (*draw_stage)(Editor *editor, Frame *frame, StageLayout stage);

    /* Draws the panel under the status. If this is NULL, the window lists the text there. */
    void (*draw_panel)(Editor *editor, Frame *frame, Rect area);

    /* Called when editor->drag moves. Return false to let the rest of the drag pan the camera. */
    bool (*on_drag)(Editor *editor);

    /* Called when a drag or a click ends. To change the text, this and those below write `edit`. */
    void (*on_release)(Editor *editor, TextEdit *edit);

    /* Called when the user changes a number field. `value` is within the field's bounds. */
    void (*set_number)(Editor *editor, size_t field, int64_t value, TextEdit *edit);

    /* Handles the editor's own actions, and ACTION_DESELECT. False if the action did nothing. */
    bool (*act)(Editor *editor, Action action, TextEdit *edit);

    /* Handles the lines entered at the view's prompt, outside the Edit tab. */
    void (*submit)(Editor *editor, Text line, TextEdit *edit);
} EditorClass;

#endif
