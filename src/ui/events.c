#include "ui/events.h"

#include "ui/keys.h"

#define DRAG_THRESHOLD 4.0

enum { MOST_TYPED_BYTES = 200 };

static void erase_character(Phrase *typed)
{
    size_t length = strlen(typed->text);
    while (length > 0 && ((uint8_t)typed->text[--length] & 0xC0) == 0x80)
        continue;
    typed->text[length] = '\0';
}

static void handle_key(App *app, const SDL_KeyboardEvent *event)
{
    const SDL_Keycode key = event->keysym.sym;
    const Action action = keys_action_for_key(event->keysym, event->repeat != 0);
    const bool is_global = action.kind == ACTION_ESCAPE || action.kind == ACTION_QUIT ||
                           action.kind == ACTION_FULLSCREEN;
    if (!app->prompt.active || is_global)
        app_do(app, action);
    else if (key == SDLK_RETURN || key == SDLK_KP_ENTER)
        app_submit(app);
    else if (key == SDLK_BACKSPACE)
        erase_character(&app->prompt.typed);
}

static void handle_text(App *app, const char *text)
{
    if (!app->prompt.active) {
        app_do(app, keys_action_for_text(text));
    } else if (strlen(app->prompt.typed.text) < MOST_TYPED_BYTES) {
        phrase_add(&app->prompt.typed, "%s", phrase_escaped(text_of(text)).text);
        app->prompt.reply = (Phrase){""};
    }
}

static void move_pointer(App *app, Point pointer)
{
    Press *press = &app->press;
    const Point last = press->dragged ? app->pointer : press->origin;
    app->pointer = pointer;
    if (!press->down || !app->view)
        return;
    press->dragged |= point_distance(press->origin, pointer) > DRAG_THRESHOLD;
    if (press->hotspot.click.kind == ACTION_SLIDE ||
        press->hotspot.click.kind == ACTION_SLIDE_INSIDE)
        app_do(app, press->hotspot.click);
    else if (press->hotspot.click.kind == ACTION_PICK && press->dragged)
        camera_pan(&app->view->camera, (Point){pointer.x - last.x, pointer.y - last.y});
}

/* Controls act as the button goes down. On the stage it waits to tell a click from a drag. */
static void handle_button(App *app, bool down)
{
    Press *press = &app->press;
    if (!down) {
        if (press->down && !press->dragged && press->hotspot.click.kind == ACTION_PICK)
            app_do(app, press->hotspot.click);
        *press = (Press){0};
        return;
    }
    const Hotspot *hotspot = frame_hotspot_at(&app->frame, app->pointer, false);
    *press = (Press){.down = true, .origin = app->pointer};
    if (hotspot)
        press->hotspot = *hotspot;
    app->prompt = (Prompt){0};
    if (press->hotspot.click.kind != ACTION_PICK)
        app_do(app, press->hotspot.click);
}

static void handle_wheel(App *app, int notches_up)
{
    const Hotspot *hotspot = frame_hotspot_at(&app->frame, app->pointer, true);
    if (hotspot && notches_up != 0 && !app->help)
        app_do(app, (Action){hotspot->wheel.kind, hotspot->wheel.value * -notches_up});
}

void events_handle(App *app, const SDL_Event *event, double density)
{
    const double unit = density / app->canvas.scale;
    switch (event->type) {
    case SDL_QUIT:
        app_do(app, (Action){ACTION_QUIT, 0});
        break;
    case SDL_KEYDOWN:
        handle_key(app, &event->key);
        break;
    case SDL_TEXTINPUT:
        handle_text(app, event->text.text);
        break;
    case SDL_MOUSEMOTION:
        move_pointer(app, (Point){event->motion.x * unit, event->motion.y * unit});
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        move_pointer(app, (Point){event->button.x * unit, event->button.y * unit});
        if (event->button.button == SDL_BUTTON_LEFT)
            handle_button(app, event->type == SDL_MOUSEBUTTONDOWN);
        break;
    case SDL_MOUSEWHEEL:
        handle_wheel(app, event->wheel.y);
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_LEAVE && !app->press.down)
            app->pointer = POINTER_AWAY;
        break;
    default:
        break;
    }
}
