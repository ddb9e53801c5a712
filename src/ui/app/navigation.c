#include "ui/app/navigation.h"

#include "cli/common/command.h"
#include "ui/app/answers/answers.h"
#include "ui/app/modes/edit_mode.h"
#include "ui/app/modes/task_mode.h"
#include "ui/app/overlays.h"
#include "ui/app/save_flow.h"

#include <unistd.h>

static void remember_lesson(App *app)
{
    const LessonPlayer *player = &app->lesson_player;
    LeftLesson *left = &app->left_lesson;
    buffer_free(&left->text);
    *left = (LeftLesson){player->file, .sequence = app->sequence};
    left->sequence.page = player->page;
    left->sequence.played = true;
    buffer_add(&left->text, buffer_text(&player->text));
    app->home.resume = phrase("Resume %s at page %zu", player->file.name.text, player->page + 1);
}

/* The mode is left after the edits are closed, so that it has no changes to pass on. */
void nav_go_home(App *app)
{
    overlays_close(app);
    edit_session_close(&app->editing);
    edit_history_free(&app->edit_history);
    app_set_mode(app, &home_mode);
    if (lesson_player_is_open(&app->lesson_player))
        remember_lesson(app);
    lesson_player_close(&app->lesson_player);
    task_player_close(&app->task);
    session_close(&app->session);
    answer_file_close(&app->answer_file);
    app->input_is_output = false;
    app->next_mode = NULL;
    app->compare_when_loaded = false;
    app->sequence = (LessonSequence){0};
    app->press = (Press){0};
}

/* A student's program keeps its school's rules, whatever it is run on. */
static void open_request(App *app, const OpenRequest *request)
{
    OpenRequest with_rules = *request;
    const RuleSet *rules = app->program.setup.rules;
    with_rules.choices.rules = rules ? rules->name : request->choices.rules;
    nav_go_home(app);
    session_open(&app->session, app->platform, &with_rules);
    answers_expect(app, NULL, request->start);
    app_set_mode(app, &play_mode);
}

void nav_open_case(App *app, uint32_t index)
{
    const SuiteList *suite = &app->program.suite;
    const Case *item = &suite->cases.cases[index];
    const StartPoint start = {LOCATION_AT(0), .playing = true};
    open_request(app, &(OpenRequest){.text = buffer_text(&suite->rows[index].input),
                                     .name = item->name,
                                     .edited_as = view_class_of(app->program.setup.puzzle),
                                     .start = start});
    answers_expect(app, item, start);
}

static void open_suite(App *app)
{
    nav_go_home(app);
    app_set_mode(app, &suite_mode);
}

static void open_path(App *app, const char *path, Text answer)
{
    const Path copy = path_format("%s%s", strcmp(path, "-") == 0 ? "./" : "", path);
    const StartPoint start = {LOCATION_AT(0), .playing = true, .at_mistake = answer.data != NULL};
    open_request(app, &(OpenRequest){.path = copy.text, .choices.answer = answer, .start = start});
}

void nav_open_file(App *app, const char *path)
{
    open_path(app, path, (Text){0});
}

static void open_drop(App *app, const char *path, const PendingNavigation *pending)
{
    AnswerFile answer = {.path = pending->answer};
    if (answer.path.text[0])
        answer_file_read(&answer);
    open_path(app, path, answer.text);
    if (answer.path.text[0])
        answers_expect_file(app, &answer);
    if (pending->message.text[0])
        app_announce(app, "%s", pending->message.text);
}

/* Text from the clipboard is an input, or the path of one. */
static void open_text(App *app, const char *text)
{
    const size_t length = strcspn(text, "\r\n");
    const Path path = path_expand(path_format("%.*s", (int)length, text).text);
    if (text[strspn(text, " \t\r\n")] == '\0')
        app_announce(app, "There is no text to paste");
    else if (text[length + strspn(text + length, "\r\n")] == '\0' && path.text[0] == '/' &&
             !app->platform->in_browser && access(path.text, F_OK) == 0)
        nav_open_file(app, path.text);
    else
        open_request(app, &(OpenRequest){.text = text_of(text),
                                         .name = "pasted text",
                                         .start = {LOCATION_AT(0), .playing = true}});
}

static void open_sequence(App *app, LessonSequence sequence)
{
    const CatalogueEntry *lesson = &app->home.catalogue.lessons[sequence.lesson];
    nav_open_file(app, asset_path(app->platform, lesson->file.text).text);
    app->sequence = sequence;
}

void nav_resume_lesson(App *app)
{
    const LeftLesson left = app->left_lesson;
    if (file_watch_is_on(&left.file.watch))
        nav_open_file(app, left.file.path.text);
    else
        open_request(app,
                     &(OpenRequest){.text = buffer_text(&left.text), .name = left.file.name.text});
    app->sequence = left.sequence;
}

Phrase nav_lesson_name(const App *app)
{
    const Catalogue *catalogue = &app->home.catalogue;
    const InputFile *file = &app->lesson_player.file;
    for (size_t i = 0; i < catalogue->lesson_count; i++) {
        const CatalogueEntry *lesson = &catalogue->lessons[i];
        if (path_is_same(asset_path(app->platform, lesson->file.text).text, file->path.text))
            return lesson->note;
    }
    return phrase("%s", path_stem(file->name.text).text);
}

static bool begin_demo(App *app, LessonSequence sequence, Diagnostic *error)
{
    const Catalogue *catalogue = &app->home.catalogue;
    const char *puzzle = app->options.path;
    if (catalogue->count == 0)
        return FAIL(error, NOWHERE, "%s", app->home.error.message.text);
    sequence.end = puzzle ? 0 : catalogue->lesson_count;
    for (size_t i = 0; puzzle && i < catalogue->count; i++) {
        const CatalogueSection *section = &catalogue->sections[i];
        if (text_equal_any_case(text_of(puzzle), text_of(section->puzzle.text))) {
            sequence.lesson = sequence.first = section->first_lesson;
            sequence.end = section->first_lesson + section->lesson_count;
        }
    }
    if (sequence.first == sequence.end)
        return FAIL(error, NOWHERE, "the catalogue has no lesson for %s",
                    puzzle ? puzzle : "any puzzle");
    open_sequence(app, sequence);
    return true;
}

/* An answer that came by a pipe, or with a shared page, cannot be read again. */
static void expect_answer_of_options(App *app)
{
    const Options *options = &app->options;
    AnswerFile file = {.watch = options->answer_watch, .text = options->answer};
    if (file_watch_is_on(&file.watch))
        file.path = path_format("%s", options->answer_path);
    if (options->answer.data || options->answer_path)
        answers_expect_file(app, &file);
}

bool nav_start(App *app, Diagnostic *error)
{
    const Options *options = &app->options;
    const LessonSequence sequence = {.page = MAX(options->at, 1) - 1, .played = options->paused};
    if (options->demo)
        return begin_demo(app, sequence, error);
    if (options->suite)
        open_suite(app);
    if (options->path)
        open_request(app, &(OpenRequest){.path = options->path,
                                         .choices = options_choices(options),
                                         .start = {{AT_STEP(options->at), options->at_inside},
                                                   .playing = !options->paused,
                                                   .at_mistake = options->at_mistake}});
    expect_answer_of_options(app);
    app->next_mode = mode_with_tab(options->tab);
    app->sequence = sequence;
    app->compare_when_loaded = options->compare != NULL;
    return true;
}

void nav_report_error(App *app)
{
    const InputFile *file = &app->session.file;
    app_set_mode(app, &play_mode);
    command_report(file->path.text[0] ? file->path.text : file->name.text,
                   &app->session.loaded.error);
}

void nav_show_page(App *app, size_t page, bool played)
{
    edit_session_close(&app->editing);
    edit_history_free(&app->edit_history);
    app_set_mode(app, &lesson_mode);
    app->next_mode = NULL;
    app->compare_when_loaded = false;
    app->sequence.page = page;
    if (!lesson_player_turn_to(&app->lesson_player, page, played))
        nav_report_error(app);
}

/* A window can start on the last page instead. A picture of that page would pass for another. */
static bool check_page(App *app, uint64_t pages_too_far)
{
    const Options *options = &app->options;
    if (pages_too_far == 0 || options->at == ENDLESS || !options_write_a_file(options))
        return true;
    session_show_error_in(
        &app->session, &app->lesson_player.file, (Buffer){0},
        (Diagnostic){.message = phrase("--at %s is past the last page, which is %s",
                                       phrase_number(options->at).text,
                                       phrase_number(options->at - pages_too_far).text),
                     .kind = DIAGNOSTIC_BAD_USAGE});
    nav_report_error(app);
    return false;
}

static void begin_lesson(App *app)
{
    LessonSequence sequence = app->sequence;
    const size_t count = app->lesson_player.lesson.page_count;
    const bool has_later = sequence.lesson + 1 < sequence.end;
    app->lesson_player.has_next_lesson = has_later || app->options.loop;
    if (sequence.page < count || sequence.page == ENDLESS || !has_later) {
        const size_t page = (size_t)MIN(sequence.page, count - 1);
        if (check_page(app, sequence.page - page))
            nav_show_page(app, page, sequence.played);
        return;
    }
    sequence.page -= count;
    sequence.lesson++;
    open_sequence(app, sequence);
}

bool nav_has_own_file(const App *app)
{
    const InputFile *file = &app->session.file;
    return file_watch_is_on(&file->watch) &&
           !path_is_inside(file->path.text, asset_path(app->platform, "maps").text) &&
           !path_is_inside(file->path.text, asset_path(app->platform, "assets").text);
}

static void show_loaded(App *app)
{
    Session *session = &app->session;
    if (nav_has_own_file(app))
        settings_change(&app->settings, (SettingsChange){.recent = session->file.path.text});
    if (!session->view || !session->view->class->prompt)
        app->prompt = (Prompt){0};
    if (session->loaded.is_lesson) {
        app_set_mode(app, &play_mode);
        lesson_player_close(&app->lesson_player);
    }
    if (session->loaded.is_lesson && lesson_player_open(&app->lesson_player, session))
        begin_lesson(app);
    else if (!session->view)
        nav_report_error(app);
    else if (app->mode == &task_mode && !task_follow_input(app))
        app_set_mode(app, &play_mode);
    else if (app->mode == &compare_mode)
        comparison_restart(&app->comparison);
    else if (app->compare_when_loaded)
        app_set_mode(app, &compare_mode);
}

void nav_on_loaded(App *app)
{
    app->needs_redraw = true;
    app->frame.hotspot_count = 0;
    answers_check_view(app);
    if (edit_session_is_open(&app->editing)) {
        edit_session_on_loaded(&app->editing);
        /* An edited input that cannot be solved is shown in the editor, and is no error. */
        if (!app->session.view)
            app_set_mode(app, &edit_mode);
    }
    if (app->session.load)
        return;
    const Mode *next = app->next_mode;
    app->next_mode = NULL;
    if (app->mode == &edit_mode)
        return;
    show_loaded(app);
    if (next)
        app_set_mode(app, next);
}

/* A page of a lesson has no file of its own, until it is edited and saved. */
static bool can_reload_input(const App *app)
{
    return app->session.file.path.text[0] && !session_is_piped(&app->session);
}

bool nav_can_reload(const App *app)
{
    return can_reload_input(app) || file_watch_is_on(&app->lesson_player.file.watch);
}

bool nav_file_has_changed(App *app, double elapsed)
{
    if (app->platform->in_browser)
        return false;
    if (app->mode == &lesson_mode)
        return lesson_player_has_changed(&app->lesson_player, elapsed);
    return !edit_session_is_unsaved(&app->editing) && !edit_is_typing_number(app) &&
           session_file_has_changed(&app->session, elapsed);
}

void nav_reload(App *app)
{
    if (can_reload_input(app)) {
        edit_session_suspend(&app->editing, &app->edit_history);
        if (app->mode->tab) {
            app->next_mode = app->mode;
            app_set_mode(app, &play_mode);
        }
        session_reload(&app->session);
        if (!app->session.load)
            nav_on_loaded(app); /* the load could not start, and the session shows why */
    } else if (nav_can_reload(app)) {
        remember_lesson(app);
        nav_resume_lesson(app);
    }
}

void nav_resume(App *app)
{
    PendingNavigation pending = app->pending;
    app->pending = (PendingNavigation){0};
    const char *argument = buffer_text(&pending.argument).data;
    if (pending.argument.failed)
        app_announce(app, "There is not enough memory to open this");
    else if (pending.target == NAV_HOME)
        nav_go_home(app);
    else if (pending.target == NAV_FILE)
        nav_open_file(app, argument);
    else if (pending.target == NAV_DROP)
        open_drop(app, argument, &pending);
    else if (pending.target == NAV_TEXT)
        open_text(app, argument);
    else if (pending.target == NAV_RELOAD)
        nav_reload(app);
    else if (pending.target == NAV_LESSON)
        nav_show_page(app, app->lesson_player.page, true);
    else if (pending.target == NAV_SUITE)
        open_suite(app);
    else if (pending.target == NAV_EXIT)
        app->quit = true;
    buffer_free(&pending.argument);
}

void nav_leave(App *app, NavTarget target, const char *argument)
{
    buffer_free(&app->pending.argument);
    app->pending.target = target;
    buffer_add(&app->pending.argument,
               argument ? (Text){argument, strlen(argument) + 1} : TEXT(""));
    if (edit_session_is_unsaved(&app->editing))
        save_flow_ask(app);
    else
        nav_resume(app);
}

void nav_leave_for_drop(App *app, const Drop *drop)
{
    DropPlan plan;
    Diagnostic error;
    if (!edit_take_number(app)) {
        app_announce(app, "Nothing was opened: correct the number first");
    } else if (drop_plan(drop, app->platform, &plan, &error)) {
        app->pending.answer = path_format("%s", plan.answer ? plan.answer : "");
        app->pending.message = plan.message;
        nav_leave(app, NAV_DROP, plan.input);
    } else {
        app->dialog =
            (Dialog){"Nothing was opened", error.message, .replies = {{"Close", NO_ACTION}}};
    }
}

/* A window that was opened by a pipe has no home screen behind it. */
void nav_go_back(App *app)
{
    if (lesson_player_is_open(&app->lesson_player))
        nav_leave(app, NAV_LESSON, NULL);
    else if (suite_list_is_open(&app->program.suite))
        nav_leave(app, NAV_SUITE, NULL);
    else
        nav_leave(app, session_is_piped(&app->session) ? NAV_EXIT : NAV_HOME, NULL);
}

void nav_turn_page(App *app, int64_t by)
{
    const size_t first = app->sequence.first;
    const size_t end = app->sequence.end;
    const size_t lesson = app->sequence.lesson;
    const int64_t page = (int64_t)app->lesson_player.page + by;
    const bool past_the_end = page >= (int64_t)app->lesson_player.lesson.page_count;
    if (page >= 0 && !past_the_end)
        nav_show_page(app, (size_t)page, by < 0);
    else if (past_the_end && app->lesson_player.has_next_lesson && end > 0)
        open_sequence(
            app, (LessonSequence){first, end, lesson + 1 < end ? lesson + 1 : first, 0, false});
    else if (past_the_end && app->lesson_player.has_next_lesson)
        nav_show_page(app, 0, false);
    else if (page < 0 && lesson > first)
        open_sequence(app, (LessonSequence){first, end, lesson - 1, ENDLESS, true});
}
