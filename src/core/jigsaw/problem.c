#include "core/jigsaw/problem.h"

Text jigsaw_piece_name(const Jigsaw *jigsaw, uint32_t piece)
{
    const JigsawName *kept = &jigsaw->names[piece];
    if (kept->length > 0)
        return (Text){kept->bytes, kept->length};
    Text name = {kept->in_input, 0};
    while (name.data[name.length] != ' ')
        name.length++;
    return name;
}

Phrase jigsaw_cell_name(const Jigsaw *jigsaw, uint32_t cell)
{
    return phrase("%u,%u", cell % jigsaw->columns, cell / jigsaw->columns);
}

const char *jigsaw_side_name(JigsawSide side)
{
    static const char *const names[JIGSAW_SIDES] = {"north", "east", "south", "west"};
    return names[side];
}

const char *jigsaw_border_name(JigsawSide side)
{
    static const char *const names[JIGSAW_SIDES] = {"top", "right", "bottom", "left"};
    return names[side];
}

bool jigsaw_border_named(Text word, JigsawSide *side)
{
    for (*side = JIGSAW_NORTH; *side <= JIGSAW_WEST; ++*side)
        if (text_equal_any_case(word, text_of(jigsaw_border_name(*side))))
            return true;
    return false;
}

void jigsaw_free(Jigsaw *jigsaw)
{
    jigsaw_entries_close(&jigsaw->entries);
    arena_free(&jigsaw->arena);
    *jigsaw = (Jigsaw){0};
}
