#include "ui/app/navigation.h"

#include "core/base/files/input.h"
#include "ui/app/answers/answers.h"
#include "ui/app/editing.h"
#include "ui/app/homework/work.h"
#include "ui/app/run_flow.h"
#include "ui/model/history.h"

/* The mode is left after the edits are closed, so that it has no changes to pass on. */
static void go_home(App *app)
{
    const LessonPlayer *player = &app->lesson_player;
    if (lesson_player_is_open(player)) {
        destination_keep(&app->resume, lesson_player_place(player));
        home_offer_resume(&app->home, player->file.name.text, player->page);
    }
    app_close_overlays(app);
    edit_session_close(&app->editing);
    app_set_mode(app, &home_mode);
    lesson_player_close(&app->lesson_player);
    attempt_free(&app->work.attempt);
    task_player_close(&app->task);
    session_close(&app->session);
    buffer_free(&app->answer_file.buffer);
    buffer_free(&app->log_file.buffer);
    app->answer_file = app->log_file = (AnswerFile){0};
    app->task_tab = (TaskTab){0};
    app->input_is_output = false;
    app->arriving = (Destination){0};
    app->press = (Press){0};
}

/* The tab of a mode is none of the view's, so it waits with the rest. */
static void start_loading(App *app, Destination to)
{
    app->arriving = to;
    app->arriving.path = app->arriving.name = NULL; /* these two may not last */
    if (mode_with_tab(to.choices.tab))
        to.choices.tab = NULL;
    /* An edit of a lesson's page waits until the lesson has loaded. */
    if (to.tries_page && !lesson_player_is_open(&app->lesson_player)) {
        to.edit = (Text){0};
        to.edited_as = NULL;
    }
    session_open(&app->session, app->platform, &to);
    app_set_mode(app, &play_mode);
}

/* A picked program goes along to an input, once its puzzle is known. It ends at the home screen. */
static bool ends_program(const Program *program, const Destination *to)
{
    const bool is_home = to->kind == GO_TO_INPUT && !to->path && !to->text.data;
    return to->kind == GO_TO_PROGRAM || trial_list_is_open(&program->trials) ||
           (is_home && program_is_picked(program));
}

static void open_next(App *app)
{
    go_home(app);
    arena_free(&app->opened.memory);
    app->opened = app->next;
    app->next = (KeptDestination){0};
    app->opened.to.lessons.loops = app->options.loop;
    Destination to = app->opened.to;
    const CatalogueEntry *lesson = &app->home.catalogue.lessons[to.lessons.lesson];
    const Path lesson_path = asset_path(app->platform, lesson->file.text);
    to.path = to.lessons.end > 0 ? lesson_path.text : to.path;
    if (to.message)
        app_announce(app, "%s", to.message);
    if (ends_program(&app->program, &to))
        program_close(&app->program);
    if (to.kind == GO_TO_PROGRAM) {
        program_open_file(&app->program, app->platform, to.path, app->options.timeout,
                          to.name ? to.name : "", to.choices.rules ? to.choices.rules : "");
        app_set_mode(app, &trial_mode);
    } else if (to.kind == GO_TO_SUITE && suite_list_is_open(&app->program.suite)) {
        app_set_mode(app, &suite_mode);
    } else if (to.path || to.text.data) {
        answers_expect(app, &to);
        start_loading(app, to);
    } else {
        work_update_home(app, !app->home.resume.text[0]);
    }
}

/* A window can start on the last page instead. A picture of that page would pass for another. */
static void refuse_page(App *app, const LessonSequence *sequence, size_t page_count)
{
    const Phrase message = phrase("--at %s is past the last page, which is %s",
                                  phrase_number(sequence->pages_passed + sequence->page + 1).text,
                                  phrase_number(sequence->pages_passed + page_count).text);
    session_show_error_in(&app->session, &app->lesson_player.file, (Buffer){0},
                          (Diagnostic){.message = message, .kind = DIAGNOSTIC_BAD_USAGE});
    app_report_error(app);
}

/* The page's input is opened as any other is, while the lesson stays open behind it. */
static void try_page(App *app, Destination to)
{
    const Phrase name = app->session.file.name;
    to.text = buffer_text(&lesson_player_page(&app->lesson_player)->input->text);
    to.name = name.text;
    app_set_mode(app, &play_mode);
    start_loading(app, to);
}

static void arrive_in_lesson(App *app, const Destination *to)
{
    LessonPlayer *player = &app->lesson_player;
    LessonSequence sequence = to->lessons;
    const size_t count = player->lesson.page_count;
    work_open(app);
    if (sequence.page == 0 && !to->names_step && !to->tries_page)
        sequence.page = work_first_page(app);
    if (sequence_pass_lesson(&sequence, count)) {
        app_go(app, (Destination){.lessons = sequence});
    } else if (sequence.must_exist && sequence.page >= count) {
        refuse_page(app, &sequence, count);
    } else {
        lesson_show_page(app, (size_t)MIN(sequence.page, count - 1), sequence.played);
        if (app->mode == &lesson_mode && to->tries_page &&
            !lesson_player_page(player)->is_homework) {
            try_page(app, *to);
        } else if (app->mode == &lesson_mode) {
            lesson_player_restore(player, to);
            work_restore_steps(app, to->steps);
            work_follow(app);
        }
    }
}

static void arrive_at_view(App *app, const Destination *to)
{
    if (to->camera.zoom > 0 && !mode_with_tab(to->choices.tab))
        app->session.view->camera = to->camera;
    if (app->mode->on_loaded && !app->mode->on_loaded(app))
        app_set_mode(app, &play_mode);
    if (to->compares)
        app_enter_mode(app, &compare_mode, to);
}

/* One undo leads back to the input as it was opened or saved. */
static void arrive_with_edit(App *app, const Destination *to)
{
    Buffer file = {0};
    const bool read = app_can_reload_input(app) &&
                      input_read_path(app->session.file.path.text, &file, IGNORED_ERROR);
    if (edit_open(app))
        edit_session_set_saved(&app->editing, read ? buffer_text(&file) : to->text,
                               to->start.at.outer.step);
    buffer_free(&file);
}

static void arrive(App *app, const Destination *to)
{
    Session *session = &app->session;
    const Mode *mode = mode_with_tab(to->choices.tab);
    if (!session->view && !session->loaded.is_lesson && !session->edited_as)
        run_flow_explain_refusal(app);
    if (to->edit.data && session->edited_as)
        arrive_with_edit(app, to);
    if (app_has_own_file(app))
        settings_change(&app->settings, (SettingsChange){.recent = session->file.path.text});
    if (session->view)
        session_restore(session, to);
    if (!session->view || !session->view->class->prompt)
        app->prompt = (Prompt){0};
    if (session->loaded.is_lesson) {
        app_set_mode(app, &play_mode);
        lesson_player_close(&app->lesson_player);
    }
    if (session->loaded.is_lesson && lesson_player_open(&app->lesson_player, session, to->lessons))
        arrive_in_lesson(app, to);
    else if (session->view)
        arrive_at_view(app, to);
    else if (!mode || !session->edited_as)
        app_report_error(app);
    if (mode && !session->load)
        app_enter_mode(app, mode, to);
    else if (!session->view && !session->load)
        app->arriving = *to; /* for when the file has been mended */
}

static void arrive_at_attempt(App *app, const Destination *to)
{
    app_set_mode(app, &play_mode);
    app_enter_mode(app, &review_mode, to);
    if (app->mode != &review_mode)
        app_report_error(app);
}

static void on_loaded(App *app)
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
    const Destination to = app->arriving;
    app->arriving = (Destination){0};
    if (app->session.loaded.is_attempt)
        arrive_at_attempt(app, &to);
    else if (app->mode != &edit_mode)
        arrive(app, &to);
}

/* A mode with a tab is left while the file is read, and entered again after that. */
static void reload(App *app)
{
    if (app_can_reload_input(app)) {
        app->arriving.lessons = app->opened.to.lessons; /* it may be a lesson that was refused */
        edit_session_suspend(&app->editing);
        if (app->mode == &review_mode) {
            app->arriving.start.at = LOCATION_AT(app->review.row + 1);
            app_set_mode(app, &play_mode);
        }
        if (app->mode->tab) {
            app->arriving.choices.tab = app->mode->tab;
            app_set_mode(app, &play_mode);
        }
        session_reload(&app->session);
        if (!app->session.load)
            on_loaded(app); /* the load could not start, and the session shows why */
    } else if (file_watch_is_on(&app->lesson_player.file.watch)) {
        destination_keep(&app->next, lesson_player_place(&app->lesson_player));
        open_next(app);
    }
}

void nav_follow(App *app)
{
    if (app->mode == &lesson_mode)
        work_follow(app);
    if (app->leaving == LEAVING_ASKED && run_flow_offer(app, app->next.to)) {
        app->leaving = LEAVING_NOT;
        app->needs_redraw = true;
    }
    if (app->leaving == LEAVING_ASKED && edit_session_is_unsaved(&app->editing))
        save_flow_ask(app);
    if (app->leaving != LEAVING_ASKED && app->leaving != LEAVING_NOW)
        return;
    app->leaving = LEAVING_NOT;
    app->needs_redraw = true;
    if (app->platform->history)
        app->platform->history->leave();
    if (app->next.to.kind == GO_EXIT)
        app->quit = true;
    else if (app->next.to.kind == GO_RELOAD)
        reload(app);
    else if (app->next.to.kind == GO_TO_PAGE)
        lesson_show_page(app, app->lesson_player.page, true);
    else
        open_next(app);
}

bool nav_take_load(App *app, bool wait)
{
    if (!session_take_load(&app->session, wait))
        return false;
    on_loaded(app);
    nav_follow(app);
    return true;
}

bool nav_start(App *app, Destination start, Diagnostic *error)
{
    const Home *home = &app->home;
    const char *settings = app->settings.file.text;
    if (!app->options.loop && !app->options.fresh)
        app->work.progress =
            (LessonProgress){settings[0] ? path_beside(settings, "progress") : (Path){""},
                             .storage = app->platform->storage};
    if (start.kind == GO_TO_LESSONS && home->catalogue.count == 0)
        return FAIL(error, NOWHERE, "%s", home->error.message.text);
    if (start.kind == GO_TO_LESSONS &&
        !sequence_pick(&start.lessons, &home->catalogue, start.name, error))
        return false;
    if (start.kind == GO_TO_LESSONS)
        start.choices.tab = NULL;
    if (program_is_open(&app->program))
        start.choices.threads = 0; /* they are the program's */
    app_go(app, start);
    if (app->options.command && app->leaving == LEAVING_ASKED)
        app->leaving = LEAVING_NOW; /* the file before "--" is an input, even if it could be run */
    nav_follow(app);
    return true;
}

void nav_close(App *app)
{
    go_home(app);
    progress_free(&app->work.progress);
    arena_free(&app->next.memory);
    arena_free(&app->opened.memory);
    arena_free(&app->resume.memory);
    arena_free(&app->offered.memory);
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
