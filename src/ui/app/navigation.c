#include "ui/app/navigation.h"

#include "cli/common/command.h"
#include "ui/app/edit_mode.h"

#include <unistd.h>

static void leave(App *app, Screen screen)
{
    recording_stop(&app->recording);
    file_dialog_close(&app->file_dialog);
    comparison_stop(&app->comparison);
    app->compare_when_loaded = false;
    lesson_player_close(&app->lesson_player);
    edit_session_close(&app->editing);
    session_close(&app->session);
    app->wants_editor = false;
    app->dialog = (Dialog){0};
    app->sequence = (LessonSequence){0};
    app->prompt = (Prompt){0};
    app->press = (Press){0};
    app->help = false;
    app->screen = screen;
}

void nav_go_home(App *app)
{
    leave(app, SCREEN_HOME);
}

static void open_request(App *app, const OpenRequest *request)
{
    leave(app, SCREEN_PLAYER);
    session_open(&app->session, request);
}

void nav_open_file(App *app, const char *path)
{
    const Path copy = path_format("%s%s", strcmp(path, "-") == 0 ? "./" : "", path);
    open_request(app, &(OpenRequest){.path = copy.text, .at = LOCATION_AT(0), .playing = true});
}

void nav_open_text(App *app, const char *text)
{
    const size_t length = strcspn(text, "\r\n");
    const Path path = path_expand(path_format("%.*s", (int)length, text).text);
    if (text[strspn(text, " \t\r\n")] == '\0')
        app_announce(app, "There is no text to paste");
    else if (text[length + strspn(text + length, "\r\n")] == '\0' && path.text[0] == '/' &&
             access(path.text, F_OK) == 0)
        nav_open_file(app, path.text);
    else
        open_request(app, &(OpenRequest){.text = text_of(text),
                                         .name = "pasted text",
                                         .at = LOCATION_AT(0),
                                         .playing = true});
}

static void open_sequence(App *app, LessonSequence sequence)
{
    const CatalogueSection *section = &app->home.catalogue.sections[sequence.section];
    nav_open_file(app, path_of_asset(section->lesson.file.text).text);
    app->sequence = sequence;
}

static bool begin_demo(App *app, Diagnostic *error)
{
    const Catalogue *catalogue = &app->home.catalogue;
    const char *puzzle = app->options.path;
    LessonSequence sequence = app->sequence;
    if (catalogue->count == 0)
        return FAIL(error, NOWHERE, "%s", app->home.error.message.text);
    for (sequence.on = !puzzle; sequence.section < catalogue->count; sequence.section++) {
        const char *name = catalogue->sections[sequence.section].puzzle.text;
        if (!puzzle || text_equal_any_case(text_of(puzzle), text_of(name))) {
            open_sequence(app, sequence);
            return true;
        }
    }
    return FAIL(error, NOWHERE, "the catalogue has no lesson for %s", puzzle ? puzzle : "");
}

bool nav_start(App *app, Diagnostic *error)
{
    const Options *options = &app->options;
    const LessonSequence sequence = {.page = MAX(options->at, 1) - 1, .played = options->paused};
    catalogue_load(&app->home.catalogue, &app->home.error);
    app->sequence = sequence;
    if (options->demo)
        return begin_demo(app, error);
    if (options->path)
        open_request(app, &(OpenRequest){.path = options->path,
                                         .choices = options_choices(options),
                                         .at = {AT_STEP(options->at), options->at_inside},
                                         .at_mistake = options->at_mistake,
                                         .playing = !options->paused});
    app->wants_editor = options->edit;
    app->sequence = sequence;
    app->compare_when_loaded = options->compare != NULL;
    return true;
}

static void report_refusal(App *app)
{
    const Session *session = &app->session;
    comparison_stop(&app->comparison);
    app->screen = SCREEN_PLAYER;
    app->prompt = (Prompt){0};
    command_report(session->path.text[0] ? session->path.text : session->name.text,
                   &session->loaded.error);
}

void nav_show_page(App *app, size_t page, bool played)
{
    edit_session_close(&app->editing);
    app->screen = SCREEN_LESSON;
    app->prompt = (Prompt){0};
    app->sequence.page = page;
    if (!lesson_player_turn_to(&app->lesson_player, page, played))
        report_refusal(app);
}

static void begin_lecture(App *app)
{
    LessonSequence sequence = app->sequence;
    const size_t count = app->lesson_player.lesson.page_count;
    const bool has_later = sequence.on && sequence.section + 1 < app->home.catalogue.count;
    app->lesson_player.has_next_lesson = has_later || app->options.loop;
    if (sequence.page < count || sequence.page == ENDLESS || !has_later) {
        nav_show_page(app, (size_t)MIN(sequence.page, count - 1), sequence.played);
        return;
    }
    sequence.page -= count;
    sequence.section++;
    open_sequence(app, sequence);
}

static bool is_asset(const char *path)
{
    const Path absolute = path_absolute(path);
    return text_starts_with(text_of(absolute.text), text_of(path_of_asset("maps").text)) ||
           text_starts_with(text_of(absolute.text), text_of(path_of_asset("assets").text));
}

bool nav_has_own_file(const App *app)
{
    return file_watch_is_on(&app->session.watch) && !is_asset(app->session.path.text);
}

static CompareWith compare_with_of(const Options *options)
{
    return options->second_answer.data ? (CompareWith){.answer = options->second_answer,
                                                       .name = path_name(options->compare)}
                                       : (CompareWith){.strategy = options->compare};
}

void nav_on_loaded(App *app)
{
    Session *session = &app->session;
    if (edit_session_is_open(&app->editing))
        edit_session_on_loaded(&app->editing);
    if (edit_session_is_open(&app->editing) && !session->view)
        editing_start(app);
    if (session->load || app->editing.shown)
        return;
    if (nav_has_own_file(app) && settings_add_recent(&app->settings, session->path.text))
        settings_save(&app->settings);
    if (!session->view)
        comparison_stop(&app->comparison);
    if (!session->view || !session->view->class->prompt)
        app->prompt = (Prompt){0};
    if (session->loaded.is_lesson && lesson_player_open(&app->lesson_player, session))
        begin_lecture(app);
    else if (!session->view)
        report_refusal(app);
    else if (app->comparison.first)
        comparison_restart(&app->comparison);
    else if (app->compare_when_loaded)
        comparison_start(&app->comparison, session, compare_with_of(&app->options));
    if (app->wants_editor)
        editing_start(app);
}

void nav_switch_comparing(App *app)
{
    app->prompt = (Prompt){0};
    if (app->comparison.first)
        comparison_stop(&app->comparison);
    else if (!app->session.load && comparison_is_possible(&app->session))
        comparison_start(&app->comparison, &app->session, (CompareWith){0});
}

void compare_update(App *app, bool wait)
{
    Comparison *comparison = &app->comparison;
    Diagnostic error;
    if (!comparison->first)
        return;
    if (!comparison_take_load(comparison, wait, &error)) {
        if (app->compare_when_loaded) {
            session_refuse(&app->session,
                           &(Diagnostic){.message = phrase("--compare: %s", error.message.text)});
            app->session.loaded.bad_usage = true;
            report_refusal(app);
        } else {
            app_announce(app, "Cannot compare: %s", error.message.text);
        }
    }
    if (comparison->leader || !comparison->first)
        app->compare_when_loaded = false;
    if (comparison->leader)
        comparison_follow(comparison, wait);
}

void nav_reload(App *app)
{
    if (lesson_player_is_open(&app->lesson_player) && file_watch_is_on(&app->lesson_player.watch)) {
        const LessonSequence sequence = {app->sequence.on, app->sequence.section,
                                         app->lesson_player.page, true};
        nav_open_file(app, app->lesson_player.path.text);
        app->sequence = sequence;
    } else if (nav_can_reload(app)) {
        app->wants_editor |= app->editing.shown;
        app->prompt = app->editing.shown ? (Prompt){0} : app->prompt;
        edit_session_close(&app->editing);
        session_reload(&app->session);
    }
}

void nav_turn_page(App *app, int64_t by)
{
    const LessonSequence sequence = app->sequence;
    const size_t sections = app->home.catalogue.count;
    const int64_t page = (int64_t)app->lesson_player.page + by;
    const bool past_the_end = page >= (int64_t)app->lesson_player.lesson.page_count;
    if (page >= 0 && !past_the_end)
        nav_show_page(app, (size_t)page, by < 0);
    else if (past_the_end && app->lesson_player.has_next_lesson && sequence.on)
        open_sequence(app, (LessonSequence){true, (sequence.section + 1) % sections, 0, false});
    else if (past_the_end && app->lesson_player.has_next_lesson)
        nav_show_page(app, 0, false);
    else if (page < 0 && sequence.on && sequence.section > 0)
        open_sequence(app, (LessonSequence){true, sequence.section - 1, ENDLESS, true});
}
