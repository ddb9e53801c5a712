#include "core/movhex/command_list.h"

#include "core/base/source.h"
#include "core/movhex/describe.h"

static uint32_t count_commands(Text text)
{
    uint32_t count = 0;
    for (Scanner scanner = {.rest = text}; scanner_next(&scanner);)
        count += scanner.line.length > 0;
    return count;
}

static bool parse_normalised(MovhexScript *script, Text text, Diagnostic *error)
{
    const uint32_t count = count_commands(text);
    if (count == 0)
        return true;
    if (text.length > INPUT_MAX_BYTES)
        return FAIL(error, NOWHERE, "the commands are larger than the limit of 1 GiB");
    buffer_add(&script->text, text);
    script->commands = malloc(count * sizeof *script->commands);
    script->answers = malloc(count * sizeof *script->answers);
    script->lines = malloc(count * sizeof *script->lines);
    if (script->text.failed || !script->commands || !script->answers || !script->lines)
        return FAIL_NO_MEMORY(error);
    for (Scanner scanner = {.rest = text}; scanner_next(&scanner);) {
        if (scanner.line.length == 0)
            continue;
        Diagnostic ignored; /* movhex_script_explain parses a bad line again for its message */
        movhex_parse(scanner.line, scanner.number, &script->commands[script->count], &ignored);
        script->lines[script->count++] =
            (MovhexLine){(uint32_t)(scanner.line.data - text.data), (uint32_t)scanner.line.length,
                         scanner.number};
    }
    return true;
}

bool movhex_script_parse(MovhexScript *script, Text raw, Diagnostic *error)
{
    *script = (MovhexScript){0};
    Source source;
    if (!source_open(&source, raw, NORMALISE_FILE, error))
        return false;
    const bool parsed = parse_normalised(script, source.text, error);
    source_close(&source);
    return parsed;
}

bool movhex_script_answer(MovhexScript *script, Diagnostic *error)
{
    MovhexSolver *solver = movhex_solver_create(movhex_options(&movhex_fast));
    if (!solver)
        return FAIL_NO_MEMORY(error);
    const size_t done = movhex_solver_run(solver, script->commands, script->answers, script->count);
    movhex_solver_destroy(solver);
    if (done < script->count)
        *error = diagnostic_no_memory((LineColumn){script->lines[done].number, 0});
    return done == script->count;
}

Text movhex_script_line(const MovhexScript *script, uint32_t index)
{
    return (Text){script->text.data + script->lines[index].offset, script->lines[index].length};
}

Phrase movhex_script_explain(const MovhexScript *script, uint32_t index)
{
    MovhexCommand command;
    Diagnostic error;
    if (movhex_parse(movhex_script_line(script, index), 0, &command, &error))
        return movhex_answer_explain(&command, script->answers[index]);
    return phrase("This line is not a command: %s.", error.message.text);
}

void movhex_script_free(MovhexScript *script)
{
    free(script->commands);
    free(script->answers);
    free(script->lines);
    buffer_free(&script->text);
    *script = (MovhexScript){0};
}
