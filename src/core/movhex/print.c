/* Writes an answer as the movhex command prints it: OK, KO or a number. */
#include "core/movhex/answer.h"

#include <inttypes.h>

void movhex_answer_print(Buffer *out, MovhexVerb verb, MovhexAnswer answer)
{
    if (verb != MOVHEX_TRAVEL_COST) {
        buffer_add(out, movhex_is_ok(answer.reason) ? TEXT("OK\n") : TEXT("KO\n"));
    } else if (answer.cost == MOVHEX_NO_PATH) {
        buffer_add(out, TEXT("-1\n"));
    } else {
        char digits[DECIMAL_MAX_DIGITS + 1];
        char *end = buffer_put_decimal(digits, (uint64_t)answer.cost);
        *end++ = '\n';
        buffer_add(out, (Text){digits, (size_t)(end - digits)});
    }
}

Phrase movhex_answer_text(MovhexVerb verb, MovhexAnswer answer)
{
    if (verb == MOVHEX_TRAVEL_COST)
        return phrase("%" PRId64, answer.cost);
    return phrase("%s", movhex_is_ok(answer.reason) ? "OK" : "KO");
}
