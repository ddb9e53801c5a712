/*
 * Makes the keys work with any keyboard layout and input method.
 *
 * An input method takes the keys while SDL's text input is on, so that is on only while the user
 * types. But signs such as ? are shortcuts too, and SDL tells which sign a key gives only through
 * text input. So it stays on for a layout whose signs are not where a US keyboard has them, until
 * an input method shows itself.
 */
#include "ui/sdl/window.h"

/* The keys that shortcuts use for digits and signs, without and with Shift on a US keyboard. */
static const struct {
    SDL_Scancode position;
    char signs[3];
} us_keys[] = {
    {SDL_SCANCODE_1, "1!"},     {SDL_SCANCODE_2, "2@"},      {SDL_SCANCODE_3, "3#"},
    {SDL_SCANCODE_4, "4$"},     {SDL_SCANCODE_5, "5%"},      {SDL_SCANCODE_6, "6^"},
    {SDL_SCANCODE_7, "7&"},     {SDL_SCANCODE_8, "8*"},      {SDL_SCANCODE_9, "9("},
    {SDL_SCANCODE_0, "0)"},     {SDL_SCANCODE_MINUS, "-_"},  {SDL_SCANCODE_EQUALS, "=+"},
    {SDL_SCANCODE_COMMA, ",<"}, {SDL_SCANCODE_PERIOD, ".>"}, {SDL_SCANCODE_SLASH, "/?"},
};

static bool layout_has_us_signs(void)
{
    for (size_t i = 0; i < COUNT_OF(us_keys); i++)
        if (SDL_GetKeyFromScancode(us_keys[i].position) != us_keys[i].signs[0])
            return false;
    return true;
}

static bool layout_has(SDL_Keycode letter)
{
    return SDL_GetScancodeFromKey(letter) != SDL_SCANCODE_UNKNOWN;
}

static bool is_letter(SDL_Keycode code)
{
    return code >= SDLK_a && code <= SDLK_z;
}

/* The digit or sign of a key on a US keyboard, or 0. */
static char us_sign(SDL_Keysym key)
{
    static const char keypad[] = "/*-+\0001234567890."; /* the NUL is its Enter */
    if (key.scancode >= SDL_SCANCODE_KP_DIVIDE && key.scancode <= SDL_SCANCODE_KP_PERIOD)
        return keypad[key.scancode - SDL_SCANCODE_KP_DIVIDE];
    for (size_t i = 0; i < COUNT_OF(us_keys); i++)
        if (us_keys[i].position == key.scancode)
            return us_keys[i].signs[key.mod & KMOD_SHIFT ? 1 : 0];
    return 0;
}

SDL_Keycode keyboard_latin_key(SDL_Keysym key)
{
    if (is_letter(key.sym) || key.scancode < SDL_SCANCODE_A || key.scancode > SDL_SCANCODE_Z)
        return key.sym;
    const SDL_Keycode letter = SDLK_a + (SDL_Keycode)(key.scancode - SDL_SCANCODE_A);
    return layout_has(letter) ? key.sym : letter;
}

void keyboard_set_typing(Keyboard *keyboard, bool typing)
{
    const bool wanted = typing || !(keyboard->has_input_method || layout_has_us_signs());
    keyboard->typing = typing;
    if (wanted == (SDL_IsTextInputActive() == SDL_TRUE))
        return;
    (wanted ? SDL_StartTextInput : SDL_StopTextInput)();
    SDL_FlushEvent(SDL_TEXTINPUT);
    keyboard->keys_without_text = SDL_PeepEvents(NULL, 0, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_KEYDOWN);
}

/* What a key would have typed, if text input had been on; or 0. */
static uint32_t character_of(SDL_Keysym key, bool typing)
{
    const bool capital = !(key.mod & KMOD_SHIFT) != !(key.mod & KMOD_CAPS);
    if (key.mod & (KMOD_CTRL | KMOD_GUI | KMOD_ALT))
        return 0;
    if (us_sign(key) || !typing)
        return (uint32_t)us_sign(key);
    if (key.sym < SDLK_SPACE || key.sym == SDLK_DELETE || key.sym & SDLK_SCANCODE_MASK)
        return 0;
    return (uint32_t)(is_letter(key.sym) && capital ? key.sym - 'a' + 'A' : key.sym);
}

static void set_text(SDL_Event *event, uint32_t character)
{
    *event = (SDL_Event){.text = {.type = SDL_TEXTINPUT}};
    text_encode_character(character, event->text.text);
}

/* With NumLock off, a digit of the keypad is the other key that is printed on it. */
static SDL_Keysym without_keypad(SDL_Keysym key)
{
    static const SDL_Scancode others[] = {
        SDL_SCANCODE_END,    SDL_SCANCODE_DOWN,   SDL_SCANCODE_PAGEDOWN, SDL_SCANCODE_LEFT,
        SDL_SCANCODE_CLEAR,  SDL_SCANCODE_RIGHT,  SDL_SCANCODE_HOME,     SDL_SCANCODE_UP,
        SDL_SCANCODE_PAGEUP, SDL_SCANCODE_INSERT, SDL_SCANCODE_DELETE,
    };
    if (!HAS_NUM_LOCK || key.mod & KMOD_NUM || key.scancode < SDL_SCANCODE_KP_1 ||
        key.scancode > SDL_SCANCODE_KP_PERIOD)
        return key;
    key.scancode = others[key.scancode - SDL_SCANCODE_KP_1];
    key.sym = SDL_GetKeyFromScancode(key.scancode);
    return key;
}

static void mend_key(Keyboard *keyboard, SDL_Event *event)
{
    /* On Alt+Tab into the window, SDL may report the Tab before the Alt that is already down. */
    event->key.keysym.mod |= SDL_GetModState() & KMOD_ALT;
    keyboard->last_key = event->key.keysym = without_keypad(event->key.keysym);
    const bool has_text = SDL_IsTextInputActive() && keyboard->keys_without_text <= 0;
    keyboard->keys_without_text -= keyboard->keys_without_text > 0;
    const uint32_t character = has_text ? 0 : character_of(event->key.keysym, keyboard->typing);
    if (character != 0)
        set_text(event, character);
}

/* The right Alt key is AltGr on many layouts, and is part of typing a sign. */
static void mend_shortcut_text(const Keyboard *keyboard, SDL_Event *event)
{
    if (keyboard->last_key.mod & KMOD_LALT)
        set_text(event, 0);
    else if ((uint8_t)event->text.text[0] >= 0x80 && !layout_has(SDLK_a))
        set_text(event, (uint32_t)us_sign(keyboard->last_key));
}

void keyboard_mend_event(Keyboard *keyboard, SDL_Event *event)
{
    if (event->type == SDL_KEYDOWN)
        mend_key(keyboard, event);
    else if (event->type == SDL_TEXTINPUT && !keyboard->typing)
        mend_shortcut_text(keyboard, event);
    else if (event->type == SDL_TEXTEDITING && event->edit.text[0])
        keyboard->has_input_method = true;
}
