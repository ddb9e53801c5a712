/*
 * How a puzzle is shown. The window owns time, input and everything around the panel and the stage.
 * A view owns its parsed input, and draws the panel and the stage from the run that it is given.
 */
#ifndef VIVARIUM_RENDER_VIEW_H
#define VIVARIUM_RENDER_VIEW_H

#include "core/engine/puzzle.h"
#include "render/draw/camera.h"
#include "render/marks.h"
#include "render/stage_layout.h"
#include "render/widgets/pseudocode.h"

enum { MAX_TABS = 3, MAX_LAYOUTS = 4, MAX_VARIANTS = 5 };

#define LOG_TAB_NAME "log"

/* What a view is opened with. To change any of it, the window opens the view again. */
typedef struct ViewOptions {
    const Strategy *strategy;   /* NULL leaves it to the view */
    const RuleSet *rules;       /* NULL for the default */
    size_t variant;             /* an index into ViewClass.variants */
    uint32_t threads;           /* 0 leaves it to the view */
    uint64_t seed;              /* if not 0, threads are simulated, in an order that this picks */
    bool own_answer;            /* show our answer, even if the input comes with one */
    Text answer;                /* someone else's, to be checked; it has no data if there is none */
    const Diagnosis *diagnosis; /* of that answer, or NULL */
    bool lacks_answer;          /* a program has run, and gave none */
    Text log;                   /* what that program printed on stderr; no data if nothing */
} ViewOptions;

/* Each tab has its own run, and its own place in that run. */
typedef struct Tab {
    const char *name;
    const char *unit; /* what the title calls a step */
    const char *row;  /* what PgDn goes by */
    bool is_manual;   /* the user makes the steps, so the tab does not start to play by itself */
    bool starts_slow; /* even a long run starts at a speed at which steps can be followed */
} Tab;

/* The moment of a run that is to be drawn. */
typedef struct Playback {
    const Run *run;    /* for the panel: the run at the player's step */
    const Run *shown;  /* for the stage: the same, or one step later while that step is undone */
    double phase;      /* how far the latest step of `shown` has been animated, from 0 to 1 */
    double speed;      /* in steps a second; 0 while paused */
    bool seeking;      /* the player is on its way to a step that takes several frames to reach */
    bool exploring;    /* the seek is past every step seen so far, and the end is not known */
    const Run *inner;  /* the run inside the latest step of `run`, or NULL */
    bool in_inner_run; /* the user is stepping through `inner` */
    bool alone;        /* no panel is drawn beside the stage, as in a lesson */
    bool hides_answer; /* the class is being asked, so nothing that lies ahead may be drawn */

    /* What a lesson's page points at, which may be nothing. NULL if its format has no marks. */
    const Marks *marks;
} Playback;

/* What goes on inside one step, such as the search behind one answer. */
typedef struct InnerRun {
    Run *run;          /* NULL if nothing does */
    bool outcome_only; /* it is run to its end, with no steps to go through */
} InnerRun;

/* What the current tab can do, so that no control is shown that would do nothing. */
typedef struct TabFeatures {
    uint32_t layouts; /* a bit for each */
    bool strategies;
    uint64_t length;        /* of the run in steps; 0 if it has to be found out */
    uint64_t mistake;       /* the step of the first mistake, or 0 */
    bool mistake_is_note;   /* that step is only odd, and no answer is wrong for it */
    uint32_t max_threads;   /* 0 if their number cannot be changed */
    const KeyBinding *keys; /* the tab's own keys, or NULL */

    /* If the stage shows our algorithm even with someone's answer open: a sentence that says so. */
    const char *stage_is_ours;
} TabFeatures;

/* How much of the current tab's run a view has made out of date. */
typedef enum Rewrite {
    REWRITE_NOTHING,
    REWRITE_INNER_RUN, /* the window starts the inner run again, and goes to the same step in it */
    REWRITE_NEXT_STEP, /* the next step and all after it; the window takes that step */
    REWRITE_ALL,       /* the window starts a new run */
} Rewrite;

/* What the window should do after an action or a line of text. */
typedef struct ActionResult {
    bool handled;
    Rewrite rewrite;
    bool seek;
    Position goal;
    uint64_t play_to; /* if not 0, the window plays on to this step, and pauses there */
    Phrase message;   /* shown under the prompt; may be empty */
} ActionResult;

/* The first member of every view's own state. */
typedef struct View {
    const struct ViewClass *class;
    ViewOptions options;
    size_t tab;
    size_t layouts[MAX_TABS]; /* the one chosen in each tab */
    Camera camera;
    Phrase offered_line; /* Enter submits it, as if typed at the prompt; ACTION_DESELECT drops it */
    bool shows_answer;   /* someone else's answer, rather than ours */
    bool has_bad_lines;  /* part of the input was bad: it is shown anyway, but the exit code is 1 */
    bool has_verdict;    /* the window is to show `verdict` at the top of the panel */
    Verdict verdict;     /* the judge's, on options.answer */
} View;

typedef struct ViewClass {
    const Puzzle *puzzle;
    size_t size;                          /* of the view's own state */
    const struct ViewClass *for_answer;   /* shows someone's answer; it may be this same class */
    const struct ViewClass *for_log;      /* shows a log; NULL in all but the puzzle's own class */
    const Strategy *default_strategy;     /* NULL if that depends on the input */
    uint32_t max_threads;                 /* for --threads; 0 if the puzzle has none */
    Tab tabs[MAX_TABS + 1];               /* ends with one that has no name */
    const char *layouts[MAX_LAYOUTS + 1]; /* ends with NULL */
    const char *variants[MAX_VARIANTS + 1]; /* what --rules takes if the puzzle has no rules */
    const char *mark_names;                 /* what `locate` takes, for a message */
    const char *prompt;                     /* the label of the prompt, or NULL for no prompt */
    const char *hint;                       /* advice for when a piped input is refused, or NULL */
    const struct EditorClass *editor;
    const struct TaskClass *task;
    bool layouts_only_recolour; /* a change of layout leaves the camera where it is */

    /*
     * Reads the input, which outlives the view. The View is filled in, and the rest of the state is
     * zeros. It may change `layouts` and `tab`, and must fill in the options that were left to it.
     * It runs on the loader's thread, so it may be slow but must not draw.
     */
    bool (*open)(View *view, Text input, Diagnostic *error);

    /*
     * Makes what only one tab needs, unless it is there already. It runs on the loader's thread for
     * the tab that is shown first, and again before each `start`. May be NULL.
     */
    bool (*open_tab)(View *view, size_t tab, Diagnostic *error);

    /* Frees what `open` allocated, even if that failed. May be NULL. */
    void (*close)(View *view);

    /* A new run for the current tab. */
    Run *(*start)(View *view);
    TabFeatures (*features)(const View *view);

    /*
     * May be NULL. Otherwise the arrows step through inner runs, and the strategy applies only to
     * those, so changing it does not open the view again. An inner run may point into `run`: once
     * `run` has moved, the window only destroys the inner one.
     */
    InnerRun (*start_inner)(View *view, const Run *run);

    /* The counters: for the top of the panel, and by their labels for the text of a lesson. */
    Stats (*stats)(View *view, const Playback *playback);

    /* For a lesson. If NULL, it is that of the inner run, or else that of the run. */
    Pseudocode (*pseudocode)(View *view, const Theme *theme, const Playback *playback);

    /* The rest of the panel. */
    void (*draw_panel)(View *view, Frame *frame, const Playback *playback, Rect area);

    /* Paints all of `stage.area`, background included. */
    void (*draw_stage)(View *view, Frame *frame, const Playback *playback, StageLayout stage);

    /*
     * For a lesson's marks. False if the input has nothing of that name. Unless `outline` is NULL,
     * the stage has just been drawn, and this says where the thing is on it. May be NULL.
     */
    bool (*locate)(View *view, const Playback *playback, Text name, Outline *outline);

    /* For ACTION_MISTAKE, and those for which action_is_for_view is true. May be NULL. */
    ActionResult (*act)(View *view, const Playback *playback, Action action, Point pointer);

    /*
     * What the user has set or done in the view, as lines such as "weight 2" and "thread 1". They
     * go into an address, and on to the view that replaces this one. `read_lines` replaces all of
     * that, and passes over a line that does not suit the input. The runs are then out of date.
     * It is false when out of memory. Both may be NULL.
     */
    void (*write_lines)(const View *view, Buffer *out);
    bool (*read_lines)(View *view, Text lines);

    /* Called whenever the current tab's run may have moved. May be NULL. */
    void (*on_step)(View *view, const Run *run);

    /* For a manual tab in a comparison: the buttons that make a step on both sides. */
    void (*draw_step_buttons)(const View *view, Frame *frame, Rect row);

    /* For a line entered at the prompt. NULL if the line is an edit: see EditorClass.submit. */
    ActionResult (*submit)(View *view, const Playback *playback, Text line);
} ViewClass;

/* Ends with NULL. The first takes any input that no puzzle claims. */
extern const ViewClass *const view_classes[];

/* NULL on failure. Only a `for_answer` class, or that of a log, shows an answer of the options. */
View *view_open(const ViewClass *class, Text input, ViewOptions options, Diagnostic *error);
void view_close(View *view);

/* Draws the stage and its marks, with no controls row, and nothing that reacts to the pointer. */
void view_draw_alone(View *view, const Frame *frame, Playback playback, Rect area,
                     double magnification);

/* Gives a view the lines of another, if that is of its class. False when out of memory. */
bool view_copy_lines(View *view, const View *from);

static inline size_t view_layout(const View *view)
{
    return view->layouts[view->tab];
}

static inline bool view_is_log(const View *view)
{
    return strcmp(view->class->tabs[0].name, LOG_TAB_NAME) == 0;
}

static inline const Tab *view_tab(const View *view)
{
    return &view->class->tabs[view->tab];
}

#endif
