/* Where the user is now, as the destination that would open the same picture. */
#include "ui/app/modes.h"

#include "ui/app/answers/answers.h"

static void add_how_it_is_shown(Place *place, const App *app)
{
    Destination *to = &place->to;
    if (app->session.view)
        session_describe(&app->session, to, &place->lines);
    else if (app->session.loaded.has_verdict && !app->session.load)
        to->choices = (ViewChoices){.rules = app->session.choices.rules,
                                    .answer = buffer_text(&app->session.loaded.answer)};
    to->choices.lacks_answer |= answers_are_missing(app) && !to->choices.answer.data;
    to->choices.tab = app->mode->tab ? app->mode->tab : to->choices.tab;
    if (app->mode->add_to_place)
        app->mode->add_to_place(app, place);
    to->lines = buffer_text(&place->lines);
    to->steps = buffer_text(&place->steps);
}

Place place_of_input(const App *app)
{
    const Session *session = &app->session;
    Place place = {.to = {.name = session->file.name.text, .edited_as = session->edited_as}};
    if (app_can_reload_input(app) && !session->edited_as)
        place.to.path = session->file.path.text;
    else if (session->platform)
        place.to.text = buffer_text(&session->loaded.input);
    add_how_it_is_shown(&place, app);
    return place;
}

Place place_of_app(const App *app)
{
    if (!lesson_player_is_open(&app->lesson_player))
        return place_of_input(app);
    Place place = {.to = lesson_player_place(&app->lesson_player)};
    place.to.tries_page = app->mode != &lesson_mode && !app->session.edited_as;
    if (place.to.tries_page)
        add_how_it_is_shown(&place, app);
    else if (app->lesson_player.task.task && !lesson_player_page(&app->lesson_player)->is_homework)
        task_player_write(&app->lesson_player.task, &place.steps);
    place.to.steps = buffer_text(&place.steps);
    return place;
}

void place_free(Place *place)
{
    buffer_free(&place->lines);
    buffer_free(&place->steps);
}
