/* A parser cannot be interrupted, nor a pipe hurried: an abandoned thread clears up by itself. */
#include "ui/model/loader.h"

#include "cli/common/command.h"
#include "core/base/clock.h"
#include "core/base/input.h"
#include "ui/model/lesson.h"

#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

struct LoadJob {
    LoadRequest request;
    LoadResult loaded;
    double began;
    bool threaded;
    pthread_t thread;

    pthread_mutex_t lock; /* for the rest */
    LoadProgress progress;
    bool done;
    bool abandoned;
};

void load_result_free(LoadResult *loaded)
{
    if (loaded->view)
        loaded->view->class->close(loaded->view);
    buffer_free(&loaded->input);
    *loaded = (LoadResult){0};
}

static void destroy(LoadJob *load)
{
    load_result_free(&load->loaded);
    pthread_mutex_destroy(&load->lock);
    free(load);
}

/* False once the load has been abandoned. */
static bool report(LoadJob *load, LoadProgress progress)
{
    pthread_mutex_lock(&load->lock);
    load->progress = progress;
    const bool wanted = !load->abandoned;
    pthread_mutex_unlock(&load->lock);
    return wanted;
}

static bool watch_reading(void *load, size_t bytes, size_t total)
{
    return report(load, (LoadProgress){.reading = true, .bytes = bytes, .total = total});
}

static bool read_input(LoadJob *load)
{
    LoadResult *loaded = &load->loaded;
    const char *path = load->request.path.text;
    if (path[0] == '\0')
        return !loaded->input.failed || FAIL_NO_MEMORY(&loaded->error);
    const int file = command_open(path, &loaded->error);
    const bool read =
        file >= 0 &&
        input_read_watched(file, &loaded->input, (InputWatch){watch_reading, load}, &loaded->error);
    if (file >= 0 && strcmp(path, "-") != 0)
        close(file);
    return read;
}

static bool check_request(const LoadRequest *request, const ViewClass *class, Diagnostic *error)
{
    if (request->needs_inner && !class->start_inner)
        return FAIL(error, NOWHERE, "for %s, --at takes one step: it has none inside another",
                    class->puzzle->name);
    return view_choices_suit(request->choices, class, error);
}

static void open_view(LoadRequest *request, LoadResult *loaded)
{
    const ViewClass *class = loaded->class =
        request->class ? request->class : view_class_for(buffer_text(&loaded->input));
    if (request->chosen_for && request->chosen_for->puzzle != class->puzzle)
        request->choices = (ViewChoices){0};
    if (request->choices.own_answer)
        request->choices.answer = (Text){0};
    if (request->choices.answer.data && class->for_answer)
        class = class->for_answer;
    loaded->bad_usage = !check_request(request, class, &loaded->error);
    if (loaded->bad_usage)
        return;
    const ViewChoices choices = request->choices;
    const ViewOptions options = {
        choices.strategy ? puzzle_strategy(class->puzzle, choices.strategy)
                         : class->default_strategy,
        choices.rules,
        choices.threads,
        choices.own_answer,
        choices.answer,
    };
    View *view = loaded->view = class->open(buffer_text(&loaded->input), &options, &loaded->error);
    if (!view)
        return;
    view->class = class;
    view->shows_answer |= options.answer.data != NULL;
    view->options = view->options.strategy ? view->options : options;
    view->tab = choices.tab ? view_choices_find(class, CHOICE_TAB, text_of(choices.tab)) : 0;
    const size_t layout =
        choices.layout ? view_choices_find(class, CHOICE_LAYOUT, text_of(choices.layout)) : 0;
    if (choices.layout && class->features(view).layouts & 1U << layout)
        view->layouts[view->tab] = layout;
    camera_fit(&view->camera);
}

static void work(LoadJob *load)
{
    LoadResult *loaded = &load->loaded;
    if (read_input(load) && report(load, (LoadProgress){.bytes = loaded->input.length})) {
        loaded->is_lesson = !load->request.class && lesson_resembles(buffer_text(&loaded->input));
        if (!loaded->is_lesson)
            open_view(&load->request, loaded);
    }
}

static void *work_on_thread(void *context)
{
    LoadJob *load = context;
    work(load);
    pthread_mutex_lock(&load->lock);
    load->done = true;
    const bool abandoned = load->abandoned;
    if (!abandoned && load->request.wake)
        load->request.wake();
    pthread_mutex_unlock(&load->lock);
    if (abandoned)
        destroy(load);
    return NULL;
}

LoadJob *load_start(const LoadRequest *request)
{
    LoadResult loaded = {.input = request->input};
    LoadJob *load = malloc(sizeof *load);
    if (!load) {
        load_result_free(&loaded);
        return NULL;
    }
    *load = (LoadJob){*request, loaded, clock_seconds(),
                      .progress = {.reading = request->path.text[0]}};
    pthread_mutex_init(&load->lock, NULL);
    load->threaded = pthread_create(&load->thread, NULL, work_on_thread, load) == 0;
    if (!load->threaded) {
        work(load);
        load->done = true;
    }
    return load;
}

LoadProgress load_progress(LoadJob *load)
{
    pthread_mutex_lock(&load->lock);
    LoadProgress progress = load->progress;
    pthread_mutex_unlock(&load->lock);
    progress.seconds = clock_seconds() - load->began;
    return progress;
}

bool load_is_done(LoadJob *load)
{
    pthread_mutex_lock(&load->lock);
    const bool done = load->done;
    pthread_mutex_unlock(&load->lock);
    return done;
}

LoadResult load_finish(LoadJob *load)
{
    if (load->threaded)
        pthread_join(load->thread, NULL);
    const LoadResult loaded = load->loaded;
    load->loaded = (LoadResult){0};
    destroy(load);
    return loaded;
}

void load_abandon(LoadJob *load)
{
    if (load->threaded)
        pthread_detach(load->thread);
    pthread_mutex_lock(&load->lock);
    load->abandoned = true;
    const bool done = load->done;
    pthread_mutex_unlock(&load->lock);
    if (done)
        destroy(load);
}
