#include "core/movhex/command_list.h"

#include "core/base/source.h"
#include "core/movhex/search.h"

static uint32_t count_commands(Text text)
{
    uint32_t count = 0;
    for (Scanner scanner = {.rest = text}; scanner_next(&scanner);)
        count += scanner.line.length > 0;
    return count;
}

static bool make_room(MovhexScript *script, size_t count)
{
    MovhexCommand *commands = realloc(script->commands, count * sizeof *commands);
    if (commands)
        script->commands = commands;
    MovhexAnswer *answers = realloc(script->answers, count * sizeof *answers);
    if (answers)
        script->answers = answers;
    MovhexLine *lines = realloc(script->lines, count * sizeof *lines);
    if (lines)
        script->lines = lines;
    return commands && answers && lines;
}

/* Goes back to the init of the map that a command is on, where a new solver can take over. */
static void rewind_to_map(MovhexScript *script, uint32_t index)
{
    uint32_t first = MIN(index, script->answered);
    while (first > 0 && script->answers[--first].reason != MOVHEX_MAP_MADE)
        continue;
    script->answered = first;
    movhex_solver_destroy(script->solver);
    script->solver = NULL;
}

static void open_gap(MovhexScript *script, uint32_t index, uint32_t size)
{
    uint32_t end = movhex_script_is_answered(script) ? index : MAX(index, script->stale_end);
    while (end < script->count && script->answers[end].reason != MOVHEX_MAP_MADE)
        end++;
    rewind_to_map(script, index);
    script->stale_end = end + size;
    const size_t after = script->count - index;
    memmove(script->commands + index + size, script->commands + index,
            after * sizeof(MovhexCommand));
    memmove(script->answers + index + size, script->answers + index, after * sizeof(MovhexAnswer));
    memmove(script->lines + index + size, script->lines + index, after * sizeof(MovhexLine));
    script->count += size;
}

static bool insert_normalised(MovhexScript *script, uint32_t index, Text text, Diagnostic *error)
{
    const uint32_t size = count_commands(text);
    const size_t offset = script->text.length;
    if (size == 0)
        return true;
    if (offset + text.length > INPUT_MAX_BYTES)
        return FAIL(error, NOWHERE, "the commands are larger than the limit of 1 GiB");
    buffer_add(&script->text, text);
    if (script->text.failed || !make_room(script, (size_t)script->count + size))
        return FAIL_NO_MEMORY(error);
    open_gap(script, index, size);
    for (Scanner scanner = {.rest = text}; scanner_next(&scanner);) {
        if (scanner.line.length == 0)
            continue;
        Diagnostic ignored; /* movhex_script_explain finds it again */
        movhex_parse(scanner.line, scanner.number, &script->commands[index], &ignored);
        script->lines[index++] =
            (MovhexLine){(uint32_t)(offset + (size_t)(scanner.line.data - text.data)),
                         (uint32_t)scanner.line.length, scanner.number};
    }
    return true;
}

bool movhex_script_insert(MovhexScript *script, uint32_t index, Text raw, Diagnostic *error)
{
    Source source;
    if (!source_open(&source, raw, NORMALISE_FILE, error))
        return false;
    const bool inserted = insert_normalised(script, index, source.text, error);
    source_close(&source);
    return inserted;
}

bool movhex_script_answer(MovhexScript *script, uint32_t most, Diagnostic *error)
{
    if (movhex_script_is_answered(script))
        return true;
    if (!script->solver)
        script->solver = movhex_solver_create(movhex_options(&movhex_fast));
    if (!script->solver)
        return FAIL_NO_MEMORY(error);
    const uint32_t first = script->answered;
    const uint32_t count = MIN(most, script->stale_end - first);
    const size_t done =
        movhex_solver_run(script->solver, script->commands + first, script->answers + first, count);
    if (done < count) {
        rewind_to_map(script, first);
        *error = diagnostic_no_memory((LineColumn){script->lines[first + done].number, 0});
        return false;
    }
    script->answered += count;
    if (script->answered == script->stale_end) {
        script->answered = script->stale_end = script->count;
        movhex_solver_destroy(script->solver);
        script->solver = NULL;
    }
    return true;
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
    movhex_solver_destroy(script->solver);
    *script = (MovhexScript){0};
}
