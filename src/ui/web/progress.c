/* What a student's progress needs from the browser: its storage, and its knowledge of Unicode. */
#include "ui/model/homework/student.h"
#include "ui/web/web.h"

#include <stdlib.h>

static void take_string(Buffer *out, char *string)
{
    out->failed |= !string;
    buffer_add(out, text_of(string ? string : ""));
    free(string);
}

void student_fold(const char *name, Buffer *out)
{
    take_string(out, browser_fold_name(name));
}

static void read_progress(Buffer *text)
{
    take_string(text, browser_read_progress());
}

static bool write_progress(Text text)
{
    return browser_write_progress(text.data, text.length);
}

const Storage web_storage = {read_progress, write_progress};
