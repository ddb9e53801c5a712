#include "core/lemin/judge/format.h"

#include <stdlib.h>

static bool probe_line(const InputLines *input, Text line, HashProbe *probe)
{
    *probe = hash_index_probe_text(&input->index, line);
    for (uint32_t i = 0; hash_index_next(&input->index, probe, &i);)
        if (text_equal(input->lines[i], line))
            return true;
    return false;
}

bool input_lines_open(InputLines *input, Text raw)
{
    *input = (InputLines){0};
    if (!source_open(&input->source, raw, NORMALISE_OUTPUT, IGNORED_ERROR))
        return false;
    input->lines = calloc(input->source.max_lines + 1, sizeof *input->lines);
    if (!input->lines || !hash_index_create(&input->index, 0))
        return false;
    for (Scanner scanner = {.rest = input->source.text}; scanner_next_nonempty(&scanner);) {
        HashProbe probe;
        input->lines[scanner.number] = scanner.line;
        if (!probe_line(input, scanner.line, &probe) &&
            !hash_index_add(&input->index, &probe, scanner.number))
            return false;
    }
    return true;
}

void input_lines_close(InputLines *input)
{
    hash_index_free(&input->index);
    free(input->lines);
    source_close(&input->source);
}

bool input_lines_have(const InputLines *input, Text line)
{
    HashProbe probe;
    return probe_line(input, line, &probe);
}
