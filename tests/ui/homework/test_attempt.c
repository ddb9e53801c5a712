/* Attempts: whose input is whose, their scores, a lesson that changes, and the file that keeps
 * them. */
#include "support/testing.h"
#include "ui/model/homework/progress.h"
#include "ui/model/homework/task_score.h"

#include <sys/wait.h>
#include <unistd.h>

#define MAP "vivarium lesson 3\ninput: map\n| init 4 3\n| travel_cost 0 0 3 2\n"
#define QUESTION(title) "page: " title "\nshow: map\nask: Which?\nchoice: a\nchoice: b\n"
#define HOMEWORK(title) "page: " title "\ntask: dijkstra\nseed: student\n"
#define WEEK_1 MAP QUESTION("Week 1: routes") "page: So\nanswer: 2\n" HOMEWORK("Your turn")

/* With `from`, it takes that attempt's work if that is for the same lesson. */
static Attempt start_from(const char *text, const char *name, const char *student, Attempt *from)
{
    Lesson lesson;
    Attempt attempt;
    REQUIRE(lesson_parse(&lesson, text_of(text), "", IGNORED_ERROR));
    REQUIRE(attempt_start(&attempt, &lesson, name, student));
    if (from && attempt_has_same_lesson(&attempt, from))
        attempt_take_work(&attempt, &lesson, from);
    lesson_free(&lesson);
    return attempt;
}

static Attempt with_work(const char *student)
{
    Attempt attempt = start_from(WEEK_1, "week1.lesson", student, NULL);
    attempt.pages[0].answer = 1;
    attempt_follow_steps(&attempt.pages[2], TEXT("show\n"));
    return attempt;
}

static uint64_t seed_of(const char *name, const char *student)
{
    Attempt attempt = start_from(WEEK_1, name, student, NULL);
    const uint64_t seed = attempt.pages[2].task.seed;
    attempt_free(&attempt);
    return seed;
}

static void a_name_gives_one_input_however_it_is_typed(void **state)
{
    (void)state;
    const char *const same[][2] = {
        {"Ada Lovelace", " ada\u00A0 LOVELACE "},
        {"Jos\u00E9", "JOSE\u0301"},
        {"\u039D\u03AF\u03BA\u03BF\u03C2", "\u039D\u038A\u039A\u039F\u03A3"},
        {"\u0130pek Y\u0131ld\u0131z", "\u0130PEK YILDIZ"},
        {"1234", "\uFF11\uFF12\uFF13\uFF14"}};
    for (size_t i = 0; i < COUNT_OF(same); i++)
        assert_true(seed_of("week1.lesson", same[i][0]) == seed_of("Week1 (2).lesson", same[i][1]));
    assert_true(seed_of("week1.lesson", "H\u00F9ng") != seed_of("week1.lesson", "H\u01B0ng"));
    assert_true(seed_of("\u00DCbung.lesson", "Ada") == seed_of("u\u0308bung.lesson", "Ada"));
    assert_true(seed_of("week1.lesson", "Ada") != seed_of("week2.lesson", "Ada"));
}

/* An attempt has only the seed, so a change to these would make stored steps wrong. */
static void inputs_stay_the_same_in_every_release(void **state)
{
    (void)state;
    const uint64_t seed = seed_of("week1.lesson", "Ada Lovelace");
    assert_true(seed == UINT64_C(738891310507646731));
    Buffer all = {0};
    for (const Puzzle *const *puzzle = puzzles; *puzzle; puzzle++)
        for (size_t kind = 0; task_kinds(*puzzle)[kind].name; kind++) {
            buffer_add_format(&all, "== %s %s\n", (*puzzle)->name, task_kinds(*puzzle)[kind].name);
            (*puzzle)->task->generate(kind, seed, &all);
        }
    Buffer stored = read_file("tests/stored/homework-inputs-1");
    assert_text_equal(buffer_text(&all), stored.data);
    buffer_free(&stored);
    buffer_free(&all);
}

/* Returns how many of the tries were wrong. The actions are those of someone who guesses. */
static uint32_t guess_to_the_end(TaskPlayer *player)
{
    uint32_t wrong = 0;
    const Action actions[] = {{ACTION_STEP, 1},  {ACTION_MOVE_DOWN, 1}, {ACTION_DIGIT, 1},
                              {ACTION_ENTER, 0}, {ACTION_HINT, 0},      {ACTION_SHOW_STEP, 0}};
    for (size_t i = 0; !player->task->done; i++) {
        const size_t before = player->lines.length;
        task_player_handle(player, actions[i % COUNT_OF(actions)], POINTER_AWAY);
        wrong += player->lines.length > before && player->task->outcome == TASK_WRONG;
    }
    return wrong;
}

static void every_task_scores_from_its_text_as_it_did_on_screen(void **state)
{
    (void)state;
    for (const Puzzle *const *puzzle = puzzles; *puzzle; puzzle++)
        for (size_t kind = 0; task_kinds(*puzzle)[kind].name; kind++) {
            AttemptPage page = {{"Yours"}, .task = {*puzzle, kind, NULL, seed_of("a", "Bob")}};
            TaskPlayer player = {0};
            REQUIRE(task_player_open(&player, page.task, TEXT(""), IGNORED_ERROR));
            const uint32_t wrong = guess_to_the_end(&player);
            page.steps = player.lines;
            Buffer text = {0};
            Attempt read;
            TaskScore score;
            attempt_write(&(Attempt){{"a"}, .pages = &page, .count = 1}, false, &text);
            REQUIRE(attempt_read(&read, buffer_text(&text), IGNORED_ERROR));
            REQUIRE(task_score_find(&score, read.pages, (LineListener){0}, IGNORED_ERROR));
            assert_true(score.done);
            assert_int_equal(score.steps, player.task->steps);
            assert_int_equal(score.first_tries, player.task->first_tries);
            assert_int_equal(score.wrong, wrong);
            assert_int_equal(score.bad_lines, 0);
            attempt_free(&read);
            buffer_free(&text);
            task_player_close(&player);
        }
}

static void a_restart_takes_back_no_mistake(void **state)
{
    (void)state;
    Attempt attempt = start_from(WEEK_1, "week1.lesson", "Ada Lovelace", NULL);
    TaskScore score;
    buffer_add(&attempt.pages[2].steps, TEXT("settle 1 0\nrestart\nsettle 0 0\nreach 1 0 3\n"));
    REQUIRE(task_score_find(&score, &attempt.pages[2], (LineListener){0}, IGNORED_ERROR));
    assert_int_equal(score.steps, 2);
    assert_int_equal(score.first_tries, 1);
    assert_int_equal(score.restarts, 1);
    attempt_free(&attempt);
}

static void work_follows_a_corrected_lesson_and_no_other(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        const char *name;
        size_t answer;
        bool has_steps;
    } cases[] = {
        {MAP QUESTION("Week 1: routs") "page: So\nsay: Well\n" HOMEWORK("Your turn"),
         "week1.lesson", 1, true},
        {MAP QUESTION("Week 1: routes") "page: So\n" HOMEWORK("Now find it"), "week1.lesson", 1,
         true},
        {MAP QUESTION("Week 1: routes") "page: So\npage: New\n" HOMEWORK("Your turn"),
         "week1.lesson", 1, true},
        {MAP QUESTION("Week 1: routes") "page: So\npage: Your turn\ntask: astar\nseed: student\n",
         "week1.lesson", 1, false},
        {MAP QUESTION("Week 2: routes") "page: So\n" HOMEWORK("Your turn"), "week1.lesson", 0,
         false},
        {MAP QUESTION("Week 1: routes") "page: Quite other\n" HOMEWORK("Something else"),
         "week1.lesson", 0, false},
        {MAP QUESTION("Exam 1: routes") "page: So\n" HOMEWORK("Your turn"), "week1.lesson", 0,
         false},
        {WEEK_1, "week2.lesson", 0, false},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Attempt old = with_work("Ada");
        Attempt now = start_from(cases[i].text, cases[i].name, "Ada", &old);
        assert_int_equal(now.pages[0].answer, cases[i].answer);
        assert_int_equal(now.pages[now.count - 1].steps.length > 0, cases[i].has_steps);
        attempt_free(&old);
        attempt_free(&now);
    }
}

static bool save_as(const char *file, const char *student)
{
    LessonProgress progress = {.file = path_format("%s", file)};
    Attempt attempt = with_work(student);
    const bool saved = progress_save(&progress, &attempt, IGNORED_ERROR);
    attempt_free(&attempt);
    progress_free(&progress);
    return saved;
}

static bool has_work_of(const char *file, const char *student)
{
    Attempt like = with_work(student);
    Attempt found = {0};
    const bool has =
        progress_find(&(LessonProgress){.file = path_format("%s", file)}, &like, false, &found) &&
        found.pages[2].steps.length > 0;
    attempt_free(&like);
    attempt_free(&found);
    return has;
}

static void what_cannot_be_read_stays_in_the_file(void **state)
{
    (void)state;
    const char *others =
        "\xFF junk\nvivarium attempt 2\nnew: thing\nend\nvivarium attempt 1\nlesson: we";
    const Phrase folder = scratch_create();
    const Phrase file = scratch_write(folder, "progress", others);
    assert_true(save_as(file.text, "Ada") && save_as(file.text, "Bob") &&
                save_as(file.text, "ada"));
    assert_true(has_work_of(file.text, "Ada") && has_work_of(file.text, "Bob"));
    Buffer text = read_file(file.text);
    assert_contains(text.data, others);
    assert_null(strstr(text.data, "student: Ada"));
    assert_false(save_as(phrase("%sprogress/below", folder.text).text, "Ada"));
    buffer_free(&text);
    scratch_remove(folder);
}

static void windows_that_save_at_once_lose_nothing(void **state)
{
    (void)state;
    enum { WINDOWS = 3, EACH = 8 };
    const Phrase folder = scratch_create();
    const Phrase file = phrase("%snew/progress", folder.text);
    for (int window = 0; window < WINDOWS; window++) {
        if (fork() != 0)
            continue;
        for (int i = 0; i < EACH; i++)
            save_as(file.text, phrase("%d", window * EACH + i).text);
        _exit(0);
    }
    while (wait(NULL) > 0)
        continue;
    for (int i = 0; i < WINDOWS * EACH; i++)
        assert_true(has_work_of(file.text, phrase("%d", i).text));
    scratch_remove(folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_gives_one_input_however_it_is_typed),
        cmocka_unit_test(inputs_stay_the_same_in_every_release),
        cmocka_unit_test(every_task_scores_from_its_text_as_it_did_on_screen),
        cmocka_unit_test(a_restart_takes_back_no_mistake),
        cmocka_unit_test(work_follows_a_corrected_lesson_and_no_other),
        cmocka_unit_test(what_cannot_be_read_stays_in_the_file),
        cmocka_unit_test(windows_that_save_at_once_lose_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
