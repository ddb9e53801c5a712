/* Puts the screen into words, for a screen reader: a canvas has no text that one could read. */
#include "ui/web/web.h"

#include "ui/app/answers/stage_owner.h"
#include "ui/app/modes.h"
#include "ui/model/lesson/lesson_text.h"

static void add(Buffer *out, const char *text)
{
    buffer_add_format(out, "%s%s", out->length > 0 && text[0] ? "\n" : "", text);
}

static void add_dialog(Buffer *out, const Dialog *dialog)
{
    add(out, dialog->title);
    add(out, dialog->question.text);
    add(out, dialog->replies[dialog->chosen].label);
}

static void add_home(Buffer *out, const Home *home)
{
    const HomeItem *item = home->selected;
    if (!item)
        add(out, "Samples and lessons. The arrow keys pick one, and Enter opens it.");
    else if (item->blank)
        add(out, phrase("New %s input", item->blank->puzzle->name).text);
    else
        add(out, phrase_name(text_of(path_name(home_item_path(home, item).text))).text);
}

static void add_task(Buffer *out, const TaskPlayer *player)
{
    add(out, player->reply.sentence.text);
    add(out, task_player_status(player).question.text);
}

static void add_lesson(Buffer *out, const LessonPlayer *player)
{
    const Page *page = lesson_player_page(player);
    add(out, lesson_text_fill(player, player->page, &page->title).text);
    for (size_t i = 0; i < page->text.count; i++)
        add(out, lesson_text_fill(player, player->page, &page->text.items[i]).text);
    add(out, lesson_text_fill(player, player->page, &page->say).text);
    add(out, lesson_text_fill(player, player->page, &page->question).text);
    for (size_t i = 0; i < page->option_count; i++)
        buffer_add_format(out, "\n%zu: %s", i + 1,
                          lesson_text_fill(player, player->page, &page->options[i]).text);
    if (player->task.task)
        add_task(out, &player->task);
}

static void add_session(Buffer *out, const App *app)
{
    const Session *session = &app->session;
    const StageLabel label = stage_owner_of_view(app);
    const Diagnostic *error = &session->loaded.error;
    if (session->view && label.owner == OWNER_OURS_INSTEAD)
        add(out, phrase("%s %s", label.title.text, label.detail.text).text);
    if (session->view)
        add(out, session_sentence(session).text);
    else if (error->place.line > 0)
        buffer_add_format(out, "Line %u: %s", error->place.line, error->message.text);
    else
        add(out, error->message.text);
    add(out, session->reply.text);
}

void web_add_sentence(Buffer *out, const App *app)
{
    if (app->dialog.title)
        add_dialog(out, &app->dialog);
    else if (app->mode == &home_mode)
        add_home(out, &app->home);
    else if (app->mode == &lesson_mode)
        add_lesson(out, &app->lesson_player);
    else if (app->mode == &task_mode)
        add_task(out, &app->task);
    else
        add_session(out, app);
    add(out, app->toast.text);
    buffer_add_char(out, '\0');
}
