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
    BY_TEXT,
    BY_LESSON_KEY
} Trigger;

static const struct {
    const char *name; /* for BY_TEXT, also the text */
    Trigger trigger;
    SDL_Keycode key;
    Action action;
} bindings[] = {
    {"T", BY_LESSON_KEY, SDLK_t, {ACTION_TRY, 0}},
    {"B", BY_LESSON_KEY, SDLK_b, {ACTION_BLANK, 0}},
    {".", BY_TEXT, SDLK_UNKNOWN, {ACTION_BLANK, 0}},
    {"↓", BY_HELD_KEY, SDLK_DOWN, {ACTION_MOVE_DOWN, 1}},
    {"↑", BY_HELD_KEY, SDLK_UP, {ACTION_MOVE_DOWN, -1}},
    {"Enter", BY_KEY, SDLK_RETURN, {ACTION_ENTER, 0}},
    {"Enter", BY_KEY, SDLK_KP_ENTER, {ACTION_ENTER, 0}},
    {"Backspace", BY_HELD_KEY, SDLK_BACKSPACE, {ACTION_ERASE, 0}},
    {COMMAND_NAME "+Backspace", BY_COMMAND_KEY, SDLK_BACKSPACE, {ACTION_ERASE, 1}},
    {"PgDn", BY_HELD_KEY, SDLK_PAGEDOWN, {ACTION_ROW, 1}},
    {"PgUp", BY_HELD_KEY, SDLK_PAGEUP, {ACTION_ROW, -1}},
    {"→", BY_HELD_KEY, SDLK_RIGHT, {ACTION_STEP, 1}},
    {"←", BY_HELD_KEY, SDLK_LEFT, {ACTION_STEP, -1}},
    {"Space", BY_KEY, SDLK_SPACE, {ACTION_PLAY, 0}},
    {"Home", BY_KEY, SDLK_HOME, {ACTION_GO_TO_START, 0}},
    {"End", BY_KEY, SDLK_END, {ACTION_GO_TO_END, 0}},
    {"+", BY_TEXT, SDLK_UNKNOWN, {ACTION_SPEED, 1}},
    {"=", BY_TEXT, SDLK_UNKNOWN, {ACTION_SPEED, 1}},
    {"-", BY_TEXT, SDLK_UNKNOWN, {ACTION_SPEED, -1}},
    {"/", BY_TEXT, SDLK_UNKNOWN, {ACTION_PROMPT, 0}},
    {"?", BY_TEXT, SDLK_UNKNOWN, {ACTION_HELP, 0}},
    {">", BY_TEXT, SDLK_UNKNOWN, {ACTION_THREADS, 1}},
    {"<", BY_TEXT, SDLK_UNKNOWN, {ACTION_THREADS, -1}},
    {"Tab", BY_KEY, SDLK_TAB, {ACTION_TAB, CHOOSE_NEXT}},
    {"L", BY_KEY, SDLK_l, {ACTION_LAYOUT, CHOOSE_NEXT}},
    {"S", BY_KEY, SDLK_s, {ACTION_STRATEGY, CHOOSE_NEXT}},
    {"C", BY_KEY, SDLK_c, {ACTION_COMPARE, 0}},
    {"R", BY_KEY, SDLK_r, {ACTION_RERUN, 0}},
    {"X", BY_KEY, SDLK_x, {ACTION_SWITCH, 0}},
    {"F", BY_KEY, SDLK_f, {ACTION_FIT, 0}},
    {"E", BY_KEY, SDLK_e, {ACTION_MISTAKE, 0}},
    {"T", BY_KEY, SDLK_t, {ACTION_THEME, 0}},
    {"F11", BY_KEY, SDLK_F11, {ACTION_FULLSCREEN, 0}},
    {"Esc", BY_KEY, SDLK_ESCAPE, {ACTION_ESCAPE, 0}},
    {"F5", BY_KEY, SDLK_F5, {ACTION_RELOAD, 0}},
    {COMMAND_NAME "+O", BY_COMMAND_KEY, SDLK_o, {ACTION_OPEN, 0}},
    {COMMAND_NAME "+V", BY_COMMAND_KEY, SDLK_v, {ACTION_PASTE, 0}},
    {COMMAND_NAME "+E", BY_COMMAND_KEY, SDLK_e, {ACTION_EXPORT, 0}},
    {COMMAND_NAME "+Y", BY_COMMAND_KEY, SDLK_y, {ACTION_UNDO, 1}},
    {COMMAND_NAME "+Shift+Z", BY_SHIFTED_COMMAND_KEY, SDLK_z, {ACTION_UNDO, 1}},
    {COMMAND_NAME "+Z", BY_COMMAND_KEY, SDLK_z, {ACTION_UNDO, -1}},
    {COMMAND_NAME "+Shift+S", BY_SHIFTED_COMMAND_KEY, SDLK_s, {ACTION_SAVE, 1}},
    {COMMAND_NAME "+S", BY_COMMAND_KEY, SDLK_s, {ACTION_SAVE, 0}},
    {"H", BY_KEY, SDLK_h, {ACTION_HOME, 0}},
    {COMMAND_NAME "+Q", BY_COMMAND_KEY, SDLK_q, {ACTION_QUIT, 0}},
};

static const char *const digits[] = {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9"};

Action keys_action_for_key(SDL_Keysym key, bool repeated, KeyMode mode)
{
    const bool commanded = (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0;
    if (mode == KEYS_TYPING && !commanded && key.sym >= SDLK_SPACE && key.sym <= SDLK_z)
        return NO_ACTION;
    for (size_t i = 0; i < COUNT_OF(bindings); i++) {
        const Trigger trigger = bindings[i].trigger;
        const bool needs_shift = trigger == BY_SHIFTED_COMMAND_KEY;
        const bool repeats = trigger == BY_HELD_KEY || bindings[i].action.kind == ACTION_UNDO;
        if ((trigger == BY_LESSON_KEY && mode != KEYS_LESSON) ||
            (needs_shift && !(key.mod & KMOD_SHIFT)))
            continue;
        if (trigger != BY_TEXT && bindings[i].key == key.sym &&
            commanded == (trigger == BY_COMMAND_KEY || needs_shift) && (!repeated || repeats))
            return bindings[i].action;
    }
    return NO_ACTION;
}

Action keys_action_for_text(const char *text)
{
    if (char_is_digit(text[0]))
        return (Action){ACTION_DIGIT, text[0] - '0'};
    for (size_t i = 0; i < COUNT_OF(bindings); i++)
        if (bindings[i].trigger == BY_TEXT && strcmp(bindings[i].name, text) == 0)
            return bindings[i].action;
    return NO_ACTION;
}

const char *keys_name(Action action)
{
    if (action.kind == ACTION_DIGIT)
        return action.value < (int64_t)COUNT_OF(digits) ? digits[action.value] : NULL;
    const bool is_choice = action.kind == ACTION_TAB || action.kind == ACTION_LAYOUT ||
                           action.kind == ACTION_STRATEGY || action.kind == ACTION_SWITCH;
    for (size_t i = 0; i < COUNT_OF(bindings); i++)
        if (bindings[i].action.kind == action.kind &&
            (is_choice || bindings[i].action.value == action.value))
            return bindings[i].name;
    return NULL;
}
