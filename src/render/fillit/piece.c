/* Draws a tetromino as one joined shape, and the symbols that go on cells. */
#include "render/fillit/draw.h"

/* As fractions of a cell's size. */
#define ROUNDNESS 0.12
#define LETTER_SIZE 0.36
#define OUTLINE_WIDTH 0.045

#define MIN_LETTER_SIZE 11.0

_Static_assert((int)FILLIT_MAX_PIECES <= (int)THEME_SWATCHES, "each piece has its own colour");

Colour fillit_thin_colour(const Theme *theme, uint32_t piece)
{
    return colour_mix(theme_swatches[piece], theme->ink, colour_is_pale(theme->card) ? 0.22 : 0);
}

/* An outline that stands out from an empty cell. Every piece's own colour is pale. */
static Colour edge_colour(const Theme *theme, uint32_t piece)
{
    return colour_mix(theme_swatches[piece], theme->ink, colour_is_pale(theme->card) ? 0.5 : 0.15);
}

FillitStyle fillit_style_solid(const Theme *theme, uint32_t piece)
{
    return (FillitStyle){.fill = theme_swatches[piece],
                         .edge = colour_is_pale(theme->card) ? edge_colour(theme, piece) : 0,
                         .letter = theme->ink,
                         .inset = FILLIT_CELL_INSET};
}

FillitStyle fillit_style_hollow(const Theme *theme, uint32_t piece)
{
    return (FillitStyle){.fill = colour_mix(theme->background, theme_swatches[piece], 0.22),
                         .edge = edge_colour(theme, piece),
                         .letter = theme->text,
                         .inset = FILLIT_CELL_INSET};
}

FillitStyle fillit_style_thin(const Theme *theme, uint32_t piece, Colour edge)
{
    return (FillitStyle){.fill = theme_swatches[piece],
                         .edge = edge,
                         .halo = theme->background,
                         .inset = FILLIT_THIN_INSET};
}

/* It is wider than a thin piece, and so still shows when one lies in it. */
FillitStyle fillit_style_lifted(const Theme *theme, uint32_t piece)
{
    return (FillitStyle){.fill = theme->panel,
                         .edge = edge_colour(theme, piece),
                         .letter = theme->muted,
                         .inset = FILLIT_THIN_INSET / 2};
}

FillitGrid fillit_grid_around(const Frame *frame, Point centre, double cell_size, double side)
{
    const double scale = frame->canvas->scale;
    const double cell = MAX(floor(cell_size * scale), 1.0) / scale;
    const Rect square = rect_around(centre, side * cell, side * cell);
    return (FillitGrid){{round(square.x * scale) / scale, round(square.y * scale) / scale}, cell};
}

Rect fillit_cell_rect(FillitGrid grid, uint32_t cell)
{
    return (Rect){grid.origin.x + fillit_x(cell) * grid.cell_size,
                  grid.origin.y + fillit_y(cell) * grid.cell_size, grid.cell_size, grid.cell_size};
}

Rect fillit_piece_box(FillitGrid grid, uint32_t shape, uint32_t spot)
{
    const Rect corner = fillit_cell_rect(grid, spot);
    return (Rect){corner.x, corner.y, fillit_shapes[shape].width * grid.cell_size,
                  fillit_shapes[shape].height * grid.cell_size};
}

static bool are_joined(uint32_t earlier, uint32_t later)
{
    return later == earlier + 1 || later == earlier + FILLIT_MAX_SIDE;
}

/* Draws a bar for each two cells that touch. The 2×2 shape is one bar, or it would have a gap. */
static void fill(Canvas *canvas, const FillitShape *shape, FillitGrid grid, double inset,
                 Colour colour)
{
    const bool is_square = shape->width == shape->height;
    const double radius =
        grid.cell_size * ROUNDNESS + MAX(grid.cell_size * FILLIT_CELL_INSET - inset, 0.0);
    for (size_t i = 0; i < FILLIT_SHAPE_CELLS; i++) {
        for (size_t j = i + 1; j < FILLIT_SHAPE_CELLS; j++) {
            const bool is_bar = is_square ? j - i == FILLIT_SHAPE_CELLS - 1
                                          : are_joined(shape->cells[i], shape->cells[j]);
            const Rect first = fillit_cell_rect(grid, shape->cells[i]);
            const Rect last = fillit_cell_rect(grid, shape->cells[j]);
            const Rect bar = {first.x, first.y, rect_right(last) - first.x,
                              rect_bottom(last) - first.y};
            if (is_bar)
                canvas_rounded(canvas, rect_inset(bar, inset, inset), radius, colour);
        }
    }
}

/* The cell that touches the most others. */
static uint32_t middle_cell(const FillitShape *shape)
{
    uint32_t middle = 0;
    uint32_t most = 0;
    for (size_t i = 0; i < FILLIT_SHAPE_CELLS; i++) {
        uint32_t joints = 0;
        for (size_t j = 0; j < FILLIT_SHAPE_CELLS; j++)
            joints += are_joined(shape->cells[MIN(i, j)], shape->cells[MAX(i, j)]);
        if (joints > most) {
            most = joints;
            middle = shape->cells[i];
        }
    }
    return middle;
}

static void draw_label(Frame *frame, Rect cell, Colour ink, const char *label)
{
    const double size = round(cell.w * LETTER_SIZE);
    const double least = small_text_size(frame, MIN_LETTER_SIZE);
    if (cell.w >= least * 0.7)
        draw_text_at(frame, rect_centre(cell), (TextStyle){FACE_BOLD, MAX(size, least)}, ink,
                     label);
}

void fillit_draw_piece(Frame *frame, uint32_t piece, uint32_t shape, Rect box, FillitStyle style)
{
    const FillitShape *geometry = &fillit_shapes[shape];
    const FillitGrid grid = {{box.x, box.y}, box.w / geometry->width};
    const double scale = frame->canvas->scale;
    const double outline = round(CLAMP(grid.cell_size * OUTLINE_WIDTH, 1.5, 4.0) * scale) / scale;
    const double inset = grid.cell_size * style.inset;
    if (style.halo)
        fill(frame->canvas, geometry, grid, inset - outline, style.halo);
    if (style.edge)
        fill(frame->canvas, geometry, grid, inset, style.edge);
    fill(frame->canvas, geometry, grid, style.edge ? inset + outline : inset, style.fill);
    if (!style.letter)
        return;
    const Point at = geometry->width == geometry->height
                         ? rect_centre(box)
                         : rect_centre(fillit_cell_rect(grid, middle_cell(geometry)));
    draw_label(frame, rect_around(at, grid.cell_size, grid.cell_size), style.letter,
               (const char[]){fillit_letter(piece), style.on_trial ? '?' : '\0', '\0'});
}

void fillit_draw_letter(Frame *frame, Rect cell, uint32_t piece, Colour ink)
{
    draw_label(frame, cell, ink, (const char[]){fillit_letter(piece), '\0'});
}

void fillit_draw_cell(Frame *frame, Rect cell, Colour colour)
{
    const double inset = cell.w * FILLIT_CELL_INSET;
    canvas_rounded(frame->canvas, rect_inset(cell, inset, inset), cell.w * ROUNDNESS, colour);
    /* A projector loses the faint fill of an empty cell. */
    if (frame->for_audience)
        canvas_outline(frame->canvas, rect_inset(cell, inset, inset), cell.w * ROUNDNESS, 1,
                       frame->theme->line);
}

void fillit_draw_new_cell(Frame *frame, Rect cell)
{
    const Theme *theme = frame->theme;
    const Point centre = rect_centre(cell);
    const double arm = MAX(cell.w * 0.16, MIN(cell.w / 4, 4.0));
    fillit_draw_cell(frame, cell, colour_mix(theme->panel, theme->accent, 0.3));
    canvas_line(frame->canvas, point_offset(centre, -arm, 0), point_offset(centre, arm, 0), arm / 2,
                theme->accent);
    canvas_line(frame->canvas, point_offset(centre, 0, -arm), point_offset(centre, 0, arm), arm / 2,
                theme->accent);
}

void fillit_draw_hole(Frame *frame, Rect cell, Colour colour)
{
    canvas_disc(frame->canvas, rect_centre(cell), cell.w * 0.11, colour);
}

void fillit_draw_cross(Frame *frame, Rect cell, double size)
{
    const Point centre = rect_centre(cell);
    const double radius = cell.w * 0.27 * size;
    const double arm = radius * 0.38;
    /* The rim sets the cross off from a piece of a like colour. */
    canvas_disc(frame->canvas, centre, radius * 1.18, frame->theme->background);
    canvas_disc(frame->canvas, centre, radius, frame->theme->bad);
    for (int slope = -1; slope <= 1; slope += 2)
        canvas_line(frame->canvas, point_offset(centre, -arm, -arm * slope),
                    point_offset(centre, arm, arm * slope), radius * 0.22, frame->theme->white);
}

void fillit_draw_crosses(Frame *frame, FillitGrid grid, FillitBoard cells, double size)
{
    for (uint32_t cell; fillit_board_next(&cells, &cell);)
        fillit_draw_cross(frame, fillit_cell_rect(grid, cell), size);
}
