/* Stands in for core/base/files/save.c: a web page saves a file by downloading it. */
#include "core/base/files/save.h"
#include "ui/web/browser.h"

bool save_file(const char *path, Text content, Diagnostic *error)
{
    (void)error; /* the browser itself tells the user if a download fails */
    browser_download_file(path, content.data, content.length);
    return true;
}

bool save_streamed(const char *path, SaveContent *content, const void *context, Diagnostic *error)
{
    Buffer bytes = {0};
    content(context, &bytes);
    const bool saved =
        bytes.failed ? FAIL_NO_MEMORY(error) : save_file(path, buffer_text(&bytes), error);
    buffer_free(&bytes);
    return saved;
}
