/*
 * Opens a log: groups its paths into sets, and checks and scores each set.
 *
 * A path may leave out the start and the end. Its rooms must exist and be linked, and none may come
 * twice. Sets may overlap, get worse, or stop below the maximum flow. Paths that are no set go
 * before the first @paths. Visits are not checked; with no @search, each return to the start begins
 * a search.
 */
#include "core/lemin/log/search_log.h"

typedef struct Checker {
    LeminLog *log;
    const Farm *farm;
    uint32_t *rooms;      /* of the path at hand */
    uint32_t *used_by;    /* of each room: the latest path through it, from 1; or 0 */
    LeminRoute *routes;   /* the lengths of the set's paths, while it breaks no rule */
    uint32_t route_count; /* the direct link counts once */
    uint32_t path_count;  /* in all sets */
    bool is_declared;     /* the set has a @paths, and no line since then was torn */
    bool is_broken;
    bool has_direct_link;
    uint32_t least_length;
    uint32_t undeclared; /* paths that were not checked against others */
    uint32_t unknown_visits;
    uint32_t first_unknown_visit; /* its line */
} Checker;

static LeminLogSet *latest_set(const Checker *checker)
{
    return &checker->log->sets[checker->log->set_count - 1];
}

static void score_set(const Checker *checker)
{
    if (checker->log->set_count == 0 || checker->is_broken)
        return;
    lemin_routes_sort(checker->routes, checker->route_count);
    latest_set(checker)->turns =
        lemin_paths_score(checker->farm, checker->routes, checker->route_count).turns;
}

static void begin_set(Checker *checker, uint32_t line, bool is_declared)
{
    score_set(checker);
    checker->log->sets[checker->log->set_count++] =
        (LeminLogSet){line, checker->path_count, .turns = NONE};
    checker->route_count = 0;
    checker->is_declared = is_declared;
    checker->is_broken = checker->has_direct_link = false;
    checker->least_length = NONE;
}

/* The first inner room that an earlier path of the set has too, or NONE. */
static uint32_t shared_room(const Checker *checker, const LeminPrintedPath *path)
{
    for (uint32_t i = 1; i + 1 < path->count; i++) {
        const uint32_t room = path->rooms[i];
        if (room != NONE && checker->used_by[room] > latest_set(checker)->first_path)
            return room;
    }
    return NONE;
}

/* The ways in which a path breaks a rule. */
typedef enum Fault { NO_FAULT, UNKNOWN_ROOM, LOOP, NO_LINK, SHARED_ROOM } Fault;

/* Marks the rooms of a path as used, up to its first fault, which is at rooms[*at]. */
static Fault follow(const Checker *checker, const LeminPrintedPath *path, uint32_t *at)
{
    const Farm *farm = checker->farm;
    if (path->unknown.length > 0)
        return UNKNOWN_ROOM;
    for (*at = 1; *at < path->count; ++*at) {
        const uint32_t room = path->rooms[*at];
        const bool is_inner = *at + 1 < path->count;
        if (is_inner &&
            (farm_is_terminal(farm, room) || checker->used_by[room] == checker->path_count))
            return LOOP;
        if (farm_find_link(farm, path->rooms[*at - 1], room) == NONE)
            return NO_LINK;
        if (is_inner && checker->used_by[room] > latest_set(checker)->first_path)
            return SHARED_ROOM;
        if (is_inner)
            checker->used_by[room] = checker->path_count;
    }
    return NO_FAULT;
}

static void report_no_link(const Checker *checker, uint32_t line, const LeminPrintedPath *path,
                           uint32_t at)
{
    LeminLog *log = checker->log;
    const Phrase from = farm_name(checker->farm, path->rooms[at - 1]);
    const Phrase to = farm_name(checker->farm, path->rooms[at]);
    const bool at_start = at == 1 && path->adds_start;
    const bool at_end = at + 1 == path->count && path->adds_end;
    log->fault = (LeminLogFault){path->rooms[at_end ? at - 1 : at],
                                 phrase("No link from %s to %s", from.text, to.text)};
    if (at_start || at_end)
        log_set_finding(&log->log, line,
                        "the path stops at %s, which has no link to the %s. It was cut short, or "
                        "its search did not arrive",
                        at_start ? to.text : from.text, at_start ? "start" : "end");
    else
        log_set_finding(&log->log, line,
                        "the path goes from %s to %s, which no link joins. A room was left out, or "
                        "a parent is left over from an earlier search",
                        from.text, to.text);
}

static void report(const Checker *checker, uint32_t line, const LeminPrintedPath *path, Fault fault,
                   uint32_t at)
{
    LeminLog *log = checker->log;
    const uint32_t room = path->rooms[at];
    const Phrase name =
        fault == UNKNOWN_ROOM ? phrase_name(path->unknown) : farm_name(checker->farm, room);
    if (fault == UNKNOWN_ROOM) {
        log->fault = (LeminLogFault){NONE, phrase("No room is called %s", name.text)};
        log_set_finding(&log->log, line,
                        "the path has \"%s\", which is not a room. Print each room's name, and "
                        "not its index",
                        name.text);
    } else if (fault == NO_LINK) {
        report_no_link(checker, line, path, at);
    } else if (fault == LOOP) {
        log->fault = (LeminLogFault){room, phrase("%s comes twice", name.text)};
        log_set_finding(&log->log, line,
                        "the path has a loop: it comes to %s twice. A search must not enter a room "
                        "that it has visited",
                        name.text);
    } else {
        const uint32_t other = checker->used_by[room] - 1;
        const uint32_t first = latest_set(checker)->first_path;
        log->fault = (LeminLogFault){room, phrase("%s is on paths %u and %u", name.text,
                                                  other - first + 1, checker->path_count - first)};
        log_set_finding(&log->log, line,
                        "%s is also on the path of line %s, in the same set. Give a room to one "
                        "path only, and cancel a link that is taken backward",
                        name.text, phrase_number(log->path_lines[other]).text);
    }
}

/* The last line of a program that died may not be whole, so that line gets no finding. */
static void add_path(Checker *checker, const LogLine *line, bool is_whole)
{
    LeminLog *log = checker->log;
    const LeminPrintedPath path = lemin_read_path(checker->farm, line->arguments, checker->rooms);
    if (path.count == 0)
        return;
    if (!checker->is_declared &&
        (log->set_count == 0 || checker->is_broken || shared_room(checker, &path) != NONE))
        begin_set(checker, line->number, false);
    checker->undeclared += !checker->is_declared;
    log->path_lines[checker->path_count++] = line->number;
    LeminLogSet *set = latest_set(checker);
    const uint32_t length = path.count - 1;
    checker->least_length = MIN(checker->least_length, length);
    log->least_lengths[checker->path_count - 1] = checker->least_length;
    set->path_count++;

    uint32_t at = 0;
    const Fault fault = follow(checker, &path, &at);
    checker->is_broken |= fault != NO_FAULT;
    if (fault != NO_FAULT && is_whole && log->log.finding_line == 0)
        report(checker, line->number, &path, fault, at);
    if (!checker->is_broken && (length > 1 || !checker->has_direct_link))
        checker->routes[checker->route_count++].length = length;
    checker->has_direct_link |= length == 1;
}

static void check_visit(Checker *checker, const LogLine *line)
{
    if (lemin_visited_room(checker->farm, line->arguments) == NONE &&
        checker->unknown_visits++ == 0)
        checker->first_unknown_visit = line->number;
}

static void check_lines(Checker *checker, Text raw)
{
    const Log *log = &checker->log->log;
    const bool ends_whole = log->is_cut || raw.length == 0 || raw.data[raw.length - 1] == '\n';
    for (uint32_t number = 1; number <= log->count; number++) {
        const int word = log->words[number - 1];
        checker->log->has_search_word |= word == LEMIN_SEARCH;
        if (word == LOG_TORN)
            checker->is_declared = false;
        else if (word == LEMIN_PATHS)
            begin_set(checker, number, true);
        if (word != LEMIN_VISIT && word != LEMIN_PATH)
            continue;
        const LogLine line = log_line(log, number);
        if (word == LEMIN_VISIT)
            check_visit(checker, &line);
        else
            add_path(checker, &line, ends_whole || number < log->count);
    }
    score_set(checker);
}

static void remark_on_reading(const Checker *checker, bool answer_fails)
{
    Phrase *remark = &checker->log->log.remark;
    if (checker->unknown_visits > 0)
        phrase_add(remark, "%s%s no room of the map: %sline %s.", remark->text[0] ? " " : "",
                   phrase("%s %s", phrase_count(checker->unknown_visits, "visit").text,
                          checker->unknown_visits == 1 ? "names" : "name")
                       .text,
                   checker->unknown_visits > 1 ? "the first is " : "",
                   phrase_number(checker->first_unknown_visit).text);
    if (answer_fails && checker->undeclared == checker->path_count)
        phrase_add(remark, "%sTo have the paths checked as sets, print @paths before each set%s.",
                   remark->text[0] ? " " : "",
                   checker->path_count == 0 ? ", and @path for each path" : "");
}

/* The program's moves are not needed, since the verdict has all that is said about them. */
static bool read_farm(LeminShownMoves *shown, const LogRequest *request, Diagnostic *error)
{
    const LeminRules *rules = lemin_rules_of(request->rules);
    Transcript *transcript = &shown->transcript;
    const bool is_map = request->answer.data && request->answer.data != request->input.data;
    if (!(is_map && transcript_read_answer(transcript, request->input, TEXT(""), rules, error))) {
        transcript_free(transcript);
        if (!transcript_read(transcript, request->input, rules, error))
            return false;
    }
    transcript->turn_count = 0;
    return lemin_shown_prepare(shown, &lemin_optimal, error);
}

bool lemin_log_open(Log *log, const LogRequest *request, Diagnostic *error)
{
    LeminLog *self = (LeminLog *)log;
    if (!read_farm(&self->shown, request, error))
        return false;
    const Farm *farm = self->shown.farm;
    Arena scratch = {0};
    Checker checker = {
        .log = self,
        .farm = farm,
        .rooms = ARENA_ARRAY(&scratch, uint32_t, lemin_printed_path_capacity(farm)),
        .used_by = ARENA_ARRAY(&scratch, uint32_t, farm->room_count),
        .routes = ARENA_ARRAY(&scratch, LeminRoute, farm_degree(farm, farm->start)),
    };
    self->sets = ARENA_ARRAY(&self->arena, LeminLogSet, log->events);
    self->least_lengths = ARENA_ARRAY(&self->arena, uint32_t, log->events);
    self->path_lines = ARENA_ARRAY(&self->arena, uint32_t, log->events);
    const bool has_memory = !scratch.failed && !self->arena.failed;
    if (has_memory)
        check_lines(&checker, request->text);
    arena_free(&scratch);
    const Verdict *verdict = request->verdict;
    const bool has_all_sets = checker.is_declared && log->torn == 0 && !log->is_cut;
    if (!has_memory ||
        (verdict && verdict->grade == GRADE_LONGER && has_all_sets && log->finding_line == 0 &&
         !lemin_log_explain_longer(self, self->shown.best.turns + verdict->excess)))
        return FAIL_NO_MEMORY(error);
    remark_on_reading(&checker, log->answer_fails && log->events > 0 && log->torn == 0);
    return true;
}
