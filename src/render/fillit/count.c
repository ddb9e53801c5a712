/* Shows the count that prunes a step: on the cells, on the tray's cards, and as a card of numbers.
 */
#include "render/fillit/draw.h"

enum { MAX_LINES = 2, PADDING = 14, LINE_GAP = 8 };

typedef struct CountLine {
    uint32_t number;
    Phrase label;
} CountLine;

typedef struct Count {
    CountLine lines[MAX_LINES]; /* the second has no label if there is only one */
    Phrase result;
} Count;

void fillit_draw_counted_cells(Frame *frame, const FillitDrawState *state, FillitGrid grid)
{
    const Theme *theme = frame->theme;
    const FillitProof *proof = &state->proof;
    const bool shaded = proof->prune == FILLIT_PRUNE_COLOURS;
    if (!shaded && proof->prune != FILLIT_PRUNE_SUMS)
        return;
    const TextStyle style = {FACE_BOLD,
                             fmax(round(grid.cell_size * 0.36), readable_text_size(frame))};
    FillitBoard cells = proof->cells;
    for (uint32_t cell, count = 1; fillit_board_next(&cells, &cell); count++) {
        const Rect rect = fillit_cell_rect(grid, cell);
        if (shaded)
            fillit_draw_cell(frame, rect, theme->muted);
        const uint32_t number = shaded ? count : fillit_proof_value(state->fast, proof, cell);
        draw_text_at(frame, rect_centre(rect), style, shaded ? theme->background : theme->text,
                     phrase("%u", number).text);
    }
}

FillitBoard fillit_draw_shaded_under(Frame *frame, const FillitDrawState *state, FillitGrid grid,
                                     FillitBoard cells)
{
    const double inset = grid.cell_size * 0.26;
    FillitBoard shaded = {{0}};
    for (uint32_t cell;
         state->proof.prune == FILLIT_PRUNE_COLOURS && fillit_board_next(&cells, &cell);) {
        if (fillit_proof_value(state->fast, &state->proof, cell) == 0)
            continue;
        fillit_draw_cell(frame, rect_inset(fillit_cell_rect(grid, cell), inset, inset),
                         frame->theme->muted);
        fillit_board_flip(&shaded, cell);
    }
    return shaded;
}

void fillit_draw_counted_piece(Frame *frame, const FillitProof *proof, uint32_t piece, Rect corner,
                               TextStyle style)
{
    const Theme *theme = frame->theme;
    if (!(proof->pieces >> piece & 1))
        return;
    if (proof->prune == FILLIT_PRUNE_NO_SPOT)
        fillit_draw_cross(frame, rect_inset(corner, -corner.w / 2, -corner.h / 2), 1);
    else if (proof->prune == FILLIT_PRUNE_COLOURS)
        fillit_draw_cell(frame, corner, theme->muted);
    else if (proof->prune == FILLIT_PRUNE_SUMS)
        draw_text(frame, (Rect){corner.x - corner.w, corner.y, 2 * corner.w, corner.h}, ALIGN_RIGHT,
                  style, theme->accent, phrase("%u", proof->needs[piece]).text);
}

static Count count_spare_cells(const FillitRun *run)
{
    const uint32_t cells = run->side * run->side;
    const uint32_t spare = fillit_run_spare_cells(run);
    return (Count){{{cells, phrase("cells in the %u×%u square", run->side, run->side)},
                    {cells - spare, phrase("cells in the pieces, 4 in each")}},
                   phrase("%u − %u = %u to spare", cells, cells - spare, spare)};
}

/* A square that has just grown was counted at its old size. */
static Phrase spare_label(const FillitDrawState *state)
{
    const FillitRun *run = state->run;
    const uint32_t side = run->event.kind == FILLIT_GREW ? run->side - 1 : run->side;
    const uint32_t needed = run->problem->piece_count * FILLIT_SHAPE_CELLS;
    const uint32_t holes = side * side - needed - state->proof.have;
    Phrase label = phrase("to spare: %u − %u", side * side, needed);
    if (holes > 0)
        phrase_add(&label, " − %s", phrase_count(holes, "hole").text);
    return label;
}

static Count count_proof(const FillitDrawState *state)
{
    const FillitProof *proof = &state->proof;
    const uint32_t have = proof->have;
    const uint32_t need = proof->need;
    const Phrase too_many = phrase("%u is more than %u", need, have);
    switch (proof->prune) {
    case FILLIT_PRUNE_AREA:
        return (Count){{{need, phrase("%s %s", need == 1 ? "cell" : "cells",
                                      state->fast ? "out of reach" : "walled off")},
                        {have, spare_label(state)}},
                       too_many};
    case FILLIT_PRUNE_NO_SPOT:
        return (Count){{{0, phrase("spots left for piece %c", fillit_proof_letter(proof))}},
                       phrase("Every piece needs one")};
    case FILLIT_PRUNE_COLOURS:
        return (Count){
            {{need, phrase("%s a shaded cell", need == 1 ? "piece needs" : "pieces need")},
             {have, phrase("shaded %s free", have == 1 ? "cell is" : "cells are")}},
            too_many};
    case FILLIT_PRUNE_SUMS:
        return (Count){
            {{have, phrase("sum of the free cells' %s numbers", fillit_proof_axis(proof))},
             {need, phrase("sum for the pieces, each at the %s edge",
                           proof->measure == FILLIT_SUM_X ? "left" : "top")}},
            phrase("%u apart: not a multiple of 4", MAX(have, need) - MIN(have, need))};
    default:
        return (Count){{{need, phrase("weight that the pieces need")},
                        {have, phrase("weight of the free cells")}},
                       phrase("The pieces need more")};
    }
}

static TextStyle label_style_of(const Frame *frame)
{
    return (TextStyle){FACE_REGULAR, small_text_size(frame, STYLE_LABEL.size) + 1};
}

/* A line of a count has room for two lines of text, and the result has one. */
static double card_height(const Frame *frame, size_t line_count)
{
    const double text = text_line_height(label_style_of(frame));
    return (double)line_count * (2 * text + LINE_GAP) + text + LINE_GAP + PADDING;
}

double fillit_count_height(const Frame *frame)
{
    return card_height(frame, MAX_LINES);
}

static void draw_card(Frame *frame, const Count *count, Colour colour, Rect area)
{
    const Theme *theme = frame->theme;
    const TextStyle label_style = label_style_of(frame);
    const double size = label_style.size;
    const TextStyle result_style = {FACE_BOLD, size};
    const TextStyle number_style = {FACE_BOLD, round(size * 1.6)};
    const double line_height = 2 * text_line_height(label_style) + LINE_GAP;
    const size_t line_count = count->lines[1].label.text[0] ? 2 : 1;
    const double height = card_height(frame, line_count);
    if (height > area.h)
        return;
    const Rect card = {area.x, area.y, area.w, height};
    canvas_box(frame->canvas, card, CORNER_RADIUS, theme->panel, 1.5, colour);
    Rect rows = rect_inset(card, PADDING, PADDING / 2.0);
    const uint32_t largest = MAX(count->lines[0].number, count->lines[1].number);
    const double number_width = text_counter_width(frame, number_style, phrase("%u", largest).text);
    for (size_t i = 0; i < line_count; i++) {
        Rect row = rect_cut_top(&rows, line_height);
        draw_text(frame, rect_cut_left(&row, number_width + 2), ALIGN_RIGHT, number_style,
                  theme->text, phrase("%u", count->lines[i].number).text);
        rect_cut_left(&row, 10);
        const char *label = count->lines[i].label.text;
        draw_paragraph_to_fit(frame, row, ALIGN_LEFT, label_style, theme->text, label);
    }
    canvas_fill(frame->canvas, (Rect){rows.x, rows.y, rows.w, 1}, theme->border);
    rect_cut_top(&rows, LINE_GAP / 2.0);
    draw_text(frame, rows, ALIGN_LEFT,
              style_to_fit_width(frame, result_style, rows.w, count->result.text), colour,
              count->result.text);
}

/* All four colours of a square with the number of cells of each, and a frame on the one in use. */
static void draw_colours(Frame *frame, const FillitDrawState *state, Rect area)
{
    const Theme *theme = frame->theme;
    const uint32_t side = fillit_drawn_side(state);
    const TextStyle style = label_style_of(frame);
    const double line = text_line_height(style) + LINE_GAP;
    const double width = area.w / FILLIT_COLOURS;
    const double size = MIN(width, area.h - 2 * line);
    draw_text(frame, rect_cut_top(&area, line), ALIGN_LEFT, style, theme->text,
              "The four colours:");
    for (uint32_t colour = 0; colour < FILLIT_COLOURS; colour++) {
        const FillitProof proof = {.measure = FILLIT_FIRST_COLOUR + colour};
        const bool in_use = proof.measure == state->proof.measure;
        const Rect box = {area.x + colour * width, area.y, size, size};
        const FillitGrid grid =
            fillit_grid_around(frame, rect_centre(box), (size - PADDING) / side, side);
        FillitBoard cells = fillit_board_rectangle(side, side);
        uint32_t count = 0;
        for (uint32_t cell; fillit_board_next(&cells, &cell);) {
            const uint32_t value = fillit_proof_value(state->fast, &proof, cell);
            fillit_draw_cell(frame, fillit_cell_rect(grid, cell),
                             value ? theme->muted : theme->panel);
            count += value;
        }
        if (in_use)
            canvas_outline(frame->canvas, box, CORNER_RADIUS, 3, theme->bad);
        draw_text(frame, (Rect){box.x, rect_bottom(box), size, line}, ALIGN_CENTRE,
                  (TextStyle){in_use ? FACE_BOLD : FACE_REGULAR, style.size},
                  in_use ? theme->bad : theme->text, phrase_count(count, "cell").text);
    }
}

void fillit_draw_count(Frame *frame, const FillitDrawState *state, Rect area)
{
    const FillitEvent *event = &state->run->event;
    const bool is_new_square =
        event->kind == FILLIT_STARTED || (event->kind == FILLIT_ASKED && event->piece == NONE);
    if (area.w <= 0)
        return;
    if (state->shows_ruled_out && state->proof.prune == FILLIT_PRUNE_COLOURS &&
        fillit_board_is_empty(state->proof.out_of_reach)) {
        draw_colours(frame, state, area);
    } else if (state->proof.prune != FILLIT_NO_PRUNE) {
        const Count count = count_proof(state);
        draw_card(frame, &count, frame->theme->bad, area);
    } else if (is_new_square) {
        const Count count = count_spare_cells(state->run);
        draw_card(frame, &count, frame->theme->accent, area);
    }
}
