#include "ui/model/drop.h"

#include "core/base/array.h"
#include "core/base/files/input.h"
#include "ui/model/homework/attempt.h"
#include "ui/model/program/program_file.h"

#include <stdlib.h>

#define WHAT_TO_GIVE "Open one input, alone or with one answer."

enum { PEEK_BYTES = 16384 };

void drop_add(Drop *drop, const char *path)
{
    Path *paths = array_grow(drop->paths, &drop->capacity, drop->count + 1, sizeof *paths);
    drop->out_of_memory |= !paths;
    if (!paths)
        return;
    drop->paths = paths;
    paths[drop->count++] = path_format("%s", path);
}

void drop_free(Drop *drop)
{
    free(drop->paths);
    *drop = (Drop){0};
}

static Phrase name_of(const char *path)
{
    return phrase_name(text_of(path_name(path)));
}

static bool is_lesson(const char *path)
{
    char bytes[PEEK_BYTES];
    return lesson_resembles(input_peek(path, bytes, sizeof bytes));
}

static bool lesson_shows(const Lesson *lesson, const char *lesson_path, const char *path)
{
    for (size_t i = 0; i < lesson->input_count; i++) {
        const Path shown = lesson_input_path(&lesson->inputs[i], lesson_path);
        if (!lesson->inputs[i].quoted && path_is_same(shown.text, path))
            return true;
    }
    return false;
}

/* A lesson that has a mistake says nothing of its files here: opening it shows the mistake. */
static Phrase describe_unused(const Drop *drop, const char *lesson_path)
{
    Buffer text = {0};
    Lesson lesson = {0};
    const bool parsed = input_read_path(lesson_path, &text, IGNORED_ERROR) &&
                        lesson_parse(&lesson, buffer_text(&text), lesson_path, IGNORED_ERROR);
    Phrase message = {""};
    uint32_t unused = 0;
    for (uint32_t i = 0; parsed && i < drop->count; i++) {
        const char *path = drop->paths[i].text;
        if (path != lesson_path && !lesson_shows(&lesson, lesson_path, path) && unused++ == 0)
            message = phrase("Left out, since the lesson does not show it: %s", name_of(path).text);
    }
    if (unused > 1)
        phrase_add(&message, " (and %u more)", unused - 1);
    lesson_free(&lesson);
    buffer_free(&text);
    return message;
}

/* A pipe is not read, since that could hold up the window for ever. */
static bool read_file(const char *path, const Platform *platform, Buffer *text, Diagnostic *error)
{
    FileWatch watch;
    Diagnostic cause;
    file_watch_start(&watch, path);
    if (!file_watch_is_on(&watch))
        return FAIL(error, NOWHERE, "%s is not a file. " WHAT_TO_GIVE, name_of(path).text);
    if (!input_read_path(path, text, &cause))
        return FAIL(error, NOWHERE, "%s %s.", name_of(path).text, cause.message.text);
    return !platform->in_browser || text->length <= WEB_MAX_INPUT_BYTES ||
           FAIL(error, NOWHERE, "%s is larger than a web page's limit of %d MiB.",
                name_of(path).text, WEB_MAX_INPUT_MIB);
}

/* The puzzle that a text looks like an input of, and not like an answer to; or NULL. */
static const Puzzle *puzzle_of(Text text)
{
    return puzzle_identify_answer(text) ? NULL : puzzle_identify(text);
}

static bool is_valid_input(const Puzzle *puzzle, Text text)
{
    if (!puzzle->judge)
        return true;
    const Answer answer = {.input = text, .text = TEXT("")};
    Verdict verdict;
    return judge_check(puzzle, &answer, &verdict, IGNORED_ERROR) && !verdict.bad_input;
}

/* Whether `output` is all that a solver printed before it stopped: its input, and no answer. */
static bool only_repeats(const Puzzle *puzzle, Text input, Text output)
{
    while (output.length > input.length && output.data[output.length - 1] == '\n')
        output.length--;
    return puzzle->judge && puzzle->judge->answer_has_input && text_equal(input, output);
}

/* An answer can look like an input, as a solver's output with its map does, but is no valid one. */
static void find_inputs(const Buffer files[2], bool is_input[2])
{
    const Text texts[] = {buffer_text(&files[0]), buffer_text(&files[1])};
    const Puzzle *const kinds[] = {puzzle_of(texts[0]), puzzle_of(texts[1])};
    const bool both_look_so = kinds[0] && kinds[1];
    for (size_t i = 0; i < 2; i++)
        is_input[i] = kinds[i] && (!both_look_so || is_valid_input(kinds[i], texts[i]));
    for (size_t i = 0; both_look_so && i < 2; i++)
        if (is_input[i] && only_repeats(kinds[i], texts[i], texts[1 - i]))
            is_input[1 - i] = false;
}

static bool plan_pair(Drop *drop, const char *const paths[2], const Platform *platform,
                      Destination *to, Diagnostic *error)
{
    const Phrase names[] = {name_of(paths[0]), name_of(paths[1])};
    Buffer files[2] = {{0}};
    bool is_input[2] = {false};
    const bool read = read_file(paths[0], platform, &files[0], error) &&
                      read_file(paths[1], platform, &files[1], error);
    if (read)
        find_inputs(files, is_input);
    buffer_free(&files[0]);
    buffer_free(&files[1]);
    if (!read)
        return false;
    if (is_input[0] == is_input[1])
        return FAIL(error, NOWHERE,
                    is_input[0] ? "%s and %s are both inputs. " WHAT_TO_GIVE
                                : "Neither %s nor %s is a valid input. " WHAT_TO_GIVE,
                    names[0].text, names[1].text);
    const size_t input = is_input[0] ? 0 : 1;
    *to = destination_of_file(paths[input]);
    to->answer_path = paths[1 - input];
    drop->message =
        phrase("Opened %s as the answer to %s", names[1 - input].text, names[input].text);
    return true;
}

/* Its name tells, unless it looks like an input or an answer: people call any output a log. */
static bool is_log(const char *path)
{
    char bytes[PEEK_BYTES];
    const Text start = input_peek(path, bytes, sizeof bytes);
    return path_has_extension(path, ".stderr") ||
           (path_has_extension(path, ".log") && !puzzle_identify(start) &&
            !puzzle_identify_answer(start));
}

/* The judge saves NAME.stderr too, but NAME.log is the whole log. */
static bool plan_several(Drop *drop, const Platform *platform, Destination *to, Diagnostic *error)
{
    const char *log = NULL;
    const char *others[2] = {NULL};
    uint32_t count = 0;
    for (uint32_t i = 0; i < drop->count; i++) {
        const char *path = drop->paths[i].text;
        if (program_file_is_program(path))
            return FAIL(error, NOWHERE, "%s is a program. Open it alone first, and then an input.",
                        name_of(path).text);
        if (is_log(path) && (!log || strcmp(path_stem(log).text, path_stem(path).text) == 0))
            log = log && path_has_extension(log, ".log") ? log : path;
        else if (count++ < COUNT_OF(others))
            others[count - 1] = path;
    }
    if (count > COUNT_OF(others))
        return FAIL(error, NOWHERE, "%u files are too many, unless one is a lesson. " WHAT_TO_GIVE,
                    drop->count);
    if (count == 0)
        return FAIL(error, NOWHERE, "%s is a log. Open it together with its input.",
                    name_of(log).text);
    *to = destination_of_file(others[0]);
    if (count == 2 && !plan_pair(drop, others, platform, to, error))
        return false;
    to->log_path = log;
    if (log && count == 1)
        drop->message =
            phrase("Opened %s as the log of %s", name_of(log).text, name_of(others[0]).text);
    return true;
}

/* An attempt has all that is needed to show it, even if its lesson comes with it. */
static bool plan_attempt(Drop *drop, Destination *to)
{
    char bytes[PEEK_BYTES];
    for (uint32_t i = 0; drop->count > 1 && i < drop->count; i++) {
        const char *path = drop->paths[i].text;
        if (attempt_resembles(input_peek(path, bytes, sizeof bytes))) {
            *to = destination_of_file(path);
            drop->message =
                phrase("Opened only %s, since an attempt is shown alone", name_of(path).text);
            return true;
        }
    }
    return false;
}

bool drop_plan(Drop *drop, const Platform *platform, Destination *to, Diagnostic *error)
{
    if (drop->out_of_memory)
        return FAIL_NO_MEMORY(error);
    if (plan_attempt(drop, to))
        return true;
    for (uint32_t i = 0; i < drop->count; i++) {
        const char *path = drop->paths[i].text;
        if (drop->count == 1 || is_lesson(path)) {
            *to = destination_of_file(path);
            drop->message = drop->count > 1 ? describe_unused(drop, path) : (Phrase){""};
            return true;
        }
    }
    return plan_several(drop, platform, to, error);
}
