/* The panel: stats, the commands, the queue and pseudocode of a search, and the legend. */
#include "render/movhex/draw.h"

typedef struct CommandRows {
    const MovhexCommandList *list;
    const Theme *theme;
    uint64_t done; /* the answers of later commands are hidden */
    const Verdict *verdict;
} CommandRows;

static ListRow command_row(void *context, uint64_t number)
{
    const CommandRows *commands = context;
    const uint32_t index = (uint32_t)number - 1;
    const MovhexCommand *command = &commands->list->commands[index];
    const Verdict *verdict = commands->verdict;
    const bool is_mistake = verdict && verdict->at == index;
    ListRow row = {.text = phrase_escaped(movhex_list_line(commands->list, index)),
                   .wrong = command->verb == MOVHEX_NO_VERB || is_mistake};
    if (number > commands->done)
        return row;
    const MovhexAnswer answer = commands->list->answers[index];
    const bool fine = command->verb == MOVHEX_TRAVEL_COST ? answer.cost != MOVHEX_NO_PATH
                                                          : movhex_is_ok(answer.reason);
    row.aside = movhex_answer_text(command->verb, answer);
    row.aside_colour = fine ? commands->theme->good : commands->theme->warning;
    if (is_mistake) {
        const Phrase given = phrase_name(text_of(verdict->given.text));
        row.aside = phrase("%s ≠ %s", given.text[0] ? given.text : "nothing", row.aside.text);
        row.aside_colour = commands->theme->bad;
    } else if (verdict && verdict->at < index) {
        /* Nothing after the first mistake is checked, so this answer is ours alone. */
        row.aside = phrase("ours: %s", row.aside.text);
        row.aside_colour = commands->theme->muted;
    }
    return row;
}

/* The answer is known from the start, but is hidden while the user watches its search. */
static bool hides_answer(const MovhexDrawState *state, const Playback *playback)
{
    return state->search && state->search->stage != MOVHEX_STAGE_ANSWERED &&
           (playback->in_inner_run || playback->speed > 0 || state->listed);
}

static Phrase cost_text(int64_t cost)
{
    return cost == MOVHEX_NO_PATH ? phrase("no path") : phrase_number((uint64_t)cost);
}

/* With a weight that can miss the cheapest path, what it found stands beside the true answer. */
Stats movhex_panel_stats(const MovhexDrawState *state, const Playback *playback)
{
    const MovhexTerrain *terrain = state->terrain;
    Stat stats[] = {
        {phrase("%s×%s", phrase_number((uint64_t)terrain->columns).text,
                phrase_number((uint64_t)terrain->rows).text),
         "hexagons"},
        {phrase("–"), "settled"},
        {phrase("–"), "trip cost"},
    };
    if (terrain->columns == 0)
        stats[0].value = phrase("–");
    if (state->route_search)
        stats[1].value = panel_short_number(state->search ? state->search->settled_count : 0);
    if (state->command && state->command->verb == MOVHEX_TRAVEL_COST)
        stats[2].value =
            hides_answer(state, playback) ? phrase("?") : cost_text(state->answer.cost);
    if (movhex_shows_astar(state) && state->search->trip.weight != MOVHEX_WEIGHT_1)
        stats[0] = (Stat){movhex_weight_name(state->search->trip.weight), "weight"};
    if (!state->search || !movhex_may_miss_cheapest(state->search))
        return (Stats){{stats[0], stats[1], stats[2]}};
    const bool answered = state->search->stage == MOVHEX_STAGE_ANSWERED;
    return (Stats){{stats[0],
                    stats[1],
                    {answered ? cost_text(state->search->answer.cost) : phrase("?"), "found"},
                    {stats[2].value, "cheapest"}}};
}

/* Inside a search, the list gives up its room to the pseudocode and the priority queue. */
void movhex_panel_draw(Frame *frame, const MovhexDrawState *state, const Playback *playback,
                       Rect area)
{
    const MovhexSearch *search = state->search;
    const bool hidden = hides_answer(state, playback) && !state->listed;
    const uint64_t current = playback->run->position.step;
    if (state->listed)
        movhex_what_if_draw_banner(frame, state, &area);
    movhex_legend_draw(frame, state, &area);
    if (state->errors || (state->diagnosis && state->diagnosis->sample_count == 0))
        movhex_diagnosis_draw(frame, &state->diagnosis->diagnosis, &area);
    if (area.h < PANEL_HEADING_HEIGHT + panel_row_height(frame))
        return;
    panel_heading_with_keys(frame, &area, "COMMANDS", "PgUp / PgDn");

    const bool inside = search && playback->in_inner_run;
    const double queue_height = (area.h > 400 ? 2 : 1) * movhex_queue_row_height(frame);
    const Pseudocode code = inside ? pseudocode_of(&search->run) : (Pseudocode){0};
    const double needed =
        inside ? pseudocode_panel_height(code) + PANEL_HEADING_HEIGHT + queue_height : 0;
    CommandRows commands = {state->list, frame->theme, current - hidden, state->verdict};
    const RowList rows = {state->list->count, current, command_row, &commands, .unnumbered = true};
    panel_list(frame, &area,
               CLAMP(area.h - needed, panel_row_height(frame),
                     inside && stage_is_small(frame) ? 3 * panel_row_height(frame) : area.h),
               &rows);
    if (inside) {
        panel_heading(frame, &area, "PRIORITY QUEUE", movhex_queue_key_name(search).text);
        if (area.h >= queue_height)
            movhex_queue_draw(frame, state, rect_cut_top(&area, queue_height));
        pseudocode_draw_in_panel(frame, &area, code);
    }
}
