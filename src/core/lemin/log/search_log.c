/* The words of the log, and what each does when it is played. */
#include "core/lemin/log/search_log.h"

static bool takes_anything(Text arguments)
{
    (void)arguments;
    return true;
}

static bool is_not_empty(Text arguments)
{
    return arguments.length > 0;
}

static const LogWord words[] = {
    [LEMIN_SEARCH] = {"search", "", "a new search begins", takes_anything},
    [LEMIN_VISIT] = {"visit", "ROOM", "the search comes to a room", is_not_empty},
    [LEMIN_PATHS] = {"paths", "", "a new set of paths begins", takes_anything},
    [LEMIN_PATH] = {"path", "ROOM...", "one path of that set", takes_anything},
    {0},
};

static void close_log(Log *log)
{
    LeminLog *self = (LeminLog *)log;
    run_destroy((Run *)self->path_left);
    arena_free(&self->arena);
    lemin_shown_close(&self->shown);
}

static size_t state_size(const Log *log)
{
    return sizeof(LeminLogState) + lemin_log_of(log)->shown.farm->room_count * sizeof(LeminVisits);
}

static void begin_search(LeminLogState *state, uint32_t after_line)
{
    state->searches++;
    state->search_line = after_line;
    state->rooms_visited = 0;
}

static void visit(const LeminLog *log, LeminLogState *state, const LogLine *line)
{
    const Farm *farm = log->shown.farm;
    const uint32_t room = lemin_visited_room(farm, line->arguments);
    if (state->searches == 0 ||
        (!log->has_search_word && room == farm->start && state->rooms_visited > 1))
        begin_search(state, line->number - 1);
    state->visits++;
    state->latest_room = room;
    if (room == NONE)
        return;
    if (!lemin_log_has_visited(state, room))
        state->rooms[room] = (LeminVisits){.order = ++state->rooms_visited};
    state->rooms[room].line = line->number;
    state->rooms[room].count++;
}

/* Whether a line is one of the latest set's paths. An empty @path may be none. */
static bool is_path(const LeminLog *log, const LeminLogState *state, uint32_t index, uint32_t line)
{
    const LeminLogSet *set = state->sets > 0 ? &log->sets[state->sets - 1] : NULL;
    return set && index < set->path_count && log->path_lines[set->first_path + index] == line;
}

static void add_to_set(const LeminLog *log, LeminLogState *state, uint32_t line)
{
    if (state->sets < log->set_count && log->sets[state->sets].line == line) {
        state->sets++;
        state->paths = 0;
    }
    state->paths += is_path(log, state, state->paths, line);
}

static void play(const Log *log, void *played, const LogLine *line)
{
    LeminLogState *state = played;
    state->event_line = line->number;
    if (line->word == LEMIN_SEARCH)
        begin_search(state, line->number);
    else if (line->word == LEMIN_VISIT)
        visit(lemin_log_of(log), state, line);
    else
        add_to_set(lemin_log_of(log), state, line->number);
}

static Phrase describe_visit(const Farm *farm, const LeminLogState *state, const LogLine *line)
{
    const uint32_t room = state->latest_room;
    if (room == NONE)
        return phrase("The search visits \"%s\", which is not a room.",
                      phrase_name(line->arguments).text);
    const char *role = room == farm->start ? "the start, " : room == farm->end ? "the end, " : "";
    Phrase text = phrase("The search visits %s%s", role, farm_name(farm, room).text);
    if (state->rooms[room].count > 1)
        phrase_add(&text, " again: %s so far",
                   phrase_count(state->rooms[room].count, "visit").text);
    phrase_add(&text, ".");
    return text;
}

static Phrase describe_path(const LeminLog *log, const LeminLogState *state, const LogLine *line)
{
    if (!is_path(log, state, state->paths - 1, line->number))
        return phrase("This path is empty.");
    const uint32_t turns = lemin_log_turns(log, state);
    Phrase text = phrase("Path %s of set %s", phrase_number(state->paths).text,
                         phrase_number(state->sets).text);
    if (turns != NONE)
        phrase_add(&text, ", on which %s would take %s",
                   phrase_count(log->shown.farm->ants, "ant").text,
                   phrase_count(turns, "turn").text);
    phrase_add(&text, ": %s",
               line->arguments.length > 0 ? phrase_escaped(line->arguments).text
                                          : "the direct link");
    return text;
}

static Phrase describe(const Log *log, const void *played, const LogLine *line)
{
    const LeminLog *self = lemin_log_of(log);
    const LeminLogState *state = played;
    switch (line->word) {
    case LEMIN_SEARCH:
        return phrase("Search %s begins.", phrase_number(state->searches).text);
    case LEMIN_VISIT:
        return describe_visit(self->shown.farm, state, line);
    case LEMIN_PATHS:
        return phrase("Set %s begins. It has %s.", phrase_number(state->sets).text,
                      phrase_count(self->sets[state->sets - 1].path_count, "path").text);
    default:
        return describe_path(self, state, line);
    }
}

const LogRules lemin_log_rules = {
    .words = words,
    .print = "fprintf(stderr, \"@visit %s\\n\", room->name);",
    .where = "where your search comes to a room",
    .size = sizeof(LeminLog),
    .open = lemin_log_open,
    .close = close_log,
    .state_size = state_size,
    .play = play,
    .describe = describe,
    .write_ours = lemin_log_write_ours,
};
