#include "ui/model/lesson/catalogue.h"

#include "core/base/files/fields.h"
#include "core/base/files/input.h"

enum { VERSION = 1 };

static CatalogueEntry entry_of(Text value)
{
    const size_t space = text_find(value, ' ', 0);
    return (CatalogueEntry){phrase_escaped(text_before(value, space)),
                            phrase_escaped(text_trim(text_from(value, space)))};
}

static bool read_field(Catalogue *catalogue, const Field *field)
{
    if (field_is(field, "puzzle") && catalogue->count < MAX_SECTIONS) {
        catalogue->sections[catalogue->count].first_lesson = catalogue->lesson_count;
        catalogue->sections[catalogue->count++].puzzle = phrase_escaped(field->value);
        return true;
    }
    if (catalogue->count == 0)
        return false;
    CatalogueSection *section = &catalogue->sections[catalogue->count - 1];
    if (field_is(field, "lesson") && catalogue->lesson_count < MAX_LESSONS) {
        catalogue->lessons[catalogue->lesson_count++] = entry_of(field->value);
        section->lesson_count++;
        return true;
    }
    if (field_is(field, "about"))
        section->about = phrase_escaped(field->value);
    else if (field_is(field, "picture"))
        section->picture = entry_of(field->value);
    else if (field_is(field, "sample") && section->sample_count < MAX_SAMPLES_LISTED)
        section->samples[section->sample_count++] = entry_of(field->value);
    else
        return false;
    return true;
}

static bool parse(Catalogue *catalogue, Text text, Diagnostic *error)
{
    Scanner scanner = {.rest = text};
    if (!fields_read_version(&scanner, "catalogue", VERSION, error))
        return false;
    for (Field field; fields_next(&scanner, &field);)
        if (!read_field(catalogue, &field))
            return FAIL(error, field.place, "line %u is out of place", field.place.line);
    return catalogue->count > 0 || FAIL(error, NOWHERE, "is empty");
}

bool catalogue_load(Catalogue *catalogue, const Platform *platform, Diagnostic *error)
{
    const Path path = asset_path(platform, "assets/catalogue");
    Buffer content = {0};
    Source source = {0};
    Diagnostic cause;
    *catalogue = (Catalogue){0};
    const bool loaded = input_read_path(path.text, &content, &cause) &&
                        source_open(&source, buffer_text(&content), NORMALISE_FILE, &cause) &&
                        parse(catalogue, source.text, &cause);
    source_close(&source);
    buffer_free(&content);
    catalogue->count = loaded ? catalogue->count : 0;
    return loaded || FAIL(error, NOWHERE, "the samples and lessons are missing: %s: %s",
                          phrase_escaped(text_of(path.text)).text, cause.message.text);
}

size_t catalogue_find_lesson(const Catalogue *catalogue, const char *path)
{
    const size_t length = strlen(path);
    for (size_t i = 0; i < catalogue->lesson_count; i++) {
        const char *file = catalogue->lessons[i].file.text;
        if (length >= strlen(file) && strcmp(path + length - strlen(file), file) == 0)
            return i;
    }
    return catalogue->lesson_count;
}
