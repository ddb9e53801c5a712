#include "ui/app/place.h"

#include "core/base/files/fields.h"
#include "core/base/files/input.h"
#include "ui/app/answers/status.h"
#include "ui/app/modes.h"

#include <inttypes.h>

/* In place of an answer's file, if our solution was on show because there was no answer. */
#define MISSING_ANSWER "none"

static const char *const key_names[BOOKMARK_KEYS] = {
    [BOOKMARK_OPEN] = "open",     [BOOKMARK_ANSWER] = "answer",   [BOOKMARK_STRATEGY] = "strategy",
    [BOOKMARK_RULES] = "rules",   [BOOKMARK_THREADS] = "threads", [BOOKMARK_VIEW] = "view",
    [BOOKMARK_LAYOUT] = "layout", [BOOKMARK_COMPARE] = "compare", [BOOKMARK_TASK] = "task",
    [BOOKMARK_SEED] = "seed",     [BOOKMARK_AT] = "at",           [BOOKMARK_PAGE] = "page",
};

static void set(Bookmark *bookmark, BookmarkKey key, const char *value)
{
    bookmark->values[key] = phrase("%s", value ? value : "");
}

/* What stands on the right: a second answer, other rules, or another strategy. */
static Phrase second_side(const Comparison *comparison)
{
    const CompareWith *with = &comparison->with;
    if (with->answer.data)
        return phrase(ATTACHED_FOLDER "/compare/%s", comparison->second.file.name.text);
    return phrase("%s", with->rules ? with->rules : session_choices(&comparison->second).strategy);
}

static void set_task(Bookmark *bookmark, TaskChoice choice)
{
    set(bookmark, BOOKMARK_TASK, task_kinds(choice.puzzle)[choice.kind].name);
    if (choice.seed > 0)
        bookmark->values[BOOKMARK_SEED] = phrase("%" PRIu64, choice.seed);
}

Bookmark bookmark_of_input(const App *app, const char *path)
{
    Bookmark bookmark = {0};
    const Session *session = &app->session;
    const View *view = session->view;
    set(&bookmark, BOOKMARK_OPEN, path);
    if (!view)
        return bookmark;
    const ViewChoices choices = view_choices_of(view);
    const RunLocation at =
        session_location(app->comparison.leader ? app->comparison.leader : session);
    if (choices.answer.data || answers_are_missing(app))
        set(&bookmark, BOOKMARK_ANSWER,
            choices.answer.data ? ATTACHED_FOLDER "/answer" : MISSING_ANSWER);
    if (view->options.strategy != view->class->default_strategy)
        set(&bookmark, BOOKMARK_STRATEGY, choices.strategy);
    set(&bookmark, BOOKMARK_RULES, choices.rules);
    if (choices.threads > 0)
        bookmark.values[BOOKMARK_THREADS] = phrase("%u", choices.threads);
    set(&bookmark, BOOKMARK_VIEW, app->mode->tab ? app->mode->tab : view_tab(view)->name);
    set(&bookmark, BOOKMARK_LAYOUT, view->class->layouts[view_layout(view)]);
    if (app->mode == &task_mode)
        set_task(&bookmark, app->task.choice);
    if (app->comparison.first)
        bookmark.values[BOOKMARK_COMPARE] = second_side(&app->comparison);
    bookmark.values[BOOKMARK_AT] = phrase("%" PRIu64, at.outer.step);
    if (at.inner > 0)
        phrase_add(&bookmark.values[BOOKMARK_AT], ":%" PRIu64, at.inner);
    return bookmark;
}

Bookmark bookmark_of_lesson(const App *app, const char *path)
{
    Bookmark bookmark = {0};
    set(&bookmark, BOOKMARK_OPEN, path);
    bookmark.values[BOOKMARK_PAGE] = phrase("%zu", app->lesson_player.page + 1);
    return bookmark;
}

void bookmark_write(const Bookmark *bookmark, Buffer *out)
{
    for (BookmarkKey key = 0; key < BOOKMARK_KEYS; key++)
        if (bookmark->values[key].text[0])
            buffer_add_format(out, "%s: %s\n", key_names[key], bookmark->values[key].text);
}

Bookmark bookmark_read(Text text)
{
    Bookmark bookmark = {0};
    Scanner scanner = {.rest = text};
    for (Field field; fields_next(&scanner, &field);)
        for (BookmarkKey key = 0; key < BOOKMARK_KEYS; key++)
            if (field_is(&field, key_names[key]))
                bookmark.values[key] = phrase_escaped(field.value);
    return bookmark;
}

static const char *value_of(const Bookmark *bookmark, BookmarkKey key)
{
    return bookmark->values[key].text[0] ? bookmark->values[key].text : NULL;
}

/* 0 unless the value is a number from 1 to `most`. */
static uint64_t number_of(const Bookmark *bookmark, BookmarkKey key, int64_t most)
{
    int64_t number = 0;
    return text_to_integer(text_of(bookmark->values[key].text), 1, most, &number) ? (uint64_t)number
                                                                                  : 0;
}

/* It has no data unless `name` is a file's. */
static Text read_answer(const Platform *platform, const char *name, Buffer *answer)
{
    Diagnostic ignored;
    buffer_free(answer);
    const bool read = name && input_read_path(asset_path(platform, name).text, answer, &ignored);
    return read ? buffer_text(answer) : (Text){0};
}

Options bookmark_open(OpenedBookmark *opened, const Bookmark *bookmark, const Platform *platform)
{
    opened->bookmark = *bookmark;
    bookmark = &opened->bookmark;
    if (!value_of(bookmark, BOOKMARK_OPEN))
        return (Options){0};
    opened->path = asset_path(platform, value_of(bookmark, BOOKMARK_OPEN));
    RunLocation at;
    const bool paused = location_read(text_of(bookmark->values[BOOKMARK_AT].text), &at);
    const char *compare = value_of(bookmark, BOOKMARK_COMPARE);
    return (Options){
        .path = opened->path.text,
        .strategy = value_of(bookmark, BOOKMARK_STRATEGY),
        .rules = value_of(bookmark, BOOKMARK_RULES),
        .tab = value_of(bookmark, BOOKMARK_VIEW),
        .layout = value_of(bookmark, BOOKMARK_LAYOUT),
        .task = value_of(bookmark, BOOKMARK_TASK),
        .seed = number_of(bookmark, BOOKMARK_SEED, MAX_TASK_SEED),
        .compare = compare,
        .answer = read_answer(platform, value_of(bookmark, BOOKMARK_ANSWER), &opened->answers[0]),
        .answer_path = value_of(bookmark, BOOKMARK_ANSWER),
        .second_answer = read_answer(platform, compare, &opened->answers[1]),
        .threads = (uint32_t)number_of(bookmark, BOOKMARK_THREADS, UINT32_MAX),
        .at = paused ? at.outer.step : number_of(bookmark, BOOKMARK_PAGE, INT64_MAX),
        .at_inside = paused ? at.inner : 0,
        .paused = paused,
    };
}
