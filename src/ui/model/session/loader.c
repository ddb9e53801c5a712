/* Neither a parser nor a read from a pipe can be stopped, so an abandoned job frees itself. */
#include "ui/model/session/loader.h"

#include "cli/common/command.h"
#include "core/base/array.h"
#include "core/base/clock.h"
#include "core/base/files/input.h"
#include "core/base/random.h"
#include "ui/model/homework/attempt.h"

#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

#define USE_THE_DESKTOP "Open this in the desktop program"

struct LoadJob {
    LoadRequest request;
    Phrase names[CHOICE_KINDS]; /* copies of those in the request, which may not last as long */
    LoadResult loaded;
    double began;
    Platform platform; /* a copy, since an abandoned job may outlive the app */
    bool threaded;
    pthread_t thread;

    pthread_mutex_t lock; /* guards the fields below */
    LoadProgress progress;
    bool abandoned;
};

void load_result_free(LoadResult *loaded)
{
    view_close(loaded->view);
    buffer_free(&loaded->input);
    buffer_free(&loaded->answer);
    buffer_free(&loaded->log);
    free(loaded->diagnosis);
    *loaded = (LoadResult){0};
}

static void destroy(LoadJob *job)
{
    load_result_free(&job->loaded);
    pthread_mutex_destroy(&job->lock);
    free(job);
}

/* False once the load has been abandoned. */
static bool report(LoadJob *job, LoadProgress progress)
{
    pthread_mutex_lock(&job->lock);
    job->progress = progress;
    const bool wanted = !job->abandoned;
    pthread_mutex_unlock(&job->lock);
    return wanted;
}

static bool watch_reading(void *job, size_t bytes, size_t total)
{
    return report(job, (LoadProgress){.reading = true, .bytes = bytes, .total = total});
}

static bool read_input(LoadJob *job)
{
    LoadResult *loaded = &job->loaded;
    const char *path = job->request.path.text;
    if (path[0] == '\0')
        return !loaded->input.failed || FAIL_NO_MEMORY(&loaded->error);
    const int file = input_open_or(path, STDIN_FILENO, &loaded->error);
    const bool read = file >= 0 && input_read_watched(file, &loaded->input,
                                                      (InputWatch){watch_reading, .context = job},
                                                      &loaded->error);
    if (file >= 0 && strcmp(path, "-") != 0)
        close(file);
    return read;
}

/* On a web page the choices come from an address, whose keys have no dashes. */
static bool check_request(const LoadJob *job, const ViewClass *class, Diagnostic *error)
{
    const LoadRequest *request = &job->request;
    const char *dashes = job->platform.in_browser ? "" : "--";
    if (request->needs_inner && !class->start_inner)
        return FAIL(error, NOWHERE, "for %s, %sat takes one step: it has none inside another",
                    class->puzzle->name, dashes);
    return view_choices_suit(request->choices, class, dashes, error);
}

/* A puzzle's classes share only a school's rules, and a strategy that the user has picked. */
static void drop_view_choices(ViewChoices *choices, const ViewClass *from, const ViewClass *to)
{
    choices->threads = 0;
    choices->layout = NULL;
    if (choices->tab && view_choices_find(to, CHOICE_TAB, text_of(choices->tab)) == SIZE_MAX)
        choices->tab = NULL;
    if (choices->rules && !puzzle_rules(to->puzzle, choices->rules))
        choices->rules = NULL;
    if (choices->strategy &&
        puzzle_strategy(to->puzzle, choices->strategy) == from->default_strategy)
        choices->strategy = NULL;
}

static void open_view(LoadJob *job)
{
    LoadRequest *request = &job->request;
    LoadResult *loaded = &job->loaded;
    const ViewClass *class = loaded->class =
        request->class ? request->class : view_class_for(buffer_text(&loaded->input));
    if (request->chosen_for && request->chosen_for->puzzle != class->puzzle)
        request->choices = (ViewChoices){0};
    const uint64_t answered = request->choices.answered_input;
    if (answered != 0 && answered != loaded->input_hash)
        view_choices_drop_answer(&request->choices);
    if (request->choices.own_answer)
        request->choices.answer = (Text){0};
    class = view_choices_class(request->choices, class);
    if (request->chosen_for && request->chosen_for != class)
        drop_view_choices(&request->choices, request->chosen_for, class);
    if (!check_request(job, class, &loaded->error)) {
        loaded->error.kind = DIAGNOSTIC_BAD_USAGE;
        return;
    }
    const ViewChoices choices = request->choices;
    ViewOptions options = view_choices_options(choices, class);
    if (job->platform.has_threads || class->max_threads == 0)
        options.seed = 0;
    else if (options.seed == 0)
        options.seed = random_mix((uint64_t)(job->began * 1e6)) % MAX_SHOWN_SEED + 1;
    View *view = loaded->view =
        view_open(class, buffer_text(&loaded->input), options, &loaded->error);
    if (!view) {
        const Answer answer = {buffer_text(&loaded->input), options.answer, .rules = options.rules};
        loaded->has_verdict =
            options.answer.data && loaded->error.kind == DIAGNOSTIC_BAD_INPUT &&
            judge_check(class->puzzle, &answer, &loaded->verdict, IGNORED_ERROR) &&
            loaded->verdict.bad_input;
        return;
    }
    if (choices.tab)
        view->tab = view_choices_find(class, CHOICE_TAB, text_of(choices.tab));
    const size_t layout =
        choices.layout ? view_choices_find(class, CHOICE_LAYOUT, text_of(choices.layout)) : 0;
    if (choices.layout && class->features(view).layouts & 1U << layout)
        view->layouts[view->tab] = layout;
    const size_t tab = request->chosen_for == class ? request->previous_tab : view->tab;
    if (class->open_tab && !class->open_tab(view, tab, &loaded->error)) {
        view_close(view);
        loaded->view = NULL;
    }
}

/* An answer can be shown by itself only if it starts with its input. */
static void explain_lone_answer(LoadResult *loaded, const Platform *platform)
{
    const Puzzle *puzzle = puzzle_identify_answer(buffer_text(&loaded->input));
    if (!puzzle || loaded->error.kind != DIAGNOSTIC_BAD_INPUT)
        return;
    const Phrase program = name_as_typed("visualizer");
    loaded->class = NULL;
    diagnostic_set(
        &loaded->error, NOWHERE,
        puzzle->judge->answer_has_input
            ? "this looks like a %s answer, but the input that it should start with is missing"
            : "this looks like a %s answer, which does not include its input",
        puzzle->name);
    if (platform->in_browser)
        phrase_add(&loaded->error.message, ". Drop or pick the two files together");
    else
        phrase_add(&loaded->error.message,
                   ". Use %s INPUT -- ./your-program, or %s INPUT --answer FILE", program.text,
                   program.text);
}

static bool check_size(LoadJob *job)
{
    return !job->platform.in_browser || job->loaded.input.length <= WEB_MAX_INPUT_BYTES ||
           FAIL(&job->loaded.error, NOWHERE,
                "the input is larger than a web page's limit of %d MiB. " USE_THE_DESKTOP,
                WEB_MAX_INPUT_MIB);
}

/* A file's name counts too, so that a lesson with a bad start gets a message about a lesson. */
static bool is_lesson(const LoadJob *job)
{
    return lesson_resembles(buffer_text(&job->loaded.input)) ||
           path_has_extension(job->request.path.text, ".lesson");
}

static void work(LoadJob *job)
{
    LoadResult *loaded = &job->loaded;
    if (read_input(job) && check_size(job) &&
        report(job, (LoadProgress){.bytes = loaded->input.length})) {
        loaded->is_attempt = !job->request.class && attempt_resembles(buffer_text(&loaded->input));
        loaded->is_lesson = !job->request.class && !loaded->is_attempt && is_lesson(job);
        loaded->input_hash = text_hash(buffer_text(&loaded->input));
        const bool is_input = !loaded->is_lesson && !loaded->is_attempt;
        if (is_input)
            open_view(job);
        if (is_input && !loaded->view && !job->request.class)
            explain_lone_answer(loaded, &job->platform);
    }
    if (job->platform.in_browser && !loaded->view && loaded->error.kind == DIAGNOSTIC_NO_MEMORY)
        phrase_add(&loaded->error.message, ": a web page has at most 2 GiB. " USE_THE_DESKTOP);
}

static void *work_on_thread(void *context)
{
    LoadJob *job = context;
    work(job);
    pthread_mutex_lock(&job->lock);
    job->progress.done = true;
    const bool abandoned = job->abandoned;
    if (!abandoned)
        job->platform.wake();
    pthread_mutex_unlock(&job->lock);
    if (abandoned)
        destroy(job);
    return NULL;
}

static bool copy_answer(ViewChoices *choices, LoadResult *loaded)
{
    bool copied = true;
    if (choices->log.data) {
        buffer_add(&loaded->log, choices->log);
        choices->log = buffer_text(&loaded->log);
    }
    if (!choices->answer.data)
        return !loaded->log.failed;
    buffer_add(&loaded->answer, choices->answer);
    if (choices->diagnosis)
        loaded->diagnosis = array_copy(choices->diagnosis, 1, choices->diagnosis->bytes, &copied);
    choices->answer = buffer_text(&loaded->answer);
    choices->diagnosis = loaded->diagnosis;
    return copied && !loaded->answer.failed && !loaded->log.failed;
}

LoadJob *load_start(LoadRequest *request, const Platform *platform)
{
    LoadResult loaded = {.input = request->input};
    LoadJob *job = copy_answer(&request->choices, &loaded) ? malloc(sizeof *job) : NULL;
    if (!job) {
        view_choices_drop_answer(&request->choices);
        load_result_free(&loaded);
        return NULL;
    }
    *job = (LoadJob){*request, .loaded = loaded, .began = clock_seconds(), .platform = *platform,
                     .progress = {.reading = request->path.text[0]}};
    for (ChoiceKind kind = CHOICE_STRATEGY; kind <= CHOICE_LAYOUT; kind++) {
        const char **name = view_choices_slot(&job->request.choices, kind);
        job->names[kind] = phrase("%s", *name ? *name : "");
        *name = *name ? job->names[kind].text : NULL;
    }
    pthread_mutex_init(&job->lock, NULL);
    job->threaded =
        platform->has_threads && pthread_create(&job->thread, NULL, work_on_thread, job) == 0;
    if (!job->threaded) {
        work(job);
        job->progress.done = true;
    }
    return job;
}

LoadProgress load_progress(LoadJob *job)
{
    pthread_mutex_lock(&job->lock);
    LoadProgress progress = job->progress;
    pthread_mutex_unlock(&job->lock);
    progress.seconds = clock_seconds() - job->began;
    return progress;
}

LoadResult load_finish(LoadJob *job)
{
    if (job->threaded)
        pthread_join(job->thread, NULL);
    const LoadResult loaded = job->loaded;
    job->loaded = (LoadResult){0};
    destroy(job);
    return loaded;
}

void load_abandon(LoadJob *job)
{
    if (job->threaded)
        pthread_detach(job->thread);
    pthread_mutex_lock(&job->lock);
    job->abandoned = true;
    const bool done = job->progress.done;
    pthread_mutex_unlock(&job->lock);
    if (done)
        destroy(job);
}
