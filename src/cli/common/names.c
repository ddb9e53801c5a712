/*
 * The names of the programs. Messages say ./judge and maps/diamond, as in the source tree. `make
 * install` compiles names.c again with INSTALLED_DATA, and then they say vivarium-judge and
 * INSTALLED_DATA/maps/diamond.
 */
#include "cli/common/command.h"

#ifndef INSTALLED_DATA
#define INSTALLED_DATA ""
#endif

static const bool installed = sizeof INSTALLED_DATA > 1;

/* mk/install.mk installs the programs under these names; `make check-install` compares them. */
static const struct {
    const char *in_checkout, *installed;
} names[] = {
    {"lem-in", "lem-in"},          {"fillit", "fillit"},        {"movhex", "movhex"},
    {"puzzle", "vivarium-puzzle"}, {"judge", "vivarium-judge"}, {"generate", "vivarium-generate"},
    {"visualizer", "vivarium"},
};

/* NULL in a build that is not installed, and for a program that is not ours. */
static const char *installed_name(Text program)
{
    for (size_t i = 0; installed && i < COUNT_OF(names); i++)
        if (text_equal(program, text_of(names[i].in_checkout)))
            return names[i].installed;
    return NULL;
}

Phrase name_of_program(const char *program)
{
    const char *name = installed_name(text_of(program));
    return phrase("%s", name ? name : program);
}

Phrase name_as_typed(const char *program)
{
    return phrase("%s%s", installed ? "" : "./", name_of_program(program).text);
}

/* Takes a word, or else one space or line end. */
static Text take_word(const char **text)
{
    const Text word = {*text, MAX(strcspn(*text, " \n"), 1)};
    *text += word.length;
    return word;
}

void names_add_usage(Buffer *to, const char *usage, const char *program)
{
    const Phrase name = name_of_program(program);
    while (*usage) {
        const Text word = take_word(&usage);
        buffer_add(to, text_equal(word, text_of(program)) ? text_of(name.text) : word);
    }
}

void names_add_help(Buffer *to, const char *help, const char *rules)
{
    while (*help) {
        const Text word = take_word(&help);
        const char *name =
            text_starts_with(word, TEXT("./")) ? installed_name(text_from(word, 2)) : NULL;
        if (installed && text_starts_with(word, TEXT("maps/")))
            buffer_add(to, TEXT(INSTALLED_DATA "/"));
        if (text_equal(word, TEXT("{rules}")))
            name = rules;
        buffer_add(to, name ? text_of(name) : word);
    }
}
