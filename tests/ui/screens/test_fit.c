/*
 * Every mode, tab and lesson page can be read and used at every size, with a mouse and by touch.
 *
 * FIT_SIZE=390x844 and FIT_SCREEN=lesson-fillit keep to the names that have that text in them.
 * FIT_PICTURES=FOLDER saves each screen there, and FIT_THEME=light chooses the theme.
 * An argument such as "*lesson*" chooses among the tests.
 */
#include "core/base/source.h"
#include "render/export/png.h"
#include "support/answered.h"
#include "support/judging.h"
#include "support/program_driver.h"
#include "support/screens/fit_check.h"
#include "ui/app/homework/work.h"
#include "ui/app/modes.h"

#include <stdio.h>
#include <sys/stat.h>

#ifndef __has_feature
#define __has_feature(feature) 0
#endif

/* A sanitizer makes drawing slow, so it gets one size and some of the pages. */
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
enum { SIZE_COUNT = 1, PAGE_STRIDE = 5 };
#else
enum { SIZE_COUNT = 9, PAGE_STRIDE = 1 };
#endif

static const int sizes[][2] = {{360, 640}, {390, 844}, {844, 390},  {640, 360},  {640, 720},
                               {720, 900}, {800, 600}, {820, 1180}, {1920, 1080}};

static size_t fault_count;
static uint32_t modes_seen; /* a bit for each of `modes` */

static bool is_wanted(const char *variable, const char *name)
{
    const char *part = getenv(variable);
    return !part || strstr(name, part);
}

static void check_at_size(Driver *driver, const char *name, const char *size)
{
    Buffer faults = {0};
    driver_read_screen(driver);
    if (getenv("FIT_PICTURES"))
        REQUIRE(png_save(&driver->app.canvas,
                         path_format("%s/%s_%s.png", getenv("FIT_PICTURES"), size, name).text,
                         IGNORED_ERROR));
    screen_list_faults(driver, &faults);
    for (Scanner lines = {.rest = buffer_text(&faults)}; scanner_next(&lines); fault_count++)
        printf("%s %s: %.*s\n", name, size, (int)lines.line.length, lines.line.data);
    fflush(stdout);
    buffer_free(&faults);
}

static void check(Driver *driver, Phrase name)
{
    App *app = &driver->app;
    for (char *c = name.text; (c = strpbrk(c, " /"));)
        *c = '-';
    for (size_t i = 0; modes[i]; i++)
        modes_seen |= (uint32_t)(modes[i] == app->mode) << i;
    if (getenv("FIT_THEME"))
        app->theme = app->lesson_theme = theme_find(getenv("FIT_THEME"));
    for (size_t i = 0; i < (size_t)2 * SIZE_COUNT && is_wanted("FIT_SCREEN", name.text); i++) {
        const int *size = sizes[i / 2];
        app->touch = i % 2 == 1;
        const Phrase label = phrase("%dx%d-%s", size[0], size[1], app->touch ? "touch" : "mouse");
        if (!is_wanted("FIT_SIZE", label.text))
            continue;
        REQUIRE(app_resize(app, size[0], size[1], 1));
        check_at_size(driver, name.text, label.text);
    }
}

static void act(Driver *driver, int kind, int64_t value)
{
    app_handle(&driver->app, (Action){kind, value});
    app_finish(&driver->app);
}

static void check_and_close(Driver *driver, const char *name)
{
    check(driver, phrase("%s", name));
    driver_close(driver);
}

/* The jigsaw's threads then take the same steps each time. */
static Driver *open_simulated(DriverOptions options)
{
    Platform platform = program_driver_platform();
    platform.has_threads = false;
    return driver_open_on(platform, options);
}

/* Its name is the same each time, and so is the width of that. */
static Driver *open_text(const char *text)
{
    return driver_open((DriverOptions){.path = folder_write("input", text).text});
}

/* A test goes on after a fault, so that it lists them all. */
static void assert_no_faults(void)
{
    const size_t count = fault_count;
    fault_count = 0;
    if (count > 0)
        fail_msg("%zu faults", count);
}

static void check_layouts(Driver *driver, Phrase name)
{
    const Session *session = &driver->app.session;
    const uint32_t layouts = session_features(session).layouts;
    if (layouts == 0)
        check(driver, name);
    for (int i = 0; i < MAX_LAYOUTS; i++) {
        if (!(layouts & 1U << i))
            continue;
        act(driver, ACTION_LAYOUT, i);
        check(driver, phrase("%s-%s", name.text, session->view->class->layouts[i]));
    }
}

static void check_tasks(Driver *driver, Phrase name)
{
    const TaskKind *kinds = task_kinds(driver->app.task.choice.puzzle);
    for (int i = 0; kinds[i].name; i++) {
        act(driver, ACTION_TASK_KIND, i);
        act(driver, ACTION_SHOW_STEP, 0);
        act(driver, ACTION_HINT, 0);
        check(driver, phrase("%s-%s", name.text, kinds[i].name));
    }
}

static void every_tab_fits(void **state)
{
    (void)state;
    static const char *const inputs[PUZZLES] = {"maps/diamond", "maps/fillit/eleven",
                                                "maps/movhex/two-hills.txt", "maps/jigsaw/3x5"};
    for (size_t i = 0; i < PUZZLES; i++) {
        Driver *driver = open_simulated((DriverOptions){.path = inputs[i], .seed = 1});
        const App *app = &driver->app;
        const TabList tabs = tabs_list(app, app->mode);
        for (size_t tab = 0; tab < tabs.count; tab++) {
            const Phrase name = phrase("tab-%s-%s", puzzles[i]->name, tabs.names[tab]);
            act(driver, ACTION_TAB, tabs.values[tab]);
            if (app->mode == &task_mode) {
                check_tasks(driver, name);
            } else if (app->mode == &play_mode) {
                check(driver, phrase("%s-start", name.text));
                act(driver, ACTION_SCRUB, SLIDER_END / 2);
                act(driver, ACTION_DIGIT, 1);
                check_layouts(driver, name);
                act(driver, ACTION_GO_TO_END, 0);
                check(driver, phrase("%s-end", name.text));
            } else {
                check(driver, name);
            }
        }
        driver_close(driver);
    }
    assert_no_faults();
}

static void large_inputs_and_comparisons_fit(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        DriverOptions options;
    } screens[] = {
        {"large-lem-in", {"maps/lem-in/corridors", .at = 9}},
        {"large-fillit", {"maps/fillit/alphabet", .at = 300}},
        {"large-movhex", {"maps/movhex/two-hills.txt", .at = 9, .at_inside = 300}},
        {"large-jigsaw", {"maps/jigsaw/24x16", .threads = 32, .seed = 1, .at = 500}},
        {"deadlock",
         {"maps/jigsaw/3x5", .rules = "neighbours", .threads = 4, .seed = 3, .at = ENDLESS}},
        {"compare-lem-in", {"maps/diamond", .compare = "greedy", .at = 4}},
        {"compare-fillit", {"maps/fillit/eleven", .compare = "fast", .at = ENDLESS}},
        {"compare-movhex",
         {"maps/movhex/two-hills.txt", .compare = "astar", .at = 9, .at_inside = 90}},
        {"compare-jigsaw", {"maps/jigsaw/2x2", .compare = "no-locks"}},
    };
    for (size_t i = 0; i < COUNT_OF(screens); i++) {
        Driver *driver = open_simulated(screens[i].options);
        REQUIRE(driver->app.session.view);
        check_and_close(driver, screens[i].name);
    }
    check_and_close(driver_open((DriverOptions){.path = "maps/jigsaw/3x5"}), "real-threads");
    assert_no_faults();
}

static void answers_and_logs_fit(void **state)
{
    (void)state;
    static const char *const logs[PUZZLES] = {
        "@paths\n@path in out\nplain\n", "@place A 0 0 4\n@place A 3 3 4\nplain\n",
        "@settle 0 0 0\n@settle 1 0 7\nplain\n", "@fill 0 0 p\n@fill 1 0 p\nplain\n"};
    for (size_t i = 0; i < PUZZLES; i++) {
        folder_write("answer", answered[i].wrong);
        folder_write("log", logs[i]);
        folder_write("a", "cat $FOLDER/answer; cat $FOLDER/log >&2");
        Driver *driver = driver_open_program(answered[i].input, ". $FOLDER/a", (DriverOptions){0});
        check(driver, phrase("answer-%s", puzzles[i]->name));
        act(driver, ACTION_COMPARE, 0);
        check(driver, phrase("answer-%s-compared", puzzles[i]->name));
        act(driver, ACTION_COMPARE, 0);
        act(driver, ACTION_TAB, TAB_LOG);
        act(driver, ACTION_MISTAKE, 0);
        check(driver, phrase("log-%s", puzzles[i]->name));
        driver_close(driver);
    }
    assert_no_faults();
}

static Driver *open_script(const char *name, const char *line)
{
    const Phrase path =
        folder_write(name, phrase("#!/bin/sh\nPATH=$VIVARIUM_PROGRAMS:$PATH\n%s\n", line).text);
    REQUIRE(chmod(path.text, 0700) == 0);
    return driver_open_on(program_driver_platform(), (DriverOptions){path.text, .timeout = 600});
}

static void the_screens_of_a_program_fit(void **state)
{
    (void)state;
    Driver *driver = open_script("mute", "echo 'usage: mute FILE' >&2; exit 1");
    check(driver, phrase("question"));
    act(driver, ACTION_REPLY, 1);
    check(driver, phrase("trial"));
    act(driver, ACTION_CHOOSE_PUZZLE, FILLIT);
    check_and_close(driver, "suite");

    /* A sanitizer's report has a stack, so this needs no debugger. */
    folder_write("report",
                 "==1==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x602000000014\n"
                 "READ of size 4 at 0x602000000014 thread T0\n"
                 "    #0 0x401234 in find_cheapest_route src/solver.c:11\n"
                 "    #1 0x401345 in main src/solver.c:37\n\n"
                 "SUMMARY: AddressSanitizer: heap-buffer-overflow src/solver.c:11\n");
    folder_write("a", "cat $FOLDER/report >&2; exit 1");
    driver = driver_open_program(answered[MOVHEX].input, ". $FOLDER/a", (DriverOptions){0});
    check(driver, phrase("stack"));
    act(driver, ACTION_TAB, 0);
    check_and_close(driver, "crash");
    check_and_close(driver_open_program(CORRIDOR, NULL, (DriverOptions){0}), "not-started");
    check_and_close(driver_open_program("2\nin 0\n", "echo ERROR", (DriverOptions){0}), "refused");
    assert_no_faults();
}

static void the_other_screens_and_the_boxes_fit(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        int kind;
    } boxes[] = {{"menu", ACTION_MENU},
                 {"help", ACTION_HELP},
                 {"open", ACTION_OPEN},
                 {"export", ACTION_EXPORT},
                 {"prompt", ACTION_PROMPT}};
    static const WorkRequest requests[] = {WORK_SUM_UP, WORK_ANOTHER_STUDENT, WORK_ASK_TO_ERASE};
    Driver *driver = driver_open((DriverOptions){.path = "maps/diamond", .at = 4});
    for (size_t i = 0; i < COUNT_OF(boxes); i++) {
        act(driver, boxes[i].kind, 0);
        check(driver, phrase("box-%s", boxes[i].name));
        act(driver, ACTION_ESCAPE, 0);
    }
    act(driver, ACTION_TAB, 2);
    act(driver, ACTION_START_OVER, 0);
    check(driver, phrase("edit-blank"));
    act(driver, ACTION_ADJUST_NUMBER, 1);
    act(driver, ACTION_HOME, 0);
    REQUIRE(app_top_overlay(&driver->app) == OVERLAY_DIALOG);
    check_and_close(driver, "box-unsaved");
    check_and_close(driver_open((DriverOptions){0}), "home");
    check_and_close(open_text("2\n##start\nin 0 0\n##end\nout 4 zero\nin-out\n"), "error");

    driver = driver_open((DriverOptions){.path = "tests/stored/attempt-1/ada.txt"});
    check(driver, phrase("review"));
    act(driver, ACTION_ROW, 2);
    check_and_close(driver, "review-task");

    driver = driver_open((DriverOptions){.path = "tests/stored/attempt-1/week1.lesson"});
    check(driver, phrase("homework"));
    for (size_t i = 0; i < COUNT_OF(requests); i++) {
        act(driver, ACTION_WORK, requests[i]);
        REQUIRE(app_top_overlay(&driver->app) != OVERLAY_NONE);
        check(driver, phrase("box-work-%zu", i + 1));
        act(driver, ACTION_ESCAPE, 0);
    }
    app_close_overlays(&driver->app);
    act(driver, ACTION_PAGE_LIST, 0);
    check_and_close(driver, "box-pages");
    assert_no_faults();
}

static void check_page(Driver *driver, Phrase name)
{
    check(driver, name);
    if (!driver->app.lesson_player.task.task)
        return;
    act(driver, ACTION_SHOW_STEP, 0);
    act(driver, ACTION_HINT, 0);
    check(driver, phrase("%s-hint", name.text));
}

static void every_lesson_page_fits(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){.demo = true});
    const LessonPlayer *player = &driver->app.lesson_player;
    size_t count = 0;
    for (size_t lesson = 0; lesson < driver->app.home.catalogue.lesson_count; lesson++)
        for (size_t pages = player->lesson.page_count, page = 1; page <= pages; page++) {
            const char *file = player->file.name.text;
            assert_int_equal(player->page + 1, page);
            if (count++ % PAGE_STRIDE == 0)
                check_page(driver,
                           phrase("lesson-%.*s-p%02zu", (int)strcspn(file, "."), file, page));
            /* The page after a question also says whether the choice was right. */
            act(driver, lesson_player_page(player)->option_count > 0 ? ACTION_DIGIT : ACTION_ROW,
                1);
        }
    assert_true(count > 50);
    check_and_close(driver, "lesson-end");
    assert_no_faults();
}

static void the_other_states_of_a_lesson_fit(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        const char *path;
        uint64_t page;
        Action actions[3];
    } screens[] = {
        {"paused", "assets/lessons/movhex.lesson", 6, {{ACTION_PAUSE_PAGE, 0}, {ACTION_SPEED, 1}}},
        {"paused-sides",
         "assets/lessons/lem-in.lesson",
         11,
         {{ACTION_PAUSE_PAGE, 0}, {ACTION_SPEED, 1}}},
        {"wrong-answer", "assets/lessons/lem-in.lesson", 3, {{ACTION_DIGIT, 3}}},
        {"notes", "assets/lessons/jigsaw-2.lesson", 5, {{ACTION_NOTES, 0}}},
        {"pages", "assets/lessons/lem-in.lesson", 13, {{ACTION_PAGE_LIST, 0}}},
        {"help", "assets/lessons/fillit.lesson", 11, {{ACTION_HELP, 0}}},
        {"hint-lem-in",
         "assets/lessons/lem-in.lesson",
         14,
         {{ACTION_SHOW_STEP, 0}, {ACTION_HINT, 0}}},
        {"hint-fillit",
         "assets/lessons/fillit.lesson",
         11,
         {{ACTION_SHOW_STEP, 0}, {ACTION_HINT, 0}}},
        {"hint-movhex",
         "assets/lessons/movhex.lesson",
         12,
         {{ACTION_SHOW_STEP, 0}, {ACTION_HINT, 0}}},
        {"hint-jigsaw",
         "assets/lessons/jigsaw.lesson",
         12,
         {{ACTION_SHOW_STEP, 0}, {ACTION_HINT, 0}}},
        {"left", "assets/lessons/movhex-2.lesson", 10, {{ACTION_ESCAPE, 0}}},
        {"name", "tests/stored/attempt-1/week1.lesson", 3, {{0}}},
        {"text-alone", "tests/stored/lesson-3", 1, {{0}}},
    };
    for (size_t i = 0; i < COUNT_OF(screens); i++) {
        Driver *driver = driver_open((DriverOptions){screens[i].path, .at = screens[i].page});
        for (const Action *action = screens[i].actions; action->kind != ACTION_NONE; action++)
            act(driver, action->kind, action->value);
        check_and_close(driver, phrase("state-%s", screens[i].name).text);
    }
    check_and_close(open_text("vivarium lesson 3\npage: One\nshwo: row\npage: Two\nshow: lem-in\n"
                              "say: This line is too long for a phone, and it names {legs} too.\n"),
                    "state-errors");
    assert_no_faults();
}

static void no_mode_is_left_out(void **state)
{
    (void)state;
    for (size_t i = 0; modes[i]; i++)
        if (!(modes_seen & 1U << i))
            fail_msg("no screen is in mode %zu", i);
}

int main(int count, char **arguments)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_tab_fits),
        cmocka_unit_test(large_inputs_and_comparisons_fit),
        cmocka_unit_test(answers_and_logs_fit),
        cmocka_unit_test(the_screens_of_a_program_fit),
        cmocka_unit_test(the_other_screens_and_the_boxes_fit),
        cmocka_unit_test(every_lesson_page_fits),
        cmocka_unit_test(the_other_states_of_a_lesson_fit),
        cmocka_unit_test(no_mode_is_left_out),
    };
    if (count > 1)
        cmocka_set_test_filter(arguments[1]);
    return cmocka_run_group_tests(tests, program_driver_set_up, program_driver_tear_down);
}
