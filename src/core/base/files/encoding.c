/* Turns text in another encoding into UTF-8. */
#include "core/base/source.h"

#include <errno.h>
#include <iconv.h>

bool source_convert(Text raw, const char *encoding, size_t unit, Buffer *out, Diagnostic *error)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return FAIL(error, NOWHERE, "%s cannot be read: %s", encoding, strerror(errno));
    /* iconv takes a pointer that is not const, although it only reads the input. */
    union {
        const char *ours;
        char *for_iconv;
    } in = {raw.data};
    while (raw.length >= unit && buffer_reserve(out, raw.length / unit * 3)) {
        char *next = out->data + out->length;
        size_t room = raw.length / unit * 3;
        iconv(converter, &in.for_iconv, &raw.length, &next, &room);
        out->length = (size_t)(next - out->data);
        if (raw.length >= unit) {
            buffer_add(out, TEXT("\uFFFD"));
            in.ours += unit;
            raw.length -= unit;
        }
    }
    iconv_close(converter);
    return !out->failed || FAIL_NO_MEMORY(error);
}
