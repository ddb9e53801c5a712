/* Writes a copy of the web page that `make web` has built, with some more files in it. */
#include "ui/sdl/window.h"

#include "core/base/input.h"
#include "core/base/save.h"

#include <glib.h>

/* In ui/web/page.html. */
#define MARKER TEXT("<!-- vivarium share: files go here -->")

/* In the checkout, or as it is installed. */
static bool read_built_page(const Platform *platform, Path *path, Buffer *page)
{
    static const char *const names[] = {"build/vivarium.html", "vivarium.html"};
    Diagnostic ignored;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        *path = asset_path(platform, names[i]);
        if (input_read_path(path->text, page, &ignored))
            return true;
    }
    return false;
}

/* No byte of a user's can end the element: base64 has no "<", and the name is escaped. */
static void add_element(Buffer *out, const SharedFile *file)
{
    char *name = g_markup_escape_text(file->path.text, -1);
    char *data = g_base64_encode((const guchar *)file->content.data, file->content.length);
    buffer_add_format(out, "<script type=\"application/octet-stream\" data-path=\"%s\">", name);
    buffer_add(out, text_of(data));
    buffer_add(out, TEXT("</script>\n"));
    g_free(data);
    g_free(name);
}

static bool save_with_files(Text page, const char *path, const SharedFile *files, size_t count,
                            Diagnostic *error)
{
    const size_t marker = text_search(page, MARKER);
    if (marker == page.length)
        return FAIL(error, NOWHERE,
                    "cannot be made: the web page is not built yet; run 'make web'");
    Buffer out = {0};
    buffer_add(&out, text_before(page, marker));
    for (size_t i = 0; i < count; i++)
        add_element(&out, &files[i]);
    buffer_add(&out, text_from(page, marker + MARKER.length));
    const bool saved =
        out.failed ? FAIL_NO_MEMORY(error) : save_file(path, buffer_text(&out), error);
    buffer_free(&out);
    return saved;
}

bool desktop_write_web_page(const Platform *platform, const char *path, const SharedFile *files,
                            size_t count, Diagnostic *error)
{
    Path built;
    Buffer page = {0};
    const bool is_built_page = read_built_page(platform, &built, &page) &&
                               strcmp(built.text, path_absolute(path).text) == 0;
    const bool saved =
        is_built_page
            ? FAIL(error, NOWHERE, "is the page that all others are made from: name another file")
            : save_with_files(buffer_text(&page), path, files, count, error);
    buffer_free(&page);
    return saved;
}
