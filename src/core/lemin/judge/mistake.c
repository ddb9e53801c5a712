/* Puts a solver's mistake into words. */
#include "core/lemin/judge/transcript.h"

const char *lemin_mistake_name(LeminMistakeKind kind)
{
    static const char *const names[] = {
        [LEMIN_MISTAKE_NONE] = "none",
        [LEMIN_MISTAKE_MALFORMED] = "a malformed move",
        [LEMIN_MISTAKE_MOVES_TWICE] = "an ant moves twice",
        [LEMIN_MISTAKE_NO_SUCH_ANT] = "no such ant",
        [LEMIN_MISTAKE_NO_SUCH_ROOM] = "no such room",
        [LEMIN_MISTAKE_LEAVES_END] = "an ant leaves the end",
        [LEMIN_MISTAKE_NO_LINK] = "no link",
        [LEMIN_MISTAKE_SHARED_LINK] = "two ants on a link",
        [LEMIN_MISTAKE_SHARED_ROOM] = "two ants in a room",
        [LEMIN_MISTAKE_SWAP] = "two ants swap rooms",
        [LEMIN_MISTAKE_RING] = "ants move in a ring",
        [LEMIN_MISTAKE_STRANDED] = "not every ant arrives",
    };
    return names[kind];
}

Phrase lemin_mistake_explain(const LeminMistake *mistake, const Farm *farm)
{
    const Phrase word = phrase_name(mistake->word);
    const Phrase to = phrase_name(mistake->room_name);
    const Phrase from = mistake->from != NONE ? farm_name(farm, mistake->from) : phrase("?");
    const Phrase ant = lemin_name_ant(mistake->letter, mistake->ant, mistake->ant_zero);
    const Phrase other = lemin_name_ant(mistake->letter, mistake->other_ant, mistake->ant_zero);
    switch (mistake->kind) {
    case LEMIN_MISTAKE_MALFORMED:
        return phrase("\"%s\" is not a move, which looks like %c1-room", word.text,
                      mistake->letter);
    case LEMIN_MISTAKE_MOVES_TWICE:
        return phrase("%s moves a second time, to %s", ant.text, to.text);
    case LEMIN_MISTAKE_NO_SUCH_ANT:
        return phrase("%s names an ant outside 1 to %s", word.text, phrase_number(farm->ants).text);
    case LEMIN_MISTAKE_NO_SUCH_ROOM:
        return phrase("%s is sent to \"%s\", which is not a room", ant.text, to.text);
    case LEMIN_MISTAKE_LEAVES_END:
        return phrase("%s has arrived, but leaves %s for %s", ant.text, from.text, to.text);
    case LEMIN_MISTAKE_NO_LINK:
        if (mistake->map_end != NONE)
            return phrase("%s goes from %s to %s, but their link comes after the %s line that ends "
                          "the map, on input line %u",
                          ant.text, from.text, to.text,
                          mistake->ends_at_empty_line ? "empty" : "bad", mistake->map_end);
        return phrase("%s goes from %s to %s, which no link joins", ant.text, from.text, to.text);
    case LEMIN_MISTAKE_SHARED_LINK:
        return phrase("%s takes the link %s-%s in the same turn as %s", ant.text, from.text,
                      to.text, other.text);
    case LEMIN_MISTAKE_SHARED_ROOM:
        return mistake->other_stayed
                   ? phrase("%s enters %s, where %s still stands", ant.text, to.text, other.text)
                   : phrase("%s enters %s together with %s", ant.text, to.text, other.text);
    case LEMIN_MISTAKE_SWAP:
        return phrase("%s goes from %s to %s while %s goes the other way", ant.text, from.text,
                      to.text, other.text);
    case LEMIN_MISTAKE_RING:
        return phrase("%s goes from %s to %s, which closes a ring: no ant in it has an empty room "
                      "to enter",
                      ant.text, from.text, to.text);
    case LEMIN_MISTAKE_STRANDED:
        return phrase("the moves stop with %s short of the end; %s is in %s",
                      phrase_count(mistake->stranded, "ant").text, ant.text, from.text);
    default:
        return phrase("every move is legal");
    }
}
