#include "ui/sdl/window.h"

#include "core/base/clock.h"
#include "ui/app/presenter/presenter.h"

#include <png.h>

#define FRAME_SECONDS (1.0 / 60)

enum { PRESENTER_WIDTH = 1200, PRESENTER_HEIGHT = 800 };

/* What a window shows: the app, or the presenter's screen. */
typedef struct Contents {
    Canvas *canvas;
    bool (*resize)(App *app, int width, int height, double density);
    void (*draw)(App *app);
} Contents;

typedef struct Windows {
    Window *main;
    Window presenter; /* {0} while it is closed */
    App *app;
} Windows;

static bool fail_sdl(Diagnostic *error, const char *what)
{
    return FAIL(error, NOWHERE, "cannot %s: %s", what, SDL_GetError());
}

static bool is_driver(const char *name)
{
    return strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

/* With no display, SDL silently uses a driver that shows nothing. */
static bool has_no_display(void)
{
    return is_driver("offscreen") || is_driver("dummy");
}

/* A finished picture gains nothing from OpenGL, and loses much where that has no GPU. */
static bool uses_surface(void)
{
    return has_no_display() || is_driver("x11");
}

static bool start_video(const Options *options, Diagnostic *error)
{
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    /* For uses_surface. SDL 2.0.20 reads this as it starts, and would load OpenGL. */
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    /* sdl2-compat would count a window's size in pixels, and show it at half size at scale 2. */
    SDL_SetHintWithPriority("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", SDL_HINT_OVERRIDE);
    /* The desktop finds the window's launcher, packaging/vivarium.desktop, by this name. */
    SDL_setenv("SDL_VIDEO_X11_WMCLASS", "vivarium", false);
    SDL_setenv("SDL_VIDEO_WAYLAND_WMCLASS", "vivarium", false);
    const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
    if (!started || (has_no_display() && !options->bench))
        return FAIL(
            error, NOWHERE,
            "there is no display to open a window on; --screenshot FILE.png works without one");
    return true;
}

/* The default size, less on a small display and more on a very large one. */
static SDL_Point choose_size(const Options *options, const Settings *settings, int index)
{
    SDL_Rect display;
    if (options->width > 0)
        return (SDL_Point){options->width, options->height};
    if (SDL_GetDisplayUsableBounds(index, &display) != 0)
        return (SDL_Point){DEFAULT_WIDTH, DEFAULT_HEIGHT};
    if (settings->width > 0)
        return (SDL_Point){MIN(settings->width, display.w), MIN(settings->height, display.h)};
    const int times = MAX(1, MIN(display.w / 1800, display.h / 1000));
    return (SDL_Point){MIN(DEFAULT_WIDTH * times, display.w * 15 / 16),
                       MIN(DEFAULT_HEIGHT * times, display.h * 15 / 16)};
}

static void set_icon(SDL_Window *window, const Platform *platform)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_file(&image, asset_path(platform, "assets/icon.png").text))
        return;
    image.format = PNG_FORMAT_RGBA;
    SDL_Surface *icon = SDL_CreateRGBSurfaceWithFormat(0, (int)image.width, (int)image.height, 32,
                                                       SDL_PIXELFORMAT_RGBA32);
    if (icon && png_image_finish_read(&image, NULL, icon->pixels, icon->pitch, NULL))
        SDL_SetWindowIcon(window, icon);
    png_image_free(&image);
    SDL_FreeSurface(icon);
}

static bool create(Window *window, const Platform *platform, const char *title, int display,
                   SDL_Point size, Diagnostic *error)
{
    const int centred = (int)SDL_WINDOWPOS_CENTERED_MASK | display;
    *window = (Window){.density = 1, .first_size = size};
    window->window = SDL_CreateWindow(title, centred, centred, size.x, size.y,
                                      SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window->window)
        set_icon(window->window, platform);
    if (window->window && uses_surface())
        return true;
    window->renderer = window->window ? SDL_CreateRenderer(window->window, -1, 0) : NULL;
    return window->renderer || fail_sdl(error, "open a window");
}

/* Of two displays, the first is taken to be the presenter's own. */
bool window_open(Window *window, const Platform *platform, const Options *options,
                 const Settings *settings, Diagnostic *error)
{
    if (!start_video(options, error))
        return false;
    const int display = options->app.presenter && SDL_GetNumVideoDisplays() > 1 ? 1 : 0;
    return create(window, platform, "starting - Vivarium", display,
                  choose_size(options, settings, display), error);
}

static bool open_presenter(Windows *windows, Diagnostic *error)
{
    const bool slides_are_first = SDL_GetWindowDisplayIndex(windows->main->window) == 0;
    const int display = slides_are_first && SDL_GetNumVideoDisplays() > 1 ? 1 : 0;
    SDL_Rect bounds = {.w = PRESENTER_WIDTH, .h = PRESENTER_HEIGHT};
    SDL_GetDisplayUsableBounds(display, &bounds);
    const SDL_Point size = {CLAMP(PRESENTER_WIDTH, bounds.w / 2, bounds.w * 15 / 16),
                            CLAMP(PRESENTER_HEIGHT, bounds.h / 2, bounds.h * 15 / 16)};
    return create(&windows->presenter, windows->app->platform, "Vivarium - presenter", display,
                  size, error);
}

static void drop_texture(Window *window)
{
    if (window->texture)
        SDL_DestroyTexture(window->texture);
    window->texture = NULL;
}

/*
 * On X11, SDL wakes a window through a second connection. If a busy server gets to that message
 * only after the window has gone, Xlib ends the program. So the server gets a moment with nothing
 * else to do.
 */
static void hide(SDL_Window *window)
{
    enum { MILLISECONDS = 20 };
    SDL_HideWindow(window);
    SDL_Delay(MILLISECONDS);
}

static void destroy(Window *window)
{
    if (window->window)
        hide(window->window);
    drop_texture(window);
    if (window->renderer)
        SDL_DestroyRenderer(window->renderer);
    if (window->window)
        SDL_DestroyWindow(window->window);
    *window = (Window){0};
}

void window_close(Window *window)
{
    destroy(window);
    SDL_Quit();
}

/* Sending a whole large picture to the display takes longer than drawing it. */
static void show_changes(Window *window, Canvas *canvas)
{
    enum { MAX_CHANGES = 1024 };
    PixelRect boxes[MAX_CHANGES];
    SDL_Rect rects[MAX_CHANGES];
    const size_t count = canvas_take_changes(canvas, boxes, MAX_CHANGES);
    for (size_t i = 0; i < count; i++)
        rects[i] = (SDL_Rect){boxes[i].left, boxes[i].top, boxes[i].right - boxes[i].left,
                              boxes[i].bottom - boxes[i].top};
    SDL_UpdateWindowSurfaceRects(window->window, rects, (int)count);
}

/* SDL's software renderer would end on this same surface, after one more copy of the picture. */
static bool show_on_surface(Window *window, App *app, Contents contents, Diagnostic *error)
{
    SDL_Surface *surface = SDL_GetWindowSurface(window->window);
    if (!surface)
        return fail_sdl(error, "draw in the window");
    if (!contents.resize(app, surface->w, surface->h, 1))
        return FAIL_NO_MEMORY(error);
    Canvas *canvas = contents.canvas;
    Colour *own_pixels = canvas->pixels;
    const int pitch = canvas->width * (int)sizeof(Colour);
    /* A copy takes a quarter of a frame, so draw straight on the surface if its format allows. */
    const bool alike = surface->format->format == SDL_PIXELFORMAT_RGB888 &&
                       surface->pitch == pitch && surface->h == canvas->height;
    window->pixels = canvas->pixels = alike ? surface->pixels : own_pixels;
    if (window->lost)
        canvas_forget(canvas);
    window->lost = false;
    contents.draw(app);
    canvas->pixels = own_pixels;
    if (!alike)
        SDL_ConvertPixels(surface->w, surface->h, SDL_PIXELFORMAT_RGB888, own_pixels, pitch,
                          surface->format->format, surface->pixels, surface->pitch);
    show_changes(window, canvas);
    return true;
}

static bool show_as_texture(Window *window, App *app, Contents contents, Diagnostic *error)
{
    const Canvas *canvas = contents.canvas;
    SDL_Point points = {1, 1};
    SDL_Point pixels = {1, 1};
    SDL_GetWindowSize(window->window, &points.x, &points.y);
    SDL_GetRendererOutputSize(window->renderer, &pixels.x, &pixels.y);
    window->density = (double)MAX(pixels.x, 1) / MAX(points.x, 1);
    if (pixels.x != canvas->width || pixels.y != canvas->height)
        drop_texture(window);
    if (!contents.resize(app, pixels.x, pixels.y, window->density))
        return FAIL_NO_MEMORY(error);
    if (!window->texture)
        window->texture =
            SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                              canvas->width, canvas->height);
    if (!window->texture)
        return fail_sdl(error, "make a texture");
    contents.draw(app);
    window->pixels = canvas->pixels;
    SDL_UpdateTexture(window->texture, NULL, canvas->pixels, canvas->width * (int)sizeof(Colour));
    SDL_RenderCopy(window->renderer, window->texture, NULL, NULL);
    SDL_RenderPresent(window->renderer);
    return true;
}

static bool show(Window *window, App *app, Contents contents, Diagnostic *error)
{
    return (window->renderer ? show_as_texture : show_on_surface)(window, app, contents, error);
}

bool window_present(Window *window, App *app, Diagnostic *error)
{
    if (app->fullscreen != window->fullscreen)
        SDL_SetWindowFullscreen(window->window,
                                app->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window->fullscreen = app->fullscreen;
    if (!show(window, app, (Contents){&app->canvas, app_resize, app_draw}, error))
        return false;

    const Phrase title = app_title(app);
    if (strcmp(title.text, window->title.text) != 0)
        SDL_SetWindowTitle(window->window, title.text);
    window->title = title;
    return true;
}

/* Opens, draws or closes the presenter's window. If that fails, the slides go on. */
static void present_presenter(Windows *windows)
{
    App *app = windows->app;
    const Contents contents = {&app->presenter.canvas, presenter_resize, presenter_draw};
    Diagnostic error;
    app->presenter.slide_pixels = windows->main->pixels;
    if (presenter_seconds_to_draw(app) <= 0 && windows->main->pixels &&
        !((windows->presenter.window || open_presenter(windows, &error)) &&
          show(&windows->presenter, app, contents, &error))) {
        presenter_close(app);
        app_announce(app, "The presenter's window: %s", error.message.text);
    }
    if (!app->presenter.is_open)
        destroy(&windows->presenter);
}

/* Only a size that the user chose is remembered. */
static void remember_size(const Window *window, App *app)
{
    SDL_Point size = {0, 0};
    SDL_GetWindowSize(window->window, &size.x, &size.y);
    if (window->fullscreen || (size.x == window->first_size.x && size.y == window->first_size.y))
        return;
    settings_change(&app->settings, (SettingsChange){.width = size.x, .height = size.y});
}

static Uint32 window_id_of(const SDL_Event *event)
{
    if (event->type == SDL_MOUSEMOTION)
        return event->motion.windowID;
    if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP)
        return event->button.windowID;
    if (event->type == SDL_MOUSEWHEEL)
        return event->wheel.windowID;
    return event->type == SDL_WINDOWEVENT ? event->window.windowID : 0;
}

/*
 * SDL reports a touch twice: as a finger, and as the mouse. The main window takes the finger, and
 * the presenter's takes the mouse. A trackpad has fingers too, which point at nothing.
 */
static bool is_unwanted_touch(const SDL_Event *event, Uint32 main_id)
{
    if (event->type == SDL_FINGERDOWN)
        return event->tfinger.windowID != main_id ||
               SDL_GetTouchDeviceType(event->tfinger.touchId) != SDL_TOUCH_DEVICE_DIRECT;
    if (event->type == SDL_MOUSEMOTION)
        return event->motion.which == SDL_TOUCH_MOUSEID && event->motion.windowID == main_id;
    return (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP) &&
           event->button.which == SDL_TOUCH_MOUSEID && event->button.windowID == main_id;
}

/* Keys are the same in both windows. SDL sends SDL_QUIT only when the last window is closed. */
static bool next_event(void *context, Event *event)
{
    Windows *windows = context;
    SDL_Event sdl;
    do {
        if (!SDL_PollEvent(&sdl))
            return false;
    } while (is_unwanted_touch(&sdl, SDL_GetWindowID(windows->main->window)));
    const Uint32 id = window_id_of(&sdl);
    const bool in_presenter = id != 0 && id != SDL_GetWindowID(windows->main->window);
    const bool closes = sdl.type == SDL_WINDOWEVENT && sdl.window.event == SDL_WINDOWEVENT_CLOSE;
    Window *window = in_presenter ? &windows->presenter : windows->main;
    window->lost |= sdl.type == SDL_WINDOWEVENT;
    if (sdl.type == SDL_RENDER_DEVICE_RESET) {
        drop_texture(windows->main);
        drop_texture(&windows->presenter);
    }
    if (closes && in_presenter)
        presenter_close(windows->app);
    else if (closes && windows->presenter.window)
        sdl.type = SDL_QUIT;
    keyboard_mend_event(&windows->main->keyboard, &sdl);
    *event = event_from_sdl(&sdl, window->density);
    event->in_presenter = in_presenter;
    return true;
}

static void wait_for_next_frame(App *app, double began)
{
    const double spare = FRAME_SECONDS - (clock_seconds() - began);
    const double idle = fmin(app_idle_seconds(app), presenter_seconds_to_draw(app));
    const bool working =
        app->recording.gif || (app->session.view && session_is_seeking(&app->session));
    if (idle > 0)
        SDL_WaitEventTimeout(NULL, isinf(idle) ? -1 : (int)ceil(idle * 1000));
    else if (spare > 0 && !working && !SDL_HasEvent(SDL_KEYDOWN))
        SDL_Delay((Uint32)(spare * 1000));
}

bool window_run(Window *window, App *app, Diagnostic *error)
{
    Windows windows = {window, .app = app};
    bool shown = true;
    for (double last = clock_seconds(); !app->quit;) {
        const double began = clock_seconds();
        if (app_frame(app, began - last, next_event, &windows))
            shown = window_present(window, app, error);
        if (!shown)
            break;
        present_presenter(&windows);
        keyboard_set_typing(&window->keyboard, app_is_typing(app));
        last = began;
        if (!app->quit)
            wait_for_next_frame(app, began);
    }
    destroy(&windows.presenter);
    remember_size(window, app);
    return shown;
}
