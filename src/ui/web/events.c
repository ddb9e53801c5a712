/* Turns the browser's keys, mouse, fingers, drops and pastes into the app's events, and queues
 * them. */
#include "ui/web/web.h"

#include "core/base/array.h"
#include "ui/app/access/focus.h"

#include <ctype.h>

static struct {
    Event *events;
    uint32_t capacity;
    uint32_t count;
    uint32_t taken;
} queue;

static Buffer clipboard;

void web_events_add(Event event)
{
    Event *events = array_grow(queue.events, &queue.capacity, queue.count + 1, sizeof event);
    if (!events)
        return;
    queue.events = events;
    events[queue.count++] = event;
}

bool web_events_are_waiting(void)
{
    return queue.taken < queue.count;
}

bool web_events_next(void *context, Event *event)
{
    (void)context;
    if (!web_events_are_waiting())
        return false;
    *event = queue.events[queue.taken++];
    if (queue.taken == queue.count)
        queue.taken = queue.count = 0;
    return true;
}

/* F5 and F11 are left to the browser, which reloads the page and fills the screen by itself. */
static int named_key(const char *name)
{
    static const struct {
        const char *name;
        int key;
    } named[] = {
        {"ArrowUp", KEY_UP},          {"ArrowDown", KEY_DOWN}, {"ArrowLeft", KEY_LEFT},
        {"ArrowRight", KEY_RIGHT},    {"PageUp", KEY_PAGE_UP}, {"PageDown", KEY_PAGE_DOWN},
        {"Home", KEY_HOME},           {"End", KEY_END},        {"Enter", KEY_ENTER},
        {"Backspace", KEY_BACKSPACE}, {"Tab", KEY_TAB},        {"Escape", KEY_ESCAPE},
    };
    for (size_t i = 0; i < COUNT_OF(named); i++)
        if (strcmp(named[i].name, name) == 0)
            return named[i].key;
    return 0;
}

static bool is_one_character(Text text)
{
    if (text.length == 0)
        return false;
    text_next_character(&text);
    return text.length == 0;
}

/* A letter of another alphabet counts as the letter that a US keyboard has in its place. */
static int character_key(const char *character, const char *code)
{
    if (character[1] == '\0')
        return tolower((unsigned char)character[0]);
    return text_starts_with(text_of(code), TEXT("Key")) ? tolower((unsigned char)code[3]) : 0;
}

/* Ctrl+V comes back as a paste, and Tab leaves the page after its last control. */
static bool is_for_browser(KeyPress press)
{
    const int kind =
        keys_action_for_key(NULL, (KeyPress){press.key, true, press.shift, false}).kind;
    if (press.command)
        return kind == ACTION_NONE || kind == ACTION_QUIT || kind == ACTION_PASTE;
    return press.key == KEY_TAB && !web_events_are_waiting() &&
           focus_is_at_end(web_app(), !press.shift);
}

bool web_key(const char *key, const char *code, bool command, bool shift, bool repeated)
{
    const bool is_character = is_one_character(text_of(key));
    const KeyPress press = {is_character ? character_key(key, code) : named_key(key), command,
                            shift, repeated};
    if ((!is_character && press.key == 0) || is_for_browser(press))
        return false;
    web_events_add((Event){EVENT_KEY, .key = press});
    if (is_character && !command)
        web_type(key);
    return true;
}

void web_type(const char *text)
{
    web_events_add((Event){EVENT_TEXT, .text = path_format("%s", text)});
}

void web_paste(const char *text)
{
    buffer_free(&clipboard);
    buffer_add(&clipboard, text_of(text));
    web_events_add((Event){EVENT_KEY, .key = {'v', .command = true}});
}

/* A page sees the clipboard only as the user pastes, so an earlier text is not given again. */
void web_read_clipboard(Buffer *text)
{
    buffer_add(text, buffer_text(&clipboard));
    text->failed |= clipboard.failed;
    buffer_free(&clipboard);
}

void web_drop_begin(void)
{
    web_events_add((Event){.kind = EVENT_DROP_BEGIN});
}

void web_drop_end(void)
{
    web_events_add((Event){.kind = EVENT_DROP_END});
}

void web_drop(const char *path)
{
    web_events_add((Event){EVENT_DROP_FILE, .text = path_format("%s", path)});
}

void web_pointer_move(double x, double y)
{
    web_events_add((Event){EVENT_POINTER_MOVE, .pixel = {x, y}});
}

void web_pointer_leave(void)
{
    web_events_add((Event){.kind = EVENT_POINTER_LEAVE});
}

void web_button(double x, double y, bool is_left, bool down)
{
    web_events_add(
        (Event){down ? EVENT_BUTTON_DOWN : EVENT_BUTTON_UP, .pixel = {x, y}, .is_left = is_left});
}

/* A list scrolls by whole notches, so the fractions that a trackpad gives are added up. */
void web_wheel(double notches_up)
{
    enum { MOST_NOTCHES = 100 };
    static double fraction;
    const double turn = CLAMP(notches_up, -(double)MOST_NOTCHES, (double)MOST_NOTCHES);
    double whole = 0;
    fraction = modf((fraction * turn > 0 ? fraction : 0) + turn, &whole);
    web_events_add((Event){EVENT_WHEEL, .notches = (int)whole, .exact_notches = turn});
}

void web_finger(const char *type, int finger, double x, double y)
{
    static const struct {
        const char *type;
        EventKind kind;
    } kinds[] = {{"touchstart", EVENT_FINGER_DOWN},
                 {"touchmove", EVENT_FINGER_MOVE},
                 {"touchend", EVENT_FINGER_UP},
                 {"touchcancel", EVENT_FINGER_CANCEL}};
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (strcmp(kinds[i].type, type) == 0)
            web_events_add((Event){kinds[i].kind, .finger = finger, .share = {x, y}});
}

void web_focus(ControlId control)
{
    web_events_add((Event){EVENT_FOCUS, .control = control});
}

void web_press(ControlId control, double share)
{
    web_events_add((Event){EVENT_PRESS, .share.x = share, .control = control});
}
