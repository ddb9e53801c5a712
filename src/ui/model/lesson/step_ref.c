#include "ui/model/lesson/step_ref.h"

#include <ctype.h>

static bool is_word(Text text, const char *word)
{
    return text_equal_any_case(text, text_of(word));
}

/*
 * "first cancel", "next cancel", "last cancel" or "cancel 3"; "cancel" is the first. An event's
 * name may have spaces.
 */
static bool read_event(StepRef *step_ref, Text text)
{
    const size_t first_space = text_find(text, ' ', 0);
    const Text order = text_before(text, first_space);
    size_t last_word = text.length;
    while (last_word > 0 && text.data[last_word - 1] != ' ')
        last_word--;
    int64_t nth = 1;
    step_ref->kind = is_word(order, "next")   ? STEP_REF_NEXT_EVENT
                     : is_word(order, "last") ? STEP_REF_LAST_EVENT
                                              : STEP_REF_NTH_EVENT;
    if (step_ref->kind != STEP_REF_NTH_EVENT || is_word(order, "first"))
        step_ref->event = text_trim(text_from(text, first_space));
    else if (text_to_integer(text_from(text, last_word), 1, INT64_MAX, &nth))
        step_ref->event = text_trim(text_before(text, last_word));
    else if (last_word < text.length && isalpha((uint8_t)text.data[last_word]))
        step_ref->event = text;
    step_ref->nth = (uint64_t)nth;
    return step_ref->event.length > 0;
}

bool step_ref_read(StepRef *step_ref, Text text, uint32_t line)
{
    Text words[2];
    int64_t row = 0;
    *step_ref = (StepRef){.kind = is_word(text, "mistake") ? STEP_REF_MISTAKE : STEP_REF_PLACE,
                          .line = line};
    if (text_split(text, words, 2) == 2 && is_word(words[0], "row")) {
        const bool is_number = text_to_integer(words[1], 0, INT64_MAX, &row);
        step_ref->location.outer = AT_ROW((uint64_t)row);
        return is_number;
    }
    if (step_ref->kind == STEP_REF_MISTAKE || location_read(text, &step_ref->location))
        return true;
    const size_t colon = text_find(text, ':', 0);
    step_ref->is_inside = colon < text.length;
    if (!step_ref->is_inside)
        return read_event(step_ref, text);
    return location_read(text_before(text, colon), &step_ref->location) &&
           read_event(step_ref, text_trim(text_from(text, colon + 1)));
}
