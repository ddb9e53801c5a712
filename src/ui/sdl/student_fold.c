/* Folds a student's name with GLib. src/ui/web/progress.js must give the same text. */
#include "ui/model/homework/student.h"

#include <glib.h>

void student_fold(const char *name, Buffer *out)
{
    char *decomposed = g_utf8_normalize(name, -1, G_NORMALIZE_NFKD);
    for (Text rest = text_of(decomposed ? decomposed : name); rest.length > 0;) {
        char bytes[UTF8_MAX_BYTES];
        const gunichar folded = g_unichar_tolower(g_unichar_toupper(text_next_character(&rest)));
        buffer_add(out, (Text){bytes, text_encode_character(folded, bytes)});
    }
    g_free(decomposed);
}
