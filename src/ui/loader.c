#include "ui/loader.h"

#include "cli/common/command.h"

static void enter(Loader *loader, LoadStage stage)
{
    loader->stage = stage;
    if (loader->wake)
        loader->wake();
}

static const ViewClass *class_for(Text input)
{
    const Puzzle *puzzle = puzzle_identify(input);
    for (size_t i = 1; view_classes[i]; i++)
        if (view_classes[i]->puzzle == puzzle)
            return view_classes[i];
    return view_classes[0];
}

static bool read_input(Loader *loader)
{
    const Options *options = loader->options;
    if (!command_read(options->path, &loader->input, &loader->error))
        return false;
    const ViewClass *class = loader->class = class_for(buffer_text(&loader->input));
    loader->bad_usage = !options_suit(options, class, &loader->error);
    loader->view_options = (ViewOptions){
        .strategy = options->strategy ? puzzle_strategy(class->puzzle, options->strategy)
                                      : class->first_strategy,
        .rules = options->rules,
        .threads = options->threads,
    };
    return !loader->bad_usage;
}

static void open_view(Loader *loader)
{
    const Text input = buffer_text(&loader->input);
    View *view = loader->view = loader->class->open(input, &loader->view_options, &loader->error);
    if (view) {
        view->class = loader->class;
        if (!view->options.strategy)
            view->options = loader->view_options;
        camera_fit(&view->camera);
    } else {
        Diagnostic ignored;
        source_close(&loader->lines);
        source_open(&loader->lines, input, MEND_OUTPUT, &ignored);
    }
}

static void *load(void *context)
{
    Loader *loader = context;
    if (loader->stage == LOAD_OPENING || read_input(loader)) {
        enter(loader, LOAD_OPENING);
        open_view(loader);
    }
    enter(loader, LOAD_DONE);
    return NULL;
}

static void launch(Loader *loader, LoadStage stage)
{
    loader->view = NULL;
    loader->stage = stage;
    loader->running = true;
    loader->threaded = pthread_create(&loader->thread, NULL, load, loader) == 0;
    if (!loader->threaded)
        load(loader);
}

void loader_start(Loader *loader)
{
    launch(loader, LOAD_READING);
}

void loader_restart(Loader *loader, ViewOptions options)
{
    loader->view_options = options;
    launch(loader, LOAD_OPENING);
}

bool loader_finish(Loader *loader, bool wait)
{
    if (!loader->running || (!wait && loader->stage != LOAD_DONE))
        return false;
    if (loader->threaded)
        pthread_join(loader->thread, NULL);
    loader->running = false;
    return true;
}

void loader_free(Loader *loader)
{
    source_close(&loader->lines);
    buffer_free(&loader->input);
}
