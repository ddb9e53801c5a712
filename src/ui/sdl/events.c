#include "ui/sdl/events.h"

#include "ui/app/edit_mode.h"
#include "ui/model/keys.h"

#define DRAG_THRESHOLD 4.0

static KeyMode key_mode(const App *app)
{
    if (app_is_typing(app))
        return KEYS_TYPING;
    return app->screen == SCREEN_LESSON ? KEYS_LESSON : KEYS_USUAL;
}

static void act_on_press(App *app)
{
    const Hotspot *hotspot = &app->press.hotspot;
    Action action = hotspot->click;
    if (action.kind == ACTION_SCRUB || action.kind == ACTION_SCRUB_INNER)
        action.value = lround(
            CLAMP((app->pointer.x - hotspot->rect.x) / hotspot->rect.w, 0.0, 1.0) * SLIDER_END);
    app_handle(app, action);
}

static void pan(App *app, Point from)
{
    const Point by = {app->pointer.x - from.x, app->pointer.y - from.y};
    if (app->editing.shown)
        camera_pan(edit_session_camera(&app->editing), by);
    else if (app->session.view)
        camera_pan(&app->session.view->camera, by);
}

static void move_pointer(App *app, Point pointer)
{
    Press *press = &app->press;
    const Point last = press->dragged ? app->pointer : press->origin;
    const int kind = press->hotspot.click.kind;
    app->pointer = pointer;
    if (!press->down)
        return;
    press->dragged |= point_distance(press->origin, pointer) > DRAG_THRESHOLD;
    if (kind == ACTION_SCRUB || kind == ACTION_SCRUB_INNER)
        act_on_press(app);
    else if (kind == ACTION_PICK && press->dragged && !editing_drag(app, last))
        pan(app, last);
}

/* Controls act as the button goes down. On the stage it waits to tell a click from a drag. */
static void handle_button(App *app, bool down)
{
    Press *press = &app->press;
    if (!down) {
        const bool on_stage = press->down && press->hotspot.click.kind == ACTION_PICK;
        if (on_stage && app->editing.shown)
            editing_release(app);
        else if (on_stage && !press->dragged)
            app_handle(app, press->hotspot.click);
        *press = (Press){0};
        return;
    }
    const Hotspot *hotspot = frame_hotspot_at(&app->frame, app->pointer, false);
    *press = (Press){.down = true, .origin = app->pointer};
    if (hotspot)
        press->hotspot = *hotspot;
    app->prompt = (Prompt){0};
    app->session.reply = (Phrase){""};
    if (press->hotspot.click.kind != ACTION_PICK)
        act_on_press(app);
}

/* The other buttons only pan, which the left one cannot where it has a tool. */
static void handle_other_button(App *app, bool down)
{
    const Hotspot *hotspot = frame_hotspot_at(&app->frame, app->pointer, false);
    if (down && !app->press.down && hotspot && hotspot->click.kind == ACTION_PICK)
        app->press = (Press){true, true, true, app->pointer, *hotspot};
    else if (!down && app->press.panning)
        app->press = (Press){0};
}

static void handle_wheel(App *app, int notches_up)
{
    const Hotspot *hotspot = frame_hotspot_at(&app->frame, app->pointer, true);
    if (hotspot && notches_up != 0)
        app_handle(app, (Action){hotspot->wheel.kind, hotspot->wheel.value * -notches_up});
}

void events_handle(App *app, const SDL_Event *event, double density)
{
    const double unit = density / app->canvas.scale;
    /* The next key starts from where this one leads, and the next click lands on what it drew. */
    app->needs_redraw |= event->type == SDL_KEYDOWN || event->type == SDL_MOUSEBUTTONDOWN ||
                         event->type == SDL_DROPFILE ||
                         (event->type == SDL_TEXTINPUT && !app_is_typing(app));
    switch (event->type) {
    case SDL_QUIT:
        app_handle(app, (Action){ACTION_QUIT, 0});
        break;
    case SDL_KEYDOWN:
        app_handle(app,
                   keys_action_for_key(event->key.keysym, event->key.repeat != 0, key_mode(app)));
        break;
    case SDL_TEXTINPUT:
        if (app_is_typing(app))
            app_type(app, event->text.text);
        else
            app_handle(app, keys_action_for_text(event->text.text));
        break;
    case SDL_DROPFILE:
        nav_leave(app, NAV_FILE, event->drop.file);
        SDL_free(event->drop.file);
        break;
    case SDL_DROPTEXT:
        SDL_free(event->drop.file);
        break;
    case SDL_MOUSEMOTION:
        move_pointer(app, (Point){event->motion.x * unit, event->motion.y * unit});
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        move_pointer(app, (Point){event->button.x * unit, event->button.y * unit});
        if (event->button.button == SDL_BUTTON_LEFT)
            handle_button(app, event->type == SDL_MOUSEBUTTONDOWN);
        else
            handle_other_button(app, event->type == SDL_MOUSEBUTTONDOWN);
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
