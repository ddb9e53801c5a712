/* The parts of the jigsaw's view. A comment that starts with a file's name begins its section. */
#ifndef VIVARIUM_RENDER_JIGSAW_DRAW_H
#define VIVARIUM_RENDER_JIGSAW_DRAW_H

#include "core/jigsaw/log/log.h"
#include "core/jigsaw/solve/search.h"
#include "render/editor.h"
#include "render/task.h"

extern const ViewClass jigsaw_view;
extern const ViewClass jigsaw_answer_view;
extern const ViewClass jigsaw_log_view;
extern const EditorClass jigsaw_editor;
extern const TaskClass jigsaw_task;

enum { JIGSAW_MAX_CALLOUTS = 3 };

/* grid_layout.c: where the cells lie on the screen, and what colours the threads have. */
typedef struct JigsawLayout {
    const JigsawRunState *state; /* NULL for a student's answer or log */
    const Jigsaw *jigsaw;
    const JigsawCellState *cells;
    bool has_placers;  /* false if all pieces have thread 0 only for its colour */
    uint32_t new_cell; /* whose piece the latest event has placed, or NONE */
    double phase;      /* how far the latest event has been animated */
    Rect picture;      /* all the cells */
    Rect window;       /* the part of the screen that shows them */
    double cell_size;  /* the length of a cell's side */
    double tab_space;  /* above and below the cells, which callouts leave to the border's tabs */

    Rect covered[JIGSAW_MAX_CALLOUTS]; /* by the callouts to come, so no text is written there */
} JigsawLayout;

/* Columns and rows, from the first up to but not including the end. */
typedef struct JigsawRange {
    uint32_t first_column;
    uint32_t end_column;
    uint32_t first_row;
    uint32_t end_row;
} JigsawRange;

/* From this cell size on, pieces show their names. */
#define JIGSAW_MIN_NAMED_CELL 84.0

JigsawLayout jigsaw_layout(const JigsawRunState *state, double phase, Rect picture, Rect window);

/* The same cells, somewhere else. */
JigsawLayout jigsaw_layout_moved(JigsawLayout layout, Rect picture, Rect window);

Rect jigsaw_cell_rect(const JigsawLayout *layout, uint32_t cell);

/* NONE off the cells, or outside the window. */
uint32_t jigsaw_cell_at(const JigsawLayout *layout, Point point);

/* The cells in the window, and those next to it, whose knobs may reach in. */
JigsawRange jigsaw_visible_range(const JigsawLayout *layout);

/* Whether text in that place would be whole: inside the window, and under no callout. */
bool jigsaw_is_in_view(const JigsawLayout *layout, Rect rect);

/* Threads with the same direction get shades of one colour. */
Colour jigsaw_thread_colour(const Theme *theme, uint32_t thread);

/* A thread's number, in a size for a disc of that radius. */
void jigsaw_draw_number(Frame *frame, Point centre, double radius, Colour ink, uint32_t thread);

/* A disc with a thread's number on it. */
void jigsaw_draw_badge(Frame *frame, Point centre, double radius, Colour disc, Colour ink,
                       uint32_t thread);

/* knob.c: a knob's head, in cell sizes: how far its centre is from the edge, and its radius. */
#define KNOB_OFFSET 0.145
#define KNOB_RADIUS 0.116

/* The masks for one cell size. Starts as {0}, and its owner frees `masks`. All in pixels. */
typedef struct JigsawKnob {
    int size;       /* of a cell */
    int gap;        /* between two pieces */
    int half_width; /* along the edge */
    int length;     /* out from the edge */
    uint8_t *masks; /* the knob's, then the socket's */
} JigsawKnob;

/* False when out of memory. */
bool jigsaw_knob_resize(JigsawKnob *knob, int size, int gap);

/* Adds a knob to one side of a piece's body. */
void jigsaw_knob_draw(const JigsawKnob *knob, Canvas *canvas, PixelRect body, JigsawSide side,
                      Colour colour);

/* Cuts a socket into a piece's body, by painting it in the colour that lies under the pieces. */
void jigsaw_socket_draw(const JigsawKnob *knob, Canvas *canvas, PixelRect body, JigsawSide side,
                        Colour colour);

/* pieces.c: below this many pixels a piece is a plain square. */
enum { JIGSAW_MIN_KNOB_CELL = 9 };

void jigsaw_pieces_draw(Frame *frame, const JigsawLayout *layout, JigsawKnob *knob);

/* Names and tabs, where they fit. No tab is wider than `widest_tab`; NULL leaves tabs out. */
void jigsaw_pieces_draw_text(Frame *frame, const JigsawLayout *layout, const char *widest_tab);

/* clashes.c: whether a side of a cell's piece meets another tab than its own. */
bool jigsaw_clashes(const JigsawLayout *layout, uint32_t cell, JigsawSide side);

/* "its tabs:  N 5≠4  E 10  S 3  W 8", or empty for an empty cell. */
Phrase jigsaw_describe_tabs(const JigsawLayout *layout, uint32_t cell);

/* Marks each clash in view, with both tabs if they fit. Those of `chief` may take more room. */
void jigsaw_clashes_draw(Frame *frame, const JigsawLayout *layout, uint32_t chief);

/* top_layer.c: where a thread's cursor is, on its way from one cell to the next. */
Point jigsaw_cursor_centre(const JigsawLayout *layout, uint32_t thread);

double jigsaw_cursor_radius(const Frame *frame, const JigsawLayout *layout);

/*
 * Many cursors would hide cells that are smaller than they are. There a thread is a dot, unless it
 * moved last, blocks the one that did, or closed the first deadlock with another.
 */
bool jigsaw_has_cursor(const Frame *frame, const JigsawLayout *layout, uint32_t thread);

/* A rectangle around a cell, large enough to see however small the cell is. */
Rect jigsaw_outline_rect(const JigsawLayout *layout, uint32_t cell);

/* Outlines only the corners of a cell, which leaves its knobs in view. */
void jigsaw_outline_cell(Frame *frame, const JigsawLayout *layout, uint32_t cell, Colour colour);

/* Whether a thread is filling its cell or has locked it. The cell is then outlined. */
bool jigsaw_is_at_work(const JigsawRunState *state, uint32_t number);

/* `size` is the width of its body. */
void jigsaw_draw_padlock(Frame *frame, Point centre, double size, Colour colour);

/* An arrow through JIGSAW_ARROW_POINTS points, in a size for discs of that radius. */
enum { JIGSAW_ARROW_POINTS = 25 };
void jigsaw_draw_arrow(Frame *frame, const Point *points, double radius, Colour colour);

/* An outline with a cross in it. */
void jigsaw_cross_cell(Frame *frame, const JigsawLayout *layout, uint32_t cell, Colour colour);

void jigsaw_draw_threads(Frame *frame, const JigsawLayout *layout);
void jigsaw_draw_details(Frame *frame, const JigsawLayout *layout, uint32_t cell);

/* callouts.c: a callout that does not follow from the run's state, such as a hint. */
typedef struct JigsawCallout {
    const char *message; /* NULL for none */
    uint32_t cell;
    bool is_bad;
} JigsawCallout;

/* Points at mistakes, holes and waits. Waits pass too quickly to read unless the run is `slow`. */
void jigsaw_draw_callouts(Frame *frame, const JigsawLayout *layout, const JigsawCallout *own,
                          bool slow);

/* Sets `covered` to where that will draw. */
void jigsaw_place_callouts(Frame *frame, JigsawLayout *layout, const JigsawCallout *own, bool slow);

/* Only one callout, for a layout that has no run. */
void jigsaw_draw_callout(Frame *frame, const JigsawLayout *layout, uint32_t cell, Colour colour,
                         const char *message);

/* chart.c: the height that the chart needs, up to `most`. */
double jigsaw_chart_height(const Frame *frame, uint32_t lanes, double width, double most);

/*
 * A recorded run is charted whole; a simulation, whose end is open, over its latest steps. If not
 * all lanes fit, they begin as near to `first_thread` as they can.
 */
void jigsaw_chart_draw(Frame *frame, const JigsawLayout *layout, uint32_t first_thread, Rect area);

/* The whole of a log, drawn as far as step `now`. If not all lanes fit, `thread` is among them. */
void jigsaw_chart_draw_log(Frame *frame, const JigsawStudentLog *log, double now, uint32_t thread,
                           Rect area);

/* A height in which such a chart, of one lane or more, leaves no space over. */
double jigsaw_chart_log_height(const Frame *frame, uint32_t lanes, double width, double most);

/* waits.c: a moment in the log of a student's threads. */
typedef struct JigsawWaits {
    const JigsawStudentLog *log;
    const ThreadState *threads;
    uint32_t line;  /* the latest */
    double phase;   /* how far it has been animated */
    uint32_t focus; /* the thread of that line or of the finding, or NONE. It is always drawn */
    bool shows_finding;
} JigsawWaits;

/* How much of a stage the cards take beside a grid: more for a deadlock, and none if it is narrow.
 */
double jigsaw_waits_width(const JigsawStudentLog *log, double room);

/* A card for each thread, with its locks, and arrows to the threads that it waits for. */
void jigsaw_waits_draw(Frame *frame, const JigsawWaits *waits, Rect area);

/* pile.c: all the pieces, for a puzzle of up to this many. */
enum { JIGSAW_MAX_PILE = 16 };

void jigsaw_pile_draw(Frame *frame, const JigsawRunState *state, Rect area);

/* The least height at which the pieces' tabs can be read in that width. */
double jigsaw_pile_height(const Frame *frame, uint32_t count, double width);

/* Where one of `count` pieces is drawn. */
Rect jigsaw_pile_rect(uint32_t count, Rect area, uint32_t piece);

/* allocation_graph.c: the threads and the cells' locks, for up to this many of each. */
enum { JIGSAW_MAX_GRAPH_NODES = 6 };

void jigsaw_allocation_graph_draw(Frame *frame, const JigsawRunState *state, Rect area);

/* state_graph.c: the states that a search has seen, of which there are some. */
void jigsaw_state_graph_draw(Frame *frame, const JigsawStateGraph *graph, Rect area);

/* stage.c: what is under the grid. */
typedef enum JigsawFooter {
    JIGSAW_CHART,
    JIGSAW_PILE,
    JIGSAW_ALLOCATION,
    JIGSAW_STATES,
    JIGSAW_NO_FOOTER
} JigsawFooter;

/* The stage starts as {0}, and is then opened. */
typedef struct JigsawStage {
    Phrase widest_tab;
    uint32_t thread;      /* the thread that the close-up shows, and a tracking camera follows */
    int64_t first_thread; /* at the top of the chart and of the panel, when not all fit */
    JigsawFooter footer;
    const JigsawStateGraph *graph; /* for JIGSAW_STATES */
    bool shows_tabs;
    JigsawCallout callout;
    uint32_t target; /* the cell that the camera zooms in on in the next frame, or NONE */
    Rect window;     /* where the grid was shown in the latest frame; empty if it was not */
    Rect footer_area;
    JigsawKnob knob;
    JigsawKnob close_up_knob;
} JigsawStage;

void jigsaw_stage_open(JigsawStage *stage, const Jigsaw *jigsaw);
void jigsaw_stage_close(JigsawStage *stage);

void jigsaw_stage_draw(JigsawStage *stage, Frame *frame, Camera *camera, const Playback *playback,
                       Rect area);

/* Fits a grid to a window, aims the camera, and says where the cells then lie. */
JigsawLayout jigsaw_stage_place(JigsawStage *stage, const Frame *frame, Camera *camera,
                                JigsawLayout layout, Rect window);

/* The wheel scrolls the threads' cards, and a button searches all schedules. */
enum { ACTION_SCROLL_THREADS = ACTION_VIEW_BASE, ACTION_SEARCH };

/* panel.c: a click on a thread's card sends ACTION_DIGIT with the thread's number, even past 9. */
Stats jigsaw_panel_stats(const JigsawRunState *state);

/* `followed` is the thread that the camera follows, or NONE. It keeps `first` within the list. */
void jigsaw_panel_draw(Frame *frame, const JigsawRunState *state, uint32_t followed, int64_t *first,
                       Rect area);

/* In a simulation, the threads that have moved last are marked at the lines that they run next. */
Pseudocode jigsaw_pseudocode(const Theme *theme, const JigsawRunState *state);

/* controls.c: the row above the stage. */
void jigsaw_controls_draw(Frame *frame, const JigsawRunState *state, Rect line);

/* For ViewClass.draw_step_buttons. */
void jigsaw_step_buttons_draw(const View *view, Frame *frame, Rect line);

/* Says what a search has found. It takes its place off the top of `area`. */
void jigsaw_search_draw(Frame *frame, const JigsawSearch *search, Rect *area);

#endif
