/*
 * Draws the search over the map layer.
 *
 * A search by levels runs on split rooms, where crossing a room adds a level. With whole rooms the
 * levels count links alone. In a few later phases that would make another level graph, so the
 * numbers are left out until the rooms are split. A map too large to watch has numbers in the first
 * phase only.
 */
#include "core/lemin/solve/split_rooms.h"
#include "render/lemin/flow_layer.h"

/* One drawing of a search. */
typedef struct Picture {
    LeminPen pen;
    const LeminSearch *search;
    const LeminMapLayer *layer;
    double phase;
    bool with_numbers;
    bool in_phase;             /* of Dinic, so the search is drawn as a level graph */
    const LeminLevels *levels; /* of a search by levels; NULL if the farm is too large for them */
} Picture;

static bool is_latest(const LeminSearch *search, uint32_t junction)
{
    return junction == search->path_search.latest && search->event == LEMIN_EVENT_SETTLED;
}

/* The cost or the level of half a room. It is empty if the picture can show no true one. */
static Phrase number_of(const Picture *picture, uint32_t junction, LeminHalf half)
{
    const LeminNode node = lemin_split_node(picture->search, junction, half);
    const LeminLevels *levels = picture->levels;
    if (node.state == LEMIN_NODE_UNSEEN)
        return (Phrase){""};
    if (picture->search->path_search.rule.kind != LEMIN_BY_LEVELS)
        return phrase("%d", node.distance);
    if (levels && lemin_is_split(picture->pen.projection))
        return phrase("%u", levels->split[junction][half]);
    if (levels)
        return levels->whole_is_true ? phrase("%u", levels->whole[junction][half]) : (Phrase){""};
    /* With no path yet, every hop is one link. */
    return lemin_searched_flow(picture->search)->path_count == 0 ? phrase("%d", node.distance)
                                                                 : (Phrase){""};
}

/* A whole room has the numbers of both its halves, if they differ. */
static Phrase whole_number_of(const Picture *picture, uint32_t junction)
{
    Phrase number = number_of(picture, junction, LEMIN_ENTRANCE);
    const Phrase at_exit = number_of(picture, junction, LEMIN_EXIT);
    const bool has_entrance = number.text[0] != '\0';
    if (!has_entrance || (at_exit.text[0] != '\0' && strcmp(number.text, at_exit.text) != 0))
        phrase_add(&number, "%s%s", has_entrance ? "|" : "", at_exit.text);
    return number;
}

/* The legend's words are those of the algorithm: Dijkstra's, or breadth-first search. */
static LeminSymbol symbol_of(const LeminSearch *search, LeminNodeState state)
{
    if (search->run.strategy == &lemin_optimal)
        return state == LEMIN_NODE_QUEUED ? SYMBOL_IN_PRIORITY_QUEUE : SYMBOL_SETTLED;
    return state == LEMIN_NODE_QUEUED ? SYMBOL_QUEUED : SYMBOL_LEFT_QUEUE;
}

static void draw_name_and_number(const Picture *picture, uint32_t room, Colour colour,
                                 const char *number)
{
    Frame *frame = picture->pen.frame;
    const LeminProjection *projection = picture->pen.projection;
    const Label label =
        lemin_number_label(frame, projection, room, picture->layer->tag_angles[room]);
    draw_text_at(frame, label.centre, lemin_inside_style(frame, projection), colour,
                 farm_name(projection->layout->farm, room).text);
    if (number[0] != '\0')
        draw_text_at(frame, rect_centre(label_rect(&label)), (TextStyle){FACE_BOLD, label.height},
                     frame->theme->accent, number);
}

static void draw_room(Picture *picture, uint32_t junction, LeminHalf half, bool with_search)
{
    LeminPen *pen = &picture->pen;
    const LeminSearch *search = picture->search;
    const Theme *theme = pen->frame->theme;
    const bool split = lemin_is_split(pen->projection);
    const bool detailed = lemin_is_detailed(pen->projection);
    LeminNodeState state = LEMIN_NODE_UNSEEN;
    for (LeminHalf part = split || !detailed ? half : 0; with_search && part <= half; part++)
        state = MAX(state, lemin_split_node(search, junction, part).state);
    const bool seen = state != LEMIN_NODE_UNSEEN;
    if (!seen && !split && !picture->layer->names_inside)
        return;
    const uint32_t room = pen->network->rooms[junction];
    const Point point = lemin_half_point(pen->projection, room, half);
    if (!lemin_is_visible(pen->projection, point))
        return;
    if (seen) {
        lemin_pen_note(pen, symbol_of(search, state));
        lemin_draw_search_mark(pen, point, state, pen->flow->into[junction] != NONE,
                               half == LEMIN_EXIT && is_latest(search, junction));
    }
    if (!detailed)
        return;
    const Colour colour = state > LEMIN_NODE_QUEUED ? theme->on_colour : theme->text;
    Phrase text = {""};
    if (seen && picture->with_numbers)
        text = split ? number_of(picture, junction, half) : whole_number_of(picture, junction);
    else if (split)
        text = phrase(half == LEMIN_EXIT ? "out" : "in");
    if (picture->layer->names_inside)
        draw_name_and_number(picture, room, colour, text.text);
    else
        lemin_draw_room_number(pen, point, colour, text.text);
}

static void draw_rooms(Picture *picture, bool with_search)
{
    const LeminPen *pen = &picture->pen;
    for (uint32_t junction = END_JUNCTION + 1; junction < pen->network->junction_count; junction++)
        for (LeminHalf half = lemin_first_half(pen->projection); half < LEMIN_HALVES; half++)
            draw_room(picture, junction, half, with_search);
}

/* The hop by which the search came to a junction: a link forward, one backward, or both. */
static void draw_hop(Picture *picture, uint32_t junction)
{
    LeminPen *pen = &picture->pen;
    const LeminArc *arcs = pen->network->arcs;
    const uint32_t arc = picture->search->path_search.nodes[junction].parent;
    const uint32_t undone = lemin_flow_hop(pen->flow, pen->network, arc).undoes;
    const uint32_t ahead = undone == arcs[arc].twin ? 0 : arcs[arc].length;
    const uint32_t back = undone != NONE ? arcs[undone].length : 0;
    const double links =
        (ahead + back) * (is_latest(picture->search, junction) ? picture->phase : 1);
    if (ahead == 0 || back == 0) {
        const uint32_t crossed = pen->network->rooms[back > 0 ? arcs[undone].to : junction];
        lemin_pen_arrow(pen, crossed, crossed, lemin_search_arrow(pen, back > 0));
    }
    if (ahead > 0)
        lemin_pen_arc(pen, arc, lemin_search_arrow(pen, false), links);
    if (back > 0)
        lemin_pen_arc(pen, arcs[undone].twin, lemin_search_arrow(pen, true), links - ahead);
}

static void draw_search_tree(Picture *picture)
{
    const uint32_t count = picture->search->network->junction_count;
    picture->pen.budget = PART_BUDGET;
    for (uint32_t junction = END_JUNCTION; junction < count && picture->pen.budget > 0; junction++)
        if (picture->search->path_search.nodes[junction].state >= LEMIN_NODE_SETTLED)
            draw_hop(picture, junction);
}

/* A link of the level graph keeps its band for the whole phase, and its arrow until it is used. */
static void draw_level_link(void *context, LeminLevelLink link)
{
    LeminPen *pen = context;
    lemin_pen_note(pen, SYMBOL_LEVEL_GRAPH);
    if (lemin_is_detailed(pen->projection) && lemin_pen_spend(pen, link.from, link.to))
        lemin_draw_link(pen->frame, pen->projection, link.backward ? link.to : link.from,
                        link.backward ? link.from : link.to, 1,
                        MIN(pen->projection->radius * 0.6, 12.0),
                        lemin_level_band_colour(pen->frame->theme));
    if (!link.is_used)
        lemin_pen_arrow(pen, link.from, link.to, lemin_search_arrow(pen, link.backward));
}

static void draw_level_graph(Picture *picture)
{
    const uint32_t count = picture->search->network->junction_count;
    picture->pen.budget = PART_BUDGET;
    for (uint32_t junction = END_JUNCTION; junction < count && picture->pen.budget > 0; junction++)
        lemin_level_links(picture->search, junction, draw_level_link, &picture->pen);
}

/* The new path grows from the start when it is found, and fades into the flow when it is added. */
static void draw_new_path(Picture *picture)
{
    const LeminEvent event = picture->search->event;
    const LeminPathStyle style = {
        .opacity = event == LEMIN_EVENT_ADDED ? 1 - picture->phase : 1,
        .drawn = event == LEMIN_EVENT_FOUND ? picture->phase : 1,
        .cancelled = event == LEMIN_EVENT_CANCELLED || event == LEMIN_EVENT_ADDED,
    };
    lemin_draw_augmenting_path(&picture->pen, &picture->search->new_path, style);
}

static Phrase levels_title(const Picture *picture)
{
    const LeminSearch *search = picture->search;
    Phrase title = picture->in_phase ? phrase("Phase %u", search->dinic.phase)
                                     : phrase("Search %u", search->flow.path_count + 1);
    const Phrase last = number_of(picture, END_JUNCTION, LEMIN_ENTRANCE);
    if (search->event == LEMIN_EVENT_NO_PATH)
        phrase_add(&title, ": the end is out of reach");
    else if (picture->levels && !picture->levels->whole_is_true &&
             !lemin_is_split(picture->pen.projection))
        phrase_add(&title, ": split the rooms to see their levels");
    else if (last.text[0] != '\0')
        phrase_add(&title, ": the end is on level %s", last.text);
    return title;
}

static const char *why_no_cut(const LeminSearch *search)
{
    if (farm_is_crossed_at_once(search->network->farm))
        return "one link carries all the ants";
    return search->run.strategy == &lemin_greedy ? "greedy cannot tell if more paths fit"
                                                 : "more paths fit, but are not needed";
}

/* The part of the algorithm that is at work, or what it has come to. May be empty. */
static Phrase title_of(const Picture *picture)
{
    const LeminSearch *search = picture->search;
    const LeminCut *cut = lemin_search_cut(search);
    if (picture->in_phase ||
        (search->path_search.rule.kind == LEMIN_BY_LEVELS && search->event == LEMIN_EVENT_SETTLED))
        return levels_title(picture);
    if (cut)
        return phrase("Minimum cut: at most %s", phrase_count(lemin_cut_size(cut), "path").text);
    if (search->event == LEMIN_EVENT_DONE)
        return picture->pen.frame->for_audience ? (Phrase){""}
                                                : phrase("No cut is shown: %s", why_no_cut(search));
    const LeminAugmentingPath *path = &search->new_path;
    if (search->run.strategy == &lemin_edmonds_karp && search->event == LEMIN_EVENT_FOUND)
        return phrase("%s forward, %u backward",
                      phrase_count((uint64_t)path->length + path->cancelled, "link").text,
                      path->cancelled);
    if (!search->has_dinic &&
        (search->event == LEMIN_EVENT_FOUND || search->event == LEMIN_EVENT_REJECTED))
        return phrase("This path costs %s%s", lemin_path_cost(path).text,
                      search->event == LEMIN_EVENT_REJECTED ? ": too much" : "");
    if (search->dinic.stage == LEMIN_DINIC_BUCKETS)
        return phrase("After Dinic: a bucket of short paths");
    return search->dinic.stage == LEMIN_DINIC_COMBINATIONS
               ? phrase("After Dinic: combinations of paths")
               : (Phrase){""};
}

/* The queue stands in place of the title, until the end has left it. */
static bool shows_queue(const LeminSearch *search)
{
    return search->event == LEMIN_EVENT_SETTLED && search->path_search.latest != END_JUNCTION;
}

/* In the window, the legend keeps its usual entries, so that it stands still during play. */
static uint32_t usual_symbols(const Picture *picture)
{
    const bool cancels = picture->search->run.strategy != &lemin_greedy;
    return 1U << symbol_of(picture->search, LEMIN_NODE_SETTLED) |
           1U << symbol_of(picture->search, LEMIN_NODE_QUEUED) | 1U << SYMBOL_PATH |
           1U << SYMBOL_NEW_PATH | (picture->in_phase ? 1U << SYMBOL_LEVEL_GRAPH : 0) |
           (cancels ? 1U << SYMBOL_BACKWARD : 0);
}

/* Edmonds-Karp counts a backward link as any other, so "−1" on it would be untrue. */
static bool shows_costs(const LeminSearch *search, bool with_residual)
{
    return search->run.strategy != &lemin_edmonds_karp && (with_residual || !search->has_dinic);
}

void lemin_draw_search(Frame *frame, const LeminDrawState *state, const LeminSearch *search,
                       bool with_residual, bool plain)
{
    const LeminNetwork *network = search->network;
    const LeminEvent event = search->event;
    const LeminCut *cut = lemin_search_cut(search);
    const bool traced = event == LEMIN_EVENT_FOUND || event == LEMIN_EVENT_REJECTED;
    const bool searching = event == LEMIN_EVENT_SETTLED || event == LEMIN_EVENT_NO_PATH;
    const bool in_phase = search->dinic.phase > 0 && search->dinic.stage == LEMIN_DINIC_PATHS &&
                          event != LEMIN_EVENT_DONE;
    const bool with_search = searching || (traced && !plain) || in_phase;
    const bool plain_cut = plain && cut;
    const bool with_costs = shows_costs(search, with_residual) && !plain_cut;
    Picture picture = {{frame, state->projection, network, &search->flow, with_costs,
                        .names = &state->layer->labels},
                       search,
                       state->layer,
                       state->phase,
                       !plain_cut,
                       in_phase,
                       NULL};
    LeminPen *pen = &picture.pen;
    LeminLevels levels;
    if (with_search && search->path_search.rule.kind == LEMIN_BY_LEVELS &&
        lemin_can_watch(network->farm)) {
        lemin_split_levels(search, &levels);
        picture.levels = &levels;
    }
    if (plain_cut)
        lemin_draw_cut_line(pen, cut);
    if (!shows_queue(search))
        lemin_draw_title(pen, title_of(&picture).text);
    if (with_residual || lemin_is_split(state->projection))
        lemin_draw_unused_links(pen, with_residual);
    if (in_phase)
        draw_level_graph(&picture);
    if (with_residual)
        lemin_draw_backward_links(pen);
    if (searching && !in_phase)
        draw_search_tree(&picture);
    lemin_draw_flow(pen, event != LEMIN_EVENT_CANCELLED && event != LEMIN_EVENT_COMBINE);
    draw_rooms(&picture, with_search);
    if (traced || event == LEMIN_EVENT_CANCELLED ||
        (event == LEMIN_EVENT_ADDED && search->dinic.stage != LEMIN_DINIC_COMBINATIONS))
        draw_new_path(&picture);
    if (cut)
        lemin_draw_cut(pen, cut);
    if (!frame->for_audience && event != LEMIN_EVENT_DONE)
        pen->symbols |= usual_symbols(&picture);
    lemin_finish_flow_picture(pen);
    if (shows_queue(search))
        lemin_draw_queue(pen, search);
}
