/* Finds and marks the clashes in a student's grid: the edges at which two tabs differ. */
#include "render/jigsaw/draw.h"

enum { TAG_HEIGHT = 17, TAG_PADDING = 4, MIN_CELL_WITH_TAGS = 40 };

static int32_t own_tab(const JigsawLayout *layout, uint32_t cell, JigsawSide side)
{
    return layout->jigsaw->pieces[layout->cells[cell].piece].tabs[side];
}

/* The tab that a side meets. If that is in an empty cell, its own. */
static int32_t facing_tab(const JigsawLayout *layout, uint32_t cell, JigsawSide side)
{
    const uint32_t other = jigsaw_neighbour(layout->jigsaw, cell, side);
    if (other == NONE)
        return jigsaw_border_tab(layout->jigsaw, side, cell);
    return layout->cells[other].piece != NONE ? own_tab(layout, other, jigsaw_opposite(side))
                                              : own_tab(layout, cell, side);
}

bool jigsaw_clashes(const JigsawLayout *layout, uint32_t cell, JigsawSide side)
{
    return layout->cells[cell].piece != NONE &&
           facing_tab(layout, cell, side) != own_tab(layout, cell, side);
}

Phrase jigsaw_describe_tabs(const JigsawLayout *layout, uint32_t cell)
{
    if (layout->cells[cell].piece == NONE)
        return (Phrase){""};
    Phrase text = phrase("its tabs:");
    for (JigsawSide side = JIGSAW_NORTH; side <= JIGSAW_WEST; side++) {
        phrase_add(&text, "  %c %d", "NESW"[side], own_tab(layout, cell, side));
        if (jigsaw_clashes(layout, cell, side))
            phrase_add(&text, "≠%d", facing_tab(layout, cell, side));
    }
    return text;
}

static const Point outward[JIGSAW_SIDES] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

static double tag_width(const Frame *frame, int32_t tab)
{
    return fmax(text_width(frame, STYLE_HEADING, phrase("%d", tab).text) + 2 * TAG_PADDING,
                TAG_HEIGHT);
}

/* A tab's number, on one side of the middle of an edge. */
static void draw_tag(Frame *frame, const JigsawLayout *layout, Point edge, JigsawSide side,
                     int32_t tab)
{
    const double width = tag_width(frame, tab);
    const Point centre = point_offset(edge, outward[side].x * (width / 2 + 1),
                                      outward[side].y * (TAG_HEIGHT / 2.0 + 1));
    const Rect rect = rect_around(centre, width, TAG_HEIGHT);
    if (!rect_encloses(layout->window, rect))
        return;
    canvas_box(frame->canvas, rect_inset(rect, -1, -1), 4, frame->theme->bad, 1, frame->theme->ink);
    draw_text_at(frame, centre, STYLE_HEADING, frame->theme->on_colour, phrase("%d", tab).text);
}

static void draw_clash(Frame *frame, const JigsawLayout *layout, uint32_t cell, JigsawSide side,
                       bool is_chief)
{
    const double size = layout->cell_size;
    const Point out = outward[side];
    const Point edge = point_offset(rect_centre(jigsaw_cell_rect(layout, cell)), out.x * size / 2,
                                    out.y * size / 2);
    const Point from = point_offset(edge, -out.y * size * 0.4, -out.x * size * 0.4);
    const Point to = point_offset(edge, out.y * size * 0.4, out.x * size * 0.4);
    const double width = CLAMP(size / 20, 2.0, 4.0);
    canvas_line(frame->canvas, from, to, width + 2, frame->theme->ink);
    canvas_line(frame->canvas, from, to, width, frame->theme->bad);
    const int32_t own = own_tab(layout, cell, side);
    const int32_t other = facing_tab(layout, cell, side);
    if (size >= MIN_CELL_WITH_TAGS &&
        fmax(tag_width(frame, own), tag_width(frame, other)) <= size * (is_chief ? 1 : 0.48)) {
        draw_tag(frame, layout, edge, jigsaw_opposite(side), own);
        draw_tag(frame, layout, edge, side, other);
    }
}

void jigsaw_clashes_draw(Frame *frame, const JigsawLayout *layout, uint32_t chief)
{
    if (layout->cell_size * frame->canvas->scale < JIGSAW_MIN_KNOB_CELL)
        return;
    const JigsawRange range = jigsaw_visible_range(layout);
    for (uint32_t row = range.first_row; row < range.end_row; row++) {
        for (uint32_t column = range.first_column; column < range.end_column; column++) {
            const uint32_t cell = row * layout->jigsaw->columns + column;
            for (JigsawSide side = JIGSAW_NORTH; side <= JIGSAW_WEST; side++) {
                const uint32_t other = jigsaw_neighbour(layout->jigsaw, cell, side);
                if (other > cell && jigsaw_clashes(layout, cell, side))
                    draw_clash(frame, layout, cell, side,
                               chief != NONE && (cell == chief || other == chief));
            }
        }
    }
}
