#include "core/movhex/judge/questions.h"

#include "core/movhex/judge/judge.h"
#include "core/movhex/judge/replies.h"

bool movhex_scene_open(MovhexScene *scene, Text input, uint32_t trip, Asker asker)
{
    *scene = (MovhexScene){asker, .trip = trip};
    const MovhexCommandList *list = &scene->list;
    if (!movhex_list_parse(&scene->list, input, IGNORED_ERROR) || trip >= list->count ||
        list->commands[trip].verb != MOVHEX_TRAVEL_COST ||
        !movhex_list_answer(&scene->list, IGNORED_ERROR))
        return false;
    for (uint32_t i = 0; i < trip; i++)
        if (list->answers[i].reason == MOVHEX_MAP_MADE)
            scene->init = i;
    return list->answers[trip].reason > MOVHEX_SAME_HEXAGON &&
           movhex_find_route(list, trip, &scene->terrain, &scene->route);
}

void movhex_scene_close(MovhexScene *scene)
{
    free(scene->route.stops);
    movhex_terrain_free(&scene->terrain);
    movhex_list_free(&scene->list);
    arena_free(&scene->arena);
}

static bool is_replayed(const MovhexScene *scene, MovhexReplayed replayed, uint32_t index)
{
    const MovhexCommand *command = &scene->list.commands[index];
    if (command->verb == MOVHEX_TRAVEL_COST)
        return replayed == MOVHEX_ALL_COMMANDS;
    if (command->verb != MOVHEX_TOGGLE_AIR_ROUTE || replayed <= MOVHEX_NO_TRIPS)
        return true;
    return replayed != MOVHEX_NO_TRIPS_OR_ROUTES &&
           (index < scene->init || !movhex_terrain_has_named(&scene->terrain, command, 0) ||
            movhex_cost(&scene->terrain, movhex_named_hex(command, 0)) > 0);
}

/* Also gives each question its place. */
static void write_script(const MovhexScene *scene, MovhexReplayed replayed,
                         MovhexQuestion *questions, uint32_t count, Buffer *script)
{
    for (uint32_t i = 0, next = 0, written = 0; i < scene->trip; i++) {
        if (is_replayed(scene, replayed, i)) {
            buffer_add(script, movhex_list_line(&scene->list, i));
            buffer_add_char(script, '\n');
            written++;
        }
        for (; next < count && questions[next].after == i; next++) {
            MovhexQuestion *question = &questions[next];
            buffer_add_format(script, "travel_cost %d %d %d %d\n", question->from.x,
                              question->from.y, question->to.x, question->to.y);
            question->place = written++;
        }
    }
}

static bool read_answers(Text output, const MovhexCommandList *ours, MovhexQuestion *questions,
                         uint32_t count)
{
    uint32_t next = 0;
    uint32_t place = 0;
    MovhexReplies replies = movhex_replies_start(output, ours->count);
    while (next < count && movhex_replies_next(&replies)) {
        if (place++ != questions[next].place)
            continue;
        if (!text_to_integer(replies.reply, -MOVHEX_HUGE_NUMBER, MOVHEX_HUGE_NUMBER,
                             &questions[next].theirs))
            return false;
        questions[next].ours = ours->answers[questions[next].place].cost;
        next++;
    }
    return next == count;
}

bool movhex_scene_ask(const MovhexScene *scene, MovhexReplayed replayed, MovhexQuestion *questions,
                      uint32_t count)
{
    if (count == 0)
        return true;
    Buffer script = {0};
    Buffer output = {0};
    MovhexCommandList ours = {0};
    Source source = {0};
    write_script(scene, replayed, questions, count, &script);
    const bool answered =
        !script.failed && scene->asker.ask(scene->asker.context, buffer_text(&script), &output) &&
        movhex_list_parse(&ours, buffer_text(&script), IGNORED_ERROR) &&
        movhex_list_answer(&ours, IGNORED_ERROR) &&
        source_open(&source, buffer_text(&output), NORMALISE_OUTPUT, IGNORED_ERROR) &&
        read_answers(source.text, &ours, questions, count);
    source_close(&source);
    movhex_list_free(&ours);
    buffer_free(&output);
    buffer_free(&script);
    return answered;
}
