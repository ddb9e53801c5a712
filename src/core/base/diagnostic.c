#include "core/base/diagnostic.h"

void diagnostic_set(Diagnostic *diagnostic, LineColumn place, const char *format, ...)
{
    /* Built in a local, because an argument may point into the message that is being replaced. */
    Diagnostic result = {.place = place};
    va_list arguments;
    va_start(arguments, format);
    phrase_vadd(&result.message, format, arguments);
    va_end(arguments);
    *diagnostic = result;
}

Diagnostic diagnostic_no_memory(LineColumn place)
{
    return (Diagnostic){place, phrase("out of memory"), DIAGNOSTIC_NO_MEMORY};
}

void notes_add(Notes *notes, LineColumn place, const char *format, ...)
{
    if (notes->count++ >= NOTES_KEPT)
        return;
    Diagnostic *note = &notes->kept[notes->count - 1];
    *note = (Diagnostic){.place = place};
    va_list arguments;
    va_start(arguments, format);
    phrase_vadd(&note->message, format, arguments);
    va_end(arguments);
}
