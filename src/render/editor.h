/*
 * How a puzzle's input is edited. The input's text is all there is to a document: an editor reads
 * it, draws it, and turns clicks and drags into changes to it. The window does the rest: the tools
 * and dials, undo, files, and opening the view on each new text.
 */
#ifndef VIVARIUM_RENDER_EDITOR_H
#define VIVARIUM_RENDER_EDITOR_H

#include "core/base/text_edit.h"
#include "render/view.h"

enum { MAX_TOOLS = 5 };

typedef struct Tool {
    const char *name;
    const char *hint;
} Tool;

/* A number that can be set. A value below `low` is shown as a dash. */
typedef struct NumberField {
    const char *label;
    int64_t low;
    int64_t high;
} NumberField;

/* The mouse on the stage, from where its button went down. Starts as {0}, which is up. */
typedef struct Drag {
    bool dragging;
    bool fresh; /* the editor has not seen it before */
    Point from;
    Point last; /* where `to` was at the call before */
    Point to;
} Drag;

/* The first member of every editor's own state. That starts as zeros, and the window fills in this.
 */
typedef struct Editor {
    Text text; /* mended, and empty or with a final newline. It need not be valid */
    const RuleSet *rules;
    uint64_t undo_value; /* a number of the editor's own, which undo brings back with the text */
    size_t tool;
    Drag drag;
    Camera camera;

    View *view;   /* NULL if it has refused the text */
    bool lagging; /* it is still of an earlier text, or on its way to its step */
    PlaybackState playback;
} Editor;

/* What the stage shows. */
typedef enum EditorStage {
    EDITOR_STAGE_OWN,         /* the editor's own picture */
    EDITOR_STAGE_VIEW_AT_END, /* the view, which is taken to its end after each edit */
    EDITOR_STAGE_VIEW_AT_STEP /* the view, at a step that the user chooses; `undo_value` is that
                                 step */
} EditorStage;

/* What the panel says of the text. */
typedef struct EditorStatus {
    Stats stats;
    Phrase missing; /* before it can be solved; if empty, the view's refusal is shown, or else: */
    Phrase outcome;
    int64_t fields[MAX_NUMBER_FIELDS];
} EditorStatus;

/* Any function but `status` and `draw_stage` may be NULL. */
typedef struct EditorClass {
    size_t size; /* of its state */
    const char *blank;
    EditorStage stage;
    Tool tools[MAX_TOOLS + 1]; /* ends with one that has no name, whose hint serves if alone */
    NumberField fields[MAX_NUMBER_FIELDS + 1]; /* ends with one that has no label */

    /* If only a part of the text is the input, as in a solver's output: writes it, and is true. */
    bool (*extract)(Text text, Buffer *out);

    /* Takes in a new text. False when out of memory. */
    bool (*read)(Editor *editor);
    void (*close)(Editor *editor);

    /* Does a moment's worth of solving. False if there was none to do. */
    bool (*work)(Editor *editor);

    EditorStatus (*status)(const Editor *editor);
    void (*draw_stage)(Editor *editor, Frame *frame, Rect area);

    /* The rest of the panel. Without this, it lists the text. */
    void (*draw_panel)(Editor *editor, Frame *frame, Rect area);

    /* The stroke has moved. False if it has hold of nothing, so that it pans instead. */
    bool (*on_drag)(Editor *editor);

    /* The stroke has ended. It was a click unless it is `dragging`. */
    void (*on_release)(Editor *editor, TextEdit *edit);

    void (*set_number)(Editor *editor, size_t field, int64_t value, TextEdit *edit);

    /* For the editor's own actions, and ACTION_DESELECT. False if it meant nothing. */
    bool (*act)(Editor *editor, Action action, TextEdit *edit);

    /* For a line entered at the view's prompt, outside the Edit tab. */
    void (*submit)(Editor *editor, Text line, TextEdit *edit);
} EditorClass;

#endif
