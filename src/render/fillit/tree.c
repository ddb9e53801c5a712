/*
 * Draws the search tree of backtracking in one square. A node is a partial packing, and its
 * children add the next piece at each spot where it fits.
 */
#include "render/fillit/draw.h"

#include "core/fillit/fillit.h"

#define MAX_NODE_SIZE 150.0
#define NODE_WIDTH_SHARE 0.88  /* of a leaf's column */
#define NODE_HEIGHT_SHARE 0.76 /* of a row */

typedef struct Node {
    uint32_t parent; /* NONE for the root */
    uint32_t depth;
    uint32_t spot;       /* of the piece that the node adds */
    uint32_t first_leaf; /* the leaves under it, counted from the left */
    uint32_t last_leaf;
    FillitBoard walled_off; /* none, unless the node is pruned */
    bool is_skipped;        /* a node above it is pruned */
    bool is_on_path;        /* from the root to the run's packing */
    bool is_reached;        /* the search has got this far */
} Node;

/* It holds all that plain backtracking will visit, so that no node moves as the tree grows. */
typedef struct Tree {
    Node nodes[FILLIT_MAX_TREE_NODES]; /* in depth-first order */
    uint32_t count;
    uint32_t leaves;
    uint32_t depth;
    uint32_t side;
} Tree;

static bool is_pruned(const Node *node)
{
    return !fillit_board_is_empty(node->walled_off);
}

/* Adds the packing that `plain` has just made, and compares it with how far `shown` has got. */
static void add_node(Tree *tree, uint32_t parent, const FillitBacktrack *plain,
                     const FillitBacktrack *shown)
{
    const Node *above = &tree->nodes[parent];
    const FillitRun *run = &shown->state;
    Node node = {.parent = parent,
                 .depth = above->depth + 1,
                 .spot = plain->state.event.spot,
                 .is_skipped = above->is_skipped || is_pruned(above),
                 .is_reached = above->is_reached};
    if (above->is_on_path) {
        node.is_on_path = node.spot == run->spots[above->depth];
        node.is_reached = above->depth < run->depth ? node.spot <= run->spots[above->depth]
                                                    : node.spot < shown->next_spot;
    }
    if (run->run.strategy == &fillit_prune && !node.is_skipped) {
        const FillitBoard cells = fillit_walled_off(plain->covered, tree->side);
        if (fillit_board_count(cells) > fillit_run_spare_cells(&plain->state))
            node.walled_off = cells;
    }
    tree->leaves += parent + 1 == tree->count ? 0 : 1;
    node.first_leaf = tree->leaves - 1;
    tree->depth = MAX(tree->depth, node.depth);
    tree->nodes[tree->count] = node;
    for (uint32_t i = tree->count++; i != NONE; i = tree->nodes[i].parent)
        tree->nodes[i].last_leaf = node.first_leaf;
}

/* Just after the square has grown, this is the tree of the one before. False if it is too large. */
static bool build_tree(Tree *tree, const FillitBacktrack *shown)
{
    const FillitRun *run = &shown->state;
    const bool grew = run->event.kind == FILLIT_GREW;
    *tree = (Tree){.nodes = {{.parent = NONE, .is_on_path = !grew, .is_reached = true}},
                   .count = 1,
                   .leaves = 1,
                   .side = run->side - (grew ? 1 : 0)};
    FillitBacktrack plain = {0};
    FillitRun *state = &plain.state;
    fillit_run_start(state, &fillit_backtrack, run->problem);
    state->side = tree->side;
    for (uint32_t current = 0; state->side == tree->side && state->event.kind != FILLIT_SOLVED;) {
        fillit_backtrack.advance(&state->run, AT_STEP(state->run.position.step + 1));
        if (state->depth < tree->nodes[current].depth) {
            current = tree->nodes[current].parent;
        } else if (state->depth > tree->nodes[current].depth) {
            if (tree->count == FILLIT_MAX_TREE_NODES)
                return false;
            add_node(tree, current, &plain, shown);
            current = tree->count - 1;
        }
    }
    return true;
}

static TextStyle row_style(const Frame *frame, Rect row)
{
    return (TextStyle){FACE_BOLD,
                       fmax(fmin(small_text_size(frame, STYLE_BODY.size), floor(row.h * 0.8)),
                            readable_text_size(frame))};
}

/* Cuts the letter and the shape of a depth's piece off the left of its row. */
static void draw_row_label(Frame *frame, const FillitRun *run, uint32_t piece, Rect *row)
{
    const TextStyle style = row_style(frame, *row);
    const uint32_t shape = run->problem->shapes[piece];
    const double cell_size = fmax(floor(MIN(row->h / 4.5, row->w / 70)), 2);
    draw_text(frame, rect_cut_left(row, style.size * 1.2), ALIGN_LEFT, style, frame->theme->text,
              (const char[]){fillit_letter(piece), '\0'});
    const Rect box = rect_around(rect_centre(rect_cut_left(row, cell_size * 5.5)),
                                 fillit_shapes[shape].width * cell_size,
                                 fillit_shapes[shape].height * cell_size);
    fillit_draw_piece(frame, piece, shape, box,
                      (FillitStyle){.fill = fillit_thin_colour(frame->theme, piece)});
}

static Rect row_of(Rect area, uint32_t index, uint32_t count)
{
    return (Rect){area.x, area.y + index * area.h / count, area.w, area.h / count};
}

static void draw_node_counts(Frame *frame, const FillitRun *run, Rect area)
{
    const Theme *theme = frame->theme;
    const uint32_t count = run->problem->piece_count;
    const TextStyle heading = style_small(frame, STYLE_BODY);
    const char *title = "Nodes visited at each depth of the search tree";
    if (text_width(frame, (TextStyle){heading.face, readable_text_size(frame)}, title) > area.w)
        title = "Nodes visited at each depth";
    draw_paragraph_to_fit(frame, rect_cut_top(&area, FILLIT_LEGEND_HEIGHT), ALIGN_LEFT, heading,
                          theme->muted, title);
    uint64_t most = 1;
    for (uint32_t piece = 0; piece < count; piece++)
        most = MAX(most, run->moves[piece]);
    /* If the rows would be lower than their text, they go on in a second column. */
    const uint32_t columns =
        (uint32_t)CLAMP(ceil(count * (readable_text_size(frame) + 1) / fmax(area.h, 1)), 1.0, 3.0);
    const uint32_t rows = (count + columns - 1) / columns;
    for (uint32_t piece = 0; piece < count; piece++) {
        const uint32_t column = piece / rows;
        Rect row =
            row_of((Rect){area.x + column * area.w / columns, area.y, area.w / columns, area.h},
                   piece % rows, rows);
        const TextStyle style = row_style(frame, row);
        draw_row_label(frame, run, piece, &row);
        const double room =
            row.w - text_counter_width(frame, style, phrase_number(most).text) - style.size;
        const Rect bar =
            rect_cut_left(&row, MAX(room, 0.0) * (double)run->moves[piece] / (double)most + 2);
        canvas_rounded(frame->canvas, rect_inset(bar, 0, bar.h * 0.14), 1,
                       fillit_thin_colour(theme, piece));
        rect_cut_left(&row, style.size / 2);
        draw_text(frame, row, ALIGN_LEFT, style, theme->text,
                  phrase_number(run->moves[piece]).text);
    }
}

static void draw_node(Frame *frame, const FillitRun *run, const Tree *tree, const Node *node,
                      Rect box)
{
    const Theme *theme = frame->theme;
    const FillitGrid grid =
        fillit_grid_around(frame, rect_centre(box), box.w * 0.9 / tree->side, tree->side);
    const bool is_marked = node->is_on_path || is_pruned(node);
    const Colour mark = is_pruned(node) ? theme->bad : theme->accent;
    canvas_box(frame->canvas, box, box.w / 16, theme->background,
               (is_marked ? 3 : 1.5) * fmin(box.w / 40, 1), is_marked ? mark : theme->line);
    const double gap = fmin(grid.cell_size / 8, 1);
    FillitBoard cells = fillit_board_rectangle(tree->side, tree->side);
    for (uint32_t cell; fillit_board_next(&cells, &cell);)
        canvas_rounded(frame->canvas, rect_inset(fillit_cell_rect(grid, cell), gap, gap), 1,
                       node->is_skipped ? theme->panel : theme->card);
    for (const Node *at = node; at->parent != NONE; at = &tree->nodes[at->parent]) {
        const uint32_t piece = at->depth - 1;
        const uint32_t shape = run->problem->shapes[piece];
        FillitStyle style = fillit_style_solid(theme, piece);
        style.letter = 0;
        if (node->is_skipped)
            style = (FillitStyle){.fill = theme->border, .edge = theme->line, .inset = style.inset};
        fillit_draw_piece(frame, piece, shape, fillit_piece_box(grid, shape, at->spot), style);
    }
    fillit_draw_crosses(frame, grid, node->walled_off, 1.6);
}

static void draw_edge(Frame *frame, const Node *node, Rect parent, Rect child)
{
    const Theme *theme = frame->theme;
    const Point ends[] = {{rect_centre(parent).x, rect_bottom(parent)},
                          {rect_centre(child).x, child.y}};
    if (node->is_skipped)
        canvas_dots(frame->canvas, ends, COUNT_OF(ends), (Dots){1.5, 6, 0, INFINITY}, theme->muted);
    else
        canvas_line(frame->canvas, ends[0], ends[1], node->is_on_path ? 4 : 2,
                    node->is_on_path ? theme->accent : theme->muted);
}

/* On a small stage, nodes that would touch lie in the upper and the lower half of their row by
 * turns, if that makes them larger. */
static void place_nodes(const Frame *frame, const Tree *tree, Rect area, Rect *nodes)
{
    const double column = area.w / tree->leaves;
    const double height = area.h / (tree->depth + 1);
    const double in_line =
        MIN(MIN(column * NODE_WIDTH_SHARE, height * NODE_HEIGHT_SHARE), MAX_NODE_SIZE);
    const double by_turns = fmin(area.w / (tree->leaves + 1) * 1.7, height * 0.4);
    const bool takes_turns = stage_is_small(frame) && by_turns > 1.2 * in_line;
    const double size = takes_turns ? by_turns : in_line;
    const Rect columns = rect_inset(area, fmax(size - column, 0) / 2, 0);
    const Rect *latest[FILLIT_MAX_PIECES + 1] = {NULL}; /* in the upper half of each row */
    for (uint32_t i = 0; i < tree->count; i++) {
        const Node *node = &tree->nodes[i];
        const double x =
            columns.x + (node->first_leaf + node->last_leaf + 1) * columns.w / tree->leaves / 2;
        const bool is_lower = takes_turns && latest[node->depth] &&
                              x - size / 2 < rect_right(*latest[node->depth]) + 2;
        const double down = !takes_turns ? 0.5 : is_lower ? 0.68 : 0.24;
        nodes[i] = rect_around((Point){x, area.y + (node->depth + down) * height}, size, size);
        latest[node->depth] = is_lower ? latest[node->depth] : &nodes[i];
    }
}

void fillit_draw_tree(Frame *frame, const FillitDrawState *state, Rect *nodes, Rect area)
{
    const FillitRun *run = state->run;
    Tree tree;
    if (!build_tree(&tree, (const FillitBacktrack *)run)) {
        draw_node_counts(frame, run, area);
        return;
    }
    Legend legend = {0};
    if (tree.nodes[0].is_on_path)
        fillit_legend_add(&legend, "current path", FILLIT_SYMBOL_PATH, 0);
    if (run->run.strategy == &fillit_prune) {
        fillit_legend_add(&legend, "pruned", FILLIT_SYMBOL_MISTAKE, 0);
        fillit_legend_add(&legend, "walled off", FILLIT_SYMBOL_CROSS, 0);
        fillit_legend_add(&legend, "never visited", FILLIT_SYMBOL_SKIPPED, 0);
    }
    legend_draw_centred(frame,
                        rect_cut_bottom(&area, run->run.strategy == &fillit_prune
                                                   ? fillit_legend_height(frame, area)
                                                   : FILLIT_LEGEND_HEIGHT),
                        &legend);

    const uint32_t rows = tree.depth + 1;
    Rect row = area;
    if (tree.depth < run->problem->piece_count && run->run.strategy != &fillit_prune) {
        row = rect_cut_bottom(&area, area.h / (2 * rows + 1));
        draw_row_label(frame, run, tree.depth, &row);
        if (run->event.kind == FILLIT_GREW)
            draw_paragraph_to_fit(frame, row, ALIGN_LEFT, style_small(frame, STYLE_BODY),
                                  frame->theme->text, "fits in none of the nodes just above");
    }
    for (uint32_t piece = 0; piece < tree.depth; piece++) {
        row = row_of(area, piece + 1, rows);
        draw_row_label(frame, run, piece, &row);
    }
    place_nodes(frame, &tree, (Rect){row.x, area.y, row.w, area.h}, nodes);
    for (uint32_t i = 1; i < tree.count; i++)
        if (tree.nodes[i].is_reached)
            draw_edge(frame, &tree.nodes[i], nodes[tree.nodes[i].parent], nodes[i]);
    for (uint32_t i = 0; i < tree.count; i++) {
        if (tree.nodes[i].is_reached)
            draw_node(frame, run, &tree, &tree.nodes[i], nodes[i]);
        else
            nodes[i] = (Rect){0};
    }
}
