/*
 * How a puzzle is shown. The window owns time, input and everything around the panel and the stage;
 * a view owns its parsed input and draws those two from whatever run it is handed.
 */
#ifndef VIVARIUM_RENDER_VIEW_H
#define VIVARIUM_RENDER_VIEW_H

#include "core/engine/puzzle.h"
#include "render/draw/camera.h"
#include "render/widgets/panel.h"

enum { MAX_TABS = 3, MAX_LAYOUTS = 3 };

/* The stage's own controls lie over this much of its top. */
#define STAGE_CONTROLS_HEIGHT 56.0

/* And this, once the camera has moved. */
static inline Rect stage_fit_button(Rect stage)
{
    return (Rect){rect_right(stage) - 68, stage.y + STAGE_CONTROLS_HEIGHT - 2, 48, 30};
}

/* What a view is opened with. Changing any of it opens the view anew. */
typedef struct ViewOptions {
    const Strategy *strategy; /* NULL only for a view that has no `default_strategy` */
    const char *rules;        /* NULL, or a name that the view's `rules` lists */
    uint32_t threads;         /* 0 leaves it to the view */
    bool own_answer;          /* ignore any that came with the input */
    Text answer;              /* someone's, to be marked; it has no data if there is none */
} ViewOptions;

/* Each tab has a run, and a place in it, of its own. */
typedef struct Tab {
    const char *name;
    const char *unit; /* what the title calls a step */
    const char *row;  /* what PgDn goes by */
    bool is_manual;   /* the user makes its steps, so it does not start to play by itself */
    bool
        starts_slow; /* however long its run, it starts at a speed at which steps can be followed */
} Tab;

/* The moment to draw. */
typedef struct PlaybackState {
    const Run *run;    /* where the player is: for the panel */
    const Run *shown;  /* for the stage: the same, or the step after while that is being undone */
    double phase;      /* how far the latest step of `shown` has been acted out, from 0 to 1 */
    double speed;      /* in steps a second; 0 while paused */
    bool seeking;      /* the player is on a long way to somewhere */
    bool exploring;    /* and further than it has ever been, with no end in sight */
    const Run *inner;  /* the run inside the latest step of `run`, or NULL */
    bool alone;        /* no panel is drawn beside the stage, as on a slide */
    bool in_inner_run; /* the user is stepping through that */
} PlaybackState;

/* What goes on inside one step, such as the search behind one answer. */
typedef struct InnerRun {
    Run *run;          /* NULL if nothing does */
    bool outcome_only; /* it is run to its end, with no steps to go through */
} InnerRun;

/* What the current tab has to offer, so that no control is shown that would do nothing. */
typedef struct TabFeatures {
    uint32_t layouts; /* a bit for each */
    bool strategies;
    uint64_t length;      /* of the run in steps; 0 if it has to be found out */
    uint64_t mistake;     /* the step of the first one, or 0 */
    uint32_t max_threads; /* 0 if their number cannot be changed */
    bool again;           /* another run may go another way */
    const char *digits;   /* for the help: what the digit keys do, or NULL */
    const char *toggle;   /* likewise for ACTION_SWITCH */
} TabFeatures;

/* What a view has done to the problem behind the current tab's run. */
typedef enum Rewrite {
    REWRITE_NOTHING,
    REWRITE_NEXT_STEP, /* and so all after it; the window takes that step */
    REWRITE_ALL,       /* the window starts a new run */
} Rewrite;

/* What the window should do after an action or a line of text. */
typedef struct ActionResult {
    bool handled;
    Rewrite rewrite;
    bool seek;
    Position goal;
    Phrase message; /* shown under the prompt; may be empty */
} ActionResult;

/* The first member of every view's own state. */
typedef struct View {
    const struct ViewClass *class;
    ViewOptions options;
    size_t tab;
    size_t layouts[MAX_TABS]; /* the one chosen in each tab */
    Camera camera;
    bool shows_answer;  /* someone else's, rather than ours */
    bool has_bad_lines; /* part of the input was bad: it is shown all the same, but the exit is 1 */
    bool has_verdict;   /* the window is to show this verdict on the answer: */
    Verdict verdict;
} View;

typedef struct ViewClass {
    const Puzzle *puzzle;
    const struct ViewClass *for_answer;   /* opens an input that has one; NULL if this one does */
    const Strategy *default_strategy;     /* NULL if that depends on the input */
    uint32_t max_threads;                 /* for --threads; 0 if it has none */
    Tab tabs[MAX_TABS + 1];               /* ends with one that has no name */
    const char *layouts[MAX_LAYOUTS + 1]; /* ends with NULL */
    const char *const *rules;             /* ends with NULL; or is NULL */
    const char *prompt;                   /* what the box on the stage invites, or NULL for none */
    const char *hint;                     /* advice for when a piped input is refused, or NULL */
    const struct EditorClass *editor;
    bool layouts_only_recolour; /* so the camera stays where it is */

    /*
     * Runs on a thread of its own, so it may take its time but must not draw. The input outlives
     * the view. It sets `layouts`, and `options` if it fills in any that were left to it; the
     * caller does the rest of the View.
     */
    View *(*open)(Text input, const ViewOptions *options, Diagnostic *error);
    void (*close)(View *view);

    /* A new run for the current tab. */
    Run *(*start)(View *view);
    TabFeatures (*features)(const View *view);

    /*
     * May be NULL. Otherwise the arrows step through inner runs, and the strategy is theirs alone:
     * changing it opens nothing anew. An inner run may borrow from `run`; once that has moved, the
     * inner one is only destroyed.
     */
    InnerRun (*start_inner)(View *view, const Run *run);

    /* The counters: for the top of the panel, and by their labels for the text of a lesson. */
    Stats (*stats)(View *view, const PlaybackState *playback);

    /* The rest of the panel. */
    void (*draw_panel)(View *view, Frame *frame, const PlaybackState *playback, Rect area);

    /* Paints all of `area`, background included. */
    void (*draw_stage)(View *view, Frame *frame, const PlaybackState *playback, Rect area);

    /* For ACTION_PICK and all that come after it. May be NULL. */
    ActionResult (*act)(View *view, const PlaybackState *playback, Action action, Point pointer);

    /* For a line entered at the prompt. */
    ActionResult (*submit)(View *view, const PlaybackState *playback, Text line);
} ViewClass;

/* Ends with NULL. The first takes any input that no puzzle claims. */
extern const ViewClass *const view_classes[];

/* Zeroed memory for a view's own state; or NULL, and the error says so. */
void *view_allocate(size_t size, Diagnostic *error);

/* The stage, without the strip that its controls lie on, and deaf to the pointer. */
void view_draw_alone(View *view, const Frame *frame, PlaybackState playback, Rect area,
                     double magnification);

static inline size_t view_layout(const View *view)
{
    return view->layouts[view->tab];
}

static inline const Tab *view_tab(const View *view)
{
    return &view->class->tabs[view->tab];
}

#endif
