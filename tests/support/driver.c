#include "support/driver.h"

#include "ui/app/modes.h"
#include "ui/sdl/window.h"

#include <unistd.h>

static void on_text(void *context, Rect rect, const char *string, bool whole)
{
    Driver *driver = context;
    if (!string) {
        driver->caption_count = driver->hidden_count = 0;
        return;
    }
    const App *app = &driver->app;
    const double by = app->canvas.scale / app_scale(app, &app->canvas, 1);
    rect = (Rect){rect.x * by, rect.y * by, rect.w * by, rect.h * by};
    REQUIRE(driver->caption_count < MAX_CAPTIONS);
    driver->captions[driver->caption_count++] =
        (Caption){rect, phrase("%s", string), whole, app->frame.scrolling};
}

static void on_hidden(void *context, Rect rect, const char *string, bool is_control)
{
    Driver *driver = context;
    const Frame *frame = &driver->app.frame;
    const Rect window = frame->scrolls[frame->scrolling].window;
    const bool is_scrolled_away = frame->scrolling && (rect_bottom(rect) <= window.y + 1 ||
                                                       rect.y >= rect_bottom(window) - 1);
    if (!is_scrolled_away && driver->hidden_count < MAX_HIDDEN)
        driver->hidden[driver->hidden_count++] = (Hidden){phrase("%s", string), is_control};
}

void driver_read_screen(Driver *driver)
{
    App *app = &driver->app;
    driver->caption_count = driver->hidden_count = 0;
    app->frame.on_hidden = on_hidden;
    app->frame.no_cache = true;
    app->frame.on_text = on_text;
    app->frame.on_text_context = driver;
    app_draw(app);
    app->frame.no_cache = false;
    app->frame.on_text = NULL;
    app->frame.on_hidden = NULL;
}

/*
 * Draws as the window does, with the draw cache and the canvas's tiles. Then draws every pixel
 * again without them, to hear of every string, and checks that the pixels are the same. The
 * progress of a load depends on the clock.
 */
static void draw(Driver *driver)
{
    App *app = &driver->app;
    Canvas *canvas = &app->canvas;
    CanvasTile *tiles = canvas->tiles;
    const size_t count = (size_t)canvas->width * (size_t)canvas->height;
    app_draw(app);
    REQUIRE(canvas_resize(&driver->cached, canvas->width, canvas->height, canvas->scale));
    memcpy(driver->cached.pixels, canvas->pixels, count * sizeof(Colour));
    canvas->tiles = NULL;
    driver_read_screen(driver);
    canvas->tiles = tiles;
    if (app->session.load)
        canvas_forget(canvas);
    else if (memcmp(driver->cached.pixels, canvas->pixels, count * sizeof(Colour)) != 0)
        fail_msg("the draw cache changes the picture of \"%s\"", app_title(app).text);
}

void driver_handle(Driver *driver, SDL_Event event, double density)
{
    const Event translated = event_from_sdl(&event, density);
    app_handle_event(&driver->app, &translated);
}

void driver_send(Driver *driver, SDL_Event event)
{
    driver_handle(driver, event, driver->app.canvas.scale);
    app_finish(&driver->app);
    draw(driver);
}

void driver_act(Driver *driver, Action action)
{
    app_handle(&driver->app, action);
    app_finish(&driver->app);
    draw(driver);
}

static Destination destination_of(DriverOptions options)
{
    Destination to = {
        .path = options.path,
        .name = options.path,
        .answer_path = options.answer_path,
        .answer_watch = options.answer_watch,
        .choices = {options.strategy, options.rules, options.tab, options.layout, options.threads,
                    options.seed, .answer = options.answer},
        .task = options.task,
        .compares = options.compare != NULL,
        .with = {options.compare, .answer = options.second_answer},
        .start = {{AT_STEP(options.at), options.at_inside}, .at_mistake = options.at_mistake},
        .names_step = options.at > 0,
        .lessons = {.page = MAX(options.at, 1) - 1, .played = true},
    };
    if (options.demo || options.suite)
        to.kind = options.demo ? GO_TO_LESSONS : GO_TO_SUITE;
    return to;
}

static void start(Driver *driver, DriverOptions options, Destination to)
{
    const AppOptions lasting = {options.theme,
                                options.font,
                                options.scale,
                                false,
                                options.with_notes,
                                options.loop,
                                options.command,
                                options.suite,
                                .timeout = options.timeout,
                                .touch = options.touch};
    Diagnostic error;
    REQUIRE(app_open(&driver->app, &driver->platform, &lasting, to, &(Settings){0}, &error));
    REQUIRE(app_resize(&driver->app, options.width > 0 ? options.width : DEFAULT_WIDTH,
                       options.height > 0 ? options.height : DEFAULT_HEIGHT, 1));

    app_finish(&driver->app);
    draw(driver);
}

static Driver *create(Platform platform)
{
    Driver *driver = calloc(1, sizeof *driver);
    REQUIRE(driver);
    driver->platform = platform;
    return driver;
}

Driver *driver_open_at(Platform platform, DriverOptions options, Destination to)
{
    Driver *driver = create(platform);
    start(driver, options, to);
    return driver;
}

Driver *driver_open_on(Platform platform, DriverOptions options)
{
    return driver_open_at(platform, options, destination_of(options));
}

Driver *driver_open(DriverOptions options)
{
    return driver_open_on(desktop_platform(), options);
}

Driver *driver_open_text(Text input, DriverOptions options)
{
    Driver *driver = create(desktop_platform());
    driver->temporary = phrase("/tmp/vivarium-XXXXXX");
    const int file = mkstemp(driver->temporary.text);
    REQUIRE(file >= 0 && write(file, input.data, input.length) == (ssize_t)input.length);
    close(file);
    options.path = driver->temporary.text;
    start(driver, options, destination_of(options));
    return driver;
}

Buffer driver_address(const Driver *driver)
{
    Buffer address = {0};
    Place place = place_of_app(&driver->app);
    const Path folder = asset_path(&driver->platform, ".");
    const char *below = place.to.path ? path_below(place.to.path, folder.text) : NULL;
    destination_write(place.to, below ? below : place.to.path, &address);
    place_free(&place);
    return address;
}

Driver *driver_open_address(Platform platform, DriverOptions options, Text address)
{
    KeptDestination kept = {0};
    destination_read(&kept, address, &platform);
    Driver *driver = driver_open_at(platform, options, kept.to);
    arena_free(&kept.memory);
    return driver;
}

Driver *driver_open_again(Driver *driver)
{
    Buffer address = driver_address(driver);
    const DriverOptions size = {.width = driver->app.canvas.width,
                                .height = driver->app.canvas.height};
    Driver *again = driver_open_address(driver->platform, size, buffer_text(&address));
    buffer_free(&address);
    driver_close(driver);
    return again;
}

void driver_close(Driver *driver)
{
    app_close(&driver->app);
    canvas_free(&driver->cached);
    if (driver->temporary.text[0])
        unlink(driver->temporary.text);
    free(driver);
}

void driver_press(Driver *driver, SDL_Keycode key)
{
    driver_send(driver, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.sym = key}}});
}

void driver_command(Driver *driver, SDL_Keycode key)
{
    driver_send(driver, (SDL_Event){.key = {.type = SDL_KEYDOWN,
                                            .keysym = {.sym = key, .mod = KMOD_LCTRL}}});
}

void driver_type(Driver *driver, const char *text)
{
    for (Text rest = text_of(text); rest.length > 0;) {
        SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
        text_encode_character(text_next_character(&rest), event.text.text);
        driver_send(driver, event);
    }
}

void driver_point(Driver *driver, Point point)
{
    driver_send(
        driver,
        (SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = (int)point.x, .y = (int)point.y}});
}

static void send_button(Driver *driver, Uint32 type, Point point)
{
    driver_send(driver, (SDL_Event){.button = {.type = type,
                                               .button = SDL_BUTTON_LEFT,
                                               .x = (int)point.x,
                                               .y = (int)point.y}});
}

void driver_click(Driver *driver, Point point)
{
    driver_drag(driver, point, point);
}

void driver_click_on(Driver *driver, const char *string)
{
    driver_click(driver, driver_find(driver, string));
}

void driver_drag(Driver *driver, Point from, Point to)
{
    send_button(driver, SDL_MOUSEBUTTONDOWN, from);
    send_button(driver, SDL_MOUSEBUTTONUP, to);
}

void driver_wheel(Driver *driver, Point point, int notches_up)
{
    driver_point(driver, point);
    driver_send(driver, (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = notches_up}});
}

SDL_Event driver_drop_event(const char *path)
{
    return (SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}};
}

void driver_wait(Driver *driver, double seconds)
{
    app_update(&driver->app, seconds);
    draw(driver);
}

void driver_wait_for_file_change(Driver *driver)
{
    for (int look = 0; look < 3; look++)
        driver_wait(driver, FILE_WATCH_SECONDS);
    driver_point(driver, (Point){1, 1});
}

bool driver_shows(const Driver *driver, const char *part)
{
    for (size_t i = 0; i < driver->caption_count; i++)
        if (strstr(driver->captions[i].string.text, part))
            return true;
    return false;
}

Point driver_find(const Driver *driver, const char *string)
{
    for (size_t i = driver->caption_count; i-- > 0;)
        if (strcmp(driver->captions[i].string.text, string) == 0)
            return rect_centre(driver->captions[i].rect);
    stop_test(phrase("\"%s\" is on the screen", string).text, __FILE__, __LINE__);
}

Colour driver_pixel(const Driver *driver, Point point)
{
    const Canvas *canvas = &driver->app.canvas;
    REQUIRE(rect_contains(canvas_bounds(canvas), point));
    return canvas_row(canvas, (int)(point.y * canvas->scale))[(int)(point.x * canvas->scale)];
}

size_t driver_count(const Driver *driver, Rect rect, Colour colour)
{
    const PixelRect box = canvas_cover(&driver->app.canvas, rect);
    size_t count = 0;
    for (int y = box.top; y < box.bottom; y++)
        for (int x = box.left; x < box.right; x++)
            count += canvas_row(&driver->app.canvas, y)[x] == colour ? 1 : 0;
    return count;
}

Rect driver_stage(const Driver *driver)
{
    const Frame *frame = &driver->app.frame;
    for (size_t i = 0; i < frame->hotspot_count; i++)
        if (frame->hotspots[i].click.kind == ACTION_PICK)
            return frame->hotspots[i].rect;
    stop_test("there is a stage", __FILE__, __LINE__);
}

void assert_title(const Driver *driver, const char *expected)
{
    assert_contains(app_title(&driver->app).text, expected);
}

void assert_text_is_tidy(const Driver *driver)
{
    for (size_t i = 0; i < driver->caption_count; i++) {
        const Caption *caption = &driver->captions[i];
        if (!rect_encloses(canvas_bounds(&driver->app.canvas), caption_ink(caption)))
            fail_msg("\"%s\" is off the screen", caption->string.text);
        for (size_t j = 0; j < i; j++)
            if (rect_overlaps(caption_ink(caption), caption_ink(&driver->captions[j])))
                fail_msg("\"%s\" lies on \"%s\"", caption->string.text,
                         driver->captions[j].string.text);
    }
}

void assert_text_is_whole(const Driver *driver)
{
    for (size_t i = 0; i < driver->caption_count; i++)
        if (!driver->captions[i].whole)
            fail_msg("\"%s\" is cut off", driver->captions[i].string.text);
}
