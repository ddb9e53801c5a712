#include "ui/app/modes.h"

#define LIST_MODE(name) &(name),
const Mode *const modes[] = {MODE_TABLE(LIST_MODE) NULL};

const Mode *mode_with_tab(const char *name)
{
    for (const Mode *const *mode = modes; name && *mode; mode++)
        if ((*mode)->tab && strcmp((*mode)->tab, name) == 0)
            return *mode;
    return NULL;
}

void app_set_mode(App *app, const Mode *mode)
{
    if (mode == app->mode)
        return;
    if (mode->enter && !mode->enter(app)) {
        app->next_mode = app->session.load ? mode : NULL;
        return;
    }
    if (app->mode && app->mode->leave)
        app->mode->leave(app);
    app->mode = mode;
    app->prompt = (Prompt){0};
}

const KeyBinding *app_keys(const App *app)
{
    return app->mode->keys ? app->mode->keys(app) : NULL;
}
