/* The number on each hexagon: its cost or its distance. It lies over any line that passes there. */
#include "render/movhex/draw.h"

#define SMALLEST_NUMBERED 17.0 /* a hexagon's width, in layout units */
#define LARGE_HEXAGON 48.0
#define SMALLEST_DIGITS 8.0

typedef struct Number {
    char digits[DECIMAL_MAX_DIGITS + 1];
    TextStyle style;
    Rect box;
} Number;

/* The style is the largest in which the longest number fits a hexagon. */
MovhexNumbers movhex_numbers(Frame *frame, const MovhexDrawState *state, const MovhexLayout *layout)
{
    const double size = layout->size;
    const uint64_t top = state->by_distance ? state->max_distance : state->max_cost;
    const double digits = state->errors ? 3 : floor(log10((double)top)) + 1;
    const double fitting = floor(MIN(size * 0.2 + 5, size * 1.25 / digits));
    const Rect stage = canvas_clip_rect(frame->canvas);
    return (MovhexNumbers){
        .frame = frame,
        .state = state,
        .layout = layout,
        .style = {FACE_REGULAR, fitting},
        .legible = size >= SMALLEST_NUMBERED && fitting >= SMALLEST_DIGITS,
        .close_up = size >= LARGE_HEXAGON || layout->extent.x * size > stage.w ||
                    layout->extent.y * size > stage.h,
    };
}

/* The ends of a trip show letters instead of numbers. */
static bool is_trip_end(const MovhexCommand *command, MovhexHex hex)
{
    const int64_t *at = command->numbers;
    return command->verb == MOVHEX_TRAVEL_COST &&
           ((at[0] == hex.x && at[1] == hex.y) || (at[2] == hex.x && at[3] == hex.y));
}

/* In an overview the usual cost of 1 is left out, so that the rest stand out. */
static bool value_of(const MovhexNumbers *numbers, MovhexHex hex, uint64_t *value)
{
    const MovhexDrawState *state = numbers->state;
    if (!state->by_distance) {
        *value = movhex_shown_cost(state, hex);
        return *value > 1 || numbers->close_up;
    }
    const MovhexHexInfo info =
        state->search ? movhex_inspect_hex(state->search, hex) : (MovhexHexInfo){0};
    *value = info.distance;
    return info.state != MOVHEX_UNSEEN;
}

static bool write_error(const MovhexNumbers *numbers, MovhexHex hex, Number *number)
{
    const MovhexDiagnosis *errors = numbers->state->errors;
    const MovhexSample *sample = movhex_diagnosis_sample(errors, hex);
    if (!sample)
        return false;
    const Phrase text = movhex_error_text(errors, sample);
    const size_t length = strlen(text.text);
    if (length == 0 || length >= sizeof number->digits)
        return false;
    memcpy(number->digits, text.text, length + 1);
    number->style =
        style_to_fit_width(numbers->frame, number->style, numbers->layout->size * 0.84, text.text);
    return number->style.size >= SMALLEST_DIGITS;
}

static bool write_value(const MovhexNumbers *numbers, MovhexHex hex, Number *number)
{
    uint64_t value = 0;
    if (!value_of(numbers, hex, &value))
        return false;
    *buffer_put_decimal(number->digits, value) = '\0';
    return true;
}

/* False if the hexagon shows no number. */
static bool number_of(const MovhexNumbers *numbers, MovhexHex hex, Number *number)
{
    number->style = numbers->style;
    if (!numbers->legible || is_trip_end(numbers->state->command, hex) ||
        !(numbers->state->errors ? write_error : write_value)(numbers, hex, number))
        return false;
    const double height = numbers->style.size * 1.2;
    const double width = text_width(numbers->frame, number->style, number->digits) + height * 0.35;
    number->box = rect_around(movhex_layout_point(numbers->layout, hex),
                              CLAMP(width, height, numbers->layout->size * 0.88), height);
    return true;
}

void movhex_number_ring_draw(const MovhexNumbers *numbers, MovhexHex hex, double width,
                             Colour colour)
{
    Number number;
    if (number_of(numbers, hex, &number))
        canvas_rounded(numbers->frame->canvas, rect_inset(number.box, -width, -width), INFINITY,
                       colour);
}

static void draw_number(const MovhexNumbers *numbers, const MovhexHexColours *palette,
                        MovhexHex hex)
{
    Frame *frame = numbers->frame;
    Number number;
    Colour colour = 0;
    if (!number_of(numbers, hex, &number))
        return;
    movhex_hex_colours_row(palette, hex, 1, 1, &colour);
    if (numbers->state->errors)
        colour = movhex_error_colour(frame->theme, numbers->state,
                                     movhex_diagnosis_sample(numbers->state->errors, hex));
    const Colour ink = colour_is_pale(colour) ? frame->theme->ink : frame->theme->white;
    canvas_rounded(frame->canvas, number.box, INFINITY, colour);
    draw_text_at(frame, rect_centre(number.box), number.style, colour_fade(ink, 0.85),
                 number.digits);
}

void movhex_numbers_draw(const MovhexNumbers *numbers)
{
    const MovhexLayout *layout = numbers->layout;
    if (!numbers->legible)
        return;
    MovhexHexColours palette;
    movhex_hex_colours_init(&palette, numbers->frame->theme, numbers->state);
    for (int32_t i = 0; i < layout->band_count; i++) {
        MovhexBand band = movhex_layout_band(layout, i);
        if (!movhex_layout_crop(layout, canvas_clip_rect(numbers->frame->canvas), &band))
            continue;
        for (int32_t y = band.first.y; y <= band.last.y; y++)
            for (int32_t x = band.first.x; x <= band.last.x; x++)
                draw_number(numbers, &palette, (MovhexHex){x, y});
    }
}
