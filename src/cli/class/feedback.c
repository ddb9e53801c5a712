/*
 * Saves one submission's feedback, and never replaces a file that the teacher has changed. A hidden
 * file in each folder has a checksum of every file that the judge wrote there.
 */
#include "cli/class/class.h"

#include "core/base/files/fields.h"
#include "core/base/files/input.h"
#include "core/base/files/path.h"
#include "core/base/files/save.h"

#include <inttypes.h>
#include <unistd.h>

/* After its version, each line of this file is "CHECKSUM: NAME". */
#define CHECKSUMS ".checksums"

enum { VERSION = 1 };

/* FNV-1a. It is part of the format, so it is not text_hash, which is free to change. */
static Phrase checksum(Text content)
{
    uint64_t hash = UINT64_C(0xCBF29CE484222325);
    for (size_t i = 0; i < content.length; i++)
        hash = (hash ^ (uint8_t)content.data[i]) * UINT64_C(0x100000001B3);
    return phrase("%016" PRIx64, hash);
}

static bool is_missing(const char *folder, const char *name)
{
    return access(path_format("%s/%s", folder, name).text, F_OK) != 0;
}

static bool has_checksum(const char *folder, const char *name, Text expected)
{
    Buffer content = {0};
    Diagnostic error;
    const bool same = input_read_path(path_format("%s/%s", folder, name).text, &content, &error) &&
                      text_equal(text_of(checksum(buffer_text(&content)).text), expected);
    buffer_free(&content);
    return same;
}

/* Lists the files that the judge wrote in a folder. False if one of them has been changed since. */
static bool list_written(const char *folder, StringList *written)
{
    if (is_missing(folder, CHECKSUMS))
        return true;
    Buffer raw = {0};
    Source source = {0};
    Diagnostic error;
    bool unchanged = input_read_path(path_format("%s/" CHECKSUMS, folder).text, &raw, &error) &&
                     source_open(&source, buffer_text(&raw), NORMALISE_FILE, &error);
    Scanner scanner = {.rest = source.text};
    unchanged = unchanged && fields_read_version(&scanner, "feedback", VERSION, &error);
    for (Field field; unchanged && fields_next(&scanner, &field);) {
        const Path name = path_format("%.*s", (int)field.value.length, field.value.data);
        unchanged = !strchr(name.text, '/') &&
                    (is_missing(folder, name.text) || has_checksum(folder, name.text, field.key));
        string_list_add(written, name.text);
    }
    source_close(&source);
    buffer_free(&raw);
    return unchanged;
}

/* A file with no checksum counts as the teacher's. */
static bool may_replace(const char *folder, const StringList *names, StringList *written)
{
    string_list_free(written);
    if (!list_written(folder, written))
        return false;
    for (uint32_t i = 0; i < names->count; i++)
        if (!is_missing(folder, names->items[i]) && !string_list_has(written, names->items[i]))
            return false;
    return true;
}

static bool save_in(const char *folder, const char *name, const Buffer *content, Diagnostic *error)
{
    return save_buffer(path_format("%s/%s", folder, name).text, content, error);
}

static bool save_all(const char *from, const char *to, const StringList *names, Diagnostic *error)
{
    Buffer checksums = {0};
    buffer_add_format(&checksums, "vivarium feedback %d\n", VERSION);
    bool saved = path_make_folders(to, ANYONE_MAY_USE, error);
    for (uint32_t i = 0; saved && i < names->count; i++) {
        const char *name = names->items[i];
        Buffer content = {0};
        saved = input_read_path(path_format("%s/%s", from, name).text, &content, error) &&
                save_in(to, name, &content, error);
        buffer_add_format(&checksums, "%s: %s\n", checksum(buffer_text(&content)).text, name);
        buffer_free(&content);
    }
    saved = saved && save_in(to, CHECKSUMS, &checksums, error);
    buffer_free(&checksums);
    return saved;
}

bool feedback_save(const char *from, const char *to, bool *kept_earlier, Diagnostic *error)
{
    StringList names = {0};
    StringList written = {0};
    Path folder = path_format("%s", to);
    bool saved = string_list_add_folder(&names, from, error);
    while (saved && !may_replace(folder.text, &names, &written)) {
        folder = path_format("%s/" REGRADED_FOLDER, folder.text);
        *kept_earlier = true;
    }
    saved = saved && save_all(from, folder.text, &names, error);
    for (uint32_t i = 0; saved && i < written.count; i++)
        if (!string_list_has(&names, written.items[i]))
            unlink(path_format("%s/%s", folder.text, written.items[i]).text);
    string_list_free(&names);
    string_list_free(&written);
    return saved;
}
