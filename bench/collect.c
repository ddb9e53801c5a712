/* Times --collect on the attempts of 500 students, for each kind of task. */
#include "support/measure.h"

#include "core/base/files/save.h"
#include "ui/model/homework/attempt.h"

#include <stdlib.h>

enum { STUDENTS = 500, ROUNDS = 3 };

#define FOLDER "build/scratch/attempts"
#define TABLE "build/scratch/attempts.csv"

/* Each student takes a hint before every step, and then makes the step. */
static void solve(AttemptPage *page)
{
    TaskPlayer player = {0};
    measure_require(task_player_open(&player, page->task, TEXT(""), IGNORED_ERROR), "a task");
    while (!player.task->done) {
        const TaskLine request = task_line_read(TEXT("show"));
        const size_t start = page->steps.length;
        buffer_add(&page->steps, TEXT("hint\n"));
        player.task->rules->right_line(player.task, &request, &page->steps);
        buffer_add_char(&page->steps, '\n');
        task_player_replay(&player, text_from(buffer_text(&page->steps), start));
    }
    task_player_close(&player);
}

static void write_attempts(Text lesson_text)
{
    Lesson lesson;
    measure_require(lesson_parse(&lesson, lesson_text, "", IGNORED_ERROR), "a lesson");
    for (int i = 0; i < STUDENTS; i++) {
        Attempt attempt;
        Buffer text = {0};
        measure_require(attempt_start(&attempt, &lesson, "week.lesson", phrase("s%d", i).text),
                        "memory");
        solve(attempt.pages);
        attempt_write(&attempt, false, &text);
        measure_require(save_buffer(phrase(FOLDER "/%d.txt", i).text, &text, IGNORED_ERROR),
                        "a file");
        buffer_free(&text);
        attempt_free(&attempt);
    }
    lesson_free(&lesson);
}

static bool time_task(const Puzzle *puzzle, size_t kind)
{
    Buffer input = {0};
    Buffer text = {0};
    const char *name = task_kinds(puzzle)[kind].name;
    puzzle->task->generate(kind, 1, &input);
    buffer_add(&text, TEXT("vivarium lesson 3\ninput: any\n"));
    for (Scanner scanner = {.rest = buffer_text(&input)}; scanner_next(&scanner);)
        buffer_add_format(&text, "| %.*s\n", (int)scanner.line.length, scanner.line.data);
    buffer_add_format(&text, "page: Yours\nshow: any\ntask: %s\nseed: student\n", name);
    write_attempts(buffer_text(&text));
    const Phrase lesson = measure_scratch("week.lesson", buffer_text(&text));
    const Phrase program = measure_program("visualizer");
    const char *const arguments[] = {program.text, lesson.text, "--collect", FOLDER,
                                     "--csv",      TABLE,       NULL};
    double seconds[ROUNDS];
    for (size_t i = 0; i < ROUNDS; i++)
        seconds[i] = measure_process(arguments, "/dev/null", "/dev/null").seconds;
    buffer_free(&input);
    buffer_free(&text);
    return measure_limit(phrase("%s, %s", puzzle->name, name).text, measure_median(seconds, ROUNDS),
                         "s", 0.5);
}

int main(void)
{
    measure_heading("collecting 500 attempts");
    measure_require(path_make_folders(FOLDER, ANYONE_MAY_USE, IGNORED_ERROR), "a folder");
    bool met = true;
    for (const Puzzle *const *puzzle = puzzles; *puzzle; puzzle++)
        for (size_t kind = 0; task_kinds(*puzzle) && task_kinds(*puzzle)[kind].name; kind++)
            met &= time_task(*puzzle, kind);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
