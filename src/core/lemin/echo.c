#include "core/lemin/echo.h"

void echo_section(Echo *echo, Section section)
{
    static const char *const headings[] = {
        [SECTION_ANTS] = "#number_of_ants\n",
        [SECTION_ROOMS] = "#rooms\n",
        [SECTION_LINKS] = "#tunnels\n",
        [SECTION_MOVES] = "#moves\n",
    };
    if (!echo->output || section <= echo->section)
        return;
    echo->section = section;
    if (echo->rules->sections)
        buffer_add(echo->output, text_of(headings[section]));
    else if (section == SECTION_MOVES)
        buffer_add_char(echo->output, '\n');
}

static char *put(char *out, Text text, char after)
{
    memcpy(out, text.data, text.length);
    out[text.length] = after;
    return out + text.length + 1;
}

void echo_line(const Echo *echo, const Text *parts, size_t count, char separator, Text comment)
{
    const bool with_comment = comment.length > 0 && !echo->rules->sections;
    size_t size = with_comment ? comment.length + 1 : 0;
    for (size_t i = 0; i < count; i++)
        size += parts[i].length + 1;
    char *out = echo->output && size > 0 ? buffer_reserve(echo->output, size) : NULL;
    if (!out)
        return;
    for (size_t i = 0; i + 1 < count; i++)
        out = put(out, parts[i], separator);
    if (count > 0)
        out = put(out, parts[count - 1], ' ');
    if (with_comment)
        out = put(out, comment, ' ');
    out[-1] = '\n';
    echo->output->length += size;
}
