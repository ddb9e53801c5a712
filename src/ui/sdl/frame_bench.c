/* --bench: plays, pans, zooms and seeks by script, and reports how long the frames took. */
#include "ui/sdl/window.h"

#include "core/base/clock.h"
#include "core/base/random.h"
#include "ui/app/dispatch.h"

#include <stdio.h>
#include <stdlib.h>

enum { PART_FRAMES = 60, PARTS = 5, FRAMES = PARTS * PART_FRAMES };

/* Two parts of playing, then one each of panning, zooming in and out, and seeking. */
static void act(App *app, int frame, Random *random)
{
    const Player *player = session_player(&app->session);
    Camera *camera = &app->session.view->camera;
    const double angle = 2 * PI * frame / PART_FRAMES;
    if (frame >= 4 * PART_FRAMES)
        session_go_to(&app->session, LOCATION_AT(random_next(random) % (player_extent(player) + 1)),
                      false);
    else if (!player->playing)
        session_handle(&app->session, (Action){ACTION_PLAY, 0}, POINTER_AWAY);
    if (frame / PART_FRAMES == 2)
        camera_pan(camera, (Point){12 * cos(angle), 12 * sin(angle)});
    else if (frame / PART_FRAMES == 3)
        camera_zoom(camera, rect_centre(camera->fit), pow(1.1, sin(angle)));
}

static int compare_times(const void *a, const void *b)
{
    return COMPARE(*(const double *)a, *(const double *)b);
}

static bool time_script(Window *window, App *app, Diagnostic *error)
{
    double times[FRAMES];
    Random random = {1};
    session_go_to(&app->session, LOCATION_AT(player_extent(session_player(&app->session)) / 3),
                  false);
    app_finish(app);
    for (int frame = 0; frame < FRAMES; frame++) {
        const double began = clock_seconds();
        SDL_PumpEvents();
        act(app, frame, &random);
        app_update(app, 1.0 / 60);
        if (!window_present(window, app, error))
            return false;
        times[frame] = (clock_seconds() - began) * 1e3;
    }
    qsort(times, FRAMES, sizeof *times, compare_times);
    const char *layout = app->session.view->class->layouts[view_layout(app->session.view)];
    printf("%s: median %.2f ms, worst %.2f ms\n",
           layout ? layout : view_tab(app->session.view)->name, times[FRAMES / 2],
           times[FRAMES - 1]);
    return true;
}

/* Tries every layout, unless --layout names one. */
bool frame_bench_run(Window *window, App *app, const Options *options, double started,
                     Diagnostic *error)
{
    while (app->session.load) {
        SDL_Delay(1);
        app_update(app, 0);
    }
    if (app->mode == &lesson_mode)
        return FAIL(error, NOWHERE, "--bench times a puzzle's input, not a lesson");
    if (!app->session.view)
        return true;
    if (!window_present(window, app, error))
        return false;
    SDL_RendererInfo renderer = {.name = "software"};
    if (window->renderer)
        SDL_GetRendererInfo(window->renderer, &renderer);
    printf("%dx%d, %s renderer on %s, %d frames a layout\nfirst frame: %.0f ms\n",
           app->canvas.width, app->canvas.height, renderer.name, SDL_GetCurrentVideoDriver(),
           FRAMES, (clock_seconds() - started) * 1e3);
    const size_t first = view_layout(app->session.view);
    do {
        if (!time_script(window, app, error))
            return false;
        app_handle(app, (Action){ACTION_LAYOUT, CHOOSE_NEXT});
    } while (!options->start.choices.layout && view_layout(app->session.view) != first);
    return fflush(stdout) == 0 || FAIL(error, NOWHERE, "cannot write the output");
}
