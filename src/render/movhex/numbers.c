/*
 * The numbers on each hexagon: its cost, or in bold its distance or A*'s f. A large hexagon in a
 * search has three lines: its cost, that bold number, and g+h. They lie over any line that passes.
 */
#include "render/movhex/draw.h"

#include <inttypes.h>

#define SMALLEST_NUMBERED 17.0 /* a hexagon's width, in layout units */
#define LARGE_HEXAGON 48.0
#define SMALLEST_DIGITS 8.0
#define SMALLEST_WORDS 10.0

/* As shares of a hexagon's width. */
#define WIDEST_NUMBER 0.84
#define WIDEST_SMALL_LINE 0.7
#define LINE_PITCH 0.245

/* How many times as wide as its small text is high a hexagon must be, for two lines and for three.
 */
#define ROOM_FOR_SUMS 3.7
#define ROOM_FOR_COSTS 5.3

typedef struct Number {
    char digits[DECIMAL_MAX_DIGITS + 1];
    TextStyle style;
    Rect box;
} Number;

/* The style is the largest in which the longest number fits a hexagon. */
MovhexNumbers movhex_numbers(Frame *frame, const MovhexDrawState *state, const MovhexLayout *layout)
{
    const double size = layout->size;
    const bool in_search = (state->search && !state->errors) || state->shows_printed_search;
    const uint64_t top = MAX(state->shows_distances ? state->max_distance : 1,
                             state->by_distance ? 1 : state->max_cost);
    const double digits = state->errors ? 3 : floor(log10((double)top)) + 1;
    const double readable = small_text_size(frame, SMALLEST_DIGITS);
    const double smallest = state->shows_everything ? SMALLEST_DIGITS : readable;
    const double words = state->shows_everything ? readable : MAX(readable, SMALLEST_WORDS);
    const double fitting =
        floor(MIN(MAX(size * 0.2 + 5, readable), size * 1.25 / MAX(digits, 2.0)));
    const double room = state->shows_everything ? INFINITY : size / words;
    const Rect stage = canvas_clip_rect(frame->canvas);
    return (MovhexNumbers){
        .frame = frame,
        .state = state,
        .layout = layout,
        .style = {FACE_REGULAR, fitting},
        .small = {FACE_REGULAR, MAX(floor(MIN(size * 0.165, 18.0)), words)},
        .smallest = smallest,
        .legible = size >= SMALLEST_NUMBERED && fitting >= smallest,
        .with_sums = in_search && movhex_shows_astar(state) && room >= ROOM_FOR_SUMS,
        .with_costs = in_search && room >= ROOM_FOR_COSTS,
        .close_up = size >= LARGE_HEXAGON || layout->extent.x * size > stage.w ||
                    layout->extent.y * size > stage.h,
    };
}

Phrase movhex_numbers_key(const MovhexNumbers *numbers)
{
    const MovhexDrawState *state = numbers->state;
    Phrase key = {""};
    if (!numbers->legible || state->errors)
        return key;
    if (movhex_shows_astar(state) && state->search->trip.weight == MOVHEX_WEIGHT_GREEDY)
        key = phrase("In bold: h.%s ", numbers->with_sums ? " Below it: g." : "");
    else if (movhex_shows_astar(state))
        key = phrase(numbers->with_sums ? "In bold: f. Below it: %s. " : "In bold: f = %s. ",
                     movhex_f_sum(state->search->trip.weight, "g", "h", " ").text);
    else if (state->printed)
        key =
            phrase("In bold: the %s. ", state->shows_printed_search ? "distance" : "printed cost");
    else if (state->search && (state->shows_distances || numbers->with_costs))
        key = phrase("In bold: the distance from S. ");
    if (!numbers->with_costs && !state->by_distance)
        phrase_add(&key, "%s: the cost to leave.", key.text[0] ? "Not bold" : "Numbers");
    return key;
}

/* The ends of a trip show letters instead of numbers, unless there is room for both. */
static bool shows_letter_only(const MovhexNumbers *numbers, MovhexHex hex)
{
    const MovhexCommand *command = numbers->state->command;
    const int64_t *at = command->numbers;
    return command->verb == MOVHEX_TRAVEL_COST && !numbers->with_costs &&
           !numbers->state->hides_ends &&
           ((at[0] == hex.x && at[1] == hex.y) || (at[2] == hex.x && at[3] == hex.y));
}

static bool write_phrase(Number *number, Phrase text)
{
    const size_t length = strlen(text.text);
    if (length == 0 || length >= sizeof number->digits)
        return false;
    memcpy(number->digits, text.text, length + 1);
    return true;
}

static bool write_error(const MovhexNumbers *numbers, MovhexHex hex, Number *number)
{
    const MovhexDiagnosis *errors = numbers->state->errors;
    const MovhexSample *sample = movhex_diagnosis_sample(errors, hex);
    return sample && write_phrase(number, movhex_error_text(errors, sample));
}

/* In an overview the usual cost of 1 is left out, so that the rest stand out. */
static bool write_value(const MovhexNumbers *numbers, MovhexHex hex, Number *number)
{
    const MovhexDrawState *state = numbers->state;
    const MovhexSearch *search = state->search;
    if (!(state->shows_distances || numbers->with_costs) ||
        movhex_shown_state(state, hex) == MOVHEX_UNSEEN) {
        const uint8_t cost = movhex_shown_cost(state, hex);
        *buffer_put_decimal(number->digits, cost) = '\0';
        return !state->by_distance && !numbers->with_costs && (cost > 1 || numbers->close_up);
    }
    number->style.face = FACE_BOLD;
    if (state->printed) {
        const uint32_t cell = movhex_cell(state->terrain, hex);
        return write_phrase(
            number, phrase("%" PRId64, movhex_log_hex(state->log, state->printed, cell).value));
    }
    const uint64_t distance = movhex_inspect_hex(search, hex).distance;
    if (movhex_is_astar(search))
        return write_phrase(number, movhex_f_text(search->trip.weight, distance,
                                                  movhex_inspect_bound(search, hex)));
    *buffer_put_decimal(number->digits, distance) = '\0';
    return true;
}

/* False if the hexagon shows no number. */
static bool number_of(const MovhexNumbers *numbers, MovhexHex hex, Number *number)
{
    const double size = numbers->layout->size;
    number->style = numbers->style;
    if (!numbers->legible || shows_letter_only(numbers, hex) ||
        !(numbers->state->errors ? write_error : write_value)(numbers, hex, number))
        return false;
    const double height = numbers->style.size * 1.2;
    const double width = text_width(numbers->frame, number->style, number->digits);
    if (width > size * WIDEST_NUMBER)
        number->style =
            style_to_fit_width(numbers->frame, number->style, size * WIDEST_NUMBER, number->digits);
    Point centre = movhex_layout_point(numbers->layout, hex);
    if (numbers->with_sums && !numbers->with_costs && number->style.face == FACE_BOLD)
        centre.y -= size * LINE_PITCH * 0.4;
    number->box = rect_around(centre, CLAMP(width + height * 0.35, height, size * 0.88), height);
    return number->style.size >= numbers->smallest;
}

void movhex_number_ring_draw(const MovhexNumbers *numbers, MovhexHex hex, double width,
                             Colour colour)
{
    Number number;
    if (!numbers->with_sums && !numbers->with_costs && number_of(numbers, hex, &number))
        canvas_rounded(numbers->frame->canvas, rect_inset(number.box, -width, -width), INFINITY,
                       colour);
}

static Colour ink_on(const Theme *theme, Colour fill)
{
    return colour_fade(colour_is_pale(fill) ? theme->ink : theme->white, 0.85);
}

static void draw_small_line(const MovhexNumbers *numbers, Point centre, Colour fill,
                            const char *text)
{
    Frame *frame = numbers->frame;
    const TextStyle style =
        style_to_fit_width(frame, numbers->small, numbers->layout->size * WIDEST_SMALL_LINE, text);
    if (style.size < numbers->smallest)
        return;
    canvas_rounded(frame->canvas,
                   rect_around(centre, text_width(frame, style, text) + 2, style.size * 0.95),
                   INFINITY, fill);
    draw_text_at(frame, centre, style, ink_on(frame->theme, fill), text);
}

static Phrase sum_text(const MovhexSearch *search, MovhexHex hex)
{
    const Phrase g = phrase("%" PRIu64, movhex_inspect_hex(search, hex).distance);
    const Phrase h = phrase("%" PRIu32, movhex_inspect_bound(search, hex));
    return search->trip.weight == MOVHEX_WEIGHT_GREEDY
               ? g
               : movhex_f_sum(search->trip.weight, g.text, h.text, "");
}

/* Without this, bits of a slanted route would show between the lines of text. */
static void clear_between_lines(const MovhexNumbers *numbers, MovhexHex hex, Colour fill)
{
    const double pitch = numbers->layout->size * LINE_PITCH;
    const Point centre = movhex_layout_point(numbers->layout, hex);
    const double width = pitch * 1.7;
    canvas_fill(numbers->frame->canvas,
                (Rect){centre.x - width / 2, centre.y - pitch, width,
                       numbers->with_sums ? 2 * pitch : pitch},
                fill);
}

static void draw_numbers_of(const MovhexNumbers *numbers, const MovhexHexColours *palette,
                            MovhexHex hex)
{
    Frame *frame = numbers->frame;
    const MovhexDrawState *state = numbers->state;
    const double pitch = numbers->layout->size * LINE_PITCH;
    Number number;
    Colour fill = 0;
    const bool has_number = number_of(numbers, hex, &number);
    if (!has_number && !numbers->with_costs)
        return;
    movhex_hex_colours_row(palette, hex, 1, 1, &fill);
    if (state->errors)
        fill =
            movhex_error_colour(frame->theme, state, movhex_diagnosis_sample(state->errors, hex));
    if (numbers->with_costs && has_number)
        clear_between_lines(numbers, hex, fill);
    if (numbers->with_costs)
        draw_small_line(numbers, point_offset(movhex_layout_point(numbers->layout, hex), 0, -pitch),
                        fill, phrase("cost %d", movhex_cost(state->terrain, hex)).text);
    if (!has_number)
        return;
    const Point centre = rect_centre(number.box);
    canvas_rounded(frame->canvas, number.box, INFINITY, fill);
    if (numbers->with_sums && number.style.face == FACE_BOLD)
        draw_small_line(numbers, point_offset(centre, 0, MAX(pitch, numbers->small.size * 1.15)),
                        fill, sum_text(state->search, hex).text);
    draw_text_at(frame, centre, number.style, ink_on(frame->theme, fill), number.digits);
}

void movhex_numbers_draw(const MovhexNumbers *numbers)
{
    const MovhexLayout *layout = numbers->layout;
    if (!numbers->legible)
        return;
    MovhexHexColours palette;
    movhex_hex_colours_init(&palette, numbers->frame->theme, numbers->state, true);
    for (int32_t i = 0; i < layout->band_count; i++) {
        MovhexBand band = movhex_layout_band(layout, i);
        if (!movhex_layout_crop(layout, canvas_clip_rect(numbers->frame->canvas), &band))
            continue;
        for (int32_t y = band.first.y; y <= band.last.y; y++)
            for (int32_t x = band.first.x; x <= band.last.x; x++)
                draw_numbers_of(numbers, &palette, (MovhexHex){x, y});
    }
}
