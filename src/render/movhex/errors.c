/* A program's answers beside the true ones, for the trips that the diagnosis asked it about. */
#include "render/movhex/draw.h"

#include <inttypes.h>

#define LEAST_SCALE_END 4.0
#define FAINTEST 0.4 /* of the colour of the smallest error */

/* "No path" is the highest answer of all. */
static bool is_too_high(const MovhexSample *sample)
{
    return (uint64_t)sample->theirs > (uint64_t)sample->ours;
}

static bool only_one_has_a_path(const MovhexSample *sample)
{
    return (sample->theirs == MOVHEX_NO_PATH) != (sample->ours == MOVHEX_NO_PATH);
}

static double error_size(const MovhexSample *sample)
{
    return fabs((double)sample->theirs - (double)sample->ours);
}

double movhex_largest_error(const MovhexDiagnosis *diagnosis)
{
    double largest = LEAST_SCALE_END;
    for (uint32_t i = 0; i < diagnosis->sample_count; i++)
        if (!only_one_has_a_path(&diagnosis->samples[i]))
            largest = fmax(largest, error_size(&diagnosis->samples[i]));
    return largest;
}

Colour movhex_error_colour(const Theme *theme, const MovhexDrawState *state,
                           const MovhexSample *sample)
{
    if (sample->theirs == sample->ours)
        return theme->border;
    const double size = only_one_has_a_path(sample) ? 1 : error_size(sample) / state->largest_error;
    return colour_mix(theme->background, is_too_high(sample) ? theme->bad : theme->accent,
                      lerp(FAINTEST, 1, size));
}

Phrase movhex_error_text(const MovhexDiagnosis *diagnosis, const MovhexSample *sample)
{
    const char *sign = is_too_high(sample) ? "+" : "−";
    if (diagnosis->kind == MOVHEX_SAMPLE_COSTS)
        return sample->theirs == sample->ours
                   ? phrase("%" PRId64, sample->ours)
                   : phrase("%" PRId64 "/%" PRId64, sample->theirs, sample->ours);
    if (sample->theirs == sample->ours)
        return (Phrase){""};
    return only_one_has_a_path(sample) ? phrase("%s", is_too_high(sample) ? "no path" : "a path")
                                       : phrase("%s%.0f", sign, error_size(sample));
}

void movhex_samples_draw(Frame *frame, const MovhexDrawState *state, const MovhexLayout *layout)
{
    const MovhexDiagnosis *diagnosis = state->errors;
    const double apart = sqrt(layout->extent.x * layout->extent.y / diagnosis->sample_count);
    const double radius = fmax(CLAMP(apart * layout->size * 0.3, 1.5, 6.0), layout->size * 0.45);
    for (uint32_t i = 0; !diagnosis->whole_map && i < diagnosis->sample_count; i++) {
        const MovhexSample *sample = &diagnosis->samples[i];
        const bool right = sample->theirs == sample->ours;
        canvas_disc(frame->canvas, movhex_layout_point(layout, sample->hex),
                    right ? radius / 2 : radius,
                    right ? frame->theme->good : movhex_error_colour(frame->theme, state, sample));
    }
}

void movhex_error_describe(Card *card, const MovhexDiagnosis *diagnosis, MovhexHex hex)
{
    const MovhexSample *sample = movhex_diagnosis_sample(diagnosis, hex);
    if (!sample)
        card_add(card, "The program was not asked about it");
    else if (diagnosis->kind == MOVHEX_SAMPLE_COSTS)
        card_add(card, "The program takes its cost to be %" PRId64, sample->theirs);
    else
        card_add(card, "From S, the program answers %" PRId64 "; the truth is %" PRId64,
                 sample->theirs, sample->ours);
}

void movhex_diagnosis_draw(Frame *frame, const Diagnosis *diagnosis, Rect *area)
{
    const Theme *theme = frame->theme;
    panel_paragraph(frame, area, STYLE_SMALL, theme->text, diagnosis->observed.text);
    if (diagnosis->guess.text[0])
        panel_paragraph(frame, area, STYLE_SMALL, theme->warning,
                        phrase("A guess: %s", diagnosis->guess.text).text);
    if (panel_paragraph_height(frame, area->w, STYLE_SMALL, diagnosis->first_wrong.text) <= area->h)
        panel_paragraph(frame, area, STYLE_SMALL, theme->muted, diagnosis->first_wrong.text);
}
