/* The libFuzzer targets, in one program. FUZZ_TARGET picks one; scripts/fuzz.sh runs them. */
#include "support/workout.h"
#include "ui/model/lesson/lesson.h"

#include <assert.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* With no slash, a lesson can name only the samples that lie beside it. */
static bool workout_lesson(Text raw, Buffer *out, Diagnostic *error)
{
    if (text_find(raw, '/', 0) < raw.length)
        return FAIL(error, NOWHERE, "has a slash");
    Lesson lesson;
    const bool resembles = lesson_resembles(raw);
    const bool fine = lesson_parse(&lesson, raw, "samples/fuzzed.lesson", error);
    for (size_t i = 0; fine && resembles && i < lesson.page_count; i++)
        buffer_add(out, buffer_text(&lesson.pages[i].input->text));
    lesson_free(&lesson);
    return fine;
}

static Workout *chosen_target(void)
{
    static const struct {
        const char *name;
        Workout *workout;
    } targets[] = {
        {"lem-in", workout_lemin},  {"moves", workout_moves},   {"fillit", workout_fillit},
        {"movhex", workout_movhex}, {"jigsaw", workout_jigsaw}, {"lesson", workout_lesson},
        {"answer", workout_answer},
    };
    const char *name = getenv("FUZZ_TARGET");
    for (size_t i = 0; name && i < COUNT_OF(targets); i++)
        if (strcmp(name, targets[i].name) == 0)
            return targets[i].workout;
    abort();
}

/* A message is shown on a terminal, so whatever it quotes must have been made harmless. */
static bool is_readable(Text message)
{
    for (size_t i = 0; i < message.length; i++)
        if ((uint8_t)message.data[i] < ' ' || message.data[i] == '\x7F')
            return false;
    return message.length > 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Text raw = {(const char *)data, size};
    Buffer out = {0};
    Diagnostic error = {0};
    puzzle_identify(raw);
    if (!chosen_target()(raw, &out, &error))
        assert(is_readable(text_of(error.message.text)) && error.place.line <= size + 1);
    buffer_free(&out);
    return 0;
}
