/* fillit's editor: a card for each block of the file, and the square of the finished pieces. */
#include "render/fillit/draw.h"

#include "core/base/source.h"
#include "core/fillit/fillit.h"
#include "render/widgets/controls.h"

enum { ACTION_ADD_BLOCK = ACTION_EDITOR_BASE, ACTION_REMOVE_BLOCK };

enum { CARD_GAP = 10, MIN_CARD_WIDTH = 56, MAX_CARD_WIDTH = 190, STEPS_AT_ONCE = 2000 };

/* A finger needs cells of 40 units. */
enum { MIN_TOUCH_CARD_WIDTH = 182, SMALL_CARD_GAP = 4, MAX_SMALL_CARD_WIDTH = 72 };

/* One 4 by 4 block of the file. It need not hold a tetromino yet. */
typedef struct Block {
    FillitBoard cells;
    Text lines; /* in the text, which may have more than a card shows; empty once it is painted */
} Block;

typedef struct Blocks {
    uint32_t count;
    Block items[FILLIT_MAX_PIECES];
    Text rest;      /* the text after the last block that there is a card for */
    bool oversized; /* a block in the text is too wide or too tall; the parser names the line */
} Blocks;

typedef struct FillitEditor {
    Editor editor;
    Blocks blocks;
    Blocks dragged;                       /* the blocks as they will be when the drag ends */
    FillitProblem finished;               /* the blocks that are tetrominoes */
    uint32_t block_of[FILLIT_MAX_PIECES]; /* the block of each finished piece */
    Run *run;                             /* solves `finished`; NULL if that has no pieces */
    Rect cards[FILLIT_MAX_PIECES + 1];    /* as last drawn */
    double strip_height;                  /* at the top of a card, which holds its letter */

    /* If cards would be too small to draw on, they only choose the block of one large card. */
    Rect large_card; /* else it has no size */
    uint32_t chosen;
} FillitEditor;

static Blocks read_blocks(Text text)
{
    Blocks blocks = {0};
    uint32_t row = 0;
    for (Scanner scanner = {.rest = text}; scanner_next(&scanner);) {
        const Text line = scanner.line;
        const uint32_t y = row % FILLIT_BLOCK_SIDE;
        const bool starts_block = line.length > 0 && y == 0;
        if (starts_block && blocks.count == FILLIT_MAX_PIECES) {
            blocks.rest = text_from(text, (size_t)(line.data - text.data));
            break;
        }
        if (starts_block)
            blocks.items[blocks.count++].lines = line;
        if (line.length > 0) {
            Text *lines = &blocks.items[blocks.count - 1].lines;
            lines->length = (size_t)(line.data - lines->data) + line.length;
        }
        for (uint32_t x = 0; x < MIN(line.length, FILLIT_BLOCK_SIDE); x++)
            if (line.data[x] == '#')
                fillit_board_flip(&blocks.items[blocks.count - 1].cells, fillit_cell(x, y));
        row = line.length > 0 ? row + 1 : 0;
        blocks.oversized |= MAX(row, line.length) > FILLIT_BLOCK_SIDE;
    }
    return blocks;
}

static void write_block(const Block *block, Buffer *out)
{
    if (block->lines.length > 0) {
        buffer_add(out, block->lines);
        buffer_add_char(out, '\n');
        return;
    }
    for (uint32_t y = 0; y < FILLIT_BLOCK_SIDE; y++) {
        for (uint32_t x = 0; x < FILLIT_BLOCK_SIDE; x++)
            buffer_add_char(out, fillit_board_has(&block->cells, fillit_cell(x, y)) ? '#' : '.');
        buffer_add_char(out, '\n');
    }
}

static void write_blocks(const Blocks *blocks, TextEdit *edit)
{
    Buffer *out = text_edit_replace(edit, edit->rest);
    for (uint32_t block = 0; block < blocks->count; block++) {
        buffer_add(out, block > 0 ? TEXT("\n") : TEXT(""));
        write_block(&blocks->items[block], out);
    }
    buffer_add(out, blocks->rest.length > 0 ? TEXT("\n") : TEXT(""));
    buffer_add(out, blocks->rest);
}

static void move_block(Blocks *blocks, uint32_t from, uint32_t to)
{
    const Block moved = blocks->items[from];
    for (; from < to; from++)
        blocks->items[from] = blocks->items[from + 1];
    for (; from > to; from--)
        blocks->items[from] = blocks->items[from - 1];
    blocks->items[to] = moved;
}

static void close_editor(Editor *editor)
{
    run_destroy(((FillitEditor *)editor)->run);
}

static bool read_text(Editor *editor)
{
    FillitEditor *self = (FillitEditor *)editor;
    FillitProblem *finished = &self->finished;
    close_editor(editor);
    self->blocks = read_blocks(editor->text);
    self->dragged = self->blocks; /* it must not point into an earlier text */
    finished->piece_count = 0;
    for (uint32_t block = 0; block < self->blocks.count; block++) {
        const uint32_t shape = fillit_shape_find(self->blocks.items[block].cells);
        if (shape == NONE)
            continue;
        self->block_of[finished->piece_count] = block;
        finished->shapes[finished->piece_count++] = (uint8_t)shape;
    }
    self->run = finished->piece_count > 0 ? fillit_fast.start(finished) : NULL;
    return self->run || finished->piece_count == 0;
}

static bool work(Editor *editor)
{
    Run *run = ((FillitEditor *)editor)->run;
    if (!run || run->progress != PROGRESS_PAUSED)
        return false;
    fillit_fast.advance(run, AT_STEP(run->position.step + STEPS_AT_ONCE));
    return true;
}

static const FillitRun *solution(const FillitEditor *self)
{
    return self->run && self->run->progress == PROGRESS_FINISHED ? fillit_run(self->run) : NULL;
}

static Phrase find_missing(const Blocks *blocks)
{
    for (uint32_t block = 0; block < blocks->count && !blocks->oversized; block++) {
        const uint32_t count = fillit_board_count(blocks->items[block].cells);
        if (count != FILLIT_SHAPE_CELLS)
            return phrase("Piece %c has %s, and needs 4.", fillit_letter(block),
                          phrase_count(count, "cell").text);
        if (fillit_shape_find(blocks->items[block].cells) == NONE)
            return phrase("The cells of piece %c must touch by their sides.", fillit_letter(block));
    }
    return phrase("%s", blocks->count == 0 ? "There are no pieces yet: add one." : "");
}

static EditorStatus status(const Editor *editor)
{
    const FillitEditor *self = (const FillitEditor *)editor;
    const FillitRun *solved = solution(self);
    EditorStatus status = {{{stat_count(self->blocks.count, "piece", "pieces"),
                             {phrase("–"), "square"},
                             {phrase("–"), "holes"}}},
                           .missing = find_missing(&self->blocks)};
    if (!solved)
        return status;
    const uint32_t side = solved->side;
    status.stats.items[1].value = phrase("%u×%u", side, side);
    status.stats.items[2] = stat_count(fillit_run_spare_cells(solved), "hole", "holes");
    status.result = phrase("%u×%u is the smallest square", side, side);
    status.is_solution = true;
    return status;
}

static void draw_tetromino(Frame *frame, uint32_t block, uint32_t shape, FillitGrid grid,
                           uint32_t spot, bool lettered)
{
    FillitStyle style = fillit_style_solid(frame->theme, block);
    style.letter = lettered ? style.letter : 0;
    fillit_draw_piece(frame, block, shape, fillit_piece_box(grid, shape, spot), style);
}

static void draw_panel(Editor *editor, Frame *frame, Rect area)
{
    const FillitEditor *self = (FillitEditor *)editor;
    const FillitRun *solved = solution(self);
    if (!solved)
        return;
    panel_heading(frame, &area, "OUR SQUARE",
                  self->finished.piece_count < self->blocks.count ? "of the finished pieces" : "");
    const FillitGrid grid = {{area.x, area.y + 4}, floor(MIN(area.w, area.h - 4) / solved->side)};
    FillitBoard cells = fillit_board_rectangle(solved->side, solved->side);
    for (uint32_t cell; fillit_board_next(&cells, &cell);)
        fillit_draw_cell(frame, fillit_cell_rect(grid, cell), frame->theme->card);
    for (uint32_t piece = 0; piece < self->finished.piece_count; piece++)
        draw_tetromino(frame, self->block_of[piece], self->finished.shapes[piece], grid,
                       solved->spots[piece], true);
}

static double strip_height(const Frame *frame, double card_width)
{
    return frame->touch ? least_target(frame) + 4 : round(CLAMP(card_width * 0.17, 18.0, 28.0));
}

static FillitGrid card_grid(const FillitEditor *self, Rect card)
{
    const double cell_size = floor(card.w * 0.88 / FILLIT_BLOCK_SIDE);
    return (FillitGrid){
        {card.x + floor(card.w / 2 - 2 * cell_size), card.y + self->strip_height + 2}, cell_size};
}

static bool has_large_card(const FillitEditor *self)
{
    return self->large_card.w > 0;
}

/* Lays out the cards at the largest size at which they all fit. False if that is too small. */
static bool place_cards(FillitEditor *self, const Frame *frame, uint32_t count)
{
    const Camera *camera = &self->editor.camera;
    const Rect area = camera->fit;
    double width = MAX_CARD_WIDTH + 2;
    double height = 0;
    uint32_t columns = 1;
    do {
        width -= 2;
        if (width < (frame->touch ? MIN_TOUCH_CARD_WIDTH : MIN_CARD_WIDTH))
            return false;
        height = round(width * 0.94) + strip_height(frame, width);
        columns = (uint32_t)fmax((area.w + CARD_GAP) / (width + CARD_GAP), 1);
    } while (ceil((double)count / columns) * (height + CARD_GAP) > area.h + CARD_GAP);
    const double left = floor(rect_centre(area).x - (columns * (width + CARD_GAP) - CARD_GAP) / 2);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t row = i / columns;
        const Point fitted = {left + i % columns * (width + CARD_GAP),
                              area.y + row * (height + CARD_GAP)};
        const Point corner =
            picture_to_screen(camera_picture(camera), screen_to_picture(area, fitted));
        self->cards[i] =
            (Rect){round(corner.x), round(corner.y), width * camera->zoom, height * camera->zoom};
    }
    self->strip_height = strip_height(frame, width * camera->zoom);
    return true;
}

/* The large card is on the left. The small ones are beside it, over the button that adds one. */
static void place_large_card(FillitEditor *self, const Frame *frame, uint32_t count, Rect area)
{
    self->strip_height = strip_height(frame, MAX_CARD_WIDTH);
    const double width = floor(CLAMP(fmin(area.w * 0.55, (area.h - self->strip_height) / 0.94),
                                     80.0, 1.5 * MAX_CARD_WIDTH));
    self->large_card = (Rect){area.x, area.y, width, round(width * 0.94) + self->strip_height};
    rect_cut_left(&area, width + CARD_GAP);
    self->large_card.y += floor(fmax(area.h - self->large_card.h, 0) / 2);
    area = rect_around(rect_centre(area), area.w, fmin(area.h, 1.5 * self->large_card.h));
    self->cards[count] = rect_cut_bottom(&area, control_height(frame));
    double pitch = MAX_SMALL_CARD_WIDTH;
    while (pitch > 2 * SMALL_CARD_GAP &&
           floor((area.w + SMALL_CARD_GAP) / pitch) * floor(area.h / pitch) < count)
        pitch--;
    const uint32_t columns = (uint32_t)fmax((area.w + SMALL_CARD_GAP) / pitch, 1);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t row = i / columns;
        self->cards[i] = (Rect){area.x + i % columns * pitch, area.y + row * pitch,
                                pitch - SMALL_CARD_GAP, pitch - SMALL_CARD_GAP};
    }
}

static void draw_small_card(Frame *frame, Rect card, uint32_t block, FillitBoard cells, bool chosen)
{
    const Theme *theme = frame->theme;
    const Colour edge = fillit_shape_find(cells) == NONE ? theme->warning : theme->border;
    canvas_box(frame->canvas, card, 4, theme->panel, chosen ? 2 : 1, chosen ? theme->accent : edge);
    const FillitGrid grid = fillit_grid_around(frame, rect_centre(card),
                                               card.w * 0.8 / FILLIT_BLOCK_SIDE, FILLIT_BLOCK_SIDE);
    for (uint32_t cell; fillit_board_next(&cells, &cell);)
        canvas_fill(frame->canvas, fillit_cell_rect(grid, cell), fillit_thin_colour(theme, block));
    if (card.w >= 3 * STYLE_HEADING.size)
        draw_text_at(frame, (Point){rect_right(card) - 8, rect_bottom(card) - 9}, STYLE_HEADING,
                     theme->muted, (const char[]){fillit_letter(block), '\0'});
}

static void draw_card(const FillitEditor *self, Frame *frame, Rect card, uint32_t block,
                      FillitBoard cells, bool held)
{
    const Theme *theme = frame->theme;
    const FillitGrid grid = card_grid(self, card);
    const uint32_t shape = fillit_shape_find(cells);
    const Colour edge = shape == NONE ? theme->warning : theme->border;
    canvas_box(frame->canvas, card, CORNER_RADIUS + 1, theme->panel,
               held || shape == NONE ? 1.5 : 1, held ? theme->accent : edge);
    Rect strip = rect_inset(rect_cut_top(&card, self->strip_height), 2, 2);
    const Action remove = {ACTION_REMOVE_BLOCK, block};
    const Phrase label = phrase("Remove piece %c", fillit_letter(block));
    button_draw(frame, rect_cut_right(&strip, strip.h),
                (Button){label.text, remove, "Remove", .look = BUTTON_PLAIN, .sign = "×"});
    rect_cut_left(&strip, grid.origin.x - strip.x + 2);
    draw_text(frame, strip, ALIGN_LEFT, STYLE_STRONG, theme->text,
              (const char[]){fillit_letter(block), '\0'});
    FillitBoard all = fillit_board_rectangle(FILLIT_BLOCK_SIDE, FILLIT_BLOCK_SIDE);
    for (uint32_t cell; fillit_board_next(&all, &cell);) {
        const Rect rect = fillit_cell_rect(grid, cell);
        const Colour empty = rect_contains(rect, frame->pointer) ? theme->line : theme->card;
        fillit_draw_cell(frame, rect,
                         fillit_board_has(&cells, cell) ? theme_swatches[block] : empty);
    }
    if (shape != NONE)
        draw_tetromino(frame, block, shape, grid,
                       fillit_board_first(&cells) - fillit_shapes[shape].cells[0], false);
}

static uint32_t block_at(const FillitEditor *self, Point point)
{
    for (uint32_t block = 0; block < self->blocks.count; block++)
        if (rect_contains(self->cards[block], point))
            return block;
    return self->chosen < self->blocks.count && rect_contains(self->large_card, point)
               ? self->chosen
               : NONE;
}

static uint32_t cell_at(const FillitEditor *self, uint32_t block, Point point)
{
    const Rect card = has_large_card(self) ? self->large_card : self->cards[block];
    FillitBoard all = fillit_board_rectangle(FILLIT_BLOCK_SIDE, FILLIT_BLOCK_SIDE);
    for (uint32_t cell; fillit_board_next(&all, &cell);)
        if (rect_contains(fillit_cell_rect(card_grid(self, card), cell), point))
            return cell;
    return NONE;
}

static void draw_stage(Editor *editor, Frame *frame, StageLayout stage)
{
    FillitEditor *self = (FillitEditor *)editor;
    const Drag *drag = &editor->drag;
    const Blocks *blocks = drag->dragging ? &self->dragged : &self->blocks;
    const bool has_room = blocks->count < FILLIT_MAX_PIECES;
    canvas_fill(frame->canvas, stage.area, frame->theme->background);
    editor->camera.fit = rect_inset(stage.area, SCREEN_MARGIN, SCREEN_MARGIN);
    camera_limit_zoom(&editor->camera, 3);
    self->large_card = (Rect){0};
    if (!place_cards(self, frame, blocks->count + has_room)) {
        camera_fit(&editor->camera);
        place_large_card(self, frame, blocks->count, rect_inset(stage.area, GROUP_GAP, GROUP_GAP));
    }
    self->chosen = MIN(self->chosen, MAX(blocks->count, 1) - 1);
    const uint32_t held = drag->dragging ? block_at(self, drag->to) : NONE;
    for (uint32_t block = 0; block < blocks->count; block++) {
        const FillitBoard cells = blocks->items[block].cells;
        const bool chosen = block == self->chosen;
        if (has_large_card(self))
            draw_small_card(frame, self->cards[block], block, cells, chosen);
        if (chosen || !has_large_card(self))
            draw_card(self, frame, has_large_card(self) ? self->large_card : self->cards[block],
                      block, cells, block == held);
    }
    if (has_room)
        button_draw(frame, self->cards[blocks->count],
                    (Button){"Add a piece", {ACTION_ADD_BLOCK, 0}, .sign = "+ Add"});
}

/* Sets each cell along the latest part of the drag to the opposite of the drag's first cell. */
static void paint(FillitEditor *self, uint32_t block, uint32_t first)
{
    const Drag *drag = &self->editor.drag;
    const bool filling = !fillit_board_has(&self->blocks.items[block].cells, first);
    const int samples = (int)point_distance(drag->last, drag->to) + 1;
    FillitBoard *cells = &self->dragged.items[block].cells;
    self->dragged.items[block].lines = (Text){0};
    for (int i = 0; i <= samples; i++) {
        const Point point = point_lerp(drag->last, drag->to, (double)i / samples);
        const uint32_t cell = cell_at(self, block, point);
        if (cell != NONE && fillit_board_has(cells, cell) != filling)
            fillit_board_flip(cells, cell);
    }
}

/* A drag that begins on a cell paints. One that begins elsewhere on a card moves the card. */
static bool on_drag(Editor *editor)
{
    FillitEditor *self = (FillitEditor *)editor;
    const Drag *drag = &editor->drag;
    const uint32_t block = block_at(self, drag->from);
    const uint32_t target = block_at(self, drag->to);
    if (block == NONE)
        return false;
    const uint32_t first = cell_at(self, block, drag->from);
    if (drag->is_first || (first == NONE && target != NONE))
        self->dragged = self->blocks;
    if (first != NONE)
        paint(self, block, first);
    else if (target != NONE)
        move_block(&self->dragged, block, target);
    return true;
}

static void on_release(Editor *editor, TextEdit *edit)
{
    FillitEditor *self = (FillitEditor *)editor;
    const Drag *drag = &editor->drag;
    const bool on_small_card = has_large_card(self) && !rect_contains(self->large_card, drag->from);
    if (!on_drag(editor))
        return;
    if (drag->dragging || !on_small_card)
        write_blocks(&self->dragged, edit);
    if (on_small_card && block_at(self, drag->to) != NONE)
        self->chosen = block_at(self, drag->to);
}

static bool act(Editor *editor, Action action, TextEdit *edit)
{
    Blocks blocks = ((FillitEditor *)editor)->blocks;
    if (action.kind == ACTION_ADD_BLOCK && blocks.count < FILLIT_MAX_PIECES)
        ((FillitEditor *)editor)->chosen = blocks.count++;
    else if (action.kind == ACTION_REMOVE_BLOCK && action.value < blocks.count)
        move_block(&blocks, (uint32_t)action.value, --blocks.count);
    else
        return false;
    write_blocks(&blocks, edit);
    return true;
}

const EditorClass fillit_editor = {
    .size = sizeof(FillitEditor),
    .blank = "....\n....\n....\n....\n",
    .tools = {{.hint = "Click or drag over cells to draw. Drag a card by its letter to reorder."}},
    .read = read_text,
    .close = close_editor,
    .work = work,
    .status = status,
    .draw_stage = draw_stage,
    .draw_panel = draw_panel,
    .on_drag = on_drag,
    .on_release = on_release,
    .act = act,
};
