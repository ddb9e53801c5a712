#include "ui/app.h"

#include "cli/common/command.h"

#include <inttypes.h>
#include <stdlib.h>

#define ENGINE_SECONDS 0.005 /* of each frame */
#define ZOOM_PER_NOTCH 1.25

enum { LEAST_WIDTH = 800, LEAST_HEIGHT = 600 };

bool app_open(App *app, const Options *options, void (*wake)(void), Diagnostic *error)
{
    *app = (App){
        .options = *options,
        .loader = {.options = &app->options, .wake = wake},
        .frame = {.canvas = &app->canvas, .theme = options->theme},
        .resume = AT_STEP(options->at),
        .inside = {.entry = options->at_inside},
        .resume_playing = !options->paused && !options->screenshot,
        .pointer = POINTER_AWAY,
        .fullscreen = options->fullscreen,
    };
    loader_start(&app->loader);
    app->frame.fonts = fonts_open(options->font, error);
    return app->frame.fonts != NULL;
}

static void close_view(App *app)
{
    inside_close(&app->inside);
    for (size_t tab = 0; tab < MOST_TABS; tab++)
        player_close(&app->players[tab]);
    if (app->view)
        app->view->class->close(app->view);
    app->view = NULL;
}

void app_close(App *app)
{
    close_view(app);
    if (!app->loader.running)
        loader_free(&app->loader);
    fonts_close(app->frame.fonts);
    canvas_free(&app->canvas);
}

/* Large screens get large text, in quarter steps, and below the least size everything shrinks. */
bool app_resize(App *app, int width, int height, double density)
{
    const double roomy =
        floor(4 * MIN((double)width / DEFAULT_WIDTH, (double)height / DEFAULT_HEIGHT)) / 4;
    const double wanted =
        app->options.scale > 0 ? app->options.scale * density : MAX(roomy, density);
    const double most = MIN((double)width / LEAST_WIDTH, (double)height / LEAST_HEIGHT);
    return canvas_resize(&app->canvas, MAX(width, 1), MAX(height, 1), MAX(MIN(wanted, most), 0.1));
}

/* Gives the current tab a new run. Without one there is nothing to show. */
static bool start_run(App *app)
{
    View *view = app->view;
    inside_close(&app->inside);
    Player *player = app_player(app);
    if (!player_restart(player, view->class->start(view), view->class->offer(view).length)) {
        close_view(app);
        return FAIL_NO_MEMORY(&app->loader.error);
    }
    if (view_tab(view)->unhurried)
        player_take_time(player);
    return true;
}

static bool open_tab(App *app)
{
    inside_close(&app->inside);
    return app_player(app)->timeline || start_run(app);
}

static void choose_layout(View *view, int64_t choice)
{
    const uint32_t offered = view->class->offer(view).layouts;
    const size_t first = choice == CHOOSE_NEXT ? view_layout(view) + 1 : (size_t)choice;
    for (size_t i = 0; i < (choice == CHOOSE_NEXT ? MOST_LAYOUTS : 1); i++) {
        if (offered & 1U << (first + i) % MOST_LAYOUTS) {
            view->layouts[view->tab] = (first + i) % MOST_LAYOUTS;
            if (!view->class->layouts_only_recolour)
                camera_fit(&view->camera);
            return;
        }
    }
}

/* A view that replaces another carries on with its tab, layouts and camera. */
static void take_view(App *app)
{
    View *view = app->loader.view;
    const Options *options = &app->options;
    if (app->overtaken) {
        app->overtaken = false;
        if (view)
            view->class->close(view);
        loader_restart(&app->loader, app->wanted);
        return;
    }
    if (view && app->view) {
        const ViewOptions opened_with = view->options;
        *view = *app->view;
        view->options = opened_with;
    } else if (view) {
        view->tab = options->tab ? options_find_tab(view->class, options->tab) : 0;
        if (options->layout)
            choose_layout(view, (int64_t)options_find_layout(view->class, options->layout));
    }
    close_view(app);
    app->view = view;
    if (!view || !open_tab(app)) {
        command_report(options->path, &app->loader.error);
        return;
    }
    player_seek(app_player(app), app->resume);
    app_player(app)->playing = app->resume_playing && !view_tab(view)->by_hand;
}

void app_update(App *app, double elapsed)
{
    if (loader_finish(&app->loader, false))
        take_view(app);
    if (app->view)
        inside_update(&app->inside, app->view, app_player(app), elapsed, ENGINE_SECONDS);
}

void app_settle(App *app)
{
    while (loader_finish(&app->loader, true))
        take_view(app);
    if (app->view)
        inside_settle(&app->inside, app->view, app_player(app));
}

bool app_is_busy(const App *app)
{
    return app->view &&
           (player_is_busy(&app->players[app->view->tab]) || inside_is_busy(&app->inside));
}

static void choose_tab(App *app, int64_t choice)
{
    View *view = app->view;
    const size_t layout = view_layout(view);
    const bool was_playing = app_player(app)->playing;
    player_stop(app_player(app));
    view->tab = choice == CHOOSE_NEXT ? view->tab + 1 : (size_t)choice;
    if (!view_tab(view)->name)
        view->tab = 0;
    if (view_layout(view) != layout)
        camera_fit(&view->camera);
    if (open_tab(app))
        app_player(app)->playing = was_playing && !view_tab(view)->by_hand;
}

static ViewOptions latest_options(const App *app)
{
    return app->loader.running ? app->wanted : app->view->options;
}

/* Steps mean something else in another run, but the end is still the end. */
static void reopen(App *app, ViewOptions options)
{
    const Player *player = app_player(app);
    const bool at_end = player->seeking || player_scene(player).run->progress == PROGRESS_FINISHED;
    const bool wants_end = at_end && !view_tab(app->view)->by_hand;
    app->resume = wants_end ? AT_END : AT_STEP(0);
    app->resume_playing = player->playing && !wants_end;
    app->wanted = options;
    app->overtaken = app->loader.running;
    if (!app->overtaken)
        loader_restart(&app->loader, options);
}

static void choose_strategy(App *app, int64_t choice)
{
    const View *view = app->view;
    const Strategy *const *strategies = view->class->puzzle->strategies;
    ViewOptions options = latest_options(app);
    size_t current = 0;
    while (strategies[current] != options.strategy)
        current++;
    const size_t index = choice == CHOOSE_NEXT ? current + 1 : (size_t)choice;
    options.strategy = strategies[index] ? strategies[index] : strategies[0];
    if (!view->class->offer(view).strategies || options.strategy == strategies[current])
        return;
    if (view->class->start_inner) {
        app->view->options = options;
        inside_reopen(&app->inside);
    } else {
        reopen(app, options);
    }
}

static void change_threads(App *app, int64_t by)
{
    const int64_t most = app->view->class->offer(app->view).most_threads;
    ViewOptions options = latest_options(app);
    const uint32_t threads = (uint32_t)CLAMP(options.threads + by, 1, most);
    if (most == 0 || threads == options.threads)
        return;
    options.threads = threads;
    reopen(app, options);
}

static bool take_effect(App *app, const Effect *effect)
{
    app->prompt.reply = effect->message;
    if (effect->rewrite == REWRITE_NEXT_STEP)
        player_branch(app_player(app));
    if (effect->rewrite == REWRITE_ALL && !start_run(app))
        return true;
    if (effect->seek)
        player_seek(app_player(app), effect->goal);
    if (effect->rewrite == REWRITE_ALL)
        app_player(app)->glide_on_arrival = true;
    return effect->handled;
}

static bool ask_view(App *app, Action action)
{
    if (!app->view || !app->view->class->act)
        return false;
    const Scene scene = app_scene(app);
    const Effect effect = app->view->class->act(app->view, &scene, action, app->pointer);
    return take_effect(app, &effect);
}

void app_submit(App *app)
{
    const Text line = text_trim(text_of(app->prompt.typed.text));
    if (app->view && line.length > 0) {
        const Scene scene = app_scene(app);
        const Effect effect = app->view->class->submit(app->view, &scene, line);
        if (!take_effect(app, &effect))
            return;
    }
    app->prompt = (Prompt){.reply = app->prompt.reply};
}

/* The step under the pointer, on the slider that is held. */
static uint64_t slid_step(const App *app, const Player *player)
{
    const Rect track = app->press.hotspot.rect;
    const double fraction = CLAMP((app->pointer.x - track.x) / track.w, 0.0, 1.0);
    return (uint64_t)round(fraction * (double)player_extent(player));
}

static void go_to_mistake(App *app)
{
    const uint64_t step = app->view->class->offer(app->view).mistake;
    if (step == 0)
        return;
    player_seek(app_player(app), AT_STEP(step));
    ask_view(app, (Action){ACTION_MISTAKE, 0});
}

static void do_to_view(App *app, Action action)
{
    Player *player = app_player(app);
    Inside *inside = &app->inside;
    if (inside_take(inside, app->view, player, action))
        return;
    switch (action.kind) {
    case ACTION_PLAY:
        player_toggle(player);
        break;
    case ACTION_STEP:
        player_step(player, action.value);
        break;
    case ACTION_ROW:
        player_step_rows(player, action.value);
        break;
    case ACTION_GO_TO_ROW:
        player_seek(player, AT_ROW((uint64_t)action.value));
        break;
    case ACTION_FIRST:
        player_seek(player, AT_STEP(0));
        break;
    case ACTION_LAST:
        player_seek(player, AT_END);
        break;
    case ACTION_SLIDE:
        player_seek(player, AT_STEP(slid_step(app, player)));
        break;
    case ACTION_SLIDE_INSIDE:
        if (inside_has_steps(inside))
            inside_enter(inside, player, AT_STEP(MAX(slid_step(app, &inside->player), 1)));
        break;
    case ACTION_SPEED:
        player_change_speed(player, action.value);
        break;
    case ACTION_MISTAKE:
        go_to_mistake(app);
        break;
    case ACTION_TAB:
        choose_tab(app, action.value);
        break;
    case ACTION_LAYOUT:
        choose_layout(app->view, action.value);
        break;
    case ACTION_STRATEGY:
        choose_strategy(app, action.value);
        break;
    case ACTION_THREADS:
        change_threads(app, action.value);
        break;
    case ACTION_AGAIN:
        if (app->view->class->offer(app->view).again)
            reopen(app, latest_options(app));
        break;
    case ACTION_ZOOM:
        camera_zoom(&app->view->camera, app->pointer, pow(ZOOM_PER_NOTCH, (double)action.value));
        break;
    case ACTION_FIT:
        camera_fit(&app->view->camera);
        break;
    case ACTION_PROMPT:
        app->prompt = (Prompt){.active = app->view->class->prompt != NULL};
        break;
    default:
        ask_view(app, action);
    }
}

/* Backs out of one thing at a time. With nothing left, a pipe has nowhere to go back to. */
static void escape(App *app)
{
    if (app->help)
        app->help = false;
    else if (app->prompt.active)
        app->prompt = (Prompt){0};
    else if (app->view && app_player(app)->seeking)
        player_stop(app_player(app));
    else if (ask_view(app, (Action){ACTION_DISMISS, 0}))
        return;
    else if (app->fullscreen)
        app->fullscreen = false;
    else
        app->quit = app_is_piped(app);
}

void app_do(App *app, Action action)
{
    if (action.kind == ACTION_HELP)
        app->help = !app->help;
    else if (action.kind == ACTION_THEME)
        app->frame.theme = app->frame.theme == &theme_dark ? &theme_light : &theme_dark;
    else if (action.kind == ACTION_FULLSCREEN)
        app->fullscreen = !app->fullscreen;
    else if (action.kind == ACTION_ESCAPE)
        escape(app);
    else if (action.kind == ACTION_QUIT)
        app->quit = true;
    else if (action.kind != ACTION_NONE && app->view)
        do_to_view(app, action);
}

Phrase app_input_name(const App *app)
{
    const char *slash = strrchr(app->options.path, '/');
    return app_is_piped(app)
               ? phrase("stdin")
               : phrase_name(text_of(slash && slash[1] ? slash + 1 : app->options.path));
}

static void add_place(Phrase *title, const char *unit, const Player *player)
{
    phrase_add(title, " - %s %" PRIu64, unit, player_position(player).step);
    if (player_knows_end(player))
        phrase_add(title, "/%" PRIu64, player_extent(player));
}

Phrase app_title(const App *app)
{
    Phrase title = app_input_name(app);
    if (app->view) {
        phrase_add(&title, " - %s", app->view->class->puzzle->name);
        add_place(&title, view_tab(app->view)->unit, &app->players[app->view->tab]);
        if (app->inside.entered)
            add_place(&title, "step", &app->inside.player);
    } else {
        phrase_add(&title, " - %s", app->loader.running ? "loading" : "error");
    }
    phrase_add(&title, " - Vivarium");
    return title;
}

int app_status(const App *app)
{
    if ((app->view && !app->view->flawed) || app->loader.running)
        return EXIT_SUCCESS;
    return app->loader.bad_usage ? EXIT_BAD_USAGE : EXIT_BAD_INPUT;
}
