/* Each change is made to the attempt as it is stored now, so that another window's work stays. */
#include "ui/app/homework/work.h"

#include "core/base/files/input.h"
#include "core/base/files/save.h"

/* With --loop each visitor starts afresh, and there is no attempt. */
static bool has_attempt(const App *app)
{
    return app->work.attempt.count > 0;
}

static bool start_attempt(const App *app, Attempt *attempt, const char *student)
{
    const LessonPlayer *player = &app->lesson_player;
    const bool started = attempt_start(attempt, &player->lesson, player->file.name.text, student);
    if (!started)
        attempt_free(attempt);
    else if (file_watch_is_on(&player->file.watch))
        attempt->path = path_absolute_folder(player->file.path.text);
    return started;
}

static void replace_attempt(App *app, Attempt attempt)
{
    attempt_free(&app->work.attempt);
    app->work.attempt = attempt;
    app->lesson_player.student = attempt.student;
}

/* Takes up a student's stored attempt. With none stored, it starts from `otherwise`, or blank. */
static void load(App *app, const char *student, Attempt *otherwise)
{
    Attempt attempt;
    Attempt stored = {0};
    if (!start_attempt(app, &attempt, student))
        return;
    Attempt *from =
        progress_find(&app->work.progress, &attempt, false, &stored) ? &stored : otherwise;
    if (from)
        attempt_take_work(&attempt, &app->lesson_player.lesson, from);
    attempt_free(&stored);
    replace_attempt(app, attempt);
}

static Attempt *reload(App *app)
{
    load(app, app->work.attempt.student.text, &app->work.attempt);
    return &app->work.attempt;
}

static void save(App *app)
{
    Work *work = &app->work;
    Diagnostic error;
    const bool failed_before = work->is_unsaved;
    work->is_unsaved = !progress_save(&work->progress, &work->attempt, &error);
    if (work->is_unsaved && !failed_before)
        app_announce(app, "Your work is not being kept: %s", error.message.text);
}

/* Students may share a computer. Answers that were given before any name are handed in too. */
static void say_whose_work(App *app)
{
    const Attempt *attempt = &app->work.attempt;
    const char *where = app->touch ? "open Your work" : "press K";
    bool has_work = false;
    for (uint32_t i = 0; i < attempt->count; i++)
        has_work |= attempt_page_has_work(&attempt->pages[i]);
    if (attempt->student.text[0])
        app_announce(app, "This is the work of %s. If that is not you, %s", attempt->student.text,
                     where);
    else if (has_work && lesson_has_homework(&app->lesson_player.lesson))
        app_announce(app, "This homework has been started. If that was not you, %s and erase it",
                     where);
}

void work_open(App *app)
{
    Attempt blank;
    Attempt latest = {0};
    attempt_free(&app->work.attempt);
    app->work.followed_page = 0;
    if (app->options.loop || !start_attempt(app, &blank, ""))
        return;
    progress_find(&app->work.progress, &blank, true, &latest);
    load(app, latest.student.text, NULL);
    say_whose_work(app);
    attempt_free(&latest);
    attempt_free(&blank);
}

/* Homework, and a shared page, are opened again in order to go on with them. */
size_t work_first_page(const App *app)
{
    const Attempt *attempt = &app->work.attempt;
    const bool is_shared = app->platform->in_browser && !attempt->finished &&
                           path_below(attempt->path.text, "/" SHARED_FOLDER);
    return is_shared || lesson_has_homework(&app->lesson_player.lesson) ? attempt->place : 0;
}

static uint64_t hash_of_steps(const App *app)
{
    return text_hash(buffer_text(&app->lesson_player.task.lines));
}

void work_enter_page(App *app)
{
    LessonPlayer *player = &app->lesson_player;
    TaskPlayer *task = &player->task;
    Diagnostic error;
    if (task->task && work_needs_name(app)) {
        task->reply.sentence =
            phrase("This is an example. Each student gets an input of their own.");
    } else if (task->task && has_attempt(app)) {
        const AttemptPage *page = &reload(app)->pages[player->page];
        if (page->task.seed == 0 || task_player_open(task, page->task, TEXT(""), &error)) {
            task_player_replay(task, attempt_current_steps(page));
        } else {
            task_player_close(task);
            app_announce(app, "Cannot start the task: %s", error.message.text);
        }
    }
    app->work.followed_steps = hash_of_steps(app);
}

/* After the student's own steps, a reloaded address has only the cursor to add. */
void work_restore_steps(App *app, Text steps)
{
    TaskPlayer *task = &app->lesson_player.task;
    const Text own = buffer_text(&task->lines);
    if (task->task && !lesson_player_page(&app->lesson_player)->is_homework &&
        text_starts_with(steps, own))
        task_player_replay(task, text_from(steps, own.length));
}

void work_follow(App *app)
{
    const LessonPlayer *player = &app->lesson_player;
    const bool has_new_steps = player->task.task && hash_of_steps(app) != app->work.followed_steps;
    if (!has_attempt(app) || (!has_new_steps && player->page == app->work.followed_page))
        return;
    AttemptPage *page = &reload(app)->pages[player->page];
    if (has_new_steps && !work_needs_name(app))
        attempt_follow_steps(page, buffer_text(&player->task.lines));
    app->work.followed_steps = hash_of_steps(app);
    app->work.attempt.place = app->work.followed_page = player->page;
    save(app);
}

void work_answer(App *app, size_t choice)
{
    if (!has_attempt(app))
        return;
    AttemptPage *page = &reload(app)->pages[app->lesson_player.page];
    page->answer = page->answer > 0 ? page->answer : choice;
    save(app);
}

void work_finish(App *app)
{
    if (!has_attempt(app))
        return;
    reload(app)->finished = true;
    save(app);
}

/* Work with no name moves to the name. No copy stays, which work_erase would not reach. */
void work_set_student(App *app, const char *name, bool keeps_work)
{
    Attempt *current = reload(app);
    const bool had_no_name = !current->student.text[0];
    Attempt blank;
    load(app, name, keeps_work ? current : NULL);
    if (had_no_name && app->work.attempt.student.text[0] && start_attempt(app, &blank, "")) {
        progress_save(&app->work.progress, &blank, IGNORED_ERROR);
        attempt_free(&blank);
    }
    save(app);
}

void work_erase(App *app)
{
    Attempt blank;
    if (!start_attempt(app, &blank, app->work.attempt.student.text))
        return;
    replace_attempt(app, blank);
    save(app);
}

bool work_hand_in(App *app, const char *path, Diagnostic *error)
{
    Buffer text = {0};
    attempt_write(reload(app), false, &text);
    const bool saved = save_buffer(path, &text, error);
    buffer_free(&text);
    return saved;
}

/* The file may have gone. In a browser, another shared page may have another lesson at that path.
 */
static bool lesson_is_still_there(const Attempt *attempt)
{
    const char *path = attempt->path.text;
    FileWatch watch;
    Buffer text = {0};
    Lesson lesson = {0};
    Attempt blank = {0};
    file_watch_start(&watch, path);
    const bool is_there = file_watch_is_on(&watch) && input_read_path(path, &text, IGNORED_ERROR) &&
                          lesson_parse(&lesson, buffer_text(&text), path, IGNORED_ERROR) &&
                          attempt_start(&blank, &lesson, attempt->lesson.text, "") &&
                          attempt_has_same_lesson(&blank, attempt);
    attempt_free(&blank);
    lesson_free(&lesson);
    buffer_free(&text);
    return is_there;
}

static void offer_resume(App *app, const Attempt *attempt)
{
    if (attempt->finished && attempt->place + 1 >= attempt->count)
        return;
    destination_keep(&app->resume,
                     (Destination){.path = attempt->path.text,
                                   .lessons = {.page = attempt->place, .played = true}});
    home_offer_resume(&app->home, attempt->lesson.text, attempt->place);
}

void work_update_home(App *app, bool offers_resume)
{
    const Catalogue *catalogue = &app->home.catalogue;
    bool is_known[MAX_LESSONS] = {false};
    Buffer all = {0};
    progress_read(&app->work.progress, &all);
    for (Text rest = buffer_text(&all); rest.length > 0;) {
        Attempt attempt;
        const bool is_read = attempt_read(&attempt, attempt_cut_text(&rest), IGNORED_ERROR);
        const size_t index = catalogue_find_lesson(catalogue, attempt.path.text);
        if (is_read && index < catalogue->lesson_count && !is_known[index]) {
            is_known[index] = true;
            app->home.is_finished[index] = attempt.finished;
        }
        if (is_read && offers_resume && lesson_is_still_there(&attempt)) {
            offers_resume = false;
            offer_resume(app, &attempt);
        }
        attempt_free(&attempt);
    }
    buffer_free(&all);
}
