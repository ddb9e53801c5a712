/*
 * The numbers on the hexagons, of one kind at a time: costs, or in bold distances or A*'s f. A
 * large hexagon in a search also has "cost 3" above that, and g+h below. They lie over any line
 * that passes.
 */
#include "render/movhex/draw.h"

#include <inttypes.h>

#define LARGE_HEXAGON 48.0 /* its width, in layout units */
#define SMALLEST_DIGITS 8.0
#define SMALLEST_WORDS 10.0

/* As shares of a hexagon's width. */
#define WIDEST_NUMBER 0.84
#define WIDEST_SMALL_LINE 0.78
#define LINE_PITCH 0.245

/* How many times as wide as its small text is high a hexagon must be, for two lines and for three.
 */
#define ROOM_FOR_SUMS 3.7
#define ROOM_FOR_COSTS 5.3
#define ROOM_FOR_NAMES 4.6
#define ROOM_IN_TASK 4.4  /* for three lines that are clear of the border */
#define ROOM_ON_SLIDE 2.4 /* for any number */
#define ROOM_ON_PHONE 1.6

typedef struct Number {
    char digits[DECIMAL_MAX_DIGITS + 1];
    TextStyle style;
    Rect box;
} Number;

static bool is_weighted(const MovhexSearch *search)
{
    return search->trip.weight != MOVHEX_WEIGHT_1 && search->trip.weight != MOVHEX_WEIGHT_GREEDY;
}

/* The style is the largest in which the longest number fits a hexagon. */
MovhexNumbers movhex_numbers(Frame *frame, const MovhexDrawState *state, const MovhexLayout *layout)
{
    const double size = layout->size;
    const MovhexNumberKind kind = state->number_kind;
    const bool in_search = kind != MOVHEX_NUMBER_COST &&
                           ((state->search && !state->errors) || state->shows_printed_search);
    const uint64_t top = MAX(state->shows_distances ? state->max_distance : 1,
                             state->by_distance ? 1 : state->max_cost);
    const double digits = state->errors ? 3 : floor(log10((double)top)) + 1;
    const double readable = small_text_size(frame, SMALLEST_DIGITS);
    const double smallest = state->shows_everything ? readable_text_size(frame) : readable;
    const double words = state->shows_everything ? readable : MAX(readable, SMALLEST_WORDS);
    const double wanted = state->marks ? size * 0.31 : size * 0.2 + 5;
    const double fitting = floor(MIN(MAX(wanted, readable), size * 1.25 / MAX(digits, 2.0)));
    const double room = state->shows_everything ? INFINITY : size / words;
    const bool shows_f = movhex_shows_astar(state) && kind == MOVHEX_NUMBER_KEY;
    const double for_marked_costs = stage_is_small(frame) ? ROOM_FOR_NAMES : ROOM_FOR_SUMS;
    /* On a slide, one of the two small lines is the hexagon's name. */
    const bool with_costs =
        in_search && (state->marks ? !shows_f && room >= for_marked_costs : room >= ROOM_FOR_COSTS);
    const Rect stage = canvas_clip_rect(frame->canvas);
    return (MovhexNumbers){
        .frame = frame,
        .state = state,
        .layout = layout,
        .style = {FACE_REGULAR, fitting},
        .small = {FACE_REGULAR, MAX(floor(MIN(size * 0.165, 18.0)), words)},
        .smallest = smallest,
        .legible =
            size >= MOVHEX_SMALLEST_NUMBERED && fitting >= smallest &&
            (!state->marks || room >= (stage_is_small(frame) ? ROOM_ON_PHONE : ROOM_ON_SLIDE)),
        .in_search = in_search,
        .with_sums = in_search && shows_f && room >= ROOM_FOR_SUMS,
        .with_costs = with_costs,
        .with_letters = state->marks ? room >= ROOM_FOR_SUMS : with_costs,
        .is_tight = state->shows_everything && size < ROOM_IN_TASK * words,
        .close_up = !state->marks && (size >= LARGE_HEXAGON || layout->extent.x * size > stage.w ||
                                      layout->extent.y * size > stage.h),
    };
}

static bool shows_costs_only(const MovhexNumbers *numbers)
{
    const MovhexDrawState *state = numbers->state;
    return state->number_kind == MOVHEX_NUMBER_COST ||
           (state->number_kind == MOVHEX_NUMBER_KEY && !state->shows_distances &&
            !numbers->with_costs);
}

static Phrase name_of_numbers(const MovhexNumbers *numbers)
{
    const MovhexDrawState *state = numbers->state;
    if (shows_costs_only(numbers))
        return phrase("the cost to leave%s", numbers->close_up ? "" : ", if not 1");
    if (!state->search)
        return phrase(state->shows_printed_search ? "the distance" : "the printed cost");
    const MovhexWeight weight = state->search->trip.weight;
    if (state->number_kind == MOVHEX_NUMBER_H && is_weighted(state->search))
        return phrase("%s × h", movhex_weight_name(weight).text);
    if (state->number_kind == MOVHEX_NUMBER_H)
        return phrase("h");
    if (!movhex_shows_astar(state))
        return phrase("the distance from S");
    if (state->number_kind == MOVHEX_NUMBER_G)
        return phrase("g");
    return phrase("%s%s", weight == MOVHEX_WEIGHT_GREEDY ? "" : "f = ",
                  movhex_f_sum(weight, "g", "h", " ").text);
}

Phrase movhex_numbers_key(const MovhexNumbers *numbers)
{
    const MovhexDrawState *state = numbers->state;
    const bool has_none = state->by_distance && !state->search && !state->printed;
    if (!numbers->legible || state->errors || has_none)
        return (Phrase){""};
    if (state->marks)
        return phrase("Numbers: %s", name_of_numbers(numbers).text);
    Phrase key = phrase("%s: %s.", shows_costs_only(numbers) ? "Numbers" : "In bold",
                        name_of_numbers(numbers).text);
    if (numbers->with_sums && state->search && state->search->trip.weight == MOVHEX_WEIGHT_GREEDY)
        phrase_add(&key, " Below it: g.");
    if (numbers->with_costs)
        phrase_add(&key, " No cost shown: 1.");
    return key;
}

Phrase movhex_marked_costs(const MovhexNumbers *numbers)
{
    const MovhexDrawState *state = numbers->state;
    const bool shows_f = movhex_shows_astar(state) && state->number_kind == MOVHEX_NUMBER_KEY;
    Phrase costs = {""};
    if (!state->marks || !numbers->in_search || numbers->with_costs || shows_f)
        return costs;
    MovhexHex hex;
    /* A line may break only between two hexagons. */
    for (size_t i = 0; i < state->marks->count; i++)
        if (movhex_marked_hex(state, i, &hex))
            phrase_add(&costs, "%s(%d,\u00A0%d)\u00A0costs\u00A0%d.", costs.text[0] ? " " : "",
                       hex.x, hex.y, movhex_cost(state->terrain, hex));
    return costs;
}

static bool is_end(const MovhexNumbers *numbers, MovhexHex hex)
{
    const MovhexCommand *command = numbers->state->command;
    const int64_t *at = command->numbers;
    return command->verb == MOVHEX_TRAVEL_COST && !numbers->state->hides_ends &&
           ((at[0] == hex.x && at[1] == hex.y) || (at[2] == hex.x && at[3] == hex.y));
}

/* The ends of a trip show letters instead of numbers, unless there is room for both. */
static bool shows_letter_only(const MovhexNumbers *numbers, MovhexHex hex)
{
    return !numbers->with_letters && is_end(numbers, hex);
}

/* The usual cost of 1 is left out, so that the rest stand out. A slide has those that it marks. */
static bool has_cost_line(const MovhexNumbers *numbers, MovhexHex hex)
{
    const MovhexDrawState *state = numbers->state;
    return numbers->with_costs &&
           (state->marks ? movhex_is_marked(state, hex) : movhex_cost(state->terrain, hex) != 1);
}

static bool has_sum_line(const MovhexNumbers *numbers, MovhexHex hex)
{
    const MovhexDrawState *state = numbers->state;
    return numbers->with_sums && (!state->marks || movhex_is_marked(state, hex));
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
    const bool costs_only = shows_costs_only(numbers);
    number->style.face = FACE_BOLD;
    if (state->number_kind == MOVHEX_NUMBER_H)
        return write_phrase(
            number, movhex_f_text(search->trip.weight, 0, movhex_inspect_bound(search, hex)));
    if (costs_only || movhex_shown_state(state, hex) == MOVHEX_UNSEEN) {
        const uint8_t cost = movhex_shown_cost(state, hex);
        *buffer_put_decimal(number->digits, cost) = '\0';
        number->style.face = state->marks ? FACE_BOLD : FACE_REGULAR;
        return !state->by_distance && (costs_only || !numbers->in_search) &&
               (cost > 1 || numbers->close_up || (cost == 0 && state->marks) ||
                movhex_is_marked(state, hex));
    }
    if (state->printed) {
        const uint32_t cell = movhex_cell(state->terrain, hex);
        return write_phrase(
            number, phrase("%" PRId64, movhex_log_hex(state->log, state->printed, cell).value));
    }
    const uint64_t distance = movhex_inspect_hex(search, hex).distance;
    if (movhex_is_astar(search) && state->number_kind == MOVHEX_NUMBER_KEY)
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
    const bool has_room_above =
        !numbers->with_costs || (numbers->is_tight && !has_cost_line(numbers, hex));
    if (numbers->with_sums && has_room_above && !numbers->state->marks)
        centre.y -= size * LINE_PITCH * 0.4;
    number->box = rect_around(centre, CLAMP(width + height * 0.35, height, size * 0.88), height);
    return number->style.size >= numbers->smallest;
}

bool movhex_has_number(const MovhexNumbers *numbers, MovhexHex hex)
{
    Number number;
    return number_of(numbers, hex, &number);
}

Phrase movhex_number_of_end(const MovhexNumbers *numbers, MovhexHex hex)
{
    Number number;
    const bool has_number = numbers->state->marks && numbers->legible &&
                            shows_letter_only(numbers, hex) && write_value(numbers, hex, &number);
    return phrase("%s", has_number ? number.digits : "");
}

void movhex_number_ring_draw(const MovhexNumbers *numbers, MovhexHex hex, double width,
                             Colour colour)
{
    Number number;
    if (!has_sum_line(numbers, hex) && !has_cost_line(numbers, hex) &&
        number_of(numbers, hex, &number))
        canvas_rounded(numbers->frame->canvas, rect_inset(number.box, -width, -width), INFINITY,
                       colour);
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
    draw_text_at(frame, centre, style, theme_ink_on(frame->theme, fill), text);
}

static Phrase sum_text(const MovhexSearch *search, MovhexHex hex)
{
    const Phrase g = phrase("%" PRIu64, movhex_inspect_hex(search, hex).distance);
    const Phrase h = phrase("%" PRIu32, movhex_inspect_bound(search, hex));
    return search->trip.weight == MOVHEX_WEIGHT_GREEDY
               ? g
               : movhex_f_sum(search->trip.weight, g.text, h.text, "");
}

/* A task cannot do without the cost, so a hexagon that is too small for the word has a plus sign.
 */
static Phrase cost_text(const MovhexNumbers *numbers, MovhexHex hex)
{
    const TextStyle least = {FACE_REGULAR, readable_text_size(numbers->frame)};
    const bool has_room =
        text_width(numbers->frame, least, "cost 0") <= numbers->layout->size * WIDEST_NUMBER;
    return phrase(has_room ? "cost %d" : "+%d", movhex_cost(numbers->state->terrain, hex));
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
    const bool has_cost = has_cost_line(numbers, hex);
    const bool has_name = movhex_is_marked(state, hex) &&
                          numbers->layout->size >= ROOM_FOR_NAMES * numbers->small.size;
    if (!has_number && !has_cost && !has_name)
        return;
    movhex_hex_colours_row(palette, hex, 1, 1, &fill);
    if (state->errors)
        fill =
            movhex_error_colour(frame->theme, state, movhex_diagnosis_sample(state->errors, hex));
    if (has_cost && has_number)
        clear_between_lines(numbers, hex, fill);
    if (has_number)
        canvas_rounded(frame->canvas, number.box, INFINITY, fill);
    const bool has_room_below = numbers->is_tight && !has_number && !is_end(numbers, hex);
    if (has_cost)
        draw_small_line(numbers,
                        point_offset(movhex_layout_point(numbers->layout, hex), 0,
                                     has_room_below ? -0.6 * numbers->small.size
                                                    : -fmax(pitch, 0.95 * numbers->small.size)),
                        fill, cost_text(numbers, hex).text);
    const Point centre =
        has_number ? rect_centre(number.box) : movhex_layout_point(numbers->layout, hex);
    if (has_name)
        draw_small_line(numbers, point_offset(centre, 0, numbers->with_sums ? -pitch : pitch), fill,
                        movhex_hex_name(hex).text);
    if (!has_number)
        return;
    if (has_sum_line(numbers, hex))
        draw_small_line(numbers, point_offset(centre, 0, MAX(pitch, numbers->small.size * 1.15)),
                        fill, sum_text(state->search, hex).text);
    draw_text_at(frame, centre, number.style, theme_ink_on(frame->theme, fill), number.digits);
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
