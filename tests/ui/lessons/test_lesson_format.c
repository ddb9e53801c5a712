/* What a lesson's author writes, and what then is on the slide or among the errors. */
#include "support/driver.h"

#define STORED "tests/stored/lesson-3"
#define ROW "input: row\n| 2\n| ##start\n| s 0 0\n| m 5 0\n| ##end\n| e 9 0\n| s-m\n| m-e\n"
#define HEAD(version) "vivarium lesson " #version "\n" ROW "page: One\nshow: row\n"
#define HILL                                                                                       \
    "vivarium lesson 2\ninput: hill\n| init 7 5\n| change_cost 3 2 5 2\n| change_cost 5 0 3 1\n"   \
    "| travel_cost 0 2 6 2\npage: One\nshow: hill\n"

static Driver *open_stored(uint64_t page)
{
    return driver_open((DriverOptions){.path = STORED, .at = page, .width = 960, .height = 540});
}

static double left_of(const Driver *driver, const char *string)
{
    for (size_t i = 0; i < driver->caption_count; i++)
        if (strcmp(driver->captions[i].string.text, string) == 0)
            return driver->captions[i].rect.x;
    fail_msg("\"%s\" is not on the slide", string);
    return 0;
}

static size_t count_marked(const Driver *driver)
{
    return driver_count(driver, canvas_bounds(&driver->app.canvas), theme_light.mark);
}

static void a_stored_lesson_of_version_three_still_says_the_same(void **state)
{
    (void)state;
    Driver *driver = open_stored(1);
    assert_true(left_of(driver, "A*") < left_of(driver, " visits {v}, and 2**n is plain."));
    assert_true(left_of(driver, "A*") < left_of(driver, "An item"));
    assert_true(left_of(driver, "An item") < left_of(driver, "Under it"));
    assert_true(left_of(driver, "2.") < left_of(driver, "The second"));

    driver_press(driver, SDLK_PAGEDOWN);
    assert_true(left_of(driver, "food") < left_of(driver, "4 turns"));
    assert_true(left_of(driver, "for each {room}:") + 20 < left_of(driver, "**visit** it"));
    assert_true(driver_shows(driver, "one at a time") && count_marked(driver) > 500);
    assert_text_is_tidy(driver);

    driver_press(driver, SDLK_PAGEDOWN);
    assert_true(driver_shows(driver, "No picture here.") && !driver_shows(driver, "food"));
    assert_int_equal(count_marked(driver), 0);
    assert_false(driver_shows(driver, "lem-in"));

    driver_press(driver, SDLK_PAGEDOWN);
    assert_true(left_of(driver, "With a heuristic") < left_of(driver, "With none"));
    driver_find(driver, "17 against 34.");
    assert_true(driver->app.lesson_player.lesson.pages[4].is_homework);
    driver_close(driver);
}

static void each_mark_of_a_line_has_its_own_label(void **state)
{
    (void)state;
    Driver *driver = driver_open_text(
        TEXT(HEAD(3) "mark: s-m = the first of two links, m, e = x = 1\n"), (DriverOptions){0});
    static const char *const expected[][2] = {
        {"s-m", "the first of two links"}, {"m", ""}, {"e", "x = 1"}};
    const Marks *marks = &lesson_player_page(&driver->app.lesson_player)->marks;
    assert_int_equal(marks->count, COUNT_OF(expected));
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_true(text_equal(marks->items[i].name, text_of(expected[i][0])));
        assert_true(text_equal(marks->items[i].label, text_of(expected[i][1])));
    }
    driver_close(driver);
}

static void an_event_alone_is_the_first_of_its_kind(void **state)
{
    (void)state;
    StepRef step_ref;
    assert_true(step_ref_read(&step_ref, TEXT("solved"), 1));
    assert_true(step_ref.kind == STEP_REF_NTH_EVENT && step_ref.nth == 1);
    assert_true(text_equal(step_ref.event, TEXT("solved")));
    assert_false(step_ref_read(&step_ref, TEXT("solved 0"), 1));
    assert_false(step_ref_read(&step_ref, TEXT("first"), 1));
}

static void earlier_versions_have_no_markup(void **state)
{
    (void)state;
    Driver *driver = driver_open_text(TEXT(HEAD(2) "text: - a **b** c\ntext: 1. d\nsay: **e**\n"),
                                      (DriverOptions){0});
    driver_find(driver, "- a **b** c");
    driver_find(driver, "1. d");
    driver_find(driver, "**e**");
    assert_false(lesson_player_page(&driver->app.lesson_player)->has_picture);
    driver_close(driver);
}

static void the_steps_sentence_gives_way_to_the_lessons_text(void **state)
{
    (void)state;
    Driver *driver = driver_open_text(
        TEXT(HEAD(3) "to: 1\npage: Two\nsay: Ours.\npage: Three\nsay: Ours.\nsentence: yes\n"),
        (DriverOptions){0});
    for (size_t page = 1; page <= 3; page++) {
        assert_int_equal(driver_shows(driver, session_sentence(&driver->app.session).text),
                         page != 2);
        driver_press(driver, SDLK_PAGEDOWN);
    }
    driver_close(driver);
}

static void each_side_stops_at_its_own_event(void **state)
{
    (void)state;
    static const char *const cases[][3] = {{"astar", "dijkstra", "17 and 34"},
                                           {"dijkstra", "astar", "34 and 17"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Buffer text = {0};
        buffer_add_format(&text,
                          HILL "strategy: %s\ncompare: %s\nfrom: 4:first start\n"
                               "to: 4:first answer\nsay: {settled} and {settled@right}\n"
                               "page: Still\nsay: {settled} and {settled@right}\n"
                               "page: Early\nfrom: 4:first start\nto: 4:settle 5\ncount: settled\n",
                          cases[i][0], cases[i][1]);
        Driver *driver = driver_open_text(buffer_text(&text), (DriverOptions){0});
        for (int page = 0; page < 2; page++) {
            driver_find(driver, cases[i][2]);
            driver_press(driver, SDLK_PAGEDOWN);
        }
        const LessonPlayer *player = &driver->app.lesson_player;
        assert_string_equal(lesson_text_counters(player, player->session).items[0].value.text, "5");
        assert_string_equal(
            lesson_text_counters(player, &player->comparison.second).items[0].value.text, "5");
        driver_close(driver);
        buffer_free(&text);
    }
}

static void two_sides_never_have_one_name(void **state)
{
    (void)state;
    static const char *const lessons[] = {
        HILL "strategy: astar\ncompare: astar\nto: 4\n",
        HILL "strategy: astar\ncompare: astar\nfrom: 4\npress: >\nto: 4\n"};
    for (size_t i = 0; i < COUNT_OF(lessons); i++) {
        Driver *driver = driver_open_text(text_of(lessons[i]), (DriverOptions){0});
        const LessonPlayer *player = &driver->app.lesson_player;
        REQUIRE(lesson_player_is_open(player));
        const LongPhrase left = lesson_text_side_name(player, player->session);
        assert_contains(left.text, i == 0 ? "A*, left" : "A*, weight");
        assert_string_not_equal(left.text,
                                lesson_text_side_name(player, &player->comparison.second).text);
        driver_find(driver, left.text);
        driver_close(driver);
    }
}

static Rect drawn_stage;

static void note_stage(View *view, Frame *frame, const Playback *playback, StageLayout stage)
{
    (void)view, (void)playback;
    drawn_stage = stage.area;
    drawn_stage.w *= frame->canvas->scale / frame->canvas->width;
    drawn_stage.h *= frame->canvas->scale / frame->canvas->height;
}

static void no_text_squeezes_the_picture(void **state)
{
    (void)state;
    Buffer text = {0};
    buffer_add(&text, TEXT(HEAD(3) "view: search\npseudocode: yes\ncount: turns\nask: Why?\n"));
    static const char *const keys[] = {"ask",    "choice", "choice", "choice",
                                       "choice", "text",   "text"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        buffer_add_format(&text, "%s:", keys[i]);
        for (int word = 0; word < 25; word++)
            buffer_add(&text, TEXT(" long words"));
        buffer_add_char(&text, '\n');
    }
    Driver *driver =
        driver_open_text(buffer_text(&text), (DriverOptions){.width = 960, .height = 540});
    View *view = driver->app.session.view;
    REQUIRE(view);
    assert_text_is_whole(driver);
    const ViewClass *real = view->class;
    ViewClass watched = *real;
    watched.draw_stage = note_stage;
    view->class = &watched;
    driver_wait(driver, 0);
    view->class = real;
    assert_true(drawn_stage.w > 0.5 && drawn_stage.h > 0.5);
    driver_close(driver);
    buffer_free(&text);
}

static Driver *open_repeated(const char *key, const char *part, int times)
{
    Buffer text = {0};
    buffer_add_format(&text, HEAD(3) "%s: ", key);
    for (int i = 0; i < times; i++)
        buffer_add(&text, text_of(part));
    Driver *driver =
        driver_open_text(buffer_text(&text), (DriverOptions){.width = 960, .height = 540});
    buffer_free(&text);
    return driver;
}

static void limits_count_characters_and_nothing_is_cut(void **state)
{
    (void)state;
    static const char *const keys[] = {"say", "ask", "text"};
    static const char *const parts[] = {"очередь и ", "广度优先搜索，队列。", "𝑥𝑥𝑥𝑥𝑥𝑥𝑥𝑥𝑥𝑥"};
    for (size_t i = 0; i < COUNT_OF(keys) * COUNT_OF(parts); i++) {
        const char *part = parts[i % COUNT_OF(parts)];
        Driver *driver = open_repeated(keys[i / COUNT_OF(parts)], part, 28);
        size_t bytes = 0;
        for (size_t j = 0; j < driver->caption_count; j++) {
            const char *line = driver->captions[j].string.text;
            assert_false(text_starts_with(text_of(line), TEXT("。")) ||
                         text_starts_with(text_of(line), TEXT("，")));
            for (const char *c = line; (uint8_t)line[0] >= 0x80 && *c; c++)
                bytes += *c != ' ';
        }
        assert_int_equal(bytes, 28 * (strlen(part) - (part == parts[0] ? 2 : 0)));
        assert_text_is_whole(driver);
        assert_text_is_tidy(driver);
        driver_close(driver);
    }
    Driver *driver = open_repeated("say", "я", 281);
    assert_true(driver_shows(driver, "the limit is 280 characters"));
    driver_close(driver);
}

/* The second string has the lines of all errors, and the third a part of the first message. */
static const char *const mistakes[][3] = {
    {"vivarium lesson 3\n" ROW "page: One\nshwo: row\nto: end\n", "12",
     "\"shwo\": the nearest is \"show\""},
    {HEAD(3) "seconds: 0\nsay: {legs}\nmark: zz\npage: Two\nto: first cancle\n", "13 14 15 17",
     "seconds takes"},
    {HEAD(3) "page: Two\nshow: none\nview: x\nsay: {a leg}\npage: Three\nto: 9:9\n", "14",
     "\"none\" is neither"},
    {HEAD(3) "strategy: x\nsay: {legs}\npage: Two\nshow: row\nsay: {legs} {turns@1}\n", "13 17",
     "strategy takes"},
    {HEAD(3) "count: legs\npage: Two\npage: Three\n", "13", "no figure is called"},
    {HEAD(3) "choice: a\nchoice: b\npage: Two\nanswer: 2\n", "13", "a choice must follow"},
    {HEAD(3) "question: Q\nchoice: a\npage Two\nanswer: 1\n", "13 15",
     "no key called \"question\""},
    {HEAD(3) "| a\n| b\n", "13", "a line with a bar"},
    {HEAD(3) "seed: student\n", "11", "needs \"task:\""},
    {HEAD(3) "task: dance\nseed: student\n", "13", "task takes"},
    {HEAD(3) "task: fewest turns\nseed: 7\n", "14", "seed takes student"},
    {HEAD(3) "task: fewest turns\nmark: m\n", "11", "has no \"mark:\""},
    {HEAD(3) "mark: m, s-e\n", "13", "nothing called \"s-e\""},
    {HEAD(3) "mark: m = a label that is far too long\n", "13", "this label is too long"},
    {HEAD(3) "left: Ours\npage: Two\n", "11", "needs \"compare:\""},
    {HEAD(3) "picture: no\n", "11", "needs \"text:\""},
    {HEAD(2) "mark: m\nmark: s\n", "13", "needs the first line \"vivarium lesson 3\""},
    {ROW "page: One\nshow: row\nsay: {legs}\n", "1 12", "the first line must be"},
    {"vivarium lesson 3\ninput: x\n| 1\n| La 0 0\npage: A\nshow: x\npage: B\n", "4", "x: the room"},
};

static void all_errors_are_shown_and_none_follows_from_another(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        Driver *driver = driver_open_text(text_of(mistakes[i][0]), (DriverOptions){0});
        const Diagnostic *errors = NULL;
        const size_t count = session_errors(&driver->app.session, &errors);
        Phrase lines = {""};
        assert_contains(errors[0].message.text, mistakes[i][2]);
        for (size_t j = 0; j < count; j++) {
            phrase_add(&lines, "%s%u", j > 0 ? " " : "", errors[j].place.line);
            assert_true(driver_shows(driver, phrase("Line %u: ", errors[j].place.line).text));
        }
        assert_string_equal(lines.text, mistakes[i][1]);
        assert_text_is_tidy(driver);
        driver_close(driver);
    }
}

#define IN_FOLDER "d=$(mktemp -d); trap 'rm -rf $d' EXIT; cd $d; "
#define OPEN "visualizer a.lesson --screenshot a.png"

static void the_command_lists_the_errors(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {IN_FOLDER ": >a.lesson; " OPEN, 1, "", "the first line must be \"vivarium lesson 3\""},
        {IN_FOLDER "(echo vivarium lesson 3; seq -f 'key%g: a' 60) >a.lesson; " OPEN
                   " 2>&1 | grep -c '^a.lesson:.*no key'",
         0, "50", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void the_lesson_in_the_manual_opens(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {"doc=$PWD/docs/lessons.md; " IN_FOLDER
         "sed -n '/^vivarium lesson/,/^```/p' $doc | grep -v '^```' >a.lesson; " OPEN " --at 6",
         0, "", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stored_lesson_of_version_three_still_says_the_same),
        cmocka_unit_test(each_mark_of_a_line_has_its_own_label),
        cmocka_unit_test(an_event_alone_is_the_first_of_its_kind),
        cmocka_unit_test(earlier_versions_have_no_markup),
        cmocka_unit_test(the_steps_sentence_gives_way_to_the_lessons_text),
        cmocka_unit_test(each_side_stops_at_its_own_event),
        cmocka_unit_test(two_sides_never_have_one_name),
        cmocka_unit_test(no_text_squeezes_the_picture),
        cmocka_unit_test(limits_count_characters_and_nothing_is_cut),
        cmocka_unit_test(all_errors_are_shown_and_none_follows_from_another),
        cmocka_unit_test(the_command_lists_the_errors),
        cmocka_unit_test(the_lesson_in_the_manual_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
