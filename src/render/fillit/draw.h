/* The functions that draw the parts of fillit's view, and the state that they all read. */
#ifndef VIVARIUM_RENDER_FILLIT_DRAW_H
#define VIVARIUM_RENDER_FILLIT_DRAW_H

#include "core/fillit/solve/proof.h"
#include "render/editor.h"
#include "render/task.h"
#include "render/widgets/legend.h"

extern const ViewClass fillit_view;
extern const ViewClass fillit_answer_view;
extern const ViewClass fillit_log_view;
extern const EditorClass fillit_editor;
extern const TaskClass fillit_task;

#define FILLIT_MAX_CELL_SIZE 120.0
#define FILLIT_MAX_READABLE_SPEED 4.0 /* in steps a second */
#define FILLIT_COUNT_WIDTH 230.0
#define FILLIT_LEGEND_HEIGHT 28.0
#define FILLIT_MAX_SHOWN_WEIGHT (2.0 * FILLIT_MEAN_WEIGHT)

typedef struct FillitDrawState {
    const FillitRun *run;
    const FillitFast *fast; /* the same run, or NULL if it is another strategy's */
    double phase;
    double speed;      /* in steps a second */
    bool too_fast;     /* too quick for single steps to be seen */
    uint32_t current;  /* the piece whose card is marked in the tray, or NONE */
    uint32_t named;    /* more pieces that are marked, there and on the board, as a bit for each */
    FillitProof proof; /* of the latest step; none while steps are too quick to be read */
    bool shows_ruled_out; /* the square has just grown, and the one before it is drawn instead */
} FillitDrawState;

static inline uint32_t fillit_drawn_side(const FillitDrawState *state)
{
    return state->run->side - (state->shows_ruled_out ? 1 : 0);
}

/* Whether the latest step is shown as one in which the prune strategy pruned a piece. */
static inline bool fillit_walls_off(const FillitDrawState *state)
{
    return !state->fast && state->proof.prune == FILLIT_PRUNE_AREA;
}

/* Where the panel has drawn each piece in its tray. */
typedef struct FillitTray {
    Rect cards[FILLIT_MAX_PIECES];
    Rect pieces[FILLIT_MAX_PIECES];
} FillitTray;

/* Where the cells lie on the screen. */
typedef struct FillitGrid {
    Point origin;
    double cell_size;
} FillitGrid;

enum { FILLIT_MAX_TREE_NODES = 40, FILLIT_MAX_TRAY_COLUMNS = 7 };

/* Where the parts of the stage lay in the latest frame. One that was not drawn has no size. */
typedef struct FillitPlaces {
    FillitTray tray;
    FillitGrid grid;
    Rect nodes[FILLIT_MAX_TREE_NODES]; /* of the search tree, in depth-first order */
} FillitPlaces;

/* ViewClass.locate */
bool fillit_locate(const FillitRun *run, const FillitPlaces *places, Text name, Outline *outline);

/* The search tree of backtrack or prune; if it is too large, the number of nodes at each depth. */
void fillit_draw_tree(Frame *frame, const FillitDrawState *state, Rect *nodes, Rect area);

/* With no `fast` and no proof. */
FillitDrawState fillit_draw_state(const Playback *playback, const FillitRun *run);

/* Fits the camera to `area`, with room for the square to grow to a side of `room_for`. */
FillitGrid fillit_fit_grid(Camera *camera, const Frame *frame, const FillitDrawState *state,
                           Rect area, uint32_t room_for);

/* The piece under the pointer, on the board or in the tray, or NONE. `place` gets its box. */
uint32_t fillit_find_hovered(const Frame *frame, const FillitDrawState *state,
                             const FillitTray *tray, FillitGrid grid, Rect *place);

/* A card about that piece. `position` is used if it is on the board. */
void fillit_draw_details(Frame *frame, const FillitRun *run, uint32_t piece, Phrase position,
                         Rect place, Rect area);

/* For a stage with no panel. Each cuts the tray off it; the first returns the space for a count. */
Rect fillit_draw_tray_beside(Frame *frame, const FillitDrawState *state, FillitTray *tray,
                             Rect *stage, bool has_count);
void fillit_draw_tray_above(Frame *frame, const FillitDrawState *state, FillitTray *tray,
                            Rect *stage);

/* For a small stage: beside the square or above it, whichever leaves the square more room. */
void fillit_draw_small_tray(Frame *frame, const FillitDrawState *state, FillitTray *tray,
                            Rect *stage);

void fillit_draw_panel(Frame *frame, const FillitDrawState *state, FillitTray *tray, Rect area);

/* A square of `side` cells of about that size, on whole pixels so that all gaps are alike. */
FillitGrid fillit_grid_around(const Frame *frame, Point centre, double cell_size, double side);

/* Numbers the rows and columns from `first`, with those of `spot` (or NONE) in bold. */
void fillit_draw_axes(Frame *frame, FillitGrid grid, uint32_t side, uint32_t spot, uint32_t first);
Rect fillit_leave_room_for_axes(const Frame *frame, Rect area);

/* `hover` is a piece, or NONE. */
void fillit_draw_board(Frame *frame, const FillitDrawState *state, FillitGrid grid, uint32_t hover);

/* Animates the latest step. A piece flies to and from `tray`, over the panel, unless it is NULL. */
void fillit_draw_animation(Frame *frame, const FillitDrawState *state, FillitGrid grid,
                           const FillitTray *tray);

/* Whether fillit_draw_animation draws the event's piece, so that fillit_draw_board must not. */
bool fillit_animates_piece(const FillitDrawState *state);

/* The cells on which the latest step has crosses. */
FillitBoard fillit_crossed_cells(const FillitDrawState *state);

/* The count of `state->proof`: in the cells, on a tray's card, and at the top of `area` if it fits.
 */
void fillit_draw_counted_cells(Frame *frame, const FillitDrawState *state, FillitGrid grid);
void fillit_draw_counted_piece(Frame *frame, const FillitProof *proof, uint32_t piece, Rect corner,
                               TextStyle style);
void fillit_draw_count(Frame *frame, const FillitDrawState *state, Rect area);
double fillit_count_height(const Frame *frame);

/* Marks the shaded cells among those that a pruned piece covers, and returns them. */
FillitBoard fillit_draw_shaded_under(Frame *frame, const FillitDrawState *state, FillitGrid grid,
                                     FillitBoard cells);

typedef enum FillitSymbol {
    FILLIT_SYMBOL_SOLID,
    FILLIT_SYMBOL_HALO,
    FILLIT_SYMBOL_TRIAL,
    FILLIT_SYMBOL_TRIED,
    FILLIT_SYMBOL_REFUSED,
    FILLIT_SYMBOL_LIFTED,
    FILLIT_SYMBOL_MISSED,
    FILLIT_SYMBOL_HOLE,
    FILLIT_SYMBOL_CROSS,
    FILLIT_SYMBOL_WEIGHT,
    FILLIT_SYMBOL_SHADED,
    FILLIT_SYMBOL_NEW,
    FILLIT_SYMBOL_NAMED,
    FILLIT_SYMBOL_RIGHT,
    FILLIT_SYMBOL_MISTAKE,
    FILLIT_SYMBOL_NOTE,
    FILLIT_SYMBOL_PATH,
    FILLIT_SYMBOL_SKIPPED,
} FillitSymbol;

/* Of the strip under the square. A narrow stage has two rows, unless it is low too. */
double fillit_legend_height(const Frame *frame, Rect stage);

/* The fast strategy's usual symbols; or just those that one step of any strategy has. */
Legend fillit_legend_whole(void);
Legend fillit_legend_of_step(const FillitDrawState *state);

/* A symbol that stands for a piece has the colour of `piece`. */
void fillit_legend_add(Legend *legend, const char *label, FillitSymbol symbol, uint32_t piece);

void fillit_draw_charts(Frame *frame, const FillitDrawState *state, Rect area);

/* For the end of a panel that scrolls: they begin at the top of `area`, whatever its height. */
void fillit_draw_charts_in_column(Frame *frame, const FillitDrawState *state, Rect area);

/* Shows how far a long seek has got, with buttons to stop it or to switch strategy. */
void fillit_draw_progress_box(Frame *frame, const FillitDrawState *state, Rect area);

/* How piece.c draws a piece. All colours are opaque, because the bars of a piece overlap. */
typedef struct FillitStyle {
    Colour fill;
    Colour edge;   /* just inside the outline; 0 for none */
    Colour halo;   /* just outside the outline; 0 for none */
    Colour letter; /* 0 for none */
    double inset;  /* from the lines between cells, as a fraction of a cell */
    bool on_trial; /* a question mark follows the letter */
} FillitStyle;

#define FILLIT_CELL_INSET 0.04
#define FILLIT_THIN_INSET 0.17

/* A piece's colour, darkened on a light theme so that small or thin shapes still show. */
Colour fillit_thin_colour(const Theme *theme, uint32_t piece);

/* Solid is for a piece that is on the board to stay, and hollow for one that is not. */
FillitStyle fillit_style_solid(const Theme *theme, uint32_t piece);
FillitStyle fillit_style_hollow(const Theme *theme, uint32_t piece);

/* Thin is for a piece that is only being tried, so that what is under it shows. */
FillitStyle fillit_style_thin(const Theme *theme, uint32_t piece, Colour edge);

/* The outline that a lifted piece leaves, so that a still picture shows where it was. */
FillitStyle fillit_style_lifted(const Theme *theme, uint32_t piece);

Colour fillit_weight_colour(const Theme *theme, double weight);

/* Picks solid or hollow for a piece, with a halo on the piece that is being fixed. */
FillitStyle fillit_style_on_board(const Theme *theme, const FillitDrawState *state, uint32_t piece);

Rect fillit_cell_rect(FillitGrid grid, uint32_t cell);
Rect fillit_piece_box(FillitGrid grid, uint32_t shape, uint32_t spot);

void fillit_draw_piece(Frame *frame, uint32_t piece, uint32_t shape, Rect box, FillitStyle style);

void fillit_draw_letter(Frame *frame, Rect cell, uint32_t piece, Colour ink);
void fillit_draw_cell(Frame *frame, Rect cell, Colour colour);
void fillit_draw_new_cell(Frame *frame, Rect cell);
void fillit_draw_hole(Frame *frame, Rect cell, Colour colour);
void fillit_draw_cross(Frame *frame, Rect cell, double size);
void fillit_draw_crosses(Frame *frame, FillitGrid grid, FillitBoard cells, double size);

/* For `fast`: the holes of its trial packing; or once every piece lies, all the empty cells. */
FillitBoard fillit_shown_holes(const FillitDrawState *state);

#endif
