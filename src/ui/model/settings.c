#include "ui/model/settings.h"

#include "core/base/files/input.h"
#include "core/base/files/save.h"
#include "core/base/source.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define VERSION_WORDS "vivarium settings "

/*
 * The program has a file of its own, because earlier releases drop the lines that they do not know
 * when they save the settings. Its path comes last, and may have line ends in it.
 */
#define PROGRAM_FILE "program"
#define PROGRAM_VERSION_WORDS "vivarium program "

enum { VERSION = 1, SMALLEST_SIDE = 100, LARGEST_SIDE = 16384, LARGEST_FILE = 1 << 20 };

bool settings_read_size(Text text, int *width, int *height)
{
    const size_t cross = text_find(text, 'x', 0);
    int64_t sides[2];
    if (cross == text.length ||
        !text_to_integer(text_before(text, cross), SMALLEST_SIDE, LARGEST_SIDE, &sides[0]) ||
        !text_to_integer(text_from(text, cross + 1), SMALLEST_SIDE, LARGEST_SIDE, &sides[1]))
        return false;
    *width = (int)sides[0];
    *height = (int)sides[1];
    return true;
}

static Path find_file(void)
{
    const char *folder = getenv("XDG_CONFIG_HOME");
    const Path path = folder && folder[0] == '/' ? path_format("%s/vivarium/settings", folder)
                                                 : path_expand("~/.config/vivarium/settings");
    return path.text[0] == '/' ? path : (Path){""};
}

static void read_line(Settings *settings, Text line)
{
    const size_t space = text_find(line, ' ', 0);
    const Text key = text_before(line, space);
    const Text value = text_from(line, MIN(space + 1, line.length));
    const Path string = path_format("%.*s", (int)value.length, value.data);
    if (text_equal(key, TEXT("theme")))
        settings->theme = theme_find(string.text);
    else if (text_equal(key, TEXT("size")))
        settings_read_size(value, &settings->width, &settings->height);
    else if (text_equal(key, TEXT("recent")) && string.text[0] == '/' &&
             settings->recent_count < MAX_RECENT)
        settings->recent[settings->recent_count++] = string;
}

static bool is_later_version(Text line, Text words)
{
    int64_t version = 0;
    return text_starts_with(line, words) &&
           text_to_integer(text_from(line, words.length), VERSION + 1, INT64_MAX, &version);
}

/* Empty if the file cannot be read. */
static Buffer read_small_file(const char *path)
{
    struct stat status;
    Buffer content = {0};
    if (stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size <= LARGEST_FILE)
        input_read_path(path, &content, IGNORED_ERROR);
    return content;
}

static void read_settings(Settings *settings)
{
    Buffer content = read_small_file(settings->file.text);
    for (Scanner scanner = {.rest = buffer_text(&content)}; scanner_next(&scanner);) {
        if (is_later_version(scanner.line, TEXT(VERSION_WORDS))) {
            settings->file.text[0] = '\0';
            break;
        }
        read_line(settings, scanner.line);
    }
    buffer_free(&content);
}

/* False if the file is from a later version. */
static bool read_program(const char *file, SavedProgram *program)
{
    Buffer content = read_small_file(file);
    Scanner scanner = {.rest = buffer_text(&content)};
    const bool is_later =
        scanner_next(&scanner) && is_later_version(scanner.line, TEXT(PROGRAM_VERSION_WORDS));
    while (!is_later && !text_starts_with(scanner.rest, TEXT("path /")) && scanner_next(&scanner)) {
        Text words[2];
        if (text_split(scanner.line, words, COUNT_OF(words)) != COUNT_OF(words))
            continue;
        if (text_equal(words[0], TEXT("puzzle")))
            program->puzzle = phrase_name(words[1]);
        else if (text_equal(words[0], TEXT("rules")))
            program->rules = phrase_name(words[1]);
    }
    if (!is_later && program->puzzle.text[0] && scanner.rest.length > 0) {
        const Text path = text_from(scanner.rest, strlen("path "));
        program->path =
            path_format("%.*s", (int)path.length - (path.data[path.length - 1] == '\n'), path.data);
    }
    buffer_free(&content);
    return !is_later;
}

static void write_program(const char *file, const SavedProgram *program)
{
    Buffer content = {0};
    buffer_add_format(&content, PROGRAM_VERSION_WORDS "%d\npuzzle %s\n", VERSION,
                      program->puzzle.text);
    if (program->rules.text[0])
        buffer_add_format(&content, "rules %s\n", program->rules.text);
    buffer_add_format(&content, "path %s\n", program->path.text);
    if (read_program(file, &(SavedProgram){0}))
        save_buffer(file, &content, IGNORED_ERROR);
    buffer_free(&content);
}

void settings_load(Settings *settings)
{
    *settings = (Settings){.file = find_file()};
    read_settings(settings);
    if (settings->file.text[0])
        read_program(path_beside(settings->file.text, PROGRAM_FILE).text, &settings->program);
}

static void write_settings(const Settings *settings)
{
    Buffer content = {0};
    buffer_add_format(&content, VERSION_WORDS "%d\n", VERSION);
    if (settings->theme)
        buffer_add_format(&content, "theme %s\n", settings->theme->name);
    if (settings->width > 0)
        buffer_add_format(&content, "size %dx%d\n", settings->width, settings->height);
    for (size_t i = 0; i < settings->recent_count; i++)
        buffer_add_format(&content, "recent %s\n", settings->recent[i].text);
    if (!content.failed)
        save_file(settings->file.text, buffer_text(&content), IGNORED_ERROR);
    buffer_free(&content);
}

/* True if that changes the list. */
static bool add_recent(Settings *settings, const char *path)
{
    const Path absolute = path_absolute(path);
    if (absolute.text[0] != '/' || strchr(absolute.text, '\n') ||
        strcmp(settings->recent[0].text, absolute.text) == 0)
        return false;
    size_t place = 0;
    while (place < settings->recent_count &&
           strcmp(settings->recent[place].text, absolute.text) != 0)
        place++;
    place = MIN(place, MAX_RECENT - 1);
    settings->recent_count = MAX(settings->recent_count, place + 1);
    memmove(&settings->recent[1], &settings->recent[0], place * sizeof(Path));
    settings->recent[0] = absolute;
    return true;
}

/* False if there is nothing new to write. */
static bool apply(Settings *settings, SettingsChange change)
{
    if (change.theme)
        settings->theme = change.theme;
    if (change.width > 0) {
        settings->width = change.width;
        settings->height = change.height;
    }
    return (change.recent && add_recent(settings, change.recent)) || change.theme ||
           change.width > 0;
}

void settings_change(Settings *settings, SettingsChange change)
{
    apply(settings, change);
    if (change.program)
        settings->program = *change.program;
    if (settings->file.text[0] == '\0')
        return;
    path_make_folders(path_folder(settings->file.text).text, S_IRWXU, IGNORED_ERROR);
    /* Windows take turns. The lock is on the folder, because saving replaces the file. */
    const int folder = open(path_folder(settings->file.text).text, O_RDONLY | O_CLOEXEC);
    if (folder < 0)
        return;
    flock(folder, LOCK_EX);
    Settings stored = {.file = settings->file};
    read_settings(&stored);
    if (stored.file.text[0] && apply(&stored, change))
        write_settings(&stored);
    if (change.program)
        write_program(path_beside(settings->file.text, PROGRAM_FILE).text, change.program);
    close(folder);
}
