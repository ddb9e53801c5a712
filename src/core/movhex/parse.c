#include "core/movhex/parse.h"

#include "core/base/source.h"

typedef struct Syntax {
    Text name;
    size_t number_count;
    const char *numbers;
} Syntax;

#define SYNTAX(name, count, numbers)                                                               \
    {                                                                                              \
        {name, sizeof(name) - 1}, count, numbers                                                   \
    }

static const Syntax syntaxes[] = {
    [MOVHEX_INIT] = SYNTAX("init", 2, "columns rows"),
    [MOVHEX_CHANGE_COST] = SYNTAX("change_cost", 4, "x y change radius"),
    [MOVHEX_TOGGLE_AIR_ROUTE] = SYNTAX("toggle_air_route", 4, "x1 y1 x2 y2"),
    [MOVHEX_TRAVEL_COST] = SYNTAX("travel_cost", 4, "x1 y1 x2 y2"),
};

MovhexVerb movhex_parse_verb(Text word)
{
    for (MovhexVerb verb = MOVHEX_INIT; verb < MOVHEX_NO_VERB; verb++)
        if (text_equal(word, syntaxes[verb].name) || text_equal_any_case(word, syntaxes[verb].name))
            return verb;
    return MOVHEX_NO_VERB;
}

bool movhex_parse_number(Text word, int64_t *number)
{
    if (text_to_integer(word, -MOVHEX_HUGE_NUMBER, MOVHEX_HUGE_NUMBER, number))
        return true;
    *number = word.data[0] == '-' ? -MOVHEX_HUGE_NUMBER : MOVHEX_HUGE_NUMBER;
    return text_is_integer(word);
}

bool movhex_parse(Text line, uint32_t line_number, MovhexCommand *command, Diagnostic *error)
{
    *command = (MovhexCommand){.verb = MOVHEX_NO_VERB};
    const Scanner scanner = {.line = line, .number = line_number};
    Text rest = line;
    Text word = line;
    const MovhexVerb verb = text_next_word(&rest, &word) ? movhex_parse_verb(word) : MOVHEX_NO_VERB;
    if (verb == MOVHEX_NO_VERB)
        return FAIL(error, scanner_place(&scanner, word),
                    "unknown command \"%s\"; expected init, change_cost, toggle_air_route or "
                    "travel_cost",
                    phrase_name(word).text);
    const Syntax *syntax = &syntaxes[verb];
    size_t count = 0;
    for (; count < syntax->number_count && text_next_word(&rest, &word); count++)
        if (!movhex_parse_number(word, &command->numbers[count]))
            return FAIL(error, scanner_place(&scanner, word), "%s takes whole numbers, not \"%s\"",
                        syntax->name.data, phrase_name(word).text);
    if (count < syntax->number_count)
        return FAIL(error, ((LineColumn){line_number, 0}), "%s takes %zu numbers (%s), but has %zu",
                    syntax->name.data, syntax->number_count, syntax->numbers, count);
    if (text_next_word(&rest, &word))
        return FAIL(error, scanner_place(&scanner, word),
                    "%s takes %zu numbers (%s), but \"%s\" follows them", syntax->name.data,
                    syntax->number_count, syntax->numbers, phrase_name(word).text);
    command->verb = verb;
    return true;
}
