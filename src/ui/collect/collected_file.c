/* Scores one file. Only its lines count: the task and its input are taken from the lesson. */
#include "ui/collect/collect.h"

#include "core/base/array.h"
#include "core/base/files/input.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

bool collected_file_is_note(const char *text)
{
    static const char *const starts[] = {"the file ", "left out: ", "line ", "it is for ",
                                         "the one that counts is "};
    for (size_t i = 0; i < COUNT_OF(starts); i++)
        if (text_starts_with(text_of(text), text_of(starts[i])))
            return true;
    return false;
}

static void note_left_out(CollectedFile *file, Phrase what)
{
    phrase_add(&file->note, "%s%s", file->note.text[0] ? "; " : "left out: ", what.text);
}

typedef struct Hearing {
    CollectedFile *file;
    uint32_t page;
    bool is_homework;
    bool failed;
} Hearing;

static void hear_mistake(void *context, const ScoredLine *line)
{
    if (line->reply.outcome != TASK_WRONG)
        return;
    Hearing *hearing = context;
    CollectedFile *file = hearing->file;
    WrongStep wrong = {hearing->page, hearing->is_homework ? 0 : line->step,
                       .reason = line->reply.sentence};
    const Text verb = task_line_read(line->text).verb;
    if (hearing->is_homework)
        snprintf(wrong.kind, sizeof wrong.kind, "%.*s", (int)verb.length, verb.data);
    for (uint32_t i = 0; i < file->wrong_count; i++) {
        const WrongStep *known = &file->wrong_steps[i];
        if (known->page == wrong.page && known->step == wrong.step &&
            strcmp(known->kind, wrong.kind) == 0)
            return;
    }
    WrongStep *all =
        array_grow(file->wrong_steps, &file->wrong_capacity, file->wrong_count + 1, sizeof wrong);
    hearing->failed |= !all;
    if (!all)
        return;
    file->wrong_steps = all;
    all[file->wrong_count++] = wrong;
}

static bool score_page(CollectedFile *file, const AttemptPage *page, uint32_t index)
{
    PageWork *work = &file->pages[index];
    Hearing hearing = {file, index, page->task.seed > 0, false};
    Diagnostic error;
    work->answer = page->answer;
    buffer_add(&work->steps, buffer_text(&page->steps));
    file->work += page->answer > 0;
    if (work->steps.length == 0)
        return !work->steps.failed;
    if (!task_score_find(&work->score, page, (LineListener){hear_mistake, &hearing}, &error)) {
        note_left_out(file, phrase("page %u, since %s", index + 1, error.message.text));
        return error.kind != DIAGNOSTIC_NO_MEMORY;
    }
    const TaskScore *score = &work->score;
    file->work += score->steps + score->wrong + score->hints + score->shown + score->restarts;
    if (score->bad_lines > 0)
        note_left_out(file, phrase("%s on page %u",
                                   phrase_count(score->bad_lines, "illegal step").text, index + 1));
    return !hearing.failed;
}

static bool score_pages(CollectedFile *file, const Lesson *lesson, Attempt *own, Attempt *given)
{
    file->pages = calloc(own->count, sizeof *file->pages);
    attempt_take_work(own, lesson, given);
    bool scored = file->pages != NULL;
    for (uint32_t i = 0; scored && i < own->count; i++)
        scored = score_page(file, &own->pages[i], i);
    for (uint32_t i = 0; i < given->count; i++)
        if (attempt_page_has_work(&given->pages[i]))
            note_left_out(file, phrase(given->pages[i].steps.length > 0
                                           ? "the steps of page %u, which are not for this "
                                             "student's task and input"
                                           : "the answer of page %u, which is none of its choices",
                                       i + 1));
    if (given->unknown_line > 0)
        note_left_out(file, phrase("line %u, which is no part of an attempt", given->unknown_line));
    return scored;
}

/* The note says why if it is false. A huge file is not read to its end. */
static bool read_attempt(CollectedFile *file, const char *path, Attempt *given)
{
    Buffer raw = {0};
    Diagnostic error;
    const int descriptor = input_open_or(path, STDIN_FILENO, &error);
    bool read =
        descriptor >= 0 &&
        input_read_watched(descriptor, &raw, (InputWatch){.enough = MAX_ATTEMPT_BYTES + 1}, &error);
    if (descriptor >= 0)
        close(descriptor);
    const Text text = buffer_text(&raw);
    if (read && !attempt_resembles(text))
        read = FAIL(&error, NOWHERE, "%s",
                    text.length == 0 ? "is empty"
                    : text_starts_with(text, TEXT("PK"))
                        ? "is an archive or a document, and no attempt"
                        : "is no attempt: those begin with \"vivarium attempt\"");
    else if (read && attempt_read(given, text, &error))
        read = given->student.text[0] || FAIL(&error, NOWHERE, "names no student");
    else
        read = false;
    if (!read && error.place.line > 0)
        file->note = phrase("line %u: %s", error.place.line, error.message.text);
    else if (!read)
        file->note = phrase("the file %s", error.message.text);
    buffer_free(&raw);
    return read;
}

bool collected_file_read(CollectedFile *file, const Collection *collection, const char *path)
{
    Attempt given = {0};
    Attempt own = {0};
    const char *name = collection->lesson_name.text;
    bool done = true;
    file->status = read_attempt(file, path, &given) ? FILE_COUNTS : FILE_DAMAGED;
    file->student = given.student;
    file->key = student_key(given.student.text);
    if (file->status == FILE_COUNTS)
        done = attempt_start(&own, collection->lesson, given.lesson.text, given.student.text);
    if (done && file->status == FILE_COUNTS && !attempt_fits_lesson(&given, &own, name)) {
        file->status = FILE_OTHER_LESSON;
        file->note = phrase("it is for %s, which begins with \"%s\"", given.lesson.text,
                            phrase_name(text_of(given.pages[0].title.text)).text);
    }
    if (done && file->status == FILE_COUNTS) {
        file->lesson_name = given.lesson;
        file->is_for_variant =
            !lesson_names_match(given.lesson.text, name) || !attempt_has_same_lesson(&own, &given);
        done = score_pages(file, collection->lesson, &own, &given);
    }
    attempt_free(&given);
    attempt_free(&own);
    return done;
}
