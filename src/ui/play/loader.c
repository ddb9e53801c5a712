/* A parser cannot be interrupted, nor a pipe hurried: an abandoned thread clears up by itself. */
#include "ui/play/loader.h"

#include "cli/common/command.h"
#include "core/base/clock.h"
#include "core/base/input.h"
#include "ui/lesson/lesson.h"

#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

struct Load {
    Order order;
    Loaded loaded;
    double began;
    bool threaded;
    pthread_t thread;

    pthread_mutex_t lock; /* for the rest */
    LoadProgress progress;
    bool done;
    bool abandoned;
};

void loaded_free(Loaded *loaded)
{
    if (loaded->view)
        loaded->view->class->close(loaded->view);
    buffer_free(&loaded->input);
    *loaded = (Loaded){0};
}

static void destroy(Load *load)
{
    loaded_free(&load->loaded);
    pthread_mutex_destroy(&load->lock);
    free(load);
}

/* False once the load has been abandoned. */
static bool report(Load *load, LoadProgress progress)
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

static bool read_input(Load *load)
{
    Loaded *loaded = &load->loaded;
    const char *path = load->order.path.text;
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

static bool check_order(const Order *order, const ViewClass *class, Diagnostic *error)
{
    if (order->needs_inner && !class->start_inner)
        return FAIL(error, NOWHERE, "for %s, --at takes one step: it has none inside another",
                    class->puzzle->name);
    return choices_suit(order->choices, class, error);
}

static void open_view(Order *order, Loaded *loaded)
{
    const ViewClass *class = loaded->class =
        order->class ? order->class : choices_view_for(buffer_text(&loaded->input));
    if (order->chosen_for && order->chosen_for->puzzle != class->puzzle)
        order->choices = (Choices){0};
    if (order->choices.own_answer)
        order->choices.answer = (Text){0};
    if (order->choices.answer.data && class->for_answer)
        class = class->for_answer;
    loaded->bad_usage = !check_order(order, class, &loaded->error);
    if (loaded->bad_usage)
        return;
    const Choices choices = order->choices;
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
    view->tab = choices.tab ? choices_find(class, CHOICE_TAB, text_of(choices.tab)) : 0;
    const size_t layout =
        choices.layout ? choices_find(class, CHOICE_LAYOUT, text_of(choices.layout)) : 0;
    if (choices.layout && class->features(view).layouts & 1U << layout)
        view->layouts[view->tab] = layout;
    camera_fit(&view->camera);
}

static void work(Load *load)
{
    Loaded *loaded = &load->loaded;
    if (read_input(load) && report(load, (LoadProgress){.bytes = loaded->input.length})) {
        loaded->is_lesson = !load->order.class && lesson_resembles(buffer_text(&loaded->input));
        if (!loaded->is_lesson)
            open_view(&load->order, loaded);
    }
}

static void *work_on_thread(void *context)
{
    Load *load = context;
    work(load);
    pthread_mutex_lock(&load->lock);
    load->done = true;
    const bool abandoned = load->abandoned;
    if (!abandoned && load->order.wake)
        load->order.wake();
    pthread_mutex_unlock(&load->lock);
    if (abandoned)
        destroy(load);
    return NULL;
}

Load *load_start(const Order *order)
{
    Loaded loaded = {.input = order->input};
    Load *load = malloc(sizeof *load);
    if (!load) {
        loaded_free(&loaded);
        return NULL;
    }
    *load = (Load){*order, loaded, clock_seconds(), .progress = {.reading = order->path.text[0]}};
    pthread_mutex_init(&load->lock, NULL);
    load->threaded = pthread_create(&load->thread, NULL, work_on_thread, load) == 0;
    if (!load->threaded) {
        work(load);
        load->done = true;
    }
    return load;
}

LoadProgress load_progress(Load *load)
{
    pthread_mutex_lock(&load->lock);
    LoadProgress progress = load->progress;
    pthread_mutex_unlock(&load->lock);
    progress.seconds = clock_seconds() - load->began;
    return progress;
}

bool load_is_done(Load *load)
{
    pthread_mutex_lock(&load->lock);
    const bool done = load->done;
    pthread_mutex_unlock(&load->lock);
    return done;
}

Loaded load_finish(Load *load)
{
    if (load->threaded)
        pthread_join(load->thread, NULL);
    const Loaded loaded = load->loaded;
    load->loaded = (Loaded){0};
    destroy(load);
    return loaded;
}

void load_abandon(Load *load)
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
