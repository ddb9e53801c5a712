/* Turns SDL's events into the app's own. */
#include "ui/sdl/window.h"

static int key_of(SDL_Keycode code)
{
    static const struct {
        SDL_Keycode code;
        int key;
    } named[] = {
        {SDLK_UP, KEY_UP},
        {SDLK_DOWN, KEY_DOWN},
        {SDLK_LEFT, KEY_LEFT},
        {SDLK_RIGHT, KEY_RIGHT},
        {SDLK_PAGEUP, KEY_PAGE_UP},
        {SDLK_PAGEDOWN, KEY_PAGE_DOWN},
        {SDLK_HOME, KEY_HOME},
        {SDLK_END, KEY_END},
        {SDLK_RETURN, KEY_ENTER},
        {SDLK_KP_ENTER, KEY_ENTER},
        {SDLK_BACKSPACE, KEY_BACKSPACE},
        {SDLK_TAB, KEY_TAB},
        {SDLK_ESCAPE, KEY_ESCAPE},
        {SDLK_F5, KEY_F5},
        {SDLK_F11, KEY_F11},
    };
    for (size_t i = 0; i < COUNT_OF(named); i++)
        if (named[i].code == code)
            return named[i].key;
    return code >= SDLK_SPACE && code <= SDLK_z ? code : 0;
}

/* Keys with Alt, such as Alt+Tab, are the desktop's. */
static Event key_event(const SDL_KeyboardEvent *press)
{
    const SDL_Keysym key = press->keysym;
    if (key.mod & KMOD_ALT)
        return (Event){.kind = EVENT_REDRAW};
    return (Event){EVENT_KEY, .key = {.key = key_of(keyboard_latin_key(key)),
                                      .command = key.mod & (KMOD_CTRL | KMOD_GUI),
                                      .shift = key.mod & KMOD_SHIFT,
                                      .repeated = press->repeat}};
}

static Event wheel_event(const SDL_MouseWheelEvent *wheel)
{
    const double precise = wheel->preciseY;
    return (Event){EVENT_WHEEL, .notches = wheel->y,
                   .exact_notches = precise != 0 ? precise : wheel->y};
}

static Event drop_event(const SDL_DropEvent *drop)
{
    const Event event = {drop->type == SDL_DROPFILE ? EVENT_DROP_FILE : EVENT_REDRAW,
                         .text = path_format("%s", drop->file)};
    SDL_free(drop->file);
    return event;
}

static Event finger_event(EventKind kind, const SDL_TouchFingerEvent *finger)
{
    return (Event){kind, .finger = finger->fingerId, .share = {finger->x, finger->y}};
}

Event event_from_sdl(const SDL_Event *event, double density)
{
    switch (event->type) {
    case SDL_QUIT:
        return (Event){.kind = EVENT_QUIT};
    case SDL_KEYDOWN:
        return key_event(&event->key);
    case SDL_TEXTINPUT:
        return (Event){EVENT_TEXT, .text = path_format("%s", event->text.text)};
    case SDL_DROPBEGIN:
        return (Event){.kind = EVENT_DROP_BEGIN};
    case SDL_DROPCOMPLETE:
        return (Event){.kind = EVENT_DROP_END};
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
        return drop_event(&event->drop);
    case SDL_MOUSEMOTION:
        return (Event){EVENT_POINTER_MOVE,
                       .pixel = {event->motion.x * density, event->motion.y * density}};
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return (Event){event->type == SDL_MOUSEBUTTONDOWN ? EVENT_BUTTON_DOWN : EVENT_BUTTON_UP,
                       .pixel = {event->button.x * density, event->button.y * density},
                       .is_left = event->button.button == SDL_BUTTON_LEFT,
                       .is_second_click = event->button.clicks > 1};
    case SDL_MOUSEWHEEL:
        return wheel_event(&event->wheel);
    case SDL_FINGERDOWN:
        return finger_event(EVENT_FINGER_DOWN, &event->tfinger);
    case SDL_FINGERMOTION:
        return finger_event(EVENT_FINGER_MOVE, &event->tfinger);
    case SDL_FINGERUP:
        return finger_event(EVENT_FINGER_UP, &event->tfinger);
    case SDL_WINDOWEVENT:
        return (Event){.kind = event->window.event == SDL_WINDOWEVENT_LEAVE ? EVENT_POINTER_LEAVE
                                                                            : EVENT_REDRAW};
    default:
        return (Event){.kind = EVENT_REDRAW};
    }
}
