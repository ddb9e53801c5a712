/* Draws the presenter's window. The next page is run in a session of its own. */
#include "ui/app/answers/answers.h"
#include "ui/app/app_draw.h"
#include "ui/app/presenter/presenter.h"
#include "ui/screens/screens.h"

#include <stdlib.h>

enum { LAYOUT_WIDTH = 800, LAYOUT_HEIGHT = 600, MIN_PIXELS = 90 };

typedef struct NextPage {
    Session session;
    LessonPlayer player;
} NextPage;

/* Everything grows with the window, though less than a slide does. */
bool presenter_resize(App *app, int width, int height, double density)
{
    width = MAX(width, MIN_PIXELS);
    height = MAX(height, MIN_PIXELS);
    const double most = fmin((double)width / LAYOUT_WIDTH, (double)height / LAYOUT_HEIGHT);
    const double wanted = app->options.scale > 0 ? app->options.scale * density
                                                 : fmax(density, floor(most * 3.4) / 4);
    return canvas_resize(&app->presenter.canvas, width, height, fmin(wanted, most));
}

static int pixels_of(const App *app, double length)
{
    return MAX((int)lround(length * app->presenter.canvas.scale), 1);
}

static void shrink_into(const App *app, SmallSlide *small, const Canvas *slide)
{
    if (canvas_resize(&small->canvas, pixels_of(app, small->place.w),
                      pixels_of(app, small->place.h), 1))
        canvas_shrink(&small->canvas, slide);
}

static void draw_next_page(App *app, const LessonPlayer *player)
{
    PresenterScreen *screen = &app->presenter.screen;
    Canvas slide = {0};
    Frame frame = {&slide, app->frame.fonts, app->lesson_theme, POINTER_AWAY, .is_export = true};
    screen->next_title = lesson_text_fill(player, player->page, &lesson_player_page(player)->title);
    if (!canvas_resize(&slide, app->canvas.width, app->canvas.height, slide_scale(&app->canvas)))
        return;
    frame_set_audience(&frame, true);
    lesson_screen_draw(&frame, canvas_bounds(&slide), player, false);
    shrink_into(app, &screen->next, &slide);
    canvas_free(&slide);
}

static void draw_next_lesson(App *app, NextPage *next, LessonSequence sequence)
{
    const Path path =
        asset_path(app->platform, app->home.catalogue.lessons[sequence.lesson].file.text);
    session_open(&next->session, app->platform, &(Destination){.path = path.text});
    session_take_load(&next->session, true);
    if (next->session.loaded.is_lesson &&
        lesson_player_open(&next->player, &next->session, sequence) &&
        lesson_player_turn_to(&next->player, 0, true))
        draw_next_page(app, &next->player);
    lesson_player_close(&next->player);
}

static void find_next_page(App *app)
{
    const LessonPlayer *player = &app->lesson_player;
    LessonSequence sequence = player->sequence;
    const size_t page = (player->page + 1) % player->lesson.page_count;
    NextPage *next = calloc(1, sizeof *next);
    canvas_free(&app->presenter.screen.next.canvas);
    app->presenter.screen.next_title.text[0] = '\0';
    if (!next)
        return;
    if (page > 0 || (sequence.end == 0 && sequence.loops)) {
        if (lesson_player_open_copy(&next->player, &next->session, player, page))
            draw_next_page(app, &next->player);
        lesson_player_close_copy(&next->player);
    } else if (sequence_turn(&sequence, true)) {
        draw_next_lesson(app, next, sequence);
    }
    session_close(&next->session);
    free(next);
}

static void update_small_slides(App *app)
{
    Presenter *presenter = &app->presenter;
    PresenterScreen *screen = &presenter->screen;
    const Canvas before = screen->now.canvas;
    Canvas slides = app->canvas;
    slides.pixels = presenter->slide_pixels ? presenter->slide_pixels : slides.pixels;
    presenter_screen_lay_out(screen, canvas_bounds(&presenter->canvas),
                             (double)slides.width / slides.height);
    const bool is_resized = before.width != pixels_of(app, screen->now.place.w) ||
                            before.height != pixels_of(app, screen->now.place.h);
    if (is_resized || presenter->slides_have_changed)
        shrink_into(app, &screen->now, &slides);
    if (presenter->page_has_turned)
        screen->notes_scroll = 0;
    if (lesson_player_is_open(&app->lesson_player) &&
        (is_resized || presenter->page_has_turned || presenter->frame.theme != app->lesson_theme))
        find_next_page(app);
    presenter->slides_have_changed = presenter->page_has_turned = false;
}

void presenter_draw(App *app)
{
    Presenter *presenter = &app->presenter;
    Frame *frame = &presenter->frame;
    const Point pointer = frame->pointer;
    const bool has_list = app_has_overlay(app, OVERLAY_PAGE_LIST);
    update_small_slides(app);
    presenter->needs_redraw = false;
    frame->canvas = &presenter->canvas;
    frame->fonts = app->frame.fonts;
    frame->theme = app->lesson_theme;
    frame->keeps_hotspots = true;
    frame->hotspot_count = 0;
    frame->pointer = has_list ? POINTER_AWAY : pointer;
    if (presenter_hides_error(app)) {
        const ProgramStatus program = answers_status(app);
        status_screen_draw(frame, canvas_bounds(frame->canvas), &app->session, &program);
    } else {
        presenter_screen_draw(frame, &presenter->screen, &app->lesson_player,
                              app->mode == &lesson_mode);
    }
    frame->pointer = pointer;
    if (has_list)
        page_list_draw(frame, &app->page_list);
    app_draw_tip(app, frame);
}
