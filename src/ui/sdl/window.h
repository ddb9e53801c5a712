/* The SDL window: it shows the app's canvas, and feeds the app its events. */
#ifndef VIVARIUM_UI_SDL_WINDOW_H
#define VIVARIUM_UI_SDL_WINDOW_H

#include "ui/app/loop.h"
#include "ui/app/options.h"

#include <SDL.h>

/* A Mac's keypad always has digits. */
#ifdef __APPLE__
#define HAS_NUM_LOCK false
#else
#define HAS_NUM_LOCK true
#endif

/* Starts as {0}. */
typedef struct Keyboard {
    bool typing;           /* keys go into a line of text, and are no shortcuts */
    bool has_input_method; /* one has been seen at work */
    int keys_without_text; /* presses in SDL's queue from before text input was started */
    SDL_Keysym last_key;
} Keyboard;

typedef struct Window {
    SDL_Window *window;
    SDL_Renderer *renderer; /* NULL where the picture goes straight to the window's surface */
    SDL_Texture *texture;
    double density; /* pixels per unit of SDL's window coordinates */
    SDL_Point first_size;
    bool fullscreen;
    bool lost;      /* the surface may be a new one, or the screen may no longer show it */
    Colour *pixels; /* of the latest picture */
    Phrase title;
    Keyboard keyboard;
} Window;

/* Fails where there is no display, unless the window is only to be timed. */
bool window_open(Window *window, const Platform *platform, const Options *options,
                 const Settings *settings, Diagnostic *error);
void window_close(Window *window);

/* Draws the app and shows it. */
bool window_present(Window *window, App *app, Diagnostic *error);

/* Until the app quits. It sleeps whenever nothing moves. */
bool window_run(Window *window, App *app, Diagnostic *error);

/* In desktop.c. */
Platform desktop_platform(void);

/* In web_page.c: that platform's write_web_page. */
bool desktop_write_web_page(const Platform *platform, const char *path, SharedPage shared,
                            Diagnostic *error);

/* In frame_bench.c. `started` is when the program began, by clock_seconds. */
bool frame_bench_run(Window *window, App *app, const Options *options, double started,
                     Diagnostic *error);

/* In events.c. Frees what the SDL event owns. `density` is as in Window. */
Event event_from_sdl(const SDL_Event *event, double density);

/* The rest is in keyboard.c. Call the first after each frame, and the second on each event. */
void keyboard_set_typing(Keyboard *keyboard, bool typing);
void keyboard_mend_event(Keyboard *keyboard, SDL_Event *event);

/* The key by the layout; but a letter that the layout lacks is where a US keyboard has it. */
SDL_Keycode keyboard_latin_key(SDL_Keysym key);

#endif
