/*
 * Where the user is, written as an address and opened in a fresh app, gives the same picture.
 * PLACE_ROUNDS asks for more rounds of the storm.
 */
#include "core/base/random.h"
#include "support/program_driver.h"
#include "ui/app/presenter/presenter.h"
#include "ui/sdl/window.h"

enum { DEFAULT_ROUNDS = 2, MOVES_PER_CHECK = 4, CHECKS_PER_ROUND = 6, MAX_SCREENS = 64 };

#define SMALL .width = 800, .height = 600

/* As in a web page, threads are simulated: real ones never take the same steps twice. */
static Platform platform_without_threads(void)
{
    Platform platform = desktop_platform();
    platform.has_threads = false;
    return platform;
}

static Driver *open_address(const char *address)
{
    return driver_open_address(platform_without_threads(), (DriverOptions){SMALL},
                               text_of(address));
}

static bool have_same_pixels(const Driver *a, const Driver *b)
{
    const Canvas *canvas = &a->app.canvas;
    return memcmp(canvas->pixels, b->app.canvas.pixels,
                  (size_t)canvas->width * (size_t)canvas->height * sizeof(Colour)) == 0;
}

/* An address has no pointer, no passing message and nothing that plays. */
static void come_to_rest(Driver *driver)
{
    App *app = &driver->app;
    if (app->session.view && app->mode != &lesson_mode) {
        session_pause(app_leader(app));
        app_leader(app)->inner.player.playing = false;
    }
    session_set_reply(&app->session, "");
    app->prompt = (Prompt){0};
    app->toast = (Phrase){""};
    app->lesson_player.blank = app->lesson_player.shows_notes = false;
    app->lesson_player.paused = false;
    app_close_overlays(app);
    presenter_close(app);
    driver_send(driver,
                (SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_LEAVE}});
}

static void assert_address_opens_the_same(Driver *driver)
{
    come_to_rest(driver);
    Buffer address = driver_address(driver);
    buffer_add_char(&address, '\0');
    Driver *again = open_address(address.data);
    again->app.theme = driver->app.theme;
    again->app.lesson_theme = driver->app.lesson_theme;
    come_to_rest(again);
    if (!have_same_pixels(driver, again))
        fail_msg("\"%s\" opens another picture from this address:\n%s",
                 app_title(&driver->app).text, address.data);
    driver_close(again);
    buffer_free(&address);
}

static bool stays_on_the_input(int kind)
{
    static const int leaving[] = {ACTION_HOME, ACTION_ESCAPE,     ACTION_SAVE, ACTION_EXPORT,
                                  ACTION_OPEN, ACTION_START_OVER, ACTION_MENU};
    for (size_t i = 0; i < COUNT_OF(leaving); i++)
        if (kind == leaving[i])
            return false;
    return true;
}

static Point point_in(Random *random, Rect rect)
{
    return (Point){rect.x + rect.w * random_below(random, 1000) / 1000,
                   rect.y + rect.h * random_below(random, 1000) / 1000};
}

static void use_mouse(Driver *driver, Random *random)
{
    const Frame *frame = &driver->app.frame;
    const Rect rect = frame->hotspots[random_below(random, (uint32_t)frame->hotspot_count)].rect;
    const Point at = point_in(random, rect);
    const Hotspot *hit = frame_hotspot_at(frame, at, false);
    const uint32_t use = random_below(random, 4);
    if (use == 0)
        driver_wheel(driver, at, (int)random_below(random, 7) - 2);
    else if (hit && stays_on_the_input(hit->click.kind) && use == 1)
        driver_drag(driver, at, point_in(random, canvas_bounds(frame->canvas)));
    else if (hit && stays_on_the_input(hit->click.kind))
        driver_click(driver, at);
}

/* Half of the keys are those that the screen itself lists. */
static void use_keys(Driver *driver, Random *random)
{
    static const SDL_Keycode keys[] = {
        SDLK_RIGHT, SDLK_RIGHT, SDLK_LEFT,   SDLK_DOWN, SDLK_PAGEDOWN, SDLK_PAGEUP, SDLK_HOME,
        SDLK_END,   SDLK_SPACE, SDLK_RETURN, SDLK_l,    SDLK_s,        SDLK_e,      SDLK_t};
    static const char signs[] = "0112234+-";
    const KeyBinding *own = app_keys(&driver->app);
    uint32_t own_count = 0;
    while (own && own[own_count].name)
        own_count++;
    if (own_count > 0 && random_below(random, 3) == 0)
        driver_act(driver, own[random_below(random, own_count)].action);
    else if (random_below(random, 3) == 0)
        driver_type(driver, (char[]){signs[random_below(random, sizeof signs - 1)], '\0'});
    else
        driver_press(driver, keys[random_below(random, COUNT_OF(keys))]);
}

typedef struct Screens {
    Phrase names[MAX_SCREENS];
    size_t count;
} Screens;

static bool has_screen(const Screens *screens, Phrase name)
{
    for (size_t i = 0; i < screens->count; i++)
        if (strcmp(screens->names[i].text, name.text) == 0)
            return true;
    return false;
}

static Phrase screen_name(const Puzzle *puzzle, const Mode *mode, const char *tab)
{
    if (mode == &lesson_mode)
        return phrase("%s lesson", puzzle->name);
    return phrase("%s %s%s", puzzle->name, mode->tab ? mode->tab : tab,
                  mode == &compare_mode ? " compared" : "");
}

/* An edit ends the round, since an address never has one. */
static void run_round(const char *address, uint64_t seed, Screens *checked)
{
    Random random = {random_mix(seed)};
    Driver *driver = open_address(address);
    const App *app = &driver->app;
    for (int check = 0; check < CHECKS_PER_ROUND && !app->session.edited_as; check++) {
        assert_address_opens_the_same(driver);
        const View *view = app->session.view;
        const Phrase name = screen_name(view->class->puzzle, app->mode, view_tab(view)->name);
        if (!has_screen(checked, name))
            checked->names[checked->count++] = name;
        for (int move = 0; move < MOVES_PER_CHECK; move++) {
            app_close_overlays(&driver->app);
            (random_below(&random, 2) == 0 && app->frame.hotspot_count > 0 ? use_mouse : use_keys)(
                driver, &random);
        }
    }
    driver_close(driver);
}

/* The others show no input, or need a student's program or attempt, which no address has. */
static bool opens_at_an_input(const Mode *mode)
{
    return mode != &home_mode && mode != &suite_mode && mode != &trial_mode &&
           mode != &stack_mode && mode != &review_mode;
}

static void assert_every_screen_was_checked(const Screens *checked)
{
    for (const ViewClass *const *class = view_classes; *class; class ++)
        for (const Mode *const *mode = modes; *mode; mode++)
            for (const Tab *tab = (*class)->tabs; tab->name; tab++) {
                const Phrase name = screen_name((*class)->puzzle, *mode, tab->name);
                if (opens_at_an_input(*mode) && *mode != &stack_mode && !has_screen(checked, name))
                    fail_msg("the storm never came to %s", name.text);
            }
}

static void every_place_in_a_storm_opens_again(void **state)
{
    (void)state;
    static const char *const starts[] = {
        "open: maps/lem-in/three-ways",
        "open: maps/lem-in/corridors\nview: search",
        "open: maps/lem-in/three-ways\ncompare: greedy",
        "open: maps/lem-in/three-ways\nview: search\ncompare: dinic",
        "open: maps/lem-in/three-ways\nview: edit",
        "open: maps/diamond\nview: you solve",
        "open: assets/lessons/lem-in.lesson\npage: 9",
        "open: maps/fillit/four",
        "open: maps/fillit/four\ncompare: fast",
        "open: maps/fillit/four\nview: edit",
        "open: maps/fillit/eleven\nview: you solve",
        "open: assets/lessons/fillit.lesson\npage: 8",
        "open: maps/movhex/two-hills.txt\nstrategy: astar\nat: 12:40",
        "open: maps/movhex/first-steps.txt\ncompare: astar",
        "open: maps/movhex/first-steps.txt\nview: edit",
        "open: maps/movhex/first-steps.txt\nview: you solve",
        "open: assets/lessons/movhex.lesson\npage: 8",
        "open: maps/jigsaw/24x16\nthreads: 12",
        "open: maps/jigsaw/3x5\ncompare: index",
        "open: maps/jigsaw/2x2\nview: you schedule",
        "open: maps/jigsaw/2x2\nrules: neighbours\ncompare: ordered",
        "open: maps/jigsaw/3x5\nview: edit",
        "open: maps/jigsaw/2x2\nview: you solve",
        "open: assets/lessons/jigsaw-2.lesson\npage: 3",
    };
    const char *asked = getenv("PLACE_ROUNDS");
    int64_t rounds = DEFAULT_ROUNDS;
    REQUIRE(!asked || text_to_integer(text_of(asked), 1, INT32_MAX, &rounds));
    Screens checked = {0};
    for (uint64_t seed = 0; seed < (uint64_t)rounds * COUNT_OF(starts); seed++) {
        run_round(starts[seed % COUNT_OF(starts)], seed, &checked);
    }
    assert_every_screen_was_checked(&checked);
}

static void assert_address_has(const Driver *driver, const char *part)
{
    Buffer address = driver_address(driver);
    buffer_add_char(&address, '\0');
    assert_contains(address.data, part);
    buffer_free(&address);
}

/* Each of these changes the picture, so that an address without it would be found out. */
static void what_a_user_sets_is_in_the_address(void **state)
{
    (void)state;
    static const struct {
        const char *address;
        const char *keys;
        const char *part;
    } cases[] = {
        {"open: maps/diamond\nview: search\nat: 9", "g", "line: residual\n"},
        {"open: maps/diamond\nview: search\nat: 9", "x", "line: split\n"},
        {"open: maps/diamond\nat: 2", "++", "speed: 3\n"},
        {"open: maps/diamond\nview: edit", "2", "line: tool 2\n"},
        {"open: maps/diamond\nview: you solve", "ia", "step: hint\nstep: show\n"},
        {"open: maps/movhex/two-hills.txt\nstrategy: astar\nat: 12:40", ">>", "line: weight 2\n"},
        {"open: maps/movhex/two-hills.txt\nat: 12:40", "+", "speed2: "},
        {"open: maps/jigsaw/3x5\nseed: 7\nat: end", "r", "seed: 8\n"},
        {"open: maps/jigsaw/24x16\nat: 90", "2", " follow\nline: watch 2\n"},
        {"open: maps/jigsaw/3x5\nview: you schedule\nat: 2", "110",
         "line: threads 4\nline: skip 2\nline: thread 1\nline: thread 1\nline: thread 0\n"},
        {"open: maps/jigsaw/2x2\nrules: neighbours\nthreads: 2\nat: 0", "a", "line: search\n"},
        {"open: maps/jigsaw/2x2\nrules: neighbours\ncompare: ordered\nat: 0", "s",
         "compare: ordered\nstrategy2: index\n"},
        {"open: assets/lessons/lem-in.lesson\npage: 3", "1", "page: 4\nguess: 1\n"},
        {"open: assets/lessons/lem-in.lesson\npage: 2", "tl", "page: 2\ntry: 1\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Driver *before = open_address(cases[i].address);
        Driver *driver = open_address(cases[i].address);
        for (const char *key = cases[i].keys; *key; key++) {
            if (*key >= 'a' && *key <= 'z')
                driver_press(driver, *key);
            else
                driver_type(driver, (char[]){*key, '\0'});
        }
        assert_address_has(driver, cases[i].part);
        assert_address_opens_the_same(driver);
        assert_false(have_same_pixels(driver, before));
        driver_close(before);
        driver_close(driver);
    }
}

static void a_view_that_is_opened_again_keeps_what_was_set(void **state)
{
    (void)state;
    Driver *driver = open_address("open: maps/diamond\nview: search\nline: split\nline: room A");
    driver_press(driver, SDLK_s);
    driver_press(driver, SDLK_F5);
    assert_address_has(driver, "strategy: dinic\n");
    assert_address_has(driver, "line: split\nline: room A\n");
    driver_close(driver);
}

static void the_home_screen_and_the_suite_have_addresses(void **state)
{
    (void)state;
    Driver *driver = driver_open_again(driver_open((DriverOptions){SMALL}));
    assert_ptr_equal(driver->app.mode, &home_mode);
    driver_close(driver);

    const DriverOptions options = {SMALL, .suite = puzzles[0]};
    driver = driver_open_program(NULL, "echo ERROR", options);
    Buffer address = driver_address(driver);
    Driver *again = driver_open_address(
        driver->platform,
        (DriverOptions){SMALL, .suite = puzzles[0], .command = driver->app.options.command},
        buffer_text(&address));
    assert_ptr_equal(again->app.mode, &suite_mode);
    assert_title(again, app_title(&driver->app).text);
    buffer_free(&address);
    driver_close(again);
    driver_close(driver);
}

static void a_lessons_task_keeps_its_steps(void **state)
{
    (void)state;
    static const SDL_Keycode round_trips[][2] = {
        {SDLK_PAGEUP, SDLK_PAGEDOWN},
        {SDLK_PAGEDOWN, SDLK_PAGEUP},
        {SDLK_t, SDLK_ESCAPE},
        {SDLK_F5, SDLK_F5},
        {SDLK_h, SDLK_r},
    };
    const char *title = "fillit.lesson - fillit - page 11/11 - you solve - step 2";
    Driver *driver = driver_open((DriverOptions){SMALL, .path = "fillit", .demo = true, .at = 11});
    driver_press(driver, SDLK_a);
    driver_press(driver, SDLK_a);
    for (size_t i = 0; i < COUNT_OF(round_trips); i++) {
        driver_press(driver, round_trips[i][0]);
        driver_press(driver, round_trips[i][1]);
        assert_title(driver, title);
    }
    driver = driver_open_again(driver);
    assert_title(driver, title);
    driver_press(driver, SDLK_r);
    driver_press(driver, SDLK_F5);
    assert_title(driver, "fillit.lesson - fillit - page 11/11 - you solve - step 0");
    driver_close(driver);
}

static void a_lesson_that_is_mended_opens_at_its_page_again(void **state)
{
    (void)state;
#define PAGES "vivarium lesson 2\ninput: x\n| init 3 3\npage: One\nshow: x\npage: Two\n"
    const Phrase path = folder_write("own.lesson", PAGES);
    Driver *driver = driver_open((DriverOptions){SMALL, .path = path.text});
    driver_press(driver, SDLK_PAGEDOWN);
    folder_write("own.lesson", PAGES "sya: Hello\n");
    driver_press(driver, SDLK_F5);
    assert_title(driver, "own.lesson - error");
    folder_write("own.lesson", PAGES "say: Hello\n");
    driver_press(driver, SDLK_F5);
    assert_title(driver, "own.lesson - movhex - page 2/2");
    driver_close(driver);
}

static void an_input_that_is_mended_opens_with_its_comparison(void **state)
{
    (void)state;
    const Phrase path = folder_write("own.txt", "1\n##start\na 0 0\n##end\nb 1 0\n");
    Driver *driver = driver_open((DriverOptions){SMALL, .path = path.text, .compare = "greedy"});
    assert_title(driver, "own.txt - error");
    folder_write("own.txt", "1\n##start\na 0 0\n##end\nb 1 0\na-b\n");
    driver_press(driver, SDLK_F5);
    assert_ptr_equal(driver->app.mode, &compare_mode);
    assert_address_has(driver, "compare: greedy\n");
    driver_close(driver);
}

static void a_demo_starts_on_its_page_whatever_the_view(void **state)
{
    (void)state;
    Driver *driver = driver_open((DriverOptions){SMALL, .demo = true, .tab = "edit"});
    assert_ptr_equal(driver->app.mode, &lesson_mode);
    driver_close(driver);
}

static void a_lesson_that_loops_starts_each_visitors_task_afresh(void **state)
{
    (void)state;
    Driver *driver = driver_open(
        (DriverOptions){SMALL, .path = "assets/lessons/fillit.lesson", .loop = true, .at = 11});
    driver_press(driver, SDLK_a);
    driver_press(driver, SDLK_PAGEUP);
    driver_press(driver, SDLK_PAGEDOWN);
    assert_title(driver, "fillit.lesson - fillit - page 11/11 - you solve - step 0");
    driver_close(driver);
}

static void a_seed_is_only_for_the_first_input(void **state)
{
    (void)state;
    Driver *driver =
        driver_open((DriverOptions){SMALL, .path = "maps/diamond", .tab = "you solve", .seed = 7});
    assert_true(driver_shows(driver, "seed 7"));
    driver_send(driver, driver_drop_event("maps/fillit/four"));
    driver_press(driver, SDLK_y);
    assert_true(driver_shows(driver, "on the open input"));
    driver_close(driver);
}

static void a_stored_shared_page_of_version_one_opens_where_it_did(void **state)
{
    (void)state;
    Platform platform = platform_without_threads();
    platform.asset_folder = path_format("tests/stored/share-1/");
    Buffer bookmark = read_file("tests/stored/share-1/" SHARED_BOOKMARK);
    Driver *driver = driver_open_address(platform, (DriverOptions){0}, buffer_text(&bookmark));
    assert_title(driver, "diamond - lem-in - turn 3/12");
    assert_ptr_equal(driver->app.mode, &compare_mode);
    assert_true(driver->app.session.view->shows_answer &&
                driver_shows(driver, "The answer in best."));
    assert_int_equal(view_layout(driver->app.session.view), 2);
    buffer_free(&bookmark);
    driver_close(driver);
}

/* Anyone can type an address. */
static const char *const wrong_zooms[] = {"1e7 1.5 -0.5 follow", "nan nan nan", "1e300 0 0", "x"};
static const char wrong_fields[] =
    "at: 12\nspeed: 4294967295\nspeed2: 999\nguess: 200\nline: room nowhere\nline: ant 0\n"
    "line: ant 2147483647\nline: route 99\nline: scroll 2147483647\nline: tool 6\n"
    "line: Radius 0\nline: weight 7\nline: try 12 2147483647 0 0 2147483647\nline: watch 4\n"
    "line: thread 4\nline: skip 2147483647\nline: thread 3\nline: \xFF\nstep: path\nstep: "
    "\xFF\n"
    "step: place Z 99 99\nstep: cursor 2147483647 2147483647\n";

static void an_address_with_wrong_values_still_opens(void **state)
{
    (void)state;
    static const char *const inputs[] = {
        "maps/diamond",
        "maps/diamond\nview: edit",
        "maps/diamond\nview: you solve\ntask: dance",
        "maps/fillit/four",
        "maps/fillit/four\nview: edit",
        "maps/movhex/two-hills.txt\nstrategy: astar",
        "maps/movhex/two-hills.txt\nview: edit",
        "maps/jigsaw/3x5\nview: you schedule",
        "maps/jigsaw/3x5\ncompare: ordered\nstrategy2: index",
        "assets/lessons/fillit.lesson\npage: 11",
    };
    for (size_t i = 0; i < COUNT_OF(inputs) * COUNT_OF(wrong_zooms); i++) {
        Buffer address = {0};
        buffer_add_format(&address, "open: %s\nzoom: %s\n%s%c", inputs[i / COUNT_OF(wrong_zooms)],
                          wrong_zooms[i % COUNT_OF(wrong_zooms)], wrong_fields, '\0');
        Driver *driver = open_address(address.data);
        assert_non_null(driver->app.session.view);
        assert_address_opens_the_same(driver);
        buffer_free(&address);
        driver_close(driver);
    }
}

static void an_answer_opens_with_an_address_that_was_meant_for_our_solution(void **state)
{
    (void)state;
    static const struct {
        const char *path;
        const char *solver;
    } samples[] = {{"maps/diamond", "lem-in"},
                   {"maps/fillit/four", "fillit -"},
                   {"maps/movhex/first-steps.txt", "movhex"},
                   {"maps/jigsaw/3x5", "puzzle 1"}};
    for (size_t i = 0; i < COUNT_OF(samples) * COUNT_OF(wrong_zooms); i++) {
        const char *path = samples[i % COUNT_OF(samples)].path;
        ShellResult answer =
            shell(TEXT(""),
                  phrase("%s < %s | sed '$d'", samples[i % COUNT_OF(samples)].solver, path).text);
        Buffer address = {0};
        buffer_add_format(&address, "open: %s\nzoom: %s\n%s", path,
                          wrong_zooms[i / COUNT_OF(samples)], wrong_fields);
        const Platform platform = platform_without_threads();
        KeptDestination kept = {0};
        destination_read(&kept, buffer_text(&address), &platform);
        kept.to.choices.answer = buffer_text(&answer.out);
        Driver *driver = driver_open_at(platform, (DriverOptions){SMALL}, kept.to);
        assert_int_equal(driver->app.session.view->verdict.grade, GRADE_WRONG);
        driver_close(driver);
        arena_free(&kept.memory);
        buffer_free(&address);
        shell_result_free(&answer);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_a_user_sets_is_in_the_address),
        cmocka_unit_test(a_view_that_is_opened_again_keeps_what_was_set),
        cmocka_unit_test(the_home_screen_and_the_suite_have_addresses),
        cmocka_unit_test(a_lessons_task_keeps_its_steps),
        cmocka_unit_test(a_lesson_that_is_mended_opens_at_its_page_again),
        cmocka_unit_test(an_input_that_is_mended_opens_with_its_comparison),
        cmocka_unit_test(a_demo_starts_on_its_page_whatever_the_view),
        cmocka_unit_test(a_lesson_that_loops_starts_each_visitors_task_afresh),
        cmocka_unit_test(a_seed_is_only_for_the_first_input),
        cmocka_unit_test(a_stored_shared_page_of_version_one_opens_where_it_did),
        cmocka_unit_test(an_address_with_wrong_values_still_opens),
        cmocka_unit_test(an_answer_opens_with_an_address_that_was_meant_for_our_solution),
        cmocka_unit_test(every_place_in_a_storm_opens_again),
    };
    return cmocka_run_group_tests(tests, program_driver_set_up, program_driver_tear_down);
}
