#include "ui/errands.h"

#include "cli/common/command.h"
#include "ui/edit/editing.h"

#include <unistd.h>

static void leave(App *app, Screen screen)
{
    recording_stop(&app->recording);
    browser_close(&app->browser);
    comparison_stop(&app->comparison);
    app->wants_rival = false;
    lecture_close(&app->lecture);
    draft_close(&app->draft);
    session_close(&app->session);
    app->wants_editor = false;
    app->dialog = (Dialog){0};
    app->course = (Course){0};
    app->prompt = (Prompt){0};
    app->press = (Press){0};
    app->help = false;
    app->screen = screen;
}

void errand_go_home(App *app)
{
    leave(app, SCREEN_HOME);
}

static void open_request(App *app, const Request *request)
{
    leave(app, SCREEN_PLAYER);
    session_open(&app->session, request);
}

void errand_open_file(App *app, const char *path)
{
    const Path copy = path_format("%s%s", strcmp(path, "-") == 0 ? "./" : "", path);
    open_request(app, &(Request){.path = copy.text, .at = BOOKMARK_AT(0), .playing = true});
}

void errand_open_text(App *app, const char *text)
{
    const size_t length = strcspn(text, "\r\n");
    const Path path = path_expand(path_format("%.*s", (int)length, text).text);
    if (text[strspn(text, " \t\r\n")] == '\0')
        app_announce(app, "There is no text to paste");
    else if (text[length + strspn(text + length, "\r\n")] == '\0' && path.text[0] == '/' &&
             access(path.text, F_OK) == 0)
        errand_open_file(app, path.text);
    else
        open_request(app, &(Request){.text = text_of(text),
                                     .name = "pasted text",
                                     .at = BOOKMARK_AT(0),
                                     .playing = true});
}

static void open_course(App *app, Course course)
{
    const Shelf *shelf = &app->home.catalogue.shelves[course.shelf];
    errand_open_file(app, path_of_asset(shelf->lesson.file.text).text);
    app->course = course;
}

static bool begin_demo(App *app, Diagnostic *error)
{
    const Catalogue *catalogue = &app->home.catalogue;
    const char *puzzle = app->options.path;
    Course course = app->course;
    if (catalogue->count == 0)
        return FAIL(error, NOWHERE, "%s", app->home.error.message.text);
    for (course.on = !puzzle; course.shelf < catalogue->count; course.shelf++) {
        const char *name = catalogue->shelves[course.shelf].puzzle.text;
        if (!puzzle || text_equal_any_case(text_of(puzzle), text_of(name))) {
            open_course(app, course);
            return true;
        }
    }
    return FAIL(error, NOWHERE, "the catalogue has no lesson for %s", puzzle ? puzzle : "");
}

bool errand_begin(App *app, Diagnostic *error)
{
    const Options *options = &app->options;
    const Course course = {.page = MAX(options->at, 1) - 1, .played = options->paused};
    catalogue_load(&app->home.catalogue, &app->home.error);
    app->course = course;
    if (options->demo)
        return begin_demo(app, error);
    if (options->path)
        open_request(app, &(Request){.path = options->path,
                                     .choices = options_choices(options),
                                     .at = {AT_STEP(options->at), options->at_inside},
                                     .at_mistake = options->at_mistake,
                                     .playing = !options->paused});
    app->wants_editor = options->edit;
    app->course = course;
    app->wants_rival = options->compare != NULL;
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

void errand_show_page(App *app, size_t page, bool played)
{
    draft_close(&app->draft);
    app->screen = SCREEN_LESSON;
    app->prompt = (Prompt){0};
    app->course.page = page;
    if (!lecture_turn_to(&app->lecture, page, played))
        report_refusal(app);
}

static void begin_lecture(App *app)
{
    Course course = app->course;
    const size_t count = app->lecture.lesson.page_count;
    const bool has_later = course.on && course.shelf + 1 < app->home.catalogue.count;
    app->lecture.has_sequel = has_later || app->options.loop;
    if (course.page < count || course.page == ENDLESS || !has_later) {
        errand_show_page(app, (size_t)MIN(course.page, count - 1), course.played);
        return;
    }
    course.page -= count;
    course.shelf++;
    open_course(app, course);
}

static bool is_asset(const char *path)
{
    const Path absolute = path_absolute(path);
    return text_starts_with(text_of(absolute.text), text_of(path_of_asset("maps").text)) ||
           text_starts_with(text_of(absolute.text), text_of(path_of_asset("assets").text));
}

bool errand_has_own_file(const App *app)
{
    return watch_is_on(&app->session.watch) && !is_asset(app->session.path.text);
}

static Rival rival_of(const Options *options)
{
    return options->second_answer.data
               ? (Rival){.answer = options->second_answer, .name = path_name(options->compare)}
               : (Rival){.strategy = options->compare};
}

void errand_arrive(App *app)
{
    Session *session = &app->session;
    if (draft_is_open(&app->draft))
        draft_arrive(&app->draft);
    if (draft_is_open(&app->draft) && !session->view)
        editing_start(app);
    if (session->load || app->draft.shown)
        return;
    if (errand_has_own_file(app) && settings_add_recent(&app->settings, session->path.text))
        settings_save(&app->settings);
    if (!session->view)
        comparison_stop(&app->comparison);
    if (!session->view || !session->view->class->prompt)
        app->prompt = (Prompt){0};
    if (session->loaded.is_lesson && lecture_open(&app->lecture, session))
        begin_lecture(app);
    else if (!session->view)
        report_refusal(app);
    else if (app->comparison.first)
        comparison_restart(&app->comparison);
    else if (app->wants_rival)
        comparison_start(&app->comparison, session, rival_of(&app->options));
    if (app->wants_editor)
        editing_start(app);
}

void errand_switch_comparing(App *app)
{
    app->prompt = (Prompt){0};
    if (app->comparison.first)
        comparison_stop(&app->comparison);
    else if (!app->session.load && comparison_is_possible(&app->session))
        comparison_start(&app->comparison, &app->session, (Rival){0});
}

void errand_keep_comparing(App *app, bool wait)
{
    Comparison *comparison = &app->comparison;
    Diagnostic error;
    if (!comparison->first)
        return;
    if (!comparison_take_load(comparison, wait, &error)) {
        if (app->wants_rival) {
            session_refuse(&app->session,
                           &(Diagnostic){.message = phrase("--compare: %s", error.message.text)});
            app->session.loaded.bad_usage = true;
            report_refusal(app);
        } else {
            app_announce(app, "Cannot compare: %s", error.message.text);
        }
    }
    if (comparison->leader || !comparison->first)
        app->wants_rival = false;
    if (comparison->leader)
        comparison_follow(comparison, wait);
}

void errand_reload(App *app)
{
    if (lecture_is_open(&app->lecture) && watch_is_on(&app->lecture.watch)) {
        const Course course = {app->course.on, app->course.shelf, app->lecture.page, true};
        errand_open_file(app, app->lecture.path.text);
        app->course = course;
    } else if (errand_can_reload(app)) {
        app->wants_editor |= app->draft.shown;
        app->prompt = app->draft.shown ? (Prompt){0} : app->prompt;
        draft_close(&app->draft);
        session_reload(&app->session);
    }
}

void errand_turn_page(App *app, int64_t by)
{
    const Course course = app->course;
    const size_t shelves = app->home.catalogue.count;
    const int64_t page = (int64_t)app->lecture.page + by;
    const bool past_the_end = page >= (int64_t)app->lecture.lesson.page_count;
    if (page >= 0 && !past_the_end)
        errand_show_page(app, (size_t)page, by < 0);
    else if (past_the_end && app->lecture.has_sequel && course.on)
        open_course(app, (Course){true, (course.shelf + 1) % shelves, 0, false});
    else if (past_the_end && app->lecture.has_sequel)
        errand_show_page(app, 0, false);
    else if (page < 0 && course.on && course.shelf > 0)
        open_course(app, (Course){true, course.shelf - 1, ENDLESS, true});
}
