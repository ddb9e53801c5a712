/* The browser converts text, since the tables of iconv would be a seventh of the page. */
#include "core/base/source.h"
#include "ui/web/browser.h"

bool source_convert(Text raw, const char *encoding, size_t unit, Buffer *out, Diagnostic *error)
{
    const size_t units = raw.length / unit;
    if (!buffer_reserve(out, units * 3))
        return FAIL_NO_MEMORY(error);
    out->length +=
        browser_decode_text(encoding, raw.data, units * unit, out->data + out->length, units * 3);
    return true;
}
