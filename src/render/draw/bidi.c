/* Text that is written from right to left, such as Hebrew and Arabic. */
#include "render/draw/font_backend.h"

#ifdef HAVE_FRIBIDI
#include <fribidi.h>

/* Our own signs between names. "a → b" must not become "b → a", since an arrow is not mirrored. */
static bool keeps_order(uint32_t character)
{
    return character == 0xB7 || (character >= 0x2190 && character <= 0x21FF);
}

Phrase bidi_display_order(Phrase line)
{
    FriBidiChar written[2 * PHRASE_CAPACITY];
    FriBidiChar shown[2 * PHRASE_CAPACITY];
    FriBidiStrIndex count = 0;
    bool has_left_to_right = false;
    bool has_right_to_left = false;
    for (Text rest = text_of(line.text); rest.length > 0;) {
        const uint32_t character = text_next_character(&rest);
        const FriBidiCharType type = fribidi_get_bidi_type(character);
        has_left_to_right |= type == FRIBIDI_TYPE_LTR || keeps_order(character);
        has_right_to_left |= type == FRIBIDI_TYPE_RTL || type == FRIBIDI_TYPE_AL;
        written[count++] = character;
        if (keeps_order(character))
            written[count++] = FRIBIDI_CHAR_LRM;
    }
    /* A line with any Latin letter is most likely our English, with a name in it. */
    FriBidiParType direction = has_left_to_right ? FRIBIDI_PAR_LTR : FRIBIDI_PAR_RTL;
    if (!has_right_to_left || !fribidi_log2vis(written, count, &direction, shown, NULL, NULL, NULL))
        return line;
    count = fribidi_remove_bidi_marks(shown, count, NULL, NULL, NULL);
    Phrase result = {""};
    for (FriBidiStrIndex i = 0; i < count; i++) {
        char bytes[UTF8_MAX_BYTES];
        phrase_add(&result, "%.*s", (int)text_encode_character(shown[i], bytes), bytes);
    }
    return result;
}
#else
Phrase bidi_display_order(Phrase line)
{
    return line;
}
#endif
