/* Writes a copy of the web page that `make web` has built, with some more files in it. */
#include "ui/sdl/window.h"

#include "core/base/files/input.h"
#include "core/base/files/save.h"
#include "ui/model/lesson/lesson.h"

#include <glib.h>

/* In ui/web/page.html. */
#define MARKER TEXT("<!-- vivarium share: files go here -->")

/* How the line of each built-in file starts, as scripts/pack-web.js writes it. */
#define ELEMENT_START "<script type=\"application/octet-stream\" data-path=\""

/* In the checkout, or as it is installed. */
static bool read_built_page(const Platform *platform, Path *path, Buffer *page)
{
    static const char *const names[] = {"build/vivarium.html", "vivarium.html"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        *path = asset_path(platform, names[i]);
        if (input_read_path(path->text, page, IGNORED_ERROR))
            return true;
    }
    return false;
}

/* No byte of a user's can end the element: base64 has no "<", and the name is escaped. */
static void add_element(Buffer *out, const SharedFile *file)
{
    char *name = g_markup_escape_text(file->path.text, -1);
    char *data = g_base64_encode((const guchar *)file->content.data, file->content.length);
    buffer_add_format(out, ELEMENT_START "%s\">", name);
    buffer_add(out, text_of(data));
    buffer_add(out, TEXT("</script>\n"));
    g_free(data);
    g_free(name);
}

/* A lesson that is no longer among the assets is left out. */
static void add_lesson_without_notes(const Platform *platform, Phrase path, Buffer *out)
{
    Buffer raw = {0};
    Buffer kept = {0};
    Source source = {0};
    if (input_read_path(asset_path(platform, path.text).text, &raw, IGNORED_ERROR) &&
        source_open(&source, buffer_text(&raw), NORMALISE_FILE, IGNORED_ERROR)) {
        Scanner scanner = {.rest = source.text};
        for (Field field; fields_next(&scanner, &field);)
            if (!lesson_field_is_note(&field))
                buffer_add_format(&kept, "%.*s\n", (int)scanner.line.length, scanner.line.data);
        add_element(out, &(SharedFile){path, buffer_text(&kept)});
    }
    out->failed |= kept.failed;
    source_close(&source);
    buffer_free(&kept);
    buffer_free(&raw);
}

/* The built-in lessons can be opened from any page, and the shared lesson may be one of them. */
static void add_without_notes(const Platform *platform, Text html, Buffer *out)
{
    for (Scanner scanner = {.rest = html}; scanner_next(&scanner);) {
        const Text line = scanner.line;
        const bool is_file = text_starts_with(line, TEXT(ELEMENT_START));
        const Text rest = is_file ? text_from(line, strlen(ELEMENT_START)) : TEXT("");
        const Phrase path = phrase("%.*s", (int)text_find(rest, '"', 0), rest.data);
        if (path_has_extension(path.text, ".lesson"))
            add_lesson_without_notes(platform, path, out);
        else
            buffer_add(out, (Text){line.data, (size_t)(scanner.rest.data - line.data)});
    }
}

static bool save_with_files(const Platform *platform, Text page, const char *path,
                            SharedPage shared, Diagnostic *error)
{
    const size_t marker = text_search(page, MARKER);
    if (marker == page.length)
        return FAIL(error, NOWHERE,
                    "cannot be made: the web page is not built yet; run 'make web'");
    Buffer out = {0};
    if (shared.with_notes)
        buffer_add(&out, text_before(page, marker));
    else
        add_without_notes(platform, text_before(page, marker), &out);
    for (size_t i = 0; i < shared.count; i++)
        add_element(&out, &shared.files[i]);
    buffer_add(&out, text_from(page, marker + MARKER.length));
    const bool saved =
        out.failed ? FAIL_NO_MEMORY(error) : save_file(path, buffer_text(&out), error);
    buffer_free(&out);
    return saved;
}

bool desktop_write_web_page(const Platform *platform, const char *path, SharedPage shared,
                            Diagnostic *error)
{
    Path built;
    Buffer page = {0};
    const bool is_built_page =
        read_built_page(platform, &built, &page) && path_is_same(built.text, path);
    const bool saved =
        is_built_page
            ? FAIL(error, NOWHERE, "is the page that all others are made from: name another file")
            : save_with_files(platform, buffer_text(&page), path, shared, error);
    buffer_free(&page);
    return saved;
}
