#include "ui/model/destination.h"

#include "core/base/files/fields.h"
#include "core/base/files/input.h"

#include <inttypes.h>
#include <stdlib.h>

/* In place of an answer's file, if our solution was on show because there was no answer. */
#define NO_ANSWER_FILE "none"
#define SUITE_VIEW "suite"
#define MAX_ZOOM 1e7

/* The strings that are written as they are. */
typedef struct Names {
    struct {
        const char *key;
        const char **value;
    } all[7];
} Names;

static Names names_of(Destination *to)
{
    return (Names){{
        {"strategy", &to->choices.strategy},
        {"rules", &to->choices.rules},
        {"view", &to->choices.tab},
        {"layout", &to->choices.layout},
        {"compare", &to->with.name},
        {"strategy2", &to->with.strategy},
        {"task", &to->task},
    }};
}

Destination destination_of_file(const char *path)
{
    return (Destination){.path = strcmp(path, "-") == 0 ? "./-" : path, .start = START_PLAYING};
}

static void keep_string(Arena *memory, const char **string)
{
    if (*string)
        *string = arena_copy_string(memory, text_of(*string));
}

void destination_keep(KeptDestination *kept, Destination to)
{
    Arena memory = {0};
    const Names names = names_of(&to);
    const char **const strings[] = {&to.path, &to.name, &to.message, &to.answer_path, &to.log_path};
    Text *const texts[] = {&to.text,  &to.choices.answer, &to.choices.log, &to.with.answer,
                           &to.lines, &to.steps,          &to.edit};
    for (size_t i = 0; i < COUNT_OF(names.all); i++)
        keep_string(&memory, names.all[i].value);
    for (size_t i = 0; i < COUNT_OF(strings); i++)
        keep_string(&memory, strings[i]);
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        if (texts[i]->data)
            texts[i]->data = arena_copy_string(&memory, *texts[i]);
    arena_free(&kept->memory);
    *kept = (KeptDestination){memory.failed ? (Destination){0} : to, memory};
}

static void write_number(Buffer *out, const char *key, uint64_t number)
{
    if (number > 0)
        buffer_add_format(out, "%s: %" PRIu64 "\n", key, number);
}

static void write_lines(Buffer *out, const char *key, Text lines)
{
    for (Scanner scanner = {.rest = lines}; scanner_next(&scanner);)
        buffer_add_format(out, "%s: %.*s\n", key, (int)scanner.line.length, scanner.line.data);
}

void destination_write(Destination to, const char *path, Buffer *out)
{
    const Phrase second_answer = phrase(SHARED_SECOND_ANSWER, to.with.name ? to.with.name : "");
    const Names names = names_of(&to);
    const Camera *camera = &to.camera;
    to.with.name = to.with.answer.data ? second_answer.text : to.with.name;
    to.choices.tab = to.kind == GO_TO_SUITE ? SUITE_VIEW : to.choices.tab;
    if (path)
        buffer_add_format(out, "open: %s\n", path);
    if (to.choices.answer.data || to.choices.lacks_answer)
        buffer_add_format(out, "answer: %s\n",
                          to.choices.answer.data ? SHARED_ANSWER : NO_ANSWER_FILE);
    if (to.choices.log.data)
        buffer_add(out, TEXT("log: " SHARED_LOG "\n"));
    for (size_t i = 0; i < COUNT_OF(names.all); i++)
        if (*names.all[i].value)
            buffer_add_format(out, "%s: %s\n", names.all[i].key, *names.all[i].value);
    write_number(out, "threads", to.choices.threads);
    write_number(out, "seed", to.choices.seed);
    if (to.names_step)
        buffer_add_format(out, "at: %s\n", location_name(to.start.at).text);
    write_number(out, "page", to.lessons.played ? to.lessons.page + 1 : 0);
    write_number(out, "guess", to.guess);
    write_number(out, "try", to.tries_page);
    write_number(out, "speed", to.speeds[0]);
    write_number(out, "speed2", to.speeds[1]);
    if (camera->zoom > 0 && (camera->tracking || !camera_is_fitted(camera)))
        buffer_add_format(out, "zoom: %.17g %.17g %.17g%s\n", camera->zoom, camera->centre.x,
                          camera->centre.y, camera->tracking ? " follow" : "");
    write_lines(out, "line", to.lines);
    write_lines(out, "step", to.steps);
}

/* The value of the last field with that key. It has no data if there is none, or if it is empty. */
static Text find(Text text, const char *key)
{
    Text value = {0};
    Scanner scanner = {.rest = text};
    for (Field field; fields_next(&scanner, &field);)
        if (field_is(&field, key) && field.value.length > 0)
            value = field.value;
    return value;
}

/* 0 unless the value is a number from 1 to `most`. */
static uint64_t find_number(Text text, const char *key, int64_t most)
{
    int64_t number = 0;
    const Text value = find(text, key);
    return value.data && text_to_integer(value, 1, most, &number) ? (uint64_t)number : 0;
}

static Path path_in_assets(Text name, const Platform *platform)
{
    return asset_path(platform, path_format("%.*s", (int)name.length, name.data).text);
}

/* The file that a field names. It has no data if there is none. */
static Text find_file(Text text, const char *key, const Platform *platform, Buffer *content)
{
    const Text name = find(text, key);
    const bool read =
        name.data && input_read_path(path_in_assets(name, platform).text, content, IGNORED_ERROR);
    return read ? buffer_text(content) : (Text){0};
}

/* The values of all fields with that key, as lines. */
static Text find_lines(Text text, const char *key, Buffer *lines)
{
    Scanner scanner = {.rest = text};
    for (Field field; fields_next(&scanner, &field);)
        if (field_is(&field, key))
            buffer_add_format(lines, "%.*s\n", (int)field.value.length, field.value.data);
    return buffer_text(lines);
}

static Camera read_camera(const char *text)
{
    char *rest = NULL;
    Camera camera = {.zoom = strtod(text, &rest)};
    camera.centre.x = strtod(rest, &rest);
    camera.centre.y = strtod(rest, &rest);
    camera.tracking = strcmp(rest, " follow") == 0;
    const bool is_valid = camera.zoom >= 0.5 && camera.zoom <= MAX_ZOOM &&
                          fabs(camera.centre.x - 0.5) <= 1 && fabs(camera.centre.y - 0.5) <= 1;
    return is_valid ? camera : (Camera){0};
}

static void read_numbers(Destination *to, Text text)
{
    const Text at = find(text, "at");
    const Text zoom = find(text, "zoom");
    const uint64_t page = find_number(text, "page", INT64_MAX);
    to->choices.threads = (uint32_t)find_number(text, "threads", UINT32_MAX);
    to->choices.seed = find_number(text, "seed", MAX_SHOWN_SEED);
    to->names_step = at.data && location_read(at, &to->start.at);
    to->start =
        (StartPoint){to->names_step ? to->start.at : LOCATION_AT(0), .playing = !to->names_step};
    to->lessons.page = MAX(page > 0 ? page : to->start.at.outer.step, 1) - 1;
    to->lessons.played = to->names_step;
    to->guess = (size_t)find_number(text, "guess", UINT8_MAX);
    to->tries_page = find_number(text, "try", 1) > 0;
    to->speeds[0] = (uint32_t)find_number(text, "speed", UINT32_MAX);
    to->speeds[1] = (uint32_t)find_number(text, "speed2", UINT32_MAX);
    to->camera = zoom.data ? read_camera(phrase_escaped(zoom).text) : (Camera){0};
}

void destination_read(KeptDestination *kept, Text text, const Platform *platform)
{
    Destination to = {0};
    const Names names = names_of(&to);
    Phrase values[COUNT_OF(names.all)];
    Buffer buffers[5] = {0};
    for (size_t i = 0; i < COUNT_OF(names.all); i++) {
        const Text value = find(text, names.all[i].key);
        values[i] = phrase_escaped(value.data ? value : TEXT(""));
        *names.all[i].value = value.data ? values[i].text : NULL;
    }
    const Text open = find(text, "open");
    const Path path = path_in_assets(open.data ? open : TEXT(""), platform);
    to.path = open.data ? path.text : NULL;
    to.kind =
        !open.data && text_equal(find(text, "view"), TEXT(SUITE_VIEW)) ? GO_TO_SUITE : GO_TO_INPUT;
    to.choices.answer = find_file(text, "answer", platform, &buffers[0]);
    to.choices.log = find_file(text, "log", platform, &buffers[4]);
    to.choices.lacks_answer = find(text, "answer").data && !to.choices.answer.data;
    to.with.answer = find_file(text, "compare", platform, &buffers[1]);
    to.compares = to.with.name != NULL;
    to.with.name = to.with.name && to.with.answer.data ? path_name(to.with.name) : to.with.name;
    to.lines = find_lines(text, "line", &buffers[2]);
    to.steps = find_lines(text, "step", &buffers[3]);
    read_numbers(&to, text);
    destination_keep(kept, to);
    for (size_t i = 0; i < COUNT_OF(buffers); i++)
        buffer_free(&buffers[i]);
}
