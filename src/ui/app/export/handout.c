/* Writes lessons as one HTML file to print: the pages, and then the answers, and any notes. */
#include "ui/app/export/export.h"

#include "core/base/files/save.h"
#include "render/export/png.h"
#include "ui/app/dispatch.h"
#include "ui/app/loop.h"
#include "ui/screens/screens.h"

#include <glib.h>

#define PICTURE_SCALE 1.6

static const char style[] =
    "body { font: 11pt/1.4 Inter, system-ui, sans-serif; color: #111; max-width: 46em;"
    " margin: 2em auto; padding: 0 1em; overflow-wrap: anywhere }\n"
    "h1 { font-size: 1.6em; break-before: page; break-after: avoid }\n"
    "h1:first-child { break-before: auto }\n"
    "h2 { font-size: 1.15em; margin: 0 0 .4em; break-after: avoid }\n"
    "section { break-inside: avoid; border-top: 1px solid #bbb; padding: .7em 0 }\n"
    "p, ol, ul, pre { margin: .4em 0 }\n"
    "pre { white-space: pre-wrap; background: #f1f3f7; padding: .5em .8em }\n"
    "img { display: block; width: 100%; max-width: 15cm; margin: auto }\n"
    ".ask { font-weight: bold }\n"
    ".new-sheet { break-before: page }\n"
    "@media print { body { margin: 0; max-width: none } }\n";

typedef struct Handout {
    Buffer pages;
    Buffer answers;
    Buffer notes;
    Canvas canvas;
    bool sheet_has_question;
    size_t number; /* of the current page, counting on through the lessons */
} Handout;

/* What the catalogue calls the open lesson, or else its file's name. */
static Phrase lesson_name(const App *app)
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

/* Adds text between two pieces of HTML, or nothing if it is empty. */
static void add_text(Buffer *out, const char *before, const char *text, const char *after)
{
    char *escaped = g_markup_escape_text(text, -1);
    if (text[0])
        buffer_add_format(out, "%s%s%s\n", before, escaped, after);
    g_free(escaped);
}

static void add_lesson_text(Buffer *out, const char *before, const LessonPlayer *player,
                            size_t page, const LessonText *text, const char *after)
{
    const LongPhrase styled = lesson_text_styled(player, page, text);
    Text rest = text_of(styled.text);
    if (text->line == 0)
        return;
    buffer_add(out, text_of(before));
    for (bool is_bold = false; rest.length > 0; is_bold = !is_bold) {
        const size_t end = text_find(rest, BOLD_SIGN, 0);
        char *escaped = g_markup_escape_text(rest.data, (gssize)end);
        buffer_add_format(out, is_bold ? "<b>%s</b>" : "%s", escaped);
        g_free(escaped);
        rest = text_from(rest, MIN(end + 1, rest.length));
    }
    buffer_add_format(out, "%s\n", after);
}

static bool is_one_block(const LessonText *first, const LessonText *second)
{
    return first->form != FORM_PROSE && first->form == second->form &&
           first->indent == second->indent;
}

static void add_paragraphs(Buffer *out, const LessonPlayer *player, const Paragraphs *paragraphs)
{
    static const char *const tags[] = {
        [FORM_PROSE] = "p", [FORM_BULLET] = "ul", [FORM_NUMBERED] = "ol", [FORM_CODE] = "pre"};
    for (size_t i = 0; i < paragraphs->count; i++) {
        const LessonText *item = &paragraphs->items[i];
        const bool is_listed = item->form == FORM_BULLET || item->form == FORM_NUMBERED;
        const Phrase margin = phrase(" style=\"margin-left: %uch\"", item->indent);
        Phrase before = {""};
        Phrase after = phrase("%s", is_listed ? "</li>" : "");
        if (i == 0 || !is_one_block(item - 1, item))
            phrase_add(&before, "<%s%s>", tags[item->form], item->indent > 0 ? margin.text : "");
        if (item->form == FORM_NUMBERED)
            phrase_add(&before, "<li value=\"%u\">", item->number);
        else if (is_listed)
            phrase_add(&before, "<li>");
        if (i + 1 == paragraphs->count || !is_one_block(item, item + 1))
            phrase_add(&after, "</%s>", tags[item->form]);
        add_lesson_text(out, before.text, player, player->page, item, after.text);
    }
}

/* What follows a question builds on its answer, so it starts a new sheet. */
static void begin_section(Handout *handout, Buffer *out, const LessonPlayer *player)
{
    const bool turns = out == &handout->pages && handout->sheet_has_question;
    const Phrase before =
        phrase("<section%s>\n<h2>%zu. ", turns ? " class=\"new-sheet\"" : "", handout->number);
    add_lesson_text(out, before.text, player, player->page, &lesson_player_page(player)->title,
                    "</h2>");
    if (out == &handout->pages)
        handout->sheet_has_question = lesson_player_page(player)->question.line > 0;
}

/* The canvas is a whole slide, so that the picture is as it is there. Only its top is used. */
static void add_picture(Handout *handout, Buffer *out, const App *app)
{
    const LessonPlayer *player = &app->lesson_player;
    Frame frame = {.canvas = &handout->canvas,
                   .fonts = app->frame.fonts,
                   .theme = app->lesson_theme,
                   .pointer = POINTER_AWAY,
                   .is_export = true};
    frame_set_audience(&frame, true);
    const Rect area = {0, 0, SLIDE_WIDTH, SLIDE_PICTURE_HEIGHT};
    canvas_fill(frame.canvas, area, frame.theme->background);
    lesson_picture_draw(&frame, area, player, (PictureParts){.counters = true});
    Canvas top = handout->canvas;
    top.height = (int)(area.h * PICTURE_SCALE);
    Buffer png = {0};
    png_add(&png, &top);
    char *encoded = g_base64_encode((const guchar *)buffer_text(&png).data, png.length);
    buffer_add_format(out, "<img src=\"data:image/png;base64,%s\" ", encoded);
    out->failed |= png.failed;
    g_free(encoded);
    buffer_free(&png);
    const Phrase sentence = player->task.task ? task_player_status(&player->task).question
                                              : session_sentence(player->session);
    add_text(out, "alt=\"", phrase("Picture. %s", sentence.text).text, "\">");
}

static void add_question(Buffer *out, const LessonPlayer *player)
{
    const Page *page = lesson_player_page(player);
    add_lesson_text(out, "<p class=\"ask\">", player, player->page, &page->question, "</p>");
    for (size_t i = 0; i < page->option_count; i++)
        add_lesson_text(out, i == 0 ? "<ol>\n<li>" : "<li>", player, player->page,
                        &page->options[i], i + 1 == page->option_count ? "</li>\n</ol>" : "</li>");
}

static void add_page(Handout *handout, Buffer *out, const App *app)
{
    const LessonPlayer *player = &app->lesson_player;
    const Page *page = lesson_player_page(player);
    begin_section(handout, out, player);
    if (page->answer > 0)
        add_lesson_text(out,
                        phrase("<p class=\"ask\">The answer to page %zu is choice %zu: ",
                               handout->number - 1, page->answer)
                            .text,
                        player, player->page - 1, &page[-1].options[page->answer - 1], "</p>");
    if (page->has_picture)
        add_picture(handout, out, app);
    add_paragraphs(out, player, &page->text);
    add_lesson_text(out, "<p>", player, player->page, &page->say, "</p>");
    if (page->is_homework)
        buffer_add(out,
                   TEXT("<p>This input is an example: the homework gives you your own.</p>\n"));
    add_question(out, player);
    buffer_add(out, TEXT("</section>\n"));
}

static void add_solution(Handout *handout, App *app)
{
    Buffer *out = &handout->answers;
    TaskPlayer *task = &app->lesson_player.task;
    begin_section(handout, out, &app->lesson_player);
    buffer_add(out, TEXT("<p>One right way:</p>\n<ol>\n"));
    while (task_player_handle(task, (Action){ACTION_SHOW_STEP, 0}, POINTER_AWAY))
        add_text(out, "<li>", task->reply.sentence.text, "</li>");
    buffer_add(out, TEXT("</ol>\n"));
    add_text(out, "<p>", task_player_status(task).question.text, "</p>");
    task->reply = (TaskReply){0};

    add_picture(handout, out, app);
    buffer_add(out, TEXT("</section>\n"));
}

/* The page after a question gives it away, so that whole page goes among the answers. */
static void add_current_page(Handout *handout, App *app)
{
    const LessonPlayer *player = &app->lesson_player;
    const Page *page = lesson_player_page(player);
    const bool is_answer = player->page > 0 && page[-1].question.line > 0 &&
                           page->question.line == 0 && page->task.line == 0;
    handout->number++;
    if (player->page == 0) {
        add_text(&handout->pages, "<h1>", lesson_name(app).text, "</h1>");
        handout->sheet_has_question = false;
    }
    if (is_answer)
        buffer_add_format(&handout->pages,
                          "<section>\n<h2>%zu.</h2>\n<p>This is among the answers, at the end. "
                          "Read it there once you have your own.</p>\n</section>\n",
                          handout->number);
    add_page(handout, is_answer ? &handout->answers : &handout->pages, app);
    if (app->options.with_notes && page->notes.count > 0) {
        begin_section(handout, &handout->notes, player);
        add_paragraphs(&handout->notes, player, &page->notes);
        buffer_add(&handout->notes, TEXT("</section>\n"));
    }
    if (player->task.task && !page->is_homework)
        add_solution(handout, app);
}

static void add_part(Buffer *out, const char *heading, const Buffer *part)
{
    if (part->length > 0)
        add_text(out, "<h1>", heading, "</h1>");
    buffer_add(out, buffer_text(part));
    out->failed |= part->failed;
}

bool handout_write(App *app, const char *path, Diagnostic *error)
{
    const LessonPlayer *player = &app->lesson_player;
    Handout handout = {0};
    Buffer out = {0};
    if (!canvas_resize(&handout.canvas, (int)(SLIDE_WIDTH * PICTURE_SCALE),
                       (int)(SLIDE_HEIGHT * PICTURE_SCALE), PICTURE_SCALE))
        return FAIL_NO_MEMORY(error);
    buffer_add(&out,
               TEXT(HANDOUT_START "<meta charset=\"utf-8\">\n"
                                  "<meta name=\"viewport\" content=\"width=device-width\">\n"));
    add_text(&out, "<title>", lesson_name(app).text, "</title>");
    buffer_add_format(&out, "<style>\n%s</style>\n<body>\n", style);
    while (app->mode == &lesson_mode) {
        add_current_page(&handout, app);
        if (player->page + 1 == player->lesson.page_count && !player->has_next_lesson)
            break;
        app_handle(app, (Action){ACTION_ROW, 1});
        app_finish(app);
    }
    add_part(&out, "", &handout.pages);
    add_part(&out, "Answers", &handout.answers);
    add_part(&out, "Notes for the speaker", &handout.notes);
    const bool saved =
        app->mode != &lesson_mode ||
        (out.failed ? FAIL_NO_MEMORY(error) : save_file(path, buffer_text(&out), error));
    Buffer *const buffers[] = {&out, &handout.pages, &handout.answers, &handout.notes};
    for (size_t i = 0; i < COUNT_OF(buffers); i++)
        buffer_free(buffers[i]);
    canvas_free(&handout.canvas);
    return saved;
}
