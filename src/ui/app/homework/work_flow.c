/* What is asked about the student's work: their name, and what to do at the end of a lesson. */
#include "ui/app/homework/work.h"

#include "ui/model/homework/task_score.h"

static Reply choice(const char *label, WorkRequest request)
{
    return (Reply){label, {ACTION_WORK, request}};
}

static void close_box(App *app)
{
    app->work.box = (WorkBox){0};
    app->prompt = (Prompt){0};
}

static void ask_name(App *app, WorkRequest purpose)
{
    const Phrase *student = &app->work.attempt.student;
    const bool corrects = purpose == WORK_GIVE_NAME && student->text[0];
    WorkBox *box = &app->work.box;
    *box = (WorkBox){"Your name or student number", .asks_name = true,
                     .choices = {choice("OK", purpose)}, .count = 1};
    box->lines[0] = phrase(
        "Type it as your teacher asked.%s",
        lesson_has_homework(&app->lesson_player.lesson) ? " Your input is made from it." : "");
    if (corrects)
        box->lines[1] = phrase("Another name starts any homework task again. The steps so far stay "
                               "under the old name.");
    else if (student->text[0])
        box->lines[1] =
            phrase("The work of %s stays, and comes back with that name.", student->text);
    app->prompt = (Prompt){.active = true, .typed = corrects ? *student : (Phrase){""}};
}

void work_flow_enter_page(App *app)
{
    close_box(app);
    work_enter_page(app);
    if (work_needs_name(app))
        ask_name(app, WORK_GIVE_NAME);
}

/* It says which questions have an answer, and not which answer, since a class may be watching. */
static void sum_up(const App *app, WorkBox *box)
{
    const Attempt *attempt = &app->work.attempt;
    uint32_t all[2] = {0};
    uint32_t done[2] = {0};
    Phrase left = {""};
    for (uint32_t i = 0; i < attempt->count; i++) {
        const AttemptPage *page = &attempt->pages[i];
        const bool is_task = page->task.puzzle != NULL;
        TaskScore score = {0};
        if (is_task)
            task_score_find(&score, page, (LineListener){0}, IGNORED_ERROR);
        else if (app->lesson_player.lesson.pages[i].option_count == 0)
            continue;
        all[is_task]++;
        if (score.done || page->answer > 0)
            done[is_task]++;
        else
            phrase_add(&left, "%s%u", left.text[0] ? ", " : "", i + 1);
    }
    box->lines[0] = attempt->student;
    if (all[0] > 0)
        box->lines[1] = phrase("Questions answered: %u of %u. ", done[0], all[0]);
    if (all[1] > 0)
        phrase_add(&box->lines[1], "Tasks done: %u of %u.", done[1], all[1]);
    if (left.text[0])
        box->lines[2] =
            phrase("Still to do: page%s %s.", strchr(left.text, ',') ? "s" : "", left.text);
    if (app->work.is_unsaved)
        box->lines[3] =
            phrase("This work is not being kept. Hand it in before you close this window.");
}

/* The catalogue's lesson after the open one, or NULL. */
static const CatalogueEntry *next_lesson(const App *app)
{
    const Catalogue *catalogue = &app->home.catalogue;
    const size_t next = catalogue_find_lesson(catalogue, app->work.attempt.path.text) + 1;
    return next < catalogue->lesson_count ? &catalogue->lessons[next] : NULL;
}

static void open_summary(App *app, bool is_end)
{
    const bool has_name = app->work.attempt.student.text[0];
    const bool is_homework = lesson_has_homework(&app->lesson_player.lesson);
    const struct {
        Reply reply;
        bool shown;
    } all[] = {
        {choice("Next lesson", WORK_NEXT_LESSON), is_end && next_lesson(app)},
        {choice("Hand in", WORK_HAND_IN), is_homework},
        {{"Home", {ACTION_HOME, 0}}, is_end},
        {{"Back to the page", NO_ACTION}, true},
        {choice("Hand in", WORK_HAND_IN), !is_homework},
        {choice(has_name ? "Correct the name" : "Give your name", WORK_GIVE_NAME),
         !is_end && (has_name || is_homework)},
        {choice("I am another student", WORK_ANOTHER_STUDENT), has_name},
        {choice("Erase this work, and start again", WORK_ASK_TO_ERASE), true},
    };
    WorkBox *box = &app->work.box;
    *box = (WorkBox){.title = is_end ? "The end of the lesson" : "Your work"};
    sum_up(app, box);
    app->toast = (Phrase){""}; /* it would cover the box's title */
    for (size_t i = 0; i < COUNT_OF(all); i++)
        if (all[i].shown)
            box->choices[box->count++] = all[i].reply;
}

void work_flow_end(App *app)
{
    if (app->work.attempt.count > 0)
        open_summary(app, true);
}

/* "week1-Ada-Lovelace.txt", with nothing that a system would refuse in a file's name. */
static Path suggest_file_name(const Attempt *attempt)
{
    Path name =
        path_format("%s-%s.txt", path_stem(attempt->lesson.text).text, attempt->student.text);
    for (char *c = name.text; (c = strpbrk(c, " /\\:*?\"<>|"));)
        *c = '-';
    return name;
}

void work_flow_save(App *app, const char *path)
{
    Diagnostic error;
    if (work_hand_in(app, path, &error)) {
        file_dialog_close(&app->file_dialog);
        app_announce(app, "Saved %s. Send that file to your teacher",
                     phrase_name(text_of(path_name(path))).text);
    } else if (app->platform->in_browser) {
        app_announce(app, "%s", error.message.text);
    } else {
        app->file_dialog.problem = error.message;
    }
}

static void hand_in(App *app)
{
    const Attempt *attempt = &app->work.attempt;
    const Path name = suggest_file_name(attempt);
    const bool is_built_in = catalogue_find_lesson(&app->home.catalogue, attempt->path.text) <
                             app->home.catalogue.lesson_count;
    if (!attempt->student.text[0])
        ask_name(app, WORK_HAND_IN);
    else if (app->platform->in_browser)
        work_flow_save(app, path_format("/downloaded/%s", name.text).text);
    else
        app_open_file_dialog(app, FILE_DIALOG_HAND_IN,
                             is_built_in || !attempt->path.text[0] ? NULL : attempt->path.text,
                             name.text);
}

static void go_to_page(App *app, size_t page)
{
    Destination to = lesson_player_place(&app->lesson_player);
    to.lessons.page = page;
    to.guess = 0;
    to.names_step = true;
    app_go(app, to);
}

static void take_name(App *app)
{
    const Phrase name = student_name(text_of(app->prompt.typed.text));
    const WorkRequest purpose = (WorkRequest)app->work.box.choices[0].action.value;
    if (student_key(name.text) == student_key("") || strlen(name.text) > MAX_STUDENT_BYTES) {
        app->work.box.lines[2] =
            phrase(strlen(name.text) > MAX_STUDENT_BYTES ? "That is too long for a name."
                                                         : "Nothing has been typed yet.");
        return;
    }
    close_box(app);
    work_set_student(app, name.text, purpose != WORK_ANOTHER_STUDENT);
    if (purpose == WORK_ANOTHER_STUDENT)
        go_to_page(app, app->work.attempt.place);
    else
        app_go(app, (Destination){.kind = GO_TO_PAGE});
    if (purpose == WORK_HAND_IN)
        hand_in(app);
}

static void ask_to_erase(App *app)
{
    const char *student = app->work.attempt.student.text;
    app->dialog = (Dialog){"Erase this work?",
                           phrase("The answers and steps%s%s in this lesson will be lost.",
                                  student[0] ? " of " : "", student),
                           .replies = {{"Keep it", NO_ACTION}, choice("Erase", WORK_ERASE)}};
}

bool work_flow_handle(App *app, Action action)
{
    if (work_needs_name(app) && task_player_takes(action)) {
        ask_name(app, WORK_GIVE_NAME);
    } else if (action.kind != ACTION_WORK || app->work.attempt.count == 0) {
        return false;
    } else if (action.value == WORK_SUM_UP) {
        open_summary(app, false);
    } else if (action.value == WORK_HAND_IN) {
        hand_in(app);
    } else if (action.value == WORK_NEXT_LESSON) {
        app_go(app,
               destination_of_file(asset_path(app->platform, next_lesson(app)->file.text).text));
    } else if (action.value == WORK_ASK_TO_ERASE) {
        ask_to_erase(app);
    } else if (action.value == WORK_ERASE) {
        work_erase(app);
        go_to_page(app, 0);
    } else {
        ask_name(app, (WorkRequest)action.value);
    }
    return true;
}

/* PgUp and PgDn go on to the lesson, so that a clicker is enough to get past the box. */
Action work_flow_handle_box(App *app, Action action)
{
    WorkBox *box = &app->work.box;
    const bool picks = action.kind == ACTION_ENTER || action.kind == ACTION_REPLY;
    if (box->asks_name && action.kind == ACTION_PASTE)
        return action;
    if (box->asks_name && action.kind == ACTION_ERASE) {
        text_field_erase(app->prompt.typed.text, action.value != 0);
    } else if (box->asks_name && picks) {
        take_name(app);
    } else if (action.kind == ACTION_MOVE_DOWN) {
        box->chosen =
            (size_t)CLAMP((int64_t)box->chosen + action.value, 0, (int64_t)box->count - 1);
    } else if (picks) {
        const size_t index = action.kind == ACTION_REPLY ? (size_t)action.value : box->chosen;
        action = box->choices[index].action;
        close_box(app);
        return action;
    } else if (action.kind == ACTION_ESCAPE) {
        close_box(app);
    } else if (action.kind != ACTION_NONE && !(box->asks_name && task_player_takes(action))) {
        close_box(app);
        return action;
    }
    return NO_ACTION;
}
