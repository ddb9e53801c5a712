/* The task's picture: the view's map, the question marks and the cursor, and keys for the digits.
 */
#include "render/movhex/draw.h"

#define LARGEST_HEXAGON 130.0
#define KEYPAD_HEIGHT 48.0
#define WIDEST_KEY 46.0
#define STAGE_PADDING 12.0
#define WIDE_STAGE 2.5 /* width over height */
#define COLUMN_SHARE 0.4

enum { DIGITS = 10, WORD_KEY_UNITS = 2 };

static MovhexDrawState draw_state_of(const MovhexTask *state)
{
    const MovhexSearch *search = state->search;
    return (MovhexDrawState){
        .terrain = &state->terrain,
        .command = &search->trip.command,
        .answer = search->answer,
        .phase = 1,
        .search = search,
        .route_search = search,
        .shows_frontier = true,
        .shows_distances = true,
        .shows_everything = true,
        .max_cost = movhex_scale_end(&state->terrain),
        .max_distance = 1,
    };
}

static TextStyle bold_style(const Frame *frame, double size)
{
    return style_legible(frame, (TextStyle){FACE_BOLD, ceil(size)});
}

static void draw_key(Frame *frame, Rect *row, double width, Action action, const char *label)
{
    const Theme *theme = frame->theme;
    const Rect key = rect_inset(rect_cut_left(row, width), 2, 5);
    const bool hovered = frame_button(frame, key, label, action, NULL);
    const bool enters = action.kind == ACTION_ENTER;
    canvas_rounded(frame->canvas, key, CORNER_RADIUS, enters ? theme->accent : theme->card);
    if (hovered)
        canvas_outline(frame->canvas, key, CORNER_RADIUS, 2, theme->solid);
    draw_text(frame, key, ALIGN_CENTRE,
              style_to_fit_width(frame, bold_style(frame, 16), key.w, label),
              enters ? theme->on_colour : theme->text, label);
}

static void draw_keypad(Frame *frame, Rect strip)
{
    const double units = DIGITS + 2 * WORD_KEY_UNITS;
    const double unit = floor(fmin(WIDEST_KEY, (strip.w - 2 * STAGE_PADDING) / units));
    Rect row = rect_around(rect_centre(strip), unit * units, strip.h);
    for (int64_t i = 1; i <= DIGITS; i++)
        draw_key(frame, &row, unit, (Action){ACTION_DIGIT, i % DIGITS},
                 phrase_number((uint64_t)i % DIGITS).text);
    draw_key(frame, &row, WORD_KEY_UNITS * unit, (Action){ACTION_ERASE, 0}, "Erase");
    draw_key(frame, &row, WORD_KEY_UNITS * unit, (Action){ACTION_ENTER, 0}, "Enter");
}

/* A tag at the right of a hexagon's middle line, where it hides none of the numbers. */
static void draw_question(const MovhexTaskView *self, Frame *frame, MovhexHex hex)
{
    const Theme *theme = frame->theme;
    const bool asked = movhex_hex_equal(hex, self->cursor);
    const TextStyle style = bold_style(frame, CLAMP(self->layout.size * 0.17, 11.0, 20.0));
    const Phrase text = asked && self->typed != NONE ? phrase("%u", self->typed) : phrase("?");
    const double height = style.size * 1.4;
    const double width = fmax(text_width(frame, style, text.text) + 8, height);
    const Point centre = movhex_layout_point(&self->layout, hex);
    const Rect tag =
        rect_around(point_offset(centre, self->layout.size * 0.2 + width / 2, 0), width, height);
    const Colour colour =
        asked && task_shows_mistake(&self->state.base) ? theme->bad : theme->solid;
    canvas_box(frame->canvas, tag, 6, asked ? colour : theme->background, 1.5, colour);
    draw_text_at(frame, rect_centre(tag), style, asked ? theme->on_colour : theme->text, text.text);
}

/* On the upper right side of the hexagon, clear of its tag. */
static void draw_cross(Frame *frame, const MovhexLayout *layout, MovhexHex hex)
{
    const Point centre =
        point_offset(movhex_layout_point(layout, hex), layout->size * 0.44, -layout->size * 0.3);
    const double radius = CLAMP(layout->size * 0.16, 8.0, 20.0);
    canvas_disc(frame->canvas, centre, radius, frame->theme->bad);
    canvas_cross(frame->canvas, centre, radius * 0.4, frame->theme->on_colour);
}

/* The dots on its corners tell it from the other borders, and not by colour alone. */
static void draw_cursor(Frame *frame, const MovhexLayout *layout, MovhexHex hex, Colour colour)
{
    const Point centre = movhex_layout_point(layout, hex);
    movhex_outline_draw(frame, layout, hex, colour);
    for (int corner = 0; corner < MOVHEX_SIDES; corner++)
        canvas_disc(frame->canvas, movhex_corner(centre, layout->size * MOVHEX_HEX_RADIUS, corner),
                    layout->size * 0.07, frame->theme->solid);
}

static void draw_marks(const MovhexTaskView *self, Frame *frame)
{
    const MovhexTask *state = &self->state;
    const MovhexLayout *layout = &self->layout;
    const Theme *theme = frame->theme;
    const bool settles = state->waiting_count == 0;
    const bool was_wrong = task_shows_mistake(&state->base);
    MovhexHex hovered;
    if (movhex_layout_hex(layout, frame->pointer, &hovered) &&
        movhex_task_can_choose(state, hovered))
        movhex_outline_draw(frame, layout, hovered, colour_fade(theme->secondary, 0.6));
    if (!settles || self->shows_cursor || was_wrong)
        draw_cursor(frame, layout, self->cursor, was_wrong ? theme->bad : theme->secondary);
    for (uint32_t i = 0; i < state->waiting_count; i++)
        draw_question(self, frame, state->waiting[i]);
    if (was_wrong)
        draw_cross(frame, layout, self->cursor);
}

void movhex_task_draw(Task *task, Frame *frame, Rect area)
{
    MovhexTaskView *self = (MovhexTaskView *)task;
    const MovhexTask *state = &self->state;
    const MovhexDrawState picture = draw_state_of(state);
    MovhexLayout *layout = &self->layout;
    Rect map_area = area;
    /* On a wide, low stage, the legend and the keypad stand beside the map. */
    const bool beside = area.w > WIDE_STAGE * area.h;
    Rect column = rect_cut_right(&map_area, beside ? floor(area.w * COLUMN_SHARE) : 0);
    const double legend_height =
        movhex_stage_legend_height(frame, &picture, beside ? column.w : area.w);
    /* Under the map of a slide, the keypad takes the place of the legend when it is needed. */
    const bool shared = frame->for_audience && !beside;
    const double height =
        shared ? fmax(legend_height, KEYPAD_HEIGHT) : legend_height + KEYPAD_HEIGHT;
    column = beside ? rect_around(rect_centre(column), column.w, height)
                    : rect_cut_bottom(&map_area, height);
    const Rect keypad = shared ? rect_around(rect_centre(column), column.w, KEYPAD_HEIGHT)
                               : rect_cut_bottom(&column, KEYPAD_HEIGHT);
    *layout = movhex_layout_fold(state->terrain.columns, state->terrain.rows);
    movhex_layout_place(layout, movhex_layout_fit(layout, movhex_area_inside_axes(frame, map_area),
                                                  LARGEST_HEXAGON));
    movhex_tiles_draw(frame, &picture, layout, area);
    movhex_top_layer_draw(frame, &picture, layout);
    movhex_axis_labels_draw(frame, &picture, layout, map_area);
    if (!shared || state->waiting_count == 0)
        movhex_stage_legend_draw(frame, &picture, layout, column);
    if (!state->base.done)
        draw_marks(self, frame);
    if (state->waiting_count > 0)
        draw_keypad(frame, keypad);
}
