#include "ui/model/keys.h"

#include "core/base/text.h"

#ifdef __APPLE__
#define COMMAND_NAME "Cmd"
#else
#define COMMAND_NAME "Ctrl"
#endif

typedef enum Trigger {
    BY_KEY,
    BY_HELD_KEY,
    BY_COMMAND_KEY,
    BY_SHIFTED_COMMAND_KEY,
    BY_TEXT
} Trigger;

static const struct {
    const char *name; /* for BY_TEXT, also the text */
    Trigger trigger;
    int key;
    Action action;
} bindings[] = {
    {".", BY_TEXT, 0, {ACTION_BLANK, 0}},
    {"↓", BY_HELD_KEY, KEY_DOWN, {ACTION_MOVE_DOWN, 1}},
    {"↑", BY_HELD_KEY, KEY_UP, {ACTION_MOVE_DOWN, -1}},
    {"Enter", BY_KEY, KEY_ENTER, {ACTION_ENTER, 0}},
    {"Backspace", BY_HELD_KEY, KEY_BACKSPACE, {ACTION_ERASE, 0}},
    {COMMAND_NAME "+Backspace", BY_COMMAND_KEY, KEY_BACKSPACE, {ACTION_ERASE, 1}},
    {"PgDn", BY_HELD_KEY, KEY_PAGE_DOWN, {ACTION_ROW, 1}},
    {"PgUp", BY_HELD_KEY, KEY_PAGE_UP, {ACTION_ROW, -1}},
    {"→", BY_HELD_KEY, KEY_RIGHT, {ACTION_STEP, 1}},
    {"←", BY_HELD_KEY, KEY_LEFT, {ACTION_STEP, -1}},
    {"Space", BY_KEY, ' ', {ACTION_PLAY, 0}},
    {"Home", BY_KEY, KEY_HOME, {ACTION_GO_TO_START, 0}},
    {"End", BY_KEY, KEY_END, {ACTION_GO_TO_END, 0}},
    {"+", BY_TEXT, 0, {ACTION_SPEED, 1}},
    {"=", BY_TEXT, 0, {ACTION_SPEED, 1}},
    {"-", BY_TEXT, 0, {ACTION_SPEED, -1}},
    {"/", BY_TEXT, 0, {ACTION_PROMPT, 0}},
    {"?", BY_TEXT, 0, {ACTION_HELP, 0}},
    {"Y", BY_KEY, 'y', {ACTION_TAB, TAB_YOU_SOLVE}},
    {"D", BY_KEY, 'd', {ACTION_TAB, TAB_LOG}},
    {"Tab", BY_KEY, KEY_TAB, {ACTION_TAB, CHOOSE_NEXT}},
    {"L", BY_KEY, 'l', {ACTION_LAYOUT, CHOOSE_NEXT}},
    {"S", BY_KEY, 's', {ACTION_STRATEGY, CHOOSE_NEXT}},
    {"C", BY_KEY, 'c', {ACTION_COMPARE, 0}},
    {"F", BY_KEY, 'f', {ACTION_FIT, 0}},
    {"E", BY_KEY, 'e', {ACTION_MISTAKE, 0}},
    {"M", BY_KEY, 'm', {ACTION_SHRINK, 0}},
    {"T", BY_KEY, 't', {ACTION_THEME, 0}},
    {"F11", BY_KEY, KEY_F11, {ACTION_FULLSCREEN, 0}},
    {"Esc", BY_KEY, KEY_ESCAPE, {ACTION_ESCAPE, 0}},
    {"F5", BY_KEY, KEY_F5, {ACTION_RELOAD, 0}},
    {COMMAND_NAME "+O", BY_COMMAND_KEY, 'o', {ACTION_OPEN, 0}},
    {COMMAND_NAME "+V", BY_COMMAND_KEY, 'v', {ACTION_PASTE, 0}},
    {COMMAND_NAME "+E", BY_COMMAND_KEY, 'e', {ACTION_EXPORT, 0}},
    {COMMAND_NAME "+Y", BY_COMMAND_KEY, 'y', {ACTION_UNDO, 1}},
    {COMMAND_NAME "+Shift+Z", BY_SHIFTED_COMMAND_KEY, 'z', {ACTION_UNDO, 1}},
    {COMMAND_NAME "+Z", BY_COMMAND_KEY, 'z', {ACTION_UNDO, -1}},
    {COMMAND_NAME "+Shift+S", BY_SHIFTED_COMMAND_KEY, 's', {ACTION_SAVE, 1}},
    {COMMAND_NAME "+S", BY_COMMAND_KEY, 's', {ACTION_SAVE, 0}},
    {"H", BY_KEY, 'h', {ACTION_HOME, 0}},
    {COMMAND_NAME "+Q", BY_COMMAND_KEY, 'q', {ACTION_QUIT, 0}},
};

static const char *const digits[] = {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9"};

static bool is_letter(const char *name)
{
    return name[0] >= 'A' && name[0] <= 'Z' && name[1] == '\0';
}

Action keys_action_for_key(const KeyBinding *own, KeyPress press)
{
    for (; own && own->name && !press.command && !press.repeated; own++)
        if (is_letter(own->name) && own->name[0] - 'A' + 'a' == press.key)
            return own->action;
    for (size_t i = 0; i < COUNT_OF(bindings); i++) {
        const Trigger trigger = bindings[i].trigger;
        const bool needs_shift = trigger == BY_SHIFTED_COMMAND_KEY;
        const bool needs_command = trigger == BY_COMMAND_KEY || needs_shift;
        const bool repeats = trigger == BY_HELD_KEY || bindings[i].action.kind == ACTION_UNDO;
        if (trigger != BY_TEXT && bindings[i].key == press.key && press.command == needs_command &&
            (press.shift || !needs_shift) && (repeats || !press.repeated))
            return bindings[i].action;
    }
    return NO_ACTION;
}

Action keys_action_for_text(const KeyBinding *own, const char *text)
{
    if (char_is_digit(text[0]))
        return (Action){ACTION_DIGIT, text[0] - '0'};
    for (; own && own->name; own++)
        if (!is_letter(own->name) && strcmp(own->name, text) == 0)
            return own->action;
    for (size_t i = 0; i < COUNT_OF(bindings); i++)
        if (bindings[i].trigger == BY_TEXT && strcmp(bindings[i].name, text) == 0)
            return bindings[i].action;
    return NO_ACTION;
}

/* A key that goes to the next of several choices is the key of each of their buttons. */
static bool is_key_for(Action of_key, Action action)
{
    return action.kind != ACTION_NONE && of_key.kind == action.kind &&
           (of_key.value == action.value || of_key.value == CHOOSE_NEXT);
}

const char *keys_name(const KeyBinding *own, Action action)
{
    if (action.kind == ACTION_DIGIT)
        return action.value < (int64_t)COUNT_OF(digits) ? digits[action.value] : NULL;
    for (; own && own->name; own++)
        if (is_key_for(own->action, action))
            return own->name;
    for (size_t i = 0; i < COUNT_OF(bindings); i++)
        if (is_key_for(bindings[i].action, action))
            return bindings[i].name;
    return NULL;
}
