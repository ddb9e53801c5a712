#include "core/movhex/command_list.h"

#include "core/base/source.h"
#include "core/movhex/solve/search.h"

static uint32_t count_commands(Text text)
{
    uint32_t count = 0;
    for (Scanner scanner = {.rest = text}; scanner_next_nonempty(&scanner);)
        count++;
    return count;
}

static bool parse_normalised(MovhexCommandList *list, Text text, Diagnostic *error)
{
    const uint32_t count = count_commands(text);
    if (count == 0)
        return true;
    if (text.length > INPUT_MAX_BYTES)
        return FAIL(error, NOWHERE, "the commands are larger than the limit of 1 GiB");
    list->text = arena_copy_string(&list->arena, text);
    list->commands = ARENA_ARRAY(&list->arena, MovhexCommand, count);
    list->answers = ARENA_ARRAY(&list->arena, MovhexAnswer, count);
    list->lines = ARENA_ARRAY(&list->arena, MovhexLine, count);
    if (list->arena.failed)
        return FAIL_NO_MEMORY(error);
    for (Scanner scanner = {.rest = text}; scanner_next_nonempty(&scanner);) {
        Diagnostic ignored; /* movhex_list_describe parses a bad line again for its message */
        movhex_parse(scanner.line, scanner.number, &list->commands[list->count], &ignored);
        list->lines[list->count++] = (MovhexLine){(uint32_t)(scanner.line.data - text.data),
                                                  (uint32_t)scanner.line.length, scanner.number};
    }
    return true;
}

bool movhex_list_parse(MovhexCommandList *list, Text raw, Diagnostic *error)
{
    *list = (MovhexCommandList){0};
    Source source;
    if (!source_open(&source, raw, NORMALISE_FILE, error))
        return false;
    const bool parsed = parse_normalised(list, source.text, error);
    source_close(&source);
    return parsed;
}

bool movhex_list_answer(MovhexCommandList *list, Diagnostic *error)
{
    MovhexSolver *solver = movhex_solver_create(movhex_options(&movhex_fast));
    if (!solver)
        return FAIL_NO_MEMORY(error);
    const size_t done = movhex_solver_run(solver, list->commands, list->answers, list->count);
    movhex_solver_destroy(solver);
    if (done < list->count)
        *error = diagnostic_no_memory((LineColumn){list->lines[done].number, 0});
    return done == list->count;
}

bool movhex_list_terrain(const MovhexCommandList *list, uint32_t count, MovhexTerrain *terrain)
{
    *terrain = (MovhexTerrain){.vector = movhex_vector_best()};
    MovhexReason reason;
    for (uint32_t i = 0; i < count; i++)
        if (!movhex_terrain_apply(terrain, &list->commands[i], &reason))
            return false;
    return true;
}

Text movhex_list_line(const MovhexCommandList *list, uint32_t index)
{
    return (Text){list->text + list->lines[index].offset, list->lines[index].length};
}

Phrase movhex_list_describe(const MovhexCommandList *list, uint32_t index)
{
    MovhexCommand command;
    Diagnostic error;
    if (movhex_parse(movhex_list_line(list, index), 0, &command, &error))
        return movhex_describe_answer(&command, list->answers[index]);
    return phrase("This line is not a command: %s.", error.message.text);
}

void movhex_list_free(MovhexCommandList *list)
{
    arena_free(&list->arena);
    *list = (MovhexCommandList){0};
}
