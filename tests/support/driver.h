/* Works the visualizer with no window: events go in, and pixels and text come out. */
#ifndef VIVARIUM_TESTS_DRIVER_H
#define VIVARIUM_TESTS_DRIVER_H

#include "support/testing.h"
#include "ui/app/dispatch.h"
#include "ui/app/loop.h"

#include <SDL.h>

enum { MAX_CAPTIONS = 8192, MAX_HIDDEN = 16 };

typedef struct Caption {
    Rect rect;
    Phrase string;
    bool whole; /* neither clipped nor ended with an ellipsis */
    ScrollId scroll;
} Caption;

/* A line's box is taller than its ink. */
static inline Rect caption_ink(const Caption *caption)
{
    return rect_inset(caption->rect, 0.5, caption->rect.h / 5);
}

/* A text or a control that has no place on the screen, and that no scrolling would show. */
typedef struct Hidden {
    Phrase string;
    bool is_control;
} Hidden;

/* After each call that takes a driver to change, the player has settled and the screen is drawn. */
typedef struct Driver {
    Platform platform;
    App app;
    Canvas cached; /* the latest picture, as drawn with the draw cache on */
    Caption captions[MAX_CAPTIONS];
    size_t caption_count;
    Hidden hidden[MAX_HIDDEN]; /* the first of them */
    size_t hidden_count;
    Phrase temporary; /* the path of a file to remove, or empty */
} Driver;

/* The parts of the command line that tests give. What is left out is NULL or 0. */
typedef struct DriverOptions {
    const char *path; /* with `demo`, the name of a puzzle */
    const char *strategy;
    const char *rules;
    const char *tab;
    const char *layout;
    const char *task;
    const char *compare;
    Text second_answer;
    Text answer;
    const char *answer_path;
    FileWatch answer_watch;
    char *const *command;
    const Puzzle *suite;
    double timeout;
    uint64_t seed;
    uint64_t at;
    uint64_t at_inside;
    const Theme *theme;
    int width;
    int height;
    double scale;
    const char *font;
    uint32_t threads;
    bool at_mistake;
    bool with_notes;
    bool demo;
    bool loop;
    bool touch;
} DriverOptions;

/* Opens the app at a destination as it is, even if that plays. Of the options it takes the rest. */
Driver *driver_open_at(Platform platform, DriverOptions options, Destination to);

/* Starts paused. What the options leave out is as on the command line. */
Driver *driver_open(DriverOptions options);
Driver *driver_open_on(Platform platform, DriverOptions options);
Driver *driver_open_text(Text input, DriverOptions options);

/* Where the app is, as an address has it. */
Buffer driver_address(const Driver *driver);
Driver *driver_open_address(Platform platform, DriverOptions options, Text address);

/* Closes a driver, and opens another at its address. */
Driver *driver_open_again(Driver *driver);
void driver_close(Driver *driver);

void driver_press(Driver *driver, SDL_Keycode key);
void driver_command(Driver *driver, SDL_Keycode key); /* with Ctrl */
void driver_act(Driver *driver, Action action);
void driver_send(Driver *driver, SDL_Event event);

/* Handles an event, but neither waits nor draws. `density` is as for event_from_sdl. */
void driver_handle(Driver *driver, SDL_Event event, double density);

void driver_type(Driver *driver, const char *text);
void driver_point(Driver *driver, Point point);
void driver_click(Driver *driver, Point point);
void driver_click_on(Driver *driver, const char *string); /* as driver_find finds it */
void driver_drag(Driver *driver, Point from, Point to);
void driver_wheel(Driver *driver, Point point, int notches_up);

/* The event of dropping a file. Handling it frees its copy of the path. */
SDL_Event driver_drop_event(const char *path);

/* Draws once, and only to fill in the captions. */
void driver_read_screen(Driver *driver);

/* Lets time pass in one frame, and draws without settling. */
void driver_wait(Driver *driver, double seconds);

/* Lets enough time pass for a change to a watched file to be seen, and settles. */
void driver_wait_for_file_change(Driver *driver);

/* Whether some string on the screen has `part` in it. */
bool driver_shows(const Driver *driver, const char *part);

/* The middle of the last string drawn that is exactly this. There must be one. */
Point driver_find(const Driver *driver, const char *string);

Colour driver_pixel(const Driver *driver, Point point);

/* How many pixels of a rectangle have exactly that colour. */
size_t driver_count(const Driver *driver, Rect rect, Colour colour);

/* Where the view draws its puzzle. */
Rect driver_stage(const Driver *driver);

void assert_title(const Driver *driver, const char *expected);

/* No string lies on another, or beyond the edge of the screen. */
void assert_text_is_tidy(const Driver *driver);

void assert_text_is_whole(const Driver *driver);

#endif
