/*
 * Random keys, clicks, drags, resizes, drops, pastes and changes on disk, from every screen.
 * STORM_EVENTS and STORM_SEED ask for more, or for others. It is worth most under `make sanitize`.
 * A long storm prints a seed as each round begins: start from the last one to go there again.
 *
 * Nothing is left to settle, so events also land during loads, seeks and recordings. Those take
 * real time, which is why one seed does not always take quite the same way.
 */
#include "core/base/arena.h"
#include "core/base/files/save.h"
#include "core/base/random.h"
#include "support/driver.h"
#include "ui/app/navigation.h"
#include "ui/app/presenter/presenter.h"

#include <glob.h>
#include <unistd.h>

/* A file that keeps changing. It lies where a lesson still finds its samples. */
#define LIVE "own/files/live"

enum { DEFAULT_EVENTS = 2800, EVENTS_PER_ROUND = 200 };

/* The app works in `sandbox`/play, on copies. No single event takes the file dialog up two folders.
 */
typedef struct Storm {
    Phrase sandbox;
    Path checkout;
    glob_t files;
    Arena answers; /* never freed, as in the program: an abandoned load may still be reading one */
    Random random;
    Driver *driver;
    App *app;
    uint64_t events;
} Storm;

#define ANY(storm, array) ((array)[below(storm, COUNT_OF(array))])

static uint32_t below(Storm *storm, size_t bound)
{
    return (uint32_t)(random_next(&storm->random) % bound);
}

static bool is_in_file_dialog(const Storm *storm)
{
    return storm->app->file_dialog.mode != FILE_DIALOG_CLOSED;
}

/* As in the window: a frame is drawn, and time passes before the next event is read. */
static void end_frame(Storm *storm)
{
    static const double pauses[] = {0, 0.016, 0.016, 0.1, FILE_WATCH_SECONDS, 30};
    driver_wait(storm->driver, 0);
    if (presenter_seconds_to_draw(storm->app) <= 0) {
        REQUIRE(presenter_resize(storm->app, 90 + (int)below(storm, 2) * 310, 300, 1));
        presenter_draw(storm->app);
    }
    app_update(storm->app, ANY(storm, pauses));
    assert_contains(app_title(storm->app).text, "Vivarium");
    assert_true(app_idle_seconds(storm->app) >= 0);
}

static void send(Storm *storm, SDL_Event event)
{
    while (storm->app->needs_redraw)
        end_frame(storm);
    storm->events++;
    driver_handle(storm->driver, event, 1);
    if (is_in_file_dialog(storm)) {
        const char *listed = storm->app->file_dialog.folder.path.text;
        const Path folder = path_format("%s/", path_absolute(listed[0] ? listed : ".").text);
        assert_true(folder.text[0] != '/' ||
                    text_starts_with(text_of(folder.text), text_of(storm->sandbox.text)));
        while (is_in_file_dialog(storm) && strcmp(folder.text, storm->sandbox.text) == 0)
            app_handle(storm->app, (Action){ACTION_ESCAPE, 0});
    }
}

static void send_key(Storm *storm, SDL_Keycode key, Uint16 modifiers)
{
    send(storm,
         (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.sym = key, .mod = modifiers}}});
}

static void send_text(Storm *storm, const char *text)
{
    for (Text rest = text_of(text); rest.length > 0;) {
        SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
        text_encode_character(text_next_character(&rest), event.text.text);
        if (!is_in_file_dialog(storm) || !strchr("/~", event.text.text[0]))
            send(storm, event);
    }
}

static void press_key(Storm *storm)
{
    static const SDL_Keycode keys[] = {
        SDLK_RIGHT,    SDLK_RIGHT,     SDLK_LEFT,   SDLK_UP,    SDLK_DOWN,   SDLK_PAGEDOWN,
        SDLK_PAGEDOWN, SDLK_HOME,      SDLK_PAGEUP, SDLK_SPACE, SDLK_END,    SDLK_TAB,
        SDLK_RETURN,   SDLK_BACKSPACE, SDLK_F5,     SDLK_F11,   SDLK_DELETE,
    };
    if (below(storm, 2) == 0)
        send_key(storm, ANY(storm, keys), KMOD_NONE);
    else if (below(storm, 2) == 0)
        send_key(storm, ANY(storm, "lsscrxfetpjw"), KMOD_NONE);
    else
        send_key(storm, SDLK_a + (int)below(storm, 26), KMOD_NONE);
}

static void press_command(Storm *storm)
{
    static const SDL_Keycode keys[] = {SDLK_o, SDLK_e, SDLK_s,        SDLK_z,
                                       SDLK_y, SDLK_n, SDLK_BACKSPACE};
    send_key(storm, ANY(storm, keys), below(storm, 8) ? KMOD_LCTRL : KMOD_LCTRL | KMOD_LSHIFT);
}

/* More often when there is something on top to back out of. */
static void escape(Storm *storm)
{
    const App *app = storm->app;
    if (is_in_file_dialog(storm) || app->recording.gif || app->prompt.active ||
        below(storm, 6) == 0)
        send_key(storm, SDLK_ESCAPE, KMOD_NONE);
}

static void type_sign(Storm *storm)
{
    send_text(storm, (char[]){ANY(storm, "+-+/?<>>.00112233456789"), '\0'});
}

static void enter_line(Storm *storm)
{
    static const char *const lines[] = {
        "L1",
        "L4294967296",
        "start",
        "..",
        "x.gif",
        "y",
        "init 7 5",
        "init 0 99999999999",
        "%s%n 房间",
        "change_cost 1 1 -9 3",
        "travel_cost 0 0 4 4",
        "toggle_air_route 0 0 3 3",
    };
    send_text(storm, "/");
    send_text(storm, ANY(storm, lines));
    if (below(storm, 3) == 0)
        return;
    send_key(storm, SDLK_RETURN, KMOD_NONE);
}

/* Half the time on a control; otherwise anywhere, even a little outside the window. */
static SDL_Point any_point(Storm *storm)
{
    while (storm->app->needs_redraw)
        end_frame(storm);
    const Frame *frame = &storm->app->frame;
    Rect rect = rect_inset(canvas_bounds(frame->canvas), -20, -20);
    if (frame->hotspot_count > 0 && below(storm, 2) == 0)
        rect = frame->hotspots[below(storm, frame->hotspot_count)].rect;
    return (SDL_Point){(int)((rect.x + rect.w * below(storm, 1000) / 1000) * frame->canvas->scale),
                       (int)((rect.y + rect.h * below(storm, 1000) / 1000) * frame->canvas->scale)};
}

static void send_button(Storm *storm, Uint32 type, Uint8 button, SDL_Point at)
{
    send(storm, (SDL_Event){.button = {.type = type, .button = button, .x = at.x, .y = at.y}});
}

static void move(Storm *storm)
{
    const SDL_Point to = any_point(storm);
    send(storm, (SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = to.x, .y = to.y}});
}

static void click(Storm *storm)
{
    const SDL_Point at = any_point(storm);
    const Uint8 button = below(storm, 8) > 0 ? SDL_BUTTON_LEFT : SDL_BUTTON_RIGHT;
    send_button(storm, SDL_MOUSEBUTTONDOWN, button, at);
    send_button(storm, SDL_MOUSEBUTTONUP, button, at);
}

static void use_focus(Storm *storm)
{
    static const SDL_Keycode keys[] = {SDLK_RETURN, SDLK_SPACE, SDLK_RIGHT, SDLK_PAGEUP};
    for (uint32_t presses = below(storm, 8) + 1; presses > 0; presses--)
        send_key(storm, SDLK_TAB, KMOD_LSHIFT);
    send_key(storm, ANY(storm, keys), KMOD_NONE);
}

/* A finger may stay down, so that the next one makes a pinch. */
static void use_finger(Storm *storm)
{
    static const Uint32 types[] = {SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP};
    const SDL_FingerID finger = below(storm, 3);
    SDL_Point at = any_point(storm);
    for (size_t i = 0; i < COUNT_OF(types) && below(storm, 12) > 0; i++) {
        if (types[i] == SDL_FINGERMOTION && below(storm, 2) == 0)
            at = any_point(storm);
        send(storm, (SDL_Event){.tfinger = {.type = types[i],
                                            .fingerId = finger,
                                            .x = (float)at.x / (float)storm->app->canvas.width,
                                            .y = (float)at.y / (float)storm->app->canvas.height}});
    }
}

static void click_in_presenter(Storm *storm)
{
    const Presenter *presenter = &storm->app->presenter;
    while (storm->app->needs_redraw)
        end_frame(storm);
    if (presenter->frame.hotspot_count == 0 || is_in_file_dialog(storm))
        return;
    const Rect rect = presenter->frame.hotspots[below(storm, presenter->frame.hotspot_count)].rect;
    const Point pixel = {(rect.x + rect.w * below(storm, 1000) / 1000) * presenter->canvas.scale,
                         (rect.y + rect.h * below(storm, 1000) / 1000) * presenter->canvas.scale};
    for (EventKind kind = EVENT_BUTTON_DOWN; kind <= EVENT_WHEEL; kind++)
        app_handle_event(storm->app, &(Event){kind, .pixel = pixel, .in_presenter = true,
                                              .is_left = true, .notches = -1});
    storm->events++;
}

/* Now and then the button stays down through whatever comes next. */
static void drag(Storm *storm)
{
    send_button(storm, SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, any_point(storm));
    move(storm);
    if (below(storm, 4) > 0)
        send_button(storm, SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT, any_point(storm));
}

static void turn_wheel(Storm *storm)
{
    static const int notches[] = {1, -1, 3, -3, 12, 5000, -5000};
    move(storm);
    send(storm, (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = ANY(storm, notches)}});
}

/* Mostly small, which is laid out the same and is quicker to draw. */
static void resize(Storm *storm)
{
    static const SDL_Point sizes[] = {{200, 150}, {200, 150}, {400, 300}, {400, 300}, {480, 300},
                                      {1, 1},     {2000, 90}, {90, 900},  {801, 601}};
    const SDL_Point size = ANY(storm, sizes);
    REQUIRE(app_resize(storm->app, size.x, size.y, below(storm, 4) == 0 ? 2 : 1));
    storm->events++;
    end_frame(storm);
}

static const char *any_file(Storm *storm)
{
    return storm->files.gl_pathv[below(storm, storm->files.gl_pathc)];
}

/* May cut a text short, or change a byte of it. It keeps its terminator. */
static void damage(Storm *storm, Buffer *text)
{
    if (text->length > 0 && below(storm, 4) == 0)
        text->length = below(storm, text->length);
    else if (text->length > 0 && below(storm, 4) == 0)
        text->data[below(storm, text->length)] = ANY(storm, "0129 \n#-ABL\xFF\x1B");
    text->data[text->length] = '\0';
}

static Buffer any_content(Storm *storm)
{
    Buffer content = read_file(any_file(storm));
    damage(storm, &content);
    return content;
}

static void rewrite_file(Storm *storm)
{
    Buffer content = any_content(storm);
    Diagnostic error;
    REQUIRE(below(storm, 10) == 0 ? unlink(LIVE) <= 0
                                  : save_file(LIVE, buffer_text(&content), &error));
    buffer_free(&content);
    for (uint32_t looks = below(storm, 4); looks > 0; looks--)
        app_update(storm->app, FILE_WATCH_SECONDS);
}

static void drop(Storm *storm)
{
    static const char *const others[] = {LIVE, LIVE, "maps", "none"};
    static const uint32_t counts[] = {1, 1, 1, 2, 2, 3};
    send(storm, (SDL_Event){.type = SDL_DROPBEGIN});
    for (uint32_t left = ANY(storm, counts); left > 0; left--)
        send(storm, driver_drop_event(below(storm, 2) == 0 ? any_file(storm) : ANY(storm, others)));
    send(storm, (SDL_Event){.type = SDL_DROPCOMPLETE});
}

static void paste(Storm *storm)
{
    Buffer content = any_content(storm);
    REQUIRE(SDL_SetClipboardText(is_in_file_dialog(storm) ? "é\tz" : content.data) == 0);
    buffer_free(&content);
    send_key(storm, SDLK_v, KMOD_LCTRL);
}

static void do_anything(Storm *storm)
{
    static const struct {
        uint32_t weight;
        void (*act)(Storm *storm);
    } moves[] = {
        {70, press_key},    {40, click},
        {20, type_sign},    {14, drag},
        {12, turn_wheel},   {10, move},
        {16, escape},       {8, enter_line},
        {7, press_command}, {6, rewrite_file},
        {3, resize},        {2, drop},
        {1, paste},         {20, click_in_presenter},
        {6, use_focus},     {16, use_finger},
    };
    uint32_t total = 0;
    for (size_t i = 0; i < COUNT_OF(moves); i++)
        total += moves[i].weight;
    size_t chosen = 0;
    for (uint32_t left = below(storm, total); left >= moves[chosen].weight; chosen++)
        left -= moves[chosen].weight;
    moves[chosen].act(storm);
}

/* Puts a sample in the live file, and returns a program's answer to it, perhaps a wrong one. */
static Text prepare_answer(Storm *storm)
{
    static const char *const lines[] = {
        "tee " LIVE " < maps/lem-in/three-ways | lem-in",
        "tee " LIVE " < maps/fillit/eleven | fillit -",
        "tee " LIVE " < maps/movhex/first-steps.txt | movhex",
        "tee " LIVE " < maps/jigsaw/3x5 | puzzle 1",
    };
    ShellResult answer = shell(TEXT(""), ANY(storm, lines));
    damage(storm, &answer.out);
    const size_t length = answer.out.length;
    char *kept = ARENA_ARRAY(&storm->answers, char, length + 1);
    REQUIRE(kept);
    memcpy(kept, answer.out.data, length);
    shell_result_free(&answer);
    return (Text){kept, length};
}

/* Each round starts a new app: at home, in a lesson, or on the live file in one way or another. */
static void run_round(Storm *storm, uint64_t seed)
{
    enum { HOME, LESSON, ANSWERED, EDITED, EDITED_TOO, COMPARED, PLAYED, STARTS };
    const uint64_t start = seed % STARTS;
    storm->random = (Random){seed};
    Buffer content = read_file(any_file(storm));
    REQUIRE(save_file(LIVE, buffer_text(&content), &(Diagnostic){0}));
    buffer_free(&content);
    const Text answer = start == ANSWERED ? prepare_answer(storm) : (Text){0};
    const bool compared = start == ANSWERED && below(storm, 2) == 0;
    storm->driver =
        driver_open((DriverOptions){.path = start > LESSON ? LIVE : NULL,
                                    .demo = start == LESSON,
                                    .loop = start == LESSON,
                                    .at = start == LESSON ? below(storm, 40) : 0,
                                    .answer = answer,
                                    .compare = compared ? "second" : NULL,
                                    .second_answer = answer,
                                    .tab = start == EDITED || start == EDITED_TOO ? "edit" : NULL,
                                    .width = 400,
                                    .height = 300});
    storm->app = &storm->driver->app;
    if (start == LESSON)
        send_key(storm, SDLK_w, KMOD_NONE);
    if (start == COMPARED)
        send_key(storm, SDLK_c, KMOD_NONE);
    for (const uint64_t end = storm->events + EVENTS_PER_ROUND; storm->events < end;)
        do_anything(storm);

    app_go(
        storm->app,
        (Destination){.text = TEXT("init 3 3\n"), .name = "pasted text", .start = START_PLAYING});
    storm->app->leaving = LEAVING_NOW;
    nav_follow(storm->app);
    app_finish(storm->app);
    assert_title(storm->driver, "pasted text - movhex - command");
    driver_close(storm->driver);
}

static uint64_t setting(const char *name, int64_t value)
{
    const char *text = getenv(name);
    REQUIRE(!text || text_to_integer(text_of(text), 0, INT64_MAX, &value));
    return (uint64_t)value;
}

static void the_app_outlasts_a_storm(void **state)
{
    Storm *storm = *state;
    const uint64_t total = setting("STORM_EVENTS", DEFAULT_EVENTS);
    for (uint64_t round_seed = setting("STORM_SEED", 0); storm->events < total; round_seed++) {
        if (total > DEFAULT_EVENTS)
            print_error("STORM_SEED=%llu\n", (unsigned long long)round_seed);
        run_round(storm, round_seed);
    }
}

static int create_sandbox(void **state)
{
    static Storm storm;
    const char *programs = getenv("VIVARIUM_BIN");
    storm.checkout = path_absolute(".");
    storm.sandbox = phrase("%s/", path_absolute(scratch_create().text).text);
    ShellResult result =
        shell_with("mkdir -p \"$1/play/own/files\" && cp -R assets maps \"$1/play\" && "
                   "lem-in maps/diamond | sed '$d' > \"$1/play/maps/lem-in/cut\"",
                   storm.sandbox.text);
    const bool copied = result.status == 0;
    shell_result_free(&result);
    *state = &storm;
    return !copied ||
           setenv("VIVARIUM_BIN", path_absolute(programs ? programs : ".").text, 1) != 0 ||
           chdir(phrase("%splay", storm.sandbox.text).text) != 0 ||
           glob("maps/*/*", 0, NULL, &storm.files) != 0 ||
           glob("assets/lessons/*", GLOB_APPEND, NULL, &storm.files) != 0 ||
           unsetenv("HOME") != 0 || setenv("SDL_VIDEODRIVER", "dummy", 1) != 0 ||
           SDL_Init(SDL_INIT_VIDEO) != 0;
}

static int remove_sandbox(void **state)
{
    Storm *storm = *state;
    SDL_Quit();
    globfree(&storm->files);
    REQUIRE(chdir(storm->checkout.text) == 0);
    scratch_remove(storm->sandbox);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_app_outlasts_a_storm)};
    return cmocka_run_group_tests(tests, create_sandbox, remove_sandbox);
}
