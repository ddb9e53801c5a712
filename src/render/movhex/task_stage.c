/* The task's picture: the view's map, the question marks and the cursor, and keys for the digits.
 */
#include "render/movhex/draw.h"

#include "render/widgets/legend.h"

#define LARGEST_HEXAGON 130.0
#define KEY_HEIGHT 48.0 /* with its gaps */
#define WIDEST_KEY 46.0
#define STAGE_PADDING 12.0
#define WIDE_STAGE 2.5 /* width over height */
#define SMALL_WIDE_STAGE 1.9
#define NARROWEST_COLUMN 204.0
#define LEAST_MAP_HEIGHT 230.0
#define COLUMN_SHARE 0.4

enum { DIGITS = 10, KEYS = DIGITS + 2, WORD_KEY_UNITS = 2, KEY_GAP = 4 };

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

static void draw_key(Frame *frame, Rect place, Action action, const char *label)
{
    const Theme *theme = frame->theme;
    const Rect key =
        rect_inset(place, KEY_GAP / 2.0, (place.h - fmax(38, least_target(frame))) / 2);
    const bool hovered = frame_button(frame, key, label, action, NULL);
    const bool enters = action.kind == ACTION_ENTER;
    canvas_rounded(frame->canvas, key, CORNER_RADIUS, enters ? theme->accent : theme->card);
    if (hovered)
        canvas_outline(frame->canvas, key, CORNER_RADIUS, 2, theme->solid);
    draw_text(frame, key, ALIGN_CENTRE,
              style_to_fit_width(frame, bold_style(frame, 16), key.w, label),
              enters ? theme->on_colour : theme->text, label);
}

/* One row if its keys are wide enough; else the keys are all alike, in two rows or three. */
static int keypad_rows(const Frame *frame, double width)
{
    const double word =
        text_width(frame, (TextStyle){FACE_BOLD, readable_text_size(frame)}, "Erase") + KEY_GAP;
    const double room = width - 2 * STAGE_PADDING;
    const double digit = fmax(word / WORD_KEY_UNITS, fmax(least_target(frame), 18) + KEY_GAP);
    if (room >= (DIGITS + 2 * WORD_KEY_UNITS) * ceil(digit))
        return 1;
    return room >= KEYS / 2.0 * ceil(fmax(word, digit)) ? 2 : 3;
}

static double keypad_height(const Frame *frame, double width)
{
    const int rows = keypad_rows(frame, width);
    return rows == 1 ? fmax(KEY_HEIGHT, least_target(frame))
                     : rows * (fmax(38, least_target(frame)) + KEY_GAP);
}

static void draw_keypad(Frame *frame, Rect strip)
{
    const int rows = keypad_rows(frame, strip.w);
    const int columns = KEYS / rows;
    const double units = rows == 1 ? DIGITS + 2 * WORD_KEY_UNITS : columns;
    const double widest = fmax(WIDEST_KEY * (rows == 1 ? 1 : 1.5), least_target(frame) + KEY_GAP);
    const double unit = floor(fmin(widest, (strip.w - 2 * STAGE_PADDING) / units));
    Rect rest = rect_around(rect_centre(strip), unit * units, strip.h);
    Rect row = {0};
    for (int key = 0; key < KEYS; key++) {
        if (key % columns == 0)
            row = rect_cut_top(&rest, strip.h / rows);
        const Rect place =
            rect_cut_left(&row, key >= DIGITS && rows == 1 ? WORD_KEY_UNITS * unit : unit);
        if (key < DIGITS)
            draw_key(frame, place, (Action){ACTION_DIGIT, (key + 1) % DIGITS},
                     phrase("%d", (key + 1) % DIGITS).text);
        else
            draw_key(frame, place, (Action){key == DIGITS ? ACTION_ERASE : ACTION_ENTER, 0},
                     key == DIGITS ? "Erase" : "Enter");
    }
}

/* A tag at the right of a hexagon's middle line. A long one grows to the left, and not over the
 * next number. */
static void draw_question(const MovhexTaskView *self, const MovhexNumbers *numbers, MovhexHex hex)
{
    Frame *frame = numbers->frame;
    const Theme *theme = frame->theme;
    const bool asked = movhex_hex_equal(hex, self->cursor);
    const TextStyle style = bold_style(frame, CLAMP(self->layout.size * 0.17, 11.0, 20.0));
    const Phrase text = asked && self->typed != NONE ? phrase("%u", self->typed) : phrase("?");
    const double height = CLAMP(self->layout.size * 0.26, style.size * 1.05, style.size * 1.4);
    const double width = fmax(text_width(frame, style, text.text) + 8, height);
    const Point centre = movhex_layout_point(&self->layout, hex);
    const double right = fmin(self->layout.size * 0.2 + width, self->layout.size * 0.7);
    const double down = numbers->is_tight && !movhex_has_number(numbers, hex) ? height * 0.42 : 0;
    const Rect tag = rect_around(point_offset(centre, right - width / 2, down), width, height);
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
    const MovhexDrawState picture = draw_state_of(state);
    const MovhexNumbers numbers = movhex_numbers(frame, &picture, layout);
    for (uint32_t i = 0; i < state->waiting_count; i++)
        draw_question(self, &numbers, state->waiting[i]);
    if (was_wrong)
        draw_cross(frame, layout, self->cursor);
}

Phrase movhex_task_describe_hex(const MovhexTask *task, MovhexHex hex)
{
    const MovhexCommand *trip = &task->search->trip.command;
    Card card = {.title = phrase("Hexagon %s", movhex_hex_name(hex).text)};
    for (size_t end = 0; end < 2; end++)
        if (movhex_hex_equal(hex, movhex_named_hex(trip, end)))
            phrase_add(&card.title, ", the %s", end == 0 ? "start" : "goal");
    card_add(&card, "Cost %d to leave", task->terrain.costs[movhex_cell(&task->terrain, hex)]);
    movhex_describe_distance(&card, task->search, hex);
    return card_words(&card);
}

static void name_choices(const MovhexTaskView *self, Frame *frame)
{
    const MovhexLayout *layout = &self->layout;
    for (MovhexHex hex = {0, 0}; hex.y < layout->rows; hex.y++)
        for (hex.x = 0; hex.x < layout->columns; hex.x++)
            if (movhex_task_can_choose(&self->state, hex))
                task_name_choice(frame,
                                 rect_around(movhex_layout_point(layout, hex), layout->size * 0.8,
                                             layout->size * 0.8),
                                 movhex_task_describe_hex(&self->state, hex),
                                 (uint32_t)(hex.y * layout->columns + hex.x));
}

void movhex_task_draw(Task *task, Frame *frame, Rect area)
{
    MovhexTaskView *self = (MovhexTaskView *)task;
    const MovhexTask *state = &self->state;
    const MovhexDrawState picture = draw_state_of(state);
    MovhexLayout *layout = &self->layout;
    Rect map_area = area;
    /* On a wide, low stage, the legend and the keypad stand beside the map. */
    const bool is_small = stage_is_small(frame);
    const bool beside = area.w > (is_small ? SMALL_WIDE_STAGE : WIDE_STAGE) * area.h;
    Rect column = rect_cut_right(&map_area,
                                 beside ? fmax(floor(area.w * COLUMN_SHARE), NARROWEST_COLUMN) : 0);
    const double width = beside ? column.w : area.w;
    const double legend = movhex_stage_legend_height(frame, &picture, width) +
                          (beside && is_small ? 2 * legend_row_height(frame) : 0);
    const double keys = keypad_height(frame, width);
    /* Where room is short, the keypad takes the place of the legend when it is needed. */
    const bool shared =
        beside ? legend + keys > area.h
               : frame->for_audience ||
                     (is_small && area.h - legend - keys < fmin(area.w * 0.6, LEAST_MAP_HEIGHT));
    const double height = fmin(shared ? fmax(legend, keys) : legend + keys, area.h);
    column = beside ? rect_around(rect_centre(column), column.w, height)
                    : rect_cut_bottom(&map_area, height);
    const Rect keypad =
        shared ? rect_around(rect_centre(column), column.w, keys) : rect_cut_bottom(&column, keys);
    self->reach = least_target(frame) / 2;
    *layout = movhex_layout_fold(state->terrain.columns, state->terrain.rows);
    movhex_layout_place(layout, movhex_layout_fit(layout, movhex_area_inside_axes(frame, map_area),
                                                  LARGEST_HEXAGON));
    movhex_tiles_draw(frame, &picture, layout, area);
    movhex_top_layer_draw(frame, &picture, layout);
    movhex_axis_labels_draw(frame, &picture, layout, map_area);
    if (!shared || state->waiting_count == 0)
        movhex_stage_legend_draw(frame, &picture, layout, column);
    if (!state->base.done) {
        draw_marks(self, frame);
        name_choices(self, frame);
    }
    if (state->waiting_count > 0)
        draw_keypad(frame, keypad);
}
