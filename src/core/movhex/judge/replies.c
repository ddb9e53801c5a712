#include "core/movhex/judge/replies.h"

bool movhex_is_reply(Text text)
{
    return text_is_integer(text) || text_equal_any_case(text, TEXT("OK")) ||
           text_equal_any_case(text, TEXT("KO"));
}

static Text last_word(Text line)
{
    size_t start = line.length;
    while (start > 0 && line.data[start - 1] != ' ')
        start--;
    return text_from(line, start);
}

MovhexReplies movhex_replies_start(Text output, uint32_t command_count)
{
    uint32_t lines = 0;
    uint32_t reply_lines = 0;
    uint32_t last_words = 0;
    for (Scanner scanner = {.rest = output}; scanner_next_nonempty(&scanner); lines++) {
        reply_lines += movhex_is_reply(scanner.line);
        last_words += movhex_is_reply(last_word(scanner.line));
    }
    MovhexReplies replies = {.scanner = {.rest = output}};
    if (reply_lines < command_count && last_words == command_count)
        replies.reading = MOVHEX_READ_LAST_WORDS;
    else if (reply_lines > 0 && lines == command_count)
        replies.reading = MOVHEX_READ_ALL_LINES;
    return replies;
}

bool movhex_replies_next(MovhexReplies *replies)
{
    while (scanner_next_nonempty(&replies->scanner)) {
        const Text line = replies->scanner.line;
        replies->reply = replies->reading == MOVHEX_READ_LAST_WORDS ? last_word(line) : line;
        if (replies->reading == MOVHEX_READ_ALL_LINES || movhex_is_reply(replies->reply))
            return true;
        if (replies->other.number == 0)
            replies->other = replies->scanner;
    }
    return false;
}
