#include "ui/app/presenter/presenter.h"

#include "ui/app/modes.h"

/* The small picture of the slides is drawn once they have been still for this long. */
#define STILL_SECONDS 0.08

void presenter_open(App *app)
{
    Presenter *presenter = &app->presenter;
    presenter->is_open = presenter->needs_redraw = presenter->page_has_turned = true;
    presenter->frame.pointer = POINTER_AWAY;
    app->lesson_player.shows_notes = false;
}

/* The clock goes on, for a window that was closed by mistake. */
void presenter_close(App *app)
{
    Presenter *presenter = &app->presenter;
    const bool hides_error = presenter_hides_error(app);
    canvas_free(&presenter->canvas);
    canvas_free(&presenter->screen.now.canvas);
    canvas_free(&presenter->screen.next.canvas);
    frame_free(&presenter->frame);
    *presenter =
        (Presenter){.screen.seconds = presenter->screen.seconds, .hides_error = hides_error};
    app->page_list = (PageList){0};
    app->needs_redraw = true;
}

bool presenter_hides_error(const App *app)
{
    const Session *session = &app->session;
    return (app->presenter.is_open || app->presenter.hides_error) && app->mode == &play_mode &&
           !session->view && !session->edited_as && !session->load;
}

/* The last lines stay in view, at the top. */
static void scroll_notes_on(PresenterScreen *screen)
{
    screen->notes_scroll = screen->notes_scroll < screen->notes_hidden
                               ? screen->notes_scroll + 0.8 * screen->notes_shown
                               : 0;
}

bool presenter_handle(App *app, Action action)
{
    Presenter *presenter = &app->presenter;
    if (action.kind == ACTION_PRESENTER && action.value == 0)
        presenter_open(app);
    else if (action.kind == ACTION_PRESENTER)
        presenter_close(app);
    else if (action.kind == ACTION_RESET_CLOCK)
        presenter->screen.seconds = 0;
    else if (action.kind == ACTION_SCROLL_NOTES)
        presenter->screen.notes_scroll += (double)action.value;
    else if (action.kind == ACTION_NOTES && presenter->is_open)
        scroll_notes_on(&presenter->screen);
    else if (action.kind == ACTION_NOTES && presenter_hides_error(app))
        presenter->hides_error = false;
    else if (action.kind == ACTION_BACK_TO_PAGE && lesson_player_is_open(&app->lesson_player))
        app_go(app, (Destination){.kind = GO_TO_PAGE});
    else if (action.kind == ACTION_PAGE_LIST && app->mode == &lesson_mode)
        app->page_list = (PageList){&app->lesson_player, &app->home.catalogue,
                                    .chosen = app->lesson_player.page};
    else
        return false;
    return true;
}

void presenter_update(App *app, double elapsed)
{
    Presenter *presenter = &app->presenter;
    const double before = presenter->screen.seconds;
    presenter->hides_error &= app->mode == &play_mode && !app->session.view;
    if (presenter->is_open || before > 0)
        presenter->screen.seconds += elapsed;
    presenter->needs_redraw |= floor(presenter->screen.seconds) != floor(before);
    presenter->still_seconds += elapsed;
}

void presenter_follow_slides(App *app)
{
    Presenter *presenter = &app->presenter;
    presenter->needs_redraw |= app->needs_redraw;
    presenter->slides_have_changed = true;
    presenter->still_seconds = 0;
}

double presenter_seconds_to_draw(const App *app)
{
    const Presenter *presenter = &app->presenter;
    const double tick = 1 - fmod(presenter->screen.seconds, 1);
    if (!presenter->is_open)
        return INFINITY;
    if (presenter->needs_redraw)
        return 0;
    return presenter->slides_have_changed
               ? CLAMP(STILL_SECONDS - presenter->still_seconds, 0.0, tick)
               : tick;
}
